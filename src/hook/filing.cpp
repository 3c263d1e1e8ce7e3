#include "hook/filing.h"

#include <algorithm>
#include <memory>

#include "agents/replies.h"
#include "base/error.h"
#include "base/files.h"
#include "base/os/file.h"
#include "base/os/process.h"
#include "base/stall.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/own_command.h"
#include "secrets/redact.h"
#include "store/log.h"
#include "store/memory_file.h"
#include "store/notices.h"
#include "store/state_path.h"
#include "undo/store.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_notices = 5;
constexpr std::size_t k_longest_notice = 600;
constexpr std::string_view k_handover_file = "untold.json";
// Remembering that this was told would take the same disk.
constexpr std::string_view k_disk_stalled =
    "riskgate: the disk of its state folder does not answer, so this call may not be logged.";

constexpr std::chrono::milliseconds k_state_time(1500);
// After the answer store has already been waited for in vain.
constexpr std::chrono::milliseconds k_stalled_state_time(500);
constexpr std::chrono::seconds k_own_filing_time(2);
constexpr std::chrono::seconds k_helpers_filing_time(60);

Json json_of_notices(const std::vector<Failure>& notices) {
  Json list = Json::Array();
  for (const Failure& notice : notices) {
    list.push(Json::Object{{"name", notice.name}, {"message", redact_secrets(notice.message)}});
  }
  return list;
}

void add_listed_notices(Filing& filing, const Json& list) {
  for (const Json& notice : list.items()) filing.notices.push_back({notice["name"].text(), notice["message"].text()});
}

void take_over_notices(Filing& filing) try {
  const std::string path = state_path(filing.state_folder, k_handover_file);
  const std::optional<std::string> text = read_file_if_present(path, 1U << 20);
  if (!text) return;
  remove_file(path);
  add_listed_notices(filing, parse_json(*text));
} catch (const Error&) {
  // The log has them too.
}

// What has expired goes once for each conversation, so that it goes even when nothing more is saved.
void remember(const Filing& filing) try {
  const std::string path = filing.memory.empty() ? "" : memory_file(filing.state_folder, filing.conversation);
  if (path.empty() || (filing.only_starts_memory && path_exists(path)) || !append_to_memory(path, filing.memory))
    return;
  expire_memories(filing.state_folder);
  follow_up_open_asks(filing.state_folder);
  UndoStore(filing.state_folder, filing.undo).sweep(Deadline(std::chrono::milliseconds(0)));
} catch (const Error&) {
  // The next save sweeps too, and says what is wrong.
}

void write_record(Filing& filing) try {
  remember(filing);
  if (filing.is_unlogged_read) note_unlogged_read(filing.state_folder, filing.conversation);
  if (!filing.record.is_null()) append_to_log(filing.state_folder, filing.record);
  if (filing.record["output"].text() != "ask") return;
  follow_up_open_asks(filing.state_folder);
  note_open_ask(filing.state_folder, filing.record);
} catch (const Error& error) {
  filing.notices.push_back({std::string(k_log_unwritable), error.what()});
}

// A mistake in a file is told again when it changes. Other messages may differ from call to call.
std::string identity_of(const Failure& notice) {
  const bool in_file = is_one_of(notice.name, {"bad_config", "bad_project_config", "bad_machine_config", "bad_spec",
                                               "bad_knowledge", "bad_flag", "unanswerable_question", "warning"});
  return in_file ? redact_secrets(notice.message) : notice.name;
}

std::string claim_unseen_notices(Filing& filing) {
  if (filing.takes_over_notices) take_over_notices(filing);
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < std::min(filing.notices.size(), k_most_notices); ++i) {
    const Failure& notice = filing.notices[i];
    if (!claim_notice(filing.state_folder, filing.conversation, identity_of(notice))) continue;
    const std::string line = printable(replace_all(redact_secrets(notice.message), "\n", " "));
    lines.push_back("riskgate: " + shorten(line, k_longest_notice));
  }
  if (!lines.empty()) lines.push_back("For details: ! " + own_command("doctor"));
  return join(lines, "\n");
}

// Nothing when no process can be started.
std::optional<std::string> file_by_helper(const Filing& filing) {
  const Json job = Json::Object{{"state_folder", filing.state_folder},
                                {"conversation", filing.conversation},
                                {"record", filing.record},
                                {"is_unlogged_read", filing.is_unlogged_read},
                                {"takes_over_notices", filing.takes_over_notices},
                                {"notices", json_of_notices(filing.notices)},
                                {"memory", filing.memory},
                                {"only_starts_memory", filing.only_starts_memory},
                                {"undo_mb", filing.undo.max_mb},
                                {"undo_days", filing.undo.days}};
  const Deadline deadline(disk_is_stalled() ? k_stalled_state_time : k_state_time);
  const std::optional<ProcessResult> helper =
      run_process({.arguments = {own_executable(), std::string(k_filing_helper)},
                   .environment = current_environment(),
                   .input = job.dump(),
                   .may_outlive_us = true},
                  deadline);
  if (helper) return std::string(trim(helper->output));
  if (!deadline.passed()) return std::nullopt;
  return std::string(k_disk_stalled);
}

std::string file_by_thread(const Filing& filing) {
  const auto job = std::make_shared<std::pair<Filing, std::string>>(filing, "");
  const auto work = [job] {
    write_record(job->first);
    job->second = claim_unseen_notices(job->first);
  };
  return ends_without_stalling(work, k_stalled_state_time) ? job->second : std::string(k_disk_stalled);
}

}  // namespace

void Filing::add_notices(const std::vector<Failure>& failures, const std::vector<std::string>& warnings) {
  for (const Failure& failure : failures) {
    if (failure.must_fix) notices.push_back(failure);
  }
  for (const std::string& warning : warnings) notices.push_back({"warning", warning});
}

std::string file_away(Filing filing, bool holds_call, bool state_is_at_hand) {
  const bool risks_nothing = !holds_call && !disk_is_stalled() && state_is_at_hand;
  if (std::optional<std::string> told = risks_nothing ? std::nullopt : file_by_helper(filing)) return std::move(*told);
  if (holds_call) return file_by_thread(filing);
  // Should the disk stall even so, a hook that is killed lets the call pass, as its silence would have.
  limit_lifetime(k_own_filing_time);
  write_record(filing);
  return claim_unseen_notices(filing);
}

void file_untold(Filing filing) try {
  write_record(filing);
  if (filing.notices.empty() || filing.state_folder.empty()) return;
  replace_file(state_path(filing.state_folder, k_handover_file), json_of_notices(filing.notices).dump(),
               ReadableBy::owner);
} catch (const Error&) {
  // The next call cannot write here either, and says so itself.
}

void run_filing_helper() {
  survive_signals(nullptr);
  limit_lifetime(k_helpers_filing_time);
  const Json job = parse_json(read_standard_input());
  Filing filing{.state_folder = job["state_folder"].text(),
                .conversation = job["conversation"].text(),
                .record = job["record"],
                .is_unlogged_read = job["is_unlogged_read"].is_true(),
                .takes_over_notices = job["takes_over_notices"].is_true(),
                .memory = job["memory"].text(),
                .only_starts_memory = job["only_starts_memory"].is_true(),
                .undo = {.max_mb = static_cast<int>(job["undo_mb"].number()),
                         .days = static_cast<int>(job["undo_days"].number())}};
  add_listed_notices(filing, job["notices"]);
  write_record(filing);
  // If the hook has stopped waiting, the notices would count as seen without being shown.
  const File hook = File::standard_output();
  if (hook.write("\n")) hook.write(claim_unseen_notices(filing));
  exit_at_once();
}

}  // namespace riskgate
