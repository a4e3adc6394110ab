// Any SQL, on the page's own database.
import { useState } from 'preact/hooks';
import { causeOf, type Connection, Stopped } from '../connection';
import { runJob } from '../jobs';
import { consoleText, counted, JobButton, number } from '../shared';
import type { Result } from '../worker/console';

const LONGEST_VALUE = 2000;

const EXAMPLES = {
  'Check a board': `SELECT message FROM sudoku_conflicts(
  '2...97....92.1..58....2..1.....6932.3..5....9....7...5......13.6...3..72.1....5..')`,
  'The hardest': 'SELECT rating, clues, board FROM bank ORDER BY rating DESC LIMIT 10',
  'Techniques in use': `SELECT technique, count(*) AS steps, count(DISTINCT id) AS puzzles
FROM (SELECT id, board FROM boards WHERE status = 'proper' LIMIT 200), sudoku_explain(board)
GROUP BY technique ORDER BY min(rating)`,
  'Make a level': `SELECT rating, sudoku_pretty(board) AS puzzle FROM sudoku_puzzles(3, 1, 'hard rotate180')`,
  Tables: 'SELECT name, sql FROM sqlite_schema',
};

consoleText.value = EXAMPLES['Check a board'];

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

  async function execute(bank: Connection, sql: string) {
    setResult(null);
    setError('');
    try {
      setResult(await bank.ask((api) => api.runConsole(sql)));
    } catch (cause) {
      if (cause instanceof Stopped) throw cause;
      setError(`Nothing was changed: ${causeOf(cause)}.`);
    }
  }
  const sql = consoleText.value;
  const run = () => void runJob('Running', (bank) => execute(bank, sql));

  return (
    <section aria-label="SQL">
      <div class="examples">
        {Object.entries(EXAMPLES).map(([name, sql]) => (
          <button key={name} onClick={() => (consoleText.value = sql)}>
            {name}
          </button>
        ))}
      </div>
      <textarea
        class="sql"
        aria-label="SQL to run"
        spellcheck={false}
        value={consoleText.value}
        onInput={(event) => (consoleText.value = event.currentTarget.value)}
        onKeyDown={(event) =>
          event.key === 'Enter' && (event.ctrlKey || event.metaKey) && !event.repeat && run()
        }
      />
      <div class="heading">
        <JobButton class="primary" onClick={run}>
          Run
        </JobButton>
        <small>
          or Ctrl+Enter. It runs as one transaction, on the table boards and the views audit and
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
