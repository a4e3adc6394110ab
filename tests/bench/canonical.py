"""The speed of sudoku_canonical, in units of one sudoku_unique on a diabolical puzzle."""

import sqlite3

from puzzles import add_set, repeated
from timing import Timer, compare, fresh

BOARDS = 6000
REGULAR = "123456789456789123789123456231564897564897231897231564312645978645978312978312645"
EMPTY_ROW = "." * 9
# The slowest of each kind that a hill climb on the number of ties has found.
WORST = {
    "the empty board": EMPTY_ROW * 9,
    "nine digits on a diagonal": EMPTY_ROW.join("123456789"),
    "a full grid with 648 symmetries": REGULAR,
    "two such bands": EMPTY_ROW * 3 + REGULAR[27:],
    "a full row in each band": "".join(EMPTY_ROW * 2 + REGULAR[i:i + 9] for i in (0, 27, 54)),
    "two full rows and a full band": EMPTY_ROW * 2 + REGULAR[18:54] + EMPTY_ROW * 2 + REGULAR[72:],
}


def run(db: sqlite3.Connection, sets: dict[str, str]) -> None:
    print()
    diabolical = repeated(db, sets["diabolical"], BOARDS)
    unit = fresh(db, diabolical, "SELECT sum(sudoku_unique(board)) FROM fresh", BOARDS)

    def canonical(table: str, boards: int) -> Timer:
        """The time for BOARDS of them. The largest form is checked by a plain search."""
        source = repeated(db, table, boards)
        largest = f"SELECT board FROM {source} ORDER BY sudoku_canonical(board) DESC LIMIT 3"
        answer = db.execute(f"SELECT max(plain_canonical(board)) FROM ({largest})").fetchone()[0]
        timer = fresh(db, source, "SELECT max(sudoku_canonical(board)) FROM fresh", answer)
        return lambda: timer() * BOARDS / boards

    db.execute(f"CREATE TABLE full AS SELECT sudoku_solve(board) AS board FROM {diabolical}")
    ordinary = {name: sets[name] for name in ("17-clue", "diabolical", "kaggle") if name in sets}
    ordinary["full grids"] = "full"
    for name, table in ordinary.items():
        compare(f"sudoku_canonical, {name} / unit", canonical(table, BOARDS), unit, BOARDS)
    for name, board in WORST.items():
        timer = canonical(add_set(db, name, board.encode()), 100)
        compare(f"sudoku_canonical, {name} / unit", timer, unit, BOARDS, 9)
