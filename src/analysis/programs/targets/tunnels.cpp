#include "analysis/programs/targets/tunnels.h"

#include <algorithm>
#include <optional>

#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/target_words.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

constexpr std::size_t k_longest_tunnel_name = 80;

struct Tunnel {
  long long port = 0;
  std::string host;  // Empty where it is the far end itself.
};

long long leading_port(std::string_view text) {
  const long long port = parse_integer(text.substr(0, text.find_first_not_of("0123456789"))).value_or(0);
  return port > 0 && port < 65'536 ? port : 0;
}

// [ADDRESS:]PORT:HOST:PORT
Tunnel forwarding_of(std::string_view text) {
  text = trim(text);
  const std::vector<std::string_view> parts = split(text, ':');
  if (parts.size() < 3) return {leading_port(text)};
  const std::string host = to_lower(parts[parts.size() - 2]);
  return {leading_port(parts[parts.size() - 3]), facts_of_host(host).has(Fact::local) ? "" : host};
}

// The local port that a word names, given the one before it.
Tunnel tunnel_in(std::string_view before, std::string_view word) {
  consume_prefix(before, "--ssh-flag=");
  consume_prefix(word, "--ssh-flag=");
  if (before.starts_with('-') && !before.starts_with("--") && before.ends_with('L')) return forwarding_of(word);
  if (word.starts_with('-') && !word.starts_with("--") && contains(word, 'L'))
    return forwarding_of(word.substr(word.find('L') + 1));
  for (const std::string_view lead : {"localPortNumber", "=tcp:", "port=", "localhost:", "127.0.0.1:"}) {
    const std::size_t at = word.find(lead);
    const std::size_t digit = at == std::string_view::npos ? at : word.find_first_of("123456789", at + lead.size());
    if (digit != std::string_view::npos) return {leading_port(word.substr(digit))};
  }
  return {before.starts_with('-') && !is_one_of(before, {"--port", "-p"}) ? 0 : leading_port(word)};
}

// The far end, by the command's operands.
std::string far_end_of(const std::vector<std::string>& words) {
  // Cloud SQL's PROJECT:REGION:INSTANCE.
  for (std::string_view word : words) {
    if (word.starts_with('-')) take_until(word, '=');
    word = word.substr(0, word.find_first_of("?=,"));
    const std::vector<std::string_view> parts = split(word, ':');
    const auto is_name = [](std::string_view part) { return !part.empty() && is_alpha(part.front()); };
    if (parts.size() == 3 && std::all_of(parts.begin(), parts.end(), is_name))
      return std::string(word.substr(0, k_longest_tunnel_name));
  }
  std::vector<std::string> names;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const bool is_value = any_glob_matches("-?|--*", words[i - 1]) &&
                          !any_glob_matches("-n|--namespace|-a|--app|--target|--hostname|-f|-N|-T|--*=*", words[i - 1]);
    const bool is_verb = is_one_of(
        words[i], {"port-forward", "proxy", "connect", "ssm", "start-session", "compute", "ssh", "access", "tcp"});
    if (is_value || is_verb || words[i].starts_with('-') || words[i].empty() ||
        tunnel_in(words[i - 1], words[i]).port != 0)
      continue;
    names.push_back(words[i].substr(words[i].rfind('@') + 1));
  }
  return names.empty() ? program_name(words.front()) : join(names, " ").substr(0, k_longest_tunnel_name);
}

}  // namespace

void note_tunnels(Context& context, const std::vector<std::string>& words, std::string_view usual_ports,
                  const std::string& cluster, bool is_local) {
  const bool is_ssh = program_name(words.front()).ends_with("ssh") || (words.size() > 2 && words[2] == "ssh");
  std::vector<Tunnel> tunnels;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const bool may_name_port = !is_ssh || contains(words[i], 'L') || contains(words[i - 1], 'L');
    if (Tunnel tunnel = may_name_port ? tunnel_in(words[i - 1], words[i]) : Tunnel(); tunnel.port != 0)
      tunnels.push_back(std::move(tunnel));
  }
  for (const std::string_view port : tunnels.empty() ? split_words(usual_ports) : std::vector<std::string_view>())
    tunnels.push_back({leading_port(port)});
  const std::string far_end = far_end_of(words) + (cluster.empty() ? "" : " in " + cluster);
  for (const Tunnel& tunnel : tunnels) {
    // One to a local cluster ends an earlier tunnel on its port.
    const std::string leads_to = is_local ? "" : tunnel.host.empty() ? far_end : tunnel.host;
    context.drafts.tunnels[tunnel.port] = leads_to;
    context.findings.add_trace({Trace::Kind::tunnel, leads_to, tunnel.port});
  }
}

void note_tunnels_of_unknown(Context& context, const Scope& scope) {
  const std::vector<std::string>& words = context.findings.words_of(scope.command);
  const std::optional<std::string_view> usual_ports = embedded::k_tunnels.value_for(words);
  if (usual_ports && !scope.is_elsewhere()) note_tunnels(context, words, *usual_ports, "", false);
}

std::string tunnel_behind(const Context& context, long long port) {
  if (port == 0) return "";
  const auto opened = context.drafts.tunnels.find(port);
  return opened != context.drafts.tunnels.end() ? opened->second : context.workspace.conversation().tunnel_at(port);
}

long long port_of(std::string_view address) {
  if (const std::size_t scheme = address.find("://"); scheme != std::string_view::npos)
    address.remove_prefix(scheme + 3);
  address.remove_prefix(address.rfind('@') + 1);
  address = address.substr(0, address.find('/'));
  const std::size_t colon = address.rfind(':');
  return colon == std::string_view::npos || address.ends_with(']') ? 0 : leading_port(address.substr(colon + 1));
}

}  // namespace riskgate
