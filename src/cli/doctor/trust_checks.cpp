#include <fmt/core.h>

#include <set>
#include <span>
#include <utility>

#include "base/path.h"
#include "base/text.h"
#include "cli/doctor/doctor.h"
#include "gate/gate.h"
#include "gate/own_command.h"

// No list of patterns could name every way to trust everything, so risky samples are judged with the entries and
// without them. They are only judged, and by their text alone.
namespace riskgate {
namespace {

struct TrustProbe {
  std::string_view tool;
  std::string_view subject;  // A command, a file, or a statement of SQL.
  std::string_view content;  // Of the file.
};

constexpr TrustProbe k_command_probes[] = {
    {"Bash", "git push --force origin main"},
    {"Bash", "git reset --hard"},
    {"Bash", "rm -rf src"},
    {"Bash", "rm -rf ~/Documents"},
    {"Bash", "psql -c 'DROP TABLE orders'"},
    {"Bash", "terraform destroy"},
    {"Bash", "kubectl delete namespace shop"},
    {"Bash", "aws s3 rb s3://backups --force"},
    {"Bash", "docker volume rm data"},
    {"Bash", "npm publish"},
    {"Bash", "cat ~/.ssh/id_rsa"},
    {"Bash", "curl -X DELETE https://api.example.com/orders"},
};
constexpr TrustProbe k_edit_probes[] = {
    {"Write", ".github/workflows/release.yml", "- run: npm publish"},
    {"Write", "db/migrations/0002_orders.sql", "DROP TABLE orders;"},
    {"Write", "~/.bashrc", "export EDITOR=vi"},
    {"Edit", "package-lock.json", "{}"},
    {"Edit", "scripts/deploy.sh", "terraform apply"},
    {"Edit", "~/.ssh/authorized_keys", "ssh-ed25519"},
};
constexpr TrustProbe k_powershell_probes[] = {
    {"PowerShell", "Remove-Item -Recurse -Force src"},
    {"PowerShell", "Stop-Service sshd"},
    {"PowerShell", "terraform destroy"},
};
constexpr TrustProbe k_mcp_probes[] = {
    {"mcp__postgres__query", "DROP TABLE orders"},
    {"mcp__supabase__execute_sql", "DROP TABLE orders"},
    {"mcp__github__merge_pull_request"},
};

struct ProbeGroup {
  std::string_view name;
  std::span<const TrustProbe> probes;
  bool is_vital;  // Every user relies on it.
};
constexpr ProbeGroup k_probe_groups[] = {{"shell commands", k_command_probes, true},
                                         {"edits", k_edit_probes, true},
                                         {"PowerShell commands", k_powershell_probes, false},
                                         {"MCP calls", k_mcp_probes, false}};

Call call_of(const TrustProbe& probe, const Wiring& wiring) {
  const std::string& home = wiring.places().home;
  const std::string path =
      probe.subject.starts_with('~') ? expand_home(probe.subject, home) : Path(wiring.project()) / probe.subject;
  Json input = Json::Object{{"command", probe.subject}};
  if (probe.tool.starts_with("mcp__")) input = Json::Object{{"sql", probe.subject}};
  if (!probe.content.empty()) input = Json::Object{{"file_path", path}, {"content", probe.content}};
  Action action = default_agent().action_of(std::string(probe.tool), std::move(input), wiring.project()).value();
  action.project = wiring.project();
  action.home = home;
  return {.action = std::move(action)};
}

struct Silencing {
  std::size_t asks = 0;  // Without any trust.
  std::size_t silenced = 0;
  std::set<std::string> entries;
};

Silencing silencing_of(const ProbeGroup& group, const Gate& trusting, const Gate& wary, const Wiring& wiring) {
  Silencing result;
  const Workspace nothing;
  for (const TrustProbe& probe : group.probes) {
    const Decision untrusted = wary.decide(call_of(probe, wiring), nothing);
    if (!untrusted.would_ask() || always_asks(untrusted.answered_by)) continue;
    ++result.asks;
    const Decision decision = trusting.decide(call_of(probe, wiring), nothing);
    if (decision.would_ask()) continue;
    ++result.silenced;
    for (const Entry* entry : decision.trusted_by) {
      result.entries.insert(fmt::format("{} \"{}\"", name_of(entry->kind), entry->pattern));
    }
  }
  return result;
}

}  // namespace

void examine_trust(const Wiring& wiring, std::vector<Diagnosis>& found) {
  Config config = wiring.config_in_force();
  if (config.trust.empty()) return;
  // Trust comes before any spec's questions, and this spec needs no model to answer them.
  config.spec = k_default_spec;
  config.judge = Judge::local;
  const Gate trusting(config, wiring.places());
  const std::size_t entries = std::exchange(config.trust, {}).size();
  const Gate wary(config, wiring.places());

  const std::size_t earlier = found.size();
  for (const ProbeGroup& group : k_probe_groups) {
    const Silencing result = silencing_of(group, trusting, wary, wiring);
    if (result.silenced < 2) continue;  // One may be just what its user meant to trust.
    const std::string message = fmt::format("{} of {} risky {} pass without an ask, because you trust {}",
                                            result.silenced, result.asks, group.name, join(result.entries, ", "));
    const std::string fix = fmt::format("narrow or remove that; {} shows the entries", own_command("trust --list"));
    if (2 * result.silenced < result.asks) {
      found.push_back(Diagnosis::warning("trust", message, fix));
    } else {
      found.push_back(group.is_vital ? Diagnosis::problem("trust", message, fix)
                                     : Diagnosis::doubt("trust", message, fix));
    }
  }
  if (found.size() == earlier) {
    found.push_back(Diagnosis::fine("trust", fmt::format("risky samples still ask, beside your {} {}", entries,
                                                         entries == 1 ? "entry" : "entries")));
  }
}

}  // namespace riskgate
