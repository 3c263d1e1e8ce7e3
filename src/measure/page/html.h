#pragma once

#include <string>
#include <string_view>
#include <vector>

// Self-contained pages: one file, no network, light and dark.
namespace riskgate {

// Markup. Text that is turned into it is escaped, so only `raw` can make a tag.
class Html {
 public:
  Html() = default;
  Html(std::string_view text);
  Html(const std::string& text) : Html(std::string_view(text)) {}
  Html(const char* text) : Html(std::string_view(text)) {}
  static Html raw(std::string markup);

  const std::string& markup() const { return markup_; }
  Html& operator+=(const Html& more);
  friend Html operator+(Html first, const Html& second) { return first += second; }

 private:
  std::string markup_;
};

namespace html {

enum class Tone { plain, good, warn, bad };

// `tag` and `css_class` are ours, never a user's text.
Html element(std::string_view tag, const Html& content, std::string_view css_class = "");
// A quiet paragraph.
Html note(const Html& content);
// A command or a path, with its line breaks kept.
Html code(std::string_view text);
Html badge(std::string_view text, Tone tone = Tone::plain);
Html section(std::string_view title, const Html& content);
// Side by side where the window is wide enough.
Html columns(const Html& left, const Html& right);

struct Tile {
  std::string label;
  std::string value;
  std::string detail;
};
Html tiles(const std::vector<Tile>& tiles);

struct Column {
  std::string title;
  bool numeric = false;
};
using Row = std::vector<Html>;
Html table(const std::vector<Column>& columns, const std::vector<Row>& rows);
// A table under a search box. A row stays while it holds every word that is typed.
Html searchable_table(const std::vector<Column>& columns, const std::vector<Row>& rows, std::string_view hint);

// The whole file.
std::string page(std::string_view title, const Html& subtitle, const Html& body);

}  // namespace html

// For the terminal and a page alike.
struct TextTable {
  std::vector<html::Column> columns;
  std::vector<std::vector<std::string>> rows;
};
Html table_of(const TextTable& table);

}  // namespace riskgate
