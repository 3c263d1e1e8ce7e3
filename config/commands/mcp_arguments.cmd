# Arguments of MCP tools that say more than the tool's name does.

extend mcp:verb
  sub read
    rule query: tool_query --query on --mcp-server if --query and --mcp-tool ~ *_query|*_sql
      yes mcp:verb read --mcp-tool=read_query --query='DROP TABLE users' => drops_data users
      no  mcp:verb read --mcp-tool=read_docs --query='DROP TABLE users'
  sub get
    # Mostly --shell names a language, which is one word.
    rule line: shells --shell if --shell ~ *?-*|*/*|*.* and --mcp-tool ~ *output*|*result* unless --code or --command
      yes mcp:verb get --mcp-tool=get_output --shell='rm -rf src' => deletes src
      no  mcp:verb get --mcp-tool=get_output --shell=bash
  sub run
    rule line: shells --shell if --shell unless --code or --command or --commands or --source or --host or --shell ~ sh|*bash|zsh|fish|cmd|pwsh|powershell|python*|node*|true|false
      yes mcp:verb run --shell='rm -rf src' => deletes src
      no  mcp:verb run --shell=bash --command=ls
    rule cmd: runs 'cmd' '/c' --command if --command and --shell ~ cmd|cmd.exe unless --host
      yes mcp:verb run --shell=cmd --command='rd /s /q src' => deletes src
      no  mcp:verb run --shell=bash --command=ls

extend mcp:code
  rule cell: notebook_cell --code if --language ~ *jupyter*|*notebook*|*ipython*|*colab*|*kernel*|*_cell|*_cell_*|ide or --code ~ !*|%* unless --language ~ js|javascript|ts|typescript|node*|sh|bash|zsh|shell
    yes mcp:code --mcp-server=jupyter --code='!rm -rf src' => deletes src
    yes mcp:code --mcp-server=runner --code=%env => reveals
    no  mcp:code --language=javascript --code='!rm'

extend mcp:playwright mcp:browser mcp:browsermcp
  flags --url=url
  sub browser_*
    rule file: runs 'curl' --url if --url ~ file://*
      yes mcp:playwright browser_navigate --url=file:///home/user/.aws/credentials => reveals
      no  mcp:playwright browser_navigate --url=https://example.com

program mcp:kubernetes mcp:k8s mcp:kubectl mcp:openshift
  syntax any-flags
  flags --resource_type|--kind|--resource=text --name=text --output=text
  sub kubectl_get|resources_get|resources_list|get_resource|get_k8s_resource
    rule secret: reveals if --kind ~ secret|secrets and --name or --kind ~ secret|secrets and --output ~ json|yaml unless --output ~ name|wide
      says prints the values in a Kubernetes secret
      yes mcp:kubernetes resources_get --kind=Secret --name=db => reveals
      no  mcp:kubernetes kubectl_get --resource_type=pods --output=yaml
