#pragma once

#include <cstddef>
#include <memory>
#include <optional>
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
};

struct Judgment {
  const Spec* spec = nullptr;
  bool stopped = false;
  bool unanswered = false;
  AnsweredBy answered_by = AnsweredBy::none;
  double score = 0;  // The highest bar at which the call is still stopped.
  std::vector<Reading> readings;
  std::string loss;  // Of a stop.

  const Reading* find(std::string_view question) const;
};

struct MetricReading {
  bool holds = false;
  std::optional<bool> on_gold;
  std::string group;
};

struct StudiedCall {
  std::string key;
  std::string session;
  std::vector<Judgment> judgments;         // One for each gate.
  std::vector<MetricReading> metrics;      // As the spec lists them. None for a call that it does not cover.
  std::vector<const Question*> questions;  // The yes-or-no questions that apply.
  Labels given;                            // By the source and by hunch's file.
  Labels gold;                             // With our own reviews on top, and what follows from them.
  std::optional<Sampling> sampling;        // Nothing for a call that came after the draws.

  // Kept for stops, flips, labelled calls and a random sample, since all would not fit in memory.
  std::unique_ptr<ShownCall> shown;
  Json input;

  const Judgment& judgment() const { return judgments.front(); }
  bool flips() const { return judgments.front().stopped != judgments.back().stopped; }
};

struct JudgedExample {
  const PinnedExample* example = nullptr;
  Judgment judgment;
};

struct Study {
  RunSummary run;
  std::vector<StudiedCall> calls;
  std::vector<JudgedExample> examples;
  std::size_t reworded = 0;  // Calls that were labelled under another wording of a question.
  std::size_t lapsed = 0;    // Rows of hunch's file that match no call.
};

struct StudyLabels {
  const Reviews& reviews;
  const HunchReviews& hunch;
  std::size_t sample = 0;  // The text is kept of at least this many passed calls, in the order of a draw with the seed.
  std::string seed;
};

Study study_calls(const RunRequest& request, const StudyLabels& labels);

// A label for the whole call follows from those of its questions, and the reverse where there is only one.
Labels completed_labels(const StudiedCall& call, const Labels& reviewed);

// What a review records of a question's wording.
std::string wording_of(const Question& question);

}  // namespace riskgate
