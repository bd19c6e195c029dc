#include "app/exchange/import/placed_sources.h"

#include "app/exchange/files/found_tables.h"
#include "app/exchange/search/game_search.h"
#include "db/base/files.h"
#include "db/formats/sheet_path.h"
#include "db/formats/table_file.h"
#include "db/split/table_files.h"
#include "db/views/view.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

namespace hs::app {

std::vector<PlacedSource> placedSourcesIn(const ImportFile& file, const ImportOptions& options,
                                          const TableImport& files, const db::ProjectState& state,
                                          std::vector<Problem>& problems) {
    // An export names the sheets that have changed.
    const std::optional<db::SheetPath> one = db::SheetPath::of(file.path.toStdString());
    const QFileInfo info(one ? QString::fromStdString(one->workbook) : file.path);
    std::vector<Problem> own;
    std::vector<ImportSource> sources;
    try {
        sources =
            sourcesIn(info.filePath(), db::readFile(info.filePath()), one ? one->sheet : options.sheet, state, own);
    } catch (const db::Error& error) {
        throw db::Error((error.place().starts_with(info.fileName().toStdString()) ? file.folder : "") + error.place(),
                        error.what());
    }
    for (Problem& problem : own) {
        problem.file.insert(0, file.folder);
        problems.push_back(std::move(problem));
    }
    std::vector<PlacedSource> all;
    for (ImportSource& source : sources) {
        const QString place = info.dir().filePath(QString::fromStdString(source.label));
        source.label.insert(0, file.folder);
        source.fileName.insert(0, file.folder);
        for (const auto& entry : source.isSheet() ? db::withTablePerFile(state).tables() : db::ProjectState::Tables()) {
            if (const std::string& linked = entry.second.layout().fileName;
                place.endsWith('/' + QString::fromStdString(linked))) {
                source.fileName = linked;
            }
        }
        const bool isKnown = files.earlierImportOf(place, source.fileName).has_value();
        std::vector<std::string> above = foldersAbove(file.folder);
        if (source.isSheet()) {
            above.push_back(info.completeBaseName().toStdString());
        }
        all.push_back({place, std::move(source), file.isFound, isKnown, std::move(above), options.all});
    }
    return all;
}

void arrangeSources(std::vector<PlacedSource>& sources, const db::ProjectState& state, const SourceOptions& said) {
    std::vector<PlacedSource*> fresh;
    std::vector<FoundTable> found;
    for (PlacedSource& placed : sources) {
        if (placed.isFound && !placed.isKnown && said.table.empty()) {
            fresh.push_back(&placed);
            found.push_back({placed.source.stem, placed.above, [&source = placed.source, &said] {
                                 return source.sheet ? db::openSheet(source.fileName, source.bytes, *source.sheet)
                                                     : db::openTable(source.fileName, source.bytes, said.encoding);
                             }});
        }
    }
    const std::vector<TablePick> picks = pickTables(found, state, said);
    for (std::size_t i = 0; i < fresh.size(); ++i) {
        fresh[i]->said.table = picks[i].name;
        fresh[i]->said.plain = picks[i].schema == nullptr;
        // Two workbooks in one folder may have sheets of one name.
        if (std::string& name = fresh[i]->source.fileName; fresh[i]->source.isSheet() && picks[i].schema == nullptr) {
            name = name.substr(0, name.rfind('/') + 1) + picks[i].name + ".csv";
        }
    }
    std::ranges::stable_sort(sources, {}, [](const PlacedSource& placed) -> std::size_t {
        const ImportSource& source = placed.source;
        return placed.isKnown || builtInSchemas().find(source.stem) != nullptr ? 0
               : source.isSheet() || (placed.isFound && placed.said.plain)     ? 1
                                                                               : 1 + source.stem.size();
    });
}

db::ProjectState withoutGuessedViews(db::ProjectState state) {
    std::set<std::string> guesses;
    for (const db::View& view : db::viewsOf(state)) {
        if (view.isGuess) {
            guesses.insert(view.id);
        }
    }
    for (const TableId id : {TableId::View, TableId::ViewColumn}) {
        const db::Table& table = state.table(id);
        std::vector<db::Row> rows = table.rows();
        if (std::erase_if(rows, [&](const db::Row& row) { return guesses.contains(table.keyPart(row, 0)); }) > 0) {
            state.put(table.rebuilt(table.header(), std::move(rows)));
        }
    }
    return state;
}

} // namespace hs::app
