#pragma once

#include <cstdint>
#include <string>

namespace hs {

/// A row's hidden identity within its table: it survives edits to the key, and no result depends on it.
/// (`long long`, because Qt's signals cannot carry an enum that is based on `long`.)
enum class RowId : long long {};
enum class StageId : std::int32_t {};
enum class CampaignId : std::int32_t {};

inline std::string toText(StageId id) {
    return std::to_string(static_cast<int>(id));
}

inline std::string toText(CampaignId id) {
    return std::to_string(static_cast<int>(id));
}

} // namespace hs
