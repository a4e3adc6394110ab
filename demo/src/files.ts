// Adds the boards of files, and says how it went.
import { proxy } from 'comlink';
import { causeOf, type Connection, Stopped } from './connection';
import { type Notice, showProgress } from './jobs';
import { counted } from './shared';
import type { Load } from './worker/loads';

export const FIND = 'SELECT :source, line, board, solution FROM sudoku_each(:text)';

const LARGEST_FILE = 200e6;
const MOST_PROBLEMS = 3;

/** Files that hold no text, by their first bytes in hex. */
const KINDS: [RegExp, string][] = [
  [/^504b0[35]0[46]/, 'a zip archive. Unpack it first, or save a spreadsheet as CSV'],
  [/^1f8b08/, 'a gzip archive. Unpack it first'],
  [/^25504446/, 'a PDF. Copy its text, and paste that'],
  [
    /^(89504e47|ffd8ff|474946383[79]61|424d.{8}0{8}|52494646.{8}57454250|.{8}66747970(6865|6176|6d69)|49492a00|4d4d002a)/,
    'a picture. The page reads only text, so type the puzzle in',
  ],
];
const SQLITE = '53514c69746520666f726d6174203300';

const progressOf = (label: string) =>
  proxy((added: number) => showProgress(`${label}: ${counted(added, 'board')}`));

export const addLoad = (bank: Connection, label: string, load: Load) =>
  bank.ask((api) => api.addLoad(load, progressOf(label)));

async function addFile(bank: Connection, file: File) {
  const { name } = file;
  const label = `Reading ${name}`;
  showProgress(label);
  if (file.size > LARGEST_FILE) throw new Error(`it is over ${LARGEST_FILE / 1e6} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = Array.from(bytes.subarray(0, 16), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
  const kind = KINDS.find(([pattern]) => pattern.test(start));
  if (kind) throw new Error(`it is ${kind[1]}`);
  if (start === SQLITE) return bank.ask((api) => api.addDatabase(name, bytes, progressOf(label)));
  return addLoad(bank, label, {
    name,
    into: 'boards',
    queries: [FIND],
    bind: { ':source': name, ':text': bytes },
  });
}

export async function addFiles(bank: Connection, files: File[]): Promise<Notice> {
  const problems = [];
  let total = 0;
  for (const file of files) {
    try {
      const { added, wrong, unread } = await addFile(bank, file);
      total += added;
      if (added === 0) problems.push(`${file.name} has no board.`);
      if (wrong > 0) problems.push(`${file.name} has ${counted(wrong, 'wrong solution')}.`);
      if (unread.length > 0)
        problems.push(`In ${file.name}, ${unread.join(', ')} could not be read.`);
    } catch (error) {
      if (error instanceof Stopped) throw error;
      problems.push(`${file.name} could not be read: ${causeOf(error)}.`);
    }
  }
  const more = problems.splice(MOST_PROBLEMS).length;
  if (more > 0) problems.push(`And ${counted(more, 'more problem')}.`);
  return {
    text: [`Added ${counted(total, 'board')}.`, ...problems].join(' '),
    isError: problems.length > 0,
  };
}
