// What the page is doing, what it has done, and what it cannot do.
import { useEffect } from 'preact/hooks';
import { failed, restart } from '../database';
import { cancel, job, notice } from '../jobs';
import { counted } from '../shared';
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

function More({ problems }: { problems: string[] }) {
  if (problems.length === 0) return null;
  return (
    <details>
      <summary>And {counted(problems.length, 'more problem')}</summary>
      {problems.map((problem, i) => (
        <p key={i}>{problem}</p>
      ))}
    </details>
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
          <div class={notice.value.isError ? 'job error' : 'job'}>
            <div>
              {notice.value.text}
              <More problems={notice.value.more ?? []} />
            </div>
            <button aria-label="Dismiss" onClick={() => (notice.value = null)}>
              ✕
            </button>
          </div>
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
