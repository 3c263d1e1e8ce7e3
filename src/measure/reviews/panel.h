#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "measure/reviews/queue.h"

// Several reviewers each fill in a copy of one packet, and their majority becomes the label.
namespace riskgate {

// Writes a RowFile of the calls, with empty columns for the answers and nothing of what the gate said. The questions go
// into a text file beside it, whose path is returned.
std::string export_packet(const ReviewQueue& calls, const std::string& path);
std::string questions_file_for(const std::string& packet);

struct Agreement {
  std::string subject;
  std::size_t calls = 0;  // With two votes or more.
  std::size_t unanimous = 0;
  std::optional<double> kappa;
};

struct PanelResult {
  std::size_t calls = 0;
  std::size_t undecided = 0;  // Calls with a question on which no answer has a majority.
  std::vector<Agreement> agreement;
};

// Each file is one reviewer's. Throws Error, before anything is stored, for an answer or a call that it does not know.
PanelResult import_packets(const std::vector<std::string>& paths, const Study& study, Reviews& reviews);

}  // namespace riskgate
