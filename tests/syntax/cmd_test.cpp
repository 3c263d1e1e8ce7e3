#include <gtest/gtest.h>

#include <utility>

#include "outline.h"
#include "syntax/cmd/parser.h"

namespace riskgate::testing {
namespace {

void expect_cmd_outlines(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
  for (const auto& [text, expected] : cases) EXPECT_EQ(outline(cmd::parse(text)), expected) << text;
}

TEST(CmdParser, ReadsCommands) {
  expect_cmd_outlines({
      {R"(@RD/s/q "a b\*" & c ^& d 2>nul && e || f|g)",
       R"('rd' '/s' '/q' 'a b\'*''; 'c' '&' 'd' 2>'nul'; && 'e'; || pipe{'f'; 'g'})"},
      {R"(cd /d C:\a b && cd.. & echo c  d >>e)", R"('cd' 'C:\a b'; && 'cd' '..'; 'echo' 'c  d' 1>>'e')"},
      {"rem a & b\r\n:: c\r\n:d\r\ncall e.bat f\r\ncall :d\r\ngoto :eof\r\n", "'e.bat' 'f'"},
      {"copy.exe a", "'copy.exe' 'a'"},
  });
}

TEST(CmdParser, ReadsVariables) {
  expect_cmd_outlines({
      {R"(set "a=b %c%" & set d=e f&set /p g=h)", R"(A:='b '"${C}"; D:='e f'; G:='h'"${? unknown }")"},
      {R"(a %b% "!c!" %d:e=f% 100%% %~dp0g %*)", R"('a' ${B} ''"${C}"'' ${D unknown } '100%' "${0}"'/../g' ${@})"},
      {"set\nset PATH", "'set'; 'set' 'PATH'"},
  });
}

TEST(CmdParser, ReadsConditionsAndLoops) {
  expect_cmd_outlines({
      {"if not exist a (b\nc) else d", "if{group{test{'a'}}; group{group{'b'; 'c'}}; group{'d'}}"},
      {"if /i a==b c & d", "if{group{test{'a' 'b'}}; group{'c'; 'd'}}"},
      {"for %%f in (a,*.b) do c %%~f", R"(for{%f 'a' *'.b' 'c' "${%f}"})"},
      {"for /d /r a %f in (b) do c", "for{%f 'a'/**/'b' 'c'}"},
      {"for /f \"tokens=5\" %a in ('b ^| c') do d", "for{%a $(pipe{'b'; 'c'}) 'd'}"},
  });
}

TEST(CmdParser, EndsOnAnyInput) {
  expect_cmd_outlines({{"for\na", "error: for{%}; 'a'"}, {"(a) b\nc", "error: group{'a'}; 'b'; 'c'"}});
  for (const char* opener : {"(", "if exist a ", "for %a in (b) do "}) {
    EXPECT_EQ(cmd::parse(repeated(opener, 10'000)).limit, "more than 100 levels of nesting") << opener;
  }
}

}  // namespace
}  // namespace riskgate::testing
