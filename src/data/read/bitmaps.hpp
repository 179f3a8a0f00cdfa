// The textbook's digits: a file of 32 lines of 32 zeros and ones for each image, named <class>_<number>.txt.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "data/read/table.hpp"

namespace data {

constexpr std::size_t bitmap_side = 32;

enum class EntryKind : std::uint8_t {
  junk,  ///< a folder, or what macOS and Windows add to one
  bitmap,
  workbook_part,
  other,
};
constexpr std::array<std::string_view, 4> entry_kind_names{"junk", "bitmap", "workbook-part", "other"};

/// What a file in an archive or folder is, by its path.
EntryKind entry_kind(std::string_view path);

struct TextFile {
  std::string path;
  std::string contents;
};

struct Tables {
  Table training;
  std::optional<Table> test;
};

/// Files in a folder with "test" in its name are the test part, unless there are no others.
text::Result<Tables> read_bitmaps(std::vector<TextFile> files);

}  // namespace data
