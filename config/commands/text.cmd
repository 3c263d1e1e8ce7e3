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

extend head ghead
  rule show: first_lines file
    yes head -n 3 .env => reveals .env

extend tail gtail
  rule show: last_lines file
    yes cat .env | tail -1 => reveals .env

program tac nl rev fold fmt column expand unexpand paste join comm strings od hexdump iconv diff colordiff delta pr pv
  syntax any-flags
  operands file...
  output derived
  # Their flags differ too much to list, so a flag's value may pass for a file, and the input always counts.
  rule show: prints file '-'
    yes diff .env .env.example => reveals .env
    yes env | column -t -s = => reveals
    yes cat .env | fold -w 80 => reveals .env
    no  cat notes.md | fold -w 80 => reveals

extend iconv
  flags -o|--output=path
  rule save: writes -o
    yes iconv -f latin1 a.txt -o b.txt => writes b.txt

program sort shuf
  syntax any-flags
  flags -o|--output=path -k|--key=text -t|--field-separator=text -S=text -T=path --compress-program=opaque
  operands file...
  output lines
  rule show: prints file unless -o
    yes sort -n .env => reveals .env
    yes shuf -n 3 .env => reveals .env
    no  sort -o sorted.txt list.txt
  rule save: writes -o
    yes sort -o ~/.bashrc list.txt => writes ~/.bashrc

extend shuf
  flags -n|--head-count=text

program uniq xxd
  syntax any-flags
  flags -f=text -s=text -w=text -r
  operands file output
  output decoded if -r
  output lines
  rule show: prints file
    yes xxd .env => reveals .env
    yes xxd -c 8 -ps .env => reveals .env
    yes uniq -c .env => reveals .env
  rule save: writes output
    yes uniq list.txt ~/.bashrc => writes ~/.bashrc

extend uniq
  flags -c|--count -d|--repeated -D -u|--unique -i|--ignore-case -z

extend xxd
  flags -p -i -u -b -e -a -c=text -g=text -l=text -n=text -o=text -ps

program tr ts
  syntax any-flags
  output derived

program envsubst
  flags -v|--variables
  operands names
  rule fill: fills_variables names unless -v
    yes echo 'key: ${API_KEY}' | envsubst => reveals $API_KEY
    yes envsubst < .env => reveals .env
    no  echo '$PORT $API_KEY' | envsubst '$PORT' => reveals
    no  envsubst -v '$API_KEY'

program cut
  syntax any-flags
  flags -d|--delimiter=text -f|--fields=text -c|-b=text
  operands file...
  rule names: filters file as names if -d ~ = and -f ~ 1
    yes cut -d= -f1 .env => reveals .env as names
    no  cut -d= -f2 .env
  rule show: columns file unless -d ~ = and -f ~ 1
    yes cut -d= -f2- .env => reveals .env
    no  cut -d= -f1 .env

program base64 base32 basenc
  syntax any-flags
  flags -d|-D|--decode -w|--wrap|-b=text -i=path -o=path
  operands file
  output decoded if -d
  output derived
  rule show: prints file -i
    yes base64 -w0 .env => reveals .env
  rule save: writes -o
    yes base64 -d -o .env => writes .env

program grep egrep fgrep ggrep zgrep ag ack rg
  syntax any-flags
  flags -e|--regexp=text -f|--file=path -v|--invert-match -o|--only-matching -q|--quiet|--silent -c|--count
  flags -l|--files-with-matches|--files-without-match -m|--max-count=text --include=text
  flags --exclude|--exclude-dir|--ignore-dir=text --exclude-from=path -i|--ignore-case -w|--word-regexp -F|--fixed-strings
  flags -A|--after-context=text -B|--before-context=text -C|--context=text
  operands word...
  output nothing if -q
  output summary if -c
  output paths if -l
  rule search: search word
    yes grep -i secret .env => reveals .env
    yes grep PORT .env => reveals .env as names
    yes env | grep -v '^#' => reveals
    yes rg TOKEN .env.local => reveals .env.local
    yes rg --pre ./x.sh foo => gap
    no  grep -c API_KEY .env => reveals
    no  grep .env .gitignore => reveals
    no  grep --context 2 .env README.md => reveals
    no  grep -L API_KEY .env => reveals
    no  rg --max-depth 2 -M 200 .env src => reveals

extend grep egrep fgrep ggrep zgrep ag ack
  flags -L|-l

extend grep egrep fgrep ggrep zgrep
  flags -r|-R|--recursive|--dereference-recursive -E|-P|--extended-regexp|--perl-regexp -h|--no-filename

extend ag rg
  flags -u|--unrestricted -.|--hidden --no-ignore|--no-ignore-vcs|--skip-vcs-ignores -S|--smart-case

extend rg
  flags --files|-l -g|--glob|--iglob|--include=text -t|--type=text -T|--type-not=text --type-add=text -r|--replace=text
  flags -d|--max-depth=text -M|--max-columns=text --max-filesize=text -j|--threads=text -E|--encoding=text --ignore-file=path
  flags --sort|--sortr=text --color=text --colors=text --engine=text -I|--no-filename --pre=opaque --hostname-bin=opaque

program sed gsed
  syntax any-flags
  flags -i|--in-place[=text] -e|--expression=text -f|--file=path -n|--quiet|--silent -E|-r|--regexp-extended
  flags -s|--separate -u|--unbuffered -z|--null-data --posix --debug --follow-symlinks --sandbox
  operands word...
  rule script: sed word
    yes sed -i 's/a/b/' .env => writes .env
    yes sed -i '' -e 's/a/b/' ~/.zshrc => writes ~/.zshrc
    yes sed -n -i 's/a/b/' a.txt => writes a.txt as empties
    no  sed -n -i '1,5p' a.txt => writes as empties
    no  sed -i '/a/d' a.txt => writes as empties
    yes sed -n '1,5p' .env => reveals .env
    yes sed 's/=.*/=hidden/' .env => reveals .env as names
    yes sed -n 'w /etc/hosts' a.txt => writes /etc/hosts
    no  sed -n '/write/,/we/p; s/w/e/g' a.txt => writes, gap

program awk gawk mawk nawk
  syntax any-flags
  flags -F=text -v|--assign=text -f=path -e=text -i=text
  flags --posix --csv --re-interval -b -M
  operands word...
  rule script: awk word
    yes awk -F= '{print $1}' .env => reveals .env as names
    yes awk 'BEGIN { system("rm -r src") }' => deletes src
    yes awk '{ print > "out" }' a => gap
    no  awk '$1 > 5 { print $2 "|" }' a => gap

program jq gojq jaq yq
  syntax any-flags
  flags -f|--from-file=path -i|--inplace --indent=text --arg|--argjson=name,text
  operands word...
  rule query: query word
    yes jq . credentials.json => reveals
    yes jq keys credentials.json => reveals as names
    yes yq eval . secrets.yaml => reveals secrets.yaml
    no  yq e .env app.yaml => reveals
    yes jq -r .gitlab.token services.json => reveals
    yes yq -i '.on = "push"' .github/workflows/ci.yml => writes as ci

program seq expr bc dc yes cal factor numfmt tput clear stty uuidgen man info tldr whatis apropos cloc tokei scc
  syntax any-flags

program pbcopy xclip xsel wl-copy clip
  syntax any-flags
  rule copy: works
    yes pbcopy < notes.md => works
