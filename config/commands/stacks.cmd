# Infrastructure that is written in a general language: Pulumi and the CDKs.

program pulumi
  syntax any-flags
  flags -C|--cwd=cwd -s|--stack=text --show-secrets --preview-only -y|--yes -j|--json --all -r|--refresh[=text]
  flags --color=text --disable-integrity-checking -e|--emoji --logflow --logtostderr --non-interactive --profiling=text
  flags --tracing=text -v|--verbose=text --suppress-permalink[=text] --config-file=path
  sub version|whoami|about|logs|console|schema|gen-completion
  sub preview|pre
    flags --replace=text --target-replace=text
    flags --config-path -d|--debug --diff --expect-no-changes --show-config --show-reads --show-replacement-steps
    flags --show-sames --suppress-outputs --target-dependents -c|--config=text -m|--message=text -p|--parallel=text
    flags --policy-pack=text --policy-pack-config=text -t|--target=text
    rule look: fetches
      yes pulumi preview --diff => fetches
    rule secret: reveals if --show-secrets
      yes pulumi preview --show-secrets => reveals
      no  pulumi preview
  sub plugin|org|policy|package
    sub ls|list|get-default|search|group|validate-config|info|get-schema
    sub new|add|gen-sdk
      rule prepare: works
        yes pulumi policy new aws-typescript => works
    sub install|set-default
      flags --exact --reinstall -f|--file=text --server=text
      rule account: configures
        yes pulumi org set-default acme => configures
    sub publish
      rule publish: publishes
        yes pulumi policy publish => publishes
    sub enable|disable|rm|delete
      flags -a --config=text --policy-group=text --version=text
      rule change: changes_live unless words ~ plugin
        yes pulumi policy disable acme/rules => changes_live
        no  pulumi plugin rm resource aws
      rule account: installs if words ~ plugin
        yes pulumi plugin rm resource aws => installs
        no  pulumi policy rm acme/rules all
  sub env
    sub ls|get|diff
      rule secret: reveals if --show-secrets
        yes pulumi env get shop/prod --show-secrets => reveals
        no  pulumi env ls
    sub open
      rule secret: reveals
        yes pulumi env open shop/prod => reveals
    sub run
      operands environment command...
      rule inner: runs command
        yes pulumi env run shop/dev -- rm -r src => deletes src
    sub init|set|edit|clone|rotate
      rule change: changes_live
        yes pulumi env set shop/prod region eu => changes_live
    sub rm
      rule delete: deletes_live
        yes pulumi env rm shop/prod => deletes_live
  sub new|install|convert
    rule prepare: works
      yes pulumi new typescript => works
  sub up|update|watch|refresh|import|cancel|state
    flags --force
    flags --config-path -d|--debug --diff --expect-no-changes --protect --show-config --show-reads
    flags --show-replacement-steps --show-sames -f|--skip-preview --suppress-outputs --target-dependents
    flags -c|--config=text --file=text -m|--message=text -o|--out=text -p|--parallel=text --parent=text --path=text
    flags --policy-pack=text --policy-pack-config=text --provider=text --replace=text --secrets-provider=text
    flags -t|--target=text --target-replace=text
    rule apply: changes_live unless --preview-only
      says applies changes to live infrastructure with {}
      safer pulumi preview
      yes pulumi up -y -s prod => changes_live
      no  pulumi refresh --preview-only
  sub destroy|down|dn
    flags -d|--debug --diff --exclude-protected --show-config --show-replacement-steps --show-sames -f|--skip-preview
    flags --suppress-outputs --target-dependents -m|--message=text -p|--parallel=text -t|--target=text
    rule destroy: deletes_live unless --preview-only
      safer pulumi destroy --preview-only
      yes pulumi destroy -y => deletes_live
      no  pulumi destroy --preview-only
  sub login|logout
    flags -l|--local -c|--cloud-url=text --default-org=text
    rule session: configures
      yes pulumi login --local => configures
  sub stack|config
    syntax closed any-flags
    flags -a -f|--force --full-dates --ignore-dependency-edges --ignore-parent-edges --path --plaintext
    flags --preserve-config --secret -i|--show-ids --show-name -u|--show-urns --version --copy-config-from=text
    flags --dependency-edge-color=text -d|--dest=text --file=text -o|--organization=text --page=text --page-size=text
    flags --parent-edge-color=text -p|--project=text --secrets-provider=text -t|--tag=text
    operands action name rest...
    rule read: inspects unless action !~ ls|list|output|export|history|graph|get|tag
      yes pulumi stack output url
      no  pulumi stack rm dev
    rule edit: works if action ~ select|init|set|set-all|unselect|cp|refresh|rm-all or action ~ rm and words ~ config
      yes pulumi config set region eu-west-1 => works
      no  pulumi stack ls
    rule replace: opaque if action ~ refresh and -f
      yes pulumi config refresh --force => gap
      no  pulumi config refresh
    rule secret: reveals if --show-secrets or action ~ get and name ~ *password*|*secret*|*token*|*key
      yes pulumi stack output --show-secrets => reveals
      no  pulumi config get region
    rule state: changes_live if action ~ rm|import|rename|change-secrets-provider or action ~ tag and name ~ set|rm unless words ~ config
      says removes or rewrites a stack's state with {}
      yes pulumi stack rm prod --force => changes_live
      no  pulumi config rm region

program cdk aws-cdk cdktf cdktf-cli
  syntax any-flags
  flags -a|--app=text -c|--context=text --profile=text
  flags --asset-metadata --ci --color --debug --debug-app --debug-cli -i|--ec2creds --ignore-errors --lookups --no-color
  flags --notices --path-metadata --staging --strict --version-reporting|--telemetry --trace -v|--verbose -y|--yes
  flags --build=opaque --ca-bundle-path=text -o|--output=text -p|--plugin=opaque --proxy=text --region=text
  flags -r|--role-arn=text --telemetry-file=text --unstable=text
  sub ls|list|doctor|doc|docs|metadata|notices|output|version|diagnose
  sub cli-telemetry
    flags --disable --enable --status
    rule account: configures
      yes cdk cli-telemetry --disable => configures
  sub synth|synthesize|diff|plan|drift|init|get|convert|provider|context|acknowledge|ack|flags|validate|migrate|explore|lsp
    flags --reset=text --clear --force
    rule prepare: works
      yes cdk synth --quiet => works
  # It ignores a flag that the subcommand lacks, so `cdk deploy --dry-run` deploys.
  sub deploy|import
    flags --no-execute
    flags --all --asset-parallelism --asset-prebuild -e|--exclusively --execute --express -f|--force --hotswap
    flags --hotswap-fallback --ignore-no-stacks --import-existing-resources --logs --previous-parameters --revert-drift
    flags --rollback --watch --asset-build-concurrency=text -E|--build-exclude=text --change-set-name=text
    flags --concurrency=text --hotswap-ecs-maximum-healthy-percent=text --hotswap-ecs-minimum-healthy-percent=text
    flags --hotswap-ecs-stabilization-timeout-seconds=text -m|--method=text --monitoring-time-minutes=text
    flags --notification-arns=text -O|--outputs-file=text --parameters=text --progress=text
    flags --record-resource-mapping=text --require-approval=text --resource-mapping=text --resource-mapping-inline=text
    flags --rollback-trigger-alarm-arns=text -t|--tags=text --toolkit-stack-name=text
    rule deploy: deploys unless --no-execute
      safer cdk diff
      yes cdk --profile prod deploy --all => deploys
      yes cdk deploy --dry-run => deploys
      no  cdk deploy --no-execute
  sub bootstrap
    flags --no-execute|--show-template
    flags --apply-permissions-boundary-to-all-roles --bootstrap-customer-key --deny-external-id
    flags --example-permissions-boundary|--epb --execute --express -f|--force --import-existing-resources -j|--json
    flags --previous-parameters --public-access-block-configuration --termination-protection --bootstrap-kms-key-id=text
    flags --cloudformation-execution-policies=text --custom-permissions-boundary|--cpb=text --qualifier=text
    flags -t|--tags=text --template=text -b|--bootstrap-bucket-name|--toolkit-bucket-name=text --toolkit-stack-name=text
    flags --trust=text --trust-for-lookup=text --untrust=text
    rule deploy: deploys unless --no-execute
      yes cdk bootstrap => deploys
      no  cdk bootstrap --show-template
  sub refactor
    flags --dry-run
    flags --force --revert --additional-stack-name=text --override-file=text --toolkit-stack-name=text
    rule deploy: deploys unless --dry-run
      yes cdk refactor => deploys
      no  cdk refactor --dry-run
  sub apply|watch|rollback|publish-assets|orphan
    flags --all -e|--exclusively -f|--force --hotswap --hotswap-fallback --logs --rollback --validate-bootstrap-version
    flags -E|--build-exclude=text --change-set-name=text --concurrency=text --hotswap-ecs-maximum-healthy-percent=text
    flags --hotswap-ecs-minimum-healthy-percent=text --hotswap-ecs-stabilization-timeout-seconds=text --orphan=text
    flags -O|--outputs-file=text --progress=text --toolkit-stack-name=text
    rule deploy: deploys
      safer cdk diff
      yes cdk watch => deploys
  sub destroy
    flags --all -e|--exclusively --express -f|--force --concurrency=text
    rule destroy: deletes_live
      yes cdk destroy --force => deletes_live
  sub gc
    flags --action=text
    flags --confirm --bootstrap-stack-name=text --created-buffer-days=text --rollback-buffer-days=text
    flags --toolkit-stack-name=text --type=text
    rule destroy: deletes_live unless --action ~ print
      yes cdk gc => deletes_live
      no  cdk gc --action print
