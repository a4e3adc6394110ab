#!/usr/bin/env bash
# The docs' install commands on npm 11 and 12, and a later `npm ci`.
. tests/package/lib.sh

fresh_clone
# Without optimisation, since better-sqlite3 compiles SQLite each time.
export CFLAGS=-O0 CXXFLAGS=-O0 REPOSITORY=file://$PWD/origin npm_config_audit=false npm_config_nodedir=$TOOLS/node-22
path=$TOOLS/node-22/bin:$PATH
for version in 11 12; do
  PATH=$TOOLS/js-hosts/npm-$version/node_modules/.bin:$path
  mkdir $version && cd $version && echo '{}' >package.json || exit 1
  is "npm is version $version" "$(npm --version 2>/dev/null | cut -d . -f 1)" $version
  succeeds "npm $version installs the driver and the package" sh -ec "$(example npm-driver && example npm)"
  prints_answer "npm $version: they work" node -e "$(example better-sqlite3)"
  rm -rf node_modules
  succeeds "npm $version: npm ci" npm ci
  prints_answer "npm $version: they work after it" node -e "$(example better-sqlite3)"
  cd ..
done

done_testing
