# Finding, managing and ending processes.

program ps pstree top htop
  syntax any-flags
  flags -p|--pid|--ppid=text -o=text
  output summary if -p
  output processes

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
    no  kill -0 4312 => kills

program pkill killall
  syntax any-flags long-flags
  flags -u|-U|--user=text -P|--parent=text -s|--signal=text -F|--pidfile=path -0
  operands pattern...
  rule end: kills_named pattern unless -P or -F or -0
    yes killall -9 node => kills node as runtime
    yes pkill -u me => kills as runtime
    yes pkill -f 'node server.js' => kills as project
    yes pkill -f -l node => kills node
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
