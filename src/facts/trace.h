#pragma once

#include <cstdint>
#include <string>

namespace riskgate {

// What a call does that a later verdict of its conversation may depend on.
struct Trace {
  // The letters are in the memory's files.
  enum class Kind : char {
    made = 'm',      // Where `number` is 1, there was no disk to tell whether it existed.
    seen = 's',      // It existed, and was last changed at `number`, in nanoseconds.
    replaced = 'r',  // All that it holds from now on is the conversation's.
    moved_in = 'i',  // It gets something that the conversation did not make.
    deleted = 'd',
    asked = 'a',      // `subject` stands for what a Yes covers, or for the whole ask. `number` is 1 in shadow mode.
    wipes = 'w',      // A test that empties a database's tables.
    tunnel = 't',     // `subject` is where the local port `number` leads.
    caught_up = 'c',  // The tunnels and wiping tests from before the memory began have been added to it.
  };
  Kind kind = Kind::seen;
  std::string subject;  // Mostly an absolute path.
  std::int64_t number = 0;
};

}  // namespace riskgate
