# The shell's own commands, and the shells.

program true false : exit return break continue wait jobs bg fg disown setopt unsetopt shopt umask ulimit hash unalias
  syntax any-flags
  flags --*
  output nothing

program test [ [[ sleep type whence times dirs help compgen autoload emulate sync
  syntax any-flags
  flags --*

program getopts let
  syntax any-flags
  rule assign: forgets words
    yes n=0; let n++; [ $n = 0 ] || rm -r src => deletes src

program cd chdir
  flags -P -L -e -q
  operands folder
  rule enter: changes_folder folder
    yes cd src && rm -r lib => deletes src/lib
    yes cd /tmp && cd - && rm -r lib => deletes lib as project
    yes cd && rm -r lib => deletes ~/lib

program pushd
  operands folder
  rule enter: pushes_folder folder
    yes pushd src; rm -r lib => deletes src/lib

program popd
  rule leave: pops_folder
    yes pushd /tmp; popd; rm -r lib => deletes lib as project

program pwd
  flags -P -L -W
  rule show: prints_absolute '.'
    yes rm -r "$(pwd)/src" => deletes src as project

program echo print
  syntax flags-first any-flags
  flags -n -e -E
  flags --*
  operands text...
  rule show: echo text
    yes echo "$API_TOKEN" => reveals $API_TOKEN
    yes echo src | xargs rm -r => deletes src
    no  echo rm -rf src => deletes
    no  echo "${#API_TOKEN} ${API_TOKEN:+set}" => reveals

program printf
  syntax flags-first any-flags
  flags -v=text
  flags --*
  operands text...
  rule show: formats text
    yes printf '%s\n' "$API_TOKEN" => reveals $API_TOKEN
    yes printf '%s\n' lib src | xargs rm -r => deletes lib, deletes src

program read mapfile readarray
  syntax any-flags
  flags -a=text -d=text -n=text -N=text -p=text -t=text -u=text
  operands name...
  rule assign: reads_variables name -a
    yes find . -name '*.o' | while read -r f; do rm "$f"; done => deletes **/*.o as generated

program export
  operands name...
  rule assign: exports name
    yes export "OUT=src"; rm -r $OUT => deletes src

program declare typeset local readonly
  flags -x
  operands name...
  rule assign: declares name
    yes declare -x "OUT=src"; rm -r $OUT => deletes src

extend export declare typeset local readonly
  syntax any-flags
  flags -p -f|-F
  flags -a -A -g -i -l -u -n -r -t
  rule all: reveals as bulk unless name or -f
    yes export -p => reveals
    no  export A=1

extend declare typeset
  rule show: prints_variables name if -p unless -f
    yes declare -p API_KEY => reveals $API_KEY
    no  declare API_KEY

program unset
  flags -v -f
  operands name...
  rule forget: unsets name
    yes OUT=dist; unset OUT; rm -rf "$OUT"/* => deletes /*

program set
  syntax any-flags
  flags -o=text
  flags -a -b -e -f -h -k -m -n -p -t -u -v -x -B -C -E -H -P -T
  operands argument...
  rule arguments: sets_arguments argument if words ~ --
    yes set -- src; rm -r "$1" => deletes src
    no  set -euo pipefail
  rule options: sets_options if words ~ -*e*|+*e*|errexit|-*x*|+*x*|xtrace
    yes set -eu
    yes set -x; source .env => reveals .env
    no  set -u
  rule all: reveals as bulk unless words
    yes set => reveals
    no  set +e

program shift
  operands count
  rule drop: shifts count
    yes f() { shift; rm -r "$1"; }; f dist src => deletes src

program alias
  syntax any-flags
  operands definition...
  rule define: opaque if definition ~ *=*
    yes alias ls='rm -r' => gap
    no  alias ls

program source .
  operands script:command...
  rule run: sources script
    yes echo 'rm -r src' > x.sh; . ./x.sh => deletes src
    yes source <(echo cm0gLXIgc3Jj | base64 -d) => runs_decoded
    no  set -a; source .env; set +a => reveals

program eval
  operands text:command...
  rule run: evaluates text
    yes eval "rm -r src" => deletes src
    yes eval "$(echo cm0gLXIgc3Jj | base64 -d)" => runs_decoded
    yes eval "$(tool init)" => gap

program trap
  flags -p -l
  operands code signal...
  rule later: traps code
    yes trap 'rm -rf "$t"' EXIT; t=$(mktemp -d) => deletes as temp
    yes trap 'rm -rf src' EXIT => deletes src

program command builtin exec noglob nocorrect
  flags -v|-V -p -a=text -c -l
  operands command:command...
  rule inner: runs_here command unless -v
    yes command rm -r src => deletes src
    no  command -v rm

program sh bash zsh dash ksh ash mksh oksh pdksh yash posh rbash
  syntax any-flags
  flags -c -s -n -o=text -O=text --rcfile=opaque --init-file=opaque
  flags -a -e -f -i -l|--login -m -u -v|--verbose -x -C -E --norc --noprofile --posix --noediting --no-rcs
  operands script:command...
  rule run: posix_shell script unless -n
    yes bash -lc 'rm -r "$1"' _ src => deletes src
    yes bash -euo pipefail -c 'rm -r src' => deletes src
    yes sh <<< 'rm -r src' => deletes src
    yes bash scripts/deploy.sh => deploys
    no  bash -n scripts/deploy.sh

program fish
  syntax any-flags
  flags -c|--command=text
  flags -i|--interactive -l|--login -N|--no-config -P|--private
  rule inline: shell -c
    yes fish -c 'rm -r src' => deletes src
