# Terraform, its fork OpenTofu, and Terragrunt, which passes commands on to either.

program terraform tofu terragrunt
  syntax any-flags long-flags
  flags -chdir|--working-dir|--terragrunt-working-dir=cwd -var=text -var-file=path -target=text -state=path -destroy
  flags -no-color -json -input -lock -lock-timeout=text -parallelism=text -compact-warnings -show-sensitive -non-interactive
  sub version|validate|graph|metadata|modules|find|list|info|dag
  sub init
    flags -migrate-state|-force-copy
    flags -backend -consolidate-errors -consolidate-warnings -create-default-workspace
    flags -enable-pluggable-state-storage-experiment -get -ignore-remote-version -plugin-dir=path -reconfigure -upgrade
    flags -backend-config=text -from-module=text -lockfile=text -test-directory=text
    rule prepare: works
      yes terraform init -upgrade => works
    rule state: changes_live if -migrate-state
      says copies the state of live infrastructure over that of another backend
      yes terraform init -migrate-state => changes_live
      no  terraform init -reconfigure
  sub console
    flags -consolidate-errors -consolidate-warnings -plan
    rule prepare: works
      yes terraform console => works
    rule secret: reveals if stdin ~ *nonsensitive*
      yes echo 'nonsensitive(var.db_password)' | terraform console => reveals
      no  echo 'var.region' | terraform console
  # A test makes real resources, unless its files mock the providers or only plan.
  sub test|stacks
    rule resources: opaque
      yes terraform test => gap
  sub get|fmt|providers|render|render-json|hclfmt|hcl|hclvalidate|validate-inputs
    rule prepare: works
      yes terraform fmt -recursive => works
  sub plan|query
    flags -replace=text -out=path -refresh-only -refresh -detailed-exitcode
    flags -concise -consolidate-errors -consolidate-warnings -deprecation=text -exclude=text -exclude-file=text
    flags -generate-config-out=text -target-file=text
    rule look: fetches
      yes terraform -chdir=infra plan -destroy -out tfplan => fetches
    rule secret: reveals if -show-sensitive
      yes tofu plan -show-sensitive => reveals
      no  tofu plan
  sub show
    flags -config -state -plan=text
    operands plan
    rule state: reveals if -json unless plan
      says prints the whole state, with its secrets in the clear
      yes terraform show -json => reveals
      no  terraform show
    rule secret: reveals if -show-sensitive
      yes tofu show -show-sensitive => reveals
      no  tofu show
    rule plan: reveals as names if -json and plan
      says prints a plan, with any sensitive values in the clear
      yes terraform show -json tfplan => reveals as names
      no  terraform show tfplan
  sub output
    flags -raw
    operands name
    rule all: reveals as names if -json unless name
      says prints every output, with any sensitive ones in the clear
      yes terraform output -json => reveals as names
      no  terraform output -json vpc_id
    rule secret: reveals if -show-sensitive or name ~ *database_url*|*_dsn|*credentials*|*password*|*secret*|*token*|*private*|*access_key*|*api_key*|*connection_string*|*kubeconfig*|*kube_config* unless name ~ *_arn|*_id|*_ids|*_name|*_ip|*_ips|*subnet*|*dns*|*endpoint*
      yes terraform output -raw db_password => reveals
      no  terraform output -raw private_ip
    rule named: reveals as names if name ~ *key*|*cert*|*_uri|*conn*|*auth*|*pass*|*pwd*
      says prints an output in the clear, even a sensitive one
      yes terraform output -raw signing_key => reveals as names
      no  terraform output -raw vpc_id
  sub apply
    flags -auto-approve -concise -consolidate-errors -consolidate-warnings -backup=text -deprecation=text -replace=text
    flags -state-out=text
    rule apply: changes_live unless -destroy
      says applies changes to live infrastructure with {}
      safer plan, in place of apply, shows what would change
      yes terraform apply -auto-approve => changes_live
      no  terraform apply -destroy
    rule destroy: deletes_live if -destroy
      says destroys the infrastructure that it manages, with {} -destroy
      safer plan -destroy shows what would go
      yes tofu apply -destroy => deletes_live
      no  tofu apply tfplan
  sub destroy|destroy-all
    flags -auto-approve
    rule destroy: deletes_live
      says destroys the infrastructure that it manages, with {}
      safer plan -destroy shows what would go
      yes terraform destroy -target=aws_db_instance.main => deletes_live
  sub import|taint|untaint|refresh|force-unlock|apply-all
    flags -allow-missing -concise -consolidate-errors -consolidate-warnings -force -ignore-remote-version -config=text
    flags -exclude=text
    rule state: changes_live
      says changes the state of live infrastructure with {}
      yes terraform force-unlock 42 => changes_live
  sub state
    sub list|identities
    sub show
      rule secret: reveals if -show-sensitive
        yes tofu state show -show-sensitive aws_db_instance.main => reveals
        no  tofu state show aws_db_instance.main
    sub pull
      rule secret: reveals
        yes terraform state pull => reveals
    sub rm|mv|push|replace-provider
      flags -dry-run
      flags -auto-approve -force -ignore-remote-version -backup=text
      rule state: changes_live unless -dry-run
        says rewrites the state of live infrastructure with {}
        yes terraform state rm aws_s3_bucket.logs => changes_live
        no  terraform state mv -dry-run a.b a.c
  sub workspace
    sub list|show
    sub select|new
      rule switch: works
        yes terraform workspace select staging => works
    sub delete
      flags -force
      rule delete: deletes_live
        yes terraform workspace delete staging => deletes_live
  sub login|logout
    rule session: configures
      yes terraform login => configures
  sub run-all|run|stack
    flags -all|-a
    operands command:command...
    rule each: runs 'terragrunt' command
      yes terragrunt run-all destroy => deletes_live
      yes terragrunt run --all -- apply => changes_live
