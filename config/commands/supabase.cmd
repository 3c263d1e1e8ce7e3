# Supabase. Version 3 has --remote where version 2 has --linked and --db-url. `db push`, `migration repair` and `storage`
# go to the linked project by default in 2 and stay on this machine in 3. A call does not say which it gets, so they ask.

program supabase
  syntax any-flags
  flags --workdir=cwd --db-url=url --remote|--linked[=text] --local --dry-run --project-ref=text -p|--password=text -o|--output=text
  flags --yes --debug --experimental --wizard --agent=text --completions=text --dns-resolver=text --log-level=text
  flags --network-id=text --output-format=text --profile=text --create-ticket --stack=text -s|--schema=text
  sub whoami|completion|issue|skill
  sub status|inspect|services|issues|logs
    rule look: fetches
      yes supabase status => fetches
  sub init|start|test|link|unlink|pull
    rule work: works
      yes supabase start => works
  sub gen
    flags --append --algorithm=text --exp=text --lang=text --payload=text --query-timeout=text --role=text --sub=text
    flags --swift-access-control=text --swift-typegen-source=text --valid-for=text
    operands what rest...
    rule work: works
      yes supabase gen types typescript --linked => works
    rule secret: reveals if what ~ bearer-jwt|signing-key|keys
      yes supabase gen bearer-jwt --role service_role => reveals
      no  supabase gen types --remote
  sub login|logout|telemetry
    flags --no-browser --name=text --token=text
    rule session: configures
      yes supabase login => configures
  sub bootstrap
    rule change: changes_live
      yes supabase bootstrap nextjs => changes_live
  sub feedback
    rule send: sends 'api.supabase.com'
      yes supabase feedback add 'Slow start' => sends
  sub stop
    flags --no-backup
    flags --all --project-id=text
    rule work: works
      yes supabase stop => works
    rule drop: deletes_volume if --no-backup
      yes supabase stop --no-backup => deletes_volume
      no  supabase stop
  sub seed
    rule change: changes_live if --remote
      yes supabase seed buckets --linked => changes_live
      no  supabase seed buckets
    rule work: works
      yes supabase seed buckets => works
  sub db
    sub diff|lint|pull|start|advisors|test
      rule work: works
        yes supabase db diff -f a => works
    sub schema
      flags --apply --reset --no-cache
      flags --fail-on-destructive --no-apply --overwrite[=opaque] --strict-coverage -f|--file=text --name=text --output-dir=text
      rule work: works
        yes supabase db schema declarative generate => works
      rule apply: migrates as local if --apply
        yes supabase db schema declarative sync --apply => migrates
        no  supabase db schema declarative sync --no-apply
      rule reset: drops_data as local if --reset
        yes supabase db schema declarative generate --reset => drops_data
        no  supabase db schema declarative generate
    sub dump
      flags -f|--file=path
      flags --data-only --keep-comments --role-only --use-copy -x|--exclude=text
      rule dump: fetches
        yes supabase db dump --data-only => fetches
      rule file: writes -f
        yes supabase db dump -f seed.sql => writes seed.sql
      rule script: reveals if --dry-run and --remote
        says prints a script that holds the database's password
        yes supabase db dump --linked --dry-run => reveals
        no  supabase db dump --linked
    sub push
      flags --include-all --include-roles --include-seed --skip-vault
      rule remote: migrates as shared unless --dry-run or --local or --db-url
        safer supabase db push --dry-run
        yes supabase db push => migrates as shared
        no  supabase db push --dry-run
      rule named: migrates if --local or --db-url unless --dry-run
        yes supabase db push --db-url postgres://localhost/app => migrates as local
        no  supabase db push
        no  supabase db push --db-url postgres://localhost/app --dry-run
    sub reset
      flags --no-seed --sql-paths=text --last=text --version=text
      rule remote: drops_data as shared if --remote
        yes supabase db reset --linked => drops_data as shared
        yes supabase db reset --remote=abc => drops_data as shared
        no  supabase db reset
      rule local: drops_data unless --remote
        safer supabase migration up
        yes supabase db reset => drops_data
        no  supabase db reset --linked
    sub query
      flags -f|--file=path --read-only
      operands statement
      rule remote: sql statement as shared if --remote unless -f or --read-only
        yes supabase db query --remote 'INSERT INTO a VALUES (1)' => changes_data as shared
        no  supabase db query 'SELECT 1'
      rule local: sql statement unless --remote or -f or --read-only
        yes supabase db query 'DROP TABLE a' => drops_data a
        no  supabase db query --linked 'SELECT 1'
      rule remote_file: sql_files -f as shared if --remote and -f unless --read-only
        yes supabase db query --remote -f fix.sql
        no  supabase db query -f fix.sql
      rule local_file: sql_files -f if -f unless --remote or --read-only
        yes supabase db query -f fix.sql
        no  supabase db query --remote -f fix.sql
  sub migration|migrations
    sub new|list|fetch
      rule work: works
        yes supabase migration new a => works
    sub up|repair|squash
      flags --include-all --status=text --version=text
      rule remote: migrates as shared if --remote or words ~ repair unless --local or --db-url
        yes supabase migration repair --status applied 1 => migrates as shared
        yes supabase migration up --remote => migrates as shared
        no  supabase migration up
      rule local: migrates unless --remote
        yes supabase migration up => migrates
        no  supabase migration up --linked
    # It empties the database, and applies the earlier migrations again.
    sub down
      flags --last=text
      rule remote: drops_data as shared if --remote
        yes supabase migration down --remote --last 3 => drops_data as shared
        no  supabase migration down
      rule local: drops_data unless --remote
        yes supabase migration down => drops_data
        no  supabase migration down --linked
  sub functions|secrets|projects|branches|storage|config|domains|sso|orgs|backups|encryption|network-bans|network-restrictions|notebooks|postgres-config|snippets|ssl-enforcement|vanity-subdomains
    sub list|ls|show|info|diff|validate|check-availability
    sub get
      rule show: reveals if words ~ branches
        says prints a branch's database password and keys
        yes supabase branches get preview => reveals
        no  supabase domains get
    sub new|serve|download|pull|convert
      rule work: works
        yes supabase functions serve => works
    sub deploy
      flags --prune --use-api --no-verify-jwt --import-map=text -j|--jobs=text
      rule deploy: deploys
        yes supabase functions deploy hello => deploys
    sub cp
      flags -r|--recursive --cache-control=text --content-type=text -j|--jobs=text
      operands source destination
      rule change: changes_live if destination ~ ss:*|$* unless --local
        yes supabase storage cp a.png ss:///uploads/a.png => changes_live
        no  supabase storage cp ss:///uploads/a.png a.png
      rule save: writes destination unless destination ~ ss:*|$*
        yes supabase storage cp ss:///config/env .env => writes .env
        no  supabase storage cp a.png ss:///uploads/a.png
    sub set|create|update|push|pause|unpause|mv|add|activate|reverify|restore|update-root-key
      flags --append --bypass-cidr-checks --dedicated-scope --disable-db-ssl-enforcement --enable-db-ssl-enforcement
      flags --high-availability --no-restart --persistent -r|--recursive --replace-existing-overrides
      flags --skip-url-validation --with-data --attribute-mapping-file=text --custom-hostname=text --db-password=text
      flags --desired-subdomain=text --env-file=text --git-branch=text --metadata-file=text --metadata-url=text
      flags --name=text --name-id-format=text --notify-url=text --org-id=text --region=text --size=text --status=text
      flags -t|--timestamp=text --type=text --config=text --db-allow-cidr=text --domains=text --add-domains=text
      flags --remove-domains=text
      rule change: changes_live unless --local
        yes supabase secrets set A=b => changes_live
        yes supabase backups restore -t 1700000000 => changes_live
        no  supabase storage mv --local a b
    sub delete|unset|rm|remove|disable
      flags --all --no-restart -r|--recursive --config=text --db-unban-ip=text
      rule delete: deletes_live unless --local or --dry-run
        yes supabase projects delete abc => deletes_live
        no  supabase storage rm --local ss:///uploads/a.png
    sub api-keys|get-root-key
      flags --reveal
      rule show: reveals
        yes supabase projects api-keys => reveals
