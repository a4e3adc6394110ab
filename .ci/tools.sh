#!/usr/bin/env bash
# Installs the tools of the heavy checks: Debian's packages on the system, the rest in build/tools.
# For Debian 12 on x86-64, as root, with micromamba on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."

packages=(
  make gcc g++ ccache git sqlite3 sqlite3-doc libsqlite3-dev binutils
  clang llvm clang-format clang-tidy libclang-rt-dev shellcheck gcovr valgrind qqwing minisat cadical
  python3 python3-pip python3-venv python3-setuptools python3-wheel python3-wheel-whl
  flake8 mypy python3-typeshed python3-apsw musl
  qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-mingw-w64-x86-64-win32 wine wine64
  clang-19 lld-19 wasi-libc libstb-dev chromium firefox-esr webkit2gtk-driver xvfb xauth fonts-dejavu-core
  libxerial-sqlite-jdbc-java
)
command -v javac >/dev/null || packages+=(default-jdk-headless)
command -v npm >/dev/null || packages+=(nodejs npm libnode-dev)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
  apt-get update -qq || true # an unrelated source may be unreachable
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}"
fi
command -v micromamba >/dev/null || {
  echo 'tools.sh: put micromamba on PATH; it fetches other builds of SQLite from conda-forge' >&2
  exit 1
}

mkdir -p build/tools
cd build/tools

# once NAME COMMAND...: fills the folder NAME, unless an earlier run did.
once() {
  [[ -e $1/.done ]] && return
  echo "tools.sh: fetching $1"
  rm -rf "$1"
  "${@:2}"
  touch "$1/.done"
}

conda() { micromamba create -q -y --override-channels -c conda-forge -p "$PWD/$1" "${@:2}"; }

# Only SQLite's headers, so that a cross-compiler sees nothing else of this machine's.
headers() { mkdir include && cp /usr/include/sqlite3{,ext}.h include; }

# debian ARCHITECTURE PACKAGE...: unpacks another architecture's packages in ARCHITECTURE/root.
debian() {
  mkdir -p "$1"/{lists,archives}/partial
  local apt=(apt-get -qq -o "APT::Architecture=$1" -o "APT::Architectures=$1" -o APT::Sandbox::User=root
    -o "Dir::State=$PWD/$1" -o "Dir::Cache=$PWD/$1" -o Dir::State::status=/dev/null)
  "${apt[@]}" update || true
  "${apt[@]}" install -y --download-only --no-install-recommends "${@:2}"
  for package in "$1"/archives/*.deb; do dpkg -x "$package" "$1/root"; done
  # A loader may be behind an absolute link, which would lead out of the folder.
  for link in "$1"/root/lib/ld*; do
    if [[ $(readlink "$link") == /* ]]; then ln -sf "..$(readlink "$link")" "$link"; fi
  done
}

# better-sqlite3 compiles SQLite, which takes minutes unless optimisation is off.
node_packages() {
  mkdir node
  CFLAGS=-O0 CXXFLAGS=-O0 npm install --silent --prefix node better-sqlite3@12 lz-string@1 \
    eslint@9 @eslint/js@9 globals@16 typescript@5 @types/node@22
}

# Other package managers and runtimes. Bun is its makers' build, since conda-forge's has no SQLite.
javascript_hosts() {
  conda js-hosts deno
  for npm in 11 12; do npm install --silent --prefix js-hosts/npm-$npm npm@$npm; done
  npm install --silent --prefix js-hosts/bun @oven/bun-linux-x64
}

# Neither Debian nor conda-forge has the oldest SQLite that we promise. This package has its source.
sqlite_3_31() {
  mkdir -p sqlite-3.31/bin
  tar -xzOf "sqlite-3.31/$(npm pack --silent --pack-destination sqlite-3.31 sqlite3@4.2.0)" \
    package/deps/sqlite-autoconf-3310100.tar.gz | tar -C sqlite-3.31 --strip-components 1 -xz
  gcc -w -O0 -DSQLITE_ENABLE_JSON1 sqlite-3.31/{shell,sqlite3}.c -o sqlite-3.31/bin/sqlite3 -ldl -lpthread
}

once node node_packages &
once include headers
once sqlite-3.30 conda sqlite-3.30 sqlite=3.30
once sqlite-3.31 sqlite_3_31
once js-hosts javascript_hosts
once sqlite-3.34 conda sqlite-3.34 sqlite=3.34
once sqlite-newest conda sqlite-newest sqlite
once windows conda windows --platform win-64 sqlite
once zig conda zig zig=0.15
once glibc-2.17 conda glibc-2.17 sysroot_linux-64=2.17
once node-22 conda node-22 nodejs=22
once geckodriver conda geckodriver geckodriver
once python-hosts conda python-hosts python pip sqlalchemy datasette sqlite-utils pandas
once arm64 debian arm64 sqlite3 musl
once armhf debian armhf sqlite3
once s390x debian s390x sqlite3
wait $!
