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
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -qq -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/release/packages/quarterview*

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/release/packages/quarterview*

  windows-msys2:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: ucrt64
      - run: ./dev test

  windows-visual-studio:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - run: '"VCPKG_ROOT=$env:VCPKG_INSTALLATION_ROOT" >> $env:GITHUB_ENV'
      - run: cmake --preset visual-studio
      - run: cmake --build --preset visual-studio --parallel
      - run: ctest --preset visual-studio
      - run: cpack --config build/visual-studio/CPackConfig.cmake -C Release
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/visual-studio/packages/*.zip
