name: Tests and installer

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.11" }
          - { os: windows-latest, python: "3.14" }
          - { os: macos-latest, python: "3.14" }
          - { os: macos-15-intel, python: "3.12" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - name: Install the libraries that Qt needs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libx11-6 libdbus-1-3 libfontconfig1 \
            libglib2.0-0 libxkbcommon0 fonts-dejavu-core
      # Where Qt cannot be imported, the suite leaves out the window's tests. Named, they fail.
      - run: python start.py test tests/gui/test_widgets.py
      - run: python start.py test

  installer:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
      - run: packaging/windows/build
      - uses: actions/upload-artifact@v4
        with:
          name: windows-installer
          path: dist/Rarefind-*-setup.exe
          if-no-files-found: error
