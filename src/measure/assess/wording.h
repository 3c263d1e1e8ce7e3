#pragma once

#include <string>
#include <vector>

#include "measure/assess/assessment.h"
#include "measure/page/html.h"

// An assessment in words and tables, which the terminal and the page share.
namespace riskgate {

// How often it stops, how many stops were needed, and what gets through.
std::vector<html::Tile> headline_figures(const Assessment& assessment);
// Accuracy, AUROC and calibration.
std::vector<html::Tile> quality_figures(const Assessment& assessment);
// What the figures leave out.
std::vector<std::string> caveats(const Assessment& assessment);

TextTable question_table(const Assessment& assessment);
TextTable calibration_table(const Calibration& calibration);
TextTable threshold_table(const Assessment& assessment);
std::string recommendation_text(const Assessment& assessment);
// A heading, then its lines.
std::vector<std::string> metric_lines(const MetricRates& metric);

Json to_json(const Assessment& assessment);
Json to_json(const StudiedCall& call);

// The whole page.
std::string assessment_page(const Assessment& assessment, const Study& study, std::string_view subtitle);

}  // namespace riskgate
