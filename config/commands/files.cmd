# Files and archives.

program rm grm unlink srm
  flags -r|-R|--recursive -f|--force -d|--dir -v|--verbose -i|--interactive -I -P --no-preserve-root --preserve-root --one-file-system
  operands target...
  rule file: deletes target unless -r
    yes rm -- -r => deletes -r
    no  rm -fr src
  rule tree: deletes target as tree if -r
    yes rm dist -Rf => deletes dist as tree generated
    yes rm -rf "$OUT" => deletes $OUT as unknown
    yes rm -rf {src,lib} => deletes src, deletes lib
    yes rm -rf _build deps => deletes deps as generated
    no  rm -rf app/api/deps => deletes as generated
    yes mkdir scratch && rm -rf scratch => deletes scratch as fresh
    no  echo rm -rf src

program rmdir
  syntax any-flags
  rule empty: works
    yes rmdir old => works

program shred
  syntax any-flags
  flags -n|--iterations=text -s|--size=text
  flags -f|--force -u --remove[=text] -v|--verbose -x|--exact -z|--zero
  operands target...
  rule wipe: deletes target as wipes
    yes shred -n 3 -u ~/notes.txt => deletes ~/notes.txt

program trash trash-put
  syntax any-flags
  flags -v|--verbose -r|-R|--recursive -f|--force
  operands target...
  rule move: writes target as modifies removes
    yes trash .env => writes .env

program cp gcp install
  syntax any-flags
  flags -t|--target-directory=path -m|--mode=text -o|--owner=text -g|--group=text -S|--suffix=text -n|--no-clobber
  flags -b|--backup[=text] --update[=text]
  flags -r|-R|--recursive -a|--archive -f|--force -p --preserve[=text] --no-preserve=text -v|--verbose -i|--interactive
  flags -L|--dereference -P|--no-dereference -H -d -D -c -u -x|--one-file-system --reflink[=text] --sparse=text --parents
  flags -T|--no-target-directory -l|--link -s|--symbolic-link|--strip -C|--compare -X --strip-trailing-slashes
  operands path...
  rule copy: copies path -t
    yes cp .env.example .env => writes .env as secret
    yes cp -t ~ .bashrc => writes ~/.bashrc
    yes cp hook .git/hooks/ => writes .git/hooks/hook
    yes cp .env /tmp/e && cat /tmp/e => reveals .env

program mv gmv
  syntax any-flags
  flags -t|--target-directory=path -S|--suffix=text -n|--no-clobber -b|--backup[=text] --update[=text]
  flags -f|--force -v|--verbose -i|--interactive -u -T|--no-target-directory --strip-trailing-slashes
  operands path...
  rule move: moves path -t
    yes mv src /tmp/ => deletes src as tree
    yes mv notes.md dist/ && rm -rf dist => deletes dist as unsaved
    no  mv src lib => deletes

program ln
  syntax any-flags
  flags -t|--target-directory=path -f|--force -b|--backup[=text]
  flags -s|--symbolic -n|-h|--no-dereference -v|--verbose -r|--relative -T|--no-target-directory -i|--interactive
  operands path...
  rule link: links path -t
    yes ln -sf dotfiles/zshrc ~/.zshrc => writes ~/.zshrc
    yes ln -s ~/Documents build && rm -rf build/ => deletes ~/Documents

program mkdir mkfifo
  flags -p|--parents -v|--verbose -m|--mode=text
  operands folder...
  output nothing
  rule make: creates folder
    yes mkdir -p a/b => creates a/b

program touch
  syntax any-flags
  flags -d|--date=text -t=text -r|--reference=path
  operands file...
  rule make: creates file
    yes touch a.txt => creates a.txt

program mktemp
  flags -d|--directory -u -q -t -p=path --tmpdir[=path] --suffix=text
  operands template
  rule make: temp_path template
    yes d=$(mktemp -d); rm -rf "$d" => deletes as temp
    yes d=$(mktemp -d work.XXXX); rm -rf "$d" => deletes as fresh

program sponge
  flags -a
  operands file...
  output input
  rule write: saves_input file as saves unless -a
    yes sort .env | sponge .env => writes .env
    no  ls | sponge -a out.txt
  rule append: saves_input file as appends if -a
    yes echo x | sponge -a ~/.zshrc => writes ~/.zshrc as appends
    no  ls | sponge out.txt

program tee
  flags -a|--append -i -p
  operands file...
  output input
  rule write: saves_input file unless -a
    yes echo A=1 | tee .env => writes .env
    yes sort a.txt | tee a.txt => writes a.txt as empties
    no  ls | tee -a out.txt
  rule append: saves_input file as appends if -a
    yes echo x | tee -a ~/.zshrc => writes ~/.zshrc as appends
    no  ls | tee out.txt

program truncate
  flags -s|--size=text -c|--no-create -r|--reference=path
  operands file...
  rule cut: deletes file as empties unless -s ~ +*|>*|%*
    says empties {}
    yes truncate -s 0 ~/app.db => deletes ~/app.db
    no  truncate -s +1M disk.img
  rule grow: writes file as appends if -s ~ +*|>*|%*
    yes truncate -s +1M disk.img => writes disk.img as appends
    no  truncate -s 0 disk.img

program dd
  flags if|input=path of=path bs=text count=text skip=text seek=text conv=text status=text oflag=text iflag=text
  rule write: writes of unless input ~ /dev/null
    yes dd if=a.img of=/dev/sda bs=4M => writes /dev/sda as device
    no  dd if=/dev/null of=a.txt
  rule empty: writes of as empties if input ~ /dev/null
    yes dd if=/dev/null of=a.txt => writes a.txt as empties
    no  dd if=b.txt of=a.txt
  rule show: prints input unless of
    yes dd if=.env => reveals .env
    no  dd if=.env of=/dev/null

program chmod chown chgrp chattr chflags setfacl
  syntax any-flags
  flags -R|--recursive -x|-w|-r|-a
  flags -v|--verbose -c|--changes -f|--silent|--quiet -h|--no-dereference -H -L -P --reference=path --preserve-root
  operands setting path...
  rule change: changes_permissions path setting if -x
    yes chmod -x /usr/bin/env => changes_permissions /usr/bin/env as system
    no  chmod +x run.sh
  rule like: changes_permissions setting if --reference
    yes chown -R --reference=README.md /etc => changes_permissions /etc
    yes chmod --reference README.md /usr => changes_permissions /usr
    no  chmod 644 README.md
  rule set: changes_permissions path
    yes chown -R me /usr/lib => changes_permissions /usr/lib as system

program ls dir eza exa lsd
  syntax any-flags
  flags -d|--directory -A|-a|--all|--almost-all
  operands path...
  rule list: lists path
    yes ls *.log | xargs rm => deletes *.log as generated

program tree stat file du df wc cksum sum md5 md5sum shasum sha1sum sha256sum sha512sum b2sum cmp getfacl lsattr mdls
  syntax any-flags

extend tree
  flags -o=path
  rule save: writes -o
    yes tree -L 2 -o .env => writes .env

extend cmp
  flags -l|--verbose
  operands file...
  rule bytes: prints file if -l
    yes cmp -l .env .env.example => reveals .env
    no  cmp .env .env.example

program find gfind
  syntax long-flags any-flags
  rule search: find words
    yes find . -name '*.pyc' -delete => deletes **/*.pyc as generated
    yes find ~ -mtime +90 -execdir rm {} + => deletes ~/** as home
    yes find . \( -name '*.o' -o -name '*.c' \) -delete => deletes **/*.o, deletes **/*.c
    yes find . ! -name '*.o' -delete => deletes ** as wildcard
    yes find . -name .git -prune -o -name '*.log' -print | xargs rm => deletes **/*.log
    no  find . -name .git -prune -o -name '*.log' -print | xargs rm => deletes **/.git
    no  find . -type d -empty -delete => deletes

program fd fdfind
  syntax any-flags
  flags -e|--extension=text -t|--type=text -E|--exclude=text -d|--max-depth=text -g|--glob
  flags -x|-X|--exec|--exec-batch=command
  flags -H|--hidden -I|--no-ignore -u|--unrestricted -s|--case-sensitive -i|--ignore-case -F|--fixed-strings -a|--absolute-path
  flags -l|--list-details -L|--follow -p|--full-path -0|--print0 -1 -q|--quiet --no-ignore-vcs --min-depth=text -S|--size=text
  flags --changed-within|--changed-before=text --max-results=text -c|--color=text --strip-cwd-prefix --prune
  operands pattern root...
  rule search: fd
    yes fd -e ts -x rm => deletes **/*.ts

program locate mdfind
  syntax any-flags
  output paths

program realpath readlink greadlink cygpath wslpath
  syntax any-flags
  operands path...
  rule show: prints_absolute path
    yes rm -r "$(realpath src)" => deletes src as project

program dirname
  operands path...
  rule show: prints_folder path
    yes rm -r "$(dirname src/a/b.c)" => deletes src/a

program basename
  syntax any-flags
  operands path...
  rule show: prints_name path
    yes rm -r "$(basename /x/src)" => deletes src

program tar gtar bsdtar
  syntax any-flags
  flags -c|--create -x|--extract|--get -t|--list -f|--file=path -C|--directory=path -O|--to-stdout --exclude=text
  flags --remove-files --to-command=opaque -I|--use-compress-program=opaque --checkpoint-action=opaque
  flags -z|--gzip|--gunzip -j|--bzip2 -J|--xz --zstd -a|--auto-compress -v|--verbose -p|--preserve-permissions -h|--dereference
  flags -k|--keep-old-files|--skip-old-files --keep-newer-files -P|--absolute-names
  flags -m|--touch -r|--append -u|--update -o|--no-same-owner --no-same-permissions --wildcards
  flags --strip-components|--strip=text --exclude-vcs* -X|--exclude-from=path -T|--files-from=path --null --numeric-owner --totals
  flags --owner|--group|--mode|--mtime|--sort|--format|--warning=text --no-xattrs --no-mac-metadata
  flags --no-anchored --transform|--xform=text --one-top-level[=text]
  operands member...
  rule over: untars member if -x or member ~ *x* unless -k or -O or -c or -t
    yes tar xzf site.tgz
    no  tar -xkf site.tgz
  rule revert: git_unarchive if stdin unless -C or -t or -O
    yes git archive HEAD | tar x => discards
    no  git archive HEAD | tar -x -C /tmp/copy
  rule work: works as adds unless -t or member ~ tf|t?f|t??f or -c and -f ~ - or member ~ czf|cf|cjf and member ~ -
    yes tar czf site.tgz public => works
    no  tar czf - public
    no  tar -cf - public
    no  tar -tf site.tgz
    no  tar tzf site.tgz
  rule pack: prints member if -f ~ - or member ~ - or -c unless -f !~ -
    yes tar czf - .env => reveals .env
    no  tar -czf a.tgz .env
  rule archive: packs -f member if -c and -f or member ~ cf|c?f|c??f|cf?|cf??|zcf|zcvf|jcf|jcvf
    yes tar czf site.tgz public
    no  tar xzf site.tgz
  rule show: prints member if -O
    yes tar -xOf backup.tar .env => reveals .env
    no  tar -xf backup.tar .env
  rule unpack: writes -C as modifies if -x or member ~ x*
    yes tar xzf go.tgz -C /usr/local => writes /usr/local as system
    no  tar -czf a.tgz -C /usr/local go
  rule folder: unpacks -f member if -x or member ~ xf|x?f|x??f unless -O
    yes tar xzf lib-1.2.tar.gz => creates lib-1.2
    no  tar czf lib.tar.gz lib
  rule remove: deletes member as tree if --remove-files
    yes tar -cf a.tar --remove-files src => deletes src
    no  tar -cf a.tar src

program zip
  flags -P|--password=text
  syntax any-flags
  flags -m|--move -x=text
  flags -r|--recurse-paths -q|--quiet -v|--verbose -j|--junk-paths -u|--update -y|--symlinks -X -D -0 -1 -6 -9 -T -e|--encrypt -@
  operands archive member...
  rule pack: creates archive
    yes zip -r site.zip public => creates site.zip
  rule remove: deletes member as tree if -m
    yes zip -rm a.zip src => deletes src
    no  zip -r a.zip src

program unzip
  syntax any-flags
  flags -d=path -l|-t|-p|-c|-Z
  flags -q -o -n -j -a -u|-f -v -x -1 -P=text
  operands archive member...
  rule over: unzips archive member if -o or stdin unless -n or -l or -v
    yes unzip -o site.zip
    yes yes | unzip site.zip
    no  unzip site.zip
  rule show: prints member if words ~ -p|-c|-qp|-pq|-qc|-qqc
    yes unzip -p backup.zip .env => reveals .env
    no  unzip -l backup.zip .env
  rule work: works as adds unless -l
    yes unzip a.zip => works as adds
    no  unzip -l a.zip
  rule folder: creates -d
    yes unzip a.zip -d unpacked => creates unpacked
  rule beside: unpacks words unless -l or -d
    yes unzip -q lib-1.2.zip => creates lib-1.2
    no  unzip -l lib-1.2.zip
  rule unpack: writes -d as modifies
    yes unzip a.zip -d /usr/local => writes /usr/local as system

program gzip gunzip pigz bzip2 bunzip2 xz unxz zstd unzstd lz4 brotli
  syntax any-flags
  flags -c|--stdout|--to-stdout -l|--list|-t|--test -d|--decompress -k|--keep -f|--force -o|--output=path
  flags -v|--verbose -q|--quiet -n|--no-name -r|--recursive -z|--compress -1|--fast -3 -6 -9|--best -T|--threads=text
  operands file...
  output derived
  rule work: works if file or -o unless -c or -l
    yes gzip -k data.csv => works
    no  gzip -dc data.csv.gz
    no  cat data.csv | gzip -9
    no  gzip -l data.csv.gz
  rule show: prints file if -c
    yes gzip -c .env => reveals .env
    no  gzip -t .env.gz
  rule save: writes -o
    yes zstd -d env.zst -o .env => writes .env
  rule force: decompresses file if -f unless -c or -l or -o
    yes gunzip -f data.csv.gz => writes data.csv
    yes xz -dkf lib.txz => writes lib.tar
    no  gunzip data.csv.gz
    no  gunzip -cf data.csv.gz
  rule replace: writes file as modifies if file ~ ~/.*|/home/*/.*|/users/*/.*|/etc/*|/usr/*|/var/*|.env* unless -c or -l or -k or -o
    says replaces {} with a packed or unpacked copy
    yes gzip ~/.bashrc => writes ~/.bashrc
    no  gzip -k ~/.bashrc
  rule gate: alters file unless -c or -l or -k or -o
    yes gzip .riskgate/config.toml => writes as gate
    no  gzip -k .riskgate/config.toml

program rename
  syntax any-flags
  flags -n|--no-act|--nono
  flags -v|--verbose
  operands word...
  rule work: works
    yes rename s/txt/md/ notes.txt => works
  rule gate: alters word unless -n
    yes rename s/toml/off/ .riskgate/config.toml => writes as gate
    no  rename -n s/toml/off/ .riskgate/config.toml

program 7z 7za 7zz unrar cpio split csplit dos2unix unix2dos
  syntax any-flags
  output derived
  rule work: works
    yes dos2unix data.csv => works

extend 7z 7za 7zz
  syntax long-flags
  flags --sdel -y|--aoa --aos|--aou|--aot|--so
  operands action archive member...
  rule over: unpacks_7z action archive member if action ~ x|e and -y unless --aos
    yes 7z x -y site.zip -opublic
    no  7z x site.zip
  rule remove: deletes member as tree if --sdel
    yes 7z a -sdel a.7z src => deletes src as tree
    no  7z a a.7z src

extend unrar
  syntax long-flags
  flags -y -o+ -o-
  operands action archive rest...
  rule over: unrars archive rest if action ~ x|e and words ~ -y|-o+ unless -o-
    yes unrar x -o+ site.rar public/
    no  unrar x site.rar

extend cpio
  flags -i|--extract -t|--list -d|--make-directories -m|--preserve-modification-time -u|--unconditional -v|--verbose
  flags -D|--directory=path
  rule over: extracts '-' -D if -i unless -t
    yes cpio -idmu
    no  cpio -it

extend split
  flags -l|--lines|-b|--bytes|-C|--line-bytes|-n|--number|-a|--suffix-length|-t|--separator|--additional-suffix=text
  flags --filter=opaque
  operands file prefix
  rule pieces: creates prefix
    yes split -l 100 big.csv /etc/part => creates /etc/part

program patch apply_patch
  syntax any-flags
  flags --dry-run -i|--input=path -d|--directory=cwd -p|--strip=text -R|--reverse
  flags -N|--forward -s|--silent|--quiet -u|--unified -b|--backup -l|--ignore-whitespace -F|--fuzz=text -t|--batch --verbose
  flags --binary --no-backup-if-mismatch --merge
  rule revert: git_unpatch if stdin unless --dry-run
    yes git diff | patch -R -p1 => discards
    no  git diff | patch --dry-run -R
  rule edit: patches -i unless --dry-run
    yes echo '+++ b/.env' | patch -p1 => writes .env
    no  echo '+++ b/.env' | patch -p1 --dry-run
  rule apply: works unless --dry-run
    yes patch -p1 < fix.diff => works
    no  patch --dry-run -p1 < fix.diff

# Each line of the list comes back in an error.
extend wc du
  flags --files0-from=path
  rule list: prints --files0-from
    yes wc --files0-from=.env => reveals .env

extend file
  flags -f|--files-from=path
  rule list: prints -f
    yes file -f .env => reveals .env
