// The WebAssembly package in Chromium, beside the native build in the sqlite3 shell.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launch, MODULES, newProject, serve } from './lib.js';

const PAIRS = 9;
const rows = (count) =>
  `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n LIMIT ${count})`;
// Each run has fresh arrangements of 1,000 generated puzzles.
const setUp = (count, seed) => `DROP TABLE IF EXISTS made; DROP TABLE IF EXISTS fresh;
  CREATE TABLE made(id INTEGER PRIMARY KEY, board); ${rows(1000)} INSERT INTO made SELECT i, sudoku_generate(i) FROM n;
  CREATE TABLE fresh AS ${rows(count)} SELECT sudoku_shuffle(board, ${seed} * 1000000 + i) AS board FROM n JOIN made ON id = i % 1000;`;
const CALLS = [
  ['sudoku_valid(board)', 1_000_000],
  ['sudoku_unique(board)', 100_000],
  ['sudoku_rating(board, 4)', 20_000],
  ['sudoku_rating(board)', 1000],
];

function inShell(before, sql) {
  const input = `.load '${process.env.NATIVE}'\n${before}\n.timer on\n${sql};\n`;
  const [answer, time] = execFileSync(process.env.SQLITE3, ['-batch', '-init', '/dev/null'], {
    input,
    encoding: 'utf8',
  }).split('\n');
  return { answer: Number(answer), seconds: Number(time.match(/real ([\d.]+)/)[1]) };
}

const project = newProject();
const [browser, server] = [await launch(), await serve(project)];
const page = await browser.newPage();
await page.goto(`${server.url}empty.html`);
await page.evaluate(async (modules) => {
  const sqlite3 = await (await import(modules.pinned)).default();
  await (await import(modules.ours)).install(sqlite3);
  window.db = new sqlite3.oo1.DB(':memory:');
}, MODULES);

const inPage = (before, sql) =>
  page.evaluate(
    ([before, sql]) => {
      window.db.exec(before);
      const start = performance.now();
      return { answer: window.db.selectValue(sql), seconds: (performance.now() - start) / 1000 };
    },
    [before, sql],
  );

console.log(
  `Chromium ${browser.version()}; median ratio (quartiles) of its time to the native time`,
);
for (const [call, count] of CALLS) {
  const ratios = [];
  for (let pair = 0; pair < PAIRS; pair++) {
    const work = [
      setUp(count, pair),
      `SELECT sum(CAST(round(10 * ${call}) AS INTEGER)) FROM fresh`,
    ];
    if (!call.includes('rating')) work[1] = `SELECT sum(${call}) FROM fresh`;
    const [native, wasm] = [inShell(...work), await inPage(...work)];
    if (wasm.answer !== native.answer || wasm.answer < count)
      throw new Error(`wrong answer from ${call}`);
    ratios.push(wasm.seconds / native.seconds);
  }
  const [low, median, high] = [2, 4, 6].map((i) => ratios.toSorted((a, b) => a - b)[i].toFixed(2));
  console.log(`${call.padEnd(28)}${median}x (${low}-${high})`);
}
const script = ['index.js', 'binary.js'].map((name) =>
  readFileSync(join(project, 'node_modules/sqlite-sudoku-wasm', name)),
);
console.log(
  `gzipped: ${gzipSync(Buffer.concat(script)).length} bytes of script; tarball ${statSync(process.env.TARBALL).size}`,
);
await Promise.all([browser.close(), server.close()]);
