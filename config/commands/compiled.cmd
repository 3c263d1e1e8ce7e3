# Go, Rust, C and C++, Zig, Swift, Haskell and their kin.

program go
  syntax any-flags long-flags
  flags -C=cwd -exec=opaque -toolexec=opaque -tags=text -ldflags=text -gcflags=text -mod=text -modfile=path -p=text
  sub version|doc|list
  sub build
    flags -o=path
    rule project: works
      yes go build -o bin/app ./cmd/app => works
    rule output: writes -o if -o ~ /*|~*
      yes go build -o /usr/local/bin/app . => writes /usr/local/bin/app as system
      no  go build -o app .
  sub test|vet|fmt|fix|generate|get|mod|work
    rule project: works
      yes go test -race ./... => works
  sub clean
    flags -modcache
    rule project: works
      yes go clean -testcache => works
    rule modules: deletes '~/go/pkg/mod' as tree if -modcache
      yes go clean -modcache => deletes as cache
      no  go clean -cache
  sub run
    operands command:command...
    rule inner: go_program command
      yes go run ./cmd/deploy => deploys
      yes go run example.com/tools/cmd/rm/v2@latest -r src => deletes src
  sub tool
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
    rule account: configures if -w
      yes go env -w GOFLAGS=-mod=mod => configures
      no  go env GOPATH

program cargo cross
  syntax any-flags
  flags -C=cwd --manifest-path=path -p|--package=text -F|--features=text --target=text --color=text -Z=text --config=text
  flags -n|--dry-run
  operands command:command...
  rule plugin: cargo_plugin command if command
    yes cargo +nightly publish => publishes
    yes cargo frobnicate => gap
    no  cargo --list
  sub tree|metadata|search|info|version|pkgid|locate-project|verify-project|outdated
  sub build|b|check|c|test|t|bench|clippy|fmt|fix|doc|d|clean|add|remove|rm|update|fetch|vendor|new|init|package|rustc|rustdoc|generate-lockfile
    rule project: works
      yes cargo test --workspace => works
  sub nextest|audit|deny|expand|llvm-cov|tarpaulin|machete|udeps|insta|miri|fuzz|hack|bloat|semver-checks|mutants|sort|upgrade|zigbuild|ndk|chef|msrv
    rule project: works
      yes cargo nextest run => works
  sub run|r
    flags --bin|--example=text
    rule named: task_named --bin if --bin
      yes cargo run --bin deploy => deploys
      no  cargo run
    rule own: opaque unless --bin
      yes cargo run -- --serve => gap
      no  cargo run --bin bench
  sub install|uninstall|binstall
    flags --list
    rule account: installs unless --list
      yes cargo install ripgrep => installs
      no  cargo install --list
  sub login|logout
    rule account: configures
      yes cargo login => configures
  sub publish|yank
    rule package: publishes unless -n
      safer cargo publish --dry-run
      yes cargo publish -p core => publishes
      no  cargo publish --dry-run
  sub owner
    flags -a|--add|-r|--remove=text
    rule registry: changes_live if -a
      yes cargo owner --add someone => changes_live
      no  cargo owner --list
  sub release
    flags -x|--execute
    rule package: publishes if -x
      yes cargo release minor --execute => publishes
      no  cargo release minor
