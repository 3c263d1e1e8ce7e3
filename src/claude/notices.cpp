#include "claude/notices.h"

#include <unistd.h>

#include <algorithm>

#include "base/error.h"
#include "base/files.h"
#include "base/json.h"
#include "base/text.h"
#include "base/unicode.h"
#include "secrets/redact.h"
#include "store/notices.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_notices = 5;
constexpr std::size_t k_longest_notice = 600;

std::string handover_file(const std::string& state_folder) { return join_path(state_folder, "untold.json"); }

std::string presentable(std::string_view message) {
  return shorten(printable(replace_all(redact_secrets(message), "\n", " ")), k_longest_notice);
}

// A mistake in a file is told again when it changes. Other messages may differ from call to call.
std::string identity_of(const Failure& notice) {
  const bool in_file = is_one_of(notice.name, {"bad_config", "bad_project_config", "bad_spec", "bad_knowledge",
                                               "bad_flag", "unanswerable_question", "warning"});
  return in_file ? notice.message : notice.name;
}

}  // namespace

void Notices::add(const std::vector<Failure>& failures, const std::vector<std::string>& warnings) {
  for (const Failure& failure : failures) {
    if (failure.must_fix) notices_.push_back(failure);
  }
  for (const std::string& warning : warnings) notices_.push_back({"warning", warning});
}

void Notices::hand_over(const std::string& state_folder) const try {
  if (notices_.empty() || state_folder.empty()) return;
  Json list;
  for (const Failure& notice : notices_) {
    list.push(Json::Object{{"name", notice.name}, {"message", redact_secrets(notice.message)}});
  }
  replace_file(handover_file(state_folder), list.dump(), 0600);
} catch (const Error&) {
  // The next call cannot write here either, and says so itself.
}

void Notices::take_over(const std::string& state_folder) try {
  if (state_folder.empty()) return;
  const std::string path = handover_file(state_folder);
  const std::optional<std::string> text = read_file_if_present(path, 1U << 20);
  if (!text) return;
  unlink(path.c_str());
  const Json list = parse_json(*text);
  for (const Json& notice : list.items()) notices_.push_back({notice["name"].text(), notice["message"].text()});
} catch (const Error&) {
  // The log has them too.
}

std::string Notices::unseen(const std::string& state_folder, const std::string& conversation) const {
  std::vector<std::string> lines;
  for (std::size_t i = 0; i < std::min(notices_.size(), k_most_notices); ++i) {
    if (!claim_notice(state_folder, conversation, identity_of(notices_[i]))) continue;
    lines.push_back("riskgate: " + presentable(notices_[i].message));
  }
  if (!lines.empty()) lines.emplace_back("For details: ! riskgate doctor");
  return join(lines, "\n");
}

}  // namespace riskgate
