// A game, for a player with no marks, a few, or all.
import assert from 'node:assert/strict';
import { PUZZLES, SKYSCRAPER, solve } from './lib.js';
import { onPage, PHONE, SITE } from './page.js';

const addressOf = (puzzle) => `${SITE}#view=play&puzzle=${puzzle}`;

/** The marks that are drawn in a cell. */
const marksIn = (page, row, col) =>
  page.locator('.mark').evaluateAll(
    (marks, place) =>
      marks
        .filter(
          (mark) =>
            `${['y', 'x'].map((axis) => Math.ceil(mark.getAttribute(axis) / 60))}` === place,
        )
        .map((mark) => mark.textContent)
        .join(''),
    `${row},${col}`,
  );

onPage(
  'a game by touch: a mark, a mistake, a hint in stages, and a reload',
  async ({ page, button, link, sees, has, cell }) => {
    await page.goto(addressOf(SKYSCRAPER));
    await cell(1, 1).tap();
    await button('7').tap();
    await has('.added', 0);
    await cell(1, 4).tap();
    await button('7').tap();
    await sees('The 7 in r1c4 is wrong.');
    await has('.conflict', 1);
    await button('Erase').tap();
    await button('Pencil').tap();
    await button('7').tap();
    await has('.mark', 1);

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
    await has('.mark', 1);

    await page.goto(SITE);
    await page.reload();
    await link('Play').tap();
    await has('.added', 1);
    await has('.mark', 1);
    await button('Undo').tap();
    await has('.added', 0);
  },
  PHONE,
);

onPage('a game by keyboard, to its end', async ({ page, button, sees, has, cell }) => {
  await page.goto(addressOf(SKYSCRAPER));
  await cell(1, 4).click();
  await page.keyboard.press('Shift+Digit7');
  await has('.mark', 1);
  await page.keyboard.press('Control+z');
  await has('.mark', 0);
  await button('Fill in the marks').click();
  await has('.mark', 29);
  await cell(1, 1).click();
  for (const digit of solve(SKYSCRAPER)) {
    await page.keyboard.press(digit);
    await page.keyboard.press('ArrowRight');
  }
  await sees(/solved/i);
});

onPage('the keys work after a click on Pencil or the keypad', async (steps) => {
  const { page, button, has, cell } = steps;
  await page.goto(addressOf(SKYSCRAPER));
  await cell(1, 4).click();
  await button('Pencil').click();
  await page.keyboard.press('1');
  await has('.mark', 1);
  await button('7').click();
  await page.keyboard.press('Backspace');
  await has('.mark', 0);
});

onPage('rubbing out what a hint strikes adds no mark, and the hint goes on', async (steps) => {
  const { page, button, sees, has, cell } = steps;
  await page.goto(addressOf(SKYSCRAPER));
  for (const stage of ['Hint', 'Show where']) await button(stage).click();
  await has('.removed', 1);
  await cell(8, 5).click();
  await page.keyboard.press('Shift+Digit1');
  await has('.mark', 0);
  await button('Hint').click();
  await sees('Look for a 1 in box 8.');
});

onPage('marks that are filled in have the answer, and lose a placed digit', async (steps) => {
  const { page, button, sees, has, cell } = steps;
  await page.goto(addressOf(SKYSCRAPER));
  await cell(1, 4).click();
  await page.keyboard.press('7');
  await button('Fill in the marks').click();
  await sees('The 7 in r1c4 is wrong.');
  await has('.mark', 27);
  assert.equal(await marksIn(page, 1, 6), '17');

  await page.keyboard.press('1');
  await has('.conflict', 0);
  assert.equal(await marksIn(page, 1, 6), '7');
  await page.keyboard.press('Delete');
  await has('.mark', 29);

  await page.keyboard.press('Shift+Digit1');
  await has('.mark', 28);
  await button('Fill in the marks').click();
  await has('.mark', 29);
  await page.keyboard.press('Shift+Digit1');
  for (const stage of ['Hint', 'Show where', 'Explain']) await button(stage).click();
  await sees(/r1c4/);
  await button('Apply').click();
  await has('.mark', 29);
});

onPage('a whole game with only a few marks', async ({ page, button, has, cell }) => {
  const [puzzle, solution] = [PUZZLES[20], solve(PUZZLES[20])];
  await page.goto(addressOf(puzzle));
  // Each note is some digit that the cell is not, and that no clue rules out.
  for (const blank of [...puzzle.matchAll(/\./g)].slice(0, 6).map(({ index }) => index)) {
    await cell(1, blank + 1).click();
    for (const digit of '12345'.replace(solution[blank], ''))
      await page.keyboard.press(`Shift+Digit${digit}`);
  }
  const notes = await page.locator('.mark').count();
  assert.ok(notes > 0);

  const words = page.locator('.step p');
  let removals = 0;
  while ((await page.locator('.digit').count()) < 81) {
    for (const stage of ['Hint', 'Show where', 'Explain']) await button(stage).click();
    await page.locator('.ring').first().waitFor();
    assert.doesNotMatch(await words.innerText(), /mark|wrong/);
    removals += Number((await page.locator('.removed').count()) > 0);
    await button('Apply').click();
    await has('.ring', 0);
    assert.ok((await page.locator('.mark').count()) <= notes);
  }
  assert.ok(removals > 0);
  assert.equal((await page.locator('.digit').allTextContents()).join(''), solution);
});
