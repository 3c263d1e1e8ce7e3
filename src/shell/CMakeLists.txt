riskgate_library(shell riskgate_base)
