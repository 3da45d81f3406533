name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: gcc:16
    steps:
      - uses: lukka/get-cmake@latest
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: build/release/packages/quarterview*

  macos:
    runs-on: macos-26
    steps:
      - uses: actions/checkout@v7
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/release/packages/quarterview*

  windows-msys2:
    runs-on: windows-2025
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v7
      - uses: msys2/setup-msys2@v2
        with:
          msystem: ucrt64
      - run: ./dev test

  windows-visual-studio:
    runs-on: windows-2025-vs2026
    steps:
      - uses: actions/checkout@v7
      - uses: lukka/get-cmake@latest
      - run: '"VCPKG_ROOT=$env:VCPKG_INSTALLATION_ROOT" >> $env:GITHUB_ENV'
      - run: cmake --preset visual-studio
      - run: cmake --build --preset visual-studio --parallel
      - run: ctest --preset visual-studio
      - run: cpack --config build/visual-studio/CPackConfig.cmake -C Release
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: build/visual-studio/packages/*.zip
