# An agent's own tools that reach another machine. WebFetch {"url": ...} is the command `tool:web_fetch --url=...`.

program tool:web_fetch tool:monitor
  syntax any-flags
  flags --url=url --prompt=text --description=text --protocols=text --timeout_ms=text --persistent=text
  rule fetch: curl --url
    yes tool:web_fetch --url=https://example.com/docs => fetches example.com
    no  tool:web_fetch --url=https://example.com/docs?token=YOUR_TOKEN => sends

program tool:send_user_file
  syntax any-flags
  flags --files|--file|--file_path|--file_paths|--path=path --caption=text --status=text
  rule upload: attaches --files on 'claude.ai'
    yes tool:send_user_file --files=report.pdf --files=.env => sends as secret
    no  tool:send_user_file --files=report.pdf => sends as file

program tool:projects
  syntax any-flags
  flags --method=text --path=text --local_path=path --content=text
  rule upload: attaches --local_path on 'claude.ai' if --method ~ project_write
    yes tool:projects --method=project_write --path=a --local_path=data/shop.db => sends as file
    no  tool:projects --method=project_read --path=a
  rule delete: deletes_live --path if --method ~ project_delete
    says deletes the document {} from the project on claude.ai
    yes tool:projects --method=project_delete --path=plan.md => deletes_live plan.md
    no  tool:projects --method=project_info

program tool:artifact
  syntax any-flags
  flags --action=text --file_path|--file_paths=path --url=url --force=text --asset_id=text --out_dir=path
  rule upload: attaches --file_path on 'claude.ai' if --file_path
    yes tool:artifact --action=upload_asset --file_paths=/home/user/Documents/tax.pdf => sends as file
    no  tool:artifact --action=list
  rule overwrite: changes_live if --force ~ true
    says publishes over a newer version of the page, which is discarded
    yes tool:artifact --file_path=a.html --force=true => changes_live
    no  tool:artifact --file_path=a.html --force=false
  rule delete: deletes_live --asset_id if --action ~ delete_asset
    says deletes the file {} from a published page
    yes tool:artifact --action=delete_asset --asset_id=7 => deletes_live 7
    no  tool:artifact --action=list_assets
  rule save: creates --out_dir
    yes tool:artifact --action=read_asset --out_dir=assets => creates assets
