// The clean bank as a file. Either kind can be opened here again.
import { ask, select } from '../database';
import { notice, runJob } from '../jobs';
import { PENDING } from '../schema';
import { Behind } from '../shared';

const BANK = 'SELECT * FROM bank';

/** With slashes between its rows, no spreadsheet takes a board for a number. */
const withSlashes = (column: string) =>
  `concat_ws('/', ${Array.from({ length: 9 }, (_, row) => `substr(${column}, ${9 * row + 1}, 9)`).join(', ')})`;

// An apostrophe keeps a name such as =1+1 or 2024-01-05 from becoming a formula or a date.
const CSV = `SELECT group_concat(format('"%s","%s",%s,%d,"%w",%d',
  ${withSlashes('board')},
  ${withSlashes('solution')},
  rating, clues, iif(source GLOB '[A-Za-z]*', '', '''') || source, line), char(13, 10)) AS lines
FROM bank`;

async function csv() {
  const lines = (await select<{ lines: string | null }>(CSV))[0]?.lines;
  return `\ufeffboard,solution,rating,clues,source,line\r\n${lines ? `${lines}\r\n` : ''}`;
}

function save(name: string, content: () => Promise<BlobPart>) {
  void runJob('Saving', async () => {
    if ((await select<{ unchecked: number }>(PENDING))[0]?.unchecked) {
      throw new Error('some boards are not checked yet, and would be left out');
    }
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([await content()]));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    notice.value = { text: `Saved ${name}.` };
  });
}

export function Save() {
  return (
    <section aria-label="Save">
      <div class="heading">
        <h2>Save the clean bank</h2>
        <span>Each proper puzzle once, with its solution and its rating so far.</span>
      </div>
      <div class="examples">
        <button onClick={() => save('bank.db', () => ask((api) => api.saveAsDatabase(BANK)))}>
          Save as SQLite
        </button>
        <button onClick={() => save('bank.csv', csv)}>Save as CSV</button>
      </div>
      <Behind sql={BANK} />
    </section>
  );
}
