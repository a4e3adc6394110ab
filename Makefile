# Builds the extension, with GNU make. Everything made goes under $(BUILD), quietly unless V=1.
#
# A setting with := comes from the command line only, since environments use such names for other
# things: conda's compilers export a BUILD.

BUILD := build
ifneq ($(words $(BUILD)),1)
$(error BUILD must name one folder, without spaces)
endif
CFLAGS ?= -O2
V :=
QUIET := $(if $(filter 1,$(V)),,@)
# The system's Python first: many self-built ones cannot load extensions.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
VERSION := $(shell cat VERSION)

TARGET := $(shell $(CC) -dumpmachine 2>/dev/null || uname -s)
SO := so
EXE :=
SHARED := -shared
PLATFORM_CFLAGS :=
BREW_SQLITE :=
ifneq ($(findstring arwin,$(TARGET))$(findstring -macos,$(TARGET)),)
SO := dylib
SHARED := -dynamiclib
# Apple's SQLite can neither build an extension nor load one. Homebrew keeps its own off the paths.
BREW_SQLITE := $(shell brew --prefix sqlite 2>/dev/null)
else ifneq ($(findstring mingw,$(TARGET))$(findstring -windows-gnu,$(TARGET)),)
SO := dll
EXE := .exe
# Only gcc names its target mingw. ext/core/check/check.h says why it needs this.
ifneq ($(findstring mingw,$(TARGET)),)
SHARED := -shared -static-libgcc
PLATFORM_CFLAGS := -Wa,-muse-unaligned-vector-move -DSUDOKU_UNALIGNED_MOVES
endif
endif

# Looked for at each use, since `make deps` may install it on the way.
BREW_SHELL = $(if $(BREW_SQLITE),$(shell ls '$(BREW_SQLITE)/bin/sqlite3' 2>/dev/null))
SQLITE3 ?= $(or $(BREW_SHELL),sqlite3)
INCLUDES = $(CPPFLAGS) $(if $(BREW_SQLITE),-I$(BREW_SQLITE)/include)

# Callbacks have the parameters that SQLite gives them, used or not.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-unused-parameter
BASE_CFLAGS = -std=c11 $(WARNINGS) -DSUDOKU_VERSION='"$(VERSION)"' $(INCLUDES)
COMPILE = $(CC) $(BASE_CFLAGS) $(PLATFORM_CFLAGS) $(CFLAGS)

HEADERS := $(sort $(wildcard ext/*.h ext/*/*.h ext/core/*/*.h ext/core/classic/*/*.h))
CORE_SOURCES := $(sort $(wildcard ext/core/*/*.c ext/core/classic/*/*.c))
SOURCES := $(CORE_SOURCES) $(sort $(wildcard ext/sql/*.c)) ext/sudoku.c
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
EXTENSION := $(BUILD)/sudoku.$(SO)

export BUILD SQLITE3 PYTHON EXE
export PYTHONDONTWRITEBYTECODE := 1

.PHONY: all deps demo clean FORCE
.DELETE_ON_ERROR:

all: $(EXTENSION)

$(EXTENSION): $(OBJECTS)
	$(QUIET)$(CC) $(CFLAGS) $(SHARED) -o $@ $(OBJECTS) $(LDFLAGS)

$(BUILD)/%.o: %.c $(HEADERS) $(BUILD)/flags
	@mkdir -p $(@D)
	$(QUIET)$(COMPILE) -fPIC -fvisibility=hidden -c -o $@ $<

# Changes when the compiler or its flags do. Everything compiled depends on it, so it is also where
# `make -j deps demo` waits for deps.
$(BUILD)/flags: export FLAGS = $(COMPILE) $(LDFLAGS)
$(BUILD)/flags: FORCE | $(filter deps,$(MAKECMDGOALS))
	@mkdir -p $(@D)
	@printf '%s\n' "$$FLAGS" | cmp -s - $@ || printf '%s\n' "$$FLAGS" >$@

deps:
	@CC='$(CC)' CPPFLAGS='$(INCLUDES)' SHARED='$(SHARED)' SO=$(SO) \
	  WANTS_WASM='$(filter wasm playground,$(MAKECMDGOALS))' sh scripts/deps.sh

demo: $(EXTENSION)
	@$(SQLITE3) -bail -init /dev/null -batch -cmd '.load $(BUILD)/sudoku' :memory: <demo/demo.sql

clean:
	rm -rf $(BUILD)

# Python's source package has none of these.
-include packaging/packaging.mk packaging/release.mk packaging/wasm.mk tests/tests.mk tests/heavy.mk
