# Hosting platforms, and the services that an application ships to.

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
  sub details|logs|version|audit|containers|images|status|docs|help
  sub init
    rule here: works
      yes kamal init => works
  sub print|fetch|extract|config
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
