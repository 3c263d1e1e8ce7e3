# Heroku, and Dokku, which names its commands the same way.

program heroku dokku
  syntax any-flags
  flags -a|--app=text -r|--remote=text --prompt --json
  # Older versions took `pg:backups restore` for `pg:backups:restore`.
  sub apps|ps|releases|addons|domains|pipelines|buildpacks|access|certs|features|maintenance|stack|pg|pg:backups|redis|accounts|authorizations|ci|clients|keys|labs|members|orgs|teams|plugins|sessions|spaces|telemetry|webhooks|trusted-ips
    operands action
    rule spaced: opaque if action
      yes heroku pg:backups restore b101 => gap
      no  heroku ps -a shop
  sub logs|status|version|help|whoami|auth:whoami|regions|open|info|list|search|which|commands|dashboard|notifications|autocomplete|autocomplete:*|2fa|twofactor|auth:2fa|accounts:current|addons:plans|addons:services|apps:errors|apps:favorites|apps:stacks|certs:auto|ci:last|releases:output|config:keys|plugins:inspect|usage:addons|drains:get|webhooks:deliveries|webhooks:events|*:info|*:list|*:report|*:logs|*:wait|*:exists|*:open|*:docs|*:diff|*:search|*:version|*:versions|*:history
    flags --force-colors
  sub spaces:hosts|spaces:ps|spaces:topology|spaces:peerings|spaces:trusted-ips|spaces:drains:get|spaces:vpn:connections|data:maintenances|data:maintenances:window|data:pg:levels|data:pg:attachments|data:pg:credentials|data:pg:quotas
  sub pg:ps|pg:diagnose|pg:bloat|pg:blocking|pg:calls|pg:credentials|pg:extensions|pg:links|pg:locks|pg:mandelbrot|pg:settings|pg:backups:schedules|pg:upgrade:dryrun|pg:cache?hit|pg:*size|pg:index?usage|pg:long?running?queries|pg:records?rank|pg:seq?scans|pg:unused?indexes|pg:user?connections|pg:vacuum?stats
    flags --truncate
  sub pg:outliers
    flags --reset
    flags -t|--truncate -n|--num=text
    rule change: changes_live if --reset
      yes heroku pg:outliers --reset => changes_live
      no  heroku pg:outliers
  sub local|local:start|git:remote|git:clone|pg:backups:download|container:pull|container:run|certs:generate|ci:migrate-manifest|mcp:start
    rule here: works
      yes heroku git:remote -a shop => works
  sub local:run
    flags -e|--env=path -p|--port=text
    operands command:command...
    rule inner: runs command
      yes heroku local:run rm -r src => deletes src
  sub ps:forward|ps:socks
    rule connect: fetches
      yes heroku ps:forward 8080 => fetches
  sub ps:copy
    flags -o|--output=path -d|--dyno=text
    rule download: works
      yes heroku ps:copy log/app.log => works
    rule save: writes -o
      yes heroku ps:copy .env -o .env => writes .env
  sub login|logout|auth:login|auth:logout|container:login|container:logout|accounts:add|accounts:set|accounts:remove|apps:favorites:add|apps:favorites:remove
    flags -i|--interactive -s|--sso -v|--verbose --browser=text -e|--expires-in=text
    rule session: configures
      yes heroku login => configures
  sub update|plugins:add|plugins:install|plugins:link|plugins:remove|plugins:reset|plugins:uninstall|plugins:unlink|plugins:update
    flags --autoupdate --available -b -f|--force --hard --install -i|--interactive --jit --reinstall -s|--silent
    flags -v|--verbose --version=text
    rule program: installs
      yes heroku plugins:install heroku-repo => installs
  sub repl|console|rake|ci:run|ci:rerun|ci:debug
    rule inner: opaque
      yes heroku ci:run => gap
  # A release is shown with all its config vars.
  sub config|config:show|config:export|ci:config|auth:token|git:credentials|pg:credentials:url|data:pg:credentials:url|pg:backups:url|pg:fdwsql|redis:credentials|releases:info|authorizations:info|clients:info
    flags --reset
    flags -j -s|--shell -n|--name=text -p|--pipeline=text --space=text
    rule secret: reveals
      yes heroku config -a shop => reveals
      yes heroku releases:info v12 => reveals
    rule change: changes_live if --reset
      yes heroku redis:credentials --reset > /dev/null => changes_live
      no  heroku redis:credentials
  sub spaces:vpn:config
    flags -s|--space=text
    rule secret: reveals
      yes heroku spaces:vpn:config office -s shop => reveals
  sub drains|spaces:vpn:info
    flags -x|--extended -s|--space=text
    rule secret: reveals as names
      yes heroku drains -a shop => reveals as names
  sub config:get|ci:config:get
    flags -j -s|--shell -p|--pipeline=text
    operands name...
    rule secret: reveals if name ~ *key*|*secret*|*token*|*password*|*database*|*redis*|*mongo*|*postgres*|*amqp*|*credentials*
      yes heroku config:get DATABASE_URL => reveals
      no  heroku config:get NODE_ENV
  sub run|run:detached|ps:exec
    flags -s|--size=text -e|--env=text
    flags -x|--exit-code --listen --no-launcher --no-notify --no-tty --ssh --status -t|--tail -d|--dyno=text --type=text
    operands command...
    rule inner: shell command as remote on -a 'heroku'
      yes heroku run -a shop -- rm -r /data => deletes /data as remote
  sub run:inside
    flags -x|--exit-code --listen --no-launcher
    operands dyno command...
    rule inner: shell command as remote on -a 'heroku'
      yes heroku run:inside web-1 -a shop -- rm -r /data => deletes /data as remote
  sub pg:psql|psql|data:pg:psql
    flags -c|--command=text -f|--file=path
    flags --channel-binding=text --credential=text
    rule statement: sql -c as shared unless -f
      yes heroku pg:psql -c 'TRUNCATE orders' => drops_data as shared
      no  heroku pg:psql -f report.sql
    rule both: sql -c as shared if -c and -f
      yes heroku pg:psql -f report.sql -c 'TRUNCATE orders' => drops_data as shared
      no  heroku pg:psql -f report.sql
    rule file: sql_files -f as shared if -f
      yes heroku pg:psql -f report.sql
      no  heroku pg:psql -c 'SELECT 1'
  sub redis:cli
    flags -c|--confirm=text
    rule session: opaque
      yes heroku redis:cli -a shop => gap
    rule drop: drops_data as shared if stdin ~ *flushall*|*flushdb*
      yes echo FLUSHALL | heroku redis:cli -a shop => drops_data as shared
      no  echo INFO | heroku redis:cli -a shop
  sub pg:pull
    flags --exclude-table-data=text
    operands source database
    rule copy: changes_data 'tables'
      yes heroku pg:pull DATABASE_URL shop_copy => changes_data
  sub pg:reset|pg:push|pg:copy|pg:backups:restore
    flags -v --verbose -c=text --confirm=text --exclude-table-data=text -e|--extensions=text --wait-interval=text
    rule replace: drops_data as shared
      says replaces all the data in a live database with {}
      yes heroku pg:reset DATABASE --confirm shop => drops_data as shared
  # Given no value, these show the present one.
  sub scale|resize|ps:scale|ps:type|ps:resize|dyno:scale|dyno:type|dyno:resize|pg:settings:*
    operands value...
    rule change: changes_live if value
      yes heroku ps:scale web=0 -a shop => changes_live
      no  heroku ps:scale -a shop
  sub data:pg:settings
    flags --set=text
    rule change: changes_live if --set
      yes heroku data:pg:settings main --set log_connections:false => changes_live
      no  heroku data:pg:settings main
  sub destroy|*:destroy|*:delete|*:remove|*:rm|*:clear|*:reset|*:purge*
    flags -f|--force -j --wait -c|--confirm=text --endpoint=text -i|--index=text -n=text --name=text --pcxid=text
    flags -p|--pipeline=text -s|--space=text -t|--team=text
    rule delete: deletes_live
      yes heroku apps:destroy shop => deletes_live
      yes heroku repo:purge_cache -a shop => deletes_live
  sub rollback|releases:rollback|releases:retry|container:push|container:release|pipelines:promote|ps:rebuild|git:sync|git:from-*
    flags --no-cache -R|--recursive -v|--verbose --arg=text --context-path=text -t|--to=text
    rule deploy: deploys
      yes heroku container:release web => deploys
  sub restart|stop|kill|join|leave|lock|unlock|rename|redis:maxmemory|redis:keyspace-notifications|*:create|*:add|*:set|*:unset|*:edit|*:scale|*:restart|*:start|*:stop|*:kill|*:killall|*:resize|*:on|*:off|*:enable|*:disable|*:attach|*:detach|*:link|*:unlink|*:upgrade|*:downgrade|*:update|*:rename|*:promote|*:rotate|*:revoke|*:transfer|*:import|*:capture|*:join|*:leave|*:lock|*:unlock|*:connect|*:accept|*:setup|*:refresh|*:run|*:prepare|*:cancel|*:schedule|*:unschedule|*:fork|*:migrate|*:unfollow|*:gc|*:stats?reset|*:repair-*
    flags --all --autodeploy --autodestroy --bulk -f|--force --high-availability --internal-routing -j -l --locked
    flags -m|--manifest --no-autodeploy --no-autodestroy -n|--no-remote --no-wait-for-ci --notifications --quiet --shell
    flags --shield -S|--short -s|--stack --verbose -v|--version -w --wait --wait-for-ci -y|--yes --addons=text --as=text
    flags --at=text --authorization=text --branch=text -b|--buildpack=text -c=text --cert=text --channel=text
    flags --cidr=text --cidrs=text --client-id=text --client-secret=text --config=text --confirm=text --credential=text
    flags --critical=text --data-cidr=text -d|--description=text --dyno-name=text --endpoint=text
    flags --enforcement-action=text -e|--expires-in=text --features=text --followers=text --from=text --generation=text
    flags --headers=text --include=text -i|--index=text --ip=text --kernel=text --kpi-url=text --level=text
    flags --log-drain-url=text --max=text --method=text --min=text --name=text --network=text --p95=text --pcxid=text
    flags -p|--permissions=text --pipeline=text --policy=text --pool=text --process-type=text --provision-option=text
    flags --region=text --repo=text --role=text --rollback-by=text --rollback-to=text --scope=text --seconds=text
    flags --secret=text --signals=text --space=text --stage=text -t|--team=text --to=text --transport=text --type=text
    flags -u=text --url=text --wait-interval=text --warning=text --week=text --weeks=text
    rule change: changes_live
      yes heroku config:set DEBUG=1 -a shop => changes_live
  sub authorizations:create|clients:update|pipelines:add|pipelines:create|pipelines:update|redis:timeout|spaces:create|spaces:transfer|telemetry:add|webhooks:add|webhooks:update|data:pg:fork|pg:credentials:create|pg:credentials:rotate|spaces:drains:set|spaces:peerings:accept|spaces:trusted-ips:add|spaces:vpn:connect|spaces:vpn:update|data:pg:credentials:create|data:pg:credentials:rotate
    flags --all --force -j --shield -S|--short --wait --as=text --authorization=text --channel=text --cidr=text
    flags --cidrs=text -c|--confirm=text --data-cidr=text -d|--description=text -e|--expires-in=text --features=text
    flags --generation=text --headers=text -i|--include=text --ip=text --kpi-url=text -l|--level=text
    flags --log-drain-url=text -n|--name=text --pcxid=text -p|--pipeline=text --provision-option=text --region=text
    flags --rollback-by=text --rollback-to=text -s|--scope=text --seconds=text --secret=text --signals=text --space=text
    flags --stage=text -t|--team=text --transport=text -u=text --url=text
    rule change: changes_live
      yes heroku pipelines:add shop -s staging => changes_live
  sub apps:create|create
    flags --internal-routing --locked -m|--manifest -n|--no-remote --addons=text -b|--buildpack=text --features=text
    flags --kernel=text --region=text --space=text -s|--stack=text -t|--team=text
    rule change: changes_live
      yes heroku apps:create shop -n -s heroku-24 => changes_live
