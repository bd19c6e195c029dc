#include "db/sources/relations.h"
#include "db/sources/source_cells.h"
#include "db/sources/sources.h"

namespace hs::db {
namespace {

void addTargets(const TreeNode& node, std::vector<const LinkTarget*>& targets) {
    if (node.target) {
        targets.push_back(node.target.get());
    }
    for (const TreeNode& child : node.children) {
        addTargets(child, targets);
    }
}

} // namespace

SourcePlace placeOf(const ProjectState& state, const Table& table, RowId row, const std::string& column) {
    const std::optional<std::size_t> index = table.findRow(row);
    if (!index || !isInFile(table.rows()[*index])) {
        return {index ? Relations(state).homeOf({&table, *index}) : table.layout().fileName};
    }
    const auto lock = SourceSet::lock();
    const SourceCells cells(state.sources);
    const FoundRow* found = cells.set().find(table.rows()[*index]);
    const std::optional<std::size_t> at = table.columnNamed(column);
    const TreeNode* cell = at ? cells.nodeOf({&table, *index}, *at) : nullptr;
    const TreeNode* node = cell != nullptr && cell->source != nullptr       ? cell
                           : found == nullptr                               ? nullptr
                           : found->keyed != nullptr && column == keyColumn ? found->keyed
                                                                            : found->node;
    if (node == nullptr || node->source == nullptr) {
        return {table.rows()[*index].file};
    }
    const auto [line, character] = node->source->placeOf(node == cell ? node->begin : node->entry);
    return {node->source->path(), line, character};
}

std::optional<SourcePicture> pictureOf(const ProjectState& state, RowAt row) {
    const auto lock = SourceSet::lock();
    const SourceCells cells(state.sources);
    const FoundRow* found = row.table->layout().fromSources ? cells.set().find(row.get()) : nullptr;
    if (found == nullptr) {
        return std::nullopt;
    }
    SourceReader& reader = *cells.set().readerOf(row.get().file);
    std::optional<SourcePicture> picture;
    if (found->node == found->object->fields.get()) {
        picture = reader.pictureOf({{row.get().file, found->object->id}});
    }
    std::vector<const LinkTarget*> targets;
    addTargets(*found->node, targets);
    for (const bool isDirect : {true, false}) {
        for (const LinkTarget* target : targets) {
            if (!picture && isPicturePath(target->at.file) == isDirect) {
                picture = reader.pictureOf(*target);
            }
        }
    }
    return picture;
}

std::optional<SourcePicture> pictureOf(const ProjectState& state, RowAt row, std::size_t column) {
    const Relations relations(state);
    if (row.get().cells[column].empty() || !relations.isReference(*row.table, column)) {
        return std::nullopt;
    }
    const auto lock = SourceSet::lock();
    SourceCells cells(state.sources);
    const std::string file = relations.homeOf(row);
    const std::vector<LinkTarget> targets = cells.targetsOf(row, column, file);
    SourceReader* reader = targets.size() == 1 ? cells.set().readerOf(file) : nullptr;
    std::optional<SourcePicture> picture = reader != nullptr ? reader->pictureOf(targets.front()) : std::nullopt;
    for (const RowAt component : relations.referentOf(row, column).rows) {
        picture = picture ? picture : pictureOf(state, component);
    }
    return picture;
}

} // namespace hs::db
