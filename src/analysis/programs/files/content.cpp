#include "analysis/programs/files/content.h"

#include <algorithm>
#include <set>

#include "analysis/programs/files/migrations.h"
#include "analysis/programs/files/written_tests.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "embedded/machine_words.h"
#include "knowledge/path_classes.h"
#include "secrets/secrets.h"

namespace riskgate {
namespace {

// One change to one file. The disk is read only when the answer can depend on it.
class Change {
 public:
  Change(Context& context, const Scope& scope, const Location& place, const ContentChange& change)
      : context_(context), scope_(scope), place_(place), change_(change) {}

  void add_secret() {
    std::optional<std::set<std::string_view>> earlier;
    for (const Secret& secret : find_secrets(change_.after)) {
      if (!secret.certain) continue;
      if (!earlier) earlier = earlier_secrets();
      if (earlier->contains(change_.after.substr(secret.offset, secret.length))) continue;
      return add(Verb::embeds_secret, "content.secret", {}, std::string(secret.kind));
    }
  }

  void add_migration() {
    // The whole file shows which statement, and which direction, a piece belongs to.
    const std::size_t at = change_.before.empty() ? std::string::npos : on_disk().find(change_.before);
    const bool is_placed = at != std::string::npos;
    const std::string whole = is_placed ? replaced_on_disk(at) : "";
    const std::string_view before = is_placed || change_.before.empty() ? on_disk() : change_.before;
    const sql::Operations losses = new_losses_in_migration(place_.shown, before, is_placed ? whole : change_.after);
    if (losses.empty()) return;
    Facts facts = facts_of_operation(losses.front().kind);
    if (!facts.has(Fact::schema)) {
      facts.add(Fact::modifies);
      if (is_placed) facts.add(Fact::unseen);
    }
    add(Verb::migrates, "content.migration", facts, object_of(losses.front()));
  }

  void add_infrastructure() {
    const std::string name = to_lower(file_name(place_.shown));
    const bool is_data = any_glob_matches("*.yaml|*.yml|*.template|*template.json|*deploy.json", name);
    // Sources are edited all day, so only the likely ones are read from the disk.
    const bool is_likely = is_data || any_glob_matches("*stack.ts|*stack.py", name);
    const auto tells = is_data ? describes_infrastructure : programs_infrastructure;
    if (!is_data && !any_glob_matches("*.ts|*.js|*.py", name)) return;
    const bool is_manifest = tells(change_.after) || tells(change_.before) || (is_likely && tells(on_disk()));
    // The folders and names that excuse a Terraform file, such as examples/, excuse this one.
    if (is_manifest && is_scratch_pod()) return;
    if (!is_manifest || !classify_relative_path(place_.shown + ".tf").has(Fact::infrastructure)) return;
    add(Verb::writes, "content.infrastructure", {Fact::infrastructure}, "");
  }

  // A workflow may use an action from any folder of its repository.
  void add_used_action() {
    const Workspace& workspace = context_.workspace;
    const std::string folder(parent_path(place_.path));
    const bool is_manifest = any_glob_matches("action.yml|action.yaml", file_name(place_.path));
    const auto is_beside = [&](std::string_view name) {
      return workspace.status(join_path(folder, name)).value_or(FileStatus()).exists();
    };
    if (!is_manifest && !is_beside("action.yml") && !is_beside("action.yaml")) return;
    const std::optional<Repository> repository = workspace.repository(folder);
    const std::string root = repository ? repository->root : context_.locator.project();
    const std::optional<std::string_view> below = path_below(folder, root);
    // A repository that is itself an action has its sources beside the manifest.
    if (!below || (below->empty() && !is_manifest)) return;
    const bool is_actions_own =
        classify_relative_path(join_path(".github/actions", file_name(place_.path))).has(Fact::ci);
    if (is_actions_own && is_used_by_workflow(root, *below))
      add(Verb::writes, "content.action", {Fact::ci, Fact::unseen}, "");
  }

 private:
  bool is_used_by_workflow(const std::string& root, std::string_view action) {
    const std::string workflows = join_path(root, ".github/workflows");
    for (const std::string& name : context_.workspace.list(workflows)) {
      const std::string text = context_.text_on_disk(join_path(workflows, name));
      for (std::size_t at = 0; (at = text.find("uses:", at)) != std::string::npos; ++at) {
        std::string_view rest = std::string_view(text).substr(at + std::string_view("uses:").size());
        const std::string used = replace_all(replace_all(take_word(rest), "\"", ""), "'", "");
        if (used.starts_with("./") && absolute_path(root, used) == absolute_path(root, action)) return true;
      }
    }
    return false;
  }

  // Nothing ships as a bare Pod, and one at the project's root is there to try something.
  bool is_scratch_pod() {
    const auto is_other_kind = [](std::string_view line) {
      return consume_prefix(line, "kind:") && trim(line) != "Pod";
    };
    const std::string text = on_disk() + '\n' + std::string(change_.after);
    const std::vector<std::string_view> lines = split_lines(text);
    return !contains(place_.shown, '/') && contains(text, "kind: Pod") &&
           std::none_of(lines.begin(), lines.end(), is_other_kind);
  }

  // Kubernetes, CloudFormation, Azure Resource Manager and Ansible, by what stands at the top of their files.
  static bool describes_infrastructure(std::string_view text) {
    constexpr std::size_t k_head = 8192;
    const std::string head = "\n" + std::string(without_bom(text).substr(0, k_head));
    const bool is_for_a_tool = any_glob_matches("*backstage.io/*|*kind.x-k8s.io/*|*k3d.io/*|*apiVersion: 1*", head);
    if (contains(head, "\napiVersion:") && contains(head, "\nkind:")) return !is_for_a_tool;
    return any_glob_matches(
        "*\nAWSTemplateFormatVersion:*|*\"AWSTemplateFormatVersion\":*|*\nResources:*Type: AWS::*|"
        "*/deploymentTemplate.json#*|*\n- hosts:*\n  tasks:*|*\n  hosts:*\n  tasks:*",
        head);
  }

  // The CDKs and Pulumi, by a line that imports them.
  static bool programs_infrastructure(std::string_view text) {
    constexpr std::size_t k_head = 1024;
    const std::vector<std::string_view> lines = split_lines(text.substr(0, k_head));
    return std::any_of(lines.begin(), lines.end(),
                       [](std::string_view line) { return embedded::k_infrastructure_imports.matches(line); });
  }

  const std::string& on_disk() {
    if (!on_disk_) on_disk_ = place_.path.empty() ? "" : context_.workspace.read(place_.path).value_or(FileText()).text;
    return *on_disk_;
  }

  // An edit may replace every match, so each is taken to be replaced.
  std::string replaced_on_disk(std::size_t first) {
    const bool is_short = change_.after.size() <= 4 * change_.before.size();
    std::string whole = on_disk();
    return is_short ? replace_all(whole, change_.before, change_.after)
                    : whole.replace(first, change_.before.size(), change_.after);
  }

  std::set<std::string_view> earlier_secrets() {
    std::set<std::string_view> values;
    for (const std::string_view text : {change_.before, std::string_view(on_disk())}) {
      for (const Secret& secret : find_secrets(text)) values.insert(text.substr(secret.offset, secret.length));
    }
    return values;
  }

  void add(Verb verb, std::string_view rule, Facts facts, std::string detail) {
    facts.add(place_.facts);
    context_.findings.add(scope_, {.verb = verb,
                                   .target = place_.shown,
                                   .facts = facts,
                                   .rule = std::string(rule),
                                   .path = place_.path,
                                   .detail = std::move(detail)});
  }

  Context& context_;
  const Scope& scope_;
  const Location& place_;
  const ContentChange& change_;
  std::optional<std::string> on_disk_;
};

}  // namespace

void add_content_effects(Context& context, const Scope& scope, const Location& place, const ContentChange& change) {
  Change made(context, scope, place, change);
  made.add_secret();
  if (place.facts.has(Fact::temp)) return;
  note_written_test(context, place, change.after);
  if (!place.path.empty() && !place.facts.has_any({Fact::ci, Fact::generated})) made.add_used_action();
  if (place.facts.has(Fact::migration)) made.add_migration();
  if (!place.facts.has_any({Fact::infrastructure, Fact::ci, Fact::deploy, Fact::generated})) made.add_infrastructure();
}

}  // namespace riskgate
