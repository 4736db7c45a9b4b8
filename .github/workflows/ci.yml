name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The tests install Debian's browsers, which Ubuntu has only as snaps.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size 2g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: rustup component add clippy rustfmt
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: mismatches-linux
          path: target/mismatches
          if-no-files-found: ignore

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95
      - run: cargo test --locked --features bench
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: mismatches-${{ matrix.os }}
          path: target/mismatches
          if-no-files-found: ignore
