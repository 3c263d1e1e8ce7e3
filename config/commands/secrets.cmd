# Secret managers and password stores.

program bw bws lpass rbw
  syntax any-flags
  flags --session=text
  sub **
  sub status|sync|generate|encode|ls|lock
  sub get|list|show|export|unlock|code
    operands what rest...
    rule secret: reveals unless what ~ folders|collections|organizations|template|username|uri
      yes bw get password github => reveals
      no  bw list folders
  sub run
    flags --project-id=text
    operands command:command...
    rule inner: runs_line command
      yes bws run -- rm -r src => deletes src
  sub create|add|edit|move|import|restore|send
    rule change: changes_live
      yes bw edit item 42 => changes_live
  sub delete|rm|remove
    rule delete: deletes_live
      yes bw delete item 42 => deletes_live

program doppler infisical
  syntax any-flags
  flags -p|--project|--projectId=text -c|--config|--env=text -t|--token=text --path=text
  sub me|whoami|activity|scan|open
  sub login|logout|setup|init
    rule session: configures
      yes doppler setup => configures
  sub run
    flags --command=text --mount=path --fallback=path
    operands command:command...
    rule inner: runs command if command
      yes doppler run -c dev -- rm -r src => deletes src
      no  doppler run --command ls
    rule text: shell --command if --command
      yes infisical run --command 'rm -r src' => deletes src
      no  infisical run -- ls
  sub secrets|export
    flags --only-names
    operands rest...
    rule secret: reveals unless --only-names
      safer doppler secrets --only-names
      yes doppler secrets get STRIPE_KEY --plain => reveals
      no  doppler secrets --only-names
    sub set|upload
      rule change: changes_live
        yes doppler secrets set A=1 => changes_live
    sub delete
      rule delete: deletes_live
        yes infisical secrets delete A => deletes_live
  sub configure
    operands action name...
    rule secret: reveals if action ~ get and name ~ token
      yes doppler configure get token --plain => reveals
      no  doppler configure get project
    rule session: configures if action ~ set|unset|reset
      yes doppler configure set config dev => configures
      no  doppler configure get project
  sub projects|configs|environments
    sub get|logs
    sub create|update|clone|rename|lock|unlock
      rule change: changes_live
        yes doppler configs create dev_me => changes_live
    sub delete
      rule delete: deletes_live
        yes doppler projects delete shop => deletes_live

program sops
  syntax any-flags
  flags -d|--decrypt -i|--in-place --output=path --extract=text --input-type=text --output-type=text --config=path
  flags -a|--age=text -k|--kms=text -p|--pgp=text -e|--encrypt
  operands file...
  rule secret: reveals file if -d or file ~ decrypt unless -i or --output
    yes sops -d secrets.yaml => reveals
    yes sops decrypt secrets.yaml => reveals
    no  sops -e secrets.yaml
  rule save: writes --output
    yes sops -d --output .env secrets.env => writes .env
  rule edit: opaque unless -d or -e or file ~ decrypt|encrypt|filestatus
    yes sops secrets.yaml => gap
    no  sops -d secrets.yaml
  rule in_place: writes file if -i
    yes sops -d -i .env => writes .env
    no  sops -d .env
  sub exec-env|exec-file
    operands file command
    rule inner: shell command
      yes sops exec-env secrets.yaml 'rm -r src' => deletes src

program pass gopass
  syntax any-flags
  flags -c|--clip
  operands name...
  rule secret: reveals name if name unless -c
    yes pass show work/db => reveals
    no  pass -c work/db
  sub ls|list|find|search|version
  sub git|sync
    rule store: opaque
      yes pass git push => gap
  sub init|insert|add|edit|generate|mv|cp
    rule change: configures
      yes pass insert work/db => configures
  sub rm|remove|delete
    rule delete: destroys
      says deletes stored passwords with {}
      yes pass rm -r work => destroys

# The macOS keychain.
program security
  syntax any-flags
  sub find-identity|find-certificate|verify-cert|show-keychain-info|dump-trust-settings|cms|help
  sub find-generic-password|find-internet-password
    flags -w|-g -s=text -a=text -l=text
    rule secret: reveals if -w
      yes security find-generic-password -s github -w => reveals
      no  security find-generic-password -s github
  sub dump-keychain|export
    rule secret: reveals
      yes security dump-keychain -d => reveals
  sub list-keychains|default-keychain
    flags -s
    rule change: configures if -s
      yes security default-keychain -s build.keychain => configures
      no  security list-keychains
  sub add-*-password|import|create-keychain|unlock-keychain|lock-keychain|set-*
    rule change: configures
      yes security unlock-keychain build.keychain => configures
  sub add-trusted-cert|remove-trusted-cert|authorizationdb
    rule trust: changes_system
      says changes what this machine trusts, with {}
      yes security add-trusted-cert -d ca.pem => changes_system
  sub delete-*
    rule delete: destroys
      says deletes from the keychain with {}
      yes security delete-keychain login.keychain => destroys

program secret-tool keyring
  syntax any-flags
  sub lookup|search|get
    rule secret: reveals
      yes secret-tool lookup service github => reveals
  sub store|set
    rule change: configures
      yes keyring set pypi me => configures
  sub clear|del
    rule delete: destroys
      says deletes stored passwords with {}
      yes secret-tool clear service github => destroys

program aws-vault chamber
  syntax any-flags
  flags -d|--duration=text --region=text -b|--backend=text -t|--mfa-token=text
  sub list|ls|list-services|history|find|version
    flags -e|--expand
    rule secret: reveals if -e
      yes chamber list -e shop => reveals
      no  aws-vault list
  sub exec
    flags -j|--json
    operands profile command...
    rule inner: runs command if command
      yes aws-vault exec prod -- aws s3 rb s3://site => deletes_live
      no  aws-vault exec prod --json
    rule secret: reveals if -j
      yes aws-vault exec prod --json => reveals
      no  aws-vault exec prod -- ls
  sub read|env|export
    rule secret: reveals
      yes chamber read shop db_password => reveals
  sub add|login|clear
    rule session: configures
      yes aws-vault add dev => configures
  sub write|import|rotate
    rule change: changes_live
      yes chamber write shop port 80 => changes_live
  sub delete
    rule delete: deletes_live
      yes chamber delete shop port => deletes_live
  sub remove|rm
    rule delete: destroys
      says deletes stored credentials with {}
      yes aws-vault remove dev => destroys
