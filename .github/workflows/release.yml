# A tag such as v0.2.0 runs every check, and then publishes the page, the wheels, and the command for
# Linux, macOS and Windows.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: .ci/version "$GITHUB_REF_NAME"

  checks:
    needs: version
    strategy:
      matrix:
        script: [.ci/run, .ci/release]
    runs-on: ubuntu-latest
    # The scripts install Debian's packages, and Debian 12 has Python 3.11. A later Rust may have
    # more lints.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: |
          apt-get update && apt-get install --yes python3-venv
          rustup component add clippy rustfmt
          git config --global --add safe.directory '*'
      - run: ${{ matrix.script }}

  page:
    needs: version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: web/build
      - uses: actions/upload-artifact@v7
        with:
          name: file-page
          path: simulate.html
      - run: mkdir site && cp simulate.html site/index.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  linux:
    needs: version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/linux
      - uses: actions/upload-artifact@v7
        with:
          name: file-linux
          path: dist

  other-systems:
    needs: version
    strategy:
      matrix:
        include:
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: simulate${{ matrix.ending }}
    steps:
      - uses: actions/checkout@v7
      - name: Build the command
        run: |
          rustup target add "$TARGET"
          cargo build --release --locked --bin simulate --target "$TARGET"
          mkdir dist
          cp LICENSE "target/$TARGET/release/"
          tar -czf "dist/simulate-$TARGET.tar.gz" -C "target/$TARGET/release" "$PROGRAM" LICENSE
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Build the wheel
        run: |
          pip install --constraint .ci/requirements.txt maturin
          maturin build --release --target "$TARGET" --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: file-${{ matrix.target }}
          path: dist

  release:
    needs: [checks, page, linux, other-systems]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: file-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag --notes "CHANGELOG.md says what you must know to upgrade."
        env:
          GH_TOKEN: ${{ github.token }}

  site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
