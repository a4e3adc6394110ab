"""The speed of reading boards that are not plain, and values that are no board."""

import sqlite3

from timing import Timer, compare, fill, query

ROWS = 200_000
FILLERS = [
    "5", "5 ", "5,", ",", "\t", " ", "\n", "[]", '"', "a", "ab\n", "#\n", "-\n", "---------\n",
    "5.0 ", "null,", "\uff15", "a5",
]  # fmt: skip


def nested(cell: str) -> str:
    """SQL for a board as nine JSON arrays of nine, given SQL for a cell's value from its {}."""
    cells = [cell.format(f"substr(board, {i + 1}, 1)") for i in range(81)]
    rows = (f"json_array({', '.join(cells[i:i + 9])})" for i in range(0, 81, 9))
    return f"json_array({', '.join(rows)})"


def nine_lines(line_end: str) -> str:
    return f" || {line_end} || ".join(f"substr(board, {i + 1}, 9)" for i in range(0, 81, 9))


def forms(db: sqlite3.Connection) -> None:
    fill(db, "plain", ROWS, "bank_board(n)")
    valid = db.execute("SELECT sum(naive_conflicts(board) = 0) FROM plain").fetchone()[0]
    for label, form, name, baseline in [
        ("trailing LF", "board || char(10)", "floor", "floor_function"),
        ("trailing CRLF", "board || char(13, 10)", "floor", "floor_function"),
        ("nine plain lines", nine_lines("char(10)"), "floor", "floor_function"),
        ("nine plain lines, CRLF", nine_lines("char(13, 10)"), "floor", "floor_function"),
        ("JSON of numbers", nested("0 + {}"), "json_valid()", "json_valid"),
        ("JSON with nulls", nested("nullif(0 + {}, 0)"), "json_valid()", "json_valid"),
        ("JSON of strings", nested("{}"), "json_valid()", "json_valid"),
    ]:
        db.execute(f"CREATE TABLE form AS SELECT {form} AS board FROM plain")
        ours = query(db, "SELECT sum(sudoku_valid(board)) FROM form", valid)
        theirs = query(db, f"SELECT sum({baseline}(board)) FROM form", ROWS)
        compare(f"sudoku_valid, {label} / {name}", ours, theirs, ROWS)
        db.execute("DROP TABLE form")


def growth(db: sqlite3.Connection) -> None:
    """Explaining is the longest path: it reads the value twice, then looks for causes."""
    sql = "SELECT count(sudoku_error(column1)) FROM (VALUES (?1), (?1), (?1), (?1))"
    for filler in FILLERS:
        copies = 6500 // len(filler.encode())
        long, short = (query(db, sql, 4, filler * n) for n in (10 * copies, copies))
        compare(f"sudoku_error, 65,000 / 6,500 bytes of {filler!a}", long, short, 4, 9)


def huge(db: sqlite3.Connection) -> None:
    """One value, asked about many times, less the time that Python takes to hand it over."""
    sql = "SELECT sum(sudoku_valid(CASE WHEN plain.rowid THEN ?1 END)) FROM plain"

    def refusals(value: str) -> Timer:
        asking, binding = query(db, sql, 0, value), query(db, "SELECT ?1 IS NULL", 0, value)
        return lambda: asking() - binding()

    compare("refusing 100 MB / 65,537 bytes", refusals("5" * 10**8), refusals("5" * 65537), ROWS)


def run(db: sqlite3.Connection) -> None:
    print()
    forms(db)
    growth(db)
    huge(db)
