"""The speed of sudoku_audit, against sudoku_status on the same column."""

import contextlib
import resource
import sqlite3
import time

from puzzles import repeated
from timing import Timer, compare, query

ROWS = 1_000_000


def refusal(db: sqlite3.Connection, table: str) -> Timer:
    """A timer for finding that a table has no boards."""

    def timer() -> float:
        start = time.perf_counter()
        with contextlib.suppress(sqlite3.OperationalError):
            db.execute("SELECT * FROM sudoku_audit(?)", (table,))
            raise SystemExit(f"sudoku_audit finds boards in {table}")
        return time.perf_counter() - start

    return timer


def run(db: sqlite3.Connection, sets: dict[str, str]) -> None:
    print()
    db.execute(
        "CREATE TABLE audited AS SELECT shuffled(board, rowid) AS grid, hex(rowid) AS note"
        f" FROM {repeated(db, sets['easy'], ROWS)}"
    )
    db.execute("CREATE TABLE notes AS SELECT note FROM audited")
    db.execute("CREATE TABLE few_notes AS SELECT note FROM audited LIMIT 1000")
    status = query(db, "SELECT sum(sudoku_status(grid) = 'proper') FROM audited", ROWS)
    audit = query(db, "SELECT sum(problem IS NULL) FROM sudoku_audit('audited')", ROWS)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    compare("sudoku_audit / sudoku_status", audit, status, ROWS, 5)
    growth = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / before - 1
    print(f"peak memory grew by {growth:.2%} over these scans")
    many, few = (refusal(db, table) for table in ("notes", "few_notes"))
    compare("sudoku_audit without boards, a million / 1,000 rows", many, few, 1)
    db.executescript("DROP TABLE audited; DROP TABLE notes; DROP TABLE few_notes")
