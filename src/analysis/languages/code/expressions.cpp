#include <algorithm>
#include <utility>

#include "analysis/languages/code/walker.h"
#include "analysis/programs/readers/text.h"
#include "base/text.h"

namespace riskgate::code {
namespace {

bool is_any(const Token& token, std::initializer_list<std::string_view> words) {
  return token.kind != Token::Kind::literal && is_one_of(token.text, words);
}

}  // namespace

// In JavaScript, a line that starts with an operator goes on from the one before.
bool Walker::continues() const {
  return !peek().starts_line || (!is_python_ && peek().kind == Token::Kind::sign && !peek().opens());
}

// Only the chosen value flows on, never the condition.
Term Walker::expression() {
  Term value = comparison();
  while (continues()) {
    if (accept("&&") || accept("and")) {
      value = comparison();
    } else if (accept("||") || accept("??") || accept("or")) {
      value = either(std::move(value), comparison());
    } else if (is_python_ && accept("if")) {
      within(next_, [&] { expression(); });
      if (accept("else")) value = either(std::move(value), comparison());
    } else if (!is_python_ && accept("?")) {
      within(next_, [&] { value = expression(); });
      if (accept(":")) value = either(std::move(value), comparison());
    } else if (accept("as") || accept(":=")) {
      if (tokens_[next_ - 1].is(":=")) return comparison();
      const std::string& name = advance().text;
      if (is_python_) variables_[name] = value;
    } else {
      break;
    }
  }
  return value;
}

Term Walker::comparison() {
  Term value = sum();
  while (continues() &&
         is_any(peek(), {"==", "===", "!=", "!==", "<", ">", "<=", ">=", "in", "not", "is", "instanceof"})) {
    advance();
    accept("in");
    sum();
    value = {};
  }
  return value;
}

Term Walker::sum() {
  Term value = operand();
  while (continues() && is_any(peek(), {"+", "/", "%", "-", "*", "**", "|", "&", "^"})) {
    const Token& sign = advance();
    const Term right = operand();
    if (sign.is("+") || (sign.is("/") && is_python_)) {
      value = joined(value, sign.is("/") ? "/" : "", right);
    } else if (sign.is("%") && is_python_) {
      value = formatted(value, right.kind == Term::Kind::list ? right.items : std::vector{right});
    } else {
      value = either(value.derived(), right.derived());
    }
    process_.context.budget.spend_bytes(value.size());
  }
  return value;
}

Term Walker::operand() {
  bool is_test = false;
  while (is_any(peek(), {"!", "not", "typeof", "await", "new", "async", "yield", "void", "-", "+", "~", "++", "--"})) {
    is_test = is_any(advance(), {"!", "not", "typeof"}) || is_test;
  }
  const std::size_t start = next_;
  const Chain outer = std::exchange(process_.chain, Chain(tokens_, start));
  Term value = primary();
  while (next_ > start && continues()) {
    if (peek().is(".") && peek(2).is("(")) {
      value = method(value, next_ == start + 1 ? tokens_[start].text : "");
    } else if (accept(".")) {
      value = member_of(process_, value, Term::of(Value::of(advance().text)));
    } else if (peek().is("(")) {
      value = call(value);
    } else if (peek().is("[")) {
      value = subscript(value);
    } else if (!accept("++") && !accept("--") && !accept("!")) {
      break;
    }
  }
  process_.chain = outer;
  return is_test ? Term() : value;
}

Term Walker::primary() {
  const Token& first = peek();
  if (first.kind == Token::Kind::literal) return Term::of(Value::of(advance().text));
  const Token& after = tokens_[place_after(tokens_, next_)];
  const bool is_arrow = after.is("=>") && (first.is("(") || first.kind == Token::Kind::name);
  if (is_python_ ? first.is("lambda") : is_arrow || first.is("function")) return inline_function();
  if (first.opens()) return brackets();
  return first.kind == Token::Kind::name ? named() : Term();
}

Term Walker::named() {
  const std::string& name = peek().text;
  const bool is_called = peek(1).is("(") && !peek(1).starts_line;
  // A method's definition.
  if (is_called && !is_python_ && tokens_[place_after(tokens_, next_ + 1)].is("{")) return inline_function();
  advance();
  if (is_one_of(name, {"true", "false", "True", "False"})) return Term::of(Value::of(to_lower(name)));
  if (const auto found = variables_.find(name); found != variables_.end()) {
    process_.context.budget.spend_bytes(found->second.size());
    return found->second;
  }
  if (const auto found = functions_by_name_.find(name); found != functions_by_name_.end()) {
    if (is_called) return call_function(*found->second, entries());
    usage_[found->second].is_handed_on = true;
    return {};
  }
  return is_called || !action_for(process_.language, name).empty() ? resolve(process_, name) : Term();
}

// Its body is read where it stands, and stands for its result.
Term Walker::inline_function() {
  const Term argument = std::exchange(callback_argument_, {});
  if (is_python_) {
    while (advance().kind != Token::Kind::end && !peek().is(":") && !peek().starts_line) {
      if (peek().kind == Token::Kind::name) variables_[peek().text] = {};
    }
    accept(":");
    Term result;
    within(next_, [&] { result = expression(); });
    return result.derived();
  }
  accept("function");
  if (peek().kind == Token::Kind::name && peek(1).is("(")) advance();
  const std::size_t parameters = next_;
  next_ = place_after(tokens_, next_);
  accept("=>");
  std::vector<Term> outer = std::exchange(returned_, {});
  const std::size_t end = peek().is("{") ? place_after(tokens_, next_) : next_;
  const Term last =
      with_parameters(parameters, {argument}, [&] { return end > next_ ? statements(end) : statement(); });
  next_ = std::max(next_, end);
  returned_.push_back(last);
  return Term::of_items(Term::Kind::list, std::exchange(returned_, std::move(outer))).derived();
}

// `variable` holds the owner, if any does.
Term Walker::method(const Term& owner, const std::string& variable) {
  advance();
  const std::string& name = advance().text;
  const Term callee = member_of(process_, owner, Term::of(Value::of(name)));
  if (owner.kind == Term::Kind::library) return call(callee);
  callback_argument_ = owner.element();
  std::vector<Term> arguments = entries();
  callback_argument_ = {};
  if (is_one_of(name, {"append", "push", "extend", "insert", "unshift", "add", "update", "set"})) {
    for (const Term& added : arguments) note_stored(variable, name == "extend" ? added.element() : added);
  }
  arguments.insert(arguments.begin(), owner);
  return call_library(process_, "." + name, std::move(arguments));
}

Term Walker::subscript(const Term& owner) {
  const bool starts_slice = peek(1).is(":");
  const std::vector<Term> keys = entries();
  if (keys.size() == 1 && !starts_slice && !tokens_[next_ - 2].is(":")) return member_of(process_, owner, keys.front());
  // The first few characters of a key tell which one it is, and no more.
  const bool is_glimpse = starts_slice && keys.size() == 1 && parse_integer(keys[0].value().text).value_or(99) <= 12;
  return is_glimpse ? Term::of(names_only(Stream::of(owner.value())).content) : owner.derived();
}

Term Walker::call(const Term& callee) {
  std::vector<Term> arguments = entries();
  if (callee.kind == Term::Kind::library) return call_library(process_, callee.name, std::move(arguments));
  // A function of the code's own, which has been read where it was written.
  arguments.push_back(callee);
  return Term::of_items(Term::Kind::list, std::move(arguments)).derived();
}

Term Walker::brackets() {
  const Token& open = peek();
  const bool is_tuple = tokens_[open.partner - 1].is(",");
  // In (await import("fs")).rm, the module is not handed on.
  if (peek(1).is("await") && peek(2).is("import")) {
    Term module;
    within(place_after(tokens_, next_++), [&] { module = expression(); });
    return module;
  }
  std::vector<Term> items = entries();
  if (open.is("(") && items.size() == 1 && !is_tuple) return std::move(items.front());
  return Term::of_items(open.is("{") ? Term::Kind::record : Term::Kind::list, std::move(items));
}

// All that is in the brackets that open here.
std::vector<Term> Walker::entries() {
  const std::size_t open = next_;
  const std::size_t close = tokens_[open].partner;
  std::vector<Term> items;
  advance();
  within(place_after(tokens_, open), [&] {
    // A comprehension's loops come first, since they give its names their values.
    std::size_t end = next_;
    while (end < close && !(is_python_ && tokens_[end].is("for"))) end = place_after(tokens_, end);
    next_ = end;
    statements(close);
    for (next_ = open + 1; next_ < end;) read_entry(items, tokens_[open].is("{"));
  });
  return items;
}

void Walker::read_entry(std::vector<Term>& items, bool in_record) {
  const std::size_t start = next_;
  const bool is_spread = accept("...") || accept("**") || accept("*");
  const bool has_key = in_record ? peek(1).is(":") : is_python_ && peek(1).is("=");
  const bool is_short = in_record && !is_python_ && !is_spread && (peek(1).is(",") || peek(1).is("}"));
  const std::string key = has_key || is_short ? peek().text : "";
  if (has_key) next_ += 2;
  if (!is_python_ && is_any(peek(), {"const", "let", "var"})) keyword_statement();
  const std::size_t before = next_;
  Term value = expression();
  if (next_ == before) {
    if (next_ == start) advance();
    return;
  }
  note_handed_on(process_, value);
  value.key = key;
  if (is_spread && value.kind == Term::Kind::list) {
    items.insert(items.end(), value.items.begin(), value.items.end());
  } else {
    items.push_back(std::move(value));
  }
}

}  // namespace riskgate::code
