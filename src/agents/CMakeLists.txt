riskgate_library(agents riskgate_gate)
riskgate_embed(riskgate_agents opencode_plugin src/agents/opencode/plugin.js)
