// The clean bank as a file. Either kind can be opened here again.
import type { Connection } from '../connection';
import { runJob } from '../jobs';
import { Behind, counted, JobButton } from '../shared';
import { escapedCode, escapedText } from '../spreadsheets';

const BANK = 'SELECT * FROM bank';

type Value = string | number | bigint | null;

function field(column: string, value: Value) {
  if (typeof value !== 'string') return String(value ?? '');
  // With slashes between its rows, no spreadsheet takes a board for a number.
  if (column === 'board' || column === 'solution')
    value = value.replace(
      new RegExp(`(.{${Math.round(Math.sqrt(value.length))}})(?=.)`, 'g'),
      '$1/',
    );
  const escaped = /^(board|solution|rules)$/.test(column) ? escapedCode : escapedText;
  return `"${escaped(value).replaceAll('"', '""')}"`;
}

async function asCsv(bank: Connection, query: string) {
  const rows = await bank.select<Record<string, Value>>(query);
  const lines = rows.map((row) =>
    Object.entries(row).map(([column, value]) => field(column, value)),
  );
  return `\ufeff${[Object.keys(rows[0]!), ...lines].join('\r\n')}\r\n`;
}

const asDatabase = (bank: Connection, query: string) =>
  bank.ask((api) => api.saveAsDatabase(query));

function save(
  name: string,
  query: string,
  content: (bank: Connection, query: string) => Promise<BlobPart>,
) {
  void runJob('Saving', async (bank) => {
    const [{ puzzles } = { puzzles: 0 }] = await bank.select<{ puzzles: number }>(
      `SELECT count(*) AS puzzles FROM (${query})`,
    );
    if (puzzles === 0)
      return { text: 'Nothing was saved, since there is no proper puzzle.', isError: true };
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([await content(bank, query)]));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    return { text: `Saved ${name}, with ${counted(puzzles, 'puzzle')}.` };
  });
}

export function Save() {
  return (
    <section aria-label="Save">
      <div class="heading">
        <h2>Save the clean bank</h2>
        <span>Each proper puzzle once, with its rules, its solution and its rating so far.</span>
      </div>
      <div class="examples">
        <JobButton onClick={() => save('bank.db', BANK, asDatabase)}>Save as SQLite</JobButton>
        <JobButton onClick={() => save('bank.csv', BANK, asCsv)}>Save as CSV</JobButton>
      </div>
      <Behind sql={BANK} />
    </section>
  );
}
