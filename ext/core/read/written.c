/* Layout 1: every cell is written out, on one line, as a grid, as CSV or as an array.
 *
 * Separators mean nothing here, so a slip could shift cells unnoticed. Two rules catch it: a run of
 * cells is aligned to its own length, and a row ends only after a whole number of rows. */
#include "reader.h"

/* What has come since a row last ended. */
typedef struct {
  int start;
  int cells_before;
  int lone_cells, runs;
  int first_run; /* where it starts */
} Row;

typedef struct {
  Lines *lines;
  const Grid *grid;
  uint8_t *board;
  bool words_are_cells;
  int count; /* of cells, even past the last */
  int lone_cells;
  Span short_run; /* the first that is less than a row */
  int has;        /* the meanings of the cells so far */
  Row row;
  Span misplaced_run; /* the first; it is not refused at once, since a wrong count says more */
  int depth;
  int open_at[MAX_BRACKET_DEPTH];
  Fault fault;
} Written;

static bool refuse(Written *w, Fault fault) {
  w->fault = fault;
  return false;
}

static bool has_misplaced_run(const Written *w) { return w->misplaced_run.length > 0; }

static bool board_is_complete(const Written *w) {
  return w->count == w->grid->cells && !has_misplaced_run(w);
}

static Fault wrong_count(const Written *w) {
  return (Fault){.kind = FAULT_CELL_COUNT,
                 .cells = w->count,
                 .misplaced_run = has_misplaced_run(w) ? w->misplaced_run.start : NOWHERE};
}

static bool refuse_after_board(Written *w, Span word) {
  bool labels =
      word.length == 1 && memcmp(w->board, w->grid->symbols + 1, (size_t)w->grid->size) == 0;
  return refuse(w, (Fault){.kind = FAULT_AFTER_BOARD, .at = word.start, .may_have_labels = labels});
}

static inline void put_cell(Written *w, int symbol, int at) {
  uint8_t cell = normal_cell(w->lines, symbol, at);
  if (w->count < w->grid->cells) w->board[w->count] = cell;
  w->count++;
}

/* In `5 3 . ... 7 9 1` the extra cell could be any, so the count says more than a place. */
static bool is_in_list_of_cells(const Written *w) {
  return w->row.cells_before < w->grid->cells && w->row.runs == 0;
}

static inline bool add_lone_cell(Written *w, Span word, int symbol) {
  if (board_is_complete(w) && !is_in_list_of_cells(w)) return refuse_after_board(w, word);
  put_cell(w, symbol, word.start);
  w->row.lone_cells++;
  w->lone_cells++;
  w->has |= w->grid->meanings[symbol];
  return true;
}

/* A run is a box's part of a row, a row, a band or a board, and starts where one does. */
static bool is_aligned(const Written *w, Span run) {
  const int size = w->grid->size;
  bool is_whole_part =
      size % run.length == 0 || (run.length % size == 0 && w->grid->cells % run.length == 0);
  return run.length > 1 && is_whole_part && w->count % run.length == 0;
}

/* `17,` and then 81 cells. */
static bool is_board_after_prefix(const Written *w, Span run) {
  return run.length == w->grid->cells && w->count > 0 && w->count < w->grid->cells / 2;
}

static bool add_run(Written *w, Span run) {
  const Text *text = &w->lines->text;
  if (board_is_complete(w)) return refuse_after_board(w, run);
  if (run.has & ~ANY_CELL)
    return refuse(w, fault_at(FAULT_CHARACTER, span_of(text, run.start, run.end, ANY_CELL).end));
  if (is_board_after_prefix(w, run)) return refuse(w, fault_at(FAULT_BEFORE_BOARD, run.start));
  if (!is_aligned(w, run) && !has_misplaced_run(w)) w->misplaced_run = run;
  if (run.length < w->grid->size && w->short_run.length == 0) w->short_run = run;
  for (int at = run.start; at < run.end;) {
    Char c = char_at(text, at);
    put_cell(w, c.symbol, at);
    at = c.next;
  }
  w->has |= run.has;
  if (w->row.runs++ == 0) w->row.first_run = run.start;
  return true;
}

static bool add_word(Written *w, Span word, Char first) {
  if (w->words_are_cells) {
    int symbol = symbol_of_word(w->lines, word);
    return symbol ? add_lone_cell(w, word, symbol) : refuse(w, fault_in_word(w->lines, word));
  }
  if (word.length == 1 && word.has & ANY_CELL) return add_lone_cell(w, word, first.symbol);
  int spelled = w->grid->has_classic_cells ? spelled_cell(&w->lines->text, word) : 0;
  return spelled ? add_lone_cell(w, word, spelled) : add_run(w, word);
}

static bool is_last_line(Lines *lines, Span line) {
  while (next_line(lines, &line)) {
    if (line.has & ANY_WORD) return false;
  }
  return true;
}

/* `5 3 12 . 7 . . . .` would be whole if each of its words were one cell. */
static bool has_crowded_field(Row row, int size) {
  return row.lone_cells > 0 && row.runs > 0 && (row.lone_cells + row.runs) % size == 0;
}

/* The best account of a row that ends wrongly `at` a character that means `ending`. */
static Fault explain_row(Written *w, Span line, int at, int ending) {
  int cells = w->count - w->row.cells_before;
  if (has_crowded_field(w->row, w->grid->size))
    return fault_at(FAULT_CROWDED_FIELD, w->row.first_run);

  /* The row is whole, so there are too many rows, or it has a run such as `53 ..7....` has. */
  if (cells % w->grid->size == 0 && w->count > w->grid->cells) return wrong_count(w);
  if (cells % w->grid->size == 0)
    return (Fault){
        .kind = FAULT_RUN, .at = w->misplaced_run.start, .cells = w->misplaced_run.length};

  /* `5 .(3,4) 9` */
  if (ending == CH_OPEN) return fault_at(FAULT_CHARACTER, at);

  /* The only line, or a flat array of more than two rows, is meant as a board and not as a row. */
  bool is_first = w->row.cells_before == 0;
  bool fills_line = ending == CH_LINE_END && w->row.start <= line.start;
  if (is_first && fills_line && is_last_line(w->lines, line)) return wrong_count(w);
  if (is_first && ending == CH_CLOSE && cells > 2 * w->grid->size) return wrong_count(w);

  return (Fault){fills_line ? FAULT_LINE_CELLS : FAULT_ROW_CELLS, .at = at, .cells = cells};
}

/* A row ends at a bracket, at a slash, and at the end of a line outside brackets. */
static bool end_row(Written *w, Span line, int at, int ending) {
  if (w->count % w->grid->size != 0 || w->count > w->grid->cells || has_misplaced_run(w))
    return refuse(w, explain_row(w, line, at, ending));
  w->row = (Row){.start = at, .cells_before = w->count};
  return true;
}

static int opener_of(int closer) {
  if (closer == ')') return '(';
  return closer == ']' ? '[' : '{';
}

static bool track_bracket(Written *w, int at, Char c) {
  if (meaning(c) == CH_OPEN) {
    if (w->depth == MAX_BRACKET_DEPTH) return refuse(w, fault_at(FAULT_TOO_DEEP, at));
    w->open_at[w->depth++] = at;
  } else if (meaning(c) == CH_CLOSE) {
    if (w->depth == 0) return refuse(w, fault_at(FAULT_UNMATCHED, at));
    Char opener = char_at(&w->lines->text, w->open_at[--w->depth]);
    if (opener.symbol != opener_of(c.symbol)) return refuse(w, fault_at(FAULT_UNMATCHED, at));
  }
  return true;
}

/* Moves c->next past the rest of "" or " ", if the quote `c` opens one. */
static bool take_empty_string(const Text *text, Char *c) {
  int at = c->next;
  text_take(text, &at, " ");
  if (at == text->end || char_at(text, at).symbol != c->symbol) return false;
  c->next = char_at(text, at).next;
  return true;
}

static bool read_written_line(Written *w, Span line) {
  const Text text = w->lines->text;
  int word_end = NOWHERE; /* a quote here closes a string, as the second one in '5' '3' does */
  for (int at = line.start; at < line.end;) {
    Char c = char_at(&text, at);
    bool ok = true;
    if (meaning(c) & (ANY_DELIMITER | CH_SPACE)) {
      at = c.next;
      continue;
    }
    if (meaning(c) & ANY_WORD) {
      Span word = span_of(&text, at, line.end, ANY_WORD);
      ok = add_word(w, word, c);
      c.next = word_end = word.end;
    } else if (meaning(c) & (ANY_BRACKET | CH_SLASH)) {
      ok = end_row(w, line, at, meaning(c)) && track_bracket(w, at, c);
    } else if (meaning(c) == CH_QUOTE && w->depth > 0 && at != word_end &&
               take_empty_string(&text, &c)) {
      ok = add_lone_cell(w, (Span){.start = at, .end = c.next, .length = 1}, BLANK);
    }
    if (!ok) return false;
    at = c.next;
  }
  return w->depth > 0 || end_row(w, line, line.end, CH_LINE_END);
}

/* In `1 2 10 4` on a grid that has a 10, a lost cell must not be made up from the 1 and the 0. */
static bool may_have_cut_number(const Written *w) {
  return w->grid->size > 9 && w->lone_cells > 0 && w->short_run.length > 0;
}

static Fault read_one_way(Lines *lines, uint8_t *board, bool words_are_cells) {
  Written w = {
      .lines = lines, .grid = lines->grid, .board = board, .words_are_cells = words_are_cells};
  Span line = empty_span(lines->start);
  start_cells(lines);
  while (next_line(lines, &line) && read_written_line(&w, line)) continue;
  if (blanks_are_mixed(w.has)) return (Fault){.kind = FAULT_MIXED_BLANKS};
  if (w.fault.kind != NO_FAULT) return w.fault;
  if (w.depth > 0) return fault_at(FAULT_UNMATCHED, w.open_at[w.depth - 1]);
  if (may_have_cut_number(&w))
    return (Fault){FAULT_RUN, .at = w.short_run.start, .cells = w.short_run.length};
  return w.count == w.grid->cells ? finish_cells(lines) : wrong_count(&w);
}

static bool most_words_are_cells(Lines *lines) {
  int surplus = 0;
  for (Span line = empty_span(lines->start); next_line(lines, &line);) {
    for (Span word = empty_span(line.start); next_word(&lines->text, line, &word);)
      surplus += symbol_of_word(lines, word) ? 1 : -1;
  }
  return surplus > 0;
}

/* On a 9x9, `12` and `..` are always two cells. On other grids they may be one, so both ways are
 * tried. A text that fits both has only words of one character, and is the same board. */
Fault read_written(Lines *lines, uint8_t *board) {
  if (lines->grid->has_classic_cells) return read_one_way(lines, board, false);
  Fault as_words = read_one_way(lines, board, true);
  if (as_words.kind == NO_FAULT) return as_words;
  Fault as_runs = read_one_way(lines, board, false);
  return as_runs.kind != NO_FAULT && most_words_are_cells(lines) ? as_words : as_runs;
}
