"""The speed of the everyday calls on plain boards."""

import resource
import sqlite3

from timing import compare, fill, kernels, load, query

ROWS = 1_000_000
SAMPLE = 20_000  # for the slow alternatives

UNITS = (
    [[row * 9 + i for i in range(9)] for row in range(9)]
    + [[i * 9 + col for i in range(9)] for col in range(9)]
    + [[box // 3 * 27 + box % 3 * 3 + i // 3 * 9 + i % 3 for i in range(9)] for box in range(9)]
)

PLAIN_SQL = """SELECT sum(NOT EXISTS (
  SELECT 1 FROM (SELECT unit, substr(board, cell, 1) AS digit FROM unit_cells)
  WHERE digit > '0' GROUP BY unit, digit HAVING count(*) > 1)) FROM sample"""


def python_valid(board: str) -> bool:
    for unit in UNITS:
        digits = [board[cell] for cell in unit if board[cell] > "0"]
        if len(set(digits)) != len(digits):
            return False
    return True


def alternatives(db: sqlite3.Connection) -> None:
    """What users have without the extension."""
    db.execute(f"CREATE TABLE sample AS SELECT board FROM bank LIMIT {SAMPLE}")
    db.execute("CREATE TABLE unit_cells(unit, cell)")
    cells = [(number, cell + 1) for number, unit in enumerate(UNITS) for cell in unit]
    db.executemany("INSERT INTO unit_cells VALUES (?, ?)", cells)
    db.create_function("python_valid", 1, python_valid, deterministic=True)
    valid = db.execute("SELECT sum(naive_conflicts(board) = 0) FROM sample").fetchone()[0]
    ours = query(db, "SELECT sum(sudoku_valid(board)) FROM sample", valid)
    python = query(db, "SELECT sum(python_valid(board)) FROM sample", valid)
    compare("plain SQL / sudoku_valid", query(db, PLAIN_SQL, valid), ours, SAMPLE, 3)
    compare("Python function / sudoku_valid", python, ours, SAMPLE, 3)


def everyday(db: sqlite3.Connection) -> None:
    """The other cheap calls, on valid boards and on full ones."""
    db.execute("CREATE TABLE valid AS SELECT board FROM bank WHERE naive_conflicts(board) = 0")
    rows, clues = db.execute(
        "SELECT count(*), sum(length(replace(board, '.', ''))) FROM valid"
    ).fetchone()
    fill(db, "solved", rows, "shuffled(sudoku_solve(printf('%.81c', '.')), n)")
    for total, function, table, answer in [
        ("sum", "sudoku_clues", "valid", clues),
        ("sum", "sudoku_solved", "valid", 0),
        ("sum", "sudoku_solved", "solved", rows),
        ("sum", "sudoku_wellformed", "valid", rows),
        ("count", "sudoku_error", "valid", 0),
    ]:
        ours = query(db, f"SELECT {total}({function}(board)) FROM {table}", answer)
        floor = query(db, f"SELECT {total}(floor_function(board)) FROM {table}", rows)
        compare(f"{function}, {table} boards / floor", ours, floor, rows)


def run(db: sqlite3.Connection) -> None:
    fill(db, "bank", ROWS, "bank_board(n)")
    valid, conflicts = db.execute(
        "SELECT sum(n = 0), sum(n) FROM (SELECT naive_conflicts(board) AS n FROM bank LIMIT -1)"
    ).fetchone()
    print(f"\n{ROWS:,} boards, {ROWS - valid:,} invalid, {conflicts:,} conflict rows")
    check = query(db, "SELECT sum(sudoku_valid(board)) FROM bank", valid)
    floor = query(db, "SELECT sum(floor_function(board)) FROM bank", ROWS)
    length = query(db, "SELECT sum(length(board)) FROM bank", 81 * ROWS)
    join = query(db, "SELECT count(digit) FROM bank, sudoku_conflicts(bank.board)", conflicts)
    floor_join = query(db, "SELECT count(digit) FROM bank, floor_table(bank.board)", 0)

    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    for kernel in kernels(db):
        load(db, kernel)
        compare(f"sudoku_valid, {kernel} / floor", check, floor, ROWS)
        compare(f"sudoku_valid, {kernel} / length()", check, length, ROWS)
        compare(f"sudoku_conflicts join, {kernel} / floor table", join, floor_join, ROWS)
    growth = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / before - 1
    print(f"peak memory grew by {growth:.2%} over these scans")
    load(db)
    everyday(db)
    alternatives(db)
