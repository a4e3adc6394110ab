#!/usr/bin/env bash
# Loading the extension, and the choice of kernel.
. tests/lib.sh

version=$(cat "$ROOT/VERSION")
gives 'sudoku_version() is the VERSION file' "$version" 'SELECT sudoku_version();'

check="SELECT sudoku_valid('$PUZZLE'), count(*) FROM sudoku_conflicts('$CLASH');"
gives 'a second .load changes nothing' $'1|2\n1|2' "$check" "$LOAD" "$check"
gives 'nor does load_extension(), even while the table is being read' $'2\n1|2' \
  "SELECT count(*) FROM sudoku_conflicts('$CLASH')
   WHERE load_extension('$BUILD/sudoku' || substr(kind, 1, 0)) IS NULL;" "$check"

# The emulated platforms set FASTEST_KERNEL.
if [[ -n ${FASTEST_KERNEL:-} ]]; then
  fastest=$FASTEST_KERNEL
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
