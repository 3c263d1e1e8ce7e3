#include "analysis/core/scope.h"

#include <utility>

#include "base/text.h"
#include "embedded/contexts.h"

namespace riskgate {
namespace {

bool is_usually_exported(std::string_view name) {
  return !name.empty() && is_upper(name.front()) && embedded::k_choosing_variables.matches(name);
}

}  // namespace

Scope Scope::child() const {
  Scope inner;
  inner.cwd = cwd;
  inner.dialect = dialect;
  inner.host = host;
  inner.facts = facts;
  inner.command = command;
  inner.frame = frame;
  inner.mounts = mounts;
  inner.open_tasks = open_tasks;
  inner.environment_ = environment_;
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

const Value* Scope::look_up(const KeyView& key) const {
  for (const Scope* scope = this; scope != nullptr; scope = scope->parent_) {
    const auto found = scope->bindings_.find(key);
    if (found != scope->bindings_.end()) return &found->second;
    if (scope->reads_ != nullptr) scope->reads_->insert({key.frame, key.kind, std::string(key.name)});
  }
  return nullptr;
}

const Value* Scope::find_in(const FramePointer& home, std::string_view name, NameKind kind) const {
  return look_up({home ? home->number : 0, kind, name});
}

const Value* Scope::find(std::string_view name, NameKind kind) const {
  for (const Frame* home = frame.get(); home != nullptr; home = home->outer.get()) {
    if (const Value* value = look_up({home->number, kind, name})) return value;
  }
  return look_up({0, kind, name});
}

void Scope::set(std::string_view name, Value value) {
  FramePointer home = frame;
  while (home && find_in(home, name) == nullptr) home = home->outer;
  set_in(home, name, std::move(value));
}

void Scope::set_in(const FramePointer& home, std::string_view name, Value value, NameKind kind) {
  Key key{home ? home->number : 0, kind, std::string(name)};
  if (writes_ != nullptr) {
    const auto [written, is_first] = writes_->try_emplace(key, value);
    if (!is_first) written->second = either(written->second, value, "$" + key.name);
  }
  bindings_.insert_or_assign(std::move(key), std::move(value));
  if (kind == NameKind::variable && (environment_.find(name) != nullptr || is_usually_exported(name))) {
    export_variable(name);
  }
}

void Scope::export_variable(std::string_view name) {
  const Value* held = find(name);
  const Value value = join_values(held != nullptr ? held->items() : Values());
  environment_.set(name, value.text, value.known());
}

}  // namespace riskgate
