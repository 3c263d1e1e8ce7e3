// Commands in a row, joined by ;, &, && and ||.
#include <algorithm>
#include <utility>

#include "analysis/languages/bash/conditions.h"
#include "analysis/languages/bash/walker.h"
#include "analysis/programs/scripts.h"

namespace riskgate::bash {
namespace {

using Joint = Command::Joint;

class ListWalker {
 public:
  ListWalker(Context& context, std::span<const Command> commands, const Stream& input)
      : context_(context), rest_(commands), input_(input) {}

  ListResult run(Scope& scope) && {
    while (!rest_.empty() && scope.is_reachable()) {
      const Joint joint = rest_.front().joint;
      if (joint == Joint::always) leave_absent_folder(scope);
      if (joint != Joint::always) result_.succeeds = context_.flow.heed(scope, result_.succeeds);
      const bool is_settled = joint == Joint::always || result_.succeeds.has_value();
      if (rest_.front().background) {
        Scope subshell = scope.child();
        run_doubtful(subshell);
      } else if (is_settled) {
        run_unless_ruled_out(scope);
      } else if (joint == Joint::on_success) {
        run_consequences(scope);
      } else {
        run_fallback(scope);
      }
    }
    if (!rest_.empty()) context_.flow.pass_over(scope);
    return std::move(result_);
  }

 private:
  const Command& take() {
    const Command& next = rest_.front();
    rest_ = rest_.subspan(1);
    return next;
  }

  bool next_is(Joint joint) const { return !rest_.empty() && rest_.front().joint == joint; }

  // The commands after && would not run. They are followed in the absent folder, where they can lose nothing.
  void leave_absent_folder(Scope& scope) {
    if (std::exchange(has_entered_, false)) context_.drafts.goes_on_after_cd = true;
    if (failed_cd_) scope.cwd = *std::exchange(failed_cd_, std::nullopt);
  }

  Stream run_next(Scope& scope) {
    const Command& command = take();
    Stream printed = run_statement(context_, scope, command, input_);
    std::optional<Value> stays_in = std::exchange(context_.drafts.failed_cd, std::nullopt);
    const bool is_in_this_shell = command.kind == Command::Kind::simple && !command.background;
    if (is_in_this_shell && context_.drafts.doubtful_cd && is_named(command, {"cd", "pushd", "chdir"}))
      has_entered_ = true;
    if (is_in_this_shell && !failed_cd_) failed_cd_ = std::move(stays_in);
    result_.succeeds = outcome_of(context_, scope, command);
    follows_test_ = is_test(command);
    return printed;
  }

  // What it prints replaces the text before it, or never appears.
  void run_doubtful(Scope& scope) {
    const Stream printed = run_next(scope);
    if (printed.connected && !printed.content.text.empty()) result_.output.append(printed.derived());
  }

  void run_unless_ruled_out(Scope& scope) {
    const bool is_ruled_out = !next_is(Joint::always) && result_.succeeds != next_is(Joint::on_success);
    if (is_ruled_out) {
      take();
    } else {
      result_.output.append(run_next(scope));
    }
  }

  // The command after || of one that may fail. After a failed cd, only leaving keeps the rest from running in place.
  void run_fallback(Scope& scope) {
    const std::optional<Value> stays_in = std::exchange(failed_cd_, std::nullopt);
    std::optional<Value> goes_on_in;
    context_.flow.maybe(scope, [&](Scope& path) {
      if (stays_in) path.cwd = *stays_in;
      run_doubtful(path);
      if (path.is_reachable()) goes_on_in = path.cwd;
    });
    if (stays_in && goes_on_in) scope.cwd = *goes_on_in;
    if (!goes_on_in) context_.drafts.doubtful_cd.reset();
    if (result_.succeeds != true) result_.succeeds.reset();
  }

  // The commands after && of one that may fail. Each can rely on those before it.
  void run_consequences(Scope& scope) {
    context_.flow.probably(scope, [&](Scope& path) {
      while (next_is(Joint::on_success) && path.is_reachable() && result_.succeeds != false) {
        // Other commands are expected to succeed, but `TEST && COMMAND` is an `if`.
        const bool is_last = rest_.size() == 1 || rest_[1].joint == Joint::always;
        if (rest_.front().background) {
          Scope subshell = path.child();
          run_doubtful(subshell);
        } else if (follows_test_ && is_last && !result_.succeeds) {
          context_.flow.maybe(path, [&](Scope& taken) { run_doubtful(taken); });
        } else {
          result_.output.append(run_next(path));
        }
      }
    });
    if (result_.succeeds != false) result_.succeeds.reset();
    while (next_is(Joint::on_success)) take();
  }

  Context& context_;
  std::span<const Command> rest_;
  const Stream& input_;
  ListResult result_;
  std::optional<Value> failed_cd_;
  bool has_entered_ = false;  // A folder that may be absent.
  bool follows_test_ = false;
};

}  // namespace

ListResult run_list(Context& context, Scope& scope, std::span<const Command> commands, const Stream& input) {
  Values outer_traps = std::exchange(scope.traps, {});
  ListResult result = ListWalker(context, commands, input).run(scope);
  for (const Value& trap : std::exchange(scope.traps, std::move(outer_traps))) {
    Scope at_exit = scope.child();
    context.findings.show(scope, run_code(context, at_exit, Interpreter::bash, Stream::of(trap), {}));
  }
  return result;
}

}  // namespace riskgate::bash
