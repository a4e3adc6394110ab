/* What follows from each candidate while the marks stay as they are. */
#ifndef SUDOKU_LINKS_H
#define SUDOKU_LINKS_H

#include "nodes.h"

/* A candidate's strong links: the others that are on if it is off. */
typedef struct {
  int count;
  uint16_t candidate[4];
  uint8_t rule[4];
} Partners;

/* The candidates with a partner that are off if it is on, in the order of the rules. */
typedef struct {
  int count;
  uint16_t candidate[28];
} Neighbours;

typedef struct {
  const Marks *marks;
  Candidates built_for, linked;
  Candidates on_cycle;                     /* turns on others that turn it on */
  uint16_t component[CANDIDATE_NUMBERS];   /* one member, the same for all such */
  uint16_t next_member[CANDIDATE_NUMBERS]; /* links them in a ring */
  Candidates useful_components;            /* those in which a cycle may remove something */
  Candidates fruitful;  /* has a partner with which it turns off some candidate in common */
  Candidates removable; /* those common ones */
  Partners partners[CANDIDATE_NUMBERS];
  Neighbours neighbours[CANDIDATE_NUMBERS];
  Candidates turns_off[CANDIDATE_NUMBERS];
  uint16_t state[CANDIDATE_NUMBERS], stack[MOST_CANDIDATES];
  int depth;
} Links;

INTERNAL void links_open(Links *links, const Marks *marks);

/* All that a candidate turns off if it is on, at any distance. */
INTERNAL const Candidates *links_turn_off(Links *links, int candidate);

#endif
