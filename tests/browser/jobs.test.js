// One job at a time, told truly.
import assert from 'node:assert/strict';
import { ENDLESS, PUZZLES } from './lib.js';
import { onPage, SITE } from './page.js';

const MANY = Array.from({ length: 100_000 }, (_, i) => PUZZLES[20 + (i % 24)]).join('\n');

onPage('a second run is not queued, and Cancel changes nothing', async (steps) => {
  const { page, button, sees, pick, settles, starts, value } = steps;
  await pick({ 'a.txt': PUZZLES[0] });
  await settles('1 board');
  await starts(`DELETE FROM boards; ${ENDLESS}`);
  await page.getByLabel('SQL to run').fill('DELETE FROM boards');
  await button('Run').click({ force: true });
  await page.getByLabel('SQL to run').press('Control+Enter');
  await sees('That was not started, since the page is busy.');
  await button('Cancel').click();
  await sees('Cancelled. Nothing was changed.');
  assert.equal(await value('SELECT count(*) FROM boards'), '1');
});

onPage(
  'a double click adds boards once, even if the job ends between its clicks',
  async (steps) => {
    const { page, button, settles, value } = steps;
    await button('Take the sample').dblclick();
    await settles('305 boards');
    await page.getByLabel('Text with boards').fill(PUZZLES[0]);
    await button('Find its boards').click();
    await settles('306 boards');
    await button('Find its boards').dispatchEvent('click', { detail: 2 });
    await button('Generate').dispatchEvent('click', { detail: 2 });
    assert.equal(await value('SELECT count(*) FROM boards'), '306');
  },
);

onPage('a cancelled load of several files keeps none of them', async (steps) => {
  const { button, sees, pick, value } = steps;
  await pick({ 'a.txt': PUZZLES[0], 'many.txt': MANY, 'more.txt': MANY });
  await sees(/^Reading m.*txt: [\d,]+ boards/);
  await button('Cancel').click();
  await sees('Cancelled. Nothing was changed.');
  assert.equal(await value('SELECT count(*) FROM boards'), '0');
});

onPage(
  'a board that is loading shows nothing of another, and makes no claim',
  async ({ page, sees, pick, settles, has }) => {
    await pick({ 'a.txt': [PUZZLES[20], PUZZLES[21], `11${PUZZLES[20].slice(2)}`].join('\n') });
    await settles('3 boards');
    await page.goto(`${SITE}#view=board&id=1`);
    await page.locator('.mark').first().waitFor();
    await page.evaluate(() => (window.held = /sudoku_explain|sudoku_repairs/));
    await page.goto(`${SITE}#view=board&id=2`);
    await sees('Working out the steps');
    await has('.mark', 0);
    await page.goto(`${SITE}#view=board&id=3`);
    await sees('a rule is broken');
    assert.doesNotMatch(await page.locator('main').innerText(), /No change of one cell|Repairs/);
  },
  { prepare: watchQueries },
);

/** Notes each query that is sent to a worker, and holds back those that match `window.held`. */
function watchQueries(context) {
  return context.addInitScript(() => {
    const send = Worker.prototype.postMessage;
    window.queries = [];
    Worker.prototype.postMessage = function (message, ...rest) {
      const sql = String(message.argumentList?.[0]?.value);
      window.queries.push(sql);
      if (!window.held?.test(sql)) send.call(this, message, ...rest);
    };
  });
}

onPage(
  'with 100,000 boards the page answers while they are rated, and typing queues no scans',
  async ({ page, button, link, sees, pick, value }) => {
    page.setDefaultTimeout(120_000);
    await pick({ 'many.txt': MANY });
    await sees('to be rated');
    await button('Next page').click();
    await sees('26–50 of 100,000');
    await page.evaluate(() => (window.queries = []));
    await page.getByLabel('Search').pressSequentially(PUZZLES[20].replaceAll('.', '0'));
    await sees('1–25 of 4,167');
    const scans = await page.evaluate(
      () => new Set(window.queries.filter((sql) => /AS total.*instr/s.test(sql))).size,
    );
    assert.ok(scans >= 1 && scans < 20, `${scans} scans for 81 keys`);
    await link('Open board 25').click();
    await sees('Step 1 of');
    await link('Boards').click();

    // The ratings that were shown outlast a cancelled job, and a reload.
    const waiting = async () =>
      parseInt((await page.getByText('to be rated').innerText()).replace(',', ''));
    await page.getByText(/^[\d,]{1,6} to be rated/).waitFor();
    await button('Pause').click();
    await button('Go on').waitFor();
    const shown = await waiting();
    await pick({ 'more.txt': MANY });
    await sees(/^Reading more.txt: /);
    await button('Cancel').click();
    await sees('Cancelled. Nothing was changed.');
    const rated = await value('SELECT count(rating) FROM boards');
    assert.ok(Number(rated) >= 100_000 - shown, `${rated} rated, with ${shown} waiting`);
    await page.reload();
    assert.ok(Number(await value('SELECT count(rating) FROM boards')) >= Number(rated));
  },
  { prepare: watchQueries },
);

onPage('ratings are shown by the clock, though very hard puzzles follow', async (steps) => {
  const { button, sees, pick } = steps;
  const hardest =
    '1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1';
  await pick({ 'a.txt': `${PUZZLES[0]}\n`.repeat(1000) + `${hardest}\n`.repeat(1000) });
  await button(/^1,000 easy/).waitFor();
  await sees(/^(9\d\d|1,000) to be rated/);
});
