// Calls that change a database from code. Their names are much alike in every language and library.
#include <algorithm>

#include "base/glob.h"
#include "base/text.h"
#include "syntax/sql/conditions.h"
#include "syntax/sql/operations.h"

namespace riskgate::sql {
namespace {

using Kind = Operation::Kind;

// How far a call's receiver and arguments are searched, which keeps the time linear.
constexpr std::size_t k_reach = 40;
constexpr std::size_t k_longest_name = 64;

struct KnownCalls {
  Kind kind;
  std::string_view names;  // In lower case and without underscores.
};

constexpr KnownCalls k_known_calls[] = {
    {Kind::drops_database, "dropdatabase dropalltables dropall"},
    {Kind::drops,
     "droptable droptableifexists dropifexists dropjointable dropcolumn dropcolumns dropcolumnifexists dropschema "
     "dropcollection removecolumn removecolumns removefield deletemodel removereference removereferences "
     "removebelongsto removetimestamps droptimestamps dropconstrainedforeignid dropsoftdeletes dropmorphs dropuser "
     "dropallusers"},
    {Kind::renames,
     "renametable renamecolumn renamefield renamemodel altermodeltable renamecollection newcolumnname renameto"},
    {Kind::deletes_all, "truncatetable cleartable"},
    {Kind::retypes, "changecolumn modifydatatype"},
    {Kind::alters, "createcollection createindex createindexes dropindex dropindexes createall createuser"},
    {Kind::writes,
     "insert insertone insertmany updateone replaceone deleteone findoneandupdate findoneanddelete findoneandreplace "
     "findandmodify bulkwrite create createmany save upsert destroy"},
};

// drop_table, dropTable and DropTable are one name.
std::string plain_name(std::string_view word) {
  std::string name;
  for (const char c : word.substr(0, k_longest_name)) {
    if (c != '_') name += to_lower(c);
  }
  return name;
}

class ChainReader {
 public:
  explicit ChainReader(const Tokens& tokens) : tokens_(tokens) {}

  Operations read() {
    for (at_ = 0; at_ < tokens_.size(); ++at_) {
      const Token token = tokens_[at_];
      follow_arguments();
      follow_direction();
      if (undoes_ || argument_undoes_) continue;
      if (token.kind == Token::Kind::word && !tokens_[at_ - 1].is("def function import"))
        read_call(plain_name(token.text));
      if (token.kind != Token::Kind::string || !looks_like_sql(token.text) || is_message()) continue;
      for (Operation& one : read_sql(replace_all(replace_all(token.text, "\\n", "\n"), "\\", ""))) {
        if (one.kind < Kind::connects) found_.push_back(std::move(one));
      }
    }
    return std::move(found_);
  }

 private:
  // Django's RunSQL and Ecto's execute take the statement, then the one that undoes it.
  void follow_arguments() {
    const Token token = tokens_[at_];
    const Token before = tokens_[at_ - 1];
    depth_ += token.is('(') || token.is('[') ? 1 : token.is(')') || token.is(']') ? -1 : 0;
    if (token.is('(') && before.is("runsql")) pair_depth_ = depth_;
    const bool is_in_pair = (pair_depth_ > 0 && depth_ == pair_depth_) ||
                            (tokens_[at_ - 2].is("execute") && before.kind == Token::Kind::string);
    if (token.is(',') && is_in_pair) {
      argument_undoes_ = true;
    } else if (pair_depth_ == 0 ? !before.is(',') : depth_ < pair_depth_) {
      argument_undoes_ = false;
      pair_depth_ = 0;
    }
  }

  // The part that undoes a migration lasts until the next definition. In Rails, `dir.down` lasts for its block.
  void follow_direction() {
    const Token token = tokens_[at_];
    const Token before = tokens_[at_ - 1];
    if (undoes_for_block_ && (token.is('}') || token.is("end"))) undoes_ = undoes_for_block_ = false;
    if (token.kind != Token::Kind::word) return;
    const bool is_defined = before.is("def func fn function void class");
    const bool is_down = token.is("down downgrade safedown") || (token.is("rollback") && !before.is('.'));
    if (is_down || (is_defined && any_glob_matches("down*|reverse*|backward*|revert*|undo*", to_lower(token.text)))) {
      undoes_ = true;
      undoes_for_block_ = tokens_[at_ - 2].is("dir direction");
    } else if (token.is("up upgrade safeup changeset") || (is_defined && !tokens_[at_ + 1].is('.'))) {
      undoes_ = false;
    }
  }

  // A docstring, or what is logged.
  bool is_message() const {
    const bool is_docstring = at_ == 0 || (tokens_[at_ - 1].is(':') && tokens_[at_ - 2].is(')'));
    const std::size_t start = tokens_[at_ - 1].is("f") ? at_ - 1 : at_;
    const Token callee = tokens_[tokens_[start - 1].is('(') ? start - 2 : start - 1];
    return is_docstring || callee.is("log print println puts say info debug warn warning error echo comment raise");
  }

  void read_call(const std::string& name) {
    const Token word{Token::Kind::word, name.empty() ? std::string_view("_") : name};
    const bool is_method = tokens_[at_ - 1].is('.') || tokens_[at_ - 1].is('>') || tokens_[at_ - 1].is(':');
    for (const KnownCalls& known : k_known_calls) {
      if (word.is(known.names) && (is_method || known.kind != Kind::writes)) return add(known.kind);
    }
    if (word.is("deletemany deleteall destroyall bulkdelete"))
      return add_by_reach(Kind::deletes_many, Kind::deletes_all);
    if (word.is("updatemany updateall bulkupdate")) return add_by_reach(Kind::updates_many, Kind::updates_all);
    if (word.is("drop remove rename truncate delete del update")) read_everyday_word(word, is_method);
  }

  // Such a word counts only on something that is plainly a database's.
  void read_everyday_word(const Token& word, bool is_method) {
    const Token receiver = tokens_[at_ - 2];
    const bool on_rows = is_method && (has_before("db objects knex query collection getcollection getsiblingdb") ||
                                       (word.is("truncate") && receiver.is(':')));
    // Ecto writes `drop table(:a)` and `remove :b`.
    const bool on_schema = is_method ? receiver.is("t table schema") || tokens_[at_ - 3].is("schema")
                                     : tokens_[at_ + 1].is("table") || is_symbol_at(at_ + 2);
    if ((!on_rows && !on_schema) || receiver.is("session")) return;
    if (word.is("rename")) {
      add(Kind::renames);
    } else if (word.is("truncate")) {
      add(Kind::deletes_all);
    } else if (word.is("drop") || (word.is("remove") && !on_rows)) {
      add(Kind::drops);
    } else if (on_rows && word.is("update")) {
      add_by_reach(Kind::updates_many, Kind::updates_all);
    } else if (on_rows) {
      add_by_reach(Kind::deletes_many, Kind::deletes_all);
    }
  }

  // The name in :name, as opposed to the value in `key: value`.
  bool is_symbol_at(std::size_t at) const {
    const Token colon = tokens_[at - 1];
    return colon.is(':') && tokens_[at].kind == Token::Kind::word && tokens_[at].text.data() == colon.text.data() + 1;
  }

  // Where the chain of calls that leads to this one starts.
  std::size_t chain_start() const {
    std::size_t start = at_;
    for (int depth = 0; start > 0 && at_ - start < k_reach; --start) {
      const Token token = tokens_[start - 1];
      // A word straight after a value starts a statement, semicolon or not.
      const bool ends_value = token.kind != Token::Kind::symbol || token.is(')');
      const bool is_boundary = token.is(';') || token.is('=') || token.is('{') || token.is('(') ||
                               (ends_value && tokens_[start].kind == Token::Kind::word);
      if (depth == 0 && is_boundary) break;
      depth += token.is(')') ? 1 : token.is('(') ? -1 : 0;
    }
    return start;
  }

  bool has_before(std::string_view words) const {
    const Tokens chain = tokens_.part(chain_start(), at_);
    return std::any_of(chain.begin(), chain.end(), [&](const Token& token) { return token.is(words); });
  }

  // The filter is that of a call earlier in the chain, else the call's own first argument.
  Reach reach() const {
    for (std::size_t at = chain_start(); at < at_; ++at) {
      if (tokens_[at].is("get find find_by first last")) return Reach::few;
      if (tokens_[at].is("exclude wherenot wherenotin") || tokens_[at + 2].is("not")) return Reach::many;
      if (tokens_[at].is("where filter filter_by wherenull wherein")) return reach_of_filter(at + 2);
    }
    const bool takes_filter = !tokens_[at_].is("update_all") && !has_before("objects knex query table");
    if (tokens_[at_].is("bulkdelete")) return reach_of_filter(at_ + 4);
    return takes_filter && tokens_[at_ + 1].is('(') ? reach_of_filter(at_ + 2) : Reach::all;
  }

  Reach reach_of_filter(std::size_t at) const {
    while (at < at_ + k_reach && (tokens_[at].is('{') || tokens_[at].is(':') || tokens_[at].is("where"))) ++at;
    const Token key = tokens_[at];
    if (key.is('}') || key.is(')') || key.is(';') || key.is("null") || key.kind == Token::Kind::end) return Reach::all;
    const bool compares = (tokens_[at + 2].is('{') && !tokens_[at + 3].is("in") && !tokens_[at + 4].is("in")) ||
                          tokens_[at + 2].is("true false nil null none") || key.is('$') ||
                          any_glob_matches("*<*|*>*|*__lt*|*__gt*|*__isnull|$*", key.text.substr(0, k_longest_name)) ||
                          any_glob_matches("<*|>*|!=", tokens_[at + 2].text.substr(0, 2));
    return compares || is_category(key.text.substr(0, k_longest_name)) ? Reach::many : Reach::few;
  }

  void add_by_reach(Kind many, Kind all) {
    const Reach picked = reach();
    found_.push_back({picked == Reach::few ? Kind::writes : picked == Reach::many ? many : all, receiver()});
  }

  // The table or model that the chain starts from.
  std::string receiver() const {
    if (tokens_[at_].is("bulkdelete bulkupdate")) return std::string(tokens_[at_ + 2].text.substr(0, k_longest_name));
    for (std::size_t at = chain_start(); at < at_; ++at) {
      const Token token = tokens_[at];
      const bool is_plumbing =
          token.is("db await prisma knex table schema op this getcollection collection app models");
      if (token.kind != Token::Kind::symbol && !is_plumbing) return std::string(token.text.substr(0, k_longest_name));
    }
    return "the database";
  }

  // Its target is its first arguments that are strings or symbols, else its receiver.
  void add(Kind kind) {
    std::vector<std::string_view> names;
    for (std::size_t at = at_ + 1; at < at_ + 12 && names.size() < 2 && !tokens_[at].is(')'); ++at) {
      const Token token = tokens_[at];
      if (token.kind == Token::Kind::string || is_symbol_at(at)) {
        names.push_back(token.text.substr(0, k_longest_name));
        if (!tokens_[at + 1].is(',')) break;
      }
    }
    const bool is_named = !names.empty() && kind != Kind::writes;
    found_.push_back({kind, is_named ? join(names, ".") : receiver()});
  }

  Tokens tokens_;
  Operations found_;
  std::size_t at_ = 0;
  int depth_ = 0;
  int pair_depth_ = 0;
  bool undoes_ = false;
  bool undoes_for_block_ = false;
  bool argument_undoes_ = false;
};

}  // namespace

Operations read_calls(std::string_view code) {
  Lexer lexer(code, Language::code);
  std::vector<Token> tokens;
  for (Token token = lexer.next(); token.kind != Token::Kind::end; token = lexer.next()) tokens.push_back(token);
  return ChainReader(Tokens(tokens)).read();
}

}  // namespace riskgate::sql
