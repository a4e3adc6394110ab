// Any SQL, on the page's own database.
import { useRef, useState } from 'preact/hooks';
import { here } from '../address';
import { causeOf } from '../causes';
import { type Connection, Stopped } from '../connection';
import { UndoButtons } from '../grid/Entry';
import { runJob } from '../jobs';
import { counted, FIRST_QUERY, JobButton, number, query } from '../shared';
import type { Result } from '../worker/console';

const LONGEST_VALUE = 2000;

const EXAMPLES = {
  'Check a board': FIRST_QUERY,
  'The hardest': 'SELECT rating, clues, board FROM bank ORDER BY rating DESC LIMIT 10',
  'Techniques in use': `SELECT technique, count(*) AS steps, count(DISTINCT id) AS puzzles
FROM (SELECT id, board FROM boards WHERE status = 'proper' AND is_classic LIMIT 200), sudoku_explain(board)
GROUP BY technique ORDER BY min(rating)`,
  'Make a level': `SELECT rating, sudoku_pretty(board) AS puzzle FROM sudoku_puzzles(3, 1, 'hard rotate180')`,
  Tables: 'SELECT name, sql FROM sqlite_schema',
};

function shown(value: Result['rows'][number][number]) {
  if (value === null) return <i>NULL</i>;
  if (typeof value === 'object') return <i>{counted(value.byteLength, 'byte')}</i>;
  const text = String(value);
  const cut = text.length - LONGEST_VALUE;
  return (
    <>
      {cut > 0 && <i>(cut short by {number(cut)} characters) </i>}
      {text.slice(0, LONGEST_VALUE)}
      {cut > 0 && '…'}
    </>
  );
}

function caption({ columns, rows, hasMore, changed }: Result) {
  const read = hasMore ? `The first ${rows.length} rows` : counted(rows.length, 'row');
  const parts = [
    changed !== null && `${counted(changed, 'row')} changed`,
    columns.length > 0 && read,
  ];
  return parts.filter(Boolean).join(' · ') || 'Done';
}

export function Console() {
  const [result, setResult] = useState<Result | null>(null);
  const [error, setError] = useState('');

  const text = query();
  const typed = useRef<string>(null);

  /** A user who has gone to another view gets a notice. */
  async function execute(bank: Connection, sql: string) {
    let outcome = { text: 'The query is done.', isError: false };
    setResult(null);
    setError('');
    try {
      setResult(await bank.ask((api) => api.runConsole(sql)));
    } catch (cause) {
      if (cause instanceof Stopped) throw cause;
      setError(`Nothing was changed: ${causeOf(cause)}.`);
      outcome = {
        text: `The query failed, and changed nothing: ${causeOf(cause)}.`,
        isError: true,
      };
    }
    if (here.value.view !== 'sql') return outcome;
  }

  function run() {
    typed.current = null;
    void runJob('Running', (bank) => execute(bank, text.now));
  }

  /** All that is typed between two runs is one step. */
  function type(sql: string) {
    (typed.current === text.now ? text.amend : text.set)(sql);
    typed.current = sql;
  }

  return (
    <section aria-label="SQL">
      <div class="examples">
        {Object.entries(EXAMPLES).map(([name, sql]) => (
          <button key={name} onClick={() => text.set(sql)}>
            {name}
          </button>
        ))}
      </div>
      <textarea
        class="sql"
        aria-label="SQL to run"
        spellcheck={false}
        value={text.now}
        onInput={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) =>
          event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.repeat && run()
        }
      />
      <div class="heading">
        <JobButton class="primary" onClick={run}>
          Run
        </JobButton>
        <UndoButtons {...text} />
        <small>
          Ctrl+Enter runs it too: as one transaction, on the table boards and the views audit and
          bank.
        </small>
      </div>
      <p role="alert" class="error">
        {error}
      </p>
      {result && (
        <div class="result" tabIndex={0} role="region" aria-label="Result">
          <table>
            <caption>{caption(result)}</caption>
            <thead>
              <tr>
                {result.columns.map((column, i) => (
                  <th key={i}>{column}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {result.rows.map((row, i) => (
                <tr key={i}>
                  {row.map((value, j) => (
                    <td key={j}>{shown(value)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
