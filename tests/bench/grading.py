"""The speed of sudoku_rating, sudoku_distance and sudoku_repairs, and their slowest boards."""

import random
import sqlite3

from puzzles import repeated, size
from solving import qqwing_timer, slowest
from timing import compare, fill, fresh, query

PAIRS = 500_000
PUZZLES = 2000


def rating(db: sqlite3.Connection, sets: dict[str, str]) -> None:
    sql = "SELECT sum(round(10 * sudoku_rating(board, 4))) FROM fresh"
    for name in ("easy", "medium", "hard"):
        table = repeated(db, sets[name], PUZZLES)
        answer = db.execute(f"SELECT sum(plain_tenths(board)) FROM {table}").fetchone()[0]
        ours = fresh(db, table, sql, answer)
        ours()
        theirs = qqwing_timer(db, "--stats", "Difficulty:", PUZZLES)
        compare(f"qqwing --solve --stats / rating up to 4, {name}", theirs, ours, PUZZLES, 7)


def distance(db: sqlite3.Connection) -> None:
    fill(db, "lefts", PAIRS, "bank_board(n)")
    db.execute("CREATE TABLE twos AS SELECT board, bank_board(-rowid) AS other FROM lefts")
    cells = sum(sum(map(str.__ne__, a, b)) for a, b in db.execute("SELECT board, other FROM twos"))
    ours = query(db, "SELECT sum(sudoku_distance(board, other)) FROM twos", cells)
    floor = query(db, "SELECT sum(floor_of_two(board, other)) FROM twos", PAIRS)
    compare("sudoku_distance / floor of two arguments", ours, floor, PAIRS)


def misread(db: sqlite3.Connection, source: str, table: str) -> None:
    """Make a table of the puzzles of `source`, as `right`, and with one clue wrong, as `board`."""
    seeded = random.Random(11)
    db.execute(f"CREATE TABLE {table}(board TEXT, right TEXT)")
    for (right,) in db.execute(f"SELECT board FROM {source}").fetchall():
        at = seeded.choice([i for i, cell in enumerate(right) if cell != "."])
        wrong = right[:at] + seeded.choice("123456789".replace(right[at], "")) + right[at + 1:]
        db.execute(f"INSERT INTO {table} VALUES (?, ?)", (wrong, right))


def repairs(db: sqlite3.Connection, diabolical: str) -> None:
    misread(db, repeated(db, diabolical, 3 * PUZZLES), "misread")
    sql = "SELECT count(*) FROM {}, sudoku_repairs(board)"
    unmended = """SELECT count(*) FROM misread WHERE NOT sudoku_unique(board)
        AND misread.right NOT IN (SELECT repaired FROM sudoku_repairs(board))"""
    query(db, unmended, 0)()
    for status in ("%", "conflicting", "unsolvable", "ambiguous"):
        for table, column in (("wrongs", "board"), ("rights", "right")):
            db.execute(f"DROP TABLE IF EXISTS {table}")
            db.execute(
                f"CREATE TABLE {table} AS SELECT {column} AS board FROM misread"
                " WHERE sudoku_status(misread.board) LIKE ?",
                (status,),
            )
        rows, found = size(db, "wrongs"), db.execute(sql.format("wrongs")).fetchone()[0]
        ours = fresh(db, "wrongs", sql.format("fresh"), found)
        unique = fresh(db, "rights", "SELECT sum(sudoku_unique(board)) FROM fresh", rows)
        label = f"sudoku_repairs / sudoku_unique, {rows} {status.replace('%', 'of any status')}"
        compare(label, ours, unique, rows, 7)


def stalls(db: sqlite3.Connection, sets: dict[str, str]) -> None:
    """On every set, on its puzzles with a wrong clue, and on sparse boards."""
    every = " UNION ".join(f"SELECT board FROM {table}" for table in sets.values())
    db.execute(f"CREATE TABLE every AS {every}")
    misread(db, "every", "suspects")
    fill(db, "thin", 3000, "sparse_board(n)")
    db.execute("INSERT INTO suspects(board) SELECT board FROM every UNION SELECT board FROM thin")
    for sql in (
        "SELECT sudoku_rating(?, 4)",
        "SELECT count(*) FROM sudoku_repairs(?)",
        "SELECT count(*) FROM sudoku_diff(?, printf('%.81c', '.'))",
        "SELECT sudoku_distance(?, printf('%.81c', '.'))",
    ):
        worst = slowest(db, sql, "suspects") / 1000
        print(f"slowest of {size(db, 'suspects'):,}: {sql}: {worst:,.0f} us", flush=True)


def run(db: sqlite3.Connection, sets: dict[str, str]) -> None:
    print()
    rating(db, sets)
    distance(db)
    repairs(db, sets["diabolical"])
    stalls(db, sets)
