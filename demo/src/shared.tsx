// What several views use.
import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { type Bind, Cancelled, causeOf, select } from './database';
import { notice, version } from './jobs';

export const tab = signal<'boards' | 'board' | 'sql'>('boards');
export const chosenId = signal<number | null>(null);
export const consoleText = signal('');

export const number = (value: number) => value.toLocaleString('en');
export const counted = (count: number, noun: string) =>
  `${number(count)} ${noun}${count === 1 ? '' : 's'}`;

/** The rows of a quick query, asked again whenever the database changes. */
export function useRows<Row>(sql: string, bind?: Bind) {
  const [rows, setRows] = useState<Row[]>([]);
  useEffect(() => {
    let isCurrent = true;
    select<Row>(sql, bind).then(
      (found) => isCurrent && setRows(found),
      (error: unknown) => {
        if (!(error instanceof Cancelled)) notice.value = { text: causeOf(error), isError: true };
      },
    );
    return () => void (isCurrent = false);
  }, [sql, JSON.stringify(bind), version.value]);
  return rows;
}

/** A value as an SQL literal. */
export const literal = (text: string) => `'${text.replaceAll("'", "''")}'`;

/** The query behind a view. */
export function Behind({ sql, canRun = true }: { sql: string; canRun?: boolean }) {
  const open = () => {
    consoleText.value = sql;
    tab.value = 'sql';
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
  conflicting: { sign: '✕', meaning: 'a digit repeats' },
  malformed: { sign: '!', meaning: 'damaged text' },
};

export function Status({ status }: { status: string | null }) {
  return (
    <span class="status" data-status={status}>
      <i aria-hidden="true">{STATUSES[status ?? '']?.sign ?? '…'}</i> {status ?? 'unchecked'}
    </span>
  );
}
