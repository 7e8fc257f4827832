"""How long the real screen takes to answer each key, in CPU time of the whole process.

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

LIMIT_MS = 16
RUNS = 3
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
}
MOVES = "Right Right Down Down PgDn End Up Left Enter PgDn PgUp Enter Home"


def script(ladder: list[str]) -> list[tuple[str, str]]:
    """Each view with keys to press in it. A word that names no key is typed, a letter at a time."""
    steps = len(ladder) - 1
    return [
        ("Play", f"? ? ? ? {ladder[1]} Enter ? ? ? ? Up Down Up F1 End x"),
        ("Tree", f"Tab {'Space ' * steps} {MOVES} Bksp Bksp y {MOVES} o {MOVES} o b Bksp Space b"),
        ("Tree", f"Home r Space Right r Space /{ladder[-1]} Enter d x Home r b"),
        ("Ladders", f"Tab {MOVES} r r Right t a u w g2 Enter m {MOVES} r m Tab Tab"),
        ("Play", " Enter ".join(ladder[1:]) + " Enter"),
        ("Review", "r Down End Home Enter :redo Enter :giveup Enter y s x"),
        ("Tree", f"Tab Tab /{ladder[-1]} Enter Tab Tab"),
        ("Tree", "Tab Home r :take Space 5000 Enter , , , . . Home r p + + - p Tab Tab Tab"),
        ("Menus", "Esc Home Down Enter Left Up PgUp Esc Home Down Down Enter Down Right Left Esc"),
        ("Menus", ":pack Enter Enter PgDn End Esc Esc :menu Space record Enter Down Esc Esc"),
        ("Review", "n"),
    ]


class Screen:
    """The program on a pseudo-terminal of 160 by 50."""

    def __init__(self, command: list[str], home: str) -> None:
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
                os.read(self.ours, 1 << 20)
            elif self.process.poll() is not None:
                sys.exit("the program ended")
            elif (folder / "stat").read_text().split()[2] == "S":
                return int((folder / "schedstat").read_text().split()[0]) / 1e6

    def press(self, key: str) -> float:
        before = self.settle()
        os.write(self.ours, NAMED.get(key, key).encode())
        if key == "Esc":
            time.sleep(0.05)  # until it is known not to begin a longer key
        return self.settle() - before

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.ours)
        os.close(self.theirs)


def measure(program: str, arguments: list[str]) -> dict[str, tuple[float, str]]:
    """For each view, its slowest key. A key's time is the least of a few runs."""
    ladder = subprocess.check_output([program, "solve", *arguments], text=True).split()
    keys = [
        (view, key)
        for view, words in script(ladder)
        for word in words.split()
        for key in ([word] if word in NAMED else word)
    ]
    runs = []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as home:
            screen = Screen([program, "play", *arguments], home)
            runs.append([screen.press(key) for _, key in keys])
            screen.close()
    slowest: dict[str, tuple[float, str]] = {}
    for (view, key), times in zip(keys, zip(*runs)):
        slowest[view] = max(slowest.get(view, (0, "")), (min(times), key))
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
                print(f"{name:12} {view:8} {milliseconds:5.1f} ms  (slowest key: {key})")
                held = held and milliseconds <= LIMIT_MS
    print(f"every key within {LIMIT_MS} ms" if held else f"some key took over {LIMIT_MS} ms")
    return 0 if held else 1


if __name__ == "__main__":
    sys.exit(main())
