#!/usr/bin/env bash
# sudoku_fpuzzles: files, links, and rules that a file does not declare.
. tests/lib.sh

# grid CELLS: a 4x4 whose digits are given. A letter stands for a cell with these members.
declare -A members_of=(
  [p]='"value":2,"centerPencilMarks":[1],"givenPencilMarks":null'
  [a]='"region":0' [b]='"region":1' [n]='"region":null' [m]='"givenPencilMarks":[1,3]'
  [c]='"c":"#FF0000"' [u]='"parity":"odd"'
)
grid() {
  local i cell text='"grid":['
  for ((i = 0; i < 16; i++)); do
    cell=${1:i:1}
    ((i % 4)) || text+='['
    case $cell in
      .) text+='{}' ;;
      [0-9]) text+="{\"value\":$cell,\"given\":true}" ;;
      *) text+="{${members_of[$cell]}}" ;;
    esac
    ((i % 4 == 3)) && text+=']'
    ((i < 15)) && text+=,
  done
  echo "$text]"
}
small=1.....1..3.....2 blank=................
solution() { echo "\"solution\":[$(fold -w 1 <<<"$1" | paste -sd , -)]"; }
row() { echo "SELECT $1 FROM sudoku_fpuzzles('${2//\'/\'\'}');"; }

file="{\"size\":4,\"title\":\"It's é\",\"author\":\"Me antiking\",$(grid $small),$(solution 1423321423414132)}"
gives 'the columns' "It's é|Me antiking|$small|4x4|1423321423414132|" "$(row '*' "$file")"
gives "a player's digits and marks are left out" "$blank|4x4|||" "$(row 'board, rules, title, solution, problem' "{$(grid "p${blank:1}"),$(solution 0000000000000000)}")"
gives 'NULL gives no row' 0 'SELECT count(*) FROM sudoku_fpuzzles(NULL);'

# Each line has some members, and the clauses that they give.
while IFS='|' read -r members clauses; do
  gives "${members:0:60}" "4x4${clauses:+ }$clauses" "$(row "replace(rules, ' incomplete', ' ?')" "{$(grid $blank),${members//\'/\"}}")"
done <<'END'
'diagonal+':true,'diagonal-':true,'antiking':false,'antiknight':true,'disjointgroups':true|diagonal=1 diagonal=2 antiknight disjoint
'nonconsecutive':true,'negative':['xv','ratio'],'ratio':[],'disabledlogic':['wings']|nonconsecutive nonratio nonxv
'thermometer':[{'lines':[['R1C1','R1C2'],['R1C1','r2c1']]}]|thermo=r1c1 r1c2 thermo=r1c1 r2c1
'whispers':[{'lines':[['R1C1','R1C2']],'value':'3'}],'nabner':[{'lines':[['R2C1','R2C2']]}]|whisper=3 r1c1 r1c2 nabner=r2c1 r2c2
'modularline':[{'lines':[['R1C1','R1C2']]}],'doublearrow':[{'lines':[['R2C1','R2C2','R3C3']]}]|modular=r1c1 r1c2 doublearrow=r2c1 r2c2 r3c3
'arrow':[{'cells':['R1C2','R1C1'],'lines':[['R1C1','R2C1']]},{'cells':['R4C4'],'lines':[['R4C4','R4C3']]}]|arrow=2 r1c1 r1c2 r2c1 arrow=r4c4 r4c3
'killercage':[{'cells':['R1C1','R1C2'],'value':3},{'cells':['R2C1'],'value':''}],'extraregion':[{'cells':['R3C3','R4C1']}]|cage=3 r1c1 r1c2 cage=r2c1 cage=r3c3 r4c1
'littlekillersum':[{'cell':'R0C3','direction':'DL','cells':['R1C2','R2C1'],'value':'5'}]|sum=5 r1c2 r2c1
'difference':[{'cells':['R1C1','R1C2']}],'ratio':[{'cells':['R2C1','R2C2'],'value':'3'}],'xv':[{'cells':['R3C1','R3C2'],'value':'V'}]|white=r1c1 r1c2 black=3 r2c1 r2c2 xv=5 r3c1 r3c2
'quadruple':[{'cells':['R1C1','R1C2','R2C1','R2C2'],'values':[1,2]}],'odd':[{'cell':'R4C4'}]|quad=1 2 r1c1 r1c2 r2c1 r2c2 odd=r4c4
'clone':[{'cells':['R1C1','R1C2'],'cloneCells':['R3C3','R3C4']}]|equal=r1c1 r3c3 equal=r1c2 r3c4
'maximum':[{'cell':'R1C1'},{'cell':'R1C2'}],'minimum':[{'cell':'R4C4'}]|greater=r1c1 r2c1 greater=r1c2 r1c3 r2c2 less=r4c4 r3c4 r4c3
'sandwichsum':[{'cell':'R0C2','value':'0'}],'xsum':[{'cell':'R3C5','value':'5'}],'skyscraper':[{'cell':'R5C1','value':'2'}]|sandwich=0 r1c2-r4c2 xsum=5 r3c4-r3c1 skyscraper=2 r4c1-r1c1
'columnindexer':[{'cells':['R1C2']}],'rowindexer':[{'cells':['R3C1']}],'boxindexer':[{'cells':['R4C4']}]|index=2 r1c1 r1c2 r1c3 r1c4 index=3 r1c1 r2c1 r3c1 r4c1 index=4 r3c3 r3c4 r4c3 r4c4
'killercage':[{'cells':['R1C1','R1C2'],'value':'<5 antiking'},{'cells':[]}]|cage=r1c1 r1c2 ?
'difference':[{'cells':['R1C1','R1C2'],'value':'?'}],'xv':[{'cells':['R3C1','R3C2']}],'quadruple':[{'values':['?']}]|?
'thermometer':[{'lines':[['R1C1']]}],'arrow':[{'cells':['R1C1'],'lines':[['R1C1']]}],'sandwichsum':[{'cell':'R0C2'}]|?
'odd':[{'cell':'R1C1','negated':true}],'negative':['foglight']|odd=r1c1 ?
END
gives 'too many maxima are only drawn' 1 "SELECT rules = '4x4 incomplete' FROM sudoku_fpuzzles('{$(grid $blank),\"maximum\":[' ||
  replace(printf('%.700c', '@'), '@', '{\"cell\":\"R1C1\"},') || '{\"cell\":\"R1C1\"}]}');"

regions() { gives "$1" "$3" "$(row rules "{$(grid "$2")${4:-}}")"; }
regions 'regions' ..a..b.......... '4x4 regions=1,1,1,2,1,2,2,2,3,3,4,4,3,3,4,4'
regions 'regions that are not whole are cages' n.nn..nnnnnnnnnn '4x4 boxes=none cage=r1c2 r2c1 r2c2'
regions 'one that is too large is only drawn' ..aa..nnnnnnnnnn '4x4 boxes=none incomplete'
regions 'an index needs a whole box' n.nn..nnnnnnnnnn '4x4 boxes=none cage=r1c2 r2c1 r2c2 incomplete' ',"boxindexer":[{"cells":["R1C2"]}]'
regions 'given marks' "m${blank:1}" '4x4 only=1 3 r1c1'
gives 'a prime size has no boxes' '5x5 boxes=none' "$(row rules '{"grid":[[{},{},{},{},{}],[{},{},{},{},{}],[{},{},{},{},{}],[{},{},{},{},{}],[{},{},{},{},{}]]}')"

# Rules that are not declared
verdict() { gives "$1" "$2" "$(row 'sudoku_status(board, rules), problem' "{$(grid "$3"),$4}")"; }
prose='"ruleset":"Normal rules apply."' more='and more may lie in its'
verdict 'prose beside one solution' 'proper|' $small "$prose,$(solution 1423321423414132)"
verdict 'beside several' "unknown|its declared rules leave more than one solution, $more prose" $blank "$prose"
verdict 'several without prose are a fault of the puzzle' 'ambiguous|' $blank '"ruleset":" ","line":[]'
verdict 'beside none' "unknown|its declared rules leave no solution, $more drawings" 12.....3......3. '"line":[{}]'
verdict 'beside a conflict' "conflicting|its declared rules leave no solution, $more prose" "11${blank:2}" "$prose"
verdict "beside another than the file's" "unknown|its declared rules leave another solution than its own, $more prose" $small "$prose,$(solution 1234341221434321)"
verdict 'each kind is named' "unknown|its declared rules leave more than one solution, $more prose, drawings, colours or key 'fogofwar'" \
  "c${blank:1}" "$prose"',"text":[{}],"fogofwar":["R1C1"]'
verdict "a cell's unknown key" "unknown|its declared rules leave more than one solution, $more key 'parity'" "u${blank:1}" '"title":""'
verdict 'a clue that is bad data' 'malformed|clue 1, white=, has r1c1 and r3c3, which share no edge' $blank "$prose"',"difference":[{"cells":["R1C1","R3C3"]}]'

# Links
packed=N4IgLglmA2CmIC4QEkwHIDOACAl1wDqaA3TiADQgDmAThACaIDa9oAbgIbQCu8CAjGeRGawAdojCUuAXxLBpsmZIC6JJnLkg2nbnwqCRYibDXLVMjey6IAzPz2iE4qQoUn5b9ZssIATLaH3HI0VFSSA=
for value in "$packed" "https://www.f-puzzles.com/?load=$packed&solve=1" "https://sudokupad.app/fpuzzles$packed?setting-nogrid=1" "fpuzzles$packed" \
  " ${packed//+/ }" "f-puzzles.com/?load=$(sed 's/+/%2B/g; s|/|%2f|g; s/=/%3D/g' <<<"$packed")" "${packed:0:50}"$'\r\n'"${packed:50}"; do
  gives "a link: ${value:0:30}" "It's é 数独|$small" "$(row 'title, board' "$value")"
done
gives 'a BLOB with a byte-order mark' $small "SELECT board FROM sudoku_fpuzzles(CAST(x'efbbbf' || '{$(grid $small)}' AS BLOB));"

refused() { gives "refused: ${2:0:50}" "malformed|$2" "SELECT sudoku_status(board, rules), problem FROM sudoku_fpuzzles($1);"; }
for value in "''" "x''" 5 "'Hello, world'" "'$PUZZLE'" "'%4'"; do refused "$value" 'neither f-puzzles JSON, nor a link to it, nor its Base64'; done
refused "'https://f-puzzles.com/?load=${packed:0:99}'" 'the link is cut short or damaged'
for link in 'https://f-puzzles.com/?id=yx6hbkqw' https://sudokupad.app/gh2k9rmtp4 tinyurl.com/abc; do
  refused "'$link'" 'a short link, which would need the network; open it, and use the long link that it leads to'
done
for value in https://sudokupad.app/sclN4Ig sclN4Ig '{"cells":[[{}]],"lines":[]}'; do
  refused "'$value'" "SudokuPad's own format, which holds drawings and no rules; use the puzzle's f-puzzles link"
done
refused "'{\"grid\":['" 'its JSON is cut short or damaged'
refused "'{\"title\":1}'" 'JSON without a grid, so no f-puzzles file'
refused "'{\"grid\":[[{}]]}'" 'its grid has 1 row, and the size must be from 4 to 25'
for value in "\"size\":9,$(grid $blank)" '"grid":[[],[],[],[]]'; do refused "'{$value}'" 'its grid has 4 rows, and its size or the length of a row is another'; done
refused "'{\"grid\":[[1,0,0,0],[0,0,1,0],[0,3,0,0],[0,0,0,2]]}'" 'r1c1 of its grid is no object, so it is no f-puzzles file'
refused "'{$(grid "7${blank:1}")}'" 'the given at r1c1 is no digit from 1 to 4'
for cell in R5C1 'R1C1 antiking' C1; do
  refused "'{$(grid $blank),\"odd\":[{\"cell\":\"$cell\"}]}'" "odd has '$cell', which is no cell of a 4x4 grid"
done
refused "'{$(grid nnnnnnnnnnnnnnnn),\"disjointgroups\":true}'" 'disjoint needs a grid with boxes'
refused "'{$(grid $blank),\"odd\":[' || replace(printf('%.9000c', '@'), '@', '{\"cell\":\"R1C1\"},') || '{}]}'" 'its rules are over the limit of 65536 bytes'
refused 'zeroblob(1048577)' 'the value is over the limit of 1048576 bytes'
refused "'{' || replace(printf('%.400000c', '@'), '@', x'ff')" 'the value unpacks to over the limit of 1048576 bytes'

done_testing
