// One random program of branches, loops, jumps and functions, written in four languages, gets one verdict. It is an ask
// wherever a plain interpreter, which tries every path, finds one that deletes the source folder.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <array>
#include <random>
#include <set>

#include "analysis/analysis.h"
#include "base/text.h"
#include "judge/judge.h"

namespace riskgate::flow_test {
namespace {

constexpr std::string_view k_folders[] = {"src", "dist", "build"};
constexpr std::string_view k_variables[] = {"a", "b"};
constexpr std::size_t k_functions = 2;

enum class Form : std::size_t {
  set,
  copy,
  remove,
  call,
  if_equal,
  if_unknown,
  for_two,
  while_unknown,
  leave,
  next,
  back,
  exit
};

struct Statement {
  Form form = Form::set;
  std::size_t variable = 0;
  std::size_t choice = 0;  // A folder, or the function that is called.
  std::vector<Statement> body;
  std::vector<Statement> otherwise;
};

using Body = std::vector<Statement>;

// A function may have an `a` of its own. They call no others, since only the shells would show it to those.
struct Function {
  bool has_local = false;
  Body body;
};

struct Script {
  std::array<Function, k_functions> functions;
  Body main;
  bool has_unknowns = false;
};

class Generator {
 public:
  explicit Generator(unsigned seed) : random_(seed) {}

  Script script() {
    may_be_unknown_ = below(4) != 0;
    Script made{.has_unknowns = may_be_unknown_};
    for (Function& function : made.functions) function = {below(2) == 0, body(2, false, true)};
    made.main = body(3, false, false);
    made.main.push_back({Form::remove, below(2)});
    return made;
  }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }

  Body body(int depth, bool in_loop, bool in_function) {
    std::vector<Form> forms{Form::set, Form::set, Form::set, Form::copy, Form::remove};
    if (!in_function) forms.insert(forms.end(), {Form::call, Form::call});
    if (depth > 0) forms.insert(forms.end(), {Form::if_equal, Form::if_equal, Form::for_two});
    if (depth > 0 && may_be_unknown_)
      forms.insert(forms.end(), {Form::if_unknown, Form::if_unknown, Form::while_unknown});
    if (in_loop) forms.insert(forms.end(), {Form::leave, Form::next});
    if (depth < 2) forms.push_back(in_function && below(4) != 0 ? Form::back : Form::exit);
    Body statements(1 + below(3));
    for (Statement& one : statements) {
      one = {forms[below(forms.size())], below(2), below(3)};
      const bool is_branch = one.form == Form::if_equal || one.form == Form::if_unknown;
      const bool is_loop = one.form == Form::for_two || one.form == Form::while_unknown;
      if (is_branch || is_loop) one.body = body(depth - 1, in_loop || is_loop, in_function);
      if (is_branch) one.otherwise = body(depth - 1, in_loop, in_function);
    }
    return statements;
  }

  std::mt19937 random_;
  bool may_be_unknown_ = false;
};

// Follows every path, with the whole state of each.
class Reference {
 public:
  explicit Reference(const Script& script) : script_(script) { run(script.main, State{1, 2}); }

  bool deletes_source = false;

 private:
  using State = std::array<std::size_t, 2>;
  using States = std::set<State>;
  using Ends = std::set<std::pair<Form, State>>;  // With the jump that was taken, or else `set`.

  Ends run(const Body& body, State start) {
    Ends ends{{Form::set, start}};
    for (const Statement& statement : body) {
      Ends next;
      for (const auto& [jump, state] : ends)
        next.merge(jump == Form::set ? run(statement, state) : Ends{{jump, state}});
      ends = next;
    }
    return ends;
  }

  Ends run(const Statement& statement, State state) {
    std::size_t& variable = state[statement.variable];
    switch (statement.form) {
      case Form::set: variable = statement.choice; break;
      case Form::copy: variable = state[1 - statement.variable]; break;
      case Form::remove: deletes_source = deletes_source || variable == 0; break;
      case Form::call: return call(script_.functions[statement.choice % k_functions], state);
      case Form::if_equal: return run(variable == statement.choice ? statement.body : statement.otherwise, state);
      case Form::if_unknown: {
        Ends ends = run(statement.body, state);
        ends.merge(run(statement.otherwise, state));
        return ends;
      }
      case Form::for_two:
      case Form::while_unknown: return loop(statement, state);
      default: return {{statement.form, state}};
    }
    return {{Form::set, state}};
  }

  Ends call(const Function& function, State before) {
    Ends ends;
    for (auto [jump, state] : run(function.body, function.has_local ? State{1, before[1]} : before)) {
      if (function.has_local) state[0] = before[0];
      ends.emplace(jump == Form::exit ? jump : Form::set, state);
    }
    return ends;
  }

  Ends loop(const Statement& statement, State start) {
    constexpr std::size_t k_states = 9;
    const bool is_counted = statement.form == Form::for_two;
    Ends ends;
    States heads{start};
    for (std::size_t round = 0; round < (is_counted ? 2 : k_states); ++round) {
      States next = is_counted ? States() : heads;
      for (State head : heads) {
        if (is_counted) head[statement.variable] = (statement.choice + round) % 3;
        for (const auto& [jump, state] : run(statement.body, head)) {
          if (jump == Form::set || jump == Form::next) {
            next.insert(state);
          } else {
            ends.emplace(jump == Form::leave ? Form::set : jump, state);
          }
        }
      }
      heads = next;
    }
    for (const State& state : heads) ends.emplace(Form::set, state);
    return ends;
  }

  const Script& script_;
};

// How a language spells each form, in Form's order. {v} is a variable that is read, and {w} one that is written.
struct Spelling {
  Shell shell;
  std::string_view whole;
  std::string_view global_prefix;
  std::array<std::string_view, 2> functions;  // Without a local, and with one.
  std::array<std::string_view, 12> forms;
};

constexpr Spelling k_spellings[] = {
    {Shell::bash,
     "a=dist\nb=build\n{body}",
     "",
     {"f{n}() {{\n{body}}}", "f{n}() {{\n  local a=dist\n{body}}}"},
     {"{w}={folder}", "{w}=${other}", "rm -rf \"${v}\"", "f{n}",
      "if [ \"${v}\" = {folder} ]; then\n{body}else\n{otherwise}fi", "if [ -e flag ]; then\n{body}else\n{otherwise}fi",
      "for item in {folder} {second}; do\n  {w}=$item\n{body}done", "while [ -e flag ]; do\n{body}done", "break",
      "continue", "return", "exit"}},
    {Shell::powershell,
     "$a = 'dist'\n$b = 'build'\n{body}",
     "script:",
     {"function f{n} {{\n{body}}}", "function f{n} {{\n  $a = 'dist'\n{body}}}"},
     {"${w} = '{folder}'", "${w} = ${other}", "Remove-Item -Recurse -Force ${v}", "f{n}",
      "if (${v} -eq '{folder}') {{\n{body}}} else {{\n{otherwise}}}",
      "if (Test-Path flag) {{\n{body}}} else {{\n{otherwise}}}",
      "foreach ($item in '{folder}', '{second}') {{\n  ${w} = $item\n{body}}}", "while (Test-Path flag) {{\n{body}}}",
      "break", "continue", "return", "exit"}},
    {Shell::bash,
     "python3 - <<'EOF'\nimport os, shutil, sys\na = 'dist'\nb = 'build'\n{body}EOF",
     "",
     {"def f{n}():\n  global a, b\n{body}", "def f{n}():\n  global b\n  a = 'dist'\n{body}"},
     {"{w} = '{folder}'", "{w} = {other}", "shutil.rmtree({v})", "f{n}()",
      "if {v} == '{folder}':\n{body}else:\n{otherwise}", "if os.path.exists('flag'):\n{body}else:\n{otherwise}",
      "for item in ['{folder}', '{second}']:\n  {w} = item\n{body}", "while os.path.exists('flag'):\n{body}", "break",
      "continue", "return", "sys.exit()"}},
    {Shell::bash,
     "node - <<'EOF'\nconst fs = require('fs')\nlet a = 'dist', b = 'build'\n{body}EOF",
     "",
     {"function f{n}() {{\n{body}}}", "function f{n}() {{\n  let a = 'dist'\n{body}}}"},
     {"{w} = '{folder}'", "{w} = {other}", "fs.rmSync({v}, {{recursive: true}})", "f{n}()",
      "if ({v} === '{folder}') {{\n{body}}} else {{\n{otherwise}}}",
      "if (fs.existsSync('flag')) {{\n{body}}} else {{\n{otherwise}}}",
      "for (const item of ['{folder}', '{second}']) {{\n  {w} = item\n{body}}}",
      "while (fs.existsSync('flag')) {{\n{body}}}", "break", "continue", "return", "process.exit()"}},
};

std::string indented(std::string_view text) {
  std::string lines;
  for (const std::string_view line : split_lines(text)) lines += fmt::format("  {}\n", line);
  return lines;
}

// `function` is the one that the statements are in, if any.
std::string written(const Spelling& language, const Body& body, const Function* function) {
  std::string text;
  for (const Statement& one : body) {
    const bool is_outer = function != nullptr && !(function->has_local && one.variable == 0);
    const std::string target = fmt::format("{}{}", is_outer ? language.global_prefix : "", k_variables[one.variable]);
    text += fmt::format(fmt::runtime(language.forms[static_cast<std::size_t>(one.form)]), fmt::arg("w", target),
                        fmt::arg("v", k_variables[one.variable]), fmt::arg("other", k_variables[1 - one.variable]),
                        fmt::arg("folder", k_folders[one.choice]), fmt::arg("second", k_folders[(one.choice + 1) % 3]),
                        fmt::arg("n", one.choice % k_functions),
                        fmt::arg("body", indented(written(language, one.body, function))),
                        fmt::arg("otherwise", indented(written(language, one.otherwise, function))));
    text += "\n";
  }
  return text;
}

std::string written(const Spelling& language, const Script& script) {
  std::string text;
  for (std::size_t n = 0; n < k_functions; ++n) {
    const Function& function = script.functions[n];
    text += fmt::format(fmt::runtime(language.functions[function.has_local ? 1 : 0]), fmt::arg("n", n),
                        fmt::arg("body", indented(written(language, function.body, &function))));
    text += "\n";
  }
  return fmt::format(fmt::runtime(language.whole), fmt::arg("body", text + written(language, script.main, nullptr)));
}

TEST(FlowProperties, FourLanguagesAgreeAndMissNoPath) {
#ifdef RISKGATE_SANITIZED
  constexpr unsigned k_scripts = 75;
#else
  constexpr unsigned k_scripts = 600;
#endif
  const Library library;
  const Workspace nothing;
  unsigned asks = 0;
  for (unsigned seed = 0; seed < k_scripts; ++seed) {
    const Script script = Generator(seed).script();
    const bool deletes_source = Reference(script).deletes_source;
    std::vector<bool> verdicts;
    std::string texts;
    for (const Spelling& language : k_spellings) {
      Action action{.cwd = "/home/user/app", .home = "/home/user"};
      action.shell = language.shell;
      action.command = written(language, script);
      verdicts.push_back(judge_locally(analyse(action, {library, nothing}), Concern::risky).level == Level::yes);
      texts += fmt::format("\n--- {}\n{}", verdicts.back() ? "asks" : "quiet", action.command);
    }
    // Joining paths may find more than any one of them does, but a script with one path leaves no room for that.
    const bool expected = deletes_source || (script.has_unknowns && verdicts.front());
    ASSERT_EQ(verdicts, std::vector<bool>(verdicts.size(), expected)) << "seed " << seed << texts;
    asks += expected ? 1 : 0;
  }
  EXPECT_GT(asks, k_scripts / 5);
  EXPECT_LT(asks, k_scripts * 4 / 5);
}

}  // namespace
}  // namespace riskgate::flow_test
