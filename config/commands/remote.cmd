# Other machines, other terminals, and programs that open a window.

program ssh autossh
  syntax any-flags
  flags -i=path -p=text -l=text -J=text -o=text -F=path -L=text -R=text -D=text -W=text -b=text -B=text -c=text -e=text
  flags -E=path -I=text -m=text -O=text -Q=text -S=path -w=text -G
  operands host command:command...
  rule connect: fetches host unless -G
    yes ssh -T git@github.com => fetches github.com
    no  ssh -G web1
  rule command: shell command as remote on host if command
    yes ssh -J bastion -i key deploy@web1 'rm -rf /srv/site' => deletes /srv/site as remote on web1
    yes ssh web1 -p 2222 -- tail -n 5 /var/log/app.log => fetches web1
    no  ssh -N -L 5432:db:5432 web1
  rule input: shell as remote on host if stdin unless command
    yes echo 'rm -r /srv/site' | ssh web1 => deletes as remote
    no  ssh web1
  rule option: opaque if -o ~ *command*|include*
    yes ssh -o ProxyCommand='./hop %h' web1 ls => gap
    no  ssh -o BatchMode=yes web1 ls
  rule expose: sends host as modifies if -R
    says lets {} reach a port of this machine
    yes ssh -R 80:localhost:3000 tunnel.example.com => sends
    no  ssh -L 8080:localhost:80 web1

program mosh plink
  syntax any-flags long-flags
  flags -ssh[=text] -p|-port|-P=text -i=path -l=text -pw=text -m=opaque
  operands host command:command...
  rule connect: fetches host
    yes mosh web1 => fetches web1
  rule command: shell command as remote on host if command
    yes mosh web1 -- rm -r /srv/site => deletes as remote
    no  mosh web1

program sshpass
  flags -p=text -f=path -d=text -P=text -e -v
  operands command:command...
  rule inner: runs command
    yes sshpass -p "$PASS" ssh web1 rm -r /srv/site => deletes as remote

program ssh-copy-id
  syntax any-flags
  flags -i=path -p=text -o=text -n
  operands host
  rule authorise: sends host as modifies unless -n
    says lets a key log in to {} from now on
    yes ssh-copy-id deploy@web1 => sends web1
    no  ssh-copy-id -n deploy@web1

program scp pscp
  syntax any-flags
  flags -i=path -P=text -o=text -J=text -F=path -c=text -l=text -S=opaque
  operands path...
  rule copy: copies_between path
    yes scp -P 2222 -r dist deploy@web1:/srv/site => sends web1 as file
    yes scp web1:/var/log/app.log /tmp/ => writes /tmp/app.log

program sftp
  syntax any-flags
  flags -b|--batch=path -i=path -P=text -o=text -J=text -F=path -S=opaque
  operands host
  rule session: transfer_session on host
    yes echo 'put site.zip' | sftp -b - web1 => sends web1 as file
    yes sftp web1 <<< 'rm /srv/site/index.html' => sends as removes

program rsync
  syntax any-flags
  flags -n|--dry-run|--list-only --delete|--del|--delete-before|--delete-during|--delete-delay|--delete-after|--delete-excluded
  flags --remove-source-files -e|--rsh=text --rsync-path=opaque -f|--filter=text --exclude=text --include=text
  flags --exclude-from=path --include-from=path --files-from=path --chmod=text --chown=text --info=text --timeout=text
  flags --port=text --bwlimit=text --max-size=text --min-size=text --max-delete=text --backup-dir=path --suffix=text
  flags --link-dest=path --compare-dest=path --copy-dest=path --partial-dir=path -T|--temp-dir=path --log-file=path
  flags --password-file=path --out-format=text -B|--block-size=text -M|--remote-option=text
  operands path...
  rule copy: copies_between path unless -n
    safer rsync --dry-run shows what would change
    yes rsync -az -e 'ssh -p 2222' dist/ web1:/srv/site => sends web1 as file
    no  rsync -azn dist/ web1:/srv/site
  rule mirror: mirrors path as tree if --delete unless -n
    says deletes whatever the source lacks from {}
    safer rsync --dry-run shows what would be deleted
    yes rsync -a --delete /tmp/empty/ src/ => deletes src as tree
    yes rsync -a --delete public web1:/srv => deletes /srv/public as remote
    no  rsync -a public/ src/
  rule move: opaque if --remove-source-files unless -n
    yes rsync -a --remove-source-files a/ b/ => gap
    no  rsync -a a/ b/
  rule shell: opaque if -e !~ ssh*
    yes rsync -e ./hop web1:a . => gap
    no  rsync -e ssh web1:a .

program rclone
  syntax any-flags
  flags -n|--dry-run --config=path --exclude=text --include=text -f|--filter=text --exclude-from=path --filter-from=path
  flags --transfers=text --checkers=text --bwlimit=text --max-age=text --min-age=text --log-file=path --log-level=text
  sub ls|lsd|lsf|lsl|lsjson|tree|size|about|check|cat|md5sum|sha1sum|hashsum|listremotes|version
  sub copy|copyto
    operands path...
    rule copy: copies_between path unless -n
      yes rclone copy backups s3:bucket/backups => sends s3 as file
      no  rclone copy -n backups s3:bucket/backups
  sub sync|bisync
    operands path...
    rule copy: copies_between path unless -n
      yes rclone sync public s3:site => sends s3
      no  rclone sync --dry-run public s3:site
    rule mirror: mirrors path as tree bulk unless -n
      says deletes whatever the source lacks from {}
      safer rclone sync --dry-run
      yes rclone sync s3:site src => deletes src
      no  rclone sync --dry-run s3:site src
  sub move|moveto
    operands source destination
    rule copy: copies_between source destination unless -n
      yes rclone move logs s3:logs => sends s3
      no  rclone move -n logs s3:logs
    rule remove: deletes_anywhere source as tree unless -n
      yes rclone move s3:logs logs => deletes as remote
      no  rclone move -n s3:logs logs
  sub delete|deletefile|purge|rmdir|rmdirs|cleanup|dedupe
    operands path...
    rule delete: deletes_anywhere path as tree unless -n
      yes rclone purge s3:site => deletes s3:site as remote
      no  rclone purge --dry-run s3:site
  sub mkdir|touch|link|rcat|copyurl
    rule change: changes_live unless -n
      yes rclone link drive:report.pdf => changes_live
      no  rclone mkdir -n s3:site
  sub config
    sub file|paths|providers|redacted
    sub show|dump
      rule show: reveals
        yes rclone config show => reveals

# WSL shares this machine's files, so its commands are judged as this machine's.
program wsl
  flags -d|--distribution=text -u|--user=text --cd=cwd --shell-type=text --system -e|--exec=command
  flags -l|--list -v|--verbose -q|--quiet -o|--online --all --running --status --version
  flags --unregister=text --shutdown -t|--terminate=text --export=opaque
  flags --install|--uninstall|--update|--import|--import-in-place|--mount|--unmount|--set-version|--set-default-version|-s|--set-default|--manage
  operands command:command...
  rule exec: runs -e if -e
    yes wsl -d Ubuntu -e rm -rf src => deletes src
    no  wsl -l -v
  rule line: runs_line command if command unless --install or --export
    yes wsl --cd /tmp -- rm -rf work => deletes /tmp/work
    yes wsl bash -c 'ls; rm -rf src' => deletes src
    no  wsl --install Ubuntu
  rule unregister: destroys --unregister if --unregister
    says deletes the Linux distribution {} with every file in it
    safer wsl --export keeps a copy first
    yes wsl --unregister Ubuntu => destroys Ubuntu
    no  wsl --status
  rule stop: kills 'WSL' as system if --shutdown or -t
    says stops every program that runs in {}
    yes wsl --shutdown => kills
    no  wsl --list --running
  rule manage: changes_system if --install
    yes wsl --set-default-version 2 => changes_system
    no  wsl --version

program tmux
  syntax any-flags flags-first
  flags -L=text -S=path -f=path -c=opaque
  sub ls|list-*|lsw|lsp|has|has-session|capture-pane|capturep|display|display-message|show|show-options|show-window-options|show-buffer|info
    syntax any-flags
    rule next: tmux_chain
      yes tmux ls \; kill-server => kills
  sub new|new-session|neww|new-window|splitw|split-window|respawn-pane|respawn-window|run|run-shell|popup|display-popup|pipe-pane
    syntax any-flags
    flags -s=text -n=text -t=text -c=cwd -e=text -x=text -y=text -F=text -l=text -p=text
    operands command:command...
    output summary
    rule open: works
      yes tmux new -d -s dev => works
    rule inner: runs_line command
      yes tmux new-session -d -s job 'rm -rf src' => deletes src
    rule next: tmux_chain
      yes tmux new -d \; send-keys 'rm -rf src' Enter => deletes src
  sub send|send-keys
    syntax any-flags
    flags -t=text -N=text
    operands key:command...
    rule press: works
      yes tmux send-keys -t dev C-c => works
    rule type: types_keys key
      yes tmux send-keys -t dev 'git reset --hard' Enter => discards
    rule next: tmux_chain
      yes tmux send ls Enter \; kill-server => kills
  sub a|attach|attach-session|detach*|select*|switch*|rename*|resize*|swap*|move*|next*|prev*|last*|set|setw|set-option|set-window-option|set-buffer|load-buffer|clear-history|wait-for|start-server|kill-pane|killp|kill-window|killw|kill-session
    syntax any-flags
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
  flags -S=text -p=text -c=path -t=text -X -ls|-list|-wipe -Logfile=path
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
  flags -c|--command=text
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
  flags --install-extension|--uninstall-extension=text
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
  rule edit: opaque
    yes vim -es -c '%d' -c wq notes.md => gap
