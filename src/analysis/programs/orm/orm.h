#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "syntax/code/tree.h"
#include "syntax/sql/operations.h"

// What config/orm.txt knows, for the reader of migrations and the walker of Python and JavaScript alike.
// An ORM's objects come from the project's own code, which we do not follow, so a call is known by its name and by
// the other names in its chain.
namespace riskgate::sql {

// Whether the table lists the name under this role.
bool has_role(std::string_view name, std::string_view role);

// One name of a chain such as db("users").where(...).del().
struct Link {
  std::string_view name;
  const code::Node* call = nullptr;  // Its arguments, if it is called.
};

using Links = std::span<const Link>;

// The links of the chain that the step at this place belongs to, and the place of that step's own among them.
// Only the nearest are given, which keeps the time linear.
struct Chain {
  Chain(const code::Node& chain, std::size_t step);

  Links before() const { return Links(links).first(own); }
  Links after() const { return Links(links).subspan(own + 1); }

  std::vector<Link> links;
  std::size_t own = 0;
};

bool has_role(Links links, std::string_view role);

// The calls of the Mongo shell, of ORMs and of migration libraries, and the SQL in their strings.
// The parts of a migration that undo it are left out.
Operations read_calls(std::string_view code, code::Language language);

}  // namespace riskgate::sql
