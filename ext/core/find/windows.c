/* A window is a part of the text that should be one board: nine rows, or a group in brackets. It is
 * copied without its markup and its dress, and the reader judges the copy. */
#include "../read/read.h"
#include "finder.h"

#include <string.h>

typedef struct {
  size_t size;
  uint8_t bytes[9 * 4 * 64]; /* room for nine rows of a sheet, of 62 fields each */
} Copy;

/* The middle dot is no single byte, so another rare blank stands in for it. */
static void copy_symbols(Copy *copy, const uint8_t *symbols, int count) {
  for (int i = 0; i < count && copy->size < sizeof copy->bytes; i++)
    copy->bytes[copy->size++] = symbols[i] == SYMBOL_MIDDLE_DOT ? '?' : symbols[i];
}

static bool copy_reads(const Copy *copy, Board *board) {
  return read_board(&(Input){INPUT_TEXT, copy->bytes, copy->size}, board);
}

/* Each token is looked at once for each bracket around it, up to DEEPEST_GROUP. */
enum { FEWEST_IN_GROUP = 63, MOST_IN_GROUP = 99, DEEPEST_GROUP = 4, LONGEST_REMARK = 200 };

typedef struct {
  int depth, cells, delimiters, slips, run_length;
  int cells_at_bracket[DEEPEST_GROUP + 1], cells_at_quote;
  bool is_uneven; /* it has a bracket inside a row, or runs of two lengths */
} Bracketed;

/* Returns false if the token shows that the group is no board, or that a part of it is one. A pair
 * inside it, a number or a letter is a slip. */
static bool add_to_group(Bracketed *group, const Token *token) {
  if (token->kind == TOKEN_CELLS) {
    group->is_uneven |= group->cells > 0 && token->cells != group->run_length;
    group->cells += group->run_length = token->cells;
  } else if (token->kind == TOKEN_WORD || token->kind == TOKEN_NUMBER) {
    group->cells++;
    group->slips += token->letters > 1 ? 3 : 1;
  } else if (token->kind == TOKEN_QUOTE) {
    if (group->cells - group->cells_at_quote > 27) return false;
    group->cells_at_quote = group->cells;
  } else if (token->has == CH_OPEN) {
    group->cells_at_bracket[group->depth++] = group->cells;
  } else if (token->has == CH_CLOSE && --group->depth > 0) {
    int inside = group->cells - group->cells_at_bracket[group->depth];
    group->slips += inside == 2;
    group->is_uneven |= inside % 9 != 0;
    if (inside >= FEWEST_IN_GROUP) return false;
  }
  bool ends = token->kind == TOKEN_END || token->kind == TOKEN_SIGN || token->kind == TOKEN_FIND ||
              token->has & CH_DOUBTFUL;
  return !ends && group->depth <= DEEPEST_GROUP && group->cells <= MOST_IN_GROUP &&
         group->slips <= 2;
}

void take_group(Lexer *lexer, Token *token) {
  Lexer ahead = *lexer;
  Bracketed group = {.depth = 1};
  Copy copy;
  copy.size = 0;
  for (Token inner; group.depth > 0; group.delimiters += inner.kind == TOKEN_DELIMITER) {
    next_token(&ahead, &inner);
    if (!add_to_group(&group, &inner)) return;
    if (inner.kind == TOKEN_CELLS) copy_symbols(&copy, inner.find.board.cells, inner.cells);
    /* In here an indented `5` is no row of blanks, so a line end must not count as one. */
    if (inner.kind == TOKEN_LINE_END) ahead.previous = TOKEN_DELIMITER;
    if (inner.kind == TOKEN_REMARK)
      ahead.at = span_within(ahead.text, ahead.at, LONGEST_REMARK, ~CH_LINE_END).end;
  }
  bool is_pair = group.cells == 2 && group.delimiters <= 1,
       is_sound = !group.slips && !group.is_uneven;
  if (!is_pair && group.cells < FEWEST_IN_GROUP) return;
  *token = (Token){is_pair ? TOKEN_SIGN : TOKEN_FIND, .find = {token->find.start, .end = ahead.at}};
  if (!is_pair && !(is_sound && copy_reads(&copy, &token->find.board)))
    judge_as_written(lexer->text, token->find.start, ahead.at, &token->find);
  *lexer = ahead;
}

/* The two joints between bands may wear another dress than the other six, such as a rule's. */
bool wear_one_dress(const Piece *pieces, int count) {
  const Joint *models[2] = {NULL, NULL};
  for (int i = 1, row = pieces[0].rows; i < count; row += pieces[i++].rows) {
    const Joint *joint = &pieces[i].joint, **model = &models[row % 3 == 0];
    if (!*model) *model = joint;
    if (joint->words != (*model)->words || is_prose(joint)) return false;
    if ((joint->marks ^ (*model)->marks) & ANY_BRACKET) return false;
  }
  return true;
}

/* Whether some columns of spare cells are the same in all nine rows, or count up. */
static bool is_dress(const Piece rows[9], int column, int width) {
  int same = 0, up = 0;
  for (int i = 1; i < 9; i++) {
    const Board *above = &rows[i - 1].find.board, *row = &rows[i].find.board;
    int order = memcmp(above->cells + column, row->cells + column, (size_t)width);
    same += order == 0;
    up += order < 0;
  }
  return same == 8 || up == 8;
}

/* With an empty field, the delimiters matter too. */
static void copy_with_delimiters(Copy *copy, const Piece *piece) {
  const Lexer *from = &piece->before.lexer;
  Text text = text_part(from->text, piece->find.start, piece->find.end);
  Lexer lexer = {&text, from->kernel, from->watch, text.start, TOKEN_DELIMITER};
  for (Token token; lexer.previous != TOKEN_END;) {
    next_token(&lexer, &token);
    copy_symbols(copy, token.find.board.cells, token.cells);
    copy_symbols(copy, &(uint8_t){token.cells ? ' ' : (uint8_t)token.name}, 1);
  }
}

/* If the first or last row may be a spacer, a line between two others may be the ninth row, with a
 * typo that made it no piece: `;;;;;;;`. */
static bool may_hide_row(const Piece *pieces, int count) {
  bool is_uneven = false;
  for (int i = 2; i < count; i++) is_uneven |= pieces[i].joint.lines != pieces[1].joint.lines;
  const Piece *first = pieces, *last = pieces + count - 1;
  return is_uneven && first->blanks & CH_EMPTY && (first->may_be_spacer || last->may_be_spacer);
}

/* Rows with spare cells read if there is exactly one way to take those as dress. */
static bool window_reads(const Piece *pieces, int count, Board *board) {
  int spare = pieces->cells > 9 * pieces->rows ? pieces->cells - 9 : 0, ways = 0;
  bool has_empty_field = false;
  for (const Piece *piece = pieces; piece < pieces + count; piece++) {
    bool has_same_spare = spare ? piece->cells == 9 + spare : piece->cells <= 9 * piece->rows;
    if (piece->kind != PIECE_ROWS || !has_same_spare || piece->run_length != pieces->run_length)
      return false;
    has_empty_field |= piece->has_empty_field;
  }
  if (may_hide_row(pieces, count)) return false;
  for (int first = 0; first <= spare; first++) {
    if (spare && !(is_dress(pieces, 0, first) && is_dress(pieces, first + 9, spare - first)))
      continue;
    Copy copy;
    copy.size = 0;
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
      if (has_empty_field && !spare)
        copy_with_delimiters(&copy, piece);
      else
        copy_symbols(&copy, piece->find.board.cells + first, 9 * piece->rows);
    }
    Board way;
    if (copy_reads(&copy, &way) && ways++ == 0) *board = way;
  }
  return ways == 1 && wear_one_dress(pieces, count);
}

/* The find takes in the quotes and brackets at its ends, if nothing else is on those lines. */
Find judge_window(const Piece *pieces, int count) {
  const Text *text = pieces->before.lexer.text;
  int start = pieces->find.start, end = pieces[count - 1].find.end;
  Find find = {.start = start, .end = end};
  while (start > pieces->before.lexer.at && meaning_before(text, start) & (ANY_SEPARATOR | CH_OPEN))
    start -= code_unit(text);
  end = span_within(text, end, 200, ANY_SEPARATOR | CH_CLOSE).end;
  bool starts_line = meaning_before(text, start) == CH_LINE_END;
  bool ends_line = end == text->end || meaning(char_at(text, end)) & (CH_LINE_END | CH_HASH);
  if (starts_line && (count > 1 || ends_line)) find.start = start;
  if (ends_line && (count > 1 || starts_line)) find.end = end;
  /* An array that was not taken as a group has lost a bracket if it is `[[5, ...], ... 9]`. */
  int closed = span_within(text, pieces[count - 1].find.end, 4, CH_CLOSE).length;
  bool lacks_bracket = closed == 1 && meaning_before(text, pieces->find.start) == CH_OPEN &&
                       meaning_before(text, pieces->find.start - code_unit(text)) == CH_OPEN;
  if (lacks_bracket || !window_reads(pieces, count, &find.board))
    judge_as_written(text, find.start, find.end, &find);
  return find;
}
