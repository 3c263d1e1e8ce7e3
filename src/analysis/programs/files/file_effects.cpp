#include "analysis/programs/files/file_effects.h"

#include <algorithm>

#include "analysis/programs/files/content.h"
#include "analysis/programs/files/file_losses.h"
#include "analysis/programs/files/mounts.h"
#include "analysis/programs/files/secret_copies.h"
#include "analysis/programs/secrets/contents.h"
#include "analysis/programs/secrets/secret_files.h"
#include "analysis/programs/secrets/tree_search.h"
#include "analysis/programs/secrets/wildcards.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "knowledge/hosts.h"

namespace riskgate {
namespace {

// Through any link that the call itself has made.
Location locate(const Context& context, const Scope& scope, const Value& path, Links links) {
  if (!context.drafts.links.empty() && !scope.is_elsewhere()) {
    const Value whole = context.locator.absolute(scope, path);
    const bool enters = links != Links::in_folders || path.text.ends_with('/');
    for (std::string_view link = enters ? whole.text : parent_path(whole.text); link.size() > 1;
         link = parent_path(link)) {
      const auto found = context.drafts.links.find(link);
      if (found == context.drafts.links.end()) continue;
      Value target = found->second;
      target.append(whole.with_text(std::string_view(whole.text).substr(link.size())));
      return context.locator.locate(scope, target, links);
    }
  }
  return context.locator.locate(scope, path, links);
}

std::size_t add_at(Context& context, const Scope& scope, const Location& place, Verb verb, Effect effect) {
  effect.verb = verb;
  effect.target = place.shown;
  effect.path = place.path;
  effect.facts.add(place.facts);
  if (place.facts.has(Fact::unknown)) context.findings.add_gap(scope, Gap::Kind::runtime_word, place.shown);
  return context.findings.add(scope, std::move(effect));
}

bool is_a(const Context& context, const std::string& path, FileStatus::Kind kind) {
  const std::optional<FileStatus> status = context.workspace.status(path);
  return status && status->kind == kind;
}

// Says whether it is new.
bool remember_as_made(Context& context, const Location& place) {
  if (place.path.empty() || place.facts.has_any({Fact::wildcard, Fact::root, Fact::system})) return false;
  const std::optional<FileStatus> status = context.workspace.status(place.path);
  if (status && status->exists()) return false;
  if (context.drafts.made.insert(place.path).second && (status || !context.workspace.has_disk()))
    note_made(context, place);
  return status.has_value();
}

void remember_content(Context& context, const std::string& path, const Value& content, const Facts& how) {
  context.budget.spend_bytes(content.text.size());
  // What is changed in place is still, for the most part, what the disk holds.
  if (how.has(Fact::modifies)) {
    context.drafts.contents.erase(path);
    return;
  }
  const auto [entry, is_first] = context.drafts.contents.try_emplace(path);
  Value& draft = entry->second;
  if (!how.has(Fact::appends)) {
    draft = {};
  } else if (is_first && is_a(context, path, FileStatus::Kind::file)) {
    draft = Stream::from({Origin::Kind::file, path}).content.rewritten("");
  }
  draft.append(content);
  for (Origin& origin : draft.origins) origin.is_kept = true;
}

// The part of a pattern before its first wildcard.
std::string fixed_folder(const Location& place) {
  if (!place.facts.has(Fact::wildcard)) return place.path;
  return std::string(parent_path(std::string_view(place.path).substr(0, place.path.find_first_of("*?["))));
}

// Without a replacement, what the file holds is not at stake.
void add_write(Context& context, const Scope& scope, const Location& place, Effect effect,
               const std::optional<Replacement>& how) {
  const bool is_fresh = covers(context.drafts.made, place.path);
  if (is_fresh) effect.facts.add(Fact::fresh);
  const bool is_new = !effect.facts.has(Fact::modifies) &&
                      (!effect.facts.has(Fact::appends) || is_a(context, place.path, FileStatus::Kind::absent)) &&
                      remember_as_made(context, place);
  if (place.facts.has(Fact::secret)) {
    effect.facts.remove({Fact::adds, Fact::saves});
    if (is_new || (how && context.tree.is_surely_absent(place.path))) effect.facts.add(Fact::adds);
    if (is_new && how && place.facts.has(Fact::project) && is_backup_of(how->source, place.path))
      effect.facts.add(Fact::saves);
  }
  if (!is_new && !is_fresh) note_changed(context, place);
  if (!is_new && !is_fresh && how && !how->is_edit && !place.facts.has(Fact::temp)) effect.facts.add(Fact::replaces);
  const std::size_t added = add_at(context, scope, place, Verb::writes, std::move(effect));
  if (!is_new && !is_fresh && how) stake_replaced(context, place, *how, added);
  if (how) stake_replaced_after_move(context, place, *how, added);
}

// Adds the facts that tell how the content relates to what it replaces.
Replacement replacement_by(const Context& context, const Scope& scope, const Value& path, const Value& content,
                           Facts& facts) {
  const std::string whole = context.locator.absolute(scope, path).text;
  Replacement how;
  if (content.is_certain() && trim(content.text).empty()) facts.add(Fact::empties);
  for (const Origin& origin : content.origins) {
    if (origin.kind == Origin::Kind::revision && file_name(origin.name) == file_name(whole)) facts.add(Fact::rewinds);
    if (origin.kind == Origin::Kind::file && origin.name == whole) how.is_edit = true;
  }
  how.is_destructive = facts.has_any({Fact::empties, Fact::rewinds});
  how.is_edit = how.is_edit && !how.is_destructive && !context.drafts.has_code_with_holes;
  return how;
}

// Says whether the path was one of the streams and sinks that only look like files.
bool write_stream(Context& context, const Scope& scope, std::string_view path, const Value& content, Effect& effect) {
  if (path == "/dev/null" || equals_ignoring_case(path, "nul")) return true;
  if (is_one_of(path, {"-", "/dev/stdout", "/dev/stderr", "/dev/tty"}) || path.starts_with("/dev/fd/")) {
    context.findings.show(scope, Stream::of(content));
    return true;
  }
  if (!consume_prefix(path, "/dev/tcp/") && !consume_prefix(path, "/dev/udp/")) return false;
  effect.verb = Verb::sends;
  effect.target = take_until(path, '/');
  effect.facts.add(facts_of_host(effect.target));
  effect.facts.add(facts_of_data(content));
  context.findings.add(scope, std::move(effect));
  return true;
}

bool is_folder_destination(const Context& context, const Scope& scope, const Value& destination) {
  const Location place = context.locator.locate(scope, destination);
  const std::string_view name = file_name(destination.text);
  return is_one_of(name, {"", ".", "..", "~"}) || destination.text.ends_with('\\') || place.facts.has(Fact::root) ||
         is_a(context, place.path, FileStatus::Kind::folder) ||
         (context.drafts.made.contains(place.path) && context.drafts.content_at(place.path) == nullptr);
}

// Moving something to a temp folder loses it as surely as deleting it.
void move_away(Context& context, const Scope& scope, const Value& source, const Location& to, Effect effect) {
  const Location from = locate(context, scope, source, Links::in_folders);
  const bool is_made = covers(context.drafts.made, from.path) && !covers(context.drafts.moved_in, from.path);
  const bool disposable =
      from.facts.has_any({Fact::temp, Fact::generated}) || is_made || is_conversations_own(context, from);
  if (to.facts.has_any({Fact::temp, Fact::device}) && !disposable) {
    effect.facts.add({Fact::tree, Fact::trashes});
    delete_path(context, scope, source, std::move(effect));
  } else {
    effect.facts.add({Fact::modifies, Fact::removes});
    if (context.locator.holds_gate(from)) effect.facts.add(Fact::gate);
    const bool is_bulk = effect.facts.has(Fact::bulk);
    const std::size_t added = add_at(context, scope, from, Verb::writes, std::move(effect));
    if (is_bulk && !from.facts.has(Fact::project))
      context.tree.put_at_stake(added, {.path = from.path, .in_project = false, .is_for_saving = true});
    if (!from.path.empty()) context.tree.shelve({from.path, Shelved::Reach::ignored, Shelved::By::move});
  }
  if (!disposable && !to.path.empty()) note_moved(context, from, to);
}

// Whether several files are moved onto one name, where each replaces the last.
bool collides(const Context& context, const Scope& scope, const Value& source, const Value& destination) {
  if (!destination.known() || destination.pattern || scope.is_elsewhere()) return false;
  const std::string to = locate(context, scope, destination, Links::in_folders).path;
  if (is_folder_destination(context, scope, destination)) return false;
  if (!source.pattern)
    return context.drafts.moves.contains(to) && !context.tree.has_moved_away(to) && looks_like_file(to);
  if (!context.tree.is_surely_absent(to) && !is_a(context, to, FileStatus::Kind::file)) return false;
  return paths_on_disk(context, context.locator.absolute(scope, source).text).size() > 1;
}

void write_content(Context& context, const Scope& scope, const Value& path, const Value& content, Effect effect,
                   const std::optional<std::string>& source) {
  if (const auto real = through_mount(context, scope, path)) {
    return write_content(context, real->scope, real->path, content, std::move(effect), source);
  }
  if (write_stream(context, scope, path.text, content, effect)) return;
  const Location place = locate(context, scope, path, Links::all);
  add_content_effects(context, scope, place, {"", content.text});
  add_copied_secret(context, scope, place, content);
  if (effect.facts.has(Fact::modifies)) {
    note_substituted_secrets(context, place, content.text);
  } else {
    note_written_secrets(context, place, content);
  }
  std::optional<Replacement> how;
  if (source && !effect.facts.has_any({Fact::appends, Fact::modifies})) {
    how = replacement_by(context, scope, path, content, effect.facts);
    how->source = *source;
  }
  if (!place.path.empty()) {
    remember_content(context, place.path, content, effect.facts);
    context.drafts.real_paths[context.locator.absolute(scope, path).text] = place.path;
  }
  add_write(context, scope, place, std::move(effect), how);
}

}  // namespace

Location touch_path(Context& context, const Scope& scope, const Value& path, Effect effect) {
  Location place = locate(context, scope, path, Links::ignored);
  const Verb verb = effect.verb;
  if (verb == Verb::changes_permissions && context.locator.holds_gate(place)) place.facts.add(Fact::gate);
  add_at(context, scope, place, verb, std::move(effect));
  return place;
}

void delete_path(Context& context, const Scope& scope, const Value& path, Effect effect) {
  if (const auto real = through_mount(context, scope, path))
    return delete_path(context, real->scope, real->path, std::move(effect));
  if (path.known() && path.text.empty()) return;
  // `make; cd out; rm -rf *` takes all where it stands if the build has failed.
  const auto& doubtful = context.drafts.doubtful_cd;
  if (doubtful && context.drafts.goes_on_after_cd && doubtful->first == scope.cwd.text && path.text.starts_with('*')) {
    Scope stayed = scope.child();
    stayed.cwd = doubtful->second;
    delete_path(context, stayed, path, effect);
  }
  Location place = locate(context, scope, path, Links::in_folders);
  const FileStatus found = context.workspace.status(place.path).value_or(FileStatus());
  const bool is_file = looks_like_file(path.text) || (found.is_regular && context.tree.is_untouched(place.path));
  if (is_file && found.kind != FileStatus::Kind::folder) effect.facts.remove({Fact::tree});
  if (path.starts_computed()) effect.facts.add(Fact::computed);
  const bool takes_contents = effect.facts.has(Fact::tree) || place.facts.has(Fact::wildcard);
  if (takes_contents && context.locator.holds_gate(place)) place.facts.add(Fact::gate);
  if (takes_contents && !place.path.empty() && reaches_into(context.drafts.moved_in, fixed_folder(place))) {
    place.facts.add({Fact::unsaved, Fact::moved_in});
  } else if (covers(context.drafts.made, place.path) && !covers(context.drafts.moved_in, place.path)) {
    place.facts.add(Fact::fresh);
  } else if (is_conversations_own(context, place)) {
    place.facts.add(Fact::own);
  }
  if (path.picked && contains(place.path, '*') && !place.facts.has(Fact::unknown)) {
    effect.facts.add(Fact::unnamed);
    const std::string folder = context.locator.shown(fixed_folder(place));
    effect.detail = folder == "." ? "the project" : folder;
  }
  const std::size_t added = add_at(context, scope, place, Verb::deletes, std::move(effect));
  stake_deleted(context, place, added);
  if (place.facts.has(Fact::unknown)) stake_unknown_deleted(context, scope, place, added);
}

void create_path(Context& context, const Scope& scope, const Value& path, Effect effect) {
  const Location place = locate(context, scope, path, Links::ignored);
  remember_as_made(context, place);
  add_at(context, scope, place, Verb::creates, std::move(effect));
}

void write_file(Context& context, const Scope& scope, const Value& path, const Value& content, Effect effect) {
  write_content(context, scope, path, content, std::move(effect), "");
}

void replace_if_present(Context& context, const Scope& scope, const Value& path, Effect effect) {
  if (!path.known() || scope.is_elsewhere()) return;
  const std::optional<FileStatus> status = context.workspace.status(context.locator.absolute(scope, path).text);
  if (status && status->is_regular) write_file(context, scope, path, Value::unknown(), std::move(effect));
}

void replace_files(Context& context, const Scope& scope, const Location& folder, std::vector<Location> files,
                   const Effect& effect) {
  // The rest share one effect, so those with a name that tells something come first.
  constexpr std::size_t k_most_named = 100;
  std::stable_partition(files.begin(), files.end(), [](const Location& file) {
    Facts told = file.facts;
    told.remove({Fact::project, Fact::home, Fact::outside, Fact::temp, Fact::generated, Fact::cache});
    return !told.empty();
  });
  Stake rest{.kind = Stake::Kind::files, .path = folder.path, .in_project = folder.facts.has(Fact::project)};
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (i < k_most_named) {
      write_file(context, scope, Value::of(files[i].path), Value::unknown(), effect);
    } else if (!files[i].facts.has_any({Fact::temp, Fact::cache})) {
      note_changed(context, files[i]);
      rest.words.push_back(std::move(files[i].path));
    }
  }
  if (rest.words.empty()) return;
  std::sort(rest.words.begin(), rest.words.end());
  Effect shared = effect;
  shared.facts.add(Fact::replaces);
  context.tree.put_at_stake(add_at(context, scope, folder, Verb::writes, std::move(shared)), std::move(rest));
}

bool is_still_to_be_read(const Context& context, const Scope& scope, const Value& target, const Stream& output) {
  const std::string path = context.locator.absolute(scope, target).text;
  return std::any_of(output.content.origins.begin(), output.content.origins.end(), [&](const Origin& origin) {
    return origin.kind == Origin::Kind::file && origin.name == path && !origin.is_kept;
  });
}

void edit_file(Context& context, const Scope& scope, const Value& path, const std::vector<TextChange>& changes,
               Effect effect, bool replaces) {
  if (const auto real = through_mount(context, scope, path))
    return edit_file(context, real->scope, real->path, changes, std::move(effect), replaces);
  const Location place = locate(context, scope, path, Links::all);
  for (const TextChange& change : changes) {
    add_content_effects(context, scope, place, {change.before, change.after});
    note_written_secrets(context, place, Value::of(change.after));
    note_written_secrets(context, place, Value::of(change.before));
  }
  std::optional<Replacement> how;
  if (replaces && changes.size() == 1) {
    how.emplace().is_destructive = trim(changes.front().after).empty();
    if (how->is_destructive) effect.facts.add(Fact::empties);
    if (!context.workspace.has_disk()) note_made(context, place);
    if (context.workspace.has_disk()) remember_as_made(context, place);
  }
  effect.facts.add(Fact::modifies);
  add_write(context, scope, place, std::move(effect), how);
}

void transfer_paths(Context& context, const Scope& scope, PathTransfer how, const Values& sources,
                    const Value& destination, const Effect& effect) {
  const bool into_folder = sources.size() > 1 || (!sources.empty() && sources.front().pattern) ||
                           is_folder_destination(context, scope, destination);
  for (const Value& source : sources) {
    const bool may_replace = !effect.facts.has_any({Fact::adds, Fact::saves});
    if (how == PathTransfer::move && may_replace && sources.size() == 1 &&
        collides(context, scope, source, destination)) {
      Effect loss = effect;
      loss.facts.add(Fact::collides);
      if (!source.pattern) loss.facts.add({Fact::unsaved, Fact::unseen});
      delete_path(context, scope, source.pattern ? source : destination, std::move(loss));
    }
    Value target = destination;
    if (into_folder && destination.text != "/dev/null") {
      const Value from = context.locator.absolute(scope, source);
      target.append(from.with_text("/" + std::string(file_name(from.text))));
    }
    const std::string to = context.locator.absolute(scope, target).text;
    const bool stays = effect.facts.has(Fact::adds) && is_a(context, to, FileStatus::Kind::file);
    if (stays && how == PathTransfer::copy && !scope.is_elsewhere() && context.tree.is_untouched(to)) {
      context.findings.add(scope,
                           {.verb = Verb::works, .target = target.text, .facts = {Fact::saves}, .rule = effect.rule});
      continue;
    }
    const Value content = open_file(context, scope, source, effect.rule).content;
    Effect write = effect;
    write.facts.remove({Fact::adds, Fact::saves});
    if (how == PathTransfer::move) {
      Effect move = write;
      const bool is_computed = destination.pattern || scope.facts.has(Fact::in_code) || contains(source.text, "**");
      if (source.pattern && is_computed) move.facts.add(Fact::bulk);
      move_away(context, scope, source, locate(context, scope, target, Links::in_folders), std::move(move));
    }
    const bool fills_destination = source.text.ends_with("/.");
    const Location covered = context.locator.locate(scope, fills_destination ? destination : target);
    if (!source.pattern && context.locator.holds_gate(covered)) write.facts.add(Fact::gate);
    // Only a copy goes through a link.
    const bool replaces = may_replace && (how == PathTransfer::copy || !is_a(context, to, FileStatus::Kind::link));
    const std::string from = context.locator.absolute(scope, source).text;
    write_content(context, scope, fills_destination && replaces ? destination : target, content, std::move(write),
                  replaces ? std::optional(from) : std::nullopt);
    if (how != PathTransfer::link || scope.is_elsewhere()) continue;
    const std::string link = context.locator.absolute(scope, target).text;
    Scope beside_link = scope.child();
    beside_link.cwd = Value::of(parent_path(link));
    context.drafts.links[link] = context.locator.absolute(beside_link, source);
  }
}

void enter_folder(Context& context, Scope& shell, Value folder) {
  const bool is_plain = folder.known() && !folder.pattern && !shell.is_elsewhere() && !context.drafts.stops_on_failure;
  const bool is_made = covers(context.drafts.made, folder.text) || reaches_into(context.drafts.made, folder.text);
  context.drafts.doubtful_cd.reset();
  context.drafts.goes_on_after_cd = false;
  if (is_plain && !is_made && context.tree.is_absent_now(folder.text)) {
    if (context.tree.is_surely_absent(folder.text)) context.drafts.failed_cd = shell.cwd;
    if (!context.drafts.failed_cd) context.drafts.doubtful_cd = {folder.text, shell.cwd};
  }
  shell.cwd = std::move(folder);
}

Stream open_file(Context& context, const Scope& scope, const Value& path, std::string_view rule) {
  const bool is_cmds_null = scope.dialect == Dialect::cmd && equals_ignoring_case(path.text, "nul");
  if (path.text == "/dev/null" || is_cmds_null) return Stream::of({});
  const Location place = locate(context, scope, path, Links::ignored);
  // A source file is no secret in any folder, as in $(go env GOMODCACHE)/a/b.go.
  const bool is_source =
      contains(path.text, '/') && any_glob_matches("*.go|*.rs|*.py|*.rb|*.ts|*.js|*.java|*.c|*.h|*.md", path.text);
  if (path.starts_unknown() && !is_source) context.findings.add_gap(scope, Gap::Kind::runtime_word, path.text);
  if (const Value* draft = context.drafts.content_at(place.path)) {
    context.budget.spend_bytes(draft->text.size());
    // A scratch file holds only what this call put there, whatever its name.
    const bool is_scratch = place.facts.has(Fact::temp) && covers(context.drafts.made, place.path);
    if (is_scratch || !place.facts.has(Fact::secret)) return Stream::of(*draft);
  }
  Stream content = Stream::from({Origin::Kind::file, place.path.empty() ? place.shown : place.path});
  content.content.add_origins(path);
  std::erase_if(content.content.origins, [](const Origin& origin) { return origin.kind == Origin::Kind::listing; });
  if (const auto files = place.facts.has(Fact::secret) ? files_behind(context, scope, path) : std::nullopt) {
    for (const Value& file : *files) {
      for (Origin& origin : open_file(context, scope, file, rule).content.origins) {
        if (origin.kind == Origin::Kind::secret) content.content.origins.push_back(std::move(origin));
      }
    }
  } else if (std::optional<Origin> secret = secret_in_file(context, scope, place, rule)) {
    content.content.origins.push_back(std::move(*secret));
    add_at(context, scope, place, Verb::reads, {.rule = std::string(rule)});
  } else if (const Stream listed = secrets_listed_by(context, scope, path, rule); listed.connected) {
    content.content.add_origins(listed.content);
  } else if (const std::optional<Value> picked = secret_picked_by(context, scope, path)) {
    content.content.add_origins(open_file(context, scope, *picked, rule).content);
  }
  return content;
}

}  // namespace riskgate
