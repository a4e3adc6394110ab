#!/bin/sh
# Installs what `make demo` and `make test` need and this machine lacks. With WANTS_WASM, also what
# `make wasm` needs.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

probe=$(mktemp -d)
trap 'rm -rf "$probe"' EXIT
cli=${SQLITE3:-sqlite3}

# shellcheck disable=SC2086 # these are lists of words
builds() {
  printf '%s\n' "$@" >"$probe/probe.c"
  ${CC:-cc} ${CPPFLAGS:-} -fPIC ${SHARED:--shared} -o "$probe/probe.${SO:-so}" "$probe/probe.c" >/dev/null 2>&1
}

# Apple's header and shell exist, but were made without extensions. So each is put to work.
builds_extension() {
  builds '#include <sqlite3ext.h>' SQLITE_EXTENSION_INIT1 \
    'int sqlite3_extension_init(sqlite3 *db, char **error, const sqlite3_api_routines *api) {' \
    '  SQLITE_EXTENSION_INIT2(api)' \
    '  return sqlite3_api->libversion_number() != sqlite3_libversion_number();' '}'
}

# An entry point that needs no header, so that the shell is judged by itself.
# shellcheck disable=SC2086 # a list of words
loads_extension() {
  builds 'int sqlite3_extension_init(void *db, char **error, const void *api) { return 0; }' &&
    $cli -batch -init /dev/null :memory: ".load '$probe/probe'" </dev/null >/dev/null 2>&1
}

find_missing() {
  missing=
  if builds '#include <stdio.h>' 'int probe;'; then
    builds_extension || missing=headers
    loads_extension || missing="$missing cli"
  else
    missing=compiler
    [ -f /usr/include/sqlite3ext.h ] || missing="$missing headers"
    has "${cli%% *}" || missing="$missing cli"
  fi
  has prove || missing="$missing prove"
  has bash || missing="$missing bash"
  [ -z "${WANTS_WASM:-}" ] || has npm || missing="$missing npm"
  [ -z "${WANTS_WASM:-}" ] || sh "$(dirname "$0")/has-wasm-toolchain.sh" || missing="$missing wasm"
}

find_missing
[ -n "$missing" ] || exit 0

# What each need is called by each package manager, and in words.
name_of() {
  case $1:$2 in
    words:compiler) echo 'a C compiler (gcc or clang);' ;;
    words:headers) echo "SQLite's headers (a sqlite3ext.h that can build an extension);" ;;
    words:cli) echo 'a sqlite3 shell that can .load;' ;;
    words:prove) echo "Perl's prove;" ;;
    words:bash) echo 'bash;' ;;
    words:npm) echo 'Node.js with npm;' ;;
    words:wasm) echo 'clang 19 or newer with lld and wasi-libc (set WASM_CC), and stb/stb_sprintf.h (set STB_INCLUDE);' ;;
    apt-get:wasm) echo clang-19 lld-19 wasi-libc libstb-dev ;;
    apt-get:compiler) echo gcc libc6-dev ;;
    apt-get:headers) echo libsqlite3-dev ;;
    apt-get:cli | zypper:cli) echo sqlite3 ;;
    dnf:headers) echo sqlite-devel ;;
    dnf:prove) echo perl-Test-Harness ;;
    zypper:headers) echo sqlite3-devel ;;
    apk:compiler) echo gcc musl-dev ;;
    apk:headers) echo sqlite-dev ;;
    apk:prove) echo perl-utils ;;
    *:compiler) echo gcc ;;
    *:headers | *:cli) echo sqlite ;;
    *:prove) echo perl ;;
    *) echo "$2" ;;
  esac
}

# One package may meet two needs.
names() { for need in $missing; do name_of "$1" "$need"; done | uniq | while read -r name; do printf ' %s' "$name"; done; }

give_up() {
  echo "deps: $1. Please install:$(names words) then run make again." >&2
  exit 1
}

manager=
for candidate in apt-get dnf zypper apk pacman brew; do
  if [ -z "$manager" ] && has $candidate; then manager=$candidate; fi
done
[ -n "$manager" ] || give_up 'found no package manager that I know'

case $manager:$missing in
  apt-get:*) ;;
  *wasm) give_up "I know the WebAssembly toolchain's packages only for apt-get" ;;
esac

sudo=
if [ "$manager" != brew ] && [ "$(id -u)" != 0 ]; then
  has sudo || give_up "$manager needs root, and there is no sudo"
  sudo=sudo
fi

run() {
  echo "deps: running ${sudo:+sudo }$*"
  $sudo "$@"
}

case $manager in
  apt-get)
    # One unreachable source fails the update, and may well not matter to the install.
    run apt-get update -qq || true
    command='install -y -qq --no-install-recommends'
    ;;
  apk) command=add ;;
  pacman) command='-S --needed --noconfirm' ;;
  brew) command=install ;;
  *) command='install -y' ;;
esac
# shellcheck disable=SC2046,SC2086 # lists of words
run "$manager" $command $(names "$manager") || give_up "$manager failed"

# As the Makefile does. Another sqlite3 may still come first on the PATH.
if [ "$manager" = brew ] && [ "$cli" = sqlite3 ]; then cli=$(brew --prefix sqlite)/bin/sqlite3; fi
find_missing
[ -z "$missing" ] || give_up 'something is still missing, or hidden by another copy (set SQLITE3 or CPPFLAGS)'
