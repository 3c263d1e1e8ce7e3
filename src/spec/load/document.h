#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "spec/load/syntax.h"
#include "spec/spec.h"

namespace riskgate {

// One parsed file. It finds a value's path and position only when something is to be said about that value.
class SpecDocument {
 public:
  enum class Part { key, value };

  // Our own files are vetted by the tests, so the hook skips the checks that only find mistakes.
  // The text must outlive the document.
  SpecDocument(std::string_view text, std::string_view file, SpecFormat format, bool built_in);

  const Json& root() const { return *root_; }
  SpecFormat format() const { return format_; }
  bool built_in() const { return built_in_; }
  // An empty spec that keeps the values alive.
  Spec new_spec() const;

  // "file:line:column: path: problem"
  std::string describe(const Json& value, Part part, std::string_view problem) const;
  void warn(const Json& value, Part part, std::string_view problem);
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  [[noreturn]] void report(const SyntaxError& error) const;
  void check_bytes() const;
  void parse();
  void check_shape(const Json& value, int depth) const;
  const Place& places() const;

  std::string_view text_;
  std::string_view file_;
  SpecFormat format_;
  bool built_in_;
  std::shared_ptr<const Json> root_;
  mutable std::optional<Place> places_;
  std::vector<std::string> warnings_;
};

}  // namespace riskgate
