// Forking and joining, and the statements without repetition. The loops are in flow_loops.cpp.
#include "analysis/core/flow.h"

#include <algorithm>
#include <utility>

namespace riskgate {
namespace {

constexpr std::size_t k_most_outcomes = 16;
// For the whole call, since a statement that is run again may be a function with alternatives of its own.
constexpr std::size_t k_most_extra_runs = 500;
constexpr std::string_view k_some_folder = "$PWD";

// Scripts on the disk start a variable empty, and then set it or give up, often through code that we cannot read.
Value either_set(const Scope& scope, const Value& first, const Value& second, const std::string& name) {
  const std::string spelling = "$" + name;
  const auto is_empty = [](const Value& value) { return value.kind() == Value::Kind::text && value.text.empty(); };
  if (is_empty(first) == is_empty(second) || !scope.facts.has(Fact::unseen)) return either(first, second, spelling);
  return either(is_empty(first) ? second : first, Value::unknown(spelling), spelling);
}

}  // namespace

Outcome for_all_choices(const Value& value, const std::function<Outcome(const Value&)>& test) {
  Outcome agreed;
  for (const Value& choice : value.choices()) {
    const Outcome outcome = choice.assumed ? Outcome() : test(choice);
    if (!outcome || (agreed && agreed != outcome)) return {};
    agreed = outcome;
  }
  return agreed;
}

Scope Flow::branch_off(const Scope& scope) {
  Scope path = scope.child();
  path.target_ = scope.target_;
  path.writes_ = scope.writes_;
  return path;
}

Flow::State Flow::take_state(Scope& end) { return {std::move(end.bindings_), end.cwd, end.environment_}; }

Flow::State Flow::state_of(const Scope& end, const Scope& base) {
  State state{.cwd = end.cwd, .environment = end.environment_};
  for (const Scope* scope = &end; scope != &base; scope = scope->parent_) {
    budget_.spend(scope->bindings_.size() / 4);
    for (const auto& [key, value] : scope->bindings_) budget_.spend_bytes(value.text.size());
    state.bindings.insert(scope->bindings_.begin(), scope->bindings_.end());
  }
  return state;
}

// A path that ended in a jump is already with that jump's target.
void Flow::finish_path(Scope& end, Scope& base, States& ends) {
  append(base.traps, std::exchange(end.traps, {}));
  if (!end.is_reachable_) return;
  ends.push_back(end.parent_ == &base ? take_state(end) : state_of(end, base));
}

// What the name means on a path that did not set it.
const Value* Flow::visible(const Scope& scope, const Scope::Key& key) const {
  for (std::uint32_t frame = key.frame;; frame = outer_frames_[frame]) {
    const Value* value = scope.look_up({frame, key.kind, key.name});
    if (value != nullptr || frame == 0) return value;
  }
}

void Flow::join(Scope& scope, States ends) {
  scope.is_reachable_ = !ends.empty();
  if (ends.empty()) return;
  State& joined = ends.front();
  std::map<Scope::Key, std::size_t> paths_that_set;
  if (ends.size() > 1) {
    for (const auto& [key, value] : joined.bindings) paths_that_set[key] = 1;
  }
  for (auto end = ends.begin() + 1; end != ends.end(); ++end) {
    joined.cwd = either(joined.cwd, end->cwd, k_some_folder);
    for (auto& [key, value] : end->bindings) {
      ++paths_that_set[key];
      const auto [held, is_first] = joined.bindings.try_emplace(key, value);
      if (!is_first) held->second = either_set(scope, held->second, value, key.name);
    }
  }
  for (const auto& [key, count] : paths_that_set) {
    if (count == ends.size()) continue;
    Value& value = joined.bindings[key];
    // A variable that only some paths set is mostly used on just those.
    const Value* earlier = visible(scope, key);
    if (earlier != nullptr) value = either_set(scope, *earlier, value, key.name);
    value.assumed = value.assumed || earlier == nullptr;
  }
  const auto has_alternatives = [](const Value& value) { return value.kind() == Value::Kind::alternatives; };
  has_left_alternatives_ = has_left_alternatives_ || has_alternatives(joined.cwd);
  scope.cwd = std::move(joined.cwd);
  budget_.spend(joined.bindings.size() / 4);
  for (auto& [key, value] : joined.bindings) {
    has_left_alternatives_ = has_left_alternatives_ || has_alternatives(value);
    scope.bindings_.insert_or_assign(key, std::move(value));
  }
  join_environments(scope, ends);
}

// What any path has exported is exported, with its joined value.
void Flow::join_environments(Scope& scope, const States& ends) {
  const Environment before = std::exchange(scope.environment_, ends.front().environment);
  if (ends.size() == 1) return;
  std::set<std::string_view> names;
  for (const State& end : ends) {
    if (end.environment.is_copy_of(before)) continue;
    for (const Environment::Variable& exported : end.environment.variables()) {
      const Environment::Variable* earlier = before.find(exported.name);
      if (earlier == nullptr || earlier->value != exported.value) names.insert(exported.name);
    }
  }
  for (const std::string_view name : names) scope.export_variable(name);
}

Outcome Flow::heed(const Scope& scope, Outcome outcome) {
  if (!outcome || scope.facts.has(Fact::unseen)) return outcome;
  if (doubts_every_test_) return {};
  has_ruled_out_ = true;
  return outcome;
}

bool Flow::branch(Scope& scope, const std::vector<Arm>& arms) {
  States ends;
  std::size_t paths = 0;
  Scope rest = branch_off(scope);  // Where every test so far has failed.
  for (const Arm& arm : arms) {
    const Outcome outcome = arm.test ? heed(rest, arm.test(rest)) : Outcome(true);
    if (!rest.is_reachable_) break;
    if (outcome == false) continue;
    if (outcome == true) {
      arm.body(rest);
      break;
    }
    Scope taken = branch_off(rest);
    arm.body(taken);
    finish_path(taken, scope, ends);
    ++paths;
  }
  finish_path(rest, scope, ends);
  join(scope, std::move(ends));
  return paths == 0;
}

void Flow::maybe(Scope& scope, const Step& body) {
  branch(scope, {{[](Scope&) { return Outcome(); }, std::cref(body)}});
}

Scope::Bindings Flow::record_writes(Scope& scope, const Step& body) {
  Scope::Bindings writes;
  Scope::Bindings* const outer = std::exchange(scope.writes_, &writes);
  body(scope);
  scope.writes_ = outer;
  if (outer == nullptr) return writes;
  for (const auto& [key, value] : writes) {
    const auto [held, is_first] = outer->try_emplace(key, value);
    if (!is_first) held->second = either(held->second, value, "$" + key.name);
  }
  return writes;
}

// Each name keeps its value, or has one of those that were written.
void Flow::join_writes(Scope& scope, const Scope::Bindings& writes, const Scope& writer) {
  join(scope, {state_of(scope, scope), State{writes, writer.cwd, writer.environment_}});
}

void Flow::probably(Scope& scope, const Step& body) {
  Scope path = branch_off(scope);
  const Scope::Bindings writes = record_writes(path, body);
  append(scope.traps, std::move(path.traps));
  if (!is_same(path.cwd, scope.cwd)) return join(scope, {take_state(path)});
  if (!writes.empty() || !path.environment_.is_copy_of(scope.environment_)) join_writes(scope, writes, path);
}

void Flow::attempt(Scope& scope, const Step& body, const std::vector<Step>& handlers, const Step& finally) {
  States ends;
  Scope tried = branch_off(scope);
  const Scope::Bindings writes = record_writes(tried, body);
  Scope failed = branch_off(scope);
  join_writes(failed, writes, tried);
  finish_path(tried, scope, ends);
  for (const Step& handler : handlers) {
    Scope handled = branch_off(failed);
    handler(handled);
    finish_path(handled, scope, ends);
  }
  // First for a failure or a jump that nothing here catches, whose state does not go on.
  if (finally && (ends.empty() || !writes.empty())) finally(failed);
  join(scope, std::move(ends));
  if (finally && scope.is_reachable_) finally(scope);
}

void Flow::catch_jump(Scope& scope, Jump caught, bool lets_others_pass, const Step& body) {
  budget_.spend();
  Scope::JumpTarget target{caught, lets_others_pass, &scope, scope.target_};
  Scope inside = branch_off(scope);
  inside.target_ = &target;
  body(inside);
  finish_path(inside, scope, target.arrivals);
  join(scope, std::move(target.arrivals));
}

void Flow::breakable(Scope& scope, const Step& body) { catch_jump(scope, Jump::leave_loop, true, body); }

void Flow::returnable(Scope& scope, const Step& body) { catch_jump(scope, Jump::leave_call, false, body); }

void Flow::program(Scope& scope, const Step& body) {
  returnable(scope, [&](Scope& inside) {
    body(inside);
    inside.is_reachable_ = inside.is_reachable_ || inside.target_->arrivals.empty();
  });
}

void Flow::jump(Scope& scope, Jump jump, int levels) {
  if (follows_all_code_) return;
  if (jump == Jump::stop) {
    scope.is_reachable_ = false;
    return;
  }
  Scope::JumpTarget* found = nullptr;
  for (Scope::JumpTarget* target = scope.target_; target != nullptr && levels > 0; target = target->outer) {
    if (target->caught == jump) {
      found = target;
      --levels;
    }
    if (!target->lets_others_pass) break;
  }
  if (found == nullptr) return;
  found->arrivals.push_back(state_of(scope, *found->base));
  scope.is_reachable_ = false;
}

void Flow::in_new_frame(Scope& scope, const FramePointer& outer, const Step& body) {
  const auto number = static_cast<std::uint32_t>(outer_frames_.size());
  outer_frames_.push_back(outer ? outer->number : 0);
  const FramePointer own = std::make_shared<const Frame>(Frame{number, outer});
  FramePointer callers = std::exchange(scope.frame, own);
  body(scope);
  scope.frame = std::move(callers);
  const auto first = scope.bindings_.lower_bound(Scope::KeyView{number});
  const auto last = scope.bindings_.lower_bound(Scope::KeyView{number + 1});
  for (auto local = first; local != last; ++local) {
    if (scope.environment_.find(local->first.name) != nullptr) scope.export_variable(local->first.name);
  }
  const bool is_held_by_closure = own.use_count() > 1;
  if (!is_held_by_closure) scope.bindings_.erase(first, last);
}

bool Flow::call(Scope& scope, std::string_view identity, const FramePointer& outer, const Step& body) {
  constexpr std::size_t k_steps_per_call = 8;
  budget_.spend(k_steps_per_call);
  const Budget::Nesting nesting(budget_, identity);
  if (nesting.is_recursive()) return false;
  in_new_frame(scope, outer, [&](Scope& inside) { returnable(inside, body); });
  return true;
}

void Flow::block(Scope& scope, const Step& body) { in_new_frame(scope, FramePointer(scope.frame), body); }

void Flow::each_outcome(Scope& scope, const std::vector<std::string_view>& names, const Step& body) {
  std::map<std::string_view, Values> doubts;
  const Values folders = scope.cwd.choices();
  std::size_t count = folders.size();
  for (const std::string_view name : names) {
    const Value* value = scope.find(name);
    if (value == nullptr || value->kind() != Value::Kind::alternatives || doubts.contains(name)) continue;
    doubts[name] = value->choices();
    count = std::min(count * doubts[name].size(), k_most_outcomes + 1);
  }
  if (count == 1 || count > k_most_outcomes || extra_runs_ >= k_most_extra_runs) return body(scope);
  extra_runs_ += count - 1;
  States ends;
  for (std::size_t number = 0; number < count; ++number) {
    Scope outcome = branch_off(scope);
    std::size_t digits = number;  // Each picks one choice.
    for (const auto& [name, choices] : doubts) {
      outcome.set(name, choices[digits % choices.size()]);
      digits /= choices.size();
    }
    outcome.cwd = folders[digits];
    body(outcome);
    finish_path(outcome, scope, ends);
  }
  join(scope, std::move(ends));
}

void Flow::each_choice(Scope& scope, const Value& value, const std::function<void(Scope&, const Value&)>& body) {
  const Values choices = value.choices();
  if (choices.size() == 1) return body(scope, choices.front());
  States ends;
  for (const Value& choice : choices) {
    Scope path = branch_off(scope);
    body(path, choice);
    finish_path(path, scope, ends);
  }
  join(scope, std::move(ends));
}

void Flow::doubt_variables(Scope& scope) {
  for (const Scope* holder = &scope; holder != nullptr; holder = holder->parent_) {
    budget_.spend(holder->bindings_.size() / 4);
    for (const auto& [key, value] : holder->bindings_) {
      if (key.name != "@") scope.bindings_.try_emplace(key, value).first->second.assumed = true;
    }
  }
}

}  // namespace riskgate
