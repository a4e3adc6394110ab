// Queries that call every function on good and bad values, and what the native build answers.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PUZZLES } from './lib.js';

const Database = createRequire(`${process.env.TOOLS}/node/`)('better-sqlite3');
const native = new Database(':memory:').loadExtension(process.env.NATIVE);

let seed = 20;
const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

function withTypo(text) {
  const at = below(text.length);
  return (
    text.slice(0, at) +
    ['', '5', '.', '0', 'o', ' ', '\n', 'é', '%s', '[', '\u200b'][below(11)] +
    text.slice(at + below(2))
  );
}

function values() {
  const first = (sql, board) => native.prepare(`SELECT ${sql}`).pluck().get(board);
  const texts = PUZZLES.filter((_, i) => i % 3 === 0).flatMap((board) => {
    const forms = [board, first('sudoku_pretty(?)', board), first('sudoku_solve(?)', board)];
    const file = `Day ${below(9)} ü\n7,${board},${forms[2]},é\n${forms[1]}`;
    return [...forms, ...forms.map(withTypo), withTypo(board), file, withTypo(file)];
  });
  const others = [
    'NULL',
    '5',
    '5.5',
    "''",
    "x''",
    "x'00ff'",
    'zeroblob(70000)',
    `CAST('${PUZZLES[0]}' AS BLOB)`,
    "printf('%.81c', '.')",
  ];
  return [...texts.map((text) => `'${text}'`), ...others];
}

const NUMBERS = ['1', '-1', '2.0', "'3'", '0', '1.5', "'x'", 'NULL', '9223372036854775807'];

const LINKS = readFileSync(`${process.env.ROOT}/docs/variants.md`, 'utf8').match(/https:[^']*/g);
const RULES = ["''", "'diagonal'", "'symbols=0-8'", '4', "'%s'", "'regions=ab'", 'NULL'];
const MARKS = ['NULL', 'NULL', "''", `'${'. '.repeat(80)}13579'`, "'[1, x]'"];
const GRIDS = [
  ["'1.....1..3.....2'", "'4x4'"],
  ["'11..,....,..3.,...3'", "'4 diagonal regions=aaabcabbccdbcddd'"],
  [`'${'.'.repeat(16)}'`, "'4 cages=aabbcdbecdfeghfi sums=3 8 5 5 5 6 4 3 1'"],
  [`'4${'.'.repeat(15)}'`, "'4 cages=aabbcdbecdfeghfi sums=3 8 5 5 5 6 4 3 1'"],
  [`'g${'.'.repeat(255)}'`, "'16x16'"],
  [`'GG${'.'.repeat(254)}'`, "'16x16'"],
  [`'${'.'.repeat(625)}'`, "'25 diagonal'"],
  ["'32..............'", "'4 antiking thermo=r1c1-r1c3 arrow=r2c2 r3c3 r4c4 white=r4c1 r4c2'"],
  [`'${'.'.repeat(36)}'`, "'6 sandwich=5 r1c1-r1c6 renban=r2c1-r2c3 sum=9 r3c1-r6c4 nonxv'"],
  ...LINKS.map((link) => [`'${link}'`, "''"]),
];
const WISHES = [
  ...['', 'easy rotate90', 'hard clues=30-35', 'rating=7.1', 'needs=w-wing', 'needs=ALS-XZ'],
  ...['4x4 symbols=A-D', '6x6 diagonal mirror', '16x16 clues=130'],
  ...['%s', 'easy hard', 'clues=16', 'rating=11.9 effort=0.01'],
];

function queries() {
  const functions = native
    .prepare("SELECT name, narg FROM pragma_function_list WHERE name GLOB 'sudoku*' AND narg > 0")
    .all();
  const tables = native
    .prepare("SELECT name FROM pragma_module_list WHERE name GLOB 'sudoku*'")
    .pluck()
    .all()
    .filter((name) => !/puzzles|audit/.test(name));
  const all = values();
  const pick = (list) => list[below(list.length)];
  // What a call takes after its first argument.
  const others = (name, value, rules) => {
    // The repairs of a large, nearly empty board take seconds.
    if (/repairs/.test(name) && value.length > 200) return ["''"];
    if (/solved|distance|diff/.test(name)) return [below(2) ? value : pick(all), rules];
    if (/hint|moves/.test(name)) return [below(4) ? value : pick(all), pick(MARKS)];
    if (/generate/.test(name)) return [pick(["'flip'", "'ROTATE90'", "'%s'"])];
    if (/rating/.test(name) && below(2)) return ['9.5'];
    return /count|rating|shuffle|extract/.test(name) ? [NUMBERS[below(8)], rules] : [rules];
  };
  const call = (name, count, value, rules) =>
    `${name}(${[value, ...others(name, value, rules)].slice(0, count).join(', ')})`;
  const cases = [...all.map((value) => [value, pick(RULES)]), ...GRIDS];
  return [
    ...cases.flatMap(([value, rules]) => [
      ...functions.map(
        ({ name, narg }) =>
          `SELECT ${call(name, narg, name === 'sudoku_generate' ? pick(NUMBERS) : value, rules)}`,
      ),
      ...tables.map((name) => {
        const count = /conflicts|candidates|solutions|each|repairs/.test(name)
          ? 2
          : 1 + 2 * /hint|moves|diff/.test(name);
        return `SELECT *, typeof(sudoku_input), hex(substr(sudoku_input, 1, 90))
          FROM ${call(name, count, value, rules)} LIMIT 90`;
      }),
    ]),
    ...WISHES.map((wishes) => `SELECT * FROM sudoku_puzzles(2, ${pick(NUMBERS)}, '${wishes}')`),
    ...WISHES.map((wishes, seed) => `SELECT * FROM sudoku_puzzles(3, ${seed}, '${wishes}')`),
    `CREATE TABLE levels AS SELECT * FROM (VALUES (${all.join('), (')}))`,
    'SELECT tbl, col, key, rules, hex(substr(board, 1, 90)), status, problem FROM sudoku_audit',
    "SELECT key, problem FROM sudoku_audit('levels', 'column1', 'diagonal')",
    "SELECT * FROM sudoku_audit('none')",
    'SELECT sudoku_version()',
    'SELECT * FROM sudoku_conflicts',
    'SELECT * FROM sudoku_each(1, 2, 3)',
  ];
}

function nativeAnswer(sql) {
  try {
    const statement = native.prepare(sql);
    if (!statement.reader) statement.run();
    return JSON.stringify(statement.reader ? statement.raw().all() : []);
  } catch (error) {
    return error.message;
  }
}

export const QUERIES = queries();
export const ANSWERS = QUERIES.map(nativeAnswer);

/** The same for the WebAssembly build. It uses nothing outside itself, so that a page can run it. */
export function wasmAnswers(sqlite3, queries) {
  const db = new sqlite3.oo1.DB(':memory:');
  db.exec('PRAGMA trusted_schema = OFF');
  return queries.map((sql) => {
    try {
      return JSON.stringify(db.selectArrays(sql));
    } catch (error) {
      return error.message.replace(/^.*sqlite3? result code \d+: /, '');
    }
  });
}
