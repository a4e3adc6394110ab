// A value that the user changes step by step, such as a game. Its steps last, and can be undone.
import { type Signal, signal } from '@preact/signals';
import { removeStoredRecords, storedRecord, storeRecord } from './storage';

const MOST_STEPS = 300;

interface Steps<T> {
  values: T[];
  at: number;
}

const opened = new Map<string, Signal<Steps<unknown>>>();

export function record<T>(key: string, first: T) {
  if (!opened.has(key))
    opened.set(key, signal((storedRecord(key) as Steps<T> | null) ?? { values: [first], at: 0 }));
  const steps = opened.get(key) as Signal<Steps<T>>;
  const { values, at } = steps.value;
  const store = (next: Steps<T>) => storeRecord(key, (steps.value = next));
  return {
    now: values[at]!,
    undo: at > 0 ? () => store({ values, at: at - 1 }) : undefined,
    redo: at < values.length - 1 ? () => store({ values, at: at + 1 }) : undefined,
    /** The oldest value always stays, so that undoing ends where the user began. */
    set: (value: T) => {
      if (JSON.stringify(value) === JSON.stringify(values[at])) return;
      const kept = [values[0]!, ...values.slice(1, at + 1).slice(-MOST_STEPS), value];
      store({ values: kept, at: kept.length - 1 });
    },
  };
}

export type Undoable<T> = ReturnType<typeof record<T>>;

export async function removeRecords() {
  opened.clear();
  await removeStoredRecords();
}
