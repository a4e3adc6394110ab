#!/usr/bin/env bash
# The npm package: from its tarball and from a git URL, with both drivers.
. tests/package/lib.sh

version=$(cat "$ROOT/VERSION")
export CFLAGS=-O0 # for speed: the library is built twice
fresh_clone
is "package.json has the project's version" "$(node -p 'require("./clone/package.json").version')" "$version"
succeeds 'make npm' make -j2 -C clone npm
is 'nothing is left outside build/' "$(git -C clone status --porcelain --ignored)" '!! build/'

export NODE_PATH=$TOOLS/node/node_modules NODE_NO_WARNINGS=1 REPOSITORY=file://$PWD/origin
export npm_config_cache=$PWD/cache npm_config_offline=true npm_config_audit=false
node22=$TOOLS/node-22/bin/node
binding="require('sqlite-sudoku').load(db);
  console.log(Object.values(db.prepare(\"$BINDS\").get('$PUZZLE', new TextEncoder().encode('$PUZZLE'), 1))[0]);"
for way in tarball git; do
  mkdir $way && cd $way && echo '{}' >package.json || exit 1
  command=$([[ $way == git ]] && example npm || echo "npm install ../clone/build/dist/sqlite-sudoku-$version.tgz")
  succeeds "$way: npm installs it" sh -ec "$command"
  prints_answer "$way: better-sqlite3" node -e "$(example better-sqlite3)"
  prints_answer "$way: node:sqlite" "$node22" --input-type=module -e "$(example node-sqlite)"
  runs_demo "$way: getLoadablePath() does the main job" "$(node -p 'require("sqlite-sudoku").getLoadablePath()')"
  for driver in 'require("better-sqlite3")' 'require("node:sqlite").DatabaseSync'; do
    runner=$([[ $driver == *better* ]] && echo node || echo "$node22")
    capture "$runner" -e "const db = new ($driver)(':memory:', { allowExtension: true });
      require('sqlite-sudoku').load(db);
      const sql = 'SELECT line, message FROM sudoku_each(?), sudoku_conflicts(board)';
      for (const row of db.prepare(sql).all(fs.readFileSync('$ROOT/demo/messy.txt'))) console.log(row.line, '|', row.message);"
    contains "$way: $driver takes a file's bytes" "$(example demo-output)" "id | message"$'\n'"$OUT"$'\n\n'
    prints_bound "$way: $driver" "$runner" -e "const db = new ($driver)(':memory:', { allowExtension: true }); $binding"
  done
  cd ..
done

cd git || exit 1
echo "const db = new (require('bun:sqlite').Database)(':memory:'); $binding" >bun.cjs
prints_bound Bun "$TOOLS/js-hosts/bun/node_modules/@oven/bun-linux-x64/bin/bun" bun.cjs
echo "const db = new (require('node:sqlite').DatabaseSync)(':memory:', { allowExtension: true }); $binding" >deno.cjs
DENO_DIR=$PWD/deno DENO_NO_UPDATE_CHECK=1 prints_bound Deno "$TOOLS/js-hosts/bin/deno" run -A deno.cjs

capture "$node22" -e 'require("sqlite-sudoku").load(new (require("node:sqlite").DatabaseSync)(":memory:"))'
contains 'node:sqlite without allowExtension is told what to do' "$OUT" '{ allowExtension: true }'
SUDOKU_KERNEL=none capture node -e "$(example better-sqlite3)"
contains 'any other error comes as it is' "$OUT" 'SUDOKU_KERNEL=none is not a kernel'
capture node -e 'Object.defineProperty(process, "arch", { value: "z80" }); require("sqlite-sudoku").getLoadablePath()'
contains "another machine's tarball says so" "$OUT" 'no library for linux-z80'

printf '%s\n' 'import { load, getLoadablePath } from "sqlite-sudoku";' 'import { DatabaseSync } from "node:sqlite";' \
  'load(new DatabaseSync(getLoadablePath()));' 'load("");' >use.ts
capture "$NODE_PATH/.bin/tsc" --noEmit --strict --skipLibCheck --module node16 --typeRoots "$NODE_PATH/@types" --types node use.ts
is 'the installed package is typed' "$(cut -d : -f 1,2 <<<"$OUT")" 'use.ts(4,6): error TS2345'

done_testing
