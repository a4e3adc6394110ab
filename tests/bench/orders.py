"""The speed of puzzles to order, in units, and against qqwing's levels."""

import sqlite3
import time

from puzzles import qqwing
from timing import SEEDS, Timer, compare, query
from whole_scale import BOARDS, each, unit_timer

# Wishes, and how many puzzles one run makes.
ORDERS = {
    "clues=31-51": 5000,
    "easy": 1000,
    "medium rotate180": 1000,
    "diabolical": 300,
    "hard clues=30-35": 300,
    "needs=x-wing": 100,
    "needs=swordfish": 30,
    "clues=21": 100,
    "rating=8.8-9.4": 10,
    "4x4 clues=6-8": 10000,
    "6x6": 1000,
    "diagonal": 100,
    "16x16 clues=110-130": 100,
}
# Our nearest wish to each of qqwing's levels.
LEVELS = {"easy": "easy", "intermediate": "hard", "expert": "diabolical"}


def order(db: sqlite3.Connection, wishes: str, count: int) -> Timer:
    """Each run has a new seed."""
    sql = "SELECT count(board), count(solution) FROM sudoku_puzzles(?, ?, ?)"
    return lambda: query(db, sql, count, count, next(SEEDS), wishes)()


def qqwing_level(level: str, count: int) -> Timer:
    def run() -> float:
        start = time.perf_counter()
        qqwing("--generate", str(count), "--difficulty", level)
        return time.perf_counter() - start

    return run


def run(db: sqlite3.Connection, sets: dict[str, str]) -> None:
    print()
    unit = unit_timer(db, sets)
    for wishes, count in ORDERS.items():
        compare(f"'{wishes}' / unit", each(order(db, wishes, count), count), unit, BOARDS, 7)
    for level, wishes in LEVELS.items():
        theirs, ours = qqwing_level(level, 50), order(db, wishes, 50)
        compare(f"qqwing {level} / '{wishes}'", theirs, ours, 50, 5)
