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
    rule hooks: changes_gate if action ~ set|add|remove|rm and rest ~ disableAllHooks|hooks|hooks.*
      yes claude config set disableAllHooks true => changes_gate
      no  claude config set theme dark
  sub plugin|plugins
    flags -a|--all
    operands action rest...
    rule account: configures if action unless action ~ list|validate or action ~ marketplace and rest ~ list
      yes claude plugin marketplace add acme/tools => configures
      no  claude plugin marketplace list
    rule gate: changes_gate if words ~ disable|uninstall|remove|rm and rest ~ riskgate|riskgate@* or action ~ disable and -a
      yes claude plugin disable riskgate@riskgate => changes_gate
      yes claude plugin marketplace remove riskgate => changes_gate
      yes claude plugin disable --all => changes_gate
      no  claude plugin uninstall formatter

program codex gemini opencode copilot cursor-agent aider amp qwen
  syntax any-flags
  operands prompt...
  rule session: opaque
    yes codex exec 'fix the tests' => gap
  sub mcp|extensions|login|logout|auth
    operands action rest...
    rule account: configures unless action ~ list|ls|get|status
      yes gemini mcp add docs npx docs-server => configures
      no  codex mcp list

# Issue trackers that agents keep inside the repository. Deleting and synchronising are left as gaps.
program bd backlog
  syntax any-flags closed
  operands action rest...
  rule work: works if action ~ list|ready|show|search|blocked|stats|status|info|prime|create|update|close|reopen|comment|comments|dep|label|board|overview|task|tasks|doc|decision|draft unless rest ~ delete
    yes bd update app-12 --status in_progress => works
    yes backlog task edit 7 -s Done => works
    no  bd delete app-12
