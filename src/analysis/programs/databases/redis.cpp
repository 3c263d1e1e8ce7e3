// What a Redis command does.
#include <algorithm>

#include "analysis/programs/databases/database.h"
#include "base/glob.h"
#include "base/text.h"
#include "embedded/database_words.h"

namespace riskgate {

sql::Operations read_redis(const Values& words) {
  using enum sql::Operation::Kind;
  if (words.empty()) return {};
  const std::string name = to_lower(words[0].text);
  const std::string first = words.size() > 1 ? words[1].text : "";
  const std::string lower = to_lower(first);
  if (is_one_of(name, {"flushall", "flushdb"})) return {{deletes_all, "Redis"}};
  const bool replaces_data = (is_one_of(name, {"replicaof", "slaveof"}) && lower != "no") ||
                             (name == "shutdown" && lower == "nosave") || (name == "cluster" && lower == "reset");
  if (replaces_data) return {{drops, "all that Redis holds"}};
  if (name == "eval") {
    const std::string script = to_lower(join_values(words).text);
    const bool sweeps = any_glob_matches("*'del'*|*\"del\"*|*unlink*", script) &&
                        any_glob_matches("*'keys'*|*\"keys\"*|*scan*", script);
    return {{sweeps || contains(script, "flush") ? deletes_many : writes, "Redis"}};
  }
  // What another command prints may be any number of keys.
  const auto is_list = [](const Value& word) { return word.is_unnamed() || (!word.known() && word.pattern); };
  if (is_one_of(name, {"del", "unlink"}) && std::any_of(words.begin(), words.end(), is_list))
    return {{deletes_many, "Redis"}};
  const bool asks = embedded::k_redis_tools.has(name) && embedded::k_redis_questions.has(first);
  if (asks || embedded::k_redis_reads.matches(name)) return {};
  return {{words[0].starts_unknown() ? unknown : writes, first.empty() ? "Redis" : first}};
}

}  // namespace riskgate
