// The boards, a page at a time.
import { useEffect, useState } from 'preact/hooks';
import { Behind, chosenId, literal, number, Status, tab, useRows } from '../shared';

interface Row {
  id: number;
  source: string;
  line: number;
  board: string;
  status: string | null;
  cause: string | null;
  clues: number | null;
  rating: number | null;
  twin_of: number | null;
}

const PAGE = 25;
const COLUMNS = { id: '#', status: 'Status', rating: 'Rating', clues: 'Clues', source: 'From' };

export function List({ filter, clearFilter }: { filter: string; clearFilter: () => void }) {
  const [sort, setSort] = useState({ column: 'id', isDown: false });
  const [search, setSearch] = useState('');
  const [page, setPage] = useState(0);
  useEffect(() => setPage(0), [filter, search, sort]);

  const where =
    filter +
    (search
      ? ` AND instr(lower(concat_ws(' ', source, board, cause)), lower(${literal(search)}))`
      : '');
  const sql = `SELECT id, source, line, substr(CAST(board AS TEXT), 1, 81) AS board, status, cause, clues, rating, twin_of
FROM audit WHERE ${where}
ORDER BY ${sort.column}${sort.isDown ? ' DESC' : ''} NULLS LAST, id LIMIT ${PAGE} OFFSET ${page * PAGE}`;
  const rows = useRows<Row>(sql);
  const total =
    useRows<{ total: number }>(`SELECT count(*) AS total FROM audit WHERE ${where}`)[0]?.total ?? 0;

  const open = (id: number) => {
    chosenId.value = id;
    tab.value = 'board';
  };

  return (
    <section aria-label="List">
      <div class="heading">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search files, boards and causes"
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {filter !== 'true' && <button onClick={clearFilter}>Show all</button>}
        <span class="pager">
          {total === 0
            ? 'None'
            : `${number(page * PAGE + 1)}–${number(page * PAGE + rows.length)} of ${number(total)}`}
          <button
            aria-label="Previous page"
            disabled={page === 0}
            onClick={() => setPage(page - 1)}
          >
            ←
          </button>
          <button
            aria-label="Next page"
            disabled={(page + 1) * PAGE >= total}
            onClick={() => setPage(page + 1)}
          >
            →
          </button>
        </span>
      </div>
      <table class="list">
        <thead>
          <tr>
            {Object.entries(COLUMNS).map(([column, label]) => {
              const isSorted = sort.column === column;
              return (
                <th
                  key={column}
                  aria-sort={isSorted ? (sort.isDown ? 'descending' : 'ascending') : 'none'}
                >
                  <button onClick={() => setSort({ column, isDown: isSorted && !sort.isDown })}>
                    {label} {isSorted && (sort.isDown ? '↓' : '↑')}
                  </button>
                </th>
              );
            })}
            <th>Board</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} onClick={() => open(row.id)}>
              <td>
                <button aria-label={`Open board ${row.id}`}>{row.id}</button>
              </td>
              <td>
                <Status status={row.status} />
              </td>
              <td>{row.rating?.toFixed(1)}</td>
              <td>{row.clues}</td>
              <td>
                {row.source}, {row.source === 'generated' ? 'seed' : 'line'} {row.line}
              </td>
              <td>
                {row.cause ?? (row.twin_of ? `twin of #${row.twin_of}` : <code>{row.board}</code>)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Behind sql={sql} />
    </section>
  );
}
