riskgate_library(measure riskgate_agents)
target_link_libraries(riskgate_measure PRIVATE dep::csv dep::re2 Threads::Threads)
riskgate_embed(riskgate_measure page_style src/measure/page/page.css)
riskgate_embed(riskgate_measure page_script src/measure/page/page.js)
