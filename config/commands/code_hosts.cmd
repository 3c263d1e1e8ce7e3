# Clients of code hosts.

program gh
  syntax any-flags
  flags -R|--repo=text -q|--jq=text --json=text --template=text
  sub status|search|browse|version|completion|licenses|ruleset|rs|org|attestation|at|preview
  sub co
    flags --detach --recurse-submodules -b|--branch=text --worktree=text
    rule same: runs 'gh' 'pr' words
      yes gh co 7 --force => drops_ref
  sub discussion
    flags -b|--body=text -F|--body-file=path -t|--title=text
    sub list|ls|view
    sub create|edit|comment
      flags --delete
      flags --edit --yes -c|--category=text -l|--label=text --add-label=text --remove-label=text
      rule post: posts_text -t -b
        yes gh discussion comment 7 -b Done => posts
      rule delete: administers as removes if --delete
        yes gh discussion comment DC_1 --delete --yes => administers as removes
        no  gh discussion comment 7 -b Done
  sub agent-task|agent-tasks|agent|agents
    sub list|view
    sub create
      flags --follow -b|--base=text -a|--custom-agent=text -F|--from-file=text
      rule start: posts as modifies
        yes gh agent-task create 'Fix the build' => posts
  sub copilot
    flags --remove
    operands command:command...
    rule agent: opaque
      yes gh copilot suggest => gap
  sub skill|skills
    sub list|ls|preview|show|search
    sub install|add|update
      flags --all -f|--force --allow-hidden-dirs --from-local --upstream --dry-run --unpin --agent=text --dir=text --pin=text
      flags --scope=text
      rule install: installs
        yes gh skill install acme/skills review => installs
    sub publish
      flags --dry-run --fix
      flags --tag=text
      rule package: publishes unless --dry-run or --fix
        yes gh skill publish --tag v1.0.0 => publishes
        no  gh skill publish --dry-run
  sub api
    flags -t=text -p|--preview=text
    flags --allow-escape-sequences -i|--include --paginate --silent --slurp --verbose
  sub pr
    flags -b|--body=text -F|--body-file=path -t|--title=text -B|--base=text -H|--head=text
    sub list|ls|view|status|checks|diff
    sub checkout|co
      flags -f|--force
      flags --detach --recurse-submodules --worktree=text --branch=text
      rule switch: works
        yes gh pr checkout 7 => works
      rule branch: git_switch
        yes git switch main && gh pr checkout 7 && git push => pushes as unknown
      rule force: drops_ref if -f
        says resets the local branch to the pull request's, dropping any commits of its own
        yes gh pr checkout 7 --force => drops_ref
        no  gh pr checkout 7
    sub create|new|edit|comment|ready|reopen|lock|unlock|update-branch|revert
      flags --dry-run --delete-last
      flags --attach=opaque
      flags -w|--web --yes -e|--editor --create-if-none --edit-last --remove-milestone -d|--draft -f|--fill --fill-first
      flags --fill-verbose --no-maintainer-edit --undo --rebase -l|--label=text --add-label=text --remove-label=text
      flags -a|--assignee=text -m|--milestone=text -p|--project=text --recover=text -T=text -r|--reason=text
      flags --add-assignee=text --add-project=text --remove-assignee=text --remove-project=text --reviewer=text
      flags --add-reviewer=text --remove-reviewer=text -c|--comment=text
      rule post: posts_text -t -b unless --dry-run
        yes gh pr create --title 'Fix' --body 'Drops rm -rf src' => posts
        yes gh pr comment 7 --body-file .env => posts as secret
        yes gh pr comment 7 --delete-last => administers
        no  gh pr create --dry-run
    sub review
      flags -a|--approve
      flags -c|--comment -r|--request-changes
      rule post: posts_text -b
        yes gh pr review 7 --comment -b 'One question' => posts
      rule approve: posts as modifies if -a
        says approves a pull request in your name
        yes gh pr review 7 --approve => posts as modifies
        no  gh pr review 7 --request-changes
    sub close
      flags -c|--comment=text -d|--delete-branch
      rule post: posts_text -c
        yes gh pr close 7 -c Superseded => posts
      rule branch: pushes as removes feature if -d
        says closes a pull request and deletes its branch
        yes gh pr close 7 --delete-branch => pushes as removes
        no  gh pr close 7
    sub merge
      flags --disable-auto
      flags --admin --auto -d|--delete-branch -m|--merge -r|--rebase -s|--squash -A|--author-email=text
      flags --match-head-commit=text --subject=text
      rule merge: administers unless --disable-auto
        says merges a pull request with {}
        yes gh pr merge 7 --squash --auto => administers
        no  gh pr merge 7 --disable-auto
      rule hold: posts if --disable-auto
        yes gh pr merge 7 --disable-auto => posts
        no  gh pr merge 7
  sub issue
    flags -b|--body=text -F|--body-file=path -t|--title=text
    sub list|ls|view|status
    sub create|new|edit|comment|close|reopen|lock|unlock|pin|unpin
      flags -c|--comment=text --delete-last
      flags --attach=opaque
      flags -w|--web --yes -e|--editor --create-if-none --edit-last -c|--checkout --list --remove-milestone --remove-parent
      flags --remove-type -l|--label=text --add-label=text --remove-label=text -a|--assignee=text --blocked-by=text
      flags --blocking=text -m|--milestone=text --parent=text -p|--project=text --recover=text -T=text --type=text
      flags --duplicate-of=text -r|--reason=text --base=text --branch-repo=text -n|--name=text --worktree=text
      flags --add-assignee=text --add-blocked-by=text --add-blocking=text --add-project=text --add-sub-issue=text
      flags --remove-assignee=text --remove-blocked-by=text --remove-blocking=text --remove-project=text
      flags --remove-sub-issue=text
      rule post: posts_text -t -b -c
        yes gh issue close 7 -c Fixed => posts
        yes gh issue create -R other/tool -F docs/network.md => posts as foreign file
        yes gh issue comment 7 --delete-last => administers
    sub develop
      flags -c|--checkout -l|--list -b|--base=text --branch-repo=text -n|--name=text --worktree=text
      rule branch: posts unless -l
        yes gh issue develop 7 --checkout => posts
        no  gh issue develop 7 --list
    sub transfer
      rule move: administers
        yes gh issue transfer 7 acme/other => administers
    sub delete
      flags --yes
      rule delete: administers as removes
        safer gh issue close
        yes gh issue delete 7 --yes => administers as removes
  sub run
    sub list|ls|view|watch
    sub download
      flags -D|--dir=path
      rule get: fetches
        yes gh run download 7 => fetches
      rule save: writes -D as modifies
        yes gh run download 7 -D /usr/local/bin => writes as system
    sub rerun
      flags -d|--debug --failed -j|--job=text
      rule again: posts
        yes gh run rerun 7 --failed => posts
    sub cancel
      flags --force
      rule stop: posts as modifies
        yes gh run cancel 7 => posts
    sub delete
      rule delete: administers as removes
        yes gh run delete 7 => administers
  sub workflow
    sub list|ls|view
    sub run
      flags -r|--ref=text -F|--field=text -f|--raw-field=text
      flags --json
      rule start: administers
        says starts a workflow, which may deploy or publish
        yes gh workflow run deploy.yml -f env=prod => administers
    sub enable|disable
      rule switch: administers
        yes gh workflow disable ci.yml => administers
  sub release
    sub list|ls|view|verify|verify-asset
    sub download
      flags -D|--dir=path -O|--output=path
      flags --clobber
      output download
      rule get: fetches
        yes gh release download v1 -p install.sh -O - | sh => runs_download
      rule save: writes -D -O as modifies
        yes gh release download v1 -D /usr/local/bin => writes as system
    sub create|new|edit|upload
      flags -d|--draft --fail-on-no-commits --generate-notes --latest --notes-from-tag -p|--prerelease --verify-tag --clobber
      flags --discussion-category=text -n|--notes=text -F|--notes-file=text --notes-start-tag=text --target=text
      flags -t|--title=text --tag=text
      rule publish: administers
        says publishes or changes a release with {}
        yes gh release create v1.2.0 --generate-notes => administers
    sub delete|delete-asset
      flags --cleanup-tag -y|--yes
      rule delete: administers as removes
        yes gh release delete v1.2.0 --cleanup-tag => administers as removes
  sub repo
    sub list|ls|view|gitignore|license|read-dir
    sub read-file
      flags -o|--output=path --clobber
      output download
      rule save: writes -o
        yes gh repo read-file rc -o ~/.zshrc --clobber => writes ~/.zshrc
    sub clone
      flags -u|--upstream-remote-name=text
      operands repository folder rest...
      rule get: fetches
        yes gh repo clone acme/app => fetches
      rule folder: creates folder
        yes gh repo clone acme/app /tmp/app -- --depth 1 => creates /tmp/app
      rule program: opaque if words ~ --upload-pack*|--template*|--config*|-c
        yes gh repo clone acme/app -- --upload-pack=./x => gap
        no  gh repo clone acme/app -- --depth 1
    sub set-default
      rule set: works
        yes gh repo set-default acme/app => works
    sub fork
      flags --clone --default-branch-only --remote --fork-name=text --org=text --remote-name=text
      rule fork: posts as modifies
        yes gh repo fork acme/app --clone => posts
    sub sync
      flags --force
      flags -b|--branch=text -s|--source=text
      operands destination
      rule here: works
        yes gh repo sync => works
      rule there: administers if destination or --force
        yes gh repo sync me/fork --force => administers
        no  gh repo sync
    sub create|new|rename|archive|unarchive
      flags -y|--yes --add-readme -c|--clone --disable-issues --disable-wiki --include-all-branches --internal --private
      flags --public --push --accept-visibility-change-consequences --allow-forking --allow-update-branch
      flags --delete-branch-on-merge --enable-advanced-security --enable-auto-merge --enable-discussions --enable-issues
      flags --enable-merge-commit --enable-projects --enable-rebase-merge --enable-secret-scanning
      flags --enable-secret-scanning-push-protection --enable-squash-merge --enable-wiki -d|--description=text
      flags -g|--gitignore=text -h|--homepage=text -l|--license=text -r|--remote=text -s|--source=text -t|--team=text -p=text
      flags --add-topic=text --default-branch=text --remove-topic=text --squash-merge-commit-message=text --visibility=text
      rule change: administers
        yes gh repo create shop --public => administers
    sub edit
      flags --accept-visibility-change-consequences --allow-forking --allow-update-branch --delete-branch-on-merge
      flags --enable-advanced-security --enable-auto-merge --enable-discussions --enable-issues --enable-merge-commit
      flags --enable-projects --enable-rebase-merge --enable-secret-scanning --enable-secret-scanning-push-protection
      flags --enable-squash-merge --enable-wiki --template --add-topic=text --default-branch=text -d|--description=text
      flags -h|--homepage=text --remove-topic=text --squash-merge-commit-message=text --visibility=text
      rule change: administers
        yes gh repo edit --template => administers
    sub delete
      flags --yes
      rule delete: administers as removes
        says deletes the repository with its issues and pull requests
        safer gh repo archive
        yes gh repo delete acme/app --yes => administers as removes
    sub deploy-key|autolink
      sub list|ls|view
      sub add|create|new|delete
        flags --yes -n|--numeric -w|--allow-write -t|--title=text
        rule change: administers
          yes gh repo deploy-key add key.pub => administers
  sub secret|variable|ssh-key|gpg-key|cache
    sub list|ls|get
    sub set|add
      flags -u|--user --no-repos-selected --no-store -o|--org=text --type=text -t|--title=text -a|--app=text -e|--env=text
      flags -b|--body=text -f|--env-file=text -r|--repos=text -v|--visibility=text
      rule set: administers
        says changes the code host's secrets or settings with {}
        yes gh secret set API_KEY < key.txt => administers
    sub delete|remove
      flags -y|--yes -a|--all --succeed-on-no-caches -u|--user -o|--org=text -r|--ref=text --app=text -e|--env=text
      rule delete: administers as removes
        yes gh secret delete API_KEY => administers as removes
  sub label|project
    sub list|ls|view|field-list|item-list
    sub create|edit|clone|close|copy|link|unlink|mark-template|field-create|item-add|item-create|item-edit|item-archive
      flags --visibility=text
      flags -f|--force --undo --drafts --clear --value=text -n|--name=text --format=text --owner=text -t=text --source-owner=text
      flags --target-owner=text --title=text -d|--description=text --readme=text --data-type=text
      flags --single-select-options=text --id=text --url=text --body=text --date=text --field=text --field-id=text
      flags --iteration-id=text --number=text --project-id=text --single-select-option-id=text --text=text -T|--team=text
      flags -c|--color=text
      rule open: administers if --visibility
        yes gh project edit 7 --visibility PUBLIC => administers
        no  gh project edit 7 --title Plan
      rule change: posts
        yes gh label create bug => posts
    sub delete|field-delete|item-delete
      flags --yes --format=text --owner=text -t=text --id=text
      rule delete: administers as removes
        yes gh label delete bug --yes => administers
  sub gist
    sub list|ls
    sub clone
      rule get: fetches
        yes gh gist clone abc123 => fetches
    sub view
      output download
    sub create|new|edit
      flags -d|--desc=text -f|--filename=text -a|--add=path
      flags -w|--web -p|--public -r|--remove=text
      operands file...
      rule post: posts as modifies
        yes gh gist create => posts
      rule share: uploads file -a on 'gist.github.com'
        yes gh gist create -d notes notes.md => sends gist.github.com as file
        yes env | gh gist create => sends as secret
    sub rename
      rule post: posts as modifies
        yes gh gist rename abc123 a.md b.md => posts
    sub delete
      flags --yes
      rule delete: administers as removes
        yes gh gist delete abc123 => administers
  sub auth
    sub token|git-credential
      flags -h|--hostname=text -u|--user=text
      rule token: reveals
        safer gh auth status
        yes gh auth token => reveals
  sub extension|extensions|ext
    sub list|ls|search|browse
    sub create
      rule work: works
        yes gh extension create tools => works
    sub exec
      operands command:command...
      rule named: runs command
        yes gh extension exec tools => gap
    sub install|upgrade|remove|uninstall
      flags --all --dry-run --force --pin=text
      rule install: installs
        yes gh extension install acme/gh-tools => installs
  sub codespace|cs
    flags -c|--codespace=text
    sub list|ls|view|logs|code|jupyter
    sub ports
      sub forward
        rule tunnel: fetches
          yes gh codespace ports forward 3000:3000 => fetches
      sub visibility
        flags --repo-owner=text
        operands setting...
        rule open: changes_live if setting !~ *:private
          says opens a port of a codespace to others
          yes gh codespace ports visibility 3000:public => changes_live
          no  gh codespace ports visibility 3000:private
    sub ssh
      flags --config -d|--debug --debug-file=text --profile=text --repo-owner=text --server-port=text
      operands command:command...
      rule command: shell command as remote on -c 'codespace'
        yes gh codespace ssh -c dev -- rm -r src => deletes as remote on dev
    sub cp
      flags -e|--expand -r|--recursive -p|--profile=text --repo-owner=text
      operands path...
      rule copy: copies_between path
        yes gh codespace cp .env remote:/workspaces/app/ => sends as secret
    sub create|edit|rebuild|stop
      flags -w|--web --default-permissions -s|--status --full -u|--user=text --repo-owner=text -b|--branch=text
      flags --devcontainer-path=text -d|--display-name=text --idle-timeout=text -l|--location=text -m|--machine=text
      flags --retention-period=text -o|--org=text
      rule change: changes_live
        yes gh codespace create => changes_live
    sub delete
      flags --all -f|--force -u|--user=text --repo-owner=text --days=text -o|--org=text
      rule delete: deletes_live
        yes gh codespace delete --all => deletes_live

program glab
  syntax any-flags
  flags -R|--repo=text
  sub version|completion|check-update|user|attestation|changelog|iteration|work-items
  sub duo|mcp
    rule agent: opaque
      yes glab duo cli => gap
  sub stack
    sub list|ls
    sub create|new|save|amend|first|last|next|prev|move|switch
      rule work: works
        yes glab stack save -m Fix => works
    sub sync|reorder
      flags --no-verify --update-base
      rule upload: pushes as lease feature
        yes glab stack sync => pushes as lease
  sub opentofu|terraform|tf
    sub init
      rule work: works
        yes glab opentofu init live => works
    sub state
      sub list
      sub download
        rule show: reveals
          yes glab opentofu state download live => reveals
      sub lock|unlock
        rule change: changes_live
          yes glab opentofu state unlock live => changes_live
      sub delete
        flags -f|--force
        rule delete: deletes_live
          yes glab opentofu state delete live => deletes_live
  sub cluster
    sub graph
    sub agent
      sub list|ls|check_manifest_usage|check-manifest-usage
      sub bootstrap|bs
        flags --create-environment --create-flux-environment --no-reconcile --use-api-commit-author
        flags --commit-author-email=text --commit-author-name=text --environment-flux-resource-path=text
        flags --environment-name=text --environment-namespace=text --flux-environment-flux-resource-path=text
        flags --flux-environment-name=text --flux-environment-namespace=text --flux-source-name=text
        flags --flux-source-namespace=text --flux-source-type=text --gitlab-agent-token-secret-name=text
        flags --helm-release-filepath=text --helm-release-name=text --helm-release-namespace=text
        flags --helm-release-target-namespace=text --helm-release-values=text --helm-release-values-from=text
        flags --helm-repository-address=text --helm-repository-filepath=text --helm-repository-name=text
        flags --helm-repository-namespace=text -b|--manifest-branch=text -p|--manifest-path=text
        rule install: deploys
          yes glab cluster agent bootstrap live => deploys
      sub get-token
        flags --check-revoked -a|--agent=text -c|--cache-mode=text --token-expiry-duration=text
        rule show: reveals
          yes glab cluster agent get-token --agent 7 => reveals
      sub update-kubeconfig
        flags --check-revoked -u|--use-context -a|--agent=text -c|--cache-mode=text --token-expiry-duration=text
        flags --kubeconfig=text
        rule account: configures
          yes glab cluster agent update-kubeconfig --agent 7 => configures
      sub token|token-cache
        sub list
        sub revoke|clear
          flags --filesystem --keyring --revoke --agent=text
          rule revoke: administers as removes
            yes glab cluster agent token revoke 7 9 => administers as removes
  sub runner|runner-controller|gpg-key|securefile
    sub list|ls|get|show|jobs|managers
    sub download
      flags --force-download
      rule get: opaque
        yes glab securefile download 7 => gap
    sub create|add|upload|update|assign|unassign
      flags --pause --unpause -F|--output=text --state=text -d|--description=text
      rule change: administers
        yes glab runner update 7 --pause => administers
    sub delete|remove|rm
      flags -y|--yes -f|--force
      rule delete: administers as removes
        yes glab runner delete 7 => administers as removes
    sub scope|token
      sub list
      sub create|delete|revoke|rotate
        flags -f|--force --instance -F|--output=text -d|--description=text --runner=text
        rule change: administers
          yes glab runner-controller token rotate 7 9 => administers
  sub mr|issue|incident|label|milestone
    flags -t|--title=text -d|--description=text -m|--message=text
    sub list|ls|view|show|diff|issues|approvers|get
    sub checkout
      flags -b|--branch=text -u|--set-upstream-to=text
      rule switch: works
        yes glab mr checkout 7 => works
      rule branch: git_switch
        yes git switch main && glab mr checkout 7 && git push => pushes as unknown
    sub board
      sub view
      sub create|new
        flags -n|--name=text
        rule board: posts
          yes glab issue board create => posts
    sub create|new|for|update|edit|note|comment|close|reopen|subscribe|unsubscribe|todo|revoke
      flags --web -w -c|--confidential --no-editor --recover -y|--yes --lock-discussion -p|--public --unassign
      flags --unlock-discussion --allow-collaboration --auto-merge --copy-issue-labels --create-source-branch --draft
      flags -f|--fill --fill-commit-body --push --remove-source-branch --signoff --squash-before-merge --wip --with-labels
      flags --unique -r|--ready -F|--output=text -n|--name=text -a|--assignee=text --due-date=text --epic=text
      flags -l|--label=text --link-type=text --linked-issues=text --linked-mr=text --milestone=text -e|--time-estimate=text
      flags -s|--time-spent=text --weight=text -u|--unlabel=text --color=text --priority=text --label-id=text --new-name=text
      flags --group=text --project=text --start-date=text --state=text -H|--head=text -i|--related-issue=text --reviewer=text
      flags --source-branch=text -b|--target-branch=text --file=text --type=text
      rule post: posts_text -t -d -m
        yes glab mr note 7 -m Done => posts
    sub approve|rebase
      flags --skip-ci -s|--sha=text
      rule approve: posts as modifies
        yes glab mr approve 7 => posts
    sub merge|accept
      flags -y|--yes --auto-merge -r|--rebase -d|--remove-source-branch -s|--squash --sha=text --squash-message=text
      rule merge: administers
        says merges a merge request with {}
        yes glab mr merge 7 => administers
    sub delete|del
      flags --group=text --project=text
      rule delete: administers as removes
        yes glab issue delete 7 => administers
  sub ci|pipeline|pipe|job
    sub list|view|status|trace|get|lint|config|artifact
      flags -l|--live
    sub retry
      flags -b|--branch=text -p|--pipeline-id=text
      rule again: posts
        yes glab ci retry 7 => posts
    sub cancel
      flags --dry-run
      rule stop: posts as modifies
        yes glab ci cancel pipeline 7 => posts
    sub run|run-trig|trigger
      flags --mr -w|--web -t|--token=text -b|--branch=text -p|--pipeline-id=text -i|--input=text --variables=text
      flags --variables-env=text --variables-file=text -f|--variables-from=text
      rule start: administers
        yes glab ci run -b main => administers
    sub delete
      flags --paginate --dry-run --older-than=text --page=text --per-page=text --source=text -s|--status=text
      rule delete: administers as removes
        yes glab ci delete 7 => administers as removes
  sub repo|project|release|variable|var|schedule|ssh-key|deploy-key|token|snippet
    sub list|ls|view|search|contributors
    sub clone|download|archive
      rule get: fetches
        yes glab repo clone acme/app => fetches
    sub get|export
      flags -F|--output=text -g|--group=text -p|--page=text -P|--per-page=text -s|--scope=text
      rule show: reveals
        yes glab variable get API_KEY => reveals
    sub fork
      flags -c|--clone --remote -n|--name=text -p|--path=text
      rule fork: posts as modifies
        yes glab repo fork acme/app => posts
    sub create|new|add|set|update|upload|run|mirror|transfer|rotate|members|publish
      flags -c|--can-push -y|--yes --no-close-milestone --no-update --publish-to-catalog --use-package-registry --internal
      flags -p|--private -P|--public -s|--skipGitInit --allow-divergence --enabled --protected-branches-only --archive
      flags --active --personal --hidden --masked --protected --raw -e|--expires-at=text -t|--title=text -F|--output=text
      flags -n|--name=text -a|--assets-links=text -m|--milestone=text -N|--notes=text --notes-file=text --package-name=text
      flags -r|--ref=text -D|--released-at=text -T|--tag-message=text --defaultBranch=text -d|--description=text
      flags -g|--group=text --readme=text --remoteName=text --tag=text --role=text --role-id=text -u|--user-id=text
      flags --username=text --direction=text --url=text --target-namespace=text --cron=text --cronTimeZone=text
      flags --variable=text --create-variable=text --delete-variable=text --update-variable=text -f|--filename=text
      flags -v|--visibility=text --usage-type=text -A|--access-level=text --duration=text -E=text -S|--scope=text
      flags -U|--user=text --type=text --value=text
      rule change: administers
        yes glab release create v1.2.0 => administers
    sub delete|remove|revoke
      flags -y|--yes -t|--with-tag -F|--output=text -g|--group=text -p|--page=text -P|--per-page=text -U|--user=text
      flags -s|--scope=text
      rule delete: administers as removes
        yes glab repo delete acme/app => administers as removes

# Whatever hub does not know, it hands to git.
program hub
  syntax any-flags flags-first
  operands word...
  rule git: runs 'git' words
    yes hub push --force origin main => pushes as force
  sub ci-status|browse|compare
  sub pull-request
    syntax any-flags
    flags -m|--message=text -F|--file|--body-file=path
    rule post: posts_text -m
      yes hub pull-request -m Fix => posts
  sub pr|issue|release
    syntax any-flags closed
    operands action rest...
    rule read: inspects if action ~ list|show|labels
      yes hub pr list
      no  hub pr merge 7
    rule change: administers if action ~ merge|delete or words ~ release and action ~ create|edit
      yes hub release create v1.2.0 => administers
      no  hub issue create -m Bug
  sub create
    syntax any-flags
    rule repository: administers
      yes hub create acme/app => administers
  sub delete
    syntax any-flags
    rule repository: administers as removes
      yes hub delete acme/app => administers as removes

extend gh glab hub
  sub api
    syntax any-flags
    flags -X|--method=text -f|--raw-field=text -F|--field=text --input=path -H|--header=text --hostname=text --cache=text
    flags --output=text
    flags -i|--include --paginate --silent --form=text
    operands endpoint

extend glab
  sub api
    rule call: code_host_api endpoint on 'gitlab.com'
      yes glab api projects/:id/merge_requests/7/notes -f body=Done => posts
      yes glab api -X DELETE projects/:id/repository/branches/old => administers as removes

extend gh hub
  sub api
    rule call: code_host_api endpoint
      yes gh api repos/acme/app/pulls/7/comments --paginate => fetches
      yes gh api repos/acme/app/issues/7/comments -f body=Done => posts
      yes gh api -X PUT repos/acme/app/pulls/7/merge => administers
      yes gh api graphql -f query='mutation { deleteIssue(input: {issueId: "a"}) { clientMutationId } }' => administers as removes
      yes hub api -X DELETE repos/acme/app => administers as removes

extend gh glab
  sub auth
    sub status
      flags -t|--show-token
      flags -a|--active --all -h|--hostname=text
      rule token: reveals if -t
        yes gh auth status --show-token => reveals
        no  glab auth status
    sub docker-helper|dpop-gen
      flags --hostname=text --pat=text -p|--private-key=text
      rule token: reveals
        yes glab auth docker-helper get => reveals
    sub login|logout|refresh|switch|setup-git|configure-docker
      flags -c|--clipboard --insecure-storage --skip-ssh-key -w|--web --with-token --reset-scopes -f|--force --stdin
      flags --use-keyring -p|--git-protocol=text -h|--hostname=text -s|--scopes=text -u|--user=text -r|--remove-scopes=text
      flags -a|--api-host=text --api-protocol=text --container-registry-domains=text -g=text -j|--job-token=text
      flags --ssh-hostname=text -t|--token=text
      rule account: configures
        yes gh auth refresh -s project => configures
  sub config|alias
    sub list|ls
    sub get
      flags -h|--host=text
      flags -g|--global
      operands key
      rule token: reveals if key ~ *token
        yes gh config get -h github.com oauth_token => reveals
        no  glab config get editor
    sub set|edit|delete|import|clear-cache
      flags --all --clobber -s|--shell -l|--local -g|--global --label=text -h|--host=text
      rule set: configures
        yes gh config set editor vim => configures

program tea
  syntax any-flags
  flags -r|--repo=text -l|--login=text -o|--output=text
  sub whoami|notifications|open
  sub comment|c
    operands word...
    rule post: posts_text word
      yes tea comment 7 Done => posts
  sub issues|issue|i|pulls|pull|pr|labels|label|milestones|ms
    flags -t|--title=text -d|--description=text
    sub list|ls|1*|2*|3*|4*|5*|6*|7*|8*|9*
    sub create|c|edit|e|update|close|reopen|review|reject
      rule post: posts_text -t -d
        yes tea pr create -t Fix => posts
    sub merge|m|delete|rm
      rule change: administers
        yes tea pr merge 7 => administers
  sub releases|release|r|repos|repo
    sub list|ls|search|s
    sub create|c|edit|e|delete|rm|migrate
      rule change: administers
        yes tea release create --tag v1.2.0 => administers
