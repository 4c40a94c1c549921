name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    # The images come with Rust, a C compiler, Python and Node.js. These are the tests that need
    # no more; .ci/run has the linters and the rest.
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked --no-default-features
      - run: cargo test --locked --no-fail-fast
