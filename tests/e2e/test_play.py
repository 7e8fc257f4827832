"""The Play and Review views."""

import pytest


def test_undo_redo_restart(game):
    game.play("cord card").shows("Steps 2")
    game.press("Up").shows("Steps 1", "Back at CORD")
    game.press("Down").shows("Steps 2")
    game.command("restart").shows("Steps 0")


def test_review_and_practice(launch, size):
    game = launch("cold", "warm", size=size).shows("Reach WARM")
    game.play("cord core").command("giveup").shows("Give up").press("n").shows("Steps 2")
    game.command("giveup").shows("Give up").press("y").shows("[Review]", "Par 4")
    game.press("End").shows("CORE", "cost 1")
    game.press("Up", "Enter").shows("[Play]", "Practice")
    game.play("card ward warm").shows("A shortest", "practice!")


def test_adding_and_dropping_tiles(launch):
    game = launch("cat", "heart", "--moves", "add-drop,anagram").shows("Change, add or drop")
    game.press("Right", "+", "h", "Enter").shows("At CHAT")
    game.press("DC", "Enter").shows("At HAT")
    game.play("hate").shows("At HATE").play("heat").shows("At HEAT")
    game.play("heart").shows("Solved in 5 steps")


def test_a_classic_is_set_beside_carrolls_result(launch, run):
    game = launch("classic", 1).shows("HEAD → TAIL")
    game.play("heal teal tell tall tail").shows("Carroll took 5").press("n").shows("PIG → STY")
    assert run("classic").stdout.splitlines()[1].split()[-2:] == ["5", "5"]


@pytest.mark.parametrize("term", ["tmux-256color", "xterm-256color"])
def test_mouse(launch, env, term):
    env["TERM"] = term
    game = launch("cold", "warm")
    game.click("l   d").cursor_is_on("l").play("r").shows("At CORD")
    game.click("Tree").shows("[Tree]").press("Space").click("CORE").shows("CORE layer 1")


def test_by_whole_words(launch, size):
    game = launch("cold", "warm", size=size)
    game.shows("Change one letter to make a new word. Reach WARM.", "Esc menu")
    game.play("cord card ward warm").shows("Solved in 4 steps", "Par 4")
    game.press("Enter", "Enter", "C-l").shows("Solved in 4 steps")
    game.press("N").shows("Steps 0", without=["COLD → WARM"])


def test_by_tiles(game):
    game.cursor_is_on("c")
    game.press("Right", "Right", "r").shows("c o R d", "✓ a word", "Enter steps to CORD.")
    game.press("Enter", "Right", "a", "Enter", "w", "Enter", "End", "m", "Enter")
    game.shows("Solved in 4 steps").press("Q").shows("exit 0, restored")


def test_refusals(game):
    game.play("cords").shows("CORDS: needs 4 letters", "Steps 0").cursor_is_on("C")
    game.play("card").shows("CARD: changes 2 letters")
    game.play("cxld").shows("CXLD: not in the dictionary")
    game.press("BSpace", "BSpace", "BSpace").shows("C o l d").cursor_is_on("o")
    game.press("Escape").cursor_is_on("c").press("Enter").shows("Type the next word first")
    game.play("quit").shows("For the command, type :quit")
    game.press("b").shows("Enter steps to BOLD.")


def test_the_ends_stay_in_sight_on_a_long_ladder(launch, size):
    game = launch("cold", "warm", size=size).shows("Reach WARM")
    game.play("bold cold " * 30).shows("Steps 60", "start", "goal", " rungs")
    game.press(*["PPage"] * 60).shows(" 1 ┃ B O L D")


def test_a_hunt_is_resumed(game, launch):
    game.play("cord card ward warm").shows("f find all")
    game.press("f").play("word").shows("4 of 5 words")
    game.play("word").shows("on the map already").quit()
    launch().shows("Resumed", "4 of 5 words", "WORD")


@pytest.mark.parametrize(
    "words, tiles",
    [
        ("maße muße buße", "M A ß E"),
        ("кот кит бит", "К О Т"),
        ("火山 火车 汽车", "火 山"),
        ("q\u0303at q\u0303ut q\u0303un", "Q\u0303 A T"),
    ],
)
def test_other_alphabets(launch, write_list, words, tiles):
    start, middle, goal = words.split()
    game = launch(start, goal, "--dict", write_list(words)).shows(tiles)
    game.play(f"{middle} {goal}").shows("Solved in 2 steps")


def test_a_long_word_scrolls_in_a_small_window(launch, write_list):
    start, goal = "a" * 63 + "x", "a" * 63 + "y"
    game = launch(start, goal, "--dict", write_list([start, goal]), size=(40, 12)).shows("start")
    game.press("End").cursor_is_on("x").play("y").shows("Solved in 1 step")


def test_leaving_says_that_an_unfinished_game_is_saved(game):
    game.play("cord").shows("Steps 1").quit().shows("Your game is saved")


def test_a_shared_result_is_copied_and_printed_after_leaving(game):
    game.tmux("set-option", "-g", "set-clipboard", "on")
    game.play("cord card ward warm").press("s").shows("Sent to the clipboard, if")
    copied = game.tmux("show-buffer")
    assert copied.splitlines()[1:4] == ["★★★ 4 steps, par 4, no hints", "🟧" * 4, "🟧🟧🟦🟧"]
    game.quit().shows(copied, without=["CORD", "is saved"])
