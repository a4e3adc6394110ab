#!/usr/bin/env bash
# packaging/amalgamate.sh, on a small tree.
. tests/lib.sh

cp "$ROOT"/{VERSION,LICENSE} .
mkdir -p src/a/deep src/b
echo 'int shared;' >src/shared.h
printf '#include "../../shared.h"\n#include "./../../shared.h"\n' >src/a/deep/a.c
printf '#include "../a/../shared.h"\nint b;\n' >src/b/b.c
echo '#include "gone.h"' >src/lacking.c

capture sh "$ROOT/packaging/amalgamate.sh" src/a/deep/a.c src/b/b.c
is 'a header comes once, however it is reached' "$STATUS $(grep '^int' <<<"$OUT")" $'0 int shared;\nint b;'
capture sh "$ROOT/packaging/amalgamate.sh" src/lacking.c
is 'a missing header is an error' "$STATUS $(grep cannot <<<"$OUT")" \
  '1 amalgamate.sh: cannot read src/gone.h, which src/lacking.c names'

# In one file, two sources may not use the same static name.
(cd "$ROOT" && sh packaging/amalgamate.sh ext/core/*/*.c ext/core/classic/*/*.c) >core.c
succeeds 'the core compiles as one file' cc -std=c11 -fsyntax-only core.c

done_testing
