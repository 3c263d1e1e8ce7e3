#include "measure/csv_file.h"

#include <csv.h>

#include <algorithm>
#include <optional>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "base/unicode.h"
#include "spec/state.h"

namespace riskgate {
namespace {

using Cells = std::vector<std::string>;

// Pulls rows out of libcsv, a line at a time, so that a mistake has a line number.
class RowParser {
 public:
  RowParser(std::string_view text, char separator) : rest_(text) {
    csv_init(&parser_, CSV_STRICT);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser_, [](unsigned char c) { return static_cast<int>(c == ' '); });
  }
  ~RowParser() { csv_free(&parser_); }
  RowParser(const RowParser&) = delete;
  RowParser& operator=(const RowParser&) = delete;

  // Nothing at the end, and at a misplaced quote.
  std::optional<Cells> next() {
    cells_.clear();
    while (!rest_.empty()) {
      const std::string line = std::string(take_until(rest_, '\n')) + '\n';
      ++lines_read_;
      if (!unfinished_) first_line_ = lines_read_;
      unfinished_ = unfinished_ || !trim(line).empty();
      if (unfinished_ && csv_parse(&parser_, line.data(), line.size(), add_cell, end_row, this) != line.size()) break;
      if (!unfinished_ && !cells_.empty()) return cells_;
    }
    return std::nullopt;
  }

  bool has_bad_quote() const { return unfinished_; }
  std::size_t line() const { return first_line_; }

 private:
  static void add_cell(void* text, std::size_t size, void* self) {
    static_cast<RowParser*>(self)->cells_.emplace_back(trim({static_cast<const char*>(text), size}));
  }
  static void end_row(int, void* self) { static_cast<RowParser*>(self)->unfinished_ = false; }

  csv_parser parser_{};
  std::string_view rest_;
  Cells cells_;
  std::size_t lines_read_ = 0;
  std::size_t first_line_ = 0;
  bool unfinished_ = false;
};

Cells column_names(Cells headings) {
  for (std::string& heading : headings) heading = column_name(heading);
  return headings;
}

// A title or two may stand above the header.
std::optional<Cells> find_header(RowParser& rows, const Cells& known_columns) {
  constexpr std::size_t k_last_header_line = 20;
  for (std::optional<Cells> row; rows.line() < k_last_header_line && (row = rows.next());) {
    const Cells names = column_names(*row);
    if (std::find_first_of(names.begin(), names.end(), known_columns.begin(), known_columns.end()) != names.end()) {
      return names;
    }
  }
  return std::nullopt;
}

Json named_cells(const Cells& header, Cells cells, const std::string& place) {
  Json row;
  cells.resize(std::max(cells.size(), header.size()));
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i >= header.size() && !cells[i].empty()) {
      fail("{}: the row has more cells than the header. Put quotes around a cell that holds the separator.", place);
    }
    if (i >= header.size() || header[i].empty()) continue;
    if (row.find(header[i]) != nullptr) fail("{}: two columns are named \"{}\". Rename one.", place, header[i]);
    row.set(header[i], std::move(cells[i]));
  }
  return row;
}

std::string read_utf8(const std::string& path) {
  const std::string text = read_text(path);
  if (contains(text, '\0') || valid_utf8(text) != text) {
    fail("{}: the file is not UTF-8 text. Save it as \"CSV UTF-8\".", path);
  }
  // Text pasted into a spreadsheet brings no-break spaces, which would join the words of a command.
  return replace_all(with_unix_line_ends(text), "\u00A0", " ");
}

std::string csv_line(const Cells& cells) {
  Cells written;
  for (const std::string& cell : cells) {
    const bool formula = !trim(cell).empty() && contains("=+-@", trim(cell).front());
    const std::string text = (formula ? "'" : "") + valid_utf8(cell);
    std::string quoted(2 * text.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
    written.push_back(std::move(quoted));
  }
  return join(written, ",") + "\r\n";
}

}  // namespace

std::string column_name(std::string_view heading) {
  return join(split_words(replace_all(to_lower(heading), "-", " ")), "_");
}

const Json& cell_of(const Json& row, std::string_view column) {
  const Json* exact = row.find(column);
  return exact != nullptr ? *exact : row[column_name(column)];
}

std::string cell_text(const Json& cell) { return cell.is_string() || cell.is_null() ? cell.text() : cell.dump(); }

void read_csv(const std::string& path, const Cells& known_columns,
              const std::function<void(Json row, std::size_t line)>& on_row) {
  const std::string text = read_utf8(path);
  for (const char separator : {',', ';', '\t', '|'}) {
    RowParser rows(text, separator);
    const std::optional<Cells> header = find_header(rows, known_columns);
    if (!header) continue;
    while (std::optional<Cells> cells = rows.next()) {
      const bool empty = std::all_of(cells->begin(), cells->end(), [](const auto& cell) { return cell.empty(); });
      if (empty || (column_name(cells->front()) == header->front() && column_names(*cells) == *header)) continue;
      on_row(named_cells(*header, std::move(*cells), fmt::format("{}:{}", path, rows.line())), rows.line());
    }
    if (!rows.has_bad_quote()) return;
    fail("{}:{}: a quote is misplaced or never closed. Put quotes around the whole cell, and double those inside it.",
         path, rows.line());
  }
  fail("{}: found no header row. It needs a column named {}.", path, join(known_columns, " or "));
}

std::string csv_record(const Json& row, bool first) {
  Cells names, cells;
  for (const auto& [name, value] : row.members()) {
    names.push_back(name);
    cells.push_back(cell_text(value));
  }
  return (first ? "\xEF\xBB\xBF" + csv_line(names) : "") + csv_line(cells);
}

}  // namespace riskgate
