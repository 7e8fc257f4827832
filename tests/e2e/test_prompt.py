"""Readline inside curses."""

from pathlib import Path

import pytest


def prompt_reads(game, text):
    return game.until(lambda: game.line(-2).strip() == text)


def closed(game):
    return game.shows("Esc menu")


def test_completion_and_history(launch, game):
    game.type(":re\t").shows("redo restart resume retry reveal review")
    game.press("C-u").type("ste\tcord\r").shows("At CORD")
    prompt_reads(game.type(":define /\t"), ":define /").press("Escape")
    other = launch("cat", "dog").shows("Reach DOG")
    prompt_reads(other.press(":", "Up"), ":step cord")


def test_two_windows_keep_each_others_history(launch, game, state):
    other = launch("cat", "dog").shows("Reach DOG")
    game.command("step cord").shows("At CORD")
    other.command("step cot").shows("At COT").quit()
    game.command("undo").shows("Back at").quit()
    assert (state / "history").read_text() == "step cord\nstep cot\nundo\n"


@pytest.mark.parametrize("backspace", ["BSpace", "C-h"])
def test_editing_keys(game, backspace):
    game.press(":", "xstp", "Left", "e", "Home", "DC", "End", "F5", "C-Up", "PPage", "z", backspace)
    prompt_reads(game, ":step")
    game.press("C-l", "Space", "cord", "M-b", "M-d", "bold", "Enter").shows("At BOLD")


def test_the_cursor_counts_columns(game):
    prompt_reads(game.type(":éé火x"), ":éé火x").press("Left")
    game.until(lambda: game.format("#{cursor_x}") == "6")


def test_a_long_line_scrolls(game):
    game.type(":" + "a" * 200 + "z").press("Left").cursor_is_on("z")


def test_search(game):
    game.command("define café").shows("no definition")
    closed(game).press(":", "C-r").type("fé").shows("reverse-i-search)`fé': define café")
    closed(game.press("C-c")).command("step cord").shows("At CORD")


@pytest.mark.parametrize("key", ["Escape", "C-c"])
def test_closing_runs_nothing(game, key):
    prompt_reads(game.type(":quit"), ":quit").press(key)
    closed(game).play("cord").shows("At CORD")


def test_vi_mode(launch, env):
    inputrc = Path(env["HOME"]) / ".inputrc"
    inputrc.write_text("set editing-mode vi\n")
    del env["INPUTRC"]
    game = launch("cold", "warm").shows("Reach WARM")
    prompt_reads(game.press(":", "step bxld", "Left", "Left"), ":step bxld")
    game.press("Escape").cursor_is_on("x").press("0", "f").resize(70, 20)
    game.until(lambda: len(game.screen().splitlines()) == 20).press("x", "r", "o", "Enter").shows(
        "At BOLD"
    )
    game.press(":", "ab", "Escape").cursor_is_on("b").press("Escape")
    closed(game).press(":", "ab", "Escape").cursor_is_on("b").press("C-c")
    closed(game).command("undo").shows("Back at COLD")


def test_a_paste_waits_at_the_prompt_and_is_played_on_the_board(game):
    prompt_reads(game.press(":").paste("step\ncord\n"), ":step cord").press("Enter").shows(
        "At CORD"
    )
    game.paste("card\nward\n").shows("At WARD", "Steps 3")
    game.paste("a" * 5000).shows("the limit is 4 KiB")


def test_resizing_works_after_a_prompt(game):
    game.command("par").shows("Par 4").press(":").resize(50, 14)
    game.until(lambda: len(game.screen().splitlines()) == 14 and "Esc close" in game.line(-1))
