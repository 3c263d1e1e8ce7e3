// The main function of every unit test. Under CI=true a skip is a failure, by the rule of tests/e2e/runner.py.
#include <gtest/gtest.h>

#include <string_view>
#include <thread>

#include "base/files.h"
#include "base/os/file.h"
#include "base/os/process.h"
#include "support/files.h"

namespace riskgate::testing {
namespace {

bool is_excused(std::string_view reason) {
  if (reason.starts_with("not applicable:")) return true;
  const bool needs_outside_data = reason.find("../shared") != std::string_view::npos;
  return needs_outside_data && !path_exists(project_path("../shared"));
}

class SkipsFail : public ::testing::EmptyTestEventListener {
  void OnTestEnd(const ::testing::TestInfo& test) override {
    const ::testing::TestResult& result = *test.result();
    if (!result.Skipped()) return;
    const std::string reason = result.GetTestPartResult(result.total_part_count() - 1).message();
    if (!is_excused(reason)) ADD_FAILURE() << "Under CI=true this test may not be skipped: " << reason;
  }
};

// The tests of run_process() start this program again, since no other is on every system.
int act_as_child(std::span<char* const> words) {
  const std::string_view act = words[0];
  if (act == "sleep") std::this_thread::sleep_for(std::chrono::minutes(10));
  if (act == "echo") File::standard_output().write(read_standard_input());
  for (const char* word : words.subspan(1)) File::standard_output().write(std::string(word) + '|');
  File::standard_error().write(environment_variable("GREETING").value_or(""));
  return static_cast<int>(words.size());
}

}  // namespace
}  // namespace riskgate::testing

int main(int argc, char** argv) {
  const std::span<char* const> words = riskgate::prepare_process(argc, argv);
  if (argc > 2 && std::string_view(words[1]) == "--child") return riskgate::testing::act_as_child(words.subspan(2));
  ::testing::InitGoogleTest(&argc, argv);
  if (riskgate::environment_variable("CI") == "true") {
    ::testing::UnitTest::GetInstance()->listeners().Append(new riskgate::testing::SkipsFail);
  }
  return RUN_ALL_TESTS();
}
