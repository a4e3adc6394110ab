/* The cells of other grids than the 9x9. Where they are separated, a cell can be a word:
 *
 *   C   12   12.0   1.2e+01   07   ..   -1   null */
#include "reader.h"

enum { NO_NUMBER = -1, TOO_LARGE = 1000 };

/* Moves *at past some digits, and counts them into *number. The zeros at its end are kept apart in
 * *zeros, so that `1.2000000000000` cannot overflow. Returns how many digits there are. */
static int take_decimal_digits(const Text *word, int *at, int *number, int *zeros) {
  int count = 0;
  for (Char c; *at < word->end && (c = char_at(word, *at)).symbol >= '0' && c.symbol <= '9';
       *at = c.next) {
    count++;
    ++*zeros;
    if (c.symbol == '0') continue;
    for (; *zeros > 0; --*zeros) *number = *number < TOO_LARGE ? 10 * *number : TOO_LARGE;
    *number += c.symbol - '0';
  }
  return count;
}

static int times_power_of_ten(int number, int power) {
  for (; power > 0 && number < TOO_LARGE && number > 0; power--) number *= 10;
  return power < 0 && number > 0 ? NO_NUMBER : number;
}

/* The whole number that a word spells, or NO_NUMBER. */
static int number_of_word(const Text *word) {
  int at = word->start, number = 0, power = 0, exponent = 0, zeros = 0, sign = 1;
  if (take_decimal_digits(word, &at, &number, &power) == 0) return NO_NUMBER;
  int decimals = text_take(word, &at, ".") ? take_decimal_digits(word, &at, &number, &power) : 0;
  if (text_take(word, &at, "e")) {
    if (!text_take(word, &at, "+") && text_take(word, &at, "-")) sign = -1;
    if (take_decimal_digits(word, &at, &exponent, &zeros) < 2)
      return NO_NUMBER; /* `1E0` is a run */
  }
  if (at < word->end) return NO_NUMBER;
  return times_power_of_ten(number, power - decimals + sign * times_power_of_ten(exponent, zeros));
}

/* Numbers start from 0 if the symbols do, and else 0 is a blank. */
static int symbol_of_number(Lines *lines, int number) {
  const Grid *grid = lines->grid;
  if (number == 0 || (number < 10 && grid->digit_of['0' + number])) return '0' + number;
  int digit = number + (grid->symbols[1] == '0');
  /* With the symbols 2468, a 1 is not the first of them. */
  if (digit > grid->size || grid->symbols[digit] <= '9') return 0;
  lines->has_numbers = true;
  return grid->symbols[digit];
}

int symbol_of_word(Lines *lines, Span word) {
  const Text text = text_part(&lines->text, word.start, word.end);
  Char first = char_at(&text, word.start);
  int number = number_of_word(&text),
      symbol = number == NO_NUMBER ? 0 : symbol_of_number(lines, number);
  if (symbol) return symbol;
  if (word.length == 1) return word.has & ANY_CELL ? first.symbol : 0;
  if (spelled_cell(&text, word) == BLANK) return BLANK;
  bool is_doubled = word.length == 2 && char_at(&text, first.next).symbol == first.symbol;
  return is_doubled && word.has & ANY_BLANK ? first.symbol : 0;
}

int cell_of_word(const Grid *grid, const char *word, int length, bool *is_number) {
  Lines lines = lines_from(grid, text_of(word, (size_t)length), 0);
  int symbol = symbol_of_word(&lines, span_of(&lines.text, 0, length, ~0));
  *is_number = lines.has_numbers;
  return symbol;
}

Fault fault_in_word(const Lines *lines, Span word) {
  int stranger = span_of(&lines->text, word.start, word.end, ANY_CELL).end;
  return stranger < word.end ? fault_at(FAULT_CHARACTER, stranger)
                             : fault_at(FAULT_CROWDED_FIELD, word.start);
}

Fault finish_cells(const Lines *lines) {
  if (lines->stranger != NOWHERE) return fault_at(FAULT_CHARACTER, lines->stranger);
  /* A 12 that is written as a number is no letter. */
  uint32_t unlettered = lines->has_numbers ? ~ANY_DIGIT | digit_bit(lines->grid->size) : UINT32_MAX;
  return (Fault){.kind = may_start_from_zero(lines->grid, lines->seen & unlettered)
                             ? FAULT_MAY_START_FROM_ZERO
                             : NO_FAULT};
}
