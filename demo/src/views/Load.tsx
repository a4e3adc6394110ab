// Ways to bring boards in: files, pasted text, the sample, or the generator.
import { useEffect, useState } from 'preact/hooks';
import sample from '../../messy.txt?raw';
import { ask, Cancelled, causeOf, change, keep } from '../database';
import { inBatches, notice, progress, runJob, version } from '../jobs';
import { ADD_GENERATED, ADD_TEXT } from '../schema';
import { Behind, counted } from '../shared';

const LARGEST_FILE = 200e6;

async function addFile(file: File) {
  if (file.size > LARGEST_FILE) throw new Error(`it is over ${LARGEST_FILE / 1e6} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isDatabase = new TextDecoder().decode(bytes.subarray(0, 16)) === 'SQLite format 3\0';
  if (isDatabase) return ask((api) => api.addDatabase(file.name, bytes));
  return change(ADD_TEXT, { ':source': file.name, ':text': bytes });
}

async function addFiles(files: File[]) {
  const problems = [];
  let added = 0;
  for (const [done, file] of files.entries()) {
    progress.value =
      files.length > 1
        ? { label: 'Reading files', done, total: files.length }
        : { label: `Reading ${file.name}` };
    try {
      const count = await addFile(file);
      if (count === 0) problems.push(`${file.name} has no board.`);
      added += count;
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      problems.push(`${file.name} could not be read: ${causeOf(error)}.`);
    }
  }
  await keep();
  version.value++;
  const shown =
    problems.length > 3
      ? [...problems.slice(0, 3), `So it went with ${problems.length - 3} more.`]
      : problems;
  notice.value = {
    text: [`Added ${counted(added, 'board')}.`, ...shown].join(' '),
    isError: problems.length > 0,
  };
}

const load = (files: File[]) => void runJob('Reading', () => addFiles(files), true);

const generate = (count: number, symmetry: string) =>
  inBatches('Generating', ADD_GENERATED, 50, count, { ':symmetry': symmetry });

async function addSample() {
  await addFiles([new File([sample], 'newsletter.txt')]);
  await generate(300, 'none');
  notice.value = { text: 'Added a messy newsletter, and 300 new puzzles.' };
}

export function Load() {
  const [text, setText] = useState('');

  // A file that is dropped beside its target would replace the page, and all that is loaded with it.
  useEffect(() => {
    const allow = (event: DragEvent) =>
      event.dataTransfer?.types.includes('Files') && event.preventDefault();
    addEventListener('dragover', allow);
    addEventListener('drop', (event) => {
      allow(event);
      if (event.dataTransfer?.files.length) load([...event.dataTransfer.files]);
    });
  }, []);

  const pick = (input: HTMLInputElement) => {
    load([...(input.files ?? [])]);
    input.value = '';
  };
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    void runJob(
      'Generating',
      () => generate(Number(form.get('count')), form.get('symmetry') as string),
      true,
    );
  };

  return (
    <section aria-label="Load">
      <div class="ways">
        <div>
          <h2>Open</h2>
          <label class="drop">
            <input type="file" multiple onChange={(event) => pick(event.currentTarget)} />
            <b>Drop files, or pick some</b>
            <span>text, CSV, JSON, HTML, source code or SQLite</span>
          </label>
          <button class="primary" onClick={() => void runJob('Reading', addSample, true)}>
            Take the sample
          </button>
        </div>
        <div>
          <h2>Paste</h2>
          <textarea
            aria-label="Text with boards"
            placeholder="Any text with boards in it"
            spellcheck={false}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <button disabled={!text} onClick={() => load([new File([text], 'pasted text')])}>
            Find its boards
          </button>
        </div>
        <form onSubmit={submit}>
          <h2>Generate</h2>
          <div class="fields">
            <label>
              How many{' '}
              <input
                name="count"
                type="number"
                min={1}
                max={1000000}
                defaultValue="1000"
                required
              />
            </label>
            <label>
              Symmetry
              <select name="symmetry">
                {['rotate180', 'rotate90', 'mirror', 'flip', 'none'].map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </select>
            </label>
          </div>
          <button>Generate</button>
        </form>
      </div>
      <Behind sql={`${ADD_TEXT};\n\n${ADD_GENERATED};`} canRun={false} />
    </section>
  );
}
