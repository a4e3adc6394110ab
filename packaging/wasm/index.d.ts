/**
 * Adds the sudoku functions and tables to every database that is opened from now on.
 *
 * @param sqlite3 The result of `await init()` from `@sqlite.org/sqlite-wasm`.
 */
export function install(sqlite3: { wasm: object; capi: object }): Promise<void>;
