"""What the program does unasked is right, and fit to show anyone."""

import json
from pathlib import Path

import pytest

LIST = '["hot","dot","dog","lot","log","cog"]'


@pytest.mark.parametrize(
    "case",
    [
        f'start = "hit", target = "cog", arr[] = {LIST}',
        f'wordList = {{{LIST[1:-1]}}}\nstartWord = "hit", targetWord = "cog"',
        f'{{"endWord": "cog", "beginWord": "hit", "wordList": {LIST}}}',
        f'["hit", "cog", {LIST}]',
        f'{{"name": "one", "input": {{"words": {LIST}, "from": "h\\u0069t", "to": "cog"}}}}',
        f'Input: beginWord = "hit", endWord = "cog", wordList = {LIST}\nOutput: [["hit","hot"]]',
    ],
)
def test_a_test_case_is_read_by_its_names(run, case):
    assert run("solve", "--problem", "-", "--length", text=case).stdout == "5\n"


@pytest.mark.parametrize("case", [f'"hit"\n"cog"\n{LIST}\n', f'begin="hit" end="cog" x={LIST}\n'])
def test_two_test_cases_are_refused(run, case):
    assert "more than one" in run("solve", "--problem", "-", text=case * 2, status=2).stderr


def test_an_unlisted_goal_is_blamed_on_the_list(run):
    told = run("solve", "--problem", "-", text='"hit" "cog" ["hot"]', status=1).stderr
    assert "the list lacks the goal" in told and "--strict" not in told


@pytest.mark.parametrize("via", [["--via", "beer", "--via", "mist"], ["--via", "beer,mist"]])
def test_every_waypoint_is_passed_in_order(run, via):
    ladder = run("solve", "last", "year", *via).stdout.split()
    assert ladder.index("beer") < ladder.index("mist") and len(set(ladder)) == len(ladder)


def test_every_view_counts_the_same_ladders(run):
    count = int(run("solve", "black", "white", "--count").stdout)
    shown = run("explore", "black", "white", text=":find white\n:map\n:list\n").stdout
    assert f"on {count} of {count} ladders" in shown
    assert shown.count(f"{count} shortest ladders of") == 2 and "chink" not in shown.lower()


def test_a_share_never_holds_what_a_file_holds(run, tmp_path):
    (tmp_path / "private.txt").write_text("hunter\nswordfish\nmy pin 1234\n")
    (tmp_path / "fun.pack").write_text("avoid-file = private.txt\navoid = snot\n\ncold warm\n")
    played = run("--pack", "fun.pack", text="cord\ncard\nward\nwarm\n:share\n")
    assert "--avoid snot --avoid-file private.txt" in played.stdout
    written = run("generate", "--pack", "fun.pack", "--format", "pack")
    for told in (played.stdout, played.stderr, written.stdout, written.stderr):
        assert "swordfish" not in told and "1234" not in told


def test_a_worksheet_is_for_children_unless_told_otherwise(run, tmp_path):
    (tmp_path / "p").write_text("[A]\nbear\nbeer\ndeer\n\ncold warm\n")
    sheet = run("worksheet", "--pack", "p")
    assert "BEER" in sheet.stderr and "BEER" not in sheet.stdout and "WARM" in sheet.stdout
    assert "BEER" in run("worksheet", "--pack", "p", "--no-family").stdout
    fit = set(run("words", "--family").stdout.split())
    answers = run("worksheet", "-n", "200", "--seed", "1").stdout.split("Answers")[1]
    assert {word.lower() for word in answers.split() if word.isupper()} <= fit


def test_a_text_worksheet_has_at_most_59_lines_a_page(run):
    pages = run("worksheet", "--seed", "h", "-n", "70").stdout.split("\f")
    assert max(page.count("\n") for page in pages) <= 59


@pytest.mark.parametrize("name", ["x.pdf", "x.DOCX"])
def test_text_is_not_written_under_a_documents_name(run, tmp_path, name):
    assert ".html" in run("worksheet", "--output", name, status=2).stderr
    assert not (tmp_path / name).exists()


def test_definitions_insult_nobody_and_heed_family(run):
    assert "woman" not in run("define", "cat").stdout + run("define", "shrew").stdout
    assert run("define", "murderer", "--family", status=1).stdout == ""


def test_the_family_setting_holds_for_the_dailys_definitions(run, env):
    folder = Path(env["HOME"]) / ".config/wordladder"
    folder.mkdir(parents=True)
    (folder / "config").write_text("family = yes\n")
    assert "no definition of BEER" in run("daily", text=":define beer\n").stdout


def test_a_language_code_has_two_letters(run, write_list):
    refused = run("words", "--dict", write_list(["a"]), "--lang", "deu", status=2)
    assert "two letters" in refused.stderr


def test_json_gives_a_ladder_of_its_steps(run):
    line = json.loads(run("generate", "--pack", "-", "--format", "json", text="old new\n").stdout)
    assert len(line["ladder"]) == line["steps"] + 1


def test_a_pack_names_its_list_as_it_was_typed(run, write_list):
    write_list(["cold", "cord", "card"], "my.txt")
    assert "dict = my.txt\n" in run("generate", "--dict", "my.txt", "--format", "pack").stdout


def test_a_commands_name_is_always_the_command(run):
    assert run("help", "play").stdout.startswith("Usage: wordladder play")
    assert "HELP" in run("play", "help", "play").stdout


def test_a_setting_keeps_the_file_its_link_and_its_whole_path(launch, env, tmp_path, write_list):
    folder = Path(env["HOME"]) / ".config/wordladder"
    folder.mkdir(parents=True)
    (folder / "config").symlink_to("../kept")
    write_list(["cold", "cord"], "rel.txt")
    game = launch("cold", "warm").shows("Reach WARM")
    game.command("set dict rel.txt")
    game.shows("Set dict")
    kept = folder.parent / "kept"
    assert kept.read_text() == f"dict = {tmp_path.resolve()}/rel.txt\n"
    kept.write_bytes(b"# \xbf\xf3\xb3w\n")
    game.command("set theme mono")
    game.shows("Set theme")
    assert (folder / "config").is_symlink()
    assert kept.read_bytes() == b"# \xbf\xf3\xb3w\ntheme = mono\n"


def test_the_keypad_types_digits(game):
    game.press(":")
    game.type("new \x1bOu")
    game.shows(":new 5")
