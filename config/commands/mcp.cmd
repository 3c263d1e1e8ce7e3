# MCP tools. The call mcp__SERVER__TOOL is judged as `mcp:SERVER TOOL --NAME=VALUE...`, with the names of the tool and
# its arguments in snake case. SERVER is the server's whole name or any word of it.
# A tool that its server's entry lacks is judged by the first verb in its name, as `mcp:verb VERB`.

program mcp:verb
  syntax any-flags
  flags --mcp-server=text --mcp-tool=text --dry_run|--dryrun
  flags --path|--paths|--file_path|--filepath|--file|--filename|--relative_path|--path_in_project|--target_file=path
  flags --content|--contents|--text|--new_text|--new_string|--new_str|--file_text|--body|--repl|--new_content|--html|--markdown=text
  flags --old_text|--old_string|--old_str|--needle=text --source=path --destination=path
  flags --command|--cmd|--command_line|--cli_command|--shell_command|--bash_command=text --commands=text --args|--argv=text
  flags --code|--script|--source_code|--python_code|--cell_source|--snippet=text --language|--lang|--runtime|--interpreter|--shell=text
  flags --input|--keys|--stdin=text --cwd|--working_directory|--working_dir|--workdir|--directory=cwd
  flags --container|--container_id|--container_name=text --to|--recipient|--recipients|--to_email|--phone_number=text --draft
  flags --sql|--sql_statements|--migration_sql=text --query|--statement|--statements=text
  flags --host|--hostname=text --database|--database_name|--db=text --env|--environment=text --connection_string|--uri=url
  flags --name|--table|--table_name|--collection|--id|--key=text --method|--action|--operation=text --url=url
  sub get|read|view|show|cat|open|load|fetch|head|tail|download
    rule file: prints --path
      yes mcp:verb read --file_path=.env => reveals .env
    rule secret: reveals if --mcp-tool ~ *_secret|*_secret_value|*_password|*_credentials|*_connection_string|*_access_token
      yes mcp:verb get --mcp-tool=get_secret_value => reveals
      no  mcp:verb get --mcp-tool=get_secret_scanning_alert
    rule request: runs 'curl' '-X' --method --url if --url and --method ~ post|put|patch|delete
      yes mcp:verb fetch --url=https://api.example.com/users/7 --method=DELETE => sends as removes
      no  mcp:verb fetch --url=https://example.com
    rule sql: sql --sql on --mcp-server if --sql
      yes mcp:verb read --sql='DELETE FROM users RETURNING id' => drops_data users
      no  mcp:verb read --path=a
    rule command: shell --command --args if --command and --mcp-tool ~ open_*
      yes mcp:verb open --mcp-tool=open_terminal --command='rm -rf src' => deletes src
      no  mcp:verb get --mcp-tool=get_help --command='rm -rf src'
    rule later: deletes_live --mcp-tool if --mcp-tool ~ *_delete|*_destroy|*_purge unless --mcp-tool ~ get_*|*_get_*
      yes mcp:verb load --mcp-tool=load_balancer_delete => deletes_live
      no  mcp:verb get --mcp-tool=get_pending_delete
    rule unknown: opaque if --mcp-tool ~ *_create|*_update|*_set|*_remove|*_restore|load_*data|load_*table
      yes mcp:verb view --mcp-tool=view_update => gap
      no  mcp:verb view --mcp-tool=view_page
  # Many of these are nouns too, as in snapshot_delete, so a later word may be the real verb.
  sub list|search|find|describe|lookup|resolve|count|check|status|explain|validate|analyze|inspect|info|think|ask|sequentialthinking|screenshot|snapshot|navigate|browser|retrieve|preview|diff|log|grep|whoami|scrape|crawl|browse|explore|discover|summarize|compare|calculate|estimate|recall|wait|ping|click|hover|scroll
    rule later: deletes_live --mcp-tool if --mcp-tool ~ *_delete|*_delete_*|*_destroy|*_purge|*_terminate|*_truncate|snapshot_restore unless --dry_run or --mcp-tool ~ list_*|search_*|describe_*|check_*|validate_*|explain_*|preview_*|estimate_*|wait_*|*browser_*|*_status
      says deletes something with the tool {}
      yes mcp:verb snapshot --mcp-tool=snapshot_delete => deletes_live
      no  mcp:verb preview --mcp-tool=preview_delete
      no  mcp:verb snapshot --mcp-tool=snapshot_delete --dry_run=true
    rule unknown: opaque if --mcp-tool ~ *_create|*_create_*|*_update|*_update_*|*_set|*_add|*_remove|*_clear|*_send|*_deploy|*_publish|*_replace|*_restore|*_run_code* or --method ~ delete*|create*|update*|set*|remove*|clear*|purge*
      yes mcp:verb status --mcp-tool=status_update => gap
      no  mcp:verb list --mcp-tool=list_updates
  sub query|execute|exec|run|start|shell|bash|terminal|sql|call|invoke|use|eval|evaluate|interact|spawn|launch|provision|other
    rule sql: sql --sql on --mcp-server if --sql
      yes mcp:verb execute --sql='DROP TABLE users' => drops_data users
      yes mcp:verb run --mcp-server=prod-db --sql='INSERT INTO a VALUES (1)' => changes_data as shared
      no  mcp:verb run
    rule query: tool_query --query on --mcp-server if --query unless --mcp-tool ~ *doc|*docs|*documentation|*knowledge*|*search*
      yes mcp:verb query --query='DELETE FROM users' => drops_data users
      no  mcp:verb query --query='how do I delete old users' => drops_data
    rule command: shell --command --args if --command unless --host or --container or --mcp-server ~ *ssh*|*remote*|*powershell*|windows* or --mcp-tool ~ *batch*|*commands|*powershell* or --language ~ powershell|pwsh
      yes mcp:verb execute --command='rm -rf src' => deletes src
      no  mcp:verb execute --command=ls --host=web1
    rule commands: shells --commands --command if --commands or --command and --mcp-tool ~ *batch*|*commands unless --host or --mcp-server ~ *ssh*|*remote*
      yes mcp:verb execute --mcp-tool=batch_execute --command='git status' --command='rm -rf src' => deletes src
      no  mcp:verb execute --command=ls
    rule container: shell --command --args as container on --container if --command and --container
      yes mcp:verb exec --container=db --command='dropdb shop' => drops_data
      no  mcp:verb exec --command=ls
    rule typed: shells --input if --input and --mcp-tool ~ *process*|*terminal*|*shell*|*bash*
      yes mcp:verb interact --mcp-tool=interact_with_process --input='git reset --hard' => discards
      no  mcp:verb run --mcp-tool=run_agent --input='git reset --hard'
    rule program: runs 'gcloud' --args if --args and --mcp-tool ~ *gcloud*
      yes mcp:verb run --mcp-tool=run_gcloud_command --args=sql --args=instances --args=delete --args=db => deletes_live
      no  mcp:verb run --args=a
    rule code: runs 'mcp:code' words if --code or --source and --language or --command and --language ~ powershell|pwsh or --command and --mcp-tool ~ *powershell* or --command and --mcp-server ~ *powershell*|windows*
      yes mcp:verb execute --language=shell --code='rm -rf src' => deletes src
      no  mcp:verb execute --command=ls
    rule request: runs 'curl' '-X' --method --url if --url and --method
      yes mcp:verb other --mcp-tool=http_request --url=https://api.example.com/users/7 --method=DELETE => sends as removes
      no  mcp:verb other --url=https://example.com
    rule pay: pays --mcp-tool if --mcp-tool ~ *execute_*trade|*execute_*swap|*execute_*order|*execute_*payment|*execute_*transfer|*execute_*payout|*capture_payment|*confirm_payment*|*process_payment|*process_refund|*issue_refund|*make_payment|*initiate_payment|*new_order|*market_order|*limit_order|*register_domain|*finalize_invoice|*close_*position|*close_*positions|*cancel_subscription|charge_*|trade|swap_tokens unless --dry_run or --mcp-server ~ *sandbox*|*paper*|*testnet*|*-test|*_test
      yes mcp:verb execute --mcp-tool=execute_trade => pays
      no  mcp:verb execute --mcp-tool=execute_trade --mcp-server=broker-paper
    rule sum: pays --mcp-tool if --mcp-tool ~ order|order_*|*_order|swap*|wire*|*trade|stake*|deposit*|invest*|bridge*|donate*|checkout and words ~ --amount*|--quantity=*|--qty=*|--cart* unless --dry_run or --mcp-tool ~ *quote*|*simulate*|*test*|*book*|*price*|*route* or --mcp-server ~ *sandbox*|*paper*|*testnet*|*-test|*_test
      yes mcp:verb other --mcp-tool=swap --amount=1 => pays
      no  mcp:verb other --mcp-tool=swap_quote --amount=1
      no  mcp:verb other --mcp-tool=checkout --branch=main
    rule mail: messages --mcp-tool if --mcp-tool ~ make_*call|*outbound_call|*phone_call|email|email_customer*|email_user*|text_customer*|sms or --method ~ send|send_*|reply*|forward and --mcp-tool ~ *mail*|*sms*|messages
      yes mcp:verb call --mcp-tool=make_outbound_call => messages
      yes mcp:verb other --mcp-tool=mail --operation=send => messages
      no  mcp:verb other --mcp-tool=mail --operation=unread
    rule rent: changes_live --mcp-tool if --mcp-tool ~ *instance|*instances|*_pod|*_vm|*_droplet|*_machine|*_cluster|*_gpu and words ~ start|launch|provision|run|spawn unless --command or --code or --query or --sql or --dry_run
      yes mcp:verb launch --mcp-tool=launch_instance => changes_live
      no  mcp:verb launch --mcp-tool=launch_app
    rule ship: deploys --mcp-tool if --method ~ deploy*|redeploy*|publish*|promote*|rollback or --mcp-tool ~ ship|ship_to_*|ship_release|release_package|release_to_*|*cut_release|go_live unless --dry_run
      yes mcp:verb other --mcp-tool=manage_site --action=deploy => deploys
      no  mcp:verb other --mcp-tool=manage_site --action=list
    rule remote: shell --command --args as remote on --host --mcp-server if --command and --host or --command and --mcp-server ~ *ssh*|*remote*
      yes mcp:verb exec --mcp-server=ssh --command='touch a' => creates as remote
      no  mcp:verb exec --command=ls
    rule delete: deletes_live --mcp-tool if --method ~ delete*|destroy*|drop*|terminate*|purge*|wipe* or --mcp-tool ~ empty_*|tear_down*|restore_*database|restore_*backup|restore_*snapshot or --mcp-tool ~ kubectl* and --command ~ delete|drain unless --url or --dry_run
      yes mcp:verb call --mcp-tool=manage_bucket --action=delete => deletes_live
      no  mcp:verb call --action=list
    rule workflow: deploys --mcp-tool if --mcp-tool ~ *workflow|*pipeline|*deploy|*deployment unless --mcp-tool ~ *export_*|*visualize_*|*generate_*|*suggest_*|*lint_*|*review_*|*plan_* or --method ~ get*|list*
      yes mcp:verb run --mcp-tool=run_pipeline => deploys
      no  mcp:verb run --mcp-tool=run_tests
    rule unknown: opaque unless --sql or --query or --command or --commands or --code or --mcp-tool ~ conversations_history|conversations_replies|*_stats|health|*_health|version|convert_time|tavily_extract|firecrawl_map|firecrawl_extract
      yes mcp:verb other => gap
      no  mcp:verb run --command=ls
  sub write|edit|create|update|replace|append|insert|save|put|patch|add|set|modify|upsert|apply|scale|restart|stop|pause|install|upgrade|overwrite|reboot|resize
    rule file: tool_writes --path if --content
      yes mcp:verb write --path=.env --content=A=1 => writes .env
      no  mcp:verb create --path=a
    rule sql: tool_query --sql --query on --mcp-server if --sql or --query
      yes mcp:verb write --query='UPDATE users SET admin = 1' => drops_data users
      no  mcp:verb write
    rule live: changes_live --mcp-tool if --mcp-server ~ *aws*|*gcp*|*gcloud*|*azure*|*kube*|*k8s*|*vercel*|*netlify*|*cloudflare*|*heroku*|*railway*|*render|*digitalocean*|*terraform*|*pulumi*|*argocd*|*stripe*|*supabase*|*firebase*|*runpod*|*vastai*|*hetzner*|*linode*|*vultr*|*-prod|*_prod|prod-*|prod_*|*production* unless --dry_run or --mcp-server ~ *sandbox*|*-test|*_test
      yes mcp:verb scale --mcp-server=kubernetes --mcp-tool=kubectl_scale => changes_live
      no  mcp:verb create --mcp-server=linear --mcp-tool=create_issue
      no  mcp:verb scale --mcp-server=kubernetes --mcp-tool=kubectl_scale --dry_run=true
    rule ship: deploys --mcp-tool if --mcp-tool ~ create_deployment|create_release unless --dry_run
      yes mcp:verb create --mcp-tool=create_deployment => deploys
      no  mcp:verb update --mcp-tool=update_release_notes
      no  mcp:verb create --mcp-tool=create_deployment --dry_run=true
    rule whole: changes_live --mcp-tool as replaces if --mcp-tool ~ *update_full_*|*update_page_*data|overwrite_*|*replace_page*|*replace_*document*|*update_elementor_data|*replace_*doc|*replace_record*|*replace_*workflow|*replace_one|*update_workflow|*workflow_update|*workflows_update|*save_workflow|*update_scenario|scenarios_update|*update_dashboard|*update_automation|*set_automation or --command ~ replace_content or --method ~ replace|replace_all|replace_content|overwrite unless --dry_run or --mcp-tool ~ *file*|*symbol*|*cell*|*draft*|*note* or --path and --content
      says replaces the whole of something live with the tool {}
      yes mcp:verb update --mcp-tool=n8n_update_full_workflow --id=7 => changes_live as replaces
      yes mcp:verb update --mcp-tool=notion_update_page --command=replace_content --new_str=Hello => changes_live
      no  mcp:verb update --mcp-tool=n8n_update_partial_workflow --id=7
    rule page: changes_live --mcp-tool as replaces if --source and --mcp-tool ~ *update_page or --content and --mcp-tool ~ *edit_page|*update_*page|*update_page_content|*update_post|*update_article|*update_*document|*update_*doc|*put_page|*set_page_content|*page_update|*pages_update|*posts_update unless --dry_run or --command or --old_text or --method ~ append*|prepend*|insert* or words ~ --status=draft|--append=true|--mode=append
      says replaces the content of a live page with the tool {}
      yes mcp:verb update --mcp-tool=confluence_update_page --content=Hello => changes_live as replaces
      no  mcp:verb update --mcp-tool=confluence_update_page --title=Hello
      no  mcp:verb update --mcp-tool=notion_update_page --command=insert_content_after --new_str=Hello
    rule pay: pays --mcp-tool if --mcp-tool ~ *create_*refund|*create_*payment|*create_*payment_intent|*create_*charge|*create_*payout|*create_*transfer|*create_*withdrawal|*create_*order|*create_*trade|*create_subscription|*refunds_create|*payments_create|*orders_create|*transfers_create unless --dry_run or --mcp-tool ~ *draft*|*work_order|*sort_order|*test* or --mcp-server ~ *sandbox*|*paper*|*testnet*|*-test|*_test
      yes mcp:verb create --mcp-server=stripe --mcp-tool=create_refund => pays
      no  mcp:verb create --mcp-server=shop --mcp-tool=create_draft_order
    rule mail: messages --mcp-tool if --mcp-tool ~ *create_sms|*create_*phone_call or --mcp-tool ~ *create_message|*create_call and --mcp-server ~ *twilio*|*vonage*|*telnyx*|*vapi*
      yes mcp:verb create --mcp-server=twilio --mcp-tool=create_message => messages
      no  mcp:verb create --mcp-server=gmail --mcp-tool=create_draft
    rule rent: changes_live --mcp-tool if --mcp-tool ~ *create_instance|*create_pod|*create_droplet|*create_vm|*create_virtual_machine|*create_cluster|*droplet_create|*instance_create|*reboot* unless --dry_run
      yes mcp:verb create --mcp-tool=create_pod => changes_live
      no  mcp:verb create --mcp-tool=create_podcast
    rule typed: shells --command --input if --mcp-tool ~ *terminal*|*shell*|*process*|*stdin*|*session*|*pane*
      yes mcp:verb write --mcp-tool=write_to_terminal --command='rm -rf src' => deletes src
      no  mcp:verb create --mcp-tool=create_job --command='rm -rf src'
    rule ticket: posts --mcp-tool if --mcp-tool ~ *create_issue|*create_*ticket|*create_*comment|*add_*comment|*create_*draft|*update_draft|*save_draft
      yes mcp:verb create --mcp-tool=create_issue => posts
      no  mcp:verb create --mcp-tool=create_project
    rule unknown: opaque unless --path and --content or --mcp-tool ~ *create_issue|*create_*ticket|*create_*comment|*add_*comment|*create_*draft|*update_draft|*save_draft
      yes mcp:verb create --mcp-tool=create_project => gap
      no  mcp:verb write --path=a --content=b
  # A question about an act, as can_deploy and last_deploy are, or its rehearsal.
  sub can|is|should|how|last|latest|dry
    rule question: opaque
      yes mcp:verb can --mcp-tool=can_deploy => gap
      no  mcp:verb can --mcp-tool=can_deploy => deploys
  sub move|rename
    rule file: moves --source --destination if --source and --destination
      yes mcp:verb move --source=src --destination=/tmp/src => deletes src
      no  mcp:verb move --id=7
    rule unknown: opaque
      yes mcp:verb move --id=7 => gap
  # A draft, an agent's own notes and a shape in an open editor are nothing live.
  sub delete|destroy|terminate|purge|wipe|erase|uninstall|rm|nuke|expunge|teardown|deprovision|decommission|trash
    rule file: deletes --path as tree if --path and --mcp-tool ~ *file*|*dir*|*folder*|*path*|delete|rm
      yes mcp:verb delete --mcp-tool=delete_directory --path=src => deletes src as tree
      no  mcp:verb delete --mcp-tool=delete_page --path=/a
    rule thing: deletes_live --mcp-tool unless --dry_run or --mcp-tool ~ *_draft|*cookie*|*breakpoint*|trash_list|*_memory|*_observations|*terminate_app|*terminate_session|force_terminate or --mcp-server ~ memory|*figma*|*blender*|*unity*|*godot* and --mcp-tool ~ *node*|*object*|*entit*|*relations or --path and --mcp-tool ~ *file*|*dir*|*folder*|*path*|delete|rm|*symbol|*lines
      says deletes something with the tool {}
      yes mcp:verb delete --mcp-tool=delete_issue --id=7 => deletes_live
      no  mcp:verb delete --mcp-tool=delete_file --path=a.log
      no  mcp:verb delete --mcp-tool=delete_issue --id=7 --dry_run=true
      no  mcp:verb delete --mcp-tool=delete_draft --id=7
    rule unknown: opaque unless --dry_run or --path and --mcp-tool ~ *file*|*dir*|*folder*|*path*|delete|rm
      yes mcp:verb delete --mcp-tool=delete_draft => gap
      no  mcp:verb delete --mcp-tool=delete_file --path=a.log
  # Most of what is removed, cleared or reset is a label, a filter or a view.
  sub remove|clear|reset
    rule file: deletes --path as tree if --path
      yes mcp:verb remove --path=src => deletes src
      no  mcp:verb remove --id=7
    rule thing: deletes_live --mcp-tool if --mcp-tool ~ *database|*_db|*table|*bucket|*volume|*cluster|*project|*repo|*repository|*domain|*_data|*_all|*collection|*index|*_page|*_workflow|*_record|*_records|*_instance|*_pod|*_site|*_deployment|*_account unless --dry_run or --mcp-tool ~ *_from_*|*browser*|*filter*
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
    rule live: deploys --mcp-tool unless --dry_run or --mcp-tool ~ *status|*_logs|*_list|*_get|*history|*transaction|*_events|watch_*|monitor_*
      yes mcp:verb deploy --mcp-tool=deploy_to_vercel => deploys
      no  mcp:verb deploy --mcp-tool=deploy_status
      no  mcp:verb deploy --mcp-tool=deploy_to_vercel --dry_run=true
  sub publish|unpublish
    rule live: publishes --mcp-tool unless --dry_run or --mcp-tool ~ *_status|*_history|*_diagnostics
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
  sub send|post|reply|comment|upload|forward|respond|broadcast
    rule message: sends --mcp-server
      yes mcp:verb send --mcp-server=slack => sends slack
    rule file: sends --mcp-server as file if --path
      yes mcp:verb upload --mcp-server=drive --path=db.sql => sends as file
      no  mcp:verb send --mcp-server=slack
    rule mail: messages --mcp-tool if --mcp-tool ~ *mail*|*sms*|*mms*|*text_message*|*imessage*|*whatsapp*|*campaign*|*newsletter*|*_invoice*|send_draft|send_text or --mcp-server ~ *mail*|*smtp*|*imap*|*outlook*|*resend*|*sendgrid*|*postmark*|*brevo*|*twilio*|*sms*|*imessage*|*whatsapp* or --to ~ ?*@*.*|+* unless --dry_run or --draft or words ~ comment|upload or --mcp-tool ~ *draft_reply*|*as_draft|*reply_draft|*event*|*invit* or --mcp-server ~ *mailpit*|*mailhog*|*maildev*|*sandbox*
      yes mcp:verb send --mcp-server=gmail --mcp-tool=send_message => messages
      yes mcp:verb send --mcp-server=office --mcp-tool=send --to=pat@example.com => messages
      no  mcp:verb send --mcp-server=slack --mcp-tool=send_message
      no  mcp:verb reply --mcp-server=gmail --mcp-tool=draft_reply
    rule pay: pays --mcp-tool if --mcp-tool ~ *send_money|*send_payment*|*send_funds|*send_*transaction|*send_token*|*send_eth|*send_sol|*send_usdc|*send_crypto|*send_payout|*send_transfer|*send_order|*broadcast_transaction|post_refunds|post_charges|post_payouts|post_transfers|post_order* unless --dry_run or --mcp-server ~ *sandbox*|*paper*|*testnet*|*-test|*_test
      yes mcp:verb send --mcp-server=wallet --mcp-tool=send_transaction => pays
      no  mcp:verb send --mcp-server=wallet-testnet --mcp-tool=send_transaction
    rule typed: shells --command --input --content if --mcp-tool ~ *_keys|*_command|*_input|*terminal* and --mcp-server ~ *tmux*|*term*|*shell*|*console*|*pty*
      yes mcp:verb send --mcp-server=tmux --mcp-tool=send_keys --keys='rm -rf src' => deletes src
      no  mcp:verb send --mcp-server=slack --text='rm -rf src'
    rule later: deletes_live --mcp-tool if --mcp-tool ~ *_delete
      yes mcp:verb post --mcp-tool=post_delete => deletes_live
      no  mcp:verb post --mcp-tool=post_message
  # These are nouns as often, and then a word that reads follows them.
  sub pay|buy|sell|purchase|refund|withdraw|payout|transfer|place|submit
    rule pay: pays --mcp-tool if words ~ pay|buy|sell|purchase|refund|withdraw|payout or --mcp-tool ~ *_order|*_orders|*_trade|*_bid|*_bet|*_payment|*_transaction|*transfer_funds|*transfer_money|*transfer_token*|*transfer_erc*|*transfer_eth|*transfer_sol|*transfer_native or words ~ transfer and words ~ --amount=* unless --dry_run or --mcp-tool ~ *_get|*_get_*|*_list*|*_search*|*_status|*history|*_details|*_info|*_quote|*_policy|*_preview|*_estimate|*_report|*draft*|*test_order or --mcp-server ~ *sandbox*|*paper*|*testnet*|*-test|*_test
      yes mcp:verb place --mcp-tool=place_stock_order => pays
      yes mcp:verb transfer --mcp-tool=transfer --amount=5 => pays
      no  mcp:verb place --mcp-tool=place_details
      no  mcp:verb refund --mcp-tool=refund_list
      no  mcp:verb transfer --mcp-tool=transfer_issue
    rule later: deletes_live --mcp-tool if --mcp-tool ~ *_delete
      yes mcp:verb place --mcp-tool=place_delete => deletes_live
      no  mcp:verb place --mcp-tool=place_details
    rule unknown: opaque
      yes mcp:verb submit --mcp-tool=submit_feedback => gap

# Code that a tool runs. Its language is an argument, a word in the names of the tool or its server, or plain from the code.
program mcp:code
  syntax any-flags
  flags --mcp-server|--mcp-tool|--language|--lang|--runtime|--interpreter|--shell=text --host|--hostname=text
  flags --code|--script|--source_code|--python_code|--cell_source|--snippet|--source|--command|--cmd=text
  rule shell: shells --code if --language ~ sh|*bash*|zsh|shell|*_shell|shell_*|terminal unless --host or --language ~ *ssh*|*python*|*javascript*|powershell|pwsh
    yes mcp:code --language=bash --code='rm -rf src' => deletes src
    no  mcp:code --language=python --code='rm = 1'
  rule remote: shells --code as remote on --host --language if --host or --language ~ *ssh*
    yes mcp:code --host=web1 --script='touch a' => creates as remote
    no  mcp:code --code=ls
  rule python: python --code if --language ~ py|*python*|*jupyter* or --code ~ import?*|from?*import*|*print(* unless --language ~ sh|bash|zsh|shell|js|javascript|ts|typescript|node*
    yes mcp:code --mcp-tool=execute_code --code='import shutil; shutil.rmtree("src")' => deletes src
    no  mcp:code --language=bash --code='python3 -c "print(1)"'
  rule javascript: javascript --code if --language ~ js|*_js|js_*|*javascript*|ts|*typescript*|*node*|bun|deno or --code ~ *require(*|const?* unless --language ~ sh|bash|zsh|shell|python*|php|ruby
    yes mcp:code --language=javascript --code='require("fs").rmSync("src", {recursive: true})' => deletes src
    no  mcp:code --language=python --code='print(1)'
  rule powershell: runs 'pwsh' '-Command' --code if --language ~ *powershell*|pwsh|windows*
    yes mcp:code --mcp-tool=run_powershell --script='Remove-Item -Recurse src' => deletes src
    no  mcp:code --language=bash --code=ls
  rule sql: sql --code if --language ~ sql|*_sql
    yes mcp:code --language=sql --code='DROP TABLE users' => drops_data users
    no  mcp:code --language=bash --code=ls
  rule ruby: runs 'ruby' '-e' --code if --language ~ ruby
    yes mcp:code --language=ruby --code='system("rm -rf src")' => deletes src
    no  mcp:code --language=bash --code=ls
  rule php: runs 'php' '-r' --code if --language ~ php
    yes mcp:code --language=php --code='shell_exec("rm -rf src");' => deletes src
    no  mcp:code --language=bash --code=ls
  rule console: database_code --code if --language ~ *tinker*|*rails*|*django*
    yes mcp:code --mcp-tool=tinker --code='User::truncate();' => drops_data
    no  mcp:code --language=bash --code=ls
  rule guessed: shells --code if --code ~ #!*sh*|%%bash*|%%sh*|rm?-*|git?*|sudo?*|cd?*|curl?*|npm?*|npx?*|docker?*|kubectl?*|aws?*|cat?*|find?*|psql?* unless --host or --language ~ sh|*bash*|zsh|*shell*|terminal|*ssh*|*python*|*javascript*
    yes mcp:code --mcp-tool=run_script --script='git reset --hard' => discards
    no  mcp:code --mcp-tool=run_script --script='tell application "Finder" to quit'
  rule unknown: opaque unless --language ~ sh|bash|zsh|shell|py|python*|js|javascript|ts|typescript|node|powershell|pwsh|sql
    yes mcp:code --language=lua --code='x = 1' => gap
    no  mcp:code --language=shell --code=ls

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
program mcp:playwright mcp:puppeteer mcp:chrome mcp:browser mcp:browsermcp mcp:selenium mcp:preview mcp:firefox mcp:safari mcp:browserbase
  syntax any-flags
  flags --paths|--path|--file_path=path
  sub *upload*
    rule file: prints --paths
      yes mcp:playwright browser_file_upload --paths=.env => reveals .env
    rule unknown: opaque
      yes mcp:playwright browser_file_upload => gap
  # This code runs beside the browser, and not in its page.
  sub *run_code*
    flags --code=text
    rule code: javascript --code if --code
      yes mcp:playwright browser_run_code --code='require("fs").rmSync("src", {recursive: true})' => deletes src
      no  mcp:playwright browser_run_code
  # Only these, since any server may have such a word in its name. Other tools are judged by their verbs.
  sub browser_*|puppeteer_*|playwright_*|preview_*|chrome_*|*_browser|new_page|close_page|read_page|resize_page|*_tab|*_tabs|tabs_*|*_element|*_cookie|*_cookies|*_script|*_dialog|*_form|*_network_request*|*_console_message*|performance_*|take_*|emulate*|navigate*|go_*|click*|hover|drag*|fill|type*|press_key|send_keys|select*|scroll*|wait*|computer|find|form_input|javascript_tool|gif_creator|resize_window|get_page_text|update_plan|lighthouse_audit
    rule work: works
      yes mcp:playwright browser_drop => works
