// Branches, loops, jumps and calls, for every language. This is the only code that joins states.
//
// A language says what a statement does to a Scope, and hands Flow the pieces of a compound statement as functions.
// Flow runs every piece that can run, each from the state that it would see, and then joins the outcomes: a variable
// that differs gets alternatives. So a call is judged by all of its paths, and the languages cannot disagree on what
// those are.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "analysis/core/budget.h"
#include "analysis/core/scope.h"

namespace riskgate {

// Of a condition. Empty unless it is certain: a wrong answer hides a whole branch from the judge.
using Outcome = std::optional<bool>;

inline Outcome negated(Outcome outcome) { return outcome ? Outcome(!*outcome) : outcome; }

enum class Jump : std::uint8_t {
  next_round,  // continue
  leave_loop,  // break, which also leaves a switch
  leave_call,  // return
  stop,        // exit or throw. A handler further out is followed in any case.
};

// The outcome that all of the value's choices agree on, if none is merely assumed.
Outcome for_all_choices(const Value& value, const std::function<Outcome(const Value&)>& test);

class Flow {
 public:
  using Step = std::function<void(Scope&)>;
  using Test = std::function<Outcome(Scope&)>;

  struct Arm {
    Test test;  // None for an else.
    Step body;
  };

  struct Loop {
    Test test;  // None when it may end before any round.
    Step body;
    Step advance;  // After the body or a `continue`, as in for (;; advance).
    bool tests_last = false;
  };

  explicit Flow(Budget& budget) : budget_(budget) {}

  // The outcome to go by. Flow's own statements pass theirs through this.
  Outcome heed(const Scope& scope, Outcome outcome);
  // After something that can change variables or comparisons in ways that we do not follow, no test in the call's own
  // text is certain. A script on the disk still goes by its arguments: most start by setting traps and reading
  // settings.
  void doubt_every_test() { doubts_every_test_ = true; }
  // For finding passwords, which stand in the call whether they are used or not: no test is certain, nothing jumps,
  // and a function is followed where it is defined.
  void follow_all_code() { follows_all_code_ = doubts_every_test_ = true; }
  bool follows_all_code() const { return follows_all_code_; }
  // Some code is not run here: a function's body, or what comes after a jump.
  void pass_over(const Scope& scope) { has_ruled_out_ = has_ruled_out_ || !scope.facts.has(Fact::unseen); }
  // Whether any of the call's own text has been passed over.
  bool has_ruled_out() const { return has_ruled_out_; }

  // The first arm whose test holds. Says whether only one path was possible.
  bool branch(Scope& scope, const std::vector<Arm>& arms);
  // Code that may or may not run.
  void maybe(Scope& scope, const Step& body);
  // Code that runs unless something fails, as after `&&`. If it moves to another folder, it is taken to have run.
  void probably(Scope& scope, const Step& body);

  void loop(Scope& scope, const Loop& loop);
  // One round for each certain item, and any number for each other. No items at all count as one unknown `name`.
  void for_each(Scope& scope, Values items, std::string_view name, const std::function<void(Scope&, Value)>& round);
  // A switch, which `break` leaves.
  void breakable(Scope& scope, const Step& body);
  // try, catch and finally. A handler starts from any state that the body went through.
  void attempt(Scope& scope, const Step& body, const std::vector<Step>& handlers, const Step& finally = nullptr);

  // A function's body, in a new frame inside `outer`. False, with nothing run, when `identity` is already being called.
  bool call(Scope& scope, std::string_view identity, const FramePointer& outer, const Step& body);
  // A block with names of its own, in a new frame inside the current one.
  void block(Scope& scope, const Step& body);
  // Code in the current frame that `return` leaves, and that no `break` does.
  void returnable(Scope& scope, const Step& body);
  // A whole text. However it ends, the code that started it goes on.
  void program(Scope& scope, const Step& body);
  // `levels` counts loops and switches outwards. With nothing to leave, it does nothing.
  void jump(Scope& scope, Jump jump, int levels = 1);

  // Whether any join has left alternatives. Until then, nobody need look for them.
  bool has_left_alternatives() const { return has_left_alternatives_; }
  // Runs a statement once for each mix of the alternatives of these variables and of the folder, if they are few.
  void each_outcome(Scope& scope, const std::vector<std::string_view>& names, const Step& body);
  // One path for each thing that the value may be.
  void each_choice(Scope& scope, const Value& value, const std::function<void(Scope&, const Value&)>& body);
  // Code that we cannot read may have changed any variable that is set now.
  void doubt_variables(Scope& scope);

 private:
  struct State;
  using States = std::vector<State>;
  friend struct Scope::JumpTarget;

  static Scope branch_off(const Scope& scope);
  static State take_state(Scope& end);
  State state_of(const Scope& end, const Scope& base);
  void finish_path(Scope& end, Scope& base, States& ends);
  void join(Scope& scope, States ends);
  static void join_environments(Scope& scope, const States& ends);
  const Value* visible(const Scope& scope, const Scope::Key& key) const;
  Scope::Bindings record_writes(Scope& scope, const Step& body);
  void join_writes(Scope& scope, const Scope::Bindings& writes, const Scope& writer);
  void catch_jump(Scope& scope, Jump caught, bool lets_others_pass, const Step& body);
  void in_new_frame(Scope& scope, const FramePointer& outer, const Step& body);
  bool carries_over(const Scope& head, const Scope& round, std::uint32_t newest_frame) const;
  void widen(const Scope& head, Scope& round) const;
  Outcome run_round(Scope& round, const Loop& loop, const Scope& before_loop, States& exits);
  void repeat(Scope& scope, const Loop& loop);

  Budget& budget_;
  std::vector<std::uint32_t> outer_frames_{0};  // By a frame's number, the number of its outer one.
  std::size_t extra_runs_ = 0;
  bool has_left_alternatives_ = false;
  bool has_ruled_out_ = false;
  bool doubts_every_test_ = false;
  bool follows_all_code_ = false;
};

// What one path has changed since the point where the paths parted.
struct Flow::State {
  Scope::Bindings bindings;
  Value cwd;
  Environment environment;
};

// A statement that jumps end at, with the state of each that has.
struct Scope::JumpTarget {
  Jump caught = Jump::leave_call;
  bool lets_others_pass = true;
  const Scope* base = nullptr;
  JumpTarget* outer = nullptr;
  Flow::States arrivals;
};

}  // namespace riskgate
