// What the page is doing, what it has done, and what it cannot do.
import { useEffect } from 'preact/hooks';
import { failed, restart } from '../database';
import { cancel, job, notice } from '../jobs';
import { whyNotKept } from '../storage';

export function Warnings() {
  return (
    <div role="alert" class="warnings">
      {failed.value.length > 0 && (
        <p>
          <span>The database module could not be loaded. Check your connection.</span>
          <button onClick={() => failed.value.forEach(restart)}>Try again</button>
        </p>
      )}
      {whyNotKept.value && (
        <p>
          Changes made here will not be kept, because {whyNotKept.value}. Save your bank before you
          leave.
        </p>
      )}
    </div>
  );
}

export function Activity() {
  useEffect(() => {
    const timer = setTimeout(() => notice.value?.isError || (notice.value = null), 6000);
    return () => clearTimeout(timer);
  }, [notice.value]);
  return (
    <div class="activity">
      <div role="status">
        {notice.value && (
          <p class={notice.value.isError ? 'job error' : 'job'}>
            <span>{notice.value.text}</span>
            <button aria-label="Dismiss" onClick={() => (notice.value = null)}>
              ✕
            </button>
          </p>
        )}
      </div>
      {job.value && (
        <div class="job">
          <span>{job.value.label}…</span>
          <progress aria-label={job.value.label} />
          <button disabled={!job.value.canCancel} onClick={cancel}>
            Cancel
          </button>
        </div>
      )}
    </div>
  );
}
