# rclone. A path on a remote is NAME:PATH.

program rclone
  syntax any-flags
  flags -n|--dry-run --config=path --exclude*=text --include*=text -f|--filter*=text --files-from*=path
  flags --transfers=text --checkers=text --bwlimit*=text --tpslimit*=text --max-*=text --min-*=text --log-file=path
  flags --log-level=text --stats=text --retries*=text --low-level-retries=text --timeout=text --contimeout=text
  flags --backup-dir=path --suffix=text --compare-dest=path --copy-dest=path --order-by=text --buffer-size=text --header=text --header-upload=text --header-download=text
  flags --multi-thread-*=text --s3-acl=text --s3-storage-class=text --s3-provider=text --s3-endpoint=url --s3-region=text
  flags --s3-chunk-size=text --s3-upload-*=text --drive-chunk-size=text --password-command=opaque --metadata-mapper=opaque
  flags -v|--verbose --metadata-*=text --s3-no-check-bucket --s3-env-auth --drive-shared-with-me
  flags --ask-password --auto-confirm --check-first -c|--checksum --delete-after --delete-before --delete-during
  flags --delete-excluded --disable-http-keep-alives --disable-http2 --dump-bodies --dump-headers --error-on-no-transfer
  flags --fast-list --fix-case --human-readable --ignore-case --ignore-case-sync --ignore-checksum --ignore-errors
  flags --ignore-existing --ignore-size -I|--ignore-times --immutable --inplace -i|--interactive -l|--links
  flags --log-file-compress --log-systemd -M|--metadata --no-check-certificate --no-check-dest --no-console
  flags --no-gzip-encoding --no-traverse --no-unicode-normalization --no-update-dir-modtime --no-update-modtime
  flags -P|--progress --progress-terminal-title -q|--quiet --refresh-times --server-side-across-configs --size-only
  flags --stats-one-line --stats-one-line-date --suffix-keep-extension --syslog --track-renames -u|--update
  flags --use-cookies --use-json-log --use-mmap --use-server-modtime --bind=text --ca-cert=text --cache-dir=text
  flags --client-cert=text --client-key=text --client-pass=text --color=text --cpuprofile=text --cutoff-mode=text
  flags --default-time=text --disable=text --dscp=text --dump=opaque --expect-continue-timeout=text
  flags --fs-cache-expire-duration=text --fs-cache-expire-interval=text --hash-filter=text --http-proxy=text
  flags --kv-lock-time=text --list-cutoff=text --log-file-max-age=text --log-file-max-backups=text
  flags --log-file-max-size=text --log-format=text --memprofile=text --modify-window=text --name-transform=text
  flags --partial-suffix=text --stats-file-name-length=text --stats-log-level=text --stats-one-line-date-format=text
  flags --stats-unit=text --streaming-upload-cutoff=text --syslog-facility=text --temp-dir=text
  flags --track-renames-strategy=text --user-agent=text
  sub ls|lsd|lsf|lsl|lsjson|tree|size|about|check|checksum|cryptcheck|cryptdecode|ncdu|md5sum|sha1sum|hashsum|listremotes|version|obscure|completion|genautocomplete
  sub gendocs
    rule here: works
      yes rclone gendocs docs => works
  sub selfupdate|self-update
    flags --beta --check --stable --output=text --package=text --version=text
    rule program: installs
      yes rclone selfupdate => installs
  # What these let others do, or a backend does, is not in their words.
  sub mount|nfsmount|serve|rcd|gitannex|git-annex-*
    rule open: opaque
      yes rclone serve http s3:site => gap
  sub rc|backend
    flags --json --loopback --no-output -a|--arg=text --opt=text -o|--option=text --pass=text --unix-socket=text
    flags --url=text --user=text
    operands action rest...
    rule open: opaque
      yes rclone backend features s3: => gap
    rule delete: deletes_live if action ~ cleanup*|operations/purge|operations/delete*|operations/rmdir*|operations/cleanup|sync/sync|sync/move unless -n
      yes rclone rc operations/purge fs=s3:site remote= => deletes_live
      no  rclone rc core/stats
    rule secret: reveals if action ~ config/dump|config/get
      yes rclone rc config/dump => reveals
      no  rclone rc core/stats
  sub authorize|reveal
    flags --auth-no-open-browser --template=text
    rule show: reveals
      yes rclone authorize drive => reveals
  sub archive
    sub list
    sub create|extract
      flags --full-path --format=text --prefix=text
      operands path...
      rule copy: copies_between path unless -n
        yes rclone archive create src s3:backups/src.zip => sends s3
        no  rclone archive create -n src s3:backups/src.zip
  sub test
    sub changenotify|histogram|memory
    sub info|speed|makefile|makefiles
      rule fill: opaque
        yes rclone test speed s3:site => gap
  sub cat
    flags --discard
    operands object...
    rule show: prints object
      yes rclone cat s3:config/prod.env => reveals
  sub copy|copyto
    flags --absolute --create-empty-src-dirs --csv -d|--dir-slash --dirs-only --files-only --combined=text
    flags --dest-after=text --differ=text --error=text -F|--format=text --hash=text --match=text --missing-on-dst=text
    flags --missing-on-src=text -s|--separator=text -t|--timeformat=text
    operands path...
    rule copy: copies_between path unless -n
      yes rclone copy backups s3:bucket/backups => sends s3 as file
      yes rclone copy dist s3:site --stats 5s --s3-acl private --max-depth 2 => sends s3
      no  rclone copy -n backups s3:bucket/backups
  sub sync|bisync
    flags --absolute --check-access --create-empty-src-dirs --csv -d|--dir-slash --dirs-only --download-hash
    flags --files-only --force --ignore-listing-checksum --no-cleanup --no-slow-hash --recover --remove-empty-dirs
    flags --resilient -1|--resync --slow-hash-sync-only --backup-dir1=text --backup-dir2=text --check-filename=text
    flags --check-sync=text --combined=text --compare=text --conflict-loser=text --conflict-resolve=text
    flags --conflict-suffix=text --dest-after=text --differ=text --error=text -F|--format=text --hash=text --match=text
    flags --missing-on-dst=text --missing-on-src=text --resync-mode=text -s|--separator=text -t|--timeformat=text
    flags --workdir=text
    operands path...
    # Before the copy, after which the destination counts as made by the call.
    rule mirror: mirrors path as tree bulk unless -n
      says deletes whatever the source lacks from {}
      safer rclone sync --dry-run
      yes rclone sync s3:site src => deletes src
      no  rclone sync --dry-run s3:site src
    rule copy: copies_between path unless -n
      yes rclone sync public s3:site => sends s3
      no  rclone sync --dry-run public s3:site
  sub move|moveto
    flags --absolute --create-empty-src-dirs --csv --delete-empty-src-dirs -d|--dir-slash --dirs-only --files-only
    flags --combined=text --dest-after=text --differ=text --error=text -F|--format=text --hash=text --match=text
    flags --missing-on-dst=text --missing-on-src=text -s|--separator=text -t|--timeformat=text
    operands source destination
    rule copy: copies_between source destination unless -n
      yes rclone move logs s3:logs => sends s3
      no  rclone move -n logs s3:logs
    rule remove: deletes_anywhere source as tree unless -n
      yes rclone move s3:logs logs => deletes as remote
      no  rclone move -n s3:logs logs
  sub delete|deletefile|purge|rmdir|rmdirs|cleanup|dedupe
    flags --by-hash --leave-root --rmdirs --dedupe-mode=text
    operands path...
    rule delete: deletes_anywhere path as tree unless -n
      yes rclone purge s3:site => deletes s3:site as remote
      no  rclone purge --dry-run s3:site
  sub mkdir|touch|link|rcat|copyurl|settier|convmv
    flags --header-filename
    flags -a|--auto-filename --create-empty-src-dirs --delete-empty-src-dirs --localtime --no-clobber -C|--no-create
    flags -p|--print-filename -R|--recursive --stdout --unlink --urls --expire=text --size=text -t|--timestamp=text
    rule change: changes_live unless -n
      yes rclone link drive:report.pdf => changes_live
      no  rclone mkdir -n s3:site
  sub config
    sub file|paths|providers|redacted|userinfo
    sub create|update|password|edit|touch|reconnect|disconnect|encryption
      flags --all --continue --no-obscure --no-output --non-interactive --obscure --result=text --state=text
      rule account: configures
        yes rclone config create backups s3 => configures
    sub delete
      rule delete: destroys
        says deletes stored credentials with {}
        yes rclone config delete backups => destroys
    sub show|dump|string
      rule show: reveals
        yes rclone config show => reveals
