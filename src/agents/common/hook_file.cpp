#include "agents/common/hook_file.h"

#include "agents/common/json_text.h"
#include "agents/common/registration.h"
#include "base/error.h"
#include "base/files.h"
#include "base/hash.h"
#include "base/text.h"
#include "store/state_path.h"

namespace riskgate {
namespace {

std::string as_plain_json(const HookFile& format, std::string_view text) {
  return format.allows_comments ? without_comments(text) : std::string(text);
}

void require_way_to_list(const HookFile& format, std::string_view text, std::string_view path) {
  const auto require = [&](const JsonSpan* span, char opener, std::string_view otherwise) {
    if (span != nullptr && text[span->open] != opener) fail("{}:{}: {}", path, line_at(text, span->start), otherwise);
  };
  const JsonSpan root = outline_json(text, path);
  require(&root, '{', "the settings must be an object, in { }");
  const JsonSpan* hooks = root.find("hooks");
  require(hooks, '{', "\"hooks\" must be an object, in { }");
  if (hooks == nullptr) return;
  require(hooks->find(format.event), '[', fmt::format("\"{}\" must be a list, in [ ]", format.event));
}

Splice addition_of(const HookFile& format, const Json& entry, std::string_view text, std::string_view path) {
  Json entries;
  entries.push(entry);
  Json events;
  events.set(format.event, entries);
  if (is_blank(text)) {
    Json settings;
    if (format.has_version) settings.set("version", 1);
    settings.set("hooks", events);
    return {text.size(), 0, settings.dump(2) + '\n'};
  }
  const JsonSpan root = outline_json(text, path);
  const JsonSpan* hooks = root.find("hooks");
  if (hooks == nullptr) return append_element(text, root, "hooks", events);
  const JsonSpan* list = hooks->find(format.event);
  if (list == nullptr) return append_element(text, *hooks, format.event, entries);
  return append_element(text, *list, "", entry);
}

// Removes one of our handlers, with whatever held nothing else.
std::optional<Splice> next_removal(const HookFile& format, std::string_view text, std::string_view path) {
  const JsonSpan root = outline_json(text, path);
  const JsonSpan* hooks = root.find("hooks");
  const JsonSpan* list = hooks != nullptr ? hooks->find(format.event) : nullptr;
  if (list == nullptr) return std::nullopt;
  const auto is_ours = [&](const JsonSpan& handler) { return registration_in(value_at(text, handler)).has_value(); };
  const auto removal_of = [&](const JsonSpan& entry) {
    if (list->children.size() > 1) return remove_element(*list, entry);
    return hooks->children.size() > 1 ? remove_element(*hooks, *list) : remove_element(root, *hooks);
  };
  for (const JsonSpan& entry : list->children) {
    if (!format.has_groups && is_ours(entry)) return removal_of(entry);
    const JsonSpan* handlers = format.has_groups ? entry.find("hooks") : nullptr;
    if (handlers == nullptr) continue;
    for (const JsonSpan& handler : handlers->children) {
      if (!is_ours(handler)) continue;
      return handlers->children.size() > 1 ? remove_element(*handlers, handler) : removal_of(entry);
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

std::optional<std::string> without_registrations(const HookFile& format, const std::string& text,
                                                 const std::string& path, const std::string& receipt_path) {
  const Json receipt = try_parse_json(read_file_if_present(receipt_path).value_or("")).value_or(Json());
  if (const std::optional<Splice> undo = undo_in(receipt, text)) {
    if (receipt["created"].is_true()) return std::nullopt;
    return undo->applied_to(text);
  }
  std::string rest = text;
  while (const std::optional<Splice> removal = next_removal(format, as_plain_json(format, rest), path))
    rest = removal->applied_to(rest);
  return rest;
}

SettingsChange plan_uninstall(const HookFile& format, const std::string& path, const std::string& receipt_path) {
  SettingsChange change{.before = read_file_if_present(path, k_settings_limit)};
  change.after = change.before;
  const std::string plain = as_plain_json(format, change.before.value_or(""));
  if (!change.before || is_blank(plain)) return change;
  outline_json(plain, path);
  change.removed = format.registrations_in(parse_json(plain));
  if (!change.removed.empty()) change.after = without_registrations(format, *change.before, path, receipt_path);
  return change;
}

// Builds on the plan to uninstall.
SettingsChange plan_install(const HookFile& format, SettingsChange change, const Registration& registration,
                            const std::string& path) {
  const std::optional<std::string> original = std::move(change.after);
  const std::string text = original.value_or("");
  // Only a mistake in our own entry is ours to mend. Another is reported by its line in the file as it is now.
  try {
    format.parse(text, path);
  } catch (const Error&) {
    format.parse(change.before.value_or(""), path);
    throw;
  }
  if (change.removed.size() == 1 && change.removed.front() == registration) return {change.before, change.before};
  Splice addition = addition_of(format, format.entry_of(registration), as_plain_json(format, text), path);
  // What looked like empty space may hold a comment.
  if (!is_blank(text.substr(addition.offset, addition.length))) addition.length = 0;
  if (!is_blank(text) && addition.offset == text.size()) addition.text.insert(0, "\n");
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

Json HookFile::parse(std::string_view text, std::string_view path) const {
  if (parse_strictly != nullptr) return parse_strictly(text, path);
  const std::string plain = as_plain_json(*this, text);
  if (is_blank(plain)) return Json::Object();
  require_way_to_list(*this, plain, path);
  return parse_json(plain);
}

void HookFile::read_into(HookSetup& setup, SettingsScope scope, const std::string& path) const {
  // In the home folder, the project's file is the user's.
  if (!path_exists(path) || (!setup.files.empty() && same_file(path, setup.files.front().path))) return;
  SettingsFile file{scope, path};
  try {
    file.content = parse(read_file(path, k_settings_limit), path);
  } catch (const Error& error) {
    file.mistake = error.what();
  }
  for (Registration& found : registrations_in(file.content)) setup.hookups.push_back({std::move(found), scope, path});
  setup.files.push_back(std::move(file));
}

SettingsChange HookFile::change(const std::string& path, const std::optional<Registration>& wanted,
                                const std::string& state_folder, bool dry_run) const {
  const std::string receipt_path =
      state_path(state_folder, fmt::format("{}/{}.json", k_receipts_folder, sha256(path).substr(0, 16)));
  SettingsChange planned = plan_uninstall(*this, path, receipt_path);
  if (wanted) planned = plan_install(*this, std::move(planned), *wanted, path);
  if (dry_run || !planned.changes_file()) return planned;
  write_settings(path, planned);
  keep_receipt(planned.receipt, receipt_path);
  return planned;
}

void write_settings(const std::string& path, const SettingsChange& change) {
  require_replaceable(path);
  if (change.after) {
    make_folders(Path(path).parent());
    replace_file(path, *change.after);
  } else {
    if (!remove_file(path)) fail_system("cannot remove", path);
    remove_empty_folder(Path(path).parent());
  }
}

Json settings_if_readable(const std::string& path) try {
  return try_parse_json(without_comments(read_text_if_present(path, k_settings_limit).value_or(""))).value_or(Json());
} catch (const Error&) {
  return {};
}

}  // namespace riskgate
