"""Counting on one core: queens beside the plain three-mask recursion, and rooks."""

import random
import subprocess

from boards import Board, board, random_blocked, squares
from ours import HERE, NPIECES, processor_seconds
from table import Table

PEER = NPIECES.with_name("three_masks")


def timed(*call: str) -> tuple[int, float]:
    """The number that a program prints, and the processor time of its whole process."""
    start = processor_seconds()
    return int(subprocess.check_output(call)), processor_seconds() - start


def row_masks(it: Board) -> list[str]:
    size, open_squares = it.open_squares()
    masks = [0] * size
    for row, column in open_squares:
        masks[row - 1] |= 1 << (column - 1)
    return [str(mask) for mask in masks]


def queens() -> None:
    flags = ["-Copt-level=3", "-Ctarget-cpu=native", "--edition=2024"]
    subprocess.run(["rustc", *flags, "-o", str(PEER), str(HERE / "three_masks.rs")], check=True)
    boards = {
        "16 queens, open": board("queen", 16, []),
        "17 queens, a fifth blocked": random_blocked(17, 231, 0),
        "28 queens, 190 open squares": random_blocked(28, 190, 0),
    }
    table = Table("Board", "Solutions", "Ours, s", "Three masks, s", "Ratio")
    for name, it in boards.items():
        count, our = timed(str(NPIECES), "count", "--threads=1", it.command)
        expected, theirs = timed(str(PEER), *row_masks(it))
        if count != expected:
            raise SystemExit(f"{name}: we count {count}, and the peer {expected}")
        table.row(name, f"{count:,}", our, theirs, theirs / our)


def shuffled_band(size: int, width: int) -> Board:
    """Blocks `width` squares from the diagonal on, wrapping round, then shuffles the lines."""
    rng = random.Random(0)
    rows, columns = (rng.sample(range(1, size + 1), size) for _ in range(2))
    band = ((nth, (nth + step) % size) for nth in range(size) for step in range(width))
    return board("rook", size, ((rows[row], columns[column]) for row, column in band))


def odd_rows(size: int) -> Board:
    """Half blocked, with an odd number open in each row, so that no term of Glynn's is zero."""
    rng = random.Random(0)
    lines = range(1, size + 1)
    blocked = size - (size // 2 | 1)
    return board("rook", size, ((row, it) for row in lines for it in rng.sample(lines, blocked)))


def rooks() -> None:
    boards = {
        "26 rooks, half blocked": board(
            "rook", 26, random.Random(0).sample(list(squares(26)), 338)
        ),
        "26 rooks, 13 open in each row": odd_rows(26),
        "200 rooks, derangements, shuffled": shuffled_band(200, 1),
        "200 rooks, ménages, shuffled": shuffled_band(200, 2),
    }
    table = Table("Board", "Digits", "Seconds")
    for name, it in boards.items():
        count, seconds = timed(str(NPIECES), "count", it.command)
        table.row(name, len(str(count)), seconds)
