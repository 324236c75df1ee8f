"""Proofs of the impossible boards: solving, writing and checking, beside Kissat with no proof."""

import subprocess
import tempfile
from pathlib import Path

import ours
import peers
from boards import Board
from table import Table

VERIPB = ours.HERE.parent.parent / ".tools" / "optimised" / "bin" / "veripb"


def timed(*call: str | Path, text: str = "") -> tuple[str, float]:
    start = ours.processor_seconds()
    done = subprocess.run(call, input=text, capture_output=True, text=True)
    return done.stdout, ours.processor_seconds() - start


def prove(board: Board, cap: float) -> tuple[float, float, float] | None:
    """The seconds to write and to check, and the megabytes. None if the cap was reached."""
    with tempfile.TemporaryDirectory() as folder:
        formula, proof = Path(folder, "formula.opb"), Path(folder, "proof.pbp")
        text, converting = timed(
            ours.NPIECES, "convert", "--file=-", "--to=opb", text=board.command
        )
        formula.write_text(text, encoding="utf-8")
        flags = ["--threads=1", f"--time-limit={cap}", f"--proof={proof}"]
        _, solving = timed(ours.NPIECES, "--file=-", *flags, text=board.command)
        if not proof.exists():
            return None
        verdict, checking = timed(VERIPB, formula, proof)
        if "s VERIFIED UNSATISFIABLE" not in verdict:
            raise SystemExit(f"VeriPB rejects the proof of {board.command}")
        return converting + solving, checking, proof.stat().st_size / 1e6


def report(corpora: dict[str, list[Board]], cap: float) -> None:
    table = Table("Boards", "Accepted", "Writing, s", "Checking, s", "Largest, MB", "Kissat, s")
    for corpus, boards in corpora.items():
        impossible = [it for it in boards if ours.solve(it, cap).is_solvable is False]
        proofs, kissat = [], 0.0
        for board in impossible:
            if proof := prove(board, cap):
                proofs.append(proof)
                kissat += peers.solve("Kissat", board, cap).seconds
        writing, checking, sizes = ([it[nth] for it in proofs] for nth in range(3))
        accepted = f"{len(proofs)} of {len(impossible)}"
        table.row(corpus, accepted, sum(writing), sum(checking), max(sizes, default=0), kissat)
