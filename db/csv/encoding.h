#pragma once

// The one place where text meets its encoding.

#include <optional>
#include <string>
#include <string_view>

namespace hs::db {

struct DecodedText {
    /// UTF-8, without the BOM.
    std::string text{};
    std::string encoding{};
    bool bom = false;
    /// Nothing in the file names its encoding, and it is not UTF-8.
    bool guessed = false;
};

/// Decodes a file so that encode() gives the same bytes back. `encoding` may be empty, to detect it.
/// Throws Error, with `fileName` and the line, when that is not possible.
DecodedText decode(const std::string& fileName, std::string_view bytes, const std::string& encoding);

/// A file's earlier legacy encoding, unless it has since been saved in another. Empty, to detect it, if so.
std::string stillFitting(const std::string& encoding, std::string_view bytes);

/// Nothing when the encoding cannot hold the text.
std::optional<std::string> encode(std::string_view text, const std::string& encoding, bool bom);

} // namespace hs::db
