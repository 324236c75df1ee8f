"""Counting queens on one core, beside the plain three-mask recursion."""

import resource
import subprocess

from boards import Board, board, random_blocked
from ours import HERE, NPIECES
from table import Table

PEER = NPIECES.with_name("three_masks")


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(*call: str) -> tuple[int, float]:
    """The number that a program prints, and the processor time of its whole process."""
    start = processor_seconds()
    return int(subprocess.check_output(call)), processor_seconds() - start


def row_masks(it: Board) -> list[str]:
    size, squares = it.open_squares()
    masks = [0] * size
    for row, column in squares:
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
