"""Boards at the edge of solvability: beside the peers, in the browser, and on two cores."""

from pathlib import Path

import matplotlib.pyplot as plt

import ours
import peers
from boards import Board
from ours import Run
from table import Table

Corpora = dict[str, list[Board]]
Results = dict[str, dict[str, list[Run]]]


def total(runs: list[Run]) -> float:
    return sum(run.seconds for run in runs)


def check(boards: list[Board], *solvers: list[Run]) -> None:
    for nth, (board, *runs) in enumerate(zip(boards, *solvers, strict=True), start=1):
        if {True, False} <= {it.is_solvable for it in (board, *runs)}:
            raise SystemExit(f"The answers disagree on board {nth}.")


def beside_peers(corpora: Corpora, names: list[str], cap: float) -> Results:
    """Every solver takes a board before any takes the next, so a busy machine slows all alike."""
    table = Table("Boards", "Solver", "Total, s", "Reached the cap", "Times our total")
    results: Results = {}
    for corpus, boards in corpora.items():
        runs = results[corpus] = {name: [] for name in ["N-Pieces", *names]}
        for board in boards:
            runs["N-Pieces"].append(ours.solve(board, cap, clock=ours.processor_seconds))
            for name in names:
                runs[name].append(peers.solve(name, board, cap))
        check(boards, *runs.values())
        for name, its in runs.items():
            capped = f"{sum(it.is_solvable is None for it in its)} of {len(its)}"
            table.row(corpus, name, total(its), capped, total(its) / total(runs["N-Pieces"]))
    return results


def plot(results: Results, path: Path) -> None:
    """How many boards each solver decides within a given time a board."""
    plt.rcParams.update(
        {"svg.fonttype": "none", "axes.spines.top": False, "axes.spines.right": False}
    )
    figure, panels = plt.subplots(
        1, len(results), figsize=(3.2 * len(results), 3), squeeze=False, layout="constrained"
    )
    for panel, (corpus, runs) in zip(panels[0], results.items(), strict=True):
        for (name, its), marker in zip(runs.items(), "osD^v", strict=False):
            seconds = sorted(it.seconds for it in its if it.is_solvable is not None)
            panel.semilogx(seconds, range(1, len(seconds) + 1), marker=marker, ms=3, label=name)
        panel.set(title=corpus, xlabel="seconds a board")
    panels[0][0].set_ylabel("boards decided")
    figure.legend(*panels[0][0].get_legend_handles_labels(), loc="outside lower center", ncols=5)
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def in_browser(corpora: Corpora, cap: float) -> None:
    table = Table("Boards", "Native, s", "One worker, s", "Ratio")
    for corpus, boards in corpora.items():
        native = [ours.solve(board, cap) for board in boards]
        browser = ours.solve_in_browser(boards, workers=1)
        check(boards, native, browser)
        table.row(corpus, total(native), total(browser), total(browser) / total(native))


def on_two_cores(boards: list[Board], cap: float) -> None:
    """Of the boards that one thread decides, but not within a second."""
    table = Table("Where", "One core, s", "Two cores, s", "Speed-up")
    runs = [(board, ours.solve(board, cap)) for board in boards]
    runs = [(board, run) for board, run in runs if run.is_solvable is not None and run.seconds > 1]
    if not runs:
        raise SystemExit("None of these boards makes a long search.")
    boards, one = [board for board, _ in runs], [run for _, run in runs]
    two = [ours.solve(board, cap, threads=2) for board in boards]
    if [it.output for it in one] != [it.output for it in two]:
        raise SystemExit("One thread and two give different answers.")
    table.row("Threads", total(one), total(two), total(one) / total(two))
    one, two = (ours.solve_in_browser(boards, workers) for workers in (1, 2))
    table.row("Workers", total(one), total(two), total(one) / total(two))
