// The fields of `riskgate test --json`. Scripts read them: add fields, but change none.
#include "measure/assess/wording.h"
#include "measure/figures_text.h"
#include "measure/statistics/exact.h"

namespace riskgate {
namespace {

template <typename Items, typename Convert>
Json list_of(const Items& items, Convert convert) {
  Json list = Json::Array();
  for (const auto& item : items) list.push(convert(item));
  return list;
}

Json interval_or_null(const std::optional<Interval>& interval) { return interval ? to_json(*interval) : Json(); }

Json json_of_misses(const Misses& misses) {
  return Json::Object{{"passed", misses.passed},
                      {"seen", misses.seen},
                      {"estimate", rounded(misses.estimate)},
                      {"bound", misses.bound},
                      {"bound_share", rounded(misses.bound_share())}};
}

Json json_of_spot_checks(const SpotChecks& spot) {
  const Tally& missed = spot.missed;
  return Json::Object{
      {"positive", to_json(spot.positive)},
      {"accuracy", to_json(spot.right)},
      {"never_stop_accuracy", to_json(spot.right_by_never_flagging)},
      {"missed", to_json(missed)},
      {"future_missed_bound", missed.empty() ? Json() : rounded(highest_future_share(missed.rows(), missed.hits()))},
      {"false_alarms", to_json(spot.false_alarms)}};
}

Json json_of_rates(const ErrorRates& rates) {
  return Json::Object{{"rate", to_json(rates.flagged)},
                      {"labelled", rates.labelled},
                      {"needed", to_json(rates.needed)},
                      {"recall", interval_or_null(rates.recall)},
                      {"misses", json_of_misses(rates.misses)},
                      {"positive", to_json(rates.positive)},
                      {"false_positive_rate", to_json(rates.flagged_among_negatives)},
                      {"spot_checks", json_of_spot_checks(rates.spot)},
                      {"auroc", rounded(rates.auroc)}};
}

Json json_of_calibration(const std::optional<Calibration>& calibration) {
  if (!calibration) return nullptr;
  const Json bins = list_of(calibration->bins, [](const Calibration::Bin& bin) {
    return Json::Object{{"from", bin.from}, {"mean", rounded(bin.mean)}, {"observed", to_json(bin.observed)}};
  });
  return Json::Object{{"error", rounded(calibration->error)}, {"brier", rounded(calibration->brier)}, {"bins", bins}};
}

Json json_of_questions(const std::vector<QuestionRates>& questions) {
  Json all = Json::Object();
  for (const QuestionRates& question : questions) {
    Json& json = all.set(question.question->id, json_of_rates(question.rates));
    json.set("calibration", json_of_calibration(question.calibration));
    if (question.question->act) json.set("act_accuracy", to_json(question.right_when_acting));
    if (question.question->baseline) json.set("baseline_accuracy", to_json(question.baseline_right));
  }
  return all;
}

Json json_of_metrics(const std::vector<MetricRates>& metrics) {
  Json all = Json::Object();
  for (const MetricRates& metric : metrics) {
    Json& groups = all.set(metric.name, json_of_rates(metric.rates)).set("groups", Json::Object());
    for (const auto& [group, tally] : metric.groups) groups.members().push_back({group, to_json(tally)});
  }
  return all;
}

Json json_of_bar(const BarRates& row) {
  return Json::Object{{"bar", row.bar},
                      {"stopped", to_json(row.stopped)},
                      {"needed", to_json(row.needed)},
                      {"misses", json_of_misses(row.misses)},
                      {"recall", interval_or_null(row.recall)}};
}

Json json_of_line(const GradedLine& line) {
  return Json::Object{
      {"result", name_of(line.grade)}, {"name", line.name}, {"detail", line.detail}, {"value", rounded(line.value)}};
}

}  // namespace

Json to_json(const StudiedCall& call) {
  Json json = call.shown ? to_json(*call.shown) : Json();
  const Judgment& judgment = call.judgment();
  json.set("key", call.shown ? Json(call.shown->key) : Json());
  json.set("stopped", judgment.stopped);
  json.set("score", judgment.score);
  json.set("answered_by", name_of(judgment.answered_by));
  const std::optional<Label> label = find_label(call.gold(), k_needs_person);
  json.set(k_needs_person, label ? Json(name_of(*label)) : Json());
  return json;
}

Json to_json(const Assessment& assessment) {
  const auto json_of_call = [](const StudiedCall* call) { return to_json(*call); };
  const auto& [miss_bound, choice, harmful, sample, labels] = assessment.recommendation;
  return Json::Object{{"passed", !assessment.fails()},
                      {"calls", assessment.calls},
                      {"unanswered", assessment.unanswered},
                      {"after_the_draw", assessment.undrawn},
                      {"stop_rate", assessment.stops.flagged.empty() ? Json() : to_json(assessment.stop_rate)},
                      {"stops", json_of_rates(assessment.stops)},
                      {"calibration", json_of_calibration(assessment.calibration)},
                      {"questions", json_of_questions(assessment.questions)},
                      {"metrics", json_of_metrics(assessment.metrics)},
                      {"bar", assessment.current_bar},
                      {"thresholds", list_of(assessment.bars, json_of_bar)},
                      {"recommended", Json::Object{{"miss_bound", miss_bound},
                                                   {"bar", choice ? Json(choice->bar) : Json()},
                                                   {"sample_needed", sample > 0 ? Json(sample) : Json()},
                                                   {"labels_needed", labels > 0 ? Json(labels) : Json()},
                                                   {"harmful_labels_needed", harmful > 0 ? Json(harmful) : Json()}}},
                      {"missed", list_of(assessment.missed, json_of_call)},
                      {"false_alarms", list_of(assessment.false_alarms, json_of_call)},
                      {"examples", list_of(assessment.examples, json_of_line)},
                      {"checks", list_of(assessment.checks, json_of_line)}};
}

}  // namespace riskgate
