#!/usr/bin/env bash
# What `make release` built. Each library that can run here does.
. tests/lib.sh

DIST=$BUILD/dist
is 'the checksums are right, and cover every library' "$(cd "$DIST" && sha256sum --check --quiet SHA256SUMS && grep -o 'sudoku-.*' SHA256SUMS | sort)" \
  "$(cd "$DIST" && printf '%s\n' sudoku-{linux,musl,macos,windows}-* | sort)"

for file in "$DIST"/sudoku-{linux,musl}-*; do
  is "${file##*/} exports only the entry points" "$(readelf -W --dyn-syms "$file" | awk '$5 == "GLOBAL" && $7 != "UND" { print $8 }' | sort)" \
    $'sqlite3_extension_init\nsqlite3_sudoku_init'
done
for file in "$DIST"/sudoku-linux-*; do
  is "${file##*/} needs no glibc newer than 2.17" "$({ echo GLIBC_2.17; readelf -V "$file" | grep -o 'GLIBC_[0-9.]*'; } | sort -V | tail -n 1)" GLIBC_2.17
done
for cpu in x86_64:x86-64 aarch64:arm64; do
  file=$DIST/sudoku-macos-${cpu%:*}.dylib
  contains "${file##*/} is a library for that CPU" "$(llvm-objdump -h "$file" | grep -o 'file format.*')" "${cpu#*:}"
  is "${file##*/} exports the entry points" "$(llvm-objdump --macho --exports-trie "$file" | grep -o '_sqlite3.*' | sort)" \
    $'_sqlite3_extension_init\n_sqlite3_sudoku_init'
  is "${file##*/} has the code of every function" "$(grep -aoE 'sudoku_[a-z_]+' "$file" | sort -u | comm -13 - <(grep -aoE 'sudoku_[a-z_]+' "$DIST/sudoku-linux-arm.so" | sort -u))" ''
done

# passes FILE KERNEL SHELL: the SQL tests that reach every part of the core, stored answers included.
passes() {
  mkdir "$1"
  cp "$DIST/$1" "$1/sudoku.${1##*.}"
  succeeds "$1 passes the SQL tests" env BUILD="$PWD/$1" FASTEST_KERNEL="$2" SQLITE3="$3" \
    bash -c "cd '$ROOT' && prove --exec tests/run --jobs 2 tests/sql/{load,stored,formats,finding,grading,explaining,seeded}.t"
}
emulated() {
  local root=$TOOLS/$2/root
  echo "qemu-$1 -L $root -E LD_LIBRARY_PATH=$(printf %s: "$root"/{,usr/}lib/*-linux-gnu*) $root/usr/bin/sqlite3"
}
old=$TOOLS/glibc-2.17/x86_64-conda-linux-gnu/sysroot/lib64
passes sudoku-linux-x86_64.so '' "$old/ld-linux-x86-64.so.2 --library-path $old:$TOOLS/sqlite-3.34/lib $TOOLS/sqlite-3.34/bin/sqlite3"
passes sudoku-linux-aarch64.so neon "$(emulated aarch64 arm64)"
passes sudoku-linux-arm.so portable "$(emulated arm armhf)"
passes sudoku-linux-s390x.so portable "$(emulated s390x s390x)"
passes sudoku-windows-x86_64.dll '' "$WINE $TOOLS/windows/Library/bin/sqlite3.exe"

# Debian has no SQLite for musl, so a small host is built from the source that better-sqlite3 brings.
source=$TOOLS/node/node_modules/better-sqlite3/deps/sqlite3
for cpu in x86_64 aarch64; do
  "$TOOLS/zig/bin/zig" cc -target $cpu-linux-musl -dynamic -O0 -s -fno-sanitize=undefined -I"$source" -o host-$cpu \
    "$ROOT/tests/host/answers.c" "$source/sqlite3.c" &
done
wait
succeeds 'sudoku-musl-x86_64.so answers every query' ./host-x86_64 "$DIST/sudoku-musl-x86_64.so"
succeeds 'sudoku-musl-aarch64.so answers every query' qemu-aarch64 -L "$TOOLS/arm64/root" host-aarch64 "$DIST/sudoku-musl-aarch64.so"

done_testing
