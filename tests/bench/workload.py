"""The benchmark's word lists and pairs. They are the same on every run."""

import itertools
import random
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from measure import BenchError

SEED = 1879
SPELLING = """rain train day play cake make paint snail stay tail game wait snow cloud storm sunny
    windy fog hail frost thunder breeze night light right sight might fight tight bright"""


def system_list(name: str, package: str) -> Path:
    path = Path("/usr/share/dict") / name
    if not path.exists():
        raise BenchError(f"{path} is missing: install Debian's {package}")
    return path


def write_lines(path: Path, lines: Iterable[str]) -> str:
    path.write_text("".join(f"{line}\n" for line in lines))
    return str(path)


def english_words() -> list[str]:
    text = system_list("american-english-huge", "wamerican-huge").read_text(encoding="utf-8")
    return re.findall("^[a-z]+$", text, re.MULTILINE)


def cube_words(length: int) -> list[str]:
    return ["".join(letters) for letters in itertools.product("ab", repeat=length)]


def find_islands(words: list[str]) -> list[list[str]]:
    leaders = list(range(len(words)))

    def leader_of(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    buckets: dict[str, int] = {}
    for index, word in enumerate(words):
        for blank in range(len(word)):
            first = buckets.setdefault(f"{word[:blank]}_{word[blank + 1:]}", index)
            if first != index:
                leaders[leader_of(index)] = leader_of(first)
    islands: dict[int, list[str]] = defaultdict(list)
    for index, word in enumerate(words):
        islands[leader_of(index)].append(word)
    return list(islands.values())


def connected_pairs(words: list[str], count: int) -> list[str]:
    """Every pair of different words that a ladder joins is equally likely."""
    islands = find_islands(words)
    source = random.Random(SEED)
    weights = [len(island) * (len(island) - 1) for island in islands]
    return [" ".join(source.sample(on, 2)) for on in source.choices(islands, weights, k=count)]


def crowd_words(size: int, marked: bool) -> list[str]:
    """From aa to zc there is a ladder for each X and each Y: aa Xa Xb Yb Yc zc.

    Unicode has only enough plain letters for a size of 10,000. Marked ones do for any."""
    marks = [chr(mark) if marked else "" for mark in range(0x300, 0x310)]
    letters = [chr(0x4E00 + i % 20_000) + marks[i // 20_000] for i in range(2 * size)]
    first, second = letters[:size], letters[size:]
    near = [x + end for x in first for end in "ab"]
    return ["aa", "zc", *near, *(y + end for y in second for end in "bc")]


def state_folder(path: Path, games: int) -> Path:
    """A state folder with so many finished games, each of another pair."""
    finished = path / "wordladder/finished"
    if not finished.exists():
        finished.mkdir(parents=True)
        for game, word in enumerate(itertools.islice(english_words(), games)):
            when = 1_790_000_000_000_000 + game
            (finished / f"game-{when}-1-{game:016x}.game").write_text(
                f"wordladder game 1\nbegan 2026-09-21 {when}\nends {word} warm\n"
                f"step warm\nresult solved 1 1 2026-09-21 {when}\n"
            )
    return path
