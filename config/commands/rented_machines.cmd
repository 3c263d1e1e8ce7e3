# Services that rent out machines by the hour, mostly for their GPUs. The clouds' own programs have their own files.

# The verb comes first in older versions, as in `create pod`, and last in newer ones.
program runpodctl runpod
  syntax any-flags
  sub **
  sub get|list|list-keys|search|info|logs|status|health|billing|user|version
  sub create|start|deploy|dev
    rule rent: changes_live unless words ~ project and words ~ create
      says rents or starts a machine that is paid for by the hour, with {}
      yes runpodctl create pod --gpuType H100 => changes_live
      yes runpodctl pod start abc => changes_live
      no  runpodctl project create
    rule work: works
      yes runpodctl project create => works
  sub stop|restart|update|add|add-key|upload
    rule change: changes_live
      yes runpodctl stop pod abc => changes_live
  sub remove|remove-key|delete|rm|reset|terminate
    rule delete: deletes_live
      yes runpodctl remove pod abc => deletes_live
  sub send
    operands file...
    rule send: uploads file
      yes runpodctl send data.zip => sends as file

program vastai vast
  syntax any-flags
  flags --api-key=text --url=url --retry=text --raw
  sub search|logs|reports|ssh-url|scp-url
  sub show
    operands what...
    rule secret: reveals if what ~ api-key|env-vars
      yes vastai show env-vars -s => reveals
      no  vastai show instances
  sub set
    rule settings: configures
      yes vastai set api-key abc => configures
  sub create|launch|start|clone
    rule rent: changes_live
      says rents or starts something that is paid for by the hour, with {}
      yes vastai create instance 4411 --image acme/train => changes_live
  sub stop|reboot|change|update|attach|detach|execute|invite|take
    rule change: changes_live
      yes vastai stop instance 7 => changes_live
  sub destroy|delete|remove|recycle
    rule delete: deletes_live
      yes vastai destroy instance 7 => deletes_live
  sub prepay|transfer
    rule pay: pays
      yes vastai transfer credit pat@example.com 50 => pays

# SkyPilot.
program sky
  syntax any-flags
  flags --dryrun -y|--yes -c|--cluster=text
  sub **
  sub status|queue|logs|check|show-gpus|cost-report|ls|list|info
  sub launch|start|up|exec|apply
    rule rent: changes_live unless --dryrun or words ~ local|api
      says rents machines, or runs work on them, with {}
      yes sky jobs launch -y train.yaml => changes_live
      no  sky launch --dryrun train.yaml
      no  sky api start
    rule work: works
      yes sky launch --dryrun train.yaml => works
  sub stop|autostop|cancel|update
    rule change: changes_live unless words ~ api
      yes sky stop train => changes_live
      no  sky api stop
    rule work: works
      yes sky api stop => works
  sub down|delete
    rule delete: deletes_live unless words ~ local
      yes sky down -y train => deletes_live
      no  sky local down
    rule cluster: deletes_live as local if words ~ local
      yes sky local down => deletes_live as local
      no  sky down train

program modal
  syntax any-flags
  flags -e|--env=text
  sub **
  sub list|ls|logs|history|current
  # These last only as long as the command, unless they are detached.
  sub run|serve|shell
    flags -d|--detach --gpu=text
    rule remote: opaque
      yes modal run train.py => gap
    rule rent: changes_live if -d or --gpu
      says rents machines that are paid for by the second, with {}
      yes modal run --detach train.py => changes_live
      no  modal run train.py
  sub deploy|rollback
    rule deploy: deploys
      yes modal deploy app.py => deploys
  sub create|put|stop|rename
    rule change: changes_live
      yes modal app stop shop => changes_live
  sub delete|rm|clear
    rule delete: deletes_live
      yes modal volume delete weights => deletes_live

# Lambda, Paperspace, Brev, dstack, Thunder Compute and their kin, which use much the same verbs.
program lambda-cloud lambdacloud lambda-labs lambdalabs lambda pspace paperspace gradient brev dstack tnr tensordock jarvislabs
  syntax any-flags
  sub **
  sub list|ls|ps|get|show|status|logs|search|offer|version
  sub create|launch|start|up|apply
    rule rent: changes_live
      says rents or starts a machine that is paid for by the hour, with {}
      yes lambda-cloud instances launch --type gpu_8x_h100 => changes_live
  sub stop|restart|reboot|update|modify
    rule change: changes_live
      yes brev stop train => changes_live
  sub delete|rm|destroy|terminate|reset
    rule delete: deletes_live
      yes pspace machine delete ps1 => deletes_live
