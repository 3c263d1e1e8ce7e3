#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/languages/code/calls.h"

namespace riskgate::code {

// A function or class of the code's own, with the names that it can see.
struct Closure : Block, std::enable_shared_from_this<Closure> {
  const Node* definition = nullptr;
  FramePointer frame;
  std::map<const Node*, Value> defaults;  // Python works them out where the function is defined.

  // What has become of it, on any path. At the end, these say whether it may run where we did not see.
  mutable bool is_called = false;
  mutable bool is_mentioned = false;    // Used as a value.
  mutable bool is_passed_over = false;  // In a table from which a known key picked another.
  mutable bool has_escaped = false;     // Put where we cannot follow it.
  mutable bool is_decorated = false;
};

class Walker {
 public:
  Walker(Process& process, bool trusts_tree) : process_(process), flow_(process.context.flow), is_sure_(trusts_tree) {}

  void run(Scope& scope, const Node& root);

 private:
  using Kind = Node::Kind;
  using Round = std::function<void(Scope&, const Value&)>;

  // One run of a function, of a class's body or of the whole text.
  struct Activation {
    FramePointer frame;
    FramePointer seen_by_functions;  // Set in a Python class, whose own names its methods do not see.
    std::map<std::string_view, std::string_view> outer_names;  // Each with `global` or `nonlocal`.
    std::vector<const Node*> jump_targets;                     // The loops, switches and labels that are open.
    std::optional<Value> result;
    Values yielded;
    bool in_comprehension = false;
  };

  // A call that may also happen later, when the variables that it sees have changed.
  struct Callback {
    Value function;
    Arguments arguments;
    std::size_t step = 0;
  };

  // In statements.cpp.
  // Gives the value of the last one, for JavaScript's (a, b).
  Value run_statements(Scope& scope, const Node& block);
  void run_statement(Scope& scope, const Node& node);
  void run_loop(Scope& scope, const Node& node);
  void run_each(Scope& scope, const Node& node);
  void for_items(Scope& scope, const Value& collection, const Round& round);
  void run_jump(Scope& scope, const Node& node);
  void run_attempt(Scope& scope, const Node& node);
  void run_with(Scope& scope, const Node& node);
  void run_select(Scope& scope, const Node& node);
  Outcome matches(Scope& scope, const Node& pattern, const Value& subject);
  Outcome truth(const Value& value) const {
    return is_sure_ && !process_.doubts_tests ? truth_of(value, is_python()) : Outcome();
  }
  // After much work, each function is followed only once more, and each loop for one round.
  bool is_tired(const Scope& scope);

  // In expressions.cpp.
  Value evaluate(Scope& scope, const Node& node);
  void count_work(const Value& value);
  Value evaluate_kind(Scope& scope, const Node& node);
  Value evaluate_unary(Scope& scope, const Node& node);
  Value evaluate_branch(Scope& scope, const Node& node);
  Value evaluate_binary(Scope& scope, const Value& left, std::string_view sign, const Node& right);
  Value evaluate_chain(Scope& scope, const Node& chain, std::size_t end);
  Value evaluate_slice(Scope& scope, const Value& owner, const Node& slice);
  Value look_into(Scope& scope, const Value& owner, const Value& key);
  Arguments evaluate_entries(Scope& scope, const Node& node);

  // In variables.cpp.
  FramePointer home_of(const Scope& scope, std::string_view name) const;
  Value read(Scope& scope, std::string_view name, bool is_called);
  void write(Scope& scope, const FramePointer& home, std::string_view name, const Value& value);
  void hoist(Scope& scope, const Node& node);
  void declare(Scope& scope, const Node& declaration);
  Value assign(Scope& scope, const Node& node);
  void bind(Scope& scope, const Node& target, const Value& value, bool is_new);
  void store(Scope& scope, const Node& target, const Value& value);
  void taint(Scope& scope, const Node& variable, const Value& value);
  void change(Scope& scope, const Value& owner, const Node* holder, const std::function<Value(const Value&)>& edit);
  std::optional<Value> change_by_method(Scope& scope, const Value& owner, std::string_view name,
                                        const Arguments& given);
  void let_go(Scope& scope, const Value& value);

  // In functions.cpp.
  Value define(Scope& scope, const Node& definition);
  Value define_class(Scope& scope, const Node& definition);
  Value call(Scope& scope, const Value& callee, const Arguments& arguments);
  Value call_method(Scope& scope, const Value& owner, std::string_view name, Arguments arguments);
  Value call_own_methods(Scope& scope, std::string_view name, const Arguments& arguments);
  Value call_outside(Scope& scope, std::string_view name, Arguments arguments);
  Value call_back(Scope& scope, const Value& function, std::string_view caller, const Values& given);
  Value call_closure(Scope& scope, const Closure& closure, Arguments arguments, const Value* self = nullptr);
  void recur(Scope& scope, const Closure& closure, const Arguments& arguments, const Flow::Step& body);
  void bind_parameters(Scope& scope, const Closure& closure, const Arguments& arguments);
  void run_later_calls(Scope& scope);

  bool is_python() const { return process_.is_python(); }

  Process& process_;
  Flow& flow_;
  bool is_sure_;  // False once something was skipped, after which nothing is ruled out.
  FramePointer top_;
  Activation* activation_ = nullptr;
  Values closures_;
  std::multimap<std::string_view, Value> methods_;
  std::vector<Callback> callbacks_;
  std::set<const Node*> followed_;  // Definitions.
  // By frame: the variables that have held a list or record, and the latest write with its step.
  std::map<std::pair<std::uint32_t, std::string>, std::weak_ptr<const Frame>> holders_;
  std::map<std::uint32_t, std::pair<std::string, std::size_t>> latest_writes_;
  std::size_t steps_ = 0;
  int depth_ = 0;
};

}  // namespace riskgate::code
