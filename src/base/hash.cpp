#include "base/hash.h"

// The EVP calls that replace these would first load OpenSSL's providers, which takes longer than a whole decision.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/evp.h>
#include <openssl/sha.h>
#include <zlib.h>

#include <array>

namespace riskgate {

std::string sha256(std::string_view bytes) {
  SHA256_CTX context;
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256_Init(&context);
  SHA256_Update(&context, bytes.data(), bytes.size());
  SHA256_Final(digest.data(), &context);
  constexpr std::string_view k_digits = "0123456789abcdef";
  std::string hex;
  for (const unsigned char byte : digest) hex += {k_digits[byte >> 4], k_digits[byte & 15]};
  return hex;
}

std::uint32_t checksum(std::string_view bytes, std::uint32_t earlier) {
  if (bytes.empty()) return earlier;
  return static_cast<std::uint32_t>(crc32_z(earlier, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::string decode_base64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  const int size = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                                   reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
  bytes.resize(size < 0 ? 0 : static_cast<std::size_t>(size));
  return bytes;
}

}  // namespace riskgate
