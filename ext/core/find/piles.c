/* Rows that no gap sets apart, and cells that are no rows.
 *
 * Counting off nine rows at a time is not enough. If one is lost, that joins the tail of its grid
 * to the head of the next, and so on to the end. So a pile is summed up to its end first. It is
 * counted off if there is one sure way to do so, and else it is damage, or nothing. */
#include "finder.h"

static uint64_t gap_bit(const Joint *joint) { return UINT64_C(1) << (gap_kind(joint) >> 58); }

/* In a grid, the same number of line ends follows each row, or each but the last of a band. */
static void check_nines(Pile *pile, const Piece *piece) {
  int row = pile->rows % 9;
  if (row == 0) {
    pile->row_lines = 1;
    pile->uneven_rows = 0;
    for (int cell = 0; cell < CELLS; cell++) pile->nine.cells[cell] = BLANK;
  }
  if (row == 1) pile->row_lines = piece->joint.lines;
  if (row > 0 && (piece->rows == 0 || piece->joint.lines != pile->row_lines))
    pile->uneven_rows |= 1 << row;
  if (row + piece->rows > 9) pile->fits_nines = false;
  if (piece->rows == 0 || !pile->fits_nines) return;

  for (int i = 0; i < piece->cells && piece->cells == 9 * piece->rows; i++) {
    if (clue_bit(piece->find.board.cells[i]))
      pile->nine.cells[9 * row + i] = piece->find.board.cells[i];
  }
  if (row + piece->rows < 9) return;
  pile->fits_nines = pile->uneven_rows == 0 || pile->uneven_rows == (1 << 3 | 1 << 6);
  pile->invalid_nines += !board_is_valid(piece->before.lexer.kernel, &pile->nine);
}

void pile_add(Pile *pile, const Piece *piece) {
  if (pile->pieces == 0) *pile = (Pile){.first = *piece, .fits_nines = true};
  if (pile->pieces > 0) pile->gaps_seen |= gap_bit(&piece->joint);
  pile->has_gap |= pile->rows > 0 && (piece->joint.lines > 1 || piece->rows != 1);
  check_nines(pile, piece);
  for (int period = 10; period <= LONGEST_PERIOD && piece->rows > 0; period++)
    pile->written[period][pile->rows % period] += !piece->may_be_spacer;
  if (pile->rows == 0) pile->start = piece->find.start;
  if (piece->rows > 0) pile->end = piece->find.end;
  pile->pieces++;
  pile->row_pieces += piece->rows > 0;
  pile->rows += piece->rows;
  pile->whole_rows += piece->kind == PIECE_ROWS ? piece->rows : 0;
  pile->weight += piece->weight;
  pile->clues |= piece->clues;
  pile->last = *piece;
}

/* A title ends a pile. So does a new kind of gap after about a grid, unless it follows a band. */
bool pile_ends_before(const Pile *pile, const Piece *piece) {
  const Joint *joint = &piece->joint;
  if (piece->kind < PIECE_ROWS || is_prose(joint)) return true;
  if (joint->has_title && joint->words != pile->last.joint.words) return true;
  bool follows_band = pile->rows % 3 == 0 && pile->rows % 9 != 0;
  bool is_enough = pile->row_pieces >= (pile->whole_rows ? 9 : 7) && !follows_band;
  return is_enough && joint->lines > 1 && !(pile->gaps_seen & gap_bit(joint));
}

/* A spreadsheet keeps its grids apart with `,,,,,,,,`, and a file of dashes with `---------`. Each
 * is also a row of blanks. Such spacers show by coming at even intervals, with a slip in at most
 * one of many. One row of dashes alone is as likely a grid's own. */
static bool has_spacers(const Pile *pile, int period, int offset) {
  int after_first = pile->rows - offset - 9, slips = 0;
  if (pile->has_gap || after_first < period || after_first % period > period - 9) return false;
  for (int row = offset + 9; row < offset + period; row++)
    slips += pile->written[period][row % period];
  int spacers = pile->rows - 9 * (1 + after_first / period);
  return slips == 0 ? spacers > 1 || !(pile->last.blanks & ANY_RARE_BLANK)
                    : slips == 1 && spacers >= 5;
}

Counting pile_counting(const Pile *pile) {
  const Counting none = {0, 0}, nines = {9, 0};
  if (pile->rows < 9 || pile->weight < BOARD_WEIGHT || 2 * pile->whole_rows <= pile->rows)
    return none;
  Counting spaced = none;
  int ways = 0;
  for (int period = 10; period <= LONGEST_PERIOD; period++) {
    for (int offset = 0; offset <= period - 9; offset++) {
      if (!has_spacers(pile, period, offset)) continue;
      ways += ways == 0 || offset != spaced.offset;
      spaced = (Counting){period, offset};
    }
  }
  if (ways > 0) return ways == 1 ? spaced : none;
  if (pile->rows == 9) return nines;
  /* 90 rows may be nine grids with a number of nine digits above each. Nine lines of 27 cells may
   * be three grids side by side. Cut wrongly, those give boards that are not valid. */
  bool has_other_cut =
      pile->rows % 10 == 0 || (pile->row_pieces < pile->rows && pile->row_pieces % 9 == 0);
  if (has_other_cut && 2 * 9 * pile->invalid_nines > pile->rows) return none;
  return pile->rows % 9 == 0 && pile->fits_nines ? nines : none;
}

/* Damage takes three whole rows, or six rough ones. */
bool pile_as_find(const Pile *pile, Find *find) {
  const Text *text = pile->first.before.lexer.text;
  if (!has_several_digits(pile->clues)) return false;
  return pile->weight >= BOARD_WEIGHT && judge_as_written(text, pile->start, pile->end, find);
}
