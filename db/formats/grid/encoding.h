#pragma once

// The one place where text meets its encoding.

#include <optional>
#include <string>
#include <string_view>

namespace hs::db {

/// The encoding of a file that is all ASCII, and so could be in any. The designer must choose one before other text
/// goes in.
inline constexpr const char* asciiEncoding = "US-ASCII";

struct DecodedText {
    /// UTF-8, without the BOM.
    std::string text{};
    std::string encoding{};
    bool bom = false;
    /// Nothing in the file names its encoding, and it is not UTF-8.
    bool guessed = false;
};

struct Encoding {
    std::string name{};
    bool bom = false;
};

/// What a designer means by a name. Unicode has a BOM, as Excel needs, but for `UTF-8-no-BOM`.
/// Throws Error, with `place`, for an unknown name.
Encoding encodingNamed(const std::string& place, const std::string& name);

/// Decodes a file so that encode() gives the same bytes back. `encoding` may be empty, to detect it.
/// Throws Error, with `fileName` and the line, when that is not possible.
DecodedText decode(const std::string& fileName, std::string_view bytes, const std::string& encoding);

/// A file's earlier encoding, unless it has since been saved in another. Empty, to detect it, if so.
/// With `hadBom` it is always empty: the file either names its encoding still, or has been saved in another.
std::string stillFitting(const std::string& encoding, std::string_view bytes, bool hadBom = false);

/// Nothing when the encoding cannot hold the text.
std::optional<std::string> encode(std::string_view text, const std::string& encoding, bool bom);

} // namespace hs::db
