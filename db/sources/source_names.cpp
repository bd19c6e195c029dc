#include "db/sources/source_names.h"

#include "core/base/text.h"
#include "db/base/names.h"

#include <algorithm>
#include <string_view>

namespace hs::db {

std::string fieldLabel(std::string path) {
    constexpr std::string_view backing = ">k__BackingField";
    for (std::size_t at = 0; (at = path.find(backing)) != std::string::npos;) {
        path.erase(at, backing.size());
        if (const std::size_t open = path.rfind('<', at); open != std::string::npos) {
            path.erase(open, 1);
        }
    }
    std::ranges::replace_if(path, [](unsigned char c) { return c < ' ' || c == '[' || c == ']' || c == '*'; }, '_');
    return std::string(trimmed(path));
}

bool UniqueNames::has(const std::string& name) const {
    return taken_.contains(lowercase(composed(name)));
}

std::string UniqueNames::take(const std::string& wanted) {
    const std::string lower = lowercase(wanted);
    const std::string stem =
        (lower.empty() || lower.starts_with("_hs_") || lower.starts_with("sqlite_") ? "x" : "") + wanted;
    std::string name = stem;
    for (int number = 2; !taken_.insert(lowercase(composed(name))).second; ++number) {
        name = stem + "_" + std::to_string(number);
    }
    return name;
}

} // namespace hs::db
