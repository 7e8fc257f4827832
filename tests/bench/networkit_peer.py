"""The benchmark's work done with NetworKit, on one thread, for compare.py.

    networkit_peer.py steps|all LIST PAIRS    prints what `wordladder solve --batch` would
    networkit_peer.py diameter LIST           prints a JSON object for each word length

Each length has a graph of its own, built from buckets when it is first needed. The CPU time spent
inside NetworKit's searches goes to standard error.
"""

import importlib
import itertools
import json
import sys
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

# Imported by name, so that this file can be type-checked where NetworKit is not installed.
networkit = importlib.import_module("networkit")


class Stopwatch:
    """Adds up the CPU time of its `with` blocks."""

    seconds = 0.0

    def __enter__(self) -> None:
        self.seconds -= time.process_time()

    def __exit__(self, *error: object) -> None:
        self.seconds += time.process_time()


def build_graph(words: list[str]) -> Any:
    graph = networkit.Graph(len(words))
    for blank in range(len(words[0])):
        buckets: dict[str, list[int]] = {}
        for node, word in enumerate(words):
            bucket = buckets.setdefault(word[:blank] + word[blank + 1 :], [])
            for other in bucket:
                graph.addEdge(other, node)
            bucket.append(node)
    return graph


def answer_pairs(mode: str, words: list[str], pairs: list[list[str]], searching: Stopwatch) -> None:
    graph = build_graph(words)
    nodes = {word: node for node, word in enumerate(words)}
    for start, goal in pairs:
        source, target = nodes[start], nodes[goal]
        # Each pair gets a new search: in NetworKit 11.2 a BidirectionalBFS that is used again
        # gives wrong answers and then allocates without end, and a BFS gains little.
        if mode == "steps":
            with searching:
                search = networkit.distance.BidirectionalBFS(graph, source, target, False)
                steps = search.run().getDistance()
            print(f"{start}\t{goal}\t{steps:.0f}")
        else:
            with searching:
                search = networkit.distance.BFS(graph, source, storePaths=True, target=target)
                paths = search.run().getPaths(target)
            for path in paths:
                print(f"{start}\t{goal}\t{' '.join([words[node] for node in path])}")


def print_diameter(words: list[str], searching: Stopwatch) -> None:
    graph = build_graph(words)
    with searching:
        search = networkit.distance.Diameter(graph, networkit.distance.DiameterAlgo.EXACT)
        diameter = search.run().getDiameter()[0]
    edges = graph.numberOfEdges()
    print(json.dumps({"letters": len(words[0]), "edges": edges, "diameter": diameter}))


def main(mode: str, list_path: str, pairs_path: str = "") -> None:
    networkit.setNumberOfThreads(1)
    shelves: dict[int, list[str]] = defaultdict(list)
    for word in Path(list_path).read_text().split():
        shelves[len(word)].append(word)
    searching = Stopwatch()
    if mode == "diameter":
        for words in shelves.values():
            print_diameter(words, searching)
    else:
        pairs = [line.split() for line in Path(pairs_path).read_text().splitlines()]
        pairs.sort(key=lambda pair: len(pair[0]))
        for length, alike in itertools.groupby(pairs, key=lambda pair: len(pair[0])):
            answer_pairs(mode, shelves[length], list(alike), searching)
    print(f"search {searching.seconds:f}", file=sys.stderr)


if __name__ == "__main__":
    main(*sys.argv[1:])
