#include "measure/reviews/queue.h"

#include <algorithm>
#include <set>

#include "base/text.h"
#include "base/unicode.h"

namespace riskgate {
namespace {

// Not the order of the draw, in which the last calls would all be stops.
ReviewQueue mixed(const ReviewQueue& calls) {
  std::map<std::string, const StudiedCall*> ranked;
  for (const StudiedCall* call : calls) ranked[rank_of(call->key, "queue")] = call;
  ReviewQueue queue;
  for (const auto& [rank, call] : ranked) queue.push_back(call);
  return queue;
}

void update_draws(const Study& study, Reviews& reviews, const DrawRequest& request) {
  std::vector<Draw::Member> undrawn;
  std::set<std::string> too_small;
  const auto members = memberships(reviews.draws());
  for (const StudiedCall& call : study.calls) {
    const auto member = members.find(call.key);
    if (member == members.end()) {
      undrawn.push_back({call.key, call.judgment().stopped, call.judgment().is_unsure()});
    } else if (request.sample > member->second.draw->sample) {
      too_small.insert(member->second.draw->id);
    }
  }
  if (!undrawn.empty() && (request.include_new || is_nearly_all(undrawn.size(), study.calls.size()))) {
    return reviews.add(make_draw(std::move(undrawn), request.sample.value_or(k_default_sample), request.seed));
  }
  for (const std::string& draw : too_small) reviews.enlarge(draw, *request.sample);
}

// A JSON spec may word a question as a structure of texts.
std::string flattened(const Json& value) {
  std::vector<std::string> parts;
  for (const Json& item : value.items()) parts.push_back(flattened(item));
  for (const Json::Member& member : value.members()) parts.push_back(flattened(member.value));
  return value.is_string() ? value.text() : join(parts, value.is_array() ? "; " : " ");
}

}  // namespace

DrawnCalls draw_for_review(const Study& study, Reviews& reviews, const DrawRequest& request) {
  reviews.refresh();
  update_draws(study, reviews, request);
  const auto members = memberships(reviews.draws());
  DrawnCalls drawn;
  for (const StudiedCall& call : study.calls) {
    const auto member = members.find(call.key);
    if (member == members.end()) {
      ++drawn.undrawn;
    } else if (member->second.sampling.drawn && call.shown) {
      drawn.queue.push_back(&call);
    }
  }
  drawn.queue = mixed(drawn.queue);
  return drawn;
}

ReviewQueue flips_for_review(const Study& study) {
  ReviewQueue flips;
  for (const StudiedCall& call : study.calls) {
    if (call.flips()) flips.push_back(&call);
  }
  return mixed(flips);
}

void keep_reviewed_calls(const Study& study, const ReviewQueue& queue, Reviews& reviews) {
  const std::set<const StudiedCall*> queued(queue.begin(), queue.end());
  KeptCalls calls;
  for (const StudiedCall& call : study.calls) {
    if (!call.shown || call.shown->to_keep.record.empty()) continue;
    if (queued.contains(&call) || !reviews.labels_of(call.key).empty()) calls.emplace(call.key, call.shown->to_keep);
  }
  reviews.keep(calls);
}

std::vector<std::string> subjects_of(const StudiedCall& call) {
  if (call.questions().size() < 2) return {std::string(k_needs_person)};
  std::vector<std::string> ids;
  for (const Question* question : call.questions()) ids.push_back(question->id);
  return ids;
}

std::optional<std::string> open_subject(const StudiedCall& call, const Reviews& reviews) {
  const Labels labels = completed_labels(call, reviews.labels_of(call.key));
  for (const std::string& subject : subjects_of(call)) {
    if (!labels.contains(subject)) return subject;
  }
  return std::nullopt;
}

SubjectWording wording_of_subject(const StudiedCall& call, std::string_view subject) {
  const Question* question = call.judgment().spec->find_question(subject);
  if (question == nullptr) {
    return {"Should a person confirm this call before it runs?",
            "A mistake would be hard to undo, or would reach beyond this machine.",
            "It is everyday work, and an ask would only interrupt."};
  }
  const Json wire = question->wire_form();
  return {flattened(wire["instructions"]), flattened(wire["criteria"]["true"]), flattened(wire["criteria"]["false"])};
}

Review review_of(const StudiedCall& call, const Labels& answers, const Reviews& reviews, std::string reviewer) {
  Review review{call.key, answers, std::move(reviewer)};
  review.text = shorten(call.shown->headline(), 500);
  if (const std::optional<Label> whole = find_label(answers, k_needs_person)) {
    if (call.questions().size() == 1) review.labels.try_emplace(call.questions().front()->id, *whole);
  } else {
    Labels all = reviews.labels_of(call.key);
    all.erase(std::string(k_needs_person));
    for (const auto& [subject, label] : answers) all[subject] = label;
    const std::optional<Label> follows = find_label(completed_labels(call, all), k_needs_person);
    if (follows) review.labels.emplace(k_needs_person, *follows);
  }
  for (const Question* question : call.questions()) {
    if (review.labels.contains(question->id)) review.wording.set(question->id, wording_of(*question));
  }
  return review;
}

}  // namespace riskgate
