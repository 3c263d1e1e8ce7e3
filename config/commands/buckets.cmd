# Clients of object storage. A `mirror` rule stands before its copy, after which the destination counts as made by the call.

program s3cmd s5cmd
  syntax any-flags
  flags -n|--dry-run -c|--config=path --host|--endpoint-url=url --exclude=text --include=text --profile=text
  flags --delete-removed|--delete -m|--mime-type|--content-type=text --add-header=text --storage-class=text --acl=text
  flags --region=text --host-bucket=text --access_key=text --secret_key=text --exclude-from=path --cache-control=text
  sub ls|la|du|info|head|signurl|presign|version
  sub cat
    operands object...
    rule show: prints object
      yes s5cmd cat s3://config/prod.env => reveals
  sub put|get|cp|sync
    operands path...
    rule mirror: mirrors path as tree if --delete unless -n
      yes s3cmd sync --delete-removed dist/ s3://site/ => deletes as remote
      no  s3cmd sync dist/ s3://site/
      no  s3cmd sync --delete-removed dist/ s3://site/ -n
    rule copy: copies_between path on --host unless -n
      yes s3cmd put dump.sql s3://backups/ => sends backups as file
      yes s3cmd put a.css s3://site/ -m text/css => sends site
      no  s3cmd sync -n dist/ s3://site/
  sub mb|mv|modify|set*|expire|restore|pipe
    rule change: changes_live on --host unless -n
      yes s3cmd setacl --acl-public s3://backups => changes_live
      no  s5cmd --dry-run mv s3://a/x s3://b/x
  sub rm|rb|del*
    rule delete: deletes_live on --host unless -n
      yes s3cmd del -r s3://backups/ => deletes_live
      no  s3cmd del -n s3://backups/a

# MinIO. A path on a server starts with an alias, and `local` is the one that comes set up for this machine.
program mc mcli
  syntax any-flags
  flags --dry-run|--fake
  sub ls|tree|du|stat|diff|ping|ready
  sub cat|head
    operands object...
    rule show: prints object
      yes mc cat prod/config/.env => reveals
  sub cp|mv|mirror|put|pipe
    flags --remove
    operands source... destination
    rule up: changes_live on destination unless --dry-run or destination ~ .*|/*|~*|local/* or destination ~ *.* and destination !~ */*
      yes mc mirror dist prod/site => changes_live on prod
      no  mc cp prod/site/index.html .
      no  mc cp prod/site/index.html index.html
      no  mc mirror dist prod/site --dry-run
    rule down: writes destination as modifies if destination ~ .*|/*|~*|local/* unless --dry-run
      yes mc cp prod/config/env .env => writes .env
      no  mc cp a.txt prod/site
      no  mc mirror --dry-run prod/site ./site
    rule mirror: deletes destination as tree if --remove and destination ~ .*|/*|~* unless --dry-run
      yes mc mirror --remove prod/site ./src => deletes src
      no  mc mirror prod/site ./src
      no  mc mirror --remove prod/site ./src --dry-run
  sub mb
    operands target...
    rule here: changes_live as local if target ~ local/*
      yes mc mb local/uploads => changes_live as local
      no  mc mb prod/uploads
    rule change: changes_live if target !~ local/*
      yes mc mb prod/uploads => changes_live
      no  mc mb local/uploads
  sub rm|rb
    operands target...
    rule here: deletes_live as local if target ~ local/*
      yes mc rb local/uploads => deletes_live as local
      no  mc rb prod/uploads
    rule change: deletes_live if target !~ local/* unless --dry-run
      yes mc rm -r --force prod/uploads => deletes_live
      no  mc rm -r --dry-run prod/uploads

program gsutil
  syntax any-flags
  flags -m -q -o=text -h=text -u=text -i=text
  sub ls|du|stat|hash|version|help|signurl
  sub cat
    flags -h
    operands object...
    rule show: prints object
      yes gsutil cat gs://config/prod.env => reveals
  sub cp|mv
    flags -r|-R -n -c -e -p -P -v -Z -J -a=text -z=text -j=text -s=text -L=path
    operands path...
    rule copy: copies_between path
      yes gsutil -m -h Cache-Control:no-cache cp -r dist gs://site => sends site as file
  sub rsync
    flags -n -d -r|-R -c -C -e -p -P -u -U -x=text -a=text -j=text
    operands path...
    rule mirror: mirrors path as tree bulk if -d unless -n
      says deletes whatever the source lacks from {}
      safer gsutil rsync -n
      yes gsutil rsync -rd gs://site src => deletes src
      no  gsutil rsync -r gs://site src
    rule copy: copies_between path unless -n
      yes gsutil rsync -r dist gs://site => sends site
      no  gsutil rsync -rn dist gs://site
  sub rm|rb
    flags -r|-R -f -a
    operands target...
    rule delete: deletes_live target
      says deletes {} from Cloud Storage
      yes gsutil -m rm -r gs://uploads => deletes_live gs://uploads
  sub mb|setmeta|rewrite|compose|acl|defacl|iam|cors|lifecycle|versioning|web|label|retention|logging|notification
    operands action rest...
    rule change: changes_live unless action ~ get|list
      yes gsutil iam ch allUsers:objectViewer gs://backups => changes_live
      no  gsutil cors get gs://site

program azcopy
  syntax any-flags
  flags --dry-run --delete-destination=text --include-pattern=text --exclude-pattern=text --from-to=text --log-level=text
  sub list|ls|env
  sub jobs
    sub list|show
  sub copy|cp|sync
    operands source destination
    rule mirror: mirrors source destination as tree bulk if --delete-destination ~ true unless --dry-run
      yes azcopy sync https://shop.blob.core.windows.net/site src --delete-destination=true => deletes src
      no  azcopy sync https://shop.blob.core.windows.net/site src
      no  azcopy sync https://shop.blob.core.windows.net/site src --delete-destination=true --dry-run
    rule copy: copies_between source destination unless --dry-run
      yes azcopy copy dist https://shop.blob.core.windows.net/site --recursive => sends as file
      no  azcopy sync dist https://shop.blob.core.windows.net/site --dry-run
  sub remove|rm
    rule delete: deletes_live unless --dry-run
      yes azcopy rm https://shop.blob.core.windows.net/site --recursive => deletes_live
      no  azcopy rm https://shop.blob.core.windows.net/site --dry-run
