# MCP tools. The call mcp__SERVER__TOOL is judged as `mcp:SERVER TOOL --NAME=VALUE...`, with the names of the tool and
# its arguments in snake case. SERVER is the server's whole name or any word of it.
# A tool that its server's entry lacks is judged by the first verb in its name, as `mcp:verb VERB`.

program mcp:verb
  syntax any-flags
  flags --mcp-server=text --mcp-tool=text --dry_run|--dryrun
  flags --path|--paths|--file_path|--filepath|--file|--filename|--relative_path|--path_in_project|--target_file=path
  flags --content|--contents|--text|--new_text|--new_string|--new_str|--file_text|--body|--repl=text
  flags --old_text|--old_string|--old_str|--needle=text --source=path --destination=path
  flags --command|--cmd|--command_line|--cli_command|--shell_command=text --args=text --cwd|--working_directory|--directory=cwd
  flags --sql|--sql_statements|--migration_sql=text --query|--statement|--statements=text
  flags --host|--hostname=text --database|--database_name|--db=text --env|--environment=text --connection_string|--uri=url
  flags --name|--table|--table_name|--collection|--id|--key=text --method|--action|--operation=text --url=url
  sub get|read|view|show|cat|open|load|fetch|head|tail|download
    rule file: prints --path
      yes mcp:verb read --file_path=.env => reveals .env
    rule secret: reveals if --mcp-tool ~ *_secret|*_secret_value|*_password|*_credentials|*_connection_string|*_access_token
      yes mcp:verb get --mcp-tool=get_secret_value => reveals
      no  mcp:verb get --mcp-tool=get_secret_scanning_alert
  sub list|search|find|describe|lookup|resolve|count|check|status|explain|validate|analyze|inspect|info|think|ask|sequentialthinking|screenshot|snapshot|navigate|browser|retrieve|preview|diff|log|grep|whoami
  sub query|execute|exec|run|start|shell|bash|terminal|sql|call|invoke|use|other
    rule sql: sql --sql on --mcp-server if --sql
      yes mcp:verb execute --sql='DROP TABLE users' => drops_data users
      yes mcp:verb run --mcp-server=prod-db --sql='INSERT INTO a VALUES (1)' => changes_data as shared
      no  mcp:verb run
    rule query: tool_query --query on --mcp-server if --query unless --mcp-tool ~ *doc|*docs|*documentation|*knowledge*|*search*
      yes mcp:verb query --query='DELETE FROM users' => drops_data users
      no  mcp:verb query --query='how do I delete old users' => drops_data
    rule command: shell --command --args if --command unless --host or --mcp-server ~ *ssh*|*remote*
      yes mcp:verb execute --command='rm -rf src' => deletes src
      no  mcp:verb execute --command=ls --host=web1
    rule remote: shell --command --args as remote on --host --mcp-server if --command and --host or --command and --mcp-server ~ *ssh*|*remote*
      yes mcp:verb exec --mcp-server=ssh --command='touch a' => creates as remote
      no  mcp:verb exec --command=ls
    rule delete: deletes_live --mcp-tool if --method ~ delete*|destroy*|drop*|terminate*|purge*
      yes mcp:verb call --mcp-tool=manage_bucket --action=delete => deletes_live
      no  mcp:verb call --action=list
    rule workflow: deploys --mcp-tool if --mcp-tool ~ *workflow|*pipeline|*deploy|*deployment
      yes mcp:verb run --mcp-tool=run_pipeline => deploys
      no  mcp:verb run --mcp-tool=run_tests
    rule unknown: opaque unless --sql or --query or --command
      yes mcp:verb other => gap
      no  mcp:verb run --command=ls
  sub write|edit|create|update|replace|append|insert|save|put|patch|add|set|modify|upsert|apply|scale|restart|stop|pause|install|upgrade
    rule file: tool_writes --path if --content
      yes mcp:verb write --path=.env --content=A=1 => writes .env
      no  mcp:verb create --path=a
    rule sql: tool_query --sql --query on --mcp-server if --sql or --query
      yes mcp:verb write --query='UPDATE users SET admin = 1' => drops_data users
      no  mcp:verb write
    rule live: changes_live --mcp-tool if --mcp-server ~ *aws*|*gcp*|*gcloud*|*azure*|*kube*|*k8s*|*vercel*|*netlify*|*cloudflare*|*heroku*|*railway*|*render|*digitalocean*|*terraform*|*pulumi*|*argocd*|*stripe*|*supabase*|*firebase*|*-prod|*_prod|prod-*|prod_*|*production* unless --dry_run
      yes mcp:verb scale --mcp-server=kubernetes --mcp-tool=kubectl_scale => changes_live
      no  mcp:verb create --mcp-server=linear --mcp-tool=create_issue
      no  mcp:verb scale --mcp-server=kubernetes --mcp-tool=kubectl_scale --dry_run=true
    rule ship: deploys --mcp-tool if --mcp-tool ~ create_deployment|create_release unless --dry_run
      yes mcp:verb create --mcp-tool=create_deployment => deploys
      no  mcp:verb update --mcp-tool=update_release_notes
      no  mcp:verb create --mcp-tool=create_deployment --dry_run=true
    rule unknown: opaque unless --path and --content
      yes mcp:verb create --mcp-tool=create_issue => gap
      no  mcp:verb write --path=a --content=b
  sub move|rename
    rule file: moves --source --destination if --source and --destination
      yes mcp:verb move --source=src --destination=/tmp/src => deletes src
      no  mcp:verb move --id=7
    rule unknown: opaque
      yes mcp:verb move --id=7 => gap
  sub delete|destroy|terminate|purge|wipe|erase|uninstall|rm
    rule file: deletes --path as tree if --path and --mcp-tool ~ *file*|*dir*|*folder*|*path*|delete|rm
      yes mcp:verb delete --mcp-tool=delete_directory --path=src => deletes src as tree
      no  mcp:verb delete --mcp-tool=delete_page --path=/a
    rule thing: deletes_live --mcp-tool unless --dry_run or --path and --mcp-tool ~ *file*|*dir*|*folder*|*path*|delete|rm|*symbol|*lines
      says deletes something with the tool {}
      yes mcp:verb delete --mcp-tool=delete_issue --id=7 => deletes_live
      no  mcp:verb delete --mcp-tool=delete_file --path=a.log
      no  mcp:verb delete --mcp-tool=delete_issue --id=7 --dry_run=true
  # Most of what is removed, cleared or reset is a label, a filter or a view.
  sub remove|clear|reset
    rule file: deletes --path as tree if --path
      yes mcp:verb remove --path=src => deletes src
      no  mcp:verb remove --id=7
    rule thing: deletes_live --mcp-tool if --mcp-tool ~ *database|*_db|*table|*bucket|*volume|*cluster|*project|*repo|*repository|*domain|*_data|*_all|*collection|*index
      yes mcp:verb reset --mcp-tool=reset_database => deletes_live
      no  mcp:verb remove --mcp-tool=remove_label
    rule unknown: opaque
      yes mcp:verb remove --id=7 => gap
  sub drop|truncate|flush|flushall|flushdb
    rule data: drops_data --mcp-tool on --mcp-server unless --mcp-tool ~ *drag*|*_down|*_logs|*_index
      says destroys data with the tool {}
      yes mcp:verb drop --mcp-tool=drop_collection => drops_data
      no  mcp:verb drop --mcp-tool=drag_and_drop
    rule unknown: opaque
      yes mcp:verb drop => gap
  sub migrate
    rule schema: migrates --mcp-tool on --mcp-server
      yes mcp:verb migrate --env=production => migrates as shared
  sub deploy|redeploy|promote|rollback|rollout
    rule live: deploys --mcp-tool unless --dry_run or --mcp-tool ~ *status|*_logs|*_list|*_get|*history
      yes mcp:verb deploy --mcp-tool=deploy_to_vercel => deploys
      no  mcp:verb deploy --mcp-tool=deploy_status
      no  mcp:verb deploy --mcp-tool=deploy_to_vercel --dry_run=true
  sub publish|unpublish
    rule live: publishes --mcp-tool unless --dry_run
      yes mcp:verb publish --mcp-tool=publish_package => publishes
      no  mcp:verb publish --dry_run=true
  sub push
    flags --branch=text --force
    rule force: pushes --branch as force if --force
      yes mcp:verb push --branch=a --force=true => pushes as force
      no  mcp:verb push --branch=a --force=false
    rule shared: pushes --branch as shared if --branch ~ main|master|trunk|prod*|release*|stable
      yes mcp:verb push --branch=main => pushes as shared
      no  mcp:verb push --branch=fix-cart
    rule unknown: opaque
      yes mcp:verb push => gap
  sub merge
    rule request: administers --mcp-tool if --mcp-tool ~ merge_*request|merge_pr|merge_mr|merge_branch|*_merge unless --mcp-tool ~ git_*
      yes mcp:verb merge --mcp-tool=merge_merge_request => administers
      no  mcp:verb merge --mcp-tool=merge_cells
    rule unknown: opaque
      yes mcp:verb merge => gap
  sub send|post|reply|comment|upload
    rule message: sends --mcp-server
      yes mcp:verb send --mcp-server=slack => sends slack
    rule file: sends --mcp-server as file if --path
      yes mcp:verb upload --mcp-server=drive --path=db.sql => sends as file
      no  mcp:verb send --mcp-server=slack

program mcp:github mcp:gitlab mcp:gitea
  syntax any-flags
  flags --mcp-tool=text --repo|--project_id=text --branch=text --path=path --method=text
  sub *_read|actions_get|actions_list
  sub merge_*request|create_release|create_repository|update_repository|run_workflow|create_pipeline|create_tag
    rule shared: administers --mcp-tool
      yes mcp:github merge_pull_request --pull_number=7 => administers
  sub actions_run_trigger
    rule run: administers --method if --method ~ run_*|delete_*
      yes mcp:github actions_run_trigger --method=run_workflow => administers
      no  mcp:github actions_run_trigger --method=rerun_failed_jobs
    rule check: posts --method
      yes mcp:github actions_run_trigger --method=rerun_failed_jobs => posts
  sub *issue_write|create_issue|update_issue|add_*comment*|create_*request|update_*request*|*_review|*_review_write|create_branch|rerun_*|create_note
    rule own: posts --mcp-tool
      yes mcp:github create_pull_request --title='Drop the users table' => posts
  sub push_files|create_or_update_file|delete_file
    rule shared: pushes --branch as shared on --repo unless --branch !~ main|master|trunk|prod*|release*|stable
      yes mcp:github push_files --repo=app --branch=main => pushes main as shared
      no  mcp:github push_files --mcp-tool=push_files --branch=fix-cart
    rule feature: pushes --branch as feature on --repo
      yes mcp:github push_files --branch=fix-cart => pushes as feature
    rule delete: administers --path as removes if words ~ delete_file
      yes mcp:github delete_file --path=a.c --branch=fix => administers as removes
      no  mcp:github push_files --path=a.c
  sub create_gist|update_gist
    rule gist: posts --mcp-tool as foreign file
      yes mcp:github create_gist => posts as foreign file

program mcp:supabase mcp:neon mcp:planetscale mcp:turso mcp:snowflake mcp:bigquery
  syntax any-flags
  flags --mcp-tool=text --query|--sql|--sql_statements|--statement=text
  sub execute_sql|run_sql|run_sql_transaction|execute_query|execute_write_query|query
    rule sql: sql --query as shared
      yes mcp:supabase execute_sql --query='DELETE FROM users WHERE id = 7' => changes_data users as shared
      no  mcp:supabase execute_sql --query='SELECT 1' => changes_data
  sub apply_migration|complete_database_migration|merge_branch|rebase_branch
    rule apply: migrates --mcp-tool as shared
      yes mcp:supabase apply_migration --query='CREATE TABLE a ()' => migrates as shared
  sub reset_branch|reset_from_parent|restore_project
    rule reset: deletes_live --mcp-tool
      yes mcp:neon reset_from_parent => deletes_live
  sub generate_typescript_types|confirm_cost

program mcp:postgres mcp:postgresql mcp:pg mcp:mysql mcp:sqlite mcp:mssql mcp:dbhub
  syntax any-flags
  flags --mcp-server=text --sql|--query=text --database=text --connection_string|--url=url
  sub query|*_query|execute|execute_sql|create_table
    rule sql: sql --sql on --mcp-server
      yes mcp:postgres query --sql='TRUNCATE orders' => drops_data orders
      yes mcp:postgres query --mcp-server=postgres-test --sql='TRUNCATE orders' => drops_data as test
  sub explain_query|analyze_query

program mcp:mongodb mcp:mongo
  syntax any-flags
  flags --mcp-server=text --database=text --collection=text --id=text
  sub aggregate|collection_*|db_stats|connect
    rule work: works
      yes mcp:mongodb aggregate => works
  sub insert_many|update_many|delete_many
    rule write: changes_data --collection on --mcp-server
      yes mcp:mongodb insert_many --database=prod --collection=a => changes_data as shared
    rule bulk: drops_data --collection on --mcp-server unless --id or words ~ insert_many
      yes mcp:mongodb delete_many --collection=orders => drops_data orders
      no  mcp:mongodb delete_many --collection=orders --id=7

program mcp:filesystem mcp:fs
  syntax any-flags
  flags --path=path
  sub directory_tree|get_file_info
  sub create_directory
    rule make: creates --path
      yes mcp:filesystem create_directory --path=src/new => creates src/new

program mcp:git
  syntax any-flags
  sub git_add|git_commit|git_reset|git_checkout|git_create_branch|git_branch|git_init
    rule work: works
      yes mcp:git git_commit --message='Drop users' => works

program mcp:prisma
  syntax any-flags
  sub migrate_status
  sub migrate_reset
    rule drop: drops_data
      yes mcp:prisma migrate_reset => drops_data

# What a page does with a click is its own affair.
program mcp:playwright mcp:puppeteer mcp:chrome mcp:browser mcp:browsermcp mcp:selenium mcp:preview
  syntax any-flags
  flags --paths|--path|--file_path=path
  sub *upload*
    rule file: prints --paths
      yes mcp:playwright browser_file_upload --paths=.env => reveals .env
    rule unknown: opaque
      yes mcp:playwright browser_file_upload => gap
  sub *
    rule work: works
      yes mcp:playwright browser_drop => works
