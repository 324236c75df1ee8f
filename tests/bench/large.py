"""Large boards, and rooks beside SciPy."""

import multiprocessing
import random
import timeit
from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_bipartite_matching

import ours
from boards import Board, board, random_blocked
from table import Table, written

SCIPY_CAP = 3.0


def scattered(piece: str, size: int) -> Board:
    """As many blocked squares as rows, in no order."""
    draw = partial(random.Random(0).randint, 1, size)
    return board(piece, size, ((draw(), draw()) for _ in range(size)))


def nearly_pinned(size: int, free: int) -> Board:
    """Pins all but a few queens of a solution that was found on a half-blocked board."""
    columns = ours.solve(random_blocked(size, size * size // 2, 0), cap=60).output.split()
    pins = random.Random(0).sample(list(enumerate(columns, start=1)), size - free)
    return Board(" ".join([f"nqueen {size} 0", *(f"--pin {row},{column}" for row, column in pins)]))


def large_boards() -> Iterator[tuple[str, Board]]:
    for size in (10**6, 10**7):
        for piece in ("queen", "rook"):
            yield f"{size:,} {piece}s, as many blocks", scattered(piece, size)
    yield "1,000 queens, 14 open squares a row", random_blocked(1000, 14_000, 0)
    yield "2,000 queens, all but 20 pinned", nearly_pinned(2000, 20)
    crowded = ((row, column) for row in (1, 2, 3) for column in range(3, 10**6 + 1))
    yield "1,000,000 queens, 3 rows reach 2 columns", board("queen", 10**6, crowded)


def large() -> None:
    table = Table("Board", "Read, ms", "Solve, ms", "Verify, ms", "Peak memory, MB")
    for name, it in large_boards():
        seconds = ours.phases(it.command)
        milliseconds = (1000 * seconds[phase] for phase in ("read", "solve", "verify"))
        table.row(name, *milliseconds, ours.measure(it, "--format=columns").megabytes)


def rook_boards(size: int) -> Iterator[tuple[str, NDArray[np.bool_]]]:
    """Which squares are open."""
    rng = np.random.default_rng(0)
    row, column = np.indices((size, size))
    for percent in (50, 5, 1, 0.5, 0.3):
        yield f"Random, {percent}% open", rng.random((size, size)) < percent / 100
    shapes = {
        "Triangle on the diagonal": column >= row,
        "Triangle across it": row + column < size,
        "Band of 21 on the diagonal": abs(row - column) <= 10,
        "Band of 21 beside it": (column - row - 100) % size <= 20,
        "Band of 21 across it": abs(row + column + 1 - size) <= 10,
    }
    yield from shapes.items()
    for kind in ("Triangle", "Band of 21"):
        shape = shapes[f"{kind} on the diagonal"]
        yield f"{kind}, shuffled", shape[rng.permutation(size)][:, rng.permutation(size)]


def time_scipy(is_open: NDArray[np.bool_]) -> float:
    match = partial(maximum_bipartite_matching, csr_array(is_open))
    first = timeit.timeit(match, number=1)
    return first if first > 0.1 else min(timeit.repeat(match, number=1, repeat=5))


def scipy_seconds(is_open: NDArray[np.bool_]) -> float:
    """It runs in a process of its own, because on some bands it takes many minutes."""
    with multiprocessing.Pool(1) as pool:
        try:
            return min(SCIPY_CAP, pool.apply_async(time_scipy, [is_open]).get(SCIPY_CAP + 2))
        except multiprocessing.TimeoutError:
            return SCIPY_CAP


def rooks(size: int = 2000) -> None:
    table = Table("Board", "Ours, ms", "SciPy, ms", "Ratio")
    for name, is_open in rook_boards(size):
        grid = b"\n".join(row.tobytes() for row in np.where(is_open, b"_", b"X")).decode()
        our = ours.phases(grid, "rook")["solve"]
        theirs = scipy_seconds(is_open)
        above = "" if theirs < SCIPY_CAP else "over "
        table.row(name, 1000 * our, above + written(1000 * theirs), above + written(theirs / our))
