"""Connections, checked timings and paired ratios for the benchmarks."""

import itertools
import os
import sqlite3
import statistics
import time
from collections.abc import Callable
from pathlib import Path

Timer = Callable[[], float]
BUILD = Path(os.environ.get("BUILD", "build")).resolve()


def load(db: sqlite3.Connection, kernel: str = "") -> str:
    """Load the extension with a kernel, by default the fastest, and return the kernel's name."""
    os.environ["SUDOKU_KERNEL"] = kernel
    db.load_extension(str(BUILD / "sudoku"))
    facts: str = db.execute("SELECT sudoku_debug()").fetchone()[0]
    return facts.split("kernel: ")[1].split()[0]


def connect() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.enable_load_extension(True)
    db.load_extension(str(BUILD / "tests" / "floor"))
    load(db)
    return db


def kernels(db: sqlite3.Connection) -> list[str]:
    """The fastest kernel, and the portable one if that is another."""
    return list(dict.fromkeys([load(db), "portable"]))


def fill(db: sqlite3.Connection, table: str, rows: int, board: str) -> None:
    """Make a table of `rows` values of the SQL expression `board`, in which n is the row."""
    db.execute(f"CREATE TABLE {table}(board TEXT)")
    db.execute(
        "WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s LIMIT ?)"
        f" INSERT INTO {table} SELECT {board} FROM s",
        (rows,),
    )


def query(db: sqlite3.Connection, sql: str, answer: object, *parameters: object) -> Timer:
    """A timer for a query, which stops the benchmark if the answer is wrong."""

    def run() -> float:
        start = time.perf_counter()
        got = db.execute(sql, parameters).fetchone()[0]
        seconds = time.perf_counter() - start
        if got != answer:
            raise SystemExit(f"wrong answer: {sql} gave {got}, not {answer}")
        return seconds

    return run


SEEDS = itertools.count()


def fresh(db: sqlite3.Connection, source: str, sql: str, answer: object) -> Timer:
    """A timer for a query on `fresh`: the boards of `source`, arranged anew before each run.

    On boards that it has seen, the CPU learns the branches and the time is too good.
    """
    timer = query(db, sql, answer)

    def run() -> float:
        db.execute("DROP TABLE IF EXISTS fresh")
        boards = f"SELECT shuffled(board, (? << 32) + rowid) AS board FROM {source}"
        db.execute(f"CREATE TABLE fresh AS {boards}", (next(SEEDS),))
        return timer()

    return run


def compare(label: str, subject: Timer, baseline: Timer, rows: int, pairs: int = 21) -> float:
    """Print the median ratio of paired runs, its quartiles, and the time a row takes in each.

    Return the baseline's time for a row, in nanoseconds.
    """
    ours, theirs = [], []
    for pair in range(pairs):
        if pair % 2:
            theirs.append(baseline())
        ours.append(subject())
        if not pair % 2:
            theirs.append(baseline())
    ratios = [a / b for a, b in zip(ours, theirs)]
    low, ratio, high = statistics.quantiles(ratios, n=4, method="inclusive")
    a, b = (statistics.median(times) / rows * 1e9 for times in (ours, theirs))
    print(f"{label:<58}{ratio:8.2f}x ({low:.2f}-{high:.2f})  {a:,.1f} / {b:,.1f} ns", flush=True)
    return b
