#!/usr/bin/env bash
# shellcheck disable=SC2016 # sed's and awk's dollars
# sudoku_each on boards in another language's syntax, and on text that only looks like boards.
. tests/sql/finds.sh

# each BOARD SED: the board's rows, spaced out and edited. both SED: two boards so, with a gap.
each() { spaced "$1" | sed -E "$2"; }
both() { printf '%s\n\n%s\n' "$(each "$P" "$1")" "$(each "$Q" "$1")"; }
labelled() { each "$1" '' | awk -v format="$2" '{ printf format "%s\n", NR + '"${3:-0}"', $0 }'; }
table() { each "$1" "s/ //g; s/./<td>&<\/td>/g; s/>\.</></g; s/.*/<tr>&<\/tr>/; ${2:-}"; }
times() { for _ in $(seq "$1"); do printf '%s\n' "$2"; done; }

# Markup
finds 'escapes in a string' 'P Q' "\"Solve:\\\\n$(each "$P" 's/$/\\\\r\\\\n/' | tr -d '\n')\", \"$(sheet "$Q" | sed 's/,/\\\\t/g; s/$/\\\\n/' | tr -d '\n')\""
finds 'in a string inside a string' 'P' "x: \"$(each "$P" 's/$/\\\\\\\\n/' | tr -d '\n')\", y"
finds 'escaped quotes, and doubled ones' 'P Q' "a,\"[$(fields "$P" | sed -E 's/[^,]/\\\\"&\\\\"/g; s/\.//g')]\"\nb,\"[$(fields "$Q" | sed -E 's/[^,]/""&""/g')]\""
finds 'LaTeX in a string' 'P Q' "$(both 's/5/\\\\\\\\textbf{5}/g')"
finds 'remarks in an array' 'P' "x = [$(fields "$Z" | sed -E 's/(.{8})/\1 # four cells\n/g')]"
finds 'escaped box drawing' 'P Q' "$(both 's/(.{6})(.{6})/\1\\\\u2502 \2\\\\u2502 /')"
finds 'LaTeX, with empty cells and bold ones' 'P' "\\\\begin{tabular}{|c|c|} $(each "$P" 's/ / \& /g; s/\.//g; s/5/\\\\textbf{5}/g; s/$/ \\\\\\\\/; 3~3s/$/ \\\\hline/' | tr '\n' ' ') end"
finds 'bold digits' 'P Q P Q' "$(both 's/[1-4]/**&**/g')\n\n$(both 's/ //g; s/[1-4]/**&**/g')"
finds 'but stars may be blanks' 'other other' "$(both '1s/.*/....5..../; s/ //g; s/\./*/g')"
selects 'and bold marks around a board are not its own' 'length(text)' 81 "So: **$S**"
finds 'inline tags around cells' 'P Q' "$(both 's/ //g; s/[1-4]/<b>&<\/b>/g')"
finds 'other inline tags end no line' 'P Q' "$(both 's/^/<i>12:00<\/i> /')"
finds 'a table' 'P Q' "$(table "$P")\n</table><table>\n$(table "$Q" 's/<\/t[dr]>//g')</table>"
finds 'with a cell on each line, and tags in its cells' 'P' "$(table "$P" 's/<td>/\n\t<td class="c1">\n\t<p>/g; s/p></p>\&nbsp;</g')"
finds 'with its digits as values' 'P' "$(table "$P" 's/<td>([0-9])/<td><input value="\1">/g')"
finds 'one that is cut off in its last cell is damage' 'damaged' "$(table "$P" | sed '$s/<\/td><\/tr>$//')"
finds 'and so is one with a cell too deep in tags' 'damaged' "$(table "$P" '2s/5/<p><p><p><p><p><p><p><p>5/')"
finds 'an empty table is nothing' '' "$(table "$EMPTY")"
finds 'cells in other elements are damage, since they may go box by box' 'damaged' "$(table "$P" 's/td>/div>/g')"
finds 'a tag that holds a row is text' 'P' "<grid>\n$(rows "$Z" | sed 's/.*/<row cells="&"\/>/')\n</grid>"
finds 'line breaks' 'P Q' "<p>$(each "$P" 's/$/<br>/' | tr -d '\n')</p><p>$(each "$Q" 's/$/<br>/')</p>"

# Dress
finds 'the same words around each row' 'P Q' "$(both 's/ /, /g; s/.*/  new int[] {&},/')"
finds 'all on one line' 'P' "listOf($(each "$Z" 's/ /, /g; s/.*/listOf(&), /' | tr -d '\n'))"
finds 'other words make it damage' 'damaged' "$(labelled "$P" 'Row %d: ' | sed '5s/Row/Box/')"
finds 'a lone letter is a label' 'P' "Grid\n$(labelled "$P" '%c | ' 64)\nend"
finds 'remarks are no dress' 'P' "$(paste -d ' ' <(spaced "$P") <(printf '// %s\n' one two three four five six seven eight nine))\nend"
finds 'a label may look like a cell' 'P Q P' "$(labelled "$P" '%d ')\n\n$(each "$Q" 's/^/- /')\n\n$(labelled "$P" '%d. ')"
finds 'but not if it could stand on either side' 'damaged' "$(labelled "$P" '%d ' | sed 's/$/ ./')"
finds 'nor if it does not count up' 'damaged' "$(labelled "$P" '%d ' | sed '4s/^4/7/')"
finds 'numbers above the columns' 'P Q' "1 2 3 4 5 6 7 8 9\n$(spaced "$P")\n\n0 1 2 3 4 5 6 7 8\n$(spaced "$Q")"
finds 'are no first row, whatever the last one is' 'damaged' "1 2 3 4 5 6 7 8 9\n$(each "$P" '9s/$/ 1/')"
finds 'three strings joined' 'P Q' "f(\"${P:0:27}\" + \"${P:27:27}\" + \"${P:54}\");\ng('${Q:0:27}'\n'${Q:27:27}'\n'${Q:54}')"
finds 'rows between paragraphs are no grid' '' "$(each "$P" 's/$/\nand\nso\non\nagain/')"
finds 'a string in a group is a find by itself' 'P' "(7, '$(fields "$P")')"
finds 'a bracket inside a row is damage' 'damaged' "[$(fields "$Z" | sed -E 's/(.,.,.)(,|$)/[\1]\2/g')]"
finds 'so is an array that lost its last bracket' 'damaged Q' "$(nested "$P" | sed 's/.$//')\n$Q"
finds 'or an inner one' 'damaged' "a = b($(each "$Z" 's/ /,/g; s/.*/c[&],/; 5s/\[/ /' | tr -d '\n'))"

# Spaces as blanks
finds 'a field of 81' 'P Q+T' "{\"p\": \"${P//./ }\"}\n7,${Q//./ },$T"
finds 'after a label, its space makes it damage' 'damaged damaged' "Puzzle: ${P//./ }\nPuzzle:${Q//./ }"
finds 'half a list is not one' 'damaged' "$(fields "$S" | tr , ' ' | sed -E 's/^(.{81}) /\1\n/')"
finds 'nor is a space and 80 digits' 'damaged' "7, ${S:1}"
finds 'one may start with a digit and a space' 'other Q' "5 $(tr . ' ' <<<"${P:2}")\n$Q"
finds 'half of one is damage' 'damaged' "$(tr . ' ' <<<"${P:20}")"
finds 'but a wide row is not' 'S' "$(spaced "$S" '    ')\nend"
finds 'rows of nine' 'P Q' "$(rows "$P" | tr . ' ' | sed 's/.*/         "&",/')\n\n$(rows "$Q" | tr . ' ' | sed 's/^/> /')"
finds 'but not indented numbers' '' "$(seq 11 19 | sed 's/^/       /')\nend"

# Comments and titles
finds 'a heading or a number is no comment' 'P Q' "## Answer: $P\n#12 $Q\n#$P\n# $P\n#1$P"
finds 'a date is a title' 'P Q P Q P Q' "1.01.2024\n$(rows "$P")\n2024-1-15\n$(rows "$Q")\n20240105\n$(rows "$P")\n2024/01/05\n$(rows "$Q")\n31.1.1999\n$(rows "$P")\n05.01.2024\n$(rows "$Q")"
finds 'unless it could be a row' 'other other' "25.3.1987\n$(rows "${P:9}")\n\n1.01.3024\n$(rows "${P:9}")"
finds 'a row after a word is a title too' 'P Q' "Grid 123456780\n$(rows "$P")\nGrid 1,,,,,,,,\n$(sheet "$Q")"
finds 'and no first row of a sheet' 'damaged' "Grid 1,,,,,,,,\n$(sheet "$Q" | sed 1d)\nend"
finds 'so is a row written otherwise' 'P Q' "213456780\n$(spaced "$P")\n213456789\n$(spaced "$Q")"
finds 'titles end a count' 'damaged P Q' "Easy\n$(rows "$P${Q:27}")\nHard\n$(rows "$P$Q")"
finds 'nine grids under numbers of nine digits' 'damaged' "$(times 9 "213456780"$'\n'"$(rows "$Z")")"
finds 'three grids side by side' 'damaged' "$(paste -d ' ' <(spaced "$S") <(spaced "$T") <(spaced "$S"))"
finds 'nine rows after a lost band, once' 'damaged P' "$(rows "${Q:27}")\n\n$(rows "$Q")\n\n$(rows "$P")"
finds 'a rule with a typo spoils one grid' 'damaged Q' "$(rows "$P$Q" | sed '3a----5----+-' | sed '7a---+---' | sed '14a---+---' | sed '18a---+---')"
finds 'an extra empty line after a band does no harm' 'P Q' "$(rows "$P$Q" | sed '3~3G; 12G')"
finds 'two joined rows leave no sure cut' 'damaged' "$(rows "$P$Q" | sed '9{N;s/\n//}')"
finds 'one row of dashes alone is no spacer' 'damaged' "$(rows "$P$Q" | tr . - | sed '9a---------' | sed '1s/^-/9/')"
finds 'a Markdown rule is no row of dashes' 'P' "$(each "$P" 's/\./-/g; s/ /|/g' | sed "3a|$(times 9 '---|' | tr -d '\n')")\nend"
finds 'even between the bands of two grids' 'P Q' "$(both "s/\./-/g; s/ / | /g; s/.*/| & |/; 3~3{9!s/\$/\n|$(times 9 '---|' | tr -d '\n')/}")"
finds 'nor is a rule under a title' 'P Q P' "$(rows "$P" | tr . -)\nNext\n---------\n$(rows "$Q$P")"

# Titles that are written like rows
finds 'a title may be decorated' 'P Q P' "--- 123 ---\n$(rows "$P")\n----1----\n$(rows "$Q")\n=== 10 ===,,,,,,,,\n$(sheet "$P")"
finds 'a lost row is not made up from a title' 'damaged Q' "=== 1 ===,,,,,,,,\n$(sheet "$P" | sed 5d)\nNext\n$Q"
finds 'even with a typo in it' 'Q P' "$(rows "$Q")\n}-=-=- 100 -=-=-\n$(rows "$P")"
finds 'but the only row with blanks is no title' 'other Q' "$(rows "${S:0:9}...915...${S:18}")\nNext\n$Q"
finds 'nor is a dressed row of a sheet' 'other Q' "$(sheet "5........${Q:9}" | sed 's/^/Row: /')\n\n$Q"
finds 'nor a row with a bad word' 'damaged Q' "NA,3,,7,,,,,\n$(sheet "${P:9}")\n,,,,,,,,\nNext\n$Q"
finds 'nor a board with a bad word' 'damaged' "${Q:0:60} oops ${Q:60}"
finds 'a padded digit numbers a sheet' 'Q Q Q' "$(for n in 1 2 3; do echo "$n,,,,,,,," && sheet "$Q"; done)"
finds 'a spacer does not stand in for a row with a typo' 'damaged Q' "Grid 1\n,,,,,,,,\n$(sheet "$Q" | sed '3s/.*/,,,,,,,/')\nGrid 2\n$Q"
finds 'nor for one that ran into the next' 'damaged Q' "Grid 1\n,,,,,,,,\n$(spaced "${Q//./0}" , | sed '1{N;s/\n/-/}')\nGrid 2\n$Q"
finds 'the numbers of the columns stand in for no labelled row' 'damaged Q' "  1 2 3 4 5 6 7 8 9\n$(labelled "$P" 'Row %d: ' | sed 5d)\nNext\n$Q"
finds 'the end of a row is no row with spaces as blanks' 'damaged Q' "$(spaced "$P" | sed '6s/.*/5 7 3 .+ 2 4 9 8 1/')\nNext\n$Q"
finds 'a typo in a rule with two crossings does no harm' 'P Q' "$(both 's/\./_/g; 3s/$/\n------+---a---+------/; 6s/$/\n------+-------+--1---/' | sed 's/^$/Next/')"
finds 'nor does a stray quote' 'Q P' "$(spaced "$Q" | sed '1s/ /" /')\nNext\n$P"

# Damage, and noise
finds 'letters as blanks' 'damaged damaged damaged' "${P//./o}\n$(both 's/\./NA/g')"
finds 'even in six rows' 'damaged' "$(each "$P" 's/\./o/g; 1d; 7,8d')"
finds 'marked digits' 'damaged' ":0100:4:${P//[1-5]/+5}:::"
finds 'each line of them by itself' 'damaged damaged' "$(times 2 ":0100:4:${S//[1-5]/+5}:415 427:436::")"
finds 'one cell a line' 'damaged damaged' "$(fold -w 1 <<<"${P//./_}")\n\n$(fold -w 1 <<<"$Q")"
finds 'a few clues in wide sheet rows' 'damaged' "1,2,3$(times 38 , | tr -d '\n')\n$(times 38 , | tr -d '\n')4,5"
finds 'rows that are all one short' 'damaged' "$(rows "$P" | cut -c 2-)"
selects 'a long line with a typo is one find' 'length(text)' 162 "$(fields "$P" | sed -E 's/^(.{142})/\1:/')"
finds 'an 81-field sheet in two halves' 'damaged' "$(fields "$Q" | tr -d . | sed -E 's/^(.{40})/\1\n/')"
finds 'noise: numbers' '' "$(seq 1700000000 7919 1700100000)\n$(times 9 'id 530070300 ok')\n$(times 3 '<path d="M447,238 519 L 361,295 874"/>')"
finds 'noise: pairs' '' "$(times 40 '[3,
5],')\n$(seq 41 | awk '{ print $1 % 9 "," $1 % 7 }')\n[$(times 40 '[3, 5], [4, 1]' | head -n 20 | paste -sd ,)]"
finds 'noise: nine indented numbers' '' "Totals\n$(seq 123 111 999 | sed 's/^/      /')\n      147\nend"
finds 'noise: a report in wide columns' '' "1$(printf '%20s' 2 3)"
finds 'noise: a table of zeros' '' "$(times 78 0)\n1\n2\n3"
finds 'noise: a list of numbers' '' "$(times 15 '14 2589')"
finds 'noise: decimals' '' "$(times 40 $'1.5\n2.75')"
finds 'noise: coordinates' '' "$(times 27 '68L253 1 4')"
finds 'noise: a grid in a comment' '' "$(spaced "$S" | sed 's/^/# /')\nend"
finds 'noise: a binary file' '' "BM\x36\x00\x00\x00\x28\x00\x00\x18\n$P\n${P:9}"
finds 'but text may be padded with NULs' 'P Q' "$P\x00$Q\x00\x00\x00\x00"
finds 'two boards that look like pencil marks are boards' 'other other' "$(times 2 "$(times 9 123456789 | tr -d '\n')")"
finds 'marks in nine lines are one find, even with a typo' 'damaged P' "$(times 9 "$(times 9 1.3...7.9 | tr -d '\n')" | sed '2s/3/5/; 5s/.//')\n$P"
finds 'marks with empty groups' 'damaged' "[$(times 27 '[], [], [1, 6, 8],' | sed '3s/6/7/' | head -n 26 | tr -d '\n' | sed 's/, 6, 8/6/g; s/\[1/[2/5')]"
finds 'marks among which a few placed digits have a u' 'damaged' "$(times 9 '4 3 1689 78 5678 2 1589 5689 689' | sed '2s/^4/u4/; 5s/ 3 / u3 /; 6s/ 2 / u5 /; 9s/^4/u7/')"
finds 'marks between rules' 'damaged' "$(times 9 '4 3 1689 | 78 5678 2 | 1589 5689 689' | sed '3a ----+----+----' | sed '7a ====+====+====')"
finds 'marks drawn as squares' 'damaged' "$(times 9 "$(for m in 1.3 .5. 7.9; do times 9 $m | tr -d '\n'; echo; done)")"
finds 'the marks of two boards' 'damaged damaged' "$(times 9 '4 3 1689 78 5678 2 1589 5689 689')\n\n$(times 9 '4 3 1689 78 5678 2 1589 5689 689')"
finds 'or of many, in one array' 'damaged' "$(times 31 '[4], [3], [1, 6, 8, 9], [5, 6, 7, 8], [1, 5, 8, 9],' | tr -d '\n')"
selects 'a stranger is named' 'sudoku_error(board)' "unexpected 'I' at line 5, character 1" "id: 7\nboard: [\n$(fields "$Z" | tr , '\n' | sed 's/$/,/; 4s/0/Infinity/')\n]"
finds 'noise: bits' '' "$(times 5 '0 1 1 0 1 0 0 1 1')"
finds 'noise: leaders, and pi' '' "Contents$(times 40 . | tr -d '\n')7\n$S$T${S:0:40}"
finds 'noise: prose with digits' '' "$(times 12 'so 3 or 5 goes by 7, ' | tr -d '\n' | sed 's/.*/&&/')"
finds 'noise: a header' '' "$(seq 0 80 | sed 's/^/c/' | paste -sd ,)\n$(seq 11 51 | sed 's/^/c/' | paste -sd ' ')"
finds 'noise: steps' '' "$(seq 9 | sed 's/.*/&.6 claiming r1c2-5 r1c3-5 r1c4-5 r1c5-4 r2c2-3/')"

# Pairs
finds 'a solution that was cut off stays in its pair' 'P+damaged' "$P,${S:0:60}"
finds 'a solution may come first' 'P+S other+T' "$S\n$P\n$T\n${T//[1-5]/.}"
finds 'unless the puzzle has one of its own' 'S P+S' "$S\n$P\n$S"
finds 'or it ends another line' 'T S P Q' "$T,$S\n$P,$Q"
finds 'a nearly full board on the line is the solution' 'P+other other other' "$P,0${S:1}\n0${S:1},00${S:2}"
finds 'nearly full is 72 digits' 'P+other P other' "$P,000000000${S:9}\n$P,0000000000${S:10}"
around 'a solution above takes no text with it' "'quiz''x''Set'" "Set\nanswer: $S y\nquiz: $P x"

# The examples in the tables of docs/finding.md.
want=other
while IFS= read -r line; do
  [[ $line == '### Damage' ]] && want=damaged
  [[ $line == '| '*'`'*' |' ]] || continue
  text='' pieces=${line% |} && pieces=${pieces##* | }
  while [[ $pieces =~ ^\ ?\`([^\`]*)\`(\ ×([0-9]))?(.*) ]]; do
    for _ in $(seq "${BASH_REMATCH[3]:-1}"); do text+=${BASH_REMATCH[1]}; done
    pieces=${BASH_REMATCH[4]}
  done
  text=${text//\\/\\\\}
  selects "docs: ${line:2:40}" "$(named board) || (board = replace(hex(zeroblob(9)), '00', '53..7....'))" \
    "$want$([[ $want == other ]] && echo 1 || echo 0)" "${text//⏎/\\n}"
done <"$ROOT/docs/finding.md"
is 'the docs have their examples' "$(printf '%s\n' "${names[@]}" | grep -c ^docs:)" 23
run_finds

done_testing
