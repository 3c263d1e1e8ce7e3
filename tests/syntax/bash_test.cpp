#include <gtest/gtest.h>

#include <utility>

#include "base/text.h"
#include "outline.h"

namespace riskgate::testing {
namespace {

void expect_bash_outlines(std::initializer_list<std::pair<std::string_view, std::string_view>> cases) {
  for (const auto& [text, expected] : cases) EXPECT_EQ(outline(bash::parse(text)), expected) << text;
}

TEST(BashParser, ReadsWords) {
  expect_bash_outlines({
      {R"(a 'b c'"d"\e "" ~/f* # g)", "a 'b cde' '' ~/f*"},
      {R"(a "\$b \c $d" $1x $@)", R"(a '$b \c '"${d}" ${1}x ${@})"},
      {R"(a $'\x72\155\u00e9\n\q' $'b\0c')", "a 'rmé\n\\q' 'b'"},
      {R"(a "${b:-c d}" ${#e[@]} ${!f} "${g%.*}" ${h//i/j} ${k:1:2})",
       R"(a "${b :- 'c d'}" ${e[@] length } ${f indirect } "${g % .*}" ${h // i,j} ${k : 1,2})"},
      {"a $(b) `c \\`d\\`` <(e) >(f) $((1 + $(g)))", "a $(b) $(c $(d)) <(e) >(f) $(('1 + '\"$(g)\")"},
      {"a ${ b; } $((c) | d)", "a $(b) $(pipe{sub{c}; d})"},
      {"rm !(a|b) *(c|d).e", "rm !(a|b) *(c|d).e"},
  });
}

TEST(BashParser, ReadsAssignmentsAndRedirects) {
  expect_bash_outlines({
      {"a= b+=c d[1]=e f=(g\n h) i j=k", "a:='' b+:=c d[1]:=e f:=(g h) i j=k"},
      {"export -n a=$b c", "export -n c a:=${b}"},
      {"a <b >c 2>>d &>e 2>&1 >&f {g}>h <<<$i", "a 0<b 1>c 2>>d -1>e 2>&1 -1>f -2>h 0<<\"${i}\""},
      {"a <<A <<-'B' | b\n$c\nA\n\t$d\n\tB\ne", "pipe{a 0<<\"${c}\"'\n' 0<<'$d\n'; b}; e"},
      {"a <<A\nb\\\nA\nA\nc", "a 0<<'bA\n'; c"},
      {"a $(b <<A\nc\nA)\nd", "a $(b 0<<'c\n'); d"},
      {"{ a; } <<A >b >c\nd\nA", "group{a 0<<'d\n' 1>b 1>c}"},
  });
}

TEST(BashParser, ReadsListsAndCompounds) {
  expect_bash_outlines({
      {"a && b || ! c; time -p d |& e", "a; && b; || ! c; pipe{d; e}"},
      {"! a | b; time -p -f %e c", "! pipe{a; b}; time -p -f %e c"},
      {"cd a && b & c &", "sub{cd a; && b} &; c &"},
      {"if a; then b; elif c; then d; else e; fi", "if{group{a}; group{b}; group{c}; group{d}; group{e}}"},
      {"case a in (b|c) d;; *) ;; esac", "case{a b c * group{d}; group{}}"},
      {"until a; do b; done <c", "until{group{a}; group{b} 0<c}"},
      {"for a in b c; do d; done; for e do f; done", "for{a b c d}; for{e \"${@}\" f}"},
      {"a() { b; }; function c\n( d )", "function{a group{b}}; function{c sub{d}}"},
      {"[[ a < b &&\n c =~ (d| e) ]]", "test{a '<' b '&&' c '=~' (d| e)}"},
  });
}

TEST(BashParser, ReadsZsh) {
  expect_bash_outlines({
      {"rm **/*.o(N) *(.om[1,3]) a.(c|h) (d|e)/f", "rm **/*.o * a.(c|h) (d|e)/f"},
      {"noglob a >! b >>! c &!", "a 1>b 1>>c &"},
      {"a ${(f)b} ${(@f)\"$(c)\"} =(d)", "a ${b flags } ${ flags \"$(c)\"} <(d)"},
      {"for a (b c) d $a", "for{a b c d ${a}}"},
  });
}

TEST(BashParser, ReadsTextAsPeopleSaveIt) {
  const std::string clean = "if a; then\n  b \\\n  c <<A\nd\nA\nfi\n";
  EXPECT_EQ(outline(bash::parse("\xEF\xBB\xBF" + replace_all(clean, "\n", "\r\n"))), outline(bash::parse(clean)));
  expect_bash_outlines({{"a\r\nb\n", "a; b"}, {std::string_view("r\0m", 3), "rm"}});
}

TEST(BashParser, KeepsTheCommandsAfterAnError) {
  for (const std::string broken :
       {"echo it's", "echo \"a", "echo `a", "echo ${a", "echo $(a", "fi", "a )", "a | |", "a >", "if a", "for",
        "case a in", "[[ a", "a=(b; c", "f() ;", "print(\"a\")", "a &&;"}) {
    const bash::Script script = bash::parse(broken + "\n;\nrm -rf src");
    EXPECT_TRUE(script.has_errors) << broken;
    EXPECT_TRUE(contains(join(commands_in(script), ","), "rm 3")) << broken << ": " << outline(script);
  }
}

TEST(BashParser, TakesLargeInputBelowItsLimits) {
  const bash::Script chain = bash::parse(repeated("a && ", 80'000) + "b");
  EXPECT_EQ(chain.commands.size(), 80'001U);
  const bash::Script heredoc = bash::parse("cat <<A\n" + repeated(std::string(99, 'x') + "\n", 100'000) + "A\nb");
  EXPECT_EQ(heredoc.commands.size(), 2U);
  const bash::Script nested = bash::parse(repeated("$(", 90) + "a" + repeated(")", 90));
  EXPECT_EQ(chain.limit + heredoc.limit + nested.limit, "");
}

TEST(BashParser, StopsAtItsLimits) {
  for (const char* opener : {"$(", "( ", "{ ", "\"${a:-", "if ", "f() ", "<(", "$[", "for a in b; ", "${a["}) {
    EXPECT_NE(bash::parse(repeated(opener, 10'000) + "}" + repeated("]", 10'000)).limit, "") << opener;
  }
  EXPECT_EQ(bash::parse(repeated("a;", 200'001)).limit, "more than 200000 commands");
  EXPECT_EQ(bash::parse(repeated("a[;", 100'000)).limit, "too many nested or unclosed brackets and quotes");
}

}  // namespace
}  // namespace riskgate::testing
