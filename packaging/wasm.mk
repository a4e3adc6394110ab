# The WebAssembly package, and the playground that uses it.

WASM_CC ?= clang-19
WASM := $(BUILD)/wasm
WASM_PACKAGE := $(DIST)/sqlite-sudoku-wasm-$(VERSION).tgz
PLAYGROUND := $(BUILD)/playground
PORT := 4173
# Where stb_sprintf.h lies, within stb/.
STB_INCLUDE ?= /usr/include
export WASM_CC STB_INCLUDE

WASM_CFLAGS = --target=wasm32-wasi -std=c11 $(WARNINGS) -O2 -fPIC -fvisibility=hidden -DSQLITE_CORE \
  -msimd128 -mbulk-memory -mmutable-globals -msign-ext -isystem $(WASM)/include
WASM_LDFLAGS := -nostartfiles -nodefaultlibs -lc -s \
  -Wl,--experimental-pic,-shared,-Bsymbolic,--no-entry,--unresolved-symbols=import-dynamic,--export=sqlite3_sudoku_init

.PHONY: wasm wasm-toolchain playground-files playground-site playground

wasm: $(WASM_PACKAGE)

# Only the headers that it needs, so that the compiler sees nothing else of this machine's.
wasm-toolchain: | $(filter deps,$(MAKECMDGOALS))
	@sh scripts/has-wasm-toolchain.sh || { echo 'make wasm needs clang 19 with lld and wasi-libc, stb_sprintf.h and npm;' \
	  'run: make deps wasm' >&2; exit 1; }
	@mkdir -p $(WASM)/include/stb
	$(QUIET)cp -f $(SQLITE_HEADERS) $(WASM)/include && cp -f $(STB_INCLUDE)/stb/stb_sprintf.h $(WASM)/include/stb

$(WASM)/sudoku.wasm: $(SOURCES) $(HEADERS) VERSION packaging/wasm/missing.c | wasm-toolchain
	$(QUIET)sh packaging/amalgamate.sh $(SOURCES) >$(WASM)/sudoku.c
	$(QUIET)$(WASM_CC) $(WASM_CFLAGS) -o $@ $(WASM)/sudoku.c packaging/wasm/missing.c $(WASM_LDFLAGS)

$(WASM_PACKAGE): $(WASM)/sudoku.wasm LICENSE $(addprefix packaging/wasm/,index.js index.d.ts package.json)
	@rm -rf $(WASM)/package && mkdir -p $(WASM)/package $(DIST)
	$(QUIET)cp $(filter-out $<,$^) $(WASM)/package
	$(QUIET)echo "export default '$$(base64 <$< | tr -d '\n')';" >$(WASM)/package/binary.js
	$(QUIET)cd $(WASM)/package && npm pkg set version=$(VERSION) && npm pack --silent --pack-destination $(abspath $(DIST))

# Built in a copy, so that nothing is written beside the sources.
$(PLAYGROUND)/node_modules/.done: demo/package.json demo/package-lock.json $(WASM_PACKAGE)
	@mkdir -p $(PLAYGROUND)
	$(QUIET)cp demo/package*.json $(PLAYGROUND)
	$(QUIET)cd $(PLAYGROUND) && npm ci --silent && npm install --silent --no-save $(abspath $(WASM_PACKAGE))
	@touch $@

playground-files: $(PLAYGROUND)/node_modules/.done
	$(QUIET)rm -rf $(PLAYGROUND)/src && cp -R demo/* $(PLAYGROUND)

playground-site: playground-files
	$(QUIET)cd $(PLAYGROUND) && npx vite build --logLevel warn

playground: playground-site
	@echo 'The site is in $(PLAYGROUND)/dist. Ctrl-C stops the server.'
	$(QUIET)cd $(PLAYGROUND) && npx vite preview --host localhost --port $(PORT)
