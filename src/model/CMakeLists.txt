riskgate_library(model riskgate_secrets dep::curl)
target_link_libraries(riskgate_model PRIVATE dep::crypto)
target_compile_definitions(riskgate_model PRIVATE RISKGATE_USER_AGENT="riskgate/${PROJECT_VERSION}"
                           RISKGATE_STATIC_BUILD=$<BOOL:${RISKGATE_STATIC}>)
