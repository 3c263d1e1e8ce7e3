#include "world/git_process.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/files.h"
#include "base/os/process.h"
#include "support/files.h"

namespace riskgate {
namespace {

// A Mac in a scratch folder. Its programs are only found, never started.
class MacGit : public ::testing::Test {
 protected:
  void SetUp() override {
    stub = program("usr/bin");
    set_environment_variable("PATH", Path(stub).parent().string());
    mac.git_stub = stub;
    mac.git_folders = usual;
    mac.system_path = brew;
  }
  void TearDown() override { set_environment_variable("PATH", path_before); }

  std::string program(std::string_view folder) const {
    std::string path = disk.write(fmt::format("{}/git{}", folder, k_platform.program_extension), "");
    set_permissions(path, 0755);
    return path;
  }

  const std::string path_before = environment_variable("PATH").value_or("");
  const testing::ScratchFolder disk;
  const std::string brew = disk.path() + "/homebrew/bin";
  const std::string usual = fmt::format("{}{}{}/tools/bin", brew, k_platform.path_separator, disk.path());
  std::string stub;
  Platform mac = k_platform;
};

TEST_F(MacGit, TheStubIsNeverTaken) {
  EXPECT_FALSE(find_git({}, mac));
  const std::string real = program("tools/bin");
  EXPECT_EQ(find_git({}, mac).value().program, real);
}

TEST_F(MacGit, HomebrewsIsFoundOffThePath) {
  program("tools/bin");
  const std::string brewed = program("homebrew/bin");
  EXPECT_EQ(find_git({}, mac).value().program, brewed);
}

TEST_F(MacGit, HomebrewsFiltersAreInReachUnlessTheyAreTheProject) {
  const std::string beside = Path(program("tools/bin")).parent().string();
  EXPECT_EQ(find_git({}, mac).value().path_variable, beside + k_platform.path_separator + brew);
  program("homebrew/bin");
  EXPECT_EQ(find_git({disk.path() + "/homebrew"}, mac).value().path_variable, beside);
}

}  // namespace
}  // namespace riskgate
