#include "measure/sources/sources.h"

#include <cstdlib>
#include <map>
#include <set>
#include <unordered_map>

#include "base/error.h"
#include "base/files.h"
#include "base/line_reader.h"
#include "base/text.h"
#include "gate/events.h"
#include "measure/csv_file.h"
#include "measure/row_file.h"
#include "measure/sources/locate.h"

namespace riskgate {
namespace {

enum class FileFormat : std::uint8_t { empty, transcript, log, rows, csv };

// A source is opened twice, first for its format, so a pipe would lose its start or never answer.
void require_regular_file(const std::string& path) {
  const FileStatus status = status_of(path);
  if (!status.exists()) fail_system("cannot read", path);
  if (!status.is_regular) fail("cannot read {}: it is not a regular file. Save the calls to one first.", path);
}

// `writer` is set for a transcript.
FileFormat format_of(const std::string& path, const Agent*& writer) {
  for (const Agent* agent : all_agents()) {
    writer = agent;
    if (agent->is_history_file != nullptr && agent->is_history_file(path)) return FileFormat::transcript;
  }
  const bool named_json = is_json_lines(path);
  bool bookkeeping = true;
  LineReader lines(path);
  while (const std::optional<std::string_view> line = lines.next()) {
    if (!named_json && !line->starts_with('{') && !line->starts_with('[')) return FileFormat::csv;
    const Json record = try_parse_json(*line).value_or(Json());
    for (const Agent* agent : all_agents()) {
      writer = agent;
      if (agent->is_transcript_record != nullptr && agent->is_transcript_record(record)) return FileFormat::transcript;
    }
    if (is_log_record(record)) return FileFormat::log;
    for (const std::string_view column : {"command", "file_path", "input", "tool_input"}) {
      if (record.find(column) != nullptr) return FileFormat::rows;
    }
    bookkeeping = bookkeeping && record["type"].is_string() && record["v"].is_null();
  }
  if (bookkeeping) return FileFormat::empty;
  fail("{}: not an agent's transcript, a decision log, or JSON Lines with a \"command\" or an \"input\" on each line",
       path);
}

// Stored labels depend on this text. Never change it.
std::string identity_of(const Action& action, const std::string& cwd) {
  Json::Array parts{action.command, action.first_path(), cwd, action.kind == Action::Kind::command ? "" : action.tool};
  for (const FileEdit& edit : action.edits) {
    if (&edit != &action.edits.front()) parts.emplace_back(edit.path);
    for (const TextChange& change : edit.changes) parts.emplace_back(change.after);
  }
  if (action.kind == Action::Kind::tool) parts.push_back(action.arguments);
  return Json(std::move(parts)).dump();
}

// Gives each call its key, and knows a call that it has seen.
class KeyRing {
 public:
  // False for a duplicate: a resumed session repeats its history, and the log repeats the transcripts.
  bool assign(PastCall& past, FileFormat format) {
    if (!assign_by_id(past, format)) return false;
    if (past.input_mark.empty()) return true;
    // Of a session's equal calls, the log's nth is taken for the transcript's nth.
    const std::string equal_calls = past.session + ' ' + past.input_mark;
    const std::uint32_t earlier = seen_[number_of(key_for(equal_calls + (format == FileFormat::log ? " log" : "")))]++;
    past.key = key_for(fmt::format("{} {}", equal_calls, earlier));
    return seen_.try_emplace(number_of(past.key)).second;
  }

  bool knows(const std::string& key) const { return !key.empty() && seen_.contains(number_of(key)); }

 private:
  bool assign_by_id(PastCall& past, FileFormat format) {
    const Action& action = past.call.action;
    if (past.tool_use_id.empty()) {
      // Equal rows are separate calls, told apart by their order.
      const std::string identity = identity_of(action, past.call.columns["cwd"].text());
      past.key = key_for(identity);
      past.key_is_of_text = true;
      if (const std::uint32_t earlier = seen_[number_of(past.key)]++)
        past.key = key_for(identity + std::to_string(earlier));
      return true;
    }
    // The lowest bit tells the log, whose text is redacted and so cannot be compared.
    const std::uint32_t mark =
        (std::hash<std::string>()(action.command + action.first_path()) << 1) | (format == FileFormat::log);
    past.key = key_for("tool_use_id " + past.tool_use_id);
    const auto [first, is_new] = seen_.try_emplace(number_of(past.key), mark);
    if (is_new || first->second == mark || (first->second & 1) != (mark & 1)) return is_new;
    // Made-up ids can repeat.
    past.key = key_for(past.tool_use_id + identity_of(action, ""));
    past.key_is_of_text = true;
    return seen_.try_emplace(number_of(past.key), mark).second;
  }

  static std::uint64_t number_of(const std::string& key) { return std::strtoull(key.c_str() + 1, nullptr, 16); }

  std::unordered_map<std::uint64_t, std::uint32_t> seen_;
};

// Carries an Error of the caller's past the handlers that are meant for a file's own.
struct CallerError {
  Error error;
};

class SourceReader {
 public:
  SourceReader(const SourceRequest& request, const Spec& spec, const Places& places,
               const std::function<void(PastCall)>& on_call)
      : request_(request), spec_(spec), places_(places), on_call_(on_call) {}

  SourceCounts read_all() try {
    std::vector<std::vector<std::string>> files;
    for (const std::string& source : request_.sources) {
      for (const std::string& path : files.emplace_back(files_of_source(source, places_))) note_if_subagent(path);
    }
    for (std::size_t i = 0; i < files.size(); ++i) read_source(request_.sources[i], files[i]);
    if (!request_.expired) return counts_;
    const std::size_t read = counts_.calls;
    for (PastCall& past : request_.expired([this](const std::string& key) { return keys_.knows(key); }))
      pass_if_chosen(std::move(past));
    counts_.expired_calls = counts_.calls - read;
    return counts_;
  } catch (const CallerError& wrapped) {
    throw wrapped.error;
  }

 private:
  void note_if_subagent(const std::string& path) {
    for (const Agent* agent : all_agents()) {
      if (const std::optional<std::string> parent = agent->subagents.parent_of(path)) subagents_[*parent].insert(path);
    }
  }

  // Those among the sources. Any that is no sound transcript is left for its own turn, which reports it.
  std::vector<std::string> subagents_of(const std::string& parent, const Agent* writer) {
    std::vector<std::string> sound;
    const auto found = subagents_.find(parent);
    if (found == subagents_.end() || writer->subagents.read_with_parent == nullptr) return sound;
    for (const std::string& path : std::exchange(found->second, {})) {
      try {
        require_regular_file(path);
        const Agent* own_writer = nullptr;
        if (format_of(path, own_writer) == FileFormat::transcript && own_writer == writer) sound.push_back(path);
      } catch (const Error&) {
        continue;
      }
    }
    return sound;
  }

  void read_source(const std::string& source, const std::vector<std::string>& files) {
    if (files.empty() && !is_one_of(source, {k_history_source, k_log_source})) {
      fail("cannot read {}: {}", source, is_folder(source) ? "it holds no .jsonl file" : "there is no such file");
    }
    own_source_ = source == k_history_source ? k_history_source : "";
    if (source == k_log_source) own_source_ = k_log_source;
    for (const std::string& path : files) {
      try {
        if (read_with_parent_.erase(path) == 0) read_one(path);
        ++counts_.files;
      } catch (const Error& error) {
        if (path == place_of_source(source, places_)) throw;
        counts_.skipped_files.emplace_back(error.what());
      }
    }
  }

  void read_one(const std::string& path) {
    require_regular_file(path);
    const Agent* writer = nullptr;
    format_ = format_of(path, writer);
    const auto on_row = [&](Json row, std::size_t line) { take_row(std::move(row), path, line); };
    if (format_ == FileFormat::csv) read_csv(path, {"command", "file_path"}, on_row);
    if (format_ == FileFormat::rows || format_ == FileFormat::log) read_json_lines(path, on_row);
    if (format_ != FileFormat::transcript) return;
    if (const std::optional<std::string> parent = writer->subagents.parent_of(path)) subagents_[*parent].erase(path);
    const OnCall on_call = [&](TranscriptCall call) {
      if (auto past =
              unless_damaged([&] { return past_call_from_transcript(*writer, std::move(call), places_.home); })) {
        pass_on(std::move(*past));
      }
    };
    if (const std::vector<std::string> subagents = subagents_of(path, writer); !subagents.empty()) {
      counts_.damaged_lines += writer->subagents.read_with_parent(path, subagents, on_call);
      return read_with_parent_.insert(subagents.begin(), subagents.end());
    }
    ReadTranscript& read_transcript = readers_[writer];
    if (!read_transcript) read_transcript = writer->transcript_reader();
    counts_.damaged_lines += read_transcript(path, on_call);
  }

  void read_json_lines(const std::string& path, const std::function<void(Json, std::size_t)>& on_row) {
    LineReader lines(path);
    while (const std::optional<std::string_view> line = lines.next()) {
      std::optional<Json> row = try_parse_json(*line);
      row && row->is_object() ? on_row(std::move(*row), lines.line_number()) : void(++counts_.damaged_lines);
    }
    counts_.damaged_lines += lines.overlong();
  }

  void take_row(Json row, const std::string& path, std::size_t line) {
    std::optional<PastCall> past = unless_damaged([&] {
      return format_ == FileFormat::log ? past_call_from_log(row, places_.home)
                                        : past_call_from_row(std::move(row), spec_, places_.home);
    });
    if (!past) return;
    if (past->id.empty()) past->id = fmt::format("{}:{}", Path(path).name(), line);
    try {
      read_row_labels(*past, spec_);
    } catch (const Error& error) {
      fail("{}:{}: {}", path, line, error.what());
    }
    pass_on(std::move(*past));
  }

  template <typename Make>
  std::optional<PastCall> unless_damaged(Make make) try {
    return make();
  } catch (const Error&) {
    ++counts_.damaged_lines;
    return std::nullopt;
  }

  void pass_on(PastCall past) {
    // Keys come first, so that no filter changes them.
    if (!keys_.assign(past, format_)) return void(++counts_.duplicates);
    past.own_source = own_source_;
    pass_if_chosen(std::move(past));
  }

  void pass_if_chosen(PastCall past) try {
    if (request_.since && past.time && *past.time < *request_.since) return;
    if (spec_.measuring.where && !spec_.measuring.where->holds(row_of(past))) return;
    ++counts_.calls;
    if (past.call.facts) ++counts_.logged_calls;
    on_call_(std::move(past));
  } catch (const Error& error) {
    throw CallerError{error};
  }

  const SourceRequest& request_;
  const Spec& spec_;
  const Places& places_;
  const std::function<void(PastCall)>& on_call_;
  std::string_view own_source_;
  FileFormat format_ = FileFormat::empty;
  std::map<const Agent*, ReadTranscript> readers_;
  std::map<std::string, std::set<std::string>> subagents_;  // By their parent's transcript.
  std::set<std::string> read_with_parent_;
  KeyRing keys_;
  SourceCounts counts_;
};

}  // namespace

SourceCounts read_sources(const SourceRequest& request, const Spec& spec, const Places& places,
                          const std::function<void(PastCall)>& on_call) {
  return SourceReader(request, spec, places, on_call).read_all();
}

}  // namespace riskgate
