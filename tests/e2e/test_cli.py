"""The command line's contract: outputs and exit codes."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from terminal import HAS_WORDNET, PROGRAM

A, B = "a" * 16, "b" * 16


@pytest.fixture
def solve(run, write_list):
    path = write_list("hot dot dog lot log")
    return lambda *args, **options: run("solve", "--dict", path, *args, **options).stdout


def test_word_ladder_one_and_two(solve):
    assert solve("hit", "cog", "--all") == "hit hot dot dog cog\nhit hot lot log cog\n"
    assert solve("HIT", "Cog") == "hit hot dot dog cog\n"
    assert solve("hit", "cog", "--all", "--limit", 1) == "hit hot dot dog cog\n"
    assert solve("hit", "cog", "--length") == "5\n"
    assert solve("hit", "cog", "--length", "--strict", status=1) == "0\n"
    assert solve("hit", "cog", "--avoid", "dot", "--count") == "1\n"
    assert solve("hot", "hot", "--steps") + solve("hot", "hot") == "0\nhot\n"


@pytest.mark.parametrize(
    "option, answer",
    [
        ("--all", ""),
        ("--steps", "-\n"),
        ("--length", "0\n"),
        ("--count", "0\n"),
        ("--format=tree", ""),
        ("--format=dot", ""),
        (
            "--format=json",
            '{"start":"aloof","goal":"sharp","steps":null,'
            '"count":0,"count_exact":true,"ladders":[]}\n',
        ),
    ],
)
def test_no_ladder(run, option, answer):
    done = run("solve", "aloof", "sharp", option, status=1)
    assert done.stdout == answer
    assert done.stderr.startswith("no ladder: ALOOF is on an island of 2 words (aloof, kloof)\n")


def test_a_larger_list_is_suggested(run):
    pair = ("solve", "gimlets", "rebuked", "--steps")
    steps = run(*pair).stdout.strip()
    advice = run(*pair, "--words", "everyday", status=1).stderr
    assert f"The standard list joins them in {steps} steps (--words standard)." in advice


def test_formats(solve):
    assert solve("hit", "cog", "--format", "json") == (
        '{"start":"hit","goal":"cog","steps":4,"count":2,"count_exact":true,'
        '"ladders":[["hit","hot","dot","dog","cog"]]}\n'
    )
    assert len(json.loads(solve("hit", "cog", "--format", "json", "--all"))["ladders"]) == 2
    assert solve("hit", "cog", "--format", "tree", "--ascii") == (
        "  1  HIT --- HOT -+- DOT --- DOG --- COG\n" "  2               `- LOT --- LOG --- COG\n"
    )
    dot = solve("hit", "cog", "--format", "dot")
    assert (dot.count("->"), dot.count("rank=same")) == (7, 5)


def test_one_ladder_is_the_most_familiar(run):
    assert run("solve", "cold", "warm", "--avoid", "card").stdout == "cold cord word ward warm\n"


def test_other_moves(run):
    assert run("solve", "cat", "chart", "--moves", "add-drop", "--all").stdout == (
        "cat cart chart\ncat chat chart\n"
    )
    assert run("solve", "stop", "pots", "--moves", "anagram", "--steps").stdout == "1\n"


def test_sixteen_factorial_ladders_are_counted_and_streamed(run, cube, env):
    assert run("solve", A, B, "--dict", cube, "--count").stdout == "20922789888000\n"
    with subprocess.Popen(
        [PROGRAM, "solve", A, B, "--dict", cube, "--all"],
        env=env,
        stdout=subprocess.PIPE,
        text=True,
    ) as listing:
        assert listing.stdout.readline().split()[:2] == [A, "a" * 15 + "b"]


def test_batch(solve, run):
    pairs = "hit cog\r\n\r\n# a comment\nhit,zzz\nhot\tdog\t2\n"
    assert solve("--batch", "-", "--steps", text=pairs) == "hit\tcog\t4\nhit\tzzz\t-\nhot\tdog\t2\n"
    assert solve("--batch", "-", "--all", text="hit cog\nhit zzz\n").splitlines() == [
        "hit\tcog\thit hot dot dog cog",
        "hit\tcog\thit hot lot log cog",
        "hit\tzzz\t-",
    ]
    objects = solve("--batch", "-", "--format", "json", text=pairs).splitlines()
    assert [json.loads(line)["count"] for line in objects] == [2, 0, 1]
    done = run("solve", "--batch", "-", "--count", text="cold\ncold warm\ncat warm\n", status=2)
    assert done.stdout == "cold\twarm\t6\n"
    assert re.findall(r"line (\d)", done.stderr) == ["1", "3"]


def test_an_unlisted_end_holds_for_its_own_line(run, write_list):
    path = write_list("aa bb")
    answers = run("solve", "--dict", path, "--batch", "-", "--steps", text="aa ab\naa bb\n").stdout
    assert answers == "aa\tab\t1\naa\tbb\t-\n"


@pytest.mark.parametrize(
    "ladder, status, verdict",
    [
        ("cold cord card ward warm", 0, "legal: 4 steps, par 4, a shortest ladder"),
        ("cold cord core care ware warm", 0, "legal: 5 steps, par 4, 1 over par"),
        ("cxld cold cxld", 0, "legal: 2 steps, par 0, 2 over par"),
        ("cold cord ward warm", 1, "illegal: step 2, cord to ward: changes 2 letters"),
        ("cold cxld cold", 1, "illegal: step 1, cold to cxld: not in the dictionary"),
        ("cold cord cords", 1, "illegal: step 2, cord to cords: needs 4 letters"),
        ("cold cxld --strict", 1, "illegal: step 1, cold to cxld: not in the dictionary"),
    ],
)
def test_check(run, ladder, status, verdict):
    assert run("check", *ladder.split(), status=status).stdout == verdict + "\n"


def test_words(run, write_list):
    path = write_list("éa Zoo ab abc b cafe café")
    assert run("words", "--dict", path).stdout.split() == "ab abc b cafe café zoo éa".split()
    assert run("words", "--dict", path, "CAF?").stdout.split() == ["cafe", "café"]
    assert run("words", "--dict", path, "--near", "cafe").stdout == "café\n"
    assert run("words", "q?q", status=1).stdout == ""
    sizes = [
        run("words", "--words", s).stdout.count("\n") for s in ("everyday", "standard", "large")
    ]
    assert [round(size, -3) for size in sizes] == [45000, 122000, 250000]


def test_encoding_column_and_no_names(run, tmp_path):
    (tmp_path / "pl.csv").write_bytes("żal;Łódź\nłza;kot\n".encode("iso-8859-2"))
    words = ("words", "--dict", "pl.csv", "--encoding", "ISO-8859-2")
    assert run(*words, "--column", 1).stdout.split() == ["łza", "żal"]
    assert run(*words, "--column", 2).stdout.split() == ["kot", "łódź"]
    assert run(*words, "--column", "all", "--no-names").stdout.split() == ["kot", "łza", "żal"]


def test_version(run):
    configure = (Path(__file__).parents[2] / "configure.ac").read_text()
    version = re.search(r"AC_INIT\(\[wordladder\], \[(.*?)\]", configure)[1]
    lines = run("--version").stdout.splitlines()
    assert lines[0] == f"wordladder {version}"
    assert any("SCOWL" in line for line in lines)


def test_generate(run):
    request = ("generate", "-n", 20, "--seed", "x", "--letters", 5, "--par", 6, "--unique")
    puzzles = run(*request).stdout
    assert run(*request).stdout == puzzles
    assert len(set(puzzles.splitlines())) == 20
    assert (
        run("solve", "--batch", "-", "--steps", "--words", "everyday", text=puzzles).stdout
        == puzzles
    )
    assert "try par" in run("generate", "--letters", 3, "--par", 40, status=1).stderr


def test_analyze(run, write_list):
    path = write_list("hot dot dog cog zzz aloof")
    assert run("analyze", "--dict", path, "--format", "json").stdout == (
        '{"letters":3,"words":5,"edges":3,"components":2,"largest":4,"isolated":1,"max_degree":2,'
        '"diameter":3,"hardest":["cog","hot"]}\n'
        '{"letters":5,"words":1,"edges":0,"components":1,"largest":1,"isolated":1,"max_degree":0,'
        '"diameter":0,"hardest":null}\n'
    )
    whole = json.loads(run("analyze", "--dict", path, "--format=json", "--moves=add-drop").stdout)
    assert (whole["letters"], whole["words"]) == (None, 6)
    assert "cog, hot" in run("analyze", "--dict", path).stdout


@pytest.mark.skipif(not HAS_WORDNET, reason="WordNet is not installed")
def test_define(run):
    assert run("define", "MICE").stdout.startswith("mice, from mouse (noun): ")
    assert run("define", "xyzzy", status=1).stdout == ""


def test_without_wordnet_define_says_what_to_install(run, env, tmp_path):
    env["WNSEARCHDIR"] = str(tmp_path)
    assert "wordnet-base" in run("define", "cold", status=2).stderr
    assert "Clue: thick string" in run("cold", "warm", text="?\n?\n?\n").stdout


@pytest.mark.parametrize(
    "line, cause",
    [
        ("solve cold warm --dict missing.txt", "missing.txt"),
        ("solve cold warm --dict /dev/null", "has no words"),
        ("solve cold warm --frob", "unknown option '--frob'"),
        ("solve cold warm --cou", "unknown option '--cou'"),
        ("solve cold warm -x", "unknown option '-x'"),
        ("solve cold warm --dict", "needs a value"),
        ("solve cold warm --all=yes", "takes no value"),
        ("solve cold warmer", "the same length"),
        ("solve cold w4rm", "not a word"),
        ("solve cold", "usage"),
        ("solve cold warm --avoid warm", "cannot be avoided"),
        ("solve cold warm --steps --count", "cannot go with"),
        ("solve cold warm --seed 1", "does not take --seed"),
        ("generate --length 4", "does not take --length"),
        ("solve cold warm --words huge", "everyday, standard or large"),
        ("solve cold warm --limit x", "--limit"),
        ("slove cold warm", "unknown command"),
        ("daily --date 2027-13-01", "YYYY-MM-DD"),
        ("cold warm --letters 5", "is for a new puzzle"),
        ("play cold cold", "the same word"),
        ("play --dict -", "standard input"),
    ],
)
def test_an_error_is_one_line_and_exit_2(run, line, cause):
    done = run(*line.split(), status=2)
    assert (done.stdout, done.stderr.count("\n")) == ("", 1)
    assert cause in done.stderr


@pytest.mark.parametrize("line", ["solve cold warm", "words", "--help", "play cold warm"])
def test_a_failed_write_is_an_error(run, line):
    with open("/dev/full", "w") as full:
        assert "No space left" in run(*line.split(), stdout=full, status=2).stderr


def test_the_manual_has_every_option_and_command(run):
    manual = (Path(__file__).parents[2] / "man/wordladder.6").read_text()
    usage = run("--help").stdout
    for option in re.findall(r"^  -(-[a-z-]+)", usage, re.M):
        assert re.search(rf"Fl {option}\b", manual), option
    for command in re.findall(r"^  (?!wordladder)([a-z]+) ", usage, re.M):
        assert f".It Cm {command}" in manual
    for command in re.findall(r"^:([a-z]+)", run("cold", "warm", text=":help\n").stdout, re.M):
        assert re.search(rf"^\.It Ic (.* , (Ic )?)?{command}\b", manual, re.M), command


def test_a_count_past_64_bits_is_a_lower_bound(run, write_list):
    def word(*letters):
        return "".join(chr(0x4E00 + letter) for letter in letters)

    # A chain of 64 squares, each of which can be gone round either way.
    words = [word(i + a, i + b, i) for i in range(64) for a in (0, 1) for b in (0, 1)]
    solve = ("solve", words[0], words[-1], "--dict", write_list(words))
    assert run(*solve, "--count", "--avoid", words[1]).stdout == f"{2**63}\n"
    assert run(*solve, "--count").stdout == "at least 18446744073709551615\n"
    assert json.loads(run(*solve, "--format", "json").stdout)["count_exact"] is False


def test_titles_that_look_like_rows(run, tmp_path):
    path = tmp_path / "table.csv"
    path.write_text("Winter puzzle,\n,\nstart,goal\ncold,warm\n")
    assert run("solve", "--batch", str(path), "--steps").stdout == "cold\twarm\t4\n"
    path.write_text("Details,Values\nword,count\ncold,12\ncord,30\n")
    assert run("words", "--dict", str(path)).stdout == "cold\ncord\n"


@pytest.mark.parametrize("kind", ["--steps", "--length"])
def test_a_large_batch_keeps_its_order_and_reports_its_bad_lines(run, kind):
    words = run("words", "--letters", 3).stdout.split()
    lines = [f"{words[i % len(words)]} {words[i * i % len(words)]}" for i in range(20_000)]
    lines[7], lines[9000], lines[15_000] = "COLD, warm", "cat", "czt dog"
    together = run("solve", "--batch", "-", kind, text="\n".join(lines), status=2)
    singly = run("solve", "--batch", "-", text="\n".join(lines), status=2)
    assert together.stderr == singly.stderr and "line 9001: expected two words" in singly.stderr
    for answer, found in zip(together.stdout.splitlines(), singly.stdout.splitlines(), strict=True):
        start, goal, ladder = found.split("\t")
        size = ladder.count(" ") + (kind == "--length")
        none = "-" if kind == "--steps" else 0
        assert answer == f"{start}\t{goal}\t{none if ladder == '-' else size}"


def test_a_batch_in_another_encoding_may_come_in_many_pieces(run):
    lines = ("cold warm" + " " * 200 + "\n") * 30_000
    done = run("solve", "--batch", "-", "--steps", "--encoding", "latin1", text=lines)
    assert done.stdout == "cold\twarm\t4\n" * 30_000


def test_a_rating_is_a_switch_for_solve_and_a_number_for_generate(run):
    dealt = json.loads(run("generate", "--rating", 1400, "--format", "json").stdout)
    assert abs(dealt["rating"] - 1400) <= 100
    assert run("solve", "--rating", dealt["start"], dealt["goal"]).stdout == f"{dealt['rating']}\n"
    assert "needs a value" in run("generate", "--rating", status=2).stderr
    assert "from 500 to 2800, not 'hard'" in run("generate", "--rating", "hard", status=2).stderr


def test_the_race_is_printed_with_tabs(run, write_list):
    words = write_list("hot dot dog lot log cog")
    lines = run("explore", "hit", "cog", "--dict", words, "--format", "race").stdout.splitlines()
    assert lines[0] == "breadth-first\t5\t4" and len(lines) == 5
