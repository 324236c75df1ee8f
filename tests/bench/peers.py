"""General solvers on the direct encoding, one thread each. Charged: processor time to solve."""

import multiprocessing
import signal
import time
from collections.abc import Callable
from functools import partial
from itertools import combinations
from multiprocessing.connection import Connection

import clingo
from ortools.sat.python import cp_model
from pysat.solvers import Solver

from boards import Board
from ours import Run

Lines = list[tuple[list[int], bool]]
"""The variables on each line of the board, and whether the line needs a queen."""


def encode(board: Board) -> Lines:
    size, squares = board.open_squares()
    lines: dict[tuple[int, int], list[int]] = {
        (family, index): [] for family in (0, 1) for index in range(1, size + 1)
    }
    for variable, (row, column) in enumerate(squares, start=1):
        for line in enumerate((row, column, row + column, row - column)):
            lines.setdefault(line, []).append(variable)
    return [(variables, family < 2) for (family, _), variables in lines.items()]


def with_clauses(name: str, lines: Lines) -> Callable[[], bool]:
    some = [variables for variables, is_needed in lines if is_needed]
    not_both = [[-a, -b] for variables, _ in lines for a, b in combinations(variables, 2)]
    solver = Solver(name=name)
    solver.append_formula(some + not_both)
    return lambda: bool(solver.solve())


def with_cp_sat(lines: Lines) -> Callable[[], bool]:
    model, solver = cp_model.CpModel(), cp_model.CpSolver()
    solver.parameters.num_workers = 1
    queens = {it: model.new_bool_var(str(it)) for it in sorted({v for on, _ in lines for v in on})}
    for variables, is_needed in lines:
        add = model.add_exactly_one if is_needed else model.add_at_most_one
        add([queens[it] for it in variables])
    return lambda: bool(solver.solve(model) == cp_model.OPTIMAL)


def with_clingo(lines: Lines) -> Callable[[], bool]:
    control = clingo.Control()
    for variables, is_needed in lines:
        queens = "; ".join(f"queen({it})" for it in variables)
        control.add(f"{{ {queens} }} = 1." if is_needed else f":- {{ {queens} }} > 1.")
    control.ground([("base", [])])
    return lambda: bool(control.solve().satisfiable)


PEERS: dict[str, Callable[[Lines], Callable[[], bool]]] = {
    "Kissat": partial(with_clauses, "kissat404"),
    "CaDiCaL": partial(with_clauses, "cadical195"),
    "CP-SAT": with_cp_sat,
    "clingo": with_clingo,
}


def report(peer: str, board: Board, cap: float, parent: Connection) -> None:
    decide = PEERS[peer](encode(board))
    signal.setitimer(signal.ITIMER_PROF, cap)
    start = time.process_time()
    is_solvable = decide()
    parent.send(Run(is_solvable, time.process_time() - start))


def solve(peer: str, board: Board, cap: float) -> Run:
    """Runs in a process of its own, which is the one way to stop every peer at the cap."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.Process(target=report, args=(peer, board, cap, sender))
    process.start()
    sender.close()
    process.join()
    return Run(None, cap) if process.exitcode == -signal.SIGPROF else receiver.recv()
