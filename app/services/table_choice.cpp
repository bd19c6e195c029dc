#include "app/services/table_choice.h"

#include "core/data/text.h"
#include "db/model/structure_edits.h"

#include <QRegularExpression>

namespace hs::app {

const TableSchema* schemaOfFile(const db::CsvFile& csv, const std::string& stem, const db::ReadOptions& options) {
    const TableSchema* named = findSchema(stem);
    if (named == nullptr) {
        return csv.detectSchema(options);
    }
    // Any game may have a Card.csv or a Weapon.csv of its own design. The two stage files are the game itself.
    // A column Id alone does not make a Card.csv ours.
    if (named->id == TableId::Card && foldedName(stem) == "card" && !csv.hasKeysOf(*named, options, false)) {
        return nullptr;
    }
    return named->id == TableId::Stage || named->id == TableId::StageMonster || csv.hasKeysOf(*named, options)
               ? named
               : nullptr;
}

std::string plainTableName(const db::ProjectState& state, const std::string& wanted) {
    std::string name =
        QString::fromStdString(wanted).left(60).replace(QRegularExpression(R"([/\\:*?"<>|\r\n\t])"), "_").toStdString();
    name = db::isUsableTableName(name) ? name : "Plain" + name;
    const db::Table* existing = state.findTable(name);
    return existing != nullptr ? existing->name() : name;
}

} // namespace hs::app
