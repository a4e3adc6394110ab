"""The speed of hints, in units, over whole games; and of all the moves of public positions."""

import json
import random
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from timing import Timer, compare, query
from whole_scale import BOARDS, each, unit_timer

HINT = "SELECT row, col, digit, marks_after FROM sudoku_hint(?, ?, ?)"


@dataclass
class Turn:
    puzzle: str
    board: str
    marks: str | None
    rows: int  # of its hint
    seconds: float


def with_digit(board: str, cell: int, digit: object) -> str:
    return f"{board[:cell]}{digit}{board[cell + 1:]}"


def play(db: sqlite3.Connection, puzzle: str, keeps_marks: bool) -> Iterator[Turn]:
    board, marks = puzzle, None
    while "." in board:
        start = time.perf_counter()
        rows = db.execute(HINT, (puzzle, board, marks)).fetchall()
        yield Turn(puzzle, board, marks, len(rows), time.perf_counter() - start)
        row, col, digit, after = rows[-1]
        board, marks = with_digit(board, 9 * row + col - 10, digit), after if keeps_marks else None


def rated(db: sqlite3.Connection, file: Path, lowest: float, highest: float) -> list[str]:
    sql = "SELECT board FROM sudoku_each(?) WHERE CAST(suffix AS REAL) BETWEEN ? AND ?"
    return [board for board, in db.execute(sql, (file.read_bytes(), lowest, highest))]


def time_turns(db: sqlite3.Connection, label: str, turns: list[Turn], unit: Timer) -> None:
    db.execute("DROP TABLE IF EXISTS turns")
    db.execute("CREATE TABLE turns(puzzle TEXT, board TEXT, marks TEXT)")
    db.executemany("INSERT INTO turns VALUES (:puzzle, :board, :marks)", map(vars, turns))
    sql = "SELECT count(digit), count(message) FROM turns, sudoku_hint(puzzle, board, marks)"
    compare(f"{label} / unit", each(query(db, sql, len(turns)), len(turns)), unit, BOARDS, 7)


def games(db: sqlite3.Connection, puzzles: list[str], unit: Timer) -> None:
    for keeps_marks, manner in ((False, "no marks"), (True, "JSON marks")):
        turns = [turn for puzzle in puzzles for turn in play(db, puzzle, keeps_marks)]
        singles = [turn for turn in turns if turn.rows == 1]
        time_turns(db, f"a hint that is a single, {manner}", singles, unit)
        time_turns(db, f"a hint in games from 4.0 to 7.9, {manner}", turns, unit)


def harder_after_a_digit(db: sqlite3.Connection, puzzles: list[str], names: list[str]) -> None:
    """In each position without a single, the player fills one random blank correctly."""

    def hardest(puzzle: str, board: str) -> int:
        rows = db.execute("SELECT technique FROM sudoku_hint(?, ?)", (puzzle, board))
        return max(names.index(name) if name in names else len(names) for name, in rows)

    chance = random.Random(1)
    stuck = [turn for puzzle in puzzles for turn in play(db, puzzle, False) if turn.rows > 1]
    harder = 0
    for turn in stuck:
        solution = db.execute("SELECT sudoku_solve(?)", (turn.puzzle,)).fetchone()[0]
        cell = chance.choice([at for at in range(81) if turn.board[at] == "."])
        later = with_digit(turn.board, cell, solution[cell])
        harder += hardest(turn.puzzle, later) > hardest(turn.puzzle, turn.board)
    print(f"a correct digit makes the next hint harder: {harder} of {len(stuck)}", flush=True)


def moves(db: sqlite3.Connection, file: Path, unit: Timer) -> None:
    positions = [json.loads(line) for line in file.read_text().splitlines()]
    db.execute("CREATE TABLE positions(puzzle TEXT, board TEXT, marks TEXT)")
    db.executemany("INSERT INTO positions VALUES (:puzzle, :board, :marks)", positions)
    sql = "SELECT sum(step = 1), count(removes) FROM positions, sudoku_moves(puzzle, board, marks)"
    timer = each(query(db, sql, len(positions)), len(positions))
    compare("all the moves of a position / unit", timer, unit, BOARDS, 7)


def run(db: sqlite3.Connection, sets: dict[str, str], shared: Path) -> None:
    print()
    if not (shared / "positions").exists():
        print(f"no {shared / 'positions'}: hints are left out")
        return
    unit = unit_timer(db, sets)
    puzzles = rated(db, shared / "paths" / "exchange-sample.txt", 4.0, 7.9)
    puzzles = random.Random(1).sample(puzzles, 400)
    games(db, puzzles, unit)
    moves(db, shared / "positions" / "positions.jsonl", unit)
    listed = (Path(__file__).parents[1] / "sql" / "hints.txt").read_text().splitlines()
    harder_after_a_digit(db, puzzles, [line.split("|")[0] for line in listed])
    extreme = rated(db, shared / "paths" / "extreme-rated.txt", 11.0, 12.0)[:20]
    slowest = max(turn.seconds for puzzle in extreme for turn in play(db, puzzle, True))
    print(f"the slowest hint in {len(extreme)} games rated 11.0 or more: {slowest:.1f} s")
