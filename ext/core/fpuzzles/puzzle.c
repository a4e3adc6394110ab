/* Reads a file's grid and its other members, and decides whether its declared rules are all that it
 * has. */
#include "../rules/rules.h"
#include "../search/search.h"
#include "translator.h"

/* The grid */

/* 0 for what is no digit of the grid. */
static int digit_in(const Translator *translator, const Json *json) {
  const int number = whole_number_in(json);
  return number >= 1 && number <= translator->size ? number : 0;
}

static void read_cell(Translator *translator, const Json *json, int cell) {
  const int size = translator->size, digit = digit_in(translator, member_of(json, "value"));
  const bool is_given = is_set(member_of(json, "given")) && is_set(member_of(json, "value"));
  translator->puzzle->board.cells[cell] = (uint8_t)(is_given && digit ? ALPHABET[digit] : BLANK);
  if (is_given && !digit && !translator->puzzle->problem[0])
    say(translator->puzzle->problem, "the given at r%dc%d is no digit from 1 to %d",
        cell / size + 1, cell % size + 1, size);
  if (json->type != JSON_OBJECT && !translator->puzzle->problem[0])
    say(translator->puzzle->problem, "r%dc%d of its grid is no object, so it is no f-puzzles file",
        cell / size + 1, cell % size + 1);
  FOR_MEMBERS(member, json) {
    if (strcmp(member->key, "region") == 0) {
      translator->regions[cell] = whole_number_in(member);
    } else if (is_set(member) && is_among(member->key, "c cArray highlight ")) {
      translator->unread |= HAS_COLOURS;
    } else if (is_set(member) && !is_among(member->key, "value given givenPencilMarks candidates "
                                                        "centerPencilMarks cornerPencilMarks ")) {
      note_unknown_key(translator, member->key);
    }
  }
}

static int usual_region(int size, int cell) {
  const int rows = usual_box_rows(size) ? usual_box_rows(size) : 1;
  return cell / size / rows * rows + cell % size / (size / rows);
}

static bool read_cells(Translator *translator, const Json *grid) {
  const int size = translator->size;
  int cell = 0;
  FOR_MEMBERS(row, grid) {
    const Json *json = row->first;
    const int end = cell + size;
    for (; json && cell < end; json = json->next, cell++) {
      translator->regions[cell] = usual_region(size, cell);
      read_cell(translator, json, cell);
    }
    if (json || cell < end) return false;
  }
  return true;
}

static int count_region(const Translator *translator, int region) {
  int count = 0;
  for (int cell = 0; cell < translator->size * translator->size; cell++)
    count += translator->regions[cell] == region;
  return count;
}

/* Where the regions are not all whole, each is only a cage. */
static void write_partial_regions(Translator *translator) {
  const int cells = translator->size * translator->size, *regions = translator->regions;
  write_rules(translator, " boxes=none");
  for (int first = 0; first < cells; first++) {
    int earlier = 0;
    while (regions[earlier] != regions[first]) earlier++;
    if (earlier < first || regions[first] == NOT_A_NUMBER) continue;
    if (count_region(translator, regions[first]) > translator->size) {
      translator->unread |= HAS_DRAWINGS;
      continue;
    }
    write_rules(translator, " cage=");
    for (int cell = first; cell < cells; cell++) {
      if (regions[cell] == regions[first]) write_cell(translator, cell);
    }
  }
}

static void write_regions(Translator *translator) {
  const int size = translator->size, *regions = translator->regions;
  bool are_usual = true, are_whole = true;
  for (int cell = 0; cell < size * size; cell++)
    are_usual &= regions[cell] == usual_region(size, cell);
  if (are_usual) {
    if (!usual_box_rows(size)) write_rules(translator, " boxes=none");
    return;
  }
  for (int cell = 0; cell < size * size; cell++)
    are_whole &= regions[cell] != NOT_A_NUMBER && count_region(translator, regions[cell]) == size;
  if (!are_whole) write_partial_regions(translator);
  for (int cell = 0; cell < size * size && are_whole; cell++)
    write_rules(translator, cell ? ",%d" : " regions=%d", regions[cell] + 1);
}

static void write_given_marks(Translator *translator, const Json *grid) {
  int cell = 0;
  FOR_MEMBERS(row, grid) {
    for (const Json *json = row->first; json; json = json->next, cell++) {
      Digits digits = 0;
      FOR_MEMBERS(mark, member_of(json, "givenPencilMarks")) {
        const int digit = digit_in(translator, mark);
        digits |= digit ? digit_bit(digit) : 0;
        translator->unread |= digit ? 0 : HAS_DRAWINGS;
      }
      FOR_BITS(bit, digits)
        write_rules(translator, bit == __builtin_ctz(digits) ? " only=%d" : " %d", bit + 1);
      if (digits) write_cell(translator, cell);
    }
  }
}

/* Some files have a solution of zeros, which is none. */
static void read_solution(Translator *translator, const Json *solution) {
  SetPuzzle *puzzle = translator->puzzle;
  const Json *json = solution->first;
  int cell = 0;
  for (; json && cell < puzzle->size * puzzle->size; json = json->next) {
    const int digit = digit_in(translator, json);
    if (!digit) break;
    puzzle->solution.cells[cell++] = (uint8_t)ALPHABET[digit];
  }
  puzzle->has_solution = !json && cell == puzzle->size * puzzle->size;
}

/* The other members */

static const struct {
  const char *key, *clause;
} switches[] = {{"diagonal-", "diagonal=1"},    {"diagonal+", "diagonal=2"},
                {"antiknight", "antiknight"},   {"antiking", "antiking"},
                {"disjointgroups", "disjoint"}, {"nonconsecutive", "nonconsecutive"}};

static void write_switches(Translator *translator, const Json *file) {
  bool has_no_xv = false, has_no_ratio = false;
  for (size_t i = 0; i < sizeof switches / sizeof *switches; i++) {
    if (is_set(member_of(file, switches[i].key)))
      write_rules(translator, " %s", switches[i].clause);
  }
  FOR_MEMBERS(negative, member_of(file, "negative")) {
    has_no_xv |= strcmp(negative->text, "xv") == 0;
    has_no_ratio |= strcmp(negative->text, "ratio") == 0;
    if (!is_among(negative->text, "xv ratio ")) note_unknown_key(translator, negative->text);
  }
  write_rules(translator, "%s%s", has_no_ratio ? " nonratio" : "", has_no_xv ? " nonxv" : "");
}

static void read_member(Translator *translator, const Json *member) {
  bool is_known = is_among(member->key, "size title author grid solution negative disabledlogic "
                                        "truecandidatesoptions highlightConflicts ");
  for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
    is_known |= strcmp(member->key, switches[i].key) == 0;
  translator->section = member;
  if (is_known || !is_set(member) || write_section(translator)) return;
  if (is_among(member->key, "line circle rectangle text cage ")) {
    translator->unread |= HAS_DRAWINGS;
  } else if (strcmp(member->key, "ruleset") == 0) {
    translator->unread |= HAS_PROSE;
  } else {
    note_unknown_key(translator, member->key);
  }
}

/* Whether the rules are whole */

/* NULL if they leave exactly one solution, and that is the file's own. */
static const char *doubt_about(const Kernel *kernel, const Grid *grid, const SetPuzzle *puzzle,
                               Lender *lender) {
  if (grid->fault) return "do not read";
  if (!is_valid_on(kernel, grid, &puzzle->board)) return "leave no solution";
  AnyBoard solution, second;
  Search *search = open_search(grid, &puzzle->board, lender);
  int found = search ? next_solution(search, &solution) : GAVE_UP;
  if (found == 0) return "leave no solution";
  if (found == 1) found = next_solution(search, &second);
  if (found != 0) return found == 1 ? "leave more than one solution" : "are too hard to settle";
  return puzzle->has_solution && count_differences(&solution, &puzzle->solution, grid->cells) > 0
             ? "leave another solution than its own"
             : NULL;
}

/* "prose, drawings or key 'fog'" */
static void say_unread(const Translator *translator, char *problem) {
  static const char *const names[] = {"prose", "drawings", "colours"};
  int left = __builtin_popcount(translator->unread) + (translator->unknown_key != NULL);
  FOR_BITS(bit, translator->unread) {
    left--;
    say(problem, "%s%s", names[bit], left > 1 ? ", " : left == 1 ? " or " : "");
  }
  if (!translator->unknown_key) return;
  char shown[25];
  shorten_text(text_of(translator->unknown_key, strlen(translator->unknown_key)), shown,
               sizeof shown);
  say(problem, "key '%s'", shown);
}

static bool judge_rules(const Kernel *kernel, Translator *translator, Lender *lender) {
  SetPuzzle *puzzle = translator->puzzle;
  Grid grid;
  char error[MESSAGE_SIZE];
  const Input rules = text_input(puzzle->rules, (size_t)translator->length);
  /* Only `disjoint` without boxes can be refused. */
  if (!parse_rules(&grid, &rules, NULL, lender, error)) {
    say(puzzle->problem, "%s", error);
    return false;
  }
  if (lender->has_failed) return false;
  const char *doubt = translator->unread || translator->unknown_key
                          ? doubt_about(kernel, &grid, puzzle, lender)
                          : NULL;
  if (doubt) write_rules(translator, " incomplete");
  if (grid.fault) {
    say(puzzle->problem, "%s", grid.fault);
  } else if (doubt) {
    say(puzzle->problem, "its declared rules %s, and more may lie in its ", doubt);
    say_unread(translator, puzzle->problem);
  }
  return true;
}

bool read_fpuzzle(const Kernel *kernel, const Json *file, Lender *lender, SetPuzzle *puzzle) {
  const Json *grid = member_of(file, "grid"), *size = member_of(file, "size");
  Translator translator = {puzzle, .size = 0};
  FOR_MEMBERS(row, grid) translator.size++;
  puzzle->size = translator.size;
  puzzle->rules = borrow(lender, RULES_ROOM);
  if (!puzzle->rules) return false;
  if (!grid->first) {
    say(puzzle->problem, "%s",
        member_of(file, "cells")->first ? SUDOKUPAD_PROBLEM
                                        : "JSON without a grid, so no f-puzzles file");
  } else if (puzzle->size < SMALLEST_SIZE || puzzle->size > LARGEST_SIZE) {
    say(puzzle->problem, "its grid has %s, and the size must be from %d to %d",
        name_count(puzzle->size, "row").words, SMALLEST_SIZE, LARGEST_SIZE);
  } else if (((is_set(size) && whole_number_in(size) != puzzle->size) ||
              !read_cells(&translator, grid)) &&
             !puzzle->problem[0]) {
    say(puzzle->problem, "its grid has %d rows, and its size or the length of a row is another",
        puzzle->size);
  }
  if (puzzle->problem[0]) return false;
  read_solution(&translator, member_of(file, "solution"));
  write_rules(&translator, "%dx%d", puzzle->size, puzzle->size);
  write_switches(&translator, file);
  write_regions(&translator);
  FOR_MEMBERS(member, file) read_member(&translator, member);
  write_given_marks(&translator, grid);
  if (translator.length > MAX_INPUT_BYTES - (int)sizeof " incomplete" && !puzzle->problem[0])
    say(puzzle->problem, "its rules are over the limit of %d bytes", MAX_INPUT_BYTES);
  return !puzzle->problem[0] && judge_rules(kernel, &translator, lender);
}
