/* What base.h leaves out of line. */
#include "base.h"

#include <stdarg.h>
#include <stdio.h>

void say(char *message, const char *format, ...) {
  size_t size = strlen(message);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message + size, MESSAGE_SIZE - size, format, arguments);
  va_end(arguments);
}

Phrase phrase_of(const char *format, ...) {
  Phrase phrase;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(phrase.words, sizeof phrase.words, format, arguments);
  va_end(arguments);
  return phrase;
}

Phrase name_count(int count, const char *noun) {
  return phrase_of("%d %s%s", count, noun, count == 1 ? "" : "s");
}

#ifdef SUDOKU_DEBUG
/* Half of the bytes are 0, so that a flag is as often false as true. The pattern repeats, since
 * copying it is much faster than drawing it. */
static void fill_with_junk(uint8_t *block, size_t size) {
  enum { PERIOD = 251 };
  Random random = {size};
  for (size_t i = 0; i < size && i < PERIOD; i++)
    block[i] = (uint8_t)(random_draw(&random, 2) ? random_draw(&random, 256) : 0);
  for (size_t done = PERIOD; done < size; done *= 2)
    memcpy(block + done, block, size - done < done ? size - done : done);
}
#endif

void *borrow(Lender *lender, size_t size) {
  void *block = lender->lend(lender, size);
  lender->has_failed |= block == NULL;
#ifdef SUDOKU_DEBUG
  if (block) fill_with_junk(block, size);
#endif
  return block;
}

void *pool_take(Pool *pool, size_t size) {
  enum { ALIGNMENT = 8, BLOCK_SIZE = 8192 };
  size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (pool->lender->has_failed) return NULL;
  if (size > BLOCK_SIZE / 2 && size > pool->left) return borrow(pool->lender, size);
  if (size > pool->left || !pool->next) {
    pool->next = borrow(pool->lender, BLOCK_SIZE);
    pool->left = BLOCK_SIZE;
    if (!pool->next) return NULL;
  }
  pool->left -= size;
  pool->next += size;
  return pool->next - size;
}

void *pool_copy(Pool *pool, const void *bytes, size_t size) {
  void *copy = pool_take(pool, size);
  return copy ? memcpy(copy, bytes, size) : NULL;
}

void *pool_extend(Pool *pool, void *list, int count, size_t item_size) {
  enum { FIRST_ROOM = 32 };
  bool is_full = count == 0 || (count >= FIRST_ROOM && (count & (count - 1)) == 0);
  if (!is_full) return list;
  void *larger = pool_take(pool, (size_t)(count ? 2 * count : FIRST_ROOM) * item_size);
  if (larger && count > 0) memcpy(larger, list, (size_t)count * item_size);
  return larger;
}
