// The user's boards last, and views have addresses.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { PUZZLES, SKYSCRAPER } from './lib.js';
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
    assert.equal(await page.evaluate(() => localStorage.length), 0);
    assert.equal(
      await value(
        "SELECT (SELECT count(*) FROM boards) + count(*) FROM sqlite_schema WHERE name = 'mine'",
      ),
      '0',
    );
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

/** In the page: reads the stored database, or else replaces it. */
const storedDatabase = (bytes) =>
  new Promise((resolve) => {
    const opening = indexedDB.open('keyval-store');
    opening.onupgradeneeded = () => opening.result.createObjectStore('keyval');
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('keyval', 'readwrite');
      const store = transaction.objectStore('keyval');
      if (bytes) store.put(new Uint8Array(bytes), 'sqlite-sudoku');
      const read = store.get('sqlite-sudoku');
      transaction.oncomplete = () => resolve(new TextDecoder('latin1').decode(read.result));
    };
  });

onPage('nothing of a removed load stays in the browser', async (steps) => {
  const { page, button, link, sees, pick, settles } = steps;
  const secret = PUZZLES[3].slice(1);
  await pick({ 'secret.txt': `${secret}\n`.repeat(200), 'other.txt': PUZZLES[1] });
  await settles('201 boards');
  await link('Open board 1').click();
  await page.getByLabel('The board as text').fill(`${secret}..`);
  await sees('found 82');
  await link('Boards').click();
  const everything = async () =>
    (await page.evaluate(storedDatabase)) +
    (await page.evaluate(() => JSON.stringify(localStorage)));
  assert.ok((await everything()).includes(secret));
  await button('Remove secret.txt').click();
  await settles('1 board');
  const left = await everything();
  assert.deepEqual(
    [secret, 'secret.txt', PUZZLES[1]].map((text) => left.includes(text)),
    [false, false, true],
  );
});

onPage('a bank and a game that release 0.4.0 stored open whole', async (steps) => {
  const { page, button, link, sees, settles, has, value, reads } = steps;
  await page.goto(`${SITE}../package.json`);
  await page.evaluate(storedDatabase, [
    ...readFileSync(new URL('fixtures/0.4.0.db', import.meta.url)),
  ]);
  await page.evaluate((puzzle) => {
    const store = (key, value) =>
      localStorage.setItem(`sqlite-sudoku ${key}`, JSON.stringify(value));
    const start = { board: puzzle, marks: Array(81).fill('') };
    const played = { board: puzzle.replace('.', '1'), marks: start.marks.with(5, '7') };
    store(`game ${puzzle}`, { values: [start, played], at: 1 });
    store('last game', puzzle);
    store('board 3', { values: ['1', '11'], at: 1 });
  }, SKYSCRAPER);
  await page.goto(SITE);
  await settles('6 boards');
  await sees('6x6, seed 1: 3 boards');
  await page.reload();
  const answers = {
    "SELECT group_concat(id || status || rules || ifnull(rating, ''), ' ') FROM boards":
      '1proper1.2 2proper7.0 3malformed 5proper6x6 6proper6x6 7proper6x6',
    "SELECT rating || ' ' || edits FROM mine": '7.0 0',
    'SELECT count(*) FROM my_view': '6',
    'PRAGMA integrity_check': 'ok',
  };
  for (const [sql, answer] of Object.entries(answers)) assert.equal(await value(sql), answer);
  await link('Play').click();
  await has('.added', 1);
  await has('.mark', 1);
  await page.goto(`${SITE}#view=board&id=3`);
  await reads('11');
  await button('Undo').click();
  await sees('expected 81 cells, found 1');
});

onPage('with the storage full of old games, a new game lasts, and so do they', async (steps) => {
  const { page, button, link, sees, has, cell } = steps;
  await button('Take the sample').waitFor();
  const games = await page.evaluate((puzzle) => {
    const position = (board) => ({ board, marks: Array(81).fill('123') });
    const values = [...Array(300).fill(position(puzzle)), position(puzzle.replace('.', '1'))];
    const fill = (keyOf, text) => {
      for (let count = 0; ; count++) {
        try {
          localStorage.setItem(keyOf(count), text);
        } catch {
          return count;
        }
      }
    };
    const count = fill(
      (i) => `sqlite-sudoku game ${i || puzzle}`,
      JSON.stringify({ values, at: 300 }),
    );
    for (const size of [1000, 1]) fill((i) => `${size} ${i}`, 'x'.repeat(size));
    return count;
  }, SKYSCRAPER);
  assert.ok(games > 10);
  await page.goto(`${SITE}#view=play&puzzle=${PUZZLES[0]}`);
  await cell(1, PUZZLES[0].indexOf('.') + 1).click();
  await page.keyboard.press('5');
  await page.goto(SITE);
  await page.reload();
  await link('Play').click();
  await has('.added', 1);
  assert.equal(await page.getByText('will not be kept').count(), 0);
  await page.goto(`${SITE}#view=play&puzzle=${SKYSCRAPER}`);
  await sees('Hint');
  await has('.added', 1);
  const stored = await page.evaluate(() =>
    Object.keys(localStorage).filter((key) => / game /.test(key)),
  );
  assert.equal(stored.length, games + 1);
});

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
