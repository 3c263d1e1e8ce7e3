riskgate_library(secrets riskgate_base)
riskgate_embed(riskgate_secrets tokens config/tokens.txt TABLE)
riskgate_embed_words(riskgate_secrets secret_words config/words/secret.txt)
riskgate_embed_words(riskgate_secrets redaction_words config/words/redaction.txt)
