#pragma once

#include <functional>
#include <string>

// What is left of the system, beside files, processes and threads.
namespace riskgate {

// The home folder that the system lists for this user, whatever HOME says. Empty when it lists none.
std::string account_home();

// Call it before a host's name is looked up.
void prepare_resolver();

// Prepares the heap for copies of a text of many megabytes, where page faults would cost more than all the work.
// It changes only speed, and does nothing outside Linux with glibc.
void expect_large_texts();

// Has the terminal of standard output take the escape codes for colours, and says whether it does.
bool enable_colours();
// Has the terminal pass on single keys, without Enter or an echo, and Ctrl-C as a key too. The result puts it back.
std::function<void()> take_single_keys();

// A shell's wildcards, with [sets].
enum class Wildcards {
  anywhere,        // They match slashes and leading dots too, as in git's pathspecs.
  within_names,    // They match neither, as in a shell.
  leading_folder,  // The same, and the path may go on below what matches.
};
bool wildcards_match(const std::string& pattern, const std::string& path, Wildcards reach);

}  // namespace riskgate
