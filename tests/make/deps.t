#!/usr/bin/env bash
# scripts/deps.sh, on a PATH of mock programs.
. tests/lib.sh

mock() {
  printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
  chmod +x "bin/$1"
}
deps() { capture env -i PATH="$PWD/bin" "$@" /bin/sh "$ROOT/scripts/deps.sh"; }

mkdir bin
for tool in mktemp rm uniq grep sh dirname; do ln -s "$(command -v $tool)" bin; done
mock id 'echo 0'
for program in cc sqlite3 prove bash; do mock $program 'exit 0'; done
mock apt-get 'echo "ran apt-get $*"'
deps
is 'with nothing missing it does nothing' "$STATUS $OUT" '0 '
deps WANTS_WASM=wasm
contains 'WebAssembly needs more, if it is asked for' "$OUT" 'recommends npm clang-19 lld-19 wasi-libc libstb-dev'

lose_headers_and_prove() {
  mv bin/prove prove
  # shellcheck disable=SC2016 # the mock expands it
  mock cc 'for last; do :; done; [ -e installed ] || ! grep -q sqlite3ext.h "$last"'
  rm -f installed
}
install="case \$1 in install) : >installed; $(command -v mv) prove bin; esac"
lose_headers_and_prove
mock apt-get "echo \"ran apt-get \$*\"; $install"
deps
is 'it announces and installs only what is missing' "$STATUS $OUT" '0 deps: running apt-get update -qq
ran apt-get update -qq
deps: running apt-get install -y -qq --no-install-recommends libsqlite3-dev perl
ran apt-get install -y -qq --no-install-recommends libsqlite3-dev perl'

advice="Please install: SQLite's headers (a sqlite3ext.h that can build an extension); Perl's prove; then run make again."
lose_headers_and_prove
mock apt-get 'exit 100'
deps
contains 'a failed install names what is needed' "$OUT $STATUS" "apt-get failed. $advice 1"
mock apt-get 'exit 0'
deps
contains 'so does one that did not help' "$OUT $STATUS" "(set SQLITE3 or CPPFLAGS). $advice 1"

rm bin/apt-get
deps
is 'so does a machine without a package manager' "$STATUS $OUT" \
  "1 deps: found no package manager that I know. $advice"

mock dnf "$install"
mock id 'echo 1000'
deps
is 'and one without root' "$STATUS $OUT" "1 deps: dnf needs root, and there is no sudo. $advice"

mock sudo '"$@"'
deps
is 'sudo is used where it is there' "$STATUS $OUT" \
  '0 deps: running sudo dnf install -y sqlite-devel perl-Test-Harness'

done_testing
