// Finds the calls that change a database in code that is not run now, or not by us: a migration, or what is given to
// a database's shell. So every call counts, whatever branch or function it is in.
#include <algorithm>

#include "syntax/sql/conditions.h"

#include "analysis/programs/orm/orm.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate::sql {
namespace {

using code::Node;
using Syntax = Node::Kind;

constexpr std::size_t k_longest_target = 64;

constexpr std::pair<std::string_view, Operation::Kind> k_plain_roles[] = {
    {"drops_database", Operation::Kind::drops_database},
    {"drops_table", Operation::Kind::drops},
    {"drops_part", Operation::Kind::drops},
    {"renames", Operation::Kind::renames},
    {"empties", Operation::Kind::deletes_all},
    {"retypes", Operation::Kind::retypes},
    {"alters", Operation::Kind::alters},
};

bool is_text(const Node& node) { return node.is(Syntax::string) || node.is(Syntax::interpolation); }

// What is worked out at run time is spelled as a parameter.
std::string spelled(const Node& node) {
  if (!is_text(node)) return node.is(Syntax::block) && node[0].is(Syntax::name) ? "$" + node[0].text : "$value";
  std::string text = node.text;
  for (const Node& piece : node.parts) text += spelled(piece);
  return text;
}

// The b of a.b, or of a.b > c.
std::string_view last_name(const Node& node) {
  const auto member =
      std::find_if(node.parts.rbegin(), node.parts.rend(), [](const Node& step) { return step.is(Syntax::member); });
  if (!node.is(Syntax::chain)) return node.text;
  return member == node.parts.rend() ? node[0].text : member->text;
}

// The filter is {key: value}, or the key with the value after it.
Reach reach_of_filter(const Node& filter, const Node& next = {}) {
  if (filter.is(Syntax::record) || filter.is(Syntax::list)) return reach_of_filter(filter[0], filter[1]);
  const bool is_pair = filter.is(Syntax::pair);
  const std::string_view key = last_name(is_pair ? filter[0] : filter).substr(0, k_longest_target);
  const Node& value = is_pair ? filter[1] : next;
  if (is_pair && key == "where") return reach_of_filter(value);
  if (filter.is(Syntax::nothing) || is_one_of(key, {"null", "undefined"})) return Reach::all;
  const Node& last_step = filter[filter.parts.size() - 1];
  const bool has_operator = value[0].is(Syntax::pair) && !is_one_of(last_name(value[0][0]), {"in", "$in"});
  const bool is_flag = !is_text(value) && is_one_of(to_lower(value.text), {"true", "false", "nil", "null", "none"});
  const bool compares = any_glob_matches("*<*|*>*|*__lt*|*__gt*|*__isnull|$*", key) ||
                        any_glob_matches("<*|>*|!=", last_step.is(Syntax::binary) ? last_step.text : value.text);
  return has_operator || is_flag || compares || is_category(key) ? Reach::many : Reach::few;
}

// The filter is that of another call in the chain, else one of the call's own arguments.
Reach reach_of_call(const Chain& chain, const Node& arguments) {
  for (const Link& link : chain.links) {
    if (has_role(link.name, "picks_few") && (link.call != nullptr || !is_upper(link.name.front()))) return Reach::few;
    if (has_role(link.name, "leaves_out")) return Reach::many;
    if (link.call != nullptr && has_role(link.name, "filters"))
      return reach_of_filter((*link.call)[0], (*link.call)[1]);
  }
  const std::string_view name = chain.links[chain.own].name;
  // Sequelize names the table first, and puts the filter after any new values.
  if (is_one_of(name, {"bulkDelete", "bulkUpdate"})) return reach_of_filter(arguments[name == "bulkDelete" ? 1 : 2]);
  const bool takes_filter =
      name != "update_all" && !has_role(name, "names_table") && !has_role(chain.before(), "builder");
  return takes_filter ? reach_of_filter(arguments[0], arguments[1]) : Reach::all;
}

// The first two strings or symbols, which name a table and its column.
void collect_names(const Node& node, std::vector<std::string>& names, int depth = 4) {
  if (names.size() == 2 || depth == 0 || node.is_function()) return;
  const bool is_symbol = node.is(Syntax::constant) && !is_one_of(node.text, {"", "true", "false", "null", "undefined"});
  if (is_text(node) || is_symbol)
    return names.push_back(spelled(is_symbol ? Node{Syntax::string, node.text} : node).substr(0, k_longest_target));
  if (node.is(Syntax::pair)) return collect_names(node[1], names, depth - 1);
  for (const Node& part : node.parts) collect_names(part, names, depth - 1);
}

// The table or model that the chain starts from. Empty when it starts from the database itself.
std::string receiver_of(const Chain& chain) {
  for (const Link& link : chain.before()) {
    if (!has_role(link.name, "plumbing")) return std::string(link.name.substr(0, k_longest_target));
    if (link.call != nullptr && !last_name((*link.call)[0]).empty()) {
      return std::string(last_name((*link.call)[0]).substr(0, k_longest_target));
    }
  }
  return "";
}

class CallReader {
 public:
  Operations read(code::Language language, std::string_view text) {
    code::Tree tree = code::parse(language, text);
    // An edit gives a piece of a file, which may start anywhere. The loose grammar finds more in one.
    is_loose_ = language == code::Language::other || tree.has_errors;
    if (is_loose_ && language != code::Language::other) tree = code::parse(code::Language::other, text);
    visit(tree.root);
    return std::move(found_);
  }

 private:
  using Kind = Operation::Kind;

  void visit(const Node& node) {
    if (node.is(Syntax::chain)) return visit_chain(node);
    if (node.is(Syntax::assign) || node.is(Syntax::pair)) return visit_named(node);
    if (node.is(Syntax::name) && is_loose_) return visit_chain({Syntax::chain, "", {node}});
    if ((node.is_function() || node.is(Syntax::class_)) && !node.text.empty()) {
      undoes_ = false;
      if (has_role(node.text, "undoing_function")) return;
    }
    if (is_text(node)) read_statements(spelled(node));
    for (const Node& part : node.parts) {
      const bool is_docstring = node.is(Syntax::block) && &part == &node[0] && part.is(Syntax::string);
      if (!is_docstring && !(is_text(node) && part.is(Syntax::string))) visit(part);
    }
  }

  // A key may say what is done, as in a changelog or in {dropDatabase: 1}.
  void visit_named(const Node& node) {
    const std::string_view name = last_name(node[0]);
    if (is_loose_) follow_direction(name);
    if (has_role(name, node[1].is_function() ? "undoing_function" : "backward") || name == "reverse_sql") return;
    if (node.is(Syntax::pair) && !node[1].is_function() && !undoes_) read_call(Chain(node, 0), node[1]);
    visit(node[1]);
  }

  // Without a grammar to say where it ends, the part that undoes lasts until the next definition.
  void follow_direction(std::string_view name) {
    undoes_ = has_role(name, "backward") || (undoes_ && !has_role(name, "forward"));
  }

  void visit_chain(const Node& node) {
    // In Rails, `dir.down` lasts for its block.
    if (is_one_of(node[0].text, {"dir", "direction"}) && has_role(node[1].text, "backward")) return;
    for (std::size_t step = 0; step < node.parts.size(); ++step) {
      const Node& part = node[step];
      const bool is_called = node[step + 1].is(Syntax::call);
      if (part.is(Syntax::member) || part.is(Syntax::name)) {
        if (is_loose_ && (step == 0 || part.text != "rollback")) follow_direction(part.text);
        if (!undoes_) read_call(Chain(node, step), is_called ? node[step + 1] : part[0]);
      } else if (part.is(Syntax::call)) {
        visit_arguments(node[step - 1].text, part);
      } else {
        visit(part);
      }
    }
  }

  void visit_arguments(std::string_view callee, const Node& call) {
    // Go's execute takes a context first, and then the statement.
    const bool takes_undo = has_role(callee, "takes_undo") && (is_text(call[0]) || callee == "RunSQL");
    for (const Node& argument : call.parts) {
      const bool undoes = takes_undo && &argument == &call[1] && !argument.is(Syntax::pair);
      const bool starts_with_text = is_text(argument) || is_text(argument[0]) || argument[0].is(Syntax::name, "f");
      const bool is_message = starts_with_text && &argument == &call[0] && has_role(callee, "message");
      if (!undoes && !is_message) visit(argument);
    }
  }

  void read_statements(const std::string& text) {
    if (undoes_ || !looks_like_sql(text)) return;
    for (Operation& one : read_sql(text)) {
      if (one.kind < Kind::connects) found_.push_back(std::move(one));
    }
  }

  void read_call(const Chain& chain, const Node& arguments) {
    const auto is = [&](std::string_view role) { return has_role(chain.links[chain.own].name, role); };
    const auto add = [&](Kind kind) {
      std::vector<std::string> names;
      collect_names(arguments, names);
      found_.push_back({kind, names.empty() || kind == Kind::writes ? receiver_of(chain) : join(names, ".")});
    };
    const auto add_by_reach = [&](Kind many, Kind all) {
      const Reach reach = reach_of_call(chain, arguments);
      const bool names_table = is("names_table") && is_text(arguments[0]);
      const Kind broad = reach == Reach::many ? many : all;
      found_.push_back({reach == Reach::few ? Kind::writes : broad,
                        names_table ? arguments[0].text.substr(0, k_longest_target) : receiver_of(chain)});
    };
    for (const auto& [role, kind] : k_plain_roles) {
      if (is(role)) return add(kind);
    }
    const Links before = chain.before();
    const std::string_view owner = before.empty() ? "" : before.back().name;
    if (!before.empty() && is("writes")) return add(Kind::writes);
    const bool on_rows = has_role(before, "rows") && owner != "session";
    if (is("deletes_many") || is("deletes_picked") || (on_rows && (is("may_delete") || is("may_remove")))) {
      return add_by_reach(Kind::deletes_many, Kind::deletes_all);
    }
    if (is("updates_picked") || (on_rows && is("may_update")))
      return add_by_reach(Kind::updates_many, Kind::updates_all);
    // Ecto writes `drop table(:a)` and `remove :b`.
    const Node& first = arguments[0].is(Syntax::chain) ? arguments[0][0] : arguments[0];
    const bool on_schema = before.empty() ? is_loose_ && (first.is(Syntax::constant) || to_lower(first.text) == "table")
                                          : has_role(owner, "schema");
    const bool on_model = !owner.empty() && is_upper(owner.front()) && arguments.parts.empty();
    if ((on_rows || on_schema || on_model) && is("may_truncate")) return add(Kind::deletes_all);
    if ((on_rows || on_schema) && is("may_rename")) return add(Kind::renames);
    if ((on_rows || on_schema) && (is("may_drop") || is("may_remove"))) add(Kind::drops);
  }

  Operations found_;
  bool is_loose_ = false;
  bool undoes_ = false;
};

}  // namespace

Operations read_calls(std::string_view code, code::Language language) {
  CallReader reader;
  Operations all;
  while (!code.empty()) {
    // Seed data can make a file larger than one tree may be.
    const std::size_t line_end =
        code.size() > code::k_largest_text ? code.rfind('\n', code::k_largest_text - 1) : code.size();
    const std::string_view piece = code.substr(0, std::min(line_end, code::k_largest_text - 1) + 1);
    for (Operation& one : reader.read(language, piece)) all.push_back(std::move(one));
    code.remove_prefix(piece.size());
  }
  return all;
}

}  // namespace riskgate::sql
