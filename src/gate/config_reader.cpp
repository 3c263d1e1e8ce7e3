#include "gate/config_reader.h"

#include "base/error.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"
#include "gate/acts.h"
#include "gate/config_salvage.h"
#include "gate/toml.h"
#include "knowledge/hosts.h"
#include "secrets/redact.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_mistakes = 20;

[[noreturn]] void unknown_key(std::string_view key, const std::vector<std::string_view>& known) {
  const std::string hint = did_you_mean(key, known);
  fail("unknown key \"{}\"{}", key, hint.empty() ? "; the keys here are " + join(known, ", ") : hint);
}

const std::string& text_of(std::string_view key, const toml::node& value) {
  if (!value.is_string()) fail("{} must be text in quotes", key);
  return value.as_string()->get();
}

const std::string& choice_of(std::string_view key, const toml::node& value, std::string_view choices) {
  const std::string& text = text_of(key, value);
  for (std::string_view rest = choices; !rest.empty();) {
    if (take_word(rest) == text) return text;
  }
  const std::vector<std::string_view> names = split_words(choices);
  fail("{} must be one of {}, not \"{}\"{}", key, join(names, ", "), text, did_you_mean(text, names));
}

bool switch_of(std::string_view key, const toml::node& value) {
  if (!value.is_boolean()) fail("{} must be true or false, without quotes", key);
  return value.as_boolean()->get();
}

int whole_number_of(std::string_view key, const toml::node& value, int least, int most) {
  const std::optional<std::int64_t> number = value.value_exact<std::int64_t>();
  if (!number || *number < least || *number > most) fail("{} must be a whole number from {} to {}", key, least, most);
  return static_cast<int>(*number);
}

std::vector<std::string> texts_of(std::string_view key, const toml::node& value) {
  if (!value.is_array()) fail("{} must be a list of texts in [brackets]", key);
  std::vector<std::string> texts;
  for (const toml::node& item : *value.as_array()) texts.push_back(text_of(key, item));
  return texts;
}

// On the screen, such a line looks right.
std::string lookalike_hint(std::string_view text, std::size_t line) {
  const std::vector<std::string_view> lines = split_lines(text);
  const std::string name = line >= 1 && line <= lines.size() ? name_lookalike(lines[line - 1]) : "";
  return name.empty() ? "" : fmt::format("; the line has {}, so type it again", name);
}

std::string iso_text(const toml::date& date) {
  return fmt::format("{:04}-{:02}-{:02}", date.year, date.month, date.day);
}

std::string iso_text(const toml::date_time& moment) {
  return fmt::format("{}T{:02}:{:02}:{:02}", iso_text(moment.date), moment.time.hour, moment.time.minute,
                     moment.time.second);
}

Timestamp expiry_of(const toml::node& value) {
  std::string text = value.value_or(std::string());
  Timestamp offset = 0;
  if (const auto* date = value.as_date()) text = iso_text(date->get());
  if (const auto* moment = value.as_date_time()) {
    text = iso_text(moment->get());
    if (moment->get().offset) offset = Timestamp{moment->get().offset->minutes} * 60'000;
  }
  const std::optional<Timestamp> time = parse_timestamp(text);
  if (!time) fail("until must be a date, such as 2027-01-31");
  return contains(text, ':') ? *time - offset : *time + k_day;
}

std::string shown_value(const toml::node& value) {
  if (value.is_boolean()) return value.as_boolean()->get() ? "true" : "false";
  return value.is_integer() ? std::to_string(value.as_integer()->get()) : value.value_or(std::string());
}

class Reader {
 public:
  Reader(const ConfigSource& source, Config below) : source_(source), config_(std::move(below)) {}

  Config read(std::string_view text) {
    const toml::parse_result parsed = toml::parse(text);
    if (parsed) {
      read_table(parsed.table(), [this](std::string_view key, const toml::node& value) { read_top(key, value); });
    } else {
      const std::string_view mistake = parsed.error().description();
      // A bare word is taken for whatever starts with its letter: true, false, inf or nan.
      const bool bare_word = contains(mistake, "value type") || contains(mistake, "parsing boolean") ||
                             contains(mistake, "parsing floating-point");
      note(parsed.error().source(),
           fmt::format("{}{}{}", mistake, bare_word ? R"(; text goes in straight quotes, as in mode = "shadow")" : "",
                       lookalike_hint(text, parsed.error().source().begin.line)));
      for (const ListText& list : find_strict_lists(text)) salvage(list);
    }
    return std::move(config_);
  }

 private:
  // Nothing else is taken from a file that is not TOML: a guess at its trust or its mode could loosen the gate.
  void salvage(const ListText& list) {
    const toml::parse_result parsed = toml::parse(list.text);
    if (!parsed) return note_lost_list();
    lines_before_ = list.lines_before;
    read_table(parsed.table(), [this](std::string_view key, const toml::node& value) {
      if (key == "production") read_targets(key, value);
      if (key == "never" || key == "always_ask") read_top(key, value);
      if (!is_one_of(key, {"production", "never", "always_ask"})) note_lost_list();
    });
  }

  // A broken machine policy has its own, stricter answer.
  void note_lost_list() {
    if (source_.layer != Layer::machine) config_.file_with_lost_list = source_.path;
  }

  // A mistake may quote its value, and that may be a key pasted in the wrong place.
  void note(const toml::source_region& place, std::string_view mistake) {
    if (++mistakes_ > k_most_mistakes) return;
    config_.failures.push_back(source_.failure(fmt::format(
        "{}:{}:{}: {}", source_.path, lines_before_ + place.begin.line, place.begin.column, redact_secrets(mistake))));
  }

  // Goes on past a mistake, and says whether there was none.
  template <typename ReadValue>
  bool read_table(const toml::table& table, ReadValue read_value) {
    bool sound = true;
    for (const auto& [key, value] : table) {
      const std::size_t earlier_mistakes = mistakes_;
      try {
        read_value(key.str(), value);
      } catch (const Error& error) {
        note(key.source(), error.what());
        sound = false;
        // As under a misspelled header.
        if (const toml::table* refused = value.as_table()) {
          for (const auto& [inner, ignored] : *refused) {
            if (may_name_strict_list(inner.str())) note_lost_list();
          }
        }
      }
      if (mistakes_ > earlier_mistakes && may_name_strict_list(key.str())) note_lost_list();
    }
    return sound;
  }

  // A relative path starts at the config's folder, never at the project.
  std::string path_of(std::string_view key, const toml::node& value) const {
    const std::string path = expand_home(text_of(key, value), source_.home);
    return path.empty() || Path(path).is_absolute_here() ? path : Path(source_.path).parent() / path;
  }

  void note_setting(std::string key, const toml::node& value) {
    config_.settings.push_back({std::move(key), shown_value(value), source_.layer});
  }

  void read_top(std::string_view key, const toml::node& value) {
    if (key == "always_ask") {
      read_entries(key, value, config_.always_ask);
    } else if (key == "never") {
      read_entries(key, value, config_.never);
    } else if (key == "targets") {
      if (!value.is_table()) fail("targets must be a table: write [targets], then production = [\"...\"] below it");
      read_table(*value.as_table(),
                 [this](std::string_view name, const toml::node& item) { read_targets(name, item); });
    } else if (source_.layer == Layer::project) {
      fail("a project can only set always_ask, never and [targets] production; \"{}\" belongs in your own config", key);
    } else if (key == "mode") {
      config_.mode = mode_named(choice_of(key, value, "shadow controlled off")).value_or(Mode::controlled);
      if (source_.layer == Layer::user) config_.mode_line = static_cast<int>(value.source().begin.line);
    } else if (key == "spec") {
      const std::string& name = text_of(key, value);
      config_.spec = contains(name, '.') || contains(name, '/') ? path_of(key, value) : name;
    } else if (key == "judge") {
      config_.judge = judge_named(choice_of(key, value, "auto model local")).value_or(Judge::local);
    } else if (key == "on_ask") {
      config_.on_ask = choice_of(key, value, "ask deny") == "deny" ? OnAsk::deny : OnAsk::ask;
    } else if (key == "user_trust") {
      if (source_.layer != Layer::machine)
        fail("only the machine's policy, {}, can set user_trust", machine_policy_file());
      config_.user_trust = switch_of(key, value);
    } else if (key == "trust") {
      read_entries(key, value, config_.trust);
    } else if (key == "model") {
      if (!value.is_table()) fail("model must be a table: write [model], then name = \"...\" below it");
      read_table(*value.as_table(), [this](std::string_view name, const toml::node& item) { read_model(name, item); });
    } else if (key == "undo") {
      if (!value.is_table()) fail("undo must be a table: write [undo], then enabled = false below it");
      read_table(*value.as_table(), [this](std::string_view name, const toml::node& item) { read_undo(name, item); });
    } else {
      unknown_key(key, {"mode", "spec", "judge", "on_ask", "always_ask", "never", "user_trust", "model", "undo",
                        "targets", "trust"});
    }
    if (value.is_value()) note_setting(std::string(key), value);
  }

  static void refuse_top_level_key(std::string_view key) {
    if (is_one_of(key, {"mode", "spec", "judge", "on_ask", "always_ask", "never", "user_trust"})) {
      fail("{} must come before the first [table] of the file", key);
    }
  }

  void read_model(std::string_view key, const toml::node& value) {
    ModelSettings& model = config_.model;
    if (key == "base_url") {
      model.base_url = text_of(key, value);
    } else if (key == "name") {
      model.name = text_of(key, value);
    } else if (key == "api_key_env") {
      model.api_key_env = text_of(key, value);
    } else if (key == "api_key_file") {
      model.api_key_file = path_of(key, value);
    } else if (key == "ca_file") {
      model.ca_file = path_of(key, value);
    } else if (key == "timeout_ms") {
      model.timeout_ms = whole_number_of(key, value, k_least_timeout_ms, k_most_timeout_ms);
    } else {
      refuse_top_level_key(key);
      unknown_key(key, {"base_url", "name", "api_key_env", "api_key_file", "ca_file", "timeout_ms"});
    }
    note_setting(fmt::format("model.{}", key), value);
  }

  void read_targets(std::string_view key, const toml::node& value) {
    refuse_top_level_key(key);
    if (!is_one_of(key, {"production", "disposable"})) unknown_key(key, {"production", "disposable"});
    if (key == "disposable" && source_.layer == Layer::project)
      fail("only your own config can call a target disposable");
    std::vector<std::string>& globs = key == "production" ? config_.targets.production : config_.targets.disposable;
    for (const std::string& text : texts_of(key, value)) {
      // A host that is pasted as an address would never match.
      const std::string glob = to_lower(trim(without_lookalikes(text)));
      if (glob.empty()) fail("{} has an empty name", key);
      globs.push_back(contains(glob, "://") ? host_of(glob) : glob);
      config_.settings.push_back({fmt::format("targets.{}", key), globs.back(), source_.layer});
    }
  }

  void read_undo(std::string_view key, const toml::node& value) {
    UndoSettings& undo = config_.undo;
    // It is on by default, so a line with a mistake was meant to switch it off.
    if (key.starts_with("secret")) undo.secrets = false;
    if (key == "enabled") {
      undo.enabled = switch_of(key, value);
    } else if (key == "secrets") {
      undo.secrets = switch_of(key, value);
    } else if (key == "max_mb") {
      undo.max_mb = whole_number_of(key, value, 1, 1'000'000);
    } else if (key == "days") {
      undo.days = whole_number_of(key, value, 1, 365);
    } else {
      refuse_top_level_key(key);
      unknown_key(key, {"enabled", "secrets", "max_mb", "days"});
    }
    note_setting(fmt::format("undo.{}", key), value);
  }

  void read_entries(std::string_view key, const toml::node& value, std::vector<Entry>& entries) {
    if (!value.is_array()) fail("{0} must be a list: write [[{0}]] above each entry", key);
    for (const toml::node& item : *value.as_array()) {
      if (item.is_table()) {
        read_entry(*item.as_table(), entries);
      } else {
        note(item.source(),
             fmt::format("an entry of {} must be a table, such as {{ command = \"make release\" }}", key));
      }
    }
  }

  // An entry with a mistake is left out whole: without its project or its date it would trust more than was meant.
  void read_entry(const toml::table& table, std::vector<Entry>& entries) {
    Entry entry{.first_line = static_cast<int>(table.source().begin.line), .layer = source_.layer};
    const bool sound = read_table(table, [&entry](std::string_view key, const toml::node& value) {
      entry.last_line = std::max(entry.last_line, static_cast<int>(value.source().end.line));
      read_entry_value(key, value, entry);
    });
    if (!sound) return;
    try {
      validate_entry(entry, &entries == &config_.trust);
      entries.push_back(std::move(entry));
    } catch (const Error& error) {
      note(table.source(), error.what());
    }
  }

  static void validate_entry(const Entry& entry, bool is_trust) {
    if (entry.pattern.empty()) fail("an entry needs one of command, path, tool and rule");
    validate_pattern(entry);
    const bool has_place = !entry.target.empty() || entry.context || !entry.folder.empty();
    if (has_place && (!is_trust || entry.kind == Entry::Kind::path)) {
      fail("target, context and folder only narrow a trusted command, tool or rule");
    }
    if (!is_trust && !(entry.acts.empty() && entry.conversation.empty()))
      fail("acts and conversation only narrow trust");
    if (is_trust && !entry.reason.empty()) fail("only always_ask and never take a reason; here, use a # comment");
    if (!entry.fingerprint.empty() && !entry.context) fail("a fingerprint needs its context");
  }

  static void read_entry_value(std::string_view key, const toml::node& value, Entry& entry) {
    if (const std::optional<Entry::Kind> kind = entry_kind_named(key)) {
      if (!entry.pattern.empty()) fail("an entry takes only one of command, path, tool and rule");
      entry.kind = *kind;
      entry.pattern = text_of(key, value);
      if (entry.pattern.empty()) fail("the {} is empty", key);
    } else if (key == "target") {
      entry.target = text_of(key, value);
    } else if (key == "acts") {
      entry.acts = texts_of(key, value);
      if (entry.acts.empty()) fail("acts is empty; leave it out to trust any act");
      for (const std::string& act : entry.acts) validate_act(act);
    } else if (key == "context") {
      entry.context = texts_of(key, value);
    } else if (key == "folder") {
      entry.folder = text_of(key, value);
    } else if (key == "fingerprint") {
      entry.fingerprint = text_of(key, value);
    } else if (key == "conversation") {
      entry.conversation = text_of(key, value);
      if (entry.conversation.empty()) fail("conversation is empty; leave it out to trust this in any");
    } else if (key == "project") {
      entry.project = text_of(key, value);
      if (!Path(entry.project).is_absolute_here() && !entry.project.starts_with('~'))
        fail("project must start with / or ~");
    } else if (key == "reason") {
      entry.reason = text_of(key, value);
    } else if (key == "until") {
      entry.until = expiry_of(value);
    } else {
      refuse_top_level_key(key);
      unknown_key(key, {"command", "path", "tool", "rule", "target", "acts", "context", "folder", "fingerprint",
                        "conversation", "project", "until", "reason"});
    }
  }

  const ConfigSource& source_;
  Config config_;
  std::size_t mistakes_ = 0;
  std::size_t lines_before_ = 0;  // Of the part of the file that is being read.
};

}  // namespace

Config read_config(std::string_view text, const ConfigSource& source, Config below) {
  return Reader(source, std::move(below)).read(text);
}

}  // namespace riskgate
