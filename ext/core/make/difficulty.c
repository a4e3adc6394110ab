/* How far a puzzle is from the wishes for its rating and its technique. The search keeps what comes
 * closer, so this ranks the ways to miss them. */
#include "../classic/hint/hint.h"
#include "../classic/rate/bulk.h"
#include "../classic/rate/rate.h"
#include "maker.h"

enum {
  OFF_AFTER_PROGRESS = 1, /* too hard, but the wished techniques help; plus the blanks they leave */
  OFF_TOO_HARD = 100,
  OFF_TOO_EASY = 200, /* plus how much so */
};

static void miss(Difficulty *difficulty, int off) {
  difficulty->off = off;
  difficulty->is_too_hard = off < OFF_TOO_EASY;
}

/* With no lower bound on the rating, every digit that is filled is progress. */
static void miss_as_too_hard(const Wishes *wishes, bool has_progress, Difficulty *difficulty) {
  int blanks = CELLS - board_clues(&difficulty->reached);
  miss(difficulty,
       has_progress || wishes->lowest <= 10 ? OFF_AFTER_PROGRESS + blanks : OFF_TOO_HARD);
}

static void judge_rating(Maker *maker, const Board *puzzle, Difficulty *difficulty) {
  const Wishes *wishes = maker->wishes;
  int ceiling = wishes->highest == HIGHEST_RATING ? wishes->lowest : wishes->highest + 1;
  _Alignas(sizeof(CellSet)) BulkMarks bulk;
  int tenths = bulk_rate(maker->kernel, puzzle, ceiling, &bulk);
  difficulty->reached = bulk.board;
  if (bulk.blanks > 0 && tenths < ceiling) {
    watch_allows(&maker->lender.watch, 600);
    maker->lender.take_back(&maker->lender);
    rate_up_to(maker->kernel, puzzle, ceiling, &maker->lender, &tenths);
  }
  if (tenths < wishes->lowest) miss(difficulty, OFF_TOO_EASY + wishes->lowest - tenths);
  if (tenths > wishes->highest) miss_as_too_hard(wishes, false, difficulty);
}

/* A game without a player. It takes the first row of sudoku_moves, or all the singles of a kind,
 * whose order is no matter. */
typedef struct {
  Collector base;
  Game game;
  Marks marks;
  Board *board;
  bool has_played;
} Player;

static void play_find(Collector *collector, const Deduction *deduction) {
  Player *player = (Player *)collector;
  apply_deduction(&player->marks, deduction);
  player->has_played = true;
  collector->is_done = deduction->fills == NO_CANDIDATE;
  if (collector->is_done) return;
  int cell = cell_of(deduction->fills);
  player->board->cells[cell] = player->game.entries.cells[cell] =
      (uint8_t)('1' + digit_of(deduction->fills));
}

/* For a player whose board and marks are set. */
static void seat_player(Maker *maker, const Board *puzzle, Player *player) {
  maker->lender.take_back(&maker->lender);
  player->game =
      (Game){.lender = &maker->lender, .most_candidates = count_candidates(&player->marks.all)};
  for (int cell = 0; cell < CELLS; cell++)
    player->game.entries.cells[cell] =
        puzzle->cells[cell] == BLANK ? player->board->cells[cell] : BLANK;
}

static bool play_technique(Player *player, int technique) {
  const Marks before = player->marks;
  player->base = (Collector){play_find, false, NO_RANK};
  player->has_played = false;
  find_technique(&player->game, &before, technique, &player->base);
  return player->has_played;
}

/* Plays the easiest move, up to the needed technique, for as long as there is one. */
static void play_to_end(Player *player, const Wishes *wishes, Difficulty *difficulty) {
  const int needed = wishes->needed;
  bool is_used = false;
  for (int technique = 0; technique <= needed && any_candidate(&player->marks.all);) {
    bool has_played = play_technique(player, technique);
    is_used |= has_played && technique == needed;
    technique = has_played ? 0 : technique + 1;
  }
  if (board_clues(player->board) < CELLS) {
    miss_as_too_hard(wishes, is_used, difficulty);
  } else if (!is_used) {
    miss(difficulty, OFF_TOO_EASY);
  }
}

/* Goes to where the solver would first guess. */
static void skip_to_first_guess(const Maker *maker, const Carving *carving, Player *player) {
  Pencil pencil = carving->classic.pencil;
  solver_propagate(maker->kernel, &pencil);
  memset(&player->marks, 0, sizeof player->marks);
  for (int cell = 0; cell < CELLS; cell++) {
    unsigned digits = (unsigned)candidates(&pencil, place_of(cell));
    player->board->cells[cell] = mask_size(digits) == 1 ? carving->solution.cells[cell] : BLANK;
    FOR_BITS(digit, mask_size(digits) == 1 ? 0 : digits) put_mark(&player->marks, cell, digit);
  }
}

static void note_any_find(Collector *collector, const Deduction *deduction) {
  collector->is_done = true;
}

/* A tenth of the cost of a whole game. It passes only a puzzle in which the technique is open at
 * the solver's first guess, and so loses a few that would do. */
static void glance_for_needs(Maker *maker, const Carving *carving, Difficulty *difficulty) {
  Player player = {.board = &difficulty->reached};
  skip_to_first_guess(maker, carving, &player);
  if (!any_candidate(&player.marks.all)) {
    miss(difficulty, OFF_TOO_EASY);
    return;
  }
  seat_player(maker, &carving->puzzle.classic, &player);
  Collector any = {note_any_find, false, NO_RANK};
  find_technique(&player.game, &player.marks, maker->wishes->needed, &any);
  if (any.is_done) play_to_end(&player, maker->wishes, difficulty);
  if (!any.is_done) miss(difficulty, OFF_TOO_HARD);
}

static void judge_needs(Maker *maker, const Carving *carving, Difficulty *difficulty) {
  enum { CLAIMING_TENTHS = 28 }; /* the solver does that much by itself */
  if (maker->wishes->highest > CLAIMING_TENTHS) glance_for_needs(maker, carving, difficulty);
  if (difficulty->off > 0) return;
  Player player = {.board = &difficulty->reached};
  difficulty->reached = carving->puzzle.classic;
  marks_from_board(&player.marks, player.board);
  seat_player(maker, &carving->puzzle.classic, &player);
  play_to_end(&player, maker->wishes, difficulty);
}

void judge_difficulty(Maker *maker, const Carving *carving, Difficulty *difficulty) {
  const Wishes *wishes = maker->wishes;
  *difficulty = (Difficulty){0};
  if (wishes->lowest == 0) return;
  watch_allows(&maker->lender.watch, 40);
  if (wishes->needed != NO_TECHNIQUE) judge_needs(maker, carving, difficulty);
  if (difficulty->off == 0) judge_rating(maker, &carving->puzzle.classic, difficulty);
}
