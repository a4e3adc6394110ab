/** The module's bytes in base64, so that no bundler or server has to find a second file. `make wasm` writes binary.js. */
declare const binary: string;
export default binary;
