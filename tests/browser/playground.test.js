// The playground's main paths, in Chromium.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { launch, PUZZLES, serve } from './lib.js';

const browser = await launch();
// Served from a folder above, since the site must work under any path.
const server = await serve(new URL('..', import.meta.url).pathname);
after(() => Promise.all([browser.close(), server.close()]));

/** Runs a test on a new page, which must raise no error and ask no other host for anything. */
function onPage(name, body, options) {
  test(name, async () => {
    const page = await browser.newPage(options);
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.context().on('request', (request) => {
      if (request.method() !== 'GET' || !request.url().replace('blob:', '').startsWith(server.url))
        faults.push(request.url());
    });
    await page.goto(`${server.url}dist/`);
    const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
    const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
    const pick = (files) =>
      page.locator('[type=file]').setInputFiles(
        Object.entries(files).map(([name, content]) => ({
          name,
          mimeType: '',
          buffer: Buffer.from(content),
        })),
      );
    const settles = async (boards) => {
      await page.getByRole('heading', { name: boards, exact: true }).waitFor();
      await button('Cancel').waitFor({ state: 'hidden' });
    };
    const runs = async (sql) => {
      await button('SQL').click();
      await page.getByLabel('SQL to run').fill(sql);
      await button('Run').click();
    };
    await body({ page, button, sees, pick, settles, runs });
    assert.deepEqual(faults, []);
    await page.close();
  });
}

onPage('the sample is audited, filtered and sorted', async ({ page, button, sees, settles }) => {
  await button('Take the sample').click();
  await settles('305 boards');
  await button(/^303 proper/).waitFor();
  await button(/^1 twin/).click();
  await sees('twin of #1');
  await button(/^1 malformed/).click();
  await sees('1–1 of 1');
  assert.match(
    await page.locator('.list tbody').innerText(),
    /newsletter.txt, line 5\s+expected 81 cells, found 80/,
  );
  await button('Show all').click();
  await button('Rating').click();
  await button(/^Rating/).click();
  const firstRating = page.locator('.list tbody tr:first-child td:nth-child(3)');
  await firstRating.filter({ hasText: /^[89]\.\d$/ }).waitFor();
  await button(/puzzles from 7.0/).click();
  await firstRating.filter({ hasText: /^7\.[0-4]$/ }).waitFor();
  await page.getByRole('region', { name: 'List' }).getByText('Show the SQL').click();
  await button('Open in the console').click();
  await button('Run').click();
  await sees('25 rows');
});

onPage('a conflict is marked, and a repair mends it', async ({ page, button, sees, settles }) => {
  await button('Take the sample').click();
  await settles('305 boards');
  await button('Open board 2').click();
  await sees('2 at r2c3 repeats in box 1');
  assert.equal(await page.locator('.conflict').count(), 2);
  await button('r1c1: 2 → 1').click();
  await sees('Step 1 of');
  await button('Boards').click();
  await button(/^304 proper/).waitFor();
});

onPage(
  'an explanation goes forwards and back, by keyboard, at phone width',
  async ({ page, button, sees, settles }) => {
    const press = async (name) => {
      for (
        let i = 0;
        i < 80 && !(await button(name).evaluate((each) => each === document.activeElement));
        i++
      )
        await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
    };
    const fits = async () =>
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.getByLabel('Text with boards').fill(`Try this:\n${PUZZLES[35]}`);
    await press('Find its boards');
    await settles('1 board');
    await fits();
    await press('Open board 1');
    await sees('Step 1 of');
    await press('Next →');
    await sees('Step 2 of');
    assert.equal(await page.locator('.added').count(), 1);
    await press(/^Hardest/);
    await page.locator('.removed').first().waitFor();
    assert.ok((await page.locator('.arrow').count()) >= 5);
    assert.equal(await page.locator('.strike').count(), await page.locator('.removed').count());
    await fits();
    const marks = await page.locator('.mark').count();
    await button('Next →').click();
    assert.ok((await page.locator('.mark').count()) < marks, 'a removal stays removed');
    await button('← Back').click();
    assert.equal(await page.locator('.mark').count(), marks);
    await page.getByRole('slider').press('End');
    await sees('Solved');
    assert.equal(await page.locator('.digit').count(), 81);
  },
  { viewport: { width: 360, height: 740 } },
);

onPage(
  'a bad query, a cancelled one and a bad file lose nothing',
  async ({ page, button, sees, pick, settles, runs }) => {
    await button('Generate').click();
    await settles('1,000 boards');
    await runs('DELETE FROM boards; SELECT nonsense');
    await sees('Nothing was changed: no such column: nonsense');
    await runs('DELETE FROM boards; COMMIT; SELECT nonsense');
    await sees('Nothing was changed: not authorized');
    await runs('DROP TABLE boards');
    await sees('the page needs the table boards');
    await runs('CREATE TABLE mine AS SELECT 7 AS seven');
    await sees('0 rows');
    await runs(
      'DELETE FROM boards; WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n',
    );
    await button('Cancel').click();
    await sees('Cancelled. All that was loaded is still here.');
    await runs("SELECT 'é😀';; SELECT count(*) + max(seven) FROM boards, mine; -- the last");
    await page.getByRole('cell', { name: '1007' }).waitFor();
    await runs('WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT i FROM n');
    await sees('The first 500 rows');
    await button('Boards').click();
    await pick({
      'broken.db': `SQLite format 3\0${'x'.repeat(2000)}`,
      'empty.txt': '',
      'good.txt': PUZZLES[0],
    });
    await sees(
      'Added 1 board. broken.db could not be read: file is not a database. empty.txt has no board.',
    );
    await settles('1,001 boards');
  },
);

onPage(
  'the bank is saved in both ways, and opens again; text stays text',
  async ({ page, button, sees, pick, settles, runs }) => {
    const name = '=1+1,"<img src=x onerror=alert(1)>.txt';
    await pick({
      [name]: `${PUZZLES[20]}\n${PUZZLES[20]}\n${PUZZLES[21]}\n<b>${PUZZLES[22].slice(1)}`,
    });
    await settles('4 boards');
    await sees(`${name}, line 4`);
    assert.equal(await page.locator('img').count(), 0);
    const saved = {};
    for (const kind of ['SQLite', 'CSV']) {
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(`Save as ${kind}`).click(),
      ]);
      saved[download.suggestedFilename()] = readFileSync(await download.path());
    }
    const lines = saved['bank.csv'].toString().trim().split('\r\n');
    assert.equal(lines.length, 3);
    assert.match(
      lines[1],
      /^"([1-9.]{9}\/){8}[1-9.]{9}","([1-9]{9}\/){8}[1-9]{9}",[\d.]+,\d+,"'=1\+1,""<img src=x onerror=alert\(1\)>.txt",1$/,
    );

    await page.reload();
    await pick(saved);
    await settles('4 boards');
    await button(/^2 twins/).waitFor();
    await runs(
      "SELECT group_concat(source || line, ' ') FROM boards WHERE sudoku_solved(solution, board)",
    );
    await page.getByRole('cell', { name: `${name}1 ${name}3 bank.csv2 bank.csv3` }).waitFor();
  },
);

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

onPage(
  'with 100,000 boards the page answers while they are rated',
  async ({ page, button, sees, pick }) => {
    const boards = Array.from({ length: 100_000 }, (_, i) => PUZZLES[20 + (i % 24)]);
    await pick({ 'many.txt': boards.join('\n') });
    await page.getByText(/^Rating [\d,]+ of 100,000/).waitFor({ timeout: 120_000 });
    await button('Next page').click();
    await sees('26–50 of 100,000');
    await button('Open board 30').click();
    await sees('Step 1 of');
    await sees(/^Rating [\d,]+ of/);
    await button('Cancel').click();
    await button('Boards').click();
    await button(/^Go on with the last/).waitFor();
    await button(/^100,000 proper/).waitFor();
  },
);
