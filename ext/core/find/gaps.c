/* Drops the pieces that only lie between grids. */
#include "finder.h"

/* `---------`, `,,,,,,,,` or nine spaces are a row if the rows around write their blanks so. */
static bool is_gap(Scanner scanner, const Piece *piece) {
  if (piece->kind != PIECE_ROWS || piece->clues || piece->blanks & CH_BLANK) return false;
  if (piece->rows > 1 && piece->run_length <= 3) return true; /* `|---|---|---|`, nine times */
  Piece next = {.kind = PIECE_ROWS};
  for (int i = 0; i < 9 && !(piece->blanks & scanner.blanks) && !(next.clues && next.blanks); i++) {
    scan_piece(&scanner.lexer, (Joint){0}, &next);
    if (next.kind < PIECE_ROWS || next.joint.has_title) return true;
  }
  return !(piece->blanks & (scanner.blanks | (next.clues ? next.blanks : 0)));
}

void next_piece(Scanner *scanner, Piece *piece) {
  piece->before = *scanner;
  for (Joint joint = {0};; joint = piece->joint, joint.marks |= piece->blanks) {
    scan_piece(&scanner->lexer, joint, piece);
    if (piece->joint.has_title) scanner->blanks = 0;
    if (!is_gap(*scanner, piece)) break;
  }
  if (piece->kind == PIECE_ROWS && piece->blanks && piece->clues) scanner->blanks = piece->blanks;
  if (piece->kind != PIECE_ROWS || piece->rows < 9) return;
  piece->find = judge_window(piece, 1);
  piece->kind = PIECE_FIND;
}
