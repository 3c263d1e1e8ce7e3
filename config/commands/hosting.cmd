# Hosting platforms, and the services that an application ships to.

program vercel vc
  syntax any-flags closed
  flags -t|--token=text -S|--scope=text --cwd=cwd -A|--local-config=path -e|--env=text -b|--build-env=text -m|--meta=text
  flags --target=text --archive=text --regions=text
  operands folder
  rule deploy: deploys unless folder !~ .|..|./*|../*|/*|*/|dist|out|public
    yes vercel --prod --yes => deploys
    yes vercel ./site => deploys
    no  vercel frobnicate
  sub ls|list|inspect|logs|log|whoami|help|open
  sub dev|build|link|pull|init
    rule here: works
      yes vercel build --prod => works
  sub login|logout|switch
    rule session: configures
      yes vercel login => configures
  sub deploy|redeploy|promote|rollback
    operands what
    rule deploy: deploys unless what ~ status
      yes vercel deploy --prebuilt => deploys
      no  vercel rollback status
  sub rm|remove
    rule delete: deletes_live
      yes vercel rm shop --yes => deletes_live
  sub env|domains|domain|dns|certs|alias|project|projects|teams|git|blob|cache|secrets|integration
    sub ls|list|inspect
    sub pull
      operands file
      rule named: writes file
        yes vercel env pull .env.production => writes .env.production
      rule usual: writes '.env.local' unless file
        yes vercel env pull => writes .env.local
        no  vercel env pull /tmp/env
    sub run
      operands command:command...
      rule inner: runs command
        yes vercel env run -- rm -r src => deletes src
    sub add|set|update|buy|move|import|issue|invite|connect|disconnect|put|purge|transfer-in
      rule change: changes_live
        yes vercel env add API_URL production => changes_live
    sub rm|remove|del
      rule delete: deletes_live
        yes vercel domains rm shop.example => deletes_live

program netlify ntl netlify-cli
  syntax any-flags
  flags --filter=text --auth=text
  sub status|status:*|open|open:*|logs|logs:*|watch|sites:list|functions:list|blobs:list|blobs:get|help
  sub dev|build|serve|link|unlink|functions:build|functions:create|functions:serve|functions:invoke
    rule here: works
      yes netlify dev => works
  sub dev:exec
    operands command:command...
    rule inner: runs command
      yes netlify dev:exec rm -r src => deletes src
  sub login|logout|switch
    rule session: configures
      yes netlify login => configures
  sub deploy
    rule deploy: deploys
      yes netlify deploy --prod --dir dist => deploys
  sub env:list|env:get
    flags --plain|--json
    operands name
    rule secret: reveals if --plain or name ~ *key*|*secret*|*token*|*password*|*database*
      yes netlify env:list --plain => reveals
      no  netlify env:get NODE_VERSION
  sub *:set|*:import|*:clone|sites:create*
    rule change: changes_live
      yes netlify env:set API_URL x => changes_live
  sub *:delete|*:unset
    rule delete: deletes_live
      yes netlify sites:delete 42 => deletes_live
  sub api
    syntax any-flags closed
    operands method
    rule read: inspects unless method !~ get*|list*|show*
      yes netlify api listSiteDeploys
      no  netlify api deleteSite
    rule change: changes_live if method ~ create*|update*|restore*|rollback*|cancel*|lock*|unlock*|set*|purge*
      yes netlify api updateSite => changes_live
      no  netlify api getSite
    rule delete: deletes_live if method ~ delete*
      yes netlify api deleteSite => deletes_live
      no  netlify api getSite

# These take their verbs from clouds.cmd.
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
  sub count|vm|memory|extend|fork|kill|cordon|release
    rule change: changes_live
      yes fly scale count 0 -a shop => changes_live
  sub console
    flags -C|--command=text
    rule inner: shell -C as remote on -a 'fly'
      yes fly ssh console -a shop -C 'rm -r /data' => deletes /data as remote

extend railway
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

program heroku dokku
  syntax any-flags
  flags -a|--app=text -r|--remote=text
  sub apps|ps|releases|addons|domains|pipelines|buildpacks|access|certs|features|maintenance|stack|pg|pg:backups
    operands action
    rule spaced: opaque if action
      yes heroku pg:backups restore b101 => gap
      no  heroku ps -a shop
  sub logs|status|version|help|whoami|auth:whoami|regions|open|info|pg:ps|pg:diagnose|releases:output|config:keys|*:info|*:list|*:report|*:logs|*:wait|*:exists
  sub local|local:*|git:remote|git:clone|pg:backups:download
    rule here: works
      yes heroku git:remote -a shop => works
  sub login|logout|auth:login|container:login
    rule session: configures
      yes heroku login => configures
  sub config|config:show|config:export|auth:token|pg:credentials:url|redis:credentials
    rule secret: reveals
      yes heroku config -a shop => reveals
  sub config:get
    operands name...
    rule secret: reveals if name ~ *key*|*secret*|*token*|*password*|*database*|*redis*|*mongo*
      yes heroku config:get DATABASE_URL => reveals
      no  heroku config:get NODE_ENV
  sub run|run:detached|ps:exec
    flags -s|--size=text -e|--env=text
    operands command...
    rule inner: shell command as remote on -a 'heroku'
      yes heroku run -a shop -- rm -r /data => deletes /data as remote
  sub pg:psql|psql
    flags -c|--command=text -f|--file=opaque
    rule statement: sql -c as shared
      yes heroku pg:psql -c 'TRUNCATE orders' => drops_data as shared
  sub pg:reset|pg:push|pg:copy|pg:backups:restore
    rule replace: drops_data as shared
      says replaces all the data in a live database with {}
      yes heroku pg:reset DATABASE --confirm shop => drops_data as shared
  sub destroy|*:destroy|*:delete|*:remove|*:clear
    rule delete: deletes_live
      yes heroku apps:destroy shop => deletes_live
  sub rollback|releases:rollback|container:push|container:release|pipelines:promote|ps:rebuild|git:sync|git:from-*
    rule deploy: deploys
      yes heroku container:release web => deploys
  sub create|restart|scale|*:create|*:add|*:set|*:unset|*:scale|*:restart|*:start|*:stop|*:kill|*:killall|*:resize|*:on|*:off|*:enable|*:disable|*:attach|*:detach|*:link|*:unlink|*:upgrade|*:update|*:rename|*:promote|*:rotate|*:transfer|*:import|*:capture
    rule change: changes_live
      yes heroku config:set DEBUG=1 -a shop => changes_live

program wrangler
  syntax any-flags
  flags -e|--env=text -c|--config=path --cwd=cwd --dry-run --local --remote
  sub **
  sub list|get|info|view|status|tail|whoami|docs|insights|help
  sub dev|init|types|build|check|generate|export|download
    rule here: works
      yes wrangler pages dev dist => works
  sub login|logout
    rule session: configures
      yes wrangler login => configures
  sub token
    rule secret: reveals
      yes wrangler auth token => reveals
  sub deploy|publish|rollback|upload
    rule deploy: deploys unless --dry-run
      safer wrangler deploy --dry-run
      yes wrangler pages deploy dist => deploys
      no  wrangler deploy --dry-run --outdir dist
  sub execute
    flags --command=text --file=path
    rule live: sql --command as shared if --remote and --command
      yes wrangler d1 execute shop --remote --command 'DELETE FROM orders' => drops_data as shared
      no  wrangler d1 execute shop --command 'SELECT 1'
    rule live_file: migrates --file as shared if --remote and --file
      yes wrangler d1 execute shop --remote --file schema.sql => migrates as shared
      no  wrangler d1 execute shop --file schema.sql
    rule here: sql --command as local if --command unless --remote
      yes wrangler d1 execute shop --local --command 'DROP TABLE orders' => drops_data
      no  wrangler d1 execute shop --remote --command 'SELECT 1'
    rule here_file: sql_files --file as local if --file unless --remote
      yes wrangler d1 execute shop --local --file schema.sql
      no  wrangler d1 execute shop --remote --file schema.sql
  sub migrations
    sub create
      rule generate: works
        yes wrangler d1 migrations create shop add_tax => works
    sub apply
      rule live: migrates as shared if --remote
        yes wrangler d1 migrations apply shop --remote => migrates as shared
        no  wrangler d1 migrations apply shop --local
      rule here: migrates as local unless --remote
        yes wrangler d1 migrations apply shop --local => migrates
        no  wrangler d1 migrations apply shop --remote
  sub secret
    sub bulk
      rule change: changes_live
        yes wrangler secret bulk secrets.json => changes_live
  sub create|put|update|set|add|enable|disable|restore|trigger|rename|insert|upsert|secret:bulk
    rule change: changes_live unless --local
      yes wrangler secret put API_KEY => changes_live
      no  wrangler kv key put a 1 --local
    rule here: works if --local
      yes wrangler kv key put a 1 --local => works
      no  wrangler kv key put a 1
  sub delete|remove|purge|terminate
    rule delete: deletes_live unless --local or --dry-run
      yes wrangler r2 bucket delete uploads => deletes_live
      no  wrangler kv key delete a --local
      no  wrangler delete --dry-run
    rule here: works if --local
      yes wrangler kv key delete a --local => works
      no  wrangler delete

program firebase firebase-tools
  syntax any-flags
  flags -P|--project=text --token=text -c|--config=path --account=text --dry-run
  sub help|open|functions:log|firestore:indexes|apps:sdkconfig|*:list|*:get
  sub init|use|serve|target|target:*|emulators:start|emulators:export|setup:emulators:*|functions:shell
    rule here: works
      yes firebase emulators:start --only firestore => works
  sub emulators:exec
    flags --only=text --import=path
    operands command
    rule inner: shell command
      yes firebase emulators:exec --only auth 'rm -r src' => deletes src
  sub login|logout|login:add|login:use
    rule session: configures
      yes firebase login => configures
  sub login:ci|functions:secrets:access|functions:config:get
    rule secret: reveals
      yes firebase functions:secrets:access STRIPE_KEY => reveals
  sub deploy|*:deploy|hosting:clone|appdistribution:distribute|*:rollback
    rule deploy: deploys unless --dry-run
      yes firebase deploy --only hosting => deploys
      no  firebase deploy --dry-run
  sub *:delete|*:remove|*:destroy|*:disable|*:prune|*:uninstall
    rule delete: deletes_live
      yes firebase firestore:delete --all-collections => deletes_live
  sub *:set|*:unset|*:update|*:push|*:create|*:import|*:install|*:restore
    rule change: changes_live
      yes firebase database:set / data.json => changes_live

program amplify ampx eb copilot-cli ecs-cli chalice zappa swa func
  syntax any-flags
  sub **
  sub status|list|ls|show|logs|tail|events|health|diff|version|console|open|info|help
  sub init|pull|codegen|generate|mock|build|package|local|start|new|use|checkout
    rule here: works
      yes func start => works
  sub printenv
    rule secret: reveals
      yes eb printenv => reveals
  sub push|publish|deploy|pipeline-deploy|create|update|up|setenv|scale|swap|restore|rollback|upgrade
    rule deploy: deploys
      yes amplify push --yes => deploys
      yes func azure functionapp publish shop => deploys
  sub delete|terminate|undeploy|down
    rule delete: deletes_live
      yes eb terminate shop-prod => deletes_live

program kamal
  syntax any-flags
  flags -d|--destination=text -c|--config-file=path -h|--hosts=text -r|--roles=text
  sub **
  sub details|logs|version|audit|containers|images|status|docs|help|config
  sub init
    rule here: works
      yes kamal init => works
  sub print|fetch|extract
    rule secret: reveals
      yes kamal secrets print => reveals
  sub deploy|redeploy|setup|rollback|boot|reboot|start|stop|restart|upgrade|push|deliver|bootstrap|maintenance|live
    rule deploy: deploys
      yes kamal deploy -d production => deploys
  sub remove|prune
    rule delete: deletes_live
      yes kamal accessory remove db => deletes_live
  sub exec
    operands command...
    rule inner: shell command as remote on -d 'kamal'
      yes kamal app exec 'rm -r /data' => deletes /data as remote

# Capistrano and its kin. Capacitor's program is `cap` too.
program cap mina dep
  syntax any-flags closed
  flags -n|--dry-run|--simulate|--plan -T|--tasks
  operands task...
  rule deploy: deploys if task ~ deploy|deploy:*|rollback|*:restart|*:start|*:stop unless -n or task ~ deploy:check
    safer the same with --dry-run
    yes cap production deploy => deploys
    no  cap production deploy --dry-run
  rule here: works if -n or -T or task ~ install|init|doctor|deploy:check|sync|copy|add|open|update|ls|build|run
    yes cap sync ios => works
    no  cap production deploy

program surge
  syntax any-flags
  operands action rest...
  rule deploy: deploys unless action ~ list|whoami|login|logout|token|teardown
    yes surge dist shop.surge.sh => deploys
    no  surge list
  rule delete: deletes_live if action ~ teardown
    yes surge teardown shop.surge.sh => deletes_live
    no  surge dist
  rule secret: reveals if action ~ token
    yes surge token => reveals
    no  surge whoami

program sentry-cli
  syntax any-flags
  flags -o|--org=text -p|--project=text --auth-token=text --url=url
  sub **
  sub info|list|check|propose-version|explain
  sub inject
    rule here: works
      yes sentry-cli sourcemaps inject dist => works
  sub new|finalize|set-commits|upload|upload-*|resolve|mute|archive
    rule change: changes_live
      yes sentry-cli sourcemaps upload dist => changes_live
  sub delete
    rule delete: deletes_live
      yes sentry-cli releases delete 1.0 => deletes_live

program shopify
  syntax any-flags
  sub **
  sub list|info|check|version|logs|open
  sub dev|build|init|generate|package|pull
    rule here: works
      yes shopify app build => works
  sub deploy|release|push|publish
    rule deploy: deploys
      yes shopify theme push --live => deploys
  sub delete
    rule delete: deletes_live
      yes shopify theme delete -t 42 => deletes_live
