// Programs that unpack an archive over what is there.
#include <algorithm>

#include "analysis/programs/files/file_losses.h"
#include "analysis/programs/files/unpacking.h"
#include "analysis/programs/readers/input.h"
#include "analysis/programs/readers/readers.h"
#include "base/paths.h"
#include "base/text.h"

namespace riskgate {
namespace {

// The one file that flows into the command, as in `zcat a.tgz | tar x`.
Value archive_in_input(const Firing& call) {
  const std::vector<Origin>& origins = call.input.content.origins;
  const bool is_one_file = origins.size() == 1 && origins.front().kind == Origin::Kind::file;
  return is_one_file ? Value::of(origins.front().name) : Value::unknown();
}

// The archive may be the input, or a wildcard.
Stream unpack_each(const Firing& call, Unpacking how) {
  if (names_input(how.archive)) how.archive = archive_in_input(call);
  Values archives;
  if (how.archive.known() && contains(how.archive.text, '*') && !call.scope.is_elsewhere()) {
    const std::string pattern = call.context.locator.absolute(call.scope, how.archive).text;
    for (const std::string& path : paths_on_disk(call.context, pattern)) archives.push_back(Value::of(path));
  }
  if (archives.empty()) archives = {how.archive};
  for (const Value& archive : archives) {
    how.archive = archive;
    unpack(call.context, call.scope, how, call.effect(Verb::writes));
  }
  return {};
}

// How many of the operands stand before the flag.
std::size_t operands_before(const Firing& call, std::string_view flag) {
  const Values& operands = call.arguments.operands;
  std::size_t count = 0;
  for (std::size_t i = 1; i < call.words.size() && call.words[i].text != flag; ++i) {
    if (count < operands.size() && call.words[i].text == operands[count].text) ++count;
  }
  return count;
}

}  // namespace

// The subjects are the archive, then the folder if it is not this one.
Stream readers::extracts(const ReaderCall<Reader::extracts>& call) {
  const Values subjects = call.subjects();
  if (subjects.empty()) return {};
  return unpack_each(call, {.archive = subjects.front(), .folder = subjects.size() > 1 ? subjects[1] : Value::of(".")});
}

// The subject is an archive, which is unpacked into a folder of its own name here: site for ../site.zip.
Stream readers::extracts_beside(const ReaderCall<Reader::extracts_beside>& call) {
  for (const Value& archive : call.subjects()) {
    const std::string_view name = last_name(archive.text);
    unpack_each(call, {.archive = archive, .folder = archive.with_text(name.substr(0, name.rfind('.')))});
  }
  return {};
}

// The subjects are members. They may follow a bundle of letters such as xzf, and the values that those take.
Stream readers::untars(const ReaderCall<Reader::untars>& call) {
  Unpacking how{.archive = call.has("-f") ? call.values("-f").back() : Value::of("-"), .members = call.subjects()};
  const auto take_operand = [&] {
    Value first = how.members.empty() ? Value::unknown() : how.members.front();
    if (!how.members.empty()) how.members.erase(how.members.begin());
    return first;
  };
  const std::string letters = call.words[1].text.starts_with('-') ? "" : take_operand().text;
  const auto has_letter = [&](std::string_view any) { return letters.find_first_of(any) != std::string::npos; };
  if (!(call.has("-x") || has_letter("x")) || has_letter("kO")) return {};
  Values folders;
  for (const char letter : letters) {
    if (letter == 'f') how.archive = take_operand();
    if (letter == 'C') folders.push_back(take_operand());
    if (contains("bITX", letter)) take_operand();
  }
  append(folders, call.values("-C"));
  for (const Value& pattern : call.values("--exclude"))
    how.excluded.insert(how.excluded.end(), {pattern.text, "*/" + pattern.text});
  const std::optional<long long> stripped = call.has("--strip") ? parse_integer(call.text("--strip")) : 0;
  how.stripped = static_cast<std::size_t>(std::max(stripped.value_or(0), 0LL));
  how.may_leave_folder = call.has("-P") || has_letter("P");
  how.is_followed =
      stripped && folders.size() <= 1 && !has_letter("TX") &&
      call.values_of({"-T", "-X", "--no-anchored", "--transform", "--one-top-level", "--keep-newer-files"}).empty();
  // Each -C starts from the one before it, and takes the members that follow.
  Scope inside = call.scope.child();
  for (const Value& folder : folders.empty() ? Values{Value::of(".")} : folders) {
    how.folder = inside.cwd = call.context.locator.absolute(inside, folder);
    unpack_each(call, how);
  }
  return {};
}

// The subjects are the archive and its members. Those after -x are left out.
Stream readers::unzips(const ReaderCall<Reader::unzips>& call) {
  const Values words = call.subjects();
  if (words.empty()) return {};
  Unpacking how{.archive = words.front(), .drops_folders = call.has("-j"), .is_followed = !call.has("-u")};
  if (call.has("-d")) how.folder = call.values("-d").back();
  const std::size_t first_excluded = operands_before(call, "-x");
  for (std::size_t i = 1; i < words.size(); ++i)
    i < first_excluded ? how.members.push_back(words[i]) : how.excluded.push_back(words[i].text);
  const bool lacks_ending =
      !to_lower(how.archive.text).ends_with(".zip") &&
      call.context.tree.is_absent_now(call.context.locator.absolute(call.scope, how.archive).text);
  if (lacks_ending) how.archive.append(Value::of(".zip"));
  return unpack_each(call, std::move(how));
}

// The subjects are x, or e for no folders, then the archive and its members. The folder is joined to -o.
Stream readers::unpacks_7z(const ReaderCall<Reader::unpacks_7z>& call) {
  const Values words = call.subjects();
  if (words.size() < 2) return {};
  Unpacking how{
      .archive = words[1], .members = {words.begin() + 2, words.end()}, .drops_folders = words[0].text == "e"};
  for (const Value& word : call.words) {
    if (word.text.starts_with("-o")) how.folder = word.with_text(std::string_view(word.text).substr(2));
    if (word.text.starts_with("-x") || word.text.starts_with("-i") || word.text == "-r") how.is_followed = false;
  }
  return unpack_each(call, std::move(how));
}

// The subjects are the archive, its members, and the folder if that ends in a slash. Or the folder is joined to -op.
Stream readers::unrars(const ReaderCall<Reader::unrars>& call) {
  const Values words = call.subjects();
  if (words.empty()) return {};
  Unpacking how{.archive = words.front()};
  if (words.size() > 1 && words.back().text.ends_with('/')) how.folder = words.back();
  for (const Value& word : call.words) {
    if (word.text.starts_with("-op")) how.folder = word.with_text(std::string_view(word.text).substr(3));
  }
  return unpack_each(call, std::move(how));
}

}  // namespace riskgate
