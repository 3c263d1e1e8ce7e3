#include "knowledge/library.h"

#include <algorithm>
#include <list>
#include <map>
#include <mutex>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "embedded/programs.h"
#include "knowledge/program.h"
#include "knowledge/validation.h"

namespace riskgate {
namespace {

constexpr std::size_t k_largest_file = 1U << 20;
// Checking files takes time on every call, so those past this many bytes wait until one of their programs is named.
constexpr std::size_t k_checked_at_once = 4U << 10;

std::string_view name_in(const IndexRow& row) { return {embedded::k_program_names + row.name_start, row.name_size}; }

std::vector<Passage> built_in_bodies(std::string_view name) {
  const IndexRow* const end = std::end(embedded::k_program_index);
  const IndexRow* row = std::partition_point(std::begin(embedded::k_program_index), end,
                                             [&](const IndexRow& other) { return name_in(other) < name; });
  std::vector<Passage> bodies;
  for (; row != end && name_in(*row) == name; ++row) {
    const std::string_view text(embedded::k_program_bodies + row->body_start, row->body_size);
    bodies.push_back({.text = text, .file = "built-in", .is_built_in = true});
  }
  return bodies;
}

}  // namespace

struct WaitingFile {
  Passage whole;
  std::vector<ProgramEntry> entries;

  bool names(std::string_view program) const {
    const auto is_it = [&](std::string_view name) { return equals_ignoring_case(name, program); };
    return std::any_of(entries.begin(), entries.end(), [&](const ProgramEntry& entry) {
      return std::any_of(entry.names.begin(), entry.names.end(), is_it);
    });
  }
};

struct Library::Entries {
  using Cache = std::map<std::string, std::optional<Program>, std::less<>>;
  using ByName = std::multimap<std::string, ProgramEntry, std::less<>>;

  std::list<std::string> texts;
  ByName added;
  std::list<WaitingFile> waiting;  // They come after those that were added.
  std::size_t bytes_in_folders = 0;
  std::vector<std::string> problems;
  std::mutex mutex;
  Cache parsed;
  Cache parsed_with_project;

  std::optional<Program> assemble(std::string_view name, bool with_project) const {
    std::vector<Passage> bodies = built_in_bodies(name);
    const auto [first, last] = added.equal_range(name);
    for (auto found = first; found != last; ++found) {
      const ProgramEntry& entry = found->second;
      if (!entry.extends && !entry.body.from_project) bodies.clear();
      if (with_project || !entry.body.from_project) bodies.push_back(entry.body);
    }
    if (bodies.empty() || with_project != bodies.back().from_project) return std::nullopt;
    Program program{.name = name};
    for (const Passage& body : bodies) parse_into(program, body);
    return program;
  }

  WaitingFile keep(const std::string& file, std::string text, bool from_project) {
    const std::string& kept_name = texts.emplace_back(file);
    const Passage whole{texts.emplace_back(std::move(text)), kept_name, 1, from_project};
    return {whole, split_entries(whole)};
  }

  void add(const WaitingFile& file) {
    std::vector<ByName::iterator> inserted;
    for (const ProgramEntry& entry : file.entries) {
      for (const std::string_view name : entry.names) inserted.push_back(added.emplace(to_lower(name), entry));
    }
    try {
      for (const auto& entry : inserted) validate(assemble(entry->first, file.whole.from_project).value_or(Program()));
    } catch (const Error&) {
      for (const auto& entry : inserted) added.erase(entry);
      throw;
    }
  }

  void add_next_waiting() {
    try {
      add(waiting.front());
    } catch (const Error& error) {
      problems.emplace_back(error.what());
    }
    waiting.pop_front();
  }

  const Program* find(std::string_view name, bool with_project) {
    const std::lock_guard lock(mutex);
    Cache& cache = with_project ? parsed_with_project : parsed;
    auto found = cache.find(name);
    if (found == cache.end()) {
      const auto names_it = [&](const WaitingFile& file) { return file.names(name); };
      while (std::any_of(waiting.begin(), waiting.end(), names_it)) add_next_waiting();
      if (with_project && !added.contains(name)) return nullptr;
      std::optional<Program> program = assemble(name, with_project);
      if (!program) return nullptr;
      found = cache.emplace(name, std::move(program)).first;
      found->second->name = found->first;
    }
    return &*found->second;
  }
};

Library::Library() : entries_(std::make_unique<Entries>()) {}
Library::Library(Library&&) noexcept = default;
Library& Library::operator=(Library&&) noexcept = default;
Library::~Library() = default;

Library::Library(const std::string& user_folder, const std::string& project_folder) : Library() {
  add_folder(user_folder, false);
  add_folder(project_folder, true);
}

void Library::add_folder(const std::string& folder, bool from_project) {
  if (folder.empty()) return;
  for (const std::string& name : list_folder(folder)) {
    if (!name.ends_with(".cmd")) continue;
    try {
      const std::string file = join_path(folder, name);
      entries_->waiting.push_back(entries_->keep(file, read_text(file, k_largest_file), from_project));
      entries_->bytes_in_folders += entries_->waiting.back().whole.text.size();
      if (entries_->bytes_in_folders <= k_checked_at_once) entries_->add_next_waiting();
    } catch (const Error& error) {
      entries_->problems.emplace_back(error.what());
    }
  }
}

void Library::add_file(const std::string& file, std::string text, bool from_project) {
  check_files();
  entries_->add(entries_->keep(file, std::move(text), from_project));
  entries_->parsed.clear();
  entries_->parsed_with_project.clear();
}

void Library::check_files() {
  while (!entries_->waiting.empty()) entries_->add_next_waiting();
}

const Program* Library::find(std::string_view name) const { return entries_->find(name, false); }

const Program* Library::find_with_project_files(std::string_view name) const {
  return has_files() ? entries_->find(name, true) : nullptr;
}

bool Library::has_files() const { return !entries_->texts.empty(); }

std::vector<std::string> Library::problems() const {
  const std::lock_guard lock(entries_->mutex);
  return entries_->problems;
}

std::vector<std::string_view> Library::built_in_names() {
  std::vector<std::string_view> names;
  for (const IndexRow& row : embedded::k_program_index) {
    if (names.empty() || names.back() != name_in(row)) names.push_back(name_in(row));
  }
  return names;
}

}  // namespace riskgate
