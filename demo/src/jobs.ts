// What the user starts, and may cancel. There is one job at a time, and none waits for its turn. A
// job is kept whole or not at all: if it fails or is cancelled, the bank goes back to its snapshot.
import { signal } from '@preact/signals';
import { causeOf, type Connection, Stopped } from './connection';
import { allKept, connection, keep, restart, version } from './database';

export interface Notice {
  text: string;
  isError?: boolean;
}

export const job = signal<{ label: string; canCancel: boolean } | null>(null);
export const notice = signal<Notice | null>(null);

export function report(error: unknown) {
  if (!(error instanceof Stopped)) notice.value = { text: causeOf(error), isError: true };
}

export function showProgress(label: string) {
  if (job.value) job.value = { ...job.value, label };
}

export function cancel() {
  if (job.value?.canCancel) restart('bank');
}

export async function runJob(label: string, work: (bank: Connection) => Promise<Notice | void>) {
  if (job.value) {
    notice.value = { text: 'That was not started, since the page is busy.', isError: true };
    return;
  }
  job.value = { label, canCancel: false };
  notice.value = null;
  await allKept();
  const bank = connection('bank');
  job.value = { label, canCancel: true };
  try {
    const outcome = await work(bank);
    if (bank.isStopped) throw new Stopped();
    job.value = { label: 'Storing', canCancel: false };
    await keep();
    if (outcome) notice.value = outcome;
  } catch (error) {
    restart('bank');
    notice.value =
      error instanceof Stopped
        ? { text: 'Cancelled. Nothing was changed.' }
        : { text: `Nothing was changed: ${causeOf(error)}.`, isError: true };
  }
  job.value = null;
  version.value++;
}
