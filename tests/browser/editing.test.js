// A board can be edited and played.
import assert from 'node:assert/strict';
import { PUZZLES } from './lib.js';
import { onPage, PHONE, SITE } from './page.js';

// Its first hint is a skyscraper.
const PUZZLE = '396.2.845145986273287345691473852916..2..345885.6.4732528439167..45.8329.3.26.584';

const cell = (page, row, col) => page.locator('.cell').nth(9 * row + col - 10);
const textOf = (page) => page.getByLabel('The board as text');

onPage('a repair, a key and a text are each stored, and each can be undone', async (steps) => {
  const { page, button, link, sees, settles, has, value, warnsOnLeaving } = steps;
  await button('Take the sample').click();
  await settles('305 boards');
  await link('Open board 2').click();
  await sees('2 at r2c3 repeats in box 1');
  await has('.conflict', 2);
  const original = await textOf(page).inputValue();
  await button('r1c1: 2 → 1').click();
  await sees('exactly one solution');
  await cell(page, 1, 1).click();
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

onPage('a new puzzle is typed in, and joins the bank', async ({ page, button, sees, value }) => {
  await button('Type in a puzzle').click();
  await sees('several solutions');
  await cell(page, 1, 1).click();
  await page.keyboard.type(PUZZLE.replaceAll('.', '0'));
  await sees('proper: exactly one solution');
  await button('Add to my boards').click();
  await sees('Added 1 board.');
  assert.equal(await value('SELECT board FROM bank'), PUZZLE);
});

onPage(
  'a game by touch: marks, a mistake, a hint in stages, and a reload',
  async ({ page, button, link, sees, has }) => {
    await page.goto(`${SITE}#view=play&puzzle=${PUZZLE}`);
    await cell(page, 1, 1).tap();
    await button('7').tap();
    await has('.added', 0);
    await cell(page, 1, 4).tap();
    await button('Pencil').tap();
    await button('7').tap();
    await has('.mark', 1);
    await button('Hint').tap();
    await sees(/mark/i);
    await button('Undo').tap();
    await button('Pencil').tap();
    await button('7').tap();
    await sees('The 7 in r1c4 is wrong.');
    await has('.conflict', 1);
    await button('Erase').tap();

    await button('Hint').tap();
    await sees('Look for a skyscraper on 1');
    await has('.ring, .unit', 0);
    await button('Show where').tap();
    await has('.ring', 4);
    await has('.unit', 18);
    await button('Explain').tap();
    await sees('cannot be in r8c5, which sees both.');
    await button('Apply').tap();
    for (const stage of ['Hint', 'Show where']) await button(stage).tap();
    await sees('Look for a 1 in box 8.');
    await has('.ring', 0);
    for (const stage of ['Explain', 'Apply']) await button(stage).tap();
    await has('.added', 1);
    const marks = await page.locator('.mark').count();
    assert.ok(marks > 10);

    await page.goto(SITE);
    await page.reload();
    await link('Play').tap();
    await has('.added', 1);
    await has('.mark', marks);
    await button('Undo').tap();
    await has('.added', 0);
  },
  PHONE,
);

onPage('a game by keyboard, to its end', async ({ page, button, sees, has, value }) => {
  const solution = await value(`SELECT sudoku_solve('${PUZZLE}')`);
  await page.goto(`${SITE}#view=play&puzzle=${PUZZLE}`);
  await cell(page, 1, 4).click();
  await page.keyboard.press('Shift+Digit7');
  await has('.mark', 1);
  await page.keyboard.press('Control+z');
  await has('.mark', 0);
  await button('Fill in the marks').click();
  await has('.mark', 29);
  await cell(page, 1, 1).click();
  for (const digit of solution) {
    await page.keyboard.press(digit);
    await page.keyboard.press('ArrowRight');
  }
  await sees(/solved/i);
});

onPage('other rules are drawn, checked and solved', async ({ page, button, link, sees, has }) => {
  await link('Any grid').click();
  const cells = { '4x4': 16, '6x6': 36, '16x16': 256, Diagonal: 81, Jigsaw: 81, Killer: 81 };
  for (const [name, count] of Object.entries(cells)) {
    await button(name).click();
    await has('.cell', count);
    await button('Show the solution').click();
    await has('.digit', count);
    await has('.diagonals', Number(name === 'Diagonal'));
  }
  const sums = (await page.getByLabel('Rules').inputValue()).split('sums=')[1].split(' ');
  assert.deepEqual((await page.locator('.sum').allTextContents()).sort(), sums.sort());

  await page
    .getByLabel('Rules')
    .fill('4x4 symbols=A-D cages=aabbcdbecdfeghfi sums=3 8 5 5 5 6 4 3 1');
  await button('Empty the grid').click();
  await has('.sum', 9);
  await page.locator('.cell').first().click();
  await page.keyboard.type('ad');
  await sees('D at r1c2 is in cage 1, which adds up to 5; its sum is 3');
  await has('.conflict', 2);
  await page.getByLabel('Rules').fill('4x4 regions=aaabcabbccdbcddd');
  await button('Empty the grid').click();
  await has('.cell', 16);
  await has('.sum', 0);
  // The top of r2c1 parts two regions, and the top of r2c2 does not.
  const borders = await page.locator('.thick').getAttribute('d');
  assert.deepEqual(
    [borders.includes('M0 60L60 60'), borders.includes('M60 60L120 60')],
    [true, false],
  );
  await page.getByLabel('Rules').fill('4x4 regions=ab');
  await sees('These rules do not read: regions= has 2 labels');
  await page.getByLabel('Rules').fill('windoku');
  await sees("These rules do not read: unknown clause 'windoku'");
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
