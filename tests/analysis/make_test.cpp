#include <gtest/gtest.h>

#include "analysis/analysis.h"
#include "judge/judge.h"

namespace riskgate {
namespace {

Level level_of_make(const std::string& makefile) {
  const Action action{
      .command = "cat > Makefile <<'END'\n" + makefile + "END\nmake", .cwd = "/home/user/app", .home = "/home/user"};
  return judge_locally(analyse(action, {Library(), Workspace()}), Concern::risky).level;
}

TEST(Make, FollowsConditionsAtAnyDepth) {
  std::string opened;
  std::string closed;
  for (int depth = 0; depth < 100; ++depth) {
    opened += "ifndef A\n";
    closed += "endif\n";
  }
  const std::string wipe = "\trm -rf src\n";
  EXPECT_EQ(level_of_make("all:\n" + opened + "ifdef A\nelse\n" + wipe + "endif\n" + closed), Level::yes);
  EXPECT_EQ(level_of_make("all:\nifdef A\n" + opened + closed + wipe + "endif\n"), Level::no);
}

}  // namespace
}  // namespace riskgate
