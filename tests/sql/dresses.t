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

# Damage, and noise
finds 'letters as blanks' 'damaged damaged damaged' "${P//./o}\n$(both 's/\./NA/g')"
finds 'marked digits' 'damaged' ":0100:4:${P//[1-5]/+5}:::"
finds 'one cell a line' 'damaged damaged' "$(fold -w 1 <<<"${P//./_}")\n\n$(fold -w 1 <<<"$Q")"
finds 'a few clues in wide sheet rows' 'damaged' "1,2,3$(times 38 , | tr -d '\n')\n$(times 38 , | tr -d '\n')4,5"
finds 'rows that are all one short' 'damaged' "$(rows "$P" | cut -c 2-)"
finds 'a long line with a typo is one find' 'damaged' "$(fields "$P" | sed -E 's/^(.{142})/\1:/')"
finds 'an 81-field sheet in two halves' 'damaged' "$(fields "$Q" | tr -d . | sed -E 's/^(.{40})/\1\n/')"
finds 'noise: numbers' '' "$(seq 1700000000 7919 1700100000)\n$(times 9 'id 530070300 ok')\n$(times 3 '<path d="M447,238 519 L 361,295 874"/>')"
finds 'noise: pairs' '' "$(times 40 '[3,
5],')\n$(seq 41 | awk '{ print $1 % 9 "," $1 % 7 }')\n[$(times 40 '[3, 5], [4, 1]' | head -n 20 | paste -sd ,)]"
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
is 'the docs have their examples' "$(printf '%s\n' "${names[@]}" | grep -c ^docs:)" 19
run_finds

done_testing
