#include "measure/reviews/reviews.h"

#include <algorithm>

#include "base/clock.h"
#include "base/error.h"
#include "base/files.h"
#include "base/os/file.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr char k_stop_mark = '*';

Json new_record(std::string_view type) {
  return Json::Object{{"v", k_reviews_version}, {"type", type}, {"at", format_timestamp(now())}};
}

// The unsure are in a field of their own, without which the record is still a sound draw to 0.1.0.
Json record_of(const Draw& draw) {
  std::vector<std::string> calls;
  std::vector<std::string_view> unsure;
  for (const Draw::Member& member : draw.members) {
    calls.push_back(member.stopped ? member.key + k_stop_mark : member.key);
    if (member.unsure) unsure.push_back(member.key);
  }
  Json record = new_record("draw");
  record.set("draw", draw.id);
  record.set("sample", draw.sample);
  record.set("calls", join(calls, " "));
  record.set("unsure", join(unsure, " "));
  return record;
}

std::size_t sample_in(const Json& record) { return std::clamp(record["sample"].number(), 0.0, 1e9); }

Draw draw_in(const Json& record) {
  Draw draw{.id = record["draw"].text(), .sample = sample_in(record)};
  std::vector<std::string_view> unsure = split_words(record["unsure"].text());
  std::sort(unsure.begin(), unsure.end());
  for (const std::string_view call : split_words(record["calls"].text())) {
    const bool stopped = call.ends_with(k_stop_mark);
    draw.members.push_back({std::string(call.substr(0, call.find(k_stop_mark))), stopped,
                            !stopped && std::binary_search(unsure.begin(), unsure.end(), call)});
  }
  return draw;
}

Json record_of(const Review& review) {
  Json record = new_record("review");
  record.set("call", review.call);
  Json& labels = record.set("labels", Json::Object());
  for (const auto& [subject, label] : review.labels) labels.set(subject, name_of(label));
  record.set("reviewer", review.reviewer);
  if (!review.wording.is_null()) record.set("wording", review.wording);
  if (!review.votes.is_null()) record.set("votes", review.votes);
  record.set("text", review.text);
  return record;
}

Review review_in(const Json& record) {
  Review review{.call = record["call"].text(), .reviewer = record["reviewer"].text(), .wording = record["wording"]};
  for (const auto& [subject, text] : record["labels"].members()) {
    if (const std::optional<Label> label = label_named(text.text())) review.labels[subject] = *label;
  }
  return review;
}

// Appending to some other file would damage it.
void check_format(const std::string& path, std::string_view first_line, const std::optional<Json>& record) {
  constexpr std::string_view k_opening = R"({"v":)";
  const bool ours = record ? (*record)["v"].is_number() && (*record)["type"].is_string()
                           : k_opening.starts_with(first_line.substr(0, k_opening.size()));
  if (!ours) fail("{} is not a reviews file. Name another with --reviews.", path);
}

}  // namespace

Reviews::Reviews(std::vector<std::string> paths) : paths_(std::move(paths)) {
  for (const std::string& path : paths_) {
    history_.clear();
    bytes_read_ = read_from(path, 0);
  }
}

void Reviews::refresh() { bytes_read_ = read_from(path(), bytes_read_); }

std::size_t Reviews::read_from(const std::string& path, std::size_t offset) {
  const std::string text = read_file_if_present(path).value_or("");
  while (offset < text.size()) {
    const std::size_t end = std::min(text.find('\n', offset), text.size());
    const std::string_view line = trim(without_bom(std::string_view(text).substr(offset, end - offset)));
    const std::optional<Json> record = try_parse_json(line);
    if (offset == 0) check_format(path, line, record);
    if (!record && end == text.size()) break;  // Another process may still be writing it.
    if (record && (*record)["v"].number() > k_reviews_version) {
      fail("{} was written by a later riskgate. Upgrade to read it.", path);
    }
    if (record) take_in(*record);
    if (!record && !line.empty()) ++damaged_lines_;
    offset = std::min(end + 1, text.size());
  }
  return offset;
}

void Reviews::take_in(const Json& record) {
  const std::string& type = record["type"].text();
  if (type == "draw") draws_.push_back(draw_in(record));
  if (type == "call") kept_[record["call"].text()] = {record["source"].text(), record["record"].dump()};
  if (type == "undo") withdraw(record["call"].text(), record["reviewer"].text());
  if (type == "review") {
    by_call_[record["call"].text()].push_back(review_in(record));
    history_.emplace_back(record["call"].text(), record["reviewer"].text());
  }
  if (type != "sample") return;
  for (Draw& draw : draws_) {
    if (draw.id == record["draw"].text()) draw.sample = std::max(draw.sample, sample_in(record));
  }
}

void Reviews::withdraw(const std::string& call, const std::string& reviewer) {
  const auto erase_last = [](auto& list, auto matches) {
    const auto last = std::find_if(list.rbegin(), list.rend(), matches);
    if (last != list.rend()) list.erase(std::prev(last.base()));
  };
  erase_last(by_call_[call], [&](const Review& review) { return review.reviewer == reviewer; });
  erase_last(history_, [&](const auto& entry) { return entry.first == call && entry.second == reviewer; });
}

Labels Reviews::labels_of(std::string_view call) const {
  Labels labels;
  if (const auto found = by_call_.find(call); found != by_call_.end()) {
    for (const Review& review : found->second) {
      for (const auto& [subject, label] : review.labels) labels[subject] = label;
    }
  }
  return labels;
}

std::string Reviews::wording_of(std::string_view call, std::string_view question) const {
  std::string wording;
  if (const auto found = by_call_.find(call); found != by_call_.end()) {
    for (const Review& review : found->second) {
      if (review.labels.contains(question)) wording = review.wording[question].text();
    }
  }
  return wording;
}

std::optional<std::string> Reviews::last_call_by(std::string_view reviewer) const {
  const auto last =
      std::find_if(history_.rbegin(), history_.rend(), [&](const auto& e) { return e.second == reviewer; });
  return last == history_.rend() ? std::nullopt : std::optional(last->first);
}

void Reviews::add(const Draw& draw) { append({record_of(draw)}); }

void Reviews::keep(const KeptCalls& calls) {
  std::vector<Json> records;
  for (const auto& [key, call] : calls) {
    if (kept_.contains(key)) continue;
    Json& record = records.emplace_back(new_record("call"));
    record.set("call", key);
    record.set("source", call.source);
    record.set("record", parse_json(call.record));
  }
  if (!records.empty()) append(records);
}

void Reviews::enlarge(const std::string& draw_id, std::size_t sample) {
  Json record = new_record("sample");
  record.set("draw", draw_id);
  record.set("sample", sample);
  append({record});
}

void Reviews::add(const std::vector<Review>& reviews) {
  std::vector<Json> records;
  for (const Review& review : reviews) records.push_back(record_of(review));
  append(records);
}

void Reviews::undo(const std::string& call, const std::string& reviewer) {
  Json record = new_record("undo");
  record.set("call", call);
  record.set("reviewer", reviewer);
  append({record});
}

void Reviews::append(const std::vector<Json>& records) {
  make_folders(Path(path()).parent(), ReadableBy::owner);
  const File file(path(), File::Use::append);
  if (!file || !file.lock()) fail_system("cannot lock", path());
  const std::size_t size = file.status().size;
  // A crash may have left half a line, which must not swallow this one.
  std::string lines = size > 0 && file.read_at(size - 1, 1) != "\n" ? "\n" : "";
  for (const Json& record : records) lines += record.dump() + '\n';
  if (!file.write(lines) || !file.sync()) fail_system("cannot write", path());
  refresh();
}

}  // namespace riskgate
