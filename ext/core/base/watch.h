/* Lets the host stop a long call. The core says how much work it has done, and after enough of it
 * the host is asked. Once a watch has stopped, the call winds up quickly and its result is void. */
#ifndef SUDOKU_WATCH_H
#define SUDOKU_WATCH_H

/* A unit of work is some tens of nanoseconds: a byte of text, or a node of a chain. */
enum { WORK_BETWEEN_QUESTIONS = 1 << 18 };

typedef struct {
  bool (*wants_stop)(void *host); /* may be NULL */
  void *host;
  int work; /* since the last question */
  bool stopped;
} Watch;

/* Notes some work, and returns whether to go on. */
static inline bool watch_allows(Watch *watch, int work) {
  watch->work += work;
  if (watch->work >= WORK_BETWEEN_QUESTIONS) {
    watch->work = 0;
    watch->stopped = watch->stopped || (watch->wants_stop && watch->wants_stop(watch->host));
  }
  return !watch->stopped;
}

#endif
