#!/usr/bin/env bash
# The docs' example for Java.
. tests/package/lib.sh

fresh_clone
succeeds 'make' make -j2 -C clone CFLAGS=-O0
mv clone/build .

example java >Check.java
java=(java -cp /usr/share/java/sqlite-jdbc.jar -Djava.library.path="$(echo /usr/lib/*/jni)" Check.java)
prints_answer 'sqlite-jdbc' "${java[@]}"

binding="var q = db.prepareStatement(\"$BINDS\"); q.setString(1, \"$PUZZLE\");
  q.setBytes(2, \"$PUZZLE\".getBytes()); q.setDouble(3, 1); var rows = q.executeQuery();"
source=$(example java)
echo "${source/var rows = sql.executeQuery(\"SELECT sudoku_error(\'53.\')\");/"$binding"}" >Check.java
prints_bound 'sqlite-jdbc' "${java[@]}"

done_testing
