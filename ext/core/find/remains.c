/* What the other steps left over, if it has too many cells to be passed over: a line or an array of
 * about a board's worth, or several lines that are like rows. It is nearly always damage. */
#include "streaks.h"

enum {
  MANY_ROWS = 3,
  SHORTEST_REMAINS = MANY_ROWS * 8, /* in bytes */
};

/* Counts the characters of a line that mean exactly `is`. */
static int count_meaning(const Text *text, Span line, int is) {
  int count = 0;
  for (int at = line.start; at < line.end; at = char_at(text, at).next)
    count += meaning(char_at(text, at)) == is;
  return count;
}

/* `53  7    6  195    98    6 8   6   34  8 3`: a piece of a line with spaces as blanks. */
static bool is_like_spaced_board(const Text *text, Span line) {
  if (line.length < MANY_CELLS || line.length > 2 * CELLS + 1) return false;
  int clues = count_meaning(text, line, CH_DIGIT);
  return clues >= 4 && clues + count_meaning(text, line, CH_SPACE) >= line.length - 1;
}

/* `| 5 3   |   7   |       |`, which the reader does not take. */
static bool is_like_drawn_row(const Text *text, Span line) {
  if (line.has & ~(CH_DIGIT | CH_SPACE | CH_BAR) || line.length < 19 || line.length > 25)
    return false;
  int bars = count_meaning(text, line, CH_BAR);
  return bars == 2 || bars == 4;
}

/* `Row 1: 5 3 . . 7 . . . .`, or the rows of two grids side by side. Not a table of numbers. */
static bool has_cells_of_row(Scan scan) {
  int cells = streak_cells(scan.best);
  return cells >= 7 && cells <= 19 && scan.numbers <= 1;
}

/* Lines, one after another, that hold cells and no text but labels. */
typedef struct {
  Streak all;
  Streak around_rows; /* its extent alone: without what may be a title or a spacer at either end */
  int rows;
  int blanks, blank_rows; /* how blanks are written in rows with digits, and in rows without */
  bool has_clue, has_labels;
} Pile;

static bool is_pile_enough(const Pile *pile) {
  return (pile->rows >= MANY_ROWS && pile->has_clue) ||
         (pile->all.has_bracket && has_many_cells(pile->all, false));
}

/* An empty line ends a grid that is a row or two off. After nine rows it must not: those could be
 * the tail of one grid and the head of the next, and would read. */
static bool ends_at_empty_line(const Pile *pile) {
  return pile->rows >= 7 && pile->rows <= 11 && (pile->rows != 9 || pile->has_labels);
}

/* Adds a line to the pile, or returns false if it ends the pile. */
static bool pile_up(const Text *text, Span span, Scan scan, bool beside_find, Pile *pile) {
  Line line = beside_find ? (Line){.kind = LINE_TEXT} : line_at(text, span.start);
  bool is_row = line.kind == LINE_ROW || line.kind == LINE_NEAR_ROW;
  if (!beside_find && line.kind != LINE_BLANK_ROW)
    is_row |= has_cells_of_row(scan) || is_like_drawn_row(text, span);
  if (!is_row && (scan.letters > 1 || scan.numbers > 2)) return false;
  if (line.kind == LINE_EMPTY && ends_at_empty_line(pile)) return false;

  bool is_piece_of_row = scan.best.cells >= 3 && line.kind == LINE_SCRAP;
  if (is_row || is_piece_of_row) streak_extend(&pile->around_rows, span.start, span.end);
  if (is_row || line.kind == LINE_BLANK_ROW || scan.best.end > 0)
    streak_extend(&pile->all, span.start, span.end);
  pile->all.cells += scan.best.cells;
  pile->all.clues += scan.best.clues;
  pile->all.empty_fields += scan.best.empty_fields;
  pile->all.has_bracket |= (span.has & ANY_BRACKET) != 0;
  pile->rows += is_row;
  pile->blanks |= is_row ? line.blanks : 0;
  pile->blank_rows |= line.kind == LINE_BLANK_ROW ? line.blanks : 0;
  pile->has_clue |= is_row && holds_clue(text, span);
  pile->has_labels |= is_row && scan.letters > 1;
  return true;
}

static bool cut_streak(Streak streak, Span *cut) {
  *cut = (Span){.start = streak.start, .end = streak.end};
  return true;
}

static bool cut_pile(const Pile *pile, Span *cut) {
  bool needs_ends = pile->all.has_bracket || pile->blank_rows & pile->blanks;
  return is_pile_enough(pile) && cut_streak(needs_ends ? pile->all : pile->around_rows, cut);
}

bool cut_remains(const Text *text, int from, int to, Span *cut) {
  if (to - from < SHORTEST_REMAINS) return false;
  const Text gap = text_part(text, text->start, to);
  Pile pile = {0};
  for (int at = from; at < to; at = after_line_end(&gap, end_of_line(&gap, at))) {
    bool starts_line = meaning_before(text, at) == CH_LINE_END;
    if (starts_line && starts_comment(text, at)) continue;

    bool beside_find = !starts_line || (to < text->end && end_of_line(&gap, at) == to);
    Scan scan = scan_line(&gap, at, beside_find);
    bool stands_alone = has_many_cells(scan.best, beside_find);
    if (stands_alone && is_pile_enough(&pile)) break;
    if (stands_alone && scan.best.has_bracket) return cut_streak(scan.best, cut);

    Span line = span_of(&gap, at, to, ~CH_LINE_END);
    if (stands_alone || (!beside_find && is_like_spaced_board(text, line))) {
      if (is_pile_enough(&pile)) break;
      *cut = line;
      return true;
    }
    if (pile_up(&gap, line, scan, beside_find, &pile)) continue;
    if (is_pile_enough(&pile)) break;
    pile = (Pile){0};
  }
  return cut_pile(&pile, cut);
}
