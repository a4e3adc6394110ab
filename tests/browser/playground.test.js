// The playground's bank: loading, auditing, searching, generating and saving.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { PUZZLES } from './lib.js';
import { onPage } from './page.js';

const shell = (file, sql) =>
  execFileSync(process.env.SQLITE3, ['-bail', '-cmd', `.load ${process.env.NATIVE}`, file, sql], {
    encoding: 'utf8',
  }).trimEnd();
const solve = (board) => shell(':memory:', `SELECT sudoku_solve('${board}')`);

onPage('the sample is audited, filtered, sorted and searched', async (steps) => {
  const { page, button, sees, settles, has } = steps;
  await button('Take the sample').click();
  await settles('305 boards');
  await button(/^303 proper/).waitFor();
  await button(/^1 twin/).click();
  await sees('twin of #1');
  await button(/^1 malformed/).click();
  await sees(/newsletter.txt, line 5/);
  await sees('expected 81 cells, found 80');
  const hard = button(/^\d+ hard/);
  await hard.click();
  await sees(`1–25 of ${parseInt(await hard.innerText())}`);
  assert.deepEqual(await page.locator('.list td small').allInnerTexts(), Array(25).fill('hard'));
  await button('Show all').click();

  const board = '...........7..5..4241.....58..5.1.4......93..573.2..8...84.2....2......9.951.....';
  for (const spelling of [
    board.replaceAll('.', '0'),
    shell(':memory:', `SELECT sudoku_pretty('${board}')`),
    '007005004241',
    'FOUND 80',
  ]) {
    await page.getByLabel('Search').fill(spelling);
    await sees('1–1 of 1');
    await button('Show all').click();
    await has('.list tbody tr', 25);
  }

  await button('Rating').click();
  await button(/^Rating/).click();
  const firstRating = page.locator('.list tbody tr:first-child td:nth-child(3)');
  await firstRating.filter({ hasText: /^[89]\.\d diabolical$/ }).waitFor();
  await button(/puzzles from 7.0/).click();
  await firstRating.filter({ hasText: /^7\.[0-4]/ }).waitFor();
  await page.getByRole('region', { name: 'List' }).getByText('Show the SQL').click();
  await button('Open in the console').click();
  await button('Run').click();
  await sees('25 rows');
});

onPage('puzzles are made to order, and are new each time', async (steps) => {
  const { page, button, link, sees, settles, has, value, saves } = steps;
  await page.getByLabel('How many').fill('5');
  await page.getByLabel('Level').selectOption('hard');
  await page.getByLabel('Technique').selectOption('naked pair');
  await page.getByLabel('Clues', { exact: true }).fill('28 - 32');
  for (const boards of ['5 boards', '10 boards']) {
    await button('Generate').click();
    await settles(boards);
  }
  assert.equal(
    await value(
      "SELECT count(DISTINCT board) FROM boards WHERE level = 'hard' AND rating <= 3 AND clues BETWEEN 28 AND 32",
    ),
    '10',
  );
  await link('Boards').click();
  await page.getByLabel('Level').selectOption('easy');
  await button('Generate').click();
  await sees('needs=naked-pair cannot hold with easy');

  const offered = (await page.getByLabel('Technique').locator('option').allInnerTexts()).slice(1);
  const orders = offered.map(
    (name) => `SELECT * FROM sudoku_puzzles(0, 1, 'needs=${name.replaceAll(' ', '-')}');`,
  );
  assert.equal(shell(':memory:', orders.join('')), '');

  await page.getByLabel('Size').selectOption('4x4');
  await page.getByLabel('Clues', { exact: true }).fill('8');
  await button('Generate').click();
  await sees('5 generated grids');
  await has('.digit', 8);
  await sees('proper: exactly one solution');
  assert.match(
    (await saves('Save as CSV')).toString(),
    /^\ufeffrules,board,solution\r\n("4x4","([1-4.]{4}\/){3}[1-4.]{4}","[1-4/]{19}"\r\n){5}$/,
  );
});

onPage('a SQLite file gives the boards of any column, with their solutions', async (steps) => {
  const { sees, pick, settles, value } = steps;
  const file = new URL('columns.db', import.meta.url).pathname;
  rmSync(file, { force: true });
  shell(
    file,
    `PRAGMA journal_mode = WAL;
    CREATE VIRTUAL TABLE words USING fts4(body); INSERT INTO words VALUES ('no board here');
    CREATE TABLE "a ""b"(Solution TEXT, Puzzle TEXT, note TEXT);
    INSERT INTO "a ""b" VALUES ('${solve(PUZZLES[5])}', '${PUZZLES[5]}', 'one'), (NULL, 'damaged', 'two'),
      ('${solve(PUZZLES[6])}', '${PUZZLES[6]}', '${PUZZLES[7]}');
    CREATE TABLE made(json TEXT, quiz TEXT AS (json ->> 'q'), answer TEXT AS (json ->> 'a'));
    INSERT INTO made VALUES ('{"q": "${PUZZLES[8]}", "a": "${solve(PUZZLES[8])}", "id": 5}');
    CREATE TABLE grids(g BLOB PRIMARY KEY) WITHOUT ROWID; INSERT INTO grids VALUES (CAST('${solve(PUZZLES[9])}' AS BLOB));`,
  );
  await pick({ 'columns.db': readFileSync(file) });
  await sees('Added 6 boards.');
  await settles('6 boards');
  assert.equal(
    await value(
      "SELECT group_concat(status || line || ifnull(sudoku_solved(solution, board), '-'), ' ') FROM boards",
    ),
    'proper11 malformed2- proper31 proper3- proper11 solved1-',
  );
});

onPage('a file that is no text, or has a wrong solution, is reported', async (steps) => {
  const { button, sees, pick, settles } = steps;
  await pick({
    'a.zip': `PK\x03\x04${PUZZLES[0]}`,
    'b.gz': gzipSync(PUZZLES[0]),
    'c.png': readFileSync(`${process.env.ROOT}/docs/playground.png`),
  });
  await sees(
    /a.zip could not be read: it is a zip archive.* b.gz .* it is a gzip archive.* c.png .* it is a picture/,
  );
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

onPage('the bank is saved in both ways, and opens again; text stays text', async (steps) => {
  const { page, button, sees, pick, settles, value, saves } = steps;
  const name = '=1+1,"<img src=x onerror=alert(1)>;=2;b.txt';
  await pick({
    [name]: `${PUZZLES[20]}\n${PUZZLES[20]}\n${PUZZLES[21]}\n<b>${PUZZLES[22].slice(1)}`,
  });
  await settles('4 boards');
  await sees(`${name}, line 4`);
  assert.equal(await page.locator('img').count(), 0);
  const saved = {
    'bank.db': await saves('Save as SQLite'),
    'bank.csv': await saves('Save as CSV'),
  };
  await sees('Saved bank.csv, with 2 puzzles.');
  const lines = saved['bank.csv'].toString().trim().split('\r\n');
  assert.equal(lines.length, 3);
  assert.equal(lines[0], 'board,solution,rating,clues,source,line');
  assert.match(
    lines[1],
    /^"([1-9.]{9}\/){8}[1-9.]{9}","([1-9]{9}\/){8}[1-9]{9}",[\d.]+,\d+,"'=1\+1,""<img src=x onerror=alert\(1\)>;'=2;b.txt",1$/,
  );

  await button(`Remove ${name}`).click();
  await sees('Removed.');
  await pick(saved);
  await settles('4 boards');
  await button(/^2 twins/).waitFor();
  assert.equal(
    await value(
      "SELECT group_concat(source || line, ' ') FROM boards WHERE sudoku_solved(solution, board)",
    ),
    `${name}1 ${name}3 bank.csv2 bank.csv3`,
  );
});

onPage('a dropped file is read', async ({ page, settles }) => {
  await page.getByText('Drop files').waitFor();
  await page.waitForTimeout(300);
  const dataTransfer = await page.evaluateHandle((board) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([board], 'dropped.txt'));
    return transfer;
  }, PUZZLES[0]);
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await settles('1 board');
});
