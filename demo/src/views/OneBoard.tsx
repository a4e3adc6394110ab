// One board of the bank: its explanation, or an editor whose every change is stored.
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { addressOf, adjust } from '../address';
import { useAnswer, useRows } from '../answers';
import { causeOf } from '../causes';
import { connection, keep, version } from '../database';
import { job, report } from '../jobs';
import { record } from '../records';
import { Status } from '../shared';
import { Editor, type Puzzle } from './Editor';
import { Explanation } from './Explanation';

interface Details {
  origin: string;
  note: string | null;
  is_classic: number;
  cells: string | null;
  status: string;
  rating: number | null;
  level: string | null;
  has_wrong_solution: number | null;
}

const LONGEST_TEXT = 100_000;
const DETAILS = `SELECT origin, note, is_classic, cells, status, rating, level, has_wrong_solution
FROM boards WHERE id = :id`;
const PUZZLE = `SELECT rules, ifnull(board, '') AS text FROM boards
WHERE id = :id AND octet_length(ifnull(board, '')) <= ${LONGEST_TEXT}`;
const UPDATE = 'UPDATE boards SET board = :board, rules = :rules WHERE id = :id';

export const recordKeyOf = (id: string | number) => `board ${id}`;

/** The bank refuses rules that do not read, and the editor says why. */
async function store(id: string, { rules, text }: Puzzle) {
  const bind = { ':id': id, ':board': text, ':rules': rules.trim() };
  const updated = connection('bank')
    .select(UPDATE, bind)
    .catch((error: unknown) => causeOf(error).startsWith('sudoku_') || report(error));
  await Promise.all([updated, keep()]);
  version.value++;
}

function StoredEditor({ id, stored }: { id: string; stored: Puzzle }) {
  // The steps that release 0.4.0 stored are texts alone.
  const steps = record<Puzzle | string>(recordKeyOf(id), stored);
  const now = typeof steps.now === 'string' ? { rules: '', text: steps.now } : steps.now;
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    // At first the bank's text counts: SQL may have changed it since the last step here.
    if (!isFirst.current) store(id, now).catch(report);
    else if (now.text !== stored.text || now.rules.trim() !== stored.rules) steps.set(stored);
    isFirst.current = false;
  }, [now.rules, now.text]);
  return <Editor puzzle={{ ...steps, now }} />;
}

/** The puzzle is read once. A job may change it, so the editor is closed while one runs. */
function Editing({ id }: { id: string }) {
  const [puzzle, setPuzzle] = useState<Puzzle>();
  const rows = useAnswer(id, (bank) => bank.select<Puzzle>(PUZZLE, { ':id': id })).value;
  useEffect(() => setPuzzle((first) => first ?? rows?.[0]), [rows]);
  if (puzzle) return <StoredEditor id={id} stored={puzzle} />;
  return rows?.length === 0 ? <p>This text is too long to edit here.</p> : null;
}

export function OneBoard({ id, mode }: { id: string; mode?: string }) {
  const rows = useRows<Details>(DETAILS, { ':id': id });
  const board = rows?.[0];
  const canExplain = board?.status === 'proper' && !!board.is_classic;
  const isEditing = board && (mode === 'edit' || !canExplain);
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
            {[board.level && `${board.level}, ${board.rating?.toFixed(1)}`, board.origin].map(
              (fact) => fact && ` · ${fact}`,
            )}
          </span>
        )}
        {canExplain && (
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
      {board?.note && <p class="note">When it was loaded: {board.note}</p>}
      {!!board?.has_wrong_solution && (
        <p class="error">The solution that came with this board does not solve it.</p>
      )}
      {isEditing && (job.value ? <p>Waiting for the job below…</p> : <Editing id={id} />)}
      {board && !isEditing && <Explanation key={board.cells} cells={board.cells!} />}
    </section>
  );
}
