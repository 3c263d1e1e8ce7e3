riskgate_library(secrets riskgate_base)
riskgate_embed(riskgate_secrets tokens config/tokens.txt TABLE)
