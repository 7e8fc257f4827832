"""The Tree and Ladders views."""

import textwrap
from pathlib import Path

import pytest

A, B = "a" * 16, "b" * 16


@pytest.fixture
def explorer(launch):
    return launch("explore", "cold", "warm").shows("layer 0")


def test_the_tree_grows_and_shrinks(launch, size):
    tree = launch("explore", "cold", "warm", size=size).shows("layer 0", without=["layer 1 "])
    tree.press("Space").shows("15 words")
    tree.press("Space").shows("106 words", without=["*"])
    tree.press("Space", "Space").shows("layer 4", "*WARM goal")
    tree.press("BSpace").shows("layer 3", without=["layer 4", "*"])


def test_the_ladders_scroll(launch, size):
    view = launch("explore", "cold", "warm", size=size).shows("layer 0").press("Tab", "m")
    view.shows("6 shortest ladders of 4 steps", "cold → cord → card → ward → warm")
    view.press("Down").shows("cold → cord → word → ward → warm")
    view.press("End").shows("cold → wold → word → worm → warm")
    view.press("Home").shows("cold → cord → card → ward → warm")


def test_animation_stops_at_the_goal(explorer):
    explorer.press("p").shows("is taken from")
    explorer.press("+", "+", "+").shows("WARM is in layer 4", "→ joins")


def test_moving_finding_and_rooting(explorer):
    explorer.type("/word\r").shows("WORD layer 2 · from CORD, WOLD · 2 steps to go · on 4 of 6")
    explorer.press("h").shows("CORD layer 1").press("Home").shows("COLD layer 0")
    explorer.type("/aloof\r").shows("ALOOF is on another island")
    explorer.type("/word\r").press("r").shows("WORD layer 0", without=["layer 1 "])


def test_enter_opens_every_child(explorer, run):
    explorer.press("Enter").shows("15 words")
    seen = explorer.screen() + explorer.press("End").shows("layer 1 · from COLD").screen()
    assert all(word in seen.lower() for word in run("words", "--near", "cold").stdout.split())


def test_toggles(explorer):
    explorer.press("o").shows("shortest ladders only", "*corm", without=["HOLD"])
    explorer.press("b").shows("they meet", "Visited 122 words from COLD")
    explorer.press("BSpace").shows("round 3 of 4", without=["meet"])


def test_filters_and_jumps(explorer):
    explorer.press("Tab", "m", "t").shows(
        "4 shortest ladders of 4 steps, through CORD", "needs CORD"
    )
    explorer.command("avoid word").shows("ladder 1 of 2")
    explorer.press("u").type("g5\r").shows("ladder 5 of 6")
    explorer.click("corm").shows("ladder 4 of 6")
    explorer.click("COLD ─", button=64).shows("ladder 1 of 6")


def test_ladders_ask_for_a_goal(launch):
    view = (
        launch("explore", "cold").shows("layer 0").press("Tab").shows("need a goal").press("Enter")
    )
    view.play("warm").shows("6 shortest ladders")


def test_no_ladder_ends_with_the_island(launch):
    tree = launch("explore", "aloof", "sharp").shows("ALOOF is on an island of 2 words")
    tree.press("Space").shows("kloof", "the whole island: 2 words")
    tree.press("Tab").shows("No larger built-in list joins them")


def test_going_round_the_views_reveals_nothing(game):
    for name in ("[Tree]", "[Ladders]", "[Review]", "[Play]"):
        game.press("Tab").shows(name, without=["CORD", "cord", "4 steps", "Par 4", "6 shortest"])
    game.shows("Steps 0", without=["help on"])


def test_the_tree_keeps_the_goal_until_y(game):
    game.play("cord").press("Tab").shows("CORD layer 0", "counts as one hint")
    game.press("Space", "Space", "Space").shows("layer 3", "•COLD", without=["*", "to go"])
    assert game.screen().count("WARM") == 1  # in the title
    game.press("Escape").shows("help on 1").press("Tab", "y").shows("*WARM goal")


def test_ladders_from_the_current_word_and_the_players_own(game):
    game.play("cord").press("Tab", "Tab").shows("gives the answer away")
    game.press("y").shows("ladder 1 of 6").press("c").shows(
        "4 shortest ladders of 3 steps from CORD"
    )
    game.press("Escape").play("word worm warm").press("Tab", "Tab").shows("yours is ladder 3")


def test_sixteen_factorial_ladders_scroll_like_six(launch, cube):
    view = launch("explore", A, B, "--dict", cube).shows("layer 0").press("Tab")
    view.press("End").shows("ladder 20,922,789,888,000 of 20,922,789,888,000")
    view.type("g10,000,000,000,000\r").shows("ladder 10,000,000,000,000 of")


def test_a_long_ladder_is_in_sight(launch, run):
    steps = int(run("solve", "gimlets", "rebuked", "--steps").stdout)
    view = launch("explore", "gimlets", "rebuked").shows("layer 0").type("/rebuked\r")
    view.shows("*REBUKED goal", f"–{steps} of {steps}")
    view.press("Home").shows("*gimlets", "layers 0–")
    view.press("Tab").shows("gimlets ─", "REBUKED")


def test_wide_letters_line_up(launch, write_list):
    path = write_list("火山 火车 汽车 汽山 火a 汽a")
    view = launch("explore", "火山", "汽a", "--dict", path).shows("layer 0").press("Tab", "m")
    view.shows("2 shortest ladders")
    assert "> 1  火山 ─┬─ 汽山 ─── 汽A" in view.screen()
    assert "  2        └─ 火A ──── 汽A" in view.screen()


def test_the_readme_shows_real_screens(launch, run):
    readme = (Path(__file__).parents[2] / "README").read_text("utf-8")
    game = launch("cold", "warm", size=(80, 17)).shows("Reach WARM").play("cord").type("ca")
    lines = game.shows("Enter steps to CARD").screen().splitlines()
    assert "\n".join(line.rstrip() for line in lines[:10]) in readme
    assert textwrap.indent(run("solve", "cold", "warm", "--format", "map").stdout, "    ") in readme
