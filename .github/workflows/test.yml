name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  # Builds all five binaries, tests them as far as Linux can, and packs the release.
  build:
    runs-on: ubuntu-24.04
    # The static build is made against Debian 12's libraries.
    container:
      image: debian:12
      options: --privileged # Some tests make mount and network namespaces.
    timeout-minutes: 180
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
      - run: .ci/run tests lint packages
      - name: Build the other targets
        run: for target in linux-arm64 macos-arm64 macos-x86_64 windows-x86_64; do packaging/cross "$target"; done
      - run: packaging/pack --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: RISKGATE_RELEASE=dist tests/packages release
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist
          if-no-files-found: error
      - run: tests/ports

  # The packed release, on a real machine of each kind.
  native:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: linux-x86_64, runner: ubuntu-24.04 }
          - { target: linux-arm64, runner: ubuntu-24.04-arm }
          - { target: macos-arm64, runner: macos-15 }
          - { target: macos-x86_64, runner: macos-15-intel }
          - { target: windows-x86_64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: dist
      - name: Install by npx, the archive and the plugin, and upgrade
        working-directory: tests/release
        run: RISKGATE_RELEASE=../../dist python -B -m unittest --verbose test_installing
      # These drive the binary with POSIX tools. For Windows, tests/ports has run them under wine.
      - name: Run the end-to-end tests of the hook, the working tree and undo
        if: runner.os != 'Windows'
        working-directory: tests/e2e
        run: |
          tar -xzf ../../dist/riskgate-*-"$TARGET".tar.gz -C "$RUNNER_TEMP" --strip-components=1
          RISKGATE_BUILD=$RUNNER_TEMP/bin python -B -m unittest test_hook test_install test_working_tree test_undo
      - name: Install the formula, from the files at hand
        if: runner.os == 'macOS'
        run: |
          brew tap-new --no-git local/trial
          sed -E "s|url \".*/|url \"file://$PWD/dist/|" dist/riskgate.rb >"$(brew --repository local/trial)/Formula/riskgate.rb"
          brew install local/trial/riskgate
          brew test local/trial/riskgate

  # What someone who builds on a Mac gets: Apple's compiler, and Homebrew's libraries.
  macos-from-source:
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
