riskgate_library(base dep::fmt Threads::Threads)
target_link_libraries(riskgate_base PRIVATE dep::simdjson dep::re2 dep::crypto dep::utf8proc dep::yaml dep::zlib)
target_compile_definitions(riskgate_base PRIVATE RISKGATE_STATIC_BUILD=$<BOOL:${RISKGATE_STATIC}>)
target_compile_options(riskgate_base PRIVATE $<$<CONFIG:Release>:-O2>)
