"""Run the benchmarks: main.py [PUZZLE_FILE...]. docs/benchmark.md has the method."""

import os
import platform
import re
import sys
from pathlib import Path

import audit
import canonical
import checks
import finding
import grading
import grids
import hints
import orders
import puzzles
import reading
import solving
import variants
import whole_scale
from timing import BUILD, connect


def cpu() -> str:
    info = Path("/proc/cpuinfo")
    text = info.read_text() if info.exists() else ""
    facts = re.findall(r"(?m)^(cpu family|model|model name)\s*: (.*)", text)
    return ", ".join(f"{name} {value}" for name, value in dict(facts).items()) or platform.machine()


db = connect()
print(db.execute("SELECT sudoku_debug()").fetchone()[0])
print(f"cpu: {cpu()}; {os.cpu_count()} cores")
print("built with:", (BUILD / "flags").read_text().strip())
sets = puzzles.public_sets(db, Path(os.environ["SHARED_DIR"]))
given = {file: puzzles.add_set(db, file, Path(file).read_bytes()) for file in sys.argv[1:]}
print("columns: median ratio (quartiles), then the median time a row takes on each side")

checks.run(db)
audit.run(db, sets)
reading.run(db)
finding.run(db)
solving.run(db, given or {n: sets[n] for n in ("17-clue", "diabolical", "hardest") if n in sets})
canonical.run(db, sets)
grading.run(db, sets)
whole_scale.run(db, sets, Path(os.environ["SHARED_DIR"]))
grids.run(db, sets, Path(os.environ["SHARED_DIR"]))
variants.run(db, sets, Path(os.environ["SHARED_DIR"]))
hints.run(db, sets, Path(os.environ["SHARED_DIR"]))
orders.run(db, sets)
