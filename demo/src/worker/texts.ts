// The boards in a text: those of any size, and those in f-puzzles links.
import type { Database } from '@sqlite.org/sqlite-wasm';
import { FIND, READ_LINK } from '../queries';
import type { Row } from './loads';
import { rowsOf } from './sqlite';

const LINK = /(https?:\/\/[^\s"'<>,]*([?&]load=|\/fpuzzles)|\bN4Ig)[\w+/=%-]{20,}/g;
const ONE_ADDRESS = /^\s*https?:\/\/\S*(puzzles|sudokupad|crackingthecryptic|tinyurl)\S*\s*$/;
const FPUZZLES_FILE = /^\s*\{.*"grid"\s*:\s*\[\s*\[\s*\{/s;

/** Without rules, a board of another size is found as a damaged one, whose cause names its size. That
 * size's own cause names the symbols, if they are letters. */
const SIZES = `SELECT size, sudoku_error(min(board), size) AS cause FROM (
  SELECT board, trim(substr(cause, instr(cause, 'pass the rules') + 14), ' ''') AS size FROM (
    SELECT board, iif(sudoku_wellformed(board), 'pass the rules 9x9', sudoku_error(board)) AS cause
    FROM sudoku_each(:text))
  WHERE instr(cause, 'pass the rules'))
GROUP BY size`;

/** A text that one size reads, or whose cause names that size, is no damaged board of another. */
const FIND_SEVERAL = `SELECT :source, line, board, solution, rules, NULL FROM (
  SELECT line, board, solution, value AS rules, sudoku_wellformed(board, value) AS reads,
    key = first_value(key) OVER (PARTITION BY line, text ORDER BY sudoku_wellformed(board, value) DESC, key) AS is_best
  FROM json_each(:sizes), sudoku_each(:text, value)
  WHERE sudoku_error(board, value) LIKE '%pass the rules%' IS NOT 1)
WHERE reads OR is_best ORDER BY line`;

function sizesIn(db: Database, text: Uint8Array) {
  return db.selectObjects(SIZES, { ':text': text }).map(({ size, cause }) => {
    const offered = (cause as string | null)?.match(/symbols=\w-\w/g);
    return offered?.length === 1 ? `${size as string} ${offered[0]}` : (size as string);
  });
}

function rowsOfBoards(db: Database, source: string, text: Uint8Array, rules: string) {
  const sizes = rules ? [rules] : sizesIn(db, text);
  const bind = { ':source': source, ':text': text };
  return sizes.length > 1
    ? rowsOf(db, FIND_SEVERAL, { ...bind, ':sizes': JSON.stringify(sizes) })
    : rowsOf(db, FIND, { ...bind, ':rules': sizes[0] ?? '' });
}

/** `text` is `bytes` read as UTF-8. Without `rules`, each board has those of its size. */
export function* rowsOfText(
  db: Database,
  source: string,
  { bytes, text }: { bytes: Uint8Array; text: string },
  rules: string,
): Iterable<Row> {
  const read = (link: string, line: number | null) =>
    rowsOf(db, READ_LINK, { ':source': source, ':line': line, ':link': link });
  if (FPUZZLES_FILE.test(text) || ONE_ADDRESS.test(text)) return yield* read(text, null);
  if (text.search(LINK) >= 0) {
    for (const [i, line] of text.split('\n').entries())
      for (const link of line.match(LINK) ?? []) yield* read(link, i + 1);
    bytes = new TextEncoder().encode(text.replace(LINK, ''));
  }
  yield* rowsOfBoards(db, source, bytes, rules);
}
