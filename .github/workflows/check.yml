# Runs the linters and the README's tests on a bare clone.
name: Check

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: The README's test command
        run: bash -c "$(grep -m1 'bin/pytest' README.md)"
      - name: Linters
        run: PATH="$PWD/.venv/bin:$PATH" .ci/lint
