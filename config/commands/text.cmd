# Programs that print, search and reshape text.

program cat bat batcat less more zcat zless gzcat
  syntax any-flags
  operands file...
  output input
  rule show: prints file
    yes cat .env => reveals .env
    yes cat < ~/.aws/credentials => reveals ~/.aws/credentials
    yes cat .env* => reveals
    no  cat .env.example => reveals
    no  cat .env > /dev/null => reveals

program head tail ghead gtail
  syntax any-flags
  flags -n|--lines=text -c|--bytes=text
  operands file...
  output lines
  rule show: prints file
    yes head -n 3 .env => reveals .env
    yes cat .env | tail -1 => reveals .env

program tac nl rev fold fmt column expand unexpand paste join comm strings od hexdump iconv diff colordiff delta pr
  syntax any-flags
  operands file...
  output derived
  rule show: prints file
    yes diff .env .env.example => reveals .env

program sort shuf
  syntax any-flags
  flags -o|--output=path -k|--key=text -t=text -n=text --compress-program=opaque
  operands file...
  output lines
  rule show: prints file unless -o
    yes sort .env => reveals .env
    no  sort -o sorted.txt list.txt
  rule save: writes -o
    yes sort -o ~/.bashrc list.txt => writes ~/.bashrc

program uniq xxd
  syntax any-flags
  flags -f=text -s=text -w=text -l=text -g=text -r
  operands file output
  output decoded if -r
  output lines
  rule show: prints file
    yes xxd .env => reveals .env
  rule save: writes output
    yes uniq list.txt ~/.bashrc => writes ~/.bashrc

program tr envsubst ts pv
  syntax any-flags
  output derived

program cut
  syntax any-flags
  flags -d|--delimiter=text -f|--fields=text -c|-b=text
  operands file...
  rule names: filters file as names if -d ~ = and -f ~ 1
    yes cut -d= -f1 .env => reveals .env as names
    no  cut -d= -f2 .env
  rule show: filters file unless -d ~ = and -f ~ 1
    yes cut -d= -f2- .env => reveals .env
    no  cut -d= -f1 .env

program base64 base32 basenc
  syntax any-flags
  flags -d|-D|--decode -w|--wrap=text -i=path -o=path
  operands file
  output decoded if -d
  output derived
  rule show: prints file -i
    yes base64 -w0 .env => reveals .env
  rule save: writes -o
    yes base64 -d -o .env => writes .env

program grep egrep fgrep ggrep zgrep ag ack
  syntax any-flags
  flags -e|--regexp=text -f|--file=path -v|--invert-match -o|--only-matching -q|--quiet|--silent -c|--count
  flags -l|-L|--files-with-matches|--files-without-match -A=text -B=text -C=text -m|--max-count=text
  flags --include=text --exclude=text --exclude-dir=text
  operands word...
  output nothing if -q
  output summary if -c
  output paths if -l
  rule search: search word
    yes grep -i secret .env => reveals .env
    yes grep PORT .env => reveals .env as names
    yes env | grep -v '^#' => reveals
    no  grep -c API_KEY .env => reveals
    no  grep .env .gitignore => reveals

program rg
  syntax any-flags
  flags -e|--regexp=text -f|--file=path -v|--invert-match -o|--only-matching -q|--quiet -c|--count
  flags -l|--files-with-matches|--files -A=text -B=text -C=text -m|--max-count=text -g|--glob|--include=text
  flags -t|--type=text -T|--type-not=text -r|--replace=text --pre=opaque --hostname-bin=opaque
  operands word...
  output nothing if -q
  output summary if -c
  output paths if -l
  rule search: search word
    yes rg TOKEN .env.local => reveals .env.local
    yes rg --pre ./x.sh foo => gap

program sed gsed
  syntax any-flags
  flags -i|--in-place[=text] -e|--expression=text -f|--file=path -n|--quiet
  operands word...
  rule script: sed word
    yes sed -i 's/a/b/' .env => writes .env
    yes sed -i '' -e 's/a/b/' ~/.zshrc => writes ~/.zshrc
    yes sed -n '1,5p' .env => reveals .env
    yes sed 's/=.*/=hidden/' .env => reveals .env as names
    yes sed -n 'w /etc/hosts' a.txt => writes /etc/hosts
    no  sed -n '/write/,/we/p; s/w/e/g' a.txt => writes, gap

program awk gawk mawk nawk
  syntax any-flags
  flags -F=text -v=text -f=path -e=text -i=text
  operands word...
  rule script: awk word
    yes awk -F= '{print $1}' .env => reveals .env as names
    yes awk 'BEGIN { system("rm -r src") }' => deletes src
    yes awk '{ print > "out" }' a => gap
    no  awk '$1 > 5 { print $2 "|" }' a => gap

program jq gojq jaq yq
  syntax any-flags
  flags -f|--from-file=path -i|--inplace
  operands word...
  rule query: query word
    yes jq . credentials.json => reveals
    yes jq keys credentials.json => reveals as names
    yes yq -i '.on = "push"' .github/workflows/ci.yml => writes as ci

program seq expr bc dc yes date cal factor numfmt tput clear stty uuidgen man info tldr whatis apropos cloc tokei scc
  syntax any-flags

program pbcopy xclip xsel wl-copy clip
  syntax any-flags
  rule copy: works
    yes pbcopy < notes.md => works
