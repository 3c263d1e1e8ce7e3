riskgate_library(facts riskgate_base)
