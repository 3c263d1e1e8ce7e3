# Queues and search engines. What they hold is judged as a database is.

program kafka-topics kafka-topics.sh kafka-consumer-groups kafka-consumer-groups.sh kafka-configs kafka-configs.sh
  syntax any-flags in-project
  flags --bootstrap-server|--zookeeper|--host=text --topic=text --group=text --delete --create|--alter --execute
  rule delete: drops_data --topic --group if --delete
    yes kafka-topics --bootstrap-server localhost:9092 --delete --topic orders => drops_data orders
    no  kafka-topics --bootstrap-server localhost:9092 --list
  rule change: changes_data --topic --group if --create or --execute
    yes kafka-consumer-groups --bootstrap-server k.example.com:9092 --group a --reset-offsets --execute => changes_data as shared
    no  kafka-consumer-groups --group a --reset-offsets --dry-run

program kafka-delete-records kafka-delete-records.sh
  syntax any-flags in-project
  flags --bootstrap-server|--host=text
  rule delete: drops_data
    yes kafka-delete-records --offset-json-file a.json => drops_data

program kafka-console-producer kafka-console-producer.sh
  syntax any-flags in-project
  flags --bootstrap-server|--broker-list|--host=text --topic=text
  rule produce: changes_data --topic
    yes kafka-console-producer --bootstrap-server k.example.com:9092 --topic a => changes_data as shared

program kafka-console-consumer kafka-console-consumer.sh
  syntax any-flags in-project
  rule consume: fetches
    yes kafka-console-consumer --topic a => fetches

program kcat kafkacat
  syntax any-flags
  flags -b|--host=text -t=text -P -X=text
  rule produce: changes_data -t if -P or stdin
    yes kcat -P -b k.example.com -t orders => changes_data as shared
    no  kcat -C -b k.example.com -t orders

program rabbitmqctl
  syntax any-flags
  flags -n|--node|--host=text -p|--vhost=text
  sub status|cluster_status|list_*|report|ping|version
  sub reset|force_reset|purge_queue|delete_queue|delete_vhost
    rule drop: drops_data
      yes rabbitmqctl purge_queue orders => drops_data
  sub add_*|set_*|clear_*|delete_user|change_password|stop*|start_app|shutdown
    rule change: changes_data 'queues'
      yes rabbitmqctl -n rabbit@mq.example.com stop_app => changes_data as shared

program rabbitmqadmin
  syntax any-flags
  flags -H|--host=text -P|--port=text -u|--username=text -p|--password=text -V|--vhost=text
  sub list|show
  sub purge|delete
    rule drop: drops_data
      yes rabbitmqadmin purge queue name=orders => drops_data
  sub declare|publish|import
    rule change: changes_data 'queues'
      yes rabbitmqadmin -H mq.example.com publish payload=a => changes_data as shared

program nats
  syntax any-flags
  flags -s|--server=url --context|--env=text
  sub sub|subscribe|rtt
  sub pub|publish|req|request
    rule publish: changes_data 'messages'
      yes nats -s nats://mq.example.com pub a b => changes_data as shared
  sub stream|str|s|kv|object|obj
    sub ls|list|info|view|get|report|status
    sub rm|delete|purge
      rule drop: drops_data
        yes nats stream purge ORDERS -f => drops_data

program celery
  syntax any-flags
  flags -A|--app=text -b|--broker|--url=url
  sub status|inspect|report
    rule look: fetches
      yes celery -A app inspect active => fetches
  sub worker|beat|flower
    rule work: works
      yes celery -A app worker => works
  sub purge
    rule drop: drops_data
      yes celery -A app purge -f => drops_data

program elasticdump
  syntax any-flags
  flags --input=url --output=url --delete --type=text
  rule load: changes_data 'records' on --output if --output ~ http*
    yes elasticdump --input a.json --output https://es.example.com/a => changes_data as shared
    no  elasticdump --input https://es.example.com/a --output a.json
  rule move: drops_data on --input if --delete
    yes elasticdump --input http://localhost:9200/a --output a.json --delete => drops_data
    no  elasticdump --input http://localhost:9200/a --output a.json
  rule dump: fetches
    yes elasticdump --input http://localhost:9200/a --output a.json => fetches

program solr
  syntax any-flags in-project
  flags -c|--name|--database=text --solr-url|--url=url
  sub status|version|healthcheck
  sub delete
    rule drop: drops_data -c
      yes bin/solr delete -c products => drops_data products

program algolia
  syntax any-flags
  sub search
  sub indices|index|objects|records|rules|synonyms|settings
    sub list|browse|get
    sub delete|clear
      rule drop: drops_data as shared
        yes algolia indices clear products -y => drops_data as shared
    sub import|update|set|copy|move
      rule change: changes_data 'records' as shared
        yes algolia objects import products -F a.ndjson => changes_data as shared
