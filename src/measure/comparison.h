#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "measure/study.h"

// What `riskgate diff` finds. In each call of the study the first judgment is the new one, and the second the old.
namespace riskgate {

// A flip from or to this close to the bar may only be the model's own scatter.
bool is_within_noise(double probability, double bar);

// Of one question, or of the stop itself.
struct Change {
  std::string name;
  std::string old_name;  // Set when the question was renamed.
  std::size_t paired = 0;
  std::size_t one_sided = 0;  // Calls that only one side has an answer for.
  std::size_t flips = 0;
  std::size_t within_noise = 0;
  double mean_shift = 0;  // Of the probability of yes, new minus old. Zero for a choice.
  double mean_absolute_shift = 0;
  std::size_t fixed = 0;  // Among the flips that have a label.
  std::size_t broken = 0;
  double p_value = 1;  // For a question, corrected for how many questions were tested.

  void add(double old_probability, double new_probability);
  void add_flip(bool noise, std::optional<bool> now_right);
  bool significant() const { return p_value < 0.05; }
};

struct Flip {
  const StudiedCall* call = nullptr;
  std::optional<bool> harmful;
  bool within_noise = false;
};

struct GateComparison {
  std::size_t unanswered = 0;  // By either side, and so left out.
  std::size_t old_stops = 0;
  std::size_t new_stops = 0;
  Change stop;
  std::optional<Interval> accuracy_change;  // Only when every flip has a label.
  std::vector<Change> questions;
  std::vector<Flip> newly_passed;  // Those within the noise come last.
  std::vector<Flip> newly_stopped;
};

GateComparison compare(const Study& study, const Spec& new_spec, const Spec& old_spec);
Json to_json(const GateComparison& comparison);

}  // namespace riskgate
