// Files of every kind, with boards of every kind, go into the one bank.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { databaseOf, PUZZLES, shell, solve } from './lib.js';
import { onPage } from './page.js';

const { compressToBase64 } = createRequire(`${process.env.TOOLS}/node/`)('lz-string');

const made = (count, wishes, columns = 'board') =>
  shell(':memory:', `SELECT ${columns} FROM sudoku_puzzles(${count}, 1, '${wishes}')`);

/** A 4x4 that its thermometer makes proper. */
const fpuzzle = (title, more) =>
  JSON.stringify({
    size: 4,
    title,
    grid: ['....', '3...', '21..', '..2.'].map((row) =>
      [...row].map((digit) => (digit === '.' ? {} : { value: Number(digit), given: true })),
    ),
    ...more,
  });
const THERMO = { thermometer: [{ lines: [['R1C1', 'R1C2', 'R1C3', 'R1C4']] }] };

const SUMMARY = `SELECT group_concat(n || ' ' || rules || ' ' || status, ', ') FROM (
  SELECT count(*) AS n, rules, status FROM boards GROUP BY 2, 3 ORDER BY 2, 3)`;

onPage('other sizes are made, listed, edited and saved, and open again', async (steps) => {
  const { page, button, link, sees, pick, settles, saves, value, cell, has } = steps;
  await page.getByLabel('How many').fill('20');
  await page.getByLabel('Size').selectOption('6x6');
  await button('Generate').click();
  await settles('20 boards');
  await sees('1–20 of 20');
  await pick({ 'classic.txt': PUZZLES[0], 'thermo.json': fpuzzle('Warm', THERMO) });
  await settles('22 boards');
  const saved = { 'a.csv': await saves('Save as CSV'), 'a.db': await saves('Save as SQLite') };

  await link('Open board 1').click();
  await has('.cell', 36);
  assert.equal(await page.getByText(/^(Explain|Play it)$/).count(), 0);
  await cell(1, 1, 6).click();
  await page.keyboard.type('66');
  await sees('6 at r1c2 repeats in row 1');
  assert.equal(await value('SELECT status FROM boards WHERE id = 1'), 'conflicting');

  await link('Boards').click();
  await button('Remove everything').click();
  await sees('Removed everything.');
  await pick(saved);
  await settles('44 boards');
  await button(/^22 twins/).waitFor();
  assert.equal(
    await value(SUMMARY),
    '2 4x4 thermo=r1c1 r1c2 r1c3 r1c4 proper, 40 6x6 proper, 2 9x9 proper',
  );
  assert.equal(await value("SELECT count(solution) || ' ' || count(rating) FROM boards"), '44 2');
});

onPage('a text gives its boards of each size, once', async (steps) => {
  const { page, button, pick, settles, value } = steps;
  await page.getByLabel('Text with boards').fill('. . . 3\n. 3 . .\n. . 4 .\n1 . . .');
  await button('Find its boards').click();
  await settles('1 board');
  const pairs = "board || ',' || solution";
  await pick({
    'mixed.csv': [made(2, '6x6', pairs), made(2, '', pairs), PUZZLES[0].slice(1)].join('\n'),
    'letters.txt': made(1, '16x16 symbols=A-P'),
    'grids.csv': `\ufeffrules,board,solution\r\n${made(2, '8x8', `'"8x8",' || ${pairs}`)}\r\n`,
  });
  await settles('9 boards');
  await page.getByLabel('Rules for the boards').fill('diagonal');
  await pick({ 'diagonal.txt': made(2, 'diagonal') });
  await settles('11 boards');
  assert.equal(
    await value(SUMMARY),
    '1 16x16 symbols=A-P proper, 1 4x4 proper, 2 6x6 proper, 2 8x8 proper, 1 9x9 malformed, 2 9x9 proper, 2 diagonal proper',
  );
  assert.equal(await value('SELECT count(solution) FROM boards'), '6');
});

onPage('f-puzzles links are read, and one with unread rules gets no verdict', async (steps) => {
  const { page, button, link, sees, settles, has } = steps;
  const address = (json) => `https://www.f-puzzles.com/?load=${compressToBase64(json)}`;
  const links = [fpuzzle('Warm', THERMO), fpuzzle('<b>Told</b>', { ruleset: 'Row 1 rises.' })];
  await page.getByLabel('Text with boards').fill([...links.map(address), PUZZLES[0]].join('\n'));
  await button('Find its boards').click();
  await settles('3 boards');
  await button(/^1 unknown/).click();
  await sees('pasted text: <b>Told</b>, line 2');
  await sees('more may lie in its prose');
  await button('Show all').click();
  await link('Open board 1').click();
  await has('.clue.thermo', 1);
  await sees('proper: exactly one solution');

  await link('Boards').click();
  await page.getByLabel('Text with boards').fill('https://sudokupad.app/gh2k9rmtp4');
  await button('Find its boards').click();
  await sees('a short link, which would need the network');
});

onPage('a SQLite file gives every row that its audit does, with the solutions', async (steps) => {
  const { sees, pick, settles, value } = steps;
  const short = PUZZLES.slice(10, 16).map((board) => `('${board.slice(1)}')`);
  const whole = PUZZLES.slice(16, 20).map((board) => `('${board}')`);
  await pick({
    'app.db': databaseOf(`PRAGMA journal_mode = WAL;
    CREATE VIRTUAL TABLE words USING fts5(body); INSERT INTO words VALUES ('${PUZZLES[5]}');
    CREATE TABLE tasks(board TEXT); INSERT INTO tasks VALUES ('Todo');
    CREATE TABLE "a ""b"(Solution TEXT, Puzzle TEXT);
    INSERT INTO "a ""b" VALUES ('${solve(PUZZLES[5])}', '${PUZZLES[5]}'), (NULL, 'damaged'),
      ('${solve(PUZZLES[6])}', '${PUZZLES[6]}'), ('${solve(PUZZLES[6])}', '${PUZZLES[7]}');
    CREATE TABLE audited(json TEXT, quiz TEXT AS (json ->> 'q'), answer TEXT AS (json ->> 'a'));
    INSERT INTO audited VALUES ('{"q": "${PUZZLES[8]}", "a": "${solve(PUZZLES[8])}", "id": 5}');
    CREATE TABLE grids(g BLOB PRIMARY KEY) WITHOUT ROWID;
    INSERT INTO grids VALUES (CAST('${solve(PUZZLES[9])}' AS BLOB));
    CREATE TABLE short(grid TEXT); INSERT INTO short VALUES ${[...short, ...whole]};
    CREATE TABLE kids(grid TEXT, rules TEXT);
    INSERT INTO kids VALUES ('...3.3....4.1...', '4x4'), ('...3.3....4.1...', '4x4 bogus');
    CREATE TABLE hashed(x, y AS (sha3(x)));`),
  });
  await sees(
    /Added 19 boards\. app.db has 1 wrong solution\. In app.db, hashed \(.*sha3.*\) could/,
  );
  await settles('19 boards');
  await sees(/its rules do not read: unknown clause 'bogus'/);
  assert.equal(
    await value(SUMMARY),
    '1 4x4 proper, 1 4x4 incomplete unknown, 8 9x9 malformed, 8 9x9 proper, 1 9x9 solved',
  );
  assert.equal(
    await value(`SELECT group_concat(line || ifnull(sudoku_solved(solution, board), '-'), ' ')
      FROM boards WHERE id <= 7`),
    '11 2- 31 40 1- 11 1-',
  );
});

onPage('a file that cannot be read is named for what it is; more can be opened', async (steps) => {
  const { page, button, sees, pick, settles } = steps;
  const tar = execFileSync('tar', ['-c', '-C', process.env.ROOT, 'sql/sample.txt']);
  await pick({
    'a.zip': `PK\x03\x04${PUZZLES[0]}`,
    'b.gz': gzipSync(PUZZLES[0]),
    'c.png': readFileSync(`${process.env.ROOT}/docs/playground.png`),
    'd.tar': tar,
    'e.xz': Buffer.from('fd377a585a000004e6d6b446', 'hex'),
    'f.db': databaseOf(`PRAGMA encoding = 'UTF-16le'; CREATE TABLE t AS SELECT '${PUZZLES[0]}'`),
  });
  await sees(
    /a.zip could not be read: it is a zip archive.* b.gz .* it is a gzip archive.* c.png .* it is a picture/,
  );
  await page.getByText('And 3 more problems').click();
  await sees(/^d.tar could not be read: it is a tar archive/);
  await sees(/^e.xz could not be read: it is an xz archive/);
  await sees(/^f.db could not be read: it is a database in UTF-16/);

  await pick({
    'broken.db': `SQLite format 3\0${'x'.repeat(2000)}`,
    'empty.txt': '',
    'pairs.csv': `${PUZZLES[5]},${solve(PUZZLES[5])}\n${PUZZLES[6]},${solve(PUZZLES[5])}`,
  });
  await sees(
    'Added 2 boards. broken.db could not be read: file is not a database. empty.txt has no board. pairs.csv has 1 wrong solution.',
  );
  await settles('2 boards');
  await button(/^1 with a wrong solution/).click();
  await sees('1–1 of 1');
  await sees('its solution is wrong');
});
