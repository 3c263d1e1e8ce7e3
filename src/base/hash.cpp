#include "base/hash.h"

#ifdef RISKGATE_MBEDTLS
#include <mbedtls/base64.h>
#include <mbedtls/sha256.h>
#else
// The EVP calls that replace these would first load OpenSSL's providers, which takes longer than a whole decision.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/evp.h>
#include <openssl/sha.h>
#endif
#include <zlib.h>

#include <array>

namespace riskgate {
namespace {

const unsigned char* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace

std::string sha256(std::string_view bytes) {
  std::array<unsigned char, 32> digest{};
#ifdef RISKGATE_MBEDTLS
  mbedtls_sha256(unsigned_bytes(bytes), bytes.size(), digest.data(), 0);
#else
  SHA256_CTX context;
  SHA256_Init(&context);
  SHA256_Update(&context, bytes.data(), bytes.size());
  SHA256_Final(digest.data(), &context);
#endif
  constexpr std::string_view k_digits = "0123456789abcdef";
  std::string hex;
  for (const unsigned char byte : digest) hex += {k_digits[byte >> 4], k_digits[byte & 15]};
  return hex;
}

std::uint32_t checksum(std::string_view bytes, std::uint32_t earlier) {
  if (bytes.empty()) return earlier;
  return static_cast<std::uint32_t>(crc32_z(earlier, unsigned_bytes(bytes), bytes.size()));
}

std::string decode_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  auto* decoded = reinterpret_cast<unsigned char*>(bytes.data());
#ifdef RISKGATE_MBEDTLS
  std::size_t size = 0;
  bytes.resize(mbedtls_base64_decode(decoded, bytes.size(), &size, unsigned_bytes(text), text.size()) == 0 ? size : 0);
#else
  const int size = EVP_DecodeBlock(decoded, unsigned_bytes(text), static_cast<int>(text.size()));
  bytes.resize(size < 0 ? 0 : static_cast<std::size_t>(size));
#endif
  return bytes;
}

}  // namespace riskgate
