# HashiCorp's Vault and 1Password.

program vault bao
  syntax any-flags long-flags
  flags -address=url -namespace=text -format=text -field=text -mount=text -agent-address=url -header=text -mfa=text -wrap-ttl=text
  flags -ca-cert=path -ca-path=path -client-cert=path -client-key=path -tls-server-name=text -tls-skip-verify -unlock-key=text
  flags -disable-redirects -non-interactive -policy-override -output-policy -output-curl-string
  sub **
  sub status|version|version-history|list|help|info|inspect|path-help|capabilities|monitor|members|usage|diagnose|health-check|verify-sign|state|subscribe|get-config|list-*|*-status
  sub policy|metadata|lease|namespace
    sub read|get|lookup
  sub server|debug|fmt|generate-config|utilization
    rule here: works
      yes vault server -dev => works
  sub agent|proxy|ssh
    operands rest...
    rule inner: opaque
      yes vault agent -config agent.hcl => gap
  sub connect|disconnect
    flags -client-id=text -secret-id=text -cluster-id=text -organization-id=text -project-id=text
    rule session: configures
      yes vault hcp connect => configures
  sub save
    operands file
    rule save: writes file
      yes vault operator raft snapshot save backup.snap => writes backup.snap
  sub get|read|unwrap|print|lookup|login
    flags -no-print|-accessor
    flags -no-store -token-only -method=text -path=text -snapshot-id=text -version=text
    operands path rest...
    rule secret: reveals unless path ~ sys/* or -no-print
      yes vault kv get -field=password secret/db => reveals
      no  vault read sys/health
      no  vault token lookup -accessor 9793c9b3
    rule raw: reveals if path ~ sys/raw/*
      yes vault read sys/raw/core/keyring => reveals
      no  vault read sys/health
    rule session: configures if words ~ login
      yes vault login -no-print => configures
      no  vault read sys/health
  sub put|patch|write|create|enable|enable-versioning|tune|move|renew|rollback|undelete|seal|unseal|init|rotate|rekey|restore|lock|unlock|join|migrate|step-down|generate-root|issue|reissue|register|reload|import|import-version|set-config
    flags -cleanup-dead-servers[=text] -disable-upgrade-migration[=text] -dead-server-last-contact-threshold=text -last-contact-threshold=text
    flags -max-trailing-logs=text -min-quorum=text -server-stabilization-time=text
    flags -status
    flags -accessor -backup -backup-delete -backup-retrieve -cancel -consul-auto -download -dr-token
    flags -external-entropy-access -fail-if-not-fulfilled -force -force-no-cache -generate-otp -init -local -migrate
    flags -no-default-policy -non-voter -orphan -path=text -recovery-token -renewable -reset -retry -rootless -seal-wrap
    flags -user-lockout-disable -verify -allowed-managed-keys=text -allowed-response-headers=text -args=text
    flags -audit-non-hmac-request-keys=text -audit-non-hmac-response-keys=text -auto-join-port=text
    flags -auto-join-scheme=text -cas=text -cas-required=text -cgroup_parent=text -command=text -config=text
    flags -consul-service=text -cpu_nanos=text -custom-metadata=text -decode=text -default-lease-ttl=text
    flags -delegated-auth-accessors=text -delete-version-after=text -description=text -display-name=text
    flags -entity-alias=text -env=text -explicit-max-ttl=text -id=text -identity-token-key=text -increment=text
    flags -issuer_name=text -key-shares=text -key-threshold=text -leader-ca-cert=text -leader-client-cert=text
    flags -leader-client-key=text -listing-visibility=text -log-level=text -max-lease-ttl=text -max-parallel=text
    flags -max-versions=text -memory_bytes=text -metadata=text -method=text -mounts=text -nonce=text -oci_image=text
    flags -oci_runtime=text -options=text -otp=text -override-pinned-version=text -passthrough-request-headers=text
    flags -period=text -pgp-key=text -pgp-keys=text -plugin=text -plugin-name=text -plugin-version=text -policy=text
    flags -recovery-pgp-keys=text -recovery-shares=text -recovery-threshold=text -remove-custom-metadata=text
    flags -remove-data=text -role=text -root-token-pgp-key=text -runtime=text -scope=text -sha256=text -start=text
    flags -stored-shares=text -target=text -token-type=text -trim-request-trailing-slashes=text -ttl=text -type=text
    flags -use-limit=text -user-lockout-counter-reset-duration=text -user-lockout-duration=text
    flags -user-lockout-threshold=text -version=text -versions=text
    rule change: changes_live on -address $VAULT_ADDR unless -status or -output-policy
      yes vault kv put secret/db user=app => changes_live
      no  vault operator init -status
  sub delete|destroy|disable|revoke|deregister|remove-peer
    flags -accessor -force -prefix -self -sync -dr-token=text -mode=text -type=text -version=text -versions=text
    rule delete: deletes_live on -address $VAULT_ADDR
      yes vault kv metadata delete secret/db => deletes_live

program op
  syntax any-flags
  flags --account=text --vault=text --format=text -o|--out-file|--output=path
  flags --cache --debug --iso-timestamps --no-color -v --config=text --encoding=text --session=text
  sub **
  sub list|ls|whoami|completion|ratelimit|inspect
  sub vault|user|account|group|template|server
    sub get
    sub add|forget
      flags --all --raw --address=text --email=text --shorthand=text
      rule session: configures
        yes op account forget acme => configures
  sub signin|signout
    flags --raw
    flags --all -f|--force --forget
    rule session: configures
      yes op signin => configures
    rule secret: reveals if --raw
      yes op signin --raw => reveals
      no  op signin
  sub update
    flags --directory=text
    rule program: installs
      yes op update => installs
  sub read|inject|get
    flags --reveal -i|--in-file=path
    flags -f|--force --include-archive -n|--no-newline --otp --share-link --fields=text --file-mode=text
    rule secret: reveals unless -o !~ -|/dev/stdout
      yes op read op://dev/db/password => reveals
      yes op read op://dev/db/password -o /dev/stdout => reveals
      no  op inject -i env.tpl -o .env
    rule save: writes -o
      yes op inject -i env.tpl -o .env => writes .env
  sub run
    flags --env-file=path
    flags --no-masking
    operands command:command...
    rule inner: runs command
      yes op run --env-file .env -- rm -r src => deletes src
  sub create|edit|move|mv|share|grant|revoke|provision|confirm|suspend|reactivate|begin
    flags --dry-run
    flags --all --all-servers --allow-admins-to-manage=text --category=text --deauthorize-devices-after=text
    flags --description=text --email=text --emails=text --expires-in=text --expiry=text --file-name=text
    flags --generate-password=text --group=text --icon=text --language=text --name=text --no-input=text
    flags --permissions=text --role=text --server=text --tags=text --template=text --title=text --travel-mode=text
    flags --url=text --user=text
    rule change: changes_live unless --dry-run
      yes op item edit db title=Old => changes_live
      no  op item create --category login --dry-run
    rule preview: reveals as names if --dry-run
      yes op item edit db title=Old --dry-run => reveals as names
      no  op item edit db title=Old
  sub delete|rm|remove
    flags --archive
    rule delete: deletes_live
      yes op item delete db => deletes_live
