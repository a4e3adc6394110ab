"""The speed of sudoku_each: against .import, on each kind of file, and on text that is no board."""

import os
import sqlite3
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from timing import BUILD, Timer, compare, fill, query

PAIRS = 1_000_000
BOARDS = 100_000
PUZZLE = "...........7..5..4241.....58..5.1.4......93..573.2..8...84.2....2......9.951....."
ROW = "5 3 . . 7 . . . ."
ARRAY = str([[5, 3, 0, 0, 7, 0, 0, 0, 0]] * 9)
FILLERS = {
    "one endless run": "5",
    "one endless line of cells": "5 ",
    "one endless word": "a",
    "one endless line of boards": "53..7...." * 9 + " ",
    "open brackets": "[",
    "open brackets and cells": "[5,",
    "open brackets and comments": "[#",
    "quotes": '"',
    "open tags": "<td class=",
    "table cells": "<td>5",
    "backslashes": "\\",
    "dressed rows": f"> intArrayOf({ROW}),\n",
    "empty lines": "\n",
    "rules": "---------\n",
    "rows": ROW + "\n",
    "rows that are one short": ROW[2:] + "\n",
    "rows with labels": f"Row {ROW}\n",
    "rows of a sheet": "5,3,,,7,,,,\n,,,,,,,,\n",
    "titles": "--- Puzzle 1 ---\n",
    "cells among words": "1 2 3 4 ab 5 6 7 cd ",
    "arrays that lost a bracket": ARRAY[1:] + ",",
}


def against_import(db: sqlite3.Connection, folder: Path) -> None:
    """Both sides are the real shell, from its start to its end, writing a new database file."""
    file, database = folder / "pairs.csv", folder / "pairs.db"
    solution = db.execute("SELECT sudoku_solve(?)", (PUZZLE,)).fetchone()[0]
    fill(db, "pairs", PAIRS, f"shuffled('{PUZZLE}', n) || ',' || shuffled('{solution}', n)")
    with file.open("w") as pairs:
        pairs.writelines(f"{line}\n" for (line,) in db.execute("SELECT board FROM pairs"))
    db.execute("DROP TABLE pairs")

    start_shell = [
        os.environ.get("SQLITE3", "sqlite3"), str(database), f".load '{BUILD}/sudoku'",
        "PRAGMA synchronous = OFF", "CREATE TABLE bank(board TEXT, solution TEXT)",
    ]  # fmt: skip

    def shell(command: str) -> Timer:
        def run() -> float:
            database.unlink(missing_ok=True)
            start = time.perf_counter()
            subprocess.run([*start_shell, command], check=True)
            seconds = time.perf_counter() - start
            check = sqlite3.connect(database)
            query(check, "SELECT sum(length(board) + length(solution)) FROM bank", 162 * PAIRS)()
            check.close()
            return seconds

        return run

    insert = f"INSERT INTO bank SELECT board, solution FROM sudoku_each(readfile('{file}'))"
    theirs = shell(f".import --csv '{file}' bank")
    compare("INSERT from sudoku_each / .import --csv", shell(insert), theirs, PAIRS, 7)

    # Asked of the shell itself, since a child's own figure starts from its parent's.
    database.unlink()
    status = [*start_shell, insert, ".shell grep VmHWM /proc/$PPID/status"]
    if Path("/proc/self/status").exists():
        peak = int(subprocess.run(status, capture_output=True, check=True).stdout.split()[1])
        print(f"its peak memory / the file's size: {peak * 1024 / file.stat().st_size:.2f}x")


def as_json(board: str) -> str:
    return str([[int(cell) for cell in board[i:i + 9].replace(".", "0")] for i in range(0, 81, 9)])


def throughput(db: sqlite3.Connection) -> None:
    fill(db, "found", BOARDS, f"shuffled('{PUZZLE}', n)")
    boards = db.execute("SELECT board, sudoku_pretty(board) FROM found").fetchall()
    lists = "".join(f"{board}\n" for board, _ in boards).encode()
    rated = "".join(f"{n} {board} 7.2\n" for n, (board, _) in enumerate(boards)).encode()
    for label, text in {
        "a list": lists,
        "a list with ids and ratings": rated,
        "ruled grids": "".join(f"{grid}\n\n" for _, grid in boards).encode(),
        "a JSON array of arrays": f"[{', '.join(as_json(board) for board, _ in boards)}]".encode(),
    }.items():
        timer = query(db, "SELECT sum(sudoku_clues(board)) FROM sudoku_each(?)", 26 * BOARDS, text)
        seconds = statistics.median(timer() for _ in range(5))
        print(f"sudoku_each, {label}: {len(text) / seconds / 1e6:,.0f} MB/s", flush=True)

    counts = "count(line), count(text), count(prefix), count(suffix), count(above)"
    every = query(db, f"SELECT count(board), {counts} FROM sudoku_each(?)", BOARDS, rated)
    none = query(db, "SELECT count(*) FROM sudoku_each(?)", BOARDS, rated)
    compare("sudoku_each, no column read / every column", none, every, BOARDS, 9)


def growth(db: sqlite3.Connection) -> None:
    """Each filler is followed by a puzzle, which must be found."""
    columns = "count(line) + count(prefix) + count(suffix) + count(above)"
    sql = f"SELECT sum(board = '{PUZZLE}') * ({columns} > 0) FROM sudoku_each(?)"
    for label, filler in FILLERS.items():
        copies = 200_000 // len(filler) // 9 * 9  # so that rows make whole grids at both sizes
        texts = (f"{filler * n}\n\nThe end: {PUZZLE}".encode() for n in (10 * copies, copies))
        long, short = (query(db, sql, 1, text) for text in texts)
        compare(f"sudoku_each, 2 MB / 200 KB of {label}", long, short, 200_000, 5)

    sql = "SELECT count(board) FROM sudoku_each(?)"
    long, short = (query(db, sql, n, f"[{','.join([ARRAY] * n)}]".encode()) for n in (10**6, 10**5))
    compare("sudoku_each, a million / 100,000 boards in one array", long, short, 10**5, 7)


def run(db: sqlite3.Connection) -> None:
    print()
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        against_import(db, Path(folder))
    throughput(db)
    growth(db)
