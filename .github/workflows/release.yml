name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          # With the C library inside it, so that it runs on older systems too.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, flags: -Ctarget-feature=+crt-static }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          # With the C runtime inside it, so that nothing else has to be installed.
          - { os: windows-latest, target: x86_64-pc-windows-msvc, flags: -Ctarget-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup target add "$TARGET"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install "$(grep '^maturin==' .ci/requirements.txt)"
      - name: Build the binary, and the wheel that holds it
        run: maturin build --locked --release --target "$TARGET" --out archives
      - name: Pack
        run: |
          name=whywa-$GITHUB_REF_NAME-$TARGET
          mkdir "$name"
          cp -r README*.md CHANGELOG.md LICENSE-* docs "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/whywa.exe" "$name"
            7z a "archives/$name.zip" "$name"
          else
            cp "target/$TARGET/release/whywa" "$name"
            tar -czf "archives/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: archives

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum whywa-* >SHA256SUMS
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes whywa-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
