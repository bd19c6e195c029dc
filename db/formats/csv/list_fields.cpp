#include "db/formats/csv/list_fields.h"

#include "core/base/text.h"
#include "core/schema/list_cell.h"

#include <algorithm>
#include <utility>

namespace hs::db {

std::vector<std::vector<std::size_t>> spreadLists(const std::vector<TableColumn>& columns) {
    std::vector<std::vector<std::size_t>> lists;
    for (std::size_t c = 0; c < columns.size() && columns[c].builtIn != nullptr; ++c) {
        std::vector<std::size_t> list{c};
        for (std::size_t more = c + 1; columns[c].field && more < columns.size(); ++more) {
            if (columns[more].field && columns[more].continues == columns[c].name) {
                list.push_back(more);
            }
        }
        if (list.size() > 1) {
            lists.push_back(std::move(list));
        }
    }
    return lists;
}

std::string joinedList(const std::vector<std::string>& fields) {
    std::vector<std::string> names;
    for (const std::string& field : fields) {
        for (const std::string_view name : listItems(field)) {
            names.emplace_back(name);
        }
    }
    return joined(names, "|");
}

std::vector<std::string> spreadList(const std::string& cell, std::size_t count) {
    std::vector<std::string> fields(count);
    std::size_t next = 0;
    for (const std::string_view name : listItems(cell)) {
        std::string& field = fields[std::min(next++, count - 1)];
        field.append(field.empty() ? "" : "|").append(name);
    }
    return fields;
}

} // namespace hs::db
