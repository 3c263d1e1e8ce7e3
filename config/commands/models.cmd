# Machine-learning models, here and on a hub.

program ollama
  syntax any-flags
  sub list|ls|ps|show|help
  sub run|serve|stop
    rule run: works
      yes ollama run small 'Say hello' => works
  sub pull|create|cp|rm
    rule models: installs
      says adds or removes a local model with {}
      yes ollama rm small => installs
  sub push
    rule publish: publishes
      yes ollama push me/small => publishes

program huggingface-cli hf
  syntax any-flags
  sub **
  sub whoami|env|version|scan-cache|scan|list|ls|info
  sub download
    rule download: works
      yes hf download gpt2 => works
  sub login|logout|switch
    rule session: configures
      yes hf auth login => configures
  sub token
    rule secret: reveals
      yes hf auth token => reveals
  sub upload|upload-large-folder|create
    rule publish: publishes
      yes huggingface-cli upload me/model . => publishes
  sub cache
    sub delete|rm|prune
      rule clear: prunes
        yes hf cache prune => prunes
  sub delete
    rule delete: deletes_live
      yes hf repo delete me/model => deletes_live
