#!/usr/bin/env bash
# The core on values that end at an unreadable page.
. tests/lib.sh

run_program guard_page
