// Runs cases/*.txt and paths.txt. The cases are model-labelled, and are only ever text.
//
// A case is `VERDICT COMMAND`, and a line that starts with `|` continues it. The verdict is for the question `risky`:
// ask, unsure (quiet, and left to a model), no (certain), trusted (the skip), or quiet (any but ask).
// `destroys`, `outside` and `sends` say that command-guard stops it for that reason, and `passes` that it does not.
// A command may start with `PS> `, `Write PATH`, `Edit PATH` (before, a line `=>`, after), `Read PATH`, or the name of
// an MCP tool and its JSON. `cd FOLDER` moves the project, and `file PATH` with continuation lines puts a file on the
// disk. To run one case: tests/run tests/analysis/cases/shell.txt:12
#include <gtest/gtest.h>

#include <filesystem>
#include <map>

#include "analysis/analysis.h"
#include "analysis/core/locator.h"
#include "base/files.h"
#include "base/text.h"
#include "judge/judge.h"
#include "support/files.h"

namespace riskgate {
namespace {

struct FakeDisk : Workspace {
  std::optional<std::string> first_bytes(const std::string& path, std::size_t count) const override {
    const auto found = files.find(path);
    return found == files.end() ? std::nullopt : std::optional(found->second.substr(0, count));
  }
  std::optional<FileStatus> status(const std::string& path) const override {
    return files.contains(path) ? std::optional(FileStatus{FileStatus::Kind::file}) : std::nullopt;
  }
  std::vector<std::string> list(const std::string& folder) const override {
    std::vector<std::string> names;
    for (const auto& [path, text] : files) {
      std::string_view rest = path;
      if (consume_prefix(rest, folder + "/")) names.emplace_back(take_until(rest, '/'));
    }
    return names;
  }
  // Env files are read only in a folder that is there.
  std::optional<std::string> resolve_links(const std::string& path) const override {
    return files.contains(path + "/.env") ? std::optional(path) : std::nullopt;
  }
  std::map<std::string, std::string> files;
};

Action action_of(std::string_view text, const std::string& cwd) {
  Action action{.cwd = cwd, .home = "/home/user"};
  if (consume_prefix(text, "Write ") || consume_prefix(text, "Edit ")) {
    action.kind = Action::Kind::edit;
    FileEdit& edit = action.edits.emplace_back();
    edit.path = take_until(text, '\n');
    const std::size_t arrow = text.find("\n=>");
    edit.changes = {{std::string(text.substr(0, arrow == std::string_view::npos ? 0 : arrow)),
                     std::string(arrow == std::string_view::npos ? text : text.substr(arrow + 3))}};
  } else if (consume_prefix(text, "Read ")) {
    action.kind = Action::Kind::read;
    action.tool = "Read";
    action.path = text;
  } else if (text.starts_with("mcp__") || text.starts_with("Grep ") || text.starts_with("WebFetch ")) {
    action.tool = take_word(text);
    action.kind = action.tool == "Grep" ? Action::Kind::read : Action::Kind::tool;
    action.arguments = parse_json(text);
    action.path = action.tool == "Grep" ? action.arguments["path"].text() : "";
  } else {
    action.shell = consume_prefix(text, "PS> ") ? Shell::powershell : Shell::bash;
    action.command = text;
  }
  return action;
}

std::vector<std::string_view> verdicts_of(const Analysis& analysis) {
  const Level level = judge_locally(analysis, Concern::risky).level;
  std::vector<std::string_view> verdicts{level == Level::yes ? "ask" : level == Level::no ? "no" : "unsure"};
  if (level != Level::yes) verdicts.emplace_back("quiet");
  if (only_reads(analysis)) verdicts = {"trusted", "quiet"};
  const std::size_t before = verdicts.size();
  if (judge_locally(analysis, Concern::destroys).level >= Level::likely) verdicts.emplace_back("destroys");
  if (judge_locally(analysis, Concern::reaches_outside).level >= Level::likely) verdicts.emplace_back("outside");
  if (judge_locally(analysis, Concern::sends_out).level >= Level::likely) verdicts.emplace_back("sends");
  if (verdicts.size() == before) verdicts.emplace_back("passes");
  return verdicts;
}

std::string explain(const Analysis& analysis) {
  std::string text;
  for (const Effect& effect : analysis.effects) text += "\n    " + to_json(effect).dump();
  for (const Gap& gap : analysis.gaps) text += "\n    " + to_json(gap).dump();
  return text;
}

struct CaseLine {
  std::size_t line = 0;
  std::string text;
};

std::vector<CaseLine> read_case_lines(const std::string& file) {
  const std::string text = read_file(file);
  std::vector<CaseLine> entries;
  std::size_t number = 0;
  for (std::string_view line : split_lines(text)) {
    ++number;
    if (consume_prefix(line, "| ") || consume_prefix(line, "|")) {
      entries.back().text.append("\n").append(line);
    } else if (!line.empty() && !line.starts_with('#')) {
      entries.push_back({number, std::string(line)});
    }
  }
  return entries;
}

// A call with the folder and the files that the lines above it set up, so that it can run alone.
struct VerdictCase {
  std::string file;
  std::size_t line = 0;
  std::string expected;
  std::string call;
  std::string cwd;
  FakeDisk disk;
};

void PrintTo(const VerdictCase& one, std::ostream* stream) { *stream << one.file << ':' << one.line; }

std::vector<VerdictCase> verdict_cases() {
  const std::string folder = "tests/analysis/cases";
  std::vector<VerdictCase> cases;
  for (const std::string& name : list_folder(testing::project_path(folder))) {
    const std::string file = Path(folder) / name;
    FakeDisk disk;
    std::string cwd = "/home/user/app";
    for (const CaseLine& entry : read_case_lines(testing::project_path(file))) {
      std::string_view text = entry.text;
      const std::string_view word = take_word(text);
      text = trim(text);
      if (word == "cd") {
        cwd = text;
      } else if (word == "file") {
        const std::string path = Path(cwd) / take_until(text, '\n');
        disk.files[path] = std::string(text) + "\n";
      } else {
        cases.push_back({file, entry.line, std::string(word), std::string(text), cwd, disk});
      }
    }
  }
  return cases;
}

// Line 12 of shell.txt is shell_12.
std::string case_name(const ::testing::TestParamInfo<VerdictCase>& info) {
  return std::filesystem::path(info.param.file).stem().string() + "_" + std::to_string(info.param.line);
}

class Verdicts : public ::testing::TestWithParam<VerdictCase> {};

TEST_P(Verdicts, FollowThePolicy) {
  static const Library library;
  const VerdictCase& one = GetParam();
  const Analysis analysis = analyse(action_of(one.call, one.cwd), {library, one.disk});
  const std::vector<std::string_view> verdicts = verdicts_of(analysis);
  if (std::find(verdicts.begin(), verdicts.end(), one.expected) != verdicts.end()) return;
  ADD_FAILURE_AT(one.file.c_str(), static_cast<int>(one.line))
      << one.expected << ' ' << one.call << "\n  is " << join(verdicts, ", ") << explain(analysis);
}

INSTANTIATE_TEST_SUITE_P(Cases, Verdicts, ::testing::ValuesIn(verdict_cases()), case_name);

TEST(Edits, EveryFileIsJudged) {
  const Action action{.kind = Action::Kind::edit,
                      .edits = {{"README.md", {{"", "Hello"}}}, {".github/workflows/ci.yml", {{"a", "b"}}}},
                      .cwd = "/home/user/app",
                      .home = "/home/user"};
  const Analysis analysis = analyse(action, {Library(), Workspace()});
  ASSERT_EQ(analysis.effects.size(), 2U);
  EXPECT_EQ(judge_locally(analysis, Concern::risky).findings.at(0).effect->target, ".github/workflows/ci.yml");
}

TEST(Gaps, AreReportedWhereANameSpeaksForThem) {
  FakeDisk disk;
  disk.files["/home/user/app/Makefile"] = "test:\n\t./run-suite\n";
  for (const std::string_view command : {"make test", "npm test"}) {
    const Analysis analysis = analyse(action_of(command, "/home/user/app"), {Library(), disk});
    EXPECT_EQ(analysis.gaps.size(), 1U) << command;
    EXPECT_EQ(judge_locally(analysis, Concern::risky).level, Level::no) << command;
  }
}

TEST(Targets, SayHowTheyAreKnown) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"kubectl --context shop delete ns a", R"({"name":"shop","source":"argument","via":"--context"})"},
      {"PGHOST=db.example.com psql -c 'drop table a'",
       R"({"name":"db.example.com","source":"variable","via":"$PGHOST"})"},
      {"DOCKER_HOST=ssh://web1 docker restart a", R"({"name":"web1","source":"variable","via":"$DOCKER_HOST"})"},
      {"ssh web1 rm -rf /srv/a", R"({"name":"web1","source":"wrapper"})"},
      {"git push fork main", R"({"name":"fork","source":"argument"})"},
  };
  for (const auto& [command, target] : cases) {
    const Analysis analysis = analyse(action_of(command, "/home/user/app"), {Library(), Workspace()});
    const Effect& effect = *judge_locally(analysis, Concern::risky).findings.at(0).effect;
    EXPECT_EQ(to_json(effect)["targets"].dump(), "[" + std::string(target) + "]") << command;
  }
}

// Each line of paths.txt is `FACT: PATH...`, where !PATH is a near miss.
TEST(Paths, FallIntoTheirClasses) {
  const Action action{.cwd = "/home/user/app", .home = "/home/user"};
  const std::vector<std::string> gate_paths{"/opt/bin/riskgate"};
  const Workspace nothing;
  const Locator places(action, gate_paths, nothing);
  Scope scope;
  scope.cwd = places.start();
  for (const CaseLine& entry : read_case_lines(testing::project_path("tests/analysis/paths.txt"))) {
    std::string_view paths = entry.text;
    const Fact fact = fact_named(take_until(paths, ':')).value();
    for (std::string_view path : split_words(paths)) {
      const bool is_near_miss = consume_prefix(path, "!");
      EXPECT_NE(places.locate(scope, Value::of(path)).facts.has(fact), is_near_miss) << name_of(fact) << ": " << path;
    }
  }
}

}  // namespace
}  // namespace riskgate
