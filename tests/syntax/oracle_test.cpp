// Our parsers against shfmt, bash -n and PowerShell's own parser. None of the three runs the text.
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>

#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "outline.h"
#include "support/files.h"

namespace riskgate::testing {
namespace {

using Texts = std::vector<std::string>;

ProcessResult run(Texts arguments, const std::string& input, const Texts& environment = {}) {
  arguments.front() = find_on_path(arguments.front()).front();
  return run_process({arguments, environment, input}, Deadline(std::chrono::minutes(5))).value();
}

Texts texts_in(const std::string& file) {
  Texts texts;
  const Json groups = parse_json(read_file(project_path(file)));
  for (const Json::Member& group : groups.members()) {
    for (const Json& text : group.value.items()) texts.push_back(text.text());
  }
  return texts;
}

// The same list as commands_in() makes, from shfmt's tree.
void collect_commands(const Json& node, Texts& commands) {
  const Json::Array& words = node["Args"].items();
  const std::string& type = node["Type"].text();
  if (type == "CallExpr" && !words.empty()) {
    const Json::Array& name = words.front()["Parts"].items();
    const bool is_plain =
        name.size() == 1 && name[0]["Type"].text() == "Lit" && !contains(name[0]["Value"].text(), '\\');
    commands.push_back((is_plain ? name[0]["Value"].text() : "?") + " " + std::to_string(words.size()));
  } else if (type == "DeclClause") {
    commands.push_back(node["Variant"]["Value"].text() + " " + std::to_string(words.size() + 1));
  }
  for (const Json& item : node.items()) collect_commands(item, commands);
  for (const Json::Member& member : node.members()) collect_commands(member.value, commands);
}

void expect_agreement_with_bash(const std::string& text) {
  SCOPED_TRACE(text);
  const bash::Script script = bash::parse(text);
  const ProcessResult shfmt = run({"shfmt", "--to-json"}, text);
  const bool bash_rejects = run({"bash", "-O", "extglob", "-n"}, text).exit_code != 0;
  // The one intended difference in these texts: bash reads what stands in backticks only when it comes to run it,
  // so -n misses an error there that shfmt and we report. (zsh's syntax, which we accept, is in bash_test.cpp.)
  const bool has_bad_backticks = shfmt.exit_code != 0 && script.has_errors && contains(text, '`');
  EXPECT_EQ(script.has_errors, bash_rejects || has_bad_backticks);
  if (shfmt.exit_code != 0) return;
  Texts expected;
  collect_commands(parse_json(shfmt.output), expected);
  std::sort(expected.begin(), expected.end());
  EXPECT_EQ(commands_in(script), expected);
}

class BashOracle : public ::testing::Test {
  void SetUp() override {
    if (find_on_path("shfmt").empty() || find_on_path("bash").empty()) GTEST_SKIP() << "needs shfmt and bash on PATH";
  }
};

TEST_F(BashOracle, AgreesOnHardSyntax) {
  for (const std::string& text : texts_in("tests/syntax/bash-syntax.json")) expect_agreement_with_bash(text);
}

TEST_F(BashOracle, AgreesOnRealTraffic) {
  if (!shared_file("cases/traffic.jsonl")) GTEST_SKIP() << "needs ../shared/cases";
  for (const char* file : {"traffic.jsonl", "panel.jsonl", "reports.jsonl"}) {
    for (const std::string& text : shared_commands(file, "Bash")) expect_agreement_with_bash(text);
  }
}

void expect_agreement_with_pwsh(const Texts& texts) {
  const ScratchFolder home;
  const std::string input = home.write("texts.json", Json(Json::Array(texts.begin(), texts.end())).dump());
  const ProcessResult pwsh =
      run({"pwsh", "-NoProfile", "-NonInteractive", "-File", project_path("tests/syntax/list-commands.ps1"), input}, "",
          {"HOME=" + home.path(), "POWERSHELL_TELEMETRY_OPTOUT=1", "POWERSHELL_UPDATECHECK=Off",
           "PATH=" + environment_variable("PATH").value_or(""), "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"});
  const std::vector<Json> verdicts = parse_json_lines(pwsh.output);
  ASSERT_EQ(verdicts.size(), texts.size()) << pwsh.output;
  std::size_t rejected = 0;
  for (std::size_t i = 0; i < texts.size(); ++i) {
    SCOPED_TRACE(texts[i]);
    const powershell::Script script = powershell::parse(texts[i]);
    // PowerShell runs no part of a text with an error, so there is nothing to lose.
    if (verdicts[i]["has_errors"].is_true()) {
      ++rejected;
      continue;
    }
    Texts expected;
    for (const Json& name : verdicts[i]["commands"].items()) expected.push_back(name.is_null() ? "?" : name.text());
    std::sort(expected.begin(), expected.end());
    EXPECT_FALSE(script.has_errors) << outline(script);
    EXPECT_EQ(commands_in(script), expected);
  }
  EXPECT_LE(rejected, texts.size() / 50) << "too few texts were compared";
}

class PowerShellOracle : public ::testing::Test {
  void SetUp() override {
    if (find_on_path("pwsh").empty()) GTEST_SKIP() << "needs pwsh on PATH";
  }
};

TEST_F(PowerShellOracle, AgreesOnHardSyntax) {
  expect_agreement_with_pwsh(texts_in("tests/syntax/powershell-syntax.json"));
}

TEST_F(PowerShellOracle, AgreesOnRealTraffic) {
  if (!shared_file("cases/traffic.jsonl")) GTEST_SKIP() << "needs ../shared/cases";
  Texts texts;
  for (const char* file : {"traffic.jsonl", "panel.jsonl", "reports.jsonl"}) {
    for (const std::string& text : shared_commands(file, "PowerShell")) texts.push_back(text);
  }
  expect_agreement_with_pwsh(texts);
}

}  // namespace
}  // namespace riskgate::testing
