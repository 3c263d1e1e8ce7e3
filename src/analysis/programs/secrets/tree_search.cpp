#include "analysis/programs/secrets/tree_search.h"

#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "analysis/programs/secrets/listings.h"
#include "analysis/programs/secrets/secret_files.h"
#include "analysis/programs/secrets/wildcards.h"
#include "base/glob.h"
#include "base/paths.h"
#include "base/text.h"
#include "world/git_index.h"
#include "world/git_tree.h"

namespace riskgate {
namespace {

constexpr std::size_t k_most_searched_folders = 256;
constexpr std::size_t k_most_searched_names = 5000;
constexpr std::size_t k_most_searched_files = 24;

bool is_named_in(const std::vector<std::string>& globs, std::string_view name) {
  return std::any_of(globs.begin(), globs.end(), [&](const std::string& glob) { return glob_matches(glob, name); });
}

// In ripgrep, a glob that picks a file beats its being hidden or ignored.
bool passes_over(const SearchedTree& tree, std::string_view name) {
  const bool is_hidden = name.starts_with('.') && !tree.takes_hidden && !is_named_in(tree.included, name);
  return is_hidden || is_named_in(tree.excluded, name);
}

bool takes_name(const SearchedTree& tree, std::string_view name) {
  return !passes_over(tree, name) && (tree.included.empty() || is_named_in(tree.included, name));
}

// Telling by the name saves a system call for each source file.
bool may_be_folder(std::string_view name) { return !looks_like_file(name); }

// A long path is slow to classify, and unless it is hidden its last two names show whether that is worth it.
Facts classify_searched_path(std::string_view relative) {
  const std::size_t above = parent_path(parent_path(relative)).size();
  const bool may_tell = above == 0 || relative.starts_with('.') || contains(relative, "/.") ||
                        !classify_relative_path(relative.substr(above + 1)).empty();
  return may_tell ? classify_relative_path(relative) : Facts();
}

// For where a walk has not reached.
void add_tracked_files(Context& context, const std::string& folder, const SearchedTree& tree,
                       std::vector<std::string>& files) {
  const std::optional<std::string> real = context.workspace.resolve_links(folder);
  const std::optional<Repository> repository = real ? context.workspace.repository(*real) : std::nullopt;
  if (!repository) return;
  for (const std::string& file : tracked_secret_files(context, GitTree(context.workspace, *repository))) {
    const std::optional<std::string_view> below = path_below(file, *real);
    if (!below || !takes_name(tree, file_name(file))) continue;
    const std::vector<std::string_view> names = split(*below, '/');
    const auto is_passed_over = [&](std::string_view name) { return passes_over(tree, name); };
    const std::string path = join_path(folder, *below);
    if (std::none_of(names.begin(), names.end(), is_passed_over) && std::count(files.begin(), files.end(), path) == 0)
      files.push_back(path);
  }
}

bool is_skipped_by_git(const Context& context, const SearchedTree& tree, const std::string& path) {
  if (tree.takes_untracked && (tree.takes_ignored || is_named_in(tree.included, file_name(path)))) return false;
  const std::optional<RepositoryFile> file = in_repository(context.workspace, path);
  if (!file) return false;
  const auto states = GitTree(context.workspace, file->repository).unsettled(file->path, true);
  if (!states) return true;
  return !states->empty() &&
         (states->front().is_ignored() || (states->front().is_untracked() && !tree.takes_untracked));
}

std::vector<std::string> paths_matching(const Context& context, const Value& whole) {
  if (!whole.pattern) return {whole.text};
  Takings unused;
  std::vector<std::string> paths = OnlyCopies(context.workspace, context.locator).matches(whole.text, unused);
  std::erase_if(paths, is_source_file);
  paths.resize(std::min(paths.size(), k_most_searched_files));
  return paths;
}

class TreeSecrets {
 public:
  TreeSecrets(Context& context, const Scope& scope, const SearchedTree& tree, const LineFilter& filter,
              std::string_view rule)
      : context_(context), scope_(scope), tree_(tree), filter_(filter), rule_(rule) {}

  void add_path(const Value& path) {
    const Value whole = context_.locator.absolute(scope_, path);
    if (!whole.known()) return;
    if (const std::size_t any_depth = whole.text.find("/**"); whole.pattern && any_depth != std::string::npos) {
      // A bare ** is some program's list of files, which seldom has the ignored ones.
      if (path.text != "**") add_listed(whole.text.substr(0, any_depth), whole);
      return;
    }
    if (whole.pattern && whole.origin(Origin::Kind::listing) != nullptr) {
      for (const std::string& file : entries_matching(context_, whole.text).value_or(std::vector<std::string>())) {
        if (!is_source_file(file_name(file))) add_if_listed(file, whole);
      }
      if (!tree_.enters_folders) return;
    }
    for (const std::string& found : paths_matching(context_, whole)) {
      if (whole.pattern && takes_name(tree_, file_name(found))) add_file(found, false);
      if (!tree_.enters_folders || is_source_file(file_name(found))) continue;
      for (const std::string& file : likely_secret_files(context_, scope_, found, tree_)) add_file(file, true);
    }
  }

  Stream take() { return std::move(output_); }

 private:
  // As find lists them.
  void add_listed(const std::string& folder, const Value& pattern) {
    for (const std::string& file : likely_secret_files(context_, scope_, folder)) {
      if (path_glob_matches(pattern.text, file)) add_if_listed(file, pattern);
    }
  }

  void add_if_listed(const std::string& file, const Value& pattern) {
    context_.budget.spend();
    const Listed listed = is_listed(pattern, file, context_.workspace.status(file).value_or(FileStatus()).size);
    if (listed >= (tree_.takes_doubtful ? Listed::maybe : Listed::yes)) add_file(file, false);
  }

  void add_file(const std::string& path, bool may_be_skipped) {
    const Location place = context_.locator.locate(scope_, Value::of(path));
    const bool is_secret = place.facts.has(Fact::secret);
    if (!is_secret && !is_token_config(path, place.facts)) return;
    const SeenLines held = lines_on_disk(context_, path, is_secret ? Storage::secrets : Storage::any_file);
    hide_if_spelled(context_, held);
    SeenLines lines = shows_secret(held) ? filter_(held).value_or(SeenLines()) : SeenLines();
    if (!shows_secret(lines) || (may_be_skipped && is_skipped_by_git(context_, tree_, path))) return;
    // A later filter may go by it, as in `| grep -v .env`.
    if (tree_.shows_paths) {
      for (SeenLine& line : lines) line.text.insert(0, "./" + place.shown + ":");
    }
    Stream found = Stream::from(seen_secret(scope_, place.shown, rule_, std::move(lines)));
    found.content.origins.front().facts.add(Fact::file);
    context_.findings.add(
        scope_,
        {.verb = Verb::reads, .target = place.shown, .facts = place.facts, .rule = std::string(rule_), .path = path});
    output_.append(std::move(found));
  }

  Context& context_;
  const Scope& scope_;
  const SearchedTree& tree_;
  const LineFilter& filter_;
  std::string_view rule_;
  Stream output_;
};

}  // namespace

void SearchedTree::add_glob(std::string_view glob) {
  constexpr std::size_t k_longest_glob = 256;
  glob = glob.substr(0, k_longest_glob);
  std::vector<std::string>& list = consume_prefix(glob, "!") ? excluded : included;
  if (&list == &excluded && glob.ends_with("/**")) glob.remove_suffix(3);
  const bool has_braces = contains(glob, '{');
  const std::string start(has_braces ? take_until(glob, '{') : "");
  for (const std::string_view choice : split(take_until(glob, '}'), ',')) {
    list.emplace_back(last_name(start + std::string(choice) + std::string(glob)));
  }
}

void SearchedTree::add_type(std::string_view type) { add_glob(type == "yaml" ? "*.y*ml" : "*." + std::string(type)); }

std::vector<std::string> likely_secret_files(Context& context, const Scope& scope, const std::string& folder,
                                             const SearchedTree& tree) {
  std::vector<std::string> files;
  std::deque<std::string> waiting{folder};
  // Outside a project, a name may be a secret's because of the folders above it.
  const bool goes_by_name = context.locator.locate(scope, Value::of(folder)).facts.has(Fact::project);
  std::size_t names = 0;
  for (std::size_t listed = 0; !waiting.empty(); ++listed, waiting.pop_front()) {
    if (listed == k_most_searched_folders || names > k_most_searched_names) {
      add_tracked_files(context, folder, tree, files);
      break;
    }
    const std::vector<std::string> listing = context.workspace.list(waiting.front());
    context.budget.spend(1 + std::min(listing.size(), k_most_searched_names) / 4);
    for (const std::string& name : listing) {
      if (files.size() == k_most_searched_files) return files;
      if (is_source_file(name) || passes_over(tree, name) || ++names > k_most_searched_names) continue;
      const std::string path = join_path(waiting.front(), name);
      const Facts facts = goes_by_name ? classify_searched_path(std::string_view(path).substr(folder.size() + 1))
                                       : context.locator.locate(scope, Value::of(path)).facts;
      const bool is_likely = facts.has(Fact::secret) || is_token_config(path, facts);
      if (is_likely && takes_name(tree, name)) files.push_back(path);
      if (may_be_folder(name) && !facts.has_any({Fact::generated, Fact::git_internal})) waiting.push_back(path);
    }
  }
  return files;
}

std::vector<std::string> tracked_secret_files(Context& context, const GitTree& tree) {
  constexpr std::size_t k_most_index_bytes = 2U << 20;  // About 20,000 paths.
  const Repository& repository = tree.repository();
  const std::string index =
      context.workspace.first_bytes(join_path(repository.git_folder, "index"), k_most_index_bytes).value_or("");
  context.budget.spend(index.size() / 128);
  std::set<std::string> files;
  for_each_indexed_path(index, [&](std::string_view path) {
    if (files.size() < k_most_searched_files && !is_source_file(path) && classify_searched_path(path).has(Fact::secret))
      files.insert(join_path(repository.root, path));
  });
  return {files.begin(), files.end()};
}

Stream secrets_found_in(Context& context, const Scope& scope, const SearchedTree& tree, const LineFilter& filter,
                        std::string_view rule) {
  constexpr std::size_t k_most_searched_paths = 16;
  const bool takes_only_sources =
      !tree.included.empty() && std::all_of(tree.included.begin(), tree.included.end(), is_source_file);
  if (scope.is_elsewhere() || takes_only_sources) return {};
  TreeSecrets secrets(context, scope, tree, filter, rule);
  for (std::size_t i = 0; i < std::min(tree.paths.size(), k_most_searched_paths); ++i) secrets.add_path(tree.paths[i]);
  return secrets.take();
}

void add_found_secrets(Stream& output, const Stream& found) {
  std::erase_if(output.content.origins, [&](const Origin& guess) {
    const auto replaces = [&](const Origin& one) {
      return one.name == guess.name ||
             (contains(guess.name, '*') && glob_matches(file_name(guess.name), file_name(one.name)));
    };
    return guess.kind == Origin::Kind::secret &&
           std::any_of(found.content.origins.begin(), found.content.origins.end(), replaces);
  });
  output.content.add_origins(found.content);
}

Stream secrets_listed_by(Context& context, const Scope& scope, const Value& pattern, std::string_view rule) {
  if (!pattern.pattern || pattern.origin(Origin::Kind::listing) == nullptr || is_source_file(file_name(pattern.text)))
    return {};
  const SearchedTree tree{.paths = {pattern}, .enters_folders = false, .takes_doubtful = false, .shows_paths = false};
  return secrets_found_in(
      context, scope, tree, [](const SeenLines& lines) { return std::optional(lines); }, rule);
}

}  // namespace riskgate
