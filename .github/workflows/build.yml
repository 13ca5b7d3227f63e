# Tests every change on three systems. A tag such as v1.0.0 also drafts a release, with the programs and their checksums.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
          - os: windows-latest
          # macOS cannot make a pipe or socket private in one step, so one test's could leak into another's server.
          - os: macos-latest
            flags: --test-threads=1
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: cargo test --locked --no-fail-fast -- ${{ matrix.flags }}

  build:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { system: linux, os: ubuntu-latest, targets: x86_64-unknown-linux-gnu }
          - { system: windows, os: ubuntu-latest, targets: x86_64-pc-windows-gnu }
          - { system: macos, os: macos-latest, targets: "aarch64-apple-darwin,x86_64-apple-darwin" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update --target ${{ matrix.targets }}
      - if: matrix.system == 'windows'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
      - run: scripts/build-release ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/cardtable*
          if-no-files-found: error

  # The one job that may write runs none of the repository's code.
  release:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum cardtable* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes cardtable* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
