name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  site:
    runs-on: ubuntu-latest
    permissions:
      pages: read
    outputs:
      address: ${{ steps.site.outputs.address }}
    steps:
      # Until Pages is switched on there is none, and links go without it.
      - id: site
        run: |
          address=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url) || address=
          echo "address=$address" >> "$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}

  program:
    needs: site
    strategy:
      matrix:
        include:
          # A program runs only with a glibc as new as the one that it was built with. Debian 11 has 2.31.
          - { os: ubuntu-latest, container: "rust:1.95-bullseye", target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup default 1.95
      - run: cargo --locked xtask pack ${{ matrix.target }}
        env:
          CONNECT_IT_SITE: ${{ needs.site.outputs.address }}
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.target }}
          path: dist/release/connect-it-*

  publish:
    needs: [ci, site, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: dist/release
          pattern: program-*
          merge-multiple: true
      - run: rustup default 1.95
      - run: cargo --locked xtask pack page
        env:
          CONNECT_IT_SITE: ${{ needs.site.outputs.address }}
      - run: gh release create "$GITHUB_REF_NAME" dist/release/* --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
