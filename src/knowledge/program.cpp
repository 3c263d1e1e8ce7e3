#include "knowledge/program.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <utility>

#include "base/text.h"

namespace riskgate {
namespace {

template <typename Meaning>
using Choice = std::pair<std::string_view, Meaning>;

[[noreturn]] void reject_word(const Passage& at, std::string_view what, std::string_view word,
                              const std::vector<std::string_view>& known) {
  at.reject(fmt::format("there is no {} \"{}\"{}", what, word, did_you_mean(word, known)));
}

template <typename Meaning>
Meaning choose(const Passage& at, std::string_view what, std::string_view word,
               std::initializer_list<Choice<Meaning>> choices) {
  for (const auto& [name, meaning] : choices) {
    if (name == word) return meaning;
  }
  std::vector<std::string_view> names;
  for (const Choice<Meaning>& choice : choices) names.push_back(choice.first);
  reject_word(at, what, word, names);
}

ValueType parse_type(const Passage& at, std::string_view word) {
  using enum ValueType;
  return choose<ValueType>(at, "type", word,
                           {{"text", plain},
                            {"path", plain},
                            {"url", plain},
                            {"cwd", cwd},
                            {"opaque", opaque},
                            {"at_path", at_path},
                            {"command", command}});
}

void parse_syntax(Program& program, const Statement& statement) {
  for (const std::string_view word : split_words(statement.arguments())) {
    program.syntax.*choose<bool Syntax::*>(statement.rest, "syntax", word,
                                           {{"flags-first", &Syntax::flags_first},
                                            {"any-flags", &Syntax::any_flags},
                                            {"long-flags", &Syntax::long_flags},
                                            {"windows", &Syntax::windows},
                                            {"powershell", &Syntax::powershell},
                                            {"assignments", &Syntax::assignments},
                                            {"closed", &Syntax::closed},
                                            {"help-word", &Syntax::help_word},
                                            {"in-project", &Syntax::in_project}}) = true;
  }
}

void parse_flags(Program& program, const Statement& statement) {
  for (std::string_view words = statement.arguments(); !words.empty();) {
    std::string_view word = take_word(words);
    FlagForm& flag = program.flags.emplace_back(FlagForm{take_until(word, '=')});
    if (word.empty()) continue;
    const bool attached = flag.names.ends_with('[') && word.ends_with(']');
    flag.takes = attached ? FlagForm::Takes::attached_value : FlagForm::Takes::value;
    if (!attached && consume_prefix(word, "name,")) flag.takes = FlagForm::Takes::named_value;
    flag.names.remove_suffix(attached ? 1 : 0);
    flag.type = parse_type(statement.rest, word.substr(0, word.size() - (attached ? 1 : 0)));
  }
}

void parse_operands(Program& program, const Statement& statement) {
  // A project's file may not move the operands that the user's rules read.
  if (statement.rest.from_project && !program.operands.empty()) return;
  program.operands.clear();
  for (std::string_view word : split_words(statement.arguments())) {
    const bool many = word.ends_with("...");
    word.remove_suffix(many ? 3 : 0);
    const std::string_view name = take_until(word, ':');
    program.operands.push_back({name, word.empty() ? ValueType::plain : parse_type(statement.rest, word), many});
  }
}

bool is_clause(std::string_view word) { return is_one_of(word, {"as", "on", "if", "unless"}); }

// The words of a rule, up to its next clause.
std::vector<std::string_view> take_clause(std::string_view& words) {
  std::vector<std::string_view> clause;
  for (std::string_view rest = words, word; !(word = take_word(rest)).empty() && !is_clause(word); words = rest) {
    clause.push_back(word);
  }
  return clause;
}

std::vector<Test> parse_condition(const Passage& at, const std::vector<std::string_view>& words) {
  std::vector<Test> tests;
  for (std::size_t i = 0; i == 0 || i < words.size();) {
    Test test;
    if (i > 0) test.continues = choose<bool>(at, "joining word", words[i++], {{"and", true}, {"or", false}});
    if (i == words.size()) at.reject("the condition stops short");
    test.subject = words[i++];
    if (i < words.size() && is_one_of(words[i], {"~", "!~"})) {
      if (i + 1 == words.size()) at.reject("the condition lacks its pattern");
      test.kind = words[i] == "~" ? Test::Kind::matches : Test::Kind::differs;
      test.globs = words[i + 1];
      i += 2;
    }
    tests.push_back(test);
  }
  return tests;
}

void parse_clauses(ProgramRule& rule, const Passage& at, std::string_view words) {
  rule.subjects = take_clause(words);
  for (std::string_view keyword; !(keyword = take_word(words)).empty();) {
    const std::vector<std::string_view> clause = take_clause(words);
    if (keyword == "on") rule.hosts = clause;
    if (keyword == "if") rule.guard.when = parse_condition(at, clause);
    if (keyword == "unless") rule.guard.unless = parse_condition(at, clause);
    if (keyword != "as") continue;
    for (const std::string_view name : clause) {
      const std::optional<Fact> fact = fact_named(name);
      if (!fact) reject_word(at, "fact", name, fact_names());
      rule.facts.add(*fact);
    }
  }
}

std::optional<Reader> reader_named(std::string_view word) {
#define RISKGATE_MATCH(name) \
  if (word == #name) return Reader::name;
  RISKGATE_READERS(RISKGATE_MATCH)
#undef RISKGATE_MATCH
  return std::nullopt;
}

void parse_rule(Program& program, const Statement& statement) {
  std::string_view words = statement.arguments();
  ProgramRule rule{.name = take_word(words), .action = take_word(words), .examples = statement.body};
  if (!rule.name.ends_with(':') || rule.action.empty()) statement.rest.reject("a rule reads \"rule NAME: VERB ...\"");
  rule.name.remove_suffix(1);
  rule.verb = verb_named(rule.action);
  if (!rule.verb) rule.reader = reader_named(rule.action);
  parse_clauses(rule, statement.rest, words);
  for (Passage body = statement.body; const std::optional<Statement> line = take_statement(body);) {
    if (line->keyword == "says") rule.says = line->rest.text;
    if (line->keyword == "safer") rule.safer = line->rest.text;
    if (!is_one_of(line->keyword, {"says", "safer", "yes", "no"})) {
      reject_word(line->rest, "statement", line->keyword, {"says", "safer", "yes", "no"});
    }
  }
  program.rules.push_back(std::move(rule));
}

void parse_output(Program& program, const Statement& statement) {
  using enum Output::Kind;
  std::string_view words = statement.arguments();
  const auto kind = choose<Output::Kind>(statement.rest, "output", take_word(words),
                                         {{"nothing", nothing},
                                          {"summary", summary},
                                          {"input", input},
                                          {"lines", lines},
                                          {"derived", derived},
                                          {"paths", paths},
                                          {"download", download},
                                          {"decoded", decoded},
                                          {"processes", processes}});
  ProgramRule clauses;
  parse_clauses(clauses, statement.rest, words);
  program.outputs.push_back({kind, std::move(clauses.guard)});
}

void parse_subcommand(Program& program, const Statement& statement) {
  const std::string_view names = statement.arguments();
  if (names.empty() || contains(names, ' ')) statement.rest.reject("a subcommand reads \"sub NAME|OTHER-NAME\"");
  const auto is_same = [&](const Subcommand& known) { return known.has_name(names) || known.names() == names; };
  // Only a later passage can name a subcommand again, and comparing each pair in git's entry would be slow.
  const auto earlier = program.subcommands.begin() + static_cast<std::ptrdiff_t>(program.earlier_subcommands);
  const auto known = std::find_if(program.subcommands.begin(), earlier, is_same);
  if (known != earlier) return known->extend(statement.body);
  program.subcommands.emplace_back(names, statement.body);
}

bool is_one_of_joined(std::string_view name, std::string_view names) {
  // Names are short and most differ at once, so a loop beats a call for each.
  for (std::size_t start = 0, end = 0; start < names.size(); start = ++end) {
    while (end < names.size() && names[end] != '|') ++end;
    if (end - start == name.size() && names.substr(start, name.size()) == name) return true;
  }
  return false;
}

}  // namespace

bool FlagForm::has_name(std::string_view name) const { return is_one_of_joined(name, names); }

bool Subcommand::has_name(std::string_view name) const { return is_one_of_joined(name, names_); }

const Program& Subcommand::program() const {
  static std::mutex parsing;
  const std::lock_guard lock(parsing);
  if (!program_) {
    Program parsed{.name = names_.substr(0, names_.find('|'))};
    parse_into(parsed, body_);
    for (const Passage& extension : extensions_) parse_into(parsed, extension);
    program_ = std::make_shared<const Program>(std::move(parsed));
  }
  return *program_;
}

void parse_into(Program& program, const Passage& body) {
  using Parse = void (*)(Program&, const Statement&);
  program.earlier_subcommands = program.subcommands.size();
  for (Passage rest = body; const std::optional<Statement> statement = take_statement(rest);) {
    const auto parse = choose<Parse>(statement->rest, "statement", statement->keyword,
                                     {{"sub", parse_subcommand},
                                      {"rule", parse_rule},
                                      {"flags", parse_flags},
                                      {"operands", parse_operands},
                                      {"syntax", parse_syntax},
                                      {"output", parse_output}});
    if (Passage below = statement->body; parse != parse_subcommand && parse != parse_rule) {
      if (const auto stray = take_statement(below))
        stray->rest.reject("only \"sub\" and \"rule\" have lines indented below them");
    }
    parse(program, *statement);
  }
}

}  // namespace riskgate
