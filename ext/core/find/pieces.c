/* Gathers tokens into pieces. A streak is cells and delimiters with nothing else among them. If it
 * holds whole rows it is a piece, and what stands beside it is dress. In
 *
 *   Row 1: 5 3 . | . 7 . | . . .  (3 clues)
 *
 * the streaks are `1`, the nine cells, and `3`. Streaks that are no rows are added up to the end of
 * their field, which is the next line end or quote, and may make a rough piece. */
#include "finder.h"

#include <string.h>

typedef struct {
  int start, cells, run_length;
  int has; /* the meanings of its cells */
  int delimiters, tabs, empty_fields;
  int closed_by; /* the meaning of the delimiter after its last cell, if any */
  bool follows_word;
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
  bool line_has_piece, line_has_words, in_remark;
} Scan;

/* The runs of a streak have one length. So `1 53..7....` is two streaks. */
static inline bool extend_streak(Streak *streak, const Token *token, Board *board) {
  if (token->kind == TOKEN_CELLS && (streak->cells == 0 || token->cells == streak->run_length)) {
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

/* Makes a piece of the streak that ends before `after`, if it holds whole rows. */
static bool piece_from_streak(const Scan *scan, const Token *after, Piece *piece) {
  const Streak *streak = &scan->streak;
  int cells = streak->cells, clues = 0, repeats = 0;
  int fields = 1 + (streak->delimiters >= 7 ? streak->delimiters : streak->tabs);
  /* In a sheet, empty fields are the blanks. In `Grid 1,,,,,,,,` the first field is a word's. */
  bool is_sheet = fields == CELLS ? cells > 0 : fields >= 9 && fields < 63 && cells < 9;
  is_sheet &= streak->run_length <= 1 && !streak->follows_word && !is_wordlike(after->kind);
  bool is_whole =
      cells >= 9 && cells <= CELLS && (cells % 9 == 0 || (cells <= 12 && streak->run_length == 1));
  is_whole &= streak->empty_fields <= 2 || (cells == 9 && fields < 63);
  if ((!is_sheet && !is_whole) || streak->has & CH_DOUBTFUL) return false;
  for (int i = 0; i < cells && i < CELLS; i++) {
    repeats |= clues & clue_bit(piece->find.board.cells[i]);
    clues |= clue_bit(piece->find.board.cells[i]);
  }
  /* Among words or numbers, `123456712` is a number: it repeats a digit. So is `447,238,519`. */
  bool is_numbers = streak->run_length == 3 ? streak->has & CH_COMMA
                                            : cells == 9 && repeats && streak->run_length == 9;
  is_numbers &= !(streak->has & ANY_RARE_BLANK) && !memchr(piece->find.board.cells, '.', 9);
  if (is_numbers && (scan->line_has_words || scan->field.numbers > 0 || streak->follows_word))
    return false;
  piece->kind = PIECE_ROWS;
  piece->find.start = streak->start;
  piece->find.end = after->find.start;
  piece->cells = cells;
  piece->rows = !is_sheet ? cells / 9 : fields == CELLS ? 9 : 1;
  piece->weight = cells > 9 * piece->rows ? 1 : 2 * (piece->rows + fields / 18);
  if (streak->has & CH_INDENTED) piece->weight = 0;
  piece->clues = clues;
  piece->blanks = (streak->has & (ANY_BLANK | CH_SPACE | CH_EMPTY)) | (is_sheet ? CH_EMPTY : 0);
  piece->run_length = streak->run_length > 1 ? streak->run_length : 1;
  piece->follows_word = streak->follows_word;
  piece->has_empty_field = is_sheet || streak->empty_fields > 0 || streak->closed_by & ~CH_BAR;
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

/* A row in which blanks are left as spaces: `|5 3  |  7  |     |`, or `53  7` without its end. */
static bool is_drawn_row(const Text *text, const Field *field, int end) {
  if (field->words || field->cells > 10 || !field->clues || end - field->start > 99) return false;
  for (int at = text_skip(text, field->start, CH_SPACE); at < end; at = char_at(text, at).next) {
    if (text_take(text, &at, "  ") || text_take(text, &at, "[ ]")) return !field->dots;
  }
  return false;
}

/* Empty fields, and strangers such as the `o` of `5 3 o o 7`, count as blanks if that comes close
 * to a row or a board. */
static int size_of(const Field *field) {
  int cells = field->cells, with_empty = cells + field->empty_fields;
  if (with_empty >= 27 && cells > 9 && field->empty_fields > 9) return with_empty;
  int strangers = __builtin_popcountll(field->words) <= 2 ? field->strangers : 0; /* of one kind */
  const int sizes[] = {cells, cells + strangers, with_empty};
  for (int i = 0; i < 3 && field->clues; i++) {
    if (is_about_boards(sizes[i]) || (sizes[i] >= 8 && sizes[i] <= 12)) return sizes[i];
  }
  return cells;
}

/* Three different words, or three numbers, make a field prose or a list of numbers. */
static bool is_mostly_cells(const Field *field) {
  return __builtin_popcountll(field->words) <= 4 && field->numbers <= 2;
}

/* Makes a rough piece of the field that ends before `after`, or damage if it is about a board. */
static bool piece_from_field(const Text *text, const Scan *scan, const Token *after, Piece *piece) {
  const Field *field = &scan->field;
  /* Without a digit or a dot, `---+---+---` is a rule. One `_` alone may be a cell. */
  int plain = field->digits + field->dots, end = after->find.start;
  if (plain == 0 && field->cells != 1) return false;
  int size = is_drawn_row(text, field, end) ? 9 : size_of(field);
  bool is_line = !scan->line_has_piece && after->kind <= TOKEN_LINE_END;
  bool is_label = scan->line_has_words && (size < 8 || field->numbers > 0);
  if (size >= 27 ? !is_mostly_cells(field) || !field->clues : !is_line || is_label) return false;
  int start = field->has & CH_DOUBTFUL ? scan->line_start : field->start;
  *piece = (Piece){is_about_boards(size) ? PIECE_FIND : PIECE_ROUGH, .before = piece->before};
  if (is_about_boards(size)) return judge_as_written(text, start, end, &piece->find);
  piece->find = (Find){.start = start, .end = end};
  piece->clues = field->clues;
  bool is_rule_with_typo = plain == 1 && field->has == 0;
  if (size >= 8 && size < 2 * CELLS && !is_rule_with_typo) piece->rows = (size + 4) / 9;
  /* `1700007919` is a number, and counts only among rows. `53..7...` is not. */
  bool is_numbers =
      field->numbers > 0 && size == field->cells && size < 27 && size - field->digits < 4;
  if (piece->rows > 0 && !is_numbers) piece->weight = (size + 1) / 9;
  /* A board may be written one cell a line, or three. Two a line are a list of pairs. */
  if (size < 8 && field->numbers == 0 && plain != 2) piece->cells = plain > 0 ? plain : 1;
  return true;
}

/* A lone letter or a number is a label, so `R1` and `R2` are the same dress. A remark is none. */
static void note_other_token(Scan *scan, const Token *token) {
  Field *field = &scan->field;
  uint32_t hash = (token->name + 1) * 0x9E3779B1U;
  bool is_word = token->kind == TOKEN_WORD && token->letters != 1 && token->cells == 0;
  uint64_t word = is_word ? UINT64_C(1) << (hash >> 26) | UINT64_C(1) << (hash >> 20 & 63) : 0;
  add_cells(field, &token->find.board, token->cells);
  field->numbers += token->kind == TOKEN_NUMBER;
  if (token->kind == TOKEN_WORD || token->kind == TOKEN_SIGN)
    field->strangers += token->cells > 0 ? token->letters : 1;
  field->words |= word;
  scan->line_has_words |= is_word;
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
  bool goes_on = field->cells + field->empty_fields >= 27 && is_mostly_cells(field);
  if (!goes_on && piece_from_streak(scan, token, piece)) return true;
  add_cells(field, &piece->find.board, scan->streak.cells);
  field->empty_fields += scan->streak.empty_fields + (scan->streak.closed_by != 0);
  field->numbers +=
      scan->streak.run_length == 9 || (scan->streak.run_length == 3 && scan->streak.has & CH_COMMA);
  field->has |= scan->streak.has;
  bool ends_field = token->kind <= TOKEN_QUOTE || token->kind == TOKEN_FIND;
  return ends_field && piece_from_field(text, scan, token, piece);
}

void scan_piece(Lexer *lexer, Joint joint, Piece *piece) {
  Scan scan = {.joint = joint, .line_has_piece = lexer->previous != TOKEN_LINE_END};
  scan.streak.start = scan.field.start = scan.line_start = lexer->at;
  for (Token token;;) {
    next_token(lexer, &token);
    if (extend_streak(&scan.streak, &token, &piece->find.board)) continue;
    if (token.has == CH_OPEN) take_group(lexer, &token);
    if (token.find.start > scan.field.start && ends_piece(lexer->text, &scan, &token, piece)) {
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
      scan.joint.has_title |= scan.line_has_words && !scan.line_has_piece;
      scan.line_start = next;
      scan.line_has_piece = scan.line_has_words = scan.in_remark = false;
    } else if (!extend_streak(&scan.streak, &token, &piece->find.board)) {
      note_other_token(&scan, &token);
    }
    if (token.kind <= TOKEN_QUOTE) scan.field = (Field){.start = next};
  }
  piece->joint = scan.joint;
}
