riskgate_library(syntax riskgate_base)
target_compile_options(riskgate_syntax PRIVATE $<$<CONFIG:Release>:-O2>)
