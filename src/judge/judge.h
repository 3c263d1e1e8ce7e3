// The local judge: all policy, and all the wording of asks (wording.h).
//
// It sees only facts, never a command's text, so two calls that do the same get the same verdict in any language, and a
// logged call can be judged again. The policy is a table, config/judge.txt, that a person can read from end to end. Its
// answers are four levels and not scores that add up: the gravest effect decides, so nothing harmless can dilute it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "facts/analysis.h"

namespace riskgate {

// What a question can ask. `risky` is both risky_command and risky_file_change.
enum class Concern : std::uint8_t { risky, destroys, reaches_outside, sends_out };

enum class Level : std::uint8_t { no, unsure, likely, yes };

// 0.01, 0.4, 0.8 or 0.99. These are levels, not calibrated probabilities.
double probability_of(Level level);

struct Finding {
  const Effect* effect = nullptr;  // Points into the analysis.
  Level level = Level::no;
  std::string_view kind;  // An option of the question risk_kind.
};

struct Verdict {
  Level level = Level::no;
  // The level as far as it rests on what a model never sees, such as a script's body or the working tree.
  Level unseen_level = Level::no;
  std::vector<Finding> findings;  // Those above `no`, gravest first.
};

Verdict judge_locally(const Analysis& analysis, Concern concern);

// Whether the person is told of it, with no prompt, once what it takes has been saved.
bool deserves_notice(const Effect& effect);

// How long a Yes to an effect covers its like, by config/approvals.txt.
enum class Lasts : std::uint8_t { once, listed, turn, conversation };
Lasts approval_of(const Effect& effect);

// Whether every part is understood and only reads, with no secret shown: the built-in trusted skip.
bool only_reads(const Analysis& analysis);

// Whether the effect changes the gate's own config, mode, trust, binary or registration.
bool changes_gate(const Effect& effect);

// Whether it is no act that a person need agree to, such as reading a file or routine work on this machine.
bool is_routine(const Effect& effect);

// Whether the gap rules out a certain no.
bool leaves_doubt(const Gap& gap);

}  // namespace riskgate
