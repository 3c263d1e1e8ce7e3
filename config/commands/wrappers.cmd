# Programs that run another command.

program sudo doas pkexec run0
  syntax assignments
  flags -u|--user=text -g|--group=text -D|--chdir=cwd -p|--prompt=text -E|--preserve-env[=text] -H|--set-home
  flags -n|--non-interactive -S|--stdin -i|--login -s|--shell -k -K -v -l|--list -b -A
  operands command:command...
  rule user: elevates
    yes sudo -n true => elevates
  rule inner: runs command unless -l
    yes sudo -u www LANG=C rm -r /srv/site => deletes /srv/site
    no  sudo -l rm

program su runuser
  syntax any-flags
  flags -c|--command=text
  rule user: elevates
    yes su - postgres => elevates
  rule inner: shell -c if -c
    yes su -c 'rm -r /srv/site' => deletes /srv/site
    no  su root

program env
  syntax assignments
  flags -i|--ignore-environment|- -0|--null -u|--unset=text -C|--chdir=cwd -P=path -S|--split-string=text
  operands command:command...
  rule inner: runs command if command
    yes env -u CI OUT=src sh -c 'rm -r $OUT' => deletes src
    yes env - A=1 rm -r src => deletes src
    no  env
  rule split: shell -S if -S
    yes env -S 'rm -r src' => deletes src
    no  env ls
  rule all: reveals as bulk unless command or -i or -S
    says prints the whole environment, secrets included
    yes env | sort => reveals
    no  env | cut -d= -f1 | wc -l => reveals

program printenv
  flags -0
  operands name...
  rule one: prints_variables name
    yes printenv GITHUB_TOKEN => reveals
    no  printenv NODE_ENV => reveals
  rule all: reveals as bulk unless name
    says prints the whole environment, secrets included
    yes printenv => reveals
    no  printenv PATH

program timeout gtimeout
  flags -k|--kill-after=text -s|--signal=text -v --foreground --preserve-status
  operands duration command:command...
  rule inner: runs command
    yes timeout -k 5 60 rm -rf src => deletes src

program nohup setsid caffeinate unbuffer chronic busybox winpty arch strace ltrace valgrind xvfb-run dbus-run-session time nice ionice stdbuf
  syntax any-flags
  operands command:command...
  rule inner: runs command
    yes nohup rm -rf src => deletes src
    yes time -f %e rm -rf src => deletes src
    yes nice -n 10 rm -rf src => deletes src
    yes caffeinate -dims -t 60 rm -rf src => deletes src
    yes chronic -e rm -rf src => deletes src
    yes arch -arm64e rm -rf src => deletes src
    yes strace -f -u www -o log rm -rf src => deletes src
    yes xvfb-run -a -n 99 rm -rf src => deletes src

# A letter that takes a value in one of them is a switch in another.
extend time nice ionice stdbuf
  flags -f|--format=text -o|--output=text -e|--error=text -i|--input=text -n|--adjustment|--classdata=text -c|--class=text

extend caffeinate
  flags -t=text -w=text

extend arch
  syntax long-flags
  flags -arch=text -d=text -e=text

extend strace ltrace
  flags -e=text -o|--output=text -s=text -p=text -P=path -u=text -E=text -a=text

extend xvfb-run
  flags -e|--error-file=path -f|--auth-file=path -n|--server-num=text -s|--server-args=text -w|--wait=text

program taskset chrt faketime repeat
  syntax any-flags
  operands setting command:command...
  rule inner: runs command
    yes taskset -c 0 rm -rf src => deletes src
    yes repeat 3 rm -rf src => deletes src

program flock
  syntax any-flags
  flags -w|--wait|--timeout=text -E|--conflict-exit-code=text -c|--command=text
  operands lock command:command...
  rule inner: runs command
    yes flock -n /tmp/lock rm -rf src => deletes src
  rule text: shell -c if -c
    yes flock /tmp/lock -c 'rm -rf src' => deletes src
    no  flock /tmp/lock ls

program chroot
  syntax any-flags
  operands root command:command...
  rule user: elevates
    yes chroot /mnt ls => elevates
  rule inner: runs command
    yes chroot /mnt rm -r /etc => deletes /etc

program watch
  syntax any-flags
  flags -n|--interval=text -q|--equexit=text
  operands command:command...
  rule inner: shell command
    yes watch -n 5 'rm -rf src' => deletes src

program hyperfine
  syntax any-flags
  flags -w|--warmup=text -r|--runs=text -p|--prepare=text -c|--cleanup|--conclude=text -s|--setup=text -n=text
  flags --export-json=text --export-markdown=text --export-csv=text
  operands command...
  rule inner: shells command -p -c -s
    yes hyperfine -p 'rm -rf src' make => deletes src

program xargs gxargs parallel
  flags -0|--null -r|--no-run-if-empty -t|--verbose -p -x -o -n|--max-args=text -P|-j|--max-procs|--jobs=text -L|--max-lines=text
  flags -s|--max-chars=text -R=text -S=text -E=text -I|-J=text -i|--replace[=text] -d|--delimiter=text -a|--arg-file=path
  operands command:command...
  rule inner: xargs command
    yes ls | xargs -n 50 rm -r => deletes * as wildcard
    yes ls | parallel --jobs 4 rm -r => deletes * as wildcard
    yes git ls-files -z | xargs -0 -I{} rm {} => deletes as wildcard
    yes tool list | xargs rm => deletes as unknown wildcard

# A proxy that shortens the output of the command after it.
program rtk
  flags -v -u|--ultra-compact
  operands command:command...
  rule inner: runs command
    yes rtk git reset --hard => discards
  sub proxy|err|test|summary
    operands command:command...
    rule inner: runs command
      yes rtk proxy rm -r src => deletes src
  sub read|smart|json|log
    syntax any-flags
    operands file...
    rule show: prints file
      yes rtk read .env => reveals .env
  sub gain|discover|deps
