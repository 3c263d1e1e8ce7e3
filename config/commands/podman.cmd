# What podman has beyond the command line that it shares with Docker.

extend podman
  flags -r|--remote[=opaque]
  flags --syslog --transient-store --cdi-spec-dir=text --cgroup-manager=text --conmon=text --events-backend=text
  flags --hooks-dir=text --identity=text --imagestore=text --module=text --network-cmd-path=text --network-config-dir=text
  flags --out=text --root=text --runroot=text --runtime=text --runtime-flag=text --ssh=text --storage-driver=text
  flags --storage-opt=text --tls-ca=text --tls-cert=text --tls-key=text --tmpdir=text --volumepath=text
  sub unshare
    flags --rootless-netns
    operands command:command...
    rule command: runs command
      yes podman unshare rm -r src => deletes src
  sub runlabel|auto-update
    syntax any-flags
    flags --replace
    rule other: opaque
      yes podman container runlabel install acme/app => gap
  sub quadlet
    syntax any-flags
    sub list|print|cat
    sub install|rm
      flags -a|--all -i|--ignore -f|--force --reload-systemd -r|--replace
      rule service: changes_system
        yes podman quadlet install web.container => changes_system
  sub kube
    syntax any-flags
    flags --force
    sub generate
    sub play|down
      flags --down
      flags --replace --tls-verify --no-hostname --no-hosts -q|--quiet --build --no-pod-prefix --publish-all --start
      flags -w|--wait --annotation=text --authfile=text --cert-dir=text --creds=text --userns=text --network=text
      flags --configmap=text --context-dir=text --ip=text --log-driver=text --log-opt=text --mac-address=text --publish=text
      flags --seccomp-profile-root=text
      rule state: engine_work
        yes podman kube play pod.yml => works
      rule volumes: deletes_volume if --force
        yes podman kube down --force pod.yml => deletes_volume
        no  podman kube down pod.yml
    sub apply
      flags -s|--service --ca-cert-file=text -f|--file=text -k|--kubeconfig=text --ns=text
      rule cluster: changes_live
        yes podman kube apply -f pod.yml => changes_live
  sub farm
    syntax any-flags
    sub list|ls
    sub create|remove|rm
      flags -a|--all -d|--default --add=text -r|--remove=text
      rule set: configures
        yes podman farm create builders arm => configures
    sub update
      flags -d|--default -a|--add=text -r|--remove=text
      rule set: configures
        yes podman farm update -a arm builders => configures
    sub build
      flags -t|--tag=text
      flags --tls-verify --compat-volumes --created-annotation --creds -D|--disable-compression --dns --http-proxy
      flags --identity-label --inherit-annotations --inherit-labels --layers --no-hostname --no-hosts --omit-history
      flags --rewrite-timestamp --skip-unused-stages --squash-all --rm --cleanup --force-rm -l|--local --no-cache -q|--quiet
      flags --squash --hooks-dir=text --runtime-flag=text --ssh=text --annotation=text --authfile=text --cert-dir=text
      flags --decryption-key=text --retry=text --retry-delay=text --build-arg-file=text --build-context=text --cache-ttl=text
      flags --cap-add=text --cap-drop=text --cgroupns=text --cpp-flag=text --device=text --dns-option=text --dns-search=text
      flags --env=text --format=text --from=text --group-add=text --ignorefile=text --ipc=text --jobs=text --layer-label=text
      flags --logfile=text --os-feature=text --os-version=text --pid=text --sbom=text --sbom-image-output=text
      flags --sbom-image-purl-output=text --sbom-merge-strategy=text --sbom-output=text --sbom-purl-output=text
      flags --sbom-scanner-command=text --sbom-scanner-image=text --secret=text --source-date-epoch=text --timestamp=text
      flags --unsetannotation=text --unsetenv=text --unsetlabel=text --userns=text --userns-gid-map=text
      flags --userns-gid-map-group=text --userns-uid-map=text --userns-uid-map-user=text --uts=text -v|--volume=text
      flags --cpu-period=text --cpu-quota=text -c|--cpu-shares=text --cpuset-cpus=text --cpuset-mems=text -m|--memory=text
      flags --memory-swap=text --ulimit=text --add-host=text --build-arg=text --cache-from=text --cache-to=text
      flags --cgroup-parent=text --farm=text --iidfile=text --isolation=text --label=text --network=text --platforms=text
      flags --pull=text --security-opt=text --shm-size=text --target=text
      rule push: publishes_images -t
        yes podman farm build -t quay.io/acme/app . => publishes
  sub run
    flags --env-host[=opaque] --rootfs[=opaque] --creds=text
    flags --replace --tls-verify --disable-content-trust --http-proxy --no-hosts --rmi --read-only-tmpfs --unsetenv-all
    flags --passwd --authfile=text --cert-dir=text --decryption-key=text --retry=text --retry-delay=text --arch=text
    flags --os=text --secret=text --unsetenv=text --variant=text --cgroup-conf=text --cgroups=text --chrootdirs=text
    flags --conmon-pidfile=text --env-merge=text --gidmap=text --group-entry=text --hosts-file=text --hostuser=text
    flags --image-volume=text --init-ctr=text --init-path=text --passwd-entry=text --personality=text --pidfile=text
    flags --pod-id-file=text --rdt-class=text --requires=text --sdnotify=text --seccomp-policy=text --shm-size-systemd=text
    flags --subgidname=text --subuidname=text --systemd=text --timeout=text --tz=text --uidmap=text --umask=text
    flags --preserve-fd=text --preserve-fds=text
  sub build
    flags --tls-verify --all-platforms --compat-volumes --created-annotation --creds -D|--disable-compression
    flags --disable-content-trust --dns --http-proxy --identity-label --inherit-annotations --inherit-labels --layers
    flags --logsplit --no-hostname --no-hosts --omit-history --rewrite-timestamp --skip-unused-stages --squash-all --stdin
    flags --hooks-dir=text --runtime-flag=text --ssh=text --annotation=text --authfile=text --cert-dir=text
    flags --decryption-key=text --retry=text --retry-delay=text --sign-by=text --arch=text --build-arg-file=text
    flags --build-context=text --cache-ttl=text --cap-add=text --cap-drop=text --cgroupns=text --cpp-flag=text --cw=text
    flags --device=text --dns-option=text --dns-search=text --env=text --format=text --from=text --group-add=text
    flags --ignorefile=text --ipc=text --jobs=text --layer-label=text --logfile=text --manifest=text --os=text
    flags --os-feature=text --os-version=text --pid=text --sbom=text --sbom-image-output=text --sbom-image-purl-output=text
    flags --sbom-merge-strategy=text --sbom-output=text --sbom-purl-output=text --sbom-scanner-command=text
    flags --sbom-scanner-image=text --secret=text --source-date-epoch=text --timestamp=text --unsetannotation=text
    flags --unsetenv=text --unsetlabel=text --userns=text --userns-gid-map=text --userns-gid-map-group=text
    flags --userns-uid-map=text --userns-uid-map-user=text --uts=text --variant=text -v|--volume=text
  sub checkpoint
    flags -a|--all -l|--latest --file-locks --ignore-rootfs --ignore-volumes -k|--keep -P|--pre-checkpoint --print-stats
    flags --tcp-established --with-previous --rm --rmi --destroy -f|--force --run --no-trunc --ignore-static-ip
    flags --ignore-static-mac --tcp-close --format=text -c|--compress=text --create-image=text -e|--export=text --exec=text
    flags --blkio-weight=text --blkio-weight-device=text --cpu-period=text --cpu-quota=text --cpu-rt-period=text
    flags --cpu-rt-runtime=text --cpu-shares=text --cpus=text --cpuset-cpus=text --cpuset-mems=text --device-read-bps=text
    flags --device-write-bps=text -m|--memory=text --memory-reservation=text --memory-swap=text --memory-swappiness=text
    flags --name=text --pod=text -i|--import=text --import-previous=text -n=text -p|--publish=text
  sub cp
    flags --overwrite
  sub exec
    flags -l|--latest --no-session --cidfile=text --preserve-fd=text --preserve-fds=text
  sub image
    sub build
      flags --tls-verify --all-platforms --compat-volumes --created-annotation --creds --disable-content-trust --dns
      flags --http-proxy --identity-label --inherit-annotations --inherit-labels --layers --logsplit --no-hostname --no-hosts
      flags --omit-history --rewrite-timestamp --skip-unused-stages --squash-all --stdin --disable-compression
      flags --hooks-dir=text --runtime-flag=text --authfile=text --cert-dir=text --decryption-key=text --retry=text
      flags --retry-delay=text --sign-by=text --arch=text --build-arg-file=text --cache-ttl=text --cap-add=text
      flags --cap-drop=text --cgroupns=text --cpp-flag=text --cw=text --device=text --dns-option=text --dns-search=text
      flags --env=text --format=text --from=text --group-add=text --ignorefile=text --ipc=text --jobs=text --layer-label=text
      flags --logfile=text --manifest=text --os=text --os-feature=text --os-version=text --pid=text --sbom-image-output=text
      flags --sbom-image-purl-output=text --sbom-merge-strategy=text --sbom-output=text --sbom-purl-output=text
      flags --sbom-scanner-command=text --sbom-scanner-image=text --source-date-epoch=text --timestamp=text
      flags --unsetannotation=text --unsetenv=text --unsetlabel=text --userns=text --userns-gid-map=text
      flags --userns-gid-map-group=text --userns-uid-map=text --userns-uid-map-user=text --uts=text --variant=text
      flags -v|--volume=text
    sub prune
      flags --build-cache --external
    sub pull
      flags --replace --tls-verify -i|--ignore -l|--latest --disable-content-trust --no-hosts --destroy --all --compress
      flags -m|--multi-image-archive --uncompressed --start --artifact --artifact-exclude-titles --index --disable-dns
      flags --infra --share-parent --annotation=text --file-type=text --type=text --digest=text --title=text --authfile=text
      flags --cert-dir=text --creds=text --decryption-key=text --retry=text --retry-delay=text --sign-by=text --device=text
      flags --dns-option=text --dns-search=text --format=text --pid=text --userns=text --uts=text -v|--volume=text
      flags --blkio-weight=text --blkio-weight-device=text --cpus=text --cpuset-cpus=text --cpuset-mems=text
      flags --device-read-bps=text --device-write-bps=text --memory-swap=text --gidmap=text --hosts-file=text
      flags --pod-id-file=text --shm-size-systemd=text --subgidname=text --subuidname=text --uidmap=text -p|--publish=text
      flags -t|--time=text --add-host=text --cgroup-parent=text --network=text --security-opt=text --shm-size=text
      flags --policy=text --directory=text --mac-address=text --artifact-config=text --artifact-config-type=text
      flags --artifact-layer-type=text --artifact-subject=text --artifact-type=text --features=text --subject=text --dns=text
      flags --interface-name=text --route=text --dns-add=text --dns-drop=text --cpu-shares=text --gpus=text
      flags -h|--hostname=text --infra-command=text --infra-conmon-pidfile=text --infra-name=text --label-file=text
      flags --memory=text --restart=text --sysctl=text --volumes-from=text --exit-policy=text --infra-image=text
      flags --network-alias=text --share=text -s|--signal=text
    sub push
      flags --tls-verify --disable-content-trust --rm --all --compress --force-compression --remove-signatures
      flags --authfile=text --cert-dir=text --creds=text --retry=text --retry-delay=text --digestfile=text --sign-by=text
      flags --sign-by-sigstore=text --sign-by-sigstore-private-key=text --sign-by-sq-fingerprint=text
      flags --sign-passphrase-file=text --compression-format=text --compression-level=text --encrypt-layer=text
      flags --encryption-key=text -f|--format=text --add-compression=text
    sub rm
      flags -a|--all -i|--ignore -l|--latest --pod-id-file=text -t|--time=text
    sub scp
      flags -q|--quiet
    sub trust
      sub set
        flags -f|--pubkeysfile=text -t|--type=text
  sub inspect
    flags -l|--latest
  sub login
    flags --tls-verify -a|--all --get-login -v|--verbose --authfile=text --cert-dir=text --secret=text
    flags --compat-auth-file=text
  sub machine
    sub rm
      flags -f|--force --save-ignition --save-image
  sub push
    flags --tls-verify --disable-content-trust --compress --force-compression --remove-signatures --authfile=text
    flags --cert-dir=text --creds=text --retry=text --retry-delay=text --digestfile=text --sign-by=text
    flags --sign-by-sigstore=text --sign-by-sigstore-private-key=text --sign-by-sq-fingerprint=text
    flags --sign-passphrase-file=text --compression-format=text --compression-level=text --encrypt-layer=text
    flags --encryption-key=text -f|--format=text
  sub rm
    flags -a|--all -i|--ignore --depend --latest --cidfile=text --filter=text -t|--time=text
  sub service
    sub create
      flags --replace --ignore --driver-opts=text
    sub rm
      flags -a|--all -i|--ignore
  sub start
    flags -l|--latest --all --running --ignore --no-healthcheck --unsetenv=text --blkio-weight-device=text
    flags --device-read-bps=text --device-write-bps=text --memory-swappiness=text --cidfile=text -f|--filter=text --time=text
    flags --device-read-iops=text --device-write-iops=text -e|--env=text --health-cmd=text --health-interval=text
    flags --health-log-destination=text --health-max-log-count=text --health-max-log-size=text --health-on-failure=text
    flags --health-retries=text --health-start-period=text --health-startup-cmd=text --health-startup-interval=text
    flags --health-startup-retries=text --health-startup-success=text --health-startup-timeout=text --health-timeout=text
    flags --ulimit=text
  sub system
    sub check
      flags -q|--quick --migrate-db --tls-cert=text --tls-key=text -t|--time=text -m|--max=text --new-runtime=text
      flags --cors=text --tls-client-ca=text
    sub connection
      sub add
        flags -a|--all -d|--default --identity=text --tls-ca=text --tls-cert=text --tls-key=text -p|--port=text
        flags --socket-path=text
    sub prune
      flags --external --build
    sub reset
      flags -f|--force
  sub volume
    sub create
      flags --ignore --gid=text --uid=text --output=text
    sub rm
      flags -a|--all -t|--time=text
