#include "measure/page/html.h"

#include <fmt/core.h>

#include "base/text.h"
#include "base/unicode.h"
#include "embedded/page_script.h"
#include "embedded/page_style.h"

namespace riskgate {

Html::Html(std::string_view text) {
  // `printable` spells out direction overrides, which could make a command read as another.
  for (const char c : printable(text)) {
    switch (c) {
      case '&': markup_ += "&amp;"; break;
      case '<': markup_ += "&lt;"; break;
      case '>': markup_ += "&gt;"; break;
      case '"': markup_ += "&quot;"; break;
      case '\'': markup_ += "&#39;"; break;
      default: markup_ += c;
    }
  }
}

Html Html::raw(std::string markup) {
  Html html;
  html.markup_ = std::move(markup);
  return html;
}

Html& Html::operator+=(const Html& more) {
  markup_ += more.markup_;
  return *this;
}

namespace html {
namespace {

std::string_view class_of(const Column& column) { return column.numeric ? "number" : ""; }

}  // namespace

Html element(std::string_view tag, const Html& content, std::string_view css_class) {
  const std::string attribute = css_class.empty() ? "" : fmt::format(R"( class="{}")", css_class);
  return Html::raw(fmt::format("<{0}{1}>{2}</{0}>", tag, attribute, content.markup()));
}

Html note(const Html& content) { return element("p", content, "note"); }

Html code(std::string_view text) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(text)) lines.push_back(Html(replace_all(line, "\t", "  ")).markup());
  return element("code", Html::raw(join(lines, "\n")));
}

Html badge(std::string_view text, Tone tone) {
  constexpr std::string_view k_classes[] = {"badge", "badge good", "badge warn", "badge bad"};
  return element("span", text, k_classes[static_cast<int>(tone)]);
}

Html section(std::string_view title, const Html& content) { return element("section", element("h2", title) + content); }

Html columns(const Html& left, const Html& right) {
  return element("div", element("div", left) + element("div", right), "columns");
}

Html tiles(const std::vector<Tile>& tiles) {
  Html all;
  for (const Tile& tile : tiles) {
    const Html content =
        element("div", tile.label, "label") + element("div", tile.value, "value") + element("div", tile.detail, "note");
    all += element("div", content, "tile");
  }
  return element("div", all, "tiles");
}

Html table(const std::vector<Column>& columns, const std::vector<Row>& rows) {
  Html head;
  for (const Column& column : columns) head += element("th", column.title, class_of(column));
  Html body;
  for (const Row& row : rows) {
    Html cells;
    // The space keeps the words of two cells apart in a search.
    for (std::size_t i = 0; i < row.size(); ++i) cells += element("td", row[i], class_of(columns.at(i))) + " ";
    body += element("tr", cells) + Html::raw("\n");
  }
  return element("div", element("table", element("thead", element("tr", head)) + element("tbody", body)), "scroll");
}

Html searchable_table(const std::vector<Column>& columns, const std::vector<Row>& rows, std::string_view hint) {
  const Html box = Html::raw(
      fmt::format(R"(<input type="search" placeholder="{0}" aria-label="{0}"><output aria-live="polite"></output>)",
                  Html(hint).markup()));
  return element("div", element("div", box, "search") + table(columns, rows), "searchable");
}

std::string page(std::string_view title, const Html& subtitle, const Html& body) {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<main><header><h1>{0}</h1>{2}</header>
{3}</main>
<script>{4}</script>
</body>
</html>
)",
                     Html(title).markup(), embedded::k_page_style, note(subtitle).markup(), body.markup(),
                     embedded::k_page_script);
}

}  // namespace html

Html table_of(const TextTable& table) {
  std::vector<html::Row> rows;
  for (const std::vector<std::string>& row : table.rows) rows.emplace_back(row.begin(), row.end());
  return html::table(table.columns, rows);
}

}  // namespace riskgate
