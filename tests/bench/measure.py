"""What one command costs: the CPU time and peak memory of its whole process."""

import contextlib
import fcntl
import os
import select
import signal
import struct
import subprocess
import tempfile
import termios
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

# Boils a command's lines of output down to something that can be compared with another's.
Summary = Callable[[Iterable[bytes]], object]

SECONDS_PER_COMMAND = 2.0
MOST_RUNS = 101
SCREEN_TIMEOUT_SECONDS = 10


class BenchError(Exception):
    """A command could not be measured."""


@dataclass(frozen=True)
class Timing:
    seconds: float
    search_seconds: float | None = None  # as a peer reports it


@dataclass(frozen=True)
class Subject:
    """A command that is ready to be timed."""

    run: Callable[[], Timing]
    mebibytes: float
    answer: object


def wait_for(process: int, command: list[str], errors: Path) -> float:
    """Returns the process's CPU time, user and system."""
    _, status, usage = os.wait4(process, 0)
    if status != 0:
        raise BenchError(f"{' '.join(command)} failed: {errors.read_text().strip()}")
    return float(usage.ru_utime + usage.ru_stime)


def errors_to(path: Path) -> tuple[int, int, str, int, int]:
    return (os.POSIX_SPAWN_OPEN, 2, str(path), os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o644)


def time_once(command: list[str], folder: Path) -> Timing:
    errors = folder / "errors.txt"
    actions = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0), errors_to(errors)]
    process = os.posix_spawnp(command[0], command, os.environ, file_actions=actions)
    seconds = wait_for(process, command, errors)
    last = errors.read_text().split()[-2:]
    return Timing(seconds, float(last[1]) if last[:1] == ["search"] else None)


def time_first_screen(command: list[str], folder: Path, saves: Path | None = None) -> Timing:
    """Runs a command on a pseudo-terminal, and leaves as soon as its screen has been drawn.

    Without a state folder of saves, the player is a new one."""
    errors = folder / "errors.txt"
    screen, terminal = os.openpty()
    fcntl.ioctl(screen, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    actions = [(os.POSIX_SPAWN_OPEN, end, os.ttyname(terminal), os.O_RDWR, 0) for end in (0, 1)]
    with tempfile.TemporaryDirectory(dir=folder) as empty:
        state = str(saves or empty)
        settings = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "XDG_STATE_HOME": state}
        process = os.posix_spawnp(
            command[0],
            command,
            {**os.environ, **settings},
            setsid=True,
            file_actions=[*actions, errors_to(errors)],
        )
        drawn = b""
        while b"F1" not in drawn:  # which is on the last line
            if not select.select([screen], [], [], SCREEN_TIMEOUT_SECONDS)[0]:
                os.kill(process, signal.SIGKILL)
                raise BenchError(f"{' '.join(command)} drew no game: {errors.read_text().strip()}")
            drawn += os.read(screen, 65536)
        os.close(terminal)
        os.write(screen, b"\x03")
        with contextlib.suppress(OSError):  # how Linux says that the other side has closed
            while os.read(screen, 65536):
                pass
        seconds = wait_for(process, command, errors)
    os.close(screen)
    return Timing(seconds)


def median_timings(*runs: Callable[[], Timing]) -> list[Timing]:
    """The runs take turns, so that a change in the machine's speed falls on all of them alike."""
    taken: list[list[Timing]] = [[] for _ in runs]
    spent = [0.0 for _ in runs]
    for _ in range(MOST_RUNS):
        for i, run in enumerate(runs):
            if spent[i] < SECONDS_PER_COMMAND:
                taken[i].append(run())
                spent[i] += taken[i][-1].seconds
    return [sorted(each, key=lambda t: t.seconds)[(len(each) - 1) // 2] for each in taken]


def watch(command: list[str], summary: Summary, folder: Path) -> Subject:
    """One run gives the answer and the memory, and warms the caches for the runs that are timed.

    Linux starts a child's peak memory at its parent's, which would be this interpreter's, so GNU
    time, which is small, stands between them."""
    peak, errors = folder / "peak.txt", folder / "errors.txt"
    watched = ["time", "--format=%M", f"--output={peak}", *command]
    with errors.open("w") as sink:
        with subprocess.Popen(watched, stdout=subprocess.PIPE, stderr=sink) as process:
            answer = summary(process.stdout or [])
    if process.returncode != 0:
        raise BenchError(f"{' '.join(command)} failed: {errors.read_text().strip()}")
    return Subject(lambda: time_once(command, folder), int(peak.read_text()) / 1024, answer)
