# Netlify.

program netlify ntl netlify-cli
  syntax any-flags
  flags --filter=text --auth=text --cwd=cwd --debug --json --silent --offline --http-proxy=url --http-proxy-certificate-filename=path
  flags -V --telemetry-disable --telemetry-enable -v --verbose
  sub status|status:*|open|open:*|log|logs|logs:*|watch|help|completion|env|blob|blobs|function|functions|sites|teams|agents|sites:search|agents:show|blobs:get|blob:get|sites:list|teams:list|agents:list|recipes:list|functions:list|function:list|blobs:list|blob:list
  sub dev|develop|build|serve|link|unlink|clone|recipes|functions:build|functions:create|functions:serve|functions:invoke|function:build|function:create|function:serve|function:trigger
    flags -c|--command=text
    flags --dry --identity --internal-disable-edge-functions --no-identity --no-open -o --offline-env --skip-gitignore
    flags --skip-wait-port --context=text --country=text -d|--dir=text -e|--edge-inspect[=text]
    flags -E|--edge-inspect-brk[=text] --framework=text -f|--functions=text --functions-port=text --geo=text
    flags --git-remote-name=text --git-remote-url=text --id=text --language=text -l|--live[=opaque] -n|--name=text
    flags --payload=text -p|--port=text -q|--querystring=text -s|--src=text --staticServerPort=text --target-port=text
    flags -t|--template=text -u|--url=text
    rule here: works
      yes netlify dev => works
    rule inner: shell -c if -c
      yes netlify dev -c 'rm -r src' => deletes src
      no  netlify dev
  sub dev:exec
    flags --context=text
    operands command:command...
    rule inner: runs command
      yes netlify dev:exec rm -r src => deletes src
  sub login|logout|switch|completion:*
    flags --new --check=text --email=text --request=text
    rule session: configures
      yes netlify login => configures
  sub deploy
    flags --allow-anonymous --build --draft --no-build -O|--open -p|--prod --prod-if-unlocked --skip-functions-cache
    flags --trigger --upload-source-zip --alias=text -b|--branch=text --context=text --create-site[=text]
    flags --created-via=text -d|--dir=text -f|--functions=text -m|--message=text -s|--site=text --site-name=text
    flags --team=text --timeout=text
    rule deploy: deploys
      yes netlify deploy --prod --dir dist => deploys
  sub env:list|env:get
    flags --plain
    flags -c|--context=text -s|--scope=text --site=text
    operands name
    rule secret: reveals if --plain or --json and words ~ env:list or name ~ *key*|*secret*|*token*|*password*|*database*
      yes netlify env:list --plain => reveals
      yes netlify env:list --json => reveals
      no  netlify env:get NODE_VERSION
      no  netlify env:list
  sub init|claim|env:migrate|agents:run|agents:stop|*:set|*:import|*:clone|sites:create*
    flags -c|--context --disable-linking --force -m|--manual --no-download --no-wait -r|--replace-existing --secret
    flags --with-ci -a|--account-slug=text --agent=text -b|--branch=text -d|--dir=text -f|--from=text --git=text
    flags --git-remote-name=text -i|--input=text --model=text -n|--name=text --project=text -p|--prompt=text
    flags --repo-owner=text --scope=text -s|--site=text -t|--to=text --token=text
    rule change: changes_live
      yes netlify env:import settings.txt => changes_live
  sub create|agents:create
    flags --http-proxy --http-proxy-certificate-filename --no-download --no-wait -a|--account-slug=text --agent=text
    flags -b|--branch=text -d|--dir=text --git=text -m|--model=text -n|--name=text --project=text -p|--prompt=text
    flags --repo-owner=text
    rule change: changes_live
      yes netlify agents:create -m small => changes_live
  sub env:set
    flags --force --http-proxy --http-proxy-certificate-filename --secret -c|--context=text -s|--scope=text --site=text
    rule change: changes_live
      yes netlify env:set API_URL x -c production => changes_live
  sub *:delete|*:unset|*:remove
    flags -f --force -c|--context=text -s|--site=text
    rule delete: deletes_live
      yes netlify sites:delete 42 => deletes_live
  # These work on the database of `netlify dev`.
  sub database|db
    sub status
      flags --show-credentials
      flags -b|--branch=text
      rule secret: reveals if --show-credentials
        yes netlify db status --show-credentials => reveals
        no  netlify db status
    sub init
      rule here: works
        yes netlify db init => works
    sub connect
      flags -q|--query=text
      rule statement: sql -q as local
        yes netlify db connect -q 'DROP TABLE orders' => drops_data orders
    sub reset
      rule drop: drops_data as local
        yes netlify db reset => drops_data
    sub migrations
      sub new
        rule here: works
          yes netlify db migrations new => works
      sub apply
        flags --to=text
        rule apply: migrates as local
          yes netlify db migrations apply => migrates as local
      sub pull|reset
        flags --force -b|--branch=text
        rule replace: deletes 'netlify/database/migrations' as tree
          says replaces or deletes the migration files in {}
          yes netlify db migrations reset => deletes netlify/database/migrations
  sub api
    syntax any-flags closed
    flags --list -d|--data=text
    operands method
    rule read: inspects unless method !~ get*|list*|show*|search*
      yes netlify api listSiteDeploys
      no  netlify api deleteSite
    rule secret: reveals if method ~ getEnvVar*|getSiteEnvVars|exchangeTicket
      yes netlify api getEnvVars => reveals
      no  netlify api getSite
    rule change: changes_live if method ~ create*|update*|restore*|rollback*|cancel*|lock*|unlock*|set*|purge*|add*|enable*|disable*|upload*|configure*|provision*|transfer*|unlink*
      yes netlify api updateSite => changes_live
      no  netlify api getSite
    rule delete: deletes_live if method ~ delete*|remove*
      yes netlify api deleteSite => deletes_live
      no  netlify api getSite
