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
mutant sql/conflicts_table.c 'KEY(sudoku_input, sudoku_rules, message)' 'KEY(sudoku_rules, message)'
mutant sql/solutions_table.c 'KEY(sudoku_input, sudoku_rules,' 'KEY(sudoku_input,'
mutant sql/candidates_table.c 'col, digit))' 'col))'
mutant sql/table.c '&& !plan->aOrderBy[i].desc' ''
mutant sql/conflicts_table.c 'TEXT HIDDEN' 'HIDDEN'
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
mutant core/classic/hint/helper.c 'if (!(groups[cell] & allowed)) continue;' 'if (!allowed) continue;'
mutant core/classic/patterns/rectangles.c 'if (box_of(anchor) != box_of(in_row) &&' 'if (anchor < 0 &&'

caught_by core/grids.c
mutant core/rules/checking.c 'repeats[0] |= rows[0] & rows[1];' ''
mutant core/rules/checking.c 'cage.total >= sum' 'cage.total > sum'
mutant core/rules/search.c 'if (is_flipped) engine->floor = engine->level;' ''
mutant core/rules/groups.c 'sum + subtracted * (engine->size - 1)' 'sum + subtracted * engine->size'
mutant core/rules/follow.c 'others = bit ? others & ~bit : 0;' 'others &= ~bit;'
mutant core/rules/learn.c 'depth == 0 || !is_redundant' 'depth > 0 && !is_redundant'

caught_by core/orders.c
mutant core/make/difficulty.c 'else if (!is_used)' 'else if (!is_used && needed < 0)'
mutant core/make/sketch.c 'is_single = places == 1' 'is_single = places <= 2'
mutant core/make/wishes.c '{"X-wing", 32, 40}' '{"X-wing", 32, 30}'

caught_by sql/puzzles.t
mutant core/make/order.c '!old && wishes->needed != NO_TECHNIQUE' 'false'

caught_by core/seeded.c
mutant core/make/draft.c 'places == 1' 'places <= 2'
mutant core/base/random.h 'random_draw(random, i + 1)' 'random_draw(random, i)'

done_testing
