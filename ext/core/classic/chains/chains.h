/* The techniques that follow chains. Each needs a work space in its Look. */
#ifndef SUDOKU_CHAINS_H
#define SUDOKU_CHAINS_H

#include "../../base/base.h"
#include "../patterns/patterns.h"

/* For searches on marks with at most so many candidates. NULL if the lender has no room. If the
 * lender fails later, or its watch stops, what a search finds is void. */
INTERNAL Workspace *workspace_open(Lender *lender, int most_candidates, bool is_thorough);

/* paths.c: the scale's single chains and cycles. They come in any order, each with its rank. Only
 * the last one whose rank the collector made its bar can be traced. */
INTERNAL FindAll find_paths;

/* forcing.c: chains that branch. */

/* In the order of choice. */
typedef enum { CLAIM_DOUBLE, CLAIM_CELL, CLAIM_UNIT, CLAIM_CONTRADICTION } ClaimKind;

/* A step, as little as it takes to find its branches again. */
typedef struct {
  uint64_t rank;
  ClaimKind kind;
  int node;      /* that it concludes */
  int candidate; /* the first that it assumes */
  int unit;      /* of a unit step */
  int complexity;
} Claim;

/* Its variety is a Forcing. To work out every find would take far too long, so the collector gets
 * only the least complex. It can be traced until the next search. */
INTERNAL FindAll find_forcing;

/* Makes the runs of such a find again, on the look's marks. Returns false if it does not hold
 * there, and else it can be traced. */
INTERNAL bool repeat_forcing(const Look *look, const Deduction *deduction);

/* alternating.c: the chains of hints, the shortest first. Each is the shortest for some candidate
 * that it removes, and can always be traced. Its variety is an AlternatingKind. */
INTERNAL FindAll find_alternating;

enum { LONGEST_ALTERNATING = 56 }; /* in nodes */

/* In tenths: one for each of 4, 6, 8, 12, 16, 24... that the complexity less 2 exceeds. */
INTERNAL int length_bonus(int complexity);

typedef enum { SHAPE_PATH, SHAPE_CYCLE, SHAPE_CLAIM, SHAPE_ALTERNATING } ChainShape;

/* The details of any deduction with a chain. */
typedef struct {
  ChainShape shape;
  int complexity;
  int tenths; /* of a path or a cycle, with its rank */
  uint64_t rank;
  Forcing forcing; /* of a claim */
  Claim claim;
  uint16_t nodes[LONGEST_ALTERNATING]; /* of an alternating chain, as many as its complexity */
  uint8_t rules[LONGEST_ALTERNATING];
} ChainFind;

/* trace.c */

/* Why a node holds. Beside these, a unit's number stands for that unit. */
enum { BY_CELL = UNITS, BY_ASSUMPTION };

typedef struct {
  int candidate;
  bool is_on;
  int rule;             /* unless it follows from an inner step */
  int parents;          /* how many nodes it follows from */
  const char *inner;    /* the technique of an inner step, or NULL */
  const Set *set;       /* if that step is a pattern */
  const uint16_t *from; /* the parents' indexes, which are smaller than its own */
} ChainNode;

typedef struct {
  int count; /* 0 if the deduction has no chain */
  const ChainNode *nodes;
} Chain;

/* story.c */
INTERNAL void tell_claim(Words *words, const Deduction *deduction, const Claim *claim, Chain chain);

/* Borrows the room that the next two need. Returns false if there is none. */
INTERNAL bool prepare_to_trace(Workspace *workspace);

/* The chain lasts until the next call. */
INTERNAL Chain trace_chain(Workspace *workspace, const Deduction *deduction);

/* The candidates and units of any deduction, with those of its chain. */
INTERNAL void highlight_chain(Workspace *workspace, const Deduction *deduction, Candidates *pattern,
                              unsigned *units);

/* "assumption", "cell", a kind of unit, or the technique of an inner step. */
INTERNAL const char *node_rule_name(const ChainNode *node);

#endif
