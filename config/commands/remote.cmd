# Logging in to other machines, and copying files to and from them.

program ssh autossh
  syntax any-flags
  flags -i=path -p=text -l=text -J=text -o=text -F=path -L=text -R=text -D=text -W=text -b=text -B=text -c=text -e=text
  flags -E=path -I=text -m=text -O=text -Q=text -S=path -w=text -P=text -G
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
  operands host
  rule authorise: sends host as modifies unless -n
    says lets a key log in to {} from now on
    yes ssh-copy-id deploy@web1 => sends web1
    no  ssh-copy-id -n deploy@web1

program scp pscp
  syntax any-flags
  flags -i=path -P=text -o=text -J=text -F=path -c=text -l=text -X=text -S|-D=opaque
  operands path...
  rule copy: copies_between path
    yes scp -P 2222 -r dist deploy@web1:/srv/site => sends web1 as file
    yes scp web1:/var/log/app.log /tmp/ => writes /tmp/app.log

program sftp
  syntax any-flags
  flags -b|--batch=path -i=path -P=text -o=text -J=text -F=path -c=text -l=text -B=text -R=text -X=text -S|-D=opaque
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
  operands path...
  rule copy: copies_between path unless -n
    safer rsync --dry-run shows what would change
    yes rsync -az -e 'ssh -p 2222' dist/ web1:/srv/site => sends web1 as file
    yes rsync -az dist/ web1:/srv/site --compress-level 3 => sends web1
    no  rsync -azn dist/ web1:/srv/site
  rule mirror: mirrors path as tree if --delete unless -n
    says deletes whatever the source lacks from {}
    safer rsync --dry-run shows what would be deleted
    yes rsync -a --delete /tmp/empty/ src/ => deletes src as tree
    yes rsync -a --delete public web1:/srv => deletes /srv/public as remote
    no  rsync -a public/ src/
    no  rsync -a --delete /tmp/empty/ src/ -n
  rule move: opaque if --remove-source-files unless -n
    yes rsync -a --remove-source-files a/ b/ => gap
    no  rsync -a a/ b/
  rule gate: alters path if --remove-source-files unless -n
    yes rsync -a --remove-source-files .riskgate/ b/ => writes as gate
    no  rsync -a .riskgate/ b/
  rule shell: opaque if -e !~ ssh*
    yes rsync -e ./hop web1:a . => gap
    no  rsync -e ssh web1:a .

program rclone
  syntax any-flags
  flags -n|--dry-run --config=path --exclude*=text --include*=text -f|--filter*=text --files-from*=path
  flags --transfers=text --checkers=text --bwlimit*=text --tpslimit*=text --max-*=text --min-*=text --log-file=path
  flags --log-level=text --stats=text --retries*=text --low-level-retries=text --timeout=text --contimeout=text
  flags --backup-dir=path --suffix=text --compare-dest=path --copy-dest=path --order-by=text --buffer-size=text --header*=text
  flags --multi-thread-*=text --s3-acl=text --s3-storage-class=text --s3-provider=text --s3-endpoint=url --s3-region=text
  flags --s3-chunk-size=text --s3-upload-*=text --drive-chunk-size=text --password-command=opaque
  sub ls|lsd|lsf|lsl|lsjson|tree|size|about|check|md5sum|sha1sum|hashsum|listremotes|version
  sub cat
    operands object...
    rule show: prints object
      yes rclone cat s3:config/prod.env => reveals
  sub copy|copyto
    operands path...
    rule copy: copies_between path unless -n
      yes rclone copy backups s3:bucket/backups => sends s3 as file
      yes rclone copy dist s3:site --stats 5s --s3-acl private --max-depth 2 => sends s3
      no  rclone copy -n backups s3:bucket/backups
  sub sync|bisync
    operands path...
    rule copy: copies_between path unless -n
      yes rclone sync public s3:site => sends s3
      no  rclone sync --dry-run public s3:site
    rule mirror: mirrors path as tree bulk unless -n
      says deletes whatever the source lacks from {}
      safer rclone sync --dry-run
      yes rclone sync s3:site src => deletes src
      no  rclone sync --dry-run s3:site src
  sub move|moveto
    operands source destination
    rule copy: copies_between source destination unless -n
      yes rclone move logs s3:logs => sends s3
      no  rclone move -n logs s3:logs
    rule remove: deletes_anywhere source as tree unless -n
      yes rclone move s3:logs logs => deletes as remote
      no  rclone move -n s3:logs logs
  sub delete|deletefile|purge|rmdir|rmdirs|cleanup|dedupe
    operands path...
    rule delete: deletes_anywhere path as tree unless -n
      yes rclone purge s3:site => deletes s3:site as remote
      no  rclone purge --dry-run s3:site
  sub mkdir|touch|link|rcat|copyurl
    rule change: changes_live unless -n
      yes rclone link drive:report.pdf => changes_live
      no  rclone mkdir -n s3:site
  sub config
    sub file|paths|providers|redacted
    sub show|dump
      rule show: reveals
        yes rclone config show => reveals
