// Commands that print what git, Compose or an agent keeps, which may have a secret in it.
#include <algorithm>

#include "analysis/programs/readers/git_gate.h"
#include "analysis/programs/readers/readers.h"
#include "analysis/programs/secrets/line_filters.h"
#include "analysis/programs/secrets/secret_files.h"
#include "base/glob.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/agents_words.h"

namespace riskgate {
namespace {

Stream shown_if_secret(const Firing& call, std::string name, SeenLines lines) {
  if (!shows_secret(lines)) return Stream::unknown();
  return Stream::from(seen_secret(call.scope, std::move(name), call.effect(Verb::reads).rule, std::move(lines)));
}

// As `git config --list` has them: remote.origin.url=ADDRESS
std::string listed_git_settings(std::string_view file) {
  std::string listed;
  std::string section;
  for (std::string_view line : split_lines(file)) {
    line = trim(line);
    if (consume_prefix(line, "[")) {
      section = replace_all(replace_all(take_until(line, ']'), " \"", "."), "\"", "");
    } else if (!line.empty() && !contains("#;", line.front())) {
      listed.append(section).append(".").append(trim(take_until(line, '=')));
      listed.append("=").append(trim(line)).append("\n");
    }
  }
  return listed;
}

SeenLines git_settings_in(const Firing& call, const std::string& path) {
  return seen_lines_of(listed_git_settings(call.context.text_on_disk(path)), Storage::any_file);
}

SeenLines repository_settings(const Firing& call) {
  const std::optional<Repository> repository = repository_of(call);
  return repository ? git_settings_in(call, join_path(repository->common_folder, "config")) : SeenLines();
}

// A list shows how each server is started or reached. Only the details of one have its variables and headers.
void describe_servers(const Json& servers, std::string_view only, std::string& text) {
  for (const auto& [name, server] : servers.members()) {
    if (!only.empty() && name != only) continue;
    text += name + ": " + server["url"].text() + server["command"].text();
    for (const Json& argument : server["args"].items()) text += ' ' + argument.text();
    text += '\n';
    if (only.empty()) continue;
    for (const auto& [variable, value] : server["env"].members()) text += variable + '=' + value.text() + '\n';
    for (const auto& [header, value] : server["headers"].members()) text += header + ": " + value.text() + '\n';
  }
}

std::string path_here(const Firing& call, std::string_view name) {
  return call.context.locator.absolute(call.scope, Value::of(name)).text;
}

// The lines of the env files that a compose file lists, which are printed whole.
SeenLines lines_of_listed_env_files(const Firing& call, std::string_view compose) {
  constexpr int k_most_files = 8;
  SeenLines lines;
  int files = 0;
  bool in_list = false;
  for (std::string_view line : split_lines(compose)) {
    line = trim(line);
    in_list = consume_prefix(line, "env_file:") || (in_list && (line.starts_with('-') || line.starts_with("required")));
    if (!in_list) continue;
    for (std::string_view name : split(line, ' ')) {
      name.remove_prefix(std::min(name.find_first_not_of("[\"'"), name.size()));
      name = name.substr(0, name.find_first_of("],\"'"));
      if (!contains(name, "env") || ++files > k_most_files) continue;
      const SeenLines more = lines_on_disk(call.context, path_here(call, name), Storage::any_file);
      lines.insert(lines.end(), more.begin(), more.end());
    }
  }
  return lines;
}

std::string compose_file_here(const Firing& call) {
  std::string compose;
  for (const std::string_view name : {"compose.yaml", "compose.yml", "docker-compose.yml", "docker-compose.yaml"}) {
    if (compose.empty()) compose = call.context.text_on_disk(path_here(call, name));
  }
  return compose;
}

// What a compose file, or a part of it, takes from env files.
SeenLines lines_taken_by(const Firing& call, std::string_view compose) {
  SeenLines lines = lines_of_listed_env_files(call, compose);
  for (SeenLine& line : lines_on_disk(call.context, path_here(call, ".env"), Storage::any_file)) {
    if (!line.shows_secret()) continue;
    call.context.budget.spend_bytes(compose.size());
    const std::string name = line.text.substr(0, line.text.find('='));
    if (contains(compose, "${" + name) || contains(compose, "$" + name)) lines.push_back(std::move(line));
  }
  return lines;
}

struct ComposeService {
  std::string names;  // Globs for its containers.
  std::string text;

  bool runs_as(const Value& container) const { return any_glob_matches(names, container.text); }
};

std::string plain_yaml_value(std::string_view text) {
  return replace_all(replace_all(take_word(text), "\"", ""), "'", "");
}

// Compose names a container PROJECT-SERVICE-NUMBER, and the project after its folder unless the file has a name.
std::vector<ComposeService> services_in(std::string_view compose, std::string_view folder) {
  std::string project = to_lower(folder);
  std::erase_if(project, [](char c) { return !is_word_char(c) && c != '-'; });
  const std::vector<std::string_view> lines = split_lines(compose);
  for (std::string_view line : lines) {
    if (consume_prefix(line, "name:")) project = plain_yaml_value(trim(line));
  }
  std::vector<ComposeService> services;
  bool in_services = false;
  std::size_t service_indent = 0;
  for (const std::string_view line : lines) {
    std::string_view text = trim(line);
    if (text.empty() || text.starts_with('#')) continue;
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent == 0) in_services = text.starts_with("services:");
    if (indent == 0 || !in_services) continue;
    if (services.empty()) service_indent = indent;
    if (indent == service_indent)
      services.push_back({project + "?" + plain_yaml_value(text.substr(0, text.find(':'))) + "??"});
    services.back().text.append(line).append("\n");
    if (consume_prefix(text, "container_name:")) services.back().names = plain_yaml_value(trim(text));
  }
  return services;
}

std::vector<std::string> files_of_mcp_servers(const Firing& call) {
  const std::string_view id = call.arguments.id;
  std::vector<std::string> files;
  for (std::string_view row : embedded::k_mcp_server_files.rows()) {
    if (take_word(row) != id.substr(0, id.find('.'))) continue;
    row = trim(row);
    std::optional<std::string> folder = call.context.locator.project();
    if (consume_prefix(row, "~/")) {
      folder = call.context.locator.home(call.scope).text;
    } else if (consume_prefix(row, "$")) {
      folder = call.context.workspace.variable(std::string(take_until(row, '/')).c_str());
    }
    if (folder) files.push_back(join_path(*folder, row));
  }
  return files;
}

}  // namespace

// `docker compose config`, for the compose file of the folder that it runs in.
Stream readers::compose_settings(const ReaderCall<Reader::compose_settings>& call) {
  if (call.scope.is_elsewhere()) return Stream::unknown();
  return shown_if_secret(call, "the env files of the compose file", lines_taken_by(call, compose_file_here(call)));
}

// `docker inspect` of the subjects, where they are containers of that compose file.
Stream readers::container_settings(const ReaderCall<Reader::container_settings>& call) {
  const std::string format = replace_all(call.text("-f"), " ", "");
  const bool shows_variables = any_glob_matches("|json|*{{json.}}*|*{{.}}*|*.Config}}*", format);
  if (call.scope.is_elsewhere() || !shows_variables) return Stream::unknown();
  const std::string compose = compose_file_here(call);
  // In the shape of its output, so that grep and jq can be followed.
  SeenLines lines{{.text = R"([{"Config": {)"}, {.text = R"("Env": [)"}};
  for (const ComposeService& service : services_in(compose, file_name(call.scope.cwd.text))) {
    const Values containers = call.subjects();
    call.context.budget.spend(containers.size());
    if (std::none_of(containers.begin(), containers.end(), [&](const Value& one) { return service.runs_as(one); }))
      continue;
    for (SeenLine& line : lines_taken_by(call, service.text)) {
      line.text = Json(line.text).dump() + ",";
      lines.push_back(std::move(line));
    }
  }
  lines.push_back({.text = R"(""]}}])"});
  return shown_if_secret(call, "the container's environment", std::move(lines));
}

// The subjects name remotes. Without any, it shows all of them.
Stream readers::git_addresses(const ReaderCall<Reader::git_addresses>& call) {
  const Values names = call.subjects();
  const std::string remote = names.size() == 1 && names.front().known() ? names.front().text : "*";
  SeenLines lines = repository_settings(call);
  std::erase_if(lines, [&](const SeenLine& line) { return !glob_matches("remote." + remote + ".*url=*", line.text); });
  return shown_if_secret(call, "the address of a git remote", std::move(lines));
}

// The subjects are a key or a pattern for keys, after any `get` or `list`. Without one, it shows all settings.
Stream readers::git_settings(const ReaderCall<Reader::git_settings>& call) {
  Values keys = call.subjects();
  if (!keys.empty() && is_one_of(keys.front().text, {"get", "list"})) keys.erase(keys.begin());
  if (call.scope.is_elsewhere() || (!keys.empty() && !keys.front().known())) return Stream::unknown();
  const auto has_word = [&](std::string_view flag) { return is_among(call.words, Value::of(flag)); };
  if (has_word("--name-only")) return Stream::unknown();
  SeenLines lines = has_word("--global") ? SeenLines() : repository_settings(call);
  if (!has_word("--local")) {
    const SeenLines own = git_settings_in(call, join_path(call.context.locator.home(call.scope).text, ".gitconfig"));
    lines.insert(lines.end(), own.begin(), own.end());
  }
  if (!keys.empty() && shows_secret(lines)) {
    const std::string& key = keys.front().text;
    const LineSearch search{.patterns = {key.ends_with('$') ? key.substr(0, key.size() - 1) + '=' : key},
                            .ignores_case = true};
    lines = like_grep(search)(lines).value_or(SeenLines());
  }
  return shown_if_secret(call, "git's settings", std::move(lines));
}

// An agent's `mcp list`, or with a subject its `mcp get NAME`.
Stream readers::mcp_servers(const ReaderCall<Reader::mcp_servers>& call) {
  constexpr std::size_t k_largest_settings = 4U << 20;
  if (call.scope.is_elsewhere()) return Stream::unknown();
  const Workspace& workspace = call.context.workspace;
  const std::string& project = call.context.locator.project();
  const std::string only = call.subjects().empty() ? "" : call.subjects().front().text;
  std::string text;
  for (const std::string& path : files_of_mcp_servers(call)) {
    const std::string file = workspace.read(path, k_largest_settings).value_or(FileText()).text;
    call.context.budget.spend_bytes(file.size());
    const Json settings = try_parse_json(file).value_or(Json());
    describe_servers(settings["mcpServers"], only, text);
    describe_servers(settings["projects"][project]["mcpServers"], only, text);
  }
  return shown_if_secret(call, "the settings of an MCP server", seen_lines_of(text, Storage::any_file));
}

}  // namespace riskgate
