"""Screen readers, and other people's terminals and systems."""

import re
from pathlib import Path

SIGNS = re.compile("[\u2190-\u27ff·]")


def test_plain_mode_on_a_terminal_is_sentences(launch):
    game = launch("cold", "warm", "--plain", size=(200, 400)).shows("COLD to WARM")
    for line, reply in [
        (":spell", "C, O, L, D."),
        (":where", "Reach WARM."),
        (":reveal", "1. cold to cord"),
        (":map", "Step 1. COLD leads to CORD or WOLD."),
        (":take 4", "Given another parent"),
        (":tree 4", "On a shortest ladder: WARM."),
        (":meet", "Both reach"),
        ("cord card ward warm", "Solved in 4 steps"),
        (":share", "rung by rung"),
        (":stats", "Played 1."),
        (":menu record", "1. All figures"),
        (":menu daily", "Today"),
        (":classic", "HEAD to TAIL"),
        (":clued cold warm", "Rung 3: "),
        ("?", "blank blank R blank"),
    ]:
        game.type(line).press("Enter").shows(reply)
    assert not SIGNS.search(game.screen())


def test_plain_mode_keeps_its_history(launch, state):
    launch("cold", "warm", "--plain").shows("COLD>").type(":where").press("Enter").shows(
        "after 0 steps"
    )
    launch("head", "tail", "--plain").shows("HEAD>").press("Up").shows("HEAD> :where")


def test_an_unknown_terminal_is_explained(launch, env):
    env["TERM"] = "no-such-terminal"
    launch("cold", "warm", size=(200, 24)).shows("TERM=xterm-256color").shows("COLD>")


def test_the_keypad_works(launch):
    game = launch("cold", "warm", "--moves", "add-drop").shows("Reach WARM")
    game.press("KP-").shows("Enter steps to OLD").press("KPEnter").shows("Steps 1")


def test_a_function_key_reaches_readline(launch, env, tmp_path):
    env["INPUTRC"] = str(tmp_path / "inputrc")
    Path(env["INPUTRC"]).write_text('"\\e[1;5D": backward-word\n"\\e[5~": "help"\n')
    game = launch("cold", "warm").shows("Reach WARM")
    game.press(":", "a", " ", "b", "C-Left", "x", "NPage", "PPage").shows(":a xhelpb")


def test_long_work_is_shown_and_stopped(launch, cube):
    for mode in ((), ("--plain",)):
        game = launch("a" * 16, "b" * 16, "--dict", cube, *mode).shows("Reach")
        game.type(":new par 99").press("Enter").shows("searching").press("C-c").shows("Stopped.")


def test_the_systems_settings_come_before_the_players(run, env, tmp_path):
    (tmp_path / "wordladder").mkdir()
    (tmp_path / "wordladder/config").write_text("show-par = yes\n")
    env["XDG_CONFIG_DIRS"] = f"/no/such/folder:{tmp_path}"
    assert "Par 4" in run("cold", "warm").stdout


def test_a_list_that_is_not_read_is_named(run, write_list):
    first, second = write_list("cold", "a"), write_list("warm", "b")
    done = run("words", "--dict", first, "--dict", second)
    assert done.stdout == "warm\n" and str(first) in done.stderr
