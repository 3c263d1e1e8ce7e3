#include "analysis/programs/files/file_effects.h"

#include "analysis/programs/files/content.h"
#include "analysis/programs/files/mounts.h"
#include "analysis/programs/secrets/contents.h"
#include "base/files.h"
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

void remember_as_made(Context& context, const Location& place) {
  if (place.path.empty() || place.facts.has_any({Fact::wildcard, Fact::root, Fact::system})) return;
  const std::optional<FileStatus> status = context.workspace.status(place.path);
  if (!status || status->kind == FileStatus::Kind::absent) context.drafts.made.insert(place.path);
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
}

// The part of a pattern before its first wildcard.
std::string fixed_folder(const Location& place) {
  if (!place.facts.has(Fact::wildcard)) return place.path;
  return std::string(parent_path(std::string_view(place.path).substr(0, place.path.find_first_of("*?["))));
}

void add_write(Context& context, const Scope& scope, const Location& place, Effect effect) {
  if (covers(context.drafts.made, place.path)) effect.facts.add(Fact::fresh);
  if (!effect.facts.has_any({Fact::appends, Fact::modifies})) remember_as_made(context, place);
  add_at(context, scope, place, Verb::writes, std::move(effect));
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
         (context.drafts.made.contains(place.path) && !context.drafts.contents.contains(place.path));
}

// Moving something to a temp folder loses it as surely as deleting it.
void move_away(Context& context, const Scope& scope, const Value& source, const Location& to, Effect effect) {
  const Location from = locate(context, scope, source, Links::in_folders);
  const bool disposable = from.facts.has_any({Fact::temp, Fact::generated}) || covers(context.drafts.made, from.path);
  if (to.facts.has_any({Fact::temp, Fact::device}) && !disposable) {
    effect.facts.add({Fact::tree, Fact::trashes});
    delete_path(context, scope, source, std::move(effect));
  } else {
    effect.facts.add({Fact::modifies, Fact::removes});
    if (context.locator.holds_gate(from)) effect.facts.add(Fact::gate);
    add_at(context, scope, from, Verb::writes, std::move(effect));
  }
  if (!disposable && !to.path.empty()) context.drafts.moved_in.insert(to.path);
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
  Location place = locate(context, scope, path, Links::in_folders);
  if (looks_like_file(path.text) && !is_a(context, place.path, FileStatus::Kind::folder)) {
    effect.facts.remove({Fact::tree});
  }
  if (path.starts_computed()) effect.facts.add(Fact::computed);
  const bool takes_contents = effect.facts.has(Fact::tree) || place.facts.has(Fact::wildcard);
  if (takes_contents && context.locator.holds_gate(place)) place.facts.add(Fact::gate);
  if (takes_contents && !place.path.empty() && reaches_into(context.drafts.moved_in, fixed_folder(place))) {
    place.facts.add({Fact::unsaved, Fact::moved_in});
  } else if (covers(context.drafts.made, place.path) && !covers(context.drafts.moved_in, place.path)) {
    place.facts.add(Fact::fresh);
  }
  const std::size_t added = add_at(context, scope, place, Verb::deletes, std::move(effect));
  if (place.facts.has(Fact::project) && !place.facts.has_any({Fact::unknown, Fact::fresh, Fact::unsaved, Fact::root})) {
    context.tree.ask(added, Stake::path, {place.path});
  }
}

void create_path(Context& context, const Scope& scope, const Value& path, Effect effect) {
  const Location place = locate(context, scope, path, Links::ignored);
  remember_as_made(context, place);
  add_at(context, scope, place, Verb::creates, std::move(effect));
}

void write_file(Context& context, const Scope& scope, const Value& path, const Value& content, Effect effect) {
  if (const auto real = through_mount(context, scope, path))
    return write_file(context, real->scope, real->path, content, std::move(effect));
  if (write_stream(context, scope, path.text, content, effect)) return;
  const Location place = locate(context, scope, path, Links::all);
  add_content_effects(context, scope, place, {"", content.text});
  if (effect.facts.has(Fact::modifies)) {
    note_substituted_secrets(context, place, content.text);
  } else {
    note_written_secrets(context, place, content);
  }
  if (!place.path.empty()) remember_content(context, place.path, content, effect.facts);
  add_write(context, scope, place, std::move(effect));
}

void edit_file(Context& context, const Scope& scope, const Value& path, const std::vector<TextChange>& changes,
               Effect effect) {
  if (const auto real = through_mount(context, scope, path))
    return edit_file(context, real->scope, real->path, changes, std::move(effect));
  const Location place = locate(context, scope, path, Links::all);
  for (const TextChange& change : changes) {
    add_content_effects(context, scope, place, {change.before, change.after});
    note_written_secrets(context, place, Value::of(change.after));
    note_written_secrets(context, place, Value::of(change.before));
  }
  effect.facts.add(Fact::modifies);
  add_write(context, scope, place, std::move(effect));
}

void transfer_paths(Context& context, const Scope& scope, PathTransfer how, const Values& sources,
                    const Value& destination, const Effect& effect) {
  const bool into_folder = sources.size() > 1 || (!sources.empty() && sources.front().pattern) ||
                           is_folder_destination(context, scope, destination);
  for (const Value& source : sources) {
    Value target = destination;
    if (into_folder && destination.text != "/dev/null") {
      const Value from = context.locator.absolute(scope, source);
      target.append(from.with_text("/" + std::string(file_name(from.text))));
    }
    const Value content = open_file(context, scope, source, effect.rule).content;
    if (how == PathTransfer::move) move_away(context, scope, source, context.locator.locate(scope, target), effect);
    Effect write = effect;
    const bool fills_destination = source.text.ends_with("/.");
    const Location covered = context.locator.locate(scope, fills_destination ? destination : target);
    if (!source.pattern && context.locator.holds_gate(covered)) write.facts.add(Fact::gate);
    write_file(context, scope, target, content, std::move(write));
    if (how != PathTransfer::link || scope.is_elsewhere()) continue;
    const std::string link = context.locator.absolute(scope, target).text;
    Scope beside_link = scope.child();
    beside_link.cwd = Value::of(parent_path(link));
    context.drafts.links[link] = context.locator.absolute(beside_link, source);
  }
}

Stream open_file(Context& context, const Scope& scope, const Value& path, std::string_view rule) {
  if (path.text == "/dev/null") return Stream::of({});
  const Location place = locate(context, scope, path, Links::ignored);
  if (path.starts_unknown()) context.findings.add_gap(scope, Gap::Kind::runtime_word, path.text);
  if (const auto draft = context.drafts.contents.find(place.path); draft != context.drafts.contents.end()) {
    context.budget.spend_bytes(draft->second.text.size());
    // A scratch file holds only what this call put there, whatever its name.
    const bool is_scratch = place.facts.has(Fact::temp) && covers(context.drafts.made, place.path);
    if (is_scratch || !place.facts.has(Fact::secret)) return Stream::of(draft->second);
  }
  Stream content = Stream::from({Origin::Kind::file, place.path.empty() ? place.shown : place.path});
  content.content.add_origins(path);
  if (place.facts.has(Fact::secret)) {
    Facts facts = scope.facts;
    facts.add(Fact::file);
    content.content.origins.push_back({Origin::Kind::secret, place.shown, facts, std::string(rule), scope.command});
    add_at(context, scope, place, Verb::reads, {.rule = std::string(rule)});
  }
  return content;
}

}  // namespace riskgate
