#include <gtest/gtest.h>

#include "base/text.h"
#include "measure/page/chart.h"

namespace riskgate {
namespace {

TEST(Page, TextStaysText) {
  const std::string text = "<img src=x>\"";
  const Html body = html::tiles({{text, text, text}}) + html::section(text, html::code(text) + html::badge(text)) +
                    html::searchable_table({{text}}, {{text}}, text) +
                    html::line_chart({text, text, {{text, {{0.5, 0.5, text}}}}}) +
                    html::bar_chart({text, text, {{text, 3}}});
  const std::string page = html::page(text, text, body);
  EXPECT_FALSE(contains(page, "<img"));
  EXPECT_TRUE(contains(page, "&lt;img src=x&gt;&quot;"));
}

TEST(Page, CodeKeepsItsLinesAndShowsDirectionOverrides) {
  EXPECT_EQ(html::code("a\r\nb && c").markup(), "<code>a\nb &amp;&amp; c</code>");
  EXPECT_FALSE(contains(html::code("a\xE2\x80\xAE!").markup(), "\xE2\x80\xAE"));
}

TEST(Page, AnAxisEndsOnARoundNumber) {
  EXPECT_TRUE(contains(html::bar_chart({"", "calls", {{"Mon", 73}}}).markup(), ">100</text>"));
  EXPECT_TRUE(contains(html::line_chart({"", "", {{"", {{0, 1}}}}}).markup(), ">100%</text>"));
  EXPECT_TRUE(contains(html::bar_chart({}).markup(), ">5</text>"));
}

}  // namespace
}  // namespace riskgate
