#include <algorithm>
#include <utility>

#include "analysis/languages/code/code.h"
#include "analysis/languages/code/walker.h"
#include "base/text.h"

namespace riskgate {
namespace code {
namespace {

constexpr std::size_t k_largest_code = 256U << 10;
constexpr std::size_t k_most_steps = 200'000;
constexpr std::size_t k_longest_targets = 24;
constexpr int k_most_calls = 40;
constexpr int k_deepest_part = 60;

Stream run_text(Context& context, Scope& scope, Language language, std::string_view text, const Stream& input) {
  Process process{context, scope, language, input};
  const Facts outer = scope.facts;
  // A script on the disk works out its paths in more ways than we follow, which is no reason to ask.
  if (outer.has(Fact::unseen)) scope.facts.add(Fact::maybe);
  const std::size_t gaps_before = context.findings.gap_count();
  const Tokens tokens = tokenize(language, text.substr(0, k_largest_code));
  if (!tokens.is_sound || text.size() > k_largest_code) process.add_gap("text that was not read");
  Walker(process, tokens.all).run();
  if (context.findings.gap_count() > gaps_before) process.printed.add_origins(input.content);
  // Code is never trusted to only read, but on another machine `works` would say that it changes something.
  // It comes last, so that the working tree still speaks for the deletes above.
  if (!outer.has(Fact::remote))
    context.findings.add(scope, {.verb = Verb::works, .target = "code", .rule = process.rule()});
  scope.facts = outer;
  return Stream::of(std::move(process.printed));
}

}  // namespace

Walker::Walker(Process& process, const std::vector<Token>& tokens)
    : process_(process),
      tokens_(tokens),
      is_python_(process.language == Language::python),
      functions_(find_functions(process.language, tokens)) {
  for (const auto& [place, function] : functions_) functions_by_name_[function.name] = &function;
}

void Walker::run() {
  statements(tokens_.size() - 1);
  for (const auto& [place, function] : functions_) {
    const Usage& usage = usage_[&function];
    if (usage.calls == 0 || usage.is_handed_on) call_function(function, {});
  }
}

const Token& Walker::advance() {
  const Token& token = peek();
  next_ = std::min(next_ + 1, tokens_.size() - 1);
  ++steps_;
  return token;
}

bool Walker::accept(std::string_view word) {
  if (!peek().is(word)) return false;
  advance();
  return true;
}

void Walker::within(std::size_t end, const std::function<void()>& read) {
  if (depth_ == k_deepest_part) {
    process_.add_gap("deep nesting");
  } else {
    ++depth_;
    read();
    --depth_;
  }
  next_ = std::max(next_, end);
}

// Gives the value of the last one.
Term Walker::statements(std::size_t end) {
  Term last;
  while (next_ < end) {
    const std::size_t start = next_;
    if (peek().starts_line && peek().indent == 0) in_branch_ = false;
    last = statement();
    if (next_ == start) advance();
  }
  return last;
}

Term Walker::statement() {
  if (const auto function = functions_.find(next_); function != functions_.end()) {
    next_ = function->second.end;
    in_branch_ = false;
    return {};
  }
  if (peek().is("{") && !is_python_) return {};
  if (keyword_statement() || assignment(false)) return {};
  const std::string& first = peek().text;
  Term value = expression();
  if (accept("=") || accept("+=")) {
    const Term stored = expression();
    note_handed_on(process_, stored);
    note_stored(first, stored);
  }
  return value;
}

bool Walker::keyword_statement() {
  if (peek().kind != Token::Kind::name) return false;
  const std::string_view word = peek().text;
  if (is_python_ && is_one_of(word, {"import", "from"})) {
    python_import();
  } else if (!is_python_ && word == "import" && !peek(1).is("(") && !peek(1).is(".")) {
    javascript_import();
  } else if (!is_python_ && is_one_of(word, {"const", "let", "var"})) {
    advance();
    assignment(true);
  } else if (accept("for")) {
    loop_header();
  } else if (accept("class")) {
    bind(advance().text, {});
  } else if (accept("return")) {
    if (peek().starts_line) return true;
    Term value = expression();
    note_handed_on(process_, value);
    returned_.push_back(std::move(value));
  } else if (is_one_of(word, {"if", "elif", "else", "while", "switch", "case", "try", "except", "catch", "finally"})) {
    advance();
    in_branch_ = in_branch_ || !is_one_of(word, {"try", "finally"});
    if (!is_python_ && peek().is("(")) entries();
  } else if (is_one_of(word, {"with", "assert", "raise", "throw", "del", "export", "default", "do", "async"})) {
    advance();
  } else {
    return false;
  }
  return true;
}

void Walker::python_import() {
  const auto dotted_name = [&] {
    std::string name = advance().text;
    while (!peek().starts_line && !peek().is("import") && (peek().is(".") || name.ends_with('.')))
      name += advance().text;
    return name;
  };
  const bool is_from = advance().is("from");
  const Term module = is_from ? import_module(process_, dotted_name()) : Term();
  if (is_from && accept("import") && accept("*")) return process_.add_gap(module.name + ".*");
  const bool in_brackets = accept("(");
  do {
    if (peek().kind != Token::Kind::name) break;
    const std::string name = dotted_name();
    Term value = is_from ? member_of(process_, module, Term::of(Value::of(name))) : import_module(process_, name);
    const std::string first = name.substr(0, name.find('.'));
    if (accept("as")) {
      variables_[advance().text] = std::move(value);
    } else {
      variables_[first] = is_from ? std::move(value) : Term::named(first);
    }
  } while (accept(","));
  if (in_brackets) accept(")");
}

void Walker::javascript_import() {
  advance();
  const std::size_t start = next_;
  while (peek().kind == Token::Kind::name || peek().is("{") || peek().is("*") || peek().is(",")) {
    next_ = place_after(tokens_, next_);
  }
  const std::size_t end = next_;
  const std::string& name = advance().text;
  if (tokens_[start].is("type")) return;
  const Term module = import_module(process_, name);
  for (std::size_t place = start; place + 1 < end; place = place_after(tokens_, place)) {
    if (tokens_[place].is("{")) bind_fields(place, module);
    if (tokens_[place].kind == Token::Kind::name && !tokens_[place].is("as")) variables_[tokens_[place].text] = module;
  }
}

void Walker::loop_header() {
  if (!is_python_) {
    accept("await");
    accept("(");
    if (is_one_of(peek().text, {"const", "let", "var"})) advance();
  }
  const std::size_t start = next_;
  const std::size_t end = targets_end(start);
  if (!tokens_[end].is("in") && !tokens_[end].is("of")) return;
  next_ = end + 1;
  const bool outer = std::exchange(in_branch_, false);
  bind_targets(start, end, comparison().element());
  in_branch_ = outer;
}

// Past `a`, `a, b`, `[a, b]` or `{a, b}`.
std::size_t Walker::targets_end(std::size_t place) const {
  for (std::size_t count = 0; count < k_longest_targets; ++count) {
    if (tokens_[place].kind != Token::Kind::name && !tokens_[place].opens()) break;
    place = place_after(tokens_, place);
    if (!is_python_ || !tokens_[place].is(",")) break;
    ++place;
  }
  return place;
}

bool Walker::assignment(bool is_declared) {
  const std::size_t start = next_;
  const std::size_t end = targets_end(start);
  std::size_t sign = end;
  if (end > start && tokens_[end].is(":") && (is_declared || (is_python_ && peek().starts_line))) {
    while (sign < end + k_longest_targets && !tokens_[sign].is("=") && !tokens_[sign].starts_line) {
      sign = place_after(tokens_, sign);
    }
  }
  const bool adds = tokens_[sign].is("+=");
  if (end == start || (!adds && !tokens_[sign].is("="))) return false;
  const Term before = adds ? primary() : Term();
  next_ = sign + 1;
  std::vector<Term> values{expression()};
  while (is_python_ && accept(",") && !peek().starts_line) values.push_back(expression());
  const Term value = values.size() == 1 ? values.front() : Term::of_items(Term::Kind::list, values);
  in_branch_ = in_branch_ && !is_declared;
  bind_targets(start, end, adds ? joined(before, "", value) : value);
  return true;
}

void Walker::bind_targets(std::size_t start, std::size_t end, const Term& value) {
  const Token& first = tokens_[start];
  if (first.is("{")) return bind_fields(start, value);
  if (end == start + 1) return bind(first.text, value);
  std::size_t index = 0;
  for (std::size_t place = start; place < end; ++place) {
    if (tokens_[place].kind != Token::Kind::name) continue;
    const bool is_listed = value.kind == Term::Kind::list && index < value.items.size();
    bind(tokens_[place].text, is_listed ? value.items[index] : value.derived());
    ++index;
  }
}

// `{a, b: c}`, or `{a, b as c}`.
void Walker::bind_fields(std::size_t open, const Term& value) {
  for (std::size_t place = open + 1; place < tokens_[open].partner; place = place_after(tokens_, place)) {
    if (tokens_[place].kind != Token::Kind::name) continue;
    const Term key = Term::of(Value::of(tokens_[place].text));
    if (tokens_[place + 1].is(":") || tokens_[place + 1].is("as")) place += 2;
    variables_[tokens_[place].text] = member_of(process_, value, key);
  }
}

void Walker::bind(const std::string& name, Term value) {
  value.key.clear();
  const auto earlier = variables_.find(name);
  const bool may_keep_earlier = in_branch_ && earlier != variables_.end() && value.kind == Term::Kind::plain;
  variables_[name] = may_keep_earlier ? either(std::move(value), earlier->second) : std::move(value);
}

// Something has been put into the variable's list or object.
void Walker::note_stored(const std::string& name, const Term& value) {
  const auto found = variables_.find(name);
  if (found == variables_.end() || found->second.kind == Term::Kind::library) return;
  Term& holder = found->second;
  if (holder.kind == Term::Kind::list) {
    holder = joined(holder, "", Term::of_items(Term::Kind::list, {value}));
  } else {
    holder.values.front().add_origins(value.value());
  }
}

Term Walker::call_function(const Function& function, const std::vector<Term>& arguments) {
  Usage& usage = usage_[&function];
  if (usage.is_open || ++usage.calls > k_most_calls || steps_ > k_most_steps) {
    process_.add_gap(function.name);
    return {};
  }
  usage.is_open = true;
  const std::size_t caller = std::exchange(next_, function.body);
  const bool was_in_branch = std::exchange(in_branch_, false);
  std::vector<Term> outer = std::exchange(returned_, {});
  const Term last = with_parameters(function.parameters, arguments, [&] { return statements(function.end); });
  const std::vector<Term> results = std::exchange(returned_, std::move(outer));
  in_branch_ = was_in_branch;
  next_ = caller;
  usage.is_open = false;
  return results.empty() ? last : Term::of_items(Term::Kind::list, results).element();
}

Term Walker::with_parameters(std::size_t parameters, const std::vector<Term>& arguments,
                             const std::function<Term()>& body) {
  const Term given{.items = arguments};
  const std::vector<std::string> names = parameter_names(tokens_, parameters);
  std::vector<decltype(variables_)::node_type> hidden;
  for (std::size_t i = 0; i < names.size(); ++i) {
    hidden.push_back(variables_.extract(names[i]));
    const Term* value = i < arguments.size() && arguments[i].key.empty() ? &arguments[i] : given.field(names[i]);
    variables_[names[i]] = value != nullptr ? *value : Term();
    variables_[names[i]].key.clear();
  }
  Term result;
  within(next_, [&] { result = body(); });
  for (const std::string& name : names) variables_.erase(name);
  for (auto& variable : hidden) variables_.insert(std::move(variable));
  return result;
}

}  // namespace code

Stream run_python(Context& context, Scope& scope, std::string_view text, const Stream& input) {
  return code::run_text(context, scope, code::Language::python, text, input);
}

Stream run_javascript(Context& context, Scope& scope, std::string_view text, const Stream& input) {
  return code::run_text(context, scope, code::Language::javascript, text, input);
}

}  // namespace riskgate
