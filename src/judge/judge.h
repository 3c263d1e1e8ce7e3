#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "facts/analysis.h"

// The local judge: policy, read from config/judge.txt and applied to the analysis's facts.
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
  std::string loss;       // "discards uncommitted changes in 3 files (...)". Not redacted.
};

struct Verdict {
  Level level = Level::no;
  // The level as far as it rests on what a model never sees, such as a script's body or the working tree.
  Level unseen_level = Level::no;
  std::vector<Finding> findings;  // Those above `no`, gravest first.
};

Verdict judge_locally(const Analysis& analysis, Concern concern);

// Whether every part is understood and only reads, with no secret shown: the built-in trusted skip.
bool only_reads(const Analysis& analysis);

// Whether the effect changes the gate's own config, mode, trust, binary or registration.
bool changes_gate(const Effect& effect);

// The effect in words, whatever its level.
std::string describe(const Effect& effect);

}  // namespace riskgate
