#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "cli/arguments.h"
#include "cli/log_filter.h"
#include "cli/outputs.h"
#include "measure/study.h"

namespace riskgate {

constexpr Flag k_max_cost_flag{"max-cost", "USD", "", "the most to spend on the model; 0 uses stored answers only"};
constexpr Flag k_reviews_flag{"reviews", "FILE", "", "the reviews file, or hunch's reviews CSV"};
constexpr Flag k_against_flag{"against", "SPEC|git:REF", "", "the old spec: a name, a file, or this file at a commit"};
constexpr Flag k_against_judge_flag{"against-judge", "", "auto|model|local", "the old side's judge"};
constexpr Flag k_against_model_flag{"against-model", "NAME", "", "the old side's model"};

// clang-format off
#define RISKGATE_MEASURING_FLAGS \
  k_since_flag, k_spec_flag, k_judge_flag, k_base_url_flag, k_timeout_flag, k_max_cost_flag, k_yes_flag, k_json_flag
// clang-format on

// What replay, review, test and diff set up from their shared flags: the gates, the sources and the reviews.
class Bench {
 public:
  // What is read when neither an operand nor the spec names a source.
  enum class OwnCalls : std::uint8_t { history, logged_first };

  explicit Bench(const Arguments& arguments, OwnCalls own_calls = OwnCalls::logged_first);

  const Gate& gate() const { return gates_.front(); }
  const RunRequest& request() const { return request_; }

  bool has_old_side_flag() const;
  // Adds the gate to compare with. With none of the --against flags, it picks the likeliest.
  const Gate& add_old_gate();
  void include_examples() { request_.with_examples = true; }

  // Knows all that this run reads.
  OutputGuard guard_outputs(bool writes_reviews = false) const;

  // Judges the calls, joins them with their labels, and warns of whatever was passed over.
  Study study(Purpose purpose = Purpose::figures, std::size_t sample = 0, std::string seed = "");
  // Only after study().
  Reviews& reviews() { return *reviews_; }

  // `riskgate NAME`, on the same calls, gates and reviews as this run.
  std::string command_line(std::string_view name) const;
  // The same, naming the sources even where they were not typed.
  std::string full_command_line(std::string_view name) const;
  // Throws Error when --reviews names no file.
  void require_named_reviews() const;
  // Throws Error that says where calls were looked for.
  [[noreturn]] void fail_for_lack_of_calls() const;

 private:
  std::string command_line(std::string_view name, const std::vector<std::string>& sources) const;
  std::string chosen_reviews() const;
  // The last is the one that is written.
  std::vector<std::string> reviews_files() const;
  void open_reviews();
  bool reads_own_calls() const;

  const Arguments& arguments_;
  Places places_;
  std::deque<Gate> gates_;
  RunRequest request_;
  std::optional<Reviews> reviews_;
  HunchReviews hunch_;
};

// Where the labels on the user's own calls are kept.
std::string usual_reviews_file(const Places& places);

// "action-risk-gate with the local judge"
std::string describe_gate(const Gate& gate);

}  // namespace riskgate
