// A board can be edited and explained.
import assert from 'node:assert/strict';
import { PUZZLES, SKYSCRAPER as PUZZLE } from './lib.js';
import { onPage, PHONE, SITE } from './page.js';

const textOf = (page) => page.getByLabel('The board as text');

onPage('a repair, a key and a text are each stored, and each can be undone', async (steps) => {
  const { page, button, link, sees, settles, has, value, cell, hasFocus, warnsOnLeaving } = steps;
  await button('Take the sample').click();
  await settles('305 boards');
  await link('Open board 2').click();
  await sees('2 at r2c3 repeats in box 1');
  await has('.conflict', 2);
  const original = await textOf(page).inputValue();
  await button('r1c1: 2 → 1').click();
  await sees('proper: exactly one solution');
  await hasFocus(page.getByRole('heading', { name: 'Board 2' }));
  await cell(1, 1).click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('1');
  await sees('1 at r1c2 repeats in row 1');
  assert.equal(
    await value('SELECT substr(board, 1, 3) || status FROM boards WHERE id = 2'),
    '11.conflicting',
  );
  assert.equal(await warnsOnLeaving(), false);
  await page.goBack();
  await page.reload();
  await button('Undo').click();
  await button('Explain').waitFor();
  await button('Undo').click();
  assert.equal(await value('SELECT board FROM boards WHERE id = 2'), original);

  await page.goto(`${SITE}#view=board&id=3`);
  await sees('expected 81 cells, found 80');
  await textOf(page).fill(PUZZLE);
  await button('Explain').click();
  await sees('Step 1 of');
  await value(`UPDATE boards SET board = '5' WHERE id = 3 RETURNING 1`);
  await page.goBack();
  await sees('expected 81 cells, found 1');
  await button('Undo').click();
  assert.equal(await value('SELECT board FROM boards WHERE id = 3'), PUZZLE);
});

onPage('a new puzzle is typed in, and joins the bank', async (steps) => {
  const { page, button, sees, value, cell } = steps;
  await button('Type in a puzzle').click();
  await sees('several solutions');
  await cell(1, 1).click();
  await page.keyboard.type(PUZZLE.replaceAll('.', '0'));
  await sees('proper: exactly one solution');
  await button('Add to my boards').click();
  await sees('Added 1 board.');
  assert.equal(await value('SELECT board FROM bank'), PUZZLE);
});

onPage('Backspace takes back what was just typed, and else erases its own cell', async (steps) => {
  const { page, button, link, pick, settles, cell, reads } = steps;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await button('Type in a puzzle').click();
  await cell(1, 1).click();
  await press('1', '2', '9', 'Backspace', '3');
  await reads('123.');
  await link('Boards').click();
  await pick({ 'a.txt': PUZZLE });
  await settles('1 board');
  await page.goto(`${SITE}#view=board&id=1&mode=edit`);
  await reads('396.2.');
  await page.getByText('exactly one solution').last().waitFor();
  await cell(1, 4).click();
  await press('8');
  await reads('39682.');
  await press('Backspace');
  await reads('396.2.');
  await cell(1, 2).click();
  await press('Backspace');
  await reads('3.6.2.');
});

onPage('an empty grid follows new rules, and takes numbers over 9', async (steps) => {
  const { page, button, sees, has, cell, reads } = steps;
  await button('Type in a puzzle').click();
  await page.getByLabel('Rules', { exact: true }).fill('16x16');
  await has('.cell', 256);
  await sees('several solutions');
  await cell(1, 1, 16).click();
  await page.keyboard.type('16101 2b19');
  await reads('GA12B19.');
});

onPage("a stored board's rules can be changed, and stay if they do not read", async (steps) => {
  const { page, link, sees, pick, settles, value } = steps;
  await pick({ 'a.txt': '...3.3....4.1...' });
  await settles('1 board');
  await link('Open board 1').click();
  await page.getByLabel('Rules', { exact: true }).fill('4x4 antiking');
  await sees('no solution');
  await page.getByLabel('Rules', { exact: true }).fill('4x4 bogus');
  await sees("These rules do not read: unknown clause 'bogus'");
  assert.equal(await value("SELECT rules || ' ' || status FROM boards"), '4x4 antiking unsolvable');
});

onPage('other rules are drawn, checked and solved', async ({ page, button, link, sees, has }) => {
  await link('Any grid').click();
  const cells = {
    '4x4': 16,
    '6x6': 36,
    '16x16': 256,
    Diagonal: 81,
    Jigsaw: 81,
    Thermo: 36,
    Killer: 81,
  };
  for (const [name, count] of Object.entries(cells)) {
    await button(name).click();
    await has('.cell', count);
    await button('Show the solution').click();
    await has('.digit', count);
    assert.equal((await page.locator('.diagonal').count()) > 0, name === 'Diagonal');
  }
  const sums = (await page.getByLabel('Rules', { exact: true }).inputValue())
    .split('sums=')[1]
    .split(' ');
  assert.deepEqual((await page.locator('.sudoku text').allTextContents()).sort(), sums.sort());

  await page
    .getByLabel('Rules', { exact: true })
    .fill('4x4 symbols=A-D cages=aabbcdbecdfeghfi sums=3 8 5 5 5 6 4 3 1');
  await button('Empty the grid').click();
  await has('.sudoku text', 9);
  await sees(/solutions?$/);
  await page.locator('.cell').first().click();
  await page.keyboard.type('ad');
  await sees('D at r1c2 is in cage a, which adds up to 5; its sum is 3');
  await has('.conflict', 2);
  // The picture's cells are the page's.
  const edges = (part) =>
    page
      .locator(part)
      .last()
      .evaluate((each) => {
        const { right, bottom } = each.getBoundingClientRect();
        return [right, bottom].map(Math.round);
      });
  assert.deepEqual(await edges('.sudoku .cells'), await edges('.cell'));
  await page.getByLabel('Rules', { exact: true }).fill('4x4 regions=ab');
  await sees('These rules do not read: regions= has 2 labels');
});

onPage("a chain's numbered lines stand apart, and what is not so is barred", async (steps) => {
  const { page, button, link, pick, sees } = steps;
  await pick({ 'a.txt': PUZZLES[40] });
  await link('Open board 1').click();
  await button(/^Hardest/).click();
  await sees(/^1\. Suppose/);
  const lines = (await page.locator('.step p').innerText()).split('\n');
  assert.deepEqual(
    lines.map((line) => line.split(' ')[0]),
    ['1.', '2.', '3.', '4.', '5.', '6.', '7.', '8.', '9.', '10.', 'Those'],
  );
  await button('Next link').click();
  await sees('1. Assume that r2c5 is 8.');
  assert.equal(await page.locator('.not').count(), 0);
  await button('Next link').click();
  await sees(/^2\. r2c8 is not 8/);
  assert.equal(await page.locator('.not').count(), 1);
});

onPage(
  'an explanation goes forwards and back by keyboard, and its chain can be followed on a phone',
  async ({ page, button, link, sees, settles, has }) => {
    const press = async (target) => {
      for (
        let i = 0;
        i < 80 && !(await target.evaluate((each) => each === document.activeElement));
        i++
      )
        await page.keyboard.press('Tab');
      await page.keyboard.press('Enter');
    };
    const fits = async () =>
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    await page.getByLabel('Text with boards').fill(`Try this:\n${PUZZLES[35]}`);
    await press(button('Find its boards'));
    await settles('1 board');
    await fits();
    await press(link('Open board 1'));
    await sees('Step 1 of');
    await press(button('Next →'));
    await sees('Step 2 of');
    await has('.added', 1);
    await press(button(/^Hardest/));
    await page.locator('.assumed').first().waitFor();
    assert.ok((await page.locator('.arrow').count()) >= 5);
    assert.equal(await page.locator('.strike').count(), await page.locator('.removed').count());
    await fits();
    const [grid, message] = await Promise.all(
      ['.grid', '.step p'].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(grid.y >= 0 && message.y + 40 < 740, 'the message is in view with the board');
    const pixels = await page
      .locator('.mark')
      .first()
      .evaluate((mark) => parseFloat(getComputedStyle(mark).fontSize) * mark.getScreenCTM().a);
    assert.ok(pixels >= 12, `a mark is ${pixels} px`);

    await button('Next link').tap();
    await sees(/^1\. Assume that r\dc\d is/);
    await has('.arrow', 0);
    await button('Next link').tap();
    await has('.arrow', 1);
    assert.equal(await page.locator('.badge').textContent(), '2');

    const marks = await page.locator('.mark').count();
    await button('Next →').click();
    assert.ok((await page.locator('.mark').count()) < marks, 'a removal stays removed');
    await button('← Back').click();
    await has('.mark', marks);
    await page.getByRole('slider').press('End');
    await sees('Solved');
    await has('.digit', 81);
  },
  PHONE,
);
