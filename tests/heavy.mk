# The heavy checks, each in a build folder of its own. .ci/tools.sh installs what they need.

.PHONY: host-programs test-oom test-interrupt test-two-sqlites test-sanitize test-valgrind test-threads fuzz coverage test-mutants test-versions \
  test-titles test-pictures test-links test-nehalem test-arm bench-arm test-windows test-release test-package

export TOOLS := $(abspath build/tools)
HOST_TESTS := $(patsubst tests/host/%.c,$(BUILD)/host/%,$(wildcard tests/host/*.c))
SANITIZE := -O1 -g -DSUDOKU_DEBUG -fsanitize=address,undefined -fno-sanitize-recover=all
# Not the shell's own 1, which a test may expect.
SANITIZER_EXIT := ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1

BY_SQLITE := TESTS='tests/sql/*.t tests/recipes/*.t tests/docs/*.t'
# Emulation is slow, so it gets the tests that depend on the CPU.
BY_CPU := TESTS='$(patsubst %,tests/core/%.c,kernels guard_page solver rating seeded) \
  $(patsubst %,tests/sql/%.t,load stored valid formats solve finding grading explaining seeded puzzles)'

$(TOOLS)/%/.done:
	@echo "$(@D) is missing: run .ci/tools.sh" >&2; exit 1

$(BUILD)/host/%: tests/host/%.c $(TEST_HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	$(QUIET)$(COMPILE) -pthread -o $@ $< $(LDFLAGS) -lsqlite3 -ldl

host-programs: $(EXTENSION) $(HOST_TESTS)

test-oom: host-programs
	prove --exec '' $(BUILD)/host/oom :: $(abspath $(EXTENSION))

test-interrupt: host-programs
	prove --exec '' $(BUILD)/host/interrupt :: $(abspath $(EXTENSION))

test-two-sqlites: host-programs
	cp $(EXTENSION) $(BUILD)/host/copy.$(SO)
	cp "$$($(CC) -print-file-name=libsqlite3.so)" $(BUILD)/host/other-sqlite.so
	prove --exec '' $(BUILD)/host/two_sqlites :: \
	  $(abspath $(EXTENSION) $(BUILD)/host/copy.$(SO) $(BUILD)/host/other-sqlite.so)

test-pictures: $(EXTENSION)
	$(PYTHON) tests/pictures/test_svg.py

test-links: $(EXTENSION) $(TOOLS)/node/.done
	@$(PROVE) tests/heavy/links.t

test-titles: $(BUILD)/tests/titles
	prove --exec '' $(BUILD)/tests/titles :: all

# Only clang sees some undefined behaviour, such as adding 0 to NULL. Its traps need no runtime.
test-sanitize:
	$(SANITIZER_EXIT) $(MAKE) BUILD=$(BUILD)/sanitize CC=gcc CFLAGS='$(SANITIZE)' \
	  SQLITE3="env LD_PRELOAD=$$(gcc -print-file-name=libasan.so) $(SQLITE3)" test test-oom test-interrupt
	$(MAKE) BUILD=$(BUILD)/traps CC=clang CFLAGS='-O1 -DSUDOKU_DEBUG -fsanitize=undefined -fsanitize-trap=all' \
	  TESTS='tests/core/*.c tests/sql/*.t' test

test-valgrind: $(EXTENSION)
	@$(PROVE) tests/heavy/valgrind.t

test-threads:
	$(MAKE) BUILD=$(BUILD)/tsan CC=gcc CFLAGS='-O1 -g -fsanitize=thread' host-programs
	prove --exec '' $(BUILD)/tsan/host/threads :: $(abspath $(BUILD))/tsan/sudoku

# A short seeded run. A reload of its cases would go by the clock, and make each run differ.
# For a long one: make fuzz FUZZ_OPTIONS=-max_total_time=600
fuzz: export FUZZ_OPTIONS ?= -seed=1 -runs=100000 -reload=0
fuzz:
	@mkdir -p $(BUILD)
	clang $(BASE_CFLAGS) -Werror $(SANITIZE) -fsanitize=fuzzer -fno-sanitize-coverage=trace-cmp \
	  -o $(BUILD)/fuzzer tests/fuzz/read.c $(CORE_SOURCES)
	@$(PROVE) -v tests/fuzz/fuzz.t

ARM := CC=aarch64-linux-gnu-gcc CPPFLAGS=-I$(TOOLS)/include \
  RUN='qemu-aarch64 -L $(TOOLS)/arm64/root' \
  SQLITE3='qemu-aarch64 -L $(TOOLS)/arm64/root $(TOOLS)/arm64/root/usr/bin/sqlite3'
COVER := CFLAGS='-O0 --coverage' ASSERTS=

# The NEON kernel runs only under emulation, so it is counted apart.
coverage: $(TOOLS)/sqlite-3.30/.done $(TOOLS)/sqlite-3.31/.done $(TOOLS)/arm64/.done $(TOOLS)/include/.done
	rm -rf $(BUILD)/coverage $(BUILD)/coverage-arm
	$(MAKE) BUILD=$(BUILD)/coverage CC=gcc $(COVER) test test-oom test-interrupt test-two-sqlites
	BUILD=$(BUILD)/coverage $(PROVE) tests/heavy/too-old.t
	gcovr --filter ext/ --print-summary --fail-under-line 100 --fail-under-branch 95 $(BUILD)/coverage
	$(MAKE) BUILD=$(BUILD)/coverage-arm $(ARM) $(COVER) test TESTS=tests/sql/valid.t
	gcovr --filter ext/core/check/kernel_neon.c --gcov-executable aarch64-linux-gnu-gcov \
	  --print-summary --fail-under-line 100 --fail-under-branch 95 $(BUILD)/coverage-arm

test-mutants: $(EXTENSION)
	@$(PROVE) tests/heavy/mutants*.t

test-versions: test-programs $(addprefix $(TOOLS)/sqlite-,3.30/.done 3.31/.done 3.34/.done newest/.done)
	$(PROVE) tests/heavy/too-old.t tests/heavy/terminal.t
	$(MAKE) SQLITE3=$(TOOLS)/sqlite-3.31/bin/sqlite3 TESTS='tests/sql/*.t tests/recipes/*.t' test
	$(MAKE) SQLITE3=$(TOOLS)/sqlite-3.34/bin/sqlite3 TESTS='tests/docs/*.t' test
	$(MAKE) SQLITE3=$(TOOLS)/sqlite-newest/bin/sqlite3 $(BY_SQLITE) STOPS=200 test

test-nehalem:
	$(MAKE) FASTEST_KERNEL=portable RUN='qemu-x86_64 -cpu Nehalem' \
	  SQLITE3="qemu-x86_64 -cpu Nehalem $$(command -v $(SQLITE3))" $(BY_CPU) test

test-arm: $(TOOLS)/arm64/.done $(TOOLS)/include/.done
	$(MAKE) BUILD=$(BUILD)/arm $(ARM) CFLAGS='-O2 -Werror' $(BY_CPU) test
	$(MAKE) BUILD=$(BUILD)/nosimd $(ARM) CFLAGS='-O0 -march=armv8-a+nosimd' all
	$(MAKE) BUILD=$(BUILD)/nosimd $(ARM) -o test-programs TESTS='tests/sql/load.t tests/sql/solve.t' test

# Instructions that each kernel executes for a board. Time under emulation would mean nothing.
bench-arm:
	@mkdir -p $(BUILD)/arm
	aarch64-linux-gnu-gcc $(BASE_CFLAGS) -O2 -static -o $(BUILD)/arm/once tests/bench/once.c $(CORE_SOURCES)
	qemu-aarch64 -singlestep -d exec,nochain -D $(BUILD)/arm/trace $(BUILD)/arm/once
	for kernel in neon portable; do \
	  printf '%s: ' $$kernel && grep -c "check_$$kernel$$" $(BUILD)/arm/trace || exit; \
	done

# Without address randomisation. With it, Wine's heap lands on an address that Windows reserves in
# about one start of 10,000, and Wine exits: "failed to map the shared user data".
export WINE := setarch -R wine
START_WINE = mkdir -p $(WINEPREFIX) && wineserver --persistent=120 && $(WINE) wineboot --init >/dev/null 2>&1
STOP_WINE = status=$$?; wineserver --kill; exit $$status

test-windows test-release: export WINEPREFIX := $(abspath $(BUILD))/wine
test-windows test-release: export WINEDEBUG := -all,err+virtual
test-windows: $(TOOLS)/windows/.done $(TOOLS)/include/.done
	$(START_WINE)
	$(MAKE) BUILD=$(BUILD)/windows CC=x86_64-w64-mingw32-gcc CPPFLAGS=-I$(TOOLS)/include \
	  CFLAGS='-O2 -Werror' RUN='$(WINE)' SQLITE3='$(WINE) $(TOOLS)/windows/Library/bin/sqlite3.exe' test; \
	  $(STOP_WINE)

test-release: $(addprefix $(TOOLS)/,$(addsuffix /.done,zig glibc-2.17 sqlite-3.34 arm64 armhf s390x windows node))
	$(MAKE) ZIG=$(TOOLS)/zig/bin/zig release
	$(START_WINE)
	$(PROVE) tests/heavy/release.t; $(STOP_WINE)

test-package: $(EXTENSION) $(addprefix $(TOOLS)/,node/.done node-22/.done js-hosts/.done python-hosts/.done)
	@$(PROVE) tests/package/*.t

# These run in the playground's folder, which has their npm packages.
BROWSER_TESTS := $(PLAYGROUND)/tests
.PHONY: browser-programs test-browser lint-browser bench-browser

browser-programs: $(EXTENSION) playground-site
	$(QUIET)rm -rf $(BROWSER_TESTS) && cp -R tests/browser $(BROWSER_TESTS)

test-browser bench-browser: export ROOT := $(CURDIR)
test-browser bench-browser: export NATIVE := $(abspath $(BUILD))/sudoku
test-browser bench-browser: export TARBALL := $(abspath $(WASM_PACKAGE))
test-browser: browser-programs $(TOOLS)/node/.done $(TOOLS)/geckodriver/.done
	prove --exec 'node --test-reporter=tap' $(BROWSER_TESTS)/*.test.js

bench-browser: browser-programs
	@node $(BROWSER_TESTS)/bench.js

# The analyser reports a path inside stb_sprintf.h that cannot be taken.
lint-browser: playground-files
	clang-tidy --quiet --checks=-clang-analyzer-core.NullDereference packaging/wasm/missing.c -- $(BASE_CFLAGS)
	$(PLAYGROUND)/node_modules/.bin/prettier --check --log-level warn demo packaging/wasm tests/browser
	rm -rf $(PLAYGROUND)/plain && mkdir $(PLAYGROUND)/plain && cp packaging/wasm/*.[jt]s tests/browser/*.js $(PLAYGROUND)/plain
	cd $(PLAYGROUND) && npx tsc && npx eslint src plain && \
	  npx tsc --noEmit --strict --skipLibCheck --checkJs --module nodenext --target es2022 plain/index.js
