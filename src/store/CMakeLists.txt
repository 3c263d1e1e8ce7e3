riskgate_library(store riskgate_base)
target_link_libraries(riskgate_store PRIVATE dep::sqlite)
