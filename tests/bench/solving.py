"""The speed of the solver: against qqwing, on its worst boards, and when counting."""

import sqlite3
import time

from puzzles import qqwing, size
from timing import Timer, compare, fill, fresh, kernels, load, query

SPARSE = 100_000


def qqwing_timer(db: sqlite3.Connection, option: str, phrase: str, times: int) -> Timer:
    """A timer for `qqwing --solve` on the table `fresh`, which prints `phrase` so often."""

    def run() -> float:
        given = "".join(f"{board}\n" for (board,) in db.execute("SELECT board FROM fresh"))
        start = time.perf_counter()
        output = qqwing("--solve", option, given=given)
        seconds = time.perf_counter() - start
        if output.count(phrase) != times:
            raise SystemExit(f"qqwing {option} does not print '{phrase}' {times} times")
        return seconds

    return run


def against_qqwing(db: sqlite3.Connection, label: str, table: str) -> float:
    """Return the nanoseconds that sudoku_unique takes for a puzzle of `table`."""
    unique = db.execute(f"SELECT sum(sudoku_unique(board)) FROM {table}").fetchone()[0]
    ours = fresh(db, table, "SELECT sum(sudoku_unique(board)) FROM fresh", unique)
    ours()
    theirs = qqwing_timer(db, "--count-solutions", "is unique", unique)
    return compare(label, theirs, ours, size(db, table), 5)


def slowest(db: sqlite3.Connection, sql: str, table: str) -> float:
    """The worst board's nanoseconds. The suspects run again, to rule out a pause of the machine."""

    def seconds(board: str) -> float:
        start = time.perf_counter()
        db.execute(sql, (board,)).fetchone()
        return time.perf_counter() - start

    boards = [board for (board,) in db.execute(f"SELECT board FROM {table}")]
    suspects = sorted(boards, key=seconds)[-len(boards) // 100:]
    return max(min(seconds(board) for _ in range(3)) for board in suspects) * 1e9


def run(db: sqlite3.Connection, sets: dict[str, str]) -> None:
    fill(db, "sparse", SPARSE, "sparse_board(n)")
    agreed = """SELECT sum(coalesce(sudoku_solved(sudoku_solve(board), board), 0)
        = sudoku_count_solutions(board, 1)) FROM sparse"""
    million = query(db, "SELECT sudoku_count_solutions(?, 1000000)", 10**6, "." * 81)

    for kernel in kernels(db):
        load(db, kernel)
        print()
        hardest = max(
            against_qqwing(db, f"qqwing / sudoku_unique, {kernel}, {name}", table)
            for name, table in sets.items()
        )
        query(db, agreed, SPARSE)()
        for function in ("sudoku_unique", "sudoku_solve"):
            worst = slowest(db, f"SELECT {function}(?)", "sparse")
            label = f"slowest sparse {function} / mean of the hardest set"
            print(f"{label:<58}{worst / hardest:8.2f}x  {worst:,.0f} ns")
        print(f"a million solutions of the empty board: {min(million(), million()):.2f} s")
    load(db)
