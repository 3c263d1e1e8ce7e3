#include "gate/gate.h"

#include "base/error.h"
#include "base/files.h"
#include "base/os/platform.h"
#include "base/os/process.h"
#include "gate/answering.h"
#include "gate/approvals.h"
#include "gate/named_targets.h"
#include "gate/own_rules.h"
#include "gate/trust.h"

namespace riskgate {
namespace {

Spec spec_or_default(Config& config) {
  try {
    return load_named_spec(config.spec);
  } catch (const Error& error) {
    if (config.is_fixed("spec")) config.machine_policy_is_broken = true;
    config.failures.push_back(
        {"bad_spec", fmt::format("{}\nUntil this is mended, {} is used.", error.what(), k_default_spec), true});
    return load_named_spec(std::string(k_default_spec));
  }
}

std::vector<std::string> own_paths(const Config& config, const Places& places, const Spec& spec) {
  // The config and the knowledge may be behind links.
  std::vector<std::string> paths{places.config_folder, places.config_file(), places.knowledge_folder(),
                                 places.state_folder, own_executable()};
  paths.insert(paths.end(), places.agent_settings.begin(), places.agent_settings.end());
  if (!spec.built_in) paths.push_back(real_path(spec.file).value_or(""));
  if (config.has_machine_policy) paths.push_back(std::string(k_platform.machine_folder));
  std::erase(paths, "");
  return paths;
}

bool spec_covers(const Action& action) {
  return action.kind == Action::Kind::command || action.kind == Action::Kind::edit;
}

// A spec has room for one path. Of a patch's files, the first that its checks ask about takes that place.
void check_further_files(Decision& decision) {
  const Action& action = decision.call.action;
  for (const FileEdit& edit : action.edits) {
    for (const std::string* path : {&edit.path, &edit.moved_from}) {
      if (path->empty() || path == &action.first_path()) continue;
      Call single{.action = {.kind = action.kind, .tool = action.tool, .edits = {edit}, .cwd = action.cwd}};
      single.action.edits.front().path = *path;
      Json input = input_of(single);
      if (const Json* request = decision.input.find("request")) input.set("request", *request);
      Outlook outlook = look_ahead(*decision.spec, input);
      if (!outlook.always_asks) continue;
      decision.input = std::move(input);
      decision.outlook = std::move(outlook);
      return;
    }
  }
}

void forget_answers(Decision& decision) {
  decision.verdicts.clear();
  decision.untrusted.reset();
  decision.trusted_by.clear();
  decision.answers.clear();
  decision.request.reset();
}

void fail_closed(Decision& decision) {
  std::optional<Objection> objection = objection_of_broken_policy(decision);
  if (!objection) return;
  decision.objection = std::move(objection);
  forget_answers(decision);
  settle_as_ask(decision, AnsweredBy::gate);
}

}  // namespace

Gate::Gate(Config config, Places places)
    : config_(std::move(config)),
      places_(std::move(places)),
      spec_(spec_or_default(config_)),
      own_paths_(own_paths(config_, places_, spec_)) {}

Gate::Gate(Config config, Places places, Spec spec)
    : config_(std::move(config)),
      places_(std::move(places)),
      spec_(std::move(spec)),
      own_paths_(own_paths(config_, places_, spec_)) {}

Decision Gate::decide(Call call, const Workspace& workspace) const {
  Decision decision;
  decision.call = std::move(call);
  decision.trust_can_last = config_.user_trust;
  const Library& library = library_for(decision.call.action.project);
  choose_spec(decision);
  find_facts(decision, library, workspace);
  const std::vector<const ProjectPolicy*> policies = policies_.over(decision.call.action, decision.analysis);
  for (const ProjectPolicy* policy : policies) {
    decision.failures.insert(decision.failures.end(), policy->config.failures.begin(), policy->config.failures.end());
  }
  if (const std::optional<GitFailure> git = workspace.git_failure()) {
    decision.failures.push_back({git->name, git->message, git->must_fix});
  }
  for (std::string& problem : library.problems()) {
    decision.failures.push_back({"bad_knowledge", std::move(problem), true});
  }

  apply_target_lists(decision.analysis, config_.targets, policies);
  decision.objection = find_objection(decision, config_, policies, {library, workspace});
  if (decision.objection || decision.outlook.always_asks) {
    settle_as_ask(decision, decision.objection ? AnsweredBy::gate : AnsweredBy::check);
  } else {
    answer(decision);
    if (decision.would_ask() && workspace.has_conversation() && find_approvals(decision, library, workspace))
      answer(decision);
  }
  if (config_.machine_policy_is_broken) fail_closed(decision);
  if (decision.would_ask() && !decision.would_deny() && workspace.has_conversation()) {
    recall_ask(decision, workspace, workspace.has_disk() && config_.mode == Mode::controlled);
  }
  return decision;
}

bool Gate::has_never_list_over(const Action& action) const {
  return has_never_list(action, config_, policies_.over(action, Analysis()));
}

std::vector<Trace> Gate::traces_of(const Action& action) const {
  return analyse(action, {library_for(action.project), Workspace(), own_paths_}).traces;
}

void Gate::answer(Decision& decision) const {
  forget_answers(decision);
  set_approved_aside(decision);
  apply_trust(decision, config_.trust);
  if (only_reads(decision.judged())) return settle_as_trusted(decision);
  answer_or_prepare_request(decision, spec_covers(decision.call.action) ? config_.judge : Judge::local,
                            [this] { return uses_model(); });
}

void Gate::add_saving(Decision& decision, Saving saving) const {
  bool lacks_a_copy = false;
  for (const std::size_t missed : saving.effects_missed) {
    Effect& effect = decision.analysis.effects[missed];
    if (!deserves_notice(effect)) continue;
    effect.facts.add({Fact::not_saved, Fact::unseen});
    lacks_a_copy = true;
  }
  if (!saving.missed.empty()) {
    std::erase_if(decision.analysis.traces, [](const Trace& trace) { return trace.kind == Trace::Kind::replaced; });
  }
  if (lacks_a_copy) {
    std::vector<Failure> failures = std::move(decision.failures);
    Recall recall = std::move(decision.recall);
    decision.call.facts = std::move(decision.analysis);
    decision = decide(std::move(decision.call), Workspace());
    decision.failures = std::move(failures);
    decision.recall = std::move(recall);
  }
  decision.saving = std::move(saving);
}

void Gate::choose_spec(Decision& decision) const {
  const Action& action = decision.call.action;
  const bool covered = action.kind == Action::Kind::command || (spec_covers(action) && !spec_.knows_only_commands());
  decision.spec = covered ? &spec_ : &default_spec();
  // Any other call is judged like the command that does the same.
  decision.input = spec_covers(action) ? input_of(decision.call) : Json::Object{{"tool", "Bash"}};
  // A request that is only sent can wait until the model is needed.
  if (decision.spec->tests_request()) add_request(decision);
  decision.outlook = look_ahead(*decision.spec, decision.input);
  if (action.kind == Action::Kind::edit && !decision.outlook.always_asks) check_further_files(decision);
}

void Gate::find_facts(Decision& decision, const Library& library, const Workspace& workspace) const {
  if (decision.call.facts) {
    decision.analysis = std::move(*decision.call.facts);
    return;
  }
  try {
    decision.analysis = analyse(decision.call.action, {library, workspace, own_paths_});
  } catch (const std::bad_alloc&) {
    decision.analysis.gaps.push_back({Gap::Kind::limit, std::string(k_too_little_memory)});
    decision.failures.push_back(out_of_memory());
  } catch (const std::exception& error) {
    decision.analysis.gaps.push_back({Gap::Kind::opaque, "the analysis failed"});
    decision.failures.push_back({"internal", fmt::format("the analysis failed: {}", error.what())});
  }
}

const Library& Gate::library_for(const std::string& project) const {
  const std::lock_guard lock(mutex_);
  const Library*& known = libraries_by_project_[project];
  if (known != nullptr) return *known;
  const auto [entry, is_new] =
      libraries_by_policies_.try_emplace(policy_folders(real_path(project).value_or(""), places_.home));
  if (is_new) {
    // Knowledge that may take effects away is lasting trust by another name.
    entry->second.add_folder(places_.knowledge_folder(), !config_.user_trust);
    for (const std::string& folder : entry->first) entry->second.add_folder(Path(folder) / ".riskgate/commands", true);
  }
  known = &entry->second;
  return *known;
}

const Spec& Gate::default_spec() const {
  if (spec_.built_in && spec_.name == k_default_spec) return spec_;
  const std::lock_guard lock(mutex_);
  if (!default_spec_) default_spec_ = load_named_spec(std::string(k_default_spec));
  return *default_spec_;
}

const ModelSetup& Gate::model() const {
  const std::lock_guard lock(mutex_);
  if (!model_) model_ = set_up_model(config_.model, spec_.model);
  return *model_;
}

bool Gate::uses_model() const {
  if (config_.judge != Judge::automatic) return config_.judge == Judge::model;
  return !model().failure || model().failure->kind != ModelFailure::Kind::no_key;
}

}  // namespace riskgate
