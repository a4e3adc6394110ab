// Follows a chain one link at a time. Nodes are numbered as the lines of its message are.
import { useState } from 'preact/hooks';
import { type ChainNode, chainOf, type Step } from './Marks';

/** How far the chain of a step is drawn: to some node, or whole. */
export function useUpTo(step?: Step) {
  const [place, setPlace] = useState<{ step?: Step; upTo?: number }>({});
  const upTo = place.step === step ? place.upTo : undefined;
  return { upTo, setUpTo: (node?: number) => setPlace({ step, upTo: node }) };
}

function told({ candidate: [row, col, digit], on, from, by }: ChainNode) {
  const claim = `r${row}c${col} is ${on ? '' : 'not '}${digit}`;
  if (from.length === 0) return `Assume that ${claim}.`;
  return `${claim} (${by}, from ${from.map((parent) => parent + 1).join(', ')}).`;
}

export function Links({ step, upTo, setUpTo }: { step?: Step } & ReturnType<typeof useUpTo>) {
  const chain = chainOf(step);
  if (chain.length === 0) return null;
  const at = upTo ?? 0;
  const turn = (by: number) =>
    setUpTo((at + by + chain.length + 1) % (chain.length + 1) || undefined);
  return (
    <div class="links">
      <button aria-label="Previous link" onClick={() => turn(-1)}>
        ‹
      </button>
      <button aria-label="Next link" onClick={() => turn(1)}>
        ›
      </button>
      <span aria-live="polite">
        {upTo ? `${upTo}. ${told(chain[upTo - 1]!)}` : 'Follow it link by link'}
      </span>
    </div>
  );
}
