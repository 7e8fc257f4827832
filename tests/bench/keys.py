"""How long the real screen takes to answer each key and draw each frame, in CPU time.

usage: keys.py WORDLADDER        (Linux only: it reads /proc/PID/schedstat)
"""

import fcntl
import itertools
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path
from typing import NamedTuple

LIMIT_MS = 16
# A rush asks for ratings that this list lacks, and finding that out is a long, stoppable search.
SHOWN_BUT_NOT_HELD = ("16! ladders", "Dealing")
RUNS = 3
REDRAW = "\f"
NAMED = {
    "Up": "\033OA",
    "Down": "\033OB",
    "Right": "\033OC",
    "Left": "\033OD",
    "Home": "\033OH",
    "End": "\033OF",
    "PgUp": "\033[5~",
    "PgDn": "\033[6~",
    "Enter": "\r",
    "Space": " ",
    "Bksp": "\x7f",
    "Tab": "\t",
    "Esc": "\033",
    "F1": "\033OP",
    "Frames": "",
}
MOVES = "Right Right Down Down PgDn End Up Left Enter PgDn PgUp Enter Home"


class Scene(NamedTuple):
    view: str
    keys: str  # a word that names no key is typed, a letter at a time
    ends_at: str  # text that is then on the screen, so that a script gone astray is noticed


def script(ladder: list[str]) -> list[Scene]:
    start, goal, layers = ladder[0], ladder[-1], "Space " * (len(ladder) - 1)
    return [
        Scene("Play", f"? ? ? ? {ladder[1]} Enter ? ? ? ? Up Down Up F1 End x", "help on 2 steps"),
        Scene("Tree", f"Tab {layers} {MOVES} Bksp Bksp y {MOVES} o {MOVES} o", "[Tree]"),
        Scene("Tree", "b Frames Bksp", "round"),
        Scene("Tree", f"Space b Home r Space Right r Space /{goal} Enter d x", "[Tree]"),
        Scene("Tree", "Home r b Frames", "meet"),
        Scene("Flood", f"b z Frames p Frames Frames {MOVES} . . ,", "not reached"),
        Scene("Race", "v Frames Frames Right Space Frames Frames", "depth-first"),
        Scene("Flood", "v z Frames", "[Tree]"),
        Scene("Ladders", f"Tab {MOVES} r r Right t a u w g2 Enter m {MOVES} r m", "[Ladders]"),
        Scene("Play", "Tab Tab " + " Enter ".join(ladder[1:]) + " Enter", "Solved in"),
        Scene("Review", "r Down End Home Enter :redo Enter :giveup Enter y s x", "Gave up"),
        Scene("Tree", f"Tab Tab /{goal} Enter , , . Home r p + + - p", "[Tree]"),
        Scene("Trace", f":explore Space {start} Enter :take Space 5000 Enter , , , .", "4,998"),
        Scene("Menus", ":menu Enter Home Enter Left Up PgUp", "Streak"),
        Scene("Menus", "Esc Home Down Down Down Enter Down Right Left", "Deal a puzzle"),
        Scene("Menus", "Esc Down Down Enter Enter PgDn End", "Opposites"),
        Scene("Menus", ":menu Space record Enter Down", "Record"),
        Scene("Play", ":play Enter :next Enter", "Steps 0"),
        Scene("Dealing", ":rated Enter ! y n ! y n ! y n", "Rated"),
        Scene("Dealing", ":rush Enter " + "! " * 15, "puzzle 16"),
    ]


class Screen:
    """The program on a pseudo-terminal of 160 by 50."""

    def __init__(self, command: list[str], home: str) -> None:
        self.drawn = b""
        self.ours, self.theirs = pty.openpty()
        fcntl.ioctl(self.ours, termios.TIOCSWINSZ, struct.pack("4H", 50, 160, 0, 0))
        env = {"HOME": home, "LANG": "C.UTF-8", "TERM": "xterm-256color"}
        self.process = subprocess.Popen(command, stdin=self.theirs, stdout=self.theirs, env=env)
        select.select([self.ours], [], [])
        self.settle()

    def settle(self) -> float:
        """Waits until the program sleeps with nothing to read, and gives its CPU time in ms."""
        folder = Path(f"/proc/{self.process.pid}")
        while True:
            if select.select([self.ours], [], [], 0.003)[0]:
                self.drawn += os.read(self.ours, 1 << 20)
            elif self.process.poll() is not None:
                sys.exit("the program ended")
            elif (folder / "stat").read_text().split()[2] == "S":
                return int((folder / "schedstat").read_text().split()[0]) / 1e6

    def watch(self) -> float:
        """The slowest of the frames that are drawn in two seconds with no key."""
        times, end = [self.settle()], time.monotonic() + 2
        while time.monotonic() < end:
            times.append(self.settle())
        return max(after - before for before, after in zip(times, times[1:]))

    def press(self, key: str) -> float:
        if key == "Frames":
            return self.watch()
        before = self.settle()
        os.write(self.ours, NAMED.get(key, key).encode())
        if key == "Esc":
            time.sleep(0.05)  # until it is known not to begin a longer key
        return self.settle() - before

    def play(self, scene: Scene) -> list[tuple[float, str, str]]:
        """Each key's time, with its view and its name."""
        keys = [key for word in scene.keys.split() for key in ([word] if word in NAMED else word)]
        times = [(self.press(key), scene.view, key) for key in keys]
        self.drawn = b""
        self.press(REDRAW)
        if scene.ends_at.encode() not in self.drawn:
            sys.exit(f"'{scene.ends_at}' is not on the screen after: {scene.keys}")
        return times

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.ours)
        os.close(self.theirs)


def measure(program: str, arguments: list[str]) -> dict[str, tuple[float, str]]:
    """For each view, its slowest key. A key's time is the least of a few runs."""
    ladder = subprocess.check_output([program, "solve", *arguments], text=True).split()
    runs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as home:
            screen = Screen([program, "play", *arguments], home)
            runs.append([timed for scene in script(ladder) for timed in screen.play(scene)])
            screen.close()
    slowest: dict[str, tuple[float, str]] = {}
    for tries in zip(*runs):
        milliseconds, view, key = min(tries)
        slowest[view] = max(slowest.get(view, (0, "")), (milliseconds, key))
    return slowest


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    program = os.path.abspath(sys.argv[1])
    held = True
    with tempfile.NamedTemporaryFile("w") as cube:
        cube.write("\n".join(map("".join, itertools.product("ab", repeat=16))))
        cube.flush()
        for name, arguments in {
            "large list": ["black", "white", "--words", "large"],
            "16! ladders": ["a" * 16, "b" * 16, "--dict", cube.name],
        }.items():
            for view, (milliseconds, key) in measure(program, arguments).items():
                is_free = (name, view) == SHOWN_BUT_NOT_HELD
                remark = ", with no target" if is_free else ""
                print(f"{name:12} {view:8} {milliseconds:5.1f} ms  (slowest key: {key}){remark}")
                held = held and (is_free or milliseconds <= LIMIT_MS)
    print(f"the target of {LIMIT_MS} ms is {'met' if held else 'missed'}")
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
