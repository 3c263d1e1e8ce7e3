# Cloudflare's Wrangler. Most commands act on the account. Those for stored data act on this machine without --remote.

program wrangler
  syntax any-flags
  flags -e|--env=text -c|--config=path --cwd=cwd --dry-run --local --remote --json -y|--yes --name=text --persist-to=path
  flags --install-skills -v --experimental-auto-create|--x-auto-create --experimental-provision|--x-provision
  flags --env-file=text --profile=text
  sub **
  sub list|ls|get|info|view|status|tail|whoami|docs|insights|help|describe|inspect|logs|stats|search|query|models|validate|evaluate|eval|changelog|history|complete|list-*|get-*
    flags --truncate-output-limit=text
  sub dev|init|types|build|check|generate|export|download|pull|build-env|optimize-routes
    flags --output=path -r --live-reload
    rule here: works
      yes wrangler pages dev dist => works
    rule save: writes --output
      yes wrangler d1 export shop --remote --output dump.sql => writes dump.sql
    rule live: opaque if --remote and words ~ dev or -r
      yes wrangler dev --remote => gap
      no  wrangler d1 export shop --remote
  sub setup
    rule here: works
      yes wrangler setup => works
  sub pipelines
    sub setup
      rule change: changes_live
        yes wrangler pipelines setup => changes_live
  sub settings
    sub help
  sub containers|cloudchamber
    sub instances
    sub build
      flags -p|--push
      flags --path-to-docker=text --platform=text -t|--tag=text
      rule here: works
        yes wrangler containers build . -t api => works
      rule image: publishes if -p
        yes wrangler containers build . -t api --push => publishes
        no  wrangler containers build . -t api
    sub push
      flags --path-to-docker=text
      rule image: publishes
        yes wrangler containers push api:1 => publishes
    sub curl
      rule request: opaque
        yes wrangler cloudchamber curl /me => gap
    sub ssh
      flags --stdio -t|--tty --cipher=text -F|--config-file=text --escape-char=text -i|--identity-file=text
      flags --log-file=text --mac-spec=text -o|--option=text --pkcs11=text --tag=text
      operands instance command...
      rule inner: shell command as remote on instance
        yes wrangler containers ssh 42 -- rm -r /data => deletes /data as remote
      sub list
      sub create
        flags --public-key=text
        rule change: changes_live
          yes wrangler cloudchamber ssh create => changes_live
  sub tunnel
    sub run|quick-start
      rule open: opaque
        yes wrangler tunnel quick-start http://localhost:3000 => gap
  sub login|logout
    flags --browser --device --use-keyring --callback-host=text --callback-port=text --scopes=text --scopes-list=text
    rule session: configures
      yes wrangler login => configures
  sub auth|telemetry|metrics
    sub keyring|create|delete|activate|deactivate|enable|disable
      flags --browser --callback-host=text --callback-port=text --scopes=text
      rule session: configures
        yes wrangler telemetry disable => configures
  sub token|credentials|issue-token|signature
    flags --library-push --pull --push --expiration-minutes=text --namespace=text --scope=text --ttl=text
    rule secret: reveals
      yes wrangler auth token => reveals
      yes wrangler containers registries credentials --push => reveals
  sub widget
    sub get
      rule secret: reveals
        yes wrangler turnstile widget get 0x4A => reveals
  sub deploy|publish|rollback|upload
    flags --autoconfig --bundle --commit-dirty --force --keep-vars --latest --logpush --minify --no-bundle --node-compat
    flags --show-diff --skip-caching --strict --upload-source-maps --experimental-deploy-helpers|--x-deploy-helpers
    flags --experimental-new-config|--x-new-config --experimental-route-zones|--x-route-zones --alias=text --assets=text
    flags --branch=text --ca-cert=text --cert=text --commit-hash=text --commit-message=text --compatibility-date=text
    flags --compatibility-flags|--compatibility-flag=text --containers-rollout=text --define=text
    flags --dispatch-namespace=text --domains|--domain=text --durable-objects-code-update-mode=text --jsx-factory=text
    flags --jsx-fragment=text --key=text -m=text --max-versions=text --message=text --metafile=text --old-asset-ttl=text
    flags --outdir=text --outfile=text --output-manifest-path=text --percentage=text --preview-alias=text
    flags --project-name=text --routes|--route=text --triggers|--schedule|--schedules=text --script=text
    flags --secrets-file=text --site=text --site-exclude=text --site-include=text --tag=text --tsconfig=text --var=text
    flags --version-id=text --version-tag=text --zone-id|--zone-ids=text --zone|--zones=text
    rule deploy: deploys unless --dry-run
      safer wrangler deploy --dry-run
      yes wrangler pages deploy dist => deploys
      no  wrangler deploy --dry-run --outdir dist
  sub preview
    flags --ignore-base-config --message=text --secrets-file=text --tag=text --var=text --worker-name=text
    rule deploy: deploys
      yes wrangler preview => deploys
    sub help
  sub execute
    flags --command=text --file=path
    flags --preview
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
      flags --force --preview
      rule live: migrates as shared if --remote
        yes wrangler d1 migrations apply shop --remote => migrates as shared
        no  wrangler d1 migrations apply shop --local
      rule here: migrates as local unless --remote
        yes wrangler d1 migrations apply shop --local => migrates
        no  wrangler d1 migrations apply shop --remote
  # Version 3 took the account by default, so a call with neither flag is quiet but not certain.
  sub kv|r2|secrets-store|hello-world
    sub key|bulk|object|store|secret
      sub list
      sub get
        flags -f|--file=path
        rule save: writes -f
          yes wrangler r2 object get config/env --file .env => writes .env
      sub put|create|update|duplicate
        flags --force -p|--pipe --preview --binding=text --cache-control|--cc=text --content-disposition|--cd=text
        flags --content-encoding|--ce=text --content-language|--cl=text --comment=text --concurrency=text
        flags --content-type|--ct=text --expiration=text --expires=text -f|--file=text --filename=text
        flags -J|--jurisdiction=text --metadata=text --namespace-id=text --path=text --scopes=text --secret-id=text
        flags -s|--storage-class=text --ttl=text --value=text
        rule change: changes_live if --remote or words ~ --local=false|--no-local
          yes wrangler kv key put a 1 --remote => changes_live
          yes wrangler r2 object put site/a.txt --local=false => changes_live
          no  wrangler kv key put a 1
        rule usual: changes_live as local unless --local or --remote
          yes wrangler kv bulk put keys.json --binding KV => changes_live as local
          no  wrangler kv key put a 1 --local
        rule here: works if --local
          yes wrangler kv key put a 1 --local => works
          no  wrangler kv key put a 1
      sub delete
        flags -f|--force --preview --binding=text -J|--jurisdiction=text --namespace-id=text --secret-id=text
        rule delete: deletes_live if --remote or words ~ --local=false|--no-local
          yes wrangler r2 object delete site/a.txt --remote => deletes_live
          no  wrangler kv key delete a
        rule usual: deletes_live as local unless --local or --remote
          yes wrangler kv key delete a --binding KV => deletes_live as local
          no  wrangler kv key delete a --local
        rule here: works if --local
          yes wrangler kv key delete a --local => works
          no  wrangler kv key delete a
  sub secret
    sub bulk
      flags --message=text --project-name|--project=text --tag=text --worker-name=text
      rule change: changes_live
        yes wrangler secret bulk secrets.json => changes_live
  sub send|send-raw
    flags --attachment=text --bcc=text --cc=text --from=text --from-name=text --header=text --html=text --mime=text
    flags --mime-file=text --reply-to=text --reply-to-name=text --subject=text --text=text --to=text
    rule mail: messages
      yes wrangler email sending send --to a@example.com => messages
  sub create|put|update|set|add|enable|disable|restore|trigger|rename|insert|upsert|modify|apply|configure|cancel|close|restart|pause|resume|reorder|split|rollout|unlock|send-event|secret:bulk|create-*|pause-*|resume-*
    flags --all-ssh-keys --bot-fight-mode --cache --caching-disabled --clear-conditions --clear-rollout --clear-rules
    flags --deprecated-v1 --disable --disable-secrets-store --disabled --enable --enabled --ephemeral-id --force
    flags --http-auth --http-enabled --hybrid-search --ipv4=text --lab --offlabel --open --paused --preview --public
    flags --read-only --require-http-auth --reranking --retention-indefinite --skip-confirmation --skip-defaults
    flags --update-config --use-remote --worker-binding-enabled -J=text --abort-multipart-days=text
    flags --access-client-id=text --access-client-secret=text --access-key-id=text --action-type=text
    flags --action-value=text --add-rule=text --add-rule-json=text --app-protocol=text --aws-access-key-id=text
    flags --batch-max-mb=text --batch-max-rows=text --batch-max-seconds=text --batch-size=text --batch-timeout=text
    flags --binding=text --bookmark=text --bucket=text --by=text --ca-certificate-id|--ca-certificate-uuid=text
    flags --catalog-token=text --cert-verification-mode=text --certificate-authority=text --chunk-overlap=text
    flags --chunk-size=text --clearance-level=text --client-certificate=text --client-email=text
    flags --compatibility-date=text --compatibility-flags|--compatibility-flag=text --compression=text
    flags --connection-string=text --cors-origin=text --cors-origins=text --custom-metadata=text
    flags --custom-metadata-schema=text -d=text --database=text --dead-letter-queue=text
    flags --default-variation|--default=text --default-branch=text --delivery-delay-secs=text --description=text
    flags --dimensions=text --dockerhub-username=text --domain=text --domains=text --embedding-model=text
    flags --event-types|--event-type=text --events=text --exclude-items=text --expire-date=text --expire-days=text
    flags --file=text --format=text --from-variation|--from=text --from-step-count=text --from-step-name=text
    flags --from-step-type=text --gar-email=text --generation-model=text --origin-host|--host=text --hostname=text
    flags --http-port=text --https-port=text --ia-transition-date=text --ia-transition-days=text --id=text --image=text
    flags --include-items=text --instance-type=text --ipv6=text --jurisdiction=text -k|--keepAlive=text --label=text
    flags --location=text --match-field=text --match-type=text --match-value=text --max-age=text --max-concurrency=text
    flags --max-num-results=text --memory=text --message=text --message-retention-period-secs=text
    flags --message-retries=text --metric=text --min-tls=text --mode=text --model-name=text
    flags --mtls-certificate-id|--mtls-certificate-uuid=text -n=text --namespace=text --namespace-id=text
    flags --new-name=text --older-than-days=text --order=text --origin-connection-limit=text --parse-type=text
    flags --partitioning=text --origin-password|--password=text --path=text --payload=text --percentage=text
    flags --origin-port|--port=text --prefix=text --preset=text --priority=text --private-key=text
    flags --production-branch=text --project-name|--project=text --propertyName=text --provider=text
    flags --public-credential=text --queue=text --r2-access-key-id=text --r2-bucket=text --r2-prefix=text
    flags --r2-secret-access-key=text --region=text --remove-variation=text --reranking-model=text --resolver-ips=text
    flags --retain-last=text --retention-date=text --retention-days=text --retention-seconds=text
    flags --retry-delay-secs=text --roll-interval=text --roll-size=text --rollout=text --rule=text --rule-json=text
    flags --schema-file=text --origin-scheme|--scheme=text --score-threshold=text --secret-access-key=text
    flags --secret-name=text --secret-store-id=text --serve=text --service-account-key-file=text --service-id=text
    flags --set-variation=text --shard-count=text --source=text --source-jurisdiction=text --source-namespace=text
    flags --source-repo-name=text --sql=text --sql-file=text --ssh-key-id=text --ssh-public-key-id=text --sslmode=text
    flags -s|--storage-class=text --suffix=text --swr=text -t=text --table=text --tag=text --target-row-group-size=text
    flags --target-size=text --tcp-port=text --timestamp=text --to=text --token=text --tunnel-id=text --type=text
    flags --origin-user|--user=text --var=text --variant=text -V|--variation=text --vcpu=text
    flags --visibility-timeout-secs=text -w|--weight=text --when=text --worker-name=text --workflow-name=text
    flags --experimental-mode|--x-mode=text --zone-id=text
    rule change: changes_live unless --local
      yes wrangler secret put API_KEY => changes_live
      yes wrangler queues pause-delivery jobs => changes_live
      no  wrangler workflows trigger nightly --local
    rule here: works if --local
      yes wrangler workflows trigger nightly --local => works
      no  wrangler workflows trigger nightly
  sub delete|rm|remove|purge|terminate|terminate-all|delete-*
    flags --deprecated-v1 -f --force --preview --rollback --skip-confirmation --binding=text --domain=text
    flags --filename=text --id=text --ids=text -J|--jurisdiction=text --message=text -n=text --namespace=text
    flags --namespace-id=text --port=text --priority=text --project=text --project-name=text --propertyName=text
    flags --queue=text --rule=text --script=text --status=text --tag=text --worker-name=text --zone-id=text
    rule delete: deletes_live unless --local or --dry-run
      yes wrangler r2 bucket delete uploads => deletes_live
      yes wrangler kv namespace delete --binding KV => deletes_live
      no  wrangler workflows delete nightly --local
      no  wrangler delete --dry-run
    rule here: works if --local
      yes wrangler workflows delete nightly --local => works
      no  wrangler delete
