// A loop's body is followed again for as long as one round leaves something new for the next to read. Most bodies read
// nothing that they change, and are followed once.
#include <algorithm>
#include <utility>

#include "analysis/core/flow.h"
#include "base/text.h"

namespace riskgate {
namespace {

// A longer list is followed once, for an unknown item.
constexpr std::size_t k_most_items = 1000;
// While its condition is certain, a loop is followed round by round, up to this many.
constexpr int k_most_exact_rounds = 16;
// After this many rounds in doubt, whatever still changes may be anything.
constexpr int k_rounds_before_widening = 2;
constexpr int k_most_rounds_in_doubt = 6;

// Shells keep lists in text too, with blanks between the items.
Values pieces_of(const Value& value) {
  if (value.kind() != Value::Kind::text) return value.items();
  Values words;
  for (const std::string_view word : split_words(value.text)) {
    if (words.size() > k_most_items) break;
    words.push_back(value.with_text(word));
  }
  return words;
}

// Whether a round that starts with `later` could do anything that one with `earlier` has not.
bool adds_to(const Value& earlier, const Value& later) {
  if (later.origins.size() > earlier.origins.size()) return true;
  Values seen;
  Values firsts;  // A script that shifts its arguments looks at the first.
  for (const Value& choice : earlier.choices()) {
    if (choice.kind() == Value::Kind::text && choice.starts_unknown()) return false;
    Values items = pieces_of(choice);
    if (!items.empty()) firsts.push_back(items.front());
    append(seen, std::move(items));
  }
  const auto is_new = [&](const Value& item) { return !is_among(seen, item); };
  for (const Value& choice : later.choices()) {
    const Values items = pieces_of(choice);
    if (items.size() > k_most_items || std::any_of(items.begin(), items.end(), is_new)) return true;
    if (!items.empty() && !is_among(firsts, items.front())) return true;
  }
  return false;
}

}  // namespace

// Whether the round read a name, or stood in a folder, that it then left with something new.
bool Flow::carries_over(const Scope& head, const Scope& round, std::uint32_t newest_frame) const {
  if (adds_to(head.cwd, round.cwd)) return true;
  return std::any_of(round.bindings_.begin(), round.bindings_.end(), [&](const auto& binding) {
    const auto& [key, later] = binding;
    if (key.frame > newest_frame || !round.reads_->contains(key)) return false;
    const Value* earlier = visible(head, key);
    if (earlier == nullptr) return later.known() || !later.origins.empty();
    // A test on a certain value may have ruled out a branch that the next round takes.
    const bool was_certain = earlier->kind() == Value::Kind::list ? !earlier->assumed : earlier->is_certain();
    return was_certain ? !is_same(*earlier, later) || later.assumed : adds_to(*earlier, later);
  });
}

// What still changes after a few rounds may become anything. That ends the search.
void Flow::widen(const Scope& head, Scope& round) const {
  for (auto& [key, later] : round.bindings_) {
    const Value* earlier = round.reads_->contains(key) ? visible(head, key) : nullptr;
    if (earlier == nullptr || !adds_to(*earlier, later)) continue;
    const std::string spelling = "$" + key.name;
    later = either(later, Value::unknown(spelling), spelling);
  }
  if (adds_to(head.cwd, round.cwd)) round.cwd = either(round.cwd, Value::unknown("$PWD"), "$PWD");
}

// Gives the outcome of the round's test. The state in which that test fails goes to `exits`.
Outcome Flow::run_round(Scope& round, const Loop& loop, const Scope& before_loop, States& exits) {
  Outcome goes_on = true;
  const auto test = [&] {
    goes_on = loop.test ? loop.test(round) : Outcome();
    goes_on = heed(round, goes_on);
    if (goes_on != true && round.is_reachable_) exits.push_back(state_of(round, before_loop));
    if (goes_on == false) round.is_reachable_ = false;
  };
  if (!loop.tests_last) test();
  if (round.is_reachable_) catch_jump(round, Jump::next_round, true, loop.body);
  if (round.is_reachable_ && loop.advance) loop.advance(round);
  if (round.is_reachable_ && loop.tests_last) test();
  return goes_on;
}

void Flow::repeat(Scope& scope, const Loop& loop) {
  const auto newest_frame = static_cast<std::uint32_t>(outer_frames_.size() - 1);
  States exits;
  Scope head = branch_off(scope);  // Every state in which the next round can start.
  int exact_rounds = 0;
  int rounds_in_doubt = 0;
  for (bool is_last = false; !is_last;) {
    budget_.spend();
    std::set<Scope::Key, std::less<>> reads;
    Scope round = branch_off(head);
    round.reads_ = &reads;
    const Outcome goes_on = run_round(round, loop, scope, exits);
    const bool is_exact = goes_on == true && ++exact_rounds < k_most_exact_rounds;
    if (!is_exact) ++rounds_in_doubt;
    is_last = !round.is_reachable_ || !carries_over(head, round, newest_frame);
    if (!is_last && rounds_in_doubt >= k_rounds_before_widening) widen(head, round);
    is_last = is_last || rounds_in_doubt == k_most_rounds_in_doubt;
    States next;
    if (!is_exact && !is_last) next.push_back(state_of(head, head));
    finish_path(round, head, next);
    join(head, std::move(next));
  }
  // A later round, which does nothing new, may leave from here.
  finish_path(head, scope, exits);
  join(scope, std::move(exits));
}

void Flow::loop(Scope& scope, const Loop& loop) {
  breakable(scope, [&](Scope& inside) { repeat(inside, loop); });
}

void Flow::for_each(Scope& scope, Values items, std::string_view name,
                    const std::function<void(Scope&, Value)>& round) {
  if (items.empty() || items.size() > k_most_items) items = {derived_from(items, "$" + std::string(name))};
  breakable(scope, [&](Scope& inside) {
    for (const Value& item : items) {
      const auto body = [&](Scope& current) { round(current, item); };
      if (item.is_certain() || item.kind() != Value::Kind::text) {
        catch_jump(inside, Jump::next_round, true, body);
      } else {
        repeat(inside, {.body = body});
      }
      if (!inside.is_reachable_) return;
    }
  });
}

}  // namespace riskgate
