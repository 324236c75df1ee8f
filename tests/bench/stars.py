"""Boards of stars, on one thread: counts, the share that hints finish, and proofs beside CP-SAT.

A corpus line is `name <TAB> stars to a line <TAB> solutions <TAB> rows`, with `/` between the rows.
"""

import json
import statistics
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from ortools.sat.python import cp_model

from boards import Board
from ours import NPIECES, measure
from table import Table


@dataclass(frozen=True)
class Puzzle:
    rows: list[str]
    per: int
    solutions: int

    def board(self) -> Board:
        return Board(f"nstar {'/'.join(self.rows)} --per {self.per}")


def read_corpus(path: Path) -> list[Puzzle]:
    lines = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]
    return [Puzzle(rows.split("/"), int(per), int(count)) for _, per, count, rows in lines]


def generated() -> list[Puzzle]:
    def rows(size: int, level: str) -> list[str]:
        call = [str(NPIECES), "generate", "nstar", str(size), f"--level={level}", "--seed=0"]
        return subprocess.check_output(call, text=True).split()

    levels = ["easy", "medium", "hard"]
    return [Puzzle(rows(size, level), 1, 1) for size in range(5, 13) for level in levels]


def count_by_cp_sat(puzzle: Puzzle) -> float:
    """Charged: processor time to find every solution."""
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    lines = range(len(puzzle.rows))
    stars = {(r, c): model.new_bool_var(f"{r},{c}") for r in lines for c in lines}
    houses: dict[tuple[str, object], list[cp_model.IntVar]] = {}
    for (r, c), star in stars.items():
        for house in [("row", r), ("column", c), ("region", puzzle.rows[r][c])]:
            houses.setdefault(house, []).append(star)
        if r > 0 and c > 0:
            model.add_at_most_one(star, stars[r - 1, c], stars[r, c - 1], stars[r - 1, c - 1])
    for members in houses.values():
        model.add(sum(members) == puzzle.per)
    start = time.process_time()
    solver.solve(model)
    return time.process_time() - start


def count(puzzle: Puzzle) -> float:
    run = measure(puzzle.board(), "count")
    if int(run.output) != puzzle.solutions:
        raise SystemExit(f"{puzzle.board().command}: {run.output.strip()}, not {puzzle.solutions}")
    return run.seconds


def is_finished_by_hints(puzzle: Puzzle) -> bool:
    return "level" in json.loads(measure(puzzle.board(), "explain", "--json").output)


def report(puzzles: list[Puzzle]) -> None:
    times = ["Median, ms", "Total, s", "CP-SAT, s", "Ratio"]
    table = Table("Stars to a line", "Boards", *times, "Hints finish")
    for per in sorted({it.per for it in puzzles}):
        group = [it for it in puzzles if it.per == per]
        ours = [count(it) for it in group]
        unique = [it for it in group if it.solutions == 1]
        our = sum(seconds for it, seconds in zip(group, ours, strict=True) if it.solutions == 1)
        theirs = sum(map(count_by_cp_sat, unique))
        finished = f"{sum(map(is_finished_by_hints, unique))} of {len(unique)}"
        median = 1000 * statistics.median(ours)
        table.row(per, len(group), median, our, theirs, theirs / our, finished)
