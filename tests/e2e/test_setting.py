"""Setting puzzles for others: orders, packs and worksheets."""

import json
import re
from html.parser import HTMLParser

import pytest

SPELLING = "friend night house light boat coat because rain said they play cat"


def pairs(done):
    return [line.split("\t")[:2] for line in done.stdout.splitlines()]


def test_an_end_can_be_fixed(run):
    assert {start for start, _ in pairs(run("generate", "--from", "SNOW", "-n", 20))} == {"snow"}
    assert {goal for _, goal in pairs(run("generate", "--to", "snow", "-n", 20))} == {"snow"}
    assert run("generate", "--from", "cold", "--to", "warm").stdout == "cold\twarm\t4\n"
    assert "COLD → " in run("--from", "cold").stdout


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_an_order_keeps_its_other_conditions(run, tmp_path, level):
    order = ("--from", "cold", "--par", 5, "--difficulty", level, "-n", 2, "--format", "pack")
    (tmp_path / "p").write_text(run("generate", *order).stdout)
    assert run("check", "--pack", "p").stdout.count(f"\t5\tfair\t{level}\n") == 2


def test_a_list_of_ends_is_used_up_before_a_word_returns(run, write_list):
    ends = write_list("cold warm house cat")
    dealt = pairs(run("generate", "--ends", ends, "-n", 3))
    assert sorted(dealt[0]) == ["cold", "warm"]
    assert {"house", "cat"} <= {word for pair in dealt[1:] for word in pair}


def test_an_order_that_cannot_be_met_says_why_and_gives_what_it_can(run, write_list):
    assert "XYZZY has no neighbours" in run("generate", "--from", "xyzzy", status=1).stderr
    ends = write_list("because beer cold")
    done = run("generate", "--ends", ends, "--family", "--par", 2, "-n", 500, status=1)
    assert "BECAUSE has no neighbours" in done.stderr
    assert "BEER is left out, since it is unfit for children" in done.stderr
    assert pairs(done) and all("cold" in pair for pair in pairs(done))


def test_a_childs_puzzle_has_no_unfit_word_on_any_shortest_ladder(run):
    unfit = set(run("words").stdout.split()) - set(run("words", "--family").stdout.split())
    assert {"beer", "gun", "hell", "sex"} <= unfit
    dealt = run("generate", "--family", "-n", 1000, "--seed", 1)
    assert not unfit & set(run("solve", "--batch", "-", "--all", text=dealt.stdout).stdout.split())
    as_json = run("generate", "--family", "-n", 1000, "--seed", 1, "--format", "json").stdout
    assert not unfit & set(re.findall("[a-z]+", as_json.lower()))
    assert "BEER is unfit for children" in run("beer", "wine", "--family", status=2).stderr


def test_words_are_avoided_from_a_file(run, write_list):
    avoided = write_list("CORD wold")
    assert run("solve", "cold", "warm", "--avoid-file", avoided, "--steps").stdout == "5\n"


def test_a_ladder_passes_through_a_word(run):
    ladder = run("solve", "cold", "warm", "--via", "bird").stdout.split()
    assert "bird" in ladder and len(set(ladder)) == len(ladder) == 8
    assert "legal: 7 steps" in run("check", *ladder).stdout
    assert run("solve", "cold", "warm", "--via", "cold", "--length").stdout == "5\n"
    assert run("solve", "cold", "warm", "--via", "aloof", "--steps", status=1).stdout == "-\n"
    assert "--via" in run("solve", "cold", "warm", "--via", "bird", "--all", status=2).stderr


def test_a_hint_is_the_one_that_the_game_gives(run):
    played = run("cold", "warm", text="?\n" * 4).stdout.splitlines()[-4:]
    assert [run("solve", "cold", "warm", "--hint", n).stdout[:-1] for n in (1, 2, 3, 4)] == played
    assert run("words", "cord", "--clues").stdout == "cord\t" + played[2][len("Clue: ") :] + "\n"


def test_json_has_the_ladder_and_its_clues(run):
    dealt = json.loads(run("generate", "--from", "cold", "--to", "warm", "--format", "json").stdout)
    assert (dealt["steps"], dealt["count"], dealt["difficulty"]) == (4, 6, "easy")
    assert len(dealt["ladder"]) == len(dealt["clues"]) == 5 and all(dealt["clues"])


@pytest.mark.parametrize("order", [(), ("--clued",), ("--lang", "de"), ("--moves", "add-drop")])
def test_a_generated_pack_is_checked_and_played(run, tmp_path, order):
    (tmp_path / "p").write_text(
        run("generate", "-n", 5, "--format", "pack", *order).stdout, "utf-8"
    )
    checked = pairs(run("check", "--pack", "p"))
    assert len(checked) == 5 and checked == pairs(run("generate", "--pack", "p"))
    assert " 3: " in run("--pack", "p", text=":next\n:next\n").stdout


def test_a_clued_ladder_is_shared_by_its_ends(run):
    for seed in range(10):
        dealt = json.loads(run("generate", "--clued", "--seed", seed, "--format", "json").stdout)
        assert 6 <= len(dealt["ladder"]) <= 10
        rungs = "\n".join(reversed(dealt["ladder"][1:-1]))
        assert "no hints" in run(dealt["start"], dealt["goal"], "--clued", text=rungs).stdout


def test_a_bad_pack_names_its_lines(run, tmp_path):
    (tmp_path / "p").write_text("title = A\ncold warm\ncold\naloof black\n")
    done = run("check", "--pack", "p", status=1)
    assert done.stdout == "cold\twarm\t4\tfair\teasy\n"
    assert "p, line 3: expected" in done.stderr and "p, line 4: no ladder" in done.stderr
    assert "p, line 3" in run("--pack", "p", status=2).stderr
    assert "opposites" in run("--pack", "nope", status=2).stderr
    (tmp_path / "p").write_text("cold warm\n" * 10001)
    assert "10,000" in run("--pack", "p", status=2).stderr


def test_every_listed_pack_has_its_puzzles(run):
    for name, count, _ in (line.split("\t") for line in run("packs").stdout.splitlines()):
        assert len(pairs(run("generate", "--pack", name))) == int(count)


@pytest.mark.parametrize("pair", ["pack mule", "hint help", "rush hour"])
def test_no_new_command_steals_a_pair(run, pair):
    assert pair.upper().replace(" ", " → ") in run(*pair.split()).stdout


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_a_worksheet_keeps_its_answers_for_the_last_page(run, write_list, tmp_path):
    order = ("--ends", write_list(SPELLING), "--family", "-n", 5, "--seed", 1)
    *pages, answers = run("worksheet", *order).stdout.split("\f")
    ladders = [line.split()[1::2] for line in re.findall(r"^\d\. .*", answers, re.M)]
    assert len(ladders) == 5 and "Name:" in pages[0]
    assert all(page.count("┌") == page.count("┘") and page.count("\n") <= 61 for page in pages)
    assert sum(page.count("│   │  ") > 0 for page in pages) == len(pages)
    assert run("worksheet", *order, "--output", "week.html").stdout == ""
    page = Page((tmp_path / "week.html").read_text("utf-8"))
    assert page.tags.count("th") == sum(len(ladder) - 2 for ladder in ladders)
    assert page.tags.count("td") == sum(len(word) for ladder in ladders for word in ladder)
    bare = run("worksheet", *order, "--no-clues", "--format", "html").stdout
    assert "th" not in Page(bare).tags


def test_a_packs_text_stays_text(run, tmp_path):
    nasty = "<script>\x1b[2J&"
    (tmp_path / "p").write_text(f"title = {nasty}\n[{nasty}]\ncold\ncxld {nasty}\ncxlt\n")
    page = Page(run("worksheet", "--pack", "p", "--format", "html").stdout)
    assert "script" not in page.tags and page.texts.count("<script>\\x1b[2J&") == 3
    for command in ("worksheet", "play", "generate --format pack", "generate --format json"):
        assert "\x1b" not in run(*command.split(), "--pack", "p", text="?\ncxld\n:share\n").stdout


def test_a_worksheet_never_replaces_its_input_or_leaves_half_a_file(run, write_list, tmp_path):
    ends = write_list("cold warm")
    (tmp_path / "link").symlink_to(ends)
    assert "not replaced" in run("worksheet", "--ends", ends, "--output", "link", status=2).stderr
    run("worksheet", "--from", "xyzzy", "--output", ends, status=1)
    assert ends.read_text() == "cold\nwarm\n"
    assert "cannot" in run("worksheet", "--output", "no/such/folder", status=2).stderr


def test_a_list_that_a_pack_names_is_an_input_too(run, write_list):
    write_list("wold", "avoided")
    write_list(["avoid-file = avoided", "cold warm"], "p")
    assert "not replaced" in run("worksheet", "--pack", "p", "--output", "avoided", status=2).stderr


@pytest.mark.parametrize("title", ["Week #3", "Hot, cold,", "A\nlang = de"])
def test_a_generated_packs_title_and_list_read_back(run, write_list, tmp_path, title):
    words = write_list("cold cord card", "l #2.txt")
    pack = run("generate", "--dict", words, "--title", title, "--format", "pack").stdout
    (tmp_path / "p").write_text(pack)
    assert run("worksheet", "--pack", "p").stdout.startswith(title.replace("\n", "\\x0a") + "\n")


@pytest.mark.parametrize(
    "order, status, cause",
    [
        ("--to xold --strict", 1, "--strict requires"),
        ("--from cold --to cold", 1, "the same word"),
        ("--from cold --to warm --ends x", 2, "cannot go with --ends"),
        ("--dict - --format pack", 2, "must be a file"),
    ],
)
def test_an_order_is_refused_for_its_true_cause(run, order, status, cause):
    assert cause in run("generate", *order.split(), status=status).stderr


@pytest.mark.parametrize("first", ["goal from", "from,last", "last\tfrom\t4"])
def test_a_first_pair_that_looks_like_a_header_is_answered(run, first):
    answers = pairs(run("solve", "--batch", "-", "--steps", text=f"{first}\ncold warm\n"))
    assert answers == [re.findall("[a-z]+", first), ["cold", "warm"]]


def test_pairs_become_clued_ladders_and_then_a_bare_page(run, tmp_path):
    (tmp_path / "pairs").write_text("cold warm\nhead tail\nlove hate\n")
    pack = run("generate", "--pack", "pairs", "--clued", "--format", "pack").stdout
    assert pack.count("[From ") == 3 and "cord  thick string" in pack
    (tmp_path / "news").write_text(pack)
    page = run("worksheet", "--pack", "news", "--bare").stdout
    assert "thick string" in page and "Name:" not in page and "Turn the top" not in page


def test_a_ladder_of_a_given_length_or_through_given_words(run):
    dealt = json.loads(run("generate", "cold", "warm", "--par", 7, "--format", "json").stdout)
    assert len(dealt["ladder"]) == 8
    played = run("cold", "warm", "--clued", "--par", 7, text="!\ny\n:share\n")
    assert "--clued --par 7" in played.stdout
    assert "COLD to WARM" in run("worksheet", "cold", "warm", "--par", 3, status=1).stderr
    sheet = run("worksheet", "cold", "warm", "--via", "bold,boat").stdout
    assert re.search("BOLD → .*BOAT → ", sheet)
    assert "ALOOF" in run("worksheet", "black", "white", "--via", "aloof", status=1).stderr


def test_a_bad_spelling_list_or_age_is_refused_with_its_cause(run, write_list):
    def refusal(words, *options):
        return run("worksheet", "--spelling", write_list(words), *options, status=2).stderr

    assert "BECAUSE, IMPORTANT" in refusal("important because")
    assert "unfit for children: BEER" in refusal("beer")
    assert "from 6 to 12, not '5'" in refusal("rain", "--age", 5)
    assert "limit for a spelling list is 200" in refusal(run("words", "?a??").stdout)


def test_no_ladder_of_a_sheet_prints_the_blank_of_another(run):
    sheet = run("worksheet", "-n", 40, "--letters", 3, "--seed", 1).stdout
    ladders = [re.findall("[A-Z]+", line) for line in sheet.rpartition("Answers")[2].splitlines()]
    ladders = [ladder for ladder in ladders if len(ladder) > 2]
    ends = {end for ladder in ladders for end in (ladder[0], ladder[-1])}
    assert len(ladders) == 40 and not any(ends & set(ladder[1:-1]) for ladder in ladders)


def test_checking_a_pack_warns_of_slips(run, tmp_path):
    (tmp_path / "p").write_text("[Typos]\nslot\nslov  a typo\nslow  not fast; Slow!\nsnow\n")
    warnings = run("check", "--pack", "p").stderr
    assert "line 3: warning: SLOV is not in" in warnings and "line 4: warning: the clue" in warnings


def test_each_word_of_a_list_is_an_end_before_any_is_one_twice(run, write_list):
    words = "night light right sight might fight tight bright flight".split()
    dealt = pairs(run("generate", "--ends", write_list(words), "-n", 5, "--seed", "a"))
    listed = [end for pair in dealt for end in pair if end in words]
    assert len(listed) == len(set(listed))


def test_words_that_differ_only_in_accents_are_both_on_the_sheet(run, write_list):
    sheet = run("worksheet", "--spelling", write_list(["côte", "côté", "mère"]), "--lang", "fr")
    assert "CÔTE" in sheet.stdout and "CÔTÉ" in sheet.stdout


def test_a_packs_ladders_go_round_each_others_ends(run, tmp_path):
    (tmp_path / "p").write_text("cold warm\ncard cure\n")
    assert "CARD" not in re.search("COLD → CORD.*", run("worksheet", "--pack", "p").stdout)[0]
    (tmp_path / "p").write_text("cold warm\ncord cure\n")
    assert "blanks in another: cord" in run("worksheet", "--pack", "p").stderr
