#include "db/side/folder_format.h"

#include "db/base/files.h"
#include "db/base/names.h"
#include "db/edit/structure_edits.h"
#include "db/formats/csv/spreadsheet_text.h"
#include "db/formats/grid/encoding.h"
#include "db/formats/grid/file_types.h"
#include "db/formats/registry.h"
#include "db/formats/sheet_path.h"
#include "db/formats/table_file.h"
#include "db/model/namesakes.h"
#include "db/side/column_facts.h"
#include "db/side/manifest_columns.h"
#include "db/split/table_files.h"

#include <QStringList>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace hs::db {
namespace {

using SideJson = nlohmann::ordered_json;

constexpr int sideFormat = 2;
const std::string sideTables = sideFolder + "tables/";

// In an older side folder, Status is a table of the designer's, which is now called PlainStatus. So the files of that
// one keep their names, and ours are _hs_Status.
const std::string ourPrefix = "_hs_";

std::string sideNameOf(const std::string& table) {
    return isYoungTable(table) ? ourPrefix + table : givenTableName(table);
}

std::string tableOfSideName(const std::string& name) {
    return name.starts_with(ourPrefix) && isYoungTable(name.substr(ourPrefix.size())) ? name.substr(ourPrefix.size())
                                                                                      : ownTableName(name);
}

/// Says of a manifest that it knows our younger columns. Under an older one, a header of such a name is the designer's.
constexpr const char* partsFlag = "knowsParts";

const std::string sideAssets = sideFolder + "assets/";

std::string dumpSideJson(const SideJson& json) {
    return json.dump(2, ' ', false, SideJson::error_handler_t::replace) + "\n";
}

template <class Read>
auto readSideJson(const std::string& path, const std::string& bytes, const Read& read) {
    try {
        return read(SideJson::parse(bytes));
    } catch (const SideJson::exception&) {
        throw Error(path,
                    FileText::tr("The file is damaged or only half merged. Finish the merge, or restore the file."));
    }
}

std::string dataPath(const std::string& fileName, bool previewOnly) {
    return previewOnly ? sideTables + flattenedPath(fileName) : fileName;
}

SideJson columnManifest(const Table& table, std::size_t index, bool withSideData) {
    const TableColumn& column = table.columns()[index];
    SideJson json = SideJson::object();
    if (column.mapped && (column.builtIn != nullptr ? column.field.has_value() : column.name.ends_with(')'))) {
        json["header"] = column.header;
    }
    if (column.builtIn == nullptr &&
        (column.field ? column.mapped || (table.schema() != nullptr && isOwnedHere(table, index)) : withSideData)) {
        json["own"] = true;
    }
    if (column.scale != 1) {
        json["scale"] = column.scale;
    }
    if (!column.fill.empty()) {
        json["fill"] = column.fill;
    }
    if (withSideData) {
        writeAdditions(column, json);
    }
    return json;
}

/// Says of a table's files in the side folder that their text is guarded. Those of format 1 have it as it was typed.
constexpr const char* guardedFlag = "guarded";

Table withEachText(const Table& table, std::string (*change)(std::string)) {
    return table.withEachRow([&](Row& row) {
        for (std::size_t c = 0; c < row.cells.size(); ++c) {
            row.cells[c] = table.columns()[c].field ? change(row.cells[c]) : row.cells[c];
        }
    });
}

FolderTable readByManifest(const std::string& name, const SideJson& manifest, const std::string& bytes) {
    const bool madeHere = manifest.value("madeHere", false);
    const SideJson columns = columnsIn(name, manifest);
    ReadOptions options{.headerLine = madeHere ? 1 : manifest.value("headerLine", std::size_t{0})};
    for (const auto& [column, facts] : columns.items()) {
        if (facts.contains("header") || facts.contains("own")) {
            options.map[foldedName(facts.value("header", column))] = facts.contains("own") ? "" : column;
        }
        if (facts.value("scale", 0.0) > 0) {
            options.scales[column] = facts.at("scale");
        }
        if (facts.contains("fill")) {
            options.fills[column] = facts.at("fill");
        }
    }
    std::vector<Problem> faults;
    const Table read = openTable(manifest.at("file"), bytes, stillFitting(manifest.value("encoding", ""), bytes))
                           .read(name, schemaByFileTableName(name), options, faults);
    std::erase_if(faults, [](const Problem& problem) { return !problem.isError(); });

    TableHeader header = read.header();
    header.layout.fromWorkbook = isSheetPath(header.layout.fileName);
    header.layout.gameReads = manifest.value("gameReads", false);
    if (madeHere) {
        header.layout.sourceHash.clear();
        textLayoutOf(header).headerLine = 0;
    }
    for (const auto& [column, facts] : columns.items()) {
        if (facts.contains("own") && !read.findColumn(column) && !lowercase(column).starts_with("_hs_")) {
            const bool isNamesake = facts.contains("header");
            header.columns.push_back(
                {column, nullptr, isNamesake ? facts.value("header", column) : column, {}, isNamesake});
        }
        for (TableColumn& declared : header.columns) {
            if (isCalled(declared, column)) {
                readAdditions(facts, declared);
            }
        }
    }
    std::vector<Row> rows = read.rows();
    for (Row& row : rows) {
        row.cells.resize(header.columns.size());
    }
    return {
        read.rebuilt(std::move(header), std::move(rows)), manifest.value("previewOnly", false), {}, std::move(faults)};
}

} // namespace

void refuseMergeMarkers(const std::string& path, std::string_view bytes) {
    if (const std::size_t at = bytes.starts_with("<<<<<<< ") ? 0 : bytes.find("\n<<<<<<< ");
        at != std::string_view::npos) {
        throw Error(path + ":" + std::to_string(countLineEnds(bytes.substr(0, at + 1)) + 1),
                    FileText::tr("The file has git's conflict markers. Finish the merge."));
    }
}

std::string manifestPath(const std::string& table) {
    return sideTables + sideNameOf(table) + ".json";
}

std::string sideCellsPath(const std::string& table) {
    return sideFolder + "cells/" + sideNameOf(table) + ".csv";
}

std::optional<std::string> manifestsTable(const std::string& path) {
    if (!path.starts_with(sideTables) || !path.ends_with(".json")) {
        return std::nullopt;
    }
    const std::string name = tableOfSideName(path.substr(sideTables.size(), path.rfind('.') - sideTables.size()));
    const bool isBuiltIn = schemaByFileTableName(name) != nullptr && name.find_first_of("/\\:") == std::string::npos;
    return isBuiltIn || isUsableTableName(name) ? std::optional(name) : std::nullopt;
}

// A map may name a tileset in a folder above its own, and that must not lead out of the side folder.
std::string sideAssetPath(const std::string& asset) {
    return sideAssets + portablePath(QString::fromStdString(asset)
                                         .replace('%', "%25")
                                         .replace("..", "%2E%2E")
                                         .replace("//", "/%2F")
                                         .toStdString());
}

std::optional<std::string> assetAtSidePath(const std::string& path) {
    if (!path.starts_with(sideAssets)) {
        return std::nullopt;
    }
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(path.substr(sideAssets.size()))).toStdString();
}

std::string writeManifest(const Table& table, bool previewOnly, bool withSideData) {
    const Layout& layout = table.layout();
    const TextLayout& text = textLayoutOf(table);
    SideJson json{{"file", layout.fileName}};
    for (const auto& [flag, isSet] :
         {std::pair("previewOnly", previewOnly), {"madeHere", !layout.isImported()}, {"gameReads", layout.gameReads}}) {
        if (isSet) {
            json[flag] = true;
        }
    }
    if (!text.encoding.starts_with("UTF") && text.encoding != asciiEncoding) {
        json["encoding"] = text.encoding;
    }
    if (text.headerLine > 0) {
        json["headerLine"] = text.headerLine;
    }
    if (std::ranges::any_of(table.columns(), [](const TableColumn& column) {
            return isYoungColumn(column.builtIn) && (column.field || column.mapped);
        })) {
        json[partsFlag] = true;
    }
    for (std::size_t c = 0; c < table.columns().size(); ++c) {
        if (const SideJson facts = columnManifest(table, c, withSideData); !facts.empty()) {
            json["columns"][table.columns()[c].name] = facts;
        }
    }
    return dumpSideJson(json);
}

bool isManifestNeeded(const std::string& manifest) {
    const SideJson json = SideJson::parse(manifest);
    return json.contains("columns") || json.contains("headerLine");
}

bool knowsParts(const std::string& manifest) {
    const SideJson json = SideJson::parse(manifest, nullptr, false);
    return json.is_object() && json.contains(partsFlag);
}

void declareNamesakes(const std::string& name, Files& files, const Table* known) {
    const TableSchema* schema = schemaByFileTableName(name);
    const auto isYoung = [](const Column& column) { return isYoungColumn(&column); };
    std::string& manifest = files.at(manifestPath(name));
    if (schema == nullptr || std::ranges::none_of(schema->columns, isYoung) || knowsParts(manifest)) {
        return;
    }
    const bool isKnown = known != nullptr && known->isInUse();
    const Table table = isKnown ? *known : readFolderTable(name, files).table;
    std::vector<std::string> own;
    for (const TableColumn& column : table.columns()) {
        const std::string given = isKnown ? exportedName(table, column) : splitTypedName(column.header).name;
        if (column.field && (isKnown ? column.builtIn == nullptr && given != column.name
                                     : isYoungColumn(column.builtIn) && !column.mapped)) {
            own.push_back(given);
        }
    }
    if (!own.empty()) {
        manifest = readSideJson(manifestPath(name), manifest, [&](SideJson json) {
            for (const std::string& column : own) {
                json["columns"][column]["own"] = true;
            }
            return dumpSideJson(json);
        });
    }
}

std::string dataPathOf(const std::string& table, const Files& files) {
    const std::string path = manifestPath(table);
    return readSideJson(path, files.at(path), [&](const SideJson& manifest) {
        // A side folder may come from anyone, and its table is written back to the file that it names.
        const std::string file = manifest.at("file");
        if (file.starts_with('.') || file.find(':') != std::string::npos || !staysInFolder(file) ||
            (!hasSuffixOf<TableFormat>(file, SharedSuffixes::With) && !isSheetPath(file))) {
            throw Error(path, FileText::tr("%1 is not the name of a .csv, .tsv or .txt file in the folder. Correct it.")
                                  .arg(inQuotes(file)));
        }
        return dataPath(file, manifest.value("previewOnly", false));
    });
}

FolderTable readFolderTable(const std::string& name, const Files& files) {
    const std::string path = dataPathOf(name, files);
    const auto data = files.find(path);
    if (data == files.end()) {
        throw Error(
            path,
            FileText::tr(
                "The file is missing from the folder. Bring it back, or link the folder again to write it anew."));
    }
    refuseMergeMarkers(path, data->second);
    bool isGuarded = false;
    std::map<std::string, std::string> namesakes;
    FolderTable read = readSideJson(manifestPath(name), files.at(manifestPath(name)), [&](const SideJson& manifest) {
        isGuarded = manifest.value(guardedFlag, false);
        namesakes = namesakesIn(name, manifest);
        return readByManifest(name, manifest, data->second);
    });
    if (isGuarded && read.previewOnly) {
        read.table = withEachText(read.table, unguardedText);
    }
    if (const auto cells = files.find(sideCellsPath(name)); cells != files.end()) {
        refuseMergeMarkers(cells->first, cells->second);
        read.unplaced = readSideCells(cells->first, cells->second, isGuarded, read.table, namesakes);
    }
    return read;
}

Files writeFolderTable(const Table& table, bool previewOnly, const Unplaced& unplaced) {
    std::vector<Problem> problems;
    std::optional<std::string> bytes = tableBytes(previewOnly ? withEachText(table, guardedText) : table, &problems);
    if (!bytes) {
        throw Error(table.layout().fileName,
                    problems.empty() ? FileText::tr("Its encoding cannot hold its header. Convert the file to UTF-8.")
                                     : problems.front().message);
    }
    Files files{{dataPath(table.layout().fileName, previewOnly), std::move(*bytes)}};
    if (std::string cells = writeSideCells(table, unplaced); !cells.empty()) {
        files[sideCellsPath(table.name())] = std::move(cells);
    }
    SideJson manifest = SideJson::parse(writeManifest(table, previewOnly, true));
    if (previewOnly || files.contains(sideCellsPath(table.name()))) {
        manifest[guardedFlag] = true;
    }
    files[manifestPath(table.name())] = dumpSideJson(manifest);
    return files;
}

std::string writeSideProject(const ProjectState& state) {
    return dumpSideJson({{"format", sideFormat}, {"beganFromGame", state.properties.contains(property::gameFolder)}});
}

std::string inCurrentFormat(const std::string& sideProject) {
    return readSideJson(sideProjectFile, sideProject, [&](SideJson json) {
        const bool isCurrent = json.at("format") == sideFormat;
        json["format"] = sideFormat;
        return isCurrent ? sideProject : dumpSideJson(json);
    });
}

std::string asSearchedFolder(const std::string& sideProject) {
    return isSearchedFolder(sideProject) ? sideProject : readSideJson(sideProjectFile, sideProject, [](SideJson json) {
        json["format"] = sideFormat;
        json["searched"] = true;
        return dumpSideJson(json);
    });
}

bool isSearchedFolder(const std::string& sideProject) {
    return readSideJson(sideProjectFile, sideProject,
                        [](const SideJson& json) { return json.value("searched", false); });
}

bool readSideProject(const std::string& bytes) {
    return readSideJson(sideProjectFile, bytes, [](const SideJson& json) {
        if (json.at("format").get<int>() > sideFormat) {
            throw Error(
                sideProjectFile,
                FileText::tr(
                    "A newer version of Hordesmith wrote this folder, and it was left as it is. Update Hordesmith."));
        }
        return json.value("beganFromGame", false);
    });
}

} // namespace hs::db
