# Programs that look at files, binaries, processes and traffic.

# Files. A secret stays one in whatever form it is shown.

program glow mdcat hexyl gron htmlq pup fx jless difft icdiff sdiff diff3 wdiff zdiff bzcat xzcat zstdcat lz4cat pygmentize csvlook csvcut csvgrep csvstat csvsort csvjson csvjoin csvstack csvformat in2csv
  syntax any-flags
  operands file...
  output derived
  rule show: prints file '-'
    yes difft .env .env.example => reveals .env
    yes gron credentials.json => reveals
    no  csvlook orders.csv => reveals

extend sdiff pygmentize
  flags -o|--output=path
  rule save: writes -o
    yes pygmentize -o ~/.bashrc app.py => writes ~/.bashrc

# Any argument but a plain path into the document is JavaScript.
extend fx
  rule code: opaque if file ~ *(*
    yes fx a.json 'save(x)' => gap
    no  fx a.json .name

program xsv
  syntax any-flags
  flags -o|--output=path -d|--delimiter=text
  sub cat|count|fixlengths|flatten|fmt|frequency|headers|input|join|sample|search|select|slice|sort|stats|table
    operands word...
    output derived
    rule show: prints word '-'
      yes xsv cat rows .env => reveals .env
    rule save: writes -o
      yes xsv sort -o sorted.csv orders.csv => writes sorted.csv

# The expressions of put and filter can write files and run commands.
program mlr
  syntax any-flags
  flags --from=path -I --prepipe|--prepipex|--load|--mload=opaque
  operands word...
  output derived
  rule show: prints word --from '-'
    yes mlr --icsv --opprint cat .env => reveals .env
  rule code: opaque if -I or word ~ put|filter|tee|split
    yes mlr -I --csv head -n 1 orders.csv => gap
    no  mlr --csv sort -nr total orders.csv

program sd
  flags -p|--preview -F|--fixed-strings -s|--string-mode -n|--max-replacements=text -f|--flags=text
  operands find replacement file...
  output derived
  rule show: prints file if -p
    yes sd -p a b .env => reveals .env
    no  sd a b notes.md
  rule edit: writes file as modifies unless -p
    yes sd ubuntu macos .github/workflows/ci.yml => writes as ci
    no  sd -p a b notes.md

program dust duf zipinfo diffstat sha224sum sha384sum b3sum xxhsum crc32 namei lslocks lsns onefetch sloccount
  syntax any-flags

# Binaries.

program bloaty checksec pahole eu-readelf llvm-nm llvm-objdump llvm-readelf llvm-readobj llvm-size llvm-dwarfdump llvm-symbolizer llvm-cxxfilt rustfilt wasm-objdump wasm-validate twiggy
  syntax any-flags

program wasm2wat wasm-dis
  syntax any-flags
  flags -o|--output=path
  rule save: writes -o
    yes wasm2wat app.wasm -o app.wat => writes app.wat

# Processes and the machine.

program btop atop iotop iftop nvtop gpustat rocminfo clinfo vulkaninfo glxinfo lstopo lsipc pmap pstack neofetch fastfetch
  syntax any-flags

program procs
  syntax any-flags
  output processes

# Profilers. What they start is judged like any command.

program perf
  sub list|version|evlist|diff|annotate|report|top|buildid-list
    syntax any-flags
    flags --objdump=opaque --addr2line=opaque
  sub script
    flags -i|--input=path -F|--fields=text --header --no-* --max-stack=text
  sub stat|record|trace
    flags -e|--event=text -p|--pid=text -t|--tid=text -C|--cpu=text -F|--freq=text -c|--count=text -r|--repeat=text
    flags -o|--output=path -x|--field-separator=text -I|--interval-print=text -D|--delay=text -M|--metrics=text
    flags -m|--mmap-pages=text --call-graph=text --timeout=text --pre|--post=opaque
    flags -a|--all-cpus -g -d -s -b -q|--quiet -v|--verbose --all-user --all-kernel --per-thread --topdown --table --no-*
    operands command:command...
    rule inner: runs command if command
      yes perf stat -r 5 -e cycles rm -rf src => deletes src
      no  perf record -g -p 4312
    rule save: writes -o
      yes perf record -o /tmp/perf.data -- ls => writes /tmp/perf.data

program py-spy
  flags -p|--pid=text -r|--rate=text -s|--subprocesses -g|--gil -i|--idle -n|--native --nonblocking --full-filenames
  sub dump
    flags -c|--core=path -j|--json -l|--locals
    rule locals: reveals 'locals' as names if -l
      yes py-spy dump -l -p 4312 => reveals as names
      no  py-spy dump -p 4312
  sub record|top
    flags -o|--output=path -f|--format=text -d|--duration=text -F|--function -t|--threads --nolineno
    operands command:command...
    rule inner: runs command if command
      yes py-spy record -o p.svg -- python -c "import shutil; shutil.rmtree('src')" => deletes src
      no  py-spy top -p 4312
    rule save: writes -o
      yes py-spy record -o p.svg -p 4312 => writes p.svg

program callgrind_annotate cg_annotate ms_print gprof heaptrack_print
  syntax any-flags

# Traffic.

program tshark
  syntax any-flags
  flags -r|--read-file=path -w=path -X=opaque -C=text -o=text -z=text -e=text -Y|--display-filter=text -R|--read-filter=text
  flags -T=text -E=text -f=text -F=text -i|--interface=text -c=text -a|--autostop=text -b|--ring-buffer=text -d=text -t=text
  flags -O=text -j|-J=text -N=text -s=text -S=text -y=text -2 -n -q -Q -l -V -x -P -D -p --export-objects=opaque
  rule save: writes -w if -w !~ -
    yes tshark -i lo -c 10 -w /tmp/lo.pcap => writes /tmp/lo.pcap
    no  tshark -r lo.pcap -Y http -T fields -e http.host
  rule passwords: reveals if -z ~ credentials or -e ~ http.authorization|http.authbasic|http.cookie|*password*
    yes tshark -r lo.pcap -q -z credentials => reveals
    no  tshark -r lo.pcap -q -z conv,tcp

program tcpdump
  syntax any-flags
  flags -r=path -w=path -z=opaque -i=text -c=text -s=text -C=text -G=text -W=text -F=path -Z=text
  rule save: writes -w
    yes tcpdump -nn -i lo -w /tmp/lo.pcap port 80 => writes /tmp/lo.pcap

# A load test of this machine is routine. One of any other may take a service down.
program ab wrk hey
  flags -n=text -c|--connections=text -t|--threads=text -d|--duration=text -z=text -q -k -l -r --latency --timeout=text
  operands url:url
  rule load: connects url
    yes ab -n 100 -c 5 http://localhost:3000/ => fetches localhost
  rule elsewhere: opaque if url !~ http://localhost|http://localhost:*|http://localhost/*|http://127.0.0.1:*|http://127.0.0.1/* or url ~ *@*
    yes wrk -t2 -c100 -d30s https://example.com/ => gap
    no  hey -n 100 http://127.0.0.1:8080/health

program capinfos captype
  syntax any-flags
