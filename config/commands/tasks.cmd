# Task runners. A task is judged by what it runs, and by its name where that cannot be read.

program make gmake mingw32-make
  syntax any-flags
  flags -C|--directory=cwd -f|--file|--makefile=path -n|--dry-run|--just-print|--recon|-q|--question|-t|--touch
  flags -j|--jobs[=text] -l|--load-average|--max-load[=text] -I|--include-dir=path -o|--old-file|--assume-old=path -W|--what-if|--new-file|--assume-new=path -E|--eval=opaque
  flags -s|--silent|--quiet -k|--keep-going -B|--always-make -i|--ignore-errors -r|--no-builtin-rules -R|--no-builtin-variables
  flags -w|--print-directory --no-print-directory -O|--output-sync[=text] -e|--environment-overrides -p|--print-data-base -d
  flags --debug[=text] --trace --warn-undefined-variables -S|--stop
  flags -b|-m -L|--check-symlink-times
  operands target...
  rule recipe: make target unless -n
    yes make -j 8 build CC=clang => works
    yes make -C api deploy => deploys
    no  make -n deploy
  rule preview: fetches if -n
    yes make -n deploy => fetches
    no  make deploy

program just
  syntax any-flags assignments
  flags -f|--justfile=path -d|--working-directory=cwd -c|--command=command --dotenv-path|-E=path
  flags --dotenv-filename=text --shell=text --shell-arg=text --color=text --set=name,text
  flags -n|--dry-run|-l|--list|--summary|--dump|--evaluate|--variables|--fmt|--groups|-s|--show
  flags -q|--quiet -v|--verbose -u|--unsorted --unstable --check --yes --no-deps --no-dotenv
  operands recipe:command...
  rule recipe: just recipe unless -n or -c
    yes just deploy prod => deploys
    yes just --color never deploy => deploys
    yes just --set stage one deploy => deploys
    no  just --show deploy
  rule inner: runs -c
    yes just -c rm -r src => deletes src
  rule preview: works if -n
    yes just --list => works
    no  just deploy

program task go-task mage invoke inv poe doit grunt gulp moon melos earthly
  syntax any-flags
  flags -d|--dir=cwd -t|--taskfile=path -l|--list|-a|--list-all|--summary|--dry|-n|--tasks
  flags -v|--verbose -s|--silent -p|--parallel -w|--watch -f|--force -e|--echo --json
  operands name...
  rule named: task_named name unless -l
    yes task lint deploy => deploys
    yes task => gap
    no  task --list
  rule preview: works if -l
    yes task --list => works
    no  task deploy

program npm-run-all run-s run-p
  syntax any-flags
  flags --max-parallel=text
  flags -p|--parallel -s|--sequential|--serial -c|--continue-on-error -l|--print-label -n|--print-name -r|--race --silent
  operands script...
  rule tasks: package_scripts script
    yes run-s build deploy => deploys

program concurrently conc
  syntax any-flags
  flags -n|--names=text -c|--prefix-colors=text -p|--prefix=text -s|--success=text -m|--max-processes=text --restart-tries=text
  flags -k|--kill-others --kill-others-on-fail -r|--raw -g|--group --timings --no-color -i|--handle-input
  operands command...
  rule inner: concurrently command
    yes concurrently -n a,b 'tsc -w' 'rm -r src' => deletes src
    yes concurrently npm:deploy => deploys

program turbo
  syntax any-flags
  flags -F|--filter=text --cwd=cwd --concurrency=text --cache-dir=path --output-logs=text --ui=text --dry|--dry-run[=text]
  flags --only
  flags --force[=text] --parallel --continue[=text] --affected --no-cache --no-daemon --cache=text --env-mode=text --log-order=text
  flags --log-prefix=text --summarize --graph[=text]
  operands task...
  rule tasks: workspace_scripts task unless --dry
    yes turbo deploy --filter web => deploys
    no  turbo deploy --dry-run
  sub ls|info|query|bin
  sub run|watch
    operands task...
    rule tasks: workspace_scripts task unless --dry
      yes turbo run build lint => works
      no  turbo run deploy --dry=json
  sub prune|daemon|gen|generate
    rule work: works
      yes turbo prune web => works

program nx
  syntax any-flags
  flags -t|--target|--targets=text -p|--projects=text -c|--configuration=text --base=text --head=text -d|--dry-run
  flags --all --exclude=text --parallel[=text] --skip-nx-cache --verbose --watch --output-style=text --nx-bail --coverage --fix --prod
  operands target project...
  rule named: task_named target if target unless -d
    yes nx deploy api => deploys
    no  nx release --dry-run
  sub show|graph|list|report
  sub generate|g|reset|format|format:*|migrate|init|add|sync|daemon
    rule work: works
      yes nx g component button => works
  sub run|run-many|affected
    operands more...
    rule named: task_named -t more
      yes nx affected -t build deploy => deploys
      yes nx run api:test => works

program lerna rush
  syntax any-flags
  flags --scope|--filter=text --since[=text] --concurrency=text --no-push
  flags --stream --parallel --no-bail --ignore=text --include-dependencies --no-private
  sub list|ls|changed|diff|info|check
  sub bootstrap|clean|link|add|init|install|update|build|rebuild|change
    rule work: works
      yes lerna bootstrap => works
  sub run
    operands script rest...
    rule task: workspace_scripts script
      yes lerna run deploy => deploys
  sub exec
    operands command:command...
    rule inner: shell command
      yes lerna exec -- rm -r src => deletes src
  sub publish
    rule package: publishes
      yes lerna publish from-git --no-push => publishes
  sub version
    rule package: publishes unless --no-push
      yes lerna version minor => publishes
      no  lerna version --no-push

# Another program of that name runs a command for each line of its input.
extend rush
  flags -j|--jobs=text -k|--keep-order --dry-run
  operands command...
  rule each: parallel command if command ~ *{*}* unless --dry-run
    yes echo src | rush -j 4 'rm -r {}' => deletes src
    no  rush build
  rule own: opaque command if command unless command ~ *{*}*
    yes rush deploy => deploys
    no  rush 'echo {}'

program watchexec entr
  syntax any-flags
  operands command:command...
  rule inner: shell command
    yes watchexec -e rs -d 100 rm -r src => deletes src
    yes ls | entr -d rm -r src => deletes src

extend watchexec
  flags -e|--exts=text -w|--watch=path -W=path -i|--ignore=text -f|--filter=text -d|--debounce=text -s|--signal=text
  flags -o|--on-busy-update=text -E|--env=text --shell=text --workdir=cwd --stop-signal=text --stop-timeout=text
  flags -r|--restart -c|--clear[=text] -n -p|--postpone -q|--quiet --no-vcs-ignore

extend entr
  flags -a -c -d -n -p -r -s -z
