#include <cstdint>
#include <cstdlib>

#include "analysis/programs/databases/database.h"
#include "base/text.h"
#include "syntax/sql/operations.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  sql::read_sql(text);
  sql::read_sql(text, sql::Language::mysql);
  Values words;
  for (const std::string_view word : split_words(text)) words.push_back(Value::of(word));
  read_redis(words);

  // Whatever the text is, it is only data inside a literal.
  if (!sql::read_sql("SELECT '" + replace_all(text, "'", "''") + "';").empty()) std::abort();
  return 0;
}
