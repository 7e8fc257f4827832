"""Help, suggestions and the shells' completion."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest
from terminal import PROGRAM

SCRIPTS = Path(__file__).parents[2] / "completion"


def test_each_command_has_its_own_help_with_examples_that_work(run, write_list):
    write_list("cold warm", "words.txt")
    for command in run("--complete", "").stdout.splitlines():
        name = command.split("\t")[0]
        text = run(name, "--help").stdout
        assert text.startswith(f"Usage: wordladder {name}")
        examples = re.findall("^  wordladder (.*)", text, re.M)
        assert len(examples) == 2
        for example in examples:
            run(*shlex.split(example))
    assert run("help", "solve").stdout == run("solve", "--help").stdout
    assert "--seed" not in run("help", "solve").stdout


@pytest.mark.parametrize(
    "typed, meant",
    [
        ("slove a b", "solve"),
        ("dialy", "daily"),
        ("defin cold", "define"),
        ("--diff", "--difficulty"),
    ],
)
def test_a_slip_is_given_the_nearest_name(run, typed, meant):
    assert f"{meant}?" in run(*typed.split(), status=2).stderr


def test_the_notices_are_in_the_program(run):
    notices = run("--notices").stdout
    assert all(name in notices for name in ("Beresford", "Princeton", "Jacke", "Bosio", "Leyland"))


@pytest.mark.parametrize(
    "line, offered",
    [
        ("--diff", "--difficulty"),
        ("wor", "worksheet words"),
        ("--difficulty ", "any easy medium hard"),
        ("--lang=e", "en es"),
        ("--theme dark worksheet --format ", "text html"),
        ("solve --se", ""),
        ("--pack o", "opposites own.txt"),
        ("--title 'a b' work", "worksheet"),
        ("--dict=my\\ l", "my list.txt"),
        ('--dict "my l', "my list.txt"),
    ],
)
def test_bash_completes(env, tmp_path, write_list, line, offered):
    write_list("cold warm", "own.txt")
    write_list("cold warm", "my list.txt")
    script = (
        '. "$1"; COMP_LINE="wordladder $3"; COMP_POINT=${#COMP_LINE}; _wordladder "$2"; '
        'echo "${COMPREPLY[*]}"'
    )
    command = ["bash", "-c", script, "-", SCRIPTS / "wordladder.bash", PROGRAM, line]
    assert subprocess.check_output(command, env=env, cwd=tmp_path, text=True) == offered + "\n"
