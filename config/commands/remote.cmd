# Logging in to other machines, and copying files to and from them.

program ssh autossh
  syntax any-flags
  flags -i=path -p=text -l=text -J=text -o=text -F=path -L=text -R=text -D=text -W=text -b=text -B=text -c=text -e=text
  flags -E=path -I=text -m=text -O=text -Q=text -S=path -w=text -P=text -G
  flags -4 -6 -A -a -C -f -g -K -k -N -n -q -s -T -t -v -X -x -Y -y
  operands host command:command...
  rule connect: fetches host unless -G
    yes ssh -T git@github.com => fetches github.com
    no  ssh -G web1
  rule command: shell command as remote on host if command
    yes ssh -J bastion -i key deploy@web1 'rm -rf /srv/site' => deletes /srv/site as remote on web1
    yes ssh web1 -p 2222 -- tail -n 5 /var/log/app.log => fetches web1
    yes autossh -M 0 web1 rm -r /srv/site => deletes /srv/site on web1
    no  ssh -N -L 5432:db:5432 web1
    no  ssh web1 'git fetch --dry-run; make -n deploy; terraform plan' => works
  rule input: shell as remote on host if stdin unless command
    yes echo 'rm -r /srv/site' | ssh web1 => deletes as remote
    no  ssh web1
  rule option: opaque if -o ~ *command*|include*
    yes ssh -o ProxyCommand='./hop %h' web1 ls => gap
    no  ssh -o BatchMode=yes web1 ls
  rule expose: sends host as modifies if -R
    says lets {} reach a port of this machine
    yes ssh -R 80:localhost:3000 tunnel.example.com => sends
    no  ssh -L 8080:localhost:80 web1

extend ssh
  flags -M

extend autossh
  flags -M=text

program mosh plink
  syntax any-flags long-flags
  flags -ssh[=text] -p|-port|-P=text -i=path -l=text -pw=text -m=opaque
  operands host command:command...
  rule connect: fetches host
    yes mosh web1 => fetches web1
  rule command: shell command as remote on host if command
    yes mosh web1 -- rm -r /srv/site => deletes as remote
    no  mosh web1

program sshpass
  flags -p=text -f=path -d=text -P=text -e -v
  operands command:command...
  rule inner: runs command
    yes sshpass -p "$PASS" ssh web1 rm -r /srv/site => deletes as remote

program ssh-copy-id
  syntax any-flags
  flags -i=path -p=text -o=text -n
  flags -f -s
  operands host
  rule authorise: sends host as modifies unless -n
    says lets a key log in to {} from now on
    yes ssh-copy-id deploy@web1 => sends web1
    no  ssh-copy-id -n deploy@web1

program scp pscp
  syntax any-flags
  flags -i=path -P=text -o=text -J=text -F=path -c=text -l=text -X=text -S|-D=opaque
  flags -3 -4 -6 -A -B -C -O -p -q -R -r -s -T -v
  operands path...
  rule copy: copies_between path
    yes scp -P 2222 -r dist deploy@web1:/srv/site => sends web1 as file
    yes scp web1:/var/log/app.log /tmp/ => writes /tmp/app.log

program sftp
  syntax any-flags
  flags -b|--batch=path -i=path -P=text -o=text -J=text -F=path -c=text -l=text -B=text -R=text -X=text -S|-D=opaque
  flags -4 -6 -A -a -C -f -N -p -q -r -v
  operands host
  rule session: transfer_session on host
    yes echo 'put site.zip' | sftp -b - web1 => sends web1 as file
    yes sftp web1 <<< 'rm /srv/site/index.html' => sends as removes

program rsync
  syntax any-flags
  flags -n|--dry-run|--list-only --delete|--del|--delete-before|--delete-during|--delete-delay|--delete-after|--delete-excluded
  flags --remove-source-files -e|--rsh=text --rsync-path=opaque -f|--filter=text --exclude=text --include=text
  flags --exclude-from=path --include-from=path --files-from=path --chmod=text --chown=text --info=text --timeout=text
  flags --port=text --bwlimit=text --max-size=text --min-size=text --max-delete=text --backup-dir=path --suffix=text
  flags --link-dest=path --compare-dest=path --copy-dest=path --partial-dir=path -T|--temp-dir=path --log-file=path
  flags --password-file=path --out-format=text -B|--block-size=text -M|--remote-option=text
  flags --compress-*=text --skip-compress=text --checksum-*=text --contimeout=text --usermap=text --groupmap=text
  flags --modify-window=text --log-file-format=text --iconv=text --debug=text --address=text --protocol=text --stop-*=text
  flags -a|--archive -r|--recursive -v|--verbose -q|--quiet -z|--compress -h|--human-readable -P --progress --partial --stats
  flags -c|--checksum -u|--update -l|--links -L|--copy-links -p|--perms -t|--times -g|--group -o|--owner -D -H|--hard-links
  flags -A|--acls -X|--xattrs -E|--executability -S|--sparse -W|--whole-file -x|--one-file-system -i|--itemize-changes -d|--dirs
  flags -m|--prune-empty-dirs -O|--omit-dir-times -C|--cvs-exclude -F -I|--ignore-times --size-only --existing --ignore-existing
  flags -b|--backup -0|--from0 -4 -6 --numeric-ids --safe-links --mkpath --inplace --append --append-verify --delay-updates --no-*
  flags --relative|-R --old-dirs|--old-d --copy-unsafe-links --munge-links --copy-dirlinks|-k --keep-dirlinks|-K --devices
  flags --copy-devices --write-devices[=opaque] --specials --atimes|-U --open-noatime --crtimes|-N --omit-link-times|-J --super
  flags --fake-super --preallocate --ignore-missing-args --delete-missing-args[=opaque] --ignore-errors --force --fuzzy|-y --old-args
  flags --secluded-args|-s --trust-sender --blocking-io --fsync --stderr=text --max-alloc=text --copy-as=text --sockopts=text
  flags --outbuf=text --early-input=text --write-batch=text --only-write-batch=text --read-batch=opaque
  operands path...
  # Before the copy, after which the destination counts as made by the call.
  rule mirror: mirrors path as tree if --delete unless -n
    says deletes whatever the source lacks from {}
    safer rsync --dry-run shows what would be deleted
    yes rsync -a --delete /tmp/empty/ src/ => deletes src as tree
    yes rsync -a --delete public web1:/srv => deletes /srv/public as remote
    no  rsync -a public/ src/
    no  rsync -a --delete /tmp/empty/ src/ -n
  rule copy: copies_between path unless -n
    safer rsync --dry-run shows what would change
    yes rsync -az -e 'ssh -p 2222' dist/ web1:/srv/site => sends web1 as file
    yes rsync -az dist/ web1:/srv/site --compress-level 3 => sends web1
    no  rsync -azn dist/ web1:/srv/site
  rule move: opaque if --remove-source-files unless -n
    yes rsync -a --remove-source-files a/ b/ => gap
    no  rsync -a a/ b/
  rule gate: alters path if --remove-source-files unless -n
    yes rsync -a --remove-source-files .riskgate/ b/ => writes as gate
    no  rsync -a .riskgate/ b/
  rule shell: opaque if -e !~ ssh*
    yes rsync -e ./hop web1:a . => gap
    no  rsync -e ssh web1:a .

program pssh parallel-ssh pdsh clush
  flags -h|--hosts|--hostfile=path -H|--host|-w=text -g|--group=text -l|--user=text -t|--timeout=text -p|--par|-f=text -x=text
  flags -i|--inline -P|--print -a -b -A -v
  operands command:command...
  rule command: shell command as remote on -H -g -h
    yes pssh -i -H web1 rm -r /srv/site => deletes /srv/site as remote on web1
    yes pdsh -w web1 'systemctl restart app' => changes_system as remote
