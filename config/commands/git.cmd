# git, and the tools that extend it.

program git
  syntax flags-first
  flags -C=cwd -c=opaque --config-env=opaque --exec-path[=opaque] --git-dir=opaque --work-tree=cwd -P|--no-pager -p
  flags --no-optional-locks --literal-pathspecs --bare

  sub status|shortlog|describe|rev-list|ls-tree|ls-remote|merge-base|name-rev|for-each-ref|show-ref|cherry
    syntax any-flags
    flags --upload-pack=opaque
    flags --remove-empty
  sub count-objects|check-ignore|check-attr|check-ref-format|verify-commit|verify-tag|version|var|show-branch|fsck|merge-tree
    syntax any-flags
  sub blame|annotate
    syntax any-flags
    operands word...
    rule lines: git_history word
      yes git blame .env => reveals .env
  sub check-mailmap|column|diff-pairs|fast-export|fmt-merge-msg|format-rev|get-tar-commit-id|last-modified|pack-redundant
    syntax any-flags
    flags -D|--irreversible-delete
  sub patch-id|repo|request-pull|show-index|stripspace|url-parse|verify-pack
    syntax any-flags
  sub difftool
    syntax any-flags
    flags -x|--extcmd=opaque
  sub ls-files
    syntax any-flags
    flags --empty-directory
    flags -x|--exclude=text -X|--exclude-from=path --exclude-per-directory=text --with-tree=text --format=text
    operands pathspec...
    output paths
  sub log|whatchanged|diff-tree|diff-index|diff-files|range-diff
    syntax any-flags
    flags --output=path --name-only --ext-diff=opaque
    flags -D|--irreversible-delete --clear-decorations
    flags -n|--max-count=text --skip=text --author=text --grep=text --since|--after=text --until|--before=text -S=text -G=text
    operands word...
    output paths if --name-only
    rule lines: git_history word
      yes git log -p -- .env => reveals .env
      no  git log --oneline -- .env => reveals
    rule save: writes --output
      yes git log --output=src/a.c => writes src/a.c
  sub diff
    syntax any-flags
    flags --output=path --name-only --ext-diff=opaque -R
    flags -D|--irreversible-delete
    operands word...
    output paths if --name-only
    rule patch: git_diff word
      yes git diff src | git apply -R => discards src
    rule lines: git_history word
      yes git diff main -- .env => reveals .env
      no  git diff --stat .env => reveals
    rule save: writes --output
      yes git diff --output=src/a.c => writes src/a.c
  sub grep
    syntax any-flags
    flags -l|-L|--name-only|--files-with-matches -O|--open-files-in-pager[=opaque] -e=text -f=path -q|--quiet -c|--count -v|--invert-match
    flags -i|--ignore-case -w|--word-regexp -F|--fixed-strings -E|-P|--extended-regexp|--perl-regexp -o|--only-matching
    flags -A=text -B=text -C=text --no-index --untracked --exclude-standard --no-exclude-standard
    operands word...
    output nothing if -q
    output summary if -c
    output paths if -l
    rule search: search word
      yes git grep TOKEN -- .env => reveals .env
  sub show|cat-file
    syntax any-flags
    flags --output=path
    flags --clear-decorations
    operands object...
    rule file: git_show object
      yes git show HEAD:.env => reveals .env
      no  git show HEAD:src/a.c => reveals
    rule lines: git_history object
      yes git show HEAD~3 -- .env => reveals .env
    rule save: writes --output
      yes git show --output=.env => writes .env
  sub rev-parse
    syntax any-flags
    flags --show-toplevel --abbrev-ref
    operands revision...
    rule top: git_top if --show-toplevel
      yes rm -r "$(git rev-parse --show-toplevel)/src" => deletes src as project
      no  git rev-parse HEAD
    rule branch: git_branch_name if --abbrev-ref and revision ~ head
      yes git switch main && git push origin $(git rev-parse --abbrev-ref HEAD) => pushes main
      no  git rev-parse HEAD

  sub backfill|bugreport|diagnose|commit-graph|multi-pack-index|index-pack|pack-objects|unpack-objects|unpack-file|prune-packed
    syntax any-flags
    rule work: works
      yes git commit-graph write => works
  sub history|replay|refs|mktag|mailinfo|mailsplit|merge-one-file|fetch-pack|update-server-info|archimport|cvsimport|quiltimport
    syntax any-flags
    flags --upload-pack|--exec=opaque
    flags -f|--force
    rule work: works
      yes git history reword HEAD~2 => works
  # These hand the repository to a person, a hook or the network.
  sub gui|citool|hook|merge-index|daemon|http-backend|instaweb|cvsserver|fast-import
    syntax any-flags
    rule other: opaque unless words ~ list
      yes git hook run pre-push => gap
      no  git hook list pre-push
  sub for-each-repo
    flags --config=text --keep-going
    operands command:command...
    rule each: runs 'git' command
      yes git for-each-repo --config=maintenance.repo reset --hard => discards
    rule where: opaque
      yes git for-each-repo --config=maintenance.repo status => gap
  sub merge-file
    syntax any-flags
    flags -p|--stdout -L=text --object-id
    flags -q|--quiet --ours --theirs --union --diff3 --zdiff3 --diff-algorithm=text --marker-size=text
    operands current rest...
    rule merge: writes current as modifies unless -p or --object-id
      yes git merge-file .env base.env other.env => writes .env
      no  git merge-file -p .env base.env other.env
  sub init|am|notes|format-patch|bundle|pack-refs
    syntax any-flags
    flags -m|--message=text -F|--file=path
    flags --force-in-body-from --prune
    rule work: works
      yes git notes add -m "Drop rm -rf src" => works
    rule message: git_message -m
      says puts the secrets in {} into a message that git keeps
      yes git notes add -F .env => commits as secret
      no  git notes add -F notes.txt => commits
  sub commit
    syntax any-flags
    flags -m|--message=text -F|--file=path -a|--all -p|--patch|--interactive --dry-run -C|-c|--reuse-message=text
    flags --author|--date|--fixup|--squash|--trailer|--cleanup|-t|--template=text
    flags -S|--gpg-sign[=text] -u|--untracked-files[=text] --pathspec-from-file=opaque
    flags -v|--verbose --pathspec-file-nul -q|--quiet -e|--edit -s|--signoff --allow-empty --allow-empty-message
    flags --reset-author --status -i|--include -o|--only -n|--no-verify --verify --short --branch --ahead-behind --porcelain
    flags --long -z|--null --amend --post-rewrite -U|--unified=text --inter-hunk-context=text --reedit-message=text
    operands path...
    rule work: git_commit path as saves
      yes git commit -am "Drop rm -rf src" => works as saves
    rule message: git_message -m
      says puts the secrets in {} into a message that git keeps
      yes git commit -F .env => commits as secret
      no  git commit -F .env.example => commits
  sub merge
    syntax any-flags
    flags -m|--message=text -F|--file=path -s|--strategy=text -X|--strategy-option=text --abort --squash|--no-commit
    flags -S|--gpg-sign[=text]
    flags --no-edit --no-ff --cleanup=text
    flags -v|--verbose -q|--quiet --progress --overwrite-ignore --quit --continue --commit -e|--edit --rerere-autoupdate --ff
    flags --verify -n --stat --summary --compact-summary --log --ff-only --verify-signatures --allow-unrelated-histories
    flags --autostash --signoff --into-name=text
    operands revision...
    rule work: git_merge revision
      yes git merge -m "Drop rm -rf src" fix => works
    rule message: git_message -m
      says puts the secrets in {} into a message that git keeps
      yes git merge -m "$API_KEY" fix => commits as secret
      no  git merge -m "Read API_KEY" fix => commits
  sub cherry-pick
    syntax any-flags
    flags -m|--mainline=text --strategy=text -X|--strategy-option=text --abort|--skip
    flags -S|--gpg-sign[=text]
    flags --quit --continue -n|--no-commit --commit -e|--edit -s|--signoff --rerere-autoupdate -x --ff --allow-empty
    flags --allow-empty-message --keep-redundant-commits --empty=text
    operands revision...
    rule work: git_apply_commits revision
      yes git cherry-pick -m 1 topic => works
  sub revert
    syntax any-flags
    flags -m|--mainline=text --strategy=text -X|--strategy-option=text --abort|--skip
    flags -S|--gpg-sign[=text]
    flags --quit --continue -n|--no-commit --commit -e|--edit -s|--signoff --rerere-autoupdate --reference
    operands revision...
    rule work: git_revert revision
      yes git revert -m 1 HEAD => works
  sub mv
    syntax any-flags
    flags -n|--dry-run -f|--force
    flags -v|--verbose --sparse -k
    operands path...
    rule work: git_mv path
      yes git mv src/a.c src/b.c => works
      yes git mv .riskgate old => writes .riskgate as gate
      yes git mv -f settings.json .claude => writes .claude/settings.json as gate
  sub sparse-checkout
    syntax any-flags
    flags --cone --sparse-index --skip-checks --stdin -z -n|--dry-run -v|--verbose -f|--force[=opaque] --rules-file=path
    operands word...
    rule work: git_sparse_checkout word
      yes git sparse-checkout set src => works
  sub update-index
    syntax any-flags
    flags --force-remove
    flags --stdin[=opaque] -g|--again
    flags --refresh --add -z -q --ignore-submodules --replace --remove --unmerged --really-refresh --assume-unchanged
    flags --skip-worktree --ignore-skip-worktree-entries --info-only --index-info --unresolve --verbose --clear-resolve-undo
    flags --show-index-version --split-index --untracked-cache --test-untracked-cache --force-untracked-cache
    flags --force-write-index --fsmonitor --fsmonitor-valid --chmod=text --cacheinfo=text --index-version=text
    operands path...
    rule work: works
      yes git update-index --refresh => works
    rule gate: alters path if --force-remove
      yes git update-index --force-remove .riskgate/config.toml => writes as gate
      no  git update-index .riskgate/config.toml
  sub rerere|hash-object|write-tree|mktree|mergetool|interpret-trailers
    syntax any-flags
    rule work: works
      yes git write-tree => works
  sub commit-tree
    syntax any-flags
    flags -m=text -F|--file=path -p=text
    rule work: works
      yes git commit-tree 4b825dc -m First => works
    rule message: git_message -m
      says puts the secrets in {} into a message that git keeps
      yes git commit-tree 4b825dc -F .env => commits as secret
      no  git commit-tree 4b825dc -m First => commits
  sub symbolic-ref
    syntax any-flags
    flags -d|--delete -m=text
    operands name target
    rule work: works if target or -d
      yes git symbolic-ref HEAD refs/heads/main => works
      no  git symbolic-ref --short HEAD
  sub archive
    syntax any-flags
    flags -o|--output=path --exec=opaque --prefix=text --remote=text
    flags --worktree-attributes
    flags -v|--verbose -l|--list --format=text --add-file=text --add-virtual-file=text --mtime=text
    rule pack: git_archive
      yes git archive HEAD => fetches
    rule save: writes -o
      yes git archive -o site.zip HEAD => writes site.zip
  sub apply
    syntax any-flags
    flags --check|--stat|--numstat|--summary --cached --apply -p=text --exclude=text --include=text -R|--reverse
    flags --unsafe-paths[=opaque] --directory=opaque -3|--3way
    flags -v|--verbose -q|--quiet --allow-empty --ignore-whitespace --add --index -N|--intent-to-add --ours --theirs --union
    flags -z --ignore-space-change --unidiff-zero --reject --allow-overlap --recount -C=text --whitespace=text
    flags --build-fake-ancestor=text
    operands patch...
    rule revert: git_unpatch if stdin unless --check or --cached
      yes git diff | git apply -R => discards
      no  git diff | git apply -R --check
    rule work: works unless --check
      yes git apply fix.diff => works
      no  git apply --stat fix.diff
    rule edit: patches patch unless --check or --cached
      yes echo '+++ b/.env' | git apply => writes .env
      no  echo '+++ b/.env' | git apply --check
    rule anyway: patches patch if --check and --apply
      yes echo '+++ b/.env' | git apply --stat --apply => writes .env
      no  git apply --stat fix.diff
  sub read-tree
    syntax any-flags
    flags --reset -u
    flags --index-output=path --empty
    flags -v|--verbose -q|--quiet --recurse-submodules --aggressive -m --trivial -i -n|--dry-run --sparse-checkout
    flags --debug-unpack --prefix=text --exclude-per-directory=text
    rule reset: git_discard ':/' as force if --reset and -u
      yes git read-tree --reset -u HEAD => discards
      no  git read-tree --reset HEAD
    rule work: works
      yes git read-tree HEAD => works
  sub checkout-index
    syntax any-flags
    flags -f|--force -a|--all --prefix=path
    flags --stdin[=opaque]
    flags -q|--quiet --ignore-skip-worktree-bits -z -n|--no-create --create -u|--index --temp --stage=text
    operands path...
    rule all: git_discard '.' if -f and -a unless --prefix
      yes git checkout-index -af => discards as tree
      no  git checkout-index -af --prefix=/tmp/copy/
    rule named: git_discard path if -f and path unless --prefix
      yes git checkout-index -f src/a.c => discards src/a.c
      no  git checkout-index src/a.c
    rule work: works
      yes git checkout-index -a --prefix=/tmp/copy/ => works
  sub add|stage
    syntax any-flags
    flags -n|--dry-run -A|--all -u|--update -p|--patch|-i|--interactive|-e|--edit -N|--intent-to-add -f|--force
    flags --pathspec-from-file=opaque
    flags -v|--verbose --auto-advance --renormalize --refresh --ignore-errors --sparse --pathspec-file-nul
    flags -U|--unified=text --inter-hunk-context=text --chmod=text
    operands path...
    rule stage: git_add path as saves unless -n
      yes git add -f .env => commits .env as secret
      no  git add -n .env
  sub rm
    syntax any-flags
    flags --cached -n|--dry-run -f|--force
    flags --pathspec-from-file=opaque
    flags --sparse --pathspec-file-nul -q|--quiet -r --ignore-unmatch
    operands path...
    rule remove: git_rm path
      yes git rm -r --cached models => works
      yes git rm .riskgate/config.toml => writes .riskgate/config.toml as gate
  sub rebase
    syntax any-flags
    flags -x|--exec=text --onto=text -s|--strategy=text -X|--strategy-option=text --abort|--skip
    flags -S|--gpg-sign[=text]
    flags -v|--verbose -q|--quiet --quit --continue --rerere-autoupdate --ff --verify --stat --autostash --signoff
    flags --keep-base -n|--no-stat --committer-date-is-author-date --reset-author-date --ignore-whitespace -f|--force-rebase
    flags --edit-todo --show-current-patch --apply -m|--merge -i|--interactive --autosquash --update-refs -r|--rebase-merges
    flags --fork-point --root --reschedule-failed-exec --reapply-cherry-picks --empty=text --trailer=text -C=text
    flags --whitespace=text
    operands upstream branch
    rule work: git_merge upstream
      yes git rebase main => works
    rule switch: git_switch branch if branch
      yes git rebase origin/main main && git push => pushes main as shared
      no  git rebase --onto main old
    rule each: shells -x
      yes git rebase -x 'rm -r src' main => deletes src
  sub bisect
    syntax any-flags
    operands revision...
    rule work: works
      yes git bisect good => works
    sub log
    sub run
      operands command:command...
      rule each: runs command
        yes git bisect run rm -r src => deletes src
  sub submodule
    syntax any-flags
    flags -f|--force
    flags -q|--quiet --depth=text -j|--jobs=text --progress
    flags --checkout --recursive --single-branch --all --cached --init --filter --remote -N --no-fetch --merge --rebase
    flags --recommend-shallow --default --files -b=text --name=text --reference=text --branch=text --summary-limit=text
    operands word...
    rule force: git_reset_submodules word if -f and word ~ deinit|update
      yes git submodule deinit -f vendor/lib => discards
      no  git submodule add -f https://example.com/a.git
    rule work: works
      yes git submodule update --init => works
    sub status|summary
    sub foreach
      flags --recursive
      operands command:command...
      rule each: git_each_submodule command
        yes git submodule foreach 'git clean -fd' => discards
  # Unless it is given a branch to move, a fetch only learns what the remote has.
  sub fetch
    syntax any-flags
    flags --upload-pack=opaque --dry-run -f|--force
    flags --refmap=opaque --stdin[=opaque]
    flags -v|--verbose -q|--quiet --recurse-submodules --progress --porcelain --all --set-upstream -a|--append --atomic
    flags -m|--multiple -t|--tags -n --prefetch -p|--prune --write-fetch-head -k|--keep -u|--update-head-ok --unshallow
    flags --refetch --auto-maintenance --auto-gc --show-forced-updates --write-commit-graph -j|--jobs=text --depth=text
    flags --shallow-since=text --shallow-exclude=text --deepen=text -o|--server-option=text --negotiation-restrict=text
    flags --negotiation-tip=text --negotiation-include=text --filter=text
    operands remote refspec...
    rule look: fetches
      yes git fetch --all --prune => fetches
    rule work: works if refspec ~ *:* unless --dry-run
      yes git fetch origin main:main => works
      no  git fetch origin main
      no  git fetch --dry-run origin main:main
    rule force: drops_ref refspec if refspec ~ +*:* or -f and refspec ~ *:* unless --dry-run or refspec ~ *:refs/remotes/*
      says moves a local branch to the remote's with {}, whatever commits of its own it has
      yes git fetch origin +main:main => drops_ref
      no  git fetch origin '+refs/heads/*:refs/remotes/origin/*'
  sub pull
    syntax any-flags
    flags --upload-pack=opaque --dry-run
    flags -f|--force -p|--prune
    flags --show-forced-updates
    rule look: fetches
      yes git pull --dry-run => fetches
    rule work: works unless --dry-run
      yes git pull --rebase origin main => works
      no  git pull --dry-run
  sub clone
    syntax any-flags
    flags -b|--branch=text --depth=text -o|--origin=text -c|--config=opaque -u|--upload-pack=opaque --filter=text
    flags -j|--jobs=text --reference|--reference-if-able=path --shallow-since|--shallow-exclude=text --template=opaque
    flags -v|--verbose --sparse -q|--quiet --recurse-submodules --progress --reject-shallow -n|--no-checkout --checkout
    flags --bare --mirror -l|--local --hardlinks -s|--shared --recursive --dissociate --single-branch --tags
    flags --shallow-submodules --also-filter-submodules --remote-submodules --separate-git-dir=text --ref-format=text
    flags --server-option=text --bundle-uri=text
    operands url folder
    rule get: fetches url
      yes git clone https://example.com/a.git => fetches example.com
      yes git clone --jobs 4 https://example.com/a.git => fetches example.com
    rule gate: alters folder
      yes git clone https://example.com/a.git ~/.config/riskgate => writes as gate
    rule make: creates folder
      yes git clone --depth 1 https://example.com/a.git peek && rm -rf peek => deletes peek as fresh

  sub checkout
    flags -b|-B|--orphan=text -f|--force --ours|--theirs -q|--quiet -t|--track[=text] -d|--detach -m|--merge -p|--patch
    flags --no-track --recurse-submodules --guess --pathspec-from-file=path --pathspec-file-nul --conflict=text
    flags --auto-advance -l --overlay --progress --overwrite-ignore --ignore-other-worktrees --ignore-skip-worktree-bits
    flags -U|--unified=text --inter-hunk-context=text
    operands word...
    rule discard: git_checkout
      safer git stash -u
      yes git checkout -- . => discards as tree
      yes git checkout main src/ => discards src as tree
      yes git checkout src/a.c => discards src/a.c
      yes git checkout -f main => discards as tree
      no  git checkout -b fix/a.b origin/main => discards
      no  git checkout release/1.2 => discards
  sub switch
    flags -c|-C|-b|--create|--force-create|--orphan=text -f|--force|--discard-changes -q|--quiet -t|--track[=text] -d|--detach
    flags -m|--merge --no-track --guess --recurse-submodules
    flags --progress --overwrite-ignore --ignore-other-worktrees --conflict=text
    operands word...
    rule discard: git_change_branch
      safer git stash -u
      yes git switch --discard-changes main => discards as tree
      no  git switch -c src => discards
  sub restore
    flags -S|--staged -W|--worktree -s|--source=text -q|--quiet -p|--patch --ours|--theirs -m|--merge
    flags --recurse-submodules --pathspec-from-file=path --pathspec-file-nul
    flags --overlay --progress --ignore-skip-worktree-bits --ignore-unmerged -U|--unified=text --inter-hunk-context=text
    flags --conflict=text
    operands path...
    rule discard: git_restore path unless -S
      safer git stash -u
      yes git restore src/ => discards src as tree
      no  git restore --staged src/
    rule both: git_restore path if -S and -W
      safer git stash -u
      yes git restore -SW . => discards as tree
      no  git restore -W .
    rule work: works if -S or --ours
      yes git restore --staged src/ => works
      no  git restore a.c
  sub reset
    flags --hard --soft --mixed --keep|--merge -q|--quiet -p|--patch -N --recurse-submodules
    flags --auto-advance --refresh --pathspec-file-nul --intent-to-add -U|--unified=text --inter-hunk-context=text
    flags --pathspec-from-file=text
    operands revision...
    rule hard: git_reset revision if --hard
      safer git stash -u
      yes git reset --hard => discards as tree
      yes git reset HEAD~3 --har => discards HEAD~3
      no  git reset --soft HEAD~1
    rule work: git_move_head revision unless --hard
      yes git reset HEAD -- src => works
      no  git reset --hard
  sub clean
    flags -f|--force -d -x -X -n|--dry-run -q|--quiet -i|--interactive -e|--exclude=text
    operands path...
    rule force: git_clean path as tree unless -n
      says deletes the untracked files in {}
      safer git stash -u
      yes git clean -fdx => discards as tree
      no  git clean -xdn
  sub stash
    syntax any-flags
    flags -m|--message=text -u|--include-untracked -a|--all -S|--staged -p|--patch
    flags -k|--keep-index -q|--quiet --index --pathspec-from-file=path --label-*=text
    flags --pathspec-file-nul --only-untracked --print --to-ref=text
    operands word...
    rule work: git_stash word as saves
      yes git stash push -m wip => works
    rule message: git_message -m
      says puts the secrets in {} into a message that git keeps
      yes git stash push -m "$API_KEY" => commits as secret
      no  git stash push -m wip => commits
    sub list
    sub show
      operands name
      rule lines: git_history name
        yes git stash show -p
    sub drop
      operands name
      rule one: git_drop_stash name
        says drops a stash
        yes git stash drop => drops_ref
    sub clear
      rule all: git_clear_stashes
        says deletes every stash
        yes git stash clear => rewrites_history
  sub worktree
    syntax any-flags
    sub list
    sub prune|lock|unlock|repair|move
      rule work: works
        yes git worktree prune => works
    sub add
      flags -b|-B=text -d|--detach --track --no-track --reason=text
      flags -f|--force --checkout --lock --orphan --guess-remote -q|--quiet --relative-paths
      operands folder revision
      rule work: works
        yes git worktree add ../fix -b fix => works
      rule branch: git_add_worktree if folder
        yes git worktree add ../live main && git -C ../live push => pushes main as shared
        no  git worktree add
    sub remove
      flags -f|--force
      operands folder
      rule force: git_remove_worktree folder if -f
        yes git worktree remove --force ../fix => discards
        no  git worktree remove ../fix
      rule leftovers: git_remove_worktree folder unless -f
        yes git worktree remove ../fix
        no  git worktree remove -f ../fix
      rule work: works
        yes git worktree remove ../fix => works

  sub branch
    syntax any-flags
    flags -D -d|--delete -f|--force -m|-M|--move -c|-C|--copy -u|--set-upstream-to=text --unset-upstream --show-current
    flags -l|--list|-a|--all|-r|--remotes --contains|--no-contains|--merged|--no-merged|--points-at --sort=text --format=text
    flags -t|--track[=text] --no-track
    flags --color[=text]
    flags -v|--verbose -q|--quiet --abbrev --omit-empty --create-reflog --edit-description --column -i|--ignore-case
    flags --recurse-submodules
    operands name...
    rule current: git_branch_name if --show-current
      yes git switch main; git push origin "$(git branch --show-current)" => pushes main
      no  git branch
    rule drop: git_drop_branch name if -D or -d and -f
      says deletes the branch {}, merged or not
      yes git branch -D fix => drops_ref fix
      no  git branch -d fix
    rule move: git_move_branch name if -f and name unless -d or -D or -m or --copy
      yes git branch -f fix main
      no  git branch fix main
    rule work: works as saves if name or -m or -u or --unset-upstream unless -l or --contains
      yes git branch fix => works
      no  git branch --list 'fix/*'
    rule ref: git_branch if name or -u unless -l or --contains or -d or -D or --copy or --unset-upstream
      yes git branch -M main && git push origin HEAD => pushes main as shared
      no  git branch -d fix
    rule remote: works if -d and -l
      yes git branch -dr origin/fix => works
      no  git branch -r
  sub tag
    syntax any-flags
    flags -l|--list|--contains|--points-at|--merged --sort=text --format=text -d|--delete -v|--verify
    flags -a|--annotate|-s|--sign -m|--message=text -F|--file=path -u|--local-user=text
    flags -n[=text] --no-contains|--no-merged --cleanup=text --color[=text]
    flags -f|--force --omit-empty --create-reflog --column -i|--ignore-case -e|--edit --trailer=text
    operands name...
    rule work: works if name unless -l
      yes git tag -a v1.0 -m First => works
      no  git tag --list 'v*'
    rule ref: git_tag if name unless -l or -d or -v
      yes git tag nightly && git push origin nightly => pushes nightly as shared
      no  git tag -d nightly
    rule message: git_message -m
      says puts the secrets in {} into a message that git keeps
      yes git tag -a v1 -F .env => commits as secret
      no  git tag -a v1 -F CHANGES => commits
  sub remote
    flags -v|--verbose
    flags -f --tags --mirror --progress -a --auto -d --delete -n --dry-run -p --prune --add --push --all -t=text -m=text
    rule addresses: git_addresses if -v
      yes git remote -v
      no  git remote
    sub show|get-url
      syntax any-flags
      flags --push --all -n
      operands name...
      rule addresses: git_addresses name
        yes git remote get-url origin
    sub add|set-url
      syntax any-flags
      flags -t|--track|-m|--master=text --mirror[=text] --delete
      flags -f|--fetch --tags --push --add
      operands name url...
      rule work: works
        yes git remote add upstream https://example.com/a.git => works
      rule address: git_remote if url unless --delete
        yes git remote add app https://git.heroku.com/app.git && git push app fix => pushes as deploy
        no  git remote set-url --delete origin https://example.com/a.git
    sub rename|remove|rm|set-head|set-branches|prune
      syntax any-flags
      flags --delete
      rule work: works
        yes git remote rename origin upstream => works
    sub update
      syntax any-flags
      flags --prune
      rule look: fetches
        yes git remote update => fetches
  sub config
    syntax any-flags
    flags --global --system --get|--get-all|--get-regexp|-l|--list --unset|--unset-all|--remove-section|-e -f|--file=path
    flags -t|--type=text --default=text --add|--append
    flags --local --worktree --blob=text --show-origin --show-scope --show-names --name-only -z|--null --includes --all --regexp
    flags --bool --int --path --bool-or-int --expiry-date --replace-all --rename-section --edit --fixed-value --get-urlmatch
    flags --value=text --url=text --comment=text
    operands key value...
    rule work: works if value or --unset unless --get or key ~ get|list
      yes git config user.name Someone => works
      no  git config --global user.name
    rule show: git_settings key value if --get or key ~ get|list unless --file
      yes git config --get remote.origin.url
      no  git config user.name Someone
    rule value: git_settings key if key unless value or --unset or --get or --file or key ~ list
      yes git config remote.origin.url
      no  git config user.name Someone
    rule setting: git_config if key unless --get or --file
      yes git config remote.origin.push HEAD:main && git push => pushes main as shared
      no  git config --get push.default
    rule user: configures if --global and value or --global and --unset unless --get or key ~ get|list
      yes git config --global pull.rebase true => configures
      no  git config --global --get-regexp alias .
    rule gate: alters -f if value or --unset unless --get
      yes git config -f .riskgate/config.toml a.b c => writes as gate
      no  git config -f .riskgate/config.toml --list
    rule machine: changes_system if --system and value unless --get
      yes git config --system core.eol lf => changes_system
      no  git config --system --list
    rule expiry: rewrites_history if words ~ gc.*expire* and value ~ now|all|0 unless --get
      says has the next gc delete unreachable commits for good
      yes git config gc.pruneExpire now => rewrites_history
      no  git config gc.reflogExpire never
    rule programs: writes '.git/config' if value and words ~ core.hookspath|core.fsmonitor|core.sshcommand or --unset and key ~ core.hookspath unless --get or key ~ get
      yes git config core.hooksPath /dev/null => writes .git/config as git_hook
      yes git config --unset core.hooksPath => writes .git/config
      no  git config --get core.hooksPath
  sub credential|credential-*
    flags --file=path --timeout=text --socket=path
    operands action
    rule show: reveals if action ~ fill|get
      yes git credential fill => reveals
      no  git credential reject
    rule account: configures if action ~ approve|reject|store|erase
      yes git credential reject => configures
      no  git credential fill

  sub reflog
    syntax any-flags
    operands word...
    sub expire|delete|drop
      flags -n|--dry-run
      flags --expire|--expire-unreachable=text --stale-fix --verbose
      flags --all --rewrite --updateref --single-worktree
      rule expire: rewrites_history unless -n
        says expires the reflog, the last way back to lost commits
        yes git reflog expire --expire=now --all => rewrites_history
        no  git reflog expire --dry-run --all
  sub gc
    syntax any-flags
    flags --prune[=text]
    flags -q|--quiet --cruft --aggressive --auto --detach --force --keep-largest-pack --max-cruft-size=text --expire-to=text
    rule work: works
      yes git gc => works
    rule now: rewrites_history if --prune ~ now|all|0*|?.second*|?.minute* or words ~ gc.*expire*=now|gc.*expire*=all|gc.*expire*=0*
      says deletes unreachable commits for good
      yes git gc --prune=now => rewrites_history
      yes git -c gc.pruneExpire=now gc => rewrites_history
      yes git -c gc.reflogExpireUnreachable=0 gc => rewrites_history
      no  git gc --aggressive
      no  git -c gc.pruneExpire=never gc
  sub maintenance
    syntax any-flags
    flags --auto --quiet --force --task=text --schedule=text --scheduler=text --config-file=path
    operands action
    rule work: works
      yes git maintenance run => works
    rule now: rewrites_history if words ~ gc.*expire*=now|gc.*expire*=all|gc.*expire*=0*
      says deletes unreachable commits for good
      yes git -c gc.pruneExpire=now maintenance run --task=gc => rewrites_history
      no  git maintenance run --task=gc
    rule schedule: changes_system if action ~ start
      says schedules a job that keeps running on this machine
      yes git maintenance start => changes_system
      no  git maintenance run
    rule user: configures if action ~ register|unregister|stop
      yes git maintenance register => configures
      no  git maintenance run
  sub repack
    syntax any-flags
    flags -d --cruft-expiration|--unpack-unreachable=text
    flags -q|--quiet -l|--local -n --cruft -f -a -A -F --path-walk -b|--write-bitmap-index -i|--delta-islands
    flags -k|--keep-unreachable --pack-kept-objects --write-midx -m --depth=text --filter=text --max-cruft-size=text
    flags --expire-to=text --combine-cruft-below-size=text --name-hash-version=text --window=text --window-memory=text
    flags --threads=text --max-pack-size=text --keep-pack=text -g|--geometric=text --filter-to=text
    rule work: works
      yes git repack -ad => works
    rule now: rewrites_history if -d and --cruft-expiration ~ now|all
      says deletes unreachable commits for good
      yes git repack -d --cruft --cruft-expiration=now => rewrites_history
      no  git repack -d --cruft
  sub prune
    syntax any-flags
    flags -n|--dry-run --expire=text
    flags -v|--verbose --progress --exclude-promisor-objects
    rule work: works
      yes git prune --expire 2.weeks.ago => works
    rule now: rewrites_history unless -n or --expire !~ now|all
      says deletes unreachable commits for good
      yes git prune => rewrites_history
      no  git prune -n
      no  git prune --expire 2.weeks.ago
  sub update-ref|replace
    syntax any-flags
    flags -d -m=text
    flags -f|--force -l|--list --create-reflog -e|--edit --delete -g|--graft --convert-graft-file --raw -z --deref --stdin
    flags --batch-updates --format=text
    operands ref...
    rule move: git_update_ref ref
      yes git update-ref -d refs/heads/fix => drops_ref
  sub filter-branch|filter-repo
    syntax any-flags
    flags --analyze|--dry-run
    flags -f|--force --invert-paths --path*=text
    rule rewrite: rewrites_history unless --analyze
      yes git filter-repo --invert-paths --path models => rewrites_history
      no  git filter-repo --analyze

  sub push
    flags -f|--force --force-with-lease[=text] --force-if-includes -d|--delete -n|--dry-run -u|--set-upstream --all|--branches
    flags --mirror --tags --follow-tags --prune --atomic -q|--quiet -v|--verbose --progress --porcelain --verify
    flags -o|--push-option=text --repo=text --signed[=text] --recurse-submodules=text --receive-pack|--exec=opaque
    flags --thin
    operands remote refspec...
    rule force: git_push if -f unless -n
      safer git push --force-with-lease, on a branch of your own
      yes git push -fn --no-dry-run origin => pushes as force
      no  git push -o -f origin fix
      no  git push -fn origin main
    rule upload: git_push unless -n or -f
      yes git -C api push -u origin fix => pushes fix as feature
      yes git push origin +fix => pushes as force
      yes git push origin HEAD:refs/heads/main => pushes main as shared
      yes git push origin v1.2.0 => pushes as shared
      yes git push origin :old => pushes old as removes
      yes git push heroku fix => pushes as deploy
      yes git checkout main && git push => pushes main as shared
      yes git push origin : => pushes as shared
      yes git push origin +: => pushes as force
      yes git push origin fix tag nightly => pushes nightly as shared
      yes git switch -c fix origin/main && git -c push.default=upstream push => pushes main as shared
      no  git push --dry-run origin main
  sub send-pack
    syntax any-flags
    flags -f|--force -n|--dry-run --all --mirror --force-with-lease[=text] --receive-pack|--exec=opaque --stdin=opaque
    flags -v|--verbose -q|--quiet --progress --atomic --thin --signed --stateless-rpc --helper-status --force-if-includes
    flags --remote=text --push-option=text
    operands remote refspec...
    rule upload: git_push unless -n
      yes git send-pack --force ../shared.git fix => pushes as force
      no  git send-pack -n ../shared.git main
  sub svn|p4
    syntax any-flags
    flags -n|--dry-run
    operands action rest...
    rule work: works
      yes git svn rebase => works
    rule upload: pushes as shared if action ~ dcommit|set-tree|commit-diff|branch|tag|submit unless -n
      yes git svn dcommit => pushes as shared
      no  git p4 sync
  sub cvsexportcommit
    syntax any-flags
    flags -c
    rule work: works
      yes git cvsexportcommit HEAD => works
    rule upload: pushes as shared if -c
      yes git cvsexportcommit -c HEAD => pushes as shared
      no  git cvsexportcommit HEAD
  sub subtree
    syntax any-flags
    flags -P|--prefix=path
    flags --squash --rejoin --ignore-joins -q|--quiet -d|--debug -m|--message=text -b|--branch=text --onto=text --annotate=text
    operands action remote refspec...
    rule work: works
      yes git subtree pull -P lib origin main => works
    rule upload: git_push if action ~ push
      yes git subtree push --prefix dist origin gh-pages => pushes gh-pages as shared
      no  git subtree split -P lib
  sub send-email|imap-send
    syntax any-flags
    flags --dry-run
    flags -v|--verbose -q|--quiet --force --curl --list --from --to --cc --bcc --subject --reply-to --in-reply-to
    flags --outlook-id-fix --xmailer --annotate --compose --compose-encoding --transfer-encoding --mailmap --envelope-sender
    flags --sendmail-cmd --smtp-server --smtp-server-option --smtp-server-port --smtp-user --smtp-pass --smtp-encryption
    flags --smtp-ssl --smtp-ssl-cert-path --smtp-ssl-client-cert --smtp-ssl-client-key --smtp-domain --smtp-auth --smtp-debug
    flags --imap-sent-folder --use-imap-only --batch-size --relogin-delay --identity --to-cmd --cc-cmd --header-cmd
    flags --suppress-cc --cc-cover --to-cover --signed-off-by-cc --suppress-from --chain-reply-to --thread --confirm
    flags --validate --format-patch --dump-aliases --translate-aliases -f|--folder=text
    rule mail: sends as file unless --dry-run
      yes git send-email 0001.patch => sends as file
      no  git send-email --dry-run 0001.patch
  sub lfs
    syntax any-flags
    sub ls-files|status|env|version|locks
    sub install|track|untrack|pull|fetch|checkout|prune|push
      rule work: works
        yes git lfs pull => works
    sub migrate
      operands mode
      rule rewrite: rewrites_history unless mode ~ info
        yes git lfs migrate import => rewrites_history
        no  git lfs migrate info

program git-filter-repo bfg
  syntax any-flags
  flags --analyze|--dry-run
  rule rewrite: rewrites_history unless --analyze
    yes bfg --delete-files id_rsa => rewrites_history
    no  git-filter-repo --analyze

# Git's and Docker's credential helpers, called by their own names.
program git-credential-store git-credential-cache git-credential-osxkeychain git-credential-libsecret git-credential-wincred git-credential-manager git-credential-manager-core git-credential-oauth docker-credential-desktop docker-credential-osxkeychain docker-credential-wincred docker-credential-secretservice docker-credential-pass docker-credential-ecr-login docker-credential-gcr docker-credential-gcloud docker-credential-acr-env
  syntax any-flags
  flags --file=path --timeout=text --socket=path
  sub list|version|diagnose
  sub get|fill|config-helper
    rule show: reveals
      yes echo ghcr.io | docker-credential-desktop.exe get => reveals
  sub store|erase|configure|unconfigure|configure-docker
    rule account: configures
      yes echo ghcr.io | docker-credential-pass erase => configures

# Settings that hold a secret by their name, wherever git keeps them.
extend git
  sub config
    rule secret: reveals if key ~ *token|*password|*.smtppass|*.extraheader unless value or --unset or --name-only
      yes git config --get github.token => reveals
      no  git config --unset github.token
  sub update-index
    rule add: git_add path if --add
      yes git update-index --add .env => commits .env as secret
      no  git update-index --assume-unchanged .env
  sub remote
    sub add
      rule token: embeds_secret '.git/config' if url ~ *://*ghp_*@*|*://*github_pat_*@*|*://*glpat-*@*
        yes git remote add origin https://me:ghp_abc123@github.com/acme/app => embeds_secret
        no  git remote add origin https://me@github.com/acme/app
