"""The speed of the solver: against qqwing, on its worst boards, and when counting."""

import re
import shutil
import sqlite3
import subprocess
import time
from pathlib import Path

from timing import compare, fill, fresh, kernels, load, query

SPARSE = 100_000


def qqwing(*options: str, given: str = "") -> str:
    command = ["qqwing", "--one-line", *options]
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def against_qqwing(db: sqlite3.Connection, label: str, text: str) -> float:
    """Return the nanoseconds that sudoku_unique takes for a puzzle of `text`."""
    puzzles = re.findall(r"(?m)^[^#\n]*?([0-9.]{81})", text)
    if not puzzles:
        raise SystemExit(f"{label}: no line has a puzzle of 81 characters")
    db.execute("DROP TABLE IF EXISTS puzzles")
    db.execute("CREATE TABLE puzzles(board TEXT)")
    db.executemany("INSERT INTO puzzles VALUES (?)", zip(puzzles))
    unique = db.execute("SELECT sum(sudoku_unique(board)) FROM puzzles").fetchone()[0]
    ours = fresh(db, "puzzles", "SELECT sum(sudoku_unique(board)) FROM fresh", unique)
    ours()

    def theirs() -> float:
        given = "".join(f"{board}\n" for (board,) in db.execute("SELECT board FROM fresh"))
        start = time.perf_counter()
        output = qqwing("--solve", "--count-solutions", given=given)
        seconds = time.perf_counter() - start
        if output.count("is unique") != unique:
            raise SystemExit(f"{label}: qqwing does not find {unique} unique puzzles")
        return seconds

    return compare(label, theirs, ours, len(puzzles), 5)


def slowest(db: sqlite3.Connection, function: str) -> float:
    """The worst board's nanoseconds. The suspects run again, to rule out a pause of the machine."""

    def seconds(board: str) -> float:
        start = time.perf_counter()
        db.execute(f"SELECT {function}(?)", (board,)).fetchone()
        return time.perf_counter() - start

    boards = [board for (board,) in db.execute("SELECT board FROM sparse")]
    suspects = sorted(boards, key=seconds)[-1000:]
    return max(min(seconds(board) for _ in range(3)) for board in suspects) * 1e9


def run(db: sqlite3.Connection, files: list[str]) -> None:
    if not shutil.which("qqwing"):
        raise SystemExit("the solver's benchmark needs qqwing; install the package of that name")
    sets = {Path(file).name: Path(file).read_text(errors="replace") for file in files}
    sets = sets or {"500 expert puzzles": qqwing("--generate", "500", "--difficulty", "expert")}
    fill(db, "sparse", SPARSE, "sparse_board(n)")
    agreed = """SELECT sum(coalesce(sudoku_solved(sudoku_solve(board), board), 0)
        = sudoku_count_solutions(board, 1)) FROM sparse"""
    million = query(db, "SELECT sudoku_count_solutions(?, 1000000)", 10**6, "." * 81)

    for kernel in kernels(db):
        load(db, kernel)
        print()
        hardest = max(
            against_qqwing(db, f"qqwing / sudoku_unique, {kernel}, {name}", text)
            for name, text in sets.items()
        )
        query(db, agreed, SPARSE)()
        for function in ("sudoku_unique", "sudoku_solve"):
            worst = slowest(db, function)
            label = f"slowest sparse {function} / mean of the hardest set"
            print(f"{label:<58}{worst / hardest:8.2f}x  {worst:,.0f} ns")
        print(f"a million solutions of the empty board: {min(million(), million()):.2f} s")
