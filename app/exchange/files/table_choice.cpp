#include "app/exchange/files/table_choice.h"

#include "core/base/translation.h"
#include "db/base/files.h"
#include "db/base/names.h"
#include "db/edit/structure_edits.h"
#include "db/formats/registry.h"
#include "db/model/namesakes.h"
#include "db/views/view.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>
#include <utility>

namespace hs::app {
namespace {

/// How much of a header is a table's, beside its keys.
struct Likeness {
    std::size_t known = 0;
    std::size_t unknown = 0;
    /// Those of the known that say something: any game's table has a Name or an Icon.
    std::size_t telling = 0;
    std::size_t standard = 0;
    /// Standard ones by our own name, such as WaveIntervalSec, and not by an alias such as Time.
    std::size_t standardByName = 0;
    bool isMapped = false;
};

Likeness likenessOf(const std::vector<db::HeaderMatch>& matches) {
    static const std::set<std::string> everywhere{"Name", "Desc", "Icon", "Sprite", "Color", "Mode", "Music"};
    Likeness likeness;
    for (const db::HeaderMatch& match : matches) {
        likeness.isMapped = likeness.isMapped || match.kind == db::MatchKind::Mapped;
        ++(match.column != nullptr ? likeness.known : likeness.unknown);
        if (match.column != nullptr && !match.column->isKey) {
            likeness.telling += everywhere.contains(match.column->name) || db::isYoungColumn(match.column) ? 0 : 1;
            likeness.standard += match.column->isStandard ? 1 : 0;
            likeness.standardByName += match.column->isStandard && match.kind != db::MatchKind::Alias ? 1 : 0;
        }
    }
    return likeness;
}

/// Key and Value head any game's options, so the keys decide.
bool hasOurSettings(const db::TableReader& reader, const TableSchema& schema, const db::ReadOptions& options) {
    const std::vector<std::string> names = transformed(settingsSchema().columns, &Column::name);
    std::vector<Problem> faults;
    const db::Table table = reader.read(schema.name, &schema, options, faults);
    return table.rows().empty() || std::ranges::any_of(table.rows(), [&](const db::Row& row) {
               return settingsSchema().findColumn(row.cells.front()) != nullptr ||
                      !suggestion(row.cells.front(), names).empty();
           });
}

/// The different texts in one of our columns, and those of them that it cannot read. A slip in a choice is not counted.
std::pair<std::size_t, std::size_t> textsAndStrangers(const db::Table& table, std::size_t c) {
    const Column& column = *table.columns()[c].builtIn;
    std::set<std::string_view> texts;
    for (const db::Row& row : table.rows()) {
        texts.insert(trimmed(row.cells[c]));
    }
    texts.erase("");
    const auto strangers = std::ranges::count_if(texts, [&](std::string_view text) {
        return !parseCell(column, text, table.decimalMark()).error.empty() && suggestion(text, column.choices).empty();
    });
    return {texts.size(), static_cast<std::size_t>(strangers)};
}

/// Most games have a Status, a Drop or a WeaponLevel of their own design, with our key. Ours has only our columns; or,
/// beside the designer's, one that says what a row does, and no text that we cannot read.
bool hasYoungShape(const db::TableReader& reader, const TableSchema& schema, const db::ReadOptions& options) {
    static const std::set<std::string> acting{"Motion",  "Effect",       "Stat",         "Slow",
                                              "Freezes", "DamagePerSec", "Vulnerability"};
    std::vector<Problem> faults;
    const db::Table table = reader.read(schema.name, &schema, options, faults);
    const bool hasOthers = likenessOf(reader.matchesWith(schema, options)).unknown > 0;
    bool acts = false;
    bool isOdd = hasOthers;
    for (std::size_t c = 0; c < schema.columns.size(); ++c) {
        const auto [texts, strangers] = textsAndStrangers(table, c);
        const bool isChoice = schema.columns[c].type == CellType::Choice;
        if (strangers > 0 && (hasOthers || (isChoice && 2 * strangers >= texts))) {
            return false;
        }
        isOdd = isOdd || strangers > 0;
        acts = acts || (table.columns()[c].field && acting.contains(schema.columns[c].name));
    }
    return acts || !isOdd;
}

bool isYoungGameTable(const TableSchema& schema) {
    return db::isYoungTable(schema.name) && !db::isViewTableName(schema.name);
}

/// Any game may have a Stage.csv or a Weapon.csv of its own design, so the header has to bear the name out.
bool bearsOutName(const db::TableReader& reader, const TableSchema& schema, const std::string& stem,
                  const db::ReadOptions& options) {
    const Likeness like = likenessOf(reader.matchesWith(schema, options));
    if (!reader.hasKeysOf(schema, options)) {
        // The two stage files are the game itself: where they are ours but for a key, reading them says how to give it.
        const bool hasShape = like.standardByName >= 2 || (like.standardByName == 1 && like.known >= like.unknown) ||
                              (like.standard >= 1 && like.known > like.unknown);
        return (schema.id == TableId::Stage || schema.id == TableId::StageMonster) && hasShape;
    }
    const bool isFilled =
        std::ranges::any_of(schema.columns, [&](const Column& column) { return options.fills.contains(column.name); });
    if (like.isMapped || isFilled) {
        return true;
    }
    if (schema.id == TableId::Setting) {
        return hasOurSettings(reader, schema, options);
    }
    if (isYoungGameTable(schema)) {
        return hasYoungShape(reader, schema, options);
    }
    if (reader.hasKeysOf(schema, options, false)) {
        return like.telling > 0 || like.unknown <= 2;
    }
    // The key is only called Id.
    if (schema.id == TableId::Card) {
        return foldedName(stem) == foldedName(schema.alias);
    }
    return like.unknown == 0 || like.standardByName > 0 || like.standard >= 2 ||
           (like.telling > 0 && like.known > like.unknown);
}

/// A game's table of waves has a StageId and a Duration too, but columns of its own and several rows for a stage.
bool isOfWaves(const db::TableReader& reader, const TableSchema& schema, const db::ReadOptions& options) {
    if (schema.id != TableId::Stage || likenessOf(reader.matchesWith(schema, options)).unknown == 0) {
        return false;
    }
    std::vector<Problem> faults;
    const db::Table table = reader.read(schema.name, &schema, options, faults);
    return table.keys().size() * 2 <= table.rowCount() && table.rowCount() > 0;
}

/// StageMonster_2 is a part of that table if it has its keys and one of its main columns by name. Stage_Reward is not.
const TableSchema* schemaOfPart(const db::TableReader& reader, const std::string& stem,
                                const db::ReadOptions& options) {
    for (std::size_t end = stem.find_last_of("_-.( 0123456789"); end != std::string::npos && end > 0;
         end = stem.find_last_of("_-.( 0123456789", end - 1)) {
        const TableSchema* schema = builtInSchemas().find(stem.substr(0, end));
        if (schema != nullptr && schema->id != TableId::Setting && reader.hasKeysOf(*schema, options, false) &&
            (isYoungGameTable(*schema) ? hasYoungShape(reader, *schema, options)
                                       : likenessOf(reader.matchesWith(*schema, options)).standardByName > 0)) {
            return schema;
        }
    }
    return nullptr;
}

} // namespace

const TableSchema* schemaOfFile(const db::TableReader& reader, const std::string& stem,
                                const db::ReadOptions& options) {
    const TableSchema* named = builtInSchemas().find(stem);
    if (named == nullptr) {
        const TableSchema* detected = reader.detectSchema(options);
        const bool fits = detected != nullptr && !isOfWaves(reader, *detected, options) &&
                          (!isYoungGameTable(*detected) || hasYoungShape(reader, *detected, options));
        return fits ? detected : schemaOfPart(reader, stem, options);
    }
    return bearsOutName(reader, *named, stem, options) ? named : nullptr;
}

std::vector<std::string> keepUnlikeColumns(const db::TableReader& reader, const TableSchema& schema,
                                           db::ReadOptions& options) {
    const std::vector<db::HeaderMatch> matches = reader.matchesWith(schema, options);
    if (std::ranges::none_of(matches, [](const db::HeaderMatch& match) { return db::isYoungColumn(match.column); })) {
        return {};
    }
    std::vector<Problem> faults;
    const db::Table table = reader.read(schema.name, &schema, options, faults);
    const bool hasOthers = likenessOf(matches).unknown > 0;
    // A file with only our columns, and one of our words for a part, is written for us: what we cannot read is a slip.
    for (std::size_t c = 0; !hasOthers && c < schema.columns.size(); ++c) {
        if (const auto [texts, strangers] = textsAndStrangers(table, c);
            db::isYoungColumn(&schema.columns[c]) && schema.columns[c].type == CellType::Choice && strangers < texts) {
            return {};
        }
    }
    std::vector<std::string> kept;
    for (std::size_t c = 0; c < schema.columns.size(); ++c) {
        const db::TableColumn& column = table.columns()[c];
        if (!column.field || column.mapped || !db::isYoungColumn(column.builtIn)) {
            continue;
        }
        if (const auto [texts, strangers] = textsAndStrangers(table, c);
            strangers > 0 && (hasOthers || 2 * strangers >= texts)) {
            options.map[foldedName(db::composed(column.header))] = "";
            kept.emplace_back(trimmed(column.header));
        }
    }
    return kept;
}

std::string whyKeptPlain(const db::TableReader& reader, const TableSchema& named, const db::ReadOptions& options) {
    if (reader.hasKeysOf(named, options)) {
        return FileText::tr("It has little but its name in common with the %1 table, so it is kept as a plain table, "
                            "which the preview ignores. To play with it, import it as that table (--table %1), and map "
                            "its headers (--map THEIRS=OURS).")
            .arg(named.name);
    }
    const std::vector<db::HeaderMatch> matches = reader.matchesWith(named, options);
    const auto key = std::ranges::find_if(named.columns, [&](const Column& column) {
        return !options.fills.contains(column.name) &&
               std::ranges::none_of(matches, [&](const db::HeaderMatch& match) { return match.column == &column; });
    });
    return FileText::tr("It has no %1 column, so it is kept as a plain table, which the preview ignores. To play with "
                        "it, map a header to that column (--map THEIRS=%1).")
        .arg(key->name);
}

void refuseUnknownFormat(const std::string& fileName, std::string_view bytes) {
    if (db::findFormat<db::TableFormat>(fileName, bytes) == nullptr &&
        !db::hasSuffixOf<db::TableFormat>(fileName, db::SharedSuffixes::With)) {
        throw db::Error(fileName, FileText::tr("Hordesmith does not read this kind of file. It reads CSV, TSV, .xlsx, "
                                               "JSON, TOML, and Unity's and Godot's text files. Save the data as one "
                                               "of those, or name the file .csv if it is one."));
    }
}

std::string plainTableName(const db::ProjectState& state, const std::string& wanted) {
    std::string name = QString::fromStdString(db::composed(wanted))
                           .left(60)
                           .replace(QRegularExpression(R"([/\\:*?"<>|\r\n\t])"), "_")
                           .toStdString();
    name = db::isUsableTableName(name) ? name : "Plain" + name;
    const db::Table* existing = state.findTable(name);
    while (existing != nullptr && existing->layout().fromSources) { // No file of its own can fill that one.
        existing = state.findTable(name += '_');
    }
    return existing != nullptr ? existing->name() : name;
}

} // namespace hs::app
