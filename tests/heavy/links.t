#!/usr/bin/env bash
# The unpacking of links, against the package lz-string.
. tests/lib.sh

cat >links.js <<'END'
const { compressToBase64, compressToEncodedURIComponent } = require('lz-string');
let seed = 36;
const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
const grid = Array(4).fill(Array(4).fill({}));
const alphabets = ['a', 'ab', 'abc d"\\', 'aé数😀', 'abcdefghijklmnopqrstuvwxyz0123456789'].map((letters) => [...letters]);
const quoted = (text) => `'${text}'`;
for (let i = 0; i < 400; i++) {
  const letters = alphabets[i % alphabets.length];
  const title = Array.from({ length: 1 + below(i * 30 + 1) }, () => letters[below(letters.length)]).join('');
  const pack = i % 3 ? compressToBase64 : compressToEncodedURIComponent;
  console.log(`INSERT INTO links VALUES (${[title, pack(JSON.stringify({ title, grid }))].map(quoted)});`);
}
console.log(`INSERT INTO bombs VALUES (${quoted(compressToBase64('{' + ' '.repeat(3e6)))});`);
END
NODE_PATH=$TOOLS/node/node_modules node links.js >links.sql
DB=links.db
sql 'CREATE TABLE links(title, link); CREATE TABLE bombs(link); BEGIN;' '.read links.sql' 'COMMIT;'

gives 'every title comes back' '400|400' 'SELECT count(*), sum(f.title = links.title AND problem IS NULL) FROM links, sudoku_fpuzzles(link) AS f;'
gives 'a link that is cut short never reads' 0 'SELECT count(*) FROM links, sudoku_fpuzzles(substr(link, 1, length(link) * (links.rowid % 90) / 100)) WHERE problem IS NULL;'
gives 'a small link cannot unpack to much' $'1000000\n1|the value unpacks to over the limit of 1048576 bytes' 'PRAGMA hard_heap_limit = 1000000;' \
  'SELECT length(link) < 5000, problem FROM bombs, sudoku_fpuzzles(link);'

done_testing
