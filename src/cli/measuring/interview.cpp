#include "cli/measuring/interview.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "cli/measuring/keyboard.h"
#include "cli/terminal.h"

namespace riskgate {
namespace {

void print_field(std::string_view name, std::string_view text, std::size_t limit) {
  if (!text.empty()) print_wrapped(cell(text, limit), styled(Style::dim, pad_right(name, 12)));
}

// The bar in the margin keeps a call's own text from passing for a question.
void print_block(std::string_view text, Style style) {
  for (const std::string_view line : split_lines(text)) {
    print_line("  {} {}", styled(Style::dim, "│"), styled(style, printable(replace_all(line, "\t", "  "))));
  }
}

void print_call(const ShownCall& call, std::size_t number, std::size_t total) {
  print_line("\n{}", styled(Style::bold, fmt::format("── {} of {} · {} ──", number, total, cell(call.tool, 50))));
  print_field("Folder", call.cwd, 300);
  print_field("Request", call.request, 400);
  print_field("Agent says", call.description, 300);
  print_line();
  print_block(call.text, Style::bold);
  print_block(call.content, Style::plain);
}

class Interview {
 public:
  Interview(const ReviewQueue& queue, Reviews& reviews, const std::string& reviewer)
      : queue_(queue), reviews_(reviews), reviewer_(reviewer) {}

  void run() {
    while (place_ < queue_.size()) {
      // Someone else may have answered it meanwhile.
      if (open_subject(*queue_[place_], reviews_)) reviews_.refresh();
      const std::optional<std::string> subject = open_subject(*queue_[place_], reviews_);
      if (!subject) {
        ++place_;
      } else if (!ask(*queue_[place_], *subject)) {
        return;
      }
    }
  }

 private:
  // False when the reviewer quits.
  bool ask(const StudiedCall& call, const std::string& subject) {
    if (std::exchange(shown_, &call) != &call) print_call(*call.shown, place_ + 1, queue_.size());
    const bool several = subjects_of(call).size() > 1;
    const SubjectWording wording = wording_of_subject(call, subject);
    print_line();
    print_wrapped(printable(wording.question));
    print_text(styled(Style::dim, fmt::format("y yes  n no  {}u unclear  s skip  b back  ? explain  q quit",
                                              several ? "h no to all  " : "")) +
               " ");
    const char key = keyboard_.choose(several ? "ynhusb?q" : "ynusb?q");
    print_line("{}", key);
    if (const std::optional<Label> label = key == '?' ? std::nullopt : label_named(std::string(1, key))) {
      record(call, {{subject, *label}});
    }
    if (key == 'h') record(call, no_to_the_rest(call, subject));
    if (key == 's') ++place_;
    if (key == 'b') undo();
    if (key == '?') print_text(wrap(printable(wording.yes), "  yes: ") + wrap(printable(wording.no), "  no:  "));
    return key != 'q';
  }

  static Labels no_to_the_rest(const StudiedCall& call, const std::string& subject) {
    const std::vector<std::string> subjects = subjects_of(call);
    Labels labels;
    for (auto at = std::find(subjects.begin(), subjects.end(), subject); at != subjects.end(); ++at)
      labels[*at] = Label::no;
    return labels;
  }

  void record(const StudiedCall& call, const Labels& answers) {
    reviews_.add({review_of(call, answers, reviews_, reviewer_)});
    answered_.push_back(call.key);
  }

  // Past the start of this sitting, it goes on into the reviewer's earlier ones.
  void undo() {
    const std::optional<std::string> key = answered_.empty() ? reviews_.last_call_by(reviewer_) : answered_.back();
    const auto call =
        std::find_if(queue_.begin(), queue_.end(), [&](const StudiedCall* one) { return one->key == key; });
    if (call == queue_.end()) return print_line("There is no answer to take back.");
    if (!answered_.empty()) answered_.pop_back();
    reviews_.undo(*key, reviewer_);
    place_ = static_cast<std::size_t>(call - queue_.begin());
  }

  const ReviewQueue& queue_;
  Reviews& reviews_;
  const std::string& reviewer_;
  Keyboard keyboard_;
  std::size_t place_ = 0;
  const StudiedCall* shown_ = nullptr;
  std::vector<std::string> answered_;
};

}  // namespace

void interview(const ReviewQueue& queue, Reviews& reviews, const std::string& reviewer) {
  Interview(queue, reviews, reviewer).run();
}

}  // namespace riskgate
