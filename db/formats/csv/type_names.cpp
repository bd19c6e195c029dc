#include "db/formats/csv/type_names.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace hs::db {

bool isNumberType(std::string_view cell) {
    static const std::set<std::string> types{"int",   "integer", "long",  "short",  "byte",   "uint",
                                             "int32", "int64",   "float", "double", "number", "decimal"};
    return types.contains(foldedName(cell)) && cell.find('[') == std::string_view::npos;
}

bool isType(std::string_view cell) {
    static const std::set<std::string> types{"string", "str",   "text",     "bool",    "boolean", "enum",
                                             "list",   "array", "datetime", "vector2", "vector3"};
    const std::string_view first = cell.substr(0, cell.find_first_of("<[(:,#"));
    return isNumberType(first) || types.contains(foldedName(first));
}

std::string_view withoutType(std::string_view header) {
    header = trimmed(header);
    if (const std::size_t mark = header.find_first_of(":|([<{@#/\r\n", 1); mark != std::string_view::npos) {
        const std::string_view type =
            header.substr(std::min(header.find_first_not_of(":|([<{@#/ \r\n", mark), header.size()));
        if (isType(type.substr(0, type.find('|')))) {
            return trimmed(header.substr(0, mark));
        }
    }
    // In front only as code spells them, since Text Color or Long Range is a name.
    for (const std::string_view type : {"int", "float", "double", "bool", "string"}) {
        const std::size_t open = header.starts_with('(') || header.starts_with('[') ? 1 : 0;
        const std::size_t end = open + type.size();
        if (header.substr(open).starts_with(type) && header.find_first_of(" :|)]", end) == end) {
            return trimmed(header.substr(end + 1));
        }
    }
    return header;
}

} // namespace hs::db
