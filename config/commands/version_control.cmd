# Version control other than git.

program hg sl
  syntax any-flags
  flags -R|--repository=path --cwd=cwd --config=opaque -m|--message=text -r|--rev=text
  sub status|st|log|diff|annotate|blame|summary|sum|id|identify|heads|branches|tags|paths|root|files|manifest|incoming|in|outgoing|out|parents|tip|version|smartlog
  sub add|addremove|commit|ci|amend|branch|bookmark|merge|rebase|graft|shelve|unshelve|pull|clone|init|move|mv|rename|copy|forget|remove|rm|resolve|tag
    rule work: works
      yes hg commit -m Fix => works
  sub update|up|checkout|co|goto
    flags -C|--clean
    rule move: works
      yes hg update stable => works
    rule clean: discards '.' as tree if -C
      yes hg update -C => discards
      no  hg update stable
  sub revert
    flags -a|--all -n|--dry-run
    operands path...
    rule named: discards path if path unless -n
      yes hg revert a.c => discards a.c
      no  hg revert -n a.c
    rule all: discards '.' as tree if -a unless -n
      yes hg revert --all => discards as tree
      no  hg revert a.c
      no  hg revert --all -n
  sub purge|clean
    flags -p|--print
    rule untracked: destroys as project unless -p
      says deletes every untracked file with {}
      safer hg purge --print
      yes hg purge => destroys
      no  hg purge --print
  sub strip|rollback|prune|histedit
    rule drop: drops_ref
      yes hg strip -r 7 => drops_ref
  sub push
    flags -f|--force
    rule push: pushes on 'upstream'
      yes hg push => pushes
    rule force: pushes as force on 'upstream' if -f
      yes hg push -f => pushes as force
      no  hg push

program svn
  syntax any-flags
  flags -m|--message=text -r|--revision=text --username=text --password=text -F|--file=path
  sub status|st|stat|log|diff|di|info|list|ls|cat|blame|praise|annotate|propget|pg|proplist|pl
  sub checkout|co|update|up|add|switch|sw|merge|resolve|resolved|export|propset|ps|patch|upgrade
    rule work: works
      yes svn update => works
  sub commit|ci|import
    rule commit: pushes as shared on 'upstream'
      says commits straight to the shared repository with {}
      yes svn commit -m Fix => pushes as shared
  sub delete|del|remove|rm|move|mv|rename|copy|cp|mkdir
    flags --force
    operands path...
    rule here: works
      yes svn rm old.c => works
    rule force: discards path as tree if --force
      yes svn rm --force src => discards src
      no  svn rm src
    rule there: administers if path ~ *://*|^/*
      yes svn rm ^/branches/old -m Gone => administers
      no  svn mv a.c b.c
  sub revert
    flags -R|--recursive
    operands path...
    rule named: discards path
      yes svn revert a.c => discards a.c
    rule tree: discards path as tree if -R
      yes svn revert -R . => discards as tree
      no  svn revert a.c
  sub cleanup
    flags --remove-unversioned|--remove-ignored
    rule locks: works
      yes svn cleanup => works
    rule untracked: destroys as project if --remove-unversioned
      yes svn cleanup --remove-unversioned => destroys
      no  svn cleanup

# Every state of the working copy is in the operation log, so only what leaves the machine or trims that log is lost.
program jj
  syntax any-flags
  flags -R|--repository=path -m|--message=text -r|--revision|--revisions=text --config=opaque
  sub status|st|log|diff|show|evolog|interdiff|root|version
  sub new|commit|ci|describe|desc|edit|squash|split|rebase|abandon|restore|undo|redo|revert|duplicate|absorb|resolve|next|prev|bookmark|b|file|workspace|tag
    rule work: works
      yes jj describe -m Fix => works
  sub op|operation
    sub log|show|diff
    sub restore|undo|revert
      rule work: works
        yes jj op restore abc => works
    sub abandon
      rule expire: rewrites_history
        yes jj op abandon ..@- => rewrites_history
  sub git
    sub fetch|clone|init|import|export|remote
      rule work: works
        yes jj git fetch => works
    sub push
      flags -b|--bookmark=text --remote=text --all|--deleted --dry-run
      rule push: pushes on --remote 'origin' unless --dry-run
        yes jj git push -b topic => pushes
        no  jj git push --dry-run
      rule shared: pushes as shared on --remote 'origin' if -b ~ main|master|trunk|release* or --all unless --dry-run
        yes jj git push -b main => pushes as shared
        no  jj git push -b topic
        no  jj git push -b main --dry-run

# Graphite
program gt
  syntax any-flags
  flags -m|--message=text --cwd=cwd
  sub log|ls|ll|l|info|status|trunk|parent|children
  sub create|c|modify|m|checkout|co|up|u|down|d|top|t|bottom|b|restack|r|track|untrack|get|continue|abort|move|fold|squash|absorb|rename|init|add
    rule work: works
      yes gt create -am Fix => works
  sub sync|delete
    rule drop: drops_ref
      yes gt delete topic => drops_ref
  sub submit|s|ss
    flags --dry-run --merge-when-ready
    rule push: pushes as feature on 'origin' unless --dry-run
      yes gt submit --stack => pushes as feature
      no  gt submit --dry-run
    rule merge: administers if --merge-when-ready
      yes gt submit --merge-when-ready => administers
      no  gt submit
  sub merge
    flags --dry-run
    rule merge: administers unless --dry-run
      yes gt merge => administers
      no  gt merge --dry-run
