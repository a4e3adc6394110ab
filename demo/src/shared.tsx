// What several views use.
import type { ComponentChildren } from 'preact';
import { go } from './address';
import { job } from './jobs';
import { record } from './records';

export const FIRST_QUERY = `SELECT message FROM sudoku_conflicts(
  '2...97....92.1..58....2..1.....6932.3..5....9....7...5......13.6...3..72.1....5..')`;

/** The console's text. */
export const query = () => record('query', FIRST_QUERY);

export const number = (value: number) => value.toLocaleString('en');
export const counted = (count: number, noun: string) =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A value as an SQL literal. */
export const literal = (text: string) =>
  `'${text.replaceAll("'", "''").replaceAll('\0', "' || char(0) || '")}'`;

/** A reason, with each of its numbered lines, and the conclusion, on a line of its own. */
export const inLines = (message = '') =>
  message.replace(/(\.) (?=\d+\. )|(\(lines? [^)]*\)\.) /g, '$1$2\n');

/** It starts a job. So it does nothing during another, or at the second click of a double click. */
export function JobButton(props: {
  children: ComponentChildren;
  onClick?: () => void;
  class?: string;
  disabled?: boolean;
  'aria-label'?: string;
}) {
  const click = (event: MouseEvent) =>
    job.value || event.detail > 1 ? event.preventDefault() : props.onClick?.();
  return <button {...props} aria-disabled={!!job.value} onClick={click} />;
}

/** The query behind a view. */
export function Behind({ sql, canRun = true }: { sql: string; canRun?: boolean }) {
  const open = () => {
    query().set(sql);
    go({ view: 'sql' });
  };
  return (
    <details class="behind">
      <summary>Show the SQL</summary>
      <pre>{sql}</pre>
      {canRun && <button onClick={open}>Open in the console</button>}
    </details>
  );
}

/** Each status has a sign as well as a colour. */
export const STATUSES: Record<string, { sign: string; meaning: string }> = {
  proper: { sign: '✓', meaning: 'exactly one solution' },
  solved: { sign: '■', meaning: 'full and valid' },
  ambiguous: { sign: '?', meaning: 'several solutions' },
  unsolvable: { sign: '∅', meaning: 'no solution' },
  conflicting: { sign: '✕', meaning: 'a rule is broken' },
  malformed: { sign: '!', meaning: 'damaged text' },
  unknown: { sign: '…', meaning: 'rules that were not read, or too long a search' },
};

export function Status({ status }: { status: string }) {
  return (
    <span class="status" data-status={status}>
      <i aria-hidden="true">{STATUSES[status]?.sign}</i> {status}
    </span>
  );
}
