// The user's boards last, and views have addresses.
import assert from 'node:assert/strict';
import { PUZZLES } from './lib.js';
import { onPage, SITE, stepsOn } from './page.js';

onPage(
  'boards and tables outlast a reload; a load can be removed, and everything',
  async (steps) => {
    const { page, button, link, sees, pick, settles, runs, value, warnsOnLeaving } = steps;
    await pick({
      'a.txt': PUZZLES.slice(0, 2).join('\n'),
      'b.txt': PUZZLES.slice(2, 5).join('\n'),
    });
    await settles('5 boards');
    await runs('CREATE TABLE mine AS SELECT 7 AS seven');
    assert.equal(await warnsOnLeaving(), false);
    await page.reload();
    assert.equal(await value('SELECT count(rating) + max(seven) FROM boards, mine'), '12');
    await link('Boards').click();
    await button('Remove a.txt').click();
    await settles('3 boards');
    await page.reload();
    await settles('3 boards');
    await link('Play').click();
    await button('easy').click();
    await button('Hint').waitFor();
    await link('Boards').click();
    await button('Remove everything').click();
    await sees('Removed everything.');
    await page.reload();
    assert.equal(
      await value(
        "SELECT (SELECT count(*) FROM boards) + count(*) FROM sqlite_schema WHERE name = 'mine'",
      ),
      '0',
    );
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  },
);

onPage(
  "Back keeps the list's filter, order and place, and an address opens its board",
  async (steps) => {
    const { page, button, link, sees, settles } = steps;
    await button('Take the sample').click();
    await settles('305 boards');
    await button(/^303 proper/).click();
    await button('# ↑').click();
    await button('Next page').click();
    await link('Open board 260').scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    await link('Open board 260').click();
    await sees('Step 1 of');
    await page.goBack();
    await sees('26–50 of 303');
    assert.ok(scrolled > 0);
    assert.equal(await page.evaluate(() => scrollY), scrolled);
    await page.reload();
    await sees('26–50 of 303');
    await link('Open board 260').waitFor();
    await page.goForward();
    await page.reload();
    await sees('generated, number 255');
    await page.goto(`${SITE}#view=nonsense&filter=1;DROP&sort=x&page=-3`);
    await sees('1–25 of 305');
  },
);

onPage('a second tab says that it keeps nothing, warns, and harms nothing', async (first) => {
  await first.pick({ 'a.txt': PUZZLES[0] });
  await first.settles('1 board');
  const second = stepsOn(await first.context.newPage());
  await second.page.goto(SITE);
  await second.sees('will not be kept, because the playground is open in another tab');
  await second.settles('1 board');
  assert.equal(await second.warnsOnLeaving(), false);
  await second.pick({ 'b.txt': PUZZLES[1] });
  await second.settles('2 boards');
  assert.equal(await second.warnsOnLeaving(), true);
  await first.page.reload();
  assert.equal(await first.value('SELECT group_concat(source) FROM boards'), 'a.txt');
});

for (const method of ['get', 'put']) {
  onPage(
    `if the storage refuses to ${method}, the page says so, works and warns`,
    async ({ sees, pick, settles, warnsOnLeaving }) => {
      await pick({ 'a.txt': PUZZLES[0] });
      await settles('1 board');
      await sees('will not be kept, because this browser’s storage is off or full');
      assert.equal(await warnsOnLeaving(), true);
    },
    {
      prepare: (context) =>
        context.addInitScript((name) => {
          IDBObjectStore.prototype[name] = () => {
            throw new Error('refused');
          };
        }, method),
    },
  );
}

for (const part of ['**/*.wasm', '**/main-*.js']) {
  onPage(
    `if ${part} cannot be downloaded, the page says so and tries again`,
    async ({ context, button, sees, pick, settles, faults }) => {
      await sees('The database module could not be loaded.');
      await context.unroute(part);
      await button('Try again').click();
      await pick({ 'a.txt': PUZZLES[0] });
      await settles('1 board');
      faults.length = 0;
    },
    { prepare: (context) => context.route(part, (route) => route.abort()) },
  );
}
