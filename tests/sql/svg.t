#!/usr/bin/env bash
# sudoku_svg. tests/pictures/ parses the pictures, and checks each clue's place.
. tests/lib.sh

every='sum=9 r1c2 r2c1 sum=4 r9c9 sum=9 r9c2 r8c1 sum=9 r2c9 r3c8 r4c7 r5c6 r6c5 r7c4 r8c3 r9c2 thermo=r1c1-r1c4 slowthermo=r1c2-r3c2 whisper=4 r1c2-r1c5 r2c5 r1c4 r1c3 r1c2
  renban=r2c1-r2c3 lockout=r4c1-r4c4 between=r5c1-r5c3 modular=r6c1 r6c2 arrow=2 r7c1-r7c4 arrow=r8c1 r8c2 arrow=2 r7c9-r9c9 arrow=2 r9c3 r9c1 r9c2 cage=12 r5c5 r5c6 r6c6 cage=r5c6 r5c7
  cage=r1c9 r9c1 white=r3c7 r3c8 black=3 r4c7 r4c8 white=2 r4c7 r4c8 xv=5 r7c7 r8c7 greater=r2c8 r1c8 r2c7 less=r2c8 r3c8 less=r9c9 r1c1 quad=1 2 3 r8c8 r8c9 r9c8 r9c9
  odd=r3c3 even=r3c4 only=1 2 3 4 5 6 r3c5 index=2 r1c1-r9c1 index=2 r1c1-r1c9 sandwich=5 r3c1-r3c9 xsum=9 r3c1-r3c9 skyscraper=2 r9c5-r1c5 xsum=9 r1c7-r9c7
  palindrome=r9c9-r1c1 r1c9-r9c1 r9c2-r9c8 antiking disjoint windoku diagonal'
hash() { echo "SELECT length(s), substr(hex(sha3(s)), 1, 12) FROM (SELECT sudoku_svg($1) AS s);"; }
gives 'the text is the same on every platform' $'1436|977BC96A2CDC\n14483|77F9FA7FD2E9\n1542|0C7F95CCFEF5\n711|857678CB2F09' "$(hash "'$PUZZLE'")" "$(hash "'$CLASH', '$every'")" \
  "$(hash "'${EMPTY:0:16}', '4 regions=aaabcabbccdbcddd cages=aab.ccb......... sums=3 4 5'")" "$(hash "'${EMPTY:0:25}', '5 boxes=none'")"
gives 'a classic board is under 4 KB' 1 "SELECT length(sudoku_svg('$SOLUTION')) < 4096;"
gives 'NULL gives NULL' '1|1' "SELECT sudoku_svg(NULL) IS NULL, sudoku_svg('$PUZZLE', NULL) IS NULL;"
raises 'a malformed board raises' 'sudoku_svg: expected 81 cells, found 2' "SELECT sudoku_svg('53');"
gives "a user's label is never in it" 0 "SELECT instr(sudoku_svg('${EMPTY:0:16}', '4 cages=''<b> <b> . . . . . . . . . . . . . .'''), '<b>');"
gives 'thousands of clues' 1 "SELECT length(sudoku_svg('$EMPTY', replace(printf('%.3400c', '@'), '@', 'equal=r1c1 r5c5 '))) < 1000000;"

done_testing
