"""How much memory there is, so that a job which the machine cannot hold is refused.

Most systems grant memory that they do not have, and kill the process once it is used. So waiting
for a MemoryError is not enough.
"""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

# Below this, asking the system would cost more than it could save.
_SMALL = 16 << 20

_CONTAINER_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


def room_for(needed: int) -> int:
    """The bytes that are there for a job which needs so many."""
    return _room() if needed > _SMALL else _SMALL


def _room() -> int:
    """The most bytes that this process could use, as far as the system tells."""
    limits = [sys.maxsize]
    try:
        report = Path("/proc/meminfo").read_text()
        available, swap = re.findall(r"(?:MemAvailable|SwapFree): *(\d+) kB", report)
        limits.append((int(available) + int(swap)) * 1024)
    except (OSError, ValueError):
        # Windows grants only what it has.
        if sys.platform != "win32":
            with suppress(OSError, ValueError):
                limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    for path in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):
            limits.append(int(Path(path).read_text()))
    return min(limit for limit in limits if limit > 0)
