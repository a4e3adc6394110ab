/* What must hold of any input at all. The property tests and the fuzzer share it. */
#ifndef TESTS_AGREEMENTS_H
#define TESTS_AGREEMENTS_H

#include "../../ext/core/canonical/canonical.h"
#include "../../ext/core/classic/rate/bulk.h"
#include "../../ext/core/classic/rate/rate.h"
#include "../../ext/core/classic/solve/solve.h"
#include "../../ext/core/draw/draw.h"
#include "../../ext/core/find/finder.h"
#include "../../ext/core/make/make.h"
#include "../../ext/core/read/read.h"
#include "replay.h"

#ifndef ROUNDS
#define ROUNDS 1 /* raise it for a longer hunt */
#endif

static inline void shuffle_classic(const Board *board, uint64_t seed, Board *disguise) {
  AnyBoard given = {*board}, shuffled;
  shuffle_board(&classic_grid, &given, seed, &shuffled);
  *disguise = shuffled.classic;
}

/* kernel_at(), without asking the CPU each time. */
static inline const Kernel *cpu_kernel(int index) {
  static const Kernel *kernels[3];
  if (!kernels[0]) kernels[0] = kernel_at(0), kernels[1] = kernel_at(1), kernels[2] = kernel_at(2);
  return kernels[index];
}

static inline Board board_of(const void *plain) {
  Board board;
  board_from_plain(plain, &board);
  return board;
}

static inline bool same_board(const Board *a, const Board *b) {
  return memcmp(a->cells, b->cells, CELLS) == 0;
}

/* One line of valid UTF-8, and short enough that nothing was cut off. */
static inline bool is_good_message(const char *message) {
  for (const uint8_t *c = (const uint8_t *)message; *c;) {
    int lead = *c++, more = (lead >= 0xC0) + (lead >= 0xE0);
    if (lead < ' ' || (lead >= 0x7F && lead < 0xC2) || lead > 0xEF) return false;
    if ((lead == 0xE0 && *c < 0xA0) || (lead == 0xED && *c > 0x9F)) return false;
    while (more--) {
      if ((*c++ & 0xC0) != 0x80) return false;
    }
  }
  return message[0] && strlen(message) < MESSAGE_SIZE - 1;
}

static inline int cells_changed(const uint8_t *a, const uint8_t *b) {
  int changed = 0;
  for (int i = 0; i < 81; i++) changed += a[i] != b[i] && (is_clue(a[i]) || is_clue(b[i]));
  return changed;
}

static inline bool reads_as(Input input, const uint8_t *cells) {
  Board board;
  return read_board(&input, &board) && !cells_changed(board.cells, cells);
}

static inline bool board_agrees(const Board *board) {
  char message[MESSAGE_SIZE], pretty[MOST_PRETTY_SIZE];
  const AnyBoard any = {.classic = *board};
  static Conflicts conflicts;
  int count = 0;
  for (open_conflicts(&conflicts, &classic_grid, &any); next_conflict(&conflicts); count++) {
    if (count % 4 == 0) describe_conflict(&conflicts, message);
    if (!is_good_message(message)) return false;
  }
  if (count != naive_conflict_count(board->cells)) return false;
  for (int i = 0; cpu_kernel(i); i++) {
    if (board_is_valid(cpu_kernel(i), board) != (count == 0)) return false;
  }
  size_t size = (size_t)write_pretty(&classic_grid, &any, pretty);
  return reads_as(text_input(board->cells, CELLS), board->cells) &&
         reads_as(text_input(pretty, size), board->cells);
}

static inline bool solvers_agree(const Board *board) {
  Board first, other;
  Count count = solve_count(cpu_kernel(0), board, 3);
  if (solve_smallest(cpu_kernel(0), board, &first) != (count.solutions > 0)) return false;
  for (int i = 1; cpu_kernel(i); i++) {
    Count again = solve_count(cpu_kernel(i), board, 3);
    if (again.solutions != count.solutions || again.steps != count.steps) return false;
    if (solve_smallest(cpu_kernel(i), board, &other) && !same_board(&first, &other)) return false;
  }
  return count.solutions == 0 ||
         (board_clues(&first) == CELLS && !naive_conflict_count(first.cells) &&
          board_keeps_clues(&first, board));
}

static inline bool input_agrees(Input input) {
  Board board, slowly;
  bool reads = read_board(&input, &board);
  if (reads != read_any_form(&input, &slowly)) return false;
  /* The short cut of a scan: each kernel on the input's own bytes. */
  for (int i = 0; may_be_plain(&input) && cpu_kernel(i); i++) {
    Verdict verdict = cpu_kernel(i)->check(input.bytes);
    if (verdict != BOARD_MALFORMED && (!reads || verdict != cpu_kernel(0)->check(board.cells)))
      return false;
  }
  if (reads) return same_board(&board, &slowly) && board_agrees(&board);
  char message[MESSAGE_SIZE];
  explain_malformed(&classic_grid, &input, message);
  return is_good_message(message);
}

/* A valid board has one form, which is no larger than any disguise of it, and is its own form. */
static inline bool canonical_agrees(const Board *board, uint64_t *seed) {
  Board form, disguise, again, of_form;
  random_disguise(seed, board->cells, disguise.cells);
  canonical_form(board, &form);
  canonical_form(&disguise, &again);
  canonical_form(&form, &of_form);
  return same_board(&form, &again) && same_board(&form, &of_form) &&
         memcmp(form.cells, disguise.cells, CELLS) <= 0 && board_clues(&form) == board_clues(board);
}

/* A shuffle keeps the clues, whether it is valid, and if so the canonical form. */
static inline bool shuffle_agrees(const Board *board, uint64_t seed) {
  Board disguise, form, again;
  shuffle_classic(board, seed, &disguise);
  if (board_clues(board) != board_clues(&disguise) ||
      naive_conflict_count(board->cells) != naive_conflict_count(disguise.cells))
    return false;
  if (!board_is_valid(cpu_kernel(0), board)) return true;
  canonical_form(board, &form);
  canonical_form(&disguise, &again);
  return same_board(&form, &again);
}

static inline Board random_grid(uint64_t *seed) {
  Board start, grid;
  do {
    random_valid(seed, 14, start.cells);
  } while (!solve_smallest(cpu_kernel(0), &start, &grid));
  return grid;
}

/* A puzzle with one solution and no clue to spare. */
static inline Board random_puzzle(uint64_t *seed) {
  Board board = random_grid(seed);
  int order[81];
  random_order(seed, order, 81);
  for (int i = 0; i < 81; i++) {
    Board fewer = board;
    fewer.cells[order[i]] = BLANK;
    if (solve_count(cpu_kernel(0), &fewer, 2).solutions == 1) board = fewer;
  }
  return board;
}

static inline int rating_of(const Board *board) {
  BulkMarks bulk;
  return bulk_rate(cpu_kernel(0), board, BULK_CEILING, &bulk);
}

/* Only a board with one solution has a rating, and up to 4.0 that is the same in any disguise. */
static inline bool ratings_agree(const Board *board, uint64_t *seed) {
  Board disguise;
  random_disguise(seed, board->cells, disguise.cells);
  bool unique = solve_count(cpu_kernel(0), board, 2).solutions == 1;
  return (rating_of(board) != NO_RATING) == unique && rating_of(board) == rating_of(&disguise);
}

/* The repairs are those that a plain loop over all 729 changes finds. */
static inline bool repairs_agree(const Kernel *kernel, const Board *board) {
  Repairs repairs;
  repairs_find(kernel, board, &repairs);
  if (solve_count(kernel, board, 2).solutions == 1) return repairs.count == 0;
  int count = 0;
  for (int i = 0; i < 10 * CELLS; i++) {
    Board changed = *board;
    changed.cells[i / 10] = (uint8_t) ".123456789"[i % 10];
    if (solve_count(kernel, &changed, 2).solutions != 1) continue;
    if (count == repairs.count) return false;
    Repair repair = repairs.at[count++];
    if (repair.cell != i / 10 || repair.to != changed.cells[i / 10]) return false;
  }
  return count == repairs.count;
}

static inline bool is_within(Text part, int start, int end) {
  return part.start == part.end ||
         (start <= part.start && part.start <= part.end && part.end <= end);
}

/* The text around an entry lies between its neighbours. */
static inline bool entry_agrees(EntryReader *entries) {
  const Placed *board = entries->board, *solution = entries->solution ? entries->solution : board;
  int from = (solution->find.start < board->find.start ? solution : board)->after_previous;
  int to = (solution->find.start > board->find.start ? solution : board)->before_next;
  Aside prefix = entry_prefix(entries), suffix = entry_suffix(entries);
  bool agrees = entry_line(entries) >= 1;
  for (int i = 0; i < 2; i++) {
    agrees &= is_within(prefix.parts[i], from, board->find.start);
    agrees &= is_within(suffix.parts[i], board->find.end, to);
  }
  for (Span line = empty_span(0); entry_next_above(entries, &line);)
    agrees &= line.start >= from && line.end < board->find.start;
  return agrees;
}

/* A finder, with what it needs kept. */
typedef struct {
  Finder finder;
  Watch watch;
} Finding;

static inline Finder *search_in(Finding *search, Input input) {
  search->watch = (Watch){0};
  finder_open(&search->finder, cpu_kernel(0), &input, &search->watch);
  return &search->finder;
}

/* Finds are in order and apart, damage never reads, and each find is in one entry. */
static inline bool finds_agree(Input input) {
  Text text = text_open(&input);
  Board whole, board;
  bool lacks_whole = read_board(&input, &whole);
  int finds = 0, end = text.start;
  Finding search;
  search_in(&search, input);
  for (Find find; finder_next(&search.finder, &find); finds++, end = find.end) {
    if (find.start < end || find.end <= find.start || find.end > text.end) return false;
    Text stretch = text_part(&text, find.start, find.end);
    if (find.damaged ? read_text(&stretch, &board) : !board_agrees(&find.board)) return false;
    lacks_whole &= find.damaged || !same_board(&find.board, &whole);
  }
  EntryReader entries;
  entries_open(&entries, &(Quest){cpu_kernel(0), &classic_grid, false, input, &search.watch});
  for (const Find *puzzle, *solution; entries_next(&entries, &puzzle, &solution);
       finds -= solution ? 2 : 1) {
    if (!entry_agrees(&entries)) return false;
  }
  return finds == 0 && !lacks_whole;
}

#endif
