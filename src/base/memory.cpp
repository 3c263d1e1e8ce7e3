#include "base/memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <climits>
#include <cstdint>
#include <cstdlib>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)
#include <malloc.h>

void riskgate::expect_large_texts() {
  constexpr std::size_t k_size = 256U << 20;
  // Everything comes from one heap that never shrinks, so freed pages are used again.
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, INT_MAX);
  char* block = static_cast<char*>(std::malloc(k_size));
  if (block == nullptr) return;
  madvise(block - reinterpret_cast<std::uintptr_t>(block) % static_cast<std::size_t>(getpagesize()), k_size,
          MADV_HUGEPAGE);
  std::free(block);
}
#else
void riskgate::expect_large_texts() {}
#endif
