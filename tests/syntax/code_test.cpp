// The parsers of Python and JavaScript: the trees that they make, and Python's against its own `ast`, which runs
// nothing.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>

#include "base/files.h"
#include "base/os/process.h"
#include "base/text.h"
#include "support/files.h"
#include "syntax/code/tree.h"

namespace riskgate::code {
namespace {

using Kind = Node::Kind;

void collect_calls(const Node& node, std::vector<std::string>& names) {
  for (std::size_t place = 0; place < node.parts.size(); ++place) {
    const Node& callee = node[place - 1];
    if (node[place].is(Kind::call))
      names.push_back(callee.is(Kind::name) || callee.is(Kind::member) ? callee.text : "?");
    collect_calls(node[place], names);
  }
}

// The last name of all that is called, sorted, after "error" if the text has one.
std::string calls_in(Language language, std::string_view text) {
  const Tree tree = parse(language, text);
  std::vector<std::string> names;
  collect_calls(tree.root, names);
  std::sort(names.begin(), names.end());
  if (tree.has_errors) names.insert(names.begin(), "error");
  return join(names, " ");
}

std::size_t depth_of(const Node& node) {
  std::size_t deepest = 0;
  for (const Node& part : node.parts) deepest = std::max(deepest, depth_of(part));
  return deepest + 1;
}

void expect_agreement_with_python(const std::vector<std::string>& texts) {
  constexpr const char* k_oracle = R"(
import ast, sys
for text in sys.stdin.buffer.read().split(b"\0"):
    try:
        called = [node.func for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Call)]
        print(*sorted(getattr(one, "id", getattr(one, "attr", "?")) for one in called))
    except SyntaxError:
        print("invalid")
)";
  const std::vector<std::string> arguments{find_on_path("python3").at(0), "-c", k_oracle};
  const std::string input = join(texts, std::string_view("\0", 1));
  const std::string output = run_process({arguments, {}, input}, Deadline(std::chrono::minutes(5))).value().output;
  const std::vector<std::string_view> expected = split_lines(output);
  ASSERT_EQ(expected.size(), texts.size());
  ASSERT_LT(std::count(expected.begin(), expected.end(), "invalid") * 2, std::ssize(texts));
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (expected[i] == "invalid") continue;
    EXPECT_EQ(calls_in(Language::python, texts[i]), expected[i]) << texts[i];
  }
}

TEST(PythonOracle, AgreesOnHardSyntax) {
  expect_agreement_with_python({
      R"py(print(f"{a()!r:>{b()}} {{c()}} {d(x='}')=}" 'e()' rb'\'f()', """g("h")"""))py",
      "x = [a(i) async for i in b() if c(i) for j, *k in d()]; y = {e(): f() for _ in g()}",
      "f = lambda a, *, b=c(), **d: e() if g() else lambda: h()",
      "@a(b())\nasync def f(x: int = c(), /, *y: D[E]) -> F:\n\tawait g(); yield from h()\n\n\ti()\nj()",
      "class A(b(), metaclass=c()):\n  x: int = d()\n  def f(self): return e(), \\\n g()",
      "try: a()\nexcept (B, C) as e: b()\nelse: c()\nfinally: d()",
      "with (a() as x, b() as (y, z)), c(): d()\nwith (e() as x,\n f()): g()",
      "match a():\n  case 'x' | [1, *r] if b(): c()\n  case {'k': v} as w: d()\nmatch = e(); match(1)",
      "while (n := a()) not in b()[c():d():e(), ...]: del f()[1]\nelse: raise g() from h()",
      "if a(): b()\nelif not c() is not d():\n    e()  # f()\n    # g()\nelse:\n  assert h(), i()",
      "x @= 1e-3.real + 0xE-a() ** -b() // .5\r\nfrom ..m import (p as q, r,)\r\nimport s.t as u, v",
  });
}

TEST(PythonOracle, AgreesOnRealTraffic) {
  const std::optional<std::string> traffic = testing::shared_file("cases/traffic.jsonl");
  if (!traffic) GTEST_SKIP() << "needs ../shared/cases";
  std::vector<std::string> texts;
  for (const Json& call : testing::parse_json_lines(*traffic)) {
    const Json& input = call["input"];
    if (call["tool"].text() == "Write" && input["file_path"].text().ends_with(".py"))
      texts.push_back(input["content"].text());
    for (const auto& [opener, closer] : {std::pair("python3 -c \"", "\""), std::pair("python3 - <<'EOF'\n", "\nEOF")}) {
      std::string_view command = input["command"].text();
      command.remove_prefix(std::min(command.find(opener), command.size()));
      if (consume_prefix(command, opener)) texts.emplace_back(command.substr(0, command.find(closer)));
    }
  }
  expect_agreement_with_python(texts);
}

TEST(JavaScriptParser, FindsEveryCallAndNoOther) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"a(`b() ${c(`${d()}`)}`, 'e()', /f(['\"/]/g, g() / h() / 2) // i()", "a c d g h"},
      {"if (a()) /b(/.test(c()); else do d(); while (e()) f()", "a c d e f test"},
      {"const {a = b(), [c()]: [, d = e()], ...f} = await g?.(h?.[i()])", "b c e g i"},
      {"x = y\n(a())\nreturn\nb()\n++c\nd()", "a b d y"},
      {"class A extends b() { static #x = c(); static { d() } async *e(f = g()) { this.#h() } get i() {} }",
       "b c d g h"},
      {"o: for (let i = a(); ; b()) for await (const x of c()) switch (d()) { case e(): continue o; default: f() }",
       "a b c d e f"},
      {"try { a`b` } catch { c() } finally { export_(async (d) => ({e() { f() }})) }", "a c export_ f"},
      {"import a, * as b from 'c' with {type: 'json'}; export default d(); export {e as f} from 'g'", "d"},
      {"const a: Map<string, () => void> = b<Array<T>>(c()!) as unknown as {d(): 1}[]", "b c"},
      {"interface A<T> extends B { c(): void }\ntype D = E extends F ? (g: H) => I : 1\nenum J {K}\nl()", "l"},
      {"function a<T>(b?: T, ...c: T[]): b is T { return d() ? (e) : async <U,>(f: U): Promise<U> => g() }", "d g"},
      {"a < b() > (c)", "b"},
  };
  for (const auto& [text, calls] : cases) EXPECT_EQ(calls_in(Language::javascript, text), calls) << text;
}

TEST(CodeParsers, SayThatTextIsBrokenAndReadOn) {
  EXPECT_EQ(calls_in(Language::python, "a(1 2 b())\nprint 'x\nif c()\n  d()\n) e()"), "error a b c d e");
  EXPECT_EQ(calls_in(Language::javascript, "a(1 2 b()); } c(); x = ] d()\ne("), "error a b c d e");
}

// A rule that takes no token would make its loop run for ever.
TEST(CodeParsers, GetPastAnyMisplacedToken) {
  const std::vector<std::string_view> tokens =
      split("`|'a'|f'{a}'|1|a|(|)|[|]|{|}|,|;|:|.|=|=>|*|@|<|?|\\|$|if|for|class|lambda|import|type|async|case", '|');
  for (const Language language : {Language::python, Language::javascript, Language::other}) {
    for (const std::string_view first : tokens) {
      for (const std::string_view second : tokens) {
        const std::string text = fmt::format("{0} {1}\nb({0} {1})", first, second);
        EXPECT_FALSE(parse(language, text).root.parts.empty()) << text;
      }
    }
  }
  EXPECT_EQ(calls_in(Language::python, "a('x' `)\nb()"), "error a b");
  EXPECT_TRUE(parse(Language::javascript, "a(`${=5))\n").has_errors);
}

TEST(CodeParsers, KeepTheTreeShallow) {
  for (const Language language : {Language::python, Language::javascript, Language::other}) {
    for (const std::string_view piece :
         {"(", "[a,", "{a:", "-", "a=", "a=>", "lambda:", "if a:", "if(a)", "a.b()+", "`${", "f'{", "a?b:", "a ",
          "a do ", "[a for a in ", "@", "class a extends ", "(a)++ "}) {
      std::string text;
      while (text.size() < 5000) text += piece;
      EXPECT_LT(depth_of(parse(language, text).root), 800U) << piece;
    }
  }
}

}  // namespace
}  // namespace riskgate::code
