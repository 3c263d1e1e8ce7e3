# Ruby, PHP, Perl, Elixir and other scripting languages.

program bundle bundler
  syntax any-flags
  flags --gemfile=path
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
  sub install|update|add|remove|lock|init|gem|binstubs|cache|package|clean|pristine|config|audit
    rule project: works
      yes bundle install => works
