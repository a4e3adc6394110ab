// The page's three workers, and the snapshot of its database.
//
// `bank` has the user's data. `solver` answers the questions of a view that may take long, and
// `rater` rates in the background, so neither holds up the bank or loses anything if it is stopped.
import { signal } from '@preact/signals';
import { Connection } from './connection';
import { storeDatabase, storedDatabase } from './storage';

export type Role = 'bank' | 'solver' | 'rater';

/** Counts the changes of the database, so that views know when to ask again. */
export const version = signal(0);

/** The workers that could not start. */
export const failed = signal<Role[]>([]);

const connections: Partial<Record<Role, Connection>> = {};
let snapshot = storedDatabase;

export const connection = (role: Role) =>
  (connections[role] ??= new Connection(
    () => (failed.value = [...failed.value, role]),
    role === 'bank' ? snapshot : undefined,
  ));

/** The bank goes back to its last snapshot. */
export function restart(role: Role) {
  connections[role]?.stop();
  delete connections[role];
  failed.value = failed.value.filter((other) => other !== role);
}

async function takeSnapshot() {
  const bytes = await connection('bank').ask((api) => api.snapshot());
  if (bytes) snapshot = Promise.resolve(bytes);
  return bytes;
}

let keeping: Promise<unknown> = Promise.resolve();

/** Makes the database as it is now the one that a restart or a reload goes back to. Snapshots are
 * taken one at a time, so that a burst of edits needs few. */
export function keep(isUsersChange = true) {
  const kept = storeDatabase(keeping.then(takeSnapshot), isUsersChange);
  keeping = kept.catch(() => {});
  return kept;
}
