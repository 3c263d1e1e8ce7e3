# Programs that run another command.

program sudo doas pkexec run0
  syntax assignments
  flags -u|--user=text -g|--group=text -D|--chdir=cwd -p|--prompt=text -E|--preserve-env[=text] -H|--set-home
  flags -n|--non-interactive -S|--stdin -i|--login -s|--shell -k|--reset-timestamp -K|--remove-timestamp -v|--validate
  flags -l|--list -b|--background -A|--askpass -P|--preserve-groups
  operands command:command...
  rule user: elevates
    yes sudo -n true => elevates
  rule inner: runs command unless -l
    yes sudo -u www LANG=C rm -r /srv/site => deletes /srv/site
    no  sudo -l rm

program su runuser
  flags -c|--command|--session-command=text -u|--user=text -g|--group=text -G|--supp-group=text -s|--shell=text -l|--login|-
  flags -w|--whitelist-environment=text -m|-p|--preserve-environment -f|--fast -P|--pty
  operands word...
  rule user: elevates
    yes su - postgres => elevates
  rule inner: shell -c if -c
    yes su -c 'rm -r /srv/site' => deletes /srv/site
    no  su root
  rule words: runs word if -u
    yes runuser -u www -- rm -r /srv/site => deletes /srv/site
    no  runuser www

program gosu su-exec setuidgid
  operands user command:command...
  rule user: elevates
    yes gosu www ls => elevates
  rule inner: runs command
    yes su-exec www rm -r /srv/site => deletes /srv/site

# Its command is shell text, with or without -c.
program sg
  flags -c
  operands group command:command...
  rule inner: shell command
    yes sg docker -c 'rm -r src' => deletes src

program env
  syntax assignments
  flags -i|--ignore-environment|- -0|--null -u|--unset=text -C|--chdir=cwd -P=path -S|--split-string=text
  flags -v|--debug --block-signal[=text] --default-signal[=text] --ignore-signal[=text]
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
  flags -k|--kill-after=text -s|--signal=text -v|--verbose --foreground --preserve-status
  operands duration command:command...
  rule inner: runs command
    yes timeout -k 5 60 rm -rf src => deletes src

program nohup setsid caffeinate unbuffer chronic busybox winpty arch strace ltrace valgrind xvfb-run dbus-run-session time gtime nice stdbuf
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
extend time gtime
  flags -f|--format=text -o|--output=text -p|--portability -v|--verbose -a|--append -q|--quiet -l -h

extend nice
  flags -n|--adjustment=text

extend stdbuf
  flags -i|--input=text -o|--output=text -e|--error=text

extend setsid
  flags -c|--ctty -f|--fork -w|--wait

extend valgrind
  flags -q|--quiet -s -v --tool=text --leak-check=text --error-exitcode=text --track-* --show-* --suppressions=path --log-file=path

extend caffeinate
  flags -t=text -w=text -d -i -m -s -u

extend arch
  syntax long-flags
  flags -arch=text -d=text -e=text -arm64* -x86_64* -i386 -32 -64

extend strace ltrace
  flags -e=text -o|--output=text -s=text -p=text -P=path -u=text -E=text -a=text -f -c -C -t -T -r -y -v -q -x -k

extend xvfb-run
  flags -e|--error-file=path -f|--auth-file=path -n|--server-num=text -s|--server-args=text -w|--wait=text
  flags -a|--auto-servernum -d|--auto-display -l|--listen-tcp

program faketime repeat envdir
  flags -f -m
  operands setting command:command...
  rule inner: runs command
    yes repeat 3 rm -rf src => deletes src
    yes faketime -f +2d rm -rf src => deletes src

program fakeroot eatmydata catchsegv ifne torsocks torify proxychains proxychains4 tini dumb-init catatonit rlwrap run-one heaptrack systemd-cat systemd-inhibit sandbox-exec firejail numactl cpulimit retry
  operands command:command...
  rule inner: runs command
    yes fakeroot rm -rf src => deletes src
    yes proxychains4 -q -f chain.conf rm -rf src => deletes src
    yes tini -g -- rm -rf src => deletes src
    yes systemd-inhibit --why backup rm -rf src => deletes src
    yes sandbox-exec -f rules.sb rm -rf src => deletes src
    yes firejail --net=none --quiet rm -rf src => deletes src
    yes numactl -N 0 -m 0 rm -rf src => deletes src
    yes cpulimit -l 50 -- rm -rf src => deletes src
    yes retry -t 3 -- rm -rf src => deletes src

extend proxychains proxychains4
  flags -q -f=path

extend tini dumb-init catatonit
  flags -g -s -v -c|--single-child

extend systemd-cat systemd-inhibit
  flags -t|--identifier=text -p|--priority=text --what=text --who=text --why=text --mode=text --list

extend sandbox-exec
  flags -f=path -n=text -p=text -D=text

extend firejail
  flags --quiet --noprofile --profile[=text] --net[=text] --private* --whitelist[=text] --blacklist[=text] --read-only[=text]
  flags --noroot --nonewprivs --seccomp* --caps* --nosound --timeout[=text]

extend numactl
  flags -N|--cpunodebind=text -m|--membind=text -C|--physcpubind=text -i|--interleave=text -p|--preferred=text -l|--localalloc
  flags -H|--hardware -s|--show

extend cpulimit
  flags -l|--limit=text -i|--include-children -z|--lazy -f|--foreground

extend retry
  flags -t|--times=text -d|--delay=text -u|--until=text -w|--while=text

# With -p, these look at or tune a process that is already running.
program ionice choom uclampset prlimit
  flags -p|--pid=text
  operands command:command...
  rule inner: runs command unless -p
    yes ionice -c 3 rm -rf src => deletes src
    yes prlimit --nofile=64 -v1000000 rm -rf src => deletes src
    yes choom -n 500 rm -rf src => deletes src
    no  ionice -c 3 -p 4312 4313

extend ionice
  flags -c|--class=text -n|--classdata=text -t|--ignore

extend choom uclampset
  flags -n|--adjust=text -m=text -M=text -a|--all-tasks -R|--reset-on-fork

extend prlimit
  flags -c|--core|-d|--data|-e|--nice|-f|--fsize|-i|--sigpending|-l|--memlock|-m|--rss|-n|--nofile[=text] -o|--output=text
  flags -q|--msgqueue|-r|--rtprio|-s|--stack|-t|--cpu|-u|--nproc|-v|--as|-x|--locks|-y|--rttime[=text] --noheadings --raw

program taskset chrt
  flags -p|--pid -a|--all-tasks -c|--cpu-list -b|--batch -d|--deadline -f|--fifo -i|--idle -o|--other -r|--rr -m|--max
  flags -R|--reset-on-fork -v|--verbose -T|--sched-runtime=text -P|--sched-period=text -D|--sched-deadline=text
  operands setting command:command...
  rule inner: runs command unless -p
    yes taskset -c 0 rm -rf src => deletes src
    yes chrt -f 10 rm -rf src => deletes src
    no  taskset -cp 0 4312

program setarch
  syntax any-flags
  flags -R|--addr-no-randomize -B|--32bit -L|--addr-compat-layout -3|--3gb -v|--verbose --list
  operands machine command:command...
  rule inner: runs command if machine ~ x86_64|i?86|aarch64|arm*|linux*|uname*|$*
    yes setarch x86_64 -R rm -rf src => deletes src
    no  setarch -R ls src
  rule native: runs machine command unless machine ~ x86_64|i?86|aarch64|arm*|linux*|uname*|$*
    yes setarch -R rm -- src/a.c => deletes src/a.c
    no  setarch x86_64 ls

program unshare nsenter
  flags -m|--mount -u|--uts -i|--ipc -n|--net -p|--pid -U|--user -C|--cgroup -T|--time -S|--setuid=text -G|--setgid=text
  operands command:command...
  rule inner: runs command
    yes unshare -rn git reset --hard => discards
    yes unshare -Urmp --propagation private rm -rf src => deletes src
    yes nsenter -t 1 -m -u rm -rf /srv/site => deletes /srv/site

extend unshare
  flags -r|--map-root-user -c|--map-current-user -f|--fork --map-auto --map-user|--map-users=text --map-group|--map-groups=text
  flags --kill-child[=text] --mount-proc[=path] --propagation=text --setgroups=text --keep-caps -R|--root=opaque -w|--wd=cwd
  flags --monotonic=text --boottime=text

extend nsenter
  flags -t|--target=text -a|--all -r|--root[=path] -w|--wd[=path] -W|--wdns=path -F|--no-fork -Z|--follow-context --preserve-credentials
  rule user: elevates
    yes nsenter -t 1 -a => elevates

program setpriv
  flags -d|--dump --nnp|--no-new-privs --ambient-caps=text --inh-caps=text --bounding-set=text --securebits=text --pdeathsig=text
  flags --reuid|--ruid|--euid|--regid|--rgid|--egid=text --groups=text --clear-groups --keep-groups --init-groups --reset-env
  flags --selinux-label=text --apparmor-profile=text
  operands command:command...
  rule user: elevates if --reuid
    yes setpriv --reuid 0 --init-groups id => elevates
    no  setpriv --no-new-privs id
  rule inner: runs command
    yes setpriv --inh-caps -all rm -rf src => deletes src

# Its command is judged as if it saw this machine's files where they are, which is what most sandboxes arrange.
program bwrap
  flags --unshare-* --share-net --die-with-parent --new-session --as-pid-1 --clearenv --disable-userns --chdir=cwd --args=opaque
  flags --bind|--bind-try|--dev-bind|--dev-bind-try|--ro-bind|--ro-bind-try=name,path --setenv|--symlink|--chmod=name,text
  flags --file|--bind-data|--ro-bind-data=name,path --proc|--dev|--tmpfs|--mqueue|--dir|--remount-ro|--lock-file=path
  flags --uid|--gid|--hostname|--unsetenv|--argv0|--cap-add|--cap-drop|--perms|--size|--seccomp=text
  operands command:command...
  rule inner: runs command
    yes bwrap --dev-bind / / --unshare-net --tmpfs /tmp rm -rf src => deletes src

program proot
  flags -r|--rootfs|-R|-S=opaque -b|--bind|-m|--mount=path -w|--pwd|--cwd=cwd -0|--root-id -q|--qemu=text
  operands command:command...
  rule inner: runs command
    yes proot -0 -b /opt rm -rf src => deletes src

program mpirun mpiexec
  syntax long-flags
  flags -n|-np|-c=text -x=text -bind-to=text -map-by=text -mca=name,text -oversubscribe -allow-run-as-root -wdir=cwd
  flags -H|-host|-hosts|-hostfile|-machinefile=opaque
  operands command:command...
  rule inner: runs command
    yes mpirun -np 4 rm -rf src => deletes src

# A debugger takes commands of its own, which can do anything.
program gdb rust-gdb
  syntax any-flags long-flags
  flags -args=command -ex=text -x=path
  rule own: opaque
    yes gdb -batch -ex run ./app => gap
  rule inner: runs -args if -args
    yes gdb -q --args rm -rf src => deletes src
    no  gdb ./app core

program lldb rust-lldb
  syntax any-flags
  operands word...
  rule own: opaque
    yes lldb ./app => gap
  rule inner: runs_after_separator
    yes lldb -b -o run -- rm -rf src => deletes src

program flock
  syntax any-flags
  flags -w|--wait|--timeout=text -E|--conflict-exit-code=text -c|--command=text
  flags -s|--shared -x|-e|--exclusive -u|--unlock -n|--nb|--nonblock -o|--close -F|--no-fork --verbose
  operands lock command:command...
  rule inner: runs command
    yes flock -n /tmp/lock rm -rf src => deletes src
  rule text: shell -c if -c
    yes flock /tmp/lock -c 'rm -rf src' => deletes src
    no  flock /tmp/lock ls

program chroot
  syntax any-flags
  flags --userspec=text --groups=text --skip-chdir
  operands root command:command...
  rule user: elevates
    yes chroot /mnt ls => elevates
  rule inner: runs command
    yes chroot /mnt rm -r /etc => deletes /etc

program watch
  syntax any-flags
  flags -n|--interval=text -q|--equexit=text
  flags -b|--beep -c|--color -d|--differences[=text] -e|--errexit -g|--chgexit -p|--precise -t|--no-title -w|--no-wrap -x|--exec
  operands command:command...
  rule inner: shell command
    yes watch -n 5 'rm -rf src' => deletes src

program hyperfine
  syntax any-flags
  flags -w|--warmup=text -r|--runs=text -p|--prepare=text -c|--cleanup|--conclude=text -s|--setup=text -n=text
  flags --export-json=text --export-markdown=text --export-csv=text
  flags -N --shell=text -i|--ignore-failure -m|--min-runs=text -M|--max-runs=text -u|--time-unit=text --style=text --show-output
  operands command...
  rule inner: shells command -p -c -s
    yes hyperfine -p 'rm -rf src' make => deletes src

program xargs gxargs
  flags -0|--null -r|--no-run-if-empty -t|--verbose -p|--interactive -x|--exit -o|--open-tty -n|--max-args=text
  flags -P|--max-procs=text -L|--max-lines=text -l[=text] -e|--eof[=text] --process-slot-var=text
  flags -s|--max-chars=text -R=text -S=text -E=text -I|-J=text -i|--replace[=text] -d|--delimiter=text -a|--arg-file=path
  operands command:command...
  rule inner: xargs command
    yes ls | xargs -n 50 rm -r => deletes * as wildcard
    yes git ls-files -z | xargs -0 -I{} rm {} => deletes as wildcard
    yes tool list | xargs rm => deletes as unknown wildcard

program parallel env_parallel sem
  flags -j|-P|--jobs|--max-procs=text -n|--max-args=text -N|--max-replace-args=text -L=text -I=text -a|--arg-file=path -0|--null
  flags -d|--delimiter=text -C|--colsep=text -q|--quote -k|--keep-order -u|--ungroup --group --lb|--line-buffer -m -X --xargs
  flags -r|--no-run-if-empty -t|--verbose -v --bar --eta --progress --tag --tagstring=text --will-cite|--no-notice --gnu --link
  flags --halt|--halt-on-error=text --retries=text --timeout=text --delay=text --load=text --memfree=text --nice=text --shuf
  flags --joblog=path --results=path --resume --resume-failed --tmpdir=path --wd|--workdir=cwd --env=text --header=text
  flags --pipe|--pipepart --block=text --id=text --wait --fg --dry-run|--dryrun
  flags -S|--sshlogin|--slf|--sshloginfile=text --nonall|--onall
  operands command:command...
  rule inner: parallel command unless --dry-run or -S
    yes parallel 'git -C {} reset --hard' ::: api web => discards
    yes parallel rm -rf {} ::: dist src => deletes dist, deletes src
    yes parallel rm {1}/{2.}.c ::: api web ::: a.o => deletes api/a.c, deletes web/a.c
    yes parallel rm -r {//} ::: src/a.c => deletes src
    yes parallel -I @@ rm -r @@/old ::: src => deletes src/old
    yes parallel ::: ls 'rm -r src' => deletes src
    yes parallel -q sh -c 'rm -r {}' ::: src => deletes src
    yes parallel rm ::: 'a b.txt' => deletes
    yes ls | parallel --jobs 4 rm -r => deletes * as wildcard
    yes parallel rm -r src ::: => deletes src
    yes parallel rm -r :::: folders.txt => deletes as unknown
    no  parallel echo ::: 'a; rm -r src' => deletes
    no  parallel --dry-run rm -r ::: src
  rule remote: parallel command as remote on -S if -S unless --dry-run
    yes parallel -S web1 --nonall rm -r /srv/site => deletes /srv/site as remote on web1
    no  parallel ls ::: src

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
