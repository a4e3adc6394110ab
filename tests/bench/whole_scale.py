"""The speed of ratings above 4.0, of explanations and of seeded boards, mostly in units of one
sudoku_unique on a diabolical puzzle."""

import sqlite3
import threading
import time
from pathlib import Path

from puzzles import qqwing, repeated
from timing import Timer, compare, fresh, query

BOARDS = 6000
# The file, the lowest and highest rating, how many puzzles, and how many pairs of runs.
BANDS = [
    ("exchange-sample.txt", 4.0, 6.4, 3000, 9),
    ("exchange-sample.txt", 6.5, 7.9, 3000, 7),
    ("exchange-sample.txt", 8.0, 9.4, 3000, 7),
    ("extreme-rated.txt", 9.5, 10.4, 20, 5),
    ("extreme-rated.txt", 10.5, 12.0, 20, 3),
]


def each(timer: Timer, rows: int) -> Timer:
    """Scale a timer for `rows` rows to one for BOARDS."""
    return lambda: timer() * BOARDS / rows


def unit_timer(db: sqlite3.Connection, sets: dict[str, str]) -> Timer:
    """A timer for BOARDS units."""
    diabolical = repeated(db, sets["diabolical"], BOARDS)
    return fresh(db, diabolical, "SELECT sum(sudoku_unique(board)) FROM fresh", BOARDS)


def bands(db: sqlite3.Connection, folder: Path, unit: Timer) -> None:
    """A rating may depend on the arrangement, so these are not shuffled."""
    for file, lowest, highest, most, pairs in BANDS:
        db.execute("DROP TABLE IF EXISTS band")
        db.execute(
            "CREATE TABLE band AS SELECT board, CAST(suffix AS REAL) AS published"
            " FROM sudoku_each(?) WHERE published BETWEEN ? AND ? LIMIT ?",
            ((folder / file).read_bytes(), lowest, highest, most),
        )
        rows = db.execute("SELECT count(*) FROM band").fetchone()[0]
        timer = query(db, "SELECT sum(sudoku_rating(board) = published) FROM band", rows)
        label = f"sudoku_rating, {rows} from {lowest} to {highest} / unit"
        compare(label, each(timer, rows), unit, BOARDS, pairs)


def explanations(db: sqlite3.Connection, diabolical: str, unit: Timer) -> None:
    first = "SELECT count((SELECT message FROM sudoku_explain(board) LIMIT 1)) FROM fresh"
    compare("the first step / unit", fresh(db, diabolical, first, BOARDS), unit, BOARDS, 9)

    db.execute(f"CREATE TABLE explained AS SELECT board FROM {diabolical} LIMIT 300")
    blanks = db.execute("SELECT sum(81 - sudoku_clues(board)) FROM explained").fetchone()[0]
    sql = "SELECT count(digit){} FROM explained, sudoku_explain(board)"
    bare = query(db, sql.format(""), blanks)
    texts = ", count(removes), count(pattern), count(chain), count(message)"
    full = query(db, sql.format(texts), blanks)
    compare("sudoku_explain, no text column read / every column", bare, full, 300, 7)


def seeded(db: sqlite3.Connection, puzzles: str, unit: Timer) -> None:
    sql = f"SELECT sum(sudoku_unique(sudoku_generate(rowid))) FROM {repeated(db, puzzles, 2000)}"
    ours = each(query(db, sql, 2000), 2000)
    compare("sudoku_generate and a check of it / unit", ours, unit, BOARDS, 9)

    def theirs() -> float:
        start = time.perf_counter()
        if len(qqwing("--generate", "50", "--symmetry", "none").split()) != 50:
            raise SystemExit("qqwing --generate does not print 50 puzzles")
        return time.perf_counter() - start

    compare("qqwing --generate / sudoku_generate", each(theirs, 50), ours, BOARDS, 5)
    many = repeated(db, puzzles, 200_000)
    clues = db.execute(f"SELECT sum(sudoku_clues(board)) FROM {many}").fetchone()[0]
    shuffle, normalize = (
        query(db, f"SELECT sum(sudoku_clues({call})) FROM {many}", clues)
        for call in ("sudoku_shuffle(board, rowid)", "sudoku_normalize(board)")
    )
    compare("sudoku_shuffle / sudoku_normalize", shuffle, normalize, 200_000)


def wait_to_stop(db: sqlite3.Connection, sql: str, value: str, after: float, ask: bool) -> float:
    """How long a query overruns its time: after an interrupt, or with `ask`, a progress handler."""
    end = time.perf_counter() + after
    timer = threading.Timer(after, db.interrupt)
    if ask:
        db.set_progress_handler(lambda: time.perf_counter() > end, 1000)
    else:
        timer.start()
    try:
        db.execute(sql, (value,)).fetchall()
    except sqlite3.OperationalError as error:
        if str(error) == "interrupted":
            return time.perf_counter() - end
        raise
    finally:
        db.set_progress_handler(None, 0)
    raise SystemExit(f"{sql} ended before it was stopped")


def interrupt(db: sqlite3.Connection, label: str, sql: str, value: str) -> None:
    """Print the longest wait of ten, at different times."""
    for ask, way in ((False, "an interrupt"), (True, "a progress handler's limit")):
        wait = max(wait_to_stop(db, sql, value, 0.4 + 0.03 * i, ask) for i in range(10))
        print(f"longest wait after {way}, {label}: {wait * 1000:.0f} ms", flush=True)


def run(db: sqlite3.Connection, sets: dict[str, str], shared: Path) -> None:
    print()
    diabolical = repeated(db, sets["diabolical"], BOARDS)
    unit = unit_timer(db, sets)
    seeded(db, sets["diabolical"], unit)
    interrupt(db, "sudoku_extract", "SELECT sudoku_extract(?, -1)", "[1, 2 word\n" * 3_000_000)
    interrupt(db, "sudoku_puzzles", "SELECT board FROM sudoku_puzzles(1, 1, ?)", "rating=11.9")
    count = "SELECT sudoku_count_solutions(?, 1000000, '25x25')"
    interrupt(db, "sudoku_count_solutions", count, "." * 625)
    if not (shared / "paths").exists():
        print(f"no {shared / 'paths'}: ratings above 4.0 are left out")
        return
    explanations(db, diabolical, unit)
    bands(db, shared / "paths", unit)
    hardest = db.execute("SELECT board FROM band ORDER BY published DESC").fetchone()[0]
    interrupt(db, "sudoku_rating", "SELECT sudoku_rating(?)", hardest)
    interrupt(db, "sudoku_explain", "SELECT count(*) FROM sudoku_explain(?)", hardest)
