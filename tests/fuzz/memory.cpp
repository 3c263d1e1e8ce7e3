// A conversation's memory: the input as its file, and the input as what a call has to remember. Its first
// line is also tried as the name of a single Yes, whose file is empty.
#include "base/os/file.h"
#include "fuzz/input.h"
#include "store/memory_file.h"
#include "store/once.h"
#include "support/files.h"
#include "world/conversation.h"

namespace riskgate::fuzzing {
namespace {

Conversation conversation_with(const std::string& memory) {
  return Conversation({.memory = [memory] { return memory; },
                       .fate_of = [](const CallMark& call) { return static_cast<Fate>(call.offset % 5); },
                       .start = [] { return Timestamp{1}; },
                       .has_named = [](std::string_view) { return true; },
                       .traces_before = [](Timestamp) { return std::vector<Trace>(); },
                       .running_approves = memory.size() % 2 == 0});
}

// Asks every question about what the lines name.
bool knows_anything(const std::string& memory) {
  constexpr std::size_t k_most_lines = 24;
  const Conversation conversation = conversation_with(memory);
  bool knows = !conversation.wiping_tests().empty();
  std::vector<std::string_view> lines = split(memory, '\n');
  lines.resize(std::min(lines.size(), k_most_lines));
  for (std::string_view subject : lines) {
    take_until(subject, ' ');
    const long long number = parse_integer(take_until(subject, ' ')).value_or(0);
    const PathHistory history = conversation.history_of(subject);
    const Answered answered = conversation.answers_to(subject);
    require(!answered.approved || (answered.was_asked && !answered.was_refused));
    const bool is_newborn = conversation.is_newborn(subject, number);
    require(!is_newborn || !history.was_seen);
    knows |= history.made || history.is_replaced || history.was_seen || answered.was_asked || is_newborn ||
             !conversation.tunnel_at(number).empty();
  }
  return knows;
}

void read_as_file(std::string_view text) {
  static const testing::ScratchFolder k_state;
  const std::string path = memory_file(k_state.path(), "conversation");
  append_to_memory(path, text);
  const std::string memory = read_memory(path);
  std::remove(path.c_str());
  require(memory == text);
  if (!knows_anything(memory)) return;
  // A write that was cut short, alone or with another hook's after it, and a power cut's zeros.
  const std::string next = memory_lines({}, {{Trace::Kind::made, "/srv/app"}});
  const std::string cut = next.substr(0, 1 + text.size() % (next.size() - 1));
  if (!cut.ends_with('\n')) require(!knows_anything(memory + cut) && !knows_anything(memory + cut + next));
  require(!knows_anything(memory + '\0' + '\n'));
}

// Any text that a call brings is kept as it is, and costs the conversation nothing that it knew.
void remember(const std::string& text) {
  const CallMark call{.time = 5, .id = text, .subagent = text, .turn = text, .offset = 2};
  const std::vector<Trace> traces{{Trace::Kind::asked, "known"}, {Trace::Kind::tunnel, text, 80}};
  const Conversation conversation = conversation_with(memory_lines(call, traces));
  const std::optional<CallMark> approved = conversation.answers_to("known").approved;
  require(approved && approved->time == call.time && !approved->was_held && is_one_of(approved->id, {text, ""}));
  require(conversation.tunnel_at(80) == text && conversation.wiping_tests().empty());
}

void read_as_single_yes(const std::string& name) {
  if (name.size() > 64 || contains(name, '/')) return;
  const testing::ScratchFolder state;
  make_folders(state.path() + "/once");
  const File yes(state.path() + "/once/" + name, File::Use::create_new);
  require(!use_single_yes(state.path(), {.fingerprint = "90db61"}) || name.starts_with("90db61"));
}

}  // namespace
}  // namespace riskgate::fuzzing

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace riskgate::fuzzing;
  std::string_view text = text_of(data, size);
  read_as_file(text);
  remember(std::string(text));
  const std::string first_line(riskgate::take_until(text, '\n'));
  remember(first_line);
  read_as_single_yes(first_line);
  return 0;
}
