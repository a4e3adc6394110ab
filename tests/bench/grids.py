"""The speed of checking and solving other grids: against length() and SAT solvers."""

import itertools
import json
import random
import resource
import shutil
import sqlite3
import subprocess
from pathlib import Path

from timing import Timer, compare, query
from whole_scale import BOARDS, each, unit_timer

SYMBOLS = "123456789ABCDEFG"
HARD_KILLER_PEER = 25_700  # Interactive Sudoku Solver's mean on that set


def checks(db: sqlite3.Connection, size: int, rows: int) -> None:
    """Seeded boards with about half of their cells filled."""
    chance = random.Random(size)
    full = db.execute("SELECT sudoku_solve(?, ?)", ("." * size**2, size)).fetchone()[0]

    def board() -> tuple[str]:
        renamed = str.maketrans(SYMBOLS[:size], "".join(chance.sample(SYMBOLS[:size], size)))
        return ("".join(chance.choice((cell, ".")) for cell in full.translate(renamed)),)

    db.execute(f"CREATE TABLE size{size}(board TEXT)")
    boards = [board() for _ in range(5000)]
    db.executemany(f"INSERT INTO size{size} VALUES (?)", boards * (rows // len(boards)))
    valid = query(db, f"SELECT sum(sudoku_valid(board, '{size}x{size}')) FROM size{size}", rows)
    length = query(db, f"SELECT sum(length(board)) FROM size{size}", rows * size**2)
    compare(f"sudoku_valid, {size}x{size} / length", valid, length, rows)


def clauses_for(board: str, solution: str) -> str:
    """The usual encoding of a 16x16, on the candidates that its clues leave, and a clause against
    its solution. So MiniSat need only show that there is no second one."""
    units = [[16 * a + b for b in range(16)] for a in range(16)]
    units += [[16 * b + a for b in range(16)] for a in range(16)]
    units += [[a // 4 * 64 + a % 4 * 4 + b // 4 * 16 + b % 4 for b in range(16)] for a in range(16)]
    taken = {(cell, board[other]) for unit in units for cell in unit for other in unit}
    blanks = [cell for cell in range(256) if board[cell] == "."]
    candidates = [pair for pair in itertools.product(blanks, SYMBOLS) if pair not in taken]
    number = {pair: n for n, pair in enumerate(candidates, 1)}
    choices = [[(cell, digit) for digit in SYMBOLS] for cell in blanks]
    choices += [[(cell, digit) for cell in unit] for unit in units for digit in SYMBOLS]
    clauses = [[-number[cell, solution[cell]] for cell in blanks]]
    for choice in choices:
        if options := [number[pair] for pair in choice if pair in number]:
            clauses += [options, *([-a, -b] for a, b in itertools.combinations(options, 2))]
    lines = (" ".join(map(str, clause)) + " 0\n" for clause in clauses)
    return f"p cnf {len(number)} {len(clauses)}\n" + "".join(lines)


SAT_SOLVERS = {"MiniSat": ["minisat", "-no-pre"], "CaDiCaL": ["cadical"]}


def sat_solver(name: str, problems: list[str]) -> Timer:
    """The CPU time of its processes, which leaves out making the clauses."""
    command = SAT_SOLVERS[name]

    def run() -> float:
        start = resource.getrusage(resource.RUSAGE_CHILDREN)
        for problem in problems:
            output = subprocess.run(command, input=problem, capture_output=True, text=True).stdout
            if "UNSATISFIABLE" not in output:
                raise SystemExit(f"{name} finds a second solution")
        end = resource.getrusage(resource.RUSAGE_CHILDREN)
        return end.ru_utime + end.ru_stime - start.ru_utime - start.ru_stime

    return run


def searches(db: sqlite3.Connection, file: Path, unit: Timer) -> None:
    puzzles = [json.loads(line) for line in file.read_text().splitlines()]
    for name in dict.fromkeys(puzzle["set"] for puzzle in puzzles):
        own = [puzzle for puzzle in puzzles if puzzle["set"] == name]
        db.execute("DROP TABLE IF EXISTS grids")
        db.execute("CREATE TABLE grids(board TEXT, rules TEXT)")
        db.executemany("INSERT INTO grids VALUES (:board, :rules)", own)
        # Rules that all puzzles share are a constant, as a user would write them.
        rules = f"'{own[0]['rules']}'" if len({puzzle["rules"] for puzzle in own}) == 1 else "rules"
        proper = sum(puzzle["status"] == "proper" for puzzle in own)
        ours = query(db, f"SELECT sum(sudoku_unique(board, {rules})) FROM grids", proper)
        compare(f"sudoku_unique, {name} / unit", each(ours, len(own)), unit, BOARDS, 7)
        if name == "hard-killer":
            print(f"  the peer takes {HARD_KILLER_PEER:,} units")
        if "16x16" in name:
            boards = db.execute("SELECT sudoku_normalize(board, 16) FROM grids").fetchall()
            problems = [clauses_for(b, puzzle["solution"]) for (b,), puzzle in zip(boards, own)]
            for solver in SAT_SOLVERS:
                theirs = sat_solver(solver, problems)
                compare(f"{solver} / sudoku_unique, {name}", theirs, ours, len(own), 3)


def run(db: sqlite3.Connection, sets: dict[str, str], shared: Path) -> None:
    print()
    checks(db, 4, 1_000_000)
    checks(db, 16, 200_000)
    if not (shared / "grids").exists():
        print(f"no {shared / 'grids'}: searches on other grids are left out")
    elif not (shutil.which("minisat") and shutil.which("cadical")):
        raise SystemExit("the benchmark needs two SAT solvers; install minisat and cadical")
    else:
        searches(db, shared / "grids" / "puzzles.jsonl", unit_timer(db, sets))
