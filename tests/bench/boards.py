"""Seeded boards, and corpus files whose lines are `name <TAB> sat|unsat|? <TAB> command`."""

import itertools
import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

Square = tuple[int, int]


@dataclass(frozen=True)
class Board:
    command: str
    is_solvable: bool | None = None

    def open_squares(self) -> tuple[int, list[Square]]:
        """N, and the squares that are not blocked."""
        size, _, *numbers = map(int, self.command.split()[1:])
        blocked = set(zip(numbers[::2], numbers[1::2], strict=True))
        return size, [square for square in squares(size) if square not in blocked]


def squares(size: int) -> Iterable[Square]:
    return itertools.product(range(1, size + 1), range(1, size + 1))


def board(piece: str, size: int, blocked: Iterable[Square]) -> Board:
    pairs = [f"{row} {column}" for row, column in blocked]
    return Board(" ".join([f"n{piece} {size} {len(pairs)}", *pairs]))


def random_blocked(size: int, open_count: int, seed: int) -> Board:
    """Queens, with `open_count` squares left open at random."""
    blocked = random.Random(seed).sample(list(squares(size)), size * size - open_count)
    return board("queen", size, sorted(blocked))


def evenly_open(size: int, count: int, seed: int) -> Board:
    """Queens, open only where `count` random placements of rooks stand. No line is tight."""
    generator = random.Random(seed)
    lines = range(1, size + 1)
    placements = [generator.sample(lines, size) for _ in range(count)]
    opened = {square for columns in placements for square in zip(lines, columns, strict=True)}
    return board("queen", size, (square for square in squares(size) if square not in opened))


def excluded_diagonals(size: int, count: int, seed: int) -> Board:
    """Queens, with every square of `count` random diagonals blocked."""
    sums = [(1, total) for total in range(2, 2 * size + 1)]
    differences = [(-1, difference) for difference in range(1 - size, size)]
    excluded = set(random.Random(seed).sample(sums + differences, count))
    blocked = [(r, c) for r, c in squares(size) if {(1, r + c), (-1, r - c)} & excluded]
    return board("queen", size, blocked)


def generated(count: int) -> dict[str, list[Board]]:
    """Two families at the edge of solvability."""
    return {
        "random-48": [random_blocked(48, 342, seed) for seed in range(count)],
        "excluded-21": [excluded_diagonals(21, 21, seed) for seed in range(count)],
    }


def read_corpus(path: Path, count: int) -> list[Board]:
    lines = [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[:count]]
    known = {"sat": True, "unsat": False}
    return [Board(command, known.get(answer)) for _, answer, command in lines]
