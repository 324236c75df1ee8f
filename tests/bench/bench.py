"""Measures the release build, and prints the tables behind docs/performance.md."""

import argparse
import subprocess
from collections.abc import Callable
from pathlib import Path

import boards
import counting
import drawings
import frontier
import hard
import large
import proofs
import rules
import stars
from ours import HERE
from peers import PEERS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "sections",
        nargs="*",
        help="peers, frontier, drawings, browser, cores, large, rooks, counting, rules, stars, "
        "proofs, page, first-visit or puzzles",
    )
    parser.add_argument("--corpus", type=Path, action="append", help="in place of generated boards")
    parser.add_argument("--regions", type=Path, action="append", help="a corpus of stars")
    parser.add_argument("--screenshots", type=Path, help="a folder of pictures, beside its .tsv")
    parser.add_argument("--first", type=int, default=10, help="how many boards of each corpus")
    parser.add_argument("--cap", type=float, default=60, help="seconds a solver gets for a board")
    parser.add_argument("--peer", choices=PEERS, action="append", help="in place of all four")
    parser.add_argument("--plot", type=Path, help="where to draw us beside the peers, as SVG")
    options = parser.parse_args()
    read = {path.stem: boards.read_corpus(path, options.first) for path in options.corpus or []}
    corpora = read or boards.generated(options.first)

    def peers() -> None:
        results = hard.beside_peers(corpora, options.peer or list(PEERS), options.cap)
        if options.plot:
            hard.plot(results, options.plot)

    def cores() -> None:
        long = [boards.evenly_open(60, 7, seed) for seed in range(options.first)]
        hard.on_two_cores([it for corpus in read.values() for it in corpus] or long, options.cap)

    def count() -> None:
        counting.queens()
        counting.rooks()

    def other_rules() -> None:
        rules.most_queens([it for corpus in read.values() for it in corpus] or rules.generated())
        rules.most_on_hard_boards(min(options.cap, 10))
        rules.slowest_of_each_kind()

    def star_boards() -> None:
        given = [it for path in options.regions or [] for it in stars.read_corpus(path)]
        stars.report(given or stars.generated(), options.cap)
        folder = [str(options.screenshots)] if options.screenshots else []
        subprocess.run(["node", str(HERE / "screenshots.mjs"), *folder], check=True)

    sections: dict[str, Callable[[], object]] = {
        "peers": peers,
        "frontier": lambda: frontier.decide(corpora, options.cap),
        "drawings": lambda: drawings.decide(min(options.cap, 2)),
        "browser": lambda: hard.in_browser(corpora, options.cap),
        "cores": cores,
        "large": large.large,
        "rooks": large.rooks,
        "counting": count,
        "rules": other_rules,
        "stars": star_boards,
        "proofs": lambda: proofs.report(corpora, options.cap),
        "page": lambda: subprocess.run(["node", str(HERE / "page.mjs")], check=True),
        "first-visit": lambda: subprocess.run(["node", str(HERE / "first-visit.mjs")], check=True),
        "puzzles": lambda: subprocess.run(["node", str(HERE / "puzzles.mjs")], check=True),
    }
    if unknown := set(options.sections) - set(sections):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    for name in options.sections or sections:
        print(f"\n## {name}", flush=True)
        sections[name]()


if __name__ == "__main__":
    main()
