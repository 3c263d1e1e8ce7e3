#include "analysis/programs/files/migrations.h"

#include <algorithm>
#include <cstdint>
#include <set>

#include "analysis/programs/orm/orm.h"
#include "base/files.h"
#include "base/glob.h"
#include "base/text.h"

namespace riskgate {
namespace {

using Kind = sql::Operation::Kind;

// Goose, dbmate, sql-migrate and others keep both directions in one file, under comments that name them.
std::string forward_part(std::string_view text) {
  constexpr std::size_t k_longest_marker = 40;
  std::string forward;
  bool undoes = false;
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    if (line.size() < k_longest_marker && trim(line).starts_with("--")) {
      std::string marker = to_lower(line);
      std::erase_if(marker, [](char c) { return !is_alpha(c); });
      if (any_glob_matches("goosedown|migratedown*|down|downs|downmigration|undo|createabovedropbelow", marker))
        undoes = true;
      if (any_glob_matches("gooseup|migrateup*|up|ups|upmigration", marker)) undoes = false;
    }
    if (!undoes) forward.append(line).append("\n");
  }
  return forward;
}

// Seed data can run to megabytes, so the statements after the last word that could matter are left unread.
std::string_view up_to_last_change(std::string_view text) {
  constexpr auto pack = [](const char* start) {
    return static_cast<std::uint32_t>(start[0] << 24 | start[1] << 16 | start[2] << 8 | start[3]);
  };
  std::uint32_t window = 0;
  for (std::size_t at = text.size(); at-- > 0;) {
    window = window >> 8 | (static_cast<std::uint32_t>(static_cast<unsigned char>(text[at])) | 0x20U) << 24;
    switch (window) {
      case pack("drop"):
      case pack("dele"):
      case pack("upda"):
      case pack("trun"):
      case pack("rena"):
      case pack("alte"):
      case pack("roll"): return text.substr(0, std::min(text.find("\nINSERT ", at), text.find("\ninsert ", at)));
      default: break;
    }
  }
  return "";
}

bool only_undoes(std::string_view name) {
  const bool is_flyway_undo = glob_matches("u?*__*.sql", name) && is_digit(name[1]);
  return is_flyway_undo || any_glob_matches("down.*|*.down.*|*_down.sql|*-down.sql|*.undo.*|*rollback.sql", name);
}

bool is_sql(std::string_view name) { return any_glob_matches("*.sql|*.cql|*.psql|*.pgsql|*.ddl", name); }

sql::Operations read_sql_migration(std::string_view text) {
  // A backquote marks MySQL, in which quotes are escaped another way.
  const bool is_mysql = contains(text, '`') && contains(text, "\\'");
  return sql::read_sql(forward_part(text), is_mysql ? sql::Language::mysql : sql::Language::sql);
}

code::Language language_of(std::string_view name) {
  if (name.ends_with(".py")) return code::Language::python;
  return any_glob_matches("*.js|*.ts|*.?js|*.?ts", name) ? code::Language::javascript : code::Language::other;
}

sql::Operations losses_in(std::string_view name, std::string_view text) {
  sql::Operations operations =
      is_sql(name) ? read_sql_migration(up_to_last_change(text)) : sql::read_calls(text, language_of(name));
  std::erase_if(operations,
                [](const sql::Operation& one) { return one.kind < Kind::retypes || one.kind >= Kind::connects; });
  return operations;
}

// How many WHERE clauses the piece has whose statement starts before it.
int loose_conditions(std::string_view piece) {
  sql::Lexer lexer(piece, sql::Language::sql);
  int count = 0;
  for (sql::Token token = lexer.next(); token.kind != sql::Token::Kind::end; token = lexer.next()) {
    if (token.is("update delete select index policy") || token.is(';')) break;
    count += token.is("where") ? 1 : 0;
  }
  return count;
}

}  // namespace

Facts facts_of_operation(Kind kind) {
  switch (kind) {
    case Kind::alters:
    case Kind::retypes: return {Fact::schema};
    case Kind::converts: return {Fact::converts};
    case Kind::renames: return {Fact::renames};
    case Kind::updates_many: return {Fact::updates, Fact::many_rows};
    case Kind::updates_all: return {Fact::updates, Fact::all_rows};
    case Kind::deletes_many: return {Fact::many_rows};
    case Kind::deletes_all: return {Fact::all_rows};
    case Kind::drops: return {Fact::drops};
    case Kind::drops_database: return {Fact::drops, Fact::whole_database};
    default: return {};
  }
}

std::string object_of(const sql::Operation& operation) {
  return operation.target.empty() ? "the database" : operation.target;
}

sql::Operations new_losses_in_migration(std::string_view path, std::string_view before, std::string_view after) {
  const std::string name = to_lower(file_name(path));
  if (only_undoes(name) || name.ends_with(".json")) return {};
  sql::Operations losses = losses_in(name, after);
  const int conditions = is_sql(name) ? loose_conditions(before) : 0;
  if (conditions > 0 && conditions > loose_conditions(after)) losses.push_back({Kind::updates_all, "a table"});
  if (losses.empty()) return losses;
  std::set<std::pair<Kind, std::string>> earlier;
  for (sql::Operation& one : losses_in(name, before)) earlier.emplace(one.kind, std::move(one.target));
  std::erase_if(losses, [&](const sql::Operation& one) { return earlier.contains({one.kind, one.target}); });
  std::stable_sort(losses.begin(), losses.end(), [](const auto& a, const auto& b) { return a.kind > b.kind; });
  return losses;
}

}  // namespace riskgate
