"""Saved games, the record and the settings."""

import datetime
import json
import os
import random
import re
import resource
import signal
import time
import zoneinfo
from pathlib import Path

import pytest
from terminal import WATCHED


@pytest.fixture
def stats(run):
    return lambda: json.loads(run("stats", "--format", "json").stdout)


@pytest.fixture
def saved(game, state):
    """The file of COLD to WARM, left at CORD."""
    game.play("cord").shows("At CORD").quit()
    [path] = (state / "games").iterdir()
    return path


def test_resuming_brings_back_history_hints_and_rules(launch, write_list, tmp_path):
    path = write_list("cold cord card cod cot", "my list%.txt")
    game = launch("cold", "cot", "--dict", path.name, "--moves", "add-drop").shows("Reach COT")
    game.play("cord card").press("Up", "?").shows("help on 1").quit()
    game = launch(script='cd / && exec "$1"').shows("Resumed", "Steps 1", "help on 1")
    game.press("Down").shows("On to CARD").press("Up").play("cod cot").shows("Solved in 3 steps")


def test_kill_9_loses_no_move_that_was_shown(launch, saved, tmp_path):
    def steps():
        return int(re.search(r"Steps (\d+)", game.screen())[1])

    # After each death the screen stays as it was, until the test opens the pipe.
    again = tmp_path / "again"
    os.mkfifo(again)
    game = launch(
        script="""while :; do sh -c 'echo $$ >"$PID_FILE"; exec "$0"' "$1"
        tput cup 0 0; printf dead; cat again; clear; done 2>/dev/null"""
    )
    chance = random.Random(9)
    shown = 1
    for _ in range(200):
        game.shows("Steps", "Esc menu", without=["dead"])
        assert steps() >= shown
        game.type("c\rw\r" * 6)
        time.sleep(chance.random() * 0.004)
        os.kill(game.pid, signal.SIGKILL)
        game.shows("dead")
        shown = steps()
        again.write_text("")
    assert shown > 200


def test_two_terminals_both_keep_their_moves_and_results(launch, game, stats):
    game.play("cord").shows("At CORD")
    launch().shows("COLD → WARM is open in another terminal").quit()
    other = launch("cat", "dog").shows("Reach DOG").play("cot cog")
    game.play("card ward warm").shows("Solved")
    other.play("dog").shows("Solved")
    assert (stats()["solved"], stats()["at_par"]) == (2, 2)


@pytest.mark.parametrize(
    "old, new, message",
    [
        ("step cord", "st\0p \xff", "is damaged at line 5"),
        ("game 3", "game 4", "newer version"),
        ("ends", "rule dict /no/such/list\nends", "which is gone"),
    ],
)
def test_a_save_that_cannot_be_resumed_is_left_alone(launch, saved, old, new, message):
    text = saved.read_text().replace(old, new)
    saved.write_text(text)
    launch().shows(message, "Continue").command("new").command("quit").shows("exit 0")
    assert saved.read_text() == text


def test_a_save_cut_short_goes_on_in_a_copy(launch, saved):
    text = saved.read_text() + "step ca"
    saved.write_text(text)
    launch().shows("damaged at its last line", "Steps 1").play("card").shows("Steps 2").quit()
    launch().shows("Steps 2", without=["damaged"])
    assert saved.read_text() == text


def test_a_changed_list_keeps_the_moves(launch, write_list, state):
    game = launch("cold", "ward", "--dict", write_list("cold cord card ward")).shows("Reach WARD")
    game.play("cord").shows("At CORD").quit()
    [path] = (state / "games").iterdir()
    text = path.read_text()
    write_list("cold word ward")
    launch().shows("has changed", "Steps 1").play("word ward").shows("Solved in 3 steps")
    assert path.read_text() == text


@pytest.mark.parametrize("before", ["ulimit -f 0", "unset HOME", "HOME=$HOME/gone", "HOME=/proc"])
def test_play_goes_on_when_it_cannot_be_saved(launch, before):
    game = launch("cold", "warm", script=f'{before}; "$@"; echo "exit $?"; exec cat')
    game.shows("not being saved").play("cord card ward warm").shows("Solved in 4 steps")
    game.command("stats").shows("played won").press("C-c").shows("exit 0", "not being saved")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_the_daily_is_by_the_local_date(run, env, zone):
    env["TZ"] = zone
    before = datetime.datetime.now(zoneinfo.ZoneInfo(zone)).date()
    shown = run("daily").stdout
    after = datetime.datetime.now(zoneinfo.ZoneInfo(zone)).date()
    assert f"Daily {before}" in shown or f"Daily {after}" in shown


def test_the_daily_is_resumed_and_counted_once(launch, run, stats):
    date, start, goal = re.match(r"Daily (\S+): (\w+) → (\w+)", run("daily").stdout).groups()
    ladder = run("solve", start, goal).stdout.split()
    launch("daily").shows("Reach").play(ladder[1]).shows("Steps 1").quit()
    game = launch("daily", "--date", date).shows("Resumed", "Steps 1")
    game.play(" ".join(ladder[2:])).shows("Solved").quit()
    launch("daily", "--date", date).shows("Solved")
    assert stats() == {
        "rating": None,
        "rush_best": 0,
        "rush_best_no_clock": 0,
        "played": 1,
        "solved": 1,
        "at_par": 1,
        "without_hints": 1,
        "current_streak": 1,
        "best_streak": 1,
        "over_par": [1, 0, 0, 0, 0, 0],
    }


def test_a_revealed_puzzle_cannot_be_made_good(launch, game, stats):
    game.command("reveal").shows("6 shortest ladders").quit()
    launch("warm", "cold").shows("Reach COLD").play("ward card cord cold").shows("Solved")
    assert (stats()["played"], stats()["solved"]) == (1, 0)


def test_settings_are_for_games_only(launch, run, env):
    config = Path(env["HOME"]) / ".config/wordladder/config"
    config.parent.mkdir(parents=True)
    config.write_text("words = everyday\nshow-par = yes\nletters = lots\nletters = 5\n")
    launch("cold", "warm").shows("Par 4", "line 3").play("wold").shows(
        "Word list, standard allows it"
    )
    assert re.match(r"\w{5} → ", run("play").stdout)
    assert re.match(r"\w{3} → ", run("play", "--letters", 3).stdout)
    assert run("solve", "cold", "warm", "--count").stdout == "6\n"


def test_a_win_on_a_full_disk_is_saved_once_there_is_room(game, stats):
    usual = resource.prlimit(game.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(game.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    game.play("cord card ward warm").shows("Solved in 4 steps")
    resource.prlimit(game.pid, resource.RLIMIT_FSIZE, usual)
    game.quit()
    assert stats()["solved"] == 1


def test_a_later_look_at_an_old_attempt_takes_nothing_away(launch, saved, stats):
    launch("cold", "warm").shows("Reach").play("cord card ward warm").shows("Solved").quit()
    launch().shows("Resumed").command("reveal").shows("6 shortest ladders").quit()
    assert (stats()["solved"], stats()["without_hints"]) == (1, 1)
    launch("warm", "cold").shows("You have played this before")


@pytest.mark.parametrize("command", ['"$1" --plain >&-', '"$1" --plain 2>&-'])
def test_a_closed_stream_is_never_the_saved_game(launch, saved, env, command):
    config = Path(env["HOME"]) / ".config/wordladder/config"
    config.parent.mkdir(parents=True)
    config.write_text("a notice is due\n")
    text = saved.read_text()
    talk = launch(script=f'{command}; echo "exit $?"; exec cat')
    if "2>" in command:
        talk.shows("CORD>").press("C-d")
    talk.shows("exit 2")
    assert saved.read_text() == text


def test_ctrl_c_in_plain_mode_saves_a_win_that_found_the_disk_full(launch, stats):
    talk = launch("--plain", "cold", "warm", script="trap : INT; " + WATCHED).shows("COLD>")
    usual = resource.prlimit(talk.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(talk.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    talk.play("cord card ward warm").shows("Solved in 4 steps", "WARM>")
    resource.prlimit(talk.pid, resource.RLIMIT_FSIZE, usual)
    talk.press("C-c").shows("exit 130, restored")
    assert stats()["solved"] == 1


def test_exploring_a_saved_game_from_the_command_line_asks_first(launch, saved, stats):
    launch("explore", "cold", "warm").shows("gives away your game").press("y").shows(
        "layer 0"
    ).quit()
    launch().shows("Resumed").play("card ward warm").shows("it does not count")
    assert stats()["solved"] == 0


@pytest.mark.parametrize("name", ["latin-1.txt", "utf-16.txt", "table.tsv"])
def test_a_game_on_a_list_that_was_read_by_a_guess_resumes(launch, state, name):
    kept = Path(__file__).resolve().parents[1] / "saves/guessed-lists"
    (state / "games").mkdir(parents=True)
    saved = (kept / f"{name}.game").read_text().replace("/lists/", f"{kept}/".replace(" ", "%20"))
    (state / "games/game-1-1-0.game").write_text(saved)
    game = launch().shows("Resumed", "Steps 1", without=["changed"])
    game.play("card ward warm").shows("Solved in 4 steps")


def test_a_killed_rush_keeps_its_score_and_is_over(launch, run, stats):
    game = launch("--rush", "--seed", "1").shows("Score 0")
    ends = re.search(r"(\w+) → (\w+)", game.screen()).groups()
    game.play(" ".join(run("solve", *ends).stdout.split()[1:])).shows("Score 2")
    os.kill(game.pid, signal.SIGKILL)
    launch().shows("best 2", without=["Continue"])
    assert stats()["rush_best"] == 2
