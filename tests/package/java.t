#!/usr/bin/env bash
# The docs' example for Java.
. tests/package/lib.sh

fresh_clone
succeeds 'make' make -j2 -C clone CFLAGS=-O0
mv clone/build .

example java >Check.java
prints_answer 'sqlite-jdbc' java -cp /usr/share/java/sqlite-jdbc.jar -Djava.library.path="$(echo /usr/lib/*/jni)" Check.java

done_testing
