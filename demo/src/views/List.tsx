// The boards, a page at a time. Its filter, search, order and page are in the address.
import { useEffect, useState } from 'preact/hooks';
import { addressOf, adjust, go, here, type Place } from '../address';
import { useAnswer } from '../answers';
import type { Connection } from '../connection';
import { Behind, literal, number, origin, Status } from '../shared';

interface Row {
  id: number;
  source: string | null;
  line: number | null;
  board: string | null;
  status: string;
  cause: string | null;
  clues: number | null;
  rating: number | null;
  level: string | null;
  twin_of: number | null;
  has_wrong_solution: number | null;
}

const PAGE = 25;
const TYPING_MS = 250;
const COLUMNS = { id: '#', status: 'Status', rating: 'Rating', clues: 'Clues', source: 'From' };

/** A whole board matches in any spelling, and a part of one with zeros or dots. */
const matches = (search: string) => `(
  instr(lower(concat_ws(' ', source, board, cause)), lower(${literal(search)}))
  OR instr(cells, (SELECT ifnull(sudoku_extract(${literal(search)}, 1), replace(${literal(search)}, '0', '.')))))`;

async function readPage(bank: Connection, where: string, order: string, wanted: number) {
  const [{ total } = { total: 0 }] = await bank.select<{ total: number }>(
    `SELECT count(*) AS total FROM audit WHERE ${where}`,
  );
  const page = Math.max(1, Math.min(wanted, Math.ceil(total / PAGE)));
  const first = (page - 1) * PAGE;
  const sql = `SELECT id, source, line, substr(board, 1, 81) AS board, status, cause, clues, rating, level,
  twin_of, has_wrong_solution
FROM audit WHERE id IN (
  SELECT id FROM audit WHERE ${where} ORDER BY ${order} LIMIT ${PAGE} OFFSET ${first})
ORDER BY ${order}`;
  return { total, page, first, sql, rows: await bank.select<Row>(sql) };
}

/** It searches once the typing has stopped. */
function Search({ search }: { search: string }) {
  const [typed, setTyped] = useState(search);
  useEffect(() => setTyped(search), [search]);
  useEffect(() => {
    const isNew = () => typed !== search && here.value.view === 'boards';
    const timer = setTimeout(() => isNew() && adjust({ search: typed, page: '' }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  // A text area, since an input would drop the line breaks of a pasted grid.
  return (
    <textarea
      class="search"
      rows={1}
      aria-label="Search"
      placeholder="Search files, boards and causes"
      spellcheck={false}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
    />
  );
}

function remark(row: Row) {
  if (row.cause) return row.cause;
  if (row.has_wrong_solution) return 'its solution is wrong';
  return row.twin_of ? `twin of #${row.twin_of}` : <code>{row.board}</code>;
}

export function List({ place, filter }: { place: Place; filter?: string }) {
  const sort = Object.keys(COLUMNS).find((column) => column === place.sort) ?? 'id';
  const search = place.search ?? '';
  const where =
    [filter, search.trim() && matches(search.trim())].filter(Boolean).join(' AND ') || 'true';
  const order = `${sort}${place.down ? ' DESC' : ''} NULLS LAST, id`;
  const wanted = Math.floor(Number(place.page)) || 1;
  const { value, last: shown } = useAnswer([where, order, wanted].join(), (bank) =>
    readPage(bank, where, order, wanted),
  );
  const { total = 0, page = 1, first = 0, rows = [], sql = '' } = shown ?? {};
  const range = total
    ? `${number(first + 1)}–${number(first + rows.length)} of ${number(total)}`
    : 'None';

  return (
    <section aria-label="List" aria-busy={!value}>
      <div class="heading">
        <Search search={search} />
        {where !== 'true' && (
          <button onClick={() => adjust({ filter: '', search: '', page: '' })}>Show all</button>
        )}
        <span class="pager">
          {value ? range : '…'}
          <button
            aria-label="Previous page"
            disabled={page === 1}
            onClick={() => adjust({ page: `${page - 1}` })}
          >
            ←
          </button>
          <button
            aria-label="Next page"
            disabled={first + PAGE >= total}
            onClick={() => adjust({ page: `${page + 1}` })}
          >
            →
          </button>
        </span>
      </div>
      <table class="list">
        <thead>
          <tr>
            {Object.entries(COLUMNS).map(([column, label]) => {
              const isSorted = sort === column;
              const down = isSorted && !place.down ? '1' : '';
              return (
                <th
                  key={column}
                  aria-sort={isSorted ? (place.down ? 'descending' : 'ascending') : 'none'}
                >
                  <button onClick={() => adjust({ sort: column, down, page: '' })}>
                    {label} {isSorted && (place.down ? '↓' : '↑')}
                  </button>
                </th>
              );
            })}
            <th>Board</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const board = { view: 'board', id: `${row.id}` };
            return (
              <tr key={row.id} onClick={() => go(board)}>
                <td>
                  <a
                    aria-label={`Open board ${row.id}`}
                    href={addressOf(board)}
                    onClick={(event) => event.stopPropagation()}
                  >
                    {row.id}
                  </a>
                </td>
                <td>
                  <Status status={row.status} />
                </td>
                <td>
                  {row.rating?.toFixed(1)} <small>{row.level}</small>
                </td>
                <td>{row.clues}</td>
                <td>{origin(row)}</td>
                <td>{remark(row)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Behind sql={sql} />
    </section>
  );
}
