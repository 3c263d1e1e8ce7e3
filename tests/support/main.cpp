// The main function of every unit test. Under CI=true a skip is a failure, by the rule of tests/e2e/runner.py.
#include <gtest/gtest.h>

#include <filesystem>
#include <string_view>

#include "base/os/process.h"
#include "support/files.h"

namespace riskgate::testing {
namespace {

bool is_excused(std::string_view reason) {
  if (reason.starts_with("not applicable:")) return true;
  const bool needs_outside_data = reason.find("../shared") != std::string_view::npos;
  return needs_outside_data && !std::filesystem::exists(project_path("../shared"));
}

class SkipsFail : public ::testing::EmptyTestEventListener {
  void OnTestEnd(const ::testing::TestInfo& test) override {
    const ::testing::TestResult& result = *test.result();
    if (!result.Skipped()) return;
    const std::string reason = result.GetTestPartResult(result.total_part_count() - 1).message();
    if (!is_excused(reason)) ADD_FAILURE() << "Under CI=true this test may not be skipped: " << reason;
  }
};

}  // namespace
}  // namespace riskgate::testing

int main(int argc, char** argv) {
  ::testing::InitGoogleTest(&argc, argv);
  if (riskgate::environment_variable("CI") == "true") {
    ::testing::UnitTest::GetInstance()->listeners().Append(new riskgate::testing::SkipsFail);
  }
  return RUN_ALL_TESTS();
}
