"""The game line by line, and text that must stay text."""

import pytest


@pytest.fixture
def play(run):
    return lambda lines: run("play", "cold", "warm", text=lines.replace(";", "\n") + "\n").stdout


def test_a_piped_game_is_won_and_not_recorded(play, state):
    assert "Solved in 4 steps" in play("cord;card;ward;warm")
    assert not state.exists()


def test_a_script_gets_the_hints_and_the_record_of_a_terminal(run):
    said = run("cold", "warm", "--show-par", text="?\n:stats\n").stdout
    assert "4 steps to go" in said and "played     won  at par" in said


def test_a_line_is_always_a_step(play):
    assert "QUIT: changes 4 letters. For the command, type :quit" in play("quit")
    assert "At CORD" in play("  Cord\r")


def test_the_ladders_are_asked_for(play):
    assert "cord" not in play(":solutions;n")
    assert "At CORD" in play(":solutions;cord")
    assert "6. cold → wold → word → worm → warm" in play(":solutions;y")


def test_the_tree_and_the_review(play):
    assert "39 words" in play(":tree 2")
    assert "*WARM  goal" in play(":find warm;y")
    assert "Step 2, CORE, cost 1 step" in play("cord;core;:giveup;y")


def test_an_opened_word_is_printed_whole(run):
    shown = run("explore", "care", text=":open\n").stdout.lower()
    assert all(word in shown for word in run("words", "--near", "care").stdout.split())


def test_long_lines_are_refused(play, run):
    assert "the limit is 4 KiB" in play("a" * 5000)
    assert "4 KiB" in run("cold", "warm", text="a" * 3_000_000, status=2).stderr


def test_outside_utf8_the_drawing_is_ascii(play, env):
    env["LANG"] = "C"
    assert play("cord;card;ward;warm;:tree 4;:meet;:solutions;:share;:stats;:help").isascii()


def test_on_a_terminal_it_has_readline(launch):
    talk = launch("--plain", "cold", "warm").shows("COLD>")
    talk.press("cod", "Left", "r", "Enter").shows("At CORD", "CORD>")
    talk.type(":und\t\r").shows("Back at COLD")
    talk.press("C-d").shows("exit 0, restored")


def test_a_dumb_terminal_gets_plain_mode(launch, env):
    env["TERM"] = "dumb"
    launch("cold", "warm").shows("COLD>").play("cord").shows("At CORD")


@pytest.mark.parametrize("escape", ["\033[2J", "\x9b2J"])
def test_no_escape_reaches_the_terminal(run, write_list, escape):
    path = write_list(["cold", "cord", "card", f"wa{escape}rm"], f"a{escape}b")
    for done in (
        run("words", "--dict", path),
        run("words", "--dict", f"{path}x", status=2),
        run("solve", "cold", escape, status=2),
        run(f"--{escape}", status=2),
        run("solve", "--batch", "-", text=f"cold {escape[0]}x\n", status=2),
        run(
            "cold",
            "cord",
            "--dict",
            path,
            text=f"{escape}\n:{escape}\n:find {escape}\ncord\n:share\n",
        ),
    ):
        assert escape[0] not in done.stdout + done.stderr
        assert "\\x" in done.stdout + done.stderr
