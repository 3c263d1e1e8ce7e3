name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # The static build is made against Debian 12's libraries.
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - run: tests/run
      - run: tests/packages
      - run: cpack --config build/CPackConfig.cmake -B dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.runner }}
          path: dist/riskgate*
          if-no-files-found: error

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: brew install ninja pkgconf fmt simdjson re2 openssl@3 libyaml tomlplusplus libcsv googletest shfmt
      - run: cmake -S . -B build -G Ninja -DRISKGATE_TESTS=ON
      - run: cmake --build build
      - run: ctest --test-dir build --output-on-failure --parallel 3
      - run: tests/packages
      - run: cpack --config build/CPackConfig.cmake -B dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages-macos
          path: dist/riskgate*
          if-no-files-found: error
