riskgate_library(model riskgate_secrets dep::curl)
target_compile_definitions(riskgate_model PRIVATE RISKGATE_USER_AGENT="riskgate/${PROJECT_VERSION}"
                           RISKGATE_STATIC_BUILD=$<BOOL:${RISKGATE_STATIC}>)
