"""Boards past the published sizes, on one thread. Impossible ones get a second opinion."""

import numpy as np
from scipy.optimize import LinearConstraint, milp

import ours
from boards import Board
from hard import check
from peers import encode
from table import Table

INFEASIBLE = 2


def is_refuted_by_highs(board: Board) -> bool:
    """Whether even fractions of queens fail, given that an even number stand where row + column is
    odd. Any solution has that parity, since its rows and columns add up to N(N + 1)."""
    _, squares = board.open_squares()
    lines = encode(board)
    # Column 0 is half the number of queens on odd squares, and the only integer.
    matrix = np.zeros((len(lines) + 1, len(squares) + 1))
    for nth, (variables, _) in enumerate(lines):
        matrix[nth, variables] = 1
    matrix[-1] = [-2, *((row + column) % 2 for row, column in squares)]
    least, most = [is_needed for _, is_needed in lines] + [0], [1] * len(lines) + [0]
    result = milp(
        np.zeros(len(squares) + 1),
        constraints=LinearConstraint(matrix, least, most),
        integrality=[1] + [0] * len(squares),
    )
    return bool(result.status == INFEASIBLE)


def decide(corpora: dict[str, list[Board]], cap: float) -> None:
    table = Table("Boards", "Solved", "Impossible", "Confirmed", "Undecided", "Slowest decided, s")
    for corpus, boards in corpora.items():
        runs = [ours.solve(board, cap) for board in boards]
        check(boards, runs)
        answers = [run.is_solvable for run in runs]
        impossible = [it for it, answer in zip(boards, answers, strict=True) if answer is False]
        confirmed = sum(map(is_refuted_by_highs, impossible))
        slowest = max((run.seconds for run in runs if run.is_solvable is not None), default=0)
        table.row(
            corpus, answers.count(True), len(impossible), confirmed, answers.count(None), slowest
        )
