# Databases: their clients, and the tools that dump, restore and administer them.
# Flags such as --host, --url and --env, and the operand `database`, tell which database a rule is about.

program psql pgcli usql cockroach-sql ysqlsh
  syntax any-flags
  flags -c|--command=text -f|--file=path -d|--dbname=text -h|--host=text -p|--port=text -U|--username=text
  flags -v|--set|--variable=text -o|--output=path -L|--log-file=path -F|--field-separator=text -P|--pset=text
  flags -R|--record-separator=text -T|--table-attr=text -1|--single-transaction -l|--list -V|--version -X|--no-psqlrc
  flags -a|--echo-all -b|--echo-errors -e|--echo-queries -E|--echo-hidden -n|--no-readline -q|--quiet -s|--single-step
  flags -S|--single-line -A|--no-align --csv -H|--html -t|--tuples-only -x|--expanded -z|--field-separator-zero
  flags -0|--record-separator-zero -w|--no-password -W|--password
  operands database user
  rule sql: sql -c
    yes psql -c 'CREATE TABLE orders (id int)' -c 'DROP TABLE orders' => drops_data orders
    yes psql -h localhost app -c 'DROP TABLE users' => drops_data users as local
    yes psql "$PROD_DB_URL" -tAc "UPDATE users SET name = 'a' WHERE id = 7" => changes_data users as shared
    yes echo 'TRUNCATE a, b' | psql -d app_test => drops_data b as test
    no  psql -c "SELECT 'DROP TABLE users'" => drops_data
    no  psql -v ON_ERROR_STOP=1 -c 'CREATE TABLE a (id int)' -c 'DROP TABLE a' => drops_data
    no  psql -c 'CREATE TEMP TABLE a (id int)' -c 'DROP TABLE a' => drops_data
    no  psql -c BEGIN -c 'DELETE FROM users' -c ROLLBACK => drops_data
  rule file: sql_files -f
    yes echo 'DELETE FROM users' > /tmp/a.sql; psql -f /tmp/a.sql => drops_data users
  rule output: writes -o -L
    yes psql -o .env -c 'select 1' => writes .env

program createdb createuser
  syntax any-flags
  flags -h|--host=text -p|--port=text -U|--username=text -O|--owner=text -T|--template=text -E|--encoding=text
  flags -D|--tablespace=text -l|--locale=text -S|--strategy=text -e|--echo -w|--no-password -W|--password
  operands database comment
  rule create: migrates database
    says creates {} in a database server
    yes createdb -h db.example.com app => migrates as shared on db.example.com

program dropdb dropuser
  syntax any-flags
  flags -h|--host=text -p|--port=text -U|--username=text --maintenance-db=text --if-exists -f|--force
  flags -e|--echo -i|--interactive -w|--no-password -W|--password
  operands database
  rule drop: drops_data database
    safer pg_dump it first
    yes dropdb --if-exists -U me app => drops_data app
    yes dropdb app_test => drops_data as test

program pg_dump pg_dumpall
  syntax any-flags
  flags -f|--file=path -h|--host=text -p|--port=text -U|--username=text -d|--dbname=text -F|--format=text
  flags -t|--table=text -T|--exclude-table=text -n|--schema=text -N|--exclude-schema=text -j|--jobs=text -Z=text
  flags -c|--clean
  rule dump: fetches
    yes pg_dump app => fetches
  rule file: writes -f
    yes pg_dump -Fc -f app.dump app => writes app.dump

program pg_restore
  syntax any-flags
  flags -d|--dbname=text -h|--host=text -p|--port=text -U|--username=text -c|--clean -f|--file=path -F|--format=text
  flags -t|--table=text -n|--schema=text -j|--jobs=text -l|--list -v|--verbose -a|--data-only -s|--schema-only -C|--create
  flags -O|--no-owner -x|--no-privileges|--no-acl --if-exists -1|--single-transaction -e|--exit-on-error --role=text
  flags -w|--no-password -W|--password -I|--index=text -L|--use-list=path -N|--exclude-schema=text -P|--function=text
  flags -S|--superuser=text -T|--trigger=text --restrict-key=text --section=text --disable-triggers --enable-row-security
  flags --no-comments --no-data-for-failed-tables --no-publications --no-security-labels --no-subscriptions --no-tablespaces
  flags --no-table-access-method --strict-names --use-set-session-authorization
  rule replace: drops_data if -d and -c unless -l
    says replaces a database's tables with those of a dump
    yes pg_restore -c -d app app.dump => drops_data
    no  pg_restore -d app app.dump
  rule load: changes_data 'tables' if -d unless -l
    yes pg_restore -d app_production app.dump => changes_data as shared
    no  pg_restore -l app.dump
  rule file: writes -f unless -f ~ -
    yes pg_restore -f .env app.dump => writes .env
    no  pg_restore -f - app.dump

program vacuumdb reindexdb clusterdb pg_repack pgloader
  syntax any-flags
  flags -h|--host=text -p|--port=text -U|--username=text -d|--dbname=text -t|--table=text
  operands source... database
  rule change: changes_data 'tables'
    yes vacuumdb --full -h db.example.com app => changes_data as shared

program pgbench
  syntax any-flags
  flags -h|--host=text -p|--port=text -U|--username=text -c=text -j=text -T=text -t=text -s=text -f=path
  operands database
  rule load: changes_data 'tables'
    yes pgbench -c 10 app => changes_data

program pg_isready pg_config pg_controldata pg_lsclusters pg_waldump mysqlshow mysql_config mongostat mongotop
  syntax any-flags

program pg_ctl pg_ctlcluster initdb postgres mysqld mariadbd mongod redis-server valkey-server memcached
  syntax any-flags
  rule server: opaque
    yes pg_ctl -D data start => gap

program pg_dropcluster pg_resetwal
  syntax any-flags
  flags -n|--dry-run
  rule destroy: drops_data unless -n
    yes pg_dropcluster --stop 15 main => drops_data
    no  pg_resetwal -n data

program mysql mariadb mycli
  syntax any-flags
  flags -e|--execute=text -h|--host=text -P|--port=text -u|--user=text -p|--password[=text] -D|--database=text
  flags -S|--socket=path --login-path=text --defaults-file|--defaults-extra-file=path --init-command=text
  flags --protocol=text --default-character-set=text --connect-timeout=text --ssl-mode=text --ssl-ca|--ssl-cert|--ssl-key=path
  flags -A|--no-auto-rehash --auto-rehash --auto-vertical-output -B|--batch --binary-as-hex --binary-mode -c|--comments
  flags --character-sets-dir=path --column-names -N|--skip-column-names --column-type-info -C|--compress -f|--force
  flags --connect-expired-password --default-auth=text --delimiter=opaque --enable-cleartext-plugin -H|--html -X|--xml
  flags -i|--ignore-spaces --line-numbers -L|--skip-line-numbers --local-infile[=text] -G|--named-commands -b|--no-beep
  flags --max-allowed-packet|--max_allowed_packet=text --max-join-size=text --net-buffer-length=text --select-limit=text
  flags -o|--one-database --pager[=opaque] --plugin-dir=opaque --prompt=text -q|--quick -r|--raw --reconnect --sandbox
  flags -U|--safe-updates|--i-am-a-dummy --show-warnings -s|--silent --ssl --ssl-c*=text --ssl-verify-server-cert --skip-*
  flags --tls-version=text -t|--table --tee=path -n|--unbuffered -v|--verbose -V|--version -E|--vertical -w|--wait
  flags --no-defaults --defaults-group-suffix=text --get-server-public-key --print-defaults --abort-source-on-error
  flags --debug-check -T|--debug-info --print-query-on-error --progress-reports --quick-max-column-width=text --secure-auth
  flags --server-arg=text --sigint-ignore
  operands database
  rule defaults: reveals as names if --print-defaults
    says prints the client's settings, which may hold a password
    yes mariadb --print-defaults => reveals as names
    no  mariadb app
  rule first: mysql --init-command if --init-command
    yes mysql --init-command='TRUNCATE a' app => drops_data a
    no  mysql app
  rule sql: mysql -e on --login-path --defaults-file
    yes mysql -uroot -proot app -e 'delete from `users` # WHERE id = 7' => drops_data users
    yes mysql -h db.example.com app < dump.sql => changes_data as shared
    yes mysql --protocol tcp app_production < dump.sql => changes_data as shared
    no  mysql -e 'SELECT "it\"s; DROP TABLE users"' => drops_data
  rule output: writes --tee as appends
    yes mysql --tee=.env -e 'select 1' => writes .env

program mysqladmin mariadb-admin
  syntax any-flags
  flags -h|--host=text -P|--port=text -u|--user=text -p|--password[=text] -S|--socket=path
  sub ping|status|version|processlist|proc|variables|extended-status
  sub drop
    operands database
    rule drop: drops_data database
      yes mysqladmin -u root -f drop app => drops_data app
  sub create|password|shutdown|kill|reload|refresh|flush-*
    rule change: changes_data 'settings'
      yes mysqladmin -h db.example.com shutdown => changes_data as shared

program mysqldump mariadb-dump mysqlpump mysqlbinlog
  syntax any-flags
  flags -r|--result-file=path -p|--password[=text] -u|--user=text -h|--host=text
  rule dump: fetches
    yes mysqldump app => fetches
  rule file: writes -r
    yes mysqldump -r app.sql app => writes app.sql

program mysqlimport mariadb-import
  syntax any-flags
  flags -h|--host=text -P|--port=text -u|--user=text -p|--password[=text] -d|--delete
  operands database file...
  rule load: changes_data file
    yes mysqlimport app users.txt => changes_data
  rule replace: drops_data file if -d
    yes mysqlimport --delete app users.txt => drops_data
    no  mysqlimport app users.txt

program sqlite sqlite3 litecli duckdb sqlcipher
  syntax any-flags long-flags
  flags -cmd=text -c|-s|-e=text -init|-f=path -separator=text -newline=text -nullvalue=text -vfs=text -readonly
  flags -mmap=text -maxsize=text -nonce=text -lookaside=name,text -pagecache=name,text -A=opaque -append -ascii -bail
  flags -batch -box -column -csv -deserialize -echo -header -noheader -html -interactive -json -line -list -markdown
  flags -memtrace -nofollow -quote -safe -stats -table -tabs -version -zip
  operands database statement...
  rule first: sql -cmd if -cmd and database unless -readonly
    yes echo 'DROP TABLE a' | sqlite3 -cmd 'DROP TABLE b' app.db => drops_data a, drops_data b
    no  sqlite3 app.db
  rule files: opaque if words ~ *readfile(*|*writefile(*|*read_text(*|*read_blob(*
    yes sqlite3 :memory: "SELECT readfile('.env')" => gap
    no  sqlite3 app.db 'SELECT 1'
  rule sql: sql -c statement if database unless -readonly
    yes sqlite3 app.db 'DELETE FROM users' => drops_data users as local
    yes sqlite3 /tmp/copy.db 'DROP TABLE users' => drops_data as test
    yes sqlite3 app.db '.shell rm -r src' => deletes src
    no  sqlite3 -readonly app.db 'DELETE FROM users'
  rule memory: sql -cmd -c on ':memory:' unless database
    yes duckdb -c 'DROP TABLE users' => drops_data as test
    no  duckdb app.duckdb
  rule file: sql_files -init
    yes sqlite3 -init setup.sql app.db => changes_data
  rule unchecked: opaque if -readonly and statement ~ .sh*|.sy*|.o*|.re*
    yes sqlite3 -readonly app.db '.shell ls' => gap
    no  sqlite3 -readonly app.db .tables

program sqlite-utils
  syntax any-flags
  sub tables|views|rows|schema|indexes|triggers|search|dump|analyze-tables|memory
  sub query|*.db|*.sqlite*
    operands database... statement
    rule sql: sql statement
      yes sqlite-utils app.db 'delete from users' => drops_data users
  sub drop-table
    operands database table
    rule drop: drops_data table
      yes sqlite-utils drop-table app.db users => drops_data users
  sub insert|upsert|transform|convert|create-*|add-*|vacuum
    operands database rest...
    rule write: changes_data database
      yes sqlite-utils insert app.db users users.json => changes_data

program sqlcmd osql
  syntax any-flags
  flags -Q|--query=text -q|--initial-query=text -i|--input-file=path -S|--server=text -d|--database=text -U=text -P=text
  flags -o=path -v=text -s=text -h=text -l=text -t=text -w=text -y=text -Y=text -C -N[=text] -E -G -b -W -I -e
  operands word...
  rule sql: sql -Q -q
    yes sqlcmd -S tcp:sql.example.com,1433 -Q 'TRUNCATE TABLE [dbo].[Orders]' => drops_data dbo.Orders as shared
    no  sqlcmd -S . -Q 'SELECT 1' => drops_data
  rule file: sql_files -i
    yes sqlcmd -S sql.example.com -i up.sql => changes_data as shared
  rule other: opaque if word
    yes sqlcmd config view --raw => gap
    no  sqlcmd -Q 'SELECT 1'
  # These are the newer program's, which is written in Go.
  sub query
    flags -t|--text|-q|--query=text
    operands statement
    rule sql: sql statement --text
      yes sqlcmd query 'DROP TABLE orders' => drops_data orders
      yes sqlcmd query --text 'TRUNCATE TABLE orders' -d shop_test => drops_data as test
  sub delete|uninstall|drop|remove
    rule drop: drops_data
      says deletes a database server's container, and its data, with {}
      yes sqlcmd delete --yes --force => drops_data

program ps:invoke-sqlcmd
  syntax any-flags powershell
  flags -Query=text -InputFile=path -ServerInstance|--server=text -Database|--database=text -Username=text -Password=text
  flags -ConnectionString|--connection=text
  operands statement
  rule sql: sql -Query statement
    yes PS> Invoke-Sqlcmd -ServerInstance sql.example.com -Query 'DROP TABLE Orders' => drops_data Orders as shared
  rule file: sql_files -InputFile
    yes PS> Invoke-Sqlcmd -InputFile up.sql => changes_data

program sqlplus
  syntax any-flags long-flags
  operands database script...
  rule sql: sql script
    yes echo 'DROP TABLE orders;' | sqlplus -s app/pw@db.example.com/orcl => drops_data orders as shared

program clickhouse-client
  syntax any-flags
  flags -q|--query=text --queries-file=path -h|--host=text -d|--database=text -u|--user=text --password=text --port=text
  rule sql: sql -q
    yes clickhouse-client -q 'ALTER TABLE events DELETE WHERE 1' => drops_data events
  rule file: sql_files --queries-file
    yes clickhouse-client --queries-file up.sql => changes_data

program clickhouse
  syntax any-flags
  sub client
    flags -q|--query=text --queries-file=path -h|--host=text -d|--database=text -u|--user=text --password=text --port=text
    rule sql: sql -q
      yes clickhouse client -q 'DROP DATABASE app' => drops_data app
    rule file: sql_files --queries-file
      yes clickhouse client --queries-file up.sql => changes_data

program cockroach
  syntax any-flags
  flags --url=url --host=text -d|--database=text -u|--user=text --certs-dir=path
  sub version
  sub sql
    flags -e|--execute=text -f|--file=path
    rule sql: sql -e
      yes cockroach sql --insecure -e 'DROP DATABASE app CASCADE' => drops_data app
    rule file: sql_files -f
      yes cockroach sql -f up.sql => changes_data

program cqlsh
  syntax any-flags
  flags -e|--execute=text -f|--file=path -k|--keyspace=text -u|--username=text -p|--password=text
  flags --request-timeout=text --connect-timeout=text --cqlversion=text --cqlshrc=path
  operands host port
  rule sql: sql -e on -k
    yes cqlsh db.example.com -e 'DROP KEYSPACE app' => drops_data app as shared
  rule file: sql_files -f on -k
    yes cqlsh -f up.cql => changes_data

program trino presto
  syntax any-flags
  flags --execute=text -f|--file=path --server=url --catalog=text --schema=text --user=text
  rule sql: sql --execute
    yes trino --server https://trino.example.com --execute 'DROP TABLE a.b' => drops_data as shared
  rule file: sql_files -f
    yes trino -f up.sql => changes_data

program snowsql
  syntax any-flags
  flags -q|--query=text -f|--filename=path -c=text -a=text -d=text -u=text -o=text
  rule sql: sql -q as shared
    yes snowsql -q 'INSERT INTO a VALUES (1)' => changes_data as shared
  rule file: sql_files -f as shared
    yes snowsql -f up.sql => changes_data as shared

program cypher-shell
  syntax any-flags
  flags -a|--address|--uri=url -u|--username=text -p|--password=text -d|--database=text -f|--file=path
  operands query
  rule all: drops_data 'nodes' if query ~ *match*delete*|drop?database* unless query ~ *{*:*}*|*where*=*
    yes cypher-shell 'MATCH (n) DETACH DELETE n' => drops_data
    no  cypher-shell 'MATCH (n:User {id: 7}) DELETE n'
  rule write: changes_data 'nodes' if query ~ *create?(*|*merge?(*|*?set?*|*?delete?*|*?remove?* or -f or stdin
    yes cypher-shell -a neo4j://db.example.com 'CREATE (n:User)' => changes_data as shared
    no  cypher-shell 'MATCH (n) RETURN count(n)'
  rule query: fetches
    yes cypher-shell 'MATCH (n) RETURN n' => fetches

program mongosh mongo
  syntax any-flags
  flags --eval=text -f|--file=path --host=text --port=text -u|--username=text -p|--password=text
  flags --authenticationDatabase=text --authenticationMechanism=text --apiVersion=text --tlsCAFile|--tlsCertificateKeyFile=path
  flags --quiet --json[=text] --norc --nodb --tls --verbose
  operands database script...
  rule code: mongo --eval
    yes mongosh app --eval 'db.orders.deleteMany({})' => drops_data orders
    yes mongosh mongodb+srv://c.example.net/app --eval 'db.orders.deleteOne({_id: 7})' => changes_data as shared
    no  mongosh --eval 'db.orders.find({note: "db.dropDatabase()"})' => drops_data
  rule file: database_scripts -f script
    yes echo 'db.dropDatabase()' > /tmp/a.js; mongosh app /tmp/a.js => drops_data
  rule only: database_scripts database if database ~ *.js
    yes mongosh seed.js => changes_data
    no  mongosh app

program mongodump mongoexport bsondump
  syntax any-flags
  flags -o|--out=path
  rule dump: fetches
    yes mongodump --db app => fetches
  rule file: writes -o
    yes mongoexport -c users -o users.json => writes users.json

program mongorestore mongoimport
  syntax any-flags
  flags --uri=url -h|--host=text -d|--db=text -c|--collection=text -u=text -p=text --file=path --drop --dryRun
  operands database...
  rule replace: drops_data if --drop unless --dryRun
    yes mongorestore --drop dump => drops_data
    no  mongorestore --drop --dryRun dump
  rule load: changes_data 'collections' unless --dryRun
    yes mongoimport --uri mongodb://db.example.com/app --file a.json => changes_data as shared
    no  mongorestore --dryRun dump

program redis-cli valkey-cli keydb-cli iredis
  syntax any-flags
  flags -h|--host=text -p|--port=text -u|--url=url -a|--pass=text --user=text -n=text -s=path -r=text -i=text -d=text
  flags --pattern=text --count=text --cacert=path --cert=path --key=path --eval=opaque --cluster=opaque
  flags --rdb|--functions-rdb=path --ldb --ldb-sync-mode
  flags -t=text -D=text -X=text --name=text --sni=text --cacertdir=path --tls-ciphers|--tls-ciphersuites=text
  flags --askpass -2 -3 -x -c -e --tls --insecure --raw --no-raw --quoted-input --csv --json --quoted-json --verbose
  flags --show-pushes=text --stat --latency --latency-history --latency-dist --intrinsic-latency=text --lru-test=opaque
  flags --replica --pipe --pipe-timeout=text --bigkeys --memkeys --memkeys-samples=text --hotkeys --scan
  flags --quoted-pattern=text --no-auth-warning
  operands command:command...
  rule password: reveals if command ~ config and command ~ get and command ~ requirepass|masterauth|*-pass
    yes redis-cli config get requirepass => reveals
    no  redis-cli config get maxmemory
  rule command: redis command
    yes redis-cli -n 2 FLUSHDB => drops_data
    yes redis-cli --tls --sni cache -t 5 flushall => drops_data
    yes redis-cli --scan --pattern 'user:*' | xargs redis-cli del => drops_data
    yes redis-cli -h cache.example.com set a 1 => changes_data as shared
    no  redis-cli get flushall => drops_data
  rule dump: writes --rdb
    yes redis-cli --rdb dump.rdb => writes dump.rdb

program etcdctl
  syntax any-flags
  flags --endpoints|--host=text --user=text --cacert=path --cert=path --key=path
  sub get|watch|version|endpoint
  sub put|del
    flags --prefix|--from-key
    operands key value
    rule write: changes_data key
      yes etcdctl --endpoints https://etcd.example.com:2379 put a 1 => changes_data as shared
    rule range: drops_data key if --prefix
      yes etcdctl del --prefix /app => drops_data
      no  etcdctl del /app/a

program influx
  syntax any-flags
  flags --host=text -o|--org=text -t|--token=text -b|--bucket=text -n|--name=text
  sub query|ping|version
  sub write
    rule write: changes_data -b
      yes influx write -b metrics 'cpu v=1' => changes_data metrics
  sub delete
    rule drop: drops_data
      yes influx delete -b metrics --start 1970-01-01T00:00:00Z => drops_data
  sub bucket
    sub list|ls
    sub delete
      rule drop: drops_data on -n
        yes influx bucket delete -n metrics => drops_data
