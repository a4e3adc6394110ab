// The browser's own storage: IndexedDB for the database, and localStorage for small records.
import { signal } from '@preact/signals';
import { get, set } from 'idb-keyval';

const NAME = 'sqlite-sudoku';
const LOCK_WAIT_MS = 1500; // a tab that is reloaded lets go a moment late
const NO_STORAGE = 'this browser’s storage is off or full';

/** Why changes do not last, if they do not. */
export const whyNotKept = signal('');

let writesUnderWay = 0;
let hasLostWrite = false;

/** Only one tab may store, or each would overwrite the other's boards. */
const mayStore = new Promise<boolean>((resolve) => {
  const refuse = (why: string) => {
    whyNotKept.value = why;
    resolve(false);
  };
  if (!navigator.locks) return refuse('this page is not served over HTTPS');
  const holdForGood = () => new Promise(() => resolve(true));
  navigator.locks
    .request(NAME, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, holdForGood)
    .catch(({ name }: Error) =>
      refuse(name === 'SecurityError' ? NO_STORAGE : 'the playground is open in another tab'),
    );
});

/** If that fails, nothing is stored either: there may be boards that would be overwritten. */
export const storedDatabase = mayStore
  .then(() => get<Uint8Array>(NAME))
  .catch(() => void (whyNotKept.value = NO_STORAGE));

const canStore = storedDatabase.then(() => !whyNotKept.value);

/** While the bytes are awaited and written, leaving the page brings a warning. */
export async function storeDatabase(snapshot: Promise<Uint8Array | null>, isWorthWarning: boolean) {
  writesUnderWay += Number(isWorthWarning);
  try {
    const bytes = await snapshot;
    if (!bytes) return;
    if (await canStore) {
      whyNotKept.value = await set(NAME, bytes).then(
        () => '',
        () => NO_STORAGE,
      );
    }
    hasLostWrite = !!whyNotKept.value && (hasLostWrite || isWorthWarning);
  } finally {
    writesUnderWay -= Number(isWorthWarning);
  }
}

export function storedRecord(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`${NAME} ${key}`) ?? 'null');
  } catch {
    return null;
  }
}

export function storeRecord(key: string, value: unknown) {
  try {
    if (whyNotKept.value) throw new Error(whyNotKept.value);
    localStorage.setItem(`${NAME} ${key}`, JSON.stringify(value));
  } catch {
    whyNotKept.value ||= NO_STORAGE;
    hasLostWrite = true;
  }
}

export async function removeStoredRecords() {
  if (!(await canStore)) return;
  for (const key of Object.keys(localStorage))
    if (key.startsWith(`${NAME} `)) localStorage.removeItem(key);
}

addEventListener('beforeunload', (event) => {
  if (writesUnderWay > 0 || hasLostWrite) event.preventDefault();
});
