riskgate_library(spec riskgate_base)
target_link_libraries(riskgate_spec PRIVATE dep::yaml)
riskgate_embed(riskgate_spec action_risk_gate config/specs/action-risk-gate.json)
riskgate_embed(riskgate_spec action_risk_gate_measure config/specs/action-risk-gate.measure.yml)
riskgate_embed(riskgate_spec command_guard config/specs/command-guard.yml)

riskgate_build_tool(compile_spec riskgate_spec compile_main.cpp)
