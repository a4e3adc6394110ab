/* Explanations and ratings on the whole scale. */
#include "../../ext/core/classic/rate/ladder.h"
#include "agreements.h"
#include "tap.h"
#include "techniques.h"

static void test_each_technique(void) {
  for (int i = 0; i < TECHNIQUES; i++) {
    Board board = board_of(techniques[i].cells);
    bool is_used = false;
    expect(explanation_agrees(cpu_kernel(0), &board, 200, techniques[i].name, &is_used) && is_used,
           board.cells, 81);
    expect(rating_up_to(cpu_kernel(0), &board, 200) == techniques[i].tenths, board.cells, 81);
    report(techniques[i].name,
           "its puzzle uses it, every step holds, and the hardest is the rating");
  }
}

static void test_ceilings(uint64_t *seed) {
  for (int i = 0; i < 150 * ROUNDS; i++) {
    Board board = random_puzzle(seed);
    int rating = rating_up_to(cpu_kernel(0), &board, 200), ceiling = 10 + random_below(seed, 75);
    expect(explanation_agrees(cpu_kernel(0), &board, 200, NULL, NULL), board.cells, 81);
    expect(rating_up_to(cpu_kernel(0), &board, ceiling) == (rating < ceiling ? rating : ceiling),
           board.cells, 81);
    expect(rating_up_to(cpu_kernel(0), &board, 40) == rating_of(&board), board.cells, 81);
  }
  report("ceiling", "a rating under it is the smaller of the two, and at 4.0 that of bulk/");
}

static void test_late_direct_triple(void) {
  Board board =
      board_of("3.........1..36...7...2.6..13..9......21...4559......8........79...8..5...6....34");
  expect(explanation_agrees(cpu_kernel(0), &board, 200, NULL, NULL), board.cells, 81);
  report("easy steps", "a rating still tries a direct hidden triple after a hard step");
}

static void test_same_marks_in_bulk(uint64_t *seed) {
  Lender *lender = test_lender(0);
  for (int i = 0; i < 300 * ROUNDS; i++) {
    Board board = random_puzzle(seed);
    BulkMarks bulk;
    Explainer explainer;
    if (bulk_rate(cpu_kernel(0), &board, BULK_CEILING, &bulk) < BULK_CEILING) continue;
    explain_start(&explainer, cpu_kernel(0), &board, lender);
    while (explain_next(&explainer) == OUTCOME_STEP && explainer.tenths < BULK_CEILING) continue;
    const void *in_bulk = bulk.places;
    expect(memcmp(explainer.marks.places, in_bulk, sizeof bulk.places) == 0, board.cells, 81);
  }
  report("easy steps", "one at a time, they reach the marks that they reach in bulk");
}

static int complexity_of(const Deduction *deduction) {
  ChainFind find = {0};
  if (deduction->has_chain) GET_DETAILS(&find, deduction);
  return find.complexity;
}

static bool is_same_step(const Deduction *a, const Deduction *b) {
  return strcmp(a->technique, b->technique) == 0 && complexity_of(a) == complexity_of(b) &&
         a->fills == b->fills &&
         memcmp(a->removes.words, b->removes.words, sizeof a->removes.words) == 0;
}

/* The first takes short cuts, and the second does not. */
static void start_both(Explainer both[2], const Board *board) {
  for (int i = 0; i < 2; i++) {
    Lender *lender = test_lender(i);
    explain_start(&both[i], cpu_kernel(0), board, lender);
    both[i].is_thorough = i;
  }
}

static void expect_same_path(const Board *board, int ceiling) {
  Explainer both[2];
  start_both(both, board);
  while (explain_next(&both[0]) == OUTCOME_STEP && both[0].tenths <= ceiling) {
    expect(explain_next(&both[1]) == OUTCOME_STEP && both[0].tenths == both[1].tenths &&
               is_same_step(&both[0].deduction, &both[1].deduction),
           board->cells, 81);
  }
}

static void test_short_cuts(uint64_t *seed) {
  for (int i = 0; i < TECHNIQUES; i++)
    expect_same_path((Board[]){board_of(techniques[i].cells)}, 94);
  for (int i = 0; i < 100 * ROUNDS; i++) expect_same_path((Board[]){random_puzzle(seed)}, 94);
  report("short cuts", "they change no step");
}

/* Hardly a puzzle needs the top rungs, so each is asked by itself, on few marks for speed. */
static void test_rungs_alone(uint64_t *seed) {
  for (int asked = 0; asked < 4 * 10 * ROUNDS;) {
    Board board = random_puzzle(seed), solution;
    Forcing forcing = (Forcing)(asked % 10);
    int most = forcing > NESTED_DYNAMIC ? 50 : 100;
    Explainer both[2];
    start_both(both, &board);
    Outcome outcome;
    while ((outcome = explain_next(&both[0])) == OUTCOME_STEP &&
           (both[0].tenths < 40 || count_candidates(&both[0].marks.all) > most))
      continue;
    if (outcome != OUTCOME_STEP) continue;
    asked++;
    both[1].marks = both[0].marks;
    bool is_found[2];
    for (int i = 0; i < 2; i++) {
      const Rung rung = {1, find_forcing, {.forcing = forcing}, judge_claim, WHEN_STUCK, true};
      both[i].workspace = workspace_open(both[i].lender, MOST_CANDIDATES, i);
      is_found[i] = choose_on_rung(&rung, &(Look){&both[i].marks, .workspace = both[i].workspace},
                                   &both[i].deduction);
    }
    expect(is_found[0] == is_found[1] && (is_found[0] || forcing < DYNAMIC), board.cells, 81);
    if (!is_found[0]) continue;
    prepare_to_trace(both[0].workspace);
    PlainMarks marks;
    for (int i = 0; i < 81 * 9; i++)
      marks.has[i / 9][i % 9] = both[0].marks.digits[i / 9] >> i % 9 & 1;
    solve_only(cpu_kernel(0), &board, &solution);
    expect(is_same_step(&both[0].deduction, &both[1].deduction) &&
               step_holds(&both[0].deduction, &both[0].marks, both[0].workspace, &marks, &solution),
           board.cells, 81);
  }
  report("rungs with runs",
         "asked alone, each gives a step that holds, with or without short cuts");
}

static bool always(void *host) { return true; }

static void test_failures(void) {
  Board board = board_of(techniques[TECHNIQUES - 1].cells);
  Lender *lender = test_lender(0);
  int tenths, allowed = 0;
  lender->watch.wants_stop = always;
  expect(rate_up_to(cpu_kernel(0), &board, 200, lender, &tenths) == OUTCOME_VOID, board.cells, 81);
  for (Outcome outcome = OUTCOME_VOID; outcome == OUTCOME_VOID; allowed++) {
    lender = test_lender(0);
    ((TestLender *)lender)->allowed = allowed;
    outcome = rate_up_to(cpu_kernel(0), &board, 200, lender, &tenths);
    expect((outcome == OUTCOME_VOID) == lender->has_failed, board.cells, 81);
  }
  expect(allowed > 5 && tenths == techniques[TECHNIQUES - 1].tenths, board.cells, 81);
  lender = test_lender(0);
  ((TestLender *)lender)->allowed = 0;
  expect(rate_up_to(cpu_kernel(0), &board, 65, lender, &tenths) == OUTCOME_STEP && tenths == 65,
         board.cells, 81);
  report("failures", "a stop, or any block refused, gives no rating; a ceiling of 6.5 needs none");
}

static void test_length_bonus(void) {
  static const int bonuses[][2] = {{6, 0},  {7, 1},  {8, 1},  {9, 2},  {11, 3},
                                   {14, 3}, {15, 4}, {98, 9}, {99, 10}};
  for (size_t i = 0; i < sizeof bonuses / sizeof *bonuses; i++)
    expect(length_bonus(bonuses[i][0]) == bonuses[i][1], "bonus", 5);
  report("length bonus", "it grows at 4, 6, 8, 12, 16...");
}

/* No known puzzle has so long a chain, so this one is made up: 201 nodes in a line. */
static void test_chain_too_long(void) {
  static ChainNode nodes[201];
  static uint16_t before[201];
  static Words words;
  for (int i = 0; i < 201; i++) {
    before[i] = (uint16_t)(i - 1);
    nodes[i] = (ChainNode){i % 200, i != 200, BY_CELL, .parents = i != 0, .from = &before[i]};
  }
  Deduction deduction = {.fills = NO_CANDIDATE};
  include_candidate(&deduction.removes, 0);
  open_words(&words, NULL, NULL, " ");
  tell_claim(&words, &deduction, &(Claim){.kind = CLAIM_CONTRADICTION}, (Chain){201, nodes});
  const char *want = "Suppose r1c1 is 1. What follows takes 201 lines, too many to tell here. They "
                     "show that r1c1 is 1, and that it is not, so 1 cannot be in r1c1.";
  expect(strcmp(words.text, want) == 0, words.text, (size_t)words.size);
  report("stories", "a chain of over 200 lines gives its assumption and its end");
}

int main(void) {
  uint64_t seed = 17;
  test_each_technique();
  test_ceilings(&seed);
  test_late_direct_triple();
  test_same_marks_in_bulk(&seed);
  test_short_cuts(&seed);
  test_rungs_alone(&seed);
  test_failures();
  test_length_bonus();
  test_chain_too_long();
  return done_testing();
}
