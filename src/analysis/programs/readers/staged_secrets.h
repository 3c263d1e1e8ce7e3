// The secrets that `git add` and `git commit` take in.
#pragma once

#include "analysis/programs/rules/firing.h"

namespace riskgate {

// Which of the files under its pathspecs a command takes.
struct Sweep {
  Values pathspecs;
  bool takes_new_files = false;
  bool takes_ignored = false;
};

// They are only noted, since the call may yet take them out again: `git add -A && git reset .env`.
void note_staged_secrets(const Firing& call, const Sweep& sweep);
// The same for what the index held before the call, and with `commit -a` for the changes of all tracked files.
void note_secrets_in_index(const Firing& call, bool with_changes);

// Adds an effect for each that is still staged. For a commit, and for the end of the call.
void report_staged_secrets(Context& context);

}  // namespace riskgate
