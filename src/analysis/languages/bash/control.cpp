// if, case and the loops, in Flow's terms.
#include <algorithm>
#include <utility>

#include "analysis/languages/bash/conditions.h"
#include "analysis/languages/bash/expansion.h"
#include "analysis/languages/bash/walker.h"
#include "base/glob.h"

namespace riskgate::bash {
namespace {

// Runs the parts of one compound command, and gathers what they print.
class Compound {
 public:
  Compound(Context& context, const Command& command, const Stream& input)
      : context_(context), command_(command), input_(input) {}

  Stream run(Scope& scope) && {
    switch (command_.kind) {
      case Command::Kind::branches: branches(scope); break;
      case Command::Kind::choice: choice(scope); break;
      case Command::Kind::for_each: for_each(scope); break;
      case Command::Kind::menu: menu(scope); break;
      case Command::Kind::while_loop:
      case Command::Kind::until_loop: loop(scope); break;
      default: expression(scope);
    }
    return std::move(output_);
  }

 private:
  Outcome run_part(Scope& scope, std::span<const Command> commands, const Stream& input) {
    ListResult result = run_list(context_, scope, commands, input);
    output_.append(std::move(result.output));
    return result.succeeds;
  }

  Flow::Test part(const Command& group) {
    return [this, &group](Scope& scope) { return run_part(scope, group.children, input_); };
  }

  void branch(Scope& scope, const std::vector<Flow::Arm>& arms) {
    const bool is_certain = context_.flow.branch(scope, arms);
    if (!is_certain && output_.connected) output_ = output_.derived();
  }

  void branches(Scope& scope) {
    const std::vector<Command>& parts = command_.children;
    std::vector<Flow::Arm> arms;
    for (std::size_t i = 0; i + 1 < parts.size(); i += 2) arms.push_back({part(parts[i]), part(parts[i + 1])});
    if (parts.size() % 2 == 1) arms.push_back({nullptr, part(parts.back())});
    branch(scope, arms);
  }

  static Outcome matches(const Value& subject, const Value& pattern, const Word& written) {
    const auto quotes_wildcard = [](const Part& part) {
      return part.quoted && part.text.find_first_of("*?") != std::string::npos;
    };
    if (std::any_of(written.parts.begin(), written.parts.end(), quotes_wildcard)) return {};
    if (pattern.known() && pattern.text == "*") return true;
    const bool is_plain =
        pattern.known() && !pattern.assumed && pattern.text.find_first_of("[(\\") == std::string::npos;
    return subject.is_certain() && is_plain ? Outcome(glob_matches(pattern.text, subject.text)) : Outcome();
  }

  void choice(Scope& scope) {
    Values words;
    for (const Word& word : command_.words) words.push_back(expand_whole(context_, scope, word));
    const std::vector<Command>& bodies = command_.children;
    // After ;& or ;;& more than one arm can run.
    const bool falls_through = std::any_of(bodies.begin(), bodies.end(),
                                           [](const Command& arm) { return arm.joint != Command::Joint::always; });
    std::vector<Flow::Arm> arms;
    std::size_t pattern = 1;
    for (const Command& body : bodies) {
      Outcome outcome = false;
      for (const std::size_t end = pattern + body.pattern_count; pattern < end; ++pattern) {
        const Outcome one = matches(words.front(), words[pattern], command_.words[pattern]);
        if (outcome != true && one != false) outcome = one;
      }
      arms.push_back({[outcome, falls_through](Scope&) { return falls_through ? Outcome() : outcome; }, part(body)});
      if (falls_through) branch(scope, std::exchange(arms, {}));
    }
    branch(scope, arms);
  }

  void for_each(Scope& scope) {
    Values items = expand_words(context_, scope, command_.words);
    context_.flow.for_each(scope, std::move(items), command_.name, [&](Scope& round, Value item) {
      round.set(command_.name, std::move(item));
      run_part(round, command_.children, input_);
    });
  }

  // The input picks any of the words, any number of times. An answer that is none of them leaves the name empty.
  void menu(Scope& scope) {
    Values choices = expand_words(context_, scope, command_.words);
    choices.push_back(Value::of(""));
    std::vector<Flow::Arm> arms;
    for (const Value& choice : choices) {
      const auto round = [&](Scope& inside) {
        inside.set(command_.name, choice);
        inside.set("REPLY", Value::unknown("$REPLY"));
        run_part(inside, command_.children, input_);
      };
      arms.push_back({[](Scope&) { return Outcome(); }, round});
    }
    context_.flow.loop(scope, {.body = [&](Scope& round) { branch(round, arms); }});
  }

  void loop(Scope& scope) {
    const std::vector<Command>& condition = command_.children.front().children;
    const std::vector<Command>& body = command_.children.back().children;
    const auto reads = [](const Command& one) { return is_named(one, {"read"}); };
    if (input_.connected && std::any_of(condition.begin(), condition.end(), reads)) {
      return context_.flow.for_each(scope, input_.lines(), "REPLY", [&](Scope& round, Value line) {
        const Stream one_line = Stream::of_items({std::move(line)});
        run_part(round, condition, one_line);
        run_part(round, body, one_line);
      });
    }
    const Stream input = input_.connected ? input_.derived() : input_;
    const auto test = [&](Scope& round) {
      const Outcome succeeds = run_part(round, condition, input);
      return command_.kind == Command::Kind::until_loop ? negated(succeeds) : succeeds;
    };
    context_.flow.loop(scope, {test, [&](Scope& round) { run_part(round, body, input); }});
  }

  // [[ ]], (( )), and for (( )), which has a body.
  void expression(Scope& scope) {
    const auto evaluate = command_.kind == Command::Kind::arithmetic ? expand_arithmetic : expand_whole;
    for (const Word& word : command_.words) evaluate(context_, scope, word);
    if (command_.children.empty()) return;
    context_.flow.loop(scope, {.body = [&](Scope& round) { run_part(round, command_.children, input_); }});
  }

  Context& context_;
  const Command& command_;
  const Stream& input_;
  Stream output_;
};

}  // namespace

Stream run_control(Context& context, Scope& scope, const Command& command, const Stream& input) {
  return Compound(context, command, input).run(scope);
}

}  // namespace riskgate::bash
