import { render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { addressOf, here, latest, restoreScroll, VIEWS } from './address';
import { IsShown } from './answers';
import { keep } from './database';
import { watchFocus } from './focus';
import { report } from './jobs';
import { startRating } from './rater';
import { Activity, Warnings } from './views/Activity';
import { AnyGrid } from './views/AnyGrid';
import { Audit } from './views/Audit';
import { Console } from './views/Console';
import { Game } from './views/Game';
import { Load } from './views/Load';
import { Loads } from './views/Loads';
import { OneBoard } from './views/OneBoard';
import './style.css';
import './grid.css';

function App() {
  const place = here.value;
  const { view } = place;
  useLayoutEffect(restoreScroll, [view, place.id, place.puzzle]);
  return (
    <>
      <header>
        <div>
          <h1>sqlite-sudoku</h1>
          <p>Check, clean, grade and play Sudoku puzzles. Nothing leaves your browser.</p>
        </div>
        <nav aria-label="Views">
          {Object.entries(VIEWS).map(
            ([name, label]) =>
              (name !== 'board' || latest.value.board) && (
                <a
                  key={name}
                  aria-current={view === name && 'page'}
                  href={addressOf(latest.value[name] ?? { view: name })}
                >
                  {label}
                </a>
              ),
          )}
        </nav>
      </header>
      <Warnings />
      <main tabIndex={-1}>
        {/* These two stay while they are hidden, with what was typed in them. */}
        <div hidden={view !== 'boards'}>
          <IsShown.Provider value={view === 'boards'}>
            <Load />
            <Audit place={latest.value.boards ?? {}} />
            <Loads />
          </IsShown.Provider>
        </div>
        <div hidden={view !== 'sql'}>
          <Console />
        </div>
        {view === 'board' && <OneBoard key={place.id} id={place.id ?? ''} mode={place.mode} />}
        {view === 'play' && <Game key={place.puzzle} puzzle={place.puzzle} />}
        {view === 'grid' && <AnyGrid />}
      </main>
      <Activity />
    </>
  );
}

const root = document.getElementById('app')!;
root.replaceChildren();
render(<App />, root);
watchFocus(root);
keep(false).catch(report); // a database that was upgraded
startRating();
