#include "analysis/scope.h"

#include <algorithm>

namespace riskgate {
namespace {

bool starts_with(const Values& values, const Values& start) {
  return start.size() <= values.size() && std::equal(start.begin(), start.end(), values.begin(),
                                                     [](const Value& x, const Value& y) { return x.text == y.text; });
}

}  // namespace

Scope Scope::child() const {
  Scope inner;
  inner.cwd = cwd;
  inner.dialect = dialect;
  inner.host = host;
  inner.facts = facts;
  inner.command = command;
  inner.in_loop = in_loop;
  inner.parent_ = this;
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

const Values* Scope::variable(std::string_view name) const {
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent_) {
    const auto found = scope->variables_.find(name);
    if (found != scope->variables_.end()) return &found->second;
  }
  return nullptr;
}

const bash::Command* Scope::function(std::string_view name) const {
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent_) {
    const auto found = scope->functions_.find(name);
    if (found != scope->functions_.end()) return found->second;
  }
  return nullptr;
}

void Scope::set(std::string_view name, Values values) { variables_[std::string(name)] = std::move(values); }

void Scope::merge_possible(const Scope& child) {
  if (child.cwd.text != cwd.text) cwd = Value::unknown("$PWD");
  functions_.insert(child.functions_.begin(), child.functions_.end());
  for (const auto& [name, values] : child.variables_) {
    const Values* earlier = variable(name);
    // An array that has only grown stands for both outcomes. The arguments do not, since scripts branch on their count.
    if (earlier == nullptr || (starts_with(values, *earlier) && (name != "@" || values.size() == earlier->size()))) {
      set(name, values);
      continue;
    }
    Value either = derived_from({derived_from(*earlier), derived_from(values)});
    either.text = "$" + name;
    set(name, {either});
  }
}

}  // namespace riskgate
