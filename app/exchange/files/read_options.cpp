#include "app/exchange/files/read_options.h"

#include "db/base/files.h"
#include "db/formats/table_file.h"

namespace hs::app {

db::ReadOptions readOptionsFor(const db::Table* old, bool isSheet, bool isOwnFile, const SourceOptions& said) {
    db::ReadOptions options = old != nullptr ? db::readOptionsOf(*old) : db::ReadOptions();
    if (old != nullptr && isSheet != old->layout().fromWorkbook) {
        options = {options.map}; // Lines and units were those of another kind of file.
    }
    const auto ourColumn = [&](const std::string& name) {
        return old != nullptr && old->schema() != nullptr ? old->schema()->findColumn(name) : nullptr;
    };
    if (!isOwnFile) {
        options.headerLine = 0;
        std::erase_if(options.fills, [&](const auto& fill) {
            return ourColumn(fill.first) == nullptr || ourColumn(fill.first)->isKey;
        });
    }
    for (const auto& mapping : said.columnMap) {
        std::erase_if(options.map, [&](const auto& remembered) {
            return !mapping.second.empty() && foldedName(remembered.second) == foldedName(mapping.second);
        });
    }
    for (const auto& [theirs, ours] : said.columnMap) {
        options.map[foldedName(db::composed(theirs))] = ours;
    }
    const auto ourName = [&](const std::string& name) {
        return ourColumn(name) != nullptr ? ourColumn(name)->name : name;
    };
    for (const auto& [column, scale] : said.scales) {
        options.scales[ourName(column)] = scale;
    }
    for (const auto& [column, value] : said.fills) {
        options.fills[ourName(column)] = value;
    }
    std::erase_if(options.fills, [](const auto& fill) { return fill.second.empty(); });
    options.headerLine = said.headerLine > 0 ? said.headerLine : options.headerLine;
    return options;
}

void fillNeutralValues(db::ReadOptions& options, const TableSchema& schema, const db::Table* old) {
    for (std::size_t c = 0; c < schema.columns.size(); ++c) {
        const Column& column = schema.columns[c];
        const bool lackedIt = old != nullptr && old->layout().isImported() &&
                              !(old->columns()[c].field && old->columns()[c].field < old->layout().sourceFields);
        if (!column.neutralText.empty() && !lackedIt) {
            options.fills.emplace(column.name, column.neutralText);
        }
    }
}

std::optional<db::Table> readLike(const db::Table& like, const db::SeenFile& file) {
    if (!file.bytes) {
        return std::nullopt;
    }
    try {
        std::vector<Problem> ignored;
        db::Table read = db::openTableLike(like, like.layout().fileName, *file.bytes)
                             .read(like.name(), like.schema(), readOptionsFor(&like, file.isSheet, true, {}), ignored);
        read.editLayout().fromWorkbook = file.isSheet;
        return read;
    } catch (const db::Error&) {
        return std::nullopt;
    }
}

} // namespace hs::app
