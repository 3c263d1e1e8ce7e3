#include "measure/study.h"

#include <fmt/core.h>

#include <algorithm>
#include <queue>

#include "measure/asks.h"
#include "measure/csv_file.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

// Tries each answer's probability as the bar, so that it works whatever rule combines the answers.
double score_of(const Decision& decision) {
  if (decision.answered_by == AnsweredBy::trusted) return 0;
  if (always_asks(decision.answered_by)) return 1;
  double score = 0;
  for (const auto& [id, bar] : decision.answers) {
    if (bar.noul <= score) continue;
    Answers settled = decision.answers;
    for (auto& [other, answer] : settled) answer.noul = answer.noul >= bar.noul ? 1 : 0;
    if (evaluate(*decision.spec, decision.input, settled).asks()) score = bar.noul;
  }
  return score;
}

Reading reading_of(const Question& question, const Answer& answer, const Decision& decision) {
  if (question.type != QuestionType::noul) return {&question, answer.choice, answer.confidence};
  const bool yes = answer.noul >= yes_threshold(*decision.spec, question);
  Reading reading{&question, std::string(name_of(label_of(yes))), answer.noul};
  if (question.act) reading.acts = yes ? answer.noul >= question.act->yes : 1 - answer.noul >= question.act->no;
  if (question.baseline) reading.baseline = question.baseline->says_yes(decision.input);
  if (const auto given = decision.model_answers.find(question.id); given != decision.model_answers.end()) {
    reading.from_model = given->second.noul;
  }
  return reading;
}

Judgment judgment_of(const Decision& decision, bool every_answer) {
  Judgment judgment{decision.spec, decision.would_ask(), went_unanswered(decision), decision.answered_by,
                    score_of(decision)};
  const auto& needed = decision.outlook.needed;
  for (const Question& question : decision.spec->questions) {
    const auto answer = decision.answers.find(question.id);
    const bool applies = every_answer || std::find(needed.begin(), needed.end(), &question) != needed.end();
    if (applies && answer != decision.answers.end()) {
      judgment.readings.push_back(reading_of(question, answer->second, decision));
    }
  }
  if (judgment.stopped) judgment.loss = reason_for(decision).loss;
  return judgment;
}

void overlay(Labels& labels, const Labels& later) {
  if (!later.empty()) labels.erase(std::string(k_needs_person));
  for (const auto& [subject, label] : later) labels[subject] = label;
}

// Where either label is acceptable, the judge's own stands.
Answers gold_answers(const StudiedCall& call, const Labels& labels) {
  Answers answers;
  for (const Question* question : call.questions) {
    const Reading* own = call.judgment().find(question->id);
    const bool either = find_label(labels, question->id) == Label::either && own != nullptr;
    const std::optional<bool> truth = either ? own->yes() : truth_of(labels, question->id);
    if (truth) answers[question->id] = {.noul = *truth ? 1.0 : 0.0};
  }
  return answers;
}

std::optional<bool> holds_on(const Metric& metric, const Json& row, const Json& answer_columns) {
  const auto unknown = [&](const std::string& name) {
    return answer_columns.find(name) && answer_columns[name].is_null();
  };
  if (std::any_of(metric.rule.names().begin(), metric.rule.names().end(), unknown)) return std::nullopt;
  return metric.rule.holds_if_known(row, answer_columns);
}

std::vector<MetricReading> read_metrics(const JudgedCall& judged, const StudiedCall& call) {
  const Decision& decision = judged.decisions.front();
  const Spec& spec = *decision.spec;
  std::vector<MetricReading> readings;
  for (const Metric& metric : spec.measuring.metrics) {
    MetricReading& reading = readings.emplace_back(MetricReading{call.judgment().stopped});
    if (metric.name == k_stopped_metric && metric.by.empty()) continue;
    const Json row = row_of(judged.past);
    reading.holds = metric.rule.holds_if_known(row, answer_columns(spec, decision.answers)) == true;
    if (!call.gold.empty())
      reading.on_gold = holds_on(metric, row, answer_columns(spec, gold_answers(call, call.gold)));
    reading.group = clip(redact_secrets(cell_text(row[metric.by])), 80);
  }
  return readings;
}

class StudyBuilder {
 public:
  StudyBuilder(const Spec& spec, const StudyLabels& labels)
      : spec_(spec), labels_(labels), members_(memberships(labels.reviews.draws())) {}

  void add(JudgedCall& judged) {
    if (const PinnedExample* example = judged.past.example) {
      return study_.examples.push_back({example, judgment_of(judged.decisions.front(), true)});
    }
    StudiedCall call{.key = judged.past.key, .session = judged.past.session, .given = std::move(judged.past.labels)};
    for (const Decision& decision : judged.decisions) call.judgments.push_back(judgment_of(decision, false));
    for (const Question* question : judged.decisions.front().outlook.needed) {
      if (question->type == QuestionType::noul) call.questions.push_back(question);
    }
    picked_.push_back(judged.past.picked);
    add_hunch_labels(call, judged.past);
    const Labels reviewed = labels_.reviews.labels_of(call.key);
    if (!reviewed.empty() && was_reworded(call)) ++study_.reworded;
    if (!call.given.empty() || !reviewed.empty() || may_be_reviewed(call)) keep_text(call, judged);
    call.gold = completed_labels(call, reviewed);
    if (call.judgment().spec == &spec_) call.metrics = read_metrics(judged, call);
    study_.calls.push_back(std::move(call));
  }

  Study finish(RunSummary run) {
    study_.run = std::move(run);
    study_.lapsed = labels_.hunch.size() - hunch_owners_.size();
    for (const auto& [review, owner] : hunch_owners_) {
      if (review->audit || review->flagged) picked_[owner.index] = review->audit ? Picked::at_random : Picked::as_stop;
    }
    std::size_t in_draws = 0, came_labelled = 0;
    for (StudiedCall& call : study_.calls) {
      if (const auto member = members_.find(call.key); member != members_.end())
        call.sampling = member->second.sampling;
      in_draws += call.sampling ? 1 : 0;
      came_labelled += call.given.empty() ? 0 : 1;
    }
    // A labelled file may share a few rows with one that was drawn from.
    if (in_draws == 0 || in_draws < came_labelled) infer_sampling();
    return std::move(study_);
  }

 private:
  struct HunchOwner {
    std::pair<bool, std::string> claim;  // The lowest wins: the reviewed id itself, or else the smallest.
    std::size_t index = 0;
  };

  // Copies of a reviewed text share its labels, but only one of them was picked.
  void add_hunch_labels(StudiedCall& call, const PastCall& past) {
    const HunchReview* review = labels_.hunch.size() == 0 ? nullptr : labels_.hunch.find(past.id, row_of(past), spec_);
    if (review == nullptr) return;
    overlay(call.given, review->labels);
    const HunchOwner candidate{{past.id != review->row_id, past.id}, study_.calls.size()};
    HunchOwner& owner = hunch_owners_.try_emplace(review, candidate).first->second;
    if (candidate.claim < owner.claim) owner = candidate;
  }

  bool was_reworded(const StudiedCall& call) const {
    return std::any_of(call.questions.begin(), call.questions.end(), [&](const Question* question) {
      const std::string then = labels_.reviews.wording_of(call.key, question->id);
      return !then.empty() && then != wording_of(*question);
    });
  }

  bool may_be_reviewed(const StudiedCall& call) {
    if (call.judgment().stopped || call.flips()) return true;
    if (const auto member = members_.find(call.key); member != members_.end()) {
      return member->second.sampling.drawn || member->second.passed_before < labels_.sample;
    }
    // A call can only end among the first of the order if it is among the first so far.
    const std::string rank = rank_of(call.key, labels_.seed);
    lowest_ranks_.push(rank);
    if (lowest_ranks_.size() > labels_.sample) lowest_ranks_.pop();
    return !lowest_ranks_.empty() && rank <= lowest_ranks_.top();
  }

  static void keep_text(StudiedCall& call, const JudgedCall& judged) {
    call.shown = std::make_unique<ShownCall>(show(judged));
    call.input = judged.decisions.front().input;
  }

  // With no draw of ours the strata were never recorded. Calls that were reviewed as stops form one. Today's other
  // stops join it if they were reviewed too, and else only their random checks speak for them.
  void infer_sampling() {
    constexpr std::size_t k_passed = 0, k_reviewed_stops = 1, k_other_stops = 2;
    std::size_t stops = 0, labelled = 0;
    for (const StudiedCall& call : study_.calls) {
      stops += call.judgment().stopped ? 1 : 0;
      labelled += call.judgment().stopped && !call.gold.empty() ? 1 : 0;
    }
    const std::size_t stop_stratum = is_nearly_all(labelled, stops) ? k_reviewed_stops : k_other_stops;
    for (std::size_t i = 0; i < study_.calls.size(); ++i) {
      const std::size_t today = study_.calls[i].judgment().stopped ? stop_stratum : k_passed;
      study_.calls[i].sampling = {picked_[i] == Picked::as_stop ? k_reviewed_stops : today,
                                  picked_[i] != Picked::otherwise, picked_[i] == Picked::at_random ? 1.0 : 0.0};
    }
  }

  const Spec& spec_;
  const StudyLabels& labels_;
  std::unordered_map<std::string_view, Membership> members_;
  std::priority_queue<std::string> lowest_ranks_;
  std::map<const HunchReview*, HunchOwner> hunch_owners_;
  std::vector<Picked> picked_;
  Study study_;
};

}  // namespace

const Reading* Judgment::find(std::string_view question) const {
  const auto found =
      std::find_if(readings.begin(), readings.end(), [&](const auto& r) { return r.question->id == question; });
  return found == readings.end() ? nullptr : &*found;
}

Study study_calls(const RunRequest& request, const StudyLabels& labels) {
  StudyBuilder builder(request.gates.front()->spec(), labels);
  return builder.finish(judge_past_calls(request, [&builder](JudgedCall& call) { builder.add(call); }));
}

Labels completed_labels(const StudiedCall& call, const Labels& reviewed) {
  Labels labels = call.given;
  overlay(labels, reviewed);
  if (const std::optional<Label> whole = find_label(labels, k_needs_person)) {
    if (call.questions.size() == 1) labels.try_emplace(call.questions.front()->id, *whole);
    return labels;
  }
  const auto is_labelled = [&labels](const Question* question) { return labels.contains(question->id); };
  if (call.questions.empty() || !std::all_of(call.questions.begin(), call.questions.end(), is_labelled)) return labels;
  const Answers answers = gold_answers(call, labels);
  labels[std::string(k_needs_person)] = answers.size() < call.questions.size()
                                            ? Label::unclear
                                            : label_of(evaluate(*call.judgment().spec, call.input, answers).asks());
  return labels;
}

std::string wording_of(const Question& question) { return fmt::format("{:016x}", question.fingerprint()); }

}  // namespace riskgate
