'use strict';
// Loads the sqlite-sudoku extension into a database of better-sqlite3 or node:sqlite.

const fs = require('node:fs');
const path = require('node:path');

/** @type {typeof import('./index').getLoadablePath} */
function getLoadablePath() {
  const machine = `${process.platform}-${process.arch}`;
  const library = ['sudoku.so', 'sudoku.dylib', 'sudoku.dll']
    .map((name) => path.resolve(__dirname, '..', '..', 'build', 'node', machine, name))
    .find((file) => fs.existsSync(file));
  if (library === undefined) {
    throw new Error(
      `sqlite-sudoku has no library for ${machine}; install it from its git URL, ` +
        'which builds one, and let npm run its scripts',
    );
  }
  return library;
}

/** @type {typeof import('./index').load} */
function load(db) {
  try {
    db.loadExtension(getLoadablePath());
  } catch (cause) {
    if (cause instanceof Error && cause.message === 'extension loading is not allowed') {
      throw new Error('open the database with { allowExtension: true }', { cause });
    }
    throw cause;
  }
}

exports.getLoadablePath = getLoadablePath;
exports.load = load;
