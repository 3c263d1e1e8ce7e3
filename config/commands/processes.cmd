# Finding, managing and ending processes.

program pstree top htop
  syntax any-flags
  flags -p|--pid=text
  output summary if -p
  output processes

program ps
  flags -p|-q|--pid|--ppid=text -o|-O|--format=text -C=text -u|-U|--user|--User=text -g|-G|--group=text -t|--tty=text --sort=text
  flags -e|-A -a -x -f -F -l -j -w -H -L -T -M -m -c -r -v -h -y -d -N -W -E --forest --no-headers|--no-heading --cols|--width=text
  operands style rest...
  output input if -E or -o ~ *environ* or style ~ e*|a*e*|u*e*|w*e*|x*e* or rest ~ e|ew|eww|wwe unless style ~ *,*|*o*
  output summary if -p
  output processes
  rule environment: reveals as bulk if -E or -o ~ *environ* or style ~ e*|a*e*|u*e*|w*e*|x*e* or rest ~ e|ew|eww|wwe unless style ~ *,*|*o*
    says prints the environment of processes, secrets included
    yes ps eww -p 4242 => reveals
    yes ps auxe | grep node => reveals
    yes ps -p 4242 -wwE => reveals
    no  ps -ef
    no  ps -u alex -o pid,etime
    no  ps axo pid,user
    no  ps -aux

program pgrep pidof
  syntax any-flags
  flags -u|-U=text -P=text -d=text
  operands pattern...
  rule find: finds_processes pattern unless -P
    yes kill $(pgrep node) => kills node as runtime
    no  pgrep -P 4312

program lsof netstat ss
  syntax any-flags
  operands port...
  rule find: finds_processes words as port
    yes lsof -ti:3000 | xargs kill -9 => kills as port

program fuser
  syntax any-flags
  flags -k|--kill
  flags -v|--verbose -s|--silent -u|--user -m|--mount -a|--all -n|--namespace=text -i|--interactive -4 -6
  operands port...
  rule end: kills port as port if -k
    yes fuser -k 3000/tcp => kills 3000/tcp as port
    no  fuser 3000/tcp

program kill
  syntax any-flags long-flags
  rule end: kills_ids words
    yes kill -9 4312 => kills 4312 as project
    yes kill -9 -1 => kills as runtime
    yes ps aux | grep '[p]ython' | awk '{print $2}' | xargs kill => kills as runtime
    no  kill $(ps aux | grep 48213 | grep python | awk '{print $2}') => kills as runtime
    no  ps aux | grep node | grep server.js | grep -v grep | awk '{print $2}' | xargs kill => kills as runtime
    no  kill -0 4312 => kills

program pkill killall
  syntax any-flags long-flags
  flags -u|-U|--user=text -P|--parent=text -s|--signal=text -F|--pidfile=path -0
  flags -f|-full -x|-exact -i|-ignore-case -n|-newest -o|-oldest -e|-echo -c|-count -q|-quiet -w|-wait -9 -15 -2 -1
  flags -KILL -TERM -INT -HUP -QUIT -USR1 -USR2 -STOP -CONT -SIG*
  operands pattern...
  rule end: kills_named pattern unless -P or -F or -0
    yes killall -9 node => kills node as runtime
    yes pkill -u me => kills as runtime
    yes pkill -f 'node server.js' => kills as project
    yes pkill -f -l node => kills node
    yes pkill python3.12 => kills as runtime
    no  pkill -f 'python.*9410' => kills as runtime
    no  pkill -P 4312
    no  killall -l
  rule own: kills -P -F as project if -P or -F
    yes pkill -P 4312 => kills 4312
    no  pkill vite

# To killall, -l only lists the signals.
extend killall
  flags -l|-0

program pm2 forever
  syntax any-flags
  flags -n|--name=text --env=text --lines=text
  flags -f|--force -s|--silent -i|--instances=text --watch --update-env --no-daemon --only=text --time --interpreter=text
  sub list|ls|l|ps|status|logs|log|show|describe|info|monit|ping|pid
  sub env|jlist|prettylist
    rule all: reveals as names
      yes pm2 env 0 => reveals
  sub start|restart|reload|startOrRestart|startOrReload|stop|delete|del|scale|flush|save|resurrect|update
    operands name...
    rule one: kills name unless name ~ all
      says starts or stops {} in the process manager
      yes pm2 restart api => kills api
      no  pm2 delete all
    rule every: kills name as system if name ~ all
      says acts on every process that the process manager runs, other projects' too
      yes pm2 delete all => kills as system
      no  pm2 delete api
  sub kill|stopall
    rule every: kills as system
      says ends every process that the process manager runs, other projects' too
      yes pm2 kill => kills as system
  sub startup|unstartup
    rule boot: changes_system
      yes pm2 startup => changes_system
  sub deploy
    rule deploy: deploys
      yes pm2 deploy production => deploys

extend ss
  flags -K|--kill -n|--numeric -r|--resolve -a|--all -l|--listening -o|--options -e|--extended -m|--memory
  flags -p|--processes -T|--threads -i|--info -s|--summary -b|--bpf -E|--events -Z|--context -z|--contexts
  flags -4|--ipv4 -6|--ipv6 -0|--packet -t|--tcp -M|--mptcp -S|--sctp -u|--udp -d|--dccp -w|--raw -x|--unix
  flags --tipc|--vsock|--xdp|--tipcinfo|--tos|--cgroup|--inet-sockopt -H|--no-header -O|--oneline -V
  flags -N|--net=text -f|--family=text -A|--query|--socket=text -F|--filter=path -D|--diag=path
  rule dump: writes -D
    yes ss -t -D sockets.bin => writes sockets.bin
  rule close: changes_system if -K
    says closes other programs' connections
    yes ss -K dst 10.0.0.1 => changes_system
    no  ss -tlnp => gap
