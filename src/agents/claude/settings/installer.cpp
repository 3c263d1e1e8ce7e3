

#include "agents/claude/settings/json_text.h"
#include "agents/claude/settings/settings.h"
#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "store/state_path.h"

namespace riskgate::claude {
namespace {

Splice addition_of(const Json& group, std::string_view text, std::string_view path) {
  Json groups;
  groups.push(group);
  const Json events = Json::Object{{"PreToolUse", groups}};
  if (is_blank(text)) return {text.size(), 0, Json(Json::Object{{"hooks", events}}).dump(2) + '\n'};
  const JsonSpan root = outline_json(text, path);
  const JsonSpan* hooks = root.find("hooks");
  if (hooks == nullptr) return append_element(text, root, "hooks", events);
  const JsonSpan* list = hooks->find("PreToolUse");
  if (list == nullptr) return append_element(text, *hooks, "PreToolUse", groups);
  return append_element(text, *list, "", group);
}

// Removes one of our handlers, with whatever held nothing else.
std::optional<Splice> next_removal(std::string_view text, std::string_view path) {
  const JsonSpan root = outline_json(text, path);
  const JsonSpan* hooks = root.find("hooks");
  const JsonSpan* groups = hooks != nullptr ? hooks->find("PreToolUse") : nullptr;
  if (groups == nullptr) return std::nullopt;
  for (const JsonSpan& group : groups->children) {
    const JsonSpan* handlers = group.find("hooks");
    if (handlers == nullptr) continue;
    for (const JsonSpan& handler : handlers->children) {
      if (!registration_in(value_at(text, handler))) continue;
      if (handlers->children.size() > 1) return remove_element(*handlers, handler);
      if (groups->children.size() > 1) return remove_element(*groups, group);
      return hooks->children.size() > 1 ? remove_element(*hooks, *groups) : remove_element(root, *hooks);
    }
  }
  return std::nullopt;
}

Json receipt_for(const std::optional<std::string>& original, const Splice& addition, std::string_view written) {
  const Splice undo = addition.inverse(original.value_or(""));
  return Json::Object{{"sha256", sha256(written)},
                      {"created", !original},
                      {"offset", undo.offset},
                      {"length", undo.length},
                      {"text", undo.text}};
}

std::optional<Splice> undo_in(const Json& receipt, std::string_view text) {
  const double offset = receipt["offset"].number();
  const double length = receipt["length"].number();
  const bool fits = offset >= 0 && length > 0 && offset + length <= static_cast<double>(text.size());
  if (!fits || receipt["sha256"].text() != sha256(text)) return std::nullopt;
  return Splice{static_cast<std::size_t>(offset), static_cast<std::size_t>(length), receipt["text"].text()};
}

std::optional<std::string> without_registrations(const std::string& text, const std::string& path,
                                                 const std::string& receipt_path) {
  const Json receipt = try_parse_json(read_file_if_present(receipt_path).value_or("")).value_or(Json());
  if (const std::optional<Splice> undo = undo_in(receipt, text)) {
    if (receipt["created"].is_true()) return std::nullopt;
    return undo->applied_to(text);
  }
  std::string rest = text;
  while (const std::optional<Splice> removal = next_removal(rest, path)) rest = removal->applied_to(rest);
  return rest;
}

SettingsChange plan_uninstall(const std::string& path, const std::string& receipt_path) {
  SettingsChange change{.before = read_file_if_present(path, k_settings_limit)};
  change.after = change.before;
  if (!change.before || is_blank(*change.before)) return change;
  outline_json(*change.before, path);
  change.removed = registrations_in(parse_json(*change.before));
  if (!change.removed.empty()) change.after = without_registrations(*change.before, path, receipt_path);
  return change;
}

// Builds on the plan to uninstall.
SettingsChange plan_install(SettingsChange change, const Registration& registration, const std::string& path) {
  const std::optional<std::string> original = std::move(change.after);
  const std::string text = original.value_or("");
  // Only a mistake in our own entry is ours to mend. Another is reported by its line in the file as it is now.
  try {
    parse_settings(text, path);
  } catch (const Error&) {
    parse_settings(change.before.value_or(""), path);
    throw;
  }
  if (change.removed.size() == 1 && change.removed.front() == registration) return {change.before, change.before};
  const Splice addition = addition_of(entry_of(registration), text, path);
  change.after = addition.applied_to(text);
  change.receipt = receipt_for(original, addition, *change.after);
  return change;
}

void keep_receipt(const Json& receipt, const std::string& receipt_path) try {
  remove_file(receipt_path);
  if (receipt.is_null() || receipt_path.empty()) return;
  make_folders(Path(receipt_path).parent(), ReadableBy::owner);
  replace_file(receipt_path, receipt.dump() + '\n', ReadableBy::owner);
} catch (const Error&) {
  // Without it, uninstall still removes exactly our entry. `doctor` reports the folder.
}

}  // namespace

SettingsChange change_settings(const std::string& path, const std::optional<Registration>& wanted,
                               const std::string& state_folder, bool dry_run) {
  const std::string receipt_path =
      state_path(state_folder, fmt::format("installs/{}.json", sha256(path).substr(0, 16)));
  SettingsChange change = plan_uninstall(path, receipt_path);
  if (wanted) change = plan_install(std::move(change), *wanted, path);
  if (dry_run || !change.changes_file()) return change;
  require_replaceable(path);
  if (change.after) {
    make_folders(Path(path).parent());
    replace_file(path, *change.after);
  } else {
    if (!remove_file(path)) fail_system("cannot remove", path);
    remove_empty_folder(Path(path).parent());
  }
  keep_receipt(change.receipt, receipt_path);
  return change;
}

}  // namespace riskgate::claude
