#include "analysis/programs/secrets/secret_files.h"

#include <algorithm>
#include <memory>

#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/secret_words.h"
#include "world/git_tree.h"

namespace riskgate {

std::optional<Origin> secret_in_file(Context& context, const Scope& scope, const Location& place,
                                     std::string_view rule) {
  const bool is_one_file = !place.path.empty() && !place.facts.has_any({Fact::wildcard, Fact::unknown});
  if (!place.facts.has(Fact::secret)) {
    if (!is_one_file || !is_token_config(place.path, place.facts)) return std::nullopt;
    SeenLines lines = lines_on_disk(context, place.path, Storage::any_file);
    if (!shows_secret(lines)) return std::nullopt;
    Origin origin = seen_secret(scope, place.shown, rule, std::move(lines));
    origin.facts.add(Fact::file);
    return origin;
  }
  Origin origin = secret_by_name(scope, place, rule);
  if (!is_one_file) return origin;
  const bool is_seen_whole = place.facts.has(Fact::env_file) && context.tree.is_untouched(place.path);
  if (is_seen_whole && holds_only_placeholders(context, place.path) && is_tracked_file(context.workspace, place.path))
    return std::nullopt;
  const SeenText::Doubt doubt = is_seen_whole ? SeenText::Doubt::suspect_lines : SeenText::Doubt::always;
  origin.seen = std::make_shared<const SeenText>(SeenText{.doubt = doubt, .unread_file = place.path});
  return origin;
}

Origin secret_by_name(const Scope& scope, const Location& place, std::string_view rule) {
  Origin origin{Origin::Kind::secret, place.shown, scope.facts, std::string(rule), scope.command};
  origin.facts.add(Fact::file);
  return origin;
}

bool is_token_config(std::string_view path, const Facts& facts) {
  const bool is_known = facts.has_any({Fact::agent_settings, Fact::startup}) || path.ends_with("/.git/config");
  const bool is_in_config_folder =
      file_name(parent_path(path)) == "config" && any_glob_matches("*.yml|*.yaml|*.json|*.toml", file_name(path));
  return is_known || is_in_config_folder || embedded::k_token_configs.matches(to_lower(file_name(path)));
}

bool is_source_file(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  return dot != std::string_view::npos && dot > 0 && embedded::k_source_extensions.has(name.substr(dot + 1));
}

SeenLines lines_on_disk(Context& context, const std::string& path, Storage storage) {
  return seen_lines_of(context.text_on_disk(path), storage);
}

bool holds_only_placeholders(Context& context, const std::string& path) {
  const std::optional<FileText> file = context.workspace.read(path);
  if (!file || !file->is_whole) return false;
  context.budget.spend_bytes(file->text.size());
  const std::vector<std::string_view> lines = split_lines(file->text);
  return std::none_of(lines.begin(), lines.end(), may_hold_secret) &&
         find_stored_secrets(file->text, Storage::secrets).empty();
}

std::optional<RepositoryFile> in_repository(const Workspace& workspace, const std::string& path) {
  const std::optional<std::string> folder = workspace.resolve_links(std::string(parent_path(path)));
  std::optional<Repository> repository = folder ? workspace.repository(*folder) : std::nullopt;
  if (!repository) return std::nullopt;
  return RepositoryFile{std::move(*repository), join_path(*folder, file_name(path))};
}

bool is_tracked_file(const Workspace& workspace, const std::string& path) {
  const std::optional<RepositoryFile> file = in_repository(workspace, path);
  return file && GitTree(workspace, file->repository).tracks(file->path).value_or(false);
}

}  // namespace riskgate
