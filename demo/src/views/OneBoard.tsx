// One board of the bank: its explanation, or an editor whose every change is stored.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { addressOf, adjust } from '../address';
import { useAnswer, useRows } from '../answers';
import { connection, keep, version } from '../database';
import { CLASSIC } from '../grid/shape';
import { job, report } from '../jobs';
import { record } from '../records';
import { origin, Status } from '../shared';
import { Editor } from './Editor';
import { Explanation } from './Explanation';

interface Details {
  source: string | null;
  line: number | null;
  cells: string | null;
  status: string;
  rating: number | null;
  level: string | null;
  has_wrong_solution: number | null;
}

const LONGEST_TEXT = 100_000;
const DETAILS =
  'SELECT source, line, cells, status, rating, level, has_wrong_solution FROM boards WHERE id = :id';
const TEXT = `SELECT ifnull(board, '') AS text FROM boards WHERE id = :id AND octet_length(ifnull(board, '')) <= ${LONGEST_TEXT}`;

async function store(id: string, board: string) {
  const bind = { ':id': id, ':board': board };
  await Promise.all([
    connection('bank').select('UPDATE boards SET board = :board WHERE id = :id', bind),
    keep(),
  ]);
  version.value++;
}

function StoredEditor({ id, stored }: { id: string; stored: string }) {
  const text = record(`board ${id}`, stored);
  const written = useRef<string>(null);
  useLayoutEffect(() => {
    // At first the bank's text counts: SQL may have changed it since the last step here.
    if (written.current === null) {
      written.current = stored;
      text.set(stored);
    } else if (written.current !== text.now) {
      written.current = text.now;
      store(id, text.now).catch(report);
    }
  }, [text.now]);
  return <Editor text={text} rules="" shape={CLASSIC} />;
}

/** The text is read once. A job may change it, so the editor is closed while one runs. */
function Editing({ id }: { id: string }) {
  const [text, setText] = useState<string>();
  const rows = useAnswer(id, (bank) => bank.select<{ text: string }>(TEXT, { ':id': id })).value;
  useEffect(() => setText((first) => first ?? rows?.[0]?.text), [rows]);
  if (text !== undefined) return <StoredEditor id={id} stored={text} />;
  return rows?.length === 0 ? <p>This text is too long to edit here.</p> : null;
}

export function OneBoard({ id, mode }: { id: string; mode?: string }) {
  const rows = useRows<Details>(DETAILS, { ':id': id });
  const board = rows?.[0];
  const isProper = board?.status === 'proper';
  const isEditing = board && (mode === 'edit' || !isProper);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  // The editor stays when an edit makes the board proper.
  useEffect(
    () => void (isEditing && mode !== 'edit' && adjust({ mode: 'edit' })),
    [isEditing, mode],
  );

  return (
    <section aria-label="One board" class="with-grid">
      <div class="heading">
        <h2 ref={heading} tabIndex={-1}>
          Board {id}
        </h2>
        {board && (
          <span>
            <Status status={board.status} />
            {[board.level && `${board.level}, ${board.rating?.toFixed(1)}`, origin(board)].map(
              (fact) => fact && ` · ${fact}`,
            )}
          </span>
        )}
        {isProper && (
          <span class="pager">
            <button onClick={() => adjust({ mode: isEditing ? '' : 'edit' })}>
              {isEditing ? 'Explain' : 'Edit'}
            </button>
            <a class="button" href={addressOf({ view: 'play', puzzle: board.cells! })}>
              Play it
            </a>
          </span>
        )}
      </div>
      {!rows && <p>Loading…</p>}
      {rows && !board && <p>There is no such board. It may have been removed.</p>}
      {!!board?.has_wrong_solution && (
        <p class="error">The solution that came with this board does not solve it.</p>
      )}
      {isEditing && (job.value ? <p>Waiting for the job below…</p> : <Editing id={id} />)}
      {board && !isEditing && <Explanation key={board.cells} cells={board.cells!} />}
    </section>
  );
}
