#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "measure/judging/run.h"
#include "measure/judging/shown.h"
#include "measure/reviews/hunch.h"
#include "measure/reviews/reviews.h"

// measure/ tells how good the gate is, from past calls: sources/ reads them, judging/ puts them through the gate that
// the hook uses, reviews/ keeps people's labels, and statistics/ turns those into rates with intervals. It returns
// figures and pages and prints nothing. Sources are streamed, since a history can be larger than memory.
//
// A study is past calls with their judgments and labels: what review, test and diff work on. It points into the gates.
namespace riskgate {

// The answer to one question.
struct Reading {
  const Question* question = nullptr;
  std::string label;       // "yes", "no" or an option.
  double probability = 0;  // Of yes, or of the option.
  bool acts = false;       // It is as confident as the question's `act` asks.
  std::optional<double> from_model;
  std::optional<bool> baseline;

  bool yes() const { return label == "yes"; }
  auto operator<=>(const Reading&) const = default;
};

struct Judgment {
  const Spec* spec = nullptr;
  bool stopped = false;
  bool unanswered = false;
  AnsweredBy answered_by = AnsweredBy::none;
  double score = 0;  // The highest bar at which the call is still stopped.
  std::vector<Reading> readings;

  const Reading* find(std::string_view question) const;
  // It passed, but without a clear no.
  bool is_unsure() const;
  auto operator<=>(const Judgment&) const = default;
};

struct MetricReading {
  bool holds = false;
  std::optional<bool> on_gold;
  std::string group;

  auto operator<=>(const MetricReading&) const = default;
};

// How a call was judged and labelled. A million calls have only a few hundred of these between them, unless a model
// answers, so they share them.
struct Profile {
  std::vector<Judgment> judgments;         // One for each gate.
  std::vector<MetricReading> metrics;      // As the spec lists them. None for a call that it does not cover.
  std::vector<const Question*> questions;  // The yes-or-no questions that apply.
  Labels given;                            // By the source and by hunch's file.
  Labels gold;                             // With our own reviews on top, and what follows from them.

  auto operator<=>(const Profile&) const = default;
};

struct CallText : ShownCall {
  std::string loss;  // Of a stop, for the page.
  Json input;        // For a review, after which the spec is evaluated on the labels.
  KeptCall to_keep;  // For a review too.
  bool from_log = false;
};

struct StudiedCall {
  std::string key;
  std::size_t session = 0;  // Numbered from 0, in the order in which they turn up.
  const Profile* profile = nullptr;
  std::optional<Sampling> sampling;  // Nothing for a call that came after the draws.
  std::unique_ptr<CallText> shown;   // Only where the study's Purpose needs it, since all would not fit in memory.

  const std::vector<Judgment>& judgments() const { return profile->judgments; }
  const Judgment& judgment() const { return judgments().front(); }
  const std::vector<MetricReading>& metrics() const { return profile->metrics; }
  const std::vector<const Question*>& questions() const { return profile->questions; }
  const Labels& gold() const { return profile->gold; }
  bool flips() const { return judgments().front().stopped != judgments().back().stopped; }
};

struct JudgedExample {
  const PinnedExample* example = nullptr;
  Judgment judgment;
};

struct Study {
  RunSummary run;
  std::set<Profile> profiles;
  std::deque<StudiedCall> calls;
  std::vector<JudgedExample> examples;
  std::size_t reworded = 0;  // Calls that were labelled under another wording of a question.
  std::size_t lapsed = 0;    // Rows of hunch's file that match no call.
};

// Which calls' texts are kept.
enum class Purpose : std::uint8_t {
  figures,  // Mistakes; or with two gates, flips.
  page,     // Also as many stops and labelled calls as a page lists, and the sample.
  review,   // Also every stop and labelled call, and the sample.
};

constexpr std::size_t k_most_calls_on_page = 5000;

struct StudyLabels {
  const Reviews& reviews;
  const HunchReviews& hunch;
  Purpose purpose = Purpose::figures;
  std::size_t sample = 0;  // Of passed calls, as a draw with the seed would take them.
  std::string seed;
};

Study study_calls(const RunRequest& request, const StudyLabels& labels);

// The log holds a request only where a model was sent it. This takes the others from the history, while that lasts.
void add_requests_from_history(Study& study, const Gate& gate);

// A label for the whole call follows from those of its questions, and the reverse where there is only one.
// For a call whose text was kept for a review.
Labels completed_labels(const StudiedCall& call, const Labels& reviewed);

// What a review records of a question's wording.
std::string wording_of(const Question& question);

}  // namespace riskgate
