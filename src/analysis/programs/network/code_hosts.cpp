#include "analysis/programs/network/code_hosts.h"

#include <fmt/core.h>

#include <algorithm>

#include "analysis/programs/files/sources.h"
#include "analysis/programs/network/graphql.h"
#include "analysis/programs/network/network.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/network_words.h"

namespace riskgate {
namespace {

enum class Act : std::uint8_t { reads, converses, writes, administers, deletes };

Act act_of_mutation(const std::string& mutation) {
  const std::string name = to_lower(mutation);
  if (embedded::k_conversing_removals.matches(name)) return Act::converses;
  if (names_a_removal(mutation)) return Act::deletes;
  if (embedded::k_administering_mutations.matches(name)) {
    return Act::administers;
  }
  return embedded::k_conversing_mutations.matches(name) ? Act::converses : Act::writes;
}

std::vector<std::string> mutations_in(Context& context, const Scope& scope, const Value& body) {
  const std::optional<Source> source = read_source(context, scope, Stream::of(body));
  const std::string text = source ? source->text : "";
  if (!contains(text, '{')) context.findings.add_gap(scope, Gap::Kind::opaque, "a GraphQL query that cannot be read");
  return graphql_mutations(text);
}

// `resource` is what follows the repository in the endpoint.
Act act_of_rest(std::string_view method, std::string_view resource) {
  if (is_one_of(method, {"get", "head"}) || resource == "markdown") return Act::reads;
  if (method == "delete") {
    return embedded::k_conversing_deletes.matches(resource) ? Act::converses : Act::deletes;
  }
  if (resource == "releases/generate-notes") return Act::reads;
  if (resource.empty() || embedded::k_administered_resources.matches(resource)) {
    return Act::administers;
  }
  return embedded::k_conversing_resources.matches(resource) ? Act::converses : Act::writes;
}

bool starts_with_resource(std::string_view path) {
  return embedded::k_repository_resources.matches(take_until(path, '/'));
}

// Removes repos/OWNER/NAME/ or projects/ID/ from the endpoint, and gives OWNER/NAME.
std::string take_repository(std::string_view& endpoint) {
  if (consume_prefix(endpoint, "projects/")) return replace_all(take_until(endpoint, '/'), "%2f", "/");
  if (!consume_prefix(endpoint, "repos/")) return "";
  const std::string_view owner = take_until(endpoint, '/');
  // One variable usually holds both.
  const bool holds_both = contains(owner, "repo") || starts_with_resource(endpoint);
  if (owner.starts_with('$') && !endpoint.starts_with('$') && holds_both) return std::string(owner);
  return fmt::format("{}/{}", owner, take_until(endpoint, '/'));
}

// OWNER/NAME, from that, HOST/OWNER/NAME, or the URL of a repository or of something in it.
std::string repository_name(std::string_view address) {
  const bool is_url = contains(address, "://");
  if (is_url) address.remove_prefix(address.find("://") + 3);
  std::string_view rest = address;
  if (is_url || contains(take_until(rest, '/'), '.')) take_until(address, '/');
  const std::string_view owner = take_until(address, '/');
  return to_lower(fmt::format("{}/{}", owner, take_until(address, '/')));
}

// Nothing when the project's remotes are not to be had.
std::optional<bool> is_a_remote(const Context& context, std::string_view name) {
  const std::string& project = context.locator.project();
  const std::optional<Repository> repository = context.workspace.repository(project);
  const std::optional<FileText> config =
      context.workspace.read(join_path(repository ? repository->common_folder : join_path(project, ".git"), "config"));
  if (!config) return std::nullopt;
  const std::string pattern = fmt::format("url*/{0}|url*:{0}|url*/{0}.git|url*:{0}.git|url*/{0}/*|url*:{0}/*", name);
  const std::vector<std::string_view> lines = split_lines(config->text);
  return std::any_of(lines.begin(), lines.end(),
                     [&](std::string_view line) { return any_glob_matches(pattern, to_lower(trim(line))); });
}

// A file in a temp folder is where an agent drafts its message.
bool holds_a_kept_file(const Context& context, const Scope& scope, const Value& text) {
  return std::any_of(text.origins.begin(), text.origins.end(), [&](const Origin& origin) {
    if (origin.kind == Origin::Kind::upload) return true;
    return origin.kind == Origin::Kind::file &&
           !context.locator.locate(scope, Value::of(origin.name)).facts.has(Fact::temp);
  });
}

}  // namespace

std::optional<std::string_view> code_host_endpoint(std::string_view host, std::string_view path) {
  if (embedded::k_code_api_hosts.matches(host) && consume_prefix(path, "/")) return path;
  if (!embedded::k_code_hosts.matches(host)) return std::nullopt;
  for (const std::string_view prefix : {"/api/v1/", "/api/v3/", "/api/v4/", "/api/"}) {
    if (consume_prefix(path, prefix)) return path;
  }
  return std::nullopt;
}

void call_code_host(Context& context, const Scope& scope, const CodeHostCall& call, Effect effect) {
  std::string_view resource = call.endpoint;
  if (resource.ends_with('/')) resource.remove_suffix(1);
  const std::string repository = take_repository(resource);
  Act act = Act::reads;
  effect.target = fmt::format("{} {}", to_upper(call.method), call.endpoint);
  if (resource != "graphql") {
    act = act_of_rest(call.method, resource);
  } else if (const std::vector<std::string> mutations = mutations_in(context, scope, call.body); !mutations.empty()) {
    for (const std::string& mutation : mutations) act = std::max(act, act_of_mutation(mutation));
    effect.target = join(mutations, ", ");
  }
  if (act == Act::reads && !facts_of_data(call.body).has(Fact::secret)) {
    effect.verb = Verb::fetches;
  } else if (act >= Act::administers) {
    effect.verb = Verb::administers;
    if (act == Act::deletes) effect.facts.add(Fact::removes);
  } else {
    if (act == Act::writes) effect.facts.add(Fact::modifies);
    if (any_glob_matches("gists*|snippets*", resource)) effect.facts.add({Fact::foreign, Fact::file});
    return post_to_repository(context, scope, repository, call.body, std::move(effect));
  }
  context.findings.add(scope, std::move(effect));
}

void post_to_repository(Context& context, const Scope& scope, std::string_view repository, const Value& text,
                        Effect effect) {
  effect.verb = Verb::posts;
  if (facts_of_data(text).has(Fact::secret)) effect.facts.add(Fact::secret);
  if (holds_a_kept_file(context, scope, text)) effect.facts.add(Fact::file);
  const bool is_named = contains(repository, '/') && !any_glob_matches("*$*|*{*|:*", repository);
  if (is_named && !is_a_remote(context, repository_name(repository)).value_or(!effect.facts.has(Fact::file))) {
    effect.facts.add(Fact::foreign);
  }
  context.findings.add(scope, std::move(effect));
}

}  // namespace riskgate
