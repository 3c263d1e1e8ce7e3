// Statements, each in Flow's terms.
#include <algorithm>

#include "analysis/languages/code/code.h"
#include "analysis/languages/code/walker.h"
#include "base/text.h"

namespace riskgate::code {
namespace {

constexpr std::size_t k_largest_code = 256U << 10;
constexpr std::size_t k_most_steps = 150'000;

// The interpreter's own name comes first, and in JavaScript also the script's, if there is one.
Value arguments_of(const Process& process, const Scope& scope) {
  const Value* script = scope.find("0");
  const bool has_script = script != nullptr && !script->is_unnamed();
  Values words{Value::of(process.is_python() ? "-c" : "node")};
  if (has_script && process.is_python()) words = {*script};
  if (has_script && !process.is_python()) words.push_back(process.context.locator.absolute(scope, *script));
  const Value* given = scope.find("@");
  for (const Value& word : given != nullptr ? given->items() : Values{Value::unknown()}) {
    words.push_back(word.known() && !word.pattern ? word : typed(word, Type::several));
  }
  return assumed_if(given != nullptr && given->assumed, Value::list(std::move(words)));
}

const Node& without_export(const Node& node) { return node.is(Node::Kind::unary, "export") ? node[0] : node; }

}  // namespace

Stream run_text(Context& context, Scope& scope, Language language, std::string_view text, const Stream& input) {
  Process process{context, language, input};
  const Facts outer = scope.facts;
  if (outer.has(Fact::unseen)) scope.facts.add(Fact::in_code);
  const std::size_t gaps_before = context.findings.gap_count();
  const Tree tree = parse(language, text.substr(0, k_largest_code));
  const bool is_whole = !tree.has_errors && text.size() <= k_largest_code;
  if (!is_whole) process.lose_track(scope, "text that was not read");
  Walker(process, is_whole).run(scope, tree.root);
  if (context.findings.gap_count() > gaps_before) process.printed.add_origins(input.content);
  // It comes last, so that the working tree still speaks for the deletes above.
  context.findings.add(scope, {.verb = Verb::runs_code, .target = "code", .rule = process.rule()});
  scope.facts = outer;
  return Stream::of(std::move(process.printed));
}

void Walker::run(Scope& scope, const Node& root) {
  flow_.block(scope, [&](Scope& inside) {
    Activation whole{.frame = top_ = inside.frame};
    activation_ = &whole;
    write(inside, top_, k_arguments, arguments_of(process_, inside));
    hoist(inside, root);
    flow_.program(inside, [&](Scope& running) { run_statements(running, root); });
    run_later_calls(inside);
    // Without these, nothing holds the frames, and their names go.
    closures_.clear();
    top_.reset();
  });
}

bool Walker::is_tired(const Scope& scope) {
  if (steps_ <= k_most_steps) return false;
  if (std::exchange(is_sure_, false)) process_.add_gap(scope, "long loops or many calls");
  return true;
}

Value Walker::run_statements(Scope& scope, const Node& block) {
  const auto comes_first = [](const Node& part) { return without_export(part).is(Kind::declare, "function"); };
  process_.context.budget.spend(block.parts.size());
  for (const Node& part : block.parts) {
    if (comes_first(part)) evaluate(scope, part);
  }
  Value last = Value::unknown();
  for (const Node& part : block.parts) {
    if (!comes_first(part)) last = evaluate(scope, part);
  }
  return last;
}

void Walker::run_statement(Scope& scope, const Node& node) {
  const bool is_jump_target =
      node.is(Kind::loop) || node.is(Kind::each) || node.is(Kind::labelled) || (node.is(Kind::select) && !is_python());
  if (is_jump_target) activation_->jump_targets.push_back(&node);
  switch (node.kind) {
    case Kind::declare: declare(scope, node); break;
    case Kind::loop: run_loop(scope, node); break;
    case Kind::each: run_each(scope, node); break;
    case Kind::jump: run_jump(scope, node); break;
    case Kind::attempt: run_attempt(scope, node); break;
    case Kind::with: run_with(scope, node); break;
    case Kind::select: run_select(scope, node); break;
    case Kind::labelled: flow_.breakable(scope, [&](Scope& inside) { evaluate(inside, node[0]); }); break;
    default: break;
  }
  if (is_jump_target) activation_->jump_targets.pop_back();
  // A loop's `else` is skipped by a break.
  const bool has_else = (node.is(Kind::loop) || node.is(Kind::each)) && !node[2].is(Kind::nothing);
  if (has_else && scope.is_reachable()) flow_.maybe(scope, [&](Scope& inside) { evaluate(inside, node[2]); });
}

void Walker::run_loop(Scope& scope, const Node& node) {
  int rounds = 0;
  flow_.loop(scope, {.test = [&](Scope& round) { return truth(evaluate(round, node[0])); },
                     .body =
                         [&](Scope& round) {
                           if (rounds++ == 0 || !is_tired(round)) evaluate(round, node[1]);
                         },
                     .advance = [&](Scope& round) { evaluate(round, node[3]); },
                     .tests_last = node.text == "do"});
}

void Walker::run_each(Scope& scope, const Node& node) {
  Value collection = evaluate(scope, node[0]);
  if (node.text == "keys" && !is_record(collection)) collection = derived(collection);
  const Node& target = node[3];
  const bool is_declared = target.is(Kind::declare) && target.text != "var";
  for_items(scope, collection, [&](Scope& round, const Value& item) {
    const auto body = [&](Scope& inside) {
      bind(inside, target.is(Kind::declare) ? target[0] : target, item, is_declared || activation_->in_comprehension);
      evaluate(inside, node[1]);
    };
    is_declared ? flow_.block(round, body) : body(round);
  });
}

// Unless the list is exact, any of its items may come, in any order and any number of times.
void Walker::for_items(Scope& scope, const Value& collection, const Round& round) {
  int rounds = 0;
  const Round counted = [&](Scope& inside, const Value& item) {
    if (rounds++ == 0 || !is_tired(inside)) round(inside, one_item(item));
  };
  if (is_exact_list(collection) && is_sure_ && !process_.doubts_tests) {
    if (flow_.heed(scope, collection.items().empty()) == true) return;
    return flow_.for_each(scope, collection.items(), "item", counted);
  }
  Values items;
  for (const Value& choice : collection.choices()) {
    if (!has_type(choice, Type::null)) append(items, items_of(choice));
  }
  if (items.empty()) items.push_back(derived(collection));
  std::vector<Flow::Arm> arms;
  for (const Value& item : items) {
    arms.push_back({[](Scope&) { return Outcome(); }, [&](Scope& inside) { counted(inside, item); }});
  }
  flow_.loop(scope, {.body = [&](Scope& inside) { flow_.branch(inside, arms); }});
}

void Walker::run_jump(Scope& scope, const Node& node) {
  // A failed assertion shows its message. Under `python -O` the code goes on.
  if (node.text == "assert") return process_.printed.add_origins(derived(evaluate(scope, node[0])));
  Jump jump = node.text == "break" ? Jump::leave_loop : Jump::next_round;
  int levels = 0;
  if (is_one_of(node.text, {"return", "throw"})) {
    const Value value = node[0].is(Kind::nothing) ? null() : evaluate(scope, node[0]);
    // An exception is printed, by the interpreter or else by most handlers.
    if (node.text == "throw") process_.printed.add_origins(derived(value));
    jump = node.text == "return" ? Jump::leave_call : Jump::stop;
    std::optional<Value>& result = activation_->result;
    if (jump == Jump::leave_call) result = result ? either(*result, value) : value;
  } else {
    const std::vector<const Node*>& open = activation_->jump_targets;
    for (auto target = open.rbegin(); target != open.rend(); ++target) {
      const bool is_label = (*target)->is(Kind::labelled);
      if (jump == Jump::leave_loop || (*target)->is(Kind::loop) || (*target)->is(Kind::each)) ++levels;
      if (node[0].is(Kind::name) ? is_label && (*target)->text == node[0].text : !is_label) break;
    }
  }
  const auto leave = [&](Scope& inside) { flow_.jump(inside, jump, std::max(levels, 1)); };
  // In text that was misread, the jump may belong to something else.
  if (scope.is_reachable()) is_sure_ ? leave(scope) : flow_.maybe(scope, leave);
}

void Walker::run_attempt(Scope& scope, const Node& node) {
  std::vector<Flow::Step> handlers;
  for (const Node& handler : node[1].parts) {
    handlers.emplace_back([&](Scope& failed) {
      evaluate(failed, handler[0]);
      flow_.block(failed, [&](Scope& inside) {
        bind(inside, handler[3], Value::unknown(), !is_python());
        evaluate(inside, handler[1]);
      });
    });
  }
  const Flow::Step body = [&](Scope& inside) {
    evaluate(inside, node[0]);
    evaluate(inside, node[2]);
  };
  const Flow::Step finally = [&](Scope& inside) { evaluate(inside, node[3]); };
  flow_.attempt(scope, body, handlers, node[3].is(Kind::nothing) ? nullptr : finally);
}

// A manager can swallow an exception, unless it is one that we know.
void Walker::run_with(Scope& scope, const Node& node) {
  const std::size_t gaps_before = process_.context.findings.gap_count();
  bool may_swallow = methods_.contains("__exit__");
  for (const Node& manager : node[0].parts) {
    evaluate(scope, manager);
    const Node& made = manager.is(Kind::assign) ? manager[1] : manager;
    const Value* own = scope.find(made[0].text, NameKind::code);
    may_swallow = may_swallow || made[made.parts.size() - 2].text == "suppress" ||
                  (own != nullptr && own->as<Closure>() != nullptr);
  }
  const Flow::Step body = [&](Scope& inside) { evaluate(inside, node[1]); };
  if (!may_swallow && process_.context.findings.gap_count() == gaps_before) return body(scope);
  if (scope.is_reachable()) flow_.attempt(scope, body, {[](Scope&) {}});
}

// JavaScript goes on into the cases below, and tries `default` last wherever it stands.
void Walker::run_select(Scope& scope, const Node& node) {
  const Value subject = evaluate(scope, node[0]);
  std::vector<Flow::Arm> arms;
  for (std::size_t place = 1; place < node.parts.size(); ++place) {
    const Node& handler = node[place];
    const Flow::Test test = [&](Scope& inside) {
      if (!is_python()) return truth(boolean(is_equal(subject, evaluate(inside, handler[0]))));
      const Outcome matched = truth(boolean(matches(inside, handler[0], subject)));
      bind(inside, handler[3], subject, false);
      if (matched == false || handler[2].is(Kind::nothing)) return matched;
      const Outcome guard = truth(evaluate(inside, handler[2]));
      return guard == true ? matched : guard;
    };
    const Flow::Step body = [&, place](Scope& inside) {
      const std::size_t end = is_python() ? place + 1 : node.parts.size();
      for (std::size_t next = place; next < end && inside.is_reachable(); ++next) evaluate(inside, node[next][1]);
    };
    arms.push_back({handler[0].is(Kind::nothing) ? nullptr : test, body});
  }
  std::stable_partition(arms.begin(), arms.end(), [](const Flow::Arm& arm) { return arm.test != nullptr; });
  const Flow::Step choose = [&](Scope& inside) { flow_.branch(inside, arms); };
  if (scope.is_reachable()) is_python() ? choose(scope) : flow_.breakable(scope, choose);
}

// One of Python's patterns. A name in it takes the subject, or else something unknown.
Outcome Walker::matches(Scope& scope, const Node& pattern, const Value& subject) {
  if (pattern.is(Kind::name)) {
    bind(scope, pattern, subject, false);
    return true;
  }
  if (pattern.parts.empty() && !pattern.is(Kind::list) && !pattern.is(Kind::record)) {
    return is_equal(subject, evaluate(scope, pattern));
  }
  const auto is_choice = [](const Node& part) {
    return part.is(Kind::string) || (part.is(Kind::binary, "|") && part[0].is(Kind::string));
  };
  if (pattern.is(Kind::chain) && std::all_of(pattern.parts.begin(), pattern.parts.end(), is_choice)) {
    Values choices;
    for (const Node& part : pattern.parts) choices.push_back(evaluate(scope, part.is(Kind::string) ? part : part[0]));
    return is_within(subject, Value::list(std::move(choices)));
  }
  const auto is_rest = [](const Node& part) { return part.is(Kind::spread); };
  const bool is_row = pattern.is(Kind::list) && is_exact_list(subject) &&
                      std::none_of(pattern.parts.begin(), pattern.parts.end(), is_rest);
  if (is_row && subject.items().size() != pattern.parts.size()) return false;
  Outcome all = is_row ? Outcome(true) : Outcome();
  // The first name of a.b or A(c) is not a target.
  const bool starts_with_owner = pattern.is(Kind::chain) && !pattern[1].is(Kind::binary);
  for (std::size_t place = starts_with_owner ? 1 : 0; place < pattern.parts.size(); ++place) {
    const Outcome one =
        matches(scope, pattern[place], is_row ? item_at(subject, static_cast<long long>(place)) : derived(subject));
    if (is_row && all != false && one != true) all = one;
  }
  return all;
}

}  // namespace riskgate::code
