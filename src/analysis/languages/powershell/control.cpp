// if, switch, the loops, try and the jumps, in Flow's terms.
#include <utility>

#include "analysis/languages/powershell/walker.h"
#include "base/text.h"

namespace riskgate::powershell {
namespace {

// Numbers and booleans are converted before they are compared, so two spellings of them may be equal.
Outcome are_texts_equal(const Value& left, const Value& right) {
  if (!left.is_certain() || !right.is_certain()) return {};
  if (is_boolean(left) != is_boolean(right)) return {};
  if (equals_ignoring_case(left.text, right.text)) return true;
  const auto is_converted = [](const std::string& text) { return parse_number(text) || text.starts_with('$'); };
  const bool both_converted = is_converted(left.text) && is_converted(right.text);
  const bool has_boolean = left.text.starts_with('$') || right.text.starts_with('$');
  return both_converted || has_boolean ? Outcome() : false;
}

Outcome are_equal(const Values& left, const Values& right) {
  if (left.size() != 1 || right.size() != 1) return {};
  return for_all_choices(left.front(), [&](const Value& one) { return are_texts_equal(one, right.front()); });
}

Outcome evaluate_condition(Context& context, Scope& scope, const Node& node) {
  const std::vector<Node>& parts = node.children;
  if (node.kind == Kind::group && parts.size() == 1) return evaluate_condition(context, scope, parts.front());
  if (node.kind == Kind::unary && is_one_of(node.text, {"-not", "!"})) {
    return negated(evaluate_condition(context, scope, parts.front()));
  }
  const std::string_view operation = node.kind == Kind::operation && parts.size() == 3 ? parts[1].text.c_str() : "";
  if (is_one_of(operation, {"-eq", "-ne"})) {
    const Values left = evaluate(context, scope, parts.front());
    const Outcome equal = are_equal(left, evaluate(context, scope, parts.back()));
    return operation == "-eq" ? equal : negated(equal);
  }
  if (is_one_of(operation, {"-and", "-or"})) {
    const bool decisive = operation == "-or";
    const Outcome first = evaluate_condition(context, scope, parts.front());
    if (first == decisive) return decisive;
    const Outcome second = evaluate_condition(context, scope, parts.back());
    return first || second == decisive ? second : Outcome();
  }
  const Value value = evaluate_text(context, scope, node);
  return node.kind == Kind::variable && is_boolean(value) && value.is_certain() ? Outcome(value.text == "$true")
                                                                                : Outcome();
}

// Runs the parts of one compound statement, and gathers what they give.
class Compound {
 public:
  Compound(Context& context, const Node& node) : context_(context), flow_(context.flow), node_(node) {}

  Values run(Scope& scope) && {
    switch (node_.kind) {
      case Kind::chain: chain(scope); break;
      case Kind::branches: branches(scope); break;
      case Kind::choice: choice(scope); break;
      case Kind::loop: loop(scope); break;
      case Kind::for_each: for_each(scope); break;
      case Kind::attempt: attempt(scope); break;
      default: jump(scope); return std::move(output_);
    }
    return as_assumptions(std::move(output_));  // They come from all of its paths.
  }

 private:
  Flow::Step step(const Node& part) {
    return [this, &part](Scope& scope) { append(output_, evaluate(context_, scope, part)); };
  }

  Flow::Test test(const Node& part) {
    return [this, &part](Scope& scope) { return evaluate_condition(context_, scope, part); };
  }

  Flow::Step silent_step(const Node& part) {
    return [this, &part](Scope& scope) { evaluate(context_, scope, part); };
  }

  void chain(Scope& scope) {
    const std::vector<Node>& parts = node_.children;
    const bool stopped_on_failure = std::exchange(context_.drafts.stops_on_failure, true);
    for (std::size_t i = 0; i < parts.size() && scope.is_reachable(); i += 2) {
      const auto run = [&](Scope& path) { append(output_, run_statements(context_, path, {&parts[i], 1})); };
      if (i == 0) {
        run(scope);
      } else if (parts[i - 1].text == "||") {
        flow_.maybe(scope, run);
      } else {
        flow_.probably(scope, run);
      }
    }
    context_.drafts.stops_on_failure = stopped_on_failure;
  }

  void branches(Scope& scope) {
    const std::vector<Node>& parts = node_.children;
    std::vector<Flow::Arm> arms;
    for (std::size_t i = 0; i + 1 < parts.size(); i += 2) arms.push_back({test(parts[i]), step(parts[i + 1])});
    if (parts.size() % 2 == 1) arms.push_back({nullptr, step(parts.back())});
    flow_.branch(scope, arms);
  }

  static bool is_default(const Node& pattern) {
    return pattern.kind == Kind::word && equals_ignoring_case(pattern.text, "default");
  }

  // Every arm that matches runs, for each item in turn.
  void choice(Scope& scope) {
    const std::vector<Node>& parts = node_.children;
    const bool compares_plainly = node_.text.empty();
    flow_.for_each(scope, evaluate(context_, scope, parts.front()), "_", [&](Scope& round, const Value& item) {
      round.set_in(round.frame, "_", item);
      Outcome has_matched = false;
      for (std::size_t i = 1; i + 1 < parts.size() && round.is_reachable(); i += 2) {
        if (is_default(parts[i])) continue;
        const Values pattern = evaluate(context_, round, parts[i]);
        const bool is_plain = compares_plainly && parts[i].kind != Kind::block;
        const Outcome matches = is_plain ? are_equal({item}, pattern) : Outcome();
        if (has_matched != true && matches != false) has_matched = matches;
        flow_.branch(round, {{[&](Scope&) { return matches; }, step(parts[i + 1])}});
      }
      for (std::size_t i = 1; i + 1 < parts.size() && round.is_reachable(); i += 2) {
        if (is_default(parts[i]))
          flow_.branch(round, {{[&](Scope&) { return negated(has_matched); }, step(parts[i + 1])}});
      }
    });
  }

  void loop(Scope& scope) {
    const Node& first = node_.children.front();
    const Node& last = node_.children.back();
    if (node_.text == "while") return flow_.loop(scope, {test(first), step(last)});
    if (node_.text == "do") return flow_.loop(scope, {test(last), step(first), nullptr, true});
    if (node_.text == "until") {
      const auto fails = [&](Scope& round) { return negated(evaluate_condition(context_, round, last)); };
      return flow_.loop(scope, {fails, step(first), nullptr, true});
    }
    // With a part of for (;;) left out, there is no telling which is which.
    const std::vector<Node>& header = first.children;
    const bool is_whole = header.size() == 3;
    evaluate(context_, scope, is_whole ? header[0] : first);
    flow_.loop(scope, {is_whole ? test(header[1]) : nullptr, step(last), silent_step(is_whole ? header[2] : first)});
  }

  void for_each(Scope& scope) {
    flow_.for_each(scope, evaluate(context_, scope, node_.children.front()), node_.text, [&](Scope& round, Value item) {
      assign(context_, round, node_.text, std::move(item));
      step(node_.children.back())(round);
    });
  }

  void attempt(Scope& scope) {
    const std::vector<Node>& parts = node_.children;
    const bool has_finally = node_.text == "finally";
    std::vector<Flow::Step> handlers;
    for (std::size_t i = 1; i + (has_finally ? 1 : 0) < parts.size(); ++i) handlers.push_back(step(parts[i]));
    flow_.attempt(scope, step(parts.front()), handlers, has_finally ? step(parts.back()) : nullptr);
  }

  void jump(Scope& scope) {
    const bool is_of_loop = node_.text == "break" || node_.text == "continue";
    if (!is_of_loop) {
      output_ = run_statements(context_, scope, node_.children);
      // A `trap` statement can go on after a throw.
      const bool is_trapped = node_.text == "throw" && scope.find("trap", NameKind::session) != nullptr;
      if (!is_trapped) flow_.jump(scope, node_.text == "return" ? Jump::leave_call : Jump::stop);
      return;
    }
    const Jump kind = node_.text == "break" ? Jump::leave_loop : Jump::next_round;
    // A label may name any loop around it.
    constexpr int k_most_levels = 4;
    for (int levels = node_.children.empty() ? 1 : k_most_levels; levels > 1; --levels) {
      flow_.maybe(scope, [&](Scope& path) { flow_.jump(path, kind, levels); });
    }
    flow_.jump(scope, kind);
  }

  Context& context_;
  Flow& flow_;
  const Node& node_;
  Values output_;
};

}  // namespace

Values run_control(Context& context, Scope& scope, const Node& node) { return Compound(context, node).run(scope); }

}  // namespace riskgate::powershell
