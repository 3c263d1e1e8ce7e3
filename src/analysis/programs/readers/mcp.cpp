// The arguments of MCP tools that need more than a rule.
#include "analysis/programs/files/file_effects.h"
#include "analysis/programs/readers/readers.h"
#include "syntax/sql/operations.h"

namespace riskgate {

// The subjects are paths, which get --content in place of --old_text.
Stream readers::tool_writes(const ReaderCall<Reader::tool_writes>& call) {
  const TextChange change{join_values(call.values("--old_text"), "\n").text,
                          join_values(call.values("--content"), "\n").text};
  for (const Value& path : call.subjects()) {
    call.context.budget.spend_bytes(change.before.size() + change.after.size());
    edit_file(call.context, call.scope, path, {change}, call.effect(Verb::writes),
              !call.has("--old_text") && call.text("--mcp-tool").starts_with("write"));
  }
  return {};
}

// The subjects are queries, in SQL or in any other language, plain English included.
Stream readers::tool_query(const ReaderCall<Reader::tool_query>& call) {
  for (const Value& query : call.subjects()) {
    const sql::Token first = sql::Lexer(query.text, sql::Language::sql).next();
    if (sql::looks_like_sql(query.text) || first.is("select with explain begin show describe pragma grant revoke")) {
      return readers::sql(ReaderCall<Reader::sql>(call));
    }
  }
  call.add_gap(Gap::Kind::opaque, "a query");
  return {};
}

}  // namespace riskgate
