// The boards, a page at a time. Its filter, search, order and page are in the address.
import { useEffect, useRef, useState } from 'preact/hooks';
import { addressOf, adjust, clearFilters, go, here, type Place } from '../address';
import { useAnswer } from '../answers';
import type { Connection } from '../connection';
import { Behind, literal, number, Status } from '../shared';

interface Row {
  id: number;
  origin: string;
  board: string | null;
  rules: string | null;
  status: string;
  clues: number | null;
  rating: number | null;
  level: string | null;
  remark: string | null;
}

const PAGE = 25;
const TYPING_MS = 250;
const COLUMNS = { id: '#', status: 'Status', rating: 'Rating', clues: 'Clues', source: 'From' };

/** What is said in place of a board. */
const REMARK = `CASE WHEN status IN ('malformed', 'unknown') THEN coalesce(note, cause)
    WHEN cause NOT NULL THEN cause WHEN has_wrong_solution THEN 'its solution is wrong'
    WHEN twin_of THEN 'twin of #' || twin_of ELSE note END`;

/** All that the list shows can be found. A whole board matches in any spelling, and a part of one with
 * zeros or dots. */
const matches = (search: string) => `(
  instr(lower(concat_ws(' ', id, status, iif(rating, format('%.1f', rating), NULL), level, clues, origin,
    nullif(rules, ''), board, ${REMARK})), lower(${literal(search)}))
  OR instr(cells, (SELECT ifnull(sudoku_extract(${literal(search)}, 1), replace(${literal(search)}, '0', '.')))))`;

async function readPage(bank: Connection, where: string, order: string, wanted: number) {
  const [{ total } = { total: 0 }] = await bank.select<{ total: number }>(
    `SELECT count(*) AS total FROM audit WHERE ${where}`,
  );
  const page = Math.max(1, Math.min(wanted, Math.ceil(total / PAGE)));
  const first = (page - 1) * PAGE;
  const sql = `SELECT id, status, rating, level, clues, origin, substr(ifnull(cells, board), 1, 81) AS board,
  iif(is_classic, NULL, substr(rules, 1, 30) || iif(length(rules) > 30, '…', '')) AS rules,
  substr(${REMARK}, 1, 300) AS remark
FROM audit WHERE id IN (
  SELECT id FROM audit WHERE ${where} ORDER BY ${order} LIMIT ${PAGE} OFFSET ${first})
ORDER BY ${order}`;
  return { total, page, first, sql, rows: await bank.select<Row>(sql) };
}

/** It searches once the typing has stopped. */
function Search({ search }: { search: string }) {
  const [typed, setTyped] = useState(search);
  // Its own search comes back a moment later, when more may have been typed.
  const known = useRef(search);
  useEffect(() => {
    if (search !== known.current) setTyped(search);
    known.current = search;
  }, [search]);
  useEffect(() => {
    const timer = setTimeout(() => {
      if (typed === known.current || here.value.view !== 'boards') return;
      known.current = typed;
      adjust({ search: typed, page: '' });
    }, TYPING_MS);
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

/** The link takes the focus, so that Back returns it there. */
function open(row: HTMLElement, board: Place) {
  row.querySelector('a')!.focus({ preventScroll: true });
  go(board);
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
        {where !== 'true' && <button onClick={clearFilters}>Show all</button>}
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
              <tr key={row.id} onClick={(event) => open(event.currentTarget, board)}>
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
                <td>{row.origin}</td>
                <td>
                  {row.rules && <small>{row.rules} </small>}
                  {row.remark ?? <code>{row.board}</code>}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Behind sql={sql} />
    </section>
  );
}
