riskgate_library(base dep::fmt Threads::Threads)
target_link_libraries(riskgate_base PRIVATE dep::simdjson dep::re2 dep::crypto)
