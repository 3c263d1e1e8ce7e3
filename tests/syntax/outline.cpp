#include "outline.h"

#include <algorithm>
#include <array>

#include "base/files.h"
#include "base/text.h"
#include "support/files.h"

namespace riskgate::testing {
namespace {

using bash::Command;
using bash::Part;
using bash::Word;
using powershell::Node;

template <typename Enum, std::size_t size>
std::string name_of(Enum value, const std::array<const char*, size>& names) {
  return names.at(static_cast<std::size_t>(value));
}

// Visits the whole tree once, for both the outline and the list of commands.
struct BashOutline {
  std::vector<std::string> commands;

  template <typename Item>
  std::string all(const std::vector<Item>& items, std::string_view separator) {
    std::vector<std::string> pieces;
    for (const Item& item : items) pieces.push_back(one(item));
    return join(pieces, separator);
  }

  std::string one(const Part& part) {
    if (part.kind == Part::Kind::text) return part.quoted ? "'" + part.text + "'" : part.text;
    std::string text = name_of(part.kind, std::array{"", "${", "$(", "<(", ">(", "$(("}) + part.text;
    if (!part.index.empty()) text += "[" + all(part.index, "") + "]";
    if (!part.operation.empty()) text += " " + part.operation + " ";
    text += all(part.operands, ",") + all(part.body, "; ") + (part.kind == Part::Kind::parameter ? "}" : ")");
    return part.quoted ? '"' + text + '"' : text;
  }

  std::string one(const Word& word) { return all(word.parts, ""); }

  std::string one(const bash::Assignment& assignment) {
    const std::string index = assignment.index.empty() ? "" : "[" + all(assignment.index, "") + "]";
    const std::string values = all(assignment.values, " ");
    return assignment.name + index + (assignment.appends ? "+:=" : ":=") +
           (assignment.is_array ? "(" + values + ")" : values);
  }

  std::string one(const bash::Redirect& redirect) {
    return std::to_string(redirect.descriptor) + name_of(redirect.kind, std::array{"<", ">", ">>", ">&", "<<"}) +
           one(redirect.target);
  }

  std::string one(const Command& command) {
    if (command.kind == Command::Kind::simple && !command.words.empty()) record(command);
    std::vector pieces{command.name,
                       all(command.assignments, " "),
                       all(command.words, " "),
                       all(command.declarations, " "),
                       all(command.children, "; "),
                       all(command.redirects, " ")};
    std::erase(pieces, "");
    std::string text = join(pieces, " ");
    constexpr std::array k_kinds{"",      "pipe", "group",  "sub",      "if",   "case",       "while",
                                 "until", "for",  "select", "function", "test", "arithmetic", "unparsed"};
    if (command.kind != Command::Kind::simple) text = name_of(command.kind, k_kinds) + "{" + text + "}";
    return name_of(command.joint, std::array{"", "&& ", "|| "}) + (command.negated ? "! " : "") + text +
           (command.background ? " &" : "");
  }

  void record(const Command& command) {
    const std::vector<Part>& name = command.words.front().parts;
    const bool is_plain = name.size() == 1 && name.front().kind == Part::Kind::text && !name.front().quoted;
    const std::size_t words = command.words.size() + command.declarations.size();
    commands.push_back((is_plain ? name.front().text : "?") + " " + std::to_string(words));
  }
};

std::string node_outline(const Node& node, std::vector<std::string>& commands);

std::string node_outline(const std::vector<Node>& nodes, std::vector<std::string>& commands) {
  std::vector<std::string> pieces;
  for (const Node& node : nodes) pieces.push_back(node_outline(node, commands));
  return join(pieces, " ");
}

std::string node_outline(const Node& node, std::vector<std::string>& commands) {
  constexpr std::array k_kinds{
      "",   "",       "join",  "$",       "@",   "array",  "table",      "group", "block", "type",    "cast", "access",
      ".",  "call",   "index", "unary",   "op",  "assign", "run",        "",      "",      "out",     "pipe", "chain",
      "if", "switch", "loop",  "foreach", "try", "fn",     "parameters", "",      "class", "unparsed"};
  if (node.kind == Node::Kind::command) {
    const Node& name = node.children.front();
    commands.push_back(name.kind == Node::Kind::word || name.kind == Node::Kind::string ? name.text : "?");
  }
  if (node.kind == Node::Kind::string) return "'" + node.text + "'";
  const bool is_bracket = node.kind == Node::Kind::group || node.kind == Node::Kind::block;
  const std::string kind = name_of(node.kind, k_kinds);
  const std::string head = is_bracket || node.text.empty() ? kind : kind + (kind.size() > 1 ? ":" : "") + node.text;
  return node.children.empty() ? head : head + "(" + node_outline(node.children, commands) + ")";
}

std::vector<std::string> sorted(std::vector<std::string> names) {
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace

std::string outline(const bash::Script& script) {
  return (script.has_errors ? "error: " : "") + BashOutline().all(script.commands, "; ");
}

std::string outline(const powershell::Script& script) {
  std::vector<std::string> commands;
  return (script.has_errors ? "error: " : "") + node_outline(script.statements, commands);
}

std::vector<std::string> commands_in(const bash::Script& script) {
  BashOutline visitor;
  visitor.all(script.commands, "");
  return sorted(visitor.commands);
}

std::vector<std::string> commands_in(const powershell::Script& script) {
  std::vector<std::string> commands;
  node_outline(script.statements, commands);
  return sorted(commands);
}

std::vector<std::string> shared_commands(const std::string& file, const std::string& tool) {
  std::vector<std::string> commands;
  for (const Json& row : parse_json_lines(shared_file("cases/" + file).value_or(""))) {
    if (row["tool"].text() == tool) commands.push_back(row["input"]["command"].text());
  }
  return commands;
}

std::string repeated(const std::string& text, std::size_t times) {
  std::string result;
  for (std::size_t i = 0; i < times; ++i) result += text;
  return result;
}

}  // namespace riskgate::testing
