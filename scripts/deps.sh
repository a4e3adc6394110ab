#!/bin/sh
# Installs what `make demo` and `make test` need and this machine lacks.
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

# shellcheck disable=SC2086 # CC and CPPFLAGS are lists of words
finds_header() { printf '#include <%s>\n' "$1" | ${CC:-cc} ${CPPFLAGS:-} -E - >/dev/null 2>&1; }

missing=
if finds_header stdio.h; then
  finds_header sqlite3ext.h || missing=headers
else
  missing=compiler
  [ -f /usr/include/sqlite3ext.h ] || missing="$missing headers"
fi
cli=${SQLITE3:-sqlite3}
has "${cli%% *}" || missing="$missing cli"
has prove || missing="$missing prove"
has bash || missing="$missing bash"
[ -n "$missing" ] || exit 0

# What each need is called by each package manager, and in words.
name_of() {
  case $1:$2 in
    words:compiler) echo 'a C compiler (gcc or clang);' ;;
    words:headers) echo "SQLite's headers (sqlite3ext.h);" ;;
    words:cli) echo 'the sqlite3 shell;' ;;
    words:prove) echo "Perl's prove;" ;;
    words:bash) echo 'bash;' ;;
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

names() { for need in $missing; do printf ' %s' "$(name_of "$1" "$need")"; done; }

give_up() {
  echo "deps: $1. Please install:$(names words) then run make again." >&2
  exit 1
}

manager=
for candidate in apt-get dnf zypper apk pacman brew; do
  if [ -z "$manager" ] && has $candidate; then manager=$candidate; fi
done
[ -n "$manager" ] || give_up 'found no package manager that I know'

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
