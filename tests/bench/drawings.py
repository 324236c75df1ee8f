"""Boards that a person might draw. Blocked squares in patterns make tight diagonals."""

from collections.abc import Callable

import ours
from boards import Board, board, squares
from table import Table

# Whether a square is blocked, given its row and column from 0, and N.
DRAWINGS: dict[str, Callable[[int, int, int], bool]] = {
    "One colour": lambda row, column, _: (row + column) % 2 == 1,
    "A quarter": lambda row, column, size: max(row, column) < size // 2,
    "The middle": lambda row, column, size: all(
        abs(2 * it + 1 - size) < size / 2 for it in (row, column)
    ),
    "Four corners": lambda row, column, size: all(
        min(it, size - 1 - it) < size // 4 for it in (row, column)
    ),
    "One corner, cut off": lambda row, column, size: row + column < size // 2,
    "A band": lambda row, column, size: abs(row - column) < size // 4,
    "A saltire": lambda row, column, size: (
        min(abs(row - column), abs(row + column + 1 - size)) < size // 8
    ),
    "Tiles of 4×4": lambda row, column, _: (row // 4 + column // 4) % 2 == 1,
    "Tiles of 3×5": lambda row, column, _: (row // 3 + column // 5) % 2 == 1,
    "A diamond": lambda row, column, size: (
        abs(2 * row + 1 - size) + abs(2 * column + 1 - size) < 0.8 * size
    ),
    "Every third diagonal": lambda row, column, _: (row + column) % 3 == 0,
}
SIZES = range(8, 65)
LARGE = [258, 300, 1000]


def draw(name: str, size: int) -> Board:
    blocked = (it for it in squares(size) if DRAWINGS[name](it[0] - 1, it[1] - 1, size))
    return board("queen", size, blocked)


def decide(cap: float) -> None:
    table = Table("Drawing", "Undecided", "Slowest decided, s", *(f"N = {it}, s" for it in LARGE))
    for name in DRAWINGS:
        runs = [ours.solve(draw(name, size), cap) for size in SIZES]
        decided = [run.seconds for run in runs if run.is_solvable is not None]
        large = [ours.solve(draw(name, size), cap) for size in LARGE]
        seconds = ["undecided" if run.is_solvable is None else run.seconds for run in large]
        table.row(name, len(runs) - len(decided), max(decided), *seconds)
