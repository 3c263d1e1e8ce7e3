# ORMs and migration tools. Undoing the last migration is a schema change; undoing all of them drops the data.

program prisma
  syntax any-flags
  flags --schema=path --config=path --url=url
  sub version
  sub generate|format|validate|init|studio|debug|dev
    rule work: works
      yes prisma generate => works
  sub migrate
    sub status|diff
      rule look: fetches
        yes prisma migrate status => fetches
    sub dev
      flags --create-only -n|--name=text --skip-seed --skip-generate
      rule apply: migrates unless --create-only
        yes prisma migrate dev --name add_users => migrates
        no  prisma migrate dev --create-only
      rule work: works
        yes prisma migrate dev --create-only => works
    sub deploy|resolve
      flags --applied=text --rolled-back=text
      rule apply: migrates
        yes DATABASE_URL=$PROD_URL prisma migrate deploy => migrates as shared
    sub reset
      flags -f|--force --skip-seed --skip-generate
      rule drop: drops_data
        safer prisma migrate dev
        yes prisma migrate reset --force => drops_data
        yes DATABASE_URL=file:./test.db prisma migrate reset -f => drops_data as test
  sub db
    sub pull
      flags --print --force --schemas=text
      rule work: works
        yes prisma db pull => works
      rule replace: writes 'prisma/schema.prisma' if --force unless --print or --schema
        yes prisma db pull --force => writes prisma/schema.prisma
        no  prisma db pull --force --print
    sub push
      flags --force-reset|--accept-data-loss --skip-generate
      rule apply: migrates
        yes prisma db push => migrates
      rule drop: drops_data if --force-reset
        yes prisma db push --accept-data-loss => drops_data
        no  prisma db push
    sub seed
      rule seed: changes_data 'tables'
        yes prisma db seed => changes_data
    sub execute
      flags --file=path --stdin
      rule sql: sql
        yes echo 'DROP TABLE users' | prisma db execute --stdin => drops_data users
      rule file: sql_files --file
        yes prisma db execute --file up.sql => changes_data

program drizzle-kit
  syntax any-flags
  flags --config=path --url=url --host=text --database=text --name=text --dialect=text --schema=path --out=path
  sub generate*|check*|up|up:*|pull|introspect*|studio|export|drop
    rule work: works
      yes drizzle-kit generate --name a => works
  sub migrate|push*
    flags --force --verbose --strict --port=text --user=text --password=text --ssl=text --auth-token=text --driver=text
    flags --casing=text --tablesFilter=text --schemaFilters=text --extensionsFilters=text
    rule apply: migrates
      yes drizzle-kit migrate --config drizzle.prod.config.ts => migrates as shared
    rule drop: drops_data if --force
      says accepts any loss of data that {} needs
      yes drizzle-kit push --force => drops_data
      no  drizzle-kit push

program typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm mikro-orm mikro-orm-esm
  syntax any-flags
  flags -d|--dataSource|--config=path --dump
  sub version
  sub migration:show|migration:list|migration:pending|migration:check|schema:log
    rule look: fetches
      yes typeorm migration:show => fetches
  sub *:generate|*:create|cache:*|init|debug
    rule work: works
      yes typeorm migration:generate -d src/db.ts src/migrations/A => works
  sub migration:run|migration:revert|migration:up|migration:down|schema:sync|schema:update|seeder:run
    rule apply: migrates
      yes NODE_ENV=production typeorm migration:run => migrates as shared
  sub schema:drop|schema:fresh|migration:fresh
    rule drop: drops_data unless --dump
      yes typeorm schema:drop -d src/db.ts => drops_data
      no  mikro-orm schema:drop --dump
  sub query
    operands statement
    rule sql: sql statement
      yes typeorm query 'TRUNCATE users' => drops_data users

program sequelize sequelize-cli
  syntax any-flags
  flags --env=text --url=url --config=path --name=text --to=text
  sub db:migrate:status
    rule look: fetches
      yes sequelize db:migrate:status => fetches
  sub init*|*:generate|migration:create|model:create|seed:create
    rule work: works
      yes sequelize migration:generate --name a => works
  sub db:migrate|db:migrate:undo|db:create|db:seed|db:seed:all|db:seed:undo
    rule apply: migrates
      yes sequelize db:migrate --env production => migrates as shared
  sub db:drop|db:migrate:undo:all|db:seed:undo:all
    rule drop: drops_data
      yes sequelize db:drop => drops_data

program knex kysely
  syntax any-flags
  flags --env|-e|--environment=text --knexfile|--config=path --connection=text --all
  sub migrate:list|migrate:status|migrate:currentVersion
    rule look: fetches
      yes knex migrate:status => fetches
  sub init|*:make
    rule work: works
      yes knex migrate:make a => works
  sub migrate:latest|migrate:up|migrate:down|migrate:rollback|migrate:unlock|seed:run
    rule apply: migrates
      yes knex migrate:latest --env staging => migrates as shared
    rule drop: drops_data if --all
      yes knex migrate:rollback --all => drops_data
      no  knex migrate:rollback

program node-pg-migrate db-migrate migrate-mongo
  syntax any-flags
  flags -e|--env=text --config=path
  sub create|init|status|check
    rule work: works
      yes node-pg-migrate create a => works
  sub up|down|redo
    rule apply: migrates
      yes db-migrate up -e production => migrates as shared
  sub reset|db:drop
    rule drop: drops_data
      yes db-migrate reset => drops_data

program alembic aerich
  syntax any-flags
  flags -c|--config=path -n|--name|--env=text -x=text -m|--message=text --sql --tag=text --raiseerr -q|--quiet
  sub history|heads|current|show|branches|check
    rule look: fetches
      yes alembic current => fetches
  sub revision|migrate|init|merge|list_templates
    rule work: works
      yes alembic revision --autogenerate -m 'drop users' => works
  sub upgrade|downgrade|stamp
    operands revision
    rule apply: migrates on -x unless --sql
      yes alembic -c prod.ini upgrade head => migrates as shared
      no  alembic upgrade head --sql
    rule drop: drops_data on -x if words ~ base|--revision=base and words ~ downgrade unless --sql
      yes alembic downgrade base => drops_data
      no  alembic downgrade -1
    rule look: fetches
      yes alembic upgrade head --sql => fetches

program manage.py django-admin
  syntax any-flags in-project
  flags --settings=text --database=text --pythonpath=path -v|--verbosity=text
  operands task argument...
  rule own: named_tasks task
    yes ./manage.py import_orders => gap
  sub check|show*|sql*|inspectdb
    rule look: fetches
      yes python manage.py showmigrations => fetches
  sub test|runserver*|testserver|make*|compilemessages|dumpdata|start*|*static|spectacular
    rule work: works
      yes python manage.py makemigrations => works
  sub migrate
    flags --plan|--check --fake --fake-initial --run-syncdb --noinput|--no-input --skip-checks
    operands app migration
    rule apply: migrates unless --plan
      yes python manage.py migrate --settings app.settings.production => migrates as shared
      no  python manage.py migrate --plan
    rule drop: drops_data if migration ~ zero unless --plan or --fake
      yes python manage.py migrate shop zero => drops_data
      no  python manage.py migrate shop 0003
    rule look: fetches
      yes python manage.py migrate --check => fetches
  sub flush|reset_db|reset_schema
    rule drop: drops_data
      yes python manage.py flush --noinput => drops_data
  sub loaddata|createsuperuser|changepassword|clearsessions|createcachetable
    rule write: changes_data 'tables'
      yes django-admin loaddata users.json => changes_data
  sub shell|shell_plus
    flags -c|--command=text -i|--interface=text --no-startup --no-imports
    rule code: database_code -c
      yes python manage.py shell -c 'User.objects.all().delete()' => drops_data User
      no  python manage.py shell -c 'User.objects.get(id=7).delete()' => drops_data
  sub dbshell
    operands argument...
    rule sql: sql argument
      yes python manage.py dbshell -- -c 'DROP TABLE users' => drops_data users
  sub diffsettings|print_settings
    rule show: reveals
      yes python manage.py diffsettings => reveals

program flask quart
  syntax any-flags
  flags -A|--app=text -e|--env-file|--env=path
  sub run|routes
    rule work: works
      yes flask --app app run --debug => works
  sub shell
    rule code: database_code
      yes echo 'db.drop_all()' | flask shell => drops_data
  sub drop-db|drop_db|dropdb|reset-db|reset_db|resetdb|recreate-db|recreate_db|drop-all|drop_all
    rule drop: drops_data
      yes flask drop-db => drops_data
  # The project writes this command itself. In Flask's tutorial it first drops every table, and in many projects it does not.
  sub init-db|init_db|initdb|create-db|create_db
    flags --drop|--force|--reset
    rule apply: migrates
      yes flask --app shop init-db => migrates
    rule drop: drops_data if --drop
      yes flask init-db --drop => drops_data
      no  flask init-db
  sub db
    flags --sql -m=text
    sub history|heads|current|show|branches|check
      rule look: fetches
        yes flask db current => fetches
    sub init|migrate|revision|merge
      rule work: works
        yes flask db migrate -m a => works
    sub upgrade|downgrade|stamp
      operands revision
      rule apply: migrates unless --sql
        yes FLASK_ENV=production flask db upgrade => migrates as shared
        no  flask db upgrade --sql
      rule drop: drops_data if revision ~ base and words ~ downgrade unless --sql
        yes flask db downgrade base => drops_data
        no  flask db downgrade

program rails rake
  syntax any-flags in-project
  flags -e|--environment=text -T|--tasks|-D|--describe|-P|--prereqs|-n|--dry-run -f|--rakefile=path
  flags --grep=text --controller=text --expanded
  operands task...
  rule drop: drops_data task if task ~ db:drop*|db:reset*|db:purge*|db:truncate_all|db:migrate:reset|db:*:load*|db:setup|db:seed:replant unless -T
    says destroys a database's data with {}
    yes bin/rails db:drop db:create db:migrate => drops_data
    yes rake db:reset RAILS_ENV=test => drops_data as test
    no  rake -T db:drop
  rule first: drops_data if task ~ db:migrate and task ~ VERSION=0 unless -T
    yes rails db:migrate VERSION=0 => drops_data
    no  rails db:migrate VERSION=20240101
    no  rake -n db:migrate VERSION=0
  rule apply: migrates task if task ~ db:migrate|db:migrate:up*|db:migrate:down*|db:migrate:redo*|db:migrate:primary|db:rollback*|db:prepare|db:create*|db:seed*|data:migrate unless -T
    yes RAILS_ENV=production bundle exec rails db:migrate => migrates as shared
    no  rails db:migrate:status
    no  rake -n db:migrate
  rule own: named_tasks task unless -T or task ~ db:*|routes|about|stats|notes|assets:*|log:clear|tmp:*|rubocop*|zeitwerk:*|*:install
    yes rake release => publishes
    no  rails routes
    no  rake release -n
  rule other: opaque if task ~ db:* unless task ~ db:test:*|db:*:status|db:version|db:*:dump or words ~ *_ENV=test or $RAILS_ENV ~ test
    yes rake db:anonymize => gap
    no  rails db:test:prepare
  rule look: fetches if task ~ routes|about|stats|notes|db:*:status|db:version
    yes rails db:migrate:status => fetches
    no  rails assets:precompile
  rule work: works if task !~ routes|about|stats|notes|db:*:status|db:version
    yes rails assets:precompile => works
    no  rails routes
  rule default: works unless task
    yes rake => works
    no  rake routes
  sub server|s|generate|g|new|test|t|destroy|d
    rule work: works
      yes rails g migration DropUsers => works
  sub runner|r|console|c
    flags -s|--sandbox
    operands code...
    rule code: database_code code unless -s
      yes rails runner -e production 'User.find(7).destroy' => changes_data as shared
      yes rails runner 'User.delete_all' => drops_data User
      no  echo User.delete_all | rails c --sandbox
    rule file: database_scripts code if code ~ *.rb
      yes echo 'User.delete_all' > /tmp/a.rb; rails runner /tmp/a.rb => drops_data User
      no  rails runner 'puts User.count'
    rule work: works
      yes rails c -s => works
  sub dbconsole|db
    rule sql: sql
      yes echo 'DROP TABLE users' | rails db => drops_data users
  sub credentials:show|secrets:show|credentials:fetch
    rule show: reveals
      yes rails credentials:show => reveals

program artisan ace
  syntax any-flags in-project
  flags --env=text --database=text --connection=text --pretend|--dry-run -n|--no-interaction -q|--quiet --ansi --no-ansi
  operands task argument...
  rule own: named_tasks task
    yes ./artisan orders:import => gap
  sub list|about|*:status|*:list|db:show|db:table|model:show
    rule look: fetches
      yes ./artisan migrate:status => fetches
  sub test|serve|make:*|route:*|view:*|event:*|config:cache|config:clear|cache:clear|optimize*|storage:link|vendor:publish|package:discover
    rule work: works
      yes ./artisan make:migration drop_users => works
  sub migrate|migrate:rollback|migrate:install|db:seed|migration:run|migration:rollback
    flags --force --seed --step[=text] --path=path --class=text
    rule apply: migrates unless --pretend
      yes ./artisan migrate --force --env=production => migrates as shared
      no  ./artisan migrate --pretend
  sub migrate:fresh|migrate:refresh|migrate:reset|db:wipe|db:truncate|migration:fresh|migration:refresh|migration:reset|queue:clear|queue:flush
    rule drop: drops_data unless --pretend
      yes ./artisan migrate:fresh --seed => drops_data
      no  ./artisan migrate:reset --pretend
  sub tinker
    flags --execute=text
    operands file...
    rule code: database_code --execute
      yes ./artisan tinker --execute 'User::truncate();' => drops_data User
    rule file: database_scripts file
      yes echo '<?php User::truncate();' > /tmp/a.php; ./artisan tinker /tmp/a.php => drops_data User
  sub key:generate|generate:key
    rule key: writes '.env' as modifies unless words ~ --show
      yes ./artisan key:generate => writes .env
      no  ./artisan key:generate --show

# Symfony's bin/console, and Doctrine by itself.
program console doctrine doctrine-migrations
  syntax any-flags in-project
  flags -e|--env=text --dry-run|--dump-sql --append
  operands task argument...
  rule own: named_tasks task
    yes bin/console app:import => gap
  sub list|about|debug:*|lint:*|*:status|*:validate*
    rule look: fetches
      yes bin/console debug:router => fetches
  sub make:*|cache:*|assets:install|*:diff|*:generate
    rule work: works
      yes bin/console make:migration => works
  sub *migrations:migrate|*migrations:execute|d:m:m|migrate|*schema*:update|*schema*:create|doctrine:database:create
    rule apply: migrates unless --dry-run
      yes bin/console doctrine:migrations:migrate --env=prod => migrates as shared
      no  bin/console doctrine:schema:update --dump-sql
  sub doctrine:database:drop|d:d:d|*schema*:drop|doctrine:fixtures:load|d:f:l
    rule drop: drops_data unless --dry-run or --append
      yes bin/console doctrine:database:drop --force => drops_data
      no  bin/console doctrine:fixtures:load --append
      no  bin/console doctrine:schema:drop --dump-sql
    rule add: changes_data 'fixtures' if --append
      yes bin/console doctrine:fixtures:load --append => changes_data
      no  bin/console doctrine:fixtures:load
  sub dbal:run-sql|doctrine:query:sql
    operands statement
    rule sql: sql statement
      yes bin/console dbal:run-sql 'DELETE FROM users' => drops_data users

program wp
  syntax any-flags
  flags --path=path --ssh|--host=text
  sub db
    sub check|size|tables|search|prefix
      rule look: fetches
        yes wp db size => fetches
    sub export
      rule work: works
        yes wp db export => works
    sub drop|reset|clean|import
      rule drop: drops_data
        yes wp db reset --yes => drops_data
    sub query
      operands statement
      rule sql: mysql statement
        yes wp db query 'DELETE FROM wp_posts' => drops_data wp_posts
  sub search-replace
    flags --dry-run
    rule rewrite: drops_data unless --dry-run
      says rewrites text throughout the database with {}
      yes wp search-replace old new => drops_data
      no  wp search-replace old new --dry-run

program dotnet-ef
  syntax any-flags
  flags --connection=text -p|--project=path -s|--startup-project=path -c|--context=text --environment=text
  sub migrations|dbcontext
    rule work: works
      yes dotnet-ef migrations add DropUsers => works
  sub database
    sub update
      operands migration rest...
      rule apply: migrates
        yes dotnet-ef database update --connection 'Server=sql.example.com;Database=app' => migrates as shared
      rule drop: drops_data if migration ~ 0
        yes dotnet-ef database update 0 => drops_data
        no  dotnet-ef database update AddUsers
    sub drop
      flags --dry-run
      rule drop: drops_data unless --dry-run
        yes dotnet-ef database drop -f => drops_data
        no  dotnet-ef database drop --dry-run

extend dotnet
  sub ef
    operands command:command...
    rule tool: runs 'dotnet-ef' command
      yes dotnet ef database drop => drops_data

extend mix
  sub ecto.migrations
    rule look: fetches
      yes mix ecto.migrations => fetches
  sub ecto.gen.*|ecto.dump
    rule work: works
      yes mix ecto.gen.migration drop_users => works
  sub ecto.migrate|ecto.rollback|ecto.create|ecto.setup|ecto.load
    rule apply: migrates
      yes MIX_ENV=prod mix ecto.migrate => migrates as shared
    rule drop: drops_data if words ~ ecto.rollback and words ~ --all
      yes mix ecto.rollback --all => drops_data
      no  mix ecto.migrate --all
  sub run|eval
    flags -e|--eval=text
    operands code...
    rule code: database_code -e code if -e or words ~ eval
      yes mix run -e 'Mix.Task.run("ecto.drop")' => drops_data
      no  mix run --no-halt
    rule unread: opaque
      yes mix run priv/repo/seeds.exs => gap
  sub ecto.drop|ecto.reset
    rule drop: drops_data
      yes MIX_ENV=test mix ecto.reset => drops_data as test

program diesel sqlx sea-orm-cli
  syntax any-flags
  flags -D|-u|--database-url=url --dry-run
  sub print-schema|prepare|generate
    rule work: works
      yes diesel print-schema => works
  sub setup
    rule apply: migrates
      yes diesel setup => migrates
  sub migration|migrate|mig
    flags -a|--all
    sub list|pending|info|status
      rule look: fetches
        yes sqlx migrate info => fetches
    sub generate|add|init|build-script
      rule work: works
        yes sqlx migrate add drop_users => works
    sub run|up|down|revert|redo
      rule apply: migrates unless --dry-run
        yes sqlx migrate run -D postgres://db.example.com/app => migrates as shared
        no  sqlx migrate run --dry-run
      rule drop: drops_data if -a
        yes diesel migration revert --all => drops_data
        no  diesel migration revert
    sub fresh|refresh|reset
      rule drop: drops_data
        yes sea-orm-cli migrate fresh => drops_data
  sub database|db
    sub create|setup
      rule apply: migrates
        yes sqlx database create => migrates
    sub drop|reset
      rule drop: drops_data
        yes diesel database reset => drops_data

extend cargo
  sub sqlx
    operands command:command...
    rule tool: runs 'sqlx' command
      yes cargo sqlx database drop -y => drops_data

# The driver and its address come before the command.
program goose
  syntax any-flags long-flags closed
  flags -dir=path -table=text -env=path
  operands word...
  rule look: fetches if word ~ status|version|validate
    yes goose status => fetches
    no  goose up
  rule work: works if word ~ create|fix
    yes goose create drop_users sql => works
    no  goose up
  rule apply: migrates on word if word ~ up|up-by-one|up-to|down|down-to|redo unless word ~ create
    yes goose postgres 'host=db.example.com dbname=app' up => migrates as shared
    no  goose status
  rule drop: drops_data on word if word ~ reset or word ~ down-to and word ~ 0 unless word ~ create
    yes goose sqlite3 app.db reset => drops_data
    no  goose sqlite3 app.db down

program migrate
  syntax any-flags long-flags
  flags --database=url -path=path -source=url -ext=text -dir=path
  sub version
  sub create
    rule work: works
      yes migrate create -ext sql drop_users => works
  sub up|goto|force
    rule apply: migrates
      yes migrate -path db -database postgres://db.example.com/app up => migrates as shared
  sub down|drop
    operands count
    rule apply: migrates if count
      yes migrate -database $DB down 1 => migrates
      no  migrate drop -f
    rule drop: drops_data unless count
      yes migrate -database $DB down -all => drops_data
      no  migrate down 1

program dbmate sql-migrate sqitch
  syntax any-flags
  flags -u|--url=url -e|--env=text --env-file|--config=path -t|--target=text
  sub status|wait|log|verify|plan
    rule look: fetches
      yes dbmate status => fetches
  sub new|add|dump
    rule work: works
      yes dbmate new drop_users => works
  sub up|migrate|down|rollback|redo|create|load|deploy|revert
    operands database
    rule apply: migrates on -t
      yes dbmate -e PROD_DATABASE_URL up => migrates as shared
  sub drop
    rule drop: drops_data
      yes dbmate drop => drops_data

# Ariga's schema tool, and MongoDB's command line of the same name.
program atlas
  syntax any-flags
  flags -u|--url=url --env=text --dev-url=url --to=url --dir=url --dry-run
  sub version
  sub schema|migrate
    sub inspect|diff|fmt|lint|hash|new|status|validate|test
      rule work: works
        yes atlas migrate diff a --env local => works
    sub apply|down|set
      rule apply: migrates unless --dry-run
        yes atlas schema apply --env prod => migrates as shared
        no  atlas migrate apply --dry-run
    sub clean
      rule drop: drops_data
        yes atlas schema clean -u sqlite://app.db => drops_data
  sub clusters|cluster|dbusers|projects|accessLists
    sub list|ls|describe|get
    sub delete|rm
      rule delete: deletes_live
        yes atlas clusters delete main --force => deletes_live
    sub create|update|pause|start|upgrade
      rule change: changes_live
        yes atlas clusters pause main => changes_live

program flyway
  syntax any-flags long-flags closed
  flags --url=url --environment=text -configFiles|--config=path
  operands task...
  rule look: fetches if task ~ info|validate|check|version
    yes flyway info => fetches
    no  flyway migrate
  rule apply: migrates if task ~ migrate|undo|baseline|repair
    yes flyway -url=jdbc:postgresql://db.example.com/app migrate => migrates as shared
    no  flyway info
  rule drop: drops_data if task ~ clean
    yes flyway clean migrate => drops_data
    no  flyway migrate

program liquibase
  syntax any-flags
  flags --url=url --defaults-file|--defaultsFile|--config=path --changelog-file|--changeLogFile=path --sql=text
  sub execute-sql|executeSql
    rule sql: sql --sql
      yes liquibase execute-sql --sql 'DROP TABLE users' => drops_data users
  sub status|history|validate
    rule look: fetches
      yes liquibase status => fetches
  sub diff*|snapshot|generate*|*-sql|*SQL|*Sql
    rule work: works
      yes liquibase update-sql => works
  sub update*|rollback*|changelog-sync|changelogSync|tag
    rule apply: migrates
      yes liquibase --url jdbc:mysql://db.example.com/app update => migrates as shared
  sub drop-all|dropAll
    rule drop: drops_data
      yes liquibase drop-all => drops_data

program dbt
  syntax any-flags
  flags -t|--target|--env=text -s|--select=text --project-dir=path --profiles-dir=path
  sub compile|parse|ls|list|test|debug|deps|docs|clean|show|source|init
    rule work: works
      yes dbt compile --target prod => works
  sub run|build|seed|snapshot|run-operation|retry|clone
    rule apply: migrates
      says rebuilds tables with {}
      yes dbt run --target prod => migrates as shared

# A one-liner that loads its framework is a console.
extend ruby jruby
  rule console: database_code -e if -e ~ *Rake::Task*|*config/environment*|*ActiveRecord*
    yes ruby -e 'require "./config/environment"; User.delete_all' => drops_data User
    no  ruby -e 'puts 1'

extend php
  rule console: database_code -r if -r ~ *Artisan::*|*bootstrap/app*
    yes php -r 'Artisan::call("db:wipe");' => drops_data
    no  php -r 'echo 1;'

# Prisma empties the shadow database, whatever it holds.
extend prisma
  sub migrate
    sub diff
      flags --shadow-database-url=url
      rule shadow: drops_data on --shadow-database-url if --shadow-database-url unless --shadow-database-url ~ *shadow*|*localhost*|*127.0.0.1*|file:*
        says empties the database that it is given as a shadow
        yes prisma migrate diff --shadow-database-url postgres://db.example.com/shop => drops_data as shared
        no  prisma migrate diff --shadow-database-url postgres://localhost/shop_shadow
