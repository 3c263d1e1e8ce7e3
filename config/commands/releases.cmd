# Tools that number, release and publish a project or its site.

program changeset changesets
  syntax any-flags
  operands action rest...
  rule work: works
    yes changeset version => works
  rule package: publishes if action ~ publish
    yes npx @changesets/cli publish => publishes
    no  changeset status

program semantic-release release-it np bumpp jreleaser
  syntax any-flags
  flags -d|--dry-run|--noop|--preview|--release-version|--changelog|--print
  rule release: publishes unless -d
    yes npx semantic-release => publishes
    no  release-it --dry-run
  rule preview: fetches if -d
    yes semantic-release --dry-run => fetches
    no  np

program cargo-release
  syntax any-flags
  rule same: runs 'cargo' words
    yes cargo-release release minor --execute => publishes

program standard-version commit-and-tag-version bump2version bumpversion bump-my-version cz git-cliff conventional-changelog
  syntax any-flags
  rule work: works
    yes git-cliff -o CHANGELOG.md => works

program goreleaser
  syntax any-flags
  flags --snapshot|--skip-publish --skip=text -f|--config=path -p|--parallelism=text --timeout=text --clean --verbose --debug
  flags --single-target --id=text -o|--output=path --auto-snapshot --fail-fast --draft --release-notes=path
  operands action
  rule work: works
    yes goreleaser check => works
  rule release: publishes unless --snapshot or --skip ~ *publish* or action !~ release|r|publish|continue
    safer goreleaser release --snapshot
    yes goreleaser release --clean => publishes
    yes goreleaser => publishes
    no  goreleaser release --snapshot --clean
    no  goreleaser build

program release-please vsce ovsx jsr clasp web-ext
  syntax any-flags
  flags --dry-run
  operands action rest...
  rule work: works
    yes vsce package => works
  rule package: publishes if action ~ publish|unpublish|github-release|push|deploy|sign unless --dry-run
    yes npx @vscode/vsce publish minor => publishes
    no  npx jsr publish --dry-run

program gh-pages
  syntax any-flags
  flags --no-push
  rule site: deploys unless --no-push
    yes npx gh-pages -d dist => deploys
    no  gh-pages -d dist --no-push

# These commit the site to a local branch, and push it only when told to.
program ghp-import mike
  syntax any-flags
  flags -p|--push
  rule work: works
    yes mike deploy 1.0 => works
  rule site: deploys if -p
    yes mike deploy --push 1.0 => deploys
    no  ghp-import -n site

program mkdocs hugo jekyll mdbook zola hexo quarto
  syntax any-flags
  flags --dryRun|--dry-run -q|--quiet -v|--verbose -D|--buildDrafts|--drafts -F|--buildFuture|--future -s|--strict -w|--watch
  flags --minify --gc --trace --incremental --livereload --open --no-* --config|--config-file=path --source=path
  flags --port|--host|--bind|--dev-addr=text -b|--baseURL|--baseurl|--base-url=url -e|--environment=text --theme=text
  operands action rest...
  rule work: works
    yes mkdocs build --strict => works
  rule site: deploys if action ~ gh-deploy|deploy|d|publish unless --dry-run
    yes mkdocs gh-deploy => deploys
    no  hugo deploy --dryRun
