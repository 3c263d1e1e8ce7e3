#include "analysis/programs/rules/command_line.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <span>

#include "base/glob.h"
#include "base/text.h"
#include "knowledge/harm.h"
#include "knowledge/names.h"

namespace riskgate {
namespace {

template <typename Matches>
bool any_name(std::string_view names, Matches matches) {
  while (!names.empty()) {
    if (matches(take_until(names, '|'))) return true;
  }
  return false;
}

std::string_view without_sign(std::string_view flag) {
  return flag.substr(std::min(flag.find_first_not_of("-/"), flag.size()));
}

bool is_assignment(std::string_view word) {
  const std::string_view name = word.substr(0, word.find('='));
  return name.size() < word.size() && !name.empty() && std::all_of(name.begin(), name.end(), is_word_char);
}

bool is_group(const Subcommand& subcommand) { return subcommand.names() == "**"; }

bool has_groups(const Program* program) {
  return std::any_of(program->subcommands.begin(), program->subcommands.end(), is_group);
}

bool is_off(const std::optional<Value>& value) {
  return value && is_one_of(to_lower(value->text), {"false", "$false", "0"});
}

// A reader that is handed all the words knows the flags among them.
bool leaves_flags_to_reader(const Program& entry) {
  if (entry.rules.size() != 1) return false;
  const ProgramRule& rule = entry.rules.front();
  return rule.reader && !rule.subjects.empty() && rule.subjects.back() == "words";
}

class Matcher {
 public:
  Matcher(const Program& program, const Values& words) : words_(words) {
    enter(program, program.name);
    found_.is_cmdlet = program.is_cmdlet();
  }

  CommandLine run(bool with_gaps, std::vector<WordRole>* roles = nullptr) {
    while (next_ < words_.size() && found_.entry != nullptr) {
      const Value& word = words_[next_++];
      const bool follows_unknown_flag = std::exchange(unknown_flag_is_last_, false);
      WordRole role = WordRole::flag;
      if (!flags_ended() && word.text == "--") {
        found_.before_separator = found_.operands.size();
      } else if (flags_ended() || !take_and_respell_flag(word)) {
        const Program* outer = found_.entry;
        take_operand(word, follows_unknown_flag);
        const bool is_subcommand = found_.entry != outer && found_.entry != nullptr && !found_.is_guessed;
        role = follows_unknown_flag && !is_subcommand ? WordRole::maybe_value : WordRole::operand;
      }
      if (roles == nullptr) continue;
      roles->push_back(role);
      roles->resize(next_, WordRole::value);
    }
    drop_withdrawn();
    if (with_gaps) weigh_unlisted();
    return std::move(found_);
  }

  std::vector<std::vector<std::string>> respell() {
    for (const Value& word : words_) spellings_.push_back({word.text});
    run(false);
    return std::move(spellings_);
  }

 private:
  bool take_and_respell_flag(const Value& word) {
    const std::size_t place = next_ - 1;
    const std::size_t first = found_.flags.size();
    const std::size_t unlisted = unlisted_.size();
    if (!take_flag(word)) return false;
    if (spellings_.empty() || first == found_.flags.size()) return true;
    std::vector<std::string> plain;
    for (const auto& [flag, value] : std::span(found_.flags).subspan(first)) {
      const std::string_view name = flag->names.substr(0, flag->names.find('|'));
      const bool takes_several = flag->type == ValueType::command || flag->takes == FlagForm::Takes::named_value;
      if (!name.starts_with('-') || name.ends_with('*') || takes_several) return true;
      plain.emplace_back(name);
      if (value.text.empty() || next_ > place + 1) continue;
      if (flag->takes == FlagForm::Takes::value) {
        plain.push_back(value.text);
      } else {
        plain.back() += '=' + value.text;
      }
    }
    // A cluster's other letters have no name to go by.
    if (unlisted_.size() > unlisted) plain.insert(plain.begin(), word.text);
    spellings_[place] = std::move(plain);
    return true;
  }

  void enter(const Program& program, std::string_view name) {
    Syntax& syntax = found_.syntax;
    if (syntax.flags_first) visible_.clear();
    visible_.push_back(&program);
    const Syntax outer = std::exchange(syntax, program.syntax);
    syntax.any_flags |= outer.any_flags && !outer.flags_first;
    syntax.long_flags |= outer.long_flags;
    syntax.windows |= outer.windows;
    syntax.help_word |= outer.help_word;
    found_.entry = &program;
    add_to_name(name);
    found_.before_separator = std::string_view::npos;
  }

  void add_to_name(std::string_view word) {
    found_.id.append(found_.id.empty() ? "" : ".").append(word);
    found_.title.append(found_.title.empty() ? "" : " ").append(word);
  }

  bool is_tool() const { return found_.id.starts_with("mcp:"); }

  bool flags_ended() const {
    const std::size_t count = found_.operands.size();
    const std::vector<Operand>& declared = found_.entry->operands;
    const bool in_command = !declared.empty() && declared.back().type == ValueType::command && count >= declared.size();
    return found_.before_separator != std::string_view::npos || in_command || (found_.syntax.flags_first && count > 0);
  }

  void add_gap(Gap::Kind kind, std::string_view word, const Facts& facts = {}) {
    found_.gaps.push_back({kind, fmt::format("{} {}", found_.title, word), k_no_command, facts});
  }

  void take_operand(const Value& word, bool follows_unknown_flag) {
    const Program& entry = *found_.entry;
    if (found_.operands.empty() && found_.syntax.assignments && is_assignment(word.text)) {
      std::string_view text = word.text;
      const std::string_view name = take_until(text, '=');
      found_.assignments.emplace_back(name, word.with_text(text));
      return;
    }
    const bool stands_alone = found_.operands.empty() && next_ == words_.size() && !follows_unknown_flag;
    if (found_.syntax.help_word && word.text == "help" && stands_alone) found_.wants_help = true;
    if (!found_.operands.empty() || entry.subcommands.empty()) return found_.operands.push_back(word);
    if (enter_subcommand(found_.syntax.windows ? to_lower(word.text) : word.text)) return;
    if (entry.operands.empty() && pass_group(word, follows_unknown_flag)) return;
    // The word may be the value of that flag, and the subcommand still to come.
    if (follows_unknown_flag && next_ < words_.size() && entry.operands.empty()) return;
    if (word.text == "help" || !entry.operands.empty()) {
      found_.wants_help = found_.wants_help || word.text == "help";
      return found_.operands.push_back(word);
    }
    add_gap(word.known() ? Gap::Kind::unknown_subcommand : Gap::Kind::runtime_word, word.text);
    found_.entry = nullptr;
  }

  // A name spelled out beats a pattern, wherever each stands.
  bool enter_subcommand(std::string_view word) {
    for (const bool exactly : {true, false}) {
      for (const Subcommand& subcommand : found_.entry->subcommands) {
        if (is_group(subcommand)) continue;
        if (exactly ? !subcommand.has_name(word) : !any_glob_matches(subcommand.names(), word)) continue;
        found_.is_guessed |= !exactly && !is_tool();
        enter(subcommand.program(), word);
        return true;
      }
    }
    return false;
  }

  // Under `sub **`, as in `gcloud compute instances delete`, the verb may come after any number of other words.
  bool pass_group(const Value& word, bool may_be_value) {
    const auto top = std::find_if(visible_.begin(), visible_.end(), has_groups);
    if (top == visible_.end()) return false;
    found_.entry = *top;
    found_.syntax.closed = true;
    found_.is_guessed = true;
    visible_.erase(top + 1, visible_.end());
    if (enter_subcommand(word.text)) return true;
    if (!word.known()) found_.gaps.push_back({Gap::Kind::runtime_word, word.text});
    if (word.known() && !may_be_value) add_to_name(word.text);
    return true;
  }

  template <typename Matches>
  const FlagForm* find_flag(Matches matches) const {
    for (auto program = visible_.rbegin(); program != visible_.rend(); ++program) {
      for (const FlagForm& flag : (*program)->flags) {
        if (any_name(flag.names, matches)) return &flag;
      }
    }
    return nullptr;
  }

  const FlagForm* flag_named(std::string_view given) const {
    const Syntax& syntax = found_.syntax;
    return find_flag([&](std::string_view name) {
      const bool in_any_case = syntax.windows || syntax.powershell;
      const bool with_any_sign = in_any_case || (syntax.long_flags && given.starts_with('-'));
      std::string_view text = with_any_sign ? without_sign(given) : given;
      if (with_any_sign) name = without_sign(name);
      if (name.ends_with('*')) {
        name.remove_suffix(1);
        text = text.substr(0, name.size());
      }
      return in_any_case ? equals_ignoring_case(name, text) : name == text;
    });
  }

  // PowerShell and GNU programs take any start of a name. The first that is declared wins.
  const FlagForm* flag_abbreviated(std::string_view given) const {
    return find_flag([&](std::string_view name) { return equals_ignoring_case(name.substr(0, given.size()), given); });
  }

  bool looks_like_flag(const Value& word) const {
    const std::string_view text = word.text;
    if (text.size() < 2) return false;
    // The temp folder is spelled /tmp on Windows too.
    if (text == "/tmp" || text.starts_with("/tmp\\")) return false;
    if (text.starts_with('/') && found_.syntax.windows)
      return !contains(without_sign(text.substr(0, text.find(':'))), '/');
    return text.starts_with('-') && !contains(text.substr(0, text.find_first_of("=:")), ' ');
  }

  bool take_flag(const Value& word) {
    const Syntax& syntax = found_.syntax;
    const std::string_view text = word.text;
    const std::size_t sign = text.find_first_of(syntax.powershell ? ":" : syntax.windows ? ":=" : "=");
    const std::string_view name = text.substr(0, sign);
    const auto attached =
        sign == std::string_view::npos ? std::nullopt : std::optional(word.with_text(text.substr(sign + 1)));
    const bool is_flag = looks_like_flag(word);
    // A flag such as dd's of=FILE has no dash, and one of env's is nothing else.
    const bool may_be_listed = is_flag || text == "-" || (attached && !syntax.powershell && !syntax.windows);
    const FlagForm* flag = may_be_listed ? flag_named(name) : nullptr;
    if (flag == nullptr && is_flag && syntax.powershell) flag = flag_abbreviated(name);
    const bool clusters = !syntax.long_flags && !syntax.windows && !syntax.powershell;
    // The value of `cut -d=` is the sign itself.
    if (flag != nullptr && !(clusters && sign == 2 && text.size() == 3)) {
      give(*flag, attached);
      return true;
    }
    const bool is_cluster = clusters && text.size() > 1 && text[0] == '-' && text[1] != '-';
    if (!is_flag && (!is_cluster || flag_named(text.substr(0, 2)) == nullptr)) return false;
    if (asks_for_help(text)) {
      found_.wants_help = true;
    } else if (is_cluster) {
      take_cluster(word);
    } else {
      take_unknown(name, attached);
    }
    return true;
  }

  bool asks_for_help(std::string_view flag) const {
    const bool stands_alone = found_.operands.empty() && next_ == words_.size();
    return is_one_of(flag, {"--help", "-help", "/?", "-?"}) || (stands_alone && flag == "-h") ||
           (words_.size() == 2 && is_one_of(flag, {"--version", "-version", "-v", "-V"}));
  }

  void take_cluster(const Value& word) {
    const std::string_view text = word.text;
    for (std::size_t i = 1; i < text.size(); ++i) {
      const FlagForm* flag = flag_named(std::string{'-', text[i]});
      if (flag == nullptr) {
        // It may be no cluster at all, as -overwrite is not.
        if (!is_digit(text[i])) note_unlisted(text.substr(0, text.find('=')), i + 1 == text.size());
      } else if (flag->takes == FlagForm::Takes::nothing || i + 1 == text.size()) {
        give(*flag, std::nullopt);
      } else {
        return give(*flag, word.with_text(text.substr(i + 1)));
      }
    }
  }

  void take_unknown(std::string_view name, const std::optional<Value>& attached) {
    if (const FlagForm* undone =
            name.starts_with("--no-") ? flag_named(fmt::format("--{}", name.substr(5))) : nullptr) {
      return withdraw(*undone);
    }
    // Where not every flag is listed, a start of one name may be the whole of another.
    if (const FlagForm* flag = name.starts_with("--") && !found_.syntax.any_flags ? flag_abbreviated(name) : nullptr) {
      add_gap(Gap::Kind::unknown_flag, name);
      return give(*flag, attached);
    }
    note_unlisted(name, !attached, is_off(attached));
  }

  void note_unlisted(std::string_view name, bool may_take_next, bool is_turned_off = false) {
    constexpr std::size_t k_most_weighed = 200;
    if (unlisted_.size() < k_most_weighed && (unlisted_.empty() || unlisted_.back().name != name)) {
      unlisted_.push_back({name, found_.syntax.any_flags, is_turned_off});
    }
    unknown_flag_is_last_ = may_take_next;
  }

  // Only the innermost entry tells what an unlisted flag might change, so this comes last. One gap says enough.
  void weigh_unlisted() {
    if (unlisted_.empty() || found_.entry == nullptr) return;
    const auto is_unexpected = [](const Unlisted& flag) { return !flag.is_tolerated; };
    auto flag = std::find_if(unlisted_.begin(), unlisted_.end(), is_unexpected);
    if (flag == unlisted_.end() && (found_.wants_help || leaves_flags_to_reader(*found_.entry))) return;
    for (const Unlisted& given : unlisted_) {
      if (given.is_turned_off || !names_harm(given.name)) continue;
      return add_gap(Gap::Kind::unknown_flag, given.name, {Fact::named_harmful});
    }
    // A tool's name says what it does, and its arguments are named, so none can pass for another.
    if (flag == unlisted_.end() && !is_tool() && can_do_harm(*found_.entry)) flag = unlisted_.begin();
    if (flag != unlisted_.end()) add_gap(Gap::Kind::unknown_flag, flag->name);
  }

  void give(const FlagForm& flag, std::optional<Value> value) {
    const bool is_switch = flag.takes == FlagForm::Takes::nothing;
    if (is_switch && is_off(value)) return withdraw(flag);
    if (flag.takes == FlagForm::Takes::named_value) value = take_named_value(std::move(value));
    if (!value && flag.takes == FlagForm::Takes::value && next_ < words_.size()) value = words_[next_++];
    if (flag.type == ValueType::opaque) add_gap(Gap::Kind::opaque, flag.names.substr(0, flag.names.find('|')));
    found_.flags.push_back({&flag, std::move(value).value_or(Value())});
    if (flag.type != ValueType::command) return;
    for (; next_ < words_.size(); ++next_) found_.flags.push_back({&flag, words_[next_]});
  }

  // Two words, as NAME=VALUE. The name may have been attached to the flag.
  Value take_named_value(std::optional<Value> name) {
    Values pair;
    if (name) pair.push_back(std::move(*name));
    while (pair.size() < 2 && next_ < words_.size()) pair.push_back(words_[next_++]);
    return join_values(pair, "=");
  }

  void withdraw(const FlagForm& flag) { withdrawn_before_[&flag] = found_.flags.size(); }

  // In one pass at the end, since a pass for each --no-flag would be quadratic.
  void drop_withdrawn() {
    if (withdrawn_before_.empty()) return;
    std::vector<CommandLine::GivenFlag> given = std::exchange(found_.flags, {});
    for (std::size_t i = 0; i < given.size(); ++i) {
      if (i >= withdrawn_before_[given[i].flag]) found_.flags.push_back(std::move(given[i]));
    }
  }

  struct Unlisted {
    std::string_view name;
    bool is_tolerated;  // By `any-flags`.
    bool is_turned_off;
  };

  const Values& words_;
  std::vector<Unlisted> unlisted_;
  std::size_t next_ = 1;
  std::vector<const Program*> visible_;  // The entries whose flags apply here.
  std::map<const FlagForm*, std::size_t> withdrawn_before_;
  bool unknown_flag_is_last_ = false;
  CommandLine found_;
  std::vector<std::vector<std::string>> spellings_;  // Empty unless they are wanted.
};

// Operands after the one that takes many are counted from the end.
std::pair<std::size_t, std::size_t> operand_range(const CommandLine& arguments, std::string_view name) {
  const std::vector<Operand>& declared = arguments.entry->operands;
  const std::size_t count = arguments.operands.size();
  std::size_t start = 0;
  for (std::size_t i = 0; i < declared.size() && start < count; ++i) {
    const std::size_t later = declared.size() - i - 1;
    const std::size_t end = declared[i].many ? std::max(start, count - std::min(later, count)) : start + 1;
    if (declared[i].name == name) return {start, end};
    start = end;
  }
  return {0, 0};
}

}  // namespace

Values CommandLine::values(std::string_view name) const {
  const auto [start, end] = operand_range(*this, name);
  Values found(operands.begin() + static_cast<std::ptrdiff_t>(start),
               operands.begin() + static_cast<std::ptrdiff_t>(end));
  for (const GivenFlag& given : flags) {
    if (!given.flag->has_name(name)) continue;
    if (given.flag->type != ValueType::at_path) {
      found.push_back(given.value);
    } else if (given.value.text.starts_with('@')) {
      found.push_back(given.value.with_text(std::string_view(given.value.text).substr(1)));
    }
  }
  return found;
}

bool CommandLine::has(std::string_view name) const {
  const auto [start, end] = operand_range(*this, name);
  return start < end ||
         std::any_of(flags.begin(), flags.end(), [&](const GivenFlag& given) { return given.flag->has_name(name); });
}

CommandLine match_arguments(const Program& program, const Values& words) { return Matcher(program, words).run(true); }

CommandLine sort_arguments(const Program& program, const Values& words) { return Matcher(program, words).run(false); }

std::vector<std::vector<std::string>> match_spellings(const Program& program, const Values& words) {
  return Matcher(program, words).respell();
}

std::vector<WordRole> match_roles(const Program& program, const Values& words) {
  std::vector<WordRole> roles{WordRole::operand};
  Matcher(program, words).run(false, &roles);
  return roles;
}

}  // namespace riskgate
