#include "world/archive.h"

#include <zlib.h>

#include <algorithm>
#include <charconv>
#include <string_view>
#include <utility>

#include "base/hash.h"
#include "base/text.h"

namespace riskgate {
namespace {

using ArchiveMembers = std::vector<ArchiveMember>;

constexpr std::size_t k_most_members = 20'000;
constexpr std::size_t k_most_tar_bytes = 64U << 20;
constexpr std::size_t k_largest_zip_directory = 8U << 20;
constexpr std::size_t k_longest_member_name = 4096;
constexpr std::size_t k_archive_piece = 64U << 10;
constexpr std::size_t k_tar_block = 512;

// A file's bytes in order, inflated if it is gzipped. It ends early at damage, and at the limit.
class TarInput {
 public:
  explicit TarInput(const ReadBytes& read) : read_(read), is_gzip_(read(0, 2) == "\x1f\x8b") {
    constexpr int k_with_gzip_header = MAX_WBITS + 16;
    has_ended_ = is_gzip_ && inflateInit2(&inflater_, k_with_gzip_header) != Z_OK;
  }
  ~TarInput() { inflateEnd(&inflater_); }
  TarInput(const TarInput&) = delete;
  TarInput& operator=(const TarInput&) = delete;

  std::string take(std::size_t count) {
    while (ready_.size() - taken_ < count && !has_ended_) {
      ready_.erase(0, std::exchange(taken_, 0));
      const std::string more = is_gzip_ ? inflate_piece() : read_piece();
      given_ += more.size();
      has_ended_ = has_ended_ || given_ > k_most_tar_bytes;
      ready_ += more;
    }
    std::string bytes = ready_.substr(taken_, count);
    taken_ += bytes.size();
    return bytes;
  }

 private:
  std::string read_piece() {
    std::string piece = offset_ < k_most_tar_bytes ? read_(offset_, k_archive_piece) : "";
    offset_ += piece.size();
    has_ended_ = piece.empty();
    return piece;
  }

  std::string inflate_piece() {
    std::string piece(k_archive_piece, '\0');
    inflater_.next_out = reinterpret_cast<Bytef*>(piece.data());
    inflater_.avail_out = static_cast<uInt>(piece.size());
    int result = inflate(&inflater_, Z_NO_FLUSH);
    // Several gzip streams may follow each other.
    if (result == Z_STREAM_END) result = inflateReset(&inflater_);
    has_ended_ = result != Z_OK && result != Z_BUF_ERROR;
    if (result == Z_BUF_ERROR) {
      packed_ = read_piece();
      inflater_.next_in = reinterpret_cast<Bytef*>(packed_.data());
      inflater_.avail_in = static_cast<uInt>(packed_.size());
    }
    piece.resize(piece.size() - inflater_.avail_out);
    return piece;
  }

  const ReadBytes& read_;
  bool is_gzip_;
  bool has_ended_ = false;
  z_stream inflater_{};
  std::string packed_;
  std::string ready_;
  std::size_t taken_ = 0;   // Of what is ready.
  std::size_t offset_ = 0;  // In the file.
  std::size_t given_ = 0;
};

// One block, laid out as tar(5) says.
struct TarHeader {
  std::string block;

  std::string_view text(std::size_t at, std::size_t size) const {
    const std::string_view field = std::string_view(block).substr(at, size);
    return field.substr(0, field.find('\0'));
  }

  std::optional<std::size_t> octal(std::size_t at, std::size_t size) const {
    const std::string_view digits = trim(text(at, size));
    std::size_t number = 0;
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), number, 8);
    return result.ec == std::errc() ? std::optional(number) : std::nullopt;
  }

  // The sum of its bytes, with spaces in the place of that sum.
  bool is_intact() const {
    constexpr std::size_t k_sum_at = 148;
    std::size_t sum = 0;
    for (std::size_t i = 0; i < block.size(); ++i)
      sum += static_cast<unsigned char>(i >= k_sum_at && i < k_sum_at + 8 ? ' ' : block[i]);
    return block.size() == k_tar_block && octal(k_sum_at, 8) == sum;
  }

  bool is_end() const { return block == std::string(k_tar_block, '\0'); }
  char type() const { return block[156] == '\0' ? '0' : block[156]; }
  std::optional<std::size_t> size() const { return octal(124, 12); }

  std::string name() const {
    const std::string folder(text(257, 6) == "ustar" ? text(345, 155) : "");
    return (folder.empty() ? "" : folder + '/') + std::string(text(0, 100));
  }
};

// Each record reads "LENGTH KEY=VALUE\n". Empty when none has a name.
std::string name_in_pax_records(std::string_view records) {
  while (!records.empty()) {
    const auto length = static_cast<std::size_t>(parse_integer(records.substr(0, records.find(' '))).value_or(0));
    if (length == 0 || length > records.size()) break;
    std::string_view record = records.substr(0, length - 1);
    records.remove_prefix(length);
    take_until(record, ' ');
    if (consume_prefix(record, "path=") || consume_prefix(record, "GNU.sparse.name=")) return std::string(record);
  }
  return "";
}

std::optional<std::uint32_t> checksum_of_next(TarInput& input, std::size_t size) {
  std::uint32_t sum = 0;
  while (size > 0) {
    const std::string piece = input.take(std::min(size, k_archive_piece));
    if (piece.empty()) return std::nullopt;
    sum = checksum(piece, sum);
    size -= piece.size();
  }
  return sum;
}

std::optional<ArchiveMembers> members_of_tar(const ReadBytes& read) {
  TarInput input(read);
  ArchiveMembers members;
  std::string long_name;  // Of the next member.
  while (members.size() <= k_most_members) {
    const TarHeader header{input.take(k_tar_block)};
    if (header.is_end()) return members;
    const std::optional<std::size_t> size = header.is_intact() ? header.size() : std::nullopt;
    if (!size || *size > k_most_tar_bytes) return std::nullopt;
    if (contains("LKxg", header.type())) {
      if (*size > k_archive_piece) return std::nullopt;
      const std::string extension = input.take(*size);
      if (header.type() == 'L') long_name = extension.substr(0, extension.find('\0'));
      if (header.type() == 'x') long_name = name_in_pax_records(extension);
      if (long_name.size() > k_longest_member_name) return std::nullopt;
    } else {
      const std::optional<std::uint32_t> sum = checksum_of_next(input, *size);
      if (!sum) return std::nullopt;
      members.push_back({long_name.empty() ? header.name() : std::exchange(long_name, ""), *size,
                         header.type() == '0' ? sum : std::nullopt});
    }
    input.take((k_tar_block - *size % k_tar_block) % k_tar_block);
  }
  return std::nullopt;
}

std::size_t little_endian_at(std::string_view bytes, std::size_t at, std::size_t size) {
  std::size_t number = 0;
  while (size-- > 0) number = number << 8U | static_cast<unsigned char>(bytes[at + size]);
  return number;
}

// From the central directory, laid out as sections 4.3.12 and 4.3.16 of PKWARE's APPNOTE say.
std::optional<ArchiveMembers> members_of_zip(const ReadBytes& read, std::size_t file_size) {
  constexpr std::size_t k_end_record = 22;
  constexpr std::size_t k_longest_comment = 65'535;
  constexpr std::size_t k_entry = 46;
  const std::size_t tail_size = std::min(file_size, k_end_record + k_longest_comment);
  const std::string tail = read(file_size - tail_size, tail_size);
  const std::size_t end = tail.rfind("PK\5\6");
  if (end == std::string::npos || end + k_end_record > tail.size()) return std::nullopt;
  const std::size_t count = little_endian_at(tail, end + 10, 2);
  const std::size_t size = little_endian_at(tail, end + 12, 4);
  if (count > k_most_members || size > k_largest_zip_directory) return std::nullopt;
  const std::string directory = read(little_endian_at(tail, end + 16, 4), size);
  ArchiveMembers members;
  for (std::string_view rest = directory; members.size() < count;) {
    if (rest.size() < k_entry || !rest.starts_with("PK\1\2")) return std::nullopt;
    const std::size_t name_size = little_endian_at(rest, 28, 2);
    const std::size_t whole = k_entry + name_size + little_endian_at(rest, 30, 2) + little_endian_at(rest, 32, 2);
    if (whole > rest.size() || name_size > k_longest_member_name) return std::nullopt;
    // Windows PowerShell writes backslashes, and those who unpack take them for slashes.
    members.push_back({replace_all(rest.substr(k_entry, name_size), "\\", "/"), little_endian_at(rest, 24, 4),
                       static_cast<std::uint32_t>(little_endian_at(rest, 16, 4))});
    rest.remove_prefix(whole);
  }
  return members;
}

}  // namespace

std::optional<ArchiveMembers> members_of_archive(const ReadBytes& read, std::size_t file_size) {
  const bool is_zip = is_one_of(read(0, 4), {"PK\3\4", "PK\5\6"});
  return is_zip ? members_of_zip(read, file_size) : members_of_tar(read);
}

}  // namespace riskgate
