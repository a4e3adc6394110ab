// What is shown follows from what is stored, whatever the console does.
import assert from 'node:assert/strict';
import { PUZZLES } from './lib.js';
import { onPage, SITE } from './page.js';

onPage('a change in SQL leaves no status, rating or twin stale', async (steps) => {
  const { page, button, link, sees, pick, settles, runs, value, saves } = steps;
  await pick({ 'a.txt': [PUZZLES[1], PUZZLES[1], PUZZLES[2], PUZZLES[3]].join('\n') });
  await settles('4 boards');
  await button(/^1 twin/).waitFor();
  await runs(`UPDATE boards SET board = '${PUZZLES[30]}' WHERE id = 2;
    UPDATE boards SET board = '11' || substr(board, 3) WHERE id = 3; UPDATE boards SET board = NULL WHERE id = 4;
    INSERT INTO boards(board, rating) VALUES ('${PUZZLES[31]}', 0.5)`);
  await sees('4 rows changed');
  await link('Boards').click();
  await settles('5 boards');
  for (const tile of [/^0 twins/, /^3 proper/, /^1 conflicting/, /^1 malformed/])
    await button(tile).waitFor();
  const lines = (await saves('Save as CSV')).toString().trim().split('\r\n');
  assert.equal(lines.length, 4);
  assert.match(lines[3], /",[\d.]+,\d+,,,"9x9"$/);
  assert.equal(
    await value(
      "SELECT count(*) FROM boards WHERE rating IS iif(status = 'proper', sudoku_rating(board, 12), NULL)",
    ),
    '5',
  );

  await runs("INSERT INTO boards(board, searched) VALUES ('...3.3....4.1...', 'proper')");
  for (const [rules, status] of Object.entries({ '4x4': 'proper', '4x4 antiking': 'unsolvable' }))
    assert.equal(
      await value(`UPDATE boards SET rules = '${rules}' WHERE id = 6;
        SELECT status FROM boards WHERE id = 6`),
      status,
    );

  await runs("DELETE FROM boards WHERE status = 'proper' OR id = 6");
  await page.goto(`${SITE}#view=board&id=1`);
  await sees('There is no such board.');
  await page.goto(`${SITE}#view=boards&page=4`);
  await sees('1–2 of 2');
  await button('Save as SQLite').click();
  await sees('Nothing was saved, since there is no proper puzzle.');
});

onPage('what would break the page is refused, with the reason', async (steps) => {
  const { page, pick, settles, runs, value } = steps;
  await pick({ 'a.txt': PUZZLES[0] });
  await settles('1 board');
  const refusals = {
    'SELECT nonsense': 'no such column: nonsense',
    BEGIN: 'each run is one transaction already',
    'COMMIT; SELECT nonsense': 'each run is one transaction already',
    'INSERT OR ROLLBACK INTO boards(id) VALUES (5), (5)': 'UNIQUE constraint failed',
    "UPDATE boards SET rating = 'hard'": 'a rating follows from its board',
    "INSERT INTO boards(rating) VALUES ('hard')": 'cannot store TEXT value in REAL column',
    "UPDATE boards SET status = 'proper'": 'cannot UPDATE generated column',
    "UPDATE boards SET searched = 'proper'": 'a status follows from its board',
    'DROP TABLE boards; CREATE TABLE boards(id, board)': 'the page needs boards,',
    'DROP TRIGGER boards_edited': 'the page needs boards,',
    'CREATE TRIGGER t AFTER UPDATE ON BOARDS BEGIN DELETE FROM boards; END':
      'the page needs boards,',
    'CREATE TABLE sudoku_each(line)': 'the page needs boards,',
    'CREATE TEMP TABLE boards(id)': 'only the main database is kept',
    'PRAGMA journal_mode = OFF': "the page relies on SQLite's settings, so PRAGMA journal_mode",
    'PRAGMA hard_heap_limit = 1': "the page relies on SQLite's settings",
  };
  for (const [sql, reason] of Object.entries(refusals)) {
    await runs(`DELETE FROM boards; ${sql}`);
    const error = await page.getByRole('region', { name: 'SQL' }).getByRole('alert').innerText();
    assert.ok(error.startsWith(`Nothing was changed: ${reason}`), `${sql}: ${error}`);
  }
  assert.equal(await value('SELECT count(*) FROM bank'), '1');
  assert.equal(await value("SELECT name FROM pragma_table_info('boards') LIMIT 1"), 'id');
});

onPage('the console counts rows, and marks what it cuts', async ({ sees, runs, value }) => {
  await runs(
    'CREATE TABLE mine(x); INSERT INTO mine VALUES (1), (2), (3); CREATE INDEX i ON mine(x)',
  );
  await sees(/^3 rows changed$/);
  await runs('CREATE TABLE copy AS SELECT * FROM mine');
  await sees(/^Done$/);
  await runs('DELETE FROM mine WHERE x > 1 RETURNING x');
  await sees('2 rows changed · 2 rows');
  assert.equal(await value("SELECT 'é😀';; SELECT 1006 + x FROM mine; -- the last"), '1007');
  assert.match(
    await value("SELECT format('%.2500c', 'x')"),
    /^\(cut short by 500 characters\) x{2000}…$/,
  );
  await runs('WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT i FROM n');
  await sees('The first 500 rows');
});

onPage('a query can be had back, after an example and after a reload', async (steps) => {
  const { page, button, link } = steps;
  const box = page.getByLabel('SQL to run');
  await link('SQL').click();
  const first = await box.inputValue();
  await box.fill('');
  await box.pressSequentially('SELECT 42');
  await page.reload();
  assert.equal(await box.inputValue(), 'SELECT 42');
  await button('Tables').click();
  await button('Undo').click();
  assert.equal(await box.inputValue(), 'SELECT 42');
  await button('Undo').click();
  assert.equal(await box.inputValue(), first);
});

onPage('a query that fails while another view is open says so', async ({ page, link, sees }) => {
  await link('SQL').click();
  await page.getByLabel('SQL to run').fill('SELECT nonsense');
  await page.evaluate(() => {
    document.querySelector('[aria-label=SQL] .primary').click();
    location.hash = 'view=grid';
  });
  await sees('The query failed, and changed nothing: no such column: nonsense.');
});
