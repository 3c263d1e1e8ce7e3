# Container engines, image tools, and what runs a project in containers.

program docker podman nerdctl finch
  syntax flags-first
  flags -H|--host|--url=text -c|--context|--connection=text --config=path -D|--debug -l|--log-level=text -n|--namespace=text
  flags --tls --tlsverify --tlscacert=path --tlscert=path --tlskey=path
  sub ps|images|logs|info|version|stats|top|port|diff|history|events|search|wait|exists|generate
    syntax any-flags
  sub inspect
    syntax any-flags
    flags -f|--format=text
    flags -s|--size -t|--type=text
    operands container...
    rule seen: container_settings container unless -t ~ image|network|volume
      yes docker inspect shop-web-1
      no  docker inspect --type image shop-web
    rule variables: reveals if -f ~ *.env*
      says prints a container's whole environment, secrets included
      yes docker inspect -f '{{json .Config.Env}}' web => reveals
      no  docker inspect -f '{{.State.Status}}' web
  sub scout|trust
    syntax any-flags
    sub cves|quickview|recommendations|compare|sbom|inspect|ls|list
  sub checkpoint|restore|clone|cleanup|mount|unmount|umount|untag|healthcheck
    syntax any-flags
    flags -R|--leave-running --checkpoint-dir=text
    rule state: engine_work
      yes podman container checkpoint web => works
  sub model
    syntax any-flags
    sub ls|list|inspect|ps|df|logs|status|version
    sub pull|run|tag|rm|unload
      rule work: works
        yes docker model pull ai/smollm2 => works
    sub push
      rule registry: publishes
        yes docker model push acme/model => publishes
  sub plugin
    syntax any-flags
    sub ls|list|inspect
    sub install|upgrade|enable|disable|set|create|rm|remove
      flags --compress -f|--force --disable --grant-all-permissions --skip-remote-check --alias=text --timeout=text
      rule change: changes_system
        yes docker plugin install vieux/sshfs => changes_system
    sub push
      rule registry: publishes
        yes docker plugin push acme/driver => publishes
  sub pull|tag|load|save|export|import|commit|init
    syntax any-flags
    flags -o|--output=path
    rule image: works
      yes docker pull postgres:16 => works
    rule save: writes -o
      yes docker save -o ~/.zshrc app => writes ~/.zshrc
  sub build
    syntax any-flags
    flags -o|--output=text --push -t|--tag=text --build-arg=text --cache-to=text --pull[=text]
    flags -q|--quiet --rm --compress --force-rm --no-cache --squash --add-host=text --cache-from=text --cgroup-parent=text
    flags --cpu-period=text --cpu-quota=text -c|--cpu-shares=text --cpuset-cpus=text --cpuset-mems=text -f|--file=text
    flags --iidfile=text --isolation=text --label=text -m|--memory=text --memory-swap=text --network=text --platform=text
    flags --security-opt=text --shm-size=text --target=text --ulimit=text
    flags --load --check --call=text --allow=text --attest=text --provenance=text --sbom=text --builder=text --progress=text
    flags --build-context=text --metadata-file=path --no-cache-filter=text --secret=text --ssh=text --annotation=text
    rule cache: opaque if --cache-to !~ *type=local*|*type=inline*
      yes docker build --cache-to type=registry,ref=acme/cache . => gap
      no  docker build --cache-to type=inline .
    rule image: works
      yes docker build -t app . => works
    rule push: publishes_images -t if --push or -o ~ *type=registry*|*push=true*
      says publishes the image {}
      yes docker build --push -t acme/app . => publishes
      yes docker build --push -t localhost:5000/app . => publishes as local
      no  docker build -o out .
    rule folder: creates -o unless -o ~ *type=*|-
      yes docker build -o ~/.ssh . => creates ~/.ssh
      no  docker build -o type=docker .
  sub bake
    syntax any-flags
    rule same: runs 'docker' 'buildx' words
      yes docker bake --push => publishes
  sub start|stop|restart|kill|pause|unpause|rename|update|attach
    syntax any-flags
    flags -i|--interactive --sig-proxy --no-stdin -a|--attach --cpu-period=text --cpu-quota=text -c|--cpu-shares=text
    flags --cpuset-cpus=text --cpuset-mems=text -m|--memory=text --memory-swap=text --checkpoint-dir=text --detach-keys=text
    flags -s|--signal=text -t|--timeout=text --checkpoint=text --blkio-weight=text --cpu-rt-period=text --cpu-rt-runtime=text
    flags --cpus=text --memory-reservation=text --pids-limit=text --restart=text
    rule state: engine_work
      yes docker restart db => works
      yes docker -H ssh://ops@web1 stop db => changes_live on web1
  sub rm|remove|rmi
    syntax any-flags
    flags -v|--volumes
    flags -f|--force -l|--link --no-prune --platform=text
    rule remove: engine_work as removes
      yes docker rm -f web => works
      yes docker --context prod rm web => deletes_live on prod
    # What a container wrote outside its volumes goes with it, and an image may have no other copy.
    rule contents: opaque
      yes docker rmi shop => gap
    rule volumes: deletes_volume if -v
      safer the same without -v, which keeps the volumes
      yes docker rm -fv db => deletes_volume
      no  docker rm -f db
  sub run|create
    syntax any-flags flags-first
    flags -v|--volume=text --mount=text --volumes-from=text -w|--workdir=path -e|--env=text --env-file=path --entrypoint=text
    flags --privileged --pid=text --cap-add=text --cap-drop=text --device=text --security-opt=text --userns=text --uts=text
    flags --name=text -p|--publish=text --expose=text -u|--user=text --network|--net=text --network-alias=text --link=text
    flags -h|--hostname=text --add-host=text --dns=text --dns-*=text --ip=text --mac-address=text --ipc=text --pod=text
    flags -l|--label=text --label-file=path --annotation=text --platform=text --pull=text --restart=text --runtime=text
    flags -m|--memory=text --memory-swap=text --memory-reservation=text --memory-swappiness=text --cpus=text -c|--cpu-*|--cpuset-*=text
    flags --gpus=text --shm-size=text --ulimit=text --pids-limit=text --sysctl=text --tmpfs=text --group-add=text
    flags --health-*=text --device-*=text --blkio-*=text --domainname=text --ip6=text --detach-keys=text --cgroup-parent=text
    flags --oom-score-adj=text --storage-opt=text --volume-driver=text --isolation=text
    flags --log-driver=text --log-opt=text --stop-signal=text --stop-timeout=text --cidfile=path --cgroupns=text -a|--attach=text
    flags --use-api-socket[=opaque]
    flags -d|--detach --init -i|--interactive --no-healthcheck --oom-kill-disable -P|--publish-all -q|--quiet --read-only
    flags --rm --sig-proxy -t|--tty --io-maxbandwidth=text --io-maxiops=text --link-local-ip=text
    operands image command:command...
    rule start: engine_work
      yes docker run -d -p 5432:5432 postgres:16 => works
    rule command: container_run image command
      yes docker run --rm -v "$PWD:/app" -w /app alpine rm -rf src => deletes src as project
      yes docker run -v /:/host alpine true => changes_system
      yes docker run --cpu-quota 5000 -c 512 -v /:/host alpine => changes_system
    rule privileged: changes_system if --privileged or --pid ~ host or --cap-add ~ all|*sys_admin|*sys_module
      says runs a container with root's power over this machine
      yes docker run --privileged alpine => changes_system
      no  docker run --cap-add SYS_PTRACE alpine
  sub exec
    flags -i|--interactive -t|--tty -d|--detach --privileged -u|--user=text -w|--workdir=path -e|--env=text --env-file=path
    flags --detach-keys=text
    operands container command:command...
    rule command: container_exec container command
      yes docker exec -it -u root web rm -rf /data => deletes /data as container on web
      yes docker -H tcp://web1:2376 exec web touch /tmp/a => creates as remote
  sub cp
    syntax any-flags
    flags -q|--quiet -a|--archive -L|--follow-link
    operands path...
    rule copy: copies_between path as container
      yes docker cp web:/app/rc ~/.bashrc => writes ~/.bashrc
      yes docker cp seed.sql db:/tmp/seed.sql => writes as container
  sub push
    syntax any-flags
    flags --platform=text
    flags -q|--quiet -a|--all-tags
    operands image rest...
    rule registry: publishes image unless image ~ localhost*|127.*
      says publishes the image {}
      yes docker push ghcr.io/acme/app:1.2 => publishes
      no  docker push localhost:5000/app
    rule local: publishes image as local if image ~ localhost*|127.*
      yes docker push localhost:5000/app => publishes as local
      no  docker push acme/app
  sub login|logout
    syntax any-flags
    flags --password-stdin -p|--password=text -u|--username=text
    rule account: configures
      yes echo "$TOKEN" | docker login -u me --password-stdin => configures
  sub container
    syntax any-flags flags-first
    sub ls|list
      syntax any-flags
    sub prune
      syntax any-flags
      flags -f|--force --filter=text
      rule stopped: prunes
        yes docker container prune -f => prunes
      rule engine: engine_work as removes
        yes docker -c prod container prune => deletes_live
    sub *
      syntax any-flags
      rule same: without_word 'container' words
        yes docker container rm -v db => deletes_volume
  sub image|network|builder|buildx|manifest|pod|artifact
    syntax any-flags
    sub ls|list|ps|inspect|history|du|version|exists|logs|diff|search|tree|stats|top|policy
    sub scp
      operands source destination
      rule copy: engine_work
        yes podman image scp web1::app => works
      rule send: sends as file if destination ~ *::* unless destination ~ *localhost::*
        yes podman image scp app web1:: => sends as file
        no  podman image scp web1::app
    sub trust
      sub show
      sub set
        rule policy: changes_system
          yes podman image trust set -t accept default => changes_system
    sub dap|debug|dial-stdio
      flags --push
      rule other: opaque
        yes docker buildx dap build . => gap
    sub pull|tag|untag|load|save|import|create|add|extract|clone|connect|disconnect|reload|update|use|annotate|sign|mount|unmount|umount|start|stop|restart|kill|pause|unpause
      flags -q|--quiet -a|--all-tags -f|--force --amend --insecure --attachable --config-only --ingress --internal --ipv4
      flags --ipv6 -D|--debug --append --bootstrap --leave --use --default --global --link-local-ip=text -l|--label=text
      flags --platform=text -c|--change=text -m|--message=text -i|--input=text -o|--output=text --arch=text --os=text
      flags --os-features=text --os-version=text --variant=text --alias=text --driver-opt=text --gw-priority=text --ip=text
      flags --ip6=text --link=text --aux-address=text --config-from=text -d|--driver=text --gateway=text --ip-range=text
      flags --ipam-driver=text --ipam-opt=text --opt=text --scope=text --subnet=text --builder=text --buildkitd-config=text
      flags --buildkitd-flags=text -n|--name=text --node=text --timeout=text
      rule work: engine_work
        yes docker network create dev => works
    sub rm|remove
      flags -f|--force --no-prune -D|--debug --all-inactive --keep-daemon --keep-state --platform=text --builder=text
      flags --timeout=text
      rule work: engine_work as removes
        yes docker -c prod image rm app => deletes_live
      rule contents: opaque
        yes docker image rm shop => gap
    sub bake|f
      flags --push --print --list=text --check --set=text
      flags --load --no-cache --pull -D|--debug --allow=text --call=text -f|--file=text --metadata-file=text --policy=text
      flags --progress=text --provenance=text --sbom=text --var=text --builder=text
      rule image: works
        yes docker buildx bake --load => works
      rule push: publishes if --push or --set ~ *type=registry*|*push=true* unless --print or --list or --check
        says publishes the images of a bake file
        yes docker buildx bake --set '*.output=type=registry' => publishes
        no  docker buildx bake --push --print
    sub build|b
      flags -o|--output=text --push -t|--tag=text --build-arg=text --cache-to=text --pull[=text]
      flags -q|--quiet --rm --compress --force-rm --no-cache --squash --load -D|--debug --check --add-host=text
      flags --cache-from=text --cgroup-parent=text --cpu-period=text --cpu-quota=text -c|--cpu-shares=text --cpuset-cpus=text
      flags --cpuset-mems=text -f|--file=text --iidfile=text --isolation=text --label=text -m|--memory=text
      flags --memory-swap=text --network=text --platform=text --security-opt=text --shm-size=text --target=text --ulimit=text
      flags --allow=text --call=text --metadata-file=text --policy=text --progress=text --provenance=text --sbom=text
      flags --builder=text --annotation=text --attest=text --build-context=text --no-cache-filter=text --secret=text
      flags --ssh=text
      rule cache: opaque if --cache-to !~ *type=local*|*type=inline*
        yes docker buildx build --cache-to acme/cache . => gap
        no  docker buildx build --cache-to type=local,dest=/tmp/cache .
      rule image: works
        yes docker buildx build --load . => works
      rule folder: creates -o unless -o ~ *type=*|-
        yes docker buildx build -o ~/.ssh . => creates ~/.ssh
        no  docker buildx build -o type=docker .
      rule push: publishes_images -t if --push or -o ~ *type=registry*|*push=true*
        says publishes the image {}
        yes docker buildx build --output type=registry -t acme/app . => publishes
        no  docker buildx build -t acme/app .
    sub push
      flags --platform=text
      flags -q|--quiet -a|--all-tags --insecure -p|--purge
      operands image rest...
      rule registry: publishes unless image ~ localhost*|127.*
        yes docker image push acme/app => publishes
        no  docker image push localhost:5000/app
      rule local: publishes image as local if image ~ localhost*|127.*
        yes docker image push localhost:5000/app => publishes as local
        no  docker image push acme/app
    sub imagetools
      sub inspect
      sub create
        flags --dry-run
        flags -D|--debug --append --prefer-index -f|--file=text --metadata-file=text --progress=text --builder=text
        flags --annotation=text -p|--platform=text -t|--tag=text
        rule registry: publishes unless --dry-run
          yes docker buildx imagetools create -t acme/app:latest acme/app:1.2 => publishes
          no  docker buildx imagetools create --dry-run acme/app:1.2
    sub prune
      flags -a|--all -f|--force -D|--debug --verbose --filter=text --keep-storage=text --builder=text --timeout=text
      flags --max-used-space=text --min-free-space=text --reserved-space=text
      rule unused: prunes
        yes docker image prune -af => prunes
      rule engine: engine_work as removes
        yes docker -c prod image prune => deletes_live
  sub volume
    syntax any-flags
    sub ls|list|inspect|exists
    sub create|update|mount|unmount|reload|export
      flags -l|--label=text -d|--driver=text -o|--opt=text --scope=text --availability=text --group=text --limit-bytes=text
      flags --required-bytes=text --secret=text --sharing=text --topology-preferred=text --topology-required=text --type=text
      rule create: engine_work
        yes docker volume create data => works
    sub import
      rule fill: opaque
        yes podman volume import pgdata old.tar => gap
    sub rm|remove
      flags -f|--force
      operands volume...
      rule remove: deletes_volume volume
        says deletes the volume {} and the data in it
        yes docker volume rm -f pgdata => deletes_volume pgdata
    sub prune
      flags -a|--all -f|--force --filter=text
      rule unused: deletes_volume
        yes docker volume prune -f => deletes_volume
  sub system
    syntax any-flags
    sub df|info|events
    sub connection
      sub list|ls
      sub add|default|remove|rm|rename|mv
        rule set: configures
          yes podman system connection default prod => configures
    sub check|migrate|renumber|service
      flags -r|--repair|-f|--force
      rule state: engine_work
        yes podman system migrate => works
      rule damaged: prunes if -r
        yes podman system check --force => prunes
        no  podman system check
    sub prune
      flags --volumes
      flags -a|--all -f|--force --filter=text
      rule unused: prunes
        yes docker system prune -af => prunes
      rule engine: engine_work as removes
        yes docker -c prod system prune => deletes_live
      rule volumes: deletes_volume if --volumes
        safer the same without --volumes
        yes docker system prune -a --volumes => deletes_volume
        no  docker system prune -a
    sub reset
      rule all: deletes_volume
        yes podman system reset => deletes_volume
  sub machine|desktop
    syntax any-flags
    sub ls|list|info|inspect|status|version
    sub init|start|stop|restart|set
      rule state: works
        yes podman machine start => works
    sub ssh|cp|os
      rule other: opaque
        yes podman machine ssh df => gap
    sub rm|reset
      rule all: deletes_volume
        yes podman machine rm => deletes_volume
  sub context
    syntax any-flags
    sub ls|list|show|inspect
    sub export
      operands context file
      rule keys: reveals if file ~ -
        yes docker context export prod - => reveals
        no  docker context export prod
    sub use|create|update|import|rm|remove
      flags -f|--force --description=text --docker=text --from=text
      rule set: configures
        yes docker context use prod => configures
  sub service|stack|swarm|node|secret|config
    syntax any-flags
    sub ls|list|ps|logs|services|config|exists
    sub inspect
      flags --showsecret
      flags --pretty -f|--format=text
      rule show: reveals if --showsecret
        yes podman secret inspect --showsecret db => reveals
        no  docker secret inspect db
    sub ca
      flags --rotate
      flags -d|--detach -q|--quiet --ca-cert=text --ca-key=text --cert-expiry=text --external-ca=text
      rule change: changes_live if --rotate
        yes docker swarm ca --rotate => changes_live
        no  docker swarm ca
    sub create|update|scale|rollback|deploy|up|init|join|unlock|promote|demote
      flags -d|--detach --init --no-healthcheck -q|--quiet --read-only -t|--tty --with-registry-auth --force --rollback
      flags --prune --autolock --force-new-cluster --isolation=text --memory-swap=text --network=text --ulimit=text
      flags --driver=text --availability=text --group=text --secret=text -l|--label=text --template-driver=text
      flags --label-add=text --label-rm=text --role=text --cap-add=text --cap-drop=text --config=text --constraint=text
      flags --container-label=text --credential-spec=text --dns=text --dns-option=text --dns-search=text --endpoint-mode=text
      flags --entrypoint=text -e|--env=text --env-file=text --generic-resource=text --health-cmd=text --health-interval=text
      flags --health-retries=text --health-start-interval=text --health-start-period=text --health-timeout=text --host=text
      flags --hostname=text --limit-cpu=text --limit-memory=text --limit-pids=text --log-driver=text --log-opt=text
      flags --max-concurrent=text --memory-swappiness=text --mode=text --mount=text --name=text --oom-score-adj=text
      flags --placement-pref=text -p|--publish=text --replicas=text --replicas-max-per-node=text --reserve-cpu=text
      flags --reserve-memory=text --restart-condition=text --restart-delay=text --restart-max-attempts=text
      flags --restart-window=text --rollback-delay=text --rollback-failure-action=text --rollback-max-failure-ratio=text
      flags --rollback-monitor=text --rollback-order=text --rollback-parallelism=text --stop-grace-period=text
      flags --stop-signal=text --sysctl=text --update-delay=text --update-failure-action=text --update-max-failure-ratio=text
      flags --update-monitor=text --update-order=text --update-parallelism=text -u|--user=text -w|--workdir=text --args=text
      flags --config-add=text --config-rm=text --constraint-add=text --constraint-rm=text --container-label-add=text
      flags --container-label-rm=text --dns-add=text --dns-option-add=text --dns-option-rm=text --dns-rm=text
      flags --dns-search-add=text --dns-search-rm=text --env-add=text --env-rm=text --generic-resource-add=text
      flags --generic-resource-rm=text --group-add=text --group-rm=text --host-add=text --host-rm=text --image=text
      flags --mount-add=text --mount-rm=text --network-add=text --network-rm=text --placement-pref-add=text
      flags --placement-pref-rm=text --publish-add=text --publish-rm=text --secret-add=text --secret-rm=text
      flags --sysctl-add=text --sysctl-rm=text --ulimit-add=text --ulimit-rm=text -c|--compose-file=text --resolve-image=text
      flags --cert-expiry=text --external-ca=text --advertise-addr=text --data-path-addr=text --data-path-port=text
      flags --default-addr-pool=text --default-addr-pool-mask-length=text --dispatcher-heartbeat=text --listen-addr=text
      flags --max-snapshots=text --snapshot-interval=text --task-history-limit=text --token=text
      rule change: changes_live
        yes docker stack deploy -c stack.yml shop => changes_live
    sub rm|remove|down|leave
      flags -d|--detach -f|--force
      rule delete: deletes_live
        yes docker service rm shop_web => deletes_live
    sub join-token|unlock-key
      flags -q|--quiet --rotate
      rule show: reveals
        yes docker swarm join-token worker => reveals
  sub compose
    syntax any-flags flags-first
    flags -f|--file=path -p|--project-name=text --profile=text --env-file=path --project-directory=path --ansi=text
    flags --progress=text --parallel=text --dry-run
    sub ps|ls|logs|top|images|port|events|version|stats|wait|volumes
      syntax any-flags
    sub config|convert
      syntax any-flags
      flags -q|--quiet|--services|--volumes|--images|--profiles|--networks|--no-interpolate
      flags --dry-run --environment --lock-image-digests --models --no-consistency --no-env-resolution --no-normalize
      flags --no-path-resolution --resolve-image-digests --variables --format=text -o|--output=text
      flags --hash=text
      rule variables: reveals if words ~ --environment
        yes docker compose config --environment => reveals
        no  docker compose config --services
      rule seen: compose_settings unless -q or --hash or --variables or -o or -f or --env-file or --project-directory
        yes docker compose config
        no  docker compose config --services
      rule show: reveals as names unless -q or --hash
        says prints the compose file with the values from .env filled in
        yes docker compose config => reveals as names
        no  docker compose config --services
    sub bridge|commit|export
      syntax any-flags
      rule work: works
        yes docker compose commit web => works
    sub up|create|start|stop|restart|kill|pause|unpause|pull|watch|scale|attach
      syntax any-flags
      flags -V|--renew-anon-volumes
      flags --dry-run --no-stdin --sig-proxy -q|--quiet --build --force-recreate --no-recreate --quiet-pull --remove-orphans
      flags -y|--yes -d|--detach --ignore-buildable --ignore-pull-failures --include-deps --no-deps --quiet-build --wait
      flags --abort-on-container-exit --abort-on-container-failure --always-recreate-deps --attach-dependencies --menu
      flags --no-color --no-log-prefix --no-start --timestamps -w|--watch --no-up --prune --detach-keys=text --index=text
      flags --pull=text --scale=text -s|--signal=text --policy=text -t|--timeout=text --wait-timeout=text --attach=text
      flags --exit-code-from=text
      flags --no-attach=text
      rule volumes: prunes if -V
        says starts the containers with empty volumes in place of their unnamed ones
        yes docker compose up -d -V => prunes
        no  docker compose up -d --force-recreate
      rule state: engine_work
        yes docker compose -f dev.yml up -d --build => works
        yes DOCKER_HOST=ssh://web1 docker compose up -d => changes_live on web1
    sub build
      syntax any-flags
      flags --push
      flags --dry-run --check --no-cache --print --pull -q|--quiet --with-dependencies --build-arg=text --builder=text
      flags -m|--memory=text --provenance=text --sbom=text --ssh=text
      rule image: works
        yes docker compose build => works
      rule push: publishes if --push
        yes docker compose build --push => publishes
        no  docker compose build --pull
    sub down|rm
      syntax any-flags
      flags -v|--volumes|--volume --dry-run -t|--timeout=text --rmi=text
      flags --remove-orphans -f|--force -s|--stop
      rule remove: engine_work as removes
        yes docker compose down => works
      rule volumes: deletes_volume if -v unless --dry-run
        safer the same without -v, which keeps the volumes
        yes docker compose -p shop down --remove-orphans -v => deletes_volume
        no  docker compose --dry-run down -v
    sub exec|run
      syntax any-flags
      flags -u|--user=text -w|--workdir=path -e|--env=text --index=text --entrypoint=text --name=text -p|--publish=text
      flags -v|--volume=text -l|--label=text --pull=text --env-from-file=path --cap-add=text --cap-drop=text
      flags --dry-run -q|--quiet --build --quiet-pull --remove-orphans -d|--detach -T|--no-tty --privileged --no-deps
      flags -i|--interactive --quiet-build --rm -P|--service-ports --use-aliases
      flags --no-TTY -t|--tty
      operands service command:command...
      rule command: container_exec service command
        yes docker compose exec -T db rm -rf /var/lib/postgresql => deletes as container on db
      rule own: engine_work unless command
        yes docker compose run --rm tests => works
        no  docker compose exec db ls
    sub cp
      syntax any-flags
      flags --dry-run --all -a|--archive -L|--follow-link --index=text
      operands path...
      rule copy: copies_between path as container
        yes docker compose cp web:/app/.env .env => writes .env
    sub push|publish
      syntax any-flags
      flags --dry-run
      flags -q|--quiet --resolve-image-digests -y|--yes --app --with-env --include-deps --ignore-push-failures
      flags --oci-version=text
      rule registry: publishes unless --dry-run
        yes docker compose push => publishes
        no  docker compose --dry-run push

program docker-compose podman-compose
  syntax any-flags flags-first
  rule same: runs 'docker' 'compose' words
    yes docker-compose -f db.yml down -v => deletes_volume

program docker-buildx
  syntax any-flags flags-first
  rule same: runs 'docker' 'buildx' words
    yes docker-buildx build --push -t acme/app . => publishes

program buildah
  syntax any-flags
  sub images|containers|inspect|info|version
  sub build|bud|from|pull|tag|commit|config|copy|add|rm|rmi
    rule image: works
      yes buildah bud -t app . => works
  sub push
    rule registry: publishes
      yes buildah push app docker://quay.io/acme/app => publishes

program skopeo
  syntax any-flags
  sub inspect|list-tags|manifest-digest
  sub copy|sync
    operands source... destination
    rule pull: works
      yes skopeo copy docker://alpine dir:/tmp/alpine => works
    rule push: publishes destination if destination !~ dir:*|oci*|docker-archive:*|docker-daemon:*|containers-storage:*
      yes skopeo copy oci:app docker://quay.io/acme/app => publishes
      no  skopeo copy docker://alpine oci:alpine
  sub delete
    rule delete: deletes_live
      yes skopeo delete docker://quay.io/acme/app:1 => deletes_live

program crane gcrane oras
  syntax any-flags
  sub ls|digest|config|catalog|validate|version|discover|resolve
  sub manifest|blob
    operands action rest...
    rule change: publishes if action ~ push
      yes oras manifest push ghcr.io/acme/app:1 manifest.json => publishes
      no  crane manifest alpine
    rule delete: deletes_live if action ~ delete
      yes oras manifest delete ghcr.io/acme/app:1 => deletes_live
      no  oras manifest fetch ghcr.io/acme/app:1
  sub pull|export
    rule get: fetches
      yes crane pull alpine alpine.tar => fetches
  sub push|copy|cp|tag|append|mutate|rebase|flatten|attach
    rule registry: publishes
      yes crane tag acme/app:1.2 latest => publishes
  sub delete|gc
    rule delete: deletes_live
      yes crane delete acme/app:1.2 => deletes_live

program cosign
  syntax any-flags
  sub verify*|tree|triangulate|download|version
  sub sign|attest|attach|upload|copy
    rule registry: publishes
      yes cosign sign ghcr.io/acme/app:1.2 => publishes
  sub clean
    rule registry: deletes_live
      yes cosign clean ghcr.io/acme/app:1.2 => deletes_live

program dive dockle syft grype
  syntax any-flags
  rule check: works
    yes grype app:latest => works

# Workflows run here with whatever secrets they are given, and may still deploy.
program act
  syntax any-flags
  flags -l|--list|-n|--dryrun|-g|--graph|--validate -j|--job=text -W|--workflows=path
  rule run: opaque unless -l
    yes act -j test => gap
    no  act -l
  rule ship: deploys -j -W if -j ~ *deploy*|*publish*|*release* or -W ~ *deploy*|*publish*|*release* unless -l
    says runs the workflow {}, which by its name deploys or publishes
    safer act --dryrun
    yes act -j deploy => deploys
    no  act -n -j deploy

program devcontainer
  syntax any-flags
  flags --workspace-folder=path --config=path --container-id=text --remote-env=text
  sub read-configuration|outdated
  sub up|build
    flags --push
    rule start: works
      yes devcontainer up --workspace-folder . => works
    rule push: publishes if --push
      yes devcontainer build --push => publishes
      no  devcontainer build
  sub exec
    operands command:command...
    rule command: runs command
      yes devcontainer exec --workspace-folder . rm -rf src => deletes src

# Development stacks that run the project's tools in containers, on the project's own files.
program sail lando ddev
  syntax flags-first any-flags
  sub ps|logs|list|describe|status|version
  sub up|start|restart|build|rebuild|poweroff|launch|open
    syntax any-flags
    rule work: works
      yes sail up -d => works
  sub down|stop
    syntax any-flags
    flags -v|--volumes|-R|--remove-data
    rule volumes: deletes_volume if -v
      yes sail down -v => deletes_volume
      no  sail down
    rule work: works
      yes ddev stop => works
  sub destroy|delete
    syntax any-flags
    rule volumes: deletes_volume
      yes lando destroy -y => deletes_volume
  sub import-db|db-import
    syntax any-flags
    rule replace: drops_data
      yes ddev import-db --file dump.sql => drops_data
  sub exec|run
    flags -s|--service=text -d|--dir=cwd
    operands command:command...
    rule command: runs_line command
      yes ddev exec php artisan db:wipe => drops_data
  operands command:command...
  rule tool: runs command
    yes ./vendor/bin/sail artisan migrate:fresh => drops_data

extend docker podman nerdctl finch
  sub inspect
    rule whole: reveals as names unless -f or -t ~ image|network|volume
      says prints a container's settings, whose variables may hold secrets
      yes docker inspect db => reveals as names
      no  docker inspect -f '{{.State.Status}}' db
