#include "analysis/programs/files/unpacking.h"

#include <algorithm>
#include <map>
#include <optional>

#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/files/file_losses.h"
#include "base/hash.h"
#include "base/os/system.h"
#include "base/paths.h"
#include "base/text.h"
#include "world/archive.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_archives = 4;  // For one call, since each may take a while to list.

// ./a/ is a.
std::string plain_member_name(std::string_view name) {
  while (consume_prefix(name, "./") || consume_prefix(name, "/")) continue;
  name = name.substr(0, name.find_last_not_of('/') + 1);
  return name == "." ? "" : std::string(name);
}

bool picks_member(std::string_view given, const std::string& name) {
  const std::string pattern = plain_member_name(given);
  return pattern.empty() || pattern == name || wildcards_match(pattern, name, Wildcards::anywhere) ||
         wildcards_match(pattern + "/*", name, Wildcards::anywhere);
}

class Unpacker {
 public:
  Unpacker(Context& context, const Scope& scope, const Unpacking& how, const Effect& effect)
      : context_(context),
        scope_(scope),
        how_(how),
        effect_(effect),
        folder_(context.locator.locate(scope, how.folder, Links::all)) {}

  void run() {
    const bool is_bare = folder_.facts.has(Fact::temp) || context_.workspace.list(folder_.path).empty();
    if (folder_.path.empty() || (is_bare && !how_.may_leave_folder)) return;
    const Value archive = context_.locator.absolute(scope_, how_.archive);
    if (archive.known() && context_.tree.is_surely_absent(archive.text) && !may_be_renewed()) return;
    const std::optional<std::vector<ArchiveMember>> members = members_of(archive);
    if (members) replace_members(*members);
    if (!members || may_be_renewed()) save_blindly();
  }

 private:
  // A download or a build earlier in the call may put another archive in its place.
  bool may_be_renewed() const {
    const std::vector<Effect>& effects = context_.findings.so_far().effects;
    context_.budget.spend(effects.size() / 64);
    return std::any_of(effects.begin(), effects.end(), [&](const Effect& effect) {
      if (effect.command == scope_.command) return false;
      return effect.verb == Verb::fetches ||
             (effect.verb == Verb::works && !effect.facts.has_any({Fact::adds, Fact::saves}));
    });
  }

  std::optional<std::vector<ArchiveMember>> members_of(const Value& archive) const {
    const Workspace& workspace = context_.workspace;
    const auto is_known = [](const Value& member) { return member.known(); };
    if (!how_.is_followed || !archive.known() || !std::all_of(how_.members.begin(), how_.members.end(), is_known))
      return std::nullopt;
    const std::optional<std::string> path = workspace.resolve_links(archive.text);
    // The disk does not show what the call itself puts there.
    if (!path || context_.drafts.content_at(*path) != nullptr) return std::nullopt;
    if (++context_.listed_archives > k_most_archives) return std::nullopt;
    const auto read = [&](std::size_t at, std::size_t count) {
      return workspace.bytes_at(*path, at, count).value_or("");
    };
    return members_of_archive(read, status(*path).size);
  }

  FileStatus status(const std::string& path) const { return context_.workspace.status(path).value_or(FileStatus()); }

  bool is_picked(const std::string& name) const {
    context_.budget.spend(1 + (how_.members.size() + how_.excluded.size()) / 8);
    const auto is_named = [&](const Value& member) { return picks_member(member.text, name); };
    const auto excludes = [&](const std::string& pattern) { return picks_member(pattern, name); };
    return (how_.members.empty() || std::any_of(how_.members.begin(), how_.members.end(), is_named)) &&
           std::none_of(how_.excluded.begin(), how_.excluded.end(), excludes);
  }

  // Where a member lands. The folder itself when nothing is left of its name.
  std::string landing_of(std::string_view name) const {
    if (how_.may_leave_folder && how_.stripped == 0) return absolute_path(folder_.path, name);
    while (consume_prefix(name, "/")) continue;
    for (std::size_t i = 0; i < how_.stripped && !name.empty(); ++i) take_until(name, '/');
    if (how_.drops_folders) name.remove_prefix(name.rfind('/') + 1);
    std::string path = folder_.path;
    for (const std::string_view part : split(name, '/')) {
      if (!is_one_of(part, {"", ".", ".."})) path = join_path(path, part);
    }
    return path;
  }

  bool holds_the_same(const std::string& path, std::size_t size, const ArchiveMember& member) {
    constexpr std::size_t k_largest_compared = 8U << 20;
    constexpr std::size_t k_most_compared = 64U << 20;
    if (size != member.size || size > k_largest_compared || compared_ > k_most_compared) return false;
    compared_ += size;
    const std::optional<std::string> content = context_.workspace.first_bytes(path, size);
    return content && checksum(*content) == member.checksum;
  }

  void replace_members(const std::vector<ArchiveMember>& members) {
    // Of several members with one name, the last stays.
    std::map<std::string, const ArchiveMember*> landings;
    for (const ArchiveMember& member : members) {
      if (is_picked(plain_member_name(member.name))) landings[landing_of(member.name)] = &member;
    }
    std::vector<Location> replaced;
    for (const auto& [path, member] : landings) {
      const FileStatus found = status(path);
      if (!found.is_regular || context_.tree.is_removed(path)) continue;
      Location place = context_.locator.locate(scope_, Value::of(path), Links::in_folders);
      holds_the_same(path, found.size, *member) ? note_changed(context_, place) : replaced.push_back(std::move(place));
    }
    replace_files(context_, scope_, folder_, std::move(replaced), effect_);
  }

  // The members that the call names are all that it can touch.
  void save_blindly() {
    const auto is_plain = [](const Value& member) {
      return member.known() && member.text.find_first_of("*?[") == std::string::npos;
    };
    if (!how_.is_followed || how_.members.empty() || !std::all_of(how_.members.begin(), how_.members.end(), is_plain))
      return save_folder(folder_);
    std::vector<Location> replaced;
    for (const Value& member : how_.members) {
      const Location place = context_.locator.locate(scope_, Value::of(landing_of(member.text)), Links::in_folders);
      status(place.path).is_regular ? replaced.push_back(place) : save_folder(place);
    }
    replace_files(context_, scope_, folder_, std::move(replaced), effect_);
  }

  void save_folder(const Location& folder) {
    if (status(folder.path).kind != FileStatus::Kind::folder || folder.facts.has(Fact::cache)) return;
    // A whole home folder or disk is past anything that one call saves.
    if (folder.facts.has_any({Fact::root, Fact::system}) && !folder.facts.has(Fact::project))
      return context_.findings.add_gap(scope_, Gap::Kind::runtime_word, "the names in " + how_.archive.text);
    const std::size_t added = context_.findings.add(
        scope_, {.verb = Verb::works, .target = folder.shown, .facts = {Fact::adds}, .rule = effect_.rule});
    context_.tree.put_at_stake(
        added, {.kind = Stake::Kind::below, .path = folder.path, .is_for_saving = true, .is_precaution = true});
  }

  Context& context_;
  const Scope& scope_;
  const Unpacking& how_;
  const Effect& effect_;
  const Location folder_;
  std::size_t compared_ = 0;
};

}  // namespace

void unpack(Context& context, const Scope& scope, const Unpacking& how, const Effect& effect) {
  if (!scope.is_elsewhere() && context.workspace.has_disk() && how.folder.known())
    Unpacker(context, scope, how, effect).run();
}

}  // namespace riskgate
