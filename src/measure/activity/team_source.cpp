#include "measure/activity/team_source.h"

#include "base/error.h"
#include "base/files.h"
#include "base/line_reader.h"
#include "base/text.h"
#include "gate/events.h"
#include "measure/sources/locate.h"
#include "store/log.h"

namespace riskgate {
namespace {

constexpr std::size_t k_largest_counts = 4U << 20;

std::string name_without_ending(const std::string& path) {
  const std::string normal = Path(path).normalised();
  const std::string_view name = Path(normal).name();
  return std::string(name.substr(0, name.rfind('.')));
}

// An empty file is the log of someone who made no call. A first line may be damaged.
bool is_log_file(const std::string& path) {
  constexpr int k_lines_tried = 5;
  LineReader lines(path);
  for (int tried = 0; tried < k_lines_tried; ++tried) {
    const std::optional<std::string_view> line = lines.next();
    if (!line) return tried == 0;
    if (is_log_record(try_parse_json(*line).value_or(Json()))) return true;
  }
  return false;
}

std::optional<Json> counts_in(const std::string& path) {
  std::optional<Json> figures =
      status_of(path).size > k_largest_counts ? std::nullopt : try_parse_json(read_text(path));
  if (!figures || !(*figures)["counts_only"].is_true()) return std::nullopt;
  if ((*figures)["v"].number() > k_log_version) fail("{} was written by a later riskgate. Upgrade to read it.", path);
  return figures;
}

}  // namespace

TeamSource find_team_source(const std::string& operand, const Places& places) {
  TeamSource source;
  std::string place = operand;
  if (const std::size_t sign = operand.find('='); sign != std::string::npos && !path_exists(operand)) {
    source.person = operand.substr(0, sign);
    place = operand.substr(sign + 1);
  }
  source.is_own_log = place == k_log_source;
  if (source.is_own_log) return source;

  place = expand_home(place, places.home);
  source.name = name_without_ending(place);
  source.all_files = files_of_source(is_folder(place) ? Path(place) / "**/*.json*" : place, places);
  if (source.all_files.empty() && !is_folder(place)) fail("cannot read {}: there is no such file", place);
  for (const std::string& file : source.all_files) {
    // Each is read more than once.
    if (!status_of(file).is_regular) fail("cannot read {}: it is not a regular file. Save it to one first.", file);
    if (is_log_file(file)) {
      source.log_files.push_back(file);
    } else if (std::optional<Json> figures = counts_in(file)) {
      source.counts.push_back({name_without_ending(file), std::move(*figures)});
    } else {
      source.passed_over.push_back(file);
    }
  }
  if (source.log_files.empty() && source.counts.empty()) {
    fail("{} holds no log. A source is a copy of a log's folder, or what log --json or report --counts-only printed.",
         place);
  }
  return source;
}

}  // namespace riskgate
