"""Runs the release build of the command line, and the release site in Chromium."""

import json
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from boards import Board

HERE = Path(__file__).parent
NPIECES = HERE.parent.parent / "target" / "release" / "npieces"

# A child of this interpreter would count our memory as its own, so a fresh one starts the program.
MEASURE = """
import json, resource, subprocess, sys
done = subprocess.run(sys.argv[1:], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([done.stdout, usage.ru_utime + usage.ru_stime, usage.ru_maxrss]))
"""


@dataclass(frozen=True)
class Run:
    is_solvable: bool | None
    """None if the cap was reached."""
    seconds: float
    output: str = ""


def processor_seconds() -> float:
    """Of all the child processes that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def solve(
    board: Board, cap: float, threads: int = 1, clock: Callable[[], float] = time.perf_counter
) -> Run:
    """Charges the whole process."""
    flags = ["--format=columns", f"--threads={threads}", f"--time-limit={cap}"]
    start = clock()
    done = subprocess.run(
        [str(NPIECES), "--file=-", *flags], input=board.command, capture_output=True, text=True
    )
    seconds = clock() - start
    return Run({0: True, 1: False, 3: None}[done.returncode], seconds, done.stdout)


def phases(text: str, piece: str = "queen") -> dict[str, float]:
    """The seconds to `read`, `solve` and `verify`, inside the process."""
    call = [str(NPIECES), "--file=-", f"--piece={piece}", "--threads=1", "--time-phases"]
    seconds: dict[str, float] = json.loads(subprocess.check_output(call, input=text.encode()))
    return seconds


@dataclass(frozen=True)
class Measured:
    """Of the whole process."""

    output: str
    seconds: float
    megabytes: float


def measure(it: Board, *arguments: str) -> Measured:
    call = [sys.executable, "-c", MEASURE, str(NPIECES), *arguments, "--file=-", "--threads=1"]
    output, seconds, peak = json.loads(subprocess.check_output(call, input=it.command, text=True))
    return Measured(output, seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)


def solve_in_browser(boards: list[Board], workers: int) -> list[Run]:
    commands = "\n".join(board.command for board in boards)
    call = ["node", str(HERE / "worker.mjs"), str(workers)]
    runs = json.loads(subprocess.check_output(call, input=commands, text=True))
    return [Run(is_solvable, seconds) for is_solvable, seconds in runs]
