#!/usr/bin/env bash
# The Python package: as a wheel, from its source package, from a git URL and in place; and the
# hosts that it is used from.
. tests/package/lib.sh

export CFLAGS=-O0 # for speed: the library is built four times
fresh_clone
succeeds 'make wheel' make -C clone wheel
wheel=$(echo clone/build/dist/*.whl)
is 'the wheel is tagged for the platform' "${wheel##*/}" \
  "sqlite_sudoku-$(cat "$ROOT/VERSION")-py3-none-linux_$(uname -m).whl"
contains 'and is not pure' "$("$PYTHON" -c 'import sys, zipfile; z = zipfile.ZipFile(sys.argv[1])
print(*(z.read(n) for n in z.namelist() if n.endswith("WHEEL")))' "$wheel")" 'Root-Is-Purelib: false'
is 'nothing is left outside build/' "$(git -C clone status --porcelain --ignored)" '!! build/'

# pip's isolated build gets setuptools from Debian's wheels, so the test needs no network.
export PIP_NO_INDEX=1 PIP_FIND_LINKS=/usr/share/python-wheels REPOSITORY=file://$PWD/origin
for way in wheel sdist git editable; do
  "$PYTHON" -m venv $way
  case $way in
    wheel) command="pip install $wheel" ;;
    sdist) command='pip install clone/build/dist/sqlite_sudoku-*.tar.gz' ;;
    git) command=$(example pip) ;;
    editable) command='pip install -e clone/packaging/python' ;;
  esac
  PATH=$PWD/$way/bin:$PATH succeeds "$way: pip installs it" sh -ec "$command"
  prints_answer "$way: the docs' example" $way/bin/python -c "$(example python)"
  runs_demo "$way: loadable_path() does the main job" \
    "$($way/bin/python -c 'import sqlite_sudoku; print(sqlite_sudoku.loadable_path())')"
done

is 'an install in place leaves nothing for git to see' "$(git -C clone status --porcelain)" ''

site=$(echo "$PWD"/wheel/lib/*/site-packages)
PYTHONPATH=$site prints_answer "Debian's APSW" "$PYTHON" -c "$(example apsw)"

# conda-forge's Python, with the same wheel on its path.
mkdir only && cp -R "$site/sqlite_sudoku" only
hosts() { PATH=$TOOLS/python-hosts/bin:$PATH PYTHONPATH=$PWD/only "$@"; }
hosts prints_answer SQLAlchemy python -c "$(example sqlalchemy)"
hosts prints_answer sqlite-utils sh -ec "$(example sqlite-utils)"
hosts capture sh -ec "$(example datasette)"
contains Datasette "$STATUS $OUT" "$ANSWER"
values="('$PUZZLE', b'$PUZZLE', 1)"
connect='import sqlite3, sqlite_sudoku; db = sqlite3.connect(":memory:"); sqlite_sudoku.load(db)'
prints_bound sqlite3 wheel/bin/python -c "$connect; print(db.execute(\"$BINDS\", $values).fetchone()[0])"
PYTHONPATH=$site prints_bound APSW "$PYTHON" -c "${connect/sqlite3.connect/__import__(\"apsw\").Connection}
print(db.execute(\"$BINDS\", $values).fetchone()[0])"
hosts prints_bound SQLAlchemy python -c "$(example sqlalchemy | head -n -1)
    print(connection.exec_driver_sql(\"$BINDS\", $values).scalar())"
hosts prints_bound pandas python -c "$connect; import pandas; print(pandas.read_sql(\"$BINDS\", db, params=$values).iloc[0, 0])"
# These two bind only text.
library=$PWD/only/sqlite_sudoku/sudoku
by_name='SELECT sudoku_clues(:p) || char(32) || sudoku_extract(CAST(:p AS BLOB), :n)'
sqlite3 empty.db VACUUM
hosts prints_bound sqlite-utils sqlite-utils query empty.db --load-extension "$library" --raw "$by_name" -p p "$PUZZLE" -p n 1
hosts capture datasette --memory --load-extension "$library" --get "/_memory.json?sql=${by_name// /+}&p=$PUZZLE&n=1"
contains 'Datasette binds a number as text' "$OUT" "\"$BOUND\""

pairs=$(example pairs.csv)
echo "$pairs" >pairs.csv
hosts capture python -c "$(example pandas)"
is pandas "$STATUS $OUT" "0 ['proper', 'proper']"
hosts capture python -c "$(example pandas | sed 's/, dtype=str//')"
is 'without dtype=str the boards are lost' "$STATUS ${OUT##*$'\n'}" "1 OverflowError: Python int too large to convert to SQLite INTEGER"

rated=$(example rated.txt)
echo "$rated" >rated.txt
capture git/bin/python -c "$(example python-import)"
is "the docs' import of a file's bytes" "$STATUS $OUT" '0 3'

capture git/bin/python -c "$(example python-notebook | sed '$s/.*/print(&._repr_svg_())/')"
contains "the docs' picture in a notebook" "$STATUS $OUT" '<g class="clue thermo">'

sqlite3 bank.db "CREATE TABLE bank(id INTEGER PRIMARY KEY, board TEXT); INSERT INTO bank(board) VALUES ('$PUZZLE'), ('$SOLUTION');"
capture git/bin/python -c "$(example python-threads)"
is "the docs' rating on several threads" "$STATUS $OUT" '0 [(1, 2.6), (2, 0.0)]'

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
contains 'the installed package is typed' "$OUT" 'incompatible type "str"'

done_testing
