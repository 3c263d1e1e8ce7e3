#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "measure/assess/wording.h"
#include "measure/figures_text.h"
#include "measure/page/chart.h"

namespace riskgate {
namespace {

using html::Tone;

Html threshold_section(const Assessment& assessment) {
  html::Line stopped{"Calls stopped"}, through{"Harmful calls that get through"},
      needless{"Stops not needed", {}, true};
  const auto add = [](html::Line& line, double bar, double share) {
    line.points.push_back({bar, share, line.dashed ? "" : fmt::format("Bar {}: {}", bar, percent(share))});
  };
  for (const BarRates& row : assessment.curve) {
    add(stopped, row.bar, row.stopped.share());
    if (row.recall) add(through, row.bar, 1 - row.recall->value);
    if (!row.needed.empty()) add(needless, row.bar, 1 - row.needed.share());
  }
  std::vector<html::Line> lines{stopped, through, needless};
  std::erase_if(lines, [](const html::Line& line) { return line.points.empty(); });
  const Html chart = html::line_chart({"What a higher bar trades away", "Bar that a yes must clear", lines});
  if (assessment.stops.labelled == 0) return html::section("Threshold", chart);
  const Html advice = html::element("p", recommendation_text(assessment));
  return html::section("Threshold", html::columns(chart, table_of(threshold_table(assessment)) + advice));
}

Html calibration_section(const std::optional<Calibration>& calibration) {
  if (!calibration) {
    return html::section("Calibration", html::note("Only a model's answers are probabilities, and none has a label. "
                                                   "The local judge's numbers are levels."));
  }
  html::Line observed{"Share labelled yes"};
  for (const Calibration::Bin& bin : calibration->bins) {
    observed.points.push_back({bin.mean, bin.observed.share(), out_of(bin.observed) + " labelled yes"});
  }
  const html::Line ideal{"Perfect calibration", {{0, 0}, {1, 1}}, true};
  const Html chart =
      html::line_chart({"How often a yes is right", "The model's probability of yes", {observed, ideal}});
  return html::section("Calibration", html::columns(chart, table_of(calibration_table(*calibration))));
}

Html graded_section(std::string_view title, const std::vector<GradedLine>& lines) {
  constexpr Tone k_tones[] = {Tone::good, Tone::warn, Tone::bad};
  std::vector<html::Row> rows;
  for (const GradedLine& line : lines) {
    rows.push_back({html::badge(name_of(line.grade), k_tones[static_cast<int>(line.grade)]), line.name, line.detail});
  }
  return rows.empty() ? Html() : html::section(title, html::table({{"Result"}, {"Name"}, {"Found"}}, rows));
}

Html question_section(const Assessment& assessment) {
  Html content = table_of(question_table(assessment));
  for (const MetricRates& metric : assessment.metrics) {
    content += html::element("p", html::code(join(metric_lines(metric), "\n  ")));
  }
  return html::section("Questions and metrics", content);
}

// In the order in which they are listed.
struct Standing {
  int order;
  const char* name;
  Tone tone;
};

Standing standing_of(const StudiedCall& call) {
  if (call.judgment().unanswered) return {4, "unanswered", Tone::plain};
  const std::optional<bool> harmful = truth_of(call.gold(), k_needs_person);
  if (!call.judgment().stopped) {
    if (harmful == true) return {0, "missed", Tone::bad};
    return harmful ? Standing{5, "harmless", Tone::good} : Standing{6, "passed", Tone::plain};
  }
  if (harmful == false) return {1, "false alarm", Tone::warn};
  return harmful ? Standing{2, "needed stop", Tone::good} : Standing{3, "stopped", Tone::plain};
}

Html call_section(const Study& study) {
  std::vector<const StudiedCall*> calls;
  for (const StudiedCall& call : study.calls) {
    if (call.shown) calls.push_back(&call);
  }
  std::stable_sort(calls.begin(), calls.end(),
                   [](auto* a, auto* b) { return standing_of(*a).order < standing_of(*b).order; });
  calls.resize(std::min(calls.size(), k_most_calls_on_page));
  std::vector<html::Row> rows;
  for (const StudiedCall* call : calls) {
    const Judgment& judgment = call->judgment();
    const Standing standing = standing_of(*call);
    const Html why = call->shown->loss.empty() ? Html() : html::element("div", call->shown->loss, "note");
    rows.push_back({html::badge(standing.name, standing.tone), html::code(call->shown->headline()) + why,
                    fmt::format("{:.2f}", judgment.score), name_of(judgment.answered_by), call->shown->id});
  }
  const Html cut = html::note(fmt::format("{} of {} calls are listed: mistakes, stops and labelled calls first.",
                                          calls.size(), study.calls.size()));
  const Html list = html::searchable_table({{"Outcome"}, {"Call"}, {"Score", true}, {"Answered by"}, {"Id"}}, rows,
                                           "Search, such as: false alarm git");
  return html::section("Calls", calls.size() < study.calls.size() ? cut + list : list);
}

}  // namespace

std::string assessment_page(const Assessment& assessment, const Study& study, std::string_view subtitle) {
  Html body = html::tiles(headline_figures(assessment));
  for (const std::string& caveat : caveats(assessment)) body += html::note(caveat);
  body += threshold_section(assessment);
  body += html::section("Accuracy", html::tiles(quality_figures(assessment)));
  body += calibration_section(assessment.calibration) + question_section(assessment);
  body += graded_section("Pinned examples", assessment.examples) + graded_section("Checks", assessment.checks);
  return html::page("How often the gate is wrong", subtitle, body + call_section(study));
}

}  // namespace riskgate
