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


def adopt_descendants() -> None:
    """Keep hold of processes whose parent ends, or that leave their process group."""
    if sys.platform == "win32":
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with KILL_ON_JOB_CLOSE: the job ends when we do.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))(0, 0, 0, 0, 0x2000)
        kernel.SetInformationJobObject(job, 9, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))
    elif sys.platform == "linux":
        set_child_subreaper = 36
        ctypes.CDLL(None).prctl(set_child_subreaper, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def running_children() -> list[int]:
    """On Linux, our children that have not ended. Those that have are reaped."""
    if sys.platform != "linux":
        return []
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return []
    children = []
    for name in filter(str.isdecimal, os.listdir("/proc")):
        with suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as stat:
            if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                children.append(int(name))
    return children


def end_all(program: "subprocess.Popen[bytes]") -> bool:
    """End the program and its descendants. Returns whether any process was still running."""
    was_running = program.poll() is not None and bool(running_children())
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(program.pid, signal.SIGKILL)
            was_running = True
    program.kill()
    program.wait()
    deadline = time.monotonic() + 5
    while sys.platform != "win32" and (left := running_children()) and time.monotonic() < deadline:
        for child in left:
            with suppress(OSError):
                os.kill(child, signal.SIGKILL)
        time.sleep(_POLL)
    return was_running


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
    cancelled = started(os.read, 0, 1)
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
            status, was_running = program.poll(), end_all(program)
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
    adopt_descendants()
    outcome = run(*marshal.load(sys.stdin.buffer))
    with suppress(OSError):
        marshal.dump(outcome, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    # Threads are still reading.
    os._exit(0)
