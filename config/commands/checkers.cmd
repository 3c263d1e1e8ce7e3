# Checkers and formatters for any language, and the managers that run them as git hooks.

program pre-commit prek lefthook husky simple-git-hooks overcommit lint-staged
  syntax any-flags
  flags -a|--all-files --files -v|--verbose --show-diff-on-failure --hook-stage=text --from-ref=text --to-ref=text
  flags -c|--config=path --color=text --install-hooks -t|--hook-type=text --no-* -q|--quiet
  operands action rest...
  rule work: works
    yes pre-commit run --all-files => works
  rule remove: deletes '.git/hooks/pre-commit' if action ~ uninstall
    says removes the project's git hooks
    yes lefthook uninstall => deletes as git_hook
    no  pre-commit install

program shellcheck shfmt bats actionlint zizmor hadolint vale typos lychee taplo editorconfig-checker semgrep spectral redocly ctags nixfmt alejandra treefmt buildifier yamlfmt rumdl tombi mdformat mdl markdown-link-check remark textlint proselint jsonlint check-jsonschema yamale validate-pyproject pyproject-fmt dotenv-linter checkmake checkbashisms bashate gersemi cmake-lint cmakelint astyle uncrustify protolint api-linter pinact gitlint ls-lint statix deadnix nixpkgs-fmt selene sqruff squawk pg_format lizard xenon interrogate pydoclint refurb fawltydeps lint-imports pa11y
  syntax any-flags
  rule work: works
    yes shellcheck scripts/deploy.sh => works

program ast-grep
  syntax any-flags
  flags -p|--pattern=text -r|--rewrite=text -l|--lang=text -c|--config=path -U|--update-all
  rule work: works
    yes ast-grep run -p 'log($A)' -r 'debug($A)' -U src => works

program xmllint
  syntax any-flags long-flags
  flags --output|-o=path --xpath=text --schema|--relaxng|--dtdvalid=path --encode=text --noout --shell=opaque
  operands file...
  output nothing if --noout
  output derived
  rule show: prints file
    yes xmllint --format ~/.m2/settings.xml => reveals
  rule save: writes --output
    yes xmllint --format a.xml --output b.xml => writes b.xml

# Scanners for secrets. Whether one finds any is not known beforehand, so what it prints is only in doubt.

program gitleaks
  flags -v|--verbose --redact[=text] -c|--config=path -f|--report-format=text -r|--report-path=path --report-template=path
  flags -b|--baseline-path=path -i|--gitleaks-ignore-path=path -l|--log-level=text --exit-code=text --no-banner --no-color
  flags --enable-rule=text --ignore-gitleaks-allow --max-target-megabytes=text --max-decode-depth=text
  flags --max-archive-depth=text --timeout=text -s|--source=path --no-git --pipe --staged --pre-commit --log-opts=text
  flags --follow-symlinks --platform=text
  sub version|completion
  sub git|dir|directory|file|stdin|detect|protect
    operands path...
    rule findings: reveals 'findings' as names if -v or -r ~ -|/dev/stdout unless --redact
      yes gitleaks detect -v => reveals as names
      no  gitleaks git -v --redact
    rule report: writes -r if -r !~ -|/dev/stdout
      yes gitleaks dir . -r /tmp/leaks.json => writes /tmp/leaks.json
      no  gitleaks dir .

# It prints each secret whole, and tries it on its service.
program trufflehog
  syntax any-flags
  rule findings: reveals 'findings' as names
    yes trufflehog filesystem . => reveals as names

# Its report holds hashes.
program detect-secrets detect-secrets-hook
  syntax any-flags
  operands action rest...
  rule work: works
    yes detect-secrets scan --all-files => works
  rule audit: reveals 'findings' as names if action ~ audit
    yes detect-secrets audit --report .secrets.baseline => reveals as names
    no  detect-secrets scan

# Scanners of dependencies.

program osv-scanner
  syntax any-flags
  rule work: works
    yes osv-scanner scan -r . => works

# Its report masks the secrets that it finds.
program trivy
  syntax any-flags
  flags -o|--output=path --server=opaque
  sub version
  sub fs|filesystem|image|i|repo|repository|config|sbom|rootfs
    operands target...
    rule work: works
      yes trivy fs --severity HIGH . => works
    rule save: writes -o
      yes trivy image -o report.json shop => writes report.json

extend typos
  flags --force-exclude
