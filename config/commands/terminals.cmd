# Terminal sessions, editors, and programs that open a window.

program tmux
  syntax any-flags flags-first
  flags -L=text -S=path -f=path -c=opaque
  sub ls|list-*|list-keys|lsw|lsp|has|has-session|capture-pane|capturep|display|display-message|show|show-options|show-window-options|show-buffer|info
    syntax any-flags
    flags -t=text -F=text -f=text -S=text -E=text -b=text -p -J -e -a -s -g -v -w -q -N -T
    rule next: tmux_chain
      yes tmux ls \; kill-server => kills
  sub new|new-session|neww|new-window|splitw|split-window|respawn-pane|respawn-window|run|run-shell|popup|display-popup|pipe-pane
    syntax any-flags
    flags -s=text -n=text -t=text -c=cwd -e=text -x=text -y=text -F=text -l=text -p=text -d -h -v -b -f -P -A -a -E -k
    operands command:command...
    output summary
    rule open: works
      yes tmux new -d -s dev => works
    rule inner: runs_line command
      yes tmux new-session -d -s job 'rm -rf src' => deletes src
    rule next: tmux_chain
      yes tmux new -d \; send-keys 'rm -rf src' Enter => deletes src
  sub show-environment|showenv
    flags -g -t=text
    operands name
    rule all: reveals as bulk unless name
      yes tmux show-environment -g => reveals
      no  tmux show-environment DISPLAY
  sub send|send-keys
    syntax any-flags
    flags -t=text -N=text -l -R
    operands key:command...
    rule press: works
      yes tmux send-keys -t dev C-c => works
    rule type: types_keys key
      yes tmux send-keys -t dev 'git reset --hard' Enter => discards
    rule next: tmux_chain
      yes tmux send ls Enter \; kill-server => kills
  sub a|attach|attach-session|detach*|select*|switch*|rename*|resize*|swap*|move*|next*|prev*|last*|set|setw|set-option|set-window-option|set-buffer|load-buffer|clear-history|wait-for|start-server|kill-pane|killp|kill-window|killw|kill-session
    syntax any-flags
    flags -t=text -s=text -x=text -y=text -T=text -b=text -g -w -p -u -d -L -R -U -D -Z
    rule arrange: works
      yes tmux kill-session -t dev => works
    rule next: tmux_chain
      yes tmux select-pane -t 1 \; send 'rm -rf src' C-m => deletes src
  sub kill-server
    syntax any-flags
    rule all: kills 'tmux' as runtime unless -L or -S
      says ends every tmux session and all that runs in them
      safer tmux kill-session -t NAME
      yes tmux kill-server => kills as runtime
      no  tmux -L test kill-server
    rule own: works
      yes tmux -L test kill-server => works

program screen
  syntax any-flags
  flags -S=text -p=text -c=path -t=text -X -ls|-list|-wipe -Logfile=path -d -m -D -L -r
  operands command:command...
  rule inner: runs command if command unless -X or -ls
    yes screen -dmS job rm -rf src => deletes src
    no  screen -ls
  rule control: opaque if -X
    yes screen -S job -X stuff 'make\n' => gap
    no  screen -ls

# util-linux takes the command after -c, and macOS after the log file.
program script
  syntax any-flags
  flags -c|--command=text -q|--quiet -e|--return -f|--flush -F -a|--append
  operands log command:command...
  rule text: shell -c if -c
    yes script -qec 'rm -rf src' /dev/null => deletes src
    no  script -q /dev/null ls
  rule words: runs command if command
    yes script -q /dev/null rm -rf src => deletes src
    no  script -qc ls
  rule log: writes log
    yes script -c ls ~/.bashrc => writes ~/.bashrc

program open xdg-open wslview gnome-open sensible-browser
  syntax any-flags
  flags -a=text -b=text --args=command
  operands target...
  rule show: works
    yes open http://localhost:3000 => works
  rule launch: opaque if target ~ *.command|*.sh|*.pkg|*.mobileconfig|*.desktop|*.exe|*.bat or --args
    yes open setup.command => gap
    no  open -a Preview report.pdf

program code code-insiders codium cursor windsurf zed subl idea mate notepad gedit
  syntax any-flags
  flags --install-extension|--uninstall-extension=text --list-extensions --show-versions
  flags -g|--goto -d|--diff -r|--reuse-window -n|--new-window -w|--wait -a|--add
  operands path...
  rule show: works
    yes code -g src/app.ts:10 => works
  rule extension: installs --install-extension if --install-extension
    yes code --install-extension acme.tools => installs
    no  code --list-extensions
  rule serve: opaque if path ~ tunnel|serve-web|agent
    yes code tunnel => gap
    no  code .

# Without a person at the keys, these do whatever their commands or their input say.
program vi vim nvim ex ed nano emacs emacsclient hx micro
  syntax any-flags
  operands file...
  rule gate: alters file
    yes ex -sc '%d|x' .riskgate/config.toml => writes as gate
  rule edit: opaque
    yes vim -es -c '%d' -c wq notes.md => gap
