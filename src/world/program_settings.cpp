#include "world/program_settings.h"

#include "base/hash.h"
#include "base/identifiers.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/yaml.h"

namespace riskgate {
namespace {

constexpr std::size_t k_largest_settings = 4U << 20;
constexpr std::size_t k_longest_env_value = 4096;

std::string settings_text(const Workspace& workspace, const std::string& path) {
  return workspace.read(path, k_largest_settings).value_or(FileText()).text;
}

Json settings_json(const Workspace& workspace, const std::string& path) {
  const std::string text = settings_text(workspace, path);
  return text.empty() ? Json() : try_parse_json(text).value_or(Json());
}

// Nothing when the section is absent.
std::optional<std::string> ini_value(std::string_view text, std::string_view section, std::string_view key) {
  std::optional<std::string> found;
  bool is_inside = false;
  for (std::string_view line : split_lines(text)) {
    // An indented line belongs to the key above it.
    if (!line.empty() && is_space(line.front())) continue;
    if (consume_prefix(line, "[")) {
      is_inside = trim(take_until(line, ']')) == section;
      if (is_inside && !found) found = "";
    } else if (is_inside && trim(take_until(line, '=')) == key) {
      found = trim(line);
    }
  }
  return found;
}

const Json* named_item(const std::vector<Json>& documents, std::string_view list, std::string_view name) {
  for (const Json& document : documents) {
    for (const Json& item : document[list].items()) {
      if (item["name"].text() == name) return &item;
    }
  }
  return nullptr;
}

// ${NAME} and $NAME, by the lines above. One that is not there stays as it is.
std::string expand_env_value(std::string_view value, const EnvValues& earlier) {
  std::string expanded(take_until(value, '$'));
  while (!value.empty() && expanded.size() < k_longest_env_value) {
    std::string_view rest = value;
    std::string_view inside = consume_prefix(rest, "{") ? take_until(rest, '}') : take_identifier(rest);
    const auto found = earlier.find(take_identifier(inside));
    if (found != earlier.end() || consume_prefix(inside, ":-")) {
      expanded += found != earlier.end() ? found->second : inside;
      value = rest;
    } else {
      expanded += '$';
    }
    expanded += take_until(value, '$');
  }
  return expanded;
}

}  // namespace

std::optional<CurrentSetting> kube_context(const Workspace& workspace, const std::vector<std::string>& files,
                                           std::string name) {
  std::vector<Json> documents;
  std::string told_by;
  for (const std::string& file : files) {
    const Json& document = documents.emplace_back(try_parse_yaml(settings_text(workspace, file)));
    if (name.empty()) name = document["current-context"].text();
    if (told_by.empty() && !name.empty()) told_by = file;
  }
  const Json* context = named_item(documents, "contexts", name);
  if (context == nullptr) return std::nullopt;
  const Json* cluster = named_item(documents, "clusters", (*context)["context"]["cluster"].text());
  return CurrentSetting{name, cluster != nullptr ? (*cluster)["cluster"]["server"].text() : "", told_by,
                        (*context)["context"]["namespace"].text()};
}

std::optional<CurrentSetting> docker_context(const Workspace& workspace, const std::string& folder, std::string name) {
  const std::string file = join_path(folder, "config.json");
  if (name.empty()) name = settings_json(workspace, file)["currentContext"].text();
  if (name.empty() || name == "default") return std::nullopt;
  const Json meta = settings_json(workspace, join_path(folder, "contexts/meta/" + sha256(name) + "/meta.json"));
  return CurrentSetting{name, meta["Endpoints"]["docker"]["Host"].text(), file};
}

std::optional<CurrentSetting> aws_profile(const Workspace& workspace, const std::string& file,
                                          const std::string& name) {
  const std::string section = name == "default" ? name : "profile " + name;
  const std::optional<std::string> endpoint = ini_value(settings_text(workspace, file), section, "endpoint_url");
  return endpoint ? std::optional(CurrentSetting{name, *endpoint, file}) : std::nullopt;
}

std::optional<CurrentSetting> gcloud_project(const Workspace& workspace, const std::string& folder,
                                             std::string configuration) {
  if (configuration.empty()) configuration = trim(settings_text(workspace, join_path(folder, "active_config")));
  const std::string file =
      join_path(folder, "configurations/config_" + (configuration.empty() ? "default" : configuration));
  const std::string project = ini_value(settings_text(workspace, file), "core", "project").value_or("");
  return project.empty() ? std::nullopt : std::optional(CurrentSetting{project, "", file});
}

std::optional<CurrentSetting> azure_subscription(const Workspace& workspace, const std::string& folder) {
  const std::string file = join_path(folder, "azureProfile.json");
  const Json profile = settings_json(workspace, file);
  for (const Json& subscription : profile["subscriptions"].items()) {
    if (subscription["isDefault"].is_true()) return CurrentSetting{subscription["name"].text(), "", file};
  }
  return std::nullopt;
}

std::optional<CurrentSetting> terraform_workspace(const Workspace& workspace, const std::string& data_folder) {
  if (!workspace.status(data_folder).value_or(FileStatus()).exists()) return std::nullopt;
  const std::string file = join_path(data_folder, "environment");
  const std::string text = settings_text(workspace, file);
  std::string_view rest = text;
  const std::string_view name = take_word(rest);
  return CurrentSetting{std::string(name.empty() ? "default" : name), "", file};
}

std::string top_setting(const Workspace& workspace, const std::string& file, std::string_view key) {
  const std::string text = settings_text(workspace, file);
  if (const std::optional<Json> json = file.ends_with(".json") ? try_parse_json(text) : std::nullopt)
    return (*json)[key].text();
  // JSON with comments has a member on each line.
  const char separator = contains(file_name(file), ".json") ? ':' : '=';
  for (std::string_view line : split_lines(text)) {
    if (trim(line).starts_with('[')) break;
    if (replace_all(trim(take_until(line, separator)), "\"", "") != key) continue;
    line = trim(line);
    return line.empty() ? "" : std::string(line.substr(1, line.find(line.front(), 1) - 1));
  }
  return "";
}

EnvValues parse_env_file(std::string_view text) {
  EnvValues values;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    consume_prefix(line, "export ");
    const std::string_view name = trim(take_until(line, '='));
    line = trim(line);
    if (name.empty() || name.starts_with('#')) continue;
    const char quote = !line.empty() && contains("\"'`", line.front()) ? line.front() : '\0';
    const std::string_view value =
        quote != '\0' ? line.substr(1, line.find(quote, 1) - 1) : trim(line.substr(0, line.find(" #")));
    values.insert_or_assign(std::string(name), quote == '\'' ? std::string(value) : expand_env_value(value, values));
  }
  return values;
}

}  // namespace riskgate
