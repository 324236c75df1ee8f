"""Walls and other numbers of pieces, on one thread: the most queens beside CP-SAT, and counts."""

import json
import math
import random
import time
from collections.abc import Iterator
from dataclasses import dataclass

from ortools.sat.python import cp_model

from boards import Board, Square, board, squares
from drawings import draw
from ours import Measured, measure
from table import Table


def most(it: Board, *flags: str) -> tuple[int, Measured]:
    run = measure(it, "--walls", "--pieces=max", "--json", *flags)
    return len(json.loads(run.output)["squares"]), run


def walled(piece: str, size: int, percent: int, seed: int) -> Board:
    count = size * size * percent // 100
    return board(piece, size, random.Random(seed).sample(list(squares(size)), count))


def generated() -> list[Board]:
    kinds = [(size, percent) for size in (8, 12, 16, 20) for percent in (10, 20, 30)]
    return [walled("queen", size, percent, seed) for size, percent in kinds for seed in range(2)]


def stretches(free: set[Square]) -> Iterator[list[Square]]:
    for down, right in [(0, 1), (1, 0), (1, 1), (1, -1)]:
        for row, column in sorted(free):
            if (row - down, column - right) not in free:
                stretch = [(row, column)]
                while (following := (stretch[-1][0] + down, stretch[-1][1] + right)) in free:
                    stretch.append(following)
                yield stretch


@dataclass(frozen=True)
class Bounds:
    found: int
    at_most: int
    seconds: float

    def __str__(self) -> str:
        gap = "proven" if self.found == self.at_most else f"at most {self.at_most}"
        return f"{self.found}, {gap}, {self.seconds:.2f} s"


def most_by_cp_sat(it: Board, has_walls: bool = True, cap: float = math.inf) -> Bounds:
    """Charged: processor time to solve."""
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = cap
    size, free = it.open_squares()
    queens = {square: model.new_bool_var(str(square)) for square in free}
    for stretch in stretches(set(free if has_walls else squares(size))):
        model.add_at_most_one(queens[square] for square in stretch if square in queens)
    model.maximize(sum(queens.values()))
    start = time.process_time()
    solver.solve(model)
    seconds = time.process_time() - start
    return Bounds(round(solver.objective_value), int(solver.best_objective_bound), seconds)


def most_on_hard_boards(cap: float) -> None:
    patterns = [("One colour", 28), ("The middle", 64), ("A quarter", 48), ("A band", 40)]
    boards = [(f"{name}, {size}", draw(name, size), False) for name, size in patterns]
    boards += [(f"Walls, {size}", walled("queen", size, 5, 0), True) for size in (22, 26, 32)]
    table = Table("Board", "Ours", "CP-SAT")
    for name, it, has_walls in boards:
        flags = ["--pieces=max", "--json", f"--time-limit={cap}", *["--walls"] * has_walls]
        run = measure(it, *flags)
        answer = json.loads(run.output)
        found = len(answer["squares"])
        our = Bounds(found, answer.get("at_most", found), run.seconds)
        table.row(name, str(our), str(most_by_cp_sat(it, has_walls, cap)))


def most_queens(boards: list[Board]) -> None:
    runs, theirs = [], 0.0
    for it in boards:
        found, run = most(it)
        peer = most_by_cp_sat(it)
        if found != peer.found:
            raise SystemExit(f"{it.command}: we fit {found} queens, and CP-SAT {peer.found}")
        runs.append(run)
        theirs += peer.seconds
    our = sum(run.seconds for run in runs)
    slowest = max(run.seconds for run in runs)
    table = Table("Boards", "Ours, s", "Slowest, s", "Peak memory, MB", "CP-SAT, s", "Ratio")
    table.row(len(runs), our, slowest, max(run.megabytes for run in runs), theirs, theirs / our)


def slowest_of_each_kind() -> None:
    def counts(boards: list[Board], *rules: str) -> list[Measured]:
        return [measure(it, "count", *rule.split()) for it in boards for rule in rules]

    rooks = [walled("rook", 100, percent, 0) for percent in (1, 5, 10, 20, 30, 50)]
    small = [
        walled(piece, 8, percent, seed)
        for piece in ("queen", "rook")
        for percent in (0, 5, 10, 15, 20, 30)
        for seed in range(2)
    ]
    numbers = [f"--pieces={it}" for it in [*range(1, 15), "max"]]
    kinds = {
        "The most rooks among walls, 100×100": [most(it)[1] for it in rooks],
        "Counts on 8×8, with walls and without": counts(
            small, *numbers, *(f"{it} --walls" for it in numbers)
        ),
        "Counts of 1 to 10 queens on the open 10×10": counts(
            [board("queen", 10, [])], *numbers[:10]
        ),
    }
    table = Table("Task", "Runs", "Slowest, s", "Peak memory, MB")
    for name, runs in kinds.items():
        slowest = max(run.seconds for run in runs)
        table.row(name, len(runs), slowest, max(run.megabytes for run in runs))
