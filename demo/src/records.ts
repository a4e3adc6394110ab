// A value that the user changes step by step, such as a game. Its steps last, and can be undone.
import { type Signal, signal } from '@preact/signals';
import { removeStoredRecord, storedKeys, storedRecord, storeRecord } from './storage';

const MOST_STEPS = 300;

interface Steps<T> {
  values: T[];
  at: number;
}

const opened = new Map<string, Signal<Steps<unknown>>>();

/** Gives up the steps between a stored record's first value and its current one. */
function shorten(key: string) {
  const { values = [], at = 0 } = (storedRecord(key) ?? {}) as Partial<Steps<unknown>>;
  if (values.length > 2) storeRecord(key, { values: [values[0], values[at]], at: 1 });
}

/** If the storage is full, the undo steps of other records make room. */
export function store(key: string, value: unknown) {
  if (storeRecord(key, value)) return;
  for (const other of storedKeys()) if (other !== key) shorten(other);
  storeRecord(key, value);
}

export function record<T>(key: string, first: T) {
  if (!opened.has(key))
    opened.set(key, signal((storedRecord(key) as Steps<T> | null) ?? { values: [first], at: 0 }));
  const steps = opened.get(key) as Signal<Steps<T>>;
  const { values, at } = steps.value;
  const move = (next: Steps<T>) => store(key, (steps.value = next));
  /** The oldest value always stays, so that undoing ends where the user began. */
  const putAfter = (last: number, value: T) => {
    if (JSON.stringify(value) === JSON.stringify(values[at])) return;
    const kept = [values[0]!, ...values.slice(1, last + 1).slice(-MOST_STEPS), value];
    move({ values: kept, at: kept.length - 1 });
  };
  return {
    now: values[at]!,
    undo: at > 0 ? () => move({ values, at: at - 1 }) : undefined,
    redo: at < values.length - 1 ? () => move({ values, at: at + 1 }) : undefined,
    set: (value: T) => putAfter(at, value),
    /** Changes the latest step, instead of adding one. */
    amend: (value: T) => putAfter(at - 1, value),
  };
}

export type Undoable<T> = Omit<ReturnType<typeof record<T>>, 'amend'>;

export function removeRecords(isGone: (key: string) => boolean) {
  for (const key of [...storedKeys(), ...opened.keys()].filter(isGone)) {
    const steps = opened.get(key);
    opened.delete(key);
    removeStoredRecord(key);
    if (steps) steps.value = { ...steps.value }; // so that a view which shows it opens it anew
  }
}
