#include "world/conversation.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

constexpr std::string_view k_call_start = "#call1 ";  // With the format's version.

// A subject may hold any byte, but these would read as damage. The escape sign itself must stay first.
constexpr std::pair<std::string_view, std::string_view> k_subject_escapes[] = {
    {"%", "%p"}, {"#", "%h"}, {"\n", "%n"}, {{"\0", 1}, "%z"}};

std::string escaped_subject(std::string subject) {
  for (const auto& [byte, escape] : k_subject_escapes) {
    if (contains(subject, byte)) subject = replace_all(subject, byte, escape);
  }
  return subject;
}

std::string unescaped_subject(std::string_view text) {
  std::string subject(text);
  for (auto row = std::rbegin(k_subject_escapes); row != std::rend(k_subject_escapes); ++row)
    subject = replace_all(subject, row->second, row->first);
  return subject;
}

std::string as_word(std::string_view text) {
  const auto breaks_line = [](char c) { return is_space(c) || c == '#' || c == '\0'; };
  const bool is_plain = !text.empty() && text.size() < 200 && std::none_of(text.begin(), text.end(), breaks_line);
  return std::string(is_plain ? text : "-");
}

CallMark mark_on(std::string_view line) {
  const auto word = [&line] {
    const std::string_view next = take_until(line, ' ');
    return std::string(next == "-" ? "" : next);
  };
  return {.time = parse_integer(word()).value_or(0),
          .id = word(),
          .subagent = word(),
          .turn = word(),
          .offset = static_cast<std::size_t>(parse_integer(word()).value_or(0)),
          .was_held = word() != "passed"};
}

}  // namespace

std::string memory_lines(const CallMark& call, const std::vector<Trace>& traces) {
  std::string lines =
      fmt::format("{}{} {} {} {} {} {}\n", k_call_start, call.time, as_word(call.id), as_word(call.subagent),
                  as_word(call.turn), call.offset, call.was_held ? "held" : "passed");
  for (const Trace& trace : traces) {
    lines += fmt::format("{} {} {}\n", static_cast<char>(trace.kind), trace.number, escaped_subject(trace.subject));
  }
  return lines;
}

void Conversation::add(std::string lines) { absorb(std::move(lines)); }

void Conversation::absorb(std::string lines) const {
  std::string_view rest = texts_.emplace_front(std::move(lines));
  // A full disk cuts a write short, and a power cut leaves zeros.
  is_damaged_ = is_damaged_ || (!rest.empty() && !rest.ends_with('\n')) || contains(rest, '\0');
  std::string_view call;
  while (!rest.empty() && !is_damaged_) {
    std::string_view line = take_until(rest, '\n');
    const bool is_call = consume_prefix(line, k_call_start);
    // Another hook has written on after a line that was cut short.
    is_damaged_ = contains(line, '#');
    if (is_call) {
      call = line;
      if (!first_call_) first_call_ = mark_on(call).time;
      continue;
    }
    const std::string_view kind = take_until(line, ' ');
    const std::optional<long long> number = parse_integer(take_until(line, ' '));
    is_damaged_ = is_damaged_ || call.empty() || kind.size() != 1 || !number;
    if (contains(line, '%')) line = texts_.emplace_front(unescaped_subject(line));
    if (!is_damaged_) entries_.push_back({static_cast<Trace::Kind>(kind.front()), *number, line, call});
  }
  if (!is_damaged_) return;
  entries_.clear();
  first_call_.reset();
}

const std::vector<Conversation::Entry>& Conversation::entries() const {
  if (sources_.memory) absorb(std::exchange(sources_.memory, nullptr)());
  return entries_;
}

Fate Conversation::fate_of(const Entry& entry) const {
  const auto [known, is_new] = fates_.try_emplace(entry.call, Fate::unknown);
  if (is_new && sources_.fate_of) known->second = sources_.fate_of(mark_on(entry.call));
  return known->second;
}

// The result of the very last call may not be in the transcript yet.
bool Conversation::took_place(const Entry& entry) const {
  const Fate fate = fate_of(entry);
  return fate == Fate::unknown ? !mark_on(entry.call).was_held : fate == Fate::ran || fate == Fate::approved;
}

PathHistory Conversation::history_of(std::string_view path) const {
  PathHistory history;
  const Entry* made = nullptr;
  const Entry* replaced = nullptr;
  bool holds_older = false;
  for (const Entry& entry : entries()) {
    const bool is_above = path.starts_with(entry.subject) && is_within(path, entry.subject);
    if (entry.kind == Trace::Kind::seen && made == nullptr && is_within(entry.subject, path)) holds_older = true;
    const bool is_itself = is_above && entry.subject.size() == path.size();
    if (entry.kind == Trace::Kind::moved_in && (is_above || is_within(entry.subject, path))) {
      made = replaced = nullptr;
      history.was_seen = true;
    } else if (entry.kind == Trace::Kind::made && is_above) {
      if (entry.number == 0 || !holds_older) made = &entry;
    } else if (entry.kind == Trace::Kind::deleted && is_above) {
      if (made != nullptr && is_within(made->subject, entry.subject)) made = nullptr;
      replaced = nullptr;
    } else if (entry.kind == Trace::Kind::replaced && is_itself) {
      replaced = &entry;
    } else if (entry.kind == Trace::Kind::seen && is_itself && !std::exchange(history.was_seen, true)) {
      history.first_seen_modified = entry.number;
    }
  }
  if (made != nullptr && took_place(*made)) history.made = mark_on(made->call).time;
  history.is_replaced = replaced != nullptr && took_place(*replaced);
  return history;
}

Answered Conversation::answers_to(std::string_view subject) const {
  const auto is_it = [&](const Entry& entry) { return entry.kind == Trace::Kind::asked && entry.subject == subject; };
  const auto latest = std::find_if(entries().rbegin(), entries().rend(), is_it);
  if (latest == entries().rend()) return {};
  const bool was_shown = latest->number == 0;
  const Fate fate = fate_of(*latest);
  Answered answered{.was_asked = was_shown || sources_.running_approves,
                    .was_refused = was_shown && fate == Fate::refused};
  const bool has_run = fate == Fate::ran || fate == Fate::approved;
  if (was_shown ? fate == Fate::approved : has_run && sources_.running_approves)
    answered.approved = mark_on(latest->call);
  return answered;
}

// The memory may have been lost, or riskgate installed, in the middle of the conversation.
void Conversation::recover_hazards() const {
  const auto traces_before = std::exchange(sources_.traces_before, nullptr);
  const auto has = [this](Trace::Kind kind, std::int64_t number) {
    return std::any_of(entries().begin(), entries().end(),
                       [&](const Entry& entry) { return entry.kind == kind && entry.number == number; });
  };
  if (!traces_before || has(Trace::Kind::caught_up, 0)) return;
  for (Trace& trace : traces_before(first_call_.value_or(std::numeric_limits<Timestamp>::max()))) {
    // A tunnel that the memory has on that port is the later one.
    if (trace.kind == Trace::Kind::wipes || (trace.kind == Trace::Kind::tunnel && !has(trace.kind, trace.number)))
      recovered_.push_back(std::move(trace));
  }
  recovered_.push_back({Trace::Kind::caught_up});
  for (const Trace& trace : recovered_) entries_.push_back({trace.kind, trace.number, trace.subject});
}

std::string Conversation::tunnel_at(long long port) const {
  recover_hazards();
  const auto is_it = [&](const Entry& entry) { return entry.kind == Trace::Kind::tunnel && entry.number == port; };
  const auto latest = std::find_if(entries().rbegin(), entries().rend(), is_it);
  return std::string(latest == entries().rend() ? "" : latest->subject);
}

std::vector<std::string> Conversation::wiping_tests() const {
  recover_hazards();
  std::vector<std::string> paths;
  for (const Entry& entry : entries()) {
    if (entry.kind == Trace::Kind::wipes && std::find(paths.begin(), paths.end(), entry.subject) == paths.end())
      paths.emplace_back(entry.subject);
  }
  return paths;
}

bool Conversation::is_newborn(std::string_view path, Timestamp birth) const {
  const std::optional<Timestamp> start = sources_.start ? sources_.start() : std::nullopt;
  // Times are in whole milliseconds, so a tie may be a file from just before.
  if (!start || birth <= *start || history_of(path).was_seen) return false;
  // An edit saves by rename, which gives an old file a new birth time. The memory knows of edits since it began.
  return (first_call_ && *first_call_ < birth) || !sources_.has_named(file_name(path));
}

}  // namespace riskgate
