# shellcheck shell=bash disable=SC2034 # the tests use the variable
# For tests on public puzzle files, which live outside the project.
SHARED_DIR=$(cd "${SHARED_DIR:-../shared}" && pwd) || {
  echo 'Bail out! Set SHARED_DIR to the folder that holds corpus/ and cases.jsonl.'
  exit 1
}
CORPUS=$SHARED_DIR/corpus
. tests/lib.sh

# For a file of JSON Lines that has been joined with commas: SELECT $(fields a b) FROM $(lines_of FILE).
fields() { for name; do echo "json_extract(value, '$.$name') AS \"$name\""; done | paste -sd , -; }
lines_of() { echo "json_each('[' || readfile('$1') || ']')"; }
