// What the user starts, and may cancel. There is one job at a time, and none waits for its turn. A
// job is kept whole or not at all: if it fails or is cancelled, the bank goes back to its snapshot.
import { signal } from '@preact/signals';
import { causeOf } from './causes';
import { type Connection, Stopped } from './connection';
import { connection, keep, restart, version } from './database';

export interface Notice {
  text: string;
  isError?: boolean;
  more?: string[]; // problems that are shown on request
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

/** Whether it was done. */
export async function runJob(label: string, work: (bank: Connection) => Promise<Notice | void>) {
  if (job.value) {
    notice.value = { text: 'That was not started, since the page is busy.', isError: true };
    return false;
  }
  job.value = { label, canCancel: false };
  notice.value = null;
  try {
    await keep(false); // the ratings so far, which are no part of the job
    const bank = connection('bank');
    job.value = { label, canCancel: true };
    const outcome = await work(bank);
    if (bank.isStopped) throw new Stopped();
    job.value = { label: 'Storing', canCancel: false };
    await keep();
    if (outcome) notice.value = outcome;
    return true;
  } catch (error) {
    restart('bank');
    notice.value =
      error instanceof Stopped
        ? { text: 'Cancelled. Nothing was changed.' }
        : { text: `Nothing was changed: ${causeOf(error)}.`, isError: true };
    return false;
  } finally {
    job.value = null;
    version.value++;
  }
}
