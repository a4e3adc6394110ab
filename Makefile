# Builds the extension. Everything made goes under $(BUILD).

BUILD ?= build
CFLAGS ?= -O2
SQLITE3 ?= sqlite3
# The system's Python first: many self-built ones cannot load extensions.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
VERSION := $(shell cat VERSION)

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null || uname -s)
SO := so
SHARED := -shared
ifneq ($(findstring arwin,$(TARGET)),)
SO := dylib
SHARED := -dynamiclib
else ifneq ($(findstring mingw,$(TARGET)),)
SO := dll
EXE := .exe
SHARED := -shared -static-libgcc
# See ext/core/kernel.h.
PLATFORM_CFLAGS := -Wa,-muse-unaligned-vector-move -DSUDOKU_UNALIGNED_MOVES
endif

# Callbacks have the parameters that SQLite gives them, used or not.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-unused-parameter
BASE_CFLAGS = -std=c11 $(WARNINGS) -DSUDOKU_VERSION='"$(VERSION)"' $(CPPFLAGS)
COMPILE = $(CC) $(BASE_CFLAGS) $(PLATFORM_CFLAGS) $(CFLAGS)

HEADERS := $(sort $(wildcard ext/*.h ext/core/*.h))
CORE_SOURCES := $(sort $(wildcard ext/core/*.c))
SOURCES := $(CORE_SOURCES) $(sort $(wildcard ext/*.c))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
EXTENSION := $(BUILD)/sudoku.$(SO)

export BUILD SQLITE3 PYTHON EXE
export PYTHONDONTWRITEBYTECODE := 1

.PHONY: all deps demo clean FORCE
.DELETE_ON_ERROR:

all: $(EXTENSION)

$(EXTENSION): $(OBJECTS)
	$(CC) $(CFLAGS) $(SHARED) -o $@ $(OBJECTS) $(LDFLAGS)

$(BUILD)/%.o: %.c $(HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	@echo "$(CC) $(CFLAGS) -c $<"
	@$(COMPILE) -fPIC -fvisibility=hidden -c -o $@ $<

# Changes when the compiler or its flags do. Everything compiled depends on it, so it is also where
# `make -j deps demo` waits for deps.
$(BUILD)/flags: export FLAGS = $(COMPILE) $(LDFLAGS)
$(BUILD)/flags: FORCE | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" >$@

deps:
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' sh scripts/deps.sh

demo: $(EXTENSION)
	@$(SQLITE3) -bail -init /dev/null -batch -cmd '.load $(BUILD)/sudoku' :memory: <sql/demo.sql

clean:
	rm -rf $(BUILD)

include packaging/packaging.mk
include tests/tests.mk
include tests/heavy.mk
