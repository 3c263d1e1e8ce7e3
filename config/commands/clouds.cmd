# Clouds and platforms whose commands read `PROGRAM GROUP... VERB`. The verb decides, so any service is understood.
# Each program's exceptions follow, here or in hosting.cmd.

program gcloud az doctl hcloud linode-cli linode oci scw vultr-cli civo ibmcloud openstack exo fly flyctl railway render koyeb scalingo
  syntax any-flags
  flags --dry-run|--validate-only|--what-if|--build-only --project=text --region=text --zone=text --account=text --profile=text
  flags --format=text -o|--output=text --query=text --context=text --subscription=text
  sub **
  sub list|ls|describe|show|get|read|tail|status|info|help|whoami|wait|validate|exists|what-if|completion|doctor|list-*|describe-*|show-*|get-*|check-*
  # These read when they come last, and are groups otherwise, as in `az search service delete`.
  sub version|search|check|docs|query|find
    sub help
  sub login|logout|configure
    rule session: configures
      yes az login --use-device-code => configures
  sub deploy|up|redeploy|rollback|promote
    operands rest...
    rule deploy: deploys unless --dry-run
      yes gcloud run deploy api --source . => deploys
      yes az webapp up -n shop => deploys
      yes fly deploy --remote-only => deploys
      no  gcloud run deploy api --dry-run
    # Cloud Deploy is a group with a verb's name.
    sub releases|rollouts|targets|delivery-pipelines
      syntax closed
      sub approve|reject
        rule decide: deploys
          yes gcloud deploy rollouts approve r1 => deploys
  sub delete|destroy|remove|rm|purge|terminate|rebuild|reimage|down|delete-*|bulk-delete|*-delete
    rule delete: deletes_live unless --dry-run
      yes gcloud --project shop sql instances delete main -q => deletes_live
      yes az group delete -n shop --yes => deletes_live
      yes doctl compute droplet delete 42 => deletes_live
      no  oci os object bulk-delete -bn logs --dry-run
  sub create|update|patch|set|unset|add|edit|apply|replace|import|restore|start|stop|restart|reset|reboot|shutdown|poweroff|poweron|power-*|deallocate|suspend|resume|pause|resize|upgrade|enable|disable|attach|detach|assign|unassign|grant|revoke|move|rename|clone|swap|failover|cancel|submit|execute|invoke|call|publish|upload|put|launch|renew|rotate|regenerate|undelete|create-*|update-*|set-*|add-*|remove-*|enable-*|disable-*|attach-*|detach-*|change-*|reset-*|upload-*|restore-*|allocate-*|open-port|*-create|*-update
    rule change: changes_live unless --dry-run
      yes gcloud projects add-iam-policy-binding shop --role roles/owner => changes_live
      yes az deployment group create -g shop -f main.bicep => changes_live
      yes hcloud server poweroff web => changes_live
      no  az deployment group create -g shop -f main.bicep --what-if

extend gcloud
  flags --configuration=text --verbosity=text --impersonate-service-account=text --filter=text -q|--quiet
  sub topic|cheat-sheet
  sub init|activate-service-account|configure-docker|configure-ssh|config-ssh|get-credentials|set-quota-project
    rule session: configures
      yes gcloud container clusters get-credentials shop => configures
  sub config|configurations
    sub set|unset|activate|create|delete
      rule account: configures
        yes gcloud config set project shop => configures
  sub auth|application-default
    sub revoke
      rule session: configures
        yes gcloud auth revoke => configures
  sub components
    sub install|update|remove
      rule install: installs
        yes gcloud components install beta => installs
  sub emulators
    rule run: works
      yes gcloud beta emulators pubsub start => works
  sub access|print-access-token|print-identity-token|print-refresh-token|get-key-string
    flags --out-file=path
    rule secret: reveals unless --out-file
      yes gcloud secrets versions access latest --secret db => reveals
      yes gcloud auth application-default print-access-token => reveals
      no  gcloud secrets versions access 1 --secret db --out-file /tmp/k
    rule save: writes --out-file
      yes gcloud secrets versions access 1 --secret db --out-file .env => writes .env
  sub triggers|jobs|workflows
    sub run
      rule start: changes_live
        yes gcloud scheduler jobs run nightly => changes_live
  sub builds
    sub log
  sub ssh
    flags --command=text
    operands machine command...
    rule enter: fetches
      yes gcloud compute ssh web => fetches
    rule inner: shell --command command as remote on machine if --command or command or stdin
      yes gcloud compute ssh web --zone a --command 'rm -r /srv' => deletes /srv as remote
      no  gcloud compute ssh web
  sub storage
    sub du|hash
    sub cat
      operands object...
      rule show: prints object
        yes gcloud storage cat gs://config/prod.env => reveals
  sub scp|cp|rsync
    flags -n|--no-clobber -x|--exclude=text --delete-unmatched-destination-objects
    flags --cache-control=text --content-*=text --storage-class=text --predefined-acl|--canned-acl=text --custom-metadata=text
    operands path...
    rule copy: copies_between path unless --dry-run
      yes gcloud storage cp dump.sql gs://backups/ => sends backups as file
      yes gcloud storage cp dump.sql gs://backups/ --storage-class NEARLINE => sends backups
      no  gcloud storage rsync dist gs://site --dry-run
    rule mirror: mirrors path as tree bulk if --delete-unmatched-destination-objects unless --dry-run
      yes gcloud storage rsync gs://site src --delete-unmatched-destination-objects => deletes src
      no  gcloud storage rsync gs://site src
      no  gcloud storage rsync gs://site src --delete-unmatched-destination-objects --dry-run
  sub mv
    rule move: changes_live
      yes gcloud storage mv gs://a/x gs://b/x => changes_live

extend az
  flags -g|--resource-group=text -n|--name=text
  # Groups whose names look like verbs.
  sub set-definition|restore-point|soft-delete|delete-policy
    sub help
  sub scale|migrate|recover|georestore|approve|reject|register|unregister|activate|deactivate|generalize|reapply|untag|rotate-*|regenerate-*|renew-*|grant-*|revoke-*|force-reboot|fail-over|*-failover
    rule change: changes_live
      yes az aks scale -g shop -n main --node-count 0 => changes_live
      no  az policy set-definition list => changes_live, gap
  sub login
    flags --expose-token
    rule token: reveals if --expose-token
      yes az acr login -n shop --expose-token => reveals
      no  az acr login -n shop
  sub config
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
  sub get-credentials
    rule session: configures
      yes az aks get-credentials -g shop -n main => configures
  sub extension
    sub add|update|remove
      rule install: installs
        yes az extension add -n ssh => installs
  sub bicep
    sub build|build-params|decompile|format|lint|restore
      rule build: works
        yes az bicep build -f main.bicep => works
    sub install|upgrade
      rule install: installs
        yes az bicep install => installs
  sub download|download-batch
    flags -f|--file=path
    rule download: works
      yes az storage blob download -c logs -n a.txt -f a.txt => works
    rule save: writes -f
      yes az storage blob download -c config -n env -f .env => writes .env
  # A database server's connection string is only a template.
  sub get-access-token|get-encryption-key|get-sas-urls|show-connection-string|show-secret|generate-sas|list-keys|list-read-only-keys|list-auth-key|list-content-keys|list-credentials|list-connection-strings|list-publishing-profiles|list-publishing-credentials
    rule secret: reveals unless words ~ sql|mysql|mariadb|postgres and words ~ show-connection-string
      yes az account get-access-token => reveals
      yes az storage account show-connection-string -n shop => reveals
      no  az sql db show-connection-string -c odbc
  sub secret
    sub show
      rule secret: reveals unless --query ~ id|name|attributes*
        yes az keyvault secret show --vault-name v -n db => reveals
        no  az keyvault secret show --vault-name v -n db --query attributes.expires
  sub keys|secrets|credential|appsettings|connection-string
    sub list|show
      rule secret: reveals unless --query ~ *.name|*.keyname or words ~ ad and words ~ app|sp
        yes az storage account keys list -n shop => reveals
        no  az webapp config appsettings list -n shop --query '[].name'
        no  az ad app credential list --id 42
  sub key
    sub list
      rule secret: reveals if words ~ eventgrid|signalr
        yes az signalr key list -n shop => reveals
        no  az keyvault key list --vault-name v
  sub acr|pipelines
    sub build|run
      rule start: changes_live
        yes az acr build -r shop -t api:1 . => changes_live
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

extend linode-cli linode
  sub view|*-list|*-view

extend doctl
  sub logs
  sub auth|kubeconfig
    sub init|switch|save
      rule session: configures
        yes doctl kubernetes cluster kubeconfig save shop => configures
  sub connection|token|docker-config
    rule secret: reveals
      yes doctl databases connection 42 => reveals

program bq
  syntax any-flags
  flags --project_id=text --dataset_id=text --location=text --format=text --dry_run
  sub ls|show|head|version|help|wait|get-iam-policy
  sub query
    flags -n|--max_rows=text --parameter=text --destination_table=text --maximum_bytes_billed=text
    operands statement...
    rule statement: sql statement as shared unless --dry_run
      yes bq query --use_legacy_sql=false 'DELETE FROM shop.orders WHERE true' => drops_data as shared
      no  bq query --dry_run 'DROP TABLE shop.orders'
    rule save: changes_live if --destination_table unless --dry_run
      yes bq query --destination_table shop.totals 'SELECT 1' => changes_live
      no  bq query 'SELECT 1'
      no  bq query --destination_table shop.totals 'SELECT 1' --dry_run
  sub rm|truncate
    rule delete: deletes_live
      yes bq rm -r -f shop => deletes_live
  sub mk|load|cp|update|insert|extract|cancel|*-iam-policy*
    rule change: changes_live unless --dry_run
      yes bq load --replace shop.orders orders.csv => changes_live
      no  bq mk --dry_run shop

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
