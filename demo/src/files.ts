// Adds the boards of files or of queries, and says how it went.
import { proxy } from 'comlink';
import { clearFilters } from './address';
import { causeOf } from './causes';
import { type Connection, Stopped } from './connection';
import { type Notice, showProgress } from './jobs';
import { counted } from './shared';
import type { Bind } from './worker/sqlite';

const LARGEST_FILE = 200e6;
const MOST_PROBLEMS = 3;

const progressOf = (label: string) =>
  proxy((added: number) => showProgress(`${label}: ${counted(added, 'board')}`));

export async function addRows(
  bank: Connection,
  label: string,
  { name, queries, bind }: { name: string; queries: string[]; bind: Bind },
) {
  const { added } = await bank.ask((api) => api.addRows(name, queries, bind, progressOf(label)));
  clearFilters();
  return added;
}

async function addFile(bank: Connection, file: File, rules: string) {
  const { name } = file;
  const label = `Reading ${name}`;
  showProgress(label);
  if (file.size > LARGEST_FILE) throw new Error(`it is over ${LARGEST_FILE / 1e6} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return bank.ask((api) => api.addFile({ name, bytes, rules }, progressOf(label)));
}

export async function addFiles(bank: Connection, files: File[], rules: string): Promise<Notice> {
  const problems = [];
  let total = 0;
  for (const file of files) {
    try {
      const { added, wrong, unread } = await addFile(bank, file, rules);
      total += added;
      if (added === 0 && unread.length === 0) problems.push(`${file.name} has no board.`);
      if (wrong > 0) problems.push(`${file.name} has ${counted(wrong, 'wrong solution')}.`);
      for (const table of unread) problems.push(`In ${file.name}, ${table} could not be read.`);
    } catch (error) {
      if (error instanceof Stopped) throw error;
      problems.push(`${file.name} could not be read: ${causeOf(error)}.`);
    }
  }
  if (total > 0) clearFilters();
  const more = problems.splice(MOST_PROBLEMS);
  return {
    text: [`Added ${counted(total, 'board')}.`, ...problems].join(' '),
    isError: problems.length > 0,
    more,
  };
}
