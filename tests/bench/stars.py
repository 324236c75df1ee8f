"""Boards of stars, on one thread: counts, the share that hints finish, and proofs beside peers.

A corpus line is `name <TAB> stars to a line <TAB> solutions <TAB> rows`, with `/` between the rows.
"""

import json
import statistics
import subprocess
import time
from dataclasses import dataclass
from itertools import combinations, product
from pathlib import Path

from ortools.sat.python import cp_model
from pysat.card import CardEnc, EncType
from pysat.solvers import Solver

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
    def rows(size: int, per: int, level: str) -> list[str]:
        call = [str(NPIECES), "generate", "nstar", str(size), f"--per={per}", f"--level={level}"]
        return subprocess.check_output(call, text=True).split()[-size:]

    kinds = [*((size, 1) for size in range(5, 13)), (9, 2), (10, 2), (12, 2), (14, 3)]
    levels = ["easy", "medium", "hard"]
    return [Puzzle(rows(size, per, level), per, 1) for size, per in kinds for level in levels]


def groups(puzzle: Puzzle) -> tuple[list[list[int]], list[list[int]]]:
    """The squares of each house and of each block of four, numbered from 1."""
    size = len(puzzle.rows)
    houses: dict[tuple[str, object], list[int]] = {}
    blocks = []
    for square, (r, c) in enumerate(product(range(size), repeat=2), start=1):
        for house in [("row", r), ("column", c), ("region", puzzle.rows[r][c])]:
            houses.setdefault(house, []).append(square)
        if r > 0 and c > 0:
            blocks.append([square, square - 1, square - size, square - size - 1])
    return list(houses.values()), blocks


def count_by_cp_sat(puzzle: Puzzle) -> float:
    """Charged: processor time to find every solution."""
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    houses, blocks = groups(puzzle)
    stars = [model.new_bool_var(str(it)) for it in range(len(puzzle.rows) ** 2)]
    for block in blocks:
        model.add_at_most_one(stars[it - 1] for it in block)
    for house in houses:
        model.add(sum(stars[it - 1] for it in house) == puzzle.per)
    start = time.process_time()
    solver.solve(model)
    return time.process_time() - start


def count_by_cadical(puzzle: Puzzle) -> float:
    """Charged the same, with a totalizer for each house."""
    houses, blocks = groups(puzzle)
    squares = top = len(puzzle.rows) ** 2
    solver = Solver(name="cadical195")
    solver.append_formula([[-a, -b] for block in blocks for a, b in combinations(block, 2)])
    for house in houses:
        exactly = CardEnc.equals(house, puzzle.per, top_id=top, encoding=EncType.totalizer)
        solver.append_formula(exactly.clauses)
        top = max(top, exactly.nv)
    start = time.process_time()
    while solver.solve():
        solver.add_clause([-it for it in solver.get_model()[:squares] if it > 0])
    return time.process_time() - start


def count(puzzle: Puzzle) -> float:
    run = measure(puzzle.board(), "count")
    if int(run.output) != puzzle.solutions:
        raise SystemExit(f"{puzzle.board().command}: {run.output.strip()}, not {puzzle.solutions}")
    return run.seconds


def most_followed(puzzle: Puzzle, cap: float) -> int | None:
    """The most moves that any hint follows. None if the hints guess, or run out of time."""
    call = [str(NPIECES), "hint", "--all", "--json", f"--time-limit={cap}", "--file=-"]
    done = subprocess.run(call, input=puzzle.board().command, capture_output=True, text=True)
    steps = json.loads(done.stdout)["steps"]
    if done.returncode != 0 or any(it["technique"] == "guess" for it in steps):
        return None
    return max(int(it["follows"]) for it in steps)


def report(puzzles: list[Puzzle], cap: float) -> None:
    times = ["Median, ms", "Total, s", "CP-SAT over ours", "CaDiCaL over ours"]
    table = Table("Stars to a line", "Boards", *times, "Hints finish", "With no trial")
    for per in sorted({it.per for it in puzzles}):
        group = [it for it in puzzles if it.per == per]
        ours = [count(it) for it in group]
        unique = [it for it in group if it.solutions == 1]
        our = sum(seconds for it, seconds in zip(group, ours, strict=True) if it.solutions == 1)
        ratios = [sum(map(peer, unique)) / our for peer in [count_by_cp_sat, count_by_cadical]]
        followed = [most_followed(it, cap) for it in unique]
        finished = f"{sum(it is not None for it in followed)} of {len(unique)}"
        median = 1000 * statistics.median(ours)
        table.row(per, len(group), median, our, *ratios, finished, followed.count(0))
