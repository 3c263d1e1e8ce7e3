# Ruby, PHP, Perl, Elixir and other scripting languages.

program bundle bundler
  syntax any-flags
  flags --gemfile=path
  flags --quiet --verbose
  operands other...
  rule install: works unless other
    yes bundle --quiet => works
    no  bundle frobnicate
  rule plugin: opaque if other
    yes bundle frobnicate => gap
    no  bundle
  sub list|show|info|outdated|check|platform|version|doctor
  sub exec|e
    operands command:command...
    rule inner: runs command
      yes bundle exec rm -r src => deletes src
  sub install|update|add|remove|lock|init|gem|binstubs|cache|package|clean|pristine|audit
    rule project: works
      yes bundle install => works
  sub config
    flags --local --global --parseable
    operands name rest...
    rule project: works
      yes bundle config set --local path vendor => works
    rule all: reveals as names unless name
      says prints Bundler's settings, which may hold a registry's password
      yes bundle config => reveals as names
      no  bundle config path

program ruby jruby
  syntax any-flags
  flags -e=text -i[=text] -r=text -E=text -I=path -C=cwd -c -n|-p -S=command
  flags -w -W[=text] -l -a -v
  operands command:command...
  rule code: one_liner -e command if -e
    yes ruby -e 'system("rm -r src")' => deletes src
    yes ruby -pi -e 'gsub(/a/, "b")' .env => writes .env
    no  ruby app.rb
  rule file: script_file command unless -e or -c or -S
    yes ruby scripts/deploy.rb => deploys
    no  ruby -c scripts/deploy.rb
  rule inner: runs -S
    yes ruby -S gem push a.gem => publishes

program perl
  syntax any-flags
  flags -e|-E=text -i[=text] -M|-m[=text] -I=path -F[=text] -C[=text] -c -n|-p|-a
  flags -w -l -g -0 -v -T
  operands command:command...
  rule code: one_liner -e command if -e
    yes perl -0pi -e 's/a/b/g' .github/workflows/ci.yml => writes .github/workflows/ci.yml
    yes perl -ne 'print' .env => reveals .env
    yes perl -e 'unlink "/etc/hosts"' => deletes /etc/hosts
    no  perl app.pl
  rule file: script_file command unless -e or -c
    yes perl deploy.pl => deploys
    no  perl -c deploy.pl

program php
  syntax any-flags
  flags -r=text -d=text -c=path -S=text -t=path -l|-m|-i|--ini
  flags -v -q -n
  operands command:command...
  rule code: one_liner -r if -r
    yes php -r 'shell_exec("rm -r src");' => deletes src
    no  php app.php
  rule file: script_file command unless -r or -l or -S
    yes php deploy.php => deploys
    no  php -l deploy.php
  rule server: works if -S
    yes php -S localhost:8000 => works
    no  php -m

program lua luajit rscript julia elixir iex erl tclsh
  syntax any-flags
  rule own: opaque
    yes lua -e 'print(1)' => gap

program gem
  syntax any-flags
  sub list|search|info|which|env|environment|contents|dependency|outdated|specification
  sub build|unpack|fetch
    rule work: works
      yes gem build a.gemspec => works
  sub install|i|uninstall|update|cleanup|pristine
    rule account: installs
      yes gem install rails => installs
  sub push
    rule package: publishes
      yes gem push a-1.0.gem => publishes
  sub yank
    rule package: deletes_live
      says withdraws a published package with {}
      yes gem yank a -v 1.0 => deletes_live
  sub owner
    flags -a|--add|-r|--remove=text
    rule registry: changes_live if -a
      yes gem owner a --add pat@example.com => changes_live
      no  gem owner a

program cpan cpanm luarocks pecl opam ghcup
  syntax any-flags
  operands action rest...
  rule account: installs unless action ~ list|show|search|info|env
    yes cpanm JSON => installs
    no  luarocks list

program composer composer.phar
  syntax any-flags in-project
  flags -d|--working-dir=cwd
  flags -n|--no-interaction -q|--quiet -v --no-* --ansi
  operands command:command...
  rule task: composer_script command
    yes composer deploy => deploys
  sub show|info|outdated|why|why-not|depends|licenses|validate|audit|search|diagnose|status
  sub install|i|update|u|upgrade|require|remove|reinstall|dump-autoload|dumpautoload|init|create-project|clear-cache|bump|config
    rule project: works
      yes composer require monolog/monolog => works
  sub run|run-script
    operands command:command...
    rule task: composer_script command
      yes composer run test => works
  sub exec
    operands command:command...
    rule inner: runs command
      yes composer exec rm -r src => deletes src
  sub global|self-update
    rule account: installs
      yes composer global require laravel/installer => installs

program rspec rubocop standardrb brakeman reek srb steep erb_lint cucumber yard rdoc phpunit pest paratest phpstan psalm phpcs phpcbf php-cs-fixer pint rector behat prove perltidy perlcritic luacheck stylua busted
  syntax any-flags in-project
  rule work: works
    yes vendor/bin/phpunit --filter Cart => works
    yes bin/rspec spec/models => works

extend rubocop standardrb
  flags --force-exclusion --force-default-config

program mix
  syntax any-flags
  sub test|test.*|compile|format|credo|dialyzer|deps|deps.*|clean|docs|new|xref|release|coveralls*|assets.*|phx.server|phx.routes|phx.digest|phx.gen.*|hex.info|hex.outdated|hex.build
    rule work: works
      yes mix deps.get => works
  sub local.*|archive.install|escript.install
    rule account: installs
      yes mix local.hex --force => installs
  sub hex.publish|hex.retire
    flags --dry-run
    rule package: publishes unless --dry-run
      yes mix hex.publish --yes => publishes
      no  mix hex.publish --dry-run

# Their settings hold the passwords of private registries.
extend bundle bundler composer composer.phar
  sub config
    rule passwords: reveals as names if words ~ list|--list|-l|github-oauth*|http-basic*|bearer*
      yes composer config --list => reveals as names
      no  bundle config set path vendor
