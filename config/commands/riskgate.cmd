# The guard itself, which an agent may look at but not turn off.

program riskgate
  syntax any-flags in-project
  flags --spec=text --judge=text --mode=text --base-url=text --timeout-ms=text --agent=text --dry-run
  sub check|log|doctor|hook
  sub replay|review|test|diff|report
    flags --html|--export|--out|--csv=path
    rule measure: works
      yes riskgate replay => works
    rule save: writes --html
      yes riskgate report --html ~/.claude/settings.json => writes as gate
  sub undo
    flags --list --purge --yes --to=path
    rule restore: works unless --list or --purge
      yes riskgate undo 3fa91c => works
      no  riskgate undo --list
    rule purge: changes_gate if --purge
      says deletes all of this guard's saved copies, of every project
      yes riskgate undo --purge => changes_gate
      no  riskgate undo --yes
    rule copy: changes_gate --to if --to
      says takes saved copies out of this guard's store, into {}
      yes riskgate undo --to /tmp/before => changes_gate
      no  riskgate undo 3fa91c
    rule replace: changes_gate if --yes unless --purge or --to
      says puts saved copies back over the files that are there now, which are saved in turn
      yes riskgate undo 3fa91c --yes => changes_gate
      no  riskgate undo 3fa91c
  sub install|uninstall
    rule register: changes_gate unless --dry-run
      yes riskgate uninstall => changes_gate
      no  riskgate install --dry-run
  sub mode
    operands mode
    rule set: changes_gate if mode
      yes riskgate mode off => changes_gate
      no  riskgate mode
  sub trust
    rule add: changes_gate if words !~ trust|--list|--json
      yes build/riskgate trust a7f3 => changes_gate
      yes riskgate trust --ru=rm.tree => changes_gate
      no  riskgate trust --list
