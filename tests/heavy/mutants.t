#!/usr/bin/env bash
# Each test of the core and the glue catches a break. The finder's are in mutants-finder.t.
. tests/heavy/mutate.sh

caught_by core/kernels.c
mutant core/check/kernel_portable.c 'seen | left | middle | right' 'seen | left | middle'
mutant core/check/kernel_portable.c 'return fields | fields *' 'return fields *'
mutant core/check/kernel_avx2.c 'row_repeats(nines)' 'row_repeats(one_to_eight)'

caught_by core/guard_page.c
mutant core/check/kernel_avx2.c 'bytes + 47' 'bytes + 50'
mutant core/text/characters.c ' || size > left' ' || left < 0'

caught_by core/reader.c
mutant core/read/written.c ' && at != word_end' ' && word_end'
mutant core/read/read.c ' || as_sheet == ONE_SLIP_AWAY' ' || !lines'

caught_by sql/formats.t
mutant core/read/sheet.c 'top.first < top.last ||' 'top.first < -1 ||'
mutant core/read/written.c 'w->count % run.length == 0' 'w->count >= 0'

caught_by sql/stored.t
mutant core/read/explain.c 'text after the board' 'text behind the board'
mutant core/read/read.c '".0000000"' '".000000x"'

caught_by sql/plans.t
mutant sql/table.c 'i < table->arguments; i++) sqlite3_str_appendf(sql, "%s, "' 'i < 1; i++) sqlite3_str_appendf(sql, "%s, "'
mutant sql/table.c 'cursor->row++;' ''
mutant sql/table.c 'plan->colUsed >>' '0 >>'
mutant sql/table.c '&& !plan->aOrderBy[i].desc' ''
mutant sql/table.c ': "TEXT"' ': ""'
mutant sql/table.c 'exact ? 2 : 0' 'exact ? 0 : 0'

caught_by core/solver.c
mutant core/classic/solve/solve.c 'smaller = count > 1' 'smaller = count > 2'
mutant core/classic/solve/solver.c 't.may[i] &= t.must[i] |' 't.may[i] &= t.may[i] |'
mutant core/classic/solve/solver.c 'failed = guessed[depth--]' 'depth--'

caught_by core/repairs.c
mutant core/classic/solve/repairs.c 'if_blank = solutions' 'if_blank = 0'

caught_by core/canonical.c
mutant core/canonical/arrange.c '{{0, 1}, {2, 2}}' '{{0, 1}, {0, 2}}'
mutant core/canonical/full_rows.c 'if (start.count == 0) open_mixed_pairs(&start, false);' ''

caught_by core/rating.c
mutant core/classic/rate/bulk_subsets.c 'use_fish(bulk, 3)' 'use_fish(bulk, 2)'

caught_by core/explaining.c
mutant core/classic/chains/forcing.c 'return sketch->has_clash ||' 'return'
mutant core/classic/patterns/aligned.c 'below : below & peers_of[cell]' '~below : ~below'
mutant core/classic/chains/paths.c 'x_chain_digits |= 1U << digit' 'x_chain_digits |= 1U'
mutant core/classic/chains/paths.c 'return 2 * length;' 'return 2 * length + 2;'
mutant core/classic/chains/links.c 'member = links->next_member[member];' ''
mutant core/classic/rate/rating.c '|= home_of[cell].units;' '|= home_of[cell].units >> FIRST_BOX << FIRST_BOX;'
mutant core/classic/patterns/wings.c 'sees[digit] & peers_of[outer]' 'sees[digit]'

caught_by sql/steps.t
mutant core/classic/patterns/sets.c 'start, base.text, cells.text, digits.text' 'start, base.text, digits.text, cells.text'
mutant core/classic/patterns/wings.c 'pivot.text, wing.digit + 1' 'pivot.text, wing.digit'
mutant core/classic/patterns/loops.c 'digits_or(loop.extras)' 'digits_or(loop.pair)'
mutant sql/deductions.c 'node->is_on ?' '!node->is_on ?'
mutant sql/deductions.c 'node->from[i]' 'node->from[i] + 1'
mutant core/classic/rate/choice.c '{2, 41}' '{2, 42}'
mutant core/classic/rate/choice.c '? 62' '? 63'
mutant core/classic/chains/paths.c '3), cell_of(search->start), CELLS' '3), 80 - cell_of(search->start), CELLS'

caught_by core/hints.c
mutant core/classic/hint/steps.c 'if (kept > 0) count = at + kept;' 'if (kept > 0 && at > 0) count = at + kept;'
mutant core/classic/patterns/rectangles.c 'if (box_of(anchor) != box_of(in_row) &&' 'if (anchor < 0 &&'

caught_by core/grids.c
mutant core/check/verdict.c 'repeats[0] |= rows[0] & rows[1];' ''
mutant core/search/search.c 'search->floor = search->level;' ''
mutant core/search/leftovers.c 'terms->total -= zone->cages[cage]->total;' 'terms->total -= zone->cages[cage]->total + 1;'

caught_by core/killers.c
mutant core/search/analyze.c 'if (!is_implied(search, earlier, depth - 1)) return false;' 'is_implied(search, earlier, depth - 1);'

caught_by core/variants.c
mutant core/rules/line_clues.c 'digit > low && digit < high' 'digit >= low && digit < high'
mutant core/rules/outside_clues.c 'place >= highest' 'place + 1 >= highest'
mutant core/search/weighted_sum.c 'relation < 0 && total == size - 1' 'relation > 0 && total == size - 1'

caught_by core/outside_sums.c
mutant core/rules/outside_clues.c 'last < line->size;' 'last < line->size - 1;'
mutant core/rules/outside_clues.c 'if (total > line->numbers[0])' 'if (total >= line->numbers[0])'

caught_by core/twins.c
mutant core/canonical/small_grids.c 'in_band ? in_band : left' 'left'

caught_by sql/grids.t
mutant core/grid/build.c 'grid->rule_count == 0;' 'true;'
mutant core/grid/build.c 'if (grid->box_rows != grid->box_columns) return' 'if (grid->size == 16) return FAST_PATH_16X16; if (grid->box_rows != grid->box_columns) return'
mutant core/draw/pretty.c 'row % grid->box_rows' 'row % grid->box_columns'
mutant sql/rules_argument.c 'memcmp(last->bytes, text->bytes, text->size) == 0' 'true'

caught_by sql/hints.t
mutant core/classic/hint/helper.c 'if (!(groups[cell] & allowed)) continue;' 'if (!allowed) continue;'
mutant core/classic/hint/steps.c 'is_done = has_single(&after);' 'is_done = has_single(&after) || true;'

caught_by sql/variants.t
mutant core/search/leftovers.c '<= MOST_SLACK_OF_LONG_LEFTOVER' '< -99'
mutant core/search/learned.c 'RESTARTS_WORTH_LEARNING = 4' 'RESTARTS_WORTH_LEARNING = 10'
mutant core/search/decide.c '__builtin_popcount(digits) - 1;' '__builtin_popcount(digits);'

caught_by sql/fpuzzles.t
mutant core/fpuzzles/puzzle.c 'puzzle->has_solution && count_differences' '0 && count_differences'

caught_by core/orders.c
mutant core/make/difficulty.c 'else if (!is_used)' 'else if (!is_used && needed < 0)'
mutant core/make/carving.c 'is_single = places == 1' 'is_single = places <= 2'
mutant core/classic/hint/techniques.c '32, 40}' '32, 30}'

caught_by sql/puzzles.t
mutant core/make/carving.c '&maker->lender) != 0;' '&maker->lender) == 1;'
mutant sql/puzzles_table.c ' && grid->is_classic' ' && grid->size == 9'
mutant core/make/order.c 'clues <= wishes->most;' 'clues <= wishes->most + 1;'
mutant core/make/order.c '!old && wishes->needed != NO_TECHNIQUE' 'false'

caught_by core/seeded.c
mutant core/make/draft.c 'places == 1' 'places <= 2'
mutant core/base/random.h 'random_draw(random, i + 1)' 'random_draw(random, i)'

done_testing
