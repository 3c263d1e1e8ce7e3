#include "measure/csv_file.h"

#include <gtest/gtest.h>

#include "base/error.h"
#include "base/text.h"
#include "support/files.h"

namespace riskgate {
namespace {

std::string read_back(std::string_view text) {
  const testing::ScratchFolder folder;
  std::string rows;
  try {
    read_csv(folder.write("f.csv", text), {"command"}, [&](const Json& row, std::size_t) { rows += row.dump(); });
  } catch (const Error& error) {
    return error.what();
  }
  return rows;
}

TEST(Csv, ReadsFilesAsSpreadsheetsSaveThem) {
  for (const char* text : {
           "command,file_path\n\"a; b,\n\n\"\"c\"\"\",\nls,x\n",
           "\xEF\xBB\xBF Command ; File Path;\r\n;;\r\n\"a; b,\r\n\r\n\"\"c\"\"\";;\r\n\r\nls;x",
           "sep=;\nCOMMAND;FILE-PATH\n\"a; b,\n\n\"\"c\"\"\"\nCOMMAND;FILE-PATH\nls ; x\n",
           "My calls\t\n\ncommand\tfile_path\r\"a; b,\r\r\"\"c\"\"\"\t\rls\tx\r",
       }) {
    EXPECT_EQ(read_back(text), R"({"command":"a; b,\n\n\"c\"","file_path":""}{"command":"ls","file_path":"x"})")
        << text;
  }
}

TEST(Csv, NamesWhatItCannotRead) {
  const std::pair<std::string_view, const char*> cases[] = {
      {"command\nls\n\"open\npwd\n", "f.csv:3: a quote is misplaced"},
      {"command\necho \"hi\"\n", "f.csv:2: a quote is misplaced"},
      {"command,cwd\n\necho a,b,/p\n", "f.csv:3: the row has more cells"},
      {"command,Command\na,b\n", "two columns are named"},
      {"cmd\nls\n", "needs a column named command"},
      {"", "found no header"},
      {"command\ncaf\xE9\n", "not UTF-8"},
  };
  for (const auto& [text, message] : cases) EXPECT_TRUE(contains(read_back(text), message)) << read_back(text);
}

TEST(Csv, NoCellIsAFormula) {
  EXPECT_EQ(csv_record(parse_json(R"({"a":"=1+1","b":" @x","c":"\t-2","d":"+a","e":"a \"b\"","f":null})"), false),
            "\"'=1+1\",\"' @x\",\"'\t-2\",\"'+a\",\"a \"\"b\"\"\",\"\"\r\n");
}

}  // namespace
}  // namespace riskgate
