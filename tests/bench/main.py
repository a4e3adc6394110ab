"""Run the benchmarks: main.py [PUZZLE_FILE...]. docs/benchmark.md has the method."""

import sys

import checks
import finding
import reading
import solving
from timing import BUILD, connect

db = connect()
print(db.execute("SELECT sudoku_debug()").fetchone()[0])
print("built with:", (BUILD / "flags").read_text().strip())
print("columns: median ratio (quartiles), then the median time a row takes on each side")
checks.run(db)
reading.run(db)
finding.run(db)
solving.run(db, sys.argv[1:])
