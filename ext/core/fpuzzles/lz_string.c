/* Unpacks what Pieroxy's lz-string has packed. That is a stream of codes, each with its lowest bit
 * first:
 *
 *   0, then 8 bits    a new character          2   the end
 *   1, then 16 bits   the same                 n   entry n of the dictionary
 *
 * Each new character is an entry. So is each piece that has been written, with the first character
 * of the next. That lies in the output already, so an entry is only a place and a length. A code
 * has as many bits as the next entry's number. */
#include "fpuzzles.h"

enum { CODE_OF_BYTE, CODE_OF_UNIT, CODE_OF_END, FIRST_ENTRY, NO_MORE_BITS = -1 };

typedef struct {
  int start, length;
} Entry;

typedef struct {
  const uint8_t *digits;
  int bits, taken;
  Entry *entries;
  uint8_t *output; /* two bytes a character, or NULL while the length is being found */
  int length;
} Unpacker;

/* Within a Base64 digit, the highest bit comes first. */
static int take_bits(Unpacker *unpacker, int count) {
  int value = 0;
  if (unpacker->bits - unpacker->taken < count) return NO_MORE_BITS;
  for (int i = 0; i < count; i++, unpacker->taken++)
    value |= (unpacker->digits[unpacker->taken / 6] >> (5 - unpacker->taken % 6) & 1) << i;
  return value;
}

/* An entry may end with its own first character, so it is copied from the front. */
static void write_entry(Unpacker *unpacker, Entry entry) {
  for (int i = 0; unpacker->output && i < 2 * entry.length; i++)
    unpacker->output[2 * unpacker->length + i] = unpacker->output[2 * entry.start + i];
  unpacker->length += entry.length;
}

static Unpacking unpack_codes(Unpacker *unpacker) {
  int count = FIRST_ENTRY;
  unpacker->taken = unpacker->length = 0;
  for (Entry last = {0, 0};;) {
    int code = take_bits(unpacker, 32 - __builtin_clz((unsigned)count));
    const int start = unpacker->length;
    if (code == CODE_OF_END) return UNPACKED;
    if (code == CODE_OF_BYTE || code == CODE_OF_UNIT) {
      const int character = take_bits(unpacker, code == CODE_OF_BYTE ? 8 : 16);
      if (character == NO_MORE_BITS) return NOT_PACKED;
      for (int i = 0; unpacker->output && i < 2; i++)
        unpacker->output[2 * start + i] = (uint8_t)(character >> 8 * i);
      unpacker->entries[code = count++] = (Entry){start, 1};
    }
    if (last.length > 0) unpacker->entries[count++] = (Entry){last.start, last.length + 1};
    if (code == NO_MORE_BITS || code >= count) return NOT_PACKED;
    if (unpacker->entries[code].length > MOST_FILE_BYTES - start) return UNPACKS_TOO_LONG;
    write_entry(unpacker, unpacker->entries[code]);
    last = (Entry){start, unpacker->entries[code].length};
  }
}

Unpacking unpack_lz_string(const uint8_t *digits, int count, Lender *lender, Text *text) {
  /* Each entry takes at least three bits. */
  Unpacker unpacker = {digits, 6 * count,
                       .entries =
                           borrow(lender, (size_t)(2 * count + FIRST_ENTRY + 2) * sizeof(Entry))};
  const Unpacking unpacking = unpacker.entries ? unpack_codes(&unpacker) : NOT_PACKED;
  if (unpacking != UNPACKED) return unpacking;
  unpacker.output = borrow(lender, 2 * (size_t)unpacker.length + 2);
  if (!unpacker.output) return NOT_PACKED;
  *text = (Text){unpacker.output, 0, 2 * unpacker.length, UTF16_LE, 0, symbol_meaning};
  return unpack_codes(&unpacker);
}
