"""Run the benchmarks. docs/benchmark.md has the method."""

import checks
import reading
from timing import BUILD, connect

db = connect()
print(db.execute("SELECT sudoku_debug()").fetchone()[0])
print("built with:", (BUILD / "flags").read_text().strip())
print("columns: median ratio (quartiles), then the median time a row takes on each side")
checks.run(db)
reading.run(db)
