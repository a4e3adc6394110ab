#!/usr/bin/env bash
# The solver against a naive one.
. tests/lib.sh

run_program solver
