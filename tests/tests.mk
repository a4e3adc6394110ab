# The tests, the linters and the benchmark.

.PHONY: test test-programs test-corpus test-package lint bench

TEST_HEADERS := $(wildcard tests/*/*.h)
CORE_OBJECTS := $(CORE_SOURCES:%.c=$(BUILD)/%.o)
CORE_TESTS := $(patsubst tests/core/%.c,$(BUILD)/tests/%$(EXE),$(wildcard tests/core/*.c))
PROVE := prove --exec bash

$(BUILD)/tests/%$(EXE): tests/core/%.c $(TEST_HEADERS) $(CORE_OBJECTS)
	@mkdir -p $(@D)
	@echo "$(CC) $(CFLAGS) $<"
	@$(COMPILE) -o $@ $< $(CORE_OBJECTS) $(LDFLAGS)

$(BUILD)/tests/floor.$(SO): tests/bench/floor.c $(TEST_HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	$(COMPILE) -fPIC $(SHARED) -o $@ $< $(LDFLAGS)

test-programs: $(EXTENSION) $(CORE_TESTS)

test: test-programs
	@$(PROVE) tests/*.t

# SHARED_DIR holds corpus/ and cases.jsonl, which are not part of this project.
test-corpus: export SHARED_DIR ?= ../shared
test-corpus: $(EXTENSION)
	@$(PROVE) tests/corpus/*.t

test-package: $(EXTENSION)
	@$(PROVE) tests/package/*.t

bench: $(EXTENSION) $(BUILD)/tests/floor.$(SO)
	@$(PYTHON) tests/bench/main.py $(PUZZLES)

C_FILES := $(SOURCES) $(wildcard tests/*/*.c)
PYTHON_FILES := $(wildcard tests/*/*.py)

lint:
	clang-format --dry-run --Werror $(C_FILES) $(HEADERS) $(TEST_HEADERS)
	printf '%s\n' $(C_FILES) | xargs -P 2 -I {} clang-tidy --quiet {} -- $(BASE_CFLAGS)
	shellcheck -x .ci/run scripts/*.sh tests/*.sh tests/*/*.sh tests/*.t tests/*/*.t
	$(PYTHON) -m flake8 --max-line-length 100 $(PYTHON_FILES)
	$(PYTHON) -m mypy --strict --cache-dir $(BUILD)/mypy $(PYTHON_FILES)
	for cc in gcc clang; do \
	  $(MAKE) BUILD=$(BUILD)/lint-$$cc CC=$$cc CFLAGS='-O2 -Werror' \
	    test-programs $(BUILD)/lint-$$cc/tests/floor.$(SO) || exit; \
	done
