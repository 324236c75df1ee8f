"""Walls and other numbers of pieces, on one thread: the most queens beside CP-SAT, and counts."""

import json
import random
import time
from collections.abc import Iterator

from ortools.sat.python import cp_model

from boards import Board, Square, board, squares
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


def most_by_cp_sat(it: Board) -> tuple[int, float]:
    """Charged: processor time to solve."""
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    queens = {square: model.new_bool_var(str(square)) for square in it.open_squares()[1]}
    for stretch in stretches(set(queens)):
        model.add_at_most_one(queens[square] for square in stretch)
    model.maximize(sum(queens.values()))
    start = time.process_time()
    solver.solve(model)
    return round(solver.objective_value), time.process_time() - start


def most_queens(boards: list[Board]) -> None:
    runs, theirs = [], 0.0
    for it in boards:
        found, run = most(it)
        expected, seconds = most_by_cp_sat(it)
        if found != expected:
            raise SystemExit(f"{it.command}: we fit {found} queens, and CP-SAT {expected}")
        runs.append(run)
        theirs += seconds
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
