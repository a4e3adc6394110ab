#!/usr/bin/env bash
# An interrupt or a full disk, at any step of a recipe, leaves all of its work or none.
# STOPS is how many places to interrupt each one at.
. tests/lib.sh

zeros=${PUZZLE//./0}
small='PRAGMA page_size = 512;'
table="$small CREATE TABLE puzzles(id INTEGER PRIMARY KEY, board TEXT); INSERT INTO puzzles VALUES (1, '$zeros');"

# survives NAME SETUP RECIPE: each try starts from a copy of the database, and ends with its hash.
# The user commits after one fault, in case a transaction is open. After lasting faults, they quit.
survives() {
  local DB=:memory: ends steps n tries=() quit=".open try.db"$'\n'$LOAD
  rm -f start.db try.db
  DB=start.db sql "$2"
  ends=$(sql '.restore start.db' '.sha3sum --schema' "$3" '.sha3sum --schema' | tr -d '\r' | sort)
  steps=$(sql '.restore start.db' '.progress 1' "$3" | grep -c '^Progress')
  for ((n = 1; n <= steps; n += 1 + steps / ${STOPS:-12})); do
    tries+=(".progress 1 --quiet --once --limit $n"$'\n'"$3"$'\n.progress 0\nCOMMIT;')
    tries+=(".progress 1 --quiet --limit $n"$'\n'"$3")
  done
  for ((n = 1; n <= 12; n++)); do tries+=("PRAGMA max_page_count = $n;"$'\n'"$3"$'\nCOMMIT;'); done
  for n in "${!tries[@]}"; do
    tries[n]=$'.restore start.db\nPRAGMA synchronous = OFF;\n'${tries[n]}$'\n'$quit$'\n.sha3sum --schema'
  done
  is "$1" "$(sql "$quit" 'PRAGMA synchronous = OFF;' "${tries[@]}" 2>/dev/null | grep -oE '^[0-9a-f]{56}' | sort -u)" "$ends"
}

survives clean "$table INSERT INTO puzzles(board) VALUES ('$PUZZLE'), ('$CLASH');" "$(recipe clean)"
survives guard "$table" "$(recipe guard)"
survives guard-triggers "$table" "$(recipe guard-triggers)"
survives 'guard-triggers, over the guard of release 0.2.0' "$table
  CREATE TRIGGER puzzles_update AFTER UPDATE ON puzzles BEGIN SELECT RAISE(ABORT, 'the board is already in puzzles'); END;
  CREATE TRIGGER puzzles_insert AFTER INSERT ON puzzles BEGIN UPDATE puzzles SET board = board WHERE 0; END;" \
  "$(recipe guard-triggers)"

done_testing
