# Infrastructure as code, and the schedulers beside it.

program tflint tfsec checkov terrascan terraform-docs infracost cfn-lint cfn_nag_scan cfn-guard ansible-lint conftest bicep
  syntax any-flags
  operands action rest...
  rule check: works
    yes tflint --recursive => works
  rule publish: publishes if action ~ publish|push
    yes bicep publish main.bicep --target br:shop.azurecr.io/app:1 => publishes
    no  bicep build main.bicep

program tflocal cdklocal samlocal pulumilocal
  syntax any-flags
  rule change: changes_live as local
    yes tflocal apply -auto-approve => changes_live as local

program sam
  syntax any-flags
  sub logs|traces|list|docs
  sub build|validate|init|local
    rule build: works
      yes sam local invoke Api => works
  sub deploy|sync|package|publish
    flags --no-execute-changeset
    rule deploy: deploys unless --no-execute-changeset
      safer sam deploy --no-execute-changeset
      yes sam deploy --guided => deploys
      no  sam deploy --no-execute-changeset
  sub remote
    sub invoke
      rule call: changes_live
        yes sam remote invoke Api => changes_live
  sub delete
    rule delete: deletes_live
      yes sam delete --no-prompts => deletes_live

program serverless sls osls sst
  syntax any-flags
  flags -s|--stage=text -r|--region=text -c|--config=path --aws-profile=text
  sub info|logs|metrics|doctor|version
  sub print
    rule secret: reveals as names
      says prints the settings with their variables filled in, secrets among them
      yes serverless print --stage prod => reveals as names
  sub package|offline|create|init|build|diff|install|add|types|plugin
    rule build: works
      yes serverless offline start => works
  sub deploy|rollback|refresh|unlock|invoke
    operands what
    rule deploy: deploys unless what ~ list|local
      yes sls deploy --stage prod => deploys
      no  sls invoke local -f api
    rule here: works if what ~ local
      yes sls invoke local -f api => works
      no  sls deploy list
  sub remove
    rule delete: deletes_live
      yes sst remove --stage prod => deletes_live
  sub shell|bind
    operands command:command...
    rule inner: runs command
      yes sst shell -- rm -r src => deletes src
  sub secret|secrets
    sub list|get
      rule secret: reveals
        yes sst secret list => reveals
    sub set|remove|load
      rule change: changes_live
        yes sst secret remove StripeKey => changes_live

program ansible-playbook ansible-pull
  syntax any-flags
  flags -C|--check|--syntax-check|--list-hosts|--list-tasks|--list-tags -i|--inventory=text -l|--limit=text
  flags -e|--extra-vars=text -t|--tags=text -u|--user=text -c|--connection=text
  operands playbook...
  rule play: changes_live playbook unless -C
    says runs the playbook {} on its hosts
    safer the same with --check --diff
    yes ansible-playbook -i prod site.yml => changes_live site.yml
    no  ansible-playbook -i prod site.yml --check --diff
  rule check: fetches if -C
    yes ansible-playbook --syntax-check site.yml => fetches
    no  ansible-playbook site.yml

program ansible
  syntax any-flags
  flags -C|--check|--list-hosts -m|--module-name=text -a|--args=text -i|--inventory=text -l|--limit=text -u|--user=text
  flags -e|--extra-vars=text -f|--forks=text -c|--connection=text -b|--become
  operands hosts
  rule command: shell -a as remote on hosts if -a unless -C or -m !~ shell|command|raw|*.shell|*.command|*.raw
    yes ansible web -a 'rm -r /srv' => deletes /srv as remote
    no  ansible web -m ping
  rule module: changes_live if -m !~ *shell|*command|*raw|*ping|*setup|*debug|*stat|*_facts|*_info unless -C
    safer the same with --check
    yes ansible all -b -m apt -a 'name=nginx state=absent' => changes_live
    no  ansible all -m setup

program ansible-doc ansible-inventory ansible-config
  syntax any-flags

program ansible-galaxy
  syntax any-flags
  sub **
  sub list|search|info|verify
  sub init|build|install|download
    rule prepare: works
      yes ansible-galaxy collection install -r requirements.yml => works
  sub publish|import
    rule publish: publishes
      yes ansible-galaxy collection publish shop.tar.gz => publishes
  sub delete
    rule publish: deletes_live
      yes ansible-galaxy role delete acme web => deletes_live

program ansible-vault
  syntax any-flags
  flags --vault-password-file=path --vault-id=text --output=path
  sub encrypt_string
  sub view
    rule secret: reveals
      yes ansible-vault view vault.yml => reveals
  sub encrypt|decrypt|rekey|edit|create
    operands file...
    rule secret: reveals if --output ~ -|/dev/stdout and words ~ decrypt
      yes ansible-vault decrypt vault.yml --output - => reveals
      no  ansible-vault encrypt vault.yml
    rule change: writes file as secret unless --output
      yes ansible-vault decrypt vault.yml => writes vault.yml as secret
      no  ansible-vault decrypt vault.yml --output /tmp/v
    rule save: writes --output if --output !~ -|/dev/stdout
      yes ansible-vault decrypt vault.yml --output .env => writes .env
      no  ansible-vault decrypt vault.yml

program packer
  syntax any-flags long-flags
  sub version|inspect|validate
  sub init|fmt|hcl2_upgrade
    rule prepare: works
      yes packer init . => works
  sub build
    rule build: changes_live
      says starts machines and saves an image with {}
      safer packer validate
      yes packer build web.pkr.hcl => changes_live

program nomad consul
  syntax any-flags long-flags
  flags -address|-http-addr=url -namespace=text -region=text -token=text
  sub **
  sub status|version|info|list|inspect|history|logs|fs|plan|validate|members|list-peers|monitor|get|read|export|allocs
  sub catalog
    sub services|nodes|datacenters
  sub token
    sub read|self|info
      rule secret: reveals
        yes consul acl token read -self => reveals
  sub var
    sub get
      rule secret: reveals
        yes nomad var get jobs/web => reveals
  sub init|fmt|agent
    rule here: works
      yes consul agent -dev => works
  sub run|start|restart|scale|revert|promote|dispatch|drain|apply|put|write|create|update|import|register|restore|reload|join|exec|signal|bootstrap
    rule change: changes_live on -address $NOMAD_ADDR $CONSUL_HTTP_ADDR
      yes nomad job run web.nomad => changes_live
  sub stop|delete|purge|deregister|leave|force-leave|gc
    rule delete: deletes_live on -address $NOMAD_ADDR $CONSUL_HTTP_ADDR
      yes consul kv delete -recurse shop/ => deletes_live
