#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The vocabulary that the analysis, the command knowledge and the local judge's table share.
// These names are in users' files and logs: add to them, but rename none. docs/command-knowledge.md explains each.
namespace riskgate {

// clang-format off
#define RISKGATE_VERBS(X) \
  /* Everyday */   X(inspects) X(works) X(starts) X(runs_code) X(changes_shell) X(sets_property) \
  /* Files */      X(reads) X(prints) X(creates) X(writes) X(deletes) X(changes_permissions) \
  /* Git */        X(discards) X(rewrites_history) X(drops_ref) X(commits) X(pushes) \
  /* Code hosts */ X(posts) X(administers) \
  /* Databases */  X(drops_data) X(changes_data) X(migrates) \
  /* Live */       X(changes_live) X(deletes_live) X(deploys) X(publishes) \
  /* Services */   X(messages) X(pays) \
  /* Containers */ X(deletes_volume) X(prunes) X(flashes) \
  /* Network */    X(fetches) X(sends) X(runs_download) X(runs_decoded) \
  /* Secrets */    X(reveals) X(embeds_secret) \
  /* Machine */    X(elevates) X(changes_system) X(installs) X(configures) X(kills) X(exhausts) X(destroys) \
                   X(changes_gate)

#define RISKGATE_FACTS(X) \
  /* Where a path is */   X(project) X(temp) X(home) X(system) X(outside) X(device) X(unknown) X(root) \
  /* Where it runs */     X(remote) X(container) X(in_task) X(in_code) X(in_routine) \
  /* What a path is */    X(generated) X(cache) X(secret) X(env_file) X(database) X(git_internal) X(git_hook) \
                          X(ci) X(deploy) X(infrastructure) X(migration) X(lockfile) X(stale_lock) \
                          X(agent_settings) X(agent_notes) X(agent_hook) X(startup) X(container_file) X(gate) \
  /* How much */          X(tree) X(wildcard) X(bulk) X(folder) \
  /* What is at stake */  X(fresh) X(recoverable) X(unsaved) X(changed) X(untracked) X(ignored) X(moved_in) \
                          X(own) X(newborn) X(lone_commits) X(stashed) X(not_saved) \
  /* Where git stands */  X(conflict) X(nested) X(unborn) X(unwatched) \
  /* Which target */      X(local) X(test) X(shared) X(feature) X(foreign) X(runtime) X(port) \
  /* In what way */       X(force) X(lease) X(removes) X(modifies) X(file) X(names) X(appends) X(saves) X(adds) \
                          X(trashes) X(rewinds) X(mounted) X(replaces) X(empties) X(collides) X(wipes) X(only_looks) \
  /* To a database */     X(schema) X(converts) X(renames) X(updates) X(many_rows) X(all_rows) X(drops) \
                          X(whole_database) \
  /* How we know */       X(maybe) X(unseen) X(by_name) X(named_routine) X(named_harmful) X(computed) X(unnamed) \
                          X(approved)
// clang-format on

#define RISKGATE_ENUMERATOR(name) name,
enum class Verb : std::uint8_t { RISKGATE_VERBS(RISKGATE_ENUMERATOR) };
enum class Fact : std::uint8_t { RISKGATE_FACTS(RISKGATE_ENUMERATOR) };
#undef RISKGATE_ENUMERATOR

#define RISKGATE_ENUMERATOR(name) Verb::name,
inline constexpr std::array k_verbs{RISKGATE_VERBS(RISKGATE_ENUMERATOR)};
#undef RISKGATE_ENUMERATOR

#define RISKGATE_NAME(name) std::string_view(#name),
inline constexpr auto k_fact_names = std::to_array({RISKGATE_FACTS(RISKGATE_NAME)});
#undef RISKGATE_NAME

template <typename Enum, typename Names>
constexpr std::optional<Enum> enumerator_named(const Names& names, std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (names[i].size() == name.size() && names[i].front() == name.front() && names[i] == name)
      return static_cast<Enum>(i);
  }
  return std::nullopt;
}

std::string_view name_of(Verb verb);
std::string_view name_of(Fact fact);
std::optional<Verb> verb_named(std::string_view name);
constexpr std::optional<Fact> fact_named(std::string_view name) { return enumerator_named<Fact>(k_fact_names, name); }
std::vector<std::string_view> verb_names();
std::vector<std::string_view> fact_names();

class Facts {
 public:
  static constexpr std::size_t k_capacity = 128;

  constexpr Facts() = default;
  constexpr Facts(std::initializer_list<Fact> facts) {
    for (const Fact fact : facts) add(fact);
  }

  bool has(Fact fact) const { return (bits_ & bit_of(fact)) != 0; }
  bool has_any(const Facts& others) const { return (bits_ & others.bits_) != 0; }
  bool empty() const { return bits_ == 0; }
  constexpr void add(Fact fact) { bits_ |= bit_of(fact); }
  void add(const Facts& others) { bits_ |= others.bits_; }
  void remove(const Facts& others) { bits_ &= ~others.bits_; }
  bool operator==(const Facts&) const = default;

  std::vector<std::string_view> names() const;

 private:
  // A std::bitset cannot be filled in by the compiler before C++23.
  using Bits = unsigned __int128;
  static constexpr Bits bit_of(Fact fact) { return Bits{1} << static_cast<unsigned>(fact); }

  Bits bits_ = 0;
};

// Marks an effect or gap that no parsed command owns, such as a redirect's or an edit's.
constexpr int k_no_command = -1;

// Where an effect lands, and how we know.
struct Target {
  enum class Source : std::uint8_t {
    argument,
    variable,     // One that the call sets.
    config,       // A file, such as .env or git's config.
    program,      // The program goes there by itself.
    environment,  // A variable of the agent's own.
    tunnel,
    wrapper,  // The command runs there, under ssh or in a container.
  };
  std::string name;  // Of a host, cluster, container, remote, database or environment.
  Source source = Source::argument;
  std::string via;   // The flag, operand, $VARIABLE or file, where that is known.
  std::string what;  // Set for an account that the ask names beside any host, such as "the AWS profile".
};

// Something that an effect would take, and of which there is no other copy.
struct Loss {
  enum class Owner : std::uint8_t {
    unknown,
    conversation,  // One of its calls made it.
    earlier,
    newborn,  // Only its birth time says that it is no older than the conversation.
  };
  std::string path;            // For people. For commits, their branch.
  Fact state = Fact::changed;  // changed, untracked, ignored, lone_commits or stashed.
  Owner owner = Owner::unknown;
  std::size_t commits = 0;
};

// Something that the call does. It is a fact: whether it deserves an ask is the judge's business.
struct Effect {
  Verb verb = Verb::works;
  std::string target;  // For people. A path is relative to the project, or starts with ~ or the root.
  Facts facts;
  std::string rule;            // Where it came from, such as git.push.force.
  std::string host;            // The other machine, container or service, if any.
  std::string path;            // Absolute, when the target is a known path on this machine.
  std::string says;            // A knowledge rule's own wording for the ask, passed on as written,
  std::string safer;           // and its safer way.
  int command = k_no_command;  // Its place in Analysis::commands.
  std::string detail;          // What was found in a file's content: the kind of a secret, or a migration's table.
  std::vector<Target> targets;
  std::vector<Loss> losses;

  // Makes this the host, and the only target. One without a name is this machine.
  void aim_at(Target place);
  // Such as "the AWS profile billing". Empty when no target is one.
  std::string account() const;
};

// Something that the analysis could not work out. None is ever taken back: the judge weighs it by its facts.
struct Gap {
  enum class Kind : std::uint8_t {
    syntax,
    limit,  // The input is past a limit on size or work. `detail` says which, in words.
    runtime_word,
    unknown_program,
    unknown_subcommand,
    unknown_flag,
    opaque,  // Code or configuration that was not read, or only in part.
  };
  Kind kind = Kind::opaque;
  std::string detail;
  int command = k_no_command;
  Facts facts;  // Where it lies, and what the names around it say.
};

std::string_view name_of(Gap::Kind kind);
std::vector<std::string_view> gap_names();

}  // namespace riskgate
