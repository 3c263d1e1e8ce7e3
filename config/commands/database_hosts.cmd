# Hosted databases.

program turso
  syntax any-flags
  sub dev
    rule work: works
      yes turso dev => works
  sub auth
    sub whoami
    sub token
      rule show: reveals
        yes turso auth token => reveals
  sub db|group
    sub list|show|inspect|locations
    sub create|import|replicate|update
      rule change: changes_live
        yes turso db create app => changes_live
    sub destroy
      rule delete: deletes_live
        yes turso db destroy app -y => deletes_live
    sub shell
      operands name statement
      rule remote: sql statement as shared unless name ~ http://*
        yes turso db shell app 'INSERT INTO a VALUES (1)' => changes_data as shared
        no  turso db shell http://127.0.0.1:8080
      rule local: sql statement on name if name ~ http://*
        yes turso db shell http://127.0.0.1:8080 'DROP TABLE a' => drops_data as local
        no  turso db shell app
    sub tokens
      sub create
        rule show: reveals
          yes turso db tokens create app => reveals
      sub invalidate
        rule change: changes_live
          yes turso db tokens invalidate app => changes_live

program pscale
  syntax any-flags
  flags --org=text -f|--format=text
  sub version
  sub shell
    operands name branch
    rule sql: mysql as shared
      yes echo 'DROP TABLE a' | pscale shell app main => drops_data as shared
  sub database|db|branch|backup|password|deploy-request|dr
    sub list|ls|show|diff|schema|lint
    sub delete|rm
      rule delete: deletes_live
        yes pscale branch delete app dev --force => deletes_live
    sub deploy|apply|revert
      rule deploy: migrates as shared
        yes pscale deploy-request deploy app 7 => migrates as shared
    sub create|promote|demote|restore|restore-dump
      rule change: changes_live
        yes pscale branch promote app dev => changes_live

program neonctl neon
  syntax any-flags
  flags --project-id=text -o|--output=text --api-key=text
  sub me
  sub connection-string|cs
    rule show: reveals
      yes neonctl connection-string main => reveals
  sub projects|project|branches|branch|databases|database|db|roles|role|operations|ip-allow
    sub list|get|schema-diff
    sub delete|reset|restore|remove
      rule delete: deletes_live
        yes neonctl branches reset dev --parent => deletes_live
    sub create|update|rename|set-default|add*
      rule change: changes_live
        yes neonctl branches create => changes_live

program convex
  syntax any-flags
  flags --prod --dry-run
  sub dev|codegen|logs|data|export|dashboard|docs|function-spec
    rule work: works
      yes npx convex dev --once => works
  sub deploy
    rule deploy: deploys unless --dry-run
      yes npx convex deploy => deploys
      no  npx convex deploy --dry-run
  sub run|import
    flags --replace|--replace-all
    rule live: changes_data 'tables' as shared if --prod
      yes npx convex run users:purge --prod => changes_data as shared
      no  npx convex run users:list
    rule replace: drops_data if --replace
      yes npx convex import --replace a.zip => drops_data
      no  npx convex import a.zip
    rule own: opaque
      yes npx convex run users:list => gap
  sub env
    sub get|list
      rule show: reveals
        yes npx convex env list => reveals
    sub set|remove|rm|unset
      rule change: changes_live
        yes npx convex env set A b --prod => changes_live

program hasura
  syntax any-flags
  flags --endpoint|--url=url --envfile|--env=path --down=text --dry-run
  sub migrate|metadata|seed
    sub create|status|export|diff|squash
      rule work: works
        yes hasura migrate create a => works
    sub apply|reload|clear
      rule apply: migrates unless --dry-run
        yes hasura migrate apply --endpoint https://api.example.com => migrates as shared
        no  hasura metadata apply --dry-run
      rule drop: drops_data if --down ~ all unless --dry-run
        yes hasura migrate apply --down all => drops_data
        no  hasura migrate apply --down 1
        no  hasura migrate apply --down all --dry-run
