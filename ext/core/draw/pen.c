/* Writes the text of a picture. printf() would take most of its time. */
#include "picture.h"

#include <stdarg.h>

void flush_picture(Picture *picture) {
  if (picture->print) picture->print(picture->host, picture->buffer, picture->used);
  picture->used = 0;
}

static inline char *write_integer(char *text, int number) {
  if (number < 0) *text++ = '-';
  unsigned rest = number < 0 ? 0U - (unsigned)number : (unsigned)number;
  char *end = text + 1 + (rest > 9) + (rest > 99);
  for (unsigned higher = rest / 1000; higher > 0; higher /= 10) end++;
  for (char *digit = end; digit > text; rest /= 10) *--digit = (char)('0' + rest % 10);
  return end;
}

static inline char *write_bytes(char *text, const char *bytes, size_t size) {
  return (char *)memcpy(text, bytes, size) + size;
}

static inline char *write_words(char *text, const char *words) {
  return write_bytes(text, words, strlen(words));
}

enum { LONGEST_PIECE = 600 };

static char *start_piece(Picture *picture) {
  if (picture->used > (int)sizeof picture->buffer - LONGEST_PIECE) flush_picture(picture);
  return picture->buffer + picture->used;
}

static void end_piece(Picture *picture, const char *end) {
  assert(end - picture->buffer - picture->used <= LONGEST_PIECE);
  picture->used = (int)(end - picture->buffer);
}

void put_digit(Picture *picture, Point baseline, int symbol) {
  char *text = write_integer(write_words(start_piece(picture), "<text x=\""), baseline.x);
  text = write_words(write_integer(write_words(text, "\" y=\""), baseline.y), "\">");
  *text++ = (char)symbol;
  end_piece(picture, write_words(text, "</text>"));
}

void put(Picture *picture, const char *format, ...) {
  char *text = start_piece(picture);
  va_list arguments;
  va_start(arguments, format);
  for (const char *sign; (sign = strchr(format, '%')); format = sign + 2) {
    text = write_bytes(text, format, (size_t)(sign - format));
    if (sign[1] == 'd') {
      text = write_integer(text, va_arg(arguments, int));
    } else if (sign[1] == 'p') {
      const Point point = va_arg(arguments, Point);
      text = write_integer(write_words(write_integer(text, point.x), " "), point.y);
    } else {
      text = write_words(text, va_arg(arguments, const char *));
    }
  }
  va_end(arguments);
  end_piece(picture, write_words(text, format));
}

void put_rulings(Picture *picture, int rows_apart, int columns_apart) {
  const int width = picture->grid->size * CELL_WIDTH;
  char *text = start_piece(picture);
  for (int y = rows_apart * CELL_WIDTH; y < width; y += rows_apart * CELL_WIDTH)
    text = write_integer(write_words(write_integer(write_words(text, "M0 "), y), "h"), width);
  for (int x = columns_apart * CELL_WIDTH; x < width; x += columns_apart * CELL_WIDTH)
    text = write_integer(write_words(write_integer(write_words(text, "M"), x), " 0v"), width);
  end_piece(picture, text);
}

/* A digit is about 0.7 of its font's height. Not every viewer knows `dominant-baseline`. */
void put_words(Picture *picture, Point middle, int height, const char *words) {
  put(picture, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text>", middle.x,
      middle.y + (7 * height + 10) / 20, height, words);
}

void put_symbols(Picture *picture, const Rule *rule, Point middle, int in_line) {
  const int count = rule->number_count, upper = count > in_line ? (count + 1) / 2 : count;
  Phrase lines[2] = {{""}, {""}};
  for (int i = 0; i < count; i++)
    lines[i >= upper].words[i % upper] = picture->grid->symbols[rule->numbers[i]];
  put_words(picture, moved(middle, 0, upper < count ? -5 : 0), 11, lines[0].words);
  if (upper < count) put_words(picture, moved(middle, 0, 5), 11, lines[1].words);
}
