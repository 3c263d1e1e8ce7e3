# Fly, Railway and their kin, which take their verbs from clouds.cmd.

extend fly flyctl railway render koyeb scalingo
  flags -a|--app=text -c|--config=path -s|--service=text -e|--environment=text
  sub logs|releases|open|dashboard|history|platform|ping|dig
  sub link|unlink|proxy
    rule here: works
      yes railway link => works
  sub token|tokens
    operands action rest...
    rule secret: reveals unless action ~ list|revoke
      yes fly auth token => reveals
      no  fly tokens list
    rule revoke: changes_live if action ~ revoke
      yes fly tokens revoke 42 => changes_live
      no  fly tokens list

extend fly flyctl
  flags -y|--yes -j|--json --verbose --debug -t|--access-token=text --org=text --detach --stage --strategy=text --remote-only
  flags --local-only --image=text --dockerfile=path --build-arg=text --wait-timeout=text --ha --no-cache --now
  sub dash
  sub dns-records
    sub export
  sub curl|monitor|log|errors|events|display|private|vm-sizes|regions
    sub help
  sub scale
    sub count|vm|memory
      rule change: changes_live
        yes fly scale count 0 -a shop => changes_live
        no  fly vm status 1 => changes_live
  sub agent|settings|analytics|autoupdate|websockets
    sub start|stop|restart|run|daemon-start|enable|disable
      rule session: configures
        yes fly agent restart => configures
  sub auth
    sub docker|signup
      rule session: configures
        yes fly auth docker => configures
  sub config
    sub env
    sub save
      rule save: writes 'fly.toml'
        yes fly config save -a shop => writes fly.toml
  sub redis
    sub status
      rule secret: reveals
        says prints an address that holds the database's password
        yes fly redis status cache => reveals
  sub pg|postgres|mpg
    sub connect
      rule statement: sql as shared
        yes echo 'DROP TABLE orders' | fly pg connect -a shop-db => drops_data as shared
  sub machine|machines|m
    sub exec
      operands machine command...
      rule inner: shell command as remote on -a 'fly'
        yes fly machine exec 42 'rm -r /data' => deletes /data as remote
  sub run|extend|fork|kill|cordon|uncordon|release|invite|issue|establish|register|clear|balanced|standard|turboku|renew-certs
    rule change: changes_live
      yes fly machines run nginx => changes_live
  sub console
    flags -C|--command=text
    rule inner: shell -C as remote on -a 'fly'
      yes fly ssh console -a shop -C 'rm -r /data' => deletes /data as remote

extend railway
  sub init
    rule change: changes_live
      yes railway init -n shop => changes_live
  sub connect
    rule statement: sql as shared
      yes echo 'DROP TABLE orders' | railway connect postgres => drops_data as shared
  sub run|local
    operands command:command...
    rule inner: runs command
      yes railway run rm -r src => deletes src
    rule data: migrates as shared if command ~ *migrate*|db:*|*seed* unless command ~ status|*:status
      says changes a Railway database, whose address it puts in the command's environment
      yes railway run npm run db:migrate => migrates as shared
      no  railway run npm test
  sub ssh
    operands command:command...
    rule inner: shell command as remote on -s 'railway'
      yes railway ssh rm -r /data => deletes /data as remote
  sub variables|variable|vars
    flags --set=text
    operands action rest...
    rule secret: reveals unless --set or action ~ set|delete
      yes railway variables --kv => reveals
      no  railway variables --set A=1
    rule change: changes_live if --set or action ~ set|delete
      yes railway variables --set A=1 => changes_live
      no  railway variables
