// What kind of file some bytes are, and so how its boards are read.
import type { Database } from '@sqlite.org/sqlite-wasm';
import { addLoad, type Progress } from './loads';
import { openDatabase } from './sqlite';
import { databaseOfCsv, isCsvWithRules, rowsOfTables } from './tables';
import { rowsOfText } from './texts';

const SQLITE = '53514c69746520666f726d6174203300';
const BYTES_THAT_TELL = 262;

/** Files that cannot be read here, by their first bytes in hex. */
const KINDS: [RegExp, string][] = [
  [/^504b0[35]0[46]/, 'a zip archive. Unpack it first, or save a spreadsheet as CSV'],
  [/^1f8b08/, 'a gzip archive. Unpack it first'],
  [/^.{514}7573746172/, 'a tar archive. Unpack it first'],
  [/^fd377a585a00/, 'an xz archive. Unpack it first'],
  [/^(425a683.3141592653|377abcaf271c|28b52ffd|526172211a07)/, 'an archive. Unpack it first'],
  [/^(d0cf11e0|5041523115)/, 'a spreadsheet or a Parquet file. Save it as CSV'],
  [/^25504446/, 'a PDF. Copy its text, and paste that'],
  [
    /^(89504e47|ffd8ff|474946383[79]61|424d.{8}0{8}|52494646.{8}57454250|.{8}66747970(6865|6176|6d69)|49492a00|4d4d002a)/,
    'a picture. The page reads only text, so type the puzzle in',
  ],
  [
    new RegExp(`^${SQLITE}.{80}0000000[23]`),
    'a database in UTF-16, which SQLite cannot open in a browser. Convert it with: sqlite3 old.db .dump | sqlite3 new.db',
  ],
];

/** Prose can start like a header. It is then no table, and is read as a text. */
function tableIn(text: string) {
  try {
    return isCsvWithRules(text) ? databaseOfCsv(text) : undefined;
  } catch {
    return undefined;
  }
}

export interface FileToAdd {
  name: string;
  bytes: Uint8Array;
  rules: string; // of the boards in a text, or empty
}

export async function addFile(db: Database, { name, bytes, rules }: FileToAdd, progress: Progress) {
  const start = Array.from(bytes.subarray(0, BYTES_THAT_TELL), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  const kind = KINDS.find(([pattern]) => pattern.test(start));
  if (kind) throw new Error(`it is ${kind[1]}`);
  const unread: string[] = [];
  const addTables = (file: Database) =>
    addLoad(db, name, rowsOfTables(file, name, unread), progress);

  // A file in WAL mode cannot be opened in memory as it is.
  if (start.startsWith(SQLITE))
    return { ...(await addTables(openDatabase(bytes.fill(1, 18, 20)))), unread };
  const text = new TextDecoder().decode(bytes);
  const table = tableIn(text);
  const fromTable = table && (await addTables(table));
  if (fromTable?.added) return { ...fromTable, unread };
  const rows = rowsOfText(db, name, { bytes, text }, rules);
  return { ...(await addLoad(db, name, rows, progress)), unread };
}
