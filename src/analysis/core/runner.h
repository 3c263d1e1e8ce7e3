// The only way to call upward. A wrapper runs a command, SQL runs a shell, and a shell runs programs again, so the
// layers need each other at run time. Going through this interface keeps their includes pointing one way.
// Nothing is ever executed: running something adds its effects and gaps, and gives what it would print.
#pragma once

#include <cstdint>
#include <string_view>

#include "analysis/core/scope.h"
#include "analysis/core/stream.h"

namespace riskgate {

// Code in any other language is `unread`.
enum class Interpreter : std::uint8_t { bash, cmd, powershell, python, javascript, unread };

struct Firing;

class Runner {
 public:
  virtual ~Runner() = default;

  // One command, by its words. Its leading NAME=VALUE words are in `environment`, a child of `shell`.
  virtual Stream command(Scope& shell, Scope& environment, const Values& words, const Stream& input) = 0;
  // Text in a language, in the given scope. Pass a child unless the text is sourced.
  virtual Stream text(Interpreter interpreter, Scope& scope, std::string_view text, const Stream& input) = 0;
  // The reader that the firing's rule names. It may belong to a language, as those of PowerShell's cmdlets do.
  virtual Stream read(const Firing& firing) = 0;

  Stream command(Scope& shell, const Values& words, const Stream& input) {
    Scope environment = shell.child();
    return command(shell, environment, words, input);
  }
};

}  // namespace riskgate
