# The tools around Kubernetes. A cluster counts as shared unless the command names one that runs on this machine.

program kubectx kubens
  flags -c|--current -u|--unset -d
  operands name...
  rule switch: configures if name or -u
    yes kubectx prod => configures
    no  kubectx -c

program helm
  syntax any-flags
  flags --kube-context=text --kubeconfig=path -n|--namespace=text --dry-run[=text] --post-renderer=opaque --kube-apiserver=url
  flags --wait[=text] --atomic --force
  flags --debug --kube-insecure-skip-tls-verify --burst-limit=text --color=text --colour=text --content-cache=text
  flags --kube-as-group=text --kube-as-user=text --kube-ca-file=text --kube-tls-server-name=text --kube-token=text
  flags --qps=text --registry-config=text --repository-cache=text --repository-config=text
  sub list|ls|status|history|hist|show|inspect|search|lint|verify|version|env|diff|completion
  sub template
    flags --output-dir=path --force-conflicts --force-replace --replace
    rule save: works if --output-dir
      yes helm template shop ./chart --output-dir out => works
      no  helm template shop ./chart
  sub get
    sub notes|metadata|hooks
    sub values|manifest|all
      flags -a|--all -o|--output=text --revision=text --template=text
      rule show: reveals as names
        says prints a release's values, which may hold secrets
        yes helm get values shop => reveals as names
  sub create|package|pull|fetch|dependency|dep|dependencies|repo|unittest
    flags --force-update
    operands action rest...
    rule chart: works unless action ~ list|ls
      yes helm dependency update => works
      no  helm repo list
  sub install|upgrade|rollback|test
    flags --cleanup-on-fail --create-namespace --dependency-update --devel --disable-openapi-validation --enable-dns
    flags --force-conflicts --force-replace -g|--generate-name --hide-notes --hide-secret --insecure-skip-tls-verify
    flags -i|--install --logs --no-hooks --pass-credentials --plain-http --render-subchart-notes --replace
    flags --reset-then-reuse-values --reset-values --reuse-values --rollback-on-failure --server-side[=text] --skip-crds
    flags --skip-schema-validation --take-ownership --verify --wait-for-jobs --ca-file=text --cert-file=text
    flags --description=text --filter=text --history-max=text --key-file=text --keyring=text -l|--labels=text
    flags --name-template=text -o|--output=text --password=text --post-renderer-args=text --repo=text --set=text
    flags --set-file=text --set-json=text --set-literal=text --set-string=text --timeout=text --username=text
    flags -f|--values=text --version=text
    rule release: deploys on --kube-apiserver --kube-context unless --dry-run !~ none|false
      safer the same with --dry-run
      yes helm upgrade --install shop ./chart => deploys
      no  helm upgrade shop ./chart --dry-run
  sub uninstall|delete|del|un
    flags --ignore-not-found --keep-history --no-hooks --cascade=text --description=text --timeout=text
    rule delete: deletes_live on --kube-apiserver --kube-context unless --dry-run !~ none|false
      yes helm uninstall shop => deletes_live
      no  helm uninstall shop --dry-run
  sub push|cm-push
    flags --insecure-skip-tls-verify --plain-http --ca-file=text --cert-file=text --key-file=text --password=text
    flags --username=text
    rule registry: publishes
      yes helm push shop-1.2.tgz oci://ghcr.io/acme => publishes
  sub plugin|registry
    sub list|ls|verify
    sub package
      rule pack: works
        yes helm plugin package ./plugin => works
    sub install|add|update|up|uninstall|rm|remove|login|logout
      flags --insecure --insecure-skip-tls-verify --password-stdin --plain-http --verify --ca-file=text --cert-file=text
      flags --key-file=text --keyring=text -p=text --password=text -u=text --username=text --version=text
      rule set: configures
        yes helm registry login ghcr.io => configures

program helmfile
  syntax any-flags
  flags -e|--environment=text -f|--file=path -l|--selector=text --kube-context=text -n|--namespace=text
  sub list|status|diff|lint|template|build|version
  sub apply|sync
    rule release: deploys on --kube-context
      safer helmfile diff
      yes helmfile -e prod apply => deploys
  sub destroy|delete
    rule delete: deletes_live on --kube-context
      yes helmfile destroy => deletes_live

program kustomize
  syntax any-flags
  sub version
  sub build
    flags -o|--output=path --enable-exec=opaque
    rule save: writes -o
      yes kustomize build k8s -o /tmp/all.yaml => writes /tmp/all.yaml
  sub edit|create
    rule change: writes 'kustomization.yaml' as modifies
      yes kustomize edit set image app=app:2 => writes as infrastructure

program kind k3d
  syntax any-flags
  sub version
  sub get|kubeconfig
    operands what rest...
    rule keys: reveals as names if what ~ kubeconfig|get
      yes kind get kubeconfig => reveals as names
      no  kind get clusters
  sub create|load|export|build|image
    rule change: changes_live as local
      yes kind create cluster => changes_live as local
  sub delete
    rule delete: deletes_live as local
      yes kind delete cluster => deletes_live as local
  sub cluster|node|registry
    sub list|ls|get
    sub create|start|stop|edit
      rule change: changes_live as local
        yes k3d cluster create dev => changes_live as local
    sub delete|rm
      rule delete: deletes_live as local
        yes k3d cluster delete dev => deletes_live as local

program minikube
  syntax any-flags
  flags -p|--profile=text
  sub status|ip|logs|version|docker-env|service|dashboard
  sub start|stop|pause|unpause|addons|image|tunnel|mount|config|profile|cache|update-context
    rule change: changes_live as local
      yes minikube start => changes_live as local
  sub delete
    rule delete: deletes_live as local
      yes minikube delete --all => deletes_live as local
  sub ssh
    operands command:command...
    rule command: shell command as container on 'minikube'
      yes minikube ssh -- rm -rf /data => deletes as container
  sub kubectl
    operands word:command...
    rule same: runs 'kubectl' '--context=minikube' word
      yes minikube kubectl -- delete pod web => deletes_live as local

program microk8s
  syntax any-flags
  sub status|version|inspect
  sub start|stop|enable|disable
    rule change: changes_live as local
      yes microk8s enable dns => changes_live as local
  sub reset
    rule delete: deletes_live as local
      yes microk8s reset => deletes_live as local
  sub kubectl
    operands word:command...
    rule same: runs 'kubectl' '--context=microk8s' word
      yes microk8s kubectl delete pod web => deletes_live as local

program skaffold devspace
  syntax any-flags
  flags --kube-context=text -p|--profile=text -f|--filename=path -n|--namespace=text
  sub version|diagnose|inspect|schema|list|print|logs|analyze
  sub build|render|test|init|fix
    flags --push
    rule build: opaque
      yes skaffold build => gap
    rule push: publishes if --push
      yes skaffold build --push => publishes
      no  skaffold build --push=false
  sub run|deploy|apply
    rule deploy: deploys on --kube-context
      yes skaffold run -p prod => deploys
  sub dev|debug
    rule develop: deploys as local
      yes skaffold dev => deploys as local
  sub delete|purge
    rule delete: deletes_live on --kube-context
      yes skaffold delete => deletes_live

# Tilt refuses any cluster but a local one, unless the Tiltfile allows it.
program tilt
  syntax any-flags
  sub get|describe|logs|version|doctor|explain|wait
  sub up|ci|trigger|enable|disable
    rule develop: deploys as local
      yes tilt up => deploys as local
  sub down
    rule delete: deletes_live as local
      yes tilt down => deletes_live as local

program argocd
  syntax any-flags
  flags --server=text --argocd-context=text --auth-token=text
  sub version
  sub login|logout|context|relogin
    rule account: configures
      yes argocd login cd.example.com => configures
  sub admin
    sub initial-password
      rule secret: reveals
        yes argocd admin initial-password -n argocd => reveals
  sub app|appset|proj|repo|repocreds|cluster|account
    sub list|get|diff|history|logs|manifests|resources|wait|can-i|get-user-info
    sub generate-token
      rule token: reveals
        yes argocd account generate-token => reveals
    sub sync|rollback|create|add|add-*|set|unset|patch|patch-resource|edit|terminate-op|update-password
      flags --dry-run
      rule change: changes_live on --server unless --dry-run
        yes argocd app sync shop --prune => changes_live
        no  argocd app sync shop --dry-run
    sub delete|delete-resource|rm|remove-*
      rule delete: deletes_live on --server
        yes argocd app delete shop => deletes_live

program flux
  syntax any-flags
  flags --context=text --kubeconfig=path -n|--namespace=text --export|--dry-run
  sub get|check|logs|events|tree|trace|stats|diff|build|export|version|list
  sub bootstrap|install|create|reconcile|suspend|resume
    rule change: changes_live on --context unless --export
      yes flux reconcile kustomization apps => changes_live
      no  flux create source git app --export
  sub delete|uninstall
    rule delete: deletes_live on --context unless --export
      yes flux uninstall => deletes_live
      no  flux uninstall --dry-run
  sub push|tag
    rule registry: publishes
      yes flux push artifact oci://ghcr.io/acme/app:1 => publishes

program istioctl cilium
  syntax any-flags
  flags --context=text --kubeconfig=path -n|--namespace=text --dry-run
  sub version|status|analyze|validate|proxy-status|ps|proxy-config|pc|verify-install|kube-inject|dashboard
  sub manifest
    sub generate|diff
  sub install|upgrade
    rule change: changes_live on --context unless --dry-run
      yes istioctl install -y => changes_live
      no  istioctl install --dry-run
  sub uninstall
    rule delete: deletes_live on --context unless --dry-run
      yes istioctl uninstall --purge => deletes_live
      no  istioctl uninstall --dry-run

program velero
  syntax any-flags
  flags --kubecontext=text -n|--namespace=text
  sub get|describe|version
  sub backup|restore|schedule|backup-location
    sub get|describe|logs
    sub create|set|pause|unpause
      rule change: changes_live on --kubecontext
        yes velero restore create --from-backup nightly => changes_live
    sub delete
      rule delete: deletes_live on --kubecontext
        yes velero backup delete nightly => deletes_live

program kubeadm
  syntax any-flags
  flags --dry-run
  sub version
  sub init|join|reset|upgrade
    operands step rest...
    rule node: changes_system unless --dry-run or step ~ plan|diff
      yes kubeadm reset -f => changes_system
      no  kubeadm upgrade plan
      no  kubeadm reset -f --dry-run

program kubeconform kubeval kube-linter kube-score stern
  syntax any-flags
  rule check: fetches
    yes stern -n shop web => fetches
