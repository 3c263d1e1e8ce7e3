#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/languages/code/calls.h"
#include "analysis/languages/code/functions.h"

namespace riskgate::code {

// Goes through Python or JavaScript once, as if every branch were taken, and into a named function at each call.
// It has no grammar to fail: what it does not know as a statement it reads as an expression.
class Walker {
 public:
  Walker(Process& process, const std::vector<Token>& tokens);

  void run();

 private:
  struct Usage {
    int calls = 0;
    bool is_open = false;
    bool is_handed_on = false;
  };

  const Token& peek(std::size_t ahead = 0) const { return tokens_[std::min(next_ + ahead, tokens_.size() - 1)]; }
  const Token& advance();
  bool accept(std::string_view word);
  bool continues() const;
  // Reads a part that is one level deeper, and goes on at `end`.
  void within(std::size_t end, const std::function<void()>& read);

  // In statements.cpp.
  Term statements(std::size_t end);
  Term statement();
  bool keyword_statement();
  void python_import();
  void javascript_import();
  void loop_header();
  bool assignment(bool is_declared);
  std::size_t targets_end(std::size_t place) const;
  void bind_targets(std::size_t start, std::size_t end, const Term& value);
  void bind_fields(std::size_t open, const Term& value);
  void bind(const std::string& name, Term value);
  void note_stored(const std::string& name, const Term& value);
  Term call_function(const Function& function, const std::vector<Term>& arguments);
  Term with_parameters(std::size_t parameters, const std::vector<Term>& arguments, const std::function<Term()>& body);

  // In expressions.cpp.
  Term expression();
  Term comparison();
  Term sum();
  Term operand();
  Term primary();
  Term named();
  Term inline_function();
  Term method(const Term& owner, const std::string& variable);
  Term subscript(const Term& owner);
  Term call(const Term& callee);
  Term brackets();
  std::vector<Term> entries();
  void read_entry(std::vector<Term>& items, bool in_record);

  Process& process_;
  const std::vector<Token>& tokens_;
  const bool is_python_;
  const std::map<std::size_t, Function> functions_;
  std::map<std::string_view, const Function*> functions_by_name_;
  std::map<const Function*, Usage> usage_;
  std::map<std::string, Term, std::less<>> variables_;
  std::size_t next_ = 0;
  std::size_t steps_ = 0;
  int depth_ = 0;
  bool in_branch_ = false;
  std::vector<Term> returned_;
  Term callback_argument_;  // What `list.forEach(x => ...)` gives to x.
};

}  // namespace riskgate::code
