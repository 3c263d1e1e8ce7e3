#include "agents/claude/settings/settings.h"
#include "agents/common/json_text.h"
#include "base/error.h"
#include "base/text.h"

namespace riskgate::claude {
namespace {

// One wrong type makes Claude Code drop the file without a word. This checks hooks.PreToolUse and the commonest keys.
class ShapeCheck {
 public:
  ShapeCheck(std::string_view text, std::string_view path) : text_(text), path_(path) {}

  void settings(const JsonSpan& root) const {
    require(root, "{", "the settings must be an object, in { }");
    member(root, "env", "{", "an object, in { }");
    member(root, "disableAllHooks", "tf", "true or false, without quotes");
    if (const JsonSpan* permissions = member(root, "permissions", "{", "an object, in { }")) {
      for (const char* rules : {"allow", "ask", "deny"}) member(*permissions, rules, "[", "a list, in [ ]");
    }
    const JsonSpan* hooks = member(root, "hooks", "{", "an object, in { }");
    const JsonSpan* groups = hooks != nullptr ? member(*hooks, "PreToolUse", "[", "a list, in [ ]") : nullptr;
    if (groups == nullptr) return;
    for (const JsonSpan& element : groups->children) group(element);
  }

 private:
  [[noreturn]] void mistake(const JsonSpan& span, std::string_view what) const {
    fail("{}:{}: {}", path_, line_at(text_, span.start), what);
  }

  // A value's first character gives its type.
  void require(const JsonSpan& span, std::string_view openers, std::string_view otherwise) const {
    if (!contains(openers, text_[span.open])) mistake(span, otherwise);
  }

  const JsonSpan* member(const JsonSpan& object, std::string_view key, std::string_view openers,
                         std::string_view type) const {
    const JsonSpan* found = object.find(key);
    if (found != nullptr) require(*found, openers, fmt::format("\"{}\" must be {}", key, type));
    return found;
  }

  void group(const JsonSpan& span) const {
    require(span, "{", "an entry of PreToolUse must be an object, in { }");
    member(span, "matcher", "\"", "text in quotes");
    const JsonSpan* handlers = member(span, "hooks", "[", "a list, in [ ]");
    if (handlers == nullptr) mistake(span, "this entry of PreToolUse needs a \"hooks\" list");
    for (const JsonSpan& element : handlers->children) handler(element);
  }

  void handler(const JsonSpan& span) const {
    require(span, "{", "a hook must be an object, in { }");
    const JsonSpan* type = member(span, "type", "\"", "text in quotes");
    if (type == nullptr) mistake(span, "this hook needs a \"type\"");
    const JsonSpan* timeout = member(span, "timeout", "0123456789", "a number of seconds, without quotes");
    if (timeout != nullptr && value_at(text_, *timeout).number() == 0) mistake(*timeout, "\"timeout\" must be above 0");
    if (value_at(text_, *type).text() != "command") return;
    if (member(span, "command", "\"", "text in quotes") == nullptr) mistake(span, "this hook needs a \"command\"");
    const JsonSpan* arguments = member(span, "args", "[", "a list, in [ ]");
    if (arguments == nullptr) return;
    for (const JsonSpan& argument : arguments->children) require(argument, "\"", "each of \"args\" must be in quotes");
  }

  std::string_view text_;
  std::string_view path_;
};

}  // namespace

Json parse_settings(std::string_view text, std::string_view path) {
  if (is_blank(text)) return Json::Object();
  ShapeCheck(text, path).settings(outline_json(text, path));
  return parse_json(text);
}

}  // namespace riskgate::claude
