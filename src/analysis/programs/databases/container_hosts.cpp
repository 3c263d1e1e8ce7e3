#include "analysis/programs/databases/container_hosts.h"

#include <algorithm>

#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/yaml.h"
#include "embedded/database_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

// Compose calls a container PROJECT-SERVICE-1, unless it is given a name.
bool names_service(const std::string& host, const std::string& name, const Json& service) {
  std::vector<std::string> names{name, "*?" + name + "?1", service["container_name"].text(),
                                 service["hostname"].text()};
  for (const auto& [network, settings] : service["networks"].members()) {
    for (const Json& alias : settings["aliases"].items()) names.push_back(alias.text());
  }
  return any_glob_matches(to_lower(join(names, "|")), host);
}

bool is_in_compose_file(const Workspace& workspace, const std::string& folder, const std::string& host) {
  for (const std::string& file : workspace.list(folder)) {
    if (!glob_matches("*compose*.y*ml", file)) continue;
    const Json compose = try_parse_yaml(workspace.read(join_path(folder, file)).value_or(FileText()).text);
    for (const auto& [name, service] : compose["services"].members()) {
      if (names_service(host, name, service)) return true;
    }
  }
  return false;
}

bool is_loopback_alias(const Workspace& workspace, const std::string& host) {
  const std::string hosts = to_lower(workspace.read("/etc/hosts").value_or(FileText()).text);
  const std::vector<std::string_view> lines = split_lines(hosts);
  return std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
    const std::vector<std::string_view> names = split_words(take_until(line, '#'));
    return std::find(names.begin(), names.end(), host) != names.end() && facts_of_host(names.front()).has(Fact::local);
  });
}

}  // namespace

bool may_be_own_host(const Context& context, const Scope& scope, const std::string& host) {
  const Workspace& workspace = context.workspace;
  const bool is_name =
      !host.empty() && std::all_of(host.begin(), host.end(), [](char c) { return is_word_char(c) || c == '-'; });
  if (!is_name || embedded::k_container_hosts.matches(host) || facts_of_name(host).has_any({Fact::local, Fact::test}))
    return true;
  // Only this machine's disk can tell otherwise.
  if (scope.is_elsewhere() || !workspace.resolve_links(scope.cwd.text)) return true;
  if (is_loopback_alias(workspace, host) || is_in_compose_file(workspace, scope.cwd.text, host)) return true;
  const std::vector<std::string_view> folders = embedded::k_compose_folders.words();
  return std::any_of(folders.begin(), folders.end(), [&](std::string_view folder) {
    return is_in_compose_file(workspace, absolute_path(context.locator.project(), folder), host);
  });
}

}  // namespace riskgate
