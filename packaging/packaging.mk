# Installing, and the files to hand out.

# PREFIX and DESTDIR may come from the environment, as packagers expect. The rest may not.
PREFIX ?= /usr/local
prefix := $(PREFIX)
libdir := $(prefix)/lib
datadir := $(prefix)/share
LIBDIR := $(libdir)
DATADIR := $(datadir)/sqlite-sudoku
DIST := $(BUILD)/dist
RELEASE := sqlite-sudoku-$(VERSION)
SDIST := $(DIST)/sqlite_sudoku-$(VERSION).tar.gz
# For a recipe: the two files that $(CC) would include.
SQLITE_HEADERS = $$(echo | $(CC) $(INCLUDES) -include sqlite3ext.h -M -x c - | grep -oE '[^ ]*sqlite3(ext)?\.h')
RECIPES := $(wildcard sql/*)

.PHONY: install uninstall dist amalgamation sdist wheel node-library npm

install: $(EXTENSION)
	install -d '$(DESTDIR)$(LIBDIR)' '$(DESTDIR)$(DATADIR)'
	install -m 755 $(EXTENSION) '$(DESTDIR)$(LIBDIR)'
	install -m 644 $(RECIPES) '$(DESTDIR)$(DATADIR)'

uninstall:
	rm -f '$(DESTDIR)$(LIBDIR)/sudoku.$(SO)' $(RECIPES:sql/%='$(DESTDIR)$(DATADIR)/%')
	rmdir '$(DESTDIR)$(DATADIR)' 2>/dev/null || true

dist:
	rm -rf $(DIST)/$(RELEASE)
	mkdir -p $(DIST)/$(RELEASE)
	cp -R Makefile README.md CHANGELOG.md LICENSE VERSION .clang-format .clang-tidy .prettierrc package.json .ci demo docs \
	  ext packaging scripts sql tests $(DIST)/$(RELEASE)
	tar -C $(DIST) -czf $(DIST)/$(RELEASE).tar.gz $(RELEASE)
	rm -rf $(DIST)/$(RELEASE)

amalgamation:
	mkdir -p $(DIST)
	sh packaging/amalgamate.sh $(SOURCES) >$(DIST)/sudoku.c || { rm $(DIST)/sudoku.c; false; }
	cp ext/sudoku.h $(DIST)

# Built from the tarball, because setuptools writes beside its sources.
sdist: dist
	rm -rf $(BUILD)/$(RELEASE) $(BUILD)/sdist
	tar -C $(BUILD) -xzf $(DIST)/$(RELEASE).tar.gz
	cd $(BUILD)/$(RELEASE)/packaging/python && \
	  $(PYTHON) -c 'from setuptools import build_meta; build_meta.build_sdist("../../../sdist")' >/dev/null
	mv $(BUILD)/sdist/*.tar.gz $(SDIST)
	rm -rf $(BUILD)/$(RELEASE) $(BUILD)/sdist

wheel: sdist
	$(PYTHON) -m pip wheel --quiet --no-deps --no-index --no-build-isolation --no-cache-dir \
	  --wheel-dir $(DIST) $(abspath $(SDIST))

# npm runs this before it packs, also when it installs from a git URL. package.json names the folder.
node-library:
	@$(MAKE) --no-print-directory BUILD=build/node/$$(node -p 'process.platform + "-" + process.arch')

npm:
	mkdir -p $(DIST)
	npm pack --silent --pack-destination $(DIST)
