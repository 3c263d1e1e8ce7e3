# Version managers, and programs that load an environment for a command.

program mise rtx
  syntax any-flags
  flags -C|--cd=cwd -E|--env=text -j|--jobs=text -g|--global -n|--dry-run
  operands task:command...
  rule task: mise task if task
    yes mise deploy => deploys
    no  mise
  sub ls|list|ls-remote|current|which|where|doctor|outdated|latest|version|registry|search|activate|bin-paths|tasks|config
  sub run|r|watch
    operands task:command...
    rule task: mise task unless -n
      yes mise run test:ci => works
      yes mise run lint ::: release => publishes
      no  mise run -n release
  sub exec|x
    flags -c|--command=text
    operands tool...
    rule inner: runs_after_separator
      yes mise exec node@22 -- rm -r src => deletes src
    rule text: shells -c
      yes mise x -c 'rm -r src' => deletes src
  sub install|i|use|u|trust|reshim|fmt|lock
    rule project: works
      yes mise install => works
    rule account: installs if -g
      yes mise use -g node@22 => installs
      no  mise use node@22
  sub uninstall|upgrade|up|prune|self-update|plugins|plugin|implode
    rule account: installs
      yes mise upgrade => installs
  sub env|e
    rule show: reveals as names
      yes mise env => reveals

program nvm fnm n volta asdf pyenv rbenv nodenv goenv jenv rvm sdk tfenv fvm
  syntax any-flags closed
  flags --using=text
  operands action command:command...
  rule look: inspects if action ~ ls|list|ls-remote|list-*|current|which|where|version|versions|root|prefix|env|init|info|doctor|latest
    yes nvm ls
    no  nvm install 22
  rule shell: changes_shell if action ~ use|shell|deactivate
    yes nvm use 22 => changes_shell
    no  nvm ls
  rule project: works if action ~ local|pin|rehash|reshim|set
    yes pyenv local 3.12 => works
    no  nvm ls
  rule account: installs if action ~ install|i|uninstall|global|default|alias|plugin|update|upgrade|virtualenv
    yes pyenv install 3.12 => installs
    no  pyenv versions
  rule inner: runs command if action ~ exec|run
    yes rbenv exec gem push a.gem => publishes
    no  rbenv local 3.3
  rule tool: runs words if action ~ flutter|dart
    yes fvm flutter pub publish => publishes
    no  fvm use stable

program direnv
  syntax any-flags
  sub status|version|hook
  sub allow|deny|block|reload
    rule project: works
      yes direnv allow => works
  sub export|dump
    rule show: reveals
      yes direnv export bash => reveals
      no  eval "$(direnv export bash)" => reveals
  sub exec
    operands folder command:command...
    rule inner: runs command
      yes direnv exec . rm -r src => deletes src

program dotenv dotenvx env-cmd
  syntax any-flags
  flags -e|--env|--environments=text -f|--file|--env-file=path -v=text -p=text
  operands command:command...
  rule inner: runs_with_env_file command
    yes dotenv -e .env.test -- rm -r src => deletes src
  rule one: reveals -p if -p
    yes dotenv -p API_KEY => reveals
    no  dotenv -- ls
  sub run
    operands command:command...
    rule inner: runs_with_env_file command
      yes dotenvx run -f .env.ci -- rm -r src => deletes src
  sub get|list|keypair
    rule show: reveals
      yes dotenvx get => reveals
  sub set|unset|encrypt|decrypt
    rule change: writes '.env' as modifies
      yes dotenv set A 1 => writes .env

program nix
  syntax any-flags
  flags -c|--command=command --extra-experimental-features|--experimental-features=text
  sub search|eval|log|path-info|why-depends|show-config|hash|derivation
  sub build|flake|fmt
    rule work: works
      yes nix flake check => works
  sub develop|shell
    rule work: works
      yes nix develop => works
    rule inner: runs -c
      yes nix develop .#ci -c rm -r src => deletes src
  sub run
    operands package rest...
    rule named: task_named package
      yes nix run .#deploy => deploys
  sub profile|store|registry|upgrade-nix
    operands action rest...
    rule account: installs unless action ~ list|ls|history
      yes nix profile install nixpkgs#jq => installs
      no  nix profile list

program nix-shell nix-build
  syntax any-flags
  flags --run|--command=text
  rule work: works
    yes nix-build => works
  rule inner: shells --run
    yes nix-shell -p jq --run 'rm -r src' => deletes src
