// What has the keyboard's focus, and Cancel, stay within reach.
import assert from 'node:assert/strict';
import { ENDLESS, PUZZLES } from './lib.js';
import { onPage, PHONE, SITE } from './page.js';

onPage('the focus goes back after Cancel and after Back', async (steps) => {
  const { page, button, link, sees, pick, settles, starts, hasFocus } = steps;
  await starts(ENDLESS);
  await button('Cancel').click();
  await hasFocus(button('Run'));
  await link('Boards').click();
  await pick({ 'a.txt': PUZZLES.slice(0, 3).join('\n') });
  await settles('3 boards');
  await page.getByText('a.txt, line 2').click();
  await sees('Step 1 of');
  await page.goBack();
  await hasFocus(link('Open board 2'));
});

onPage(
  'on a phone, a long file name leaves Cancel on the screen',
  async ({ button, sees, pick }) => {
    await pick({ [`${'long'.repeat(60)}.txt`]: `${PUZZLES[20]}\n`.repeat(200_000) });
    await sees(/^Reading long/);
    const { x, width } = await button('Cancel').boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && width > 50, `Cancel is ${width} wide, at ${x}`);
  },
  PHONE,
);

onPage(
  'on a phone, the focus does not go under the pinned grid',
  async ({ page, button, link, sees, pick }) => {
    await pick({ 'a.txt': PUZZLES[43] });
    await link('Open board 1').waitFor();
    await page.goto(`${SITE}#view=board&id=1`);
    await button(/^Hardest/).click();
    await sees(/^1\. Suppose/);
    await page.getByRole('slider').focus();
    for (const name of ['Next link', 'Previous link', /^Hardest/]) {
      await page.keyboard.press('Shift+Tab');
      const [grid, focused] = [
        await page.locator('.pinned').boundingBox(),
        await button(name).boundingBox(),
      ];
      assert.ok(focused.y >= grid.y + grid.height - 1, `${name} is at ${focused.y}`);
    }
  },
  { ...PHONE, viewport: { width: 360, height: 560 } },
);
