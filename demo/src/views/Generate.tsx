// Puzzles to order.
import { useState } from 'preact/hooks';
import type { Connection } from '../connection';
import { addRows } from '../files';
import { runJob } from '../jobs';
import { MAKE } from '../queries';
import { LEVELS } from '../schema';
import { counted, JobButton } from '../shared';

const SIZES = ['9x9', '4x4', '6x6', '8x8', '12x12', '16x16'];
const SYMMETRIES = ['rotate180', 'rotate90', 'mirror', 'flip', 'none'];

/** Those of docs/hints.md that docs/generating.md does not call too rare. */
const TECHNIQUES =
  `hidden single, naked single, pointing, claiming, naked pair, hidden pair, naked triple,
  hidden triple, X-wing, skyscraper, two-string kite, turbot fish, XY-wing, XYZ-wing, swordfish,
  unique rectangle 1, unique rectangle 2, unique rectangle 3, unique rectangle 4, unique rectangle 6,
  hidden rectangle, BUG+1, empty rectangle, W-wing, remote pair, simple colouring, finned X-wing,
  naked quad, hidden quad, jellyfish, finned swordfish, finned jellyfish, X-chain, XY-chain,
  Sue de Coq, ALS-XZ, AIC`.split(/,\s+/);

/** In place of the extension's, which names a wish that the form lacks. */
const ADVICE = 'allow more clues, or any level or technique';

async function generate(bank: Connection, order: Record<string, string | undefined>) {
  const { size = '', level, technique, clues, symmetry } = order;
  const wishes = [
    size,
    level,
    technique && `needs=${technique.replaceAll(' ', '-')}`,
    clues && `clues=${clues.replaceAll(' ', '')}`,
    symmetry,
  ]
    .filter(Boolean)
    .join(' ');
  const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
  const added = await addRows(bank, 'Generating', {
    name: `${wishes}, seed ${seed}`,
    queries: [MAKE],
    bind: { ':count': Number(order.count), ':seed': seed, ':wishes': wishes, ':size': size },
  }).catch((error: Error) => {
    error.message = error.message.replace(/widen the wishes, or raise effort=.*/, ADVICE);
    throw error;
  });
  return { text: `Made ${counted(added, 'puzzle')}.` };
}

function Choice(props: {
  label: string;
  options: string[];
  isOptional?: boolean;
  disabled?: boolean;
  onChange?: (value: string) => void;
}) {
  return (
    <label>
      {props.label}
      <select
        name={props.label.toLowerCase()}
        disabled={props.disabled}
        onChange={(event) => props.onChange?.(event.currentTarget.value)}
      >
        {props.isOptional && <option value="">any</option>}
        {props.options.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}

export function Generate() {
  const [size, setSize] = useState('9x9');
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const order = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    void runJob('Generating', (bank) => generate(bank, order as Record<string, string>));
  };
  return (
    <form onSubmit={submit}>
      <h2>Generate</h2>
      <div class="fields">
        <label>
          How many
          <input name="count" type="number" min={1} max={1000000} defaultValue="100" required />
        </label>
        <Choice label="Size" options={SIZES} onChange={setSize} />
        <Choice label="Level" options={LEVELS} isOptional disabled={size !== '9x9'} />
        <Choice label="Technique" options={TECHNIQUES} isOptional disabled={size !== '9x9'} />
        <label>
          Clues
          <input name="clues" placeholder="any, or 30-35" pattern=" *\d+ *(- *\d+ *)?" />
        </label>
        <Choice label="Symmetry" options={SYMMETRIES} />
      </div>
      <JobButton>Generate</JobButton>
    </form>
  );
}
