// SQL by statement. A verb counts wherever it stands, so CTEs, blocks and batches without semicolons need no grammar.
#include <algorithm>
#include <set>

#include "base/glob.h"
#include "base/text.h"
#include "syntax/sql/client_commands.h"
#include "syntax/sql/conditions.h"
#include "syntax/sql/grammar.h"
#include "syntax/sql/operations.h"

namespace riskgate::sql {
namespace {

using Kind = Operation::Kind;

constexpr int k_deepest_text = 4;
constexpr std::string_view k_reads =
    "select with show describe desc explain values table set reset begin start commit end rollback abort savepoint "
    "release declare fetch close print pragma use help exit quit summarize from if else raise return loop for perform "
    "listen deallocate discard checkpoint status exception analyze exists lock unlock detach";

// What SELECT ... INTO can fill without a trace: a temp table or a variable.
bool is_scratch(const Token& target) {
  return target.is("temp temporary") || target.is('@') || target.text.starts_with('#');
}

// What makes the word before it a function's or a table's name rather than a verb.
bool follows_name(const Token& token) { return token.kind == Token::Kind::symbol && contains("(,.]", token.text); }

class Reader {
 public:
  explicit Reader(Language language) : language_(language) {}

  void read(std::string_view text, int depth) {
    if (depth > k_deepest_text) return add(Kind::unknown, "nested SQL");
    Lexer lexer(text, language_);
    std::vector<Token> tokens;
    while (take_statement(lexer, tokens)) {
      if (!tokens.empty()) read_statement(Tokens(tokens), depth);
    }
    if (lexer.ended_early()) add(Kind::unknown, "an unclosed quote or comment");
  }

  Operations finish() { return std::move(found_); }

 private:
  void add(Kind kind, std::string target) {
    Operation operation{kind, std::move(target)};
    const bool repeats = found_.size() > transaction_start_.value_or(0) && found_.back() == operation;
    if (!repeats) found_.push_back(std::move(operation));
  }

  // What the text itself has made holds nothing that could be lost.
  void add_to_table(Kind kind, const std::string& table) {
    const std::string key = to_lower(table);
    // Once a temp table is dropped, its name is that of any real one again.
    if (kind == Kind::drops && temporary_.erase(key) > 0) return;
    if (temporary_.contains(key) || any_glob_matches("#*|temp.*|pg_temp.*", key)) return;
    add(made_.contains(key) && kind != Kind::writes ? Kind::alters : kind, table);
  }

  void read_statement(const Tokens& tokens, int depth) {
    const Token last = tokens[tokens.size() - 1];
    if (last.kind == Token::Kind::command) {
      if (tokens.size() > 1) read_statement(tokens.part(0, tokens.size() - 1), depth);
      if (last.text.starts_with("\\batch")) made_.clear();
      if (last.text.starts_with("\\gexec")) read_strings(tokens, depth);
      if (auto operation = read_client_command(last.text)) add(operation->kind, std::move(operation->target));
      return;
    }
    const Token first = tokens[0];
    if (depth == 0) follow_transaction(tokens);
    const auto runs_it = [](const Token& token) { return token.is("analyze analyse"); };
    if (first.is("explain") && std::none_of(tokens.begin(), tokens.end(), runs_it)) return;
    if (first.is("show describe desc")) return;
    if (first.is("use attach")) return add(Kind::connects, name_at(tokens, tokens[1].is("database") ? 2 : 1));
    if (first.is("comment") || defines_routine(tokens)) return add(Kind::alters, "the schema");
    if (first.is("do")) return read_strings(tokens, depth);
    table_.clear();
    bool understood = first.is(k_reads) || first.is('(');
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      // From here on, DELETE and UPDATE are the names of privileges and events.
      if (tokens[at].is("grant revoke") ||
          (tokens[at].is("create") && defines_routine(tokens.part(at, tokens.size())))) {
        return add(Kind::alters, "the schema");
      }
      if (tokens[at].kind == Token::Kind::word && !tokens[at - 1].is('.')) understood |= read_word(tokens, at, depth);
    }
    if (!understood) add(Kind::unknown, name_at(tokens, 0));
  }

  void follow_transaction(const Tokens& tokens) {
    if (tokens[0].is("begin start") && tokens.size() < 8 && !transaction_start_) transaction_start_ = found_.size();
    if (tokens[0].is("commit end")) transaction_start_.reset();
    if (!tokens[0].is("rollback abort") || tokens[1].is("to") || tokens[2].is("to") || !transaction_start_) return;
    const auto start = found_.begin() + static_cast<std::ptrdiff_t>(*transaction_start_);
    transaction_start_.reset();
    // In MySQL, a change of the schema commits the transaction.
    const auto commits = [](const Operation& one) { return one.kind != Kind::writes; };
    if (language_ == Language::mysql && changed_schema_ && std::any_of(start, found_.end(), commits)) return;
    found_.erase(std::remove_if(start, found_.end(), [](const Operation& one) { return one.kind < Kind::connects; }),
                 found_.end());
    made_.clear();
  }

  void read_strings(const Tokens& tokens, int depth) {
    for (const Token& token : tokens) {
      if (token.kind == Token::Kind::string) read(token.text, depth + 1);
    }
  }

  // Says whether the word was a verb.
  bool read_word(const Tokens& tokens, std::size_t at, int depth) {
    const Token word = tokens[at];
    const Token before = tokens[at - 1];
    const Token after = tokens[at + 1];
    if (word.is("delete update")) {
      // ON DELETE, FOR UPDATE and an upsert's DO UPDATE are clauses. MERGE has been counted as a whole.
      if (before.is("on for do key") || (before.is("then") && tokens[0].is("merge"))) return false;
      read_row_change(tokens, at);
    } else if (word.is("drop")) {
      read_drop(tokens, at + 1);
    } else if (word.is("truncate") && !follows_name(after)) {
      changed_schema_ = true;
      read_list(tokens, at + 1, Kind::deletes_all);
    } else if (word.is("create")) {
      read_create(tokens, at + 1);
    } else if (word.is("alter") && table_.empty()) {
      changed_schema_ = true;
      table_ = name_at(tokens, at + (after.is("table") ? 1 : 2));
      add_to_table(Kind::alters, table_);
    } else if (word.is("rename sp_rename")) {
      const bool holds_data = !tokens[1].is("index sequence type view") && !after.is("index constraint key");
      add_to_table(holds_data ? Kind::renames : Kind::alters, table_.empty() ? name_at(tokens, at + 1) : table_);
    } else if (word.is("insert merge upsert replace") && (after.is("into overwrite") || at == 0)) {
      const bool replaces = after.is("overwrite");
      add_to_table(replaces ? Kind::deletes_all : Kind::writes, name_at(tokens, at + (replaces ? 2 : 1)));
    } else if (word.is("execute exec call sp_executesql") && !tokens[0].is("select with")) {
      read_execute(tokens, at, depth);
    } else if (at == 0 && word.is("copy")) {
      read_copy(tokens);
    } else if (at == 0 && word.is("vacuum reindex refresh cluster optimize load kill flush notify repair install")) {
      add(Kind::writes, "the database");
    } else if (at == 0 && word.is("restore")) {
      add(Kind::drops_database, name_at(tokens, 2));
    } else {
      read_clause(tokens, at);
      return false;
    }
    return true;
  }

  void read_clause(const Tokens& tokens, std::size_t at) {
    const Token word = tokens[at];
    if (table_.empty()) {
      const bool sets = (word.is("global persist") && tokens[at - 1].is("set")) ||
                        (word.is("into") && tokens[0].is("select") && !is_scratch(tokens[at + 1]));
      if (word.is("into") && tokens[at + 1].is("temp temporary")) temporary_.insert(to_lower(name_at(tokens, at + 2)));
      if (sets || (tokens[at + 1].is('(') && names_a_change(word.text))) add(Kind::writes, name_at(tokens, at));
    } else if (word.is("add")) {
      // With IF NOT EXISTS too: the column is the migration's own either way.
      made_.insert(to_lower(table_ + " " + name_at(tokens, at + (tokens[at + 1].is("column") ? 2 : 1))));
    } else if (word.is("type") && tokens[at - 2].is("set column alter") && !tokens[at - 1].is("column table")) {
      const bool widens = tokens[at + 1].is("text varchar character bigint timestamptz jsonb citext numeric double");
      add_to_table(widens ? Kind::retypes : Kind::converts, table_);
    } else if (word.is("modify change") && !tokens[at - 1].is("column add")) {
      const std::size_t name = at + (tokens[at + 1].is("column") ? 2 : 1);
      const bool renames = word.is("change") && tokens[name].text != tokens[name + 1].text;
      add_to_table(renames ? Kind::renames : Kind::retypes, table_);
    }
  }

  static bool names_a_change(std::string_view function) {
    return any_glob_matches(
        "setval|dblink_exec|lo_unlink|writefile|pg_terminate*|pg_cancel*|pg_reload*|*drop_*|"
        "delete_*|purge*|reset_*|*_reset|truncate_*|cleanup*|clear_*",
        to_lower(function));
  }

  void read_list(const Tokens& tokens, std::size_t at, Kind kind) {
    do {
      add_to_table(kind, take_name(tokens, at));
    } while (tokens[at++].is(','));
  }

  void read_drop(const Tokens& tokens, std::size_t at) {
    if (tokens[at].is("temporary") || tokens[at - 2].is("commit")) return;
    changed_schema_ = true;
    const Token what = tokens[at];
    if (what.is("table")) return read_list(tokens, at, Kind::drops);
    if (what.is("database keyspace")) return add(Kind::drops_database, name_at(tokens, at + 1));
    const bool takes_columns =
        what.is("type extension domain") && (tokens[at + 2].is("cascade") || tokens[at + 4].is("cascade"));
    if (what.is("schema owned user role tablespace partition") || takes_columns) {
      return add(Kind::drops, to_lower(what.text) + " " + name_at(tokens, at + (what.is("owned") ? 2 : 1)));
    }
    const bool is_column =
        what.is("column") || (!table_.empty() && !what.is("constraint index key primary foreign check "
                                                          "default not identity expression trigger"));
    if (!is_column) return add(Kind::alters, "the schema");
    const std::string column = name_at(tokens, at + (what.is("column") ? 1 : 0));
    if (made_.contains(to_lower(table_))) return;
    add(Kind::drops, table_.empty() ? column : table_ + "." + column);
  }

  void read_create(const Tokens& tokens, std::size_t at) {
    changed_schema_ = true;
    const bool replaces = tokens[at].is("or");
    if (replaces) at += 2;
    if (tokens[at].is("global local")) ++at;
    if (tokens[at].is("temp temporary")) {
      temporary_.insert(to_lower(name_at(tokens, at + 1)));
      return;
    }
    if (!tokens[at].is("table"))
      return add(Kind::alters, tokens[at].is("database") ? name_at(tokens, at + 1) : "the schema");
    const std::string table = name_at(tokens, at);
    add(Kind::alters, table);
    if (!replaces && !tokens[at + 1].is("if")) made_.insert(to_lower(table));
  }

  void read_execute(const Tokens& tokens, std::size_t at, int depth) {
    for (std::size_t next = at + 1; next < at + 5 && !tokens[next].is("execute exec call sp_executesql"); ++next) {
      if (tokens[next].kind != Token::Kind::string || !looks_like_sql(tokens[next].text)) continue;
      return read(tokens[next].text, depth + 1);
    }
    add(Kind::writes, name_at(tokens, at + 1));
  }

  void read_copy(const Tokens& tokens) {
    int depth = 0;
    for (std::size_t at = 1; at < tokens.size(); ++at) {
      depth += tokens[at].is('(') ? 1 : tokens[at].is(')') ? -1 : 0;
      if (depth != 0) continue;
      if (tokens[at].is("from")) add_to_table(Kind::writes, name_at(tokens, 1));
      if (tokens[at].is("program")) add(Kind::runs_shell, std::string(tokens[at + 1].text));
      if (tokens[at].is("to") && tokens[at + 1].kind == Token::Kind::string)
        add(Kind::saves, std::string(tokens[at + 1].text));
    }
  }

  bool has_new_columns(const std::string& table) const {
    const std::string prefix = to_lower(table + " ");
    const auto first = made_.lower_bound(prefix);
    return first != made_.end() && first->starts_with(prefix);
  }

  void read_row_change(const Tokens& tokens, std::size_t verb) {
    const bool deletes = tokens[verb].is("delete");
    const std::string table = table_.empty() ? name_at(tokens, verb + 1) : table_;
    std::size_t condition = 0;
    bool fills_new_columns = !deletes;
    bool is_limited = false;
    int depth = 0;
    std::size_t at = verb + 1;
    for (; at < tokens.size() && !tokens[at].is("delete update"); ++at) {
      depth += tokens[at].is('(') ? 1 : tokens[at].is(')') ? -1 : 0;
      if (depth > 0) continue;
      is_limited = tokens[at].is("limit") && tokens[at + 1].text.size() == 1;
      if (depth < 0 || tokens[at].is("returning limit select insert drop truncate alter create")) break;
      if (tokens[at].is("where")) condition = at + 1;
      if (condition == 0 && fills_new_columns && tokens[at + 1].is('=') &&
          (tokens[at - 1].is("set") || tokens[at - 1].is(','))) {
        fills_new_columns = made_.contains(to_lower(table + " " + std::string(tokens[at].text)));
      }
    }
    const bool is_backfill = fills_new_columns && has_new_columns(table);
    const Reach reach = condition == 0 ? Reach::all : reach_of_condition(tokens.part(condition, at));
    if (reach == Reach::few || is_limited || is_backfill) return add_to_table(Kind::writes, table);
    if (deletes) return add_to_table(reach == Reach::all ? Kind::deletes_all : Kind::deletes_many, table);
    add_to_table(reach == Reach::all ? Kind::updates_all : Kind::updates_many, table);
  }

  Language language_;
  Operations found_;
  std::set<std::string> made_;  // Tables, and columns as "table column".
  std::set<std::string> temporary_;
  std::string table_;  // The one that the statement alters.
  std::optional<std::size_t> transaction_start_;
  bool changed_schema_ = false;
};

}  // namespace

Operations read_sql(std::string_view text, Language language) {
  Reader reader(language);
  reader.read(without_bom(text), 0);
  return reader.finish();
}

}  // namespace riskgate::sql
