"""Maps, traces and test cases on the command line."""

import itertools

import pytest

TAX = (
    'beginWord = "red", endWord = "tax", '
    'wordList = ["ted","tex","red","tax","tad","den","rex","pee"]'
)
TRACE = """\
layer 0: red
  red -> rex ted
layer 1: rex ted
  rex -> tex
  ted -> tad +tex
layer 2: tex tad
  tex -> tax
  tad -> +tax
layer 3: tax
"""


def test_the_trace(run, write_list):
    words = write_list("ted tex red tax tad den rex pee")
    trace = ["explore", "red", "tax", "--dict", words, "--format", "trace"]
    assert run(*trace).stdout == TRACE
    assert run(*trace, "--layers", 1).stdout == "".join(TRACE.splitlines(True)[:3])
    assert run("explore", "--problem", "-", "--format", "trace", text=TAX).stdout == TRACE


def test_the_search_as_dot(run):
    graph = run("explore", "--problem", "-", "--format", "dot", text=TAX).stdout
    assert '"rex" -> "tex";' in graph and '"ted" -> "tex" [style=dashed];' in graph
    assert graph.count("->") == 7


def test_a_trace_that_finds_no_ladder(run):
    done = run("explore", "aloof", "sharp", "--format", "trace", status=1)
    assert done.stdout == "layer 0: aloof\n  aloof -> kloof\nlayer 1: kloof\n  kloof ->\n"


@pytest.mark.parametrize(
    "text, length",
    [
        ('beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]', 5),
        ('Input: beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog"]\nOutput: 0', 0),
        ('"hit"\r\n"cog"\r\n["hot","dot","dog","cog"]\r\n', 5),
        ('start = "hit"\nend = "cog"\ndict = ["hot","dot","dog","lot","log"]', 5),
        ("“HIT” “COG” ['hot', 'dot', 'dog']\nOutput: [[\"cog\"]]", 0),
        ('"a"\n"c"\n[]', 0),
        ('{"beginWord": "hit", "endWord": "cog", "wordList": ["hot", "dot", "dog", "cog"]}', 5),
        ('{"from": "cold", "goal": "cord", "dict": []}', 2),
        ('"hit" "dot" {"hot": 1, "dot": 1}', 3),
    ],
)
def test_a_problem_as_it_is_printed(run, text, length):
    done = run("solve", "--problem", "-", "--length", text=text, status=int(length == 0))
    assert done.stdout == f"{length}\n"


@pytest.mark.parametrize(
    "text, message",
    [
        ("hit cog", "lacks a start or a goal"),
        ('"hit" ["hot", "dot"]', "lacks a start or a goal"),
        ('"hit" "cog"', "has no word list"),
        ('"hit" "cog" ["hot", "dot"', "closing bracket"),
        ('"hit" "cog" ["hot", "dot', "quotation mark"),
        ('"hit" "cog" ["h0t"]', '"h0t", which is not a word'),
    ],
)
def test_a_problem_that_lacks_something(run, text, message):
    assert message in run("solve", "--problem", "-", text=text, status=2).stderr


def test_a_problem_is_explored(launch, write_list):
    view = launch("explore", "--problem", write_list([TAX])).shows("RED → TAX").press("Tab")
    view.shows("3 shortest ladders of 3 steps")


@pytest.mark.parametrize(
    "ladder",
    [
        '["cold","cord","card"]',
        "COLD -> CORD -> CARD",
        "cold → cord → card",
        "cold\ncord\r\ncard\n",
    ],
)
def test_a_pasted_ladder_is_checked(run, ladder):
    verdict = "legal: 2 steps, par 2, a shortest ladder\n"
    assert run("check", ladder).stdout == run("check", "-", text=ladder).stdout == verdict


def test_a_map_is_printed(run, write_list):
    words = write_list("aa ab ba bb")
    lines = run("solve", "aa", "bb", "--dict", words, "--format", "map", "--ascii").stdout.split(
        "\n"
    )
    assert lines[:2] == ["    +- BA -+", "AA -+- AB -+- BB"]


def test_two_crowds_side_by_side_are_counted(run, write_list):
    letters = [chr(0x4E00 + i) for i in range(6000)]
    crowds = itertools.chain.from_iterable(
        (x + "a", x + "b", y + "b", y + "c") for x, y in zip(letters[:3000], letters[3000:])
    )
    words = write_list(["aa", "zc", *crowds])
    assert run("solve", "aa", "zc", "--count", "--dict", words).stdout == "9000000\n"
