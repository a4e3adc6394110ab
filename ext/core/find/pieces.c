/* Gathers tokens into pieces. A streak is cells and delimiters with nothing else among them. If it
 * holds whole rows it is a piece, and what stands beside it is dress. In
 *
 *   Row 1: 5 3 . | . 7 . | . . .  (3 clues)
 *
 * the streaks are `1`, the nine cells, and `3`. Streaks that are no rows are added up to the end of
 * their field, which is the next line end or quote, and may make a rough piece. */
#include "finder.h"

#include <string.h>

enum {
  MOST_SPARE_CELLS = 3,    /* the label of `1. 5 3 . . 7 . . . .`, or a dash before a row */
  MOST_FIELDS_IN_ROW = 62, /* with a margin; seven rows' worth is a board that lost some */
  LONGEST_DRAWN_ROW = 99,  /* in bytes, with room for box-drawing characters */
};

typedef struct {
  int start, cells, run_length;
  int has; /* the meanings of its cells */
  int delimiters, tabs, empty_fields;
  int closed_by; /* the meaning of the delimiter after its last cell, if any */
  bool follows_word, starts_with_cell;
} Streak;

typedef struct {
  int start, cells, digits, dots, empty_fields, strangers, numbers;
  int clues, has; /* the digits 1-9, and the meanings of the cells, as sets */
  uint64_t words;
} Field;

typedef struct {
  Streak streak;
  Field field; /* before the streak */
  Joint joint;
  int line_start; /* or the end of the piece before */
  uint64_t line_words;
  bool line_has_piece, line_has_label, in_remark;
} Scan;

/* The runs of a streak have one length. So `1 53..7....` is two streaks. */
static inline bool extend_streak(Streak *streak, const Token *token, Board *board) {
  if (token->kind == TOKEN_CELLS && (streak->cells == 0 || token->cells == streak->run_length)) {
    streak->starts_with_cell |= streak->has == 0;
    for (int i = 0; i < token->cells; i++)
      board->cells[streak->cells++ % CELLS] = token->find.board.cells[i];
    streak->run_length = token->cells;
    streak->has |= token->has;
    streak->closed_by = 0;
    return true;
  }
  if (token->kind != TOKEN_DELIMITER) return false;
  /* Outside the frame of `| 5 3 . |` there is no field. */
  streak->empty_fields += streak->closed_by || (streak->cells == 0 && token->has != CH_BAR);
  streak->has |= token->has;
  streak->tabs += token->has == CH_TAB;
  streak->delimiters += !(token->has & (CH_TAB | CH_SLASH));
  streak->closed_by = token->has & CH_DOUBTFUL ? 0 : token->has;
  return true;
}

static bool is_wordlike(TokenKind kind) { return kind == TOKEN_WORD || kind == TOKEN_NUMBER; }

/* Its fields, which tabs end only if it has too few other delimiters to be a row. */
static int count_fields(const Streak *streak) {
  return 1 + (streak->delimiters >= ROW_CELLS - 2 ? streak->delimiters : streak->tabs);
}

/* A row or a board in which empty fields are the blanks: `5,3,,,7,,,,`. The first or last field of
 * `Grid 1,,,,,,,,` or `1,9,0,4,8,3,0,7,0-0` is not empty, though the streak lacks it. */
static bool is_sheet(const Streak *streak, const Token *after) {
  if (streak->run_length > 1 || streak->follows_word) return false;
  if (is_wordlike(after->kind) || after->kind == TOKEN_CELLS) return false;
  int fields = count_fields(streak);
  if (fields == CELLS) return streak->cells > 0;
  return fields >= ROW_CELLS && fields <= MOST_FIELDS_IN_ROW && streak->cells < ROW_CELLS;
}

/* Rows with every cell written out. One row may have spare cells, or stand in a wide margin. */
static bool is_written_out(const Streak *streak) {
  int spare = streak->cells - ROW_CELLS;
  if (spare < 0 || streak->cells > CELLS) return false;
  if (spare == 0 && count_fields(streak) <= MOST_FIELDS_IN_ROW) return true;
  bool has_spare_cells = spare <= MOST_SPARE_CELLS && streak->run_length == 1;
  bool is_empty_only_at_ends = streak->empty_fields <= 2; /* `,5,3,0,...,0,` */
  return (streak->cells % ROW_CELLS == 0 || has_spare_cells) && is_empty_only_at_ends;
}

/* `447,238,519` may be numbers, and so may `123456712`, which repeats a digit. */
static bool may_be_numbers(const Streak *streak, const Board *board, int clues) {
  if (streak->has & ANY_RARE_BLANK || memchr(board->cells, '.', ROW_CELLS)) return false;
  if (streak->run_length == 3) return streak->has & CH_COMMA;
  if (streak->run_length != ROW_CELLS || streak->cells != ROW_CELLS) return false;
  int filled = 0;
  for (int i = 0; i < ROW_CELLS; i++) filled += board->cells[i] != '0';
  return filled > __builtin_popcount((unsigned)clues);
}

/* Makes a piece of the streak that ends before `after`, if it holds whole rows. */
static bool piece_from_streak(const Scan *scan, const Token *after, Piece *piece) {
  const Streak *streak = &scan->streak;
  bool has_empty_blanks = is_sheet(streak, after);
  if ((!has_empty_blanks && !is_written_out(streak)) || streak->has & CH_DOUBTFUL) return false;
  int cells = streak->cells, fields = count_fields(streak), clues = 0;
  for (int i = 0; i < cells && i < CELLS; i++) clues |= clue_bit(piece->find.board.cells[i]);
  bool is_among_text = scan->line_words || scan->field.numbers > 0 || streak->follows_word;
  if (is_among_text && may_be_numbers(streak, &piece->find.board, clues)) return false;

  piece->kind = PIECE_ROWS;
  piece->find.start = streak->start;
  piece->find.end = after->find.start;
  piece->cells = cells;
  piece->rows = !has_empty_blanks ? cells / ROW_CELLS : fields == CELLS ? 9 : 1;
  /* A row of many fields may be half a board that a line end cut in two, so it weighs more. */
  piece->weight = WHOLE_ROW_WEIGHT * (piece->rows + fields / (2 * ROW_CELLS));
  if (cells > ROW_CELLS * piece->rows) piece->weight = ROUGH_ROW_WEIGHT;
  if (streak->has & CH_UNSURE) piece->weight = 0;
  piece->clues = clues;
  piece->blanks =
      (streak->has & (ANY_BLANK | CH_SPACE | CH_EMPTY)) | (has_empty_blanks ? CH_EMPTY : 0);
  piece->run_length = streak->run_length > 1 ? streak->run_length : 1;
  bool is_padded_digit = has_empty_blanks && cells == 1 && streak->starts_with_cell;
  piece->may_be_spacer = clues ? is_padded_digit : !(piece->blanks & CH_BLANK);
  piece->follows_word = streak->follows_word;
  piece->has_empty_field =
      has_empty_blanks || streak->empty_fields > 0 || streak->closed_by & ~CH_BAR;
  return true;
}

static void add_cells(Field *field, const Board *board, int count) {
  for (int i = 0; i < count && i < CELLS; i++) {
    field->digits += (symbol_meaning[board->cells[i]] & CH_DIGIT) != 0;
    field->dots += board->cells[i] == '.';
    field->clues |= clue_bit(board->cells[i]);
  }
  field->cells += count;
}

/* A row in which blanks are left as spaces: `|5 3  |  7  |     |`, or `53  7` without its end.
 * Spaces at its ends show nothing, since a title such as `7  ` may have them. */
static bool is_drawn_row(const Text *text, const Field *field, int end) {
  if (field->words || !field->clues || field->cells > ROW_CELLS + 1) return false;
  if (end - field->start > LONGEST_DRAWN_ROW) return false;
  while (meaning_before(text, end) == CH_SPACE) end -= code_unit(text);
  for (int at = text_skip(text, field->start, CH_SPACE); at < end; at = char_at(text, at).next) {
    if (text_take(text, &at, "  ") || text_take(text, &at, "[ ]")) return !field->dots;
  }
  return false;
}

static bool is_about_row(int cells) {
  return cells >= ROW_CELLS - 1 && cells <= ROW_CELLS + MOST_SPARE_CELLS;
}

/* Empty fields, and strangers of one kind such as the `o` of `5 3 o o 7`, count as blanks if that
 * comes close to a row or a board. Empty fields also count in a large part of a sheet on one line.
 */
static int size_of(const Field *field) {
  int cells = field->cells, with_empty = cells + field->empty_fields;
  if (with_empty >= BAND_CELLS && cells > ROW_CELLS && field->empty_fields > ROW_CELLS)
    return with_empty;
  int strangers = count_words(field->words) <= 1 ? field->strangers : 0;
  const int sizes[] = {cells, cells + strangers, with_empty};
  for (int i = 0; i < 3 && field->clues; i++) {
    if (is_about_boards(sizes[i]) || is_about_row(sizes[i])) return sizes[i];
  }
  return cells;
}

/* Three different words, or three numbers, make a field prose or a list of numbers. */
static bool is_mostly_cells(const Field *field) {
  return count_words(field->words) <= 2 && field->numbers <= 2;
}

/* `1700007919` is a number, and counts only among rows. `53..7...` is not. */
static bool is_long_number(const Field *field, int size) {
  enum { MOST_MARKS = 3 }; /* `-1.700.007` */
  return field->numbers > 0 && size == field->cells && size < BAND_CELLS &&
         size - field->digits <= MOST_MARKS;
}

/* Makes a rough piece of the field that ends before `after`, or damage if it is about a board. Less
 * than a band must be a line by itself, and no label such as `Grid 12`. */
static bool piece_from_field(const Text *text, const Scan *scan, const Token *after, Piece *piece) {
  const Field *field = &scan->field;
  /* Without a digit or a dot, `---+---+---` is a rule. */
  int plain = field->digits + field->dots, end = after->find.start;
  if (plain == 0) return false;
  int size = is_drawn_row(text, field, end) ? ROW_CELLS : size_of(field);
  bool is_scrap = size < ROW_CELLS - 1;
  bool is_line = !scan->line_has_piece && after->kind <= TOKEN_LINE_END;
  bool is_label = scan->line_words && (is_scrap || field->numbers > 0);
  if (size >= BAND_CELLS ? !is_mostly_cells(field) || !field->clues : !is_line || is_label)
    return false;
  int start = field->has & CH_DOUBTFUL ? scan->line_start : field->start;
  *piece = (Piece){is_about_boards(size) ? PIECE_FIND : PIECE_ROUGH, .before = piece->before};
  if (is_about_boards(size)) return judge_as_written(text, start, end, &piece->find);
  piece->find = (Find){.start = start, .end = end};
  piece->clues = field->clues;
  bool is_rule_with_typo = plain == 1 && field->has == 0; /* `----5----+-` */
  if (is_scrap || size >= 2 * CELLS || is_rule_with_typo) return true;
  piece->rows = (size + ROW_CELLS / 2) / ROW_CELLS;
  if (!is_long_number(field, size)) piece->weight = ROUGH_ROW_WEIGHT * ((size + 1) / ROW_CELLS);
  return true;
}

/* A lone letter or a number is a label and no word, so `R1` and `R2` are the same dress. */
static uint64_t word_of(const Token *token) {
  bool is_word = token->kind == TOKEN_WORD && token->letters != 1 && token->cells == 0;
  return is_word ? word_bits(token->name) : 0;
}

/* A remark is no part of a dress. */
static void note_other_token(Scan *scan, const Token *token) {
  Field *field = &scan->field;
  uint64_t word = word_of(token);
  add_cells(field, &token->find.board, token->cells);
  field->numbers += token->kind == TOKEN_NUMBER;
  if (token->kind == TOKEN_WORD || token->kind == TOKEN_SIGN)
    field->strangers += token->cells > 0 ? token->letters : 1;
  field->words |= word;
  scan->line_words |= word;
  scan->line_has_label |= is_wordlike(token->kind) && !word;
  scan->in_remark |= token->kind == TOKEN_REMARK;
  if (scan->in_remark) return;
  scan->joint.words |= word;
  scan->joint.marks |= is_wordlike(token->kind) ? 0 : token->has;
  scan->joint.closed += token->has == CH_CLOSE;
}

/* Whether a piece ends before `token`, which the streak does not take in. */
static bool ends_piece(const Text *text, Scan *scan, const Token *token, Piece *piece) {
  Field *field = &scan->field;
  /* After a third of a board, nine cells are the rest of a line with a typo in it, and no row. */
  bool goes_on = field->cells + field->empty_fields >= BAND_CELLS && is_mostly_cells(field);
  if (!goes_on && piece_from_streak(scan, token, piece)) return true;
  add_cells(field, &piece->find.board, scan->streak.cells);
  scan->line_has_label |= scan->streak.cells > 0;
  field->empty_fields += scan->streak.empty_fields + (scan->streak.closed_by != 0);
  field->numbers +=
      scan->streak.run_length == 9 || (scan->streak.run_length == 3 && scan->streak.has & CH_COMMA);
  field->has |= scan->streak.has;
  bool ends_field = token->kind <= TOKEN_QUOTE || token->kind == TOKEN_FIND;
  return ends_field && piece_from_field(text, scan, token, piece);
}

/* A quote among the cells of one row, as in `5 3 ." . 7 . . . .`, is a slip and starts no field. */
static bool starts_field(const Field *field, const Token *token) {
  bool is_inside_row =
      field->cells > 0 && field->cells < ROW_CELLS && !field->words && !field->numbers;
  return token->kind == TOKEN_LINE_END || (token->kind == TOKEN_QUOTE && !is_inside_row);
}

void scan_piece(Lexer *lexer, Joint joint, Piece *piece) {
  Scan scan = {.joint = joint, .line_has_piece = lexer->previous != TOKEN_LINE_END};
  scan.streak.start = scan.field.start = scan.line_start = lexer->at;
  for (Token token;;) {
    next_token(lexer, &token);
    if (extend_streak(&scan.streak, &token, &piece->find.board)) continue;
    if (token.has == CH_OPEN) take_group(lexer, &token);
    if (token.find.start > scan.field.start && ends_piece(lexer->text, &scan, &token, piece)) {
      scan.line_words |= word_of(&token);
      lexer->at = piece->find.end;
      lexer->previous = TOKEN_CELLS;
      break;
    }
    if (token.kind == TOKEN_END || token.kind == TOKEN_FIND) {
      piece->kind = token.kind == TOKEN_END ? PIECE_NONE : PIECE_FIND;
      piece->find = token.find;
      break;
    }
    int next = token.kind == TOKEN_CELLS ? token.find.start : token.find.end;
    scan.streak = (Streak){.start = next, .follows_word = is_wordlike(token.kind)};
    if (token.kind == TOKEN_LINE_END) {
      scan.joint.lines++;
      scan.joint.has_title |= scan.line_words && !scan.line_has_piece;
      scan.line_start = next;
      scan.line_words = 0;
      scan.line_has_piece = scan.line_has_label = scan.in_remark = false;
    } else if (!extend_streak(&scan.streak, &token, &piece->find.board)) {
      note_other_token(&scan, &token);
    }
    if (starts_field(&scan.field, &token)) scan.field = (Field){.start = next};
  }
  piece->joint = scan.joint;
  piece->line_start = scan.line_has_piece ? -1 : scan.line_start;
  piece->words = scan.line_words;
  piece->has_label = scan.line_has_label;
}
