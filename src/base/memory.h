#pragma once

namespace riskgate {

// Prepares the heap for copies of a text of many megabytes, where page faults would cost more than all the work.
// It changes only speed, and does nothing outside Linux with glibc.
void expect_large_texts();

}  // namespace riskgate
