/** A database of better-sqlite3, or one of node:sqlite that was opened with `allowExtension`. */
export interface Database {
  loadExtension(path: string): unknown;
}

/** The path of the extension's library, for any driver. */
export function getLoadablePath(): string;

/** Adds the sudoku functions to `db`. */
export function load(db: Database): void;
