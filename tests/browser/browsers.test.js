// The playground's main path in Firefox and WebKit. Playwright drives only its own builds of those, so
// this uses WebDriver.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Builder, By, until } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { ENDLESS, serve } from './lib.js';

const server = await serve(new URL('../dist', import.meta.url).pathname);
after(() => server.close());

const PATIENCE_MS = 60_000;

const DOWNLOADS = mkdtempSync(join(tmpdir(), 'sqlite-sudoku-'));
after(() => rmSync(DOWNLOADS, { recursive: true, force: true }));

const BROWSERS = {
  Firefox: {
    command: [`${process.env.TOOLS}/geckodriver/bin/geckodriver`],
    capabilities: {
      browserName: 'firefox',
      'moz:firefoxOptions': {
        args: ['-headless'],
        prefs: { 'browser.download.folderList': 2, 'browser.download.dir': DOWNLOADS },
      },
    },
  },
  WebKit: {
    // It downloads to the home folder.
    command: ['env', `HOME=${DOWNLOADS}`, 'xvfb-run', '--auto-servernum', 'WebKitWebDriver'],
    capabilities: { browserName: 'MiniBrowser' },
  },
};

async function open(t, { command: [program, ...options], capabilities }) {
  const port = await findFreePort('127.0.0.1');
  const group = spawn(program, [...options, `--port=${port}`], { stdio: 'ignore', detached: true });
  const opened = waitForServer(`http://127.0.0.1:${port}`, PATIENCE_MS).then(() =>
    new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build(),
  );
  t.after(() => opened.then((driver) => driver.quit()).finally(() => process.kill(-group.pid)));
  return opened;
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name}: load, audit, reload, repair, explain, play, query, cancel and save`, async (t) => {
    const driver = await open(t, browser);
    const shown = () => driver.executeScript('return document.body.innerText');
    const sees = (pattern) =>
      driver.wait(async () => pattern.test(await shown()), PATIENCE_MS, `${pattern}`);
    const clicks = async (label) => {
      const path = `//*[self::button or self::a][not(ancestor::*[@hidden] | ancestor::figure)][normalize-space() = '${label}']`;
      const target = await driver.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS, label);
      await driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", target);
      await target.click();
    };

    await driver.get(server.url);
    await clicks('Take the sample');
    await sees(/Added a messy newsletter/);
    await driver.navigate().refresh();
    await sees(/303\s+✓ proper/);
    assert.doesNotMatch(await shown(), /will not be kept/);
    await clicks('2');
    await sees(/2 at r2c3 repeats in box 1/);
    await clicks('r1c1: 2 → 1');
    await clicks('Explain');
    await sees(/Step 1 of/);
    await clicks('Play it');
    for (const stage of ['Hint', 'Show where', 'Explain']) await clicks(stage);
    await sees(/only r\dc\d can hold/);
    await clicks('Apply');
    await driver.wait(until.elementLocated(By.css('.added')), PATIENCE_MS);
    await clicks('SQL');
    await clicks('The hardest');
    await clicks('Run');
    await sees(/10 rows/);

    const box = await driver.findElement(By.css('.sql'));
    await box.clear();
    await box.sendKeys(`DELETE FROM boards; ${ENDLESS}`);
    await clicks('Run');
    await driver.wait(until.elementLocated(By.css('.job progress + :enabled')), PATIENCE_MS);
    await clicks('Cancel');
    await sees(/Cancelled. Nothing was changed./);
    await clicks('Boards');
    await sees(/304\s+✓ proper/);

    await clicks('Save as CSV');
    await sees(/Saved bank.csv, with 303 puzzles/);
    const file = join(DOWNLOADS, 'bank.csv');
    const lines = () => existsSync(file) && readFileSync(file, 'utf8').trim().split('\n').length;
    await driver.wait(() => lines() === 304, PATIENCE_MS, 'the download');
    rmSync(file);
  });
}
