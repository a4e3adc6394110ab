#!/usr/bin/env bash
# The docs' examples for Node and Java.
. tests/package/lib.sh

fresh_clone
succeeds 'make' make -j2 -C clone
mv clone/build .

NODE_PATH=$TOOLS/node/node_modules prints_answer 'better-sqlite3' node -e "$(example node)"
example java >Check.java
prints_answer 'sqlite-jdbc' java -cp /usr/share/java/sqlite-jdbc.jar -Djava.library.path="$(echo /usr/lib/*/jni)" Check.java

done_testing
