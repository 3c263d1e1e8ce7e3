riskgate_library(world riskgate_facts)
target_link_libraries(riskgate_world PRIVATE dep::zlib)
