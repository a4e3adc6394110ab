/* The one way to cut a line into fields: for a sheet, for labels and for pencil marks. */
#include "text.h"

/* Follows a bracket or a quote, and returns whether the character ends a field. */
static bool ends_nested_field(Nesting *nesting, int means, int delimiters) {
  if (means == CH_QUOTE && nesting->depth <= nesting->floor)
    nesting->in_quotes = !nesting->in_quotes;
  if (means == CH_OPEN) return ++nesting->depth <= nesting->floor && !nesting->in_quotes;
  if (means == CH_CLOSE) return --nesting->depth < nesting->floor && !nesting->in_quotes;
  return means & delimiters && !is_inside_field(nesting);
}

bool next_field(Fields *fields, Span *field) {
  if (fields->at > fields->end) return false;
  for (*field = empty_span(fields->at); field->end < fields->end;) {
    Char c = char_at(fields->text, field->end);
    if (fields->nesting ? ends_nested_field(fields->nesting, meaning(c), fields->delimiters)
                        : (meaning(c) & fields->delimiters) != 0) {
      fields->ended_by = meaning(c);
      fields->at = c.next;
      return true;
    }
    *field = span_with(*field, c);
  }
  fields->ended_by = CH_LINE_END;
  fields->at = fields->end + 1;
  return true;
}
