#include <gtest/gtest.h>

#include "syntax/sql/operations.h"

namespace riskgate::sql {
namespace {

// Were each verb of the run to read the rest of it again, the time would be quadratic.
TEST(Sql, ReadsALongRunOfVerbsOnce) {
  constexpr std::size_t k_repeats = 50'000;
  for (const std::string_view piece : {"replace into ", "truncate, ", "[truncate], ", "truncate.a, "}) {
    std::string text;
    for (std::size_t i = 0; i < k_repeats; ++i) text += piece;
    const Operations found = read_sql(text + "; DROP TABLE users");
    ASSERT_LE(found.size(), k_repeats) << piece;
    EXPECT_EQ(found.back(), (Operation{Operation::Kind::drops, "users"})) << piece;
  }
}

}  // namespace
}  // namespace riskgate::sql
