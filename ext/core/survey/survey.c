/* Many texts read as a board and are none: a hash, an id with leading zeros, a map of regions. So a
 * value counts only if its digits also lie as those of a puzzle do. */
#include "survey.h"

#include <stdlib.h>

/* Boards that read */

/* `0000000000001234` is an id. A puzzle has clues in most of its rows. */
static bool has_spread_clues(const uint8_t *cells, int count, int size) {
  int rows = 0;
  for (int start = 0; start < count; start += size) {
    bool has_clue = false;
    for (int cell = start; cell < start + size && cell < count; cell++)
      has_clue |= cells[cell] != BLANK;
    rows += has_clue;
  }
  return 2 * rows > size;
}

/* In a hash of 256 characters, a third of each row repeats. A wrong board has only a few repeats.
 */
static bool has_few_repeats(const Grid *grid, const AnyBoard *board) {
  Digits in_row[LARGEST_SIZE] = {0}, in_column[LARGEST_SIZE] = {0};
  int repeats = 0;
  for (int cell = 0; cell < grid->cells; cell++) {
    Digits digit = grid->bit_of[board->cells[cell]] & ANY_DIGIT;
    repeats += (in_row[cell / grid->size] & digit) != 0;
    repeats += (in_column[cell % grid->size] & digit) != 0;
    in_row[cell / grid->size] |= digit;
    in_column[cell % grid->size] |= digit;
  }
  return repeats <= 2 + count_clues(board, grid->cells) / 4;
}

/* Returns whether the input reads on the grid, and so has been noted. */
static bool note_if_read(Survey *survey, const Input *input, const Grid *grid) {
  AnyBoard board;
  if (!read_on(grid, input, &board) || !has_few_repeats(grid, &board)) return false;
  if (!has_spread_clues(board.cells, grid->cells, grid->size)) return true;
  survey->values++;
  survey->whole[grid->size]++;
  survey->full += count_clues(&board, grid->cells) == grid->cells;
  return true;
}

/* Tries each size that could be written in so many bytes, with symbols from 1, from 0 and from A.
 */
static bool note_if_any_board(Survey *survey, const Input *input) {
  enum { MOST_BYTES_OF_CELL = 64 };
  const char *const symbols[] = {NULL, ALPHABET, &ALPHABET[10]};
  if (note_if_read(survey, input, &classic_grid)) return true;
  for (int size = SMALLEST_SIZE; size <= LARGEST_SIZE; size++) {
    size_t cells = (size_t)size * (size_t)size;
    for (int i = 0; i < 3 && input->size + 1 >= cells && input->size <= MOST_BYTES_OF_CELL * cells;
         i++) {
      Grid grid;
      int meanings[SYMBOLS];
      open_grid(&grid, size, symbols[i], meanings);
      if (note_if_read(survey, input, &grid)) return true;
    }
  }
  return false;
}

/* Texts that do not read */

/* A text's cells, with no regard to its layout. Each is BLANK, or a digit or a letter by its place
 * in the alphabet from '0', or else STRANGE. */
enum { STRANGE = UINT8_MAX, MOST_SKIMMED = MOST_CELLS + LARGEST_SIZE + 1 };

typedef struct {
  int count;
  uint8_t cells[MOST_SKIMMED];
} Skim;

static uint8_t skim_character(Char c) {
  if (meaning(c) & ANY_BLANK) return BLANK;
  if (meaning(c) & CH_DIGIT) return (uint8_t)c.symbol;
  int letter = (c.symbol | 0x20) - 'a';
  return letter >= 0 && letter < 26 ? (uint8_t)('0' + 10 + letter) : STRANGE;
}

/* `12`, `5.0` and `null` are one cell each. Returns 0 for any other word. */
static uint8_t skim_word(const Text *text, Span word, bool has_numbers) {
  int spelled = spelled_cell(text, word);
  if (spelled) return spelled == '0' ? BLANK : (uint8_t)spelled;
  if (!has_numbers || word.length != 2 || word.has & ~(CH_DIGIT | CH_BLANK)) return 0;
  Char tens = char_at(text, word.start), ones = char_at(text, tens.next);
  int number = 10 * (tens.symbol - '0') + ones.symbol - '0';
  return number > 0 ? (uint8_t)('0' + number) : BLANK;
}

static void skim_text(const Text *text, bool has_numbers, Skim *skim) {
  skim->count = 0;
  for (Span line = empty_span(text->start); next_uncommented(text, &line);) {
    for (Span word = empty_span(line.start);
         !looks_like_rule(line) && next_word(text, line, &word);) {
      uint8_t cell = skim_word(text, word, has_numbers);
      for (int at = word.start; at < word.end && skim->count < MOST_SKIMMED;) {
        Char c = char_at(text, at);
        skim->cells[skim->count++] = cell ? cell : skim_character(c);
        at = cell ? word.end : c.next;
      }
    }
  }
}

static int count_equal_neighbours(const Skim *skim) {
  int equal = 0;
  for (int i = 1; i < skim->count; i++)
    equal += skim->cells[i] == skim->cells[i - 1] && skim->cells[i] != BLANK;
  return equal;
}

/* The size whose count of cells is nearest. */
static int nearest_size(int cells) {
  int size = SMALLEST_SIZE;
  while (size < LARGEST_SIZE && cells > size * size + size) size++;
  return size;
}

/* It is at most a row short or long, and few of its characters are wrong. Equal digits seldom stand
 * side by side in a board, and often in a long number. */
static bool is_nearly_board(const Skim *skim, int size) {
  int strangers = 0;
  for (int i = 0; i < skim->count; i++) strangers += skim->cells[i] > '0' + size;
  return abs(skim->count - size * size) <= (size < 9 ? size / 2 : size) &&
         strangers <= 1 + skim->count / 32 &&
         count_equal_neighbours(skim) <= 1 + skim->count / 32 &&
         has_spread_clues(skim->cells, skim->count, size);
}

/* `aaabbbccc...`: each label comes as often as the size, and mostly beside itself. */
static bool is_map(const Skim *skim, int size) {
  uint16_t counts[UINT8_MAX + 1] = {0};
  int labels = 0;
  for (int i = 0; i < skim->count; i++) labels += ++counts[skim->cells[i]] == size;
  return skim->count == size * size && labels == size &&
         count_equal_neighbours(skim) >= skim->count / 4;
}

/* A puzzle with its solution after it, and perhaps a rating, is one damaged board and no 13x13. */
static void note_damage(int *by_size, int *maps, const Input *input) {
  const Text text = text_open(input);
  for (int has_numbers = 1; has_numbers >= 0; has_numbers--) {
    Skim skim;
    skim_text(&text, has_numbers, &skim);
    if (skim.count >= 2 * CELLS && nearest_size(skim.count) == 13 && skim.count != 13 * 13)
      skim.count = CELLS;
    int size = nearest_size(skim.count);
    const bool has_regions = is_map(&skim, size);
    if (!has_regions && !is_nearly_board(&skim, size)) continue;
    ++*(has_regions ? maps : &by_size[size]);
    return;
  }
}

void survey_text(Survey *survey, const Input *input, const Grid *own) {
  if (input->size == 0) return;
  if ((own && note_if_read(survey, input, own)) || note_if_any_board(survey, input)) return;
  survey->values++;
  if (input->size <= MAX_INPUT_BYTES) note_damage(survey->damaged, &survey->maps, input);
}

/* A 4x4 fits in an integer, and loses only its leading zeros. Of a larger board, only the length is
 * left. */
void survey_number(Survey *survey, const char *digits, bool is_exact) {
  const Input input = text_input(digits, strlen(digits));
  const int size = nearest_size((int)input.size);
  survey->values++;
  if (is_exact) {
    note_damage(survey->ruined, &survey->maps, &input);
  } else if (size > SMALLEST_SIZE) {
    survey->ruined[size]++;
  }
}

/* Verdicts on the column */

/* A board that reads is twice as good a sign as one that does not. */
static int weight_of_size(const Survey *survey, int size, bool counts_numbers) {
  return 2 * survey->whole[size] + survey->damaged[size] +
         (counts_numbers ? survey->ruined[size] : 0);
}

int usual_size(const Survey *survey, bool counts_numbers) {
  int usual = 0, most = 0;
  for (int size = SMALLEST_SIZE; size <= LARGEST_SIZE; size++) {
    int boards = weight_of_size(survey, size, counts_numbers) - survey->whole[size];
    if (boards > most) usual = size, most = boards;
  }
  return usual;
}

bool has_many_boards(const Survey *survey, bool counts_numbers) {
  int weight = 0;
  for (int size = SMALLEST_SIZE; size <= LARGEST_SIZE; size++)
    weight += weight_of_size(survey, size, counts_numbers);
  return weight > 0 && 2 * weight >= survey->values;
}

bool has_mostly_full_boards(const Survey *survey) {
  int whole = 0;
  for (int size = SMALLEST_SIZE; size <= LARGEST_SIZE; size++) whole += survey->whole[size];
  return whole > 0 && 2 * survey->full >= whole;
}
