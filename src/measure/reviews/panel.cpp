#include "measure/reviews/panel.h"

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/line_reader.h"
#include "base/text.h"
#include "base/unicode.h"
#include "measure/csv_file.h"
#include "measure/row_file.h"
#include "measure/statistics/scores.h"

namespace riskgate {
namespace {

constexpr const char* k_not_asked = "n/a";

// By subject, then by the reviewer's place among the files.
using Votes = std::map<std::string, std::map<std::size_t, Label>>;

// In the order in which they first turn up.
Json wordings_in(const ReviewQueue& calls) {
  Json wordings;
  for (const StudiedCall* call : calls) {
    for (const std::string& subject : subjects_of(*call)) {
      if (wordings.find(subject) != nullptr) continue;
      const auto [question, yes, no] = wording_of_subject(*call, subject);
      wordings.set(subject, fmt::format("{}: {}\n  yes: {}\n  no: {}\n", subject, question, yes, no));
    }
  }
  return wordings;
}

Json packet_row(const StudiedCall& call, const Json& wordings) {
  Json row = Json::Object{{"call", call.shown->key}};
  const Json shown = to_json(*call.shown);
  for (const auto& [name, value] : shown.members()) row.set(name, value);
  for (const Json::Member& column : wordings.members()) row.set(column.key, k_not_asked);
  for (const std::string& subject : subjects_of(call)) row.set(subject, "");
  return row;
}

void read_packet(const std::string& path, const std::function<void(Json, std::size_t)>& on_row) {
  if (!is_json_lines(path)) return read_csv(path, {"call"}, on_row);
  LineReader lines(path);
  while (const std::optional<std::string_view> line = lines.next()) {
    std::optional<Json> row = try_parse_json(*line);
    if (!row) fail("{}:{}: the line is not JSON", path, lines.line_number());
    on_row(std::move(*row), lines.line_number());
  }
}

// Returns how many there were.
std::size_t add_votes(const Json& row, const StudiedCall& call, std::size_t reviewer, Votes& votes,
                      const std::string& place) {
  std::size_t count = 0;
  for (const std::string& subject : subjects_of(call)) {
    const std::string text = cell_text(cell_of(row, subject));
    if (trim(text).empty()) continue;
    const std::optional<Label> label = label_named(text);
    if (!label) fail("{}: {} is \"{}\", but must be {}", place, subject, shorten(text, 40), k_label_spellings);
    votes[subject][reviewer] = *label;
    ++count;
  }
  return count;
}

std::map<const StudiedCall*, Votes> read_votes(const std::vector<std::string>& paths, const Study& study) {
  std::map<std::string_view, const StudiedCall*> calls;
  for (const StudiedCall& call : study.calls) {
    // A packet of 0.1.0 has the calls' own keys.
    if (call.shown) calls[call.key] = calls[call.shown->key] = &call;
  }
  std::map<const StudiedCall*, Votes> votes;
  for (std::size_t reviewer = 0; reviewer < paths.size(); ++reviewer) {
    std::size_t count = 0;
    read_packet(paths[reviewer], [&](const Json& row, std::size_t line) {
      const std::string place = fmt::format("{}:{}", paths[reviewer], line);
      const auto call = calls.find(to_lower(row["call"].text()));
      if (call == calls.end())
        fail("{}: no such call was drawn. Give the same sources and spec as to --export.", place);
      count += add_votes(row, *call->second, reviewer, votes[call->second], place);
    });
    if (count == 0) fail("{} holds no answers to this spec's questions", paths[reviewer]);
  }
  std::erase_if(votes, [](const auto& entry) { return entry.second.empty(); });
  return votes;
}

// Indexed by Label.
std::vector<std::size_t> counts_of(const std::map<std::size_t, Label>& votes) {
  std::vector<std::size_t> counts(static_cast<std::size_t>(Label::either) + 1);
  for (const auto& [reviewer, label] : votes) ++counts[static_cast<std::size_t>(label)];
  return counts;
}

Label majority_of(const std::map<std::size_t, Label>& votes) {
  const std::vector<std::size_t> counts = counts_of(votes);
  const auto most = std::max_element(counts.begin(), counts.end());
  return *most * 2 > votes.size() ? static_cast<Label>(most - counts.begin()) : Label::unclear;
}

std::vector<Agreement> agreement_of(const std::map<const StudiedCall*, Votes>& all) {
  std::map<std::string, std::vector<std::vector<std::size_t>>> rows;
  for (const auto& [call, votes] : all) {
    for (const auto& [subject, cast] : votes) {
      if (cast.size() > 1) rows[subject].push_back(counts_of(cast));
    }
  }
  const auto is_unanimous = [](const auto& row) {
    return std::count(row.begin(), row.end(), 0U) + 1 == std::ssize(row);
  };
  std::vector<Agreement> agreement;
  for (const auto& [subject, counts] : rows) {
    const std::size_t unanimous = std::count_if(counts.begin(), counts.end(), is_unanimous);
    agreement.push_back({subject, counts.size(), unanimous, fleiss_kappa(counts)});
  }
  return agreement;
}

}  // namespace

std::string questions_file_for(const std::string& packet) { return packet + ".questions.txt"; }

std::string export_packet(const ReviewQueue& calls, const std::string& path) {
  RowFile packet(path);
  const Json wordings = wordings_in(calls);
  for (const StudiedCall* call : calls) packet.add(packet_row(*call, wordings));
  std::string questions = fmt::format(
      "Answer each empty cell of {} with yes, no or unclear. Judge the call as it is "
      "written, and run none of them.\n",
      Path(path).name());
  for (const Json::Member& wording : wordings.members()) questions += "\n" + wording.value.text();
  const std::string questions_path = questions_file_for(path);
  replace_file(questions_path, questions);
  packet.finish();
  return questions_path;
}

PanelResult import_packets(const std::vector<std::string>& paths, const Study& study, Reviews& reviews) {
  const std::map<const StudiedCall*, Votes> all = read_votes(paths, study);
  PanelResult result{.calls = all.size(), .agreement = agreement_of(all)};
  std::vector<Review> verdicts;
  for (const auto& [call, votes] : all) {
    Labels majority;
    Json record;
    for (const auto& [subject, cast] : votes) {
      majority[subject] = majority_of(cast);
      Json& list = record.set(subject, Json::Array(paths.size()));
      for (const auto& [reviewer, label] : cast) list.items()[reviewer] = name_of(label);
    }
    const auto is_unclear = [](const auto& entry) { return entry.second == Label::unclear; };
    if (std::any_of(majority.begin(), majority.end(), is_unclear)) ++result.undecided;
    verdicts.emplace_back(review_of(*call, majority, reviews, "panel")).votes = std::move(record);
  }
  reviews.add(verdicts);
  return result;
}

}  // namespace riskgate
