# shellcheck shell=bash disable=SC2034 # the tests use the variables
# Helpers for the TAP tests. Each test file runs in a scratch folder of its own.
#
#   BUILD    where the extension is
#   SQLITE3  the command that runs the shell
#   DB       the database that the next helper opens

set -u
ROOT=$PWD
BUILD=$(cd "${BUILD:-build}" && pwd) || exit 1
LOAD=".load '$BUILD/sudoku'"
read -ra CLI <<<"${SQLITE3:-sqlite3}"
DB=:memory:
unset SUDOKU_KERNEL
export LC_ALL=C

SCRATCH=$(mktemp -d "${SCRATCH_PARENT:-$BUILD}/scratch.XXXXXX") || exit 1
trap 'cd "$ROOT" && rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH" || exit 1
: >empty.rc

# A puzzle with one solution, that solution, and the puzzle with a second 4 in column 9.
PUZZLE=...........7..5..4241.....58..5.1.4......93..573.2..8...84.2....2......9.951.....
SOLUTION=956248173387915264241376895869531742412789356573624981638492517124857639795163428
CLASH=${PUZZLE%.}4
EMPTY=${PUZZLE//[1-9]/.}

tests_run=0
tests_failed=0

pass() { echo "ok $((++tests_run)) - $1"; }

# fail NAME DETAIL...
fail() {
  echo "not ok $((++tests_run)) - $1"
  tests_failed=1
  for detail; do head -n 20 <<<"$detail"; done | sed 's/^/# /' >&2
}

# A slip in a test file must fail it, not drop its checks. It may happen in a subshell, so it is noted in a file.
note_slip() { echo "$1" >>"$SCRATCH/slips"; }
command_not_found_handle() {
  note_slip "no such command: $1"
  return 127
}

done_testing() {
  [[ ! -e $SCRATCH/slips ]] || fail 'the test file itself is sound' "$(cat "$SCRATCH/slips")"
  echo "1..$tests_run"
  exit $((tests_failed || !tests_run))
}

# is NAME GOT WANT
is() { if [[ $2 == "$3" ]]; then pass "$1"; else fail "$1" got: "$2" want: "$3"; fi; }

# contains NAME TEXT PART
contains() { if [[ $2 == *"$3"* ]]; then pass "$1"; else fail "$1" got: "$2" 'want in it:' "$3"; fi; }

# Runs a command, and sets OUT and STATUS.
capture() {
  OUT=$("$@" 2>&1)
  STATUS=$?
  OUT=${OUT//$'\r\n'/$'\n'}
  OUT=${OUT%$'\r'}
}

# succeeds NAME COMMAND...
succeeds() {
  capture "${@:2}"
  if ((STATUS == 0)); then pass "$1"; else fail "$1" "exit status $STATUS" "$OUT"; fi
}

# Feeds lines to the shell, without or with the extension.
bare_sql() { printf '%s\n' "$@" | "${CLI[@]}" -batch -init "$SCRATCH/empty.rc" "$DB"; }
sql() { bare_sql "$LOAD" "$@"; }

# gives NAME WANT LINE...: the lines run without error and print exactly WANT.
gives() {
  capture sql "${@:3}"
  if ((STATUS == 0)); then is "$1" "$OUT" "$2"; else fail "$1" "exit status $STATUS" "$OUT"; fi
}

# raises NAME PART LINE...: the shell reports an error that holds PART. A crash does not count.
raises() {
  capture sql "${@:3}"
  if ((STATUS == 1)); then contains "$1" "$OUT" "$2"; else fail "$1" "exit status $STATUS" "$OUT"; fi
}

# Prints a board with some cells set: board_with_cells "$PUZZLE" r1c1=5 r3c2=.
board_with_cells() {
  local board=$1 cell at
  for cell in "${@:2}"; do
    at=$(((${cell:1:1} - 1) * 9 + ${cell:3:1} - 1))
    board=${board:0:at}${cell:5}${board:at+1}
  done
  echo "$board"
}
board_with() { board_with_cells "$EMPTY" "$@"; }

# Prints cells nine to a line.
rows() { fold -w 9 <<<"$1"; }

# Prints the fenced block that follows <!-- example: NAME -->, or <!-- file: NAME -->, in the docs.
example() {
  awk -v name="$1" '
    /^<!-- (example|file): / && $3 == name { fences = 0; found = 1; next }
    found && /^```/ { if (++fences == 2) exit; next }
    found && fences
    END { exit !found }' "$ROOT"/{README,CHANGELOG}.md "$ROOT"/docs/*.md || note_slip "no such example: $1"
}

# Prints the line that runs a recipe.
recipe() { echo ".read '$ROOT/sql/$1.sql'"; }
