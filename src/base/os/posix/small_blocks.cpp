// A call makes some 600 small allocations, and malloc's way with them took a seventh of its instructions. So the first
// blocks come from a pool with one list of free ones for each size. Once the pool is used up, malloc serves the rest.
#if RISKGATE_STATIC_BUILD && defined(__linux__)

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <utility>

namespace riskgate {
namespace {

constexpr std::size_t k_grain = alignof(std::max_align_t);
constexpr std::size_t k_pool_grains = 4096;
constexpr std::size_t k_most_grains = 16;  // Of one block.

union alignas(k_grain) Grain {
  Grain* next_free;
};

struct BlockPool {
  std::array<std::uint8_t, k_pool_grains> grains_of_block_at;
  std::array<Grain, k_pool_grains> grains;
};

constinit BlockPool g_pool{};
constinit std::atomic<std::size_t> g_used_grains;
// A block joins the list of the thread that frees it, so there is no lock. A thread's list is lost with it.
constinit thread_local std::array<Grain*, k_most_grains + 1> g_free_blocks{};

void* take_from_pool(std::size_t size) {
  if (size == 0 || size > k_most_grains * k_grain) return nullptr;
  const std::size_t grains = (size + k_grain - 1) / k_grain;
  if (Grain*& first = g_free_blocks[grains]; first != nullptr) return std::exchange(first, first->next_free);
  for (std::size_t start = g_used_grains.load(std::memory_order_relaxed); start + grains <= k_pool_grains;) {
    if (!g_used_grains.compare_exchange_weak(start, start + grains, std::memory_order_relaxed)) continue;
    g_pool.grains_of_block_at[start] = static_cast<std::uint8_t>(grains);
    return &g_pool.grains[start];
  }
  return nullptr;
}

void release_block(void* block) {
  const std::size_t start =
      (reinterpret_cast<std::uintptr_t>(block) - reinterpret_cast<std::uintptr_t>(g_pool.grains.data())) / k_grain;
  if (start >= k_pool_grains) return std::free(block);
  Grain* freed = &g_pool.grains[start];
  freed->next_free = std::exchange(g_free_blocks[g_pool.grains_of_block_at[start]], freed);
}

}  // namespace
}  // namespace riskgate

// The other forms of new and delete call these, but for the aligned ones, which keep to malloc.
[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* block = riskgate::take_from_pool(size)) return block;
  if (void* block = std::malloc(size)) return block;
  throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* block) noexcept { riskgate::release_block(block); }
[[gnu::noinline]] void operator delete(void* block, std::size_t /*size*/) noexcept { riskgate::release_block(block); }

#endif
