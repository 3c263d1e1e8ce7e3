#include "analysis/programs/files/file_losses.h"

#include <algorithm>

#include "base/paths.h"

namespace riskgate {
namespace {

// Temp files and caches are never lost, so nothing need be known of them.
bool is_worth_knowing(const Location& place) {
  const bool is_others_cache = place.facts.has(Fact::cache) && !place.facts.has(Fact::project);
  return !place.path.empty() && !is_others_cache &&
         !place.facts.has_any({Fact::temp, Fact::device, Fact::unknown, Fact::remote});
}

bool is_absent(const Context& context, std::string_view path) {
  const std::optional<FileStatus> status = context.workspace.status(std::string(path));
  return status && !status->exists();
}

std::string fixed_part(const Location& place) {
  const std::size_t hole =
      place.facts.has_any({Fact::wildcard, Fact::unknown}) ? place.path.find_first_of("*?[$") : std::string::npos;
  return hole == std::string::npos ? place.path
                                   : std::string(parent_path(std::string_view(place.path).substr(0, hole + 1)));
}

// What the call has moved there is still in its old place on the disk.
void stake_moved_in(Context& context, const std::string& folder, std::size_t effect) {
  const auto& moves = context.drafts.moves;
  for (auto move = moves.lower_bound(folder); move != moves.end() && move->first.starts_with(folder); ++move) {
    context.budget.spend();
    if (!is_within(move->first, folder)) continue;
    const bool in_project = is_within(move->second, context.locator.project());
    context.tree.put_at_stake(
        effect,
        {.path = move->second, .in_project = in_project, .is_for_saving = move->first != folder, .was_moved = true});
  }
}

}  // namespace

std::vector<std::string> paths_on_disk(const Context& context, const std::string& pattern) {
  Takings unused;
  return OnlyCopies(context.workspace, context.locator).matches(pattern, unused);
}

bool is_conversations_own(const Context& context, const Location& place) {
  return is_worth_knowing(place) && !place.facts.has_any({Fact::cache, Fact::root}) &&
         !covers(context.drafts.moved_in, place.path) && !reaches_into(context.drafts.moved_in, fixed_part(place)) &&
         context.workspace.conversation().history_of(place.path).made;
}

void note_made(Context& context, const Location& place) {
  if (!is_worth_knowing(place) || place.facts.has(Fact::cache) || covers(context.drafts.moved_in, place.path)) return;
  // The folders on its way are made with it.
  std::string_view top = place.path;
  while (parent_path(top).size() > 1 && is_absent(context, parent_path(top))) top = parent_path(top);
  if (!is_within(context.locator.project(), top))
    context.findings.add_trace({Trace::Kind::made, std::string(top), context.workspace.has_disk() ? 0 : 1});
}

void note_changed(Context& context, const Location& place) {
  if (!is_worth_knowing(place) || place.facts.has(Fact::cache)) return;
  // `sed -i` gives each file that it finds a new birth time.
  const std::vector<std::string> paths =
      place.facts.has(Fact::wildcard) ? paths_on_disk(context, place.path) : std::vector{place.path};
  for (const std::string& path : paths) {
    context.budget.spend();
    const std::optional<FileStatus> status = context.workspace.status(path);
    if (!status || status->is_regular)
      context.findings.add_trace({Trace::Kind::seen, path, status ? status->modified_ns : 0});
  }
}

void note_moved(Context& context, const Location& from, const Location& to) {
  context.drafts.moved_in.insert(to.path);
  if (is_worth_knowing(from)) context.drafts.moves.emplace(to.path, from.path);
  if (!to.facts.has_any({Fact::temp, Fact::device}))
    context.findings.add_trace({Trace::Kind::moved_in, fixed_part(to)});
}

void stake_deleted(Context& context, const Location& place, std::size_t effect) {
  if (!place.path.empty()) stake_moved_in(context, fixed_part(place), effect);
  if (!is_worth_knowing(place) || place.facts.has(Fact::fresh)) return;
  const bool in_project = place.facts.has(Fact::project);
  const bool is_machine =
      place.facts.has(Fact::root) && !in_project && !is_within(place.path, context.locator.home(Scope()).text);
  context.tree.put_at_stake(
      effect,
      {.kind = is_machine ? Stake::Kind::machine : Stake::Kind::path, .path = place.path, .in_project = in_project});
  if (place.facts.has(Fact::own)) context.findings.add_trace({Trace::Kind::deleted, place.path});
}

void stake_unknown_deleted(Context& context, const Scope& scope, const Location& place, std::size_t effect) {
  // A project's own scripts clear their scratch files on every run.
  if (scope.facts.has_any({Fact::in_task, Fact::in_code, Fact::in_routine})) return;
  const Facts spared{Fact::temp, Fact::generated, Fact::cache, Fact::remote};
  if (scope.is_elsewhere() || place.facts.has_any(spared)) return;
  const Value start = place.path.empty() ? scope.cwd : Value::of(fixed_part(place));
  const Location folder = context.locator.locate(scope, start, Links::all);
  if (!folder.facts.has(Fact::project) || folder.facts.has(Fact::unknown) || folder.facts.has_any(spared)) return;
  context.tree.put_at_stake(
      effect, {.kind = Stake::Kind::below, .path = folder.path, .is_for_saving = true, .is_precaution = true});
}

void stake_replaced_after_move(Context& context, const Location& place, const Replacement& how, std::size_t effect) {
  const auto [first, last] = context.drafts.moves.equal_range(place.path);
  const bool is_the_move = std::any_of(first, last, [&](const auto& move) { return move.second == how.source; });
  if (first != last && !is_the_move && !how.is_edit) stake_moved_in(context, place.path, effect);
}

void stake_replaced(Context& context, const Location& place, const Replacement& how, std::size_t effect) {
  if (!is_worth_knowing(place) || place.facts.has(Fact::cache)) return;
  Stake stake{.kind = Stake::Kind::content,
              .path = place.path,
              .source = how.source,
              .in_project = place.facts.has(Fact::project)};
  const bool is_one_file = context.workspace.status(place.path).value_or(FileStatus()).is_regular;
  if (is_one_file && !how.is_destructive) {
    // A copy costs less than asking git, and here git's answer would change nothing.
    const PathHistory history = how.is_edit ? PathHistory() : context.workspace.conversation().history_of(place.path);
    if (how.is_edit || history.made || history.is_replaced) stake.kind = Stake::Kind::copy;
    if (stake.kind == Stake::Kind::copy && place.facts.has(Fact::generated)) return;
  }
  if (is_one_file && stake.kind == Stake::Kind::content)
    context.findings.add_trace({Trace::Kind::replaced, place.path});
  if (is_one_file || !how.source.empty()) context.tree.put_at_stake(effect, std::move(stake));
}

}  // namespace riskgate
