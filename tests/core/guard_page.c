/* Runs the core on values that start or end at an unreadable page, so that reading even one byte
 * outside a value crashes. SQLite's buffers have slack that would hide that from ASan. */
#define _DEFAULT_SOURCE /* NOLINT: the feature macro for MAP_ANON */
#include "agreements.h"
#include "forms.h"
#include "tap.h"

enum { PAGE = 65536 }; /* a multiple of every page size in use */

#ifdef _WIN32
#include <windows.h>
static uint8_t *guarded_page(void) {
  uint8_t *pages = VirtualAlloc(NULL, 3 * PAGE, MEM_RESERVE, PAGE_NOACCESS);
  return pages ? VirtualAlloc(pages + PAGE, PAGE, MEM_COMMIT, PAGE_READWRITE) : NULL;
}
#else
#include <sys/mman.h>
static uint8_t *guarded_page(void) {
  uint8_t *pages = mmap(NULL, 3 * PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
  return pages == MAP_FAILED || mprotect(pages + PAGE, PAGE, PROT_READ | PROT_WRITE) ? NULL
                                                                                     : pages + PAGE;
}
#endif

/* input_agrees() runs every kernel. */
static void try_every_prefix(uint8_t *page, const char *text, size_t whole) {
  for (size_t size = 0; size <= whole; size++) {
    Input first = {INPUT_BLOB, memcpy(page, text, size), size};
    Input last = {INPUT_BLOB, memcpy(page + PAGE - size, text, size), size};
    expect(input_agrees(first) && finds_agree(first), text, size);
    expect(input_agrees(last) && finds_agree(last), text, size);
  }
}

int main(void) {
  /* Each is cut inside a character or a header: UTF-16 both ways, JSONB, UTF-8, JSON. */
  static const char odd[][12] = {"\xFF\xFE\x35\0\x3E\xD8\xE9\xDD", "\xFE\xFF\xD8\x3E\xDD\xE9",
                                 "\xFB\0\0\0\0\0\0\0\2", "5\xF0\x9F\xA7\xA9", "{\"a\":"};
  uint8_t *page = guarded_page(), cells[81];
  if (!page) return 1;
  uint64_t seed = 6;
  char text[FORM_SIZE];
  for (int i = 0; i < FORMS; i++) {
    random_solvable(&seed, 30, cells);
    try_every_prefix(page, text, write_form(&forms[i], cells, text));
  }
  for (size_t i = 0; i < sizeof odd / sizeof *odd; i++) try_every_prefix(page, odd[i], sizeof *odd);
  report("guard page", "no kernel and no step of the reader or the finder leaves the value");

  Board *last = (Board *)(page + PAGE) - 1;
  random_solvable(&seed, 30, last->cells);
  expect(solvers_agree(last), last, CELLS);
  report("guard page", "nor does the solver");
  return done_testing();
}
