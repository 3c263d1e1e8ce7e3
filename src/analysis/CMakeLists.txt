riskgate_library(analysis riskgate_syntax riskgate_world riskgate_knowledge)
riskgate_embed(riskgate_analysis calls config/calls.txt TABLE)
riskgate_embed(riskgate_analysis orm config/orm.txt TABLE)
