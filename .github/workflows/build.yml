name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The Linux program runs on systems at least as new as the one that built it.
          - os: ubuntu-22.04
          - os: windows-latest
            program: dist/mazegui/mazegui-cli.exe
          - os: macos-latest
            program: dist/mazegui.app/Contents/MacOS/mazegui
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        shell: bash
        env:
          MAZEGUI: ${{ matrix.program }}
        run: |
          python scripts/run.py test -q
          python scripts/run.py release
          python scripts/run.py test -q tests/packaging/check_program.py
      - uses: actions/upload-artifact@v4
        with:
          name: mazegui-${{ runner.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error
