/* A phrase is cells with only spaces and delimiters among them. It can be counted in three ways:
 *
 *   1,,3,4       by its fields, with an empty one as a blank
 *   1 12 . 4     by its words
 *   1. 34        by its characters
 *
 * If none of them gives whole rows, it is counted again without its first word, which is then a
 * label. */
#include "sized.h"

enum { MOST_SLOTS = MOST_CELLS + 2 };

/* A word, or an empty field. */
typedef struct {
  int start, end;
  int length;        /* 0 for an empty field */
  int first;         /* of its symbols, among the phrase's */
  uint8_t cell;      /* that the word stands for, or 0 */
  bool is_number;    /* as in an Item */
  bool shares_field; /* with the word before it */
} Slot;

/* A phrase that is too long keeps only its counts. */
typedef struct {
  const Grid *grid;
  int count, symbol_count, words, bars;
  Slot slots[MOST_SLOTS];
  uint8_t symbols[2 * MOST_CELLS];
  bool has_foreign_word; /* that is no one cell */
  Contents contents;     /* of its symbols */
  int start, end;
} CellPhrase;

Contents contents_of(const Grid *grid, const uint8_t *symbols, int count) {
  Contents contents = {.count = count};
  for (int i = 0; i < count; i++) {
    const int blank = grid->meanings[symbols[i]] & ANY_BLANK;
    contents.blanks |= blank;
    contents.clues |= grid->bit_of[symbols[i]] & ANY_DIGIT;
    contents.foreign += !blank && !grid->digit_of[symbols[i]];
  }
  return contents;
}

static Contents contents_of_item(const Grid *grid, const Item *item) {
  Contents contents = contents_of(grid, (const uint8_t *)item->symbols,
                                  item->length < MOST_CELLS ? item->length : MOST_CELLS);
  contents.count = item->length;
  return contents;
}

Contents cells_in_word(const Grid *grid, const Item *word) {
  const Contents all = contents_of_item(grid, word);
  if (word->has & CH_RULE || !(word->has & (CH_DIGIT | CH_BLANK)) ||
      (blanks_are_mixed(all.blanks) && word->length <= 10))
    return (Contents){0};
  return (Contents){all.count - all.foreign, all.blanks, all.clues, 0};
}

static bool is_kept(const CellPhrase *phrase) {
  return phrase->count <= MOST_SLOTS && phrase->symbol_count <= 2 * MOST_CELLS;
}

/* `0001` may be one cell or four, but `null` and `1.00` are never a run. */
static void add_word_slot(CellPhrase *phrase, const Item *item, bool shares_field) {
  const bool is_spelled =
      item->cell && item->length > 2 &&
      (item->has & CH_LETTER || memchr(item->symbols, '.', (size_t)item->length));
  const int length = is_spelled ? 1 : item->length;
  const uint8_t cell = (uint8_t)item->cell;
  const Slot slot = {item->start, item->end,       length,      phrase->symbol_count,
                     cell,        item->is_number, shares_field};
  phrase->count++;
  phrase->words++;
  phrase->symbol_count += length;
  phrase->has_foreign_word |= !cell;
  phrase->end = item->end;
  add_contents(&phrase->contents, cell && length <= 2 ? contents_of(phrase->grid, &cell, 1)
                                                      : contents_of_item(phrase->grid, item));
  if (!is_kept(phrase) || length > MOST_CELLS) {
    phrase->count += MOST_SLOTS * is_kept(phrase);
    return;
  }
  phrase->slots[phrase->count - 1] = slot;
  memcpy(phrase->symbols + slot.first, is_spelled ? &cell : (const uint8_t *)item->symbols,
         (size_t)length);
}

static void add_empty_slot(CellPhrase *phrase, int at) {
  if (++phrase->count <= MOST_SLOTS)
    phrase->slots[phrase->count - 1] = (Slot){at, at, 0, phrase->symbol_count, BLANK, false, false};
  phrase->end = at;
}

/* Counting */

typedef enum { BY_FIELDS, BY_WORDS, BY_CHARACTERS } CountingWay;

/* `1 2 | 3 4` has as many words in each field. `1 2 3, 4` is more likely two things. */
static bool has_even_fields(const CellPhrase *phrase, int from) {
  int first_field = 0, words = 0;
  for (int i = from; i <= phrase->count; i++) {
    if (words > 0 && (i == phrase->count || !phrase->slots[i].shares_field)) {
      if (first_field > 0 && words != first_field) return false;
      first_field = words;
      words = 0;
    }
    words += i < phrase->count && phrase->slots[i].length > 0;
  }
  return true;
}

/* The cells of the slots from one on, or 0 if they cannot be counted that way. */
static int count_slots(const CellPhrase *phrase, int from, CountingWay way, uint8_t *cells) {
  int count = 0, length = 0;
  for (const Slot *slot = phrase->slots + from; slot < phrase->slots + phrase->count; slot++) {
    if (slot->length == 0 && way != BY_FIELDS) continue;
    const int more = way == BY_CHARACTERS ? slot->length : 1;
    if (count + more > phrase->grid->cells || (way == BY_FIELDS && slot->shares_field)) return 0;
    if (way == BY_CHARACTERS ? count > 0 && slot->length != length : !slot->cell) return 0;
    memcpy(cells + count, way == BY_CHARACTERS ? phrase->symbols + slot->first : &slot->cell,
           (size_t)more);
    count += more;
    length = slot->length;
  }
  return count;
}

static int label_of(const CellPhrase *phrase, const Slot *slot) {
  const uint8_t *symbols = phrase->symbols + slot->first;
  int number = 0, digits = 0;
  for (; digits < slot->length && digits < 3 && symbols[digits] >= '0' && symbols[digits] <= '9';
       digits++)
    number = 10 * number + symbols[digits] - '0';
  return digits > 0 || slot->length == 0 ? number : LABEL_OF_SIGNS + symbols[0];
}

static bool counts_up(const CellPhrase *phrase) {
  const Slot *slots = phrase->slots + phrase->count - phrase->grid->size;
  bool does = phrase->count >= phrase->grid->size;
  for (int i = 1; does && i < phrase->grid->size; i++)
    does = label_of(phrase, slots + i) == label_of(phrase, slots) + i;
  return does;
}

/* Makes the strip of the slots from one on, if they are whole rows. */
static bool take_rows(const CellPhrase *phrase, int from, CountingWay way, Strip *strip) {
  const Grid *grid = phrase->grid;
  const int count = count_slots(phrase, from, way, strip->cells);
  if (count == 0 || count % grid->size != 0 || !has_even_fields(phrase, from) ||
      (way == BY_FIELDS && count != grid->size && count != grid->cells))
    return false;
  strip->kind = count == grid->cells ? STRIP_BOARD : STRIP_ROWS;
  strip->rows = count / grid->size;
  strip->contents = contents_of(grid, strip->cells, count);
  strip->has_numbers = false;
  for (int i = from; i < phrase->count && way != BY_CHARACTERS; i++)
    strip->has_numbers |= phrase->slots[i].is_number;
  strip->may_be_spacer =
      !strip->contents.clues && !strip->contents.foreign && !(strip->contents.blanks & CH_BLANK);
  if (way == BY_FIELDS && phrase->words < phrase->count) {
    strip->contents.blanks = CH_EMPTY;
    strip->may_be_spacer = phrase->words == (phrase->slots[0].length > 0);
  }
  strip->may_be_header = counts_up(phrase) || (phrase->words == 0 && phrase->bars > 0);
  return true;
}

static bool take_whole_phrase(const CellPhrase *phrase, Strip *strip) {
  const int size = phrase->grid->size;
  if (!is_kept(phrase) || phrase->count == 0) return false;
  /* In `1,,3,4 2` the words are as many as a row has, but the fields say where the cells lie. */
  if (phrase->count > phrase->words && take_rows(phrase, 0, BY_FIELDS, strip)) return true;
  int fields = 0, inner_empties = 0;
  for (int i = 0; i < phrase->count; i++) {
    fields += !phrase->slots[i].shares_field;
    inner_empties += phrase->slots[i].length == 0 && i > 0 && i < phrase->count - 1;
  }
  if (phrase->count > phrase->words && fields == size) return false;
  if (phrase->symbol_count == phrase->grid->cells && take_rows(phrase, 0, BY_CHARACTERS, strip))
    return true;
  const bool is_labelled_sheet =
      fields == size + 1 &&
      (inner_empties > 0 || (phrase->bars > 0 && phrase->count > phrase->words));
  if (!is_labelled_sheet &&
      (take_rows(phrase, 0, BY_WORDS, strip) || take_rows(phrase, 0, BY_CHARACTERS, strip)))
    return true;
  for (CountingWay way = BY_FIELDS; way <= BY_CHARACTERS && phrase->slots[0].length <= 3; way++) {
    if (!take_rows(phrase, 1, way, strip) || strip->rows > 1) continue;
    strip->label = label_of(phrase, phrase->slots);
    return true;
  }
  return false;
}

/* Reading */

/* `1  4`: a line with a character for each cell of a row or a board, and spaces as its blanks. */
static bool take_spaced_line(ItemReader *reader, Strip *strip) {
  const Grid *grid = reader->grid;
  Text with_symbols = reader->text;
  with_symbols.meanings = grid->meanings;
  const Text *text = &with_symbols;
  const Span line =
      span_within(text, reader->at, (grid->cells + 1) * code_unit(text), CH_DIGIT | CH_SPACE);
  if ((line.length != grid->size && line.length != grid->cells) ||
      line.has & ~(CH_DIGIT | CH_SPACE) || !(line.has & CH_SPACE) ||
      glyph_at(&reader->text, line.end).means != CH_LINE_END)
    return false;
  int words = 0, longest_gap = 0;
  for (int at = line.start, i = 0, spaces = 0; at < line.end; at = char_at(text, at).next, i++) {
    const int symbol = char_at(text, at).symbol;
    words += symbol != ' ' && (i == 0 || spaces > 0);
    spaces = symbol == ' ' ? spaces + 1 : 0;
    longest_gap = spaces > longest_gap ? spaces : longest_gap;
    strip->cells[i] = (uint8_t)(symbol == ' ' ? BLANK : symbol);
  }
  /* A row of `1   2   3   4   ` has as many characters as a 4x4 has cells. */
  if (line.length == grid->cells && (words <= 1 || words == grid->size || longest_gap < 2))
    return false;
  strip->kind = line.length == grid->cells ? STRIP_BOARD : STRIP_ROWS;
  strip->rows = line.length / grid->size;
  strip->contents = contents_of(grid, strip->cells, line.length);
  strip->contents.blanks = CH_SPACE;
  strip->may_be_spacer = words <= 1;
  strip->start = line.start;
  strip->end = reader->at = line.end;
  reader->previous = ITEM_CELLS;
  return true;
}

/* What a lost space makes of `4.000000 0.000000`. */
static bool is_decimal_fraction(const Item *item) {
  const size_t length = (size_t)(item->length < MOST_CELLS ? item->length : MOST_CELLS);
  return memchr(item->symbols, '.', length) && memcmp(item->symbols + length - 3, "000", 3) == 0;
}

/* `4.12323E+15` is what a spreadsheet makes of a 4x4, which may have lost some leading zeros. */
static bool is_board_as_number(const Grid *grid, const Item *item) {
  if (item->length < 9 || item->length > MOST_CELLS) return false;
  const char *exponent = item->symbols + item->length - 3;
  const int lost = grid->cells - 1 - (10 * (exponent[1] - '0') + exponent[2] - '0');
  return item->symbols[1] == '.' && exponent[0] == '+' && lost >= 0 && lost <= 2 * grid->size &&
         grid->digit_of[(uint8_t)item->symbols[0]];
}

/* A word that is about a board by itself, whatever stands around it. */
static bool is_run_of_board(const Grid *grid, const Item *item) {
  if (is_board_as_number(grid, item)) return true;
  if ((item->kind != ITEM_CELLS && item->kind != ITEM_STRANGER) || item->cell ||
      !is_nearly_whole(grid, item->length))
    return false;
  const Contents contents = contents_of_item(grid, item);
  if (!grid->digit_of['0'] && is_decimal_fraction(item)) return false;
  bool is_plain = item->length == grid->cells && contents.foreign == 0 &&
                  (contents.clues || contents.blanks == CH_BLANK);
  return is_plain || may_be_damaged_board(grid, contents);
}

static void take_run_of_board(const Grid *grid, const Item *item, Strip *strip) {
  strip->kind = STRIP_BOARD;
  strip->start = item->start;
  strip->end = item->end;
  strip->contents = contents_of_item(grid, item);
  if (item->length == grid->cells) memcpy(strip->cells, item->symbols, (size_t)grid->cells);
}

/* `17,1 0 0 2 0 0 1 0 0 3 0 0 4 0 0 0,easy` has a board in one field. */
static bool take_field_of_board(const CellPhrase *phrase, int first_of_field, Strip *strip) {
  const int words = phrase->count - first_of_field, size = phrase->grid->size;
  if (!is_kept(phrase) || words < SMALLEST_SIZE || (words != size && words != size * size))
    return false;
  const bool is_rows = words == size && phrase->slots[first_of_field].length == size;
  if ((words == size && !is_rows) ||
      !take_rows(phrase, first_of_field, is_rows ? BY_CHARACTERS : BY_WORDS, strip))
    return false;
  strip->start = phrase->slots[first_of_field].start;
  strip->end = phrase->end;
  return true;
}

/* Gathers a phrase, and returns whether it has found a board in it. Inside brackets it goes on over
 * line ends. */
static bool gather_phrase(ItemReader *reader, bool spans_lines, CellPhrase *phrase, Strip *strip,
                          Item *after) {
  const bool has_fields = reader->previous != ITEM_OPEN && reader->previous != ITEM_CUT;
  bool is_field_taken = reader->previous != ITEM_LINE_END, has_word = false, ends_with_bar = false;
  int first_of_field = 0;
  phrase->count = phrase->symbol_count = phrase->words = phrase->bars = 0;
  phrase->has_foreign_word = false;
  phrase->contents = (Contents){0};
  for (bool is_first = true;; is_first = false) {
    const ItemReader before = *reader;
    next_item(reader, after);
    if (is_first) phrase->start = phrase->end = after->start;
    if (is_run_of_board(reader->grid, after)) {
      take_run_of_board(reader->grid, after, strip);
      return true;
    }
    if (after->kind == ITEM_CELLS) {
      if (phrase->count == 0 && phrase->bars == 0) phrase->start = after->start;
      add_word_slot(phrase, after, has_word);
      is_field_taken = has_word = true;
      continue;
    }
    if (after->kind == ITEM_LINE_END && spans_lines && is_kept(phrase)) continue;
    if (reader->previous != ITEM_CLOSE && take_field_of_board(phrase, first_of_field, strip)) {
      *reader = before;
      return true;
    }
    const bool is_bar = after->kind == ITEM_DELIMITER && after->has == CH_BAR;
    const bool ends_field = after->kind == ITEM_DELIMITER
                                ? !(is_bar && is_first)
                                : after->kind <= ITEM_LINE_END && !ends_with_bar && !is_first;
    if (has_fields && ends_field && !is_field_taken) add_empty_slot(phrase, after->start);
    if (after->kind != ITEM_DELIMITER) {
      *reader = before;
      return false;
    }
    if (is_bar) phrase->end = after->end;
    phrase->bars += is_bar;
    ends_with_bar = is_bar;
    is_field_taken = has_word = false;
    first_of_field = phrase->count;
  }
}

static void take_rough_phrase(const CellPhrase *phrase, Strip *strip) {
  const int size = phrase->grid->size;
  strip->kind = STRIP_SCRAP;
  strip->contents = phrase->contents;
  if (!phrase->has_foreign_word && phrase->count <= 2 * MOST_CELLS && phrase->bars == 0)
    strip->contents.count = phrase->count;
  /* `| 1     | 3   4 |` */
  strip->is_near_row = phrase->bars >= 3 && !phrase->has_foreign_word && phrase->words < size &&
                       phrase->end - phrase->start >= 2 * size;
}

void read_phrase(ItemReader *reader, Strip *strip) {
  CellPhrase phrase;
  Item after;
  phrase.grid = reader->grid;
  strip->label = NO_ROW_LABEL;
  strip->has_numbers = strip->is_near_row = strip->may_be_header = strip->may_be_spacer = false;
  if (reader->previous == ITEM_LINE_END && take_spaced_line(reader, strip)) return;
  const ItemReader start = *reader;
  bool spans_lines = reader->previous == ITEM_OPEN;
  if (gather_phrase(reader, spans_lines, &phrase, strip, &after)) return;
  if (spans_lines && after.kind != ITEM_CLOSE) {
    *reader = start;
    gather_phrase(reader, false, &phrase, strip, &after);
  }
  strip->start = phrase.start;
  strip->end = phrase.end;
  if (!take_whole_phrase(&phrase, strip)) take_rough_phrase(&phrase, strip);
}
