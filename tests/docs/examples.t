#!/usr/bin/env bash
# The examples in the README and docs. A page's sql blocks run in order on one database, and each
# prints the text block after it, or nothing; `Error: ...` is a message that it must raise. A block marked as a file is written first. Any other
# block has a name, and a test that uses it.
. tests/lib.sh

cp -R "$ROOT"/{sql,demo} .

capture sql '.read demo/demo.sql'
is 'the docs show the real demo' "$OUT" "$(example demo-output)"

functions="SELECT DISTINCT name FROM (SELECT name FROM pragma_function_list UNION SELECT name FROM pragma_module_list)
  WHERE name GLOB 'sudoku*' ORDER BY name;"
gives "the README's table has every function" "$(grep -o '^| .sudoku_[a-z_]*' "$ROOT/README.md" | cut -c 4- | sort)" "$functions"
gives 'so has functions.md' "$(grep -o '^### .sudoku_[a-z_]*' "$ROOT/docs/functions.md" | cut -c 6- | sort)" "$functions"

for page in "$ROOT"/{README,CHANGELOG}.md "$ROOT"/docs/*.md; do
  name=$(basename "$page" .md)
  mkdir "$name"
  is "$name.md has no code outside fences" "$(awk '/^ *```/ { fenced = !fenced } !fenced && (/^ *~~~/ || blank && /^(    |\t)/); { blank = !NF }' "$page")" ''
  awk -v dir="$name" '
    !file && match($0, /^ *(```|<!--)/) { indent = $0; sub(/[^ ].*/, "", indent) }
    { sub("^" indent, "") }
    /^<!-- example: / { named = $3; next }
    /^<!-- file: / { path = $3; system("mkdir -p \"$(dirname " path ")\""); next }
    /^```/ && file { close(file); file = ""; next }
    /^```/ {
      if (path) file = path
      else if (named) file = dir "/" named ".named"
      else if ($0 == "```sql") file = (query = sprintf("%s/%04d", dir, NR)) ".sql"
      else if ($0 == "```text" && query) { file = query ".want"; query = "" }
      else file = dir "/" NR ".named"
      named = path = ""
      next
    }
    file { print > file }' "$page"

  DB=$name.db
  for block in "$name"/*; do
    stem=$(basename "${block%.*}")
    if [[ $block == *.sql ]]; then
      touch "$name/$stem.want"
      capture sql ".read $block"
      want=$(cat "$name/$stem.want")
      if [[ $want == 'Error: '* ]]; then
        contains "$name.md, line $((10#$stem))" "$STATUS ${OUT/*"${want#Error: }"*/raises}" '1 raises'
      else
        is "$name.md, line $((10#$stem))" "$STATUS $OUT" "0 $want"
      fi
    elif [[ $block == *.named ]]; then
      succeeds "$name.md: a test uses the example $stem" grep -rqE \
        "^[^#]*(^|[( ])example $stem([) ]|$)|^[^/]*example\\(.[^,]*, .$stem.\\)" --include '*.t' --include '*.test.js' "$ROOT/tests"
    fi
  done
done

done_testing
