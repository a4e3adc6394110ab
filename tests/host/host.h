/* For the tests that act as a host program: they link SQLite, and load the extension at argv[1]. */
#ifndef TESTS_HOST_H
#define TESTS_HOST_H

#include "../core/tap.h"

#include <sqlite3.h>
#include <stdbool.h>
#include <string.h>

#define PUZZLE_START                                                                               \
  "...........7..5..4241.....58..5.1.4......93..573.2..8...84.2....2......9.951...."
#define PUZZLE "'" PUZZLE_START ".'"
#define CLASH "'" PUZZLE_START "4'"
#define CHAINS "'...652.....29..7...9.....5.2..4.5.378...1...463.8.7..5.2.....7...8..49.....786...'"
#define STUCK "'396.2.845145986273287345691473852916..2..345885.6.4732528439167..45.8329.3.26.584'"
#define HARDEST                                                                                    \
  "'8..........36......7..9.2...5...7.......457....71...3...1....68..85...1..9....4..'"
#define SMALL "'1.....1..3.....2'"
#define KILLER "'4x4 cages=aabbcdbecdfeghfi sums=3 8 5 5 5 6 4 3 1'"
#define SOLUTION "956248173387915264241376895869531742412789356573624981638492517124857639795163428"

#define LINK                                                                                       \
  "'N4IgLglmA2CmIC4QBEBOBDA7gOxAGhFQFc4BnWMREAJVgBMACAY1mmlIfVVgYHs66AOnwgA5qgh1EAbWmgAbumhF4CAIw" \
  "FREebFwIwxWAF88wE2dNGAunjnn7lm3csuzTix/tWrRoA=='"
#define VARIANT                                                                                    \
  "'4x4 antiknight nonratio windoku thermo=r1c1 r2c1 arrow=r2c2 r3c3 r3c4 between=r4c1-r4c3 "      \
  "sandwich=0 r1c1-r1c4 index=1 r1c1-r4c1 renban=r3c1 r3c2 odd=r1c1 zipper=r1c2-r3c2 "             \
  "palindrome=r1c3 r3c1 greater=r4c4 r4c3'"

/* What sudoku_audit reads. */
#define TABLES                                                                                     \
  "CREATE TABLE IF NOT EXISTS levels(grid TEXT, answer TEXT); CREATE TABLE IF NOT EXISTS kids(a, " \
  "b, board, rules, PRIMARY KEY (a, b)) WITHOUT ROWID;"                                            \
  "CREATE TABLE IF NOT EXISTS lost(puzzle NUMERIC); REPLACE INTO lost(rowid, puzzle) VALUES (1, "  \
  "'" SOLUTION "');"                                                                               \
  "REPLACE INTO levels(rowid, grid, answer) VALUES (1, " PUZZLE ", '" SOLUTION "'), (2, " CLASH    \
  ", '" SOLUTION "');"                                                                             \
  "REPLACE INTO kids VALUES ('x', 1, " SMALL ", '4x4'), ('x', 2, " SMALL ", '4x4 no')"

/* Between them, these call every function and read every column. */
static const struct {
  const char *sql, *answer;
} queries[] = {
    {"SELECT sudoku_valid(" PUZZLE ")", "1"},
    {"SELECT sudoku_valid(CAST(" PUZZLE " AS BLOB)) = (CAST('.' AS BLOB) = x'2e')", "1"},
    {"SELECT sudoku_wellformed(' ' || " CLASH ")", "1"},
    {"SELECT sudoku_error(" CLASH ")", "4 at r2c9 repeats in column 9 (also r9c9)"},
    {"SELECT sudoku_error(zeroblob(3))", "unexpected NUL (U+0000) at line 1, character 1"},
    {"SELECT sudoku_solved('" SOLUTION "', " PUZZLE ") + sudoku_solved('" SOLUTION "')", "2"},
    {"SELECT sudoku_normalize(sudoku_pretty(" PUZZLE "))", PUZZLE_START "."},
    {"SELECT sudoku_clues(" PUZZLE ")", "26"},
    {"SELECT sudoku_unique(" PUZZLE ") + sudoku_count_solutions(" PUZZLE ", 2)", "2"},
    {"SELECT sudoku_solve(" PUZZLE ")", SOLUTION},
    {"SELECT instr(sudoku_debug(), sudoku_version())", "10"},
    {"SELECT sudoku_clues('5')", "sudoku_clues: expected 81 cells, found 1"},
    {"SELECT count(*) FROM sudoku_conflicts",
     "sudoku_conflicts: missing argument; call it as sudoku_conflicts(board [, rules])"},
    {"SELECT kind || unit || digit || row || col || message || sudoku_input FROM "
     "sudoku_conflicts(" CLASH ")",
     "column94294 at r2c9 repeats in column 9 (also r9c9)" PUZZLE_START "4 "
     "column94994 at r9c9 repeats in column 9 (also r2c9)" PUZZLE_START "4"},
    {"SELECT line FROM sudoku_each(" PUZZLE " || char(10, 10) || " CLASH ")", "1 3"},
    {"SELECT col FROM sudoku_diff('" SOLUTION "', '..' || substr('" SOLUTION "', 3))", "1 2"},
    {"SELECT step FROM sudoku_steps('..' || substr('" SOLUTION "', 3))", "1 2"},
    {"SELECT sudoku_count_solutions(" PUZZLE ", '2')", "1"},
    {"SELECT sudoku_count_solutions(" PUZZLE ", '2x')",
     "sudoku_count_solutions: the limit must be an integer from 1 to 1000000"},
    {"SELECT sudoku_extract(" PUZZLE ", '0')",
     "sudoku_extract: n must be an integer other than 0: 1 is the first board, and -1 the last"},
    {"SELECT sudoku_canonical(" CLASH ")",
     "sudoku_canonical: 4 at r2c9 repeats in column 9 (also r9c9)"},
    {"SELECT sudoku_distance(" PUZZLE ", '5')", "sudoku_distance: expected 81 cells, found 1"},
    /* The error comes after some rows, while the cursor holds copies of its arguments. */
    {"SELECT row FROM (VALUES (' ' || " CLASH "), ('5')) CROSS JOIN sudoku_diff(column1, " PUZZLE
     ")",
     "sudoku_diff: expected 81 cells, found 1"},
    {"SELECT sum(length(message) + length(sudoku_input))"
     " FROM (VALUES ('5'), (' ' || " CLASH "), (" PUZZLE ")), sudoku_conflicts(column1)",
     "273"},
    {"SELECT sudoku_extract('So: ' || " PUZZLE ", -1)", PUZZLE_START "."},
    {"SELECT sudoku_rating(" PUZZLE ") + sudoku_distance(" PUZZLE ", " CLASH ")", "3.6"},
    {"SELECT row || col || other_digit || quote(digit) || length(sudoku_input || sudoku_other)"
     " FROM sudoku_diff(' ' || " PUZZLE ", " CLASH ")",
     "994NULL163"},
    {"SELECT count(*) FROM sudoku_diff(" PUZZLE ", '5')",
     "sudoku_diff: expected 81 cells, found 1"},
    {"SELECT count(*) FROM sudoku_each(1, 2, 3)",
     "sudoku_each: too many arguments; call it as sudoku_each(text [, rules])"},
    {"SELECT row || col || was || digit || repaired FROM sudoku_repairs(" CLASH
     ") WHERE row = 9 AND digit",
     "9948" PUZZLE_START "8"},
    {"SELECT step || row || col || digit || technique || rating FROM sudoku_steps('.' || "
     "substr('" SOLUTION "', 2))",
     "1119last cell1.0"},
    {"SELECT sudoku_rating(" CHAINS ", '12') + sudoku_rating(" CHAINS ", 7)", "14.0"},
    {"SELECT sudoku_rating(" CHAINS ", 0)",
     "sudoku_rating: the ceiling must be a number of at least 1; 12 means none"},
    {"SELECT technique || rating || substr(removes || pattern || chain || message, 1, 2) FROM "
     "sudoku_explain(" CHAINS ") WHERE rating = 7 LIMIT 1",
     "mixed cycle7.0[["},
    {"SELECT step || row || col || digit || message FROM sudoku_explain('.' || substr('" SOLUTION
     "', 2))",
     "1119The last blank in box 1 is r1c1, so it is 9."},
    {"SELECT row || col || digit FROM sudoku_candidates('..' || substr('" SOLUTION "', 3))",
     "119 125"},
    {"SELECT sudoku_clues(sudoku_shuffle(" PUZZLE
     ", '1')) + sudoku_unique(sudoku_generate(1, 'flip'))",
     "27"},
    {"SELECT sudoku_generate(0.5)",
     "sudoku_generate: the seed must be a whole number that fits in 64 bits"},
    {"SELECT sudoku_valid(" SMALL ", 4) + sudoku_wellformed(" SMALL ", '4x4') + sudoku_clues(" SMALL
     ", 4)",
     "6"},
    {"SELECT sudoku_status('................', " KILLER ") || sudoku_unique(" HARDEST
     ", 'symbols=987654321')",
     "proper1"},
    {"SELECT sudoku_solved(sudoku_solve(" SMALL ", 4), " SMALL
     ", 4) + sudoku_count_solutions(" SMALL ", 9, 4)",
     "2"},
    {"SELECT sudoku_distance(sudoku_pretty(" SMALL ", 4), sudoku_normalize(" SMALL ", 4), 4)", "0"},
    {"SELECT sudoku_error(" SMALL ", column1) FROM (VALUES ('4 regions=ab'), ('6'))",
     "regions= has 2 labels, and a 4x4 board has 16 cells expected 36 cells, found 16; this may be "
     "a 4x4 board; pass the rules '4x4'"},
    {"SELECT sudoku_valid(" SMALL ", '3x3')",
     "sudoku_valid: the size must be a square from 4x4 to 25x25"},
    {"SELECT count(*) FROM sudoku_candidates(" SMALL ", '3x3')",
     "sudoku_candidates: the size must be a square from 4x4 to 25x25"},
    {"SELECT kind || length(message || sudoku_rules) FROM (VALUES (" KILLER
     "), ('4')), sudoku_conflicts('4...............', column1)",
     "sum123"},
    {"SELECT solution || sudoku_rules FROM sudoku_solutions(" SMALL ", 4)", "14233214234141324"},
    {"SELECT step || kind || technique || row || col || digit || removes || pattern || "
     "quote(chain) || units || nudge || message ||"
     " length(marks_after || sudoku_input || sudoku_board || sudoku_marks) FROM sudoku_hint(" PUZZLE
     ", '.' || substr('" SOLUTION "', 2), 0 || printf('%.728c', '.'))",
     "1steplast cell119[][[1,1,9]]NULL[[\"box\",1]]Look at box 1, which has one blank left.The "
     "last blank in box 1 is r1c1, so it is 9.1135"},
    {"SELECT sum(length(chain || nudge || message) > 0) > 5 FROM sudoku_moves(" CHAINS ", " CHAINS
     ") WHERE technique = 'AIC'",
     "1"},
    {"SELECT count(digit) || count(message) FROM sudoku_hint(" STUCK ", " STUCK ")", "12"},
    {"SELECT message FROM sudoku_moves(" PUZZLE ", '5')", "the board: expected 81 cells, found 1"},
    {"SELECT number || sudoku_solved(solution, board) || (rating >= 5) || (clues < 40) || "
     "sudoku_count || sudoku_seed || sudoku_wishes FROM sudoku_puzzles('1', '2', 'diabolical')",
     "111112diabolical"},
    {"SELECT clues FROM sudoku_puzzles(2, 1, '4x4 clues=5')", "5 5"},
    {"SELECT clues FROM sudoku_puzzles(1, 1, '4x4 easy')",
     "sudoku_puzzles: easy is for the classic 9x9 only; other grids take clues= and a symmetry"},
    {"SELECT sudoku_status(" PUZZLE ")", "proper"},
    {"SELECT board || solution || sudoku_rules FROM sudoku_each(" SMALL
     " || ',1423321423414132', 4)",
     "1.....1..3.....214233214234141324"},
    {"SELECT sudoku_extract('So: ' || " SMALL ", 1, 4) || sudoku_extract(" SMALL ", 1)",
     "1.....1..3.....21.....1..3.....2"},
    {"SELECT repaired FROM sudoku_repairs('1.....1..3.....3', 4), sudoku_diff(repaired, "
     "'1.....1..3.....3', 4) AS d WHERE d.digit = 2 AND d.row = 4",
     "1.....1..3.....2"},
    {"SELECT sudoku_canonical(sudoku_shuffle(" SMALL ", 1, 4), 4) = sudoku_canonical(" SMALL ", 4)",
     "1"},
    {"SELECT sudoku_status('................', " VARIANT
     ") || sudoku_valid('2...............', " VARIANT ")",
     "unsolvable0"},
    {"SELECT length(sudoku_svg(" PUZZLE ")) + (length(sudoku_svg(" SMALL ", " VARIANT ")) > 2000)",
     "1437"},
    {"SELECT title || quote(author) || board || rules || quote(solution) || substr(problem, 1, 3) "
     "FROM sudoku_fpuzzles(" LINK ")",
     "DrawnNULL1...............4x4 incompleteNULLits"},
    {"SELECT tbl || col || key || rules || substr(board, 1, 3) || status || substr(problem, 1, 8) "
     "FROM "
     "sudoku_audit WHERE problem IS NOT NULL ORDER BY 1",
     "kidsboard[\"x\",2]4x4 no1..unknownits rule levelsanswer29x9956solvedthe solu "
     "levelsgrid29x9...conflicting4 at r2c lostpuzzle19x99.5malformeda number"},
    {"SELECT status FROM sudoku_audit('main.kids', 'board', '4x4 diagonal') LIMIT 1", "unsolvable"},
    {"SELECT count(*) FROM sudoku_audit('levels', 'none')",
     "sudoku_audit: 'levels' has no column 'none'; name one of its columns, or none to have them "
     "found"},
    {"SELECT ltrim(sudoku_canonical(printf('7%.80c', '0')), '.')", "1"},
    {"SELECT sudoku_extract(5.3e80, 1)", "5.3e+80"},
    {"SELECT line || board || solution || text || prefix || suffix || above || sudoku_key ||"
     " length(sudoku_input) FROM sudoku_each('A\nB\n7,' || " PUZZLE " || '," SOLUTION ",é')",
     "3" PUZZLE_START "." SOLUTION PUZZLE_START ".7éA\nB0171"},
};

enum { QUERIES = sizeof queries / sizeof *queries };

enum { WRONG_ANSWER = -1, MESSAGE_LOST = -2 };

/* Reads every row. The answer is their first values with spaces between, or else the error. Returns
 * SQLITE_OK if it is right, SQLITE_NOMEM, or one of the above. */
static inline int run_query(sqlite3 *db, int index) {
  char rows[1000] = "";
  sqlite3_stmt *statement;
  int rc = sqlite3_prepare_v2(db, queries[index].sql, -1, &statement, NULL);
  while (statement && (rc = sqlite3_step(statement)) == SQLITE_ROW) {
    const unsigned char *value = sqlite3_column_text(statement, 0);
    if (sqlite3_errcode(db) == SQLITE_NOMEM) break;
    size_t used = strlen(rows);
    sqlite3_snprintf((int)(sizeof rows - used), rows + used, used ? " %s" : "%s", value);
  }
  const char *got = rc == SQLITE_DONE ? rows : sqlite3_errmsg(db);
  if (sqlite3_errcode(db) == SQLITE_NOMEM) {
    rc = SQLITE_NOMEM;
  } else if (rc == SQLITE_ERROR && strcmp(got, sqlite3_errstr(rc)) == 0) {
    rc = strstr(queries[index].answer, "sudoku_") ? MESSAGE_LOST : WRONG_ANSWER;
  } else {
    rc = strcmp(got, queries[index].answer) == 0 ? SQLITE_OK : WRONG_ANSWER;
  }
  sqlite3_finalize(statement);
  return rc;
}

/* NULL if that fails. */
static inline sqlite3 *open_with_extension(int argc, char **argv) {
  sqlite3 *db;
  bool fails = argc != 2 || sqlite3_open(":memory:", &db) || sqlite3_enable_load_extension(db, 1) ||
               sqlite3_load_extension(db, argv[1], NULL, NULL);
  return fails ? NULL : db;
}

static inline void expect_answers(sqlite3 *db) {
  expect(sqlite3_exec(db, TABLES, NULL, NULL, NULL) == SQLITE_OK, "tables", 6);
  for (int i = 0; i < QUERIES; i++)
    expect(run_query(db, i) == SQLITE_OK, queries[i].sql, strlen(queries[i].sql));
}

#endif
