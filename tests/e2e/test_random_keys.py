"""Ten thousand seeded keys, clicks and resizes through the real screen."""

import fcntl
import os
import pty
import random
import select
import struct
import subprocess
import termios

import pytest
from terminal import PROGRAM, wait_for

KEYS = [
    *"abcdeilmnoprstuwy?/:+- \r\r\r\t\t\x7f\x1b\x0c\x12\x15é火\u0301",
    *[" ", "\t", "\r"] * 2,
    *("\033" + tail for tail in "OA OB OB OC OC OD OH OF [5~ [6~ [3~ [2~ [Z OP [1;5D".split()),
    "\033[200~co\nrd\033[201~",
]
LINES = [
    "step cord",
    "step card",
    "step ward",
    "step warm",
    "step word",
    "play cold warm",
    "flip",
    "join",
    "menu",
    "menu daily",
    "menu record",
    "learn",
    "hint",
    "giveup yes",
    "hunt",
    "reveal",
    "practise 1",
    "explore cat dog",
    "explore aloof sharp",
    "new 3",
    "explore gimlets",
    "goal rebuked",
    "tree 5",
    "meet",
    "only",
    "through word",
    "daily",
    "resume 1",
    "classic 3",
    "stats",
    "share",
    "ladder random",
    "from",
    "step cord\r:step card\r:step ward\r:step warm",
]


class Player:
    def __init__(self, args, env, errors):
        self.ours, self.theirs = pty.openpty()
        self.resize(24, 80)
        modes = termios.tcgetattr(self.theirs)
        modes[3] &= ~termios.ISIG  # or a Ctrl-C too many would kill it on its way out
        termios.tcsetattr(self.theirs, termios.TCSANOW, modes)
        self.process = subprocess.Popen(
            [PROGRAM, *args],
            stdin=self.theirs,
            stdout=self.theirs,
            stderr=errors,
            env=env,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        wait_for(lambda: not termios.tcgetattr(self.theirs)[3] & termios.ICANON)

    def resize(self, rows, columns):
        fcntl.ioctl(self.ours, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def has_caught_up(self):
        while select.select([self.ours], [], [], 0.001)[0]:
            os.read(self.ours, 65536)
        return not select.select([self.theirs], [], [], 0)[0] or self.process.poll() is not None

    def send(self, text):
        os.write(self.ours, text.encode())
        wait_for(self.has_caught_up)

    def finish(self):
        self.resize(24, 80)
        wait_for(lambda: self.process.poll() is not None or self.send("\x03"))
        os.close(self.ours)
        os.close(self.theirs)
        return self.process.returncode


def any_key(chance):
    roll = chance.random()
    if roll < 0.04:
        return f":\x15{chance.choice(LINES)}\r"
    if roll < 0.1:
        return "\033[<%d;%d;%dM" % (
            chance.choice([0, 0, 64, 65]),
            chance.randint(1, 90),
            chance.randint(1, 26),
        )
    return chance.choice(KEYS)


@pytest.mark.parametrize("seed, args", [(1, []), (2, ["--moves", "add-drop,anagram", "--ascii"])])
def test_random_keys(env, tmp_path, seed, args):
    chance = random.Random(seed)
    env.update(TERM="xterm-256color", ESCDELAY="1")
    report = tmp_path / "errors"
    with report.open("w") as errors:
        player = Player(["cold", "warm", *args], env, errors)
        for _ in range(250):
            if chance.random() < 0.3:
                player.resize(
                    *chance.choice(
                        [(1, 1), (12, 40), (24, 80), (24, 80), (50, 160), (13, 47), (18, 71)]
                    )
                )
            player.send("".join(any_key(chance) for _ in range(20)))
            if player.process.poll() is not None:
                assert player.finish() == 0, report.read_text()
                player = Player([], env, errors)
        assert player.finish() == 0, report.read_text()
    assert "Sanitizer" not in report.read_text()
