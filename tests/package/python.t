#!/usr/bin/env bash
# The Python package: as a wheel, and from a git URL.
. tests/package/lib.sh

fresh_clone
succeeds 'make wheel' make -C clone wheel
wheel=$(echo clone/build/dist/*.whl)
is 'the wheel is tagged for the platform' "${wheel##*/}" \
  "sqlite_sudoku-$(cat "$ROOT/VERSION")-py3-none-linux_$(uname -m).whl"
is 'nothing is left outside build/' "$(git -C clone status --porcelain --ignored)" '!! build/'

# pip's isolated build gets setuptools from Debian's wheels, so the test needs no network.
export PIP_NO_INDEX=1 PIP_FIND_LINKS=/usr/share/python-wheels REPOSITORY=file://$PWD/origin
for way in wheel git; do
  "$PYTHON" -m venv $way
  command=$([[ $way == git ]] && example pip || echo "pip install $wheel")
  PATH=$PWD/$way/bin:$PATH succeeds "$way: pip installs it" sh -ec "$command"
  prints_answer "$way: the docs' example" $way/bin/python -c "$(example python)"
  runs_demo "$way: loadable_path() does the main job" \
    "$($way/bin/python -c 'import sqlite_sudoku; print(sqlite_sudoku.loadable_path())')"
done

rated=$(example rated.txt)
echo "$rated" >rated.txt
capture git/bin/python -c "$(example python-import)"
is "the docs' import of a file's bytes" "$STATUS $OUT" '0 3'

again="
try: sqlite_sudoku.load(db)
except sqlite3.Error as error: print(error)
db.execute('SELECT load_extension(?)', [sqlite_sudoku.loadable_path()])"
start='import sqlite3, sqlite_sudoku; db = sqlite3.connect(":memory:")'
capture git/bin/python -c "$start$again"
contains 'loading is switched off afterwards' "$OUT" 'not authorized'
SUDOKU_KERNEL=none capture git/bin/python -c "$start$again"
contains 'and after a failed load' "$OUT" 'not authorized'
capture git/bin/python -c 'import sqlite_sudoku; sqlite_sudoku.load(object())'
contains 'a Python that cannot load extensions is told what to do' "$OUT" '--enable-loadable-sqlite-extensions'

capture "$PYTHON" -m mypy --python-executable git/bin/python -c 'import sqlite_sudoku; sqlite_sudoku.load("")'
contains 'the installed package is typed' "$OUT" 'expected "Connection"'

done_testing
