# Libraries for other machines, cross-built from the amalgamation by zig.

ZIG ?= zig
RELEASE_FILES :=

# $(call release_file,FILE,ZIG_TARGET)
define release_file
RELEASE_FILES += $1
$(DIST)/$1: ZIG_TARGET := $2
endef
$(eval $(call release_file,sudoku-linux-x86_64.so,x86_64-linux-gnu.2.17))
$(eval $(call release_file,sudoku-linux-aarch64.so,aarch64-linux-gnu.2.17))
$(eval $(call release_file,sudoku-linux-arm.so,arm-linux-gnueabihf.2.17))
$(eval $(call release_file,sudoku-linux-s390x.so,s390x-linux-gnu.2.17))
$(eval $(call release_file,sudoku-musl-x86_64.so,x86_64-linux-musl))
$(eval $(call release_file,sudoku-musl-aarch64.so,aarch64-linux-musl))
$(eval $(call release_file,sudoku-macos-x86_64.dylib,x86_64-macos.11.0))
$(eval $(call release_file,sudoku-macos-aarch64.dylib,aarch64-macos.11.0))
$(eval $(call release_file,sudoku-windows-x86_64.dll,x86_64-windows-gnu))

.PHONY: release release-headers

release: $(addprefix $(DIST)/,$(RELEASE_FILES))
	$(QUIET)cd $(DIST) && shasum -a 256 $(RELEASE_FILES) sudoku.c sudoku.h >SHA256SUMS

# Only SQLite's headers, so that zig sees nothing else of this machine's.
release-headers:
	@command -v $(firstword $(ZIG)) >/dev/null || { echo 'make release needs zig; set ZIG to it' >&2; exit 1; }
	@mkdir -p $(BUILD)/release
	$(QUIET)cp -f $(SQLITE_HEADERS) $(BUILD)/release

# Linked apart, since zig leaves an import library beside a DLL.
$(addprefix $(DIST)/,$(RELEASE_FILES)): amalgamation release-headers
	$(QUIET)$(ZIG) cc -target $(ZIG_TARGET) -std=c11 $(WARNINGS) -O2 -s -fPIC -fvisibility=hidden \
	  -shared -I$(BUILD)/release -o $(BUILD)/release/$(@F) $(DIST)/sudoku.c
	$(QUIET)cp $(BUILD)/release/$(@F) $@
