#include "analysis/scope.h"

#include <algorithm>

#include "analysis/context_table.h"
#include "base/text.h"

namespace riskgate {
namespace {

using Choices = std::vector<Values>;

constexpr std::size_t k_most_choices = 4;
constexpr std::size_t k_largest_choice = 4096;
constexpr std::string_view k_cwd_in_doubt = "$PWD";

bool starts_with(const Values& values, const Values& start) {
  return start.size() <= values.size() && std::equal(start.begin(), start.end(), values.begin(),
                                                     [](const Value& x, const Value& y) { return x.text == y.text; });
}

// Empty when they are too many or too large to follow. A loop may go on to values that one round does not show.
Choices united(Choices all, const Choices& more, const Value& unknown, bool in_loop) {
  all.insert(all.end(), more.begin(), more.end());
  if (in_loop) all.push_back({unknown});
  Choices distinct;
  for (Values& choice : all) {
    const Value whole = join_values(choice);
    if (whole.text.size() > k_largest_choice) return {};
    // Scripts start a variable empty, and then set it or exit in every branch.
    if (whole.text.empty()) choice = {unknown};
    const auto same = std::find_if(distinct.begin(), distinct.end(), [&](const Values& other) {
      return other.size() == choice.size() && starts_with(other, choice);
    });
    if (same == distinct.end()) {
      distinct.push_back(std::move(choice));
    } else {
      same->front().add_origins(whole);
    }
  }
  if (distinct.size() == 1 || distinct.size() > k_most_choices) distinct.clear();
  return distinct;
}

bool is_usually_exported(std::string_view name) {
  return !name.empty() && is_upper(name.front()) && is_context_name("choosing_variables", name);
}

}  // namespace

Scope Scope::child() const {
  Scope inner;
  inner.cwd = cwd;
  inner.cwd_choices_ = cwd_choices_;
  inner.dialect = dialect;
  inner.host = host;
  inner.facts = facts;
  inner.command = command;
  inner.in_loop = in_loop;
  inner.parent_ = this;
  inner.environment_ = environment_;
  return inner;
}

Scope Scope::elsewhere(std::string_view other_host, const Facts& where) const {
  Scope other;
  other.cwd = Value::of("~");
  other.host = facts.has(Fact::remote) ? host : other_host;
  other.facts = facts;
  other.facts.add(where);
  other.command = command;
  return other;
}

const Scope::Variable* Scope::find(std::string_view name) const {
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent_) {
    const auto found = scope->variables_.find(name);
    if (found != scope->variables_.end()) return &found->second;
  }
  return nullptr;
}

const Values* Scope::variable(std::string_view name) const {
  const Variable* found = find(name);
  return found != nullptr ? &found->values : nullptr;
}

const bash::Command* Scope::function(std::string_view name) const {
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent_) {
    const auto found = scope->functions_.find(name);
    if (found != scope->functions_.end()) return found->second;
  }
  return nullptr;
}

void Scope::set(std::string_view name, Values values) {
  if (environment_.find(name) != nullptr || is_usually_exported(name)) environment_.set(name, values);
  variables_[std::string(name)] = {std::move(values)};
}

void Scope::unset(std::string_view name) {
  variables_.erase(std::string(name));
  if (environment_.find(name) != nullptr) export_variable(name);
}

void Scope::export_variable(std::string_view name) {
  const Values* values = variable(name);
  environment_.set(name, values != nullptr ? *values : Values());
}

const Choices* Scope::choices_of(std::string_view name) const {
  const Variable* found = find(name);
  return found != nullptr && !found->choices.empty() ? &found->choices : nullptr;
}

const Choices* Scope::choices_of_cwd() const {
  return cwd_choices_ && !cwd_choices_->empty() && cwd.text == k_cwd_in_doubt ? cwd_choices_.get() : nullptr;
}

void Scope::settle_cwd(Value choice) {
  cwd = std::move(choice);
  cwd_choices_.reset();
}

void Scope::take_over(const Scope& child) {
  cwd = child.cwd;
  environment_ = child.environment_;
  cwd_choices_ = child.cwd_choices_;
  for (const auto& [name, body] : child.functions_) functions_[name] = body;
  for (const auto& [name, held] : child.variables_) variables_[name] = held;
}

void Scope::merge_possible(const Scope& child) {
  if (child.cwd.text != cwd.text || child.choices_of_cwd() != choices_of_cwd()) {
    const auto folders = [](const Scope& scope) {
      return scope.choices_of_cwd() != nullptr ? *scope.choices_of_cwd() : Choices{{scope.cwd}};
    };
    const Value unknown = Value::unknown(k_cwd_in_doubt);
    cwd_choices_ = std::make_shared<const Choices>(united(folders(*this), folders(child), unknown, child.in_loop));
    cwd = unknown;
  }
  functions_.insert(child.functions_.begin(), child.functions_.end());
  const auto choices = [](const Variable& held) { return held.choices.empty() ? Choices{held.values} : held.choices; };
  for (const auto& [name, later] : child.variables_) {
    const Variable* earlier = find(name);
    // An array that has only grown stands for both outcomes. The arguments do not, since scripts branch on their count.
    if (earlier == nullptr || (earlier->choices.empty() && starts_with(later.values, earlier->values) &&
                               (name != "@" || later.values.size() == earlier->values.size()))) {
      variables_[name] = later;
      continue;
    }
    Value either = derived_from({derived_from(earlier->values), derived_from(later.values)});
    either.text = "$" + name;
    Choices few = name == "@" ? Choices() : united(choices(*earlier), choices(later), either, child.in_loop);
    variables_[name] = {{std::move(either)}, std::move(few)};
  }
  if (child.environment_.is_copy_of(environment_)) return;
  for (const Environment::Variable& exported : child.environment_.variables()) {
    if (child.variables_.contains(exported.name) || environment_.find(exported.name) == nullptr) {
      export_variable(exported.name);
    }
  }
}

}  // namespace riskgate
