// The playground's bank: loading, auditing, searching, generating and saving.
import assert from 'node:assert/strict';
import { PUZZLES, shell } from './lib.js';
import { onPage } from './page.js';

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
  const { page, button, link, sees, settles, value } = steps;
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

  // No puzzle with so few clues has this symmetry, whatever the seed.
  page.setDefaultTimeout(180_000);
  await page.getByLabel('Symmetry').selectOption('rotate90');
  await page.getByLabel('Technique').selectOption('any');
  await page.getByLabel('Clues', { exact: true }).fill('17');
  await button('Generate').click();
  await sees(/found no puzzle with easy .* allow more clues, or any level or technique\.$/);
});

onPage('a filter does not hide a new load, and all that the list shows is found', async (steps) => {
  const { page, button, sees, pick, settles } = steps;
  await pick({ 'first.txt': [PUZZLES[0], PUZZLES[0], PUZZLES[35]].join('\n') });
  await settles('3 boards');
  const found = { 'first.txt, line 2': 2, 'twin of #1': 2, diabolical: 3 };
  for (const [search, id] of Object.entries(found)) {
    await page.getByLabel('Search').fill(search);
    await sees('1–1 of 1');
    assert.equal(await page.locator('.list tbody a').innerText(), `${id}`);
    await button('Show all').click();
    await sees('1–3 of 3');
  }
  await button(/^1 twin/).click();
  await button('Remove everything').click();
  await sees('Removed everything.');
  assert.doesNotMatch(page.url(), /filter/);
  await pick({ 'second.txt': PUZZLES[1] });
  await sees('1–1 of 1');
  await button(/^0 twins/).click();
  await pick({ 'third.txt': PUZZLES[2] });
  await sees('1–2 of 2');
});

onPage('a key that is typed just as a search starts is kept', async (steps) => {
  const { page, pick, settles } = steps;
  await pick({ 'first.txt': PUZZLES[0] });
  await settles('1 board');
  await page.getByLabel('Search').evaluate((box) => {
    const type = (key) => {
      box.value += key;
      box.dispatchEvent(new Event('input', { bubbles: true }));
    };
    history.replaceState = (...values) => {
      delete history.replaceState;
      history.replaceState(...values);
      queueMicrotask(() => type('i'));
    };
    type('f');
  });
  await page.waitForFunction(() => location.hash.includes('search=fi'));
  assert.equal(await page.getByLabel('Search').inputValue(), 'fi');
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
  assert.equal(lines[0], 'board,solution,rating,clues,source,line,rules');
  assert.match(
    lines[1],
    /^"([1-9.]{9}\/){8}[1-9.]{9}","([1-9]{9}\/){8}[1-9]{9}",[\d.]+,\d+,"'=1\+1,""<img src=x onerror=alert\(1\)>;'=2;b.txt",1,"9x9"$/,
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
    `${name}1 ${name}3 ${name}1 ${name}3`,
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
