"""Runs wordladder beside igraph and NetworKit on the same work, and checks each row's targets.

NetworKit takes part when the interpreter named by $NETWORKIT_PYTHON (default python3) can import
it. The status is 0 when the answers agree and every target holds, 1 when not, and 2 on an error.
"""

import argparse
import hashlib
import itertools
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

import workload
from measure import BenchError, Subject, Summary, Timing, median_timings, time_first_screen, watch


def lines_in_any_order(lines: Iterable[bytes]) -> object:
    return sum(map(hash, lines))


def ladders_in_any_order(lines: Iterable[bytes]) -> object:
    """Leaves out the pair that a batch puts before each ladder."""
    return lines_in_any_order(line.rpartition(b"\t")[2] for line in lines)


def ends_and_steps(lines: Iterable[bytes]) -> object:
    """Any shortest ladder is as good as another."""
    ladders = [line.rpartition(b"\t")[2].split() for line in lines]
    return [(ladder[0], ladder[-1], len(ladder)) for ladder in ladders]


def sample_and_steps(lines: Iterable[bytes]) -> object:
    """The first 10,000 lines, to hold against igraph, and a digest of all the steps in order."""
    sample, digest = [], hashlib.sha256()
    for number, line in enumerate(lines):
        digest.update(line.rpartition(b"\t")[2])
        if number < 10_000:
            sample.append(line)
    return sample, digest.digest()


def ladders_as_steps(lines: Iterable[bytes]) -> object:
    """The same digest, from ladders that were found one at a time."""
    return hashlib.sha256(b"".join(b"%d\n" % line.count(b" ") for line in lines)).digest()


def edges_and_diameters(lines: Iterable[bytes]) -> object:
    return {row["letters"]: (row["edges"], row["diameter"]) for row in map(json.loads, lines)}


def show(name: str, timing: Timing, mebibytes: float) -> None:
    memory = f"{mebibytes:9.1f} MiB" if mebibytes else ""
    alone = timing.search_seconds
    search = "" if alone is None else f"   search alone {alone * 1000:,.2f} ms"
    print(f"  {name:<22}{timing.seconds * 1000:12,.2f} ms{memory}{search}", flush=True)


def time_both(ours: Subject, other: Subject, name: str) -> list[Timing]:
    timings = median_timings(ours.run, other.run)
    show("wordladder", timings[0], ours.mebibytes)
    show(name, timings[1], other.mebibytes)
    return timings


class Bench:
    def __init__(self, wordladder: Path, igraph_peer: Path, folder: Path) -> None:
        self.wordladder = str(wordladder.resolve())
        self.peers = {"igraph": [str(igraph_peer.resolve())]}
        self.folder = folder.resolve()
        self.failures = 0
        python = os.environ.get("NETWORKIT_PYTHON", "python3")
        if subprocess.run([python, "-c", "import networkit"], capture_output=True).returncode == 0:
            self.peers["NetworKit"] = [python, str(Path(__file__).with_name("networkit_peer.py"))]

    def file(self, name: str, lines: Iterable[str]) -> str:
        return workload.write_lines(self.folder / name, lines)

    @cached_property
    def english(self) -> str:
        return self.file("english.txt", workload.english_words())

    @cached_property
    def pairs(self) -> list[str]:
        return workload.connected_pairs(workload.english_words(), 1_000_000)

    def ours(self, arguments: list[str], summary: Summary) -> Subject:
        return watch([self.wordladder, *arguments], summary, self.folder)

    def require(self, holds: bool, claim: str) -> None:
        self.failures += not holds
        print(f"    {'ok' if holds else 'FAILED':<7}{claim}", flush=True)

    def require_memory(self, ours: Subject, limit: int) -> None:
        self.require(ours.mebibytes < limit, f"under {limit} MiB")

    def require_under(self, ours: Subject, milliseconds: int) -> None:
        timing = median_timings(ours.run)[0]
        show("wordladder", timing, ours.mebibytes)
        self.require(timing.seconds * 1000 < milliseconds, f"under {milliseconds} ms")

    def require_within(self, ours: Subject, base: Subject, most: int, name: str) -> None:
        timing, base_timing = time_both(ours, base, name)
        ratio = timing.seconds / base_timing.seconds
        self.require(ratio <= most, f"{ratio:.1f}x {name} (at most {most}x)")

    def race(
        self,
        ours: Subject,
        peer: str,
        arguments: list[str],
        summary: Summary,
        least: int,
        search_alone: bool = False,
    ) -> None:
        """Requires the peer to give our answer, in at least `least` times our time."""
        if peer not in self.peers:
            print(f"  {peer} is not installed")
            return
        theirs = watch(self.peers[peer] + arguments, summary, self.folder)
        our_timing, their_timing = time_both(ours, theirs, peer)
        self.require(theirs.answer == ours.answer, "the answers agree")
        whole = their_timing.seconds / our_timing.seconds
        alone = (their_timing.search_seconds or 0) / our_timing.seconds
        target = f" (at least {least}x)"
        self.require(
            (alone if search_alone else whole) >= least,
            f"{whole:,.1f}x its whole process{'' if search_alone else target}, "
            f"{alone:,.1f}x its search alone{target if search_alone else ''}",
        )


def cold(bench: Bench) -> None:
    """Cold start to one answer, --dict"""
    ours = bench.ours(["solve", "black", "white", "--dict", bench.english], ends_and_steps)
    pair = bench.file("pair.txt", ["black white"])
    bench.race(ours, "igraph", ["one", bench.english, pair], ends_and_steps, 5)


def batch(bench: Bench, mode: str, count: int, igraph: int, networkit: int) -> Subject:
    pairs = bench.file(f"pairs-{count}.txt", bench.pairs[:count])
    command = ["solve", "--batch", pairs, f"--{mode}", "--dict", bench.english]
    ours = bench.ours(command, lines_in_any_order)
    work = [mode, bench.english, pairs]
    bench.race(ours, "igraph", work, lines_in_any_order, igraph, search_alone=True)
    bench.race(ours, "NetworKit", work, lines_in_any_order, networkit)
    return ours


def steps(bench: Bench) -> None:
    """10,000 pairs, --steps"""
    batch(bench, "steps", 10_000, igraph=25, networkit=8)


def many(bench: Bench) -> None:
    """100,000, a million and ten million pairs, --steps, against igraph's rate on 10,000"""
    sample = bench.file("pairs-10000.txt", bench.pairs[:10_000])
    peer = watch(bench.peers["igraph"] + ["steps", bench.english, sample], list, bench.folder)
    seconds_a_pair = (peer.run().search_seconds or 0) / 10_000
    memory = 0.0
    for count, least in ((100_000, 60), (1_000_000, 300), (10_000_000, 300)):
        pairs = bench.file("many.txt", itertools.islice(itertools.cycle(bench.pairs), count))
        command = ["solve", "--batch", pairs, "--dict", bench.english]
        ours = bench.ours([*command, "--steps"], sample_and_steps)
        timing = median_timings(ours.run)[0]
        show(f"{count:,} pairs", timing, ours.mebibytes)
        ratio = seconds_a_pair * count / timing.seconds
        bench.require(ratio >= least, f"{ratio:,.0f}x igraph's rate (at least {least}x)")
        if count == 1_000_000:
            memory = ours.mebibytes
            bench.require_memory(ours, 128)
            singly = bench.ours(command, ladders_as_steps)
            bench.require(ours.answer == (peer.answer, singly.answer), "the answers agree")
    bench.require(ours.mebibytes < memory * 1.1, "ten million take no more memory")
    os.remove(pairs)


def all_ladders(bench: Bench) -> None:
    """1,000 pairs, --all"""
    bench.require_memory(batch(bench, "all", 1_000, igraph=300, networkit=35), 32)


def analyze(bench: Bench, path: str) -> Subject:
    return bench.ours(["analyze", "--format", "json", "--dict", path], edges_and_diameters)


def diameter(bench: Bench) -> None:
    """Exact diameter of every length"""
    ours = analyze(bench, bench.english)
    work = ["diameter", bench.english]
    bench.race(ours, "igraph", work, edges_and_diameters, 250, search_alone=True)
    bench.race(ours, "NetworKit", work, edges_and_diameters, 25)


def cube(bench: Bench) -> None:
    """Listing the 10! ladders of {a, b}^10"""
    words = workload.cube_words(10)
    ends = [words[0], words[-1]]
    path, pair = bench.file("cube.txt", words), bench.file("corners.txt", [" ".join(ends)])
    ours = bench.ours(["solve", *ends, "--all", "--dict", path], ladders_in_any_order)
    bench.race(ours, "igraph", ["all", path, pair], ladders_in_any_order, 25)
    bench.require_memory(ours, 8)


def polish(bench: Bench) -> None:
    """analyze on Debian's wpolish"""
    english = analyze(bench, bench.english)
    ours = analyze(bench, str(workload.system_list("polish", "wpolish")))
    bench.require_within(ours, english, 40, "English")
    bench.require_memory(ours, 512)


def builtin(bench: Bench) -> None:
    """The built-in lists: one answer"""
    base = bench.ours(["--version"], list)
    for arguments in (["black", "white"], ["haus", "wald", "--lang", "de"]):
        bench.require_within(bench.ours(["solve", *arguments], list), base, 2, "--version")


def first_screen(bench: Bench, arguments: list[str], saves: Path | None = None) -> Subject:
    command = [bench.wordladder, *arguments]
    return Subject(lambda: time_first_screen(command, bench.folder, saves), 0, None)


def screen(bench: Bench) -> None:
    """The built-in lists: the first screen of a new game"""
    base = bench.ours(["--version"], list)
    for arguments in (["play"], ["play", "--lang", "de"]):
        bench.require_within(first_screen(bench, arguments), base, 10, "--version")


def home(bench: Bench) -> None:
    """Home, with 5,000 and with 50,000 finished games"""
    for games, milliseconds in ((5_000, 50), (50_000, 250)):
        saves = workload.state_folder(bench.folder / f"state-{games}", games)
        ours = first_screen(bench, [], saves)
        ours.run()  # which writes the index
        bench.require_under(ours, milliseconds)


def worksheet(bench: Bench) -> None:
    """A worksheet of 30 puzzles, and one from a spelling list of 30 words"""
    arguments = ["worksheet", "-n", "30", "--family", "--format", "html", "--seed", "1"]
    bench.require_under(bench.ours(arguments, list), 300)
    spelling = ["worksheet", "--spelling", bench.file("spelling.txt", workload.SPELLING.split())]
    bench.require_under(bench.ours([*spelling, "--format", "html", "--seed", "1"], list), 300)


def crowds(bench: Bench) -> None:
    """Two crowds of 10,000 words side by side, and of 100,000"""

    def solve(size: int, marked: bool) -> Subject:
        path = bench.file(f"crowds-{size}-{marked}.txt", workload.crowd_words(size, marked))
        return bench.ours(["solve", "aa", "zc", "--dict", path], list)

    plain, small, large = solve(10_000, False), solve(10_000, True), solve(100_000, True)
    bench.require_under(plain, 200)
    bench.require_memory(plain, 32)
    bench.require_within(large, small, 20, "the smaller")


ROWS: dict[str, Callable[[Bench], None]] = {
    "cold": cold,
    "steps": steps,
    "many": many,
    "all": all_ladders,
    "diameter": diameter,
    "cube": cube,
    "polish": polish,
    "builtin": builtin,
    "screen": screen,
    "home": home,
    "worksheet": worksheet,
    "crowds": crowds,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordladder", type=Path)
    parser.add_argument("igraph_peer", type=Path)
    parser.add_argument("folder", type=Path, help="for the lists and pairs; made if it is missing")
    parser.add_argument("rows", nargs="*", help=f"any of {', '.join(ROWS)}; by default, every row")
    options = parser.parse_args()
    for name in options.rows:
        if name not in ROWS:
            parser.error(f"no row is called {name}: choose from {', '.join(ROWS)}")
    # NumPy's BLAS and NetworKit's OpenMP would otherwise start a thread for each core.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    try:
        options.folder.mkdir(parents=True, exist_ok=True)
        bench = Bench(options.wordladder, options.igraph_peer, options.folder)
        for name in options.rows or ROWS:
            print(f"{ROWS[name].__doc__} [{name}]", flush=True)
            ROWS[name](bench)
    except (BenchError, OSError) as error:
        print(f"compare.py: {error}", file=sys.stderr)
        return 2
    print(f"{bench.failures} failed" if bench.failures else "Every check holds.")
    return 1 if bench.failures else 0


if __name__ == "__main__":
    sys.exit(main())
