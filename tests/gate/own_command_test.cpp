#include "gate/own_command.h"

#include <gtest/gtest.h>

namespace riskgate {
namespace {

TEST(PathAsCommand, StartsAtHomeAndQuotesOnlyTheNamesThatNeedIt) {
  EXPECT_EQ(path_as_command("/home/ann lee/.local/bin/riskgate", "/home/ann lee"), "~/.local/bin/riskgate");
  EXPECT_EQ(path_as_command("/home/anna/riskgate", "/home/ann"), "/home/anna/riskgate");
  EXPECT_EQ(path_as_command("/opt/ann's tools/riskgate", ""), R"(/opt/"ann's tools"/riskgate)");
  EXPECT_EQ(path_as_command(R"(/opt/$x/a\b/riskgate)", ""), R"(/opt/'$x'/'a\b'/riskgate)");
}

TEST(PathAsCommand, SpellsWindowsPathsForGitBashAndPowerShell) {
  constexpr std::string_view k_home = R"(C:\Users\Ann Lee)";
  EXPECT_EQ(path_as_command(R"(C:\Users\Ann Lee\.local\bin\riskgate.exe)", k_home), "~/.local/bin/riskgate");
  EXPECT_EQ(path_as_command("C:/Users/Ann Lee/bin/riskgate.exe", k_home), "~/bin/riskgate");
  EXPECT_EQ(path_as_command(R"(D:\Program Files (x86)\riskgate.exe)", k_home),
            R"-(D:/"Program Files (x86)"/riskgate)-");
  EXPECT_EQ(path_as_command(R"(\\server\tools\riskgate.exe)", k_home), "//server/tools/riskgate");
}

}  // namespace
}  // namespace riskgate
