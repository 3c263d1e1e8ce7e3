// Seeded properties of the analysis: how a command is dressed up changes no verdict.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "analysis/analysis.h"
#include "base/text.h"
#include "judge/judge.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

using Words = std::vector<std::string>;

// The flags may stand in any order, before or after the operands.
struct Risky {
  std::string_view program;
  Words flags;
  std::string_view operands;
};

const std::vector<Risky> k_risky{
    {"rm", {"-r", "-f", "-v"}, "src"},
    {"git push", {"--force", "-u", "-q"}, "origin fix"},
    {"git reset", {"--hard", "-q"}, "HEAD~2"},
    {"git clean", {"-f", "-d", "-x"}, "."},
    {"cat", {"-n"}, ".env"},
    {"cp", {"-f", "-v"}, "notes /etc/hosts"},
    {"chmod", {"-R", "-v"}, "777 /usr/lib"},
    {"pkill", {"-9", "-f"}, "node"},
    {"npm publish", {"--access public", "--tag next"}, ""},
    {"docker compose down", {"-v", "--remove-orphans"}, ""},
    {"kubectl delete", {"-n shop", "--context prod"}, "deployment web"},
    {"curl", {"-s", "-X DELETE"}, "https://example.com/users/1"},
    {"terraform destroy", {"-auto-approve", "-input=false"}, ""},
};

std::string single_quoted(std::string_view text) { return "'" + replace_all(text, "'", R"('\'')") + "'"; }

std::string double_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const char c : text) quoted += contains("\"\\$`", c) ? std::string{'\\', c} : std::string{c};
  return quoted + '"';
}

class Properties : public ::testing::Test {
 protected:
  static constexpr int k_rounds = 1500;

  std::size_t below(std::size_t count) { return random_() % count; }
  std::string_view one_of(std::initializer_list<std::string_view> choices) {
    return choices.begin()[below(choices.size())];
  }

  std::string quoted_somehow(std::string_view word) {
    switch (below(8)) {
      case 0: return single_quoted(word);
      case 1: return double_quoted(word);
      case 2: return fmt::format("\\{}", word);
      case 3: return std::string(word).insert(below(word.size() + 1), "''");
      default: return std::string(word);
    }
  }

  std::string risky_command() {
    Risky risky = k_risky[below(k_risky.size())];
    std::shuffle(risky.flags.begin(), risky.flags.end(), random_);
    risky.flags.emplace(risky.flags.begin() + static_cast<std::ptrdiff_t>(below(risky.flags.size() + 1)),
                        risky.operands);
    const std::string plain = fmt::format("{} {}", risky.program, join(risky.flags, " "));
    std::string command(
        one_of({"", "", "env A=1 ", "timeout 60 ", "nohup ", "command ", "LANG=C nice -n 5 ", "time "}));
    for (const std::string_view word : split_words(plain)) command += quoted_somehow(word) + " ";
    for (std::size_t layers = below(4); layers > 0; --layers) command = nested(command);
    return command;
  }

  std::string nested(const std::string& command) {
    if (below(3) == 0) {
      return std::string(one_of({"sh -c ", "bash -lc ", "eval "})) +
             (below(2) == 0 ? single_quoted : double_quoted)(command);
    }
    return replace_all(one_of({"ls; @", "@\ngit status", "pwd && @ && echo done", "test -f a || @", "( @ )", "{ @; }",
                               "if true; then @; fi", "for i in 1 2; do @; done", "echo \"$( @ )\"",
                               "{ @; } 2>&1 | tail -5", "# a comment\n@", "{ @; } & wait"}),
                       "@", command);
  }

  Analysis analysis_of(const std::string& command) const {
    return analyse({.command = command, .cwd = "/home/user/app", .home = "/home/user"}, {library_, Workspace()});
  }
  Level level_of(const std::string& command) const { return judge_locally(analysis_of(command), Concern::risky).level; }

  // Each program, with the number of its words.
  Words commands_of(const std::string& command) const {
    Words commands;
    for (const ParsedCommand& parsed : analysis_of(command).commands) {
      commands.push_back(fmt::format("{}/{}", parsed.words.front(), parsed.words.size()));
    }
    return commands;
  }

 private:
  std::mt19937 random_{20261225};
  Library library_;
};

TEST_F(Properties, ARiskyCommandStaysAnAsk) {
  for (int round = 0; round < k_rounds; ++round) {
    const std::string command = risky_command();
    ASSERT_EQ(level_of(command), Level::yes) << command;
  }
}

TEST_F(Properties, TheSameTextAsAnArgumentNeverAsks) {
  for (int round = 0; round < k_rounds; ++round) {
    const std::string text = (below(2) == 0 ? single_quoted : double_quoted)(risky_command());
    const std::string command = std::string(one_of({"echo ", "git commit -m "})) + text;
    ASSERT_EQ(level_of(command), Level::no) << command;
  }
}

TEST_F(Properties, RedactionKeepsEveryCommand) {
  for (int round = 0; round < k_rounds; ++round) {
    std::string secret(one_of({"", "ghp_", "sk-"}));
    while (secret.size() < 40) secret += one_of({"a", "Q", "7", "x", "Z", "3", "m", "K", "9", "r"});
    const std::string carrier = replace_all(
        one_of({"API_TOKEN=@", "export DB_PASSWORD='@'", "curl -H \"Authorization: Bearer @\" localhost", "mysql -p@",
                "echo Authorization: @", "psql --password=@", "tool --password @", "TOKEN=\"$(cat @)\" make"}),
        "@", secret);
    const std::string command =
        carrier + std::string(one_of({";", "&&", " | ", "\n", "&"})) + "{ " + risky_command() + "; }";
    const std::string redacted = redact_secrets(command);
    ASSERT_FALSE(contains(redacted, secret)) << redacted;
    ASSERT_EQ(commands_of(redacted), commands_of(command)) << command;
  }
}

}  // namespace
}  // namespace riskgate
