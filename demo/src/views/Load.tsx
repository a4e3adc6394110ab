// Ways to bring boards in: files, the sample, pasted text, typing, or the generator.
import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import sample from '../../messy.txt?raw';
import type { Connection } from '../connection';
import { addFiles, addRows } from '../files';
import { runJob } from '../jobs';
import { FIND, MAKE, READ_LINK } from '../queries';
import { Behind, JobButton } from '../shared';
import { openEmptyGrid } from './AnyGrid';
import { Generate } from './Generate';

const rules = signal('');

const load = (files: File[]) =>
  runJob('Reading', (bank) => addFiles(bank, files, rules.value.trim()));

async function addSample(bank: Connection) {
  await addRows(bank, 'Reading', {
    name: 'the sample',
    queries: [FIND, MAKE],
    bind: {
      ':source': 'newsletter.txt',
      ':text': sample,
      ':rules': '',
      ':size': '',
      ':count': 300,
      ':seed': 1,
      ':wishes': '',
    },
  });
  return { text: 'Added a messy newsletter, and 300 new puzzles.' };
}

export function Load() {
  const [text, setText] = useState('');

  // A file that is dropped beside its target would replace the page.
  useEffect(() => {
    const allow = (event: DragEvent) =>
      event.dataTransfer?.types.includes('Files') && event.preventDefault();
    addEventListener('dragover', allow);
    addEventListener('drop', (event) => {
      allow(event);
      if (event.dataTransfer?.files.length) void load([...event.dataTransfer.files]);
    });
  }, []);

  const pick = (input: HTMLInputElement) => {
    if (input.files?.length) void load([...input.files]);
    input.value = '';
  };

  return (
    <section aria-label="Load">
      <div class="ways">
        <div>
          <h2>Open</h2>
          <label class="drop">
            <input type="file" multiple onChange={(event) => pick(event.currentTarget)} />
            <b>Drop files, or pick some</b>
            <span>text, CSV, JSON, HTML, source code, f-puzzles or SQLite</span>
          </label>
          <JobButton class="primary" onClick={() => void runJob('Reading', addSample)}>
            Take the sample
          </JobButton>
        </div>
        <div>
          <h2>Paste or type</h2>
          <textarea
            aria-label="Text with boards"
            placeholder="Any text with boards of any size in it, or f-puzzles links"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <div class="pair">
            <JobButton
              disabled={!text}
              onClick={() => void load([new File([text], 'pasted text')])}
            >
              Find its boards
            </JobButton>
            <button onClick={openEmptyGrid}>Type in a puzzle</button>
          </div>
        </div>
        <Generate />
      </div>
      <label class="given-rules">
        Rules for the boards in a text, if they are not plain
        <input
          placeholder="such as diagonal"
          spellcheck={false}
          value={rules.value}
          onInput={(event) => (rules.value = event.currentTarget.value)}
        />
      </label>
      <Behind sql={[FIND, READ_LINK, MAKE].join(';\n\n')} canRun={false} />
    </section>
  );
}
