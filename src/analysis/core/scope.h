// The state of one running program at one point: its variables and functions, its folder, and where it runs.
//
// A scope holds only what was changed in it, and looks the rest up in its parent, so that a branch or a subshell costs
// nothing to start. It must not outlive that parent. Only `Flow` brings a child's changes back.
#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "analysis/core/value.h"
#include "facts/environment.h"

namespace riskgate {

// The shell whose built-in commands and aliases apply.
enum class Dialect : std::uint8_t { posix, powershell, cmd };

// The home of one call's or one block's own names. A name is looked up in the frame, then in each outer one, and last
// among the globals, which are also the environment. With the caller's frame as the outer one, this is the dynamic
// scoping of the shells. With the frame where a function was written, it is the lexical scoping of the other languages.
struct Frame {
  std::uint32_t number = 0;  // Later frames have higher ones. The globals have 0.
  std::shared_ptr<const Frame> outer;
};
using FramePointer = std::shared_ptr<const Frame>;  // Null for the globals.

// Names of different kinds do not hide each other. `session` is what a shell keeps out of its scripts' sight.
// `code` is a name of Python or JavaScript, which the commands that it runs do not see.
enum class NameKind : std::uint8_t { variable, function, alias, session, code };

// A folder of this machine, and where a container sees it.
struct Mount {
  Value folder;
  Value inside;
};

class Scope {
 public:
  Value cwd;  // Absolute and normal, when it is known.
  Dialect dialect = Dialect::posix;
  std::string host;  // Empty on this machine.
  Facts facts;       // Those that every effect and gap inherits, such as remote, container, unseen and in_task.
  int command = k_no_command;
  Values traps;  // Code that runs when the list of commands that set it ends.
  FramePointer frame;
  std::shared_ptr<const std::vector<Mount>> mounts;
  std::shared_ptr<const Values> open_tasks;  // The tasks that led here, outermost first.

  // Another process, which starts with this state. Its changes and its jumps stay inside it.
  Scope child() const;
  // A shell on another machine or in a container, which has none of this one's variables.
  Scope elsewhere(std::string_view other_host, const Facts& where) const;
  bool is_elsewhere() const { return facts.has_any({Fact::remote, Fact::container}); }
  // False after a return, break, exit or throw. A walker then skips the rest of its statements.
  bool is_reachable() const { return is_reachable_; }

  // Null when it was never set. A script's arguments are the list "@", and its own name is "0".
  const Value* find(std::string_view name, NameKind kind = NameKind::variable) const;
  // Null unless that very frame has it.
  const Value* find_in(const FramePointer& home, std::string_view name, NameKind kind = NameKind::variable) const;
  // Changes the nearest variable of that name, or else makes a global one.
  void set(std::string_view name, Value value);
  // `set_in(frame, ...)` makes a local name, and `set_in(nullptr, ...)` a global one.
  void set_in(const FramePointer& home, std::string_view name, Value value, NameKind kind = NameKind::variable);
  // From now on, commands get this variable.
  void export_variable(std::string_view name);
  const Environment& environment() const { return environment_; }

 private:
  friend class Flow;
  struct JumpTarget;

  template <typename Text>
  struct BasicKey {
    std::uint32_t frame = 0;
    NameKind kind = NameKind::variable;
    Text name;

    template <typename Other>
    bool operator<(const BasicKey<Other>& other) const {
      if (frame != other.frame) return frame < other.frame;
      return kind != other.kind ? kind < other.kind : std::string_view(name) < std::string_view(other.name);
    }
  };
  using Key = BasicKey<std::string>;
  using KeyView = BasicKey<std::string_view>;
  using Bindings = std::map<Key, Value, std::less<>>;

  const Value* look_up(const KeyView& key) const;

  const Scope* parent_ = nullptr;
  Bindings bindings_;
  Environment environment_;
  bool is_reachable_ = true;
  JumpTarget* target_ = nullptr;                 // The innermost loop, switch or call.
  std::set<Key, std::less<>>* reads_ = nullptr;  // In a loop's round: the names that it took from earlier ones.
  Bindings* writes_ = nullptr;                   // In code that may stop anywhere: each value that a name has had.
};

}  // namespace riskgate
