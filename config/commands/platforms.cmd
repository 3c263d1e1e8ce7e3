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
  sub create
    flags -f|--force -d|--detach --generate-name --skip-health-checks --copy-config --no-deploy --no-encryption
    flags --require-unique-zone -n|--name=text --network=text -o|--organization=text --type=text --path=path -r|--region=text
    flags --signal=text --time=text --database-name=text --database-user=text --postgres-app=text --variable-name=text
    flags --image-ref=text --initial-cluster-size=text --password=text --snapshot-id=text --vm-size=text --volume-size=text
    flags --group=text --size=text
  sub delete
    flags -f|--force --group=text
  sub login
    flags -i|--interactive --email=text --otp=text --password=text
  sub deploy
    flags --nix --push --build-target=text --env=text -i=text --image-label=text -r|--region=text
    rule image: publishes if --push and --build-only
      yes fly deploy --build-only --push => publishes
      no  fly deploy --build-only
  sub dash
  sub dns-records
    sub export
      flags --overwrite
      operands domain file
      rule save: writes file if --overwrite
        yes fly dns-records export example.com .env --overwrite => writes .env
        no  fly dns-records export example.com zone.txt
  sub curl|monitor|log|errors|events|display|private|vm-sizes
    sub help
  sub regions
    sub backup
      rule change: changes_live
        yes fly regions backup ams => changes_live
  sub scale
    sub count|vm|memory
      flags --max-per-region=text --group=text --memory=text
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
      flags --database=text --user=text --password=text
      rule statement: sql as shared
        yes echo 'DROP TABLE orders' | fly pg connect -a shop-db => drops_data as shared
  sub machine|machines|m
    sub exec
      operands machine command...
      rule inner: shell command as remote on -a 'fly'
        yes fly machine exec 42 'rm -r /data' => deletes /data as remote
  sub run|extend|fork|kill|cordon|uncordon|release|invite|establish|register|clear|balanced|standard|turboku|renew-certs
    flags -d --build-local-only --build-remote-only --no-build-cache --keep --build-target=text --cpu-kind=text --cpus=text
    flags --entrypoint=text --env=text --id=text --image-label=text --memory=text -n|--name=text -p|--port=text
    flags -r|--region=text --size=text -v|--volume=text --heroku-token=text
    rule change: changes_live
      yes fly machines run nginx => changes_live
  sub issue
    flags --agent -d|--dotssh -o|--overwrite --hours=text -u|--username=text
    rule change: changes_live
      yes fly ssh issue --agent => changes_live
  sub console
    flags -C|--command=text -p|--probe -s|--select -r|--region=text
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
