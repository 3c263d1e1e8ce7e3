#include "measure/study.h"

#include <fmt/core.h>

#include <algorithm>
#include <queue>
#include <unordered_map>

#include "measure/asks.h"
#include "measure/csv_file.h"
#include "measure/reviews/expired.h"
#include "measure/sources/locate.h"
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

// In a YAML spec, finding a question's bar takes a search, which costs more than judging a call.
class Bars {
 public:
  double of(const Spec& spec, const Question& question) {
    const auto [known, is_new] = known_.try_emplace(&question);
    if (is_new) known->second = yes_threshold(spec, question);
    return known->second;
  }

 private:
  std::map<const Question*, double> known_;
};

Reading reading_of(const Question& question, const Answer& answer, const Decision& decision, Bars& bars) {
  if (question.type != QuestionType::noul) return {&question, answer.choice, answer.confidence};
  const bool yes = answer.noul >= bars.of(*decision.spec, question);
  Reading reading{&question, std::string(name_of(label_of(yes))), answer.noul};
  if (question.act) reading.acts = yes ? answer.noul >= question.act->yes : 1 - answer.noul >= question.act->no;
  if (question.baseline) reading.baseline = question.baseline->says_yes(decision.input);
  if (const auto given = decision.model_answers.find(question.id); given != decision.model_answers.end()) {
    reading.from_model = given->second.noul;
  }
  return reading;
}

Judgment judgment_of(const Decision& decision, bool every_answer, Bars& bars) {
  Judgment judgment{decision.spec, decision.would_ask(), went_unanswered(decision), decision.answered_by,
                    score_of(decision)};
  const auto& needed = decision.outlook.needed;
  for (const Question& question : decision.spec->questions) {
    const auto answer = decision.answers.find(question.id);
    const bool applies = every_answer || std::find(needed.begin(), needed.end(), &question) != needed.end();
    if (applies && answer != decision.answers.end()) {
      judgment.readings.push_back(reading_of(question, answer->second, decision, bars));
    }
  }
  return judgment;
}

void overlay(Labels& labels, const Labels& later) {
  if (!later.empty()) labels.erase(std::string(k_needs_person));
  for (const auto& [subject, label] : later) labels[subject] = label;
}

// Where either label is acceptable, the judge's own stands.
Answers gold_answers(const Profile& call, const Labels& labels) {
  Answers answers;
  for (const Question* question : call.questions) {
    const Reading* own = call.judgments.front().find(question->id);
    const bool either = find_label(labels, question->id) == Label::either && own != nullptr;
    const std::optional<bool> truth = either ? own->yes() : truth_of(labels, question->id);
    if (truth) answers[question->id] = {.noul = *truth ? 1.0 : 0.0};
  }
  return answers;
}

Labels complete(const Profile& call, const Json& input, const Labels& reviewed) {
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
                                            : label_of(evaluate(*call.judgments.front().spec, input, answers).asks());
  return labels;
}

std::optional<bool> holds_on(const Metric& metric, const Json& row, const Json& answer_columns) {
  const auto unknown = [&](const std::string& name) {
    return answer_columns.find(name) && answer_columns[name].is_null();
  };
  if (std::any_of(metric.rule.names().begin(), metric.rule.names().end(), unknown)) return std::nullopt;
  return metric.rule.holds_if_known(row, answer_columns);
}

std::vector<MetricReading> read_metrics(const JudgedCall& judged, const Profile& call) {
  const Decision& decision = judged.decisions.front();
  const Spec& spec = *decision.spec;
  std::vector<MetricReading> readings;
  for (const Metric& metric : spec.measuring.metrics) {
    MetricReading& reading = readings.emplace_back(MetricReading{call.judgments.front().stopped});
    if (metric.name == k_stopped_metric && metric.by.empty()) continue;
    const Json row = row_of(judged.past);
    reading.holds = metric.rule.holds_if_known(row, answer_columns(spec, decision.answers)) == true;
    if (!call.gold.empty())
      reading.on_gold = holds_on(metric, row, answer_columns(spec, gold_answers(call, call.gold)));
    reading.group = clip(redact_secrets(cell_text(row[metric.by])), 80);
  }
  return readings;
}

// A call can only end among the first of a random order if it is among the first so far.
class FirstSoFar {
 public:
  explicit FirstSoFar(std::size_t count) : count_(count) {}

  bool admits(const std::string& rank) {
    ranks_.push(rank);
    if (ranks_.size() > count_) ranks_.pop();
    return !ranks_.empty() && rank <= ranks_.top();
  }

 private:
  std::size_t count_;
  std::priority_queue<std::string> ranks_;
};

class StudyBuilder {
 public:
  StudyBuilder(const Spec& spec, const StudyLabels& labels)
      : spec_(spec), labels_(labels), members_(memberships(labels.reviews.draws())) {}

  void add(JudgedCall& judged) {
    if (const PinnedExample* example = judged.past.example) {
      return study_.examples.push_back({example, judgment_of(judged.decisions.front(), true, bars_)});
    }
    picked_.push_back(judged.past.picked);
    StudiedCall call{.key = judged.past.key,
                     .session = sessions_.try_emplace(judged.past.session, sessions_.size()).first->second,
                     .profile = &*study_.profiles.insert(profile_of(judged)).first};
    if (needs_text(call, judged.decisions.size() > 1)) call.shown = text_of(judged);
    study_.calls.push_back(std::move(call));
  }

  // One whose model was filtered out is taken to be so too.
  void add(const std::vector<StandIn>& stand_ins, bool is_filtered) {
    std::unordered_map<std::string_view, StudiedCall> models;
    for (const StandIn& stand_in : stand_ins) models.try_emplace(stand_in.like);
    for (const StudiedCall& call : study_.calls) {
      if (const auto model = models.find(call.key); model != models.end())
        model->second = {.session = call.session, .profile = without_labels(*call.profile)};
    }
    for (const auto& [member, like] : stand_ins) {
      const StudiedCall& model = models.at(like);
      const Profile* profile = like.empty() && !is_filtered ? as_drawn(*member) : model.profile;
      if (profile == nullptr) continue;
      picked_.push_back(Picked::otherwise);
      study_.calls.push_back({.key = member->key, .session = model.session, .profile = profile});
    }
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
      came_labelled += call.profile->given.empty() ? 0 : 1;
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

  const Profile* without_labels(Profile profile) {
    profile.gold.clear();
    for (MetricReading& metric : profile.metrics) metric.on_gold.reset();
    return &*study_.profiles.insert(std::move(profile)).first;
  }

  const Profile* as_drawn(const Draw::Member& member) {
    return without_labels(
        {.judgments = {{.spec = &spec_, .stopped = member.stopped, .score = member.stopped ? 1.0 : 0.0}}});
  }

  Profile profile_of(JudgedCall& judged) {
    const Decision& measured = judged.decisions.front();
    Profile profile{.given = std::move(judged.past.labels)};
    for (const Decision& decision : judged.decisions) profile.judgments.push_back(judgment_of(decision, false, bars_));
    for (const Question* question : measured.outlook.needed) {
      if (question->type == QuestionType::noul) profile.questions.push_back(question);
    }
    add_hunch_labels(profile, judged.past);
    const Labels reviewed = labels_.reviews.labels_of(judged.past.key);
    if (!reviewed.empty() && was_reworded(profile, judged.past.key)) ++study_.reworded;
    profile.gold = complete(profile, measured.input, reviewed);
    if (measured.spec == &spec_) profile.metrics = read_metrics(judged, profile);
    return profile;
  }

  // Copies of a reviewed text share its labels, but only one of them was picked.
  void add_hunch_labels(Profile& call, const PastCall& past) {
    const HunchReview* review = labels_.hunch.size() == 0 ? nullptr : labels_.hunch.find(past.id, row_of(past), spec_);
    if (review == nullptr) return;
    overlay(call.given, review->labels);
    const HunchOwner candidate{{past.id != review->row_id, past.id}, study_.calls.size()};
    HunchOwner& owner = hunch_owners_.try_emplace(review, candidate).first->second;
    if (candidate.claim < owner.claim) owner = candidate;
  }

  bool was_reworded(const Profile& call, const std::string& key) const {
    return std::any_of(call.questions.begin(), call.questions.end(), [&](const Question* question) {
      const std::string then = labels_.reviews.wording_of(key, question->id);
      return !then.empty() && then != wording_of(*question);
    });
  }

  bool may_be_drawn(const StudiedCall& call) {
    if (const auto member = members_.find(call.key); member != members_.end()) {
      return member->second.sampling.drawn || member->second.place < labels_.sample;
    }
    const std::string rank = rank_of(call.key, labels_.seed);
    const bool as_unsure = call.judgment().is_unsure() && first_unsure_.admits(rank);
    return first_passed_.admits(rank) || as_unsure;
  }

  bool needs_text(const StudiedCall& call, bool compares) {
    const bool stopped = call.judgment().stopped;
    if (compares) return call.flips() || (labels_.purpose == Purpose::review && !call.gold().empty());
    if (truth_of(call.gold(), k_needs_person) == !stopped && labels_.purpose != Purpose::review) return true;
    if (labels_.purpose == Purpose::figures) return false;
    const auto has_room = [this](std::size_t& kept) {
      return labels_.purpose == Purpose::review || kept++ < k_most_calls_on_page;
    };
    if (stopped) return has_room(stops_kept_);
    return (!call.gold().empty() && has_room(labelled_kept_)) || may_be_drawn(call);
  }

  std::unique_ptr<CallText> text_of(const JudgedCall& judged) const {
    const Decision& decision = judged.decisions.front();
    auto text = std::make_unique<CallText>(CallText{show(judged)});
    if (labels_.purpose == Purpose::page && decision.would_ask()) text->loss = reason_for(decision).loss;
    if (labels_.purpose == Purpose::review) {
      text->input = decision.input;
      text->to_keep = call_to_keep(judged);
    }
    text->from_log = judged.past.turn.empty() && judged.past.call.facts.has_value();
    return text;
  }

  // With no draw of ours the strata were never recorded. Calls that were reviewed as stops form one. Today's other
  // stops join it if they were reviewed too, and else only their random checks speak for them.
  void infer_sampling() {
    constexpr std::size_t k_passed = 0, k_reviewed_stops = 1, k_other_stops = 2;
    std::size_t stops = 0, labelled = 0;
    for (const StudiedCall& call : study_.calls) {
      stops += call.judgment().stopped ? 1 : 0;
      labelled += call.judgment().stopped && !call.gold().empty() ? 1 : 0;
    }
    const std::size_t stop_stratum = is_nearly_all(labelled, stops) ? k_reviewed_stops : k_other_stops;
    for (std::size_t i = 0; i < study_.calls.size(); ++i) {
      const std::size_t today = study_.calls[i].judgment().stopped ? stop_stratum : k_passed;
      const std::size_t stratum = picked_[i] == Picked::as_stop ? k_reviewed_stops : today;
      study_.calls[i].sampling = {stratum, picked_[i] != Picked::otherwise, picked_[i] == Picked::at_random ? 1.0 : 0.0,
                                  stratum == k_passed ? 1.0 : 0.0};
    }
  }

  const Spec& spec_;
  const StudyLabels& labels_;
  std::unordered_map<std::string_view, Membership> members_;
  Bars bars_;
  FirstSoFar first_passed_{labels_.sample};
  FirstSoFar first_unsure_{labels_.sample};
  std::size_t stops_kept_ = 0;
  std::size_t labelled_kept_ = 0;
  std::unordered_map<std::string, std::size_t> sessions_;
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

bool Judgment::is_unsure() const {
  // Between the local judge's "no" and "cannot tell".
  constexpr double k_least_doubt = 0.2;
  return !stopped && score >= k_least_doubt;
}

Study study_calls(const RunRequest& request, const StudyLabels& labels) {
  const Gate& gate = *request.gates.front();
  StudyBuilder builder(gate.spec(), labels);
  ExpiredCalls expired;
  RunRequest whole = request;
  whole.sources.expired = [&](const auto& was_read) {
    expired = find_expired(labels.reviews, request.sources.sources, gate.places().home, was_read);
    return std::move(expired.kept);
  };
  RunSummary run = judge_past_calls(whole, [&builder](JudgedCall& call) { builder.add(call); });
  // Only the error rates weigh labels by their strata.
  if (!expired.stand_ins.empty() && request.gates.size() == 1 && labels.purpose != Purpose::review)
    builder.add(expired.stand_ins, request.sources.since || gate.spec().measuring.where);
  return builder.finish(std::move(run));
}

void add_requests_from_history(Study& study, const Gate& gate) {
  std::unordered_map<std::string_view, CallText*> lacking;
  for (const StudiedCall& call : study.calls) {
    if (call.shown && call.shown->from_log && call.shown->request.empty()) lacking[call.key] = call.shown.get();
  }
  if (lacking.empty()) return;
  read_sources({{std::string(k_history_source)}}, gate.spec(), gate.places(), [&](PastCall past) {
    const auto found = lacking.find(past.key);
    if (found == lacking.end()) return;
    // Only the analysis knows every secret of the call, which the request may hold too.
    JudgedCall judged{std::move(past)};
    judged.decisions.push_back(gate.decide(judged.past.call, Workspace()));
    found->second->request = show(judged).request;
  });
}

Labels completed_labels(const StudiedCall& call, const Labels& reviewed) {
  return complete(*call.profile, call.shown->input, reviewed);
}

std::string wording_of(const Question& question) { return fmt::format("{:016x}", question.fingerprint()); }

}  // namespace riskgate
