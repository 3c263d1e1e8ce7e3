# Which files routine work changes. Only the paths in `never` and `always_ask` are tested against these entries.
#
# A formatter's `writes` matches a listed path only when it is aimed there. With `as modifies tree`, so does a folder or
# a pattern that holds the path.

program changes:git
  syntax flags-first
  flags -C=cwd -c=text --git-dir=text --work-tree=cwd
  sub rm
    syntax any-flags
    flags --cached -n|--dry-run --pathspec-from-file=text
    operands path...
    rule remove: deletes path as tree unless --cached or -n
      yes changes:git rm -r ledger => deletes ledger
      no  changes:git rm --cached .env
  sub mv
    syntax any-flags
    flags -n|--dry-run
    operands path...
    rule move: moves path unless -n
      yes changes:git mv ledger books => writes ledger
      no  changes:git mv -n ledger books

program changes:prettier
  syntax any-flags
  flags -w|--write --config=path --ignore-path=path --plugin=text --cache-location=path
  operands path...
  rule format: writes path if -w
    yes changes:prettier --write a.ts => writes a.ts
    no  changes:prettier --check a.ts

program changes:eslint changes:eslint_d changes:oxlint changes:stylelint changes:standard changes:xo changes:markdownlint
  syntax any-flags
  flags --fix -c|--config=path --ignore-path=path --ignore-pattern=text --ignore=text --rulesdir=path --cache-location=path
  operands path...
  rule fix: writes path if --fix
    yes changes:eslint --fix src => writes src
    no  changes:eslint src

program changes:biome
  syntax any-flags
  flags --write|--fix|--apply|--apply-unsafe --config-path=path
  operands action path...
  rule fix: writes path if --write
    yes changes:biome check --write src => writes src
    no  changes:biome check src

program changes:ruff
  syntax any-flags
  flags --fix|--fix-only|--add-noqa --check|--diff --config=path --exclude|--extend-exclude=text
  operands action path...
  rule fix: writes path if --fix or action ~ format unless --check
    yes changes:ruff format app => writes app
    yes changes:ruff check --fix app => writes app
    no  changes:ruff check app
    no  changes:ruff format --check app

program changes:black changes:isort changes:rustfmt changes:stylua changes:mdformat changes:pyupgrade
  syntax any-flags
  flags --check|--check-only|--diff --config|--config-path|--settings-path=path --exclude|--extend-exclude|--force-exclude|--skip=text
  operands path...
  rule format: writes path unless --check
    yes changes:black app => writes app
    no  changes:black --check app

extend changes:isort
  flags -c|--check

program changes:gofmt changes:gofumpt changes:goimports changes:golines changes:shfmt
  syntax any-flags long-flags
  flags -w|--write
  operands path...
  rule format: writes path if -w
    yes changes:gofmt -w cmd => writes cmd
    no  changes:gofmt -l cmd

program changes:clang-format changes:autopep8 changes:autoflake changes:yapf
  syntax any-flags long-flags
  flags -i|--in-place --exclude=text
  operands path...
  rule format: writes path if -i
    yes changes:clang-format -i a.c => writes a.c
    no  changes:clang-format -style=file a.c

program changes:rubocop changes:standardrb
  syntax any-flags
  flags -a|-A|-x|--autocorrect|--autocorrect-all|--auto-correct|--auto-correct-all|--fix-layout|--fix -c|--config=path
  operands path...
  rule fix: writes path if -a
    yes changes:rubocop -A app => writes app
    no  changes:rubocop app

program changes:go changes:deno changes:dprint changes:dart changes:mix changes:zig changes:terraform changes:tofu
  syntax any-flags long-flags
  flags --check|--check-formatted|--dry-run|-n --config=path
  operands action path...
  rule format: writes path if action ~ fmt|format unless --check
    yes changes:deno fmt src => writes src
    no  changes:terraform fmt -check infra
    no  changes:go test ./cmd

program changes:ast-grep
  syntax any-flags
  flags -p|--pattern=text -r|--rewrite=text -l|--lang=text -c|--config=path -U|--update-all
  operands path...
  rule rewrite: writes path as modifies tree if -U
    yes changes:ast-grep run -p a -r b -U src => writes src
    no  changes:ast-grep run -p a src

program changes:rename
  syntax any-flags
  flags -n|--no-act|--nono
  operands expression path...
  rule rename: writes path as modifies removes unless -n
    yes changes:rename s/txt/md/ a.txt => writes a.txt
    no  changes:rename -n s/txt/md/ a.txt

program changes:gzip changes:gunzip changes:bzip2 changes:bunzip2 changes:xz changes:unxz
  syntax any-flags
  flags -c|--stdout|-l|--list|-k|--keep|-t|--test
  operands path...
  rule replace: writes path as modifies tree unless -c
    yes changes:gzip a.csv => writes a.csv
    no  changes:gzip -k a.csv

program changes:vi changes:vim changes:nvim changes:ex changes:ed
  syntax any-flags
  flags -c|--cmd=text -S=path -u=path -R
  operands path...
  rule edit: writes path as modifies unless -R
    yes changes:ex -s -c wq a.c => writes a.c
    no  changes:vim -R a.c
