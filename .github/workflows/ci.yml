name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked

  everything:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.88 --profile minimal
      - run: cargo +1.88 check --locked --all-targets

  nightly-properties:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked --test properties
        env:
          DOUKAKU_SEED: ${{ github.run_id }}
          DOUKAKU_CASES: 10000
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: counterexamples-properties
          path: proptest-regressions

  nightly-hunt:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      # The run's number is the seed, so every shard has the same one, and every night another.
      - run: >
          cargo run --locked --release -- verify --time 30m --seed "$GITHUB_RUN_ID"
          --shard "$SHARD/4" --regressions proptest-regressions
        env:
          SHARD: ${{ matrix.shard }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: counterexamples-shard-${{ matrix.shard }}
          path: proptest-regressions
