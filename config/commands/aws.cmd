# Amazon Web Services.

program aws
  syntax any-flags help-word
  flags --profile=text --region=text --endpoint-url|--endpoint=url --output=text --query=text --color=text --ca-bundle=path
  flags --cli-read-timeout=text --cli-connect-timeout=text --cli-binary-format=text --cli-error-format=text
  flags --no-cli-pager --no-paginate --no-sign-request --no-verify-ssl --debug --instance-ids=text --name=text --secret-id=text
  flags --dry-run|--dryrun|--generate-cli-skeleton|--no-execute-changeset
  sub help|history
  sub update
    rule program: installs
      yes aws update => installs
  sub login|logout
    rule session: configures
      yes aws login => configures
  sub configure
    operands rest...
    rule ask: configures
      yes aws configure set region eu-west-1 => configures
    sub list|list-profiles
    sub get
      operands name
      rule secret: reveals if name ~ *secret*|*token*
        yes aws configure get aws_secret_access_key => reveals
        no  aws configure get region
    sub export-credentials
      rule secret: reveals
        yes aws configure export-credentials --format env => reveals
  sub s3
    flags --exclude=text --include=text --acl=text --cache-control=text --content-type=text --content-encoding=text
    flags --content-disposition=text --content-language=text --storage-class=text --metadata=text --metadata-directive=text
    flags --expires=text --sse=text --sse-kms-key-id=text --grants=text --source-region=text --page-size=text
    flags --request-payer=text --expected-size=text --checksum-*=text --copy-props=text --case-conflict=text
    flags --sse-c|--sse-c-*=text --website-redirect=text --progress-frequency=text --delete
    flags --recursive --force --quiet --only-show-errors --no-progress --size-only --exact-timestamps --no-overwrite --progress-multiline
    flags --follow-symlinks --no-follow-symlinks --no-guess-mime-type --ignore-glacier-warnings --force-glacier-transfer --validate-same-s3-paths --expires-in=text
    sub ls
    sub presign
      rule secret: reveals as names
        says prints an address that lets anyone fetch the object
        yes aws s3 presign s3://uploads/a.png => reveals as names
    sub cp|sync|mv
      operands source destination
      # Before the copy, after which the destination counts as made by the call.
      rule mirror_here: deletes destination as tree if --delete unless --dryrun or destination ~ s3://*|$*
        says deletes whatever the bucket lacks from {}
        yes aws s3 sync s3://site src --delete => deletes src
        no  aws s3 sync s3://site src
        no  aws s3 sync s3://site src --delete --dryrun
      rule copy: copies_between source destination on --endpoint-url $AWS_ENDPOINT_URL unless --dryrun or destination ~ -
        safer the same with --dryrun
        yes aws s3 sync dist s3://site --exclude '*.map' => sends site as file
        yes aws s3 cp s3://config/app.env .env => writes .env
        yes aws s3 cp --sse-c AES256 a.txt s3://b/ => sends b
        yes aws --endpoint-url http://localhost:4566 s3 cp a.txt s3://b/ => sends as local
        no  aws s3 sync dist s3://site --dryrun
      rule unnamed: changes_live on --endpoint-url $AWS_ENDPOINT_URL if destination ~ $* and source !~ s3://*|$* unless --dryrun
        yes aws s3 sync dist "$BUCKET" => changes_live
        no  aws s3 sync s3://site "$OUT"
        no  aws s3 sync dist "$BUCKET" --dryrun
      rule secret: prints source if destination ~ -
        yes aws s3 cp s3://config/prod.env - => reveals
        no  aws s3 cp s3://config/.env.example - => reveals
      rule show: fetches source if destination ~ -
        yes aws s3 cp s3://logs/today.txt - => fetches logs
        no  aws s3 cp s3://logs/today.txt .
      rule mirror: deletes_live destination on --endpoint-url $AWS_ENDPOINT_URL if --delete and destination ~ s3://* unless --dryrun
        says deletes whatever the source lacks from {}
        safer the same with --dryrun
        yes aws s3 sync dist s3://site --delete => deletes_live s3://site
        no  aws s3 sync dist s3://site
        no  aws s3 sync dist s3://site --delete --dryrun
      rule move: deletes_live source on --endpoint-url $AWS_ENDPOINT_URL if source ~ s3://* and words ~ mv unless --dryrun
        says takes {} out of its bucket
        yes aws s3 mv s3://logs/a.gz . => deletes_live
        no  aws s3 cp s3://logs/a.gz .
        no  aws s3 mv s3://logs/a.gz . --dryrun
    sub rm|rb
      operands target
      rule delete: deletes_live target on --endpoint-url $AWS_ENDPOINT_URL unless --dryrun
        says deletes {} from S3
        safer the same with --dryrun
        yes aws s3 rm s3://uploads --recursive => deletes_live s3://uploads
        no  aws s3 rm s3://uploads --recursive --dryrun
    sub mb|website
      rule change: changes_live on --endpoint-url $AWS_ENDPOINT_URL
        yes AWS_ENDPOINT_URL=http://127.0.0.1:4566 aws s3 mb s3://b => changes_live as local
  # Every other service names its operations VERB-NOUN.
  sub *
    # Of two patterns that match, the first wins, and a name that is spelled out beats both.
    sub get-key|get-public-key|get-ssh-public-key|get-whatsapp-business-public-key|get-encryption-key|get-kms-encryption-key|get-change-token|get-tag-keys|get-account-password-policy|get-credential-report|get-access-key-info|get-access-key-last-used|get-rate-based-rule-managed-keys|get-rate-based-statement-managed-keys|get-capacity-manager-monitored-tag-keys
    # Some of what these print may be a secret: a function's variables, a client's secret, a signed address.
    sub get-function|get-function-configuration|get-connection|get-connections|get-random-password|get-bucket-access-keys|get-decrypted-api-key|get-job-details|get-third-party-job-details|get-ingest-configuration|get-oidc-info|get-opentdf-config|get-depot-url|get-iam-portal-login-url|get-signed-bluinsights-url|get-*-presigned-url|describe-user-pool-client|describe-vpn-connections|describe-directory-configs
      rule secret: reveals as names
        yes aws lambda get-function-configuration --function-name api => reveals as names
      rule picked: reveals if --query ~ *secret*|*password*|*PreSharedKey*
        yes aws cognito-idp describe-user-pool-client --query UserPoolClient.ClientSecret => reveals
        no  aws cognito-idp describe-user-pool-client --query UserPoolClient.CallbackURLs
    sub get-secret-value|batch-get-secret-value|get-login|get-token|get-tokens-from-refresh-token|get-password-data|get-cluster-credentials-with-iam|get-instance-access|get-compute-access|get-data-access|get-session-endpoint|get-kx-connection-string|get-usage-plan-keys|batch-get-stream-key|describe-chap-credentials|download-default-key-pair|export-certificate|export-key|retrieve-domain-auth-code|generate-data-key|generate-data-key-pair|decrypt|assume-*|get-*-key|get-*-token|get-*-token-for-*|get-*credentials|get-credentials-for-*|get-*-password|get-*-access-details|generate-*-token
      rule secret: reveals
        yes aws secretsmanager get-secret-value --secret-id db => reveals
        yes aws ecr get-login-password => reveals
        yes aws ivs get-stream-key --arn a => reveals
        yes aws lightsail get-relational-database-master-user-password => reveals
        no  aws iam get-account-password-policy
        no  aws kms get-public-key --key-id 7
    sub describe-*|list-*|get-*|head-*|batch-get-*|batch-describe-*|search-*|lookup-*|filter-*|validate-*|estimate-*|simulate-*|check-*|test-*-pattern|test-metric-filter|preview-*|select-*|admin-get-*|admin-list-*|download-*|decode-*|detect-*|transact-get-*|batch-check-*|batch-list-*|batch-read|batch-lookup-*|batch-detect-*|query-*|count-*|calculate-*|is-*|evaluate-*|analyze-*|recognize-*|translate-*|discover-*
    sub scan|query|search|tail|wait|help|start-query|stop-query|stop-query-execution|test-dns-answer|start-live-tail|generate-credential-report|encrypt|verify
    sub get-parameter|get-parameters|get-parameters-by-path|get-parameter-history|get-api-key|get-api-keys
      flags --with-decryption|--include-value|--include-values
      rule secret: reveals if --with-decryption
        yes aws ssm get-parameter --name /app/key --with-decryption => reveals
        no  aws ssm get-parameter --name /app/region
    sub get-object
      flags --bucket=text --key=text --range=text --version-id=text
      operands other... file
      rule download: writes file
        yes aws s3api get-object --bucket b --key k .env => writes .env
    # These save their answer to the last word. In another service, the same name may take no file.
    sub describe-input-device-thumbnail|get-clip|get-code-binding-source|get-configuration|get-connection-function|get-export|get-glyphs|get-hosted-configuration-version|get-image-frame|get-image-set-metadata|get-introspection-schema|get-job-output|get-latest-configuration|get-lineage-event|get-map-glyphs|get-map-sprites|get-map-style-descriptor|get-map-tile|get-media|get-media-for-fragment-list|get-object-annotation|get-object-torrent|get-package-version-asset|get-position-estimate|get-profile|get-raw-message-content|get-read-set|get-reference|get-resource-position|get-sdk|get-snapshot-block|get-sol-function-package-content|get-sol-function-package-descriptor|get-sol-network-package-content|get-sol-network-package-descriptor|get-sprites|get-static-map|get-style-descriptor|get-thing-shadow|get-tile|get-work-unit-results|select-object-content
      operands other... file
      rule download: writes file if file ~ *.*|*/* unless file ~ arn:*|*://*|*=*|/dev/stdout
        yes aws apigateway get-export --rest-api-id 7 --export-type oas30 .env => writes .env
        no  aws apigateway get-export --rest-api-id 7 --export-type oas30 /dev/stdout
    sub get-game-session-log
      flags --save-as=path
      rule download: writes --save-as
        yes aws gamelift get-game-session-log --save-as .env => writes .env
    sub filter-log-events|get-log-events|get-log-record
      flags --unmask
      rule secret: reveals if --unmask
        says prints what the log group masks as sensitive
        yes aws logs get-log-events --log-group-name api --unmask => reveals
        no  aws logs get-log-events --log-group-name api
    sub upgrade-domain|upgrade-elasticsearch-domain
      flags --perform-check-only
      rule change: changes_live on --endpoint-url $AWS_ENDPOINT_URL unless --perform-check-only or --dry-run
        yes aws opensearch upgrade-domain => changes_live
        no  aws opensearch upgrade-domain --perform-check-only
    sub login|logout|update-kubeconfig
      rule session: configures
        yes aws eks update-kubeconfig --name shop => configures
    sub start-session|start-query-execution|execute-statement|batch-execute-statement
      flags --sql|--statement|--query-string=text
      rule statement: sql --sql as shared if --sql
        yes aws rds-data execute-statement --sql 'DROP TABLE orders' => drops_data as shared
        no  aws ssm start-session --target i-1
      rule other: opaque unless --sql
        yes aws ssm start-session --target i-1 => gap
        no  aws athena start-query-execution --query-string 'SELECT 1'
    sub execute-command
      flags --command=text --cluster=text
      rule inner: shell --command as remote on --cluster 'ecs'
        yes aws ecs execute-command --cluster shop --command 'rm -r /data' => deletes /data as remote
    sub send-email|send-raw-email|send-templated-email|send-bulk-email|send-bulk-templated-email|send-custom-verification-email|send-bounce|send-text-message|send-voice-message|send-media-message|send-messages|send-users-messages|send-otp-message|send-whatsapp-message
      rule change: messages on --endpoint-url $AWS_ENDPOINT_URL unless --dry-run
        yes aws ses send-email --to all@example.com => messages
        no  aws pinpoint-sms-voice-v2 send-text-message --dry-run
    sub purchase-*|register-domain|renew-domain|transfer-domain
      rule change: pays on --endpoint-url $AWS_ENDPOINT_URL unless --dry-run
        yes aws route53domains register-domain --domain-name shop.example => pays
        no  aws ec2 purchase-reserved-instances-offering --dry-run
    sub delete-*|terminate-*|remove-*|deregister-*|purge-*|destroy-*|release-*|deprovision-*|dispose-*|batch-delete-*|admin-delete-*|batch-remove-*|clear-*|discard-*|expire-*|undeploy-*|uninstall*|schedule-key-deletion|close-account
      rule delete: deletes_live on --endpoint-url $AWS_ENDPOINT_URL unless --dry-run
        yes aws --profile prod rds delete-db-instance --db-instance-identifier shop => deletes_live
        yes aws dynamodb delete-table --table-name t --endpoint-url http://localhost:8000 => deletes_live as local
        no  aws ec2 terminate-instances --instance-ids i-1 --dry-run
    sub deploy|create-deployment|start-deployment|update-function-code|update-service|execute-change-set|continue-deployment|retry-stage-execution
      rule deploy: deploys on --endpoint-url $AWS_ENDPOINT_URL unless --dry-run
        yes aws cloudformation deploy --stack-name shop => deploys
        no  aws cloudformation deploy --stack-name shop --no-execute-changeset
    sub create-*|update-*|put-*|modify-*|set-*|add-*|attach-*|detach-*|associate-*|disassociate-*|authorize-*|revoke-*|register-*|enable-*|disable-*|start-*|stop-*|reboot-*|restart-*|run-*|restore-*|reset-*|rotate-*|replace-*|change-*|copy-*|import-*|upload-*|tag-*|untag-*|send-*|publish*|invoke*|execute-*|cancel-*|apply-*|allocate-*|request-*|promote-*|failover-*|suspend-*|resume-*|activate-*|deactivate-*|accept-*|reject-*|admin-*|batch-write-*|batch-put-*|batch-update-*|transact-write-*|submit-*|subscribe|unsubscribe|swap-*|rollback-*|switchover-*|backtrack-*|test-failover|continue-*|retry-*|redrive-*|rebuild-*|resize-*|increase-*|decrease-*|pause-*|launch-*|provision-*|assign-*|unassign-*|move-*|rename-*|replicate-*|renew-*|open-*|close-*|leave-*|flush-*|push*|merge-*|post-*|upgrade-*|complete-*|confirm-*|initiate-*|initialize-*|configure-*|transfer-*|invite-*|dissociate-*|disconnect-*|deprecate-*|undeprecate-*|abort-*|approve-*|decline-*|deny-*|archive-*|unarchive-*|lock-*|unlock-*|grant-*|write-*|resend-*|refresh-*|reload-*|install*|clone-*|commit-*|signal-*|shutdown-*|split-*|retire-*|regenerate-*|reimport-*|invalidate-*|migrate-*|issue-*|deploy-*|drain-*|batch-*
      rule change: changes_live on --endpoint-url $AWS_ENDPOINT_URL unless --dry-run
        yes aws iam attach-role-policy --role-name ci --policy-arn a => changes_live
        yes aws rds switchover-read-replica --db-instance-identifier shop => changes_live
        no  aws ec2 run-instances --image-id ami-1 --dry-run

program awslocal
  operands command:command...
  syntax any-flags
  rule inner: runs 'aws' '--endpoint-url=http://localhost:4566' words
    yes awslocal sqs purge-queue --queue-url q => deletes_live as local

program localstack
  syntax any-flags
  sub status|logs|wait|config
  sub start|stop|restart
    rule run: works
      yes localstack start -d => works

program eksctl
  syntax any-flags
  flags --dry-run -p|--profile=text -r|--region=text
  sub get|info|version|completion
  sub utils
    sub describe-*|schema
    sub write-kubeconfig
      rule save: configures
        yes eksctl utils write-kubeconfig --cluster shop => configures
    sub update-*|associate-*|enable-*|migrate-*
      rule change: changes_live
        yes eksctl utils update-cluster-logging --approve => changes_live
  sub create|upgrade|update|scale|set|unset|drain|enable|associate|disassociate|register|deregister
    rule change: changes_live unless --dry-run
      yes eksctl scale nodegroup --nodes 0 => changes_live
      no  eksctl create cluster --dry-run
  sub delete
    rule delete: deletes_live
      yes eksctl delete cluster shop => deletes_live
