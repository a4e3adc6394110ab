/* Small questions about JSON, and writing to the rules. */
#include "translator.h"

#include <stdarg.h>
#include <stdio.h>

const Json *member_of(const Json *object, const char *key) {
  static const Json missing = {JSON_NULL, "", "", NULL, NULL};
  FOR_MEMBERS(member, object) {
    if (strcmp(member->key, key) == 0) return member;
  }
  return &missing;
}

int whole_number_in(const Json *json) {
  enum { MOST_DIGITS = 5 };
  const char *digits = json->text + strspn(json->text, " ");
  const size_t length = strspn(digits, "0123456789");
  int number = 0;
  if (length == 0 || length > MOST_DIGITS || digits[length + strspn(digits + length, " ")])
    return NOT_A_NUMBER;
  for (size_t i = 0; i < length; i++) number = 10 * number + digits[i] - '0';
  return number;
}

bool is_set(const Json *json) {
  return json->first || (json->text[strspn(json->text, " \t\r\n")] && strcmp(json->text, "0") != 0);
}

bool is_among(const char *key, const char *keys) {
  for (size_t length; *keys; keys += length + 1) {
    length = strcspn(keys, " ");
    if (strlen(key) == length && memcmp(key, keys, length) == 0) return true;
  }
  return false;
}

void note_unknown_key(Translator *translator, const char *key) {
  if (!translator->unknown_key) translator->unknown_key = key;
}

void write_rules(Translator *translator, const char *format, ...) {
  if (translator->length > MAX_INPUT_BYTES) return;
  va_list arguments;
  va_start(arguments, format);
  translator->length +=
      vsnprintf(translator->puzzle->rules + translator->length, MESSAGE_SIZE, format, arguments);
  va_end(arguments);
}

void write_cell(Translator *translator, int cell) {
  const bool is_first = translator->length <= MAX_INPUT_BYTES &&
                        translator->puzzle->rules[translator->length - 1] == '=';
  write_rules(translator, "%sr%dc%d", is_first ? "" : " ", cell / translator->size + 1,
              cell % translator->size + 1);
}
