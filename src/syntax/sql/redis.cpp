#include "base/glob.h"
#include "base/text.h"
#include "syntax/sql/operations.h"

namespace riskgate::sql {
namespace {

using Kind = Operation::Kind;

constexpr std::string_view k_redis_reads =
    "ping|echo|info|get|mget|getrange|getbit|keys|*scan|type|*ttl|exists|dbsize|*len|*card|hget*|hmget|hkeys|hvals|"
    "hexists|lrange|lindex|smembers|s*ismember|sinter|sunion|sdiff|zrange|zrangeby*|zrevrange*|z*score|z*rank|zcount|"
    "xrange|xrevrange|xread|xinfo|xpending|monitor|*subscribe|pubsub|select|auth|hello|time|lastsave|role|memory|"
    "object|dump|randomkey|command|latency|slowlog|json.get|ft.search|ft.info|ft._list|quit|exit|multi|exec";

}  // namespace

Operations read_redis(const std::vector<std::string_view>& words) {
  if (words.empty()) return {};
  const std::string name = to_lower(words[0]);
  const std::string first = words.size() > 1 ? std::string(words[1]) : "";
  const std::string lower = to_lower(first);
  if (is_one_of(name, {"flushall", "flushdb"})) return {{Kind::deletes_all, "Redis"}};
  const bool replaces_data = (is_one_of(name, {"replicaof", "slaveof"}) && lower != "no") ||
                             (name == "shutdown" && lower == "nosave") || (name == "cluster" && lower == "reset");
  if (replaces_data) return {{Kind::drops, "all that Redis holds"}};
  if (name == "eval") {
    const std::string script = to_lower(join(words, " "));
    const bool sweeps = any_glob_matches("*'del'*|*\"del\"*|*unlink*", script) &&
                        any_glob_matches("*'keys'*|*\"keys\"*|*scan*", script);
    return {{sweeps || contains(script, "flush") ? Kind::deletes_many : Kind::writes, "Redis"}};
  }
  const bool asks = is_one_of(lower, {"get", "list", "info", "nodes", "slots", "whoami", "help"});
  if (any_glob_matches(k_redis_reads, name) ||
      (asks && is_one_of(name, {"config", "client", "cluster", "acl", "module"}))) {
    return {};
  }
  return {{name.starts_with('$') ? Kind::unknown : Kind::writes, first.empty() ? "Redis" : first}};
}

}  // namespace riskgate::sql
