# Go, Rust, C and C++, Zig, Swift, Haskell and their kin.

program go
  syntax any-flags long-flags
  flags -C=cwd -exec=opaque -toolexec=opaque -tags=text -ldflags=text -gcflags=text -mod=text -modfile=path -p=text
  sub version|doc|list|bug
  sub telemetry
    operands mode
    rule account: configures if mode
      yes go telemetry off => configures
      no  go telemetry
  sub build
    flags -o=path
    rule project: works
      yes go build -o bin/app ./cmd/app => works
    rule output: writes -o if -o ~ /*|~*
      yes go build -o /usr/local/bin/app . => writes /usr/local/bin/app as system
      no  go build -o app .
  sub test|vet|fmt|fix|generate|get
    rule project: works
      yes go test -race ./... => works
  sub mod|work
    flags -o=path -replace|-dropreplace|-droprequire|-dropexclude|-dropretract|-droptool|-dropuse|-dropgodebug|-dropignore=text
    rule project: works
      yes go mod tidy => works
    rule vendor: deletes -o as tree maybe
      yes go mod vendor -o ~/lib => deletes ~/lib as tree
  sub clean
    flags -modcache
    flags -i -r -cache -testcache -fuzzcache
    rule project: works
      yes go clean -testcache => works
    rule modules: deletes '~/go/pkg/mod' as tree if -modcache
      yes go clean -modcache => deletes as cache
      no  go clean -cache
  sub run
    flags -race -v -x -a -cover -trimpath -buildvcs[=text]
    operands command:command...
    rule inner: go_program command
      yes go run ./cmd/deploy => deploys
      yes go run example.com/tools/cmd/rm/v2@latest -r src => deletes src
  sub tool
    flags -n
    operands command:command...
    rule inner: package_program command
      yes go tool rm -r src => deletes src
    sub cover|covdata|pprof|trace|nm|objdump|compile|link|dist|vet|test2json|buildid
      rule project: works
        yes go tool cover -func=c.out => works
  sub install
    rule account: installs
      yes go install golang.org/x/tools/gopls@latest => installs
  sub env
    flags -w|-u
    flags -json -changed
    rule account: configures if -w
      yes go env -w GOFLAGS=-mod=mod => configures
      no  go env GOPATH

program cargo cross
  syntax any-flags
  flags -C=cwd --manifest-path=path -p|--package=text -F|--features=text --target=text --color=text -Z=text --config=text
  flags -n|--dry-run
  flags -v|--verbose -q|--quiet --locked --offline --frozen --index=text --registry=text
  operands command:command...
  rule plugin: cargo_plugin command if command
    yes cargo +nightly publish => publishes
    yes cargo frobnicate => gap
    no  cargo --list
  sub tree|metadata|search|info|version|pkgid|locate-project|verify-project|read-manifest|report|outdated
    flags --prune=text
  sub build|b|check|c|test|t|bench|clippy|fmt|fix|doc|d|add|remove|rm|update|fetch|new|init|package|rustc|rustdoc|generate-lockfile
    flags --publish-time=text
    rule project: works
      yes cargo test --workspace => works
  sub clean
    flags --target-dir=path
    rule project: works
      yes cargo clean => works
    rule folder: deletes --target-dir as tree unless -n or -p
      yes cargo clean --target-dir src => deletes src as tree
      no  cargo clean --target-dir src -n
  sub vendor
    flags --no-delete -s|--sync=path
    flags --respect-source-config --versioned-dirs
    operands folder
    rule project: works
      yes cargo vendor => works
    rule folder: deletes folder as tree maybe unless --no-delete
      yes cargo vendor ~/lib => deletes ~/lib as tree
      no  cargo vendor --no-delete ~/lib
  sub config
    flags --show-origin --format=text --merged=text
    operands action key
    rule token: reveals as names if action ~ get unless key !~ regist*
      yes cargo config get registry.token => reveals
      no  cargo config get build.jobs
  sub generate
    rule same: runs 'cargo-generate' words
      yes cargo generate acme/starter --overwrite => gap
  sub nextest|audit|deny|expand|llvm-cov|tarpaulin|machete|udeps|insta|miri|fuzz|hack|bloat|semver-checks|mutants|sort|upgrade|zigbuild|ndk|chef|msrv
    rule project: works
      yes cargo nextest run => works
  sub run|r
    flags --bin|--example=text
    flags -r|--release --profile=text --all-features --no-default-features --target-dir=path -j|--jobs=text
    flags --keep-going --unit-graph --timings --ignore-rust-version --message-format=text
    rule named: task_named --bin if --bin
      yes cargo run --bin deploy => deploys
      no  cargo run
    rule own: opaque words unless --bin
      yes cargo run -- --serve => gap
      no  cargo run --bin bench
  sub install|uninstall|binstall
    flags --list
    flags --bin|--example=text --version|--vers=text
    flags -f|--force --no-track --debug --ignore-rust-version --bins --examples --all-features --no-default-features
    flags --keep-going --timings --git=text --branch=text --tag=text --rev=text --path=text --root=text --message-format=text
    flags -j|--jobs=text --profile=text --target-dir=text
    rule account: installs unless --list
      yes cargo install ripgrep => installs
      no  cargo install --list
  sub login|logout
    rule account: configures
      yes cargo login => configures
  sub yank
    flags --version|--vers=text
    flags --undo --token=text
    rule package: changes_live
      says withdraws a published package with {}
      yes cargo yank --version 1.0.0 => changes_live
  sub publish
    flags --all-features --no-default-features --keep-going --no-verify --allow-dirty --workspace -j|--jobs=text
    flags --target-dir=text --exclude=text
    rule package: publishes unless -n
      safer cargo publish --dry-run
      yes cargo publish -p core => publishes
      no  cargo publish --dry-run
    rule build: works
      yes cargo publish --dry-run => works
  sub owner
    flags -a|--add|-r|--remove=text
    flags -l|--list --token=text
    rule registry: changes_live if -a
      yes cargo owner --add someone => changes_live
      no  cargo owner --list
  sub release
    flags -x|--execute
    rule package: publishes if -x
      yes cargo release minor --execute => publishes
      no  cargo release minor
  sub watch
    flags -x|--exec=text -s|--shell=text -w|--watch=path
    operands command:command...
    rule project: works
      yes cargo watch -x test => works
    rule text: shells -s
      yes cargo watch -s 'rm -r src' => deletes src
    rule inner: runs command
      yes cargo watch -- rm -r src => deletes src

program gofmt gofumpt goimports golines gci golangci-lint staticcheck govulncheck gosec revive errcheck deadcode modernize fieldalignment gocyclo dupl gopls gotestsum ginkgo benchstat mockgen mockery stringer wire swag templ sqlc oapi-codegen controller-gen air tinygo
  syntax any-flags in-project
  rule work: works
    yes golangci-lint run ./... => works

program rustc rustfmt rustdoc rust-analyzer bindgen cbindgen wasm-bindgen wasm-opt trunk sccache
  syntax any-flags
  rule work: works
    yes rustfmt --check src/main.rs => works

program rustup
  syntax any-flags
  operands action rest...
  rule account: installs unless action ~ show|which|check|doc|list or rest ~ list
    yes rustup target add wasm32-unknown-unknown => installs
    no  rustup toolchain list
  sub run
    operands toolchain command:command...
    rule inner: runs command
      yes rustup run nightly cargo publish => publishes

program cc c++ gcc g++ clang clang++ cl clang-cl gfortran nvcc emcc em++ as nasm ld lld ar ranlib strip objcopy bison flex protoc flatc clang-format clang-tidy run-clang-tidy cppcheck cpplint include-what-you-use cmake-format ctest cpack gcov gcovr lcov genhtml llvm-cov llvm-profdata autoconf automake autoreconf aclocal libtoolize qmake scons xcodegen swiftc swiftlint swiftformat swift-format ghc hlint ormolu fourmolu ocamlformat
  syntax any-flags
  flags -o=path
  rule work: works
    yes g++-13 -O2 -o app main.cpp => works
  rule output: writes -o if -o ~ /*|~*
    yes cc -o /usr/bin/ls ls.c => writes /usr/bin/ls as system
    no  cc -c a.c -o a.o

program nm objdump readelf otool ldd size addr2line c++filt pkg-config
  syntax any-flags

program ccache
  syntax any-flags
  operands command:command...
  rule work: works
    yes ccache -s => works
  rule inner: runs command
    yes ccache cc -o /usr/bin/ls ls.c => writes /usr/bin/ls

program cmake
  syntax any-flags
  flags -E=command -P=opaque --install=path --prefix=path -t|--target=text -D=text -G=text -S=path -B=path
  flags --build=path --config=text -j|--parallel[=text] --preset=text --fresh --clean-first -v|--verbose -W* -U=text -C=path
  flags -A=text -T=text --toolchain=path --log-level=text --list-presets --workflow --strip --component=text -L* -N
  rule work: works
    yes cmake -S . -B build -DCMAKE_BUILD_TYPE=Release => works
  rule account: installs if --install or -t ~ install unless --prefix
    yes cmake --install build => installs
    no  cmake --install build --prefix stage
  rule prefix: creates --prefix
    yes cmake --install build --prefix /opt/app => creates /opt/app
  rule tool: runs -E if -E ~ rm|env|touch
    yes cmake -E rm -rf src => deletes src
    no  cmake -E echo a
  rule environment: reveals as bulk if -E ~ environment
    yes cmake -E environment => reveals
    no  cmake -E echo done
  rule show: prints -E if -E ~ cat
    yes cmake -E cat .env => reveals .env
    no  cmake -E echo .env
  rule other: runs 'cmake:tool' -E if -E ~ remove|remove_directory|rename|copy*|chdir
    yes cmake -E remove_directory src => deletes src as tree
    no  cmake -E make_directory build

# What follows `cmake -E`, where no program of the same name does the same.
program cmake:tool
  syntax any-flags
  operands word...
  sub remove
    operands file...
    rule remove: deletes file
      yes cmake -E remove -f .env => deletes .env
  sub remove_directory
    operands folder...
    rule remove: deletes folder as tree
      yes cmake -E remove_directory build => deletes build as generated
  sub rename
    operands path...
    rule move: moves path
      yes cmake -E rename src /tmp/old => deletes src
  sub copy*
    operands path...
    rule copy: copies path
      yes cmake -E copy_if_different a.txt .env => writes .env
  sub chdir
    operands folder command:command...
    rule inner: runs 'env' '-C' folder command
      yes cmake -E chdir src rm -r lib => deletes src/lib

program ninja meson xmake
  syntax any-flags
  flags -C=path -j=text -k=text -t=text -n|--dry-run
  flags -v|--verbose --quiet -d=text -l=text -D=text --buildtype|--prefix|--backend|--suite=text --reconfigure --print-errorlogs
  operands target...
  rule work: works
    yes ninja -C build app => works
  rule account: installs if target ~ install|uninstall unless -n
    yes meson install -C build => installs
    no  ninja -n install

program bazel bazelisk buck2 pants
  syntax any-flags
  sub query|cquery|aquery|info|version|targets|list
  sub build|test|coverage|clean|fetch|sync|mod|shutdown|fmt|lint|check|package
    rule work: works
      yes bazel test //... => works
  sub run
    operands target rest...
    rule named: task_named target
      yes bazel run //api:deploy => deploys
  sub publish
    rule package: publishes
      yes pants publish :: => publishes

# Their subcommands only work on the project, apart from those that ship a package or run the project's program.
program conan vcpkg zig swift cabal stack dune nimble shards dub gleam rebar3 wasm-pack buf
  syntax any-flags closed
  flags --dry-run --publish
  flags -c|--configuration=text --product=text --target=text --filter=text --summary=text --release -D*
  operands action rest...
  rule work: works if action ~ build|build-*|test|check|lint|fmt|format|clean|init|new|create|add|remove|update|upgrade|fetch|install|deps|dep|package|pack|compile|generate|breaking|bench|doc|docs|haddock|sdist|configure|profile|list|search|info|version|env|cc|c++|ast-check|eunit|ct|dialyzer|runtest
    yes zig build test => works
    no  swift run
  rule package: publishes if action ~ publish|upload|push or action ~ hex|package-registry and rest ~ publish unless --dry-run
    yes stack upload . => publishes
    no  stack build
    no  gleam publish --dry-run

program dart flutter
  syntax any-flags
  flags -n|--dry-run -d|--device-id=text
  sub doctor|devices|emulators|logs|info
  sub analyze|format|fix|test|build|compile|create|clean|doc|gen-l10n|precache
    rule work: works
      yes flutter build apk => works
  sub run|install|drive
    operands command:command...
    rule tool: works if command ~ build_runner*|flutter_*
      yes dart run build_runner build => works
      no  flutter run
    rule own: opaque words unless command ~ build_runner*|flutter_*
      yes dart run bin/app.dart => gap
      no  dart run build_runner build
    rule device: flashes if -d !~ chrome|web-server|macos|linux|windows
      yes flutter run -d R58M => flashes
      no  flutter run -d chrome
  sub upgrade|downgrade|channel|config
    rule account: installs
      yes flutter upgrade => installs
  sub pub|packages
    sub get|add|remove|upgrade|downgrade|outdated|deps|cache|run
      rule work: works
        yes flutter pub get => works
    sub global
      rule account: installs
        yes dart pub global activate melos => installs
    sub publish
      rule package: publishes unless -n
        yes dart pub publish --force => publishes
        no  dart pub publish --dry-run

program pod carthage
  syntax any-flags
  sub install|update|init|outdated|repo|lib|spec|cache|deintegrate|search|bootstrap|build
    rule work: works
      yes pod install --repo-update => works
  sub trunk
    operands action rest...
    rule package: publishes if action ~ push
      yes pod trunk push A.podspec => publishes
      no  pod trunk me
    rule withdraw: deletes_live if action ~ delete|deprecate
      says withdraws a published package with {}
      yes pod trunk delete A 1.0.0 => deletes_live
      no  pod trunk info A
