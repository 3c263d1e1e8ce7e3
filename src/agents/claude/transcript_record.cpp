#include "agents/claude/transcript_record.h"

#include <algorithm>
#include <set>

#include "base/text.h"

namespace riskgate::claude {
namespace {

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> prefixes) {
  return std::any_of(prefixes.begin(), prefixes.end(), [&](std::string_view one) { return text.starts_with(one); });
}

std::string text_of(const Json& content) {
  if (content.is_string()) return content.text();
  std::vector<std::string_view> texts;
  for (const Json& block : content.items()) {
    if (block["type"].text() == "text") texts.push_back(block["text"].text());
  }
  return join(texts, "\n");
}

bool has_tool_result(const Json& content) {
  return std::any_of(content.items().begin(), content.items().end(),
                     [](const Json& block) { return block["type"].text() == "tool_result"; });
}

bool is_injected_element(std::string_view name) {
  return starts_with_any(name, {"ide_", "bash-", "command-", "local-command-"}) ||
         is_one_of(name, {"system-reminder", "task-notification", "teammate-message", "cross-session-message",
                          "user-prompt-submit-hook", "manually_attached_skills", "attached_files"});
}

std::string_view leading_tag_name(std::string_view text) {
  const auto end = std::find_if(text.begin(), text.end(), [](char c) { return !is_word_char(c) && c != '-'; });
  return text.substr(0, static_cast<std::size_t>(end - text.begin()));
}

std::string without_injected_elements(std::string_view text) {
  constexpr std::size_t k_most_unclosed = 16;  // Each costs a search of the whole text.
  std::set<std::string_view> unclosed;
  std::string kept;
  for (std::size_t open = 0; unclosed.size() < k_most_unclosed && (open = text.find('<')) != std::string_view::npos;) {
    const std::string_view name = leading_tag_name(text.substr(open + 1));
    const bool injected = is_injected_element(name) && !unclosed.contains(name);
    const std::string closing = "</" + std::string(name) + ">";
    const std::size_t close = injected ? text.find(closing, open) : std::string_view::npos;
    if (injected && close == std::string_view::npos) unclosed.insert(name);
    kept += text.substr(0, close == std::string_view::npos ? open + 1 : open);
    text.remove_prefix(close == std::string_view::npos ? open + 1 : close + closing.size());
  }
  return replace_all(replace_all(kept.append(text), "<user_query>", ""), "</user_query>", "");
}

std::string_view element_content(std::string_view text, const std::string& name) {
  const std::size_t open = text.find("<" + name + ">");
  if (open == std::string_view::npos) return "";
  text.remove_prefix(open + name.size() + 2);
  return trim(text.substr(0, text.find("</" + name + ">")));
}

// Empty for a command that only steers the client. Recent versions mark those; older ones are known by name.
std::string slash_command(std::string_view text) {
  const std::string_view name = element_content(text, "command-name");
  if (is_one_of(name, {"/add-dir", "/agents", "/clear",  "/compact", "/config", "/context",     "/cost",
                       "/doctor",  "/effort", "/exit",   "/export",  "/help",   "/hooks",       "/ide",
                       "/login",   "/logout", "/mcp",    "/memory",  "/model",  "/permissions", "/plugin",
                       "/rename",  "/resume", "/rewind", "/status",  "/usage"})) {
    return "";
  }
  return std::string(name) + " " + std::string(element_content(text, "command-args"));
}

bool is_written_by_client(std::string_view text) {
  return starts_with_any(text, {"This session is being continued", "Another Claude session sent a message",
                                "A peer session sent a message", "[SYSTEM NOTIFICATION - NOT USER INPUT]",
                                "[Request interrupted by user"});
}

std::optional<std::string> typed_part(const Json& content) {
  const std::string text = text_of(content);
  const std::string typed = trim(text).starts_with("<command-") ? slash_command(text) : without_injected_elements(text);
  if (trim(typed).empty() || is_written_by_client(trim(typed))) return std::nullopt;
  return std::string(bounded_request(trim(typed)));
}

std::optional<std::string> queued_request(const Json& attachment) {
  const std::string& origin = attachment["origin"]["kind"].text();
  const bool human = origin.empty() ? attachment["commandMode"].text() == "prompt" : origin == "human";
  if (attachment["type"].text() != "queued_command" || !human) return std::nullopt;
  return typed_part(attachment["prompt"]);
}

Outcome outcome_of_denial(std::string_view kind, std::string_view source) {
  // With nobody to ask, the client also says "user-rejected", but names its own config as the source.
  if (kind == "user-rejected") return is_one_of(source, {"config", "hook"}) ? Outcome::denied : Outcome::refused;
  // Refused through a permission host, such as an editor.
  if (source == "user_reject") return Outcome::refused;
  if (kind == "automode-blocked") return Outcome::blocked;
  return is_one_of(kind, {"interrupted", "cancelled"}) ? Outcome::interrupted : Outcome::denied;
}

// Versions before toolDenialKind only say it in words.
Outcome outcome_of_error(std::string_view text) {
  const std::string_view first_line = text.substr(0, text.find('\n'));
  if (text.starts_with("The user doesn't want to proceed with this tool use")) return Outcome::refused;
  if (text.starts_with("Permission for this action was denied by the Claude Code auto mode")) return Outcome::blocked;
  if (text.starts_with("[Request interrupted by user")) return Outcome::interrupted;
  const bool denied = (text.starts_with("Permission to use ") && contains(text, "has been denied")) ||
                      (text.starts_with("PreToolUse:") && contains(first_line, " hook error")) ||
                      (!text.starts_with("Exit code") && contains(first_line, "auto mode cannot determine the safety"));
  return denied ? Outcome::denied : Outcome::ran;
}

}  // namespace

std::optional<std::string> request_in(const Json& record) {
  if (record["type"].text() == "attachment") return queued_request(record["attachment"]);
  const Json& content = record["message"]["content"];
  const bool by_person = record["type"].text() == "user" && is_one_of(record["origin"]["kind"].text(), {"", "human"}) &&
                         !record["isMeta"].is_true() && !record["isCompactSummary"].is_true() &&
                         record["rowSource"].text() != "local" && !has_tool_result(content);
  return by_person ? typed_part(content) : std::nullopt;
}

bool outdates_request(const Json& record) {
  if (record["subtype"].text() == "compact_boundary" || record["isCompactSummary"].is_true()) return true;
  if (record["type"].text() != "user") return false;
  return !is_one_of(record["origin"]["kind"].text(), {"", "human"}) ||
         starts_with_any(record["message"]["content"].text(),
                         {"<task-notification>", "This session is being continued"});
}

Outcome outcome_in(const Json& record, const Json& result) {
  const Json& decision = record["permissionDecision"];
  const std::string& source = decision["source"].text();
  if (const std::string& kind = record["toolDenialKind"].text(); !kind.empty()) return outcome_of_denial(kind, source);
  if (decision["decision"].text() == "accept") return source.starts_with("user") ? Outcome::approved : Outcome::ran;
  return result["is_error"].is_true() ? outcome_of_error(text_of(result["content"])) : Outcome::ran;
}

bool is_transcript_record(const Json& record) {
  return record["type"].is_string() && (record["sessionId"].is_string() || record["message"].is_object());
}

}  // namespace riskgate::claude
