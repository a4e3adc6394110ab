// The browser's own storage: IndexedDB for the database, and localStorage for small records.
import { computed, signal } from '@preact/signals';
import { get, set } from 'idb-keyval';

const NAME = 'sqlite-sudoku';
const LOCK_WAIT_MS = 1500; // a tab that is reloaded lets go a moment late
const NO_STORAGE = 'this browser’s storage is off or full';

const whyNoDatabase = signal('');
const unstoredRecords = signal<string[]>([]);

/** Why changes do not last, if they do not. */
export const whyNotKept = computed(
  () => whyNoDatabase.value || (unstoredRecords.value.length > 0 ? NO_STORAGE : ''),
);

let writesUnderWay = 0;
let hasLostWrite = false;
let isRefused = false;

/** Only one tab may store, or each would overwrite the other's boards. */
const mayStore = new Promise<boolean>((resolve) => {
  const refuse = (why: string) => {
    whyNoDatabase.value = why;
    isRefused = true;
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
  .catch(() => void (whyNoDatabase.value = NO_STORAGE));

const canStore = storedDatabase.then(() => !whyNoDatabase.value);

/** While the bytes are awaited and written, leaving the page brings a warning. */
export async function storeDatabase(snapshot: Promise<Uint8Array | null>, isWorthWarning: boolean) {
  writesUnderWay += Number(isWorthWarning);
  try {
    const bytes = await snapshot;
    if (!bytes) return;
    if (await canStore) {
      whyNoDatabase.value = await set(NAME, bytes).then(
        () => '',
        () => NO_STORAGE,
      );
    }
    hasLostWrite = !!whyNoDatabase.value && (hasLostWrite || isWorthWarning);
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

export function storedKeys() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${NAME} `));
    return keys.map((key) => key.slice(NAME.length + 1));
  } catch {
    return [];
  }
}

/** Whether it was stored. Until it is, the page says so, and leaving it brings a warning. */
export function storeRecord(key: string, value: unknown) {
  const others = unstoredRecords.value.filter((other) => other !== key);
  try {
    if (isRefused) throw new Error(whyNoDatabase.value);
    localStorage.setItem(`${NAME} ${key}`, JSON.stringify(value));
    unstoredRecords.value = others;
    return true;
  } catch {
    unstoredRecords.value = [...others, key];
    return false;
  }
}

export function removeStoredRecord(key: string) {
  unstoredRecords.value = unstoredRecords.value.filter((other) => other !== key);
  if (!isRefused && storedKeys().includes(key)) localStorage.removeItem(`${NAME} ${key}`);
}

addEventListener('beforeunload', (event) => {
  if (writesUnderWay > 0 || hasLostWrite || unstoredRecords.value.length > 0)
    event.preventDefault();
});
