#include "secrets/stored.h"

#include <algorithm>
#include <string>

#include "base/glob.h"
#include "base/text.h"
#include "embedded/secret_words.h"
#include "secrets/shapes.h"

namespace riskgate {
namespace {

struct StoredSetting {
  std::string_view name;
  std::string_view value;
};

std::string_view without_wrapping(std::string_view text) {
  constexpr std::string_view k_wrapping = " \t\"',";
  text.remove_prefix(std::min(text.find_first_not_of(k_wrapping), text.size()));
  return text.substr(0, text.find_last_not_of(k_wrapping) + 1);
}

// `export NAME="value" # comment`, `"name": "value",` and the like. Both parts are empty for any other line.
StoredSetting stored_setting_in(std::string_view line) {
  line = trim(line);
  const std::string_view lead = name_of_setting(line);
  if (lead.empty()) return {};
  std::string_view name = without_wrapping(lead.substr(0, lead.size() - 1));
  name.remove_prefix(name.find_last_of(" #") + 1);
  const std::string_view value = line.substr(lead.size());
  return {name, without_wrapping(value.substr(0, value.find(" #")))};
}

bool is_browser_key(const StoredSetting& setting) { return embedded::k_browser_keys.matches(to_lower(setting.name)); }

// postgres://app:app@db
bool repeats_user(std::string_view line, const Secret& secret) {
  return line.substr(0, secret.offset).ends_with("//" + std::string(line.substr(secret.offset, secret.length)) + ":");
}

// An address is judged by the password in it, and not by its name.
bool is_named_secret(const StoredSetting& setting) {
  const bool is_webhook = contains(to_lower(setting.name), "webhook") && setting.value.starts_with("https://");
  if (contains(setting.value, "://") && !is_webhook) return false;
  return !is_stand_in(setting.value) && names_secret(setting.name);
}

bool looks_issued(std::string_view value) {
  constexpr std::size_t k_shortest_issued = 20;
  return value.size() >= k_shortest_issued && !contains(value, ' ') && secrets::looks_random(value) &&
         !secrets::looks_made_up(value);
}

// In a list of arguments that has one to a line, the flag stands on the line before its value.
StoredSetting listed_argument(std::string_view previous_line, std::string_view line) {
  const std::string_view flag = without_wrapping(previous_line);
  return flag.starts_with("--") ? StoredSetting{flag.substr(2), without_wrapping(line)} : StoredSetting{};
}

// https://TOKEN@host
std::string_view user_in_address(std::string_view line) {
  const std::size_t scheme = line.find("://");
  if (scheme == std::string_view::npos) return {};
  line.remove_prefix(scheme + 3);
  const std::size_t end = line.find_first_of("@:/ ");
  return end != std::string_view::npos && line[end] == '@' ? line.substr(0, end) : std::string_view();
}

}  // namespace

std::vector<Secret> find_stored_secrets(std::string_view text, Storage storage) {
  constexpr std::size_t k_shortest_password = 6;
  std::vector<Secret> found = find_secrets(text);
  std::erase_if(found, [](const Secret& secret) { return !secret.certain; });
  const auto add = [&](std::string_view value) {
    found.push_back({static_cast<std::size_t>(value.data() - text.data()), value.size(), "key or token", true});
  };
  std::string_view previous;
  for (const std::string_view line : split_lines(text)) {
    StoredSetting setting = stored_setting_in(line);
    if (is_browser_key(setting)) {
      const auto start = static_cast<std::size_t>(line.data() - text.data());
      std::erase_if(
          found, [&](const Secret& secret) { return secret.offset >= start && secret.offset < start + line.size(); });
      continue;
    }
    if (setting.name.empty()) setting = listed_argument(previous, line);
    const bool counts =
        storage == Storage::secrets ? setting.value.size() >= k_shortest_password : looks_issued(setting.value);
    if (counts && is_named_secret(setting)) add(setting.value);
    if (const std::string_view user = user_in_address(line); looks_issued(user)) add(user);
    previous = line;
  }
  return found;
}

bool may_hold_secret(std::string_view line) {
  const StoredSetting setting = stored_setting_in(line);
  if (is_browser_key(setting)) return false;
  const std::vector<Secret> found = find_secrets(line);
  const bool is_public = any_glob_matches("*public*|*publishable*|*_anon_*", to_lower(setting.name));
  const auto counts = [&](const Secret& secret) {
    return secret.certain ||
           (!is_public && !is_stand_in(line.substr(secret.offset, secret.length)) && !repeats_user(line, secret));
  };
  return is_named_secret(setting) || std::any_of(found.begin(), found.end(), counts);
}

bool is_stand_in(std::string_view value) {
  return is_placeholder(value) || embedded::k_stand_ins.matches(to_lower(value));
}

}  // namespace riskgate
