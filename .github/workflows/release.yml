name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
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
          # The oldest system gives the program that most others can run.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: cargo xtask pack ${{ matrix.target }}
        env:
          CONNECT_IT_SITE: ${{ needs.site.outputs.address }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist/release/connect-it-*

  publish:
    needs: [site, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          path: dist/release
          merge-multiple: true
      - run: cargo xtask pack page
        env:
          CONNECT_IT_SITE: ${{ needs.site.outputs.address }}
      - run: gh release create "$GITHUB_REF_NAME" dist/release/* --generate-notes --verify-tag
        env:
          GH_TOKEN: ${{ github.token }}
