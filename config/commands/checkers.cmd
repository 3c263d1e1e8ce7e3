# Checkers and formatters for any language, and the managers that run them as git hooks.

program pre-commit prek lefthook husky simple-git-hooks overcommit lint-staged
  syntax any-flags
  operands action rest...
  rule work: works
    yes pre-commit run --all-files => works
  rule remove: deletes '.git/hooks/pre-commit' if action ~ uninstall
    says removes the project's git hooks
    yes lefthook uninstall => deletes as git_hook
    no  pre-commit install

program shellcheck shfmt bats actionlint zizmor hadolint vale typos lychee taplo editorconfig-checker semgrep ast-grep xmllint spectral redocly ctags nixfmt alejandra treefmt buildifier
  syntax any-flags
  rule work: works
    yes shellcheck scripts/deploy.sh => works
