#!/usr/bin/env bash
# The kernels against a naive checker.
. tests/lib.sh

run_program kernels
