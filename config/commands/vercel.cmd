# Vercel. With no subcommand, it deploys the folder.

program vercel vc
  syntax any-flags closed
  flags -t|--token=text -S|--scope=text -T|--team=text --cwd=cwd -A|--local-config=path -Q|--global-config=path --project=text
  flags -e|--env=text -b|--build-env=text -m|--meta=text --target=text --archive=text --regions=text -F|--format=text
  flags -d|--debug -y|--yes --json --no-color --non-interactive --prod --prebuilt --dry
  operands folder
  rule deploy: deploys unless folder !~ .|..|./*|../*|/*|*/|dist|out|public or --dry
    yes vercel --prod --yes => deploys
    yes vercel ./site => deploys
    no  vercel frobnicate
    no  vercel --dry
  sub ls|list|inspect|logs|log|whoami|help|open|activity|changelog|contract|usage|metrics|security|target|targets|agent-runs|httpstat
  sub dev|develop|build|link|pull|init|builders|agent
    rule here: works
      yes vercel build --prod => works
  sub login|logout|switch|signup|telemetry|setup|skills
    flags --bitbucket --dry-run --future --gateway --github --gitlab --oob --plugin --agent=text --clients=text
    flags --email=text
    rule session: configures
      yes vercel login => configures
  sub mcp
    flags --project --clients=text
    rule session: configures
      yes vercel mcp --project => configures
  sub upgrade
    flags --bypass-min-release-age --disable-auto --disable-binary --disable-min-release-age-bypass --dry-run
    flags --enable-auto --enable-binary
    rule program: installs
      yes vercel upgrade => installs
  sub version|versions
    operands action rest...
    rule program: installs if action ~ use|switch|install|update|upgrade|autoupdate
      yes vercel version use 50 => installs
      no  vercel version list
  sub bisect|sandbox
    rule inner: opaque
      yes vercel bisect --run ./check.sh => gap
  sub deploy|redeploy|promote|rollback
    flags -c|--confirm -f|--force --guidance -l|--logs --no-clipboard --no-logs --no-wait --skip-domain --temporary
    flags --turbo --with-cache --error=text --id=text -n|--name=text --timeout=text
    operands what
    rule deploy: deploys unless what ~ status or --dry and words ~ deploy
      yes vercel deploy --prebuilt => deploys
      no  vercel rollback status
      no  vercel deploy --dry
  sub rm|remove
    flags --hard -s|--safe
    rule delete: deletes_live
      yes vercel rm shop --yes => deletes_live
  sub buy
    rule buy: pays
      yes vercel buy credits v0 100 => pays
  sub install|i
    flags --claim --no-claim --no-connect --no-env-pull --environment=text --installation-id=text --metadata=text
    flags -n|--name=text -p|--plan=text --prefix=text
    rule change: changes_live
      yes vercel install neon => changes_live
  sub alias|aliases|ln
    operands deployment rest...
    rule change: changes_live if deployment
      yes vercel alias shop-4f2.vercel.app shop.example => changes_live
      no  vercel alias
    sub ls|list
    sub rm|remove
      rule delete: deletes_live
        yes vercel alias rm shop.example => deletes_live
  sub api
    flags -X|--method=text -F|--field=text -f|--raw-field=text --input=path --generate=text
    flags --dangerously-skip-permissions -i|--include --paginate --raw --refresh --silent --verbose -H|--header=text
    flags --spec-url=text
    operands endpoint
    rule delete: deletes_live if -X ~ delete unless --generate
      yes vercel api /v9/projects/shop -X DELETE => deletes_live
      no  vercel api /v9/projects/shop
    rule change: changes_live if -X !~ get|head|delete or -F or -f or --input unless -X ~ get or --generate
      yes vercel api /v10/projects -F name=shop => changes_live
      no  vercel api /v9/projects -X GET -F limit=5
    rule secret: reveals if endpoint ~ */env/*|*decrypt=true*
      yes vercel api '/v10/projects/shop/env?decrypt=true' => reveals
      no  vercel api /v2/user
  sub curl
    flags --trace --deployment=text --protection-bypass=text
    rule request: opaque
      yes vercel curl /api/health => gap
    rule change: changes_live if words ~ put|patch|delete|-Xput|-Xpatch|-Xdelete|--request=put|--request=patch|--request=delete
      yes vercel curl /api/users/7 -- -X DELETE => changes_live
      no  vercel curl /api/health
  sub env
    flags --environment=text --git-branch=text
    sub ls|list
    sub pull
      flags --id=text
      operands file
      rule named: writes file
        yes vercel env pull .env.production => writes .env.production
      rule usual: writes '.env.local' unless file
        yes vercel env pull => writes .env.local
        no  vercel env pull /tmp/env
      rule secret: reveals if file ~ /dev/stdout|/dev/stderr
        yes vercel env pull /dev/stdout => reveals
        no  vercel env pull /tmp/env
    sub run
      operands command:command...
      rule inner: runs command
        yes vercel env run -- rm -r src => deletes src
    sub add|update
      flags --force --guidance --no-sensitive --sensitive --type=text --value=text --visibility=text
      rule change: changes_live
        yes vercel env add API_URL production => changes_live
    sub rm|remove
      rule delete: deletes_live
        yes vercel env rm API_URL production => deletes_live
  sub deploy-hook|deploy-hooks
    flags -p=text -r|--ref=text
    sub list|ls
      rule secret: reveals
        says prints addresses with which anyone can deploy
        yes vercel deploy-hooks list => reveals
    sub create|add
      rule change: changes_live
        yes vercel deploy-hooks create nightly => changes_live
    sub remove|rm|delete
      rule delete: deletes_live
        yes vercel deploy-hooks rm 7 => deletes_live
  sub ai-gateway|alerts|blob|budget|budgets|cache|cert|certs|comments|connect|cron|crons|dns|domain|domains|edge-config|experiments|firewall|flags|git|global-config|integration|integration-resource|ir|kms|mf|microfrontends|project|projects|redirect|redirects|rolling-release|routes|rr|schedules|secrets|storage|team|teams|tokens|traces|vcr|webhook|webhooks
    sub **
    sub ls|list|inspect|get|status|search|check|open|diff|schema|overview|summary|access-summary|access-groups|accessgroups|analyze|diagnose|balance|bot-management|categories|discover|guide|installation|installations|endpoints|evaluations|fetch|items|leaderboard|leaderboards|price|request|access-request|sso|stale|verify|get-store|inspect-group|list-*|ls-*
      flags --production --staging
    sub api-keys|sdk-keys
      syntax closed
      sub list|ls|inspect
    sub pull|prepare|export|build
      flags --push
      flags --dpl=text -o|--output=text -p=text --platform=text
      rule here: works
        yes vercel microfrontends pull => works
      rule image: publishes if --push
        yes vercel vcr build docker --push => publishes
        no  vercel vcr build docker
    sub switch|change|login|setup
      flags --all --dry-run --include-byok --no-backup --no-keychain --no-session-migration --reconfigure --agent=text
      flags --agent-config=text --apply=text --base-url=text --budget=text --expiration=text --key=text --name=text
      flags -p=text --refresh-period=text --shell-rc=text
      rule session: configures
        yes vercel teams switch acme => configures
    sub reply|resolve|reopen
      flags --attach=text --file=text --message=text -p=text
      rule comment: posts
        yes vercel comments reply 7 Done => posts
    sub token|signed-token|presign|override
      flags --add-random-suffix --allow-overwrite --no-default-scopes -a|--access=text --allowed-content-type=text
      flags --cache-control-max-age=text --client-signing-token=text --decrypt=text --delegation-token=text
      flags --expiration=text --if-match=text --installation-id=text --maximum-size-in-bytes=text -o|--operation=text
      flags -p|--pathname=text --scopes=text -s|--subject=text --valid-for=text --valid-until=text
      rule secret: reveals
        yes vercel project token => reveals
    # These list, unless a word or a flag says otherwise.
    sub members|member|checks|protection|backups|tokens
      flags --add=text --remove=text --restore=text
      flags --customer-support-code-visibility --git-fork-protection --password --protection-bypass --skew --sso -N=text
      flags --backup-version=text --blocks=text --check-name=text --file=text --limit=text --next=text
      flags --protection-bypass-secret=text --protection-password=text --requires=text --role=text --search=text
      flags --skew-max-age=text --source=text --targets=text --timeout=text
      operands action...
      rule change: changes_live if action ~ add|invite|remove|rm|enable|disable|restore or --add or --remove or --restore
        yes vercel project protection disable shop --sso => changes_live
        no  vercel project members shop
      rule secret: reveals as names if words ~ tokens|protection
        yes vercel global-config tokens ecfg_1 => reveals as names
        no  vercel teams members
    sub buy|renew|transfer-in
      flags --code=text
      rule change: pays
        yes vercel domains buy shop.example => pays
    sub push
      flags -p=text
      rule image: publishes
        yes vercel vcr push docker => publishes
    sub rm|remove|del|delete|clear|empty-store|discard|discard-staging|rm-*|remove-*|delete-*|dangerously-delete*
      flags -a|--all --default --disconnect-all --team-level --confirm=text --domain=text --environment=text
      flags --group=text --if-match=text --message=text --namespace=text -p=text --revalidation-deadline-seconds=text
      flags --srcimg=text --tag=text --type=text
      rule delete: deletes_live
        yes vercel domains rm shop.example => deletes_live
        yes vercel blob empty-store => deletes_live
    sub add|set|update|patch|edit|create|move|import|upload|issue|invite|install|claim|connect|disconnect|attach|detach|link|unlink|put|put-image|copy|cp|purge|invalidate|run|invoke|start|decide|publish|promote|restore|approve|abort|complete|configure|config|enable|disable|pause|resume|unpause|block|unblock|reorder|rename|split|rollout|archive|unarchive|apply|accept-terms|auto-renew|use-targeting|return-to-draft|web-analytics|speed-insights|observability|add-*|create-*|set-*|update-*|import-*|activate-*|revoke-*|restart-*|reseed-*
      flags --abandon -r|--add-random-suffix --add-rw-token -a|--all --all-tokens --allow-overwrite
      flags --bypass-all-settings -c|--cache-control-max-age --case-sensitive --challenge-only --claim
      flags --clear-conditions --clear-headers --clear-transforms --confirm --critical-only --default --disable
      flags --disabled --dry-run --enable --enabled --first --force --include-byok --keep-analysis --last -u|--multipart
      flags --my-tokens --no-claim --no-connect --no-critical-only --no-dest --no-env-pull --no-pause --no-status
      flags --no-wait --no-webhook --or --overwrite --pause --preserve-query-params --redirect-permanent
      flags --remove-claims-schema --remove-token-claims --restart-analysis --team-level --triggers --zdr-exempt
      flags --accent-color=text --access=text --action=text --activation=text --add=text --add-attribute=text
      flags --add-variant=text --advancement-type=text --ai=text --alert-thresholds=text --algorithm=text --amount=text
      flags --append-request-header=text --append-request-query=text --append-response-header=text --at=text
      flags --attribute=text --auth=text --authorization-id=text --auto-detect=text --background-color=text --body=text
      flags --budget=text --build-command=text --build-machine=text --by=text --ca=text --cause=text --cfg=text
      flags --claims-schema=text --comment=text --condition=text --config=text --connection-method=text
      flags --connector-type=text --content-type=text --cron=text --crt=text --currentStageIndex=text --data=text
      flags --default-app=text --default-route=text --default-variant=text --delete-request-header=text
      flags --delete-request-query=text --delete-response-header=text --deployment=text --description=text --dest=text
      flags --destination=text --dev-command=text --display-name=text --domain=text --dpl=text --duration=text
      flags --elastic-concurrency=text --environment=text --event=text --expiration=text --file=text
      flags --fluid-compute=text --framework=text --from-variant=text --function-cpu=text --group=text --has=text
      flags --hint=text --hostname=text --icon=text --if-match=text --install-command=text --installation-id=text
      flags --items=text --jitter=text -k=text --key=text --key-id=text --kind=text -l|--label=text --limit=text
      flags --message=text --metadata=text --missing=text --model=text --mx-priority=text -n=text --name=text
      flags --namespace=text --node-version=text --notes=text --output-directory=text -p=text --param=text --patch=text
      flags --path=text --pathname=text --payload=text --phone-number=text --plan=text --position=text --prefix=text
      flags --project-default-route=text --projects=text --protection-bypass=text --provider-only=text
      flags --provider-order=text --public=text -q|--quality=text --ramp=text --rate-limit-action=text
      flags --rate-limit-algo=text --rate-limit-keys=text --rate-limit-requests=text --rate-limit-window=text
      flags --rationale=text --reason=text --redirect-url=text --ref=text --refresh-period=text --region=text
      flags --remove=text --remove-attribute=text --remove-variant=text --revoke-previous-after-hours=text
      flags --root-directory=text --sandbox-failover-regions=text --sandbox-region=text --schedule=text --set=text
      flags --set-attribute-type=text --set-request-header=text --set-request-query=text --set-response-header=text
      flags --slack-channel=text --slack-installation-id=text --slug=text --source=text --src=text --src-syntax=text
      flags --srcimg=text --srv-port=text --srv-priority=text --srv-target=text --srv-weight=text -s|--stage=text
      flags --start=text --status=text --tag=text --timezone=text --to-variant=text --token-claims=text --topic=text
      flags --trigger-branch=text --trigger-environment=text --trigger-event=text --trigger-path=text
      flags --trigger-project=text --ttl=text --type=text --value=text -v|--variant=text --webhook=text --weight=text
      flags -w|--width=text --winner=text
      operands what...
      rule change: changes_live unless what ~ ls|list and words ~ config
        yes vercel firewall attack-mode enable => changes_live
        no  vercel traces config ls
