"""The sets of puzzles that the benchmarks run on, each as a table."""

import shutil
import sqlite3
import subprocess
from pathlib import Path

# Public sets, by their place in SHARED_DIR, and the level that qqwing generates in place of each.
PUBLIC = {
    "17-clue": ("corpus/royle-17clue.txt", ""),
    "diabolical": ("corpus/exchange-diabolical.txt", "expert"),
    "hardest": ("corpus/forum-hardest-375.txt", ""),
    "kaggle": ("corpus/kaggle-1m-sample.csv", ""),
    "easy": ("answers/exchange-easy-rated.txt", "easy"),
    "medium": ("answers/exchange-medium-rated.txt", "intermediate"),
    "hard": ("answers/exchange-hard-rated.txt", "expert"),
}


def qqwing(*options: str, given: str = "") -> str:
    if not shutil.which("qqwing"):
        raise SystemExit("the benchmark needs qqwing; install the package of that name")
    command = ["qqwing", "--one-line", *options]
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def add_set(db: sqlite3.Connection, name: str, text: bytes) -> str:
    """Make a table of the valid boards in a file, and return its quoted name."""
    table = '"set ' + name.replace('"', '""') + '"'
    db.execute(
        f"CREATE TABLE {table} AS SELECT board FROM sudoku_each(?) WHERE sudoku_valid(board)",
        (text,),
    )
    if not size(db, table):
        raise SystemExit(f"{name} has no valid board")
    return table


def size(db: sqlite3.Connection, table: str) -> int:
    count: int = db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
    return count


def repeated(db: sqlite3.Connection, table: str, boards: int) -> str:
    """Make a table of `boards` rows, by going round `table`, and return its name."""
    name = f"'repeated {boards} {table.strip(chr(34))}'"
    db.execute(
        f"CREATE TABLE IF NOT EXISTS {name} AS WITH RECURSIVE s(n) AS"
        " (SELECT 0 UNION ALL SELECT n + 1 FROM s LIMIT ?1)"
        f" SELECT board FROM s JOIN {table} AS t ON t.rowid = 1 + n % ?2",
        (boards, size(db, table)),
    )
    return name


def public_sets(db: sqlite3.Connection, folder: Path) -> dict[str, str]:
    """The table of each public set, or of its stand-in. A set with neither is left out."""
    sets = {}
    for name, (file, level) in PUBLIC.items():
        if (folder / file).exists():
            sets[name] = add_set(db, name, (folder / file).read_bytes())
        elif level:
            print(f"no {folder / file}: '{name}' is 200 {level} puzzles from qqwing")
            generated = qqwing("--generate", "200", "--difficulty", level)
            sets[name] = add_set(db, name, generated.encode())
        else:
            print(f"no {folder / file}: '{name}' is left out")
    return sets
