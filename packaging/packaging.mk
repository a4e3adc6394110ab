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
RECIPES := $(wildcard sql/*)

.PHONY: install uninstall dist amalgamation wheel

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
	cp -R Makefile README.md LICENSE VERSION .clang-format .clang-tidy .ci docs ext packaging \
	  scripts sql tests $(DIST)/$(RELEASE)
	tar -C $(DIST) -czf $(DIST)/$(RELEASE).tar.gz $(RELEASE)
	rm -rf $(DIST)/$(RELEASE)

amalgamation:
	mkdir -p $(DIST)
	sh packaging/amalgamate.sh $(SOURCES) >$(DIST)/sudoku.c || { rm $(DIST)/sudoku.c; false; }
	cp ext/sudoku.h $(DIST)

# Built from the tarball, because setuptools writes beside its sources.
wheel: dist
	rm -rf $(BUILD)/$(RELEASE)
	tar -C $(BUILD) -xzf $(DIST)/$(RELEASE).tar.gz
	$(PYTHON) -m pip wheel --quiet --no-deps --no-index --no-build-isolation --wheel-dir $(DIST) \
	  $(abspath $(BUILD))/$(RELEASE)/packaging/python
	rm -rf $(BUILD)/$(RELEASE)
