import { render } from 'preact';
import { useEffect } from 'preact/hooks';
import { cancel, notice, progress } from './jobs';
import { chosenId, number, tab, useRows } from './shared';
import { Audit } from './views/Audit';
import { Console } from './views/Console';
import { Load } from './views/Load';
import { OneBoard } from './views/OneBoard';
import { Save } from './views/Save';
import './style.css';

function Activity() {
  const job = progress.value;
  useEffect(() => {
    const timer = setTimeout(() => notice.value?.isError || (notice.value = null), 6000);
    return () => clearTimeout(timer);
  }, [notice.value]);
  return (
    <div class="activity">
      <div role="status">
        {notice.value && (
          <p class={notice.value.isError ? 'job error' : 'job'}>
            <span>{notice.value.text}</span>
            <button aria-label="Dismiss" onClick={() => (notice.value = null)}>
              ✕
            </button>
          </p>
        )}
      </div>
      {job && (
        <div class="job">
          <span>
            {job.label}
            {job.total === undefined ? '…' : ` ${number(job.done ?? 0)} of ${number(job.total)}`}
          </span>
          {job.total === undefined ? (
            <progress aria-label={job.label} />
          ) : (
            <progress aria-label={job.label} value={job.done} max={job.total} />
          )}
          <button onClick={() => void cancel()}>Cancel</button>
        </div>
      )}
    </div>
  );
}

function App() {
  const hasBoards = useRows('SELECT 1 FROM boards LIMIT 1').length > 0;
  const tabs = [
    ['boards', 'Boards'],
    ['board', 'One board'],
    ['sql', 'SQL'],
  ] as const;
  return (
    <>
      <header>
        <div>
          <h1>sqlite-sudoku</h1>
          <p>Check, clean, grade and explain Sudoku puzzles. Nothing leaves your browser.</p>
        </div>
        <nav aria-label="Views">
          {tabs.map(([name, label]) => (
            <button
              key={name}
              aria-current={tab.value === name}
              disabled={name === 'board' && chosenId.value === null}
              onClick={() => (tab.value = name)}
            >
              {label}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <div hidden={tab.value !== 'boards'}>
          <Load />
          {hasBoards && <Audit />}
          {hasBoards && <Save />}
        </div>
        <div hidden={tab.value !== 'board'}>
          {chosenId.value !== null && <OneBoard key={chosenId.value} id={chosenId.value} />}
        </div>
        <div hidden={tab.value !== 'sql'}>
          <Console />
        </div>
      </main>
      <Activity />
    </>
  );
}

render(<App />, document.getElementById('app')!);
