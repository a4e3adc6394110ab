# The tests, the linters and the benchmark.

.PHONY: test check test-programs test-corpus test-extreme lint bench bench-programs

TEST_HEADERS := $(wildcard tests/*/*.h)
# The C tests link their own copy of the core, with assert() switched on.
ASSERTS := -DSUDOKU_DEBUG
CORE_OBJECTS := $(CORE_SOURCES:%.c=$(BUILD)/checked/%.o)
CORE_TESTS := $(patsubst tests/core/%.c,$(BUILD)/tests/%$(EXE),$(wildcard tests/core/*.c))
TESTS := tests/core/*.c tests/sql/*.t tests/recipes/*.t tests/docs/*.t tests/make/*.t
PROVE := prove --exec tests/run --jobs 2

.SECONDARY: $(CORE_OBJECTS)
$(BUILD)/checked/%.o: %.c $(HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	$(QUIET)$(COMPILE) $(ASSERTS) -c -o $@ $<

$(BUILD)/tests/%$(EXE): tests/core/%.c $(TEST_HEADERS) $(CORE_OBJECTS)
	@mkdir -p $(@D)
	$(QUIET)$(COMPILE) $(ASSERTS) -o $@ $< $(CORE_OBJECTS) $(LDFLAGS)

$(BUILD)/tests/floor.$(SO): tests/bench/floor.c $(TEST_HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	$(QUIET)$(COMPILE) -fPIC $(SHARED) -o $@ $< $(LDFLAGS)

test-programs: $(EXTENSION) $(CORE_TESTS)

test: test-programs
	@$(PROVE) $(TESTS)

check: test

# SHARED_DIR holds public puzzle files and their answers, which are not part of this project.
test-corpus test-extreme bench: export SHARED_DIR ?= ../shared
test-corpus: $(EXTENSION)
	@$(PROVE) tests/corpus/*.t

test-extreme: $(EXTENSION)
	@EXTREME=355 $(PROVE) tests/corpus/paths.t

bench-programs: $(EXTENSION) $(BUILD)/tests/floor.$(SO)

PUZZLES :=
bench: bench-programs
	@$(PYTHON) tests/bench/main.py $(PUZZLES)

C_FILES := $(SOURCES) $(wildcard tests/*/*.c)
PYTHON_FILES := $(wildcard tests/*/*.py packaging/python/*.py packaging/python/*/*.py)
NODE_TOOLS = $(TOOLS)/node/node_modules

lint:
	clang-format --dry-run --Werror $(C_FILES) $(HEADERS) $(TEST_HEADERS) packaging/wasm/missing.c
	printf '%s\n' $(C_FILES) | xargs -P 2 -I {} clang-tidy --quiet {} -- $(BASE_CFLAGS)
	clang-tidy --quiet ext/core/check/kernel_neon.c -- $(BASE_CFLAGS) --target=aarch64-linux-gnu -ffreestanding
	shellcheck -x .ci/run .ci/*.sh packaging/*.sh scripts/*.sh tests/run tests/*.sh tests/*/*.sh tests/*/*.t
	$(PYTHON) -m flake8 --max-line-length 100 $(PYTHON_FILES)
	$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/mypy $(PYTHON_FILES)
	NODE_PATH=$(NODE_TOOLS) $(NODE_TOOLS)/.bin/eslint --config packaging/node/eslint.config.js packaging/node
	$(NODE_TOOLS)/.bin/tsc --noEmit --strict --allowJs --checkJs --module node16 --target es2022 \
	  --typeRoots $(NODE_TOOLS)/@types --types node packaging/node/index.js packaging/node/index.d.ts
	for cc in gcc clang; do \
	  $(MAKE) BUILD=$(BUILD)/lint-$$cc CC=$$cc CFLAGS='-O2 -Werror' \
	    test-programs host-programs bench-programs || exit; \
	done
