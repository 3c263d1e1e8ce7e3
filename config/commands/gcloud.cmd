# Google Cloud. gcloud takes its common verbs from clouds.cmd.

extend gcloud
  flags --configuration=text --verbosity=text --impersonate-service-account=text --filter=text -q|--quiet
  sub topic|cheat-sheet|lookup|browse|lint|explain|troubleshoot|verify|predict|test-iam-permissions|stream-logs|is-upgradeable|ping|simulate|resolve|summarize|aggregate|open-console|print-settings|policy-troubleshoot|troubleshoot-policy|service-agent|install-status|test-ip|recognize|classify-*|recommend-*|pre-check-*|search-*|query-*|analyze-*|detect-*|fetch-*|lookup-*|validate-*|wait-*|tail-*|*-predict
  # Most of these print a resource's settings, or save them here. With a bucket, they start a job that fills it.
  sub export|export-*|download|download-*|generate-*
    flags --destination=path
    operands word...
    rule here: works
      yes gcloud compute url-maps export web => works
    rule save: writes --destination unless --destination ~ gs://*
      yes gcloud compute url-maps export web --destination web.yaml => writes web.yaml
      no  gcloud compute url-maps export web --destination gs://maps/web
    rule change: changes_live if words ~ gs://*|--*=gs://*
      yes gcloud sql export sql main gs://backups/main.gz => changes_live
      no  gcloud compute url-maps export web
    rule state: reveals as names if words ~ export-statefile
      yes gcloud infra-manager deployments export-statefile shop => reveals as names
      no  gcloud compute url-maps export web
  sub get-screenshot
    flags --destination=path
    rule save: writes --destination
      yes gcloud compute instances get-screenshot web --destination .env => writes .env
  sub diagnose
    flags --enable-repair
    rule repair: changes_live if --enable-repair
      yes gcloud workbench instances diagnose lab --enable-repair => changes_live
      no  gcloud workbench instances diagnose lab
  # Groups whose names look like verbs.
  sub import-jobs|resize-requests|restore-channels|restore-plans|restore-plan-bindings|change-streams
    syntax closed
    sub help
  sub kms|iam
    syntax closed
    sub keys|inventory
      syntax closed
      sub list|list-keys
    sub service-accounts
      syntax closed
      sub keys
        syntax closed
        sub list
  sub deploy
    sub get-config
    sub automations|automation-runs|custom-target-types|deploy-policies|job-runs
      syntax closed
      sub help
  sub connection-string|sign-url|sign-jwt|generate-wallet
    rule secret: reveals as names
      yes gcloud storage sign-url gs://uploads/a.png => reveals as names
  sub decrypt|asymmetric-decrypt|raw-decrypt
    flags --plaintext-file=path
    rule secret: reveals if --plaintext-file ~ -|/dev/stdout
      yes gcloud kms decrypt --ciphertext-file a.enc --plaintext-file - => reveals
      no  gcloud kms decrypt --ciphertext-file a.enc --plaintext-file /tmp/a
    rule save: writes --plaintext-file unless --plaintext-file ~ -|/dev/stdout
      yes gcloud kms decrypt --ciphertext-file a.enc --plaintext-file .env => writes .env
      no  gcloud kms decrypt --ciphertext-file a.enc --plaintext-file -
  sub credentials|auth-tokens|oauth-clients|activationkeys
    sub describe|list
      rule secret: reveals unless words ~ iam and words ~ oauth-clients
        yes gcloud vmware private-clouds nsx credentials describe => reveals
        no  gcloud iam oauth-clients list
    sub credentials
      sub describe
        rule secret: reveals
          yes gcloud iam oauth-clients credentials describe main => reveals
  sub sql
    syntax closed
    sub connect
      rule statement: sql as shared
        yes echo 'DROP TABLE orders' | gcloud sql connect main => drops_data as shared
  sub execute-sql
    flags --sql=text --instance=text
    rule statement: sql --sql as shared
      yes gcloud spanner databases execute-sql shop --sql 'DELETE FROM orders WHERE true' => drops_data as shared
  sub start-iap-tunnel|start-tcp-tunnel
    rule connect: fetches
      yes gcloud compute start-iap-tunnel web 22 => fetches
  sub register|unregister|enroll|unenroll|switchover|approve|deny|abort|abandon|kill|drain|seek|ack|revert|repair|reinstall|relocate|rerun|deprecate|lock|unlock|link|unlink|untag|insert|write|modify|instantiate|authorize|deauthorize|copy|migrate|commit|snapshot|backup|load|archive|advance|allow|enforce|invalidate|dismiss|refresh|reorder|replicate|reverse|reencrypt|sync|switch|seed|subscribe|deidentify|compose|install|uninstall|activate|clone-*|copy-*|configure-*|enforce-*|establish-*|accept-*|reject-*|cancel-*|retry-*|mark-*|report-*|mutate-*|upsert-*|inject-*|initiate-*|trigger-*|apply-*|finish-*|move-*|mount-*|unmount-*|send-*|extend-*|bulk-*|replace-*|start-*|stop-*|restart-*|suspend-*|resume-*|pause-*|recreate-*|abandon-*|resize-*|promote-*|demote-*|perform-*|reschedule-*|modify-*|rotate-*|revoke-*|renew-*|import-*|invalidate-*|deploy-*|migrate-*|complete-*|force-*|assign-*|alter-*|expand-*|instantiate-*|simulate-maintenance-event|point-in-time-restore|*-failover
    rule change: changes_live unless --dry-run
      yes gcloud compute instance-groups managed recreate-instances web => changes_live
      no  gcloud run services replace-all a.yaml --validate-only
  sub init|activate-service-account|configure-docker|configure-ssh|config-ssh|get-credentials|set-quota-project
    rule session: configures
      yes gcloud container clusters get-credentials shop => configures
  sub config|configurations
    sub set|unset|activate|create|delete
      rule account: configures
        yes gcloud config set project shop => configures
  sub auth|application-default
    syntax closed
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
  sub access|print-access-token|print-identity-token|print-refresh-token|get-key-string|get-auth-string|render
    flags --out-file=path
    rule secret: reveals unless --out-file
      yes gcloud secrets versions access latest --secret db => reveals
      yes gcloud auth application-default print-access-token => reveals
      no  gcloud secrets versions access 1 --secret db --out-file /tmp/k
    rule save: writes --out-file
      yes gcloud secrets versions access 1 --secret db --out-file .env => writes .env
  sub triggers|jobs|workflows|pipelines|environments|flex-template|tasks|datascans|yaml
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
  sub scp|cp|rsync|copy-files
    flags -r|-R|--recursive --recurse -n|--no-clobber -x|--exclude=text --delete-unmatched-destination-objects
    flags --cache-control=text --content-*=text --storage-class=text --predefined-acl|--canned-acl=text --custom-metadata=text
    operands path...
    rule mirror: mirrors path as tree bulk if --delete-unmatched-destination-objects unless --dry-run
      yes gcloud storage rsync gs://site src --delete-unmatched-destination-objects => deletes src
      no  gcloud storage rsync gs://site src
      no  gcloud storage rsync gs://site src --delete-unmatched-destination-objects --dry-run
    rule copy: copies_between path unless --dry-run
      yes gcloud storage cp dump.sql gs://backups/ => sends backups as file
      yes gcloud storage cp dump.sql gs://backups/ --storage-class NEARLINE => sends backups
      no  gcloud storage rsync dist gs://site --dry-run
  sub mv
    rule move: changes_live
      yes gcloud storage mv gs://a/x gs://b/x => changes_live

program bq
  syntax any-flags
  flags --project_id=text --dataset_id=text --location=text --format=text --dry_run --use_legacy_sql[=text] --nouse_legacy_sql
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
