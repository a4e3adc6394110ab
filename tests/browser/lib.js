// Chromium, and a server on localhost, for the browser's tests and benchmark.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';

/** CHROMIUM names the browser, or else it is looked for on the PATH. */
export function launch() {
  const executablePath =
    process.env.CHROMIUM ??
    execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}

/** Serves the files of a folder as they are. */
export async function serve(folder) {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    logLevel: 'error',
    build: { outDir: folder },
    preview: { host: 'localhost', port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** A new project outside the checkout, with the tarball installed and two versions of the host. */
export function newProject() {
  const folder = mkdtempSync(join(tmpdir(), 'sqlite-sudoku-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  execFileSync('npm', ['install', '--silent', '--offline', process.env.TARBALL], { cwd: folder });
  for (const host of ['@sqlite.org/sqlite-wasm', 'sqlite-wasm-oldest']) {
    cpSync(
      new URL(`../node_modules/${host}`, import.meta.url),
      join(folder, 'node_modules', host),
      { recursive: true },
    );
  }
  writeFileSync(join(folder, 'empty.html'), '<!doctype html><title>empty</title>');
  return folder;
}

/** Where a page of such a project finds each module. */
export const MODULES = {
  pinned: '/node_modules/@sqlite.org/sqlite-wasm/dist/index.mjs',
  oldest: '/node_modules/sqlite-wasm-oldest/index.mjs',
  ours: '/node_modules/sqlite-sudoku-wasm/index.js',
};

/** The fenced block after `<!-- example: NAME -->` in a page of the docs. */
export function example(page, name) {
  const text = readFileSync(join(process.env.ROOT, page), 'utf8');
  return text.split(`<!-- example: ${name} -->\n`)[1].split(/^```.*\n/m)[1];
}

/** The puzzles of tests/core/techniques.h, from the easiest. */
export const PUZZLES = readFileSync(
  join(process.env.ROOT, 'tests/core/techniques.h'),
  'utf8',
).match(/[1-9.]{81}/g);

/** What the sqlite3 shell prints, with the native build. */
export const shell = (file, sql) =>
  execFileSync(process.env.SQLITE3, ['-bail', '-cmd', `.load ${process.env.NATIVE}`, file, sql], {
    encoding: 'utf8',
  }).trimEnd();

export const solve = (board) => shell(':memory:', `SELECT sudoku_solve('${board}')`);

/** The bytes of a database that some SQL makes. */
export function databaseOf(sql) {
  const folder = mkdtempSync(join(tmpdir(), 'sqlite-sudoku-'));
  shell(join(folder, 'made.db'), sql);
  const bytes = readFileSync(join(folder, 'made.db'));
  rmSync(folder, { recursive: true });
  return bytes;
}

/** Its first hint is a skyscraper, which rules out the 1 in r8c5. */
export const SKYSCRAPER =
  '396.2.845145986273287345691473852916..2..345885.6.4732528439167..45.8329.3.26.584';

export const ENDLESS =
  'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n';
