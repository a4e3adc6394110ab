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


def against_import(db: sqlite3.Connection, folder: Path, size: int, count: int) -> None:
    """Both sides are the real shell, from its start to its end, writing a new database file."""
    file, database = folder / "pairs.csv", folder / "pairs.db"
    pair = db.execute("SELECT board, solution FROM sudoku_puzzles(1, 1, ?)", (size,)).fetchone()
    fill(db, "pairs", count, " || ',' || ".join(f"sudoku_shuffle('{b}', n, {size})" for b in pair))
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
            cells = 2 * size**2 * count
            query(check, "SELECT sum(length(board) + length(solution)) FROM bank", cells)()
            check.close()
            return seconds

        return run

    each = "sudoku_each(data)" if size == 9 else f"sudoku_each(data, {size})"
    insert = f"INSERT INTO bank SELECT board, solution FROM fsdir('{file}'), {each}"
    theirs = shell(f".import --csv '{file}' bank")
    compare(f"INSERT from {each} / .import --csv", shell(insert), theirs, count, 7)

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


def other_sizes(db: sqlite3.Connection) -> None:
    """What it costs to look for other sizes in the text between 9x9 boards."""
    prose = "Words that say not very much, and are many of them. "
    reply = "Row 1 has 1, 2 and 3, so it must be 7. "
    for label, filler in {"prose": prose, "reasoning with digits": reply}.items():
        text = f"{filler * 100}\n{PUZZLE}\n".encode() * 100
        sql = "SELECT count(board) FROM sudoku_each(?, '{}')"
        every, classic = (query(db, sql.format(rules), 100, text) for rules in ("", "9x9"))
        compare(f"sudoku_each without rules / with '9x9', {label}", every, classic, len(text), 7)


def growth(db: sqlite3.Connection) -> None:
    """Each filler is followed by a puzzle, which must be found."""
    columns = "count(line) + count(prefix) + count(suffix) + count(above)"
    sql = f"SELECT sum(board = '{PUZZLE}') * ({columns} > 0) FROM sudoku_each(?)"
    for label, filler in FILLERS.items():
        copies = 200_000 // len(filler) // 9 * 9  # so that rows make whole grids at both sizes
        texts = (f"{filler * n}\n\nThe end: {PUZZLE}".encode() for n in (10 * copies, copies))
        long, short = (query(db, sql, 1, text) for text in texts)
        compare(f"sudoku_each, 2 MB / 200 KB of {label}", long, short, 200_000, 5)

    small = {**FILLERS, "rows of four": "1 2 3 4\n", "bands": "1234\n3412\n\n1\n"}
    for label, filler in small.items():
        sql = "SELECT count(*) >= 0 FROM sudoku_each(?, '4x4')"
        copies = 200_000 // len(filler)
        long, short = (query(db, sql, 1, (filler * n).encode()) for n in (10 * copies, copies))
        compare(f"at 4x4, 2 MB / 200 KB of {label}", long, short, 200_000, 3)

    sql = "SELECT count(board) FROM sudoku_each(?)"
    long, short = (query(db, sql, n, f"[{','.join([ARRAY] * n)}]".encode()) for n in (10**6, 10**5))
    compare("sudoku_each, a million / 100,000 boards in one array", long, short, 10**5, 7)


def run(db: sqlite3.Connection) -> None:
    print()
    with tempfile.TemporaryDirectory(dir=BUILD) as folder:
        against_import(db, Path(folder), 9, PAIRS)
    throughput(db)
    other_sizes(db)
    growth(db)
