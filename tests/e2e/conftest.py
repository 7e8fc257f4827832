"""A private home for each test, the program as a command, and the program in tmux."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from terminal import PROGRAM, Terminal


@pytest.fixture
def env(tmp_path):
    """The whole environment of the program under test. Tests may change it before they start it."""
    home = tmp_path / "home"
    home.mkdir()
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(home),
        "LANG": "C.UTF-8",
        "TERM": "tmux-256color",
        "INPUTRC": os.devnull,
    }


@pytest.fixture
def state(env):
    return Path(env["HOME"]) / ".local/state/wordladder"


@pytest.fixture
def run(env, tmp_path):
    """Runs the program with pipes, and checks its exit status."""

    def run_program(*args, status=0, text="", **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            [PROGRAM, *map(str, args)],
            input=text,
            stderr=subprocess.PIPE,
            env=env,
            cwd=tmp_path,
            encoding="utf-8",
            timeout=120,
            start_new_session=True,
            **options,
        )
        assert done.returncode == status, done.stderr
        return done

    return run_program


@pytest.fixture
def write_list(tmp_path):
    def write(words, name="words.txt"):
        path = tmp_path / name
        path.write_text(
            "\n".join(words.split() if isinstance(words, str) else words) + "\n", "utf-8"
        )
        return path

    return write


@pytest.fixture
def cube(write_list):
    """Every sixteen-letter word over a and b."""
    return write_list(map("".join, itertools.product("ab", repeat=16)))


@pytest.fixture
def launch(env, tmp_path):
    """Starts the program in a tmux window of its own."""
    sockets = tempfile.mkdtemp()  # a socket's path must be short
    terminals = []

    def launch_program(*args, size=(80, 24), script=None):
        terminal = Terminal(f"{sockets}/{len(terminals)}", size, env, tmp_path, args, script)
        terminals.append(terminal)
        return terminal

    yield launch_program
    for terminal in terminals:
        terminal.close()
    shutil.rmtree(sockets)


@pytest.fixture(params=[(80, 24), (40, 12), (160, 50)], ids=lambda size: "%dx%d" % size)
def size(request):
    return request.param


@pytest.fixture
def game(launch):
    """COLD to WARM, just begun."""
    return launch("cold", "warm").shows("Reach WARM")
