// Queries that call every function on good and bad values, and what the native build answers.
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

function queries() {
  const functions = native
    .prepare("SELECT name, narg FROM pragma_function_list WHERE name GLOB 'sudoku*' AND narg > 0")
    .all();
  const tables = native
    .prepare("SELECT name FROM pragma_module_list WHERE name GLOB 'sudoku*'")
    .pluck()
    .all();
  const all = values();
  const second = (name) =>
    /solved|distance|diff/.test(name)
      ? all[below(all.length)]
      : /generate/.test(name)
        ? ["'flip'", "'ROTATE90'", "'%s'"][below(3)]
        : /count/.test(name)
          ? NUMBERS[below(8)]
          : /rating/.test(name) && below(2)
            ? '9.5'
            : NUMBERS[below(8)];
  return [
    ...all.flatMap((value) => [
      ...functions.map(({ name, narg }) => {
        const one = name === 'sudoku_generate' ? NUMBERS[below(NUMBERS.length)] : value;
        return `SELECT ${name}(${narg === 1 ? one : `${one}, ${second(name)}`})`;
      }),
      ...tables.map(
        (name) =>
          `SELECT *, typeof(sudoku_input), hex(substr(sudoku_input, 1, 90)) FROM ${name}(${value}${name === 'sudoku_diff' ? `, ${second(name)}` : ''}) LIMIT 90`,
      ),
    ]),
    'SELECT sudoku_version()',
    'SELECT * FROM sudoku_conflicts',
    'SELECT * FROM sudoku_each(1, 2)',
  ];
}

function nativeAnswer(sql) {
  try {
    return JSON.stringify(native.prepare(sql).raw().all());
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
