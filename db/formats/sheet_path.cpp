#include "db/formats/sheet_path.h"

#include "db/formats/registry.h"

namespace hs::db {

std::optional<SheetPath> SheetPath::of(const std::string& path) {
    // Excel allows no sheet a bracket, a slash or a colon in its name.
    const std::size_t open = path.ends_with(']') ? path.find_last_of("[/\\:") : std::string::npos;
    if (open == std::string::npos || open == 0 || path.compare(open - 1, 2, " [") != 0) {
        return std::nullopt;
    }
    const SheetPath parts{path.substr(0, open - 1), path.substr(open + 1, path.size() - open - 2)};
    return hasSuffixOf<WorkbookFormat>(parts.workbook) ? std::optional(parts) : std::nullopt;
}

std::string fileHolding(const std::string& path) {
    const std::optional<SheetPath> sheet = SheetPath::of(path);
    return sheet ? sheet->workbook : path;
}

std::vector<std::string> sheetsReadAs(const ProjectState& state, const Table& table) {
    const std::string& own = table.layout().fileName;
    if (isSheetPath(own)) {
        return {own};
    }
    std::vector<std::string> paths;
    for (const auto& [key, file] : state.seen) {
        if (table.layout().fromWorkbook && file.isSheet && file.table == table.name() && isSheetPath(key)) {
            paths.push_back(own.substr(0, own.rfind('/') + 1) + key.substr(key.rfind('/') + 1));
        }
    }
    return paths;
}

} // namespace hs::db
