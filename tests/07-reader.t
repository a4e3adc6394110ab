#!/usr/bin/env bash
# Seeded properties of the reader.
. tests/lib.sh

run_program reader
