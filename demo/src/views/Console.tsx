// Any SQL, on the page's own database.
import { useState } from 'preact/hooks';
import { ask, Cancelled, causeOf, keep } from '../database';
import { runJob } from '../jobs';
import { consoleText, counted } from '../shared';
import type { Result } from '../worker/main';

const EXAMPLES = {
  'Check a board': `SELECT message FROM sudoku_conflicts(
  '2...97....92.1..58....2..1.....6932.3..5....9....7...5......13.6...3..72.1....5..')`,
  'The hardest': 'SELECT rating, clues, board FROM bank ORDER BY rating DESC LIMIT 10',
  'Techniques in use': `SELECT technique, count(*) AS steps, count(DISTINCT id) AS puzzles
FROM (SELECT id, board FROM boards WHERE status = 'proper' LIMIT 200), sudoku_explain(board)
GROUP BY technique ORDER BY min(rating)`,
  'Make a level': `WITH RECURSIVE made(seed, board) AS (
  VALUES (0, NULL) UNION ALL SELECT seed + 1, sudoku_generate(seed + 1, 'rotate180') FROM made)
SELECT seed, sudoku_pretty(board) AS puzzle FROM made
WHERE sudoku_rating(board, 4.5) BETWEEN 4.2 AND 4.4 LIMIT 3`,
  Tables: 'SELECT name, sql FROM sqlite_schema',
};

consoleText.value = EXAMPLES['Check a board'];

function shown(value: Result['rows'][number][number]) {
  if (value === null) return <i>NULL</i>;
  return typeof value === 'object' ? (
    <i>{counted(value.byteLength, 'byte')}</i>
  ) : (
    String(value).slice(0, 2000)
  );
}

export function Console() {
  const [result, setResult] = useState<Result | null>(null);
  const [error, setError] = useState('');

  async function execute() {
    setResult(null);
    setError('');
    try {
      const outcome = await ask((api) => api.runConsole(consoleText.value));
      if (outcome.hasChanged) await keep();
      setResult(outcome);
    } catch (cause) {
      if (!(cause instanceof Cancelled)) setError(`Nothing was changed: ${causeOf(cause)}`);
    }
  }
  const run = () => void runJob('Running', execute);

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
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && run()}
      />
      <div class="heading">
        <button class="primary" onClick={run}>
          Run
        </button>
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
            <caption>
              {result.hasMore
                ? `The first ${result.rows.length} rows`
                : counted(result.rows.length, 'row')}
            </caption>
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
