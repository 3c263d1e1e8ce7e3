# Container engines, image tools, and what runs a project in containers.

program docker podman nerdctl finch
  syntax flags-first
  flags -H|--host|--url=text -c|--context|--connection=text --config=path -D|--debug -l|--log-level=text -n|--namespace=text
  flags --tls --tlsverify --tlscacert=path --tlscert=path --tlskey=path
  sub ps|images|logs|info|version|stats|top|port|diff|history|events|search|wait
    syntax any-flags
  sub inspect
    syntax any-flags
    flags -f|--format=text
    rule variables: reveals if -f ~ *.env*
      says prints a container's whole environment, secrets included
      yes docker inspect -f '{{json .Config.Env}}' web => reveals
      no  docker inspect -f '{{.State.Status}}' web
  sub scout|trust|checkpoint
    syntax any-flags
    sub cves|quickview|recommendations|compare|sbom|inspect|ls
  sub plugin
    syntax any-flags
    sub ls|list|inspect
    sub install|upgrade|enable|disable|set|rm
      rule change: changes_system
        yes docker plugin install vieux/sshfs => changes_system
    sub push
      rule registry: publishes
        yes docker plugin push acme/driver => publishes
  sub build|pull|tag|load|save|export|import|commit|init
    syntax any-flags
    flags -o|--output=text --push -t|--tag=text --build-arg=text
    rule image: works
      yes docker build -t app . => works
    rule push: publishes_images -t if --push or -o ~ *type=registry*|*push=true*
      says publishes the image {}
      yes docker build --push -t acme/app . => publishes
      yes docker build --push -t localhost:5000/app . => publishes as local
      no  docker build -o out .
  sub start|stop|restart|kill|pause|unpause|rename|update|attach
    syntax any-flags
    rule state: engine_work
      yes docker restart db => works
      yes docker -H ssh://ops@web1 stop db => changes_live on web1
  sub rm|rmi
    syntax any-flags
    flags -v|--volumes
    rule remove: engine_work as removes
      yes docker rm -f web => works
      yes docker --context prod rm web => deletes_live on prod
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
    operands path...
    rule copy: copies_between path as container
      yes docker cp web:/app/rc ~/.bashrc => writes ~/.bashrc
      yes docker cp seed.sql db:/tmp/seed.sql => writes as container
  sub push
    syntax any-flags
    flags --platform=text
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
    rule account: configures
      yes echo "$TOKEN" | docker login -u me --password-stdin => configures
  sub container
    syntax any-flags flags-first
    sub ls|list
      syntax any-flags
    sub prune
      syntax any-flags
      rule stopped: prunes
        yes docker container prune -f => prunes
      rule engine: engine_work as removes
        yes docker -c prod container prune => deletes_live
    sub *
      syntax any-flags
      rule same: without_word 'container'
        yes docker container rm -v db => deletes_volume
  sub image|network|builder|buildx|manifest|pod
    syntax any-flags
    sub ls|list|ps|inspect|history|du|version|exists|logs
    sub pull|tag|load|save|import|create|connect|disconnect|use|start|stop|annotate
      rule work: engine_work
        yes docker network create dev => works
    sub rm|remove
      rule work: engine_work as removes
        yes docker -c prod image rm app => deletes_live
    sub build|b|bake
      flags -o|--output=text --push -t|--tag=text --build-arg=text
      rule image: works
        yes docker buildx build --load . => works
      rule push: publishes_images -t if --push or -o ~ *type=registry*|*push=true*
        says publishes the image {}
        yes docker buildx build --output type=registry -t acme/app . => publishes
        no  docker buildx build -t acme/app .
    sub push
      flags --platform=text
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
        rule registry: publishes unless --dry-run
          yes docker buildx imagetools create -t acme/app:latest acme/app:1.2 => publishes
          no  docker buildx imagetools create --dry-run acme/app:1.2
    sub prune
      rule unused: prunes
        yes docker image prune -af => prunes
      rule engine: engine_work as removes
        yes docker -c prod image prune => deletes_live
  sub volume
    syntax any-flags
    sub ls|list|inspect|exists
    sub create
      rule create: engine_work
        yes docker volume create data => works
    sub rm|remove
      operands volume...
      rule remove: deletes_volume volume
        says deletes the volume {} and the data in it
        yes docker volume rm -f pgdata => deletes_volume pgdata
    sub prune
      rule unused: deletes_volume
        yes docker volume prune -f => deletes_volume
  sub system
    syntax any-flags
    sub df|info|events
    sub prune
      flags --volumes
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
    sub init|start|stop|restart
      rule state: works
        yes podman machine start => works
    sub rm|reset
      rule all: deletes_volume
        yes podman machine rm => deletes_volume
  sub context
    syntax any-flags
    sub ls|list|show|inspect
    sub use|create|update|rm
      rule set: configures
        yes docker context use prod => configures
  sub service|stack|swarm|node|secret|config
    syntax any-flags
    sub ls|list|ps|inspect|logs|services|config
    sub create|update|scale|rollback|deploy|up|init|join|promote|demote
      rule change: changes_live
        yes docker stack deploy -c stack.yml shop => changes_live
    sub rm|remove|down|leave
      rule delete: deletes_live
        yes docker service rm shop_web => deletes_live
    sub join-token|unlock-key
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
      flags -q|--quiet|--services|--volumes|--images|--profiles|--networks|--hash|--no-interpolate
      rule show: reveals as names unless -q
        says prints the compose file with the values from .env filled in
        yes docker compose config => reveals as names
        no  docker compose config --services
    sub up|create|start|stop|restart|kill|pause|unpause|pull|watch|scale|attach
      syntax any-flags
      rule state: engine_work
        yes docker compose -f dev.yml up -d --build => works
        yes DOCKER_HOST=ssh://web1 docker compose up -d => changes_live on web1
    sub build
      syntax any-flags
      flags --push
      rule image: works
        yes docker compose build => works
      rule push: publishes if --push
        yes docker compose build --push => publishes
        no  docker compose build --pull
    sub down|rm
      syntax any-flags
      flags -v|--volumes|--volume --dry-run -t|--timeout=text --rmi=text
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
      operands service command:command...
      rule command: container_exec service command
        yes docker compose exec -T db rm -rf /var/lib/postgresql => deletes as container on db
      rule own: engine_work unless command
        yes docker compose run --rm tests => works
        no  docker compose exec db ls
    sub cp
      syntax any-flags
      operands path...
      rule copy: copies_between path as container
        yes docker compose cp web:/app/.env .env => writes .env
    sub push|publish
      syntax any-flags
      flags --dry-run
      rule registry: publishes unless --dry-run
        yes docker compose push => publishes
        no  docker compose --dry-run push

program docker-compose podman-compose
  syntax any-flags flags-first
  rule same: runs 'docker' 'compose' words
    yes docker-compose -f db.yml down -v => deletes_volume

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
