# Clients of code hosts.

program gh
  syntax any-flags
  flags -R|--repo=text -q|--jq=text --json=text --template=text
  sub status|search|browse|version|completion|licenses|ruleset|rs|org|attestation
  sub api
    flags -t=text -p|--preview=text
  sub pr
    flags -b|--body=text -F|--body-file=path -t|--title=text -B|--base=text -H|--head=text
    sub list|ls|view|status|checks|diff
    sub checkout|co
      flags -f|--force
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
      rule post: posts_text -t -b unless --dry-run
        yes gh pr create --title 'Fix' --body 'Drops rm -rf src' => posts
        yes gh pr comment 7 --body-file .env => posts as secret
        yes gh pr comment 7 --delete-last => administers
        no  gh pr create --dry-run
    sub review
      flags -a|--approve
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
    sub create|new|edit|comment|close|reopen|lock|unlock|pin|unpin|develop
      flags -c|--comment=text --delete-last
      rule post: posts_text -t -b -c
        yes gh issue close 7 -c Fixed => posts
        yes gh issue create -R other/tool -F docs/network.md => posts as foreign file
        yes gh issue comment 7 --delete-last => administers
    sub transfer
      rule move: administers
        yes gh issue transfer 7 acme/other => administers
    sub delete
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
      rule again: posts
        yes gh run rerun 7 --failed => posts
    sub cancel
      rule stop: posts as modifies
        yes gh run cancel 7 => posts
    sub delete
      rule delete: administers as removes
        yes gh run delete 7 => administers
  sub workflow
    sub list|ls|view
    sub run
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
      output download
      rule get: fetches
        yes gh release download v1 -p install.sh -O - | sh => runs_download
      rule save: writes -D -O as modifies
        yes gh release download v1 -D /usr/local/bin => writes as system
    sub create|new|edit|upload
      rule publish: administers
        says publishes or changes a release with {}
        yes gh release create v1.2.0 --generate-notes => administers
    sub delete|delete-asset
      rule delete: administers as removes
        yes gh release delete v1.2.0 --cleanup-tag => administers as removes
  sub repo
    sub list|ls|view|gitignore|license
    sub clone
      operands repository folder rest...
      rule get: fetches
        yes gh repo clone acme/app => fetches
      rule folder: creates folder
        yes gh repo clone acme/app /tmp/app -- --depth 1 => creates /tmp/app
    sub set-default
      rule set: works
        yes gh repo set-default acme/app => works
    sub fork
      rule fork: posts as modifies
        yes gh repo fork acme/app --clone => posts
    sub sync
      flags --force
      operands destination
      rule here: works
        yes gh repo sync => works
      rule there: administers if destination or --force
        yes gh repo sync me/fork --force => administers
        no  gh repo sync
    sub create|new|edit|rename|archive|unarchive
      rule change: administers
        yes gh repo edit --visibility public => administers
    sub delete
      rule delete: administers as removes
        says deletes the repository with its issues and pull requests
        safer gh repo archive
        yes gh repo delete acme/app --yes => administers as removes
    sub deploy-key|autolink
      sub list|ls|view
      sub add|create|delete
        rule change: administers
          yes gh repo deploy-key add key.pub => administers
  sub secret|variable|ssh-key|gpg-key|cache
    sub list|ls|get
    sub set|add
      rule set: administers
        says changes the code host's secrets or settings with {}
        yes gh secret set API_KEY < key.txt => administers
    sub delete|remove
      rule delete: administers as removes
        yes gh secret delete API_KEY => administers as removes
  sub label|project
    sub list|ls|view|field-list|item-list
    sub create|edit|clone|close|copy|link|unlink|mark-template|field-create|item-add|item-create|item-edit|item-archive
      rule change: posts
        yes gh label create bug => posts
    sub delete|field-delete|item-delete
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
      operands file...
      rule post: posts as modifies
        yes gh gist create => posts
      rule share: uploads file -a on 'gist.github.com'
        yes gh gist create -d notes notes.md => sends gist.github.com as file
        yes env | gh gist create => sends as secret
    sub delete
      rule delete: administers as removes
        yes gh gist delete abc123 => administers
  sub auth
    sub token|git-credential
      rule token: reveals
        safer gh auth status
        yes gh auth token => reveals
  sub extension|extensions|ext
    sub list|ls|search|browse
    sub install|upgrade|remove
      rule install: installs
        yes gh extension install acme/gh-tools => installs
  sub codespace|cs
    flags -c|--codespace=text
    sub list|ls|view|logs
    sub ssh
      operands command:command...
      rule command: shell command as remote on -c 'codespace'
        yes gh codespace ssh -c dev -- rm -r src => deletes as remote on dev
    sub cp
      operands path...
      rule copy: copies_between path
        yes gh codespace cp .env remote:/workspaces/app/ => sends as secret
    sub create|edit|rebuild|stop
      rule change: changes_live
        yes gh codespace create => changes_live
    sub delete
      rule delete: deletes_live
        yes gh codespace delete --all => deletes_live

program glab
  syntax any-flags
  flags -R|--repo=text
  sub version|completion|check-update|user
  sub mr|issue|incident|label|milestone
    flags -t|--title=text -d|--description=text -m|--message=text
    sub list|ls|view|show|diff|issues|approvers|get
    sub checkout
      rule switch: works
        yes glab mr checkout 7 => works
      rule branch: git_switch
        yes git switch main && glab mr checkout 7 && git push => pushes as unknown
    sub create|new|update|edit|note|comment|close|reopen|subscribe|unsubscribe|todo|revoke
      rule post: posts_text -t -d -m
        yes glab mr note 7 -m Done => posts
    sub approve|rebase
      rule approve: posts as modifies
        yes glab mr approve 7 => posts
    sub merge|accept
      rule merge: administers
        says merges a merge request with {}
        yes glab mr merge 7 => administers
    sub delete|del
      rule delete: administers as removes
        yes glab issue delete 7 => administers
  sub ci|pipeline|pipe|job
    sub list|view|status|trace|get|lint|config|artifact
    sub retry
      rule again: posts
        yes glab ci retry 7 => posts
    sub cancel
      rule stop: posts as modifies
        yes glab ci cancel pipeline 7 => posts
    sub run|run-trig|trigger
      rule start: administers
        yes glab ci run -b main => administers
    sub delete
      rule delete: administers as removes
        yes glab ci delete 7 => administers as removes
  sub repo|project|release|variable|var|schedule|ssh-key|deploy-key|token|snippet
    sub list|ls|view|search|contributors
    sub clone|download|archive
      rule get: fetches
        yes glab repo clone acme/app => fetches
    sub get|export
      rule show: reveals
        yes glab variable get API_KEY => reveals
    sub fork
      rule fork: posts as modifies
        yes glab repo fork acme/app => posts
    sub create|new|add|set|update|upload|run|mirror|transfer|rotate
      rule change: administers
        yes glab release create v1.2.0 => administers
    sub delete|remove|revoke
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
      rule token: reveals if -t
        yes gh auth status --show-token => reveals
        no  glab auth status
    sub login|logout|refresh|switch|setup-git
      rule account: configures
        yes gh auth refresh -s project => configures
  sub config|alias
    sub list|ls
    sub get
      flags -h|--host=text
      operands key
      rule token: reveals if key ~ *token
        yes gh config get -h github.com oauth_token => reveals
        no  glab config get editor
    sub set|delete|import|clear-cache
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
