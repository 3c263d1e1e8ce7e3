riskgate_library(spec riskgate_base)
target_link_libraries(riskgate_spec PRIVATE dep::yaml)
