#include "analysis/programs/orm/orm.h"

#include <algorithm>
#include <map>
#include <string>

#include "base/glob.h"
#include "base/text.h"
#include "embedded/orm.h"

namespace riskgate::sql {
namespace {

std::string plain_name(std::string_view name) {
  std::string plain = to_lower(name);
  std::erase_if(plain, [](char c) { return c == '_' || c == '$'; });
  return plain;
}

std::map<std::string_view, std::string> parse_roles() {
  std::map<std::string_view, std::string> globs;
  for (std::string_view line : split_lines(embedded::k_orm)) {
    const std::string_view role = take_until(line, ':');
    globs[role] = plain_name(join(split_words(line), "|"));
  }
  return globs;
}

}  // namespace

bool has_role(std::string_view name, std::string_view role) {
  constexpr std::size_t k_longest_name = 64;
  static const auto k_globs = parse_roles();
  return name.size() <= k_longest_name && any_glob_matches(k_globs.at(role), plain_name(name));
}

bool has_role(Links links, std::string_view role) {
  return std::any_of(links.begin(), links.end(), [&](const Link& link) { return has_role(link.name, role); });
}

Chain::Chain(const code::Node& chain, std::size_t step) {
  using Kind = code::Node::Kind;
  constexpr std::size_t k_reach = 40;
  for (std::size_t place = step - std::min(step, k_reach); place < step + k_reach; ++place) {
    const code::Node& part = chain[place];
    if (place > step && part.is(Kind::binary)) break;
    if (part.is(Kind::binary)) links.clear();
    if (place == step) own = links.size();
    if (place == step || part.is(Kind::name) || part.is(Kind::member)) {
      links.push_back({part.text, chain[place + 1].is(Kind::call) ? &chain[place + 1] : nullptr});
    }
  }
}

}  // namespace riskgate::sql
