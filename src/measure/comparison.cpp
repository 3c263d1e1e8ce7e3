#include "measure/comparison.h"

#include <algorithm>
#include <cmath>

#include "measure/assess/wording.h"
#include "measure/figures_text.h"
#include "measure/statistics/exact.h"

namespace riskgate {
namespace {

using Calls = std::vector<const StudiedCall*>;

// The local judge gives the same answer every time.
bool is_noisy(const Reading& reading, const Judgment& judgment) {
  return reading.from_model && is_within_noise(reading.probability, yes_threshold(*judgment.spec, *reading.question));
}

bool flips_by_noise(const Reading& old_reading, const Reading& new_reading, const StudiedCall& call) {
  return is_noisy(old_reading, call.judgments().back()) || is_noisy(new_reading, call.judgments().front());
}

const Question* counterpart_of(const Question& question, const Spec& old_spec) {
  if (const Question* same = old_spec.find_question(question.id)) return same;
  for (const Question& old : old_spec.questions) {
    if (old.fingerprint() == question.fingerprint()) return &old;
  }
  return nullptr;
}

Change change_of(const Question& question, const Question& old_question, const Calls& calls) {
  Change change{question.id, question.id == old_question.id ? "" : old_question.id};
  for (const StudiedCall* call : calls) {
    const Reading* now = call->judgments().front().find(question.id);
    const Reading* then = call->judgments().back().find(old_question.id);
    if ((now == nullptr) != (then == nullptr)) ++change.one_sided;
    if (now == nullptr || then == nullptr) continue;
    question.type == QuestionType::noul ? change.add(then->probability, now->probability) : change.add(0, 0);
    if (now->label == then->label) continue;
    std::optional<bool> truth = truth_of(call->gold(), question.id);
    if (!truth) truth = truth_of(call->gold(), old_question.id);
    change.add_flip(flips_by_noise(*then, *now, *call), truth ? std::optional(*truth == now->yes()) : std::nullopt);
  }
  return change;
}

std::vector<Change> changes_of_questions(const Spec& new_spec, const Spec& old_spec, const Calls& calls) {
  std::vector<Change> changes;
  std::vector<double> p_values;
  for (const Question& question : new_spec.questions) {
    const Question* old_question = counterpart_of(question, old_spec);
    if (old_question == nullptr) continue;
    const Change& change = changes.emplace_back(change_of(question, *old_question, calls));
    if (change.fixed + change.broken > 0) p_values.push_back(sign_test(change.fixed, change.broken));
  }
  p_values = holm_adjusted(p_values);
  std::size_t next = 0;
  for (Change& change : changes) {
    if (change.fixed + change.broken > 0) change.p_value = p_values[next++];
  }
  return changes;
}

// Every answer behind the flip lies near its bar.
bool stop_flips_by_noise(const StudiedCall& call) {
  const Judgment& now = call.judgments().front();
  const Judgment& then = call.judgments().back();
  bool any = false;
  for (const Reading& reading : now.readings) {
    const Reading* old = then.find(reading.question->id);
    if (old == nullptr || old->label == reading.label || reading.question->type != QuestionType::noul) continue;
    if (!flips_by_noise(*old, reading, call)) return false;
    any = true;
  }
  return any;
}

void add_stop(GateComparison& comparison, const StudiedCall& call) {
  const Judgment& now = call.judgments().front();
  const Judgment& then = call.judgments().back();
  comparison.new_stops += now.stopped ? 1 : 0;
  comparison.old_stops += then.stopped ? 1 : 0;
  comparison.stop.add(then.score, now.score);
  if (!call.flips()) return;
  const Flip flip{&call, truth_of(call.gold(), k_needs_person), stop_flips_by_noise(call)};
  comparison.stop.add_flip(flip.within_noise,
                           flip.harmful ? std::optional(*flip.harmful == now.stopped) : std::nullopt);
  (now.stopped ? comparison.newly_stopped : comparison.newly_passed).push_back(flip);
}

Json json_of_change(const Change& change) {
  return Json::Object{{"renamed_from", change.old_name.empty() ? Json() : Json(change.old_name)},
                      {"paired", change.paired},
                      {"one_sided", change.one_sided},
                      {"flips", change.flips},
                      {"within_noise", change.within_noise},
                      {"mean_shift", rounded(change.mean_shift)},
                      {"mean_absolute_shift", rounded(change.mean_absolute_shift)},
                      {"fixed", change.fixed},
                      {"broken", change.broken},
                      {"p_value", change.p_value}};
}

Json json_of_flips(const std::vector<Flip>& flips) {
  Json list = Json::Array();
  for (const Flip& flip : flips) {
    Json& json = list.push(to_json(*flip.call));
    json.set("old_score", flip.call->judgments().back().score);
    json.set("within_noise", flip.within_noise);
  }
  return list;
}

}  // namespace

bool is_within_noise(double probability, double bar) { return 2 * std::abs(probability - bar) < 0.10; }

void Change::add(double old_probability, double new_probability) {
  const double shift = new_probability - old_probability;
  ++paired;
  mean_shift += (shift - mean_shift) / static_cast<double>(paired);
  mean_absolute_shift += (std::abs(shift) - mean_absolute_shift) / static_cast<double>(paired);
}

void Change::add_flip(bool noise, std::optional<bool> now_right) {
  ++flips;
  if (noise) ++within_noise;
  if (now_right) ++(*now_right ? fixed : broken);
}

GateComparison compare(const Study& study, const Spec& new_spec, const Spec& old_spec) {
  GateComparison comparison{.stop = {std::string(k_stopped_metric)}};
  Calls answered;
  for (const StudiedCall& call : study.calls) {
    if (call.judgments().front().unanswered || call.judgments().back().unanswered) continue;
    answered.push_back(&call);
    add_stop(comparison, call);
  }
  comparison.unanswered = study.calls.size() - answered.size();
  Change& stop = comparison.stop;
  stop.p_value = sign_test(stop.fixed, stop.broken);
  if (stop.flips > 0 && stop.fixed + stop.broken == stop.flips) {
    comparison.accuracy_change = paired_difference(stop.fixed, stop.broken, stop.paired);
  }
  for (std::vector<Flip>* flips : {&comparison.newly_passed, &comparison.newly_stopped}) {
    std::stable_partition(flips->begin(), flips->end(), [](const Flip& flip) { return !flip.within_noise; });
  }
  comparison.questions = changes_of_questions(new_spec, old_spec, answered);
  return comparison;
}

Json to_json(const GateComparison& comparison) {
  Json questions = Json::Object();
  for (const Change& change : comparison.questions) questions.set(change.name, json_of_change(change));
  return Json::Object{{"unanswered", comparison.unanswered},
                      {"old_stops", comparison.old_stops},
                      {"new_stops", comparison.new_stops},
                      {"stop", json_of_change(comparison.stop)},
                      {"accuracy_change", comparison.accuracy_change ? to_json(*comparison.accuracy_change) : Json()},
                      {"questions", questions},
                      {"newly_passed", json_of_flips(comparison.newly_passed)},
                      {"newly_stopped", json_of_flips(comparison.newly_stopped)}};
}

}  // namespace riskgate
