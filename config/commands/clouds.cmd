# Clouds and platforms whose commands read `PROGRAM GROUP... VERB`. The verb decides, so any service is understood.
# Each program's exceptions follow, here or in gcloud.cmd, azure.cmd and platforms.cmd.

program gcloud az doctl hcloud linode-cli linode oci scw vultr-cli civo ibmcloud openstack exo fly flyctl railway render koyeb scalingo
  syntax any-flags
  flags --dry-run|--validate-only|--what-if|--build-only --project=text --region=text --zone=text --account=text --profile=text
  flags --format=text -o|--output=text --query=text --context=text --subscription=text
  sub **
  # Of two patterns that match, the first wins.
  sub get-public-key|get-ssh-key|list-ssh-keys
    flags --output-file=path
    rule save: writes --output-file
      yes gcloud kms keys versions get-public-key 1 --output-file .env => writes .env
  sub get-key|get-keys|get-*-key|get-*-keys|list-key|list-keys|list-*-key|list-*-keys|get-*token|list-*-tokens|fetch-*-token|retrieve-*-token|generate-*-token|get-*credential*|list*credential*|show-*credential*|generate-*credential*|retrieve-*credential*|get-*password|generate-password|retrieve-*-key|retrieve-*secret*|list-*secrets
    rule secret: reveals
      yes az purview account list-key -n shop => reveals
      yes gcloud sql generate-login-token => reveals
      no  gcloud kms keys versions get-public-key 1 => reveals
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
  sub delete|destroy|remove|rm|purge|terminate|rebuild|reimage|down|cleanup|expunge|drop|flush|deprovision|undeploy|delete-*|purge-*|undeploy-*|bulk-delete|*-delete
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

extend linode-cli linode
  sub *creds-view|*credentials-view|kubeconfig-view
    rule secret: reveals
      yes linode-cli lke kubeconfig-view 42 => reveals
  sub view|*-list|*-view

extend doctl
  sub logs
  sub auth|kubeconfig
    sub init|switch|save
      rule session: configures
        yes doctl kubernetes cluster kubeconfig save shop => configures
    sub show|exec-credential
      rule secret: reveals
        yes doctl kubernetes cluster kubeconfig show shop => reveals
  # A database is shown with its address, and a user with the password, unless --format picks other columns.
  sub databases|database|db|dbs
    sub user|pool|replica
      sub list|get
        rule secret: reveals unless --format !~ *password*|*uri*
          yes doctl databases user list 42 => reveals
          no  doctl databases user list 42 --format Name,Role
    sub get|list
      rule secret: reveals as names unless --format !~ *uri*
        yes doctl databases get 42 => reveals as names
        no  doctl databases list --format ID,Name
  sub connection|token|docker-config|kubernetes-manifest
    rule secret: reveals
      yes doctl databases connection 42 => reveals

extend scw civo exo
  sub kubeconfig|apikey
    sub get|show
      rule secret: reveals
        yes scw k8s kubeconfig get 42 => reveals

extend oci
  sub secret-bundle
    sub get|get-secret-bundle-by-name
      rule secret: reveals
        yes oci secrets secret-bundle get --secret-id 7 => reveals

extend openstack ibmcloud
  sub issue|oauth-tokens
    rule secret: reveals
      yes openstack token issue => reveals

# Reads that save their answer to a file.
extend az gcloud
  sub get
    flags --output-file|--output-metadata-file|--rbac-output-file=path
    rule save: writes --output-file
      yes gcloud privateca pools get-ca-certs main --output-file .env => writes .env
      yes az ml run show --output-metadata-file .env => writes .env
