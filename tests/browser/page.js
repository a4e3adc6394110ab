// The playground in Chromium, and the steps that its tests share.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { launch, serve } from './lib.js';

const browser = await launch();
// Served from a folder above, since the site must work under any path.
const server = await serve(new URL('..', import.meta.url).pathname);
after(() => Promise.all([browser.close(), server.close()]));

export const SITE = `${server.url}dist/`;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

export function stepsOn(page) {
  const named = (role) => (name) => page.getByRole(role, { name, exact: typeof name === 'string' });
  const [button, link] = [named('button'), named('link')];
  const sees = (text) => page.getByText(text).filter({ visible: true }).first().waitFor();
  const idle = () => button('Cancel').waitFor({ state: 'hidden' });
  const starts = async (sql) => {
    await link('SQL').click();
    await page.getByLabel('SQL to run').fill(sql);
    await button('Run').click();
  };
  const runs = async (sql) => {
    await starts(sql);
    await idle();
  };
  return {
    page,
    button,
    link,
    sees,
    starts,
    runs,
    /** The one value that a query gives in the console. */
    async value(sql) {
      await runs(sql);
      return page.locator('.result td').innerText();
    },
    pick: (files) =>
      page.locator('[type=file]').setInputFiles(
        Object.entries(files).map(([name, content]) => ({
          name,
          mimeType: '',
          buffer: Buffer.from(content),
        })),
      ),
    /** The audit has so many boards, all rated. */
    async settles(boards) {
      await named('heading')(boards).waitFor();
      await idle();
      await page.getByText('to be rated').waitFor({ state: 'hidden' });
    },
    async saves(name) {
      const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      await idle();
      return readFileSync(await download.path());
    },
    /** Waits until so many elements match. */
    has: (selector, count) =>
      page.waitForFunction(
        ([all, n]) => document.querySelectorAll(all).length === n,
        [selector, count],
      ),
    cell: (row, col, size = 9) => page.locator('.cell').nth(size * (row - 1) + col - 1),
    /** Waits until the text of the editor's board starts so. */
    reads: (start) =>
      page.waitForFunction(
        (text) =>
          document.querySelector('[aria-label="The board as text"]')?.value.startsWith(text),
        start,
      ),
    hasFocus: async (target) =>
      page.waitForFunction((each) => each === document.activeElement, await target.elementHandle()),
    warnsOnLeaving: () =>
      page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true }))),
  };
}

/** Runs a test on a new page, which must raise no error and ask no other host for anything. */
export function onPage(name, body, { prepare, ...options } = {}) {
  test(name, async (t) => {
    const context = await browser.newContext(options);
    t.after(() => context.close());
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('dialog', (dialog) => dialog.accept());
    context.on('request', (request) => {
      if (request.method() !== 'GET' || !request.url().replace('blob:', '').startsWith(server.url))
        faults.push(request.url());
    });
    context.setDefaultTimeout(Number(process.env.PATIENCE_MS ?? 60_000));
    await prepare?.(context);
    const page = await context.newPage();
    await page.goto(SITE);
    await body({ ...stepsOn(page), context, faults }).catch(async (error) => {
      t.diagnostic(`The last notice: ${await page.locator('.activity').allInnerTexts()}`);
      throw error;
    });
    assert.deepEqual(faults, []);
  });
}
