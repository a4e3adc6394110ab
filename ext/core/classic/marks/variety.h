/* What picks one technique out of a family. */
#ifndef SUDOKU_VARIETY_H
#define SUDOKU_VARIETY_H

typedef enum {
  RECTANGLE_1,
  RECTANGLE_2,
  RECTANGLE_3,
  RECTANGLE_4,
  RECTANGLE_5,
  RECTANGLE_6,
  HIDDEN_RECTANGLE,
  AVOIDABLE_1,
  AVOIDABLE_2
} RectangleType;

typedef enum { X_CHAIN, XY_CHAIN, ANY_CHAIN } AlternatingKind;

typedef enum {
  NISHIO,
  MULTIPLE,
  DYNAMIC,
  PLUS,
  NESTED_CHAIN,
  NESTED_MULTIPLE,
  NESTED_DYNAMIC,
  NESTED_PLUS,
  TWICE_NESTED_CHAIN,
  TWICE_NESTED_MULTIPLE,
} Forcing;

typedef union {
  int size; /* how many cells, digits, lines or links its pattern has: 2 for a pair or an X-wing */
  RectangleType rectangle;
  AlternatingKind alternating;
  Forcing forcing;
} Variety;

#endif
