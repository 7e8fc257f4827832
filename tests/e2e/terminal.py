"""The program in a real terminal: tmux, on a private socket. Nothing here sleeps and hopes."""

import os
import shlex
import subprocess
import time
from pathlib import Path

PROGRAM = os.environ.get("WORDLADDER", str(Path(__file__).parents[2] / "build/wordladder"))
HAS_WORDNET = os.path.exists("/usr/share/wordnet/index.noun")
PATIENCE = int(os.environ.get("PATIENCE", 30))

# Runs "$@", then says how it ended and whether the terminal's modes are as they were.
WATCHED = """before=$(stty -g); sh -c 'echo $$ >"$0"; exec "$@"' "$PID_FILE" "$@"; status=$?
[ "$before" = "$(stty -g)" ] && modes=restored || modes=changed
echo "exit $status, $modes"; exec cat"""


def wait_for(condition, describe=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, describe()
        time.sleep(0.005)
    return result


def squeezed(text):
    """Without the differences that wrapping and alignment make."""
    return " ".join(text.split())


class Terminal:
    def __init__(self, socket, size, env, folder, args, script):
        self.socket = socket
        self.pid_file = Path(socket + ".pid")
        variables = [f"{k}={v}" for k, v in {**env, "PID_FILE": self.pid_file}.items()]
        command = ["env", "-i", *variables, "sh", "-c", script or WATCHED, "sh", PROGRAM, *args]
        self.tmux(
            "new-session",
            "-d",
            "-x",
            size[0],
            "-y",
            size[1],
            "-c",
            folder,
            "exec " + shlex.join(map(str, command)),
        )

    def tmux(self, *args, check=True):
        command = ["tmux", "-S", self.socket, "-f", os.devnull, "-u", *map(str, args)]
        return subprocess.run(
            command,
            check=check,
            capture_output=True,
            encoding="utf-8",
            env={"PATH": os.environ["PATH"], "LANG": "C.UTF-8"},
        ).stdout

    def close(self):
        self.tmux("kill-server", check=False)

    @property
    def pid(self):
        return int(self.pid_file.read_text())

    def screen(self, styles=False):
        return self.tmux("capture-pane", "-p", *["-e"] * styles)

    def line(self, row):
        return self.screen().splitlines()[row]

    def format(self, text):
        return self.tmux("display-message", "-p", text).strip()

    def press(self, *keys):
        """Each is a tmux key name, or else text to type."""
        self.tmux("send-keys", "--", *keys)
        return self

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)
        return self

    def play(self, words):
        return self.type("\r".join(words.split()) + "\r")

    def command(self, line):
        return self.type(f":{line}\r")

    def paste(self, text):
        self.tmux("set-buffer", "--", text)
        self.tmux("paste-buffer", "-p")
        return self

    def click(self, text, button=0):
        lines = self.shows(text).screen().splitlines()
        row = next(i for i, line in enumerate(lines) if text in line)
        place = f"{button};{lines[row].index(text) + 1};{row + 1}"
        return self.type(f"\033[<{place}M" + (f"\033[<{place}m" if button == 0 else ""))

    def resize(self, width, height):
        self.tmux("resize-window", "-x", width, "-y", height)
        return self

    def until(self, condition):
        wait_for(condition, lambda: "the screen is:\n" + self.screen())
        return self

    def shows(self, *texts, without=()):
        def matches():
            screen = squeezed(self.screen())
            return all(squeezed(t) in screen for t in texts) and not any(
                t in screen for t in without
            )

        return self.until(matches)

    def cursor_is_on(self, letter):
        def is_on():
            column, row = map(int, self.format("#{cursor_x} #{cursor_y}").split())
            return self.line(row).ljust(column + 1)[column] == letter

        return self.until(is_on)

    def quit(self):
        return self.press("C-c").shows("exit 0, restored")
