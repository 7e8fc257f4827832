"""Any terminal, and every way out of it."""

import os
import re
import signal
from pathlib import Path

import pytest
from terminal import PROGRAM, wait_for

MODES = "#{alternate_on} #{mouse_any_flag} #{mouse_sgr_flag} #{keypad_cursor_flag} #{cursor_flag}"


def assert_shell_has_it_back(terminal):
    assert terminal.format(MODES) == "0 0 0 0 1"
    terminal.paste("pasted").shows("pasted", without=["200~"])


@pytest.mark.parametrize("way", [":quit\r", "\x03", "\tq"])
def test_leaving_restores_the_terminal(game, way):
    assert game.format(MODES) == "1 1 1 1 1"
    assert_shell_has_it_back(game.type(way).shows("exit 0, restored"))


@pytest.mark.parametrize(
    "number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGUSR1, signal.SIGALRM]
)
@pytest.mark.parametrize("keys", ["", ":ab\x12"])
def test_a_signal_restores_the_terminal(game, number, keys):
    game.type("b" + keys).shows("i-search" if keys else "BOLD")
    os.kill(game.pid, number)
    assert_shell_has_it_back(game.shows(f"exit {128 + number}, restored"))


def process_status(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()
    except OSError:
        return [pid, "", "Z"]


def test_it_ends_when_the_terminal_is_gone(game):
    pid = game.pid
    game.close()
    wait_for(lambda: process_status(pid)[2] == "Z")


def test_an_idle_game_never_wakes(game):
    def switches():
        wait_for(lambda: process_status(game.pid)[2] == "S")
        return re.search(
            r"\nvoluntary_ctxt_switches.*", Path(f"/proc/{game.pid}/status").read_text()
        )[0]

    before = switches()
    for _ in range(50):
        game.screen()
    assert switches() == before


def test_suspend_and_resume(launch):
    shell = launch(script="PS1='ready ' exec sh -i").shows("ready")
    shell.type(f"{PROGRAM} cold warm\r").shows("Reach WARM").play("cord").shows("At CORD")
    assert_shell_has_it_back(shell.press("C-z").shows("Stopped"))
    shell.resize(60, 20).press("C-u").type("fg\r").shows("Steps 1 · Par ?")
    shell.press("Right", "a", "Enter").shows("At CARD")
    assert shell.format(MODES) == "1 1 1 1 1"
    shell.press("C-z").shows("Stopped").type("clear; kill -TERM %1; bg; wait %1; echo ended $?\r")
    shell.shows("ended 143")


def test_resizing_to_nothing_loses_nothing(game):
    game.play("cord").type("ca").shows("Enter steps to CARD")
    game.resize(39, 12).shows("More room")
    game.resize(1, 1).until(lambda: game.format("#{pane_width}") == "1")
    game.resize(80, 24).shows("Steps 1", "Enter steps to CARD")


@pytest.mark.parametrize("term", ["vt100", "linux", "screen", "xterm-256color"])
def test_other_terminals(launch, env, term):
    env["TERM"] = term
    # For the console's mouse, ncurses loads libgpm, whose own leak LeakSanitizer would report.
    game = launch("cold", "warm", *["--no-mouse"] * (term == "linux")).shows("Reach WARM")
    game.press("Right", "Right", "r", "Enter").play("card ward warm").shows("Solved in 4 steps")
    game.press("Tab", *["Space"] * 4).shows("WARM is in layer 4")
    assert game.screen().isascii() == (term == "vt100")
    game.quit()


@pytest.mark.parametrize("lang, option", [("C", "--no-mouse"), ("C.UTF-8", "--ascii")])
def test_ascii_drawing(launch, env, lang, option):
    env["LANG"] = lang
    game = launch("cold", "warm", option).shows("start | C O L D |")
    assert game.screen().isascii()
    assert game.format("#{mouse_any_flag}") == str(int(option != "--no-mouse"))


def test_a_missing_locale_still_types_accents(launch, env, write_list):
    env["LANG"] = "xx_XX.UTF-8"
    game = launch("cafe", "café", "--dict", write_list("cafe café")).shows("Reach CAFÉ")
    game.type(":step caféé").press("BSpace", "Enter").shows("Solved in 1 step")


def colours(terminal):
    screen = terminal.shows("Reach WARM").play("cord").shows("At CORD").screen(styles=True)
    return set(re.findall(r"\x1b\[([34][0-8][;\d]*)m", screen))


def test_themes(launch, env):
    dark, light = (colours(launch("cold", "warm", "--theme", name)) for name in ("dark", "light"))
    assert dark and light and dark != light
    assert not colours(launch("cold", "warm", "--theme", "mono"))
    env["NO_COLOR"] = "1"
    assert not colours(launch("cold", "warm"))


def test_with_the_list_on_standard_input_keys_come_from_the_terminal(launch):
    game = launch(script='echo cold cord card | "$1" cold card --dict -; exec cat')
    game.shows("Reach CARD").play("cord card").shows("Solved in 2 steps")


def test_slow_loading_shows_progress_and_stops_at_ctrl_c(launch):
    slow = """trap : INT; while echo cold; do sleep 0.1; done | "$1" words --dict -
        echo "exit $?"; exec cat"""
    launch(script=slow).shows("reading").press("C-c").shows("exit 130")


def test_an_escape_in_a_files_name_is_drawn_as_text(launch, write_list):
    path = write_list("cold cord 4th", "a\033[2Jb")
    launch("cold", "cord", "--dict", path.name, size=(200, 24)).shows("a\\x1b[2Jb")
