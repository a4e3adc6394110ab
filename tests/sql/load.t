#!/usr/bin/env bash
# Loading the extension, and the choice of kernel.
. tests/lib.sh

version=$(cat "$ROOT/VERSION")
gives 'sudoku_version() is the VERSION file' "$version" 'SELECT sudoku_version();'

# Released names stay for good. 2048 is SQLITE_DETERMINISTIC, and 2097152 is SQLITE_INNOCUOUS.
gives 'the functions and their argument counts' 'sudoku_canonical|1|1|1
sudoku_canonical|2|1|1
sudoku_clues|1|1|1
sudoku_clues|2|1|1
sudoku_count_solutions|2|1|1
sudoku_count_solutions|3|0|1
sudoku_debug|0|0|1
sudoku_distance|2|1|1
sudoku_distance|3|1|1
sudoku_error|1|1|1
sudoku_error|2|1|1
sudoku_extract|2|0|1
sudoku_extract|3|0|1
sudoku_generate|1|1|1
sudoku_generate|2|1|1
sudoku_normalize|1|1|1
sudoku_normalize|2|1|1
sudoku_pretty|1|1|1
sudoku_pretty|2|1|1
sudoku_rating|1|1|1
sudoku_rating|2|1|1
sudoku_shuffle|2|1|1
sudoku_shuffle|3|1|1
sudoku_solve|1|1|1
sudoku_solve|2|0|1
sudoku_solved|1|1|1
sudoku_solved|2|1|1
sudoku_solved|3|1|1
sudoku_status|1|1|1
sudoku_status|2|0|1
sudoku_svg|1|0|1
sudoku_svg|2|0|1
sudoku_unique|1|1|1
sudoku_unique|2|0|1
sudoku_valid|1|1|1
sudoku_valid|2|1|1
sudoku_version|0|0|1
sudoku_wellformed|1|1|1
sudoku_wellformed|2|1|1' "SELECT name, narg, flags & 2048 > 0, flags & 2097152 > 0 FROM pragma_function_list
  WHERE name GLOB 'sudoku*' ORDER BY name, narg;"
gives "the columns of sudoku_conflicts" 'kind|TEXT|0
unit|INTEGER|0
digit|INTEGER|0
row|INTEGER|0
col|INTEGER|0
message|TEXT|0
sudoku_input|TEXT|1
sudoku_rules|TEXT|1' "SELECT name, type, hidden FROM pragma_table_xinfo('sudoku_conflicts') WHERE name NOT GLOB 'sudoku_[ak]*';"

columns() { echo "SELECT group_concat(name || ' ' || type || substr('*', 1, hidden), ', ') FROM pragma_table_xinfo('$1') WHERE name NOT GLOB 'sudoku_[ak]*';"; }
gives "the other tables' columns, with * for hidden" \
  'line INTEGER, board TEXT, solution TEXT, text TEXT, prefix TEXT, suffix TEXT, above TEXT, sudoku_input TEXT*, sudoku_rules TEXT*
row INTEGER, col INTEGER, digit INTEGER, other_digit INTEGER, sudoku_input TEXT*, sudoku_other TEXT*, sudoku_rules TEXT*
row INTEGER, col INTEGER, was INTEGER, digit INTEGER, repaired TEXT, sudoku_input TEXT*, sudoku_rules TEXT*
step INTEGER, row INTEGER, col INTEGER, digit INTEGER, technique TEXT, rating REAL, sudoku_input TEXT*
step INTEGER, technique TEXT, rating REAL, row INTEGER, col INTEGER, digit INTEGER, removes TEXT, pattern TEXT, chain TEXT, message TEXT, sudoku_input TEXT*
row INTEGER, col INTEGER, digit INTEGER, sudoku_input TEXT*, sudoku_rules TEXT*
solution TEXT, sudoku_input TEXT*, sudoku_rules TEXT*
number INTEGER, board TEXT, solution TEXT, clues INTEGER, rating REAL, sudoku_count INTEGER*, sudoku_seed INTEGER*, sudoku_wishes TEXT*' \
  "$(columns sudoku_each)" "$(columns sudoku_diff)" "$(columns sudoku_repairs)" "$(columns sudoku_steps)" \
  "$(columns sudoku_explain)" "$(columns sudoku_candidates)" "$(columns sudoku_solutions)" "$(columns sudoku_puzzles)"
gives 'the columns of sudoku_audit' 'tbl TEXT, col TEXT, key , rules TEXT, board , status TEXT, problem TEXT, sudoku_table TEXT*, sudoku_column TEXT*, sudoku_rules TEXT*' \
  "$(columns sudoku_audit)"
gives 'the columns of sudoku_fpuzzles' 'title TEXT, author TEXT, board TEXT, rules TEXT, solution TEXT, problem TEXT, sudoku_input TEXT*' \
  "$(columns sudoku_fpuzzles)"
for table in sudoku_hint sudoku_moves; do
  gives "the columns of $table" 'step INTEGER, kind TEXT, technique TEXT, row INTEGER, col INTEGER, digit INTEGER, removes TEXT, pattern TEXT, chain TEXT, units TEXT, nudge TEXT, message TEXT, marks_after TEXT, sudoku_input TEXT*, sudoku_board TEXT*, sudoku_marks TEXT*' \
    "$(columns $table)"
done

check="SELECT sudoku_valid('$PUZZLE'), count(*) FROM sudoku_conflicts('$CLASH');"
gives 'a second .load changes nothing' $'1|2\n1|2' "$check" "$LOAD" "$check"
LOAD="$LOAD sqlite3_sudoku_init" gives 'the entry point can be named' '1|2' "$check"
gives 'load_extension() changes nothing, even while the table is being read' $'2\n1|2' \
  "SELECT count(*) FROM sudoku_conflicts('$CLASH')
   WHERE load_extension('$BUILD/sudoku' || substr(kind, 1, 0)) IS NULL;" "$check"

# The compiler says whether the build is for Arm, and has NEON. Other emulated CPUs set FASTEST_KERNEL.
macros=$(cd "$ROOT" && sh -c "$(cat "$BUILD/flags" 2>/dev/null || echo cc) -dM -E -x c /dev/null" 2>&1)
if [[ -n ${FASTEST_KERNEL:-} ]]; then
  fastest=$FASTEST_KERNEL
elif [[ $macros == *__aarch64__* ]]; then
  fastest=$([[ $macros == *'__ARM_NEON '* ]] && echo neon || echo portable)
elif { cat /proc/cpuinfo || sysctl -n machdep.cpu.leaf7_features; } 2>&1 | grep -qiw avx2; then
  fastest=avx2
else
  fastest=portable
fi
uses() { echo "SELECT instr(sudoku_debug(), char(10) || 'kernel: $1' || char(10)) > 0;"; }

gives "this CPU gets the $fastest kernel" 1 "$(uses "$fastest")"
SUDOKU_KERNEL='' gives 'an empty SUDOKU_KERNEL is no override' 1 "$(uses "$fastest")"
for kernel in portable avx2 neon AVX2 '%s%n'; do
  if [[ $kernel == portable || $kernel == "$fastest" ]]; then
    SUDOKU_KERNEL=$kernel gives "SUDOKU_KERNEL=$kernel is obeyed" $'1\n1|2' "$(uses "$kernel")" "$check"
  else
    SUDOKU_KERNEL=$kernel raises "SUDOKU_KERNEL=$kernel fails the load" \
      "SUDOKU_KERNEL=$kernel is not a kernel that this CPU can run; unset it to get $fastest"
  fi
done

done_testing
