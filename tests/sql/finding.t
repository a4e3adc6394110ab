#!/usr/bin/env bash
# sudoku_each and sudoku_extract: runs, arrays, grids, pairs and columns. dresses.t has the other rules.
. tests/sql/finds.sh

finds 'nothing in an empty file' '' ''
finds 'nor in prose, numbers and decoration' '' "Rows 1, 2 and 3.\n3.14159 1e80 1.5e+10 2.5e+99 2.5e+800\n${EMPTY//./*}\n${EMPTY//./-}\n"
finds 'nor in a table of numbers' '' "$(printf '%s,204,377,412,98,150,466,301\n' '120,7,33' '7,5000,33' 33 '481,22,45')"
finds 'two grids side by side are damage' 'damaged' "$(paste <(spaced "$P") <(spaced "$S"))"
finds 'comment lines hold no finds' 'Q T' "# $P\n  // $P\n$Q\nnot a comment # $T"
finds 'a run may touch punctuation of any script' 'P Q P Q P' "\xE2\x80\x9C$P\xE2\x80\x9D 是$Q。 (?$P) **$Q** id-$P"
finds 'but no letter or digit' 'damaged damaged damaged damaged' "a$P\n${P}é\n${P}1\nbox$P"
finds 'around 81 digits, marks are punctuation' 'S S S other' "$S.\n__${S}__\n*$S*.\nIt is 1${S:1}."
finds 'a full stop does not stand in for a lost digit' 'damaged' "It is ${S:1}."
finds 'nor does a last blank turn into one' 'other damaged' "${S:0:80}.\n5${S:0:80}."
finds 'after a board with blanks, a dot could be a cell' 'damaged' "Solve $Z."
finds '27 cells are damage, and 26 are not' 'damaged' "${Q:0:27} and\n${Q:0:26} too"
selects 'a damaged run comes with its word' board "No${P:1}" "7,No${P:1},easy\n\n.\n"
selects 'numbers that were boards' board '7.01E+69 9,56E+80 5E+80 5.3e80 #NAME?' '1,7.01E+69\n9,56E+80\n2,5E+80\n5.3e80\n#NAME?,3\n'
finds 'an array, however deep' 'P Q' "{\"a\": [[[[[[{\"b\": $(nested "$P")}, [7, $(nested "$Q")]]]]]]]}"
finds 'an array with comments' 'P' "grid = [[ # top\n$(spaced "$Z" , | sed 's/$/, # row/')\n// end\n]] + 1"
finds 'an array with an endless comment is no array' '' "[1, #$(printf %0300d 0)"
selects 'a damaged array is found whole' 'sudoku_error(board)' "unexpected 'o' at line 1, character 3" "x = [[o$(nested "$P" | cut -c 4-);"
finds 'so is one that lost its first bracket' 'damaged Q' "$(spaced "$Z" , | tr , '\n' | sed 's/$/,/')\n]\n$Q"
finds 'a line after a label, in tags or in quotes' 'P P P+S' "Answer: $(fields "$P")\n<a>$(fields "$P")</a>\n7,\"$(fields "$P")\",\"$(fields "$S")\""
finds 'marked givens are not taken for a full board' 'damaged' "a,b,\"$(fields "$S" | sed 's/9/9!/g')\""
finds 'an id before 81 fields is damage, once a line' 'damaged damaged' "1,$(fields "$P")\n2,$(fields "$Q")"
finds 'counts after a board are not' 'P Q' "$P,$(fields "$Z" | cut -c 1-99)\n$Q"
finds 'nor is an empty row of a wide file' 'P Q' "$(fields "$P")\n$(fields "$EMPTY" | tr -d .)\n$(fields "$Q")"
finds 'a line of three runs' 'P Q' "${P:0:27} ${P:27:27} ${P:54}\n$Q"
finds 'a value that is one board needs no other rule' 'P' "Title\n${P:0:27}\n${P:27:27}\n${P:54}\n  \n# end"
finds 'a grid drawn with spaces is damage' 'damaged' "$(spaced "$P" | sed -E 's/(.{6})(.{6})/\1| \2| /' | tr . ' ')"
finds 'UTF-16 without its mark is damage' 'damaged' "$(printf %s "$P" | sed 's/./&\\x00/g')"
finds 'three rows are damage, and two are not' 'damaged' "$(rows "${Q:0:27}")\nand then\n$(rows "${Q:0:18}")"
finds 'two short grids do not make a whole one' 'damaged P' "$(rows "${Q:9}")\n\n$(rows "$Q${Q:0:9}")\n\n$(rows "$P")"
finds 'a lost row leaves no sure cut' 'damaged' "$(rows "$P${Q:9}$P")"
finds 'nine rows between gaps can be chance' 'damaged' "$(rows "$P$Q" | sed '3G; 6G; 15G')"
finds 'an empty line inside a grid does no harm' 'P Q P' "$(rows "$P$Q$P" | sed '9G; 13G; 18G')"
finds 'column labels above a rule' 'P' "1 2 3 4 5 6 7 8 9\n-----------------\n$(spaced "$P")"
ten=$(for _ in 1 2 3 4 5; do printf '%s\n,,,,,,,,\n' "$(sheet "$P")" "$(sheet "$Q")"; done)
finds 'sheets kept apart by a row of empty fields' 'P Q P Q P Q P Q P Q' "${ten%,,,,,,,,}"
finds 'even with a slip in one of those' 'P Q P Q P Q P Q P Q' "$(printf %b "${ten%,,,,,,,,}" | sed '30s/$/5/')"
finds 'or by nine dashes, among dashes' 'P Q P Q P Q P Q P Q' "$(rows "$P$Q$P$Q$P$Q$P$Q$P$Q" | tr . - | awk 'NR % 9 == 1 && NR > 1 { print "---------" } 1')"
finds 'or by two empty rows' 'Q Q' "$(sheet "$Q")\n,,,,,,,,\n,,,,,,,,\n$(sheet "$Q")"
top=.........${Q:9}
finds 'but not if the rows could go either way' 'damaged' "$(sheet "$top")\n,,,,,,,,\n$(sheet "$top")\n,,,,,,,,"

finds 'a pair, in either order' 'P+S P+S P+T' "$P,$S\n$S;$Z\n$T $P"
finds 'a damaged half stays in its pair' 'damaged+S P+damaged damaged+S damaged+damaged P+damaged' \
  "${P:1},$S\n$P,${S:1}\n$(nested "$P" | sed 's/0/null/g; s/7,//'),$S\n7.01E+80,9.56E+80\n$P,9.56E+80"
finds 'two of a kind are no pair' 'P Q S T' "$P,$Q\n$S,$T"
finds 'on other lines, a solution must solve' 'P+S Q S' "$P\n$S\n$Q\n$S"
finds 'so must one among three on a line' 'P T Q P+S Q' "$P,$T,$Q\n$P,$S,$Q"
finds 'a pair on one line comes first' 'P Q+S' "$P\n$S,$Q"

selects 'lines count from 1, with any line end' line '2 3 5 7' "\n$P\r\n$P\r\r$P\n#\n$(rows "$P")"
selects 'in UTF-16 too' line '2 4' "\xFF\xFE$(printf 'a\r%s\r\n\n%s' "$P" "$P" | od -An -v -tx1 | tr -d '\n' | sed -E 's/ (..)/\\x\1\\x00/g')"
selects 'text is the board as written' text "$Z $(rows "$Z" | sed 's/$/\\n/' | tr -d '\n' | sed 's/..$//')" "\"$Z\"\nGrid\n$(rows "$Z")\n"
around 'an id and a rating' "'7''3.4 | hard!'NULL" " 7: \"$P\";3.4 | hard! ,\t"
around 'the solution is left out' "NULL'1'NULL 'a,,b''c'NULL NULL'a,,b'NULL" "$P:1:$S\na,$S,b,$P,c\n$P,a,$S,b"
around 'one below takes no text with it' "'quiz''x'NULL NULLNULLNULL" "quiz: $P x\nbelow\nanswer: $S y\n$Q"
around 'neighbours on a line share what is between them' "'a''b'NULL 'b''c'NULL" "a $P b $Q c"
around 'above has titles and junk' "NULLNULL'Set 1\\n oops' NULLNULL'Grid 2'" "# x\nSet 1\n\n---\n,,\n~~~\n oops\n$P\nGrid 2\r\n$(rows "$Q")\nThe end"
selects 'text is valid UTF-8' 'hex(prefix) || hex(suffix)' 'EFBFBDC3A9F09FA7A9EFBFBDEFBFBD' "\xE9é $P \xF0\x9F\xA7\xA9\xE2\x80"
selects 'from UTF-16 too' 'hex(prefix)' 'EFBFBDF09FA7A9' "\xFE\xFF\xD8\x3E\xD8\x3E\xDD\xE9$(printf %s " $P" | sed 's/./\\x00&/g')"

run_finds

text="'$Z, $S, ${Q:1}'"
gives 'sudoku_extract counts from either end' "NULL '$P' '$S' '${Q:1}' '$P' '$S' '${Q:1}' NULL NULL" \
  "SELECT group_concat(quote(sudoku_extract($text, column1)), ' ')
   FROM (VALUES (-4), (-3), (-2), (-1), (1), (2), (3), (4), (-9223372036854775808));"
gives 'NULL gives NULL, and no rows' 'NULL|NULL|NULL|0' "SELECT quote(sudoku_extract(NULL, 0)),
  quote(sudoku_extract($text, NULL)), quote(sudoku_extract('none', -1)), count(*) FROM sudoku_each(NULL);"
gives 'n may be a REAL or a text' "$P|$S" "SELECT sudoku_extract($text, 1.0), sudoku_extract($text, '-2');"
for n in 0 1.5 "'1x'" 1e300 "'-9223372036854775809'" "x'31'"; do
  raises "n = $n is refused" 'sudoku_extract: n must be an integer other than 0' "SELECT sudoku_extract($text, $n);"
done
gives 'a board that became a number is damage' '0|real' \
  "SELECT sudoku_wellformed(board), typeof(sudoku_input) FROM sudoku_each($S);"
gives 'the text may be far longer than a board may' '2000|2000' "SELECT count(*), max(line)
  FROM sudoku_each(replace(printf('%.2000c', 'b'), 'b', '$P' || char(10)));"
gives 'a UTF-16 database changes nothing' "$P|é" "PRAGMA encoding = 'UTF-16'; SELECT board, suffix FROM sudoku_each('$Z é');"
raises 'a result over the limit on a value is an error' 'too big' "CREATE TABLE t AS SELECT CAST('$P ' AS BLOB) || x'$(printf 'FF%.0s' {1..400})' AS v;" \
  '.limit length 1000' 'SELECT suffix FROM t, sudoku_each(v);'
raises 'finding may improve, so it cannot be indexed' 'non-deterministic' \
  'CREATE TABLE t(a); CREATE INDEX i ON t(sudoku_extract(a, 1));'

done_testing
