"""The speed of variants, of other sizes' twins and imports, and of pictures."""

import json
import sqlite3
import statistics
import tempfile
from pathlib import Path

from finding import against_import
from puzzles import repeated
from timing import BUILD, Timer, compare, fill, query
from whole_scale import BOARDS, each, unit_timer

ROWS = 200_000


def thirty_clues(db: sqlite3.Connection) -> None:
    """Ten thermometers, ten cages and ten dots, which one grid keeps. Each board has half of it."""
    full: str = db.execute("SELECT sudoku_solve(sudoku_generate(1))").fetchone()[0]

    def names(cells: list[int]) -> str:
        return " ".join(f"r{cell // 9 + 1}c{cell % 9 + 1}" for cell in cells)

    clues = []
    for first in range(0, 60, 6):
        cells = [first, first + 1, first + 2]
        gap = abs(int(full[first + 3]) - int(full[first + 4]))
        clues += [
            f"thermo={names(sorted(cells, key=lambda cell: full[cell]))}",
            f"cage={sum(int(full[cell + 18]) for cell in cells)} {names([c + 18 for c in cells])}",
            f"white={gap} {names([first + 3, first + 4])}",
        ]
    half = " || ".join(f"CASE WHEN random() < 0 THEN '{digit}' ELSE '.' END" for digit in full)
    fill(db, "clued", ROWS, half)
    valid = query(db, "SELECT sum(sudoku_valid(board, ?)) FROM clued", ROWS, " ".join(clues))
    length = query(db, "SELECT sum(length(board)) FROM clued", 81 * ROWS)
    compare("sudoku_valid, 30 clues / length", valid, length, ROWS)


def twins(db: sqlite3.Connection, size: int, unit: Timer) -> None:
    db.execute(f"CREATE TABLE twins{size} AS SELECT board FROM sudoku_puzzles(5000, 1, {size})")
    sql = f"SELECT max(sudoku_canonical(%s, {size})) FROM twins{size}"
    answer = db.execute(sql % f"sudoku_shuffle(board, rowid, {size})").fetchone()[0]
    ours = each(query(db, sql % "board", answer), 5000)
    compare(f"sudoku_canonical, {size}x{size} / unit", ours, unit, BOARDS)


def pictures(db: sqlite3.Connection, boards: str) -> None:
    svg, pretty = (
        query(db, f"SELECT count({function}(board)) FROM {boards}", ROWS)
        for function in ("sudoku_svg", "sudoku_pretty")
    )
    compare("sudoku_svg / sudoku_pretty", svg, pretty, ROWS, 9)


def searches(db: sqlite3.Connection, folder: Path, unit: Timer) -> None:
    puzzles = [json.loads(line) for line in (folder / "puzzles.jsonl").read_text().splitlines()]
    for line in (folder / "fpuzzles.jsonl").read_text().splitlines():
        puzzle = json.loads(line)
        if puzzle["status"] == "proper" and puzzle["rules"] != "9x9":
            puzzles.append({**puzzle, "set": "f-puzzles"})
    for name in dict.fromkeys(puzzle["set"] for puzzle in puzzles):
        own = [puzzle for puzzle in puzzles if puzzle["set"] == name]
        db.execute("DROP TABLE IF EXISTS variants")
        db.execute("CREATE TABLE variants(board TEXT, rules TEXT, status TEXT)")
        db.executemany("INSERT INTO variants VALUES (:board, :rules, :status)", own)
        sql = "SELECT sum(sudoku_status(board, rules) = status) FROM variants"
        ours = each(query(db, sql, len(own)), len(own))
        compare(f"sudoku_status, {name} / unit", ours, unit, BOARDS, 3)
        print(f"  the peer takes {statistics.mean(puzzle['peer'] for puzzle in own):,.0f} units")


def run(db: sqlite3.Connection, sets: dict[str, str], shared: Path) -> None:
    print()
    unit = unit_timer(db, sets)
    thirty_clues(db)
    pictures(db, repeated(db, sets["diabolical"], ROWS))
    for size in 4, 6:
        twins(db, size, unit)
    for size, pairs in (4, 1_000_000), (16, 200_000):
        with tempfile.TemporaryDirectory(dir=BUILD) as folder:
            against_import(db, Path(folder), size, pairs)
    if (shared / "variants").exists():
        searches(db, shared / "variants", unit)
    else:
        print(f"no {shared / 'variants'}: searches on variants are left out")
