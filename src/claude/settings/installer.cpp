#include "claude/settings/installer.h"

#include <unistd.h>

#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "claude/settings/json_text.h"

namespace riskgate {
namespace {

bool is_blank(std::string_view text) { return trim(without_bom(text)).empty(); }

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
std::optional<Splice> next_removal(std::string_view text, std::string_view path, std::string_view own_path) {
  const JsonSpan root = outline_json(text, path);
  const JsonSpan* hooks = root.find("hooks");
  const JsonSpan* groups = hooks != nullptr ? hooks->find("PreToolUse") : nullptr;
  if (groups == nullptr) return std::nullopt;
  for (const JsonSpan& group : groups->children) {
    const JsonSpan* handlers = group.find("hooks");
    if (handlers == nullptr) continue;
    for (const JsonSpan& handler : handlers->children) {
      if (!registration_in(value_at(text, handler), own_path)) continue;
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

}  // namespace

Installer::Installer(std::string settings_path, const std::string& state_folder, std::string own_path)
    : path_(std::move(settings_path)), own_path_(std::move(own_path)) {
  if (state_folder.empty()) return;
  receipt_path_ = join_path(state_folder, fmt::format("installs/{}.json", sha256(path_).substr(0, 16)));
}

std::optional<std::string> Installer::without_registrations(const std::string& text) const {
  const Json receipt = try_parse_json(read_file_if_present(receipt_path_).value_or("")).value_or(Json());
  if (const std::optional<Splice> undo = undo_in(receipt, text)) {
    if (receipt["created"].is_true()) return std::nullopt;
    return undo->applied_to(text);
  }
  std::string rest = text;
  while (const std::optional<Splice> removal = next_removal(rest, path_, own_path_)) rest = removal->applied_to(rest);
  return rest;
}

SettingsChange Installer::plan_uninstall() const {
  SettingsChange change{.before = read_file_if_present(path_, k_settings_limit)};
  change.after = change.before;
  if (!change.before || is_blank(*change.before)) return change;
  outline_json(*change.before, path_);
  change.removed = registrations_in(parse_json(*change.before), own_path_);
  if (!change.removed.empty()) change.after = without_registrations(*change.before);
  return change;
}

SettingsChange Installer::plan_install(const Registration& registration) const {
  SettingsChange change = plan_uninstall();
  const std::optional<std::string> original = std::move(change.after);
  const std::string text = original.value_or("");
  // Only a mistake in our own entry is ours to mend. Another is reported by its line in the file as it is now.
  try {
    parse_settings(text, path_);
  } catch (const Error&) {
    parse_settings(change.before.value_or(""), path_);
    throw;
  }
  if (change.removed.size() == 1 && change.removed.front() == registration) return {change.before, change.before};
  const Splice addition = addition_of(to_json(registration), text, path_);
  change.after = addition.applied_to(text);
  change.receipt = receipt_for(original, addition, *change.after);
  return change;
}

void Installer::apply(const SettingsChange& change) const {
  if (!change.changes_file()) return;
  require_replaceable(path_);
  const std::string folder(parent_path(path_));
  if (change.after) {
    make_folders(folder);
    replace_file(path_, *change.after);
  } else {
    if (unlink(path_.c_str()) != 0) fail_system("cannot remove", path_);
    rmdir(folder.c_str());  // Only an empty one goes.
  }
  keep_receipt(change.receipt);
}

void Installer::keep_receipt(const Json& receipt) const {
  if (receipt_path_.empty()) return;
  unlink(receipt_path_.c_str());
  if (receipt.is_null()) return;
  try {
    make_folders(std::string(parent_path(receipt_path_)), 0700);
    replace_file(receipt_path_, receipt.dump() + '\n', 0600);
  } catch (const Error&) {
    // Without it, uninstall still removes exactly our entry. `doctor` reports the folder.
  }
}

}  // namespace riskgate
