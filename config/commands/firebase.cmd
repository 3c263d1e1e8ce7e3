# Firebase.

program firebase firebase-tools
  syntax any-flags
  flags -P|--project=text --token=text -c|--config=path --account=text --dry-run -j|--json --debug --non-interactive -i|--interactive
  sub help|open|ext|functions:log|firestore:indexes|firestore:locations|apps:sdkconfig|database:profile|dataconnect:sql:diff|functions:secrets:get|functions:secrets:describe|apphosting:secrets:describe|*:list|*:get|*:describe|*:info|*:status|*:open|*:usage
  sub init|use|serve|mcp|experimental:mcp|target|target:*|emulators:start|emulators:export|setup:emulators:*|functions:shell|functions:export|functions:kits:install|apps:init|ext:dev:init|ext:export|ext:sdk:install|dataconnect:compile|dataconnect:sdk:generate|crashlytics:mappingfile:generateid|appdistribution:testcases:export|studio:export|internaltesting:*
    flags --clear
    rule here: works
      yes firebase emulators:start --only firestore => works
  sub emulators:exec
    flags --only=text --import=path --inspect-functions[=text] --export-on-exit[=path] --log-verbosity=text --ui
    operands command
    rule inner: shell command
      yes firebase emulators:exec --only auth 'rm -r src' => deletes src
  sub login|logout|login:add|login:use|experiments:enable|experiments:disable|appcheck:debugtokens:prune
    flags -f|--force --no-localhost --reauth
    rule session: configures
      yes firebase login => configures
  sub login:ci|functions:secrets:access|apphosting:secrets:access|functions:config:get
    flags --no-localhost
    rule secret: reveals
      yes firebase functions:secrets:access STRIPE_KEY => reveals
  # With --json, each account comes with its tokens.
  sub login:list|appcheck:debugtokens:list
    flags --local --app=text
    rule secret: reveals if --json
      yes firebase login:list --json => reveals
      no  firebase login:list
  sub auth:export
    flags --format=text
    operands file
    rule save: writes file as secret
      says saves every account, with its password hash, in {}
      yes firebase auth:export users.json => writes users.json
  sub dataconnect:execute|apptesting:*
    rule inner: opaque
      yes firebase dataconnect:execute queries.gql => gap
  sub dataconnect:sql:shell
    flags --location=text --service=text
    rule statement: sql as shared
      yes echo 'DROP TABLE orders' | firebase dataconnect:sql:shell => drops_data as shared
  sub dataconnect:sql:migrate
    flags -f|--force --location=text --service=text
    rule migrate: migrates as shared
      safer firebase dataconnect:sql:diff
      yes firebase dataconnect:sql:migrate --force => migrates as shared
  sub deploy|hosting:clone|appdistribution:distribute|apphosting:rollouts:create|run:services:update|*:deploy|*:rollback|*:release|*:canary
    flags --allow-local-build-secrets --clear-app --clear-base-image -f|--force --no-authorized-domains --open
    flags --test-non-blocking --app=text --base-image=text --except=text -e|--expires=text -b|--git-branch=text
    flags -g|--git-commit=text --groups=text --groups-file=text --instance=text -m|--message=text --only=text
    flags -p|--public=text --region=text --release-notes=text --release-notes-file=text --results-bucket=text
    flags --test-case-ids=text --test-case-ids-file=text --test-devices=text --test-devices-file=text
    flags --test-password=text --test-password-file=text --test-password-resource=text --test-username=text
    flags --test-username-resource=text --testers=text --testers-file=text -v|--version-number=text
    rule deploy: deploys unless --dry-run
      yes firebase deploy --only hosting => deploys
      no  firebase deploy --dry-run
  sub ext:dev:upload|ext:dev:publish
    flags -f|--force --local --ref=text --repo=text --root=text -s|--stage=text
    rule publish: publishes
      yes firebase ext:dev:upload acme/resize => publishes
  sub *:delete*|*:bulkdelete|*:remove|*:destroy|*:disable|*:prune|*:uninstall
    flags --all-collections --disable-triggers -f|--force --immediate --local -r|--recursive --shallow --app=text
    flags --collection-ids=text --database=text --file=text --group-alias=text --instance=text --kit=text --region=text
    flags --regions=text -s=text --site=text
    rule delete: deletes_live
      yes firebase firestore:delete --all-collections => deletes_live
      yes firebase firestore:bulkdelete --collection-ids=users => deletes_live
  sub functions:config:export|projects:addfirebase|*:set|*:setpolicy|*:setup|*:unset|*:update|*:push|*:create|*:add|*:import|*:install|*:restore|*:clone|*:configure|*:enable|*:lock|*:unlock|*:upload|*:stage|*:cancel|*:run|*:migrate|*:register|*:grant*|*:revoke*|*deprecate
    flags --allow-unrecognized-version --clean --disable-triggers -f|--force --local --no-allow-unrecognized-version
    flags --no-require-licensed --no-save-local --none --require-licensed -a=text --app=text --app-store-id=text
    flags --app-version=text --backend=text --backup=text --block-size=text -b|--branch=text --bucket-location=text
    flags --bundle-id=text --chunk-size=text --concurrency=text -d|--data=text --data-file=text --database=text
    flags --day-of-week=text --days=text --delete-protection=text --display-name=text --dk-len=text --edition=text
    flags -E|--email=text -e|--emails=text --encryption-type=text --except=text --expires=text --ext-instance=text
    flags --extension=text --file=text --filter=text --firestore-data-access=text --folder=text --format=text
    flags --from=text --generator[=text] -g|--gitconnection=text --group-alias=text --hash-algo=text
    flags --hash-input-order=text --hash-key=text --id=text --instance=text --key-id=text -k|--kms-key-name=text
    flags -l|--location=text --mem-cost=text -m|--message=text --min-device-integrity=text --min-score=text
    flags --mongodb-compatible-data-access=text -n=text --only=text -o|--organization=text -p|--package=text
    flags --package-name=text --parallelization=text --point-in-time-recovery=text --primary-region=text
    flags --private-key=text --realtime-updates=text --recurrence=text --replay-protection=text --resource-file=text
    flags --retention=text -R|--role=text --root-dir=text --rounds=text --runtime[=text] --salt-separator=text
    flags --secret=text --service=text -s|--service-account=text --site=text --site-key=text --site-secret=text
    flags --snapshot-time=text --token-ttl=text
    rule change: changes_live
      yes firebase database:set / data.json => changes_live
  sub projects:create
    flags -n|--display-name=text -f|--folder=text -o|--organization=text
    rule change: changes_live
      yes firebase projects:create shop -f 42 => changes_live
