#pragma once

#include "core/base/lists.h"

#include <string>
#include <string_view>
#include <vector>

/// Helpers for UTF-8 text. None depends on the system's locale.
namespace hs {

/// Without the spaces round it, no-break and ideographic ones included.
std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
/// The form in which names are compared: lower case, without spaces, underscores or other punctuation.
std::string foldedName(std::string_view name);
/// Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t editDistance(std::string_view a, std::string_view b);
/// " Did you mean X?" for the name nearest to `wanted`, or nothing when none is near.
std::string suggestion(std::string_view wanted, const std::vector<std::string>& names);

/// The trimmed, non-empty parts of `text` between any of `separators`.
std::vector<std::string> splitList(std::string_view text, std::string_view separators);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// In double quotes, on one line and shortened, for a message.
std::string inQuotes(std::string_view text);

/// The shortest decimal that reads back as `value`.
std::string formatNumber(double value);
/// To at most `decimals` places, without trailing zeros.
std::string rounded(double value, int decimals = 2);

/// "05:00". Minutes go past 59.
std::string formatClock(int seconds);

/// Line ends of any kind: CR LF, LF or CR.
std::size_t countLineEnds(std::string_view text);

} // namespace hs
