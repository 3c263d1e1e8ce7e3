riskgate_library(gate riskgate_analysis riskgate_spec riskgate_model riskgate_store)
target_link_libraries(riskgate_gate PRIVATE dep::toml)
riskgate_embed(riskgate_gate questions config/questions.txt)
