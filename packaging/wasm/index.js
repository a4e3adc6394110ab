// Adds the sqlite-sudoku extension to a copy of SQLite's official WebAssembly build.
//
// That build cannot load extensions, so this does what dlopen() would. Our module shares the host's
// memory and function table, and calls the host's exports directly.

import binary from './binary.js';

// The hardest rating takes less than half of this.
const STACK_SIZE = 256 * 1024;

/**
 * The parts of the host that are used here.
 * @typedef {object} Host
 * @property {{ exports: Record<string, any>, memory: WebAssembly.Memory,
 *   functionTable(): WebAssembly.Table }} wasm
 * @property {Record<string, any>} capi
 */

/** @type {WeakMap<WebAssembly.Memory, Promise<number>>} */
const installs = new WeakMap();

/** @param {object} sqlite3 */
export async function install(sqlite3) {
  const host = /** @type {Host} */ (sqlite3);
  if (!host?.wasm?.exports || !host.wasm.memory || !host.wasm.functionTable || !host.capi) {
    throw new Error(
      'sqlite-sudoku-wasm: pass install() the result of `await init()` from @sqlite.org/sqlite-wasm',
    );
  }
  const { memory } = host.wasm;
  if (!installs.has(memory)) installs.set(memory, link(host));
  let entryPoint;
  try {
    entryPoint = await installs.get(memory);
  } catch (error) {
    installs.delete(memory);
    throw error;
  }
  // Each time, since sqlite3_reset_auto_extension() may have run. SQLite ignores a repeat.
  const status = host.wasm.exports.sqlite3_auto_extension(entryPoint);
  if (status !== 0) throw new Error(`sqlite-sudoku-wasm: ${host.capi.sqlite3_errstr(status)}`);
}

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const bytes = Uint8Array.from(atob(binary), (character) => character.charCodeAt(0));
  if (!WebAssembly.validate(bytes)) {
    throw new Error(
      'sqlite-sudoku-wasm needs WebAssembly SIMD, which this browser or runtime lacks',
    );
  }
  return WebAssembly.compile(bytes);
}

/**
 * The module's needs are the first part of its dylink.0 section: a type, a size, and then four
 * numbers, each in groups of seven bits with the lowest first.
 * @param {WebAssembly.Module} module
 */
function needsOf(module) {
  const bytes = new Uint8Array(WebAssembly.Module.customSections(module, 'dylink.0')[0]).values();
  /** @returns {number} */
  const next = () => {
    const byte = bytes.next().value ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * next();
  };
  const [, , dataSize, dataAlignmentBits, tableSize] = [next(), next(), next(), next(), next()];
  return { dataSize, alignment: Math.max(16, 2 ** dataAlignmentBits), tableSize };
}

/**
 * Gives each routine that the module imports, or says which ones the host lacks.
 * @param {Host} host
 * @param {WebAssembly.Module} module
 */
function routinesFor(host, module) {
  const { wasm, capi } = host;
  // This one is variadic, so the host offers it only to JavaScript.
  const vtabConfig = capi.sqlite3_vtab_config;
  /** @type {Record<string, any>} */
  const routines = {
    ...wasm.exports,
    sqlite3_vtab_config:
      vtabConfig && ((/** @type {number} */ db, /** @type {number} */ op) => vtabConfig(db, op, 0)),
  };
  const wanted = WebAssembly.Module.imports(module)
    .map(({ name }) => name)
    .filter((name) => name.startsWith('sqlite3_'));
  const lacking = [...new Set([...wanted, 'sqlite3_auto_extension'])].filter(
    (name) => !routines[name],
  );
  if (lacking.length > 0) {
    throw new Error(`sqlite-sudoku-wasm: this build of SQLite lacks ${lacking.join(', ')}`);
  }
  return routines;
}

/**
 * Gives the place of the entry point in the host's function table.
 * @param {Host} host
 */
async function link(host) {
  const module = await compile();
  const routines = routinesFor(host, module);
  const { dataSize, alignment, tableSize } = needsOf(module);
  const { memory } = host.wasm;
  const table = host.wasm.functionTable();

  // The host exports no stack pointer, so the module gets a stack of its own, below its data.
  const size = STACK_SIZE + alignment + dataSize;
  const block = routines.sqlite3_malloc(size) >>> 0;
  if (block === 0) throw new Error('sqlite-sudoku-wasm: out of memory');
  new Uint8Array(memory.buffer, block, size).fill(0);
  const data = Math.ceil((block + STACK_SIZE) / alignment) * alignment;

  const global = (/** @type {number} */ value, mutable = true) =>
    new WebAssembly.Global({ value: 'i32', mutable }, value);
  const pointerTo = (/** @type {Function} */ routine) => {
    const index = table.grow(1);
    table.set(index, routine);
    return index;
  };
  const instance = await WebAssembly.instantiate(module, {
    env: {
      ...routines,
      memory,
      __indirect_function_table: table,
      __stack_pointer: global(data),
      __memory_base: global(data, false),
      __table_base: global(table.grow(tableSize), false),
    },
    'GOT.func': { sqlite3_free: global(pointerTo(routines.sqlite3_free)) },
  });
  const exports = /** @type {Record<string, Function>} */ (instance.exports);
  exports.__wasm_apply_data_relocs();
  return pointerTo(exports.sqlite3_sudoku_init);
}
