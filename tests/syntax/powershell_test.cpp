#include <gtest/gtest.h>

#include <utility>

#include "base/text.h"
#include "outline.h"

namespace riskgate::testing {
namespace {

void expect_powershell_outlines(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
  for (const auto& [text, expected] : cases) EXPECT_EQ(outline(powershell::parse(text)), expected) << text;
}

TEST(PowerShellParser, ReadsArguments) {
  expect_powershell_outlines({
      {R"(ri -r -Confirm:$false a,'b''c' $HOME\d --e)",
       R"(run(ri -r -Confirm($false) array(a 'b'c') join($HOME '\d') --e))"},
      {R"(ri "$a"\* $b.c @d)", R"(run(ri join($a) \* access($b .(c)) @d))"},
      {"a \"b`t`$c $env:D$(e)\"", "run(a join('b\t$c ' $env:D group(run(e))))"},
      {"a @'\r\n$b\r\n'@ 2>&1 > c\n", "run(a '$b' 2>&1 >(c))"},
      {"& $a --% \"b c\" $d | e", "pipe(run:&($a 'b c' '$d') run(e))"},
      {"R`i –Force “a b”", "run(Ri -Force 'a b')"},
  });
}

TEST(PowerShellParser, ReadsExpressions) {
  expect_powershell_outlines({
      {"$a = 1 + 2 * 3 + 4 -EQ 5", "assign:=($a op(op(1 + op(2 * 3) + 4) -eq 5))"},
      {"'{0}' -f $a, 1MB", "op('{0}' -f array($a 1MB))"},
      {"[IO.File]::Delete($a, $b[0]).c", "access(type:IO.File call(Delete $a access($b index(0))) .(c))"},
      {"[void]@{ a = b }", "cast(type:void table(a run(b)))"},
      {"'a' >> b && c", "chain(out('a' >>(b)) && run(c))"},
  });
}

TEST(PowerShellParser, ReadsStatements) {
  expect_powershell_outlines({
      {"if ($a) { b }\nelse { c }", "if(group($a) group(run(b)) group(run(c)))"},
      {"foreach ($a in b) { return $a }", "foreach:a(group(run(b)) group(return($a)))"},
      {"function f([switch]$a, $b = 1) { c }", "fn:f(block(parameters(type:switch $a $b(1)) run(c)))"},
  });
}

TEST(PowerShellParser, KeepsTheCommandsAfterAnError) {
  for (const std::string broken : {"echo it's", "echo \"a", "a $(b", "a )", "a | |", "a >", "if a", "$a +", "[a",
                                   "@{ a", "a @'\nb", "a < b", "$a.b(c", "switch", "class {", "foreach ("}) {
    const powershell::Script script = powershell::parse(broken + "\n;\nRemove-Item src");
    EXPECT_TRUE(script.has_errors) << broken;
    EXPECT_TRUE(contains(outline(script), "run(Remove-Item src)")) << broken << ": " << outline(script);
  }
}

TEST(PowerShellParser, TakesLargeInputBelowItsLimits) {
  for (const std::string& text :
       {repeated("a && ", 80'000) + "b", "1" + repeated(" + 1", 50'000), "$a" + repeated(".b()", 50'000),
        "@'\n" + std::string().append(10'000'000, 'x') + "\n'@"}) {
    const powershell::Script script = powershell::parse(text);
    EXPECT_EQ(script.statements.size(), 1U);
    EXPECT_EQ(script.limit, "");
  }
}

TEST(PowerShellParser, StopsAtItsLimits) {
  for (const char* opener : {"(", "{", "@{a=", "$a=", "!", "[a]", "$a[", "$a.b(", "foreach($a in ", "param($a=("}) {
    EXPECT_EQ(powershell::parse(repeated(opener, 10'000)).limit, "more than 100 levels of nesting") << opener;
  }
  EXPECT_EQ(powershell::parse(repeated("a;", 200'001)).limit, "more than 200000 commands");
}

}  // namespace
}  // namespace riskgate::testing
