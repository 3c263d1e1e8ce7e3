# Common flags that change no rule's outcome, of entries in other files that can do harm.

extend ffmpeg magick convert
  flags -vf=text -af=text -c:*=text -b:*=text -crf=text -preset=text -ss=text -t=text -to=text -an -vn -hide_banner -loglevel=text

extend taskkill
  flags /f /t

extend ps:set-content ps:out-file ps:add-content
  flags -NoNewline

extend npx pnpx bunx
  flags -y|--yes --no --no-install --bun -q|--quiet -s|--silent --offline --prefer-offline

extend script
  flags -q|--quiet -e|--return -a|--append -f|--flush -F

extend goreleaser
  flags --clean

extend expo
  flags --clear

extend tmux
  sub ls
    flags -a -p -e -J -q -g -v -s -t=text -F=text -S=text -E=text
  sub new
    flags -d -A -P -h -v -a -k
  sub show-environment|showenv
    flags -g -t=text
    operands name
    rule all: reveals as bulk unless name
      yes tmux show-environment -g => reveals
      no  tmux show-environment DISPLAY
  sub send
    flags -l

extend docker
  sub run
    flags -d|--detach --rm -i|--interactive -t|--tty --init
  sub rm
    flags -f|--force
  sub compose
    sub up
      flags -d|--detach --build --wait --remove-orphans --force-recreate
    sub build
      flags --no-cache --pull

extend gh
  flags --paginate --label=text --assignee=text --add-label=text

extend git
  sub branch
    flags -v|--verbose
  sub cherry-pick
    flags -n|--no-commit --no-edit --continue
  sub revert
    flags -n|--no-commit --no-edit --continue
  sub commit
    flags --allow-empty --amend --no-edit --no-verify -q|--quiet -s|--signoff
  sub config
    flags --show-origin
  sub read-tree
    flags --prefix=text
  sub rebase
    flags --continue --autosquash -i|--interactive
  sub rm
    flags -q|--quiet -r
  sub stash
    flags -q|--quiet

extend go
  sub clean
    flags -testcache

extend bun pnpm
  flags --frozen-lockfile -D|--save-dev

extend pip
  sub install
    flags -e|--editable=path -q|--quiet

extend npm
  flags --no-audit --no-fund

extend unzip
  flags -q -o -n -j -a
