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
    container:
      image: debian:12
      options: --privileged # Some tests make mount and network namespaces.
    timeout-minutes: 60
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates bzip2
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      # A release is linked in the order of a fresh profile, and then tested.
      - if: github.ref_type == 'tag'
        run: tests/bench/order-code
      - run: .ci/run tests packages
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
      - run: brew install ninja pkgconf fmt simdjson re2 openssl@3 libyaml tomlplusplus libcsv utf8proc googletest shfmt
      - run: cmake -S . -B build -G Ninja -DRISKGATE_TESTS=ON
      - run: cmake --build build
      # Without CI=true, the tests that need Linux's tools are skipped.
      - run: env -u CI ctest --test-dir build --output-on-failure --parallel 3
      - run: env -u CI tests/packages
      - run: cpack --config build/CPackConfig.cmake -B dist
      - uses: actions/upload-artifact@v4
        with:
          name: packages-macos
          path: dist/riskgate*
          if-no-files-found: error
