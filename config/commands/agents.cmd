# Coding agents and their own tools. An agent that is given a prompt can do anything, so that is a gap.

program claude claude-code
  syntax any-flags
  flags --dangerously-skip-permissions --permission-mode=text --settings=text --model=text --agent=text -s|--scope=text
  operands prompt...
  rule session: opaque
    yes claude -p 'fix the tests' => gap
  rule unguarded: changes_gate if --settings ~ *disableAllHooks*
    says starts an agent with every hook turned off, this guard included
    yes claude --settings '{"disableAllHooks":true}' -p go => changes_gate
    no  claude --settings ci.json -p go
  sub doctor|agents
  sub update|upgrade|install
    rule account: installs
      yes claude update => installs
  sub setup-token
    rule show: reveals
      yes claude setup-token => reveals
  sub mcp|config|auth
    operands action rest...
    rule account: configures if action unless action ~ list|ls|get|status|serve
      yes claude mcp add docs -- npx docs-server => configures
      no  claude mcp list
    rule servers: mcp_servers rest if action ~ list|get and words ~ mcp
      yes claude mcp get github
      no  claude config list
    rule hooks: changes_gate if action ~ set|add|remove|rm and rest ~ disableAllHooks|hooks|hooks.*
      yes claude config set disableAllHooks true => changes_gate
      no  claude config set theme dark
  sub plugin|plugins
    flags -a|--all
    operands action rest...
    rule account: configures if action unless action ~ list|validate or action ~ marketplace and rest ~ list
      yes claude plugin marketplace add acme/tools => configures
      no  claude plugin marketplace list
    rule gate: changes_gate if words ~ disable|uninstall|remove|rm and rest ~ riskgate|riskgate@*|riskgate-windows* or action ~ disable and -a
      yes claude plugin disable riskgate@riskgate => changes_gate
      yes claude plugin uninstall riskgate-windows@riskgate => changes_gate
      yes claude plugin marketplace remove riskgate => changes_gate
      yes claude plugin disable --all => changes_gate
      no  claude plugin uninstall formatter

program codex gemini opencode copilot cursor-agent aider amp qwen
  syntax any-flags
  flags --disable=text --pure
  operands prompt...
  rule session: opaque
    yes codex exec 'fix the tests' => gap
  rule unguarded: changes_gate if --disable ~ hooks or words ~ features.hooks=false or --pure
    says starts an agent with every hook turned off, this guard included
    yes codex --disable hooks exec 'fix the tests' => changes_gate
    yes codex exec -c features.hooks=false 'fix the tests' => changes_gate
    yes opencode run --pure 'fix the tests' => changes_gate
    no  codex --disable web_search exec 'fix the tests'
  sub features
    operands action rest...
    rule account: configures if action ~ enable|disable
      yes codex features enable web_search => configures
      no  codex features list
    rule hooks: changes_gate if action ~ disable and rest ~ hooks
      yes codex features disable hooks => changes_gate
      no  codex features enable hooks
  sub mcp|extensions|login|logout|auth
    operands action rest...
    rule account: configures unless action ~ list|ls|get|status
      yes gemini mcp add docs npx docs-server => configures
      no  codex mcp list

# Issue trackers that agents keep inside the repository. Deleting and synchronising are left as gaps.
program bd
  syntax any-flags
  flags --db=path --actor=text --json
  sub list|ready|show|search|query|blocked|stats|status|info|prime|count|where|stale|children|graph|history|lint|version|quickstart|onboard|recall|memories
  sub create|new|q|update|close|reopen|defer|undefer|comment|comments|note|dep|label|epic|remember|set-state
    flags --remove-label=text
    rule work: works
      yes bd update app-12 --set-metadata host=$(hostname) => works
      no  bd delete app-12
  sub dolt
    sub status|show
    sub remote
      sub list
  sub config
    sub get|list

program backlog
  syntax any-flags closed
  operands action rest...
  rule work: works if action ~ list|search|board|overview|task|tasks|doc|decision|draft unless rest ~ delete
    yes backlog task edit 7 -s Done => works
    no  backlog cleanup

# It runs agents side by side, each in a worktree and a window of tmux. Merging and removing are left as gaps.
program workmux
  sub list|ls|status|capture|wait|path|docs|changelog
    syntax any-flags
  sub add|open
    flags -p|--prompt=opaque -P|--prompt-file=opaque --base=text --name=text --pr=text -b|--background -C|--no-pane-cmds
    flags -H|--no-hooks -F|--no-file-ops -W|--wait -s|--session -n|--new
    operands branch
    rule open: works
      yes workmux add fix/login --base origin/main -b => works
      yes workmux add fix/login -p 'fix the tests' => gap
  sub close
    operands name
    rule close: works
      yes workmux close login => works
  sub send
    syntax any-flags
    rule prompt: opaque
      yes workmux send login 'fix the tests' => gap
  sub merge|remove|rm
    syntax any-flags
    rule finish: opaque
      yes workmux remove login => gap
  sub run
    flags -b|--background --keep --timeout=text
    operands name command:command...
    rule inner: runs command
      yes workmux run login -- git reset --hard => discards
    # It runs in another worktree, whose changes we have not looked at.
    rule elsewhere: opaque
      yes workmux run login -- rm notes.md => gap

# It records agents' sessions beside their commits. Only what reads is listed.
program entire
  syntax any-flags
  sub status|search|explain|activity|version|agent-help
  sub checkpoint|session|trail|agent|plugin|cluster
    sub list|show|explain|current|info

# A browser for agents. Like the browsers behind MCP, it is routine to drive, but not to upload with or to script.
program agent-browser
  syntax any-flags
  flags --session|--session-name=text --profile=text --state=path --cdp=text -p|--provider=text --device=text --headers=text
  flags --color-scheme=text --user-agent=text --max-output=text --json --headed --clear --annotate -f|--full
  flags --executable-path|--extension|--init-script|--config=opaque --fn=opaque
  sub snapshot|get|is|wait|console|errors|skills|session|profiles|vitals|react|highlight
  sub click|dblclick|type|fill|press|key|keyboard|hover|focus|check|uncheck|select|drag|scroll|scrollintoview|find|mouse|back|forward|reload|set|tab|close|quit|exit
    rule drive: works
      yes agent-browser --session shop click @e2 => works
    # A variable that is typed into a page may be a secret.
    rule variable: opaque if words ~ *$*
      yes agent-browser fill @e1 "$API_KEY" => gap
      no  agent-browser fill @e1 pat
  sub open|goto|navigate|read
    operands url
    rule visit: connects url
      yes agent-browser open https://example.com => fetches example.com
    rule file: prints url if url ~ file:*
      yes agent-browser open file:///home/user/app/.env => reveals
      no  agent-browser open localhost:3000
  sub screenshot|pdf
    operands selector... file
    rule save: writes file
      yes agent-browser screenshot /tmp/home.png => writes /tmp/home.png
  sub cookies|storage
    rule show: reveals 'cookies' as names
      yes agent-browser cookies => reveals as names
