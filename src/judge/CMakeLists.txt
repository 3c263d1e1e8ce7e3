riskgate_library(judge riskgate_facts)
riskgate_embed(riskgate_judge judge config/judge.txt TABLE)
riskgate_embed(riskgate_judge wording config/wording.txt TABLE)
riskgate_embed(riskgate_judge approvals config/approvals.txt TABLE)
