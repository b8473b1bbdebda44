"""A script that runs one program, and outlives all that the program starts.

It reads its job from standard input, and writes what happened to standard output. It ends the
program at once when anything more comes in or the input closes, so even a checker that is killed
leaves nothing behind. As a process of its own, it can adopt orphans without taking the caller's.
"""

import ctypes
import marshal
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from typing import IO, Any

_KEPT_ERRORS = 4096
_POLL = 0.004
# How long the output may stay open once the program has ended.
_GRACE = 0.2


class Descendants:
    """Keeps hold of processes whose parent ends, or that leave their process group."""

    def __init__(self) -> None:
        if sys.platform == "win32":
            self._kernel = ctypes.WinDLL("kernel32")
            self._kernel.CreateJobObjectW.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(self._kernel.CreateJobObjectW(None, None))
            # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with KILL_ON_JOB_CLOSE: the job ends when we do.
            limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))(0, 0, 0, 0, 0x2000)
            self._kernel.SetInformationJobObject(self._job, 9, limits, ctypes.sizeof(limits))
            self._kernel.AssignProcessToJobObject(self._job, ctypes.c_void_p(-1))
        elif sys.platform == "linux":
            set_child_subreaper = 36
            ctypes.CDLL(None).prctl(set_child_subreaper, *map(ctypes.c_ulong, (1, 0, 0, 0)))

    def running(self) -> list[int]:
        """Those that have not ended, as far as the system tells."""
        found: list[int] = []
        if sys.platform == "win32":
            listed = _ProcessIds()
            self._kernel.QueryInformationJobObject(
                self._job, 3, ctypes.pointer(listed), ctypes.sizeof(listed), None
            )
            found = [it for it in listed.ids[: listed.count] if it != os.getpid()]
        elif sys.platform == "linux":
            with suppress(ChildProcessError):
                while os.waitpid(-1, os.WNOHANG)[0]:
                    pass
                found = _children_in_proc()
        return found

    def end_all(self, program: "subprocess.Popen[bytes]") -> bool:
        """End the program and its descendants. Returns whether any process was still running."""
        was_running = program.poll() is not None and bool(self.running())
        if sys.platform == "win32":
            # There it cannot be caught.
            fatal = signal.SIGTERM
        else:
            fatal = signal.SIGKILL
            with suppress(OSError):
                os.killpg(program.pid, fatal)
                was_running = True
        program.kill()
        program.wait()
        deadline = time.monotonic() + 5
        while (left := self.running()) and time.monotonic() < deadline:
            for child in left:
                with suppress(OSError):
                    os.kill(child, fatal)
            time.sleep(_POLL)
        return was_running


class _ProcessIds(ctypes.Structure):
    """Windows' JOBOBJECT_BASIC_PROCESS_ID_LIST."""

    _fields_ = (
        ("all", ctypes.c_uint32),
        ("count", ctypes.c_uint32),
        ("ids", ctypes.c_size_t * 4096),
    )


def _children_in_proc() -> list[int]:
    children = []
    for name in filter(str.isdecimal, os.listdir("/proc")):
        with suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as stat:
            if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                children.append(int(name))
    return children


def drain(pipe: IO[bytes], kept: bytearray, part: slice) -> None:
    """Read a pipe to its end, and drop that `part` of what has come."""
    while piece := os.read(pipe.fileno(), 1 << 16):
        kept += piece
        del kept[part]


def started(work: Any, *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def run(
    command: list[str] | str,
    folder: str | None,
    given: bytes,
    seconds: float,
    most: int,
    is_build: bool,
) -> dict[str, Any]:
    """Run a command, or a line of the shell. A build may write any amount, all to one pipe."""
    descendants, cancelled = Descendants(), started(os.read, 0, 1)
    # A file never blocks its writer, and its position tells whether the program has read.
    with tempfile.TemporaryFile() as requests:
        requests.write(given)
        requests.seek(0)
        try:
            program = subprocess.Popen(
                command,
                shell=isinstance(command, str),
                cwd=folder,
                stdin=requests,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT if is_build else subprocess.PIPE,
                start_new_session=True,
            )
        except OSError as error:
            name = error.filename or command[0]
            return {"ending": "missing", "cause": f"{name}: {error.strerror}"}
        output, errors, ending = bytearray(), bytearray(), None
        try:
            readers = [started(drain, program.stdout, output, slice(most + 1, None))]
            if program.stderr:
                readers.append(started(drain, program.stderr, errors, slice(-_KEPT_ERRORS)))
            deadline = time.monotonic() + seconds
            while program.poll() is None and (is_build or len(output) <= most):
                if time.monotonic() > deadline or not cancelled.is_alive():
                    ending = "timeout"
                    break
                time.sleep(_POLL)
            if program.returncode is not None:
                readers[0].join(_GRACE)
        finally:
            status, was_running = program.poll(), descendants.end_all(program)
        for reader in readers:
            reader.join(_GRACE)
        has_read = os.lseek(requests.fileno(), 0, os.SEEK_CUR) > 0
    if len(output) > most and not is_build:
        ending = "flood"
    return {
        "ending": ending or ("crashed" if status else None),
        "status": status or 0,
        "output": bytes(output),
        "errors": bytes(errors),
        "has_read": has_read,
        "left_children": was_running and status is not None,
    }


if __name__ == "__main__":
    outcome = run(*marshal.load(sys.stdin.buffer))
    with suppress(OSError):
        marshal.dump(outcome, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    # Threads are still reading.
    os._exit(0)
