#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "measure/study.h"

// Which calls a reviewer is asked about, and what.
namespace riskgate {

constexpr std::size_t k_default_sample = 100;

using ReviewQueue = std::vector<const StudiedCall*>;

struct DrawRequest {
  std::optional<std::size_t> sample;  // A number above that of a draw enlarges it.
  std::string seed;
  bool include_new = false;  // Also draw from the calls that came after the earlier draws.
};

struct DrawnCalls {
  ReviewQueue queue;
  std::size_t undrawn = 0;
};

// Draws if nearly all of the calls are in no draw. Stops and the rest are mixed, in an order that stays the same.
DrawnCalls draw_for_review(const Study& study, Reviews& reviews, const DrawRequest& request);
// The calls on which two gates disagree, mixed in the same way.
ReviewQueue flips_for_review(const Study& study);

// Keeps the calls of the queue, and all that have a label, for when their sources no longer have them.
void keep_reviewed_calls(const Study& study, const ReviewQueue& queue, Reviews& reviews);

// What is asked of a call: its questions where it has several, and else only whether it needs a person.
std::vector<std::string> subjects_of(const StudiedCall& call);
// The first of them that has no label.
std::optional<std::string> open_subject(const StudiedCall& call, const Reviews& reviews);

struct SubjectWording {
  std::string question;
  std::string yes;
  std::string no;
};
SubjectWording wording_of_subject(const StudiedCall& call, std::string_view subject);

// The answers, with whatever follows from them, so that they still mean something under another spec.
Review review_of(const StudiedCall& call, const Labels& answers, const Reviews& reviews, std::string reviewer);

}  // namespace riskgate
