# kubectl, and the programs that take its commands. A cluster counts as shared unless it runs on this machine.

program kubectl oc kubecolor
  syntax any-flags
  flags --context=text --cluster=text -s|--server=text --kubeconfig=path -n|--namespace=text --user=text --token=text
  flags --as=text --as-group=text --request-timeout=text -v|--v=text -o|--output=text -l|--selector=text --dry-run[=text]
  flags --as-uid=text --cache-dir=path --certificate-authority=path --client-certificate=path --client-key=path --kuberc=path
  flags --username=text --password=text --tls-server-name=text --insecure-skip-tls-verify --warnings-as-errors
  flags --disable-compression --match-server-version --log-flush-frequency=text --vmodule=text
  flags -k|--kustomize=path -R|--recursive --template=text --field-manager=text --show-managed-fields --allow-missing-template-keys
  sub describe|logs|top|explain|events|wait|version|api-resources|api-versions|cluster-info|completion|options|status|projects|convert|plugin
  sub diff
    flags --prune --prune-allowlist=text --force-conflicts
  sub kustomize
    flags --enable-alpha-plugins[=opaque] --helm-command=opaque
    rule save: writes -o
      yes kubectl kustomize k8s -o /tmp/all.yaml => writes /tmp/all.yaml
  sub get
    flags --raw=opaque -f|--filename=path --field-selector=text --sort-by=text -L|--label-columns=text
    flags --chunk-size=text --subresource=text -A|--all-namespaces --ignore-not-found --no-headers --output-watch-events
    flags --server-print --show-kind --show-labels -w|--watch --watch-only
    operands resource...
    sub secret|secrets|secret/*|secrets/*|secret,*|secrets,*|*,secret|*,secrets|*,secret,*|*,secrets,*|secret.v1*|secrets.v1*|Secret|Secrets|Secret/*
      rule values: reveals if -o !~ name|wide or --template
        says prints the values in a Kubernetes secret
        safer kubectl describe secret, which shows only the keys
        yes kubectl get secret db -o jsonpath='{.data.password}' | base64 -d => reveals
        yes kubectl get -L app secrets -o yaml => reveals
        no  kubectl get secrets -n shop
        no  kubectl get pods -o yaml
    sub $*
      rule any: opaque
        yes kubectl get "$KIND" -o yaml => gap
  sub apply|create|replace|patch|edit|scale|autoscale|expose|run|set|label|annotate|taint|cordon|uncordon|drain|debug|certificate|new-app|new-project|start-build
    flags -f|--filename=path -p|--patch=text --local --list --resolve --from-env-file=path --from-file=path
    flags --validate[=text] --cascade[=text]
    flags --all -A|--all-namespaces --append-hash --arguments-only --attach --command --create-annotation
    flags --delete-emptydir-data --disable-eviction --edit --expose --force --force-conflicts --global-default
    flags --ignore-daemonsets --keep-annotations --keep-init-containers --keep-labels --keep-liveness --keep-readiness
    flags --keep-startup --leave-stdin-open --openapi-patch --output-patch --overwrite --privileged --prune -q|--quiet
    flags --replace --rm --same-node --save-config --server-side --share-processes -i|--stdin -t|--tty --wait
    flags --windows-line-endings --aggregation-rule=text --annotation=text --annotations=text --audience=text
    flags --bound-object-kind=text --bound-object-name=text --bound-object-uid=text --cert=text --chunk-size=text
    flags --class=text --cluster-ip=text --clusterip=text --clusterrole=text --container=text -c|--containers=text
    flags --copy-to=text --cpu=text --current-replicas=text --custom=text --default-backend=text --description=text
    flags --docker-email=text --docker-password=text --docker-server=text --docker-username=text --duration=text -e=text
    flags --env=text --external-ip=text --external-name=text --field-selector=text --from=text --from-literal=text
    flags --grace-period=text --group=text --hard=text --image=text --image-pull-policy=text --key=text --keys=text
    flags --labels=text --limits=text --load-balancer-ip=text --max=text --max-unavailable=text --memory=text --min=text
    flags --min-available=text --name=text --node-port=text --non-resource-url=text --override-type=text
    flags --overrides=text --patch-file=text --pod-running-timeout=text --pod-selector=text --port=text
    flags --preemption-policy=text --prefix=text --profile=text --protocol=text --prune-allowlist=text --raw=opaque
    flags -r|--replicas=text --requests=text --resource=text --resource-name=text --resource-version=text --restart=text
    flags --role=text --rule=text --schedule=text --scopes=text --serviceaccount=text --session-affinity=text
    flags --set-image=text --skip-wait-for-delete-timeout=text --subresource=text --target=text --target-port=text
    flags --tcp=text --timeout=text --type=text --value=text --verb=text
    operands kind rest...
    rule change: changes_live on --context --cluster -s unless --dry-run !~ none|false or --local or --list or kind ~ view-last-applied|token
      safer the same with --dry-run=server, or kubectl diff
      yes kubectl --context prod apply -f k8s/ => changes_live on prod
      yes kubectl apply -f k8s/ --context kind-dev => changes_live as local
      yes kubectl apply --dry-run=none -f k8s/ => changes_live
      no  kubectl create configmap app --dry-run=client -o yaml
      no  kubectl set image -f web.yaml web=web:2 --local -o yaml
      no  kubectl set env deploy/web --list
    rule content: prints --from-env-file --from-file if -o !~ name
      yes kubectl create secret generic app --from-env-file .env --dry-run=client -o yaml => reveals .env
      no  kubectl create secret generic app --from-env-file .env --dry-run=client
    rule values: reveals if --list and --resolve or kind ~ view-last-applied and rest ~ secret|secrets|secret/*|secrets/*
      says prints the values in a Kubernetes secret
      yes kubectl set env deploy/web --list --resolve => reveals
      no  kubectl apply view-last-applied deploy/web
    rule token: reveals if kind ~ token
      yes kubectl create token deployer => reveals
      no  kubectl create namespace shop
  sub delete|delete-project
    flags --cascade[=text]
    flags --all -A|--all-namespaces --force --ignore-not-found -i|--interactive --now --wait --field-selector=text
    flags -f|--filename=path --grace-period=text --raw=opaque --timeout=text
    rule delete: deletes_live on --context --cluster -s unless --dry-run !~ none|false
      safer the same with --dry-run=server
      yes kubectl -n shop delete pvc data => deletes_live
      no  kubectl delete pod web --dry-run=client
  sub rollout
    sub status|history
    sub restart|undo|pause|resume|latest
      flags -f|--filename=path --to-revision=text
      rule change: changes_live on --context --cluster -s unless --dry-run !~ none|false
        yes kubectl rollout restart deploy/web => changes_live
        no  kubectl rollout undo deploy/web --dry-run=server
  sub exec|rsh
    flags -c|--container=text --pod-running-timeout=text
    flags -q|--quiet -i|--stdin -t|--tty -f|--filename=path
    operands pod command...
    rule enter: fetches
      yes kubectl exec web -- ls => fetches
    rule command: runs command as remote on --context 'cluster'
      yes kubectl exec -it web -c app -- rm -rf /data => deletes /data as remote
      yes kubectl --context minikube exec web -- touch /tmp/a => creates as container
  sub cp
    flags -c|--container=text --retries=text
    flags --no-preserve
    operands source destination
    rule up: uploads source on --context 'cluster' if destination ~ ??*:*
      yes kubectl cp seed.sql shop/db:/tmp/seed.sql => sends as file
      no  kubectl cp shop/db:/tmp/dump.sql dump.sql
    rule down: writes destination unless destination ~ ??*:*
      yes kubectl cp shop/db:/tmp/dump.sql dump.sql => writes dump.sql
      no  kubectl cp seed.sql db:/tmp/seed.sql
  sub port-forward|proxy|attach
    rule connect: fetches
      yes kubectl port-forward svc/web 8080:80 => fetches
    rule input: opaque if stdin
      yes echo quit | kubectl attach -i web => gap
      no  kubectl attach web
  sub auth
    sub can-i|whoami
    sub reconcile
      flags --remove-extra-permissions --remove-extra-subjects -f|--filename=path
      rule change: changes_live on --context --cluster -s unless --dry-run !~ none|false
        yes kubectl auth reconcile -f rbac.yaml => changes_live
        no  kubectl auth reconcile -f rbac.yaml --dry-run=client
  sub whoami
    flags -t|--show-token
    rule token: reveals if -t
      yes oc whoami -t => reveals
      no  oc whoami
  sub login|logout|project
    rule account: configures
      yes oc project shop => configures
  sub config
    sub current-context|get-*
    sub view
      flags --raw|--flatten
      flags --merge --minify
      rule keys: reveals if --raw
        says prints the keys and tokens in the kubeconfig
        yes kubectl config view --raw => reveals
        no  kubectl config view --minify
    sub use|use-context|set|set-*|unset|rename-context|delete-*
      flags --current --embed-certs --exec-provide-cluster-info --set-raw-bytes --auth-provider=text
      flags --auth-provider-arg=text --exec-api-version=text --exec-arg=text --exec-command=text --exec-env=text
      flags --exec-interactive-mode=text --proxy-url=text
      rule set: configures
        yes kubectl config use-context prod => configures
