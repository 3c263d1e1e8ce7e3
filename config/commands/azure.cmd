# Microsoft Azure. az takes its common verbs from clouds.cmd.

extend az
  flags -g|--resource-group=text -n|--name=text
  flags --with-secrets|--with-secure-properties|--show-secrets|--show-values|--show-value|--show-keys|--keys|--include-secret|--resolve-keyvault
  flags --ids=text --debug --verbose --only-show-errors -y|--yes --no-wait
  sub containerapp|enrollment|enrollment-group|content-key-policy|directline|webchat|msteams|slack|telegram|facebook|skype|kik|sms|email
    sub show
      rule secret: reveals if --with-secrets
        yes az containerapp show -n shop --show-secrets => reveals
        no  az containerapp show -n shop
  # Groups whose names look like verbs.
  sub set-definition|restore-point|soft-delete|delete-policy|update-domain|run-command|run-as-account|patch-schedule|failover-group|sync-group|move-collection|move-resource|start-stop-schedule|import-export|import-pipeline|upgrade-type|change-analysis
    syntax closed
    sub help
  sub du|maintenance
    sub update
      syntax closed
      sub help
  sub rewrite-rule
    sub set
      syntax closed
      sub help
  # Verbs whose names look like groups.
  sub source|container|log
    sub config|config-local-git
      rule change: changes_live
        yes az webapp log config -n shop --level verbose => changes_live
  sub resource
    sub tag
      rule change: changes_live
        yes az resource tag --ids 7 --tags team=shop => changes_live
  sub logs|browse|usage|stats|url|peek|test|verify|inspect|diagnose|troubleshoot|summarize|ping|exist|name-exists|quotas|calculate|notice|assess-patches|query-*|validate-*|retrieve-*|test-connectivity|test-ip-flow|monitor-*|calculate-*|diagnose-*|verify-*
    sub help
  sub export|export-*|download-*|scaffold|generate-params|decompile-params|generate-verification-code|generate-*-dump|checkout
    rule here: works
      yes az group export -g shop => works
    sub help
  sub db|redis|database
    sub export|copy
      rule change: changes_live
        yes az sql db export -n shop => changes_live
  sub storage|image|revision
    sub copy
      rule change: changes_live
        yes az storage copy -s dist -d https://shop.blob.core.windows.net/site => changes_live
  sub lease|immutability-policy|feature|ref
    sub release|lock
      rule change: changes_live
        yes az storage container immutability-policy lock -c logs => changes_live
  sub preview-configuration
  sub get-settings
    flags --generate-password=text
    rule secret: reveals if --generate-password
      yes az acr connected-registry get-settings -n edge --generate-password 1 => reveals
      no  az acr connected-registry get-settings -n edge
    rule change: changes_live if --generate-password
      yes az acr connected-registry get-settings -n edge --generate-password 1 => changes_live
      no  az acr connected-registry get-settings -n edge
  # Each service spells its dry run in its own way.
  sub delete-batch
    flags --dryrun -s|--source=text --pattern=text --account-name=text --auth-mode=text
    rule delete: deletes_live unless --dryrun
      safer the same with --dryrun
      yes az storage blob delete-batch -s logs => deletes_live
      no  az storage blob delete-batch -s logs --dryrun
  sub upload-batch|start-batch
    flags --dryrun -s|--source=text -d|--destination=text --pattern=text --account-name=text --auth-mode=text
    rule change: changes_live unless --dryrun
      safer the same with --dryrun
      yes az storage blob upload-batch -s dist -d site => changes_live
      no  az storage blob upload-batch -s dist -d site --dryrun
  sub exec|ssh|rdp|tunnel|proxy
    operands rest...
    rule enter: opaque
      yes az containerapp exec -n shop --command sh => gap
  sub compute-device-key|issue-access-token|decrypt
    rule secret: reveals
      yes az iot dps compute-device-key --registration-id 7 => reveals
  sub policy|device-identity|module-identity|auth
    sub show|list
      rule secret: reveals if words ~ iot and words ~ policy
        yes az iot hub policy show --hub-name shop -n owner => reveals
        no  az policy list
      rule part: reveals as names if words ~ iot|webapp
        yes az webapp auth show -n shop => reveals as names
        no  az policy list
  sub keyvault
    syntax closed
    sub key
      syntax closed
      sub list|list-versions|list-deleted|show|show-deleted
    sub delete-policy
      rule delete: deletes_live
        yes az keyvault delete-policy -n shop --object-id 7 => deletes_live
  sub deployment
    sub group|sub|mg|tenant
      flags -w
      sub create
        rule change: changes_live unless --what-if or -w
          safer the same with --what-if
          yes az deployment group create -g shop -f main.bicep -c => changes_live
          no  az deployment sub create -l westeurope -f main.bicep -w
    sub create
      flags -w
      rule change: changes_live unless --what-if or -w
        yes az deployment create -l westeurope -f main.bicep => changes_live
        no  az deployment create -l westeurope -f main.bicep -w
  sub send
    rule mail: messages if words ~ email|sms
      yes az communication email send --to a@example.com => messages
      no  az iot device c2d-message send -d 7
    rule change: changes_live unless words ~ email|sms
      yes az iot device c2d-message send -d 7 => changes_live
      no  az communication sms send
  sub purchase
    rule buy: pays
      yes az reservations reservation-order purchase => pays
  sub entity
    sub insert|merge
      rule change: changes_live
        yes az storage entity insert -t orders -e PartitionKey=a RowKey=b => changes_live
  sub clear|clean|discard
    rule delete: deletes_live
      yes az storage message clear -q jobs => deletes_live
  sub scale|migrate|recover|georestore|approve|reject|register|unregister|activate|deactivate|generalize|reapply|untag|merge|unlink|unlock|connect|delay-*|skip-*|refresh-*|register-*|initialize-*|re-initialize|re-register|revalidate|reinstate|rewrite|undelete-*|reject-*|activate-*|associate-*|disconnect-*|close-*|commit-*|configure-*|edit-*|finalize-*|initiate-*|publish-*|clone-*|restrict-*|revive-*|reprovision-*|auto-enable-*|auto-disable-*|adhoc-backup|manual-failback|pool-change|post-commit|repair-and-restore|trigger-scan|test-send|broadcast|abandon|authorize|unauthorize|push|disconnect|reconnect|archive|unarchive|complete|commit|claim|invite|acquire|break|change|extend|append|synchronize|reactivate|provision|retry|accept|auto-swap|auto-shutdown|geo-restore|operation-abort|install-patches|admin-consent|sync-*|append-*|break-*|switch-*|subscribe-*|unsubscribe-*|unset-*|redistribute-*|simulate-*|run-*|backup-now|bind|unbind|revert|cutover|reprotect|relocate|reinstall|rerun|cordon|uncordon|capture|convert|issue|abort|deprecate|start-*|stop-*|restart-*|suspend-*|resume-*|cancel-*|upgrade-*|apply-*|invoke-*|submit-*|replace-*|revert-*|migrate-*|failover-*|force-*|perform-*|regen-*|flush-*|send-*|accept-*|bulk-*|rotate-*|regenerate-*|renew-*|grant-*|revoke-*|fail-over|*-failover
    rule change: changes_live
      yes az aks scale -g shop -n main --node-count 0 => changes_live
      no  az policy set-definition list => changes_live, gap
  sub login
    flags --expose-token
    rule token: reveals if --expose-token
      yes az acr login -n shop --expose-token => reveals
      no  az acr login -n shop
  sub config
    syntax closed
    sub set|unset
      operands setting...
      rule account: configures if setting ~ core.*|defaults.*|extension.*
        yes az config set core.output=table => configures
        no  az webapp config set -n shop --always-on false
      rule change: changes_live unless setting ~ core.*|defaults.*|extension.*
        yes az webapp config set -n shop --always-on false => changes_live
        no  az config set core.output=table
  sub account|cloud
    sub set|clear
      rule account: configures
        yes az account set -s shop => configures
  sub get-credentials|get-admin-kubeconfig
    flags -f|--file=path --overwrite-existing -a|--admin
    rule session: configures
      yes az aks get-credentials -g shop -n main => configures
    rule secret: reveals if -f ~ -|/dev/stdout
      yes az aks get-credentials -g shop -n main -f - => reveals
      no  az aks get-credentials -g shop -n main
  sub install-cli
    rule install: installs
      yes az aks install-cli => installs
  sub extension
    sub add|update|remove
      rule install: installs
        yes az extension add -n ssh => installs
  sub bicep
    sub build|build-params|decompile|format|lint|restore
      flags --outfile=path
      rule save: writes --outfile
        yes az bicep build -f main.bicep --outfile .env => writes .env
      rule build: works
        yes az bicep build -f main.bicep => works
    sub install|upgrade
      rule install: installs
        yes az bicep install => installs
  sub download|download-batch
    flags -f|--file|--dest|--output-file|--save-path=path -d|--destination=path --path=path
    # For a file share, --path is the file on the server.
    rule artifact: writes --path as modifies if words ~ artifact|universal
      yes az pipelines runs artifact download --run-id 7 --artifact-name keys --path ~/.ssh => writes ~/.ssh
      yes az artifacts universal download --feed f -n keys --path ~/.ssh => writes ~/.ssh
      no  az storage file download -s config --path .env --dest /tmp/env
    rule folder: writes -d as modifies
      yes az storage blob download-batch -s config -d ~/.ssh => writes ~/.ssh
    rule download: works
      yes az storage blob download -c logs -n a.txt -f a.txt => works
    rule save: writes -f
      yes az storage blob download -c config -n env -f .env => writes .env
  # A database server's connection string is only a template.
  sub get-access-token|get-encryption-key|get-sas-urls|show-connection-string|show-secret|generate-sas|get-for-teams-user|list-ike-sas|list-connection-strings|list-publishing-profiles|list-publishing-credentials
    rule secret: reveals unless words ~ sql|mysql|mariadb|postgres and words ~ show-connection-string
      yes az account get-access-token => reveals
      yes az storage account show-connection-string -n shop => reveals
      no  az sql db show-connection-string -c odbc
  sub secret|secretvalue|kv|datastore
    flags --vault-name=text
    sub show|show-default
      rule secret: reveals if words ~ secret|secretvalue or --with-secrets unless --query ~ id|name|attributes* or words ~ afd
        yes az keyvault secret show --vault-name v -n db => reveals
        no  az keyvault secret show --vault-name v -n db --query attributes.expires
    sub download
      flags -f|--file=path
      rule save: writes -f
        yes az keyvault secret download -n db -f .env => writes .env
      rule secret: reveals if -f ~ /dev/stdout
        yes az keyvault secret download -n db -f /dev/stdout => reveals
        no  az keyvault secret download -n db -f /tmp/db
    sub list
      rule secret: reveals if --with-secrets
        yes az containerapp secret list -n shop --show-values => reveals
        no  az containerapp secret list -n shop
  sub keys|secrets|credential|appsettings|connection-string|admin-key|query-key|shared-key|bit-locker-key
    sub list|show
      rule secret: reveals unless --query ~ *.name|*.keyname or words ~ task|dla or words ~ ad and words ~ app|sp
        yes az storage account keys list -n shop => reveals
        no  az webapp config appsettings list -n shop --query '[].name'
        no  az ad app credential list --id 42
  sub key
    sub list|show
      rule secret: reveals if words ~ eventgrid|signalr|webpubsub|remote-rendering-account|spatial-anchors-account
        yes az signalr key list -n shop => reveals
        no  az keyvault key list --vault-name v
  sub acr|task|pack
    sub show
      rule secret: reveals if --with-secrets
        yes az acr task show -n nightly --with-secure-properties => reveals
        no  az acr show -n shop
    sub build|run
      rule start: changes_live
        yes az acr build -r shop -t api:1 . => changes_live
  sub pipelines
    sub run
      rule start: changes_live
        yes az pipelines run --name ci => changes_live
    sub build
      sub queue
        rule start: changes_live
          yes az pipelines build queue --definition-name ci => changes_live
          no  az pipelines build definition list => changes_live, gap
  sub config-zip|sync
    rule deploy: deploys
      yes az webapp deployment source config-zip --src site.zip => deploys
  sub pr|work-item
    sub create
      rule post: posts
        yes az repos pr create --title Fix => posts
  sub rest
    flags -m|--method=text
    rule delete: deletes_live if -m ~ delete
      yes az rest -m delete -u /subscriptions/1/resourceGroups/shop => deletes_live
      no  az rest -u /subscriptions
    rule change: changes_live if -m !~ get|head|options|delete
      yes az rest --method PATCH -u /subscriptions/1 => changes_live
      no  az rest --method GET -u /subscriptions

program azd
  syntax any-flags
  flags -e|--environment=text -C|--cwd=cwd --preview
  sub show|version|monitor|template
  sub init|restore|build|package
    rule build: works
      yes azd package => works
  sub up|deploy|provision
    rule deploy: deploys unless --preview
      safer azd provision --preview
      yes azd up => deploys
      no  azd provision --preview
  sub down
    rule delete: deletes_live
      yes azd down --force --purge => deletes_live
  sub env
    sub list
    sub new|select|set|refresh
      rule edit: works
        yes azd env select dev => works
    sub get-value
      operands name
      rule secret: reveals if name ~ *key*|*secret*|*token*|*password*|*connection*
        yes azd env get-value AZURE_OPENAI_KEY => reveals
        no  azd env get-value AZURE_LOCATION
    sub get-values
      rule secret: reveals
        yes azd env get-values => reveals
  sub auth
    sub login|logout
      rule session: configures
        yes azd auth login => configures
    sub token
      rule secret: reveals
        yes azd auth token => reveals
