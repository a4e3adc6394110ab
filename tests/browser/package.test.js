// The tarball, installed outside the checkout: in Node, in a page, in a worker, and through Vite.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build, createServer } from 'vite';
import { ANSWERS, QUERIES, wasmAnswers } from './cases.js';
import { example, launch, MODULES, newProject, PUZZLES, serve } from './lib.js';

const project = newProject();
const write = (name, text) => writeFileSync(join(project, name), text);
write(
  'both.js',
  "export { default as init } from '@sqlite.org/sqlite-wasm'; export * from 'sqlite-sudoku-wasm';",
);
const { init, install } = await import(join(project, 'both.js'));

const browser = await launch();
const server = await serve(project);
after(() => Promise.all([browser.close(), server.close()]));

async function installed() {
  const sqlite3 = await init();
  await install(sqlite3);
  sqlite3.config.warn = () => {}; // the host logs each failed statement
  return sqlite3;
}

function assertNative(answers) {
  assert.ok(
    ANSWERS.filter((answer) => answer.startsWith('sudoku_')).length > 100,
    'many are errors',
  );
  QUERIES.forEach((sql, i) => assert.equal(answers[i], ANSWERS[i], sql));
}

test('Node gives the native answers', async () =>
  assertNative(wasmAnswers(await installed(), QUERIES)));

for (const host of ['pinned', 'oldest']) {
  test(`so does a page, on the ${host} host`, async () => {
    const page = await browser.newPage();
    await page.goto(`${server.url}empty.html`);
    assertNative(
      await page.evaluate(`(async () => {
        const sqlite3 = await (await import('${MODULES[host]}')).default();
        await (await import('${MODULES.ours}')).install(sqlite3);
        return (${wasmAnswers})(sqlite3, ${JSON.stringify(QUERIES)});
      })()`),
    );
  });
}

test('installing again undoes sqlite3_reset_auto_extension()', async () => {
  const sqlite3 = await init();
  await install(sqlite3);
  sqlite3.capi.sqlite3_reset_auto_extension();
  const valid = () => new sqlite3.oo1.DB().selectValue(`SELECT sudoku_valid('${PUZZLES[0]}')`);
  assert.throws(valid, /no such function/);
  await install(sqlite3);
  assert.equal(valid(), 1);
});

test('installing again changes nothing', async () => {
  const sqlite3 = await init();
  await Promise.all([install(sqlite3), install(sqlite3)]);
  const size = sqlite3.wasm.functionTable().length;
  await install(sqlite3);
  assert.equal(sqlite3.wasm.functionTable().length, size);
  assert.equal(new sqlite3.oo1.DB().selectValue(`SELECT sudoku_valid('${PUZZLES[0]}')`), 1);
});

test('what is lacking is named, and a later try may work', async (t) => {
  await assert.rejects(install(init), /pass install\(\) the result of `await init\(\)`/);
  const sqlite3 = await init();
  const { wasm, capi } = sqlite3;
  const lacking = {
    capi,
    wasm: { ...wasm, exports: { ...wasm.exports, sqlite3_value_dup: undefined } },
  };
  await assert.rejects(install(lacking), /this build of SQLite lacks sqlite3_value_dup$/);
  const validate = t.mock.method(WebAssembly, 'validate', () => false);
  await assert.rejects(install(sqlite3), /needs WebAssembly SIMD/);
  validate.mock.restore();
  await install(sqlite3);
});

test('its tables and functions work in a schema that is not trusted', async () => {
  const db = new (await installed()).oo1.DB();
  db.exec(
    `PRAGMA trusted_schema = OFF; CREATE VIEW v AS SELECT count(*) FROM sudoku_steps('${PUZZLES[0]}')`,
  );
  assert.ok(db.selectValue('SELECT * FROM v') > 40);
});

test('memory does not grow over a million calls', async () => {
  const sqlite3 = await installed();
  const db = new sqlite3.oo1.DB();
  const calls = (count) => {
    db.selectValue(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${count / 4})
      SELECT sum(length(sudoku_error(sudoku_shuffle('${PUZZLES[0].replace('.', '9')}', i))) + length(prefix) + sudoku_valid(board))
      FROM n, sudoku_each(i || ': ${PUZZLES[0]}')`);
    for (let i = 0; i < count / 1000; i++)
      assert.throws(() => db.exec("SELECT * FROM sudoku_diff('5', '5')"));
    for (let i = 0; i < count / 50000; i++)
      db.exec(`SELECT * FROM sudoku_explain('${PUZZLES[40]}')`);
    return sqlite3.wasm.memory.buffer.byteLength;
  };
  const warm = calls(100_000);
  assert.equal(calls(1_000_000), warm);
});

test('the hardest rating takes less than half of the stack', async (t) => {
  const sqlite3 = await init();
  const instantiate = t.mock.method(WebAssembly, 'instantiate');
  await install(sqlite3);
  const top = instantiate.mock.calls[0].arguments[1].env.__stack_pointer.value;
  const published = join(process.env.ROOT, '../shared/paths/extreme-rated.txt');
  const board = existsSync(published)
    ? readFileSync(published, 'utf8').match(/^\S+(?= 11\.9)/m)[0]
    : PUZZLES.at(-1);
  assert.ok(new sqlite3.oo1.DB().selectValue('SELECT sudoku_rating(?, 12)', [board]) > 10);
  const stack = new Uint8Array(sqlite3.wasm.memory.buffer, top - 256 * 1024, 256 * 1024);
  const used = stack.length - stack.findIndex((byte) => byte !== 0);
  t.diagnostic(`${used} bytes of stack`);
  assert.ok(used > 10_000 && used < 128 * 1024, `${used} bytes`);
});

test('a database in OPFS keeps its CHECK and its index', async () => {
  const script = example('docs/browser.md', 'opfs')
    .replace('@sqlite.org/sqlite-wasm', MODULES.pinned)
    .replace('sqlite-sudoku-wasm', MODULES.ours);
  write(
    'opfs.js',
    `${script}
    const tryInsert = (board) => { try { db.exec({ sql: 'INSERT INTO bank VALUES (?)', bind: [board] }); return 'added'; } catch (error) { return error.message.match(/CHECK|UNIQUE/)?.[0]; } };
    const said = [tryInsert('5'.repeat(81)), tryInsert(db.selectValue("SELECT sudoku_shuffle('${PUZZLES[0]}', random())")), db.selectValue('PRAGMA integrity_check')];
    db.close();
    pool.pauseVfs();
    postMessage(said);`,
  );
  const page = await browser.newPage();
  for (const second of ['added', 'UNIQUE']) {
    await page.goto(`${server.url}empty.html`);
    const said = await page.evaluate(
      () =>
        new Promise((resolve, reject) =>
          Object.assign(new Worker('opfs.js', { type: 'module' }), {
            onmessage: ({ data }) => resolve(data),
            onerror: ({ message }) => reject(new Error(message)),
          }),
        ),
    );
    assert.deepEqual(said, ['CHECK', second, 'ok']);
  }
});

write('main.js', example('README.md', 'browser'));
write(
  'index.html',
  '<!doctype html><title>example</title><script type="module" src="./main.js"></script>',
);
const ANSWER = '2 at r1c1 repeats in box 1 (also r2c3)';

async function assertLogsAnswer(url) {
  const page = await browser.newPage();
  await Promise.all([
    page.waitForEvent('console', (message) => message.text() === ANSWER),
    page.goto(url),
  ]);
}

test("the README's example runs in Node", () => {
  assert.equal(
    execFileSync('node', ['main.js'], { cwd: project, encoding: 'utf8' }).trim(),
    ANSWER,
  );
});

test('and through Vite with no setting, as a build', async (t) => {
  await build({ root: project, configFile: false, logLevel: 'error' });
  const built = await serve(join(project, 'dist'));
  t.after(built.close);
  await assertLogsAnswer(built.url);
});

test('and in its development server', async (t) => {
  const vite = await createServer({
    root: project,
    configFile: false,
    logLevel: 'error',
    server: { host: 'localhost', port: 0 },
  });
  t.after(() => vite.close());
  await assertLogsAnswer((await vite.listen()).resolvedUrls.local[0]);
});

test('its declarations take the host, and refuse a promise of it', () => {
  write(
    'typed.ts',
    `import init from '@sqlite.org/sqlite-wasm';
    import { install } from 'sqlite-sudoku-wasm';
    await install(await init());
    // @ts-expect-error
    await install(init());`,
  );
  const tsc = new URL('../node_modules/.bin/tsc', import.meta.url).pathname;
  execFileSync(
    tsc,
    [
      '--noEmit',
      '--strict',
      '--skipLibCheck',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'typed.ts',
    ],
    { cwd: project, stdio: 'inherit' },
  );
});
