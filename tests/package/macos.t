#!/usr/bin/env bash
# The README's first command on a stand-in for macOS: the real compiler behind Apple's name, a header
# and a shell made without extensions, and a brew that keeps a working SQLite off the paths.
. tests/package/lib.sh

fresh_clone
mkdir bin apple
stand_in() {
  printf '#!/bin/bash\n%s\n' "$2" >"bin/$1"
  chmod +x "bin/$1"
}
for tool in make sh bash cat cmp cp grep ls mkdir mktemp rm uniq prove as ld; do ln -s "$(command -v $tool)" bin; done
cp /usr/include/sqlite3.h apple
{ echo '#define SQLITE_OMIT_LOAD_EXTENSION 1' && cat /usr/include/sqlite3ext.h; } >apple/sqlite3ext.h

# Apple's linker allows no undefined name. SQLite here looks for .so, so each library gets that name too.
# The compiler is the system's own, since a wrapper such as ccache would look for it on the bare PATH.
stand_in cc "[[ \$1 == -dumpmachine ]] && echo arm64-apple-darwin23.1.0 && exit
$(command -pv gcc) \"\${@/-dynamiclib/-shared}\" -isystem '$PWD/apple' -Wl,--no-undefined || exit
for word; do [[ \$word != *.dylib ]] || cp \"\$word\" \"\${word%.dylib}.so\"; done"
stand_in sqlite3 "[[ \$* != *.load* ]] || { echo 'unknown command or invalid arguments: \"load\"'; exit 1; }"
stand_in brew "keg='$PWD/keg'
case \$* in
  '--prefix sqlite') echo \$keg ;;
  'install sqlite') mkdir -p \$keg/{bin,include} && cp /usr/include/sqlite3{,ext}.h \$keg/include && cp $(command -v sqlite3) \$keg/bin ;;
  *) exit 1 ;;
esac"
on_mac() { capture env -i PATH="$PWD/bin" make --no-print-directory -j2 -C clone CFLAGS=-O0 "$@"; }

on_mac
contains "without deps, Apple's header is named as the cause" "$OUT" "On macOS, use Homebrew's: run make deps."
on_mac deps demo
is "deps installs Homebrew's SQLite, and the same run uses it" "$STATUS $OUT" \
  "0 deps: running brew install sqlite"$'\n'"$(example demo-output)"
on_mac deps demo
is 'the second time nothing is missing' "$STATUS $OUT" "0 $(example demo-output)"

done_testing
