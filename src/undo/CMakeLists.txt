riskgate_library(undo riskgate_gate)
