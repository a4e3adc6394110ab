#!/bin/sh
# Succeeds if this machine has all that `make wasm` needs beyond SQLite's headers.
set -eu

command -v npm >/dev/null
[ -f "${STB_INCLUDE:-/usr/include}/stb/stb_sprintf.h" ]
# shellcheck disable=SC2086 # a list of words
printf '%s\n' '#include <string.h>' 'int probe(const char *text) { return (int)strlen(text); }' |
  ${WASM_CC:-clang-19} --target=wasm32-wasi -nostartfiles -nodefaultlibs -lc -Wl,--no-entry,--export=probe \
    -x c - -o /dev/null 2>/dev/null
