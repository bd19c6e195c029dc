#include "db/sources/source_cells.h"

#include "core/base/text.h"
#include "db/sources/row_source.h"

#include <algorithm>

namespace hs::db {

bool isField(const Table& table, std::size_t column) {
    const TableColumn& declared = table.columns()[column];
    return declared.field && !declared.mapped;
}

const TreeNode* SourceCells::nodeOf(RowAt row, std::size_t column) const {
    const FoundRow* found = isField(*row.table, column) ? set_->find(row.get()) : nullptr;
    return found != nullptr ? fieldAt(*found->node, row.table->columns()[column].header) : nullptr;
}

const std::vector<const TreeNode*>& SourceCells::exampleOf(const Table& table, std::size_t column) {
    const auto [entry, isNew] = examples_.try_emplace({&table, column});
    std::vector<const TreeNode*>& example = entry->second;
    const auto rank = [](const TreeNode& node) {
        return node.kind == NodeKind::Null || node.isContainer()               ? 0
               : node.text.empty() || (node.target && node.target->isDangling) ? 1
                                                                               : 2;
    };
    // Rows that have something come first, so that the others' files need not be parsed.
    for (const bool isFilled : {true, false}) {
        for (std::size_t r = 0; isNew && r < table.rowCount() && (example.empty() || rank(*example.back()) < 2); ++r) {
            const TreeNode* node = table.cell(r, column).empty() != isFilled ? nodeOf({&table, r}, column) : nullptr;
            if (node != nullptr && rank(*node) > (example.empty() ? 0 : rank(*example.back()))) {
                example = pathTo(*set_->find(table.rows()[r])->node, table.columns()[column].header);
            }
        }
    }
    return example;
}

bool SourceCells::hasAny(const Table& table, std::size_t column, NodeKind kind, NodeStyle style) const {
    for (std::size_t r = 0; r < table.rowCount(); ++r) {
        if (const TreeNode* node = nodeOf({&table, r}, column);
            node && node->kind == kind && (kind != NodeKind::Number || node->style == style)) {
            return true;
        }
    }
    return false;
}

bool SourceCells::isReference(const Table& table, std::size_t column) {
    const std::vector<const TreeNode*>& example = exampleOf(table, column);
    return !example.empty() && example.back()->kind == NodeKind::Reference;
}

std::vector<LinkTarget> SourceCells::targetsOf(RowAt row, std::size_t column, const std::string& file) {
    const std::string& text = row.get().cells[column];
    if (const TreeNode* node = nodeOf(row, column); node != nullptr && node->target && node->text == text) {
        return {*node->target};
    }
    const auto [entry, isNew] = named_.try_emplace({row.table, column, text, file});
    if (isNew) {
        entry->second = targetsNamed(*row.table, column, std::string(trimmed(text)), file);
    }
    return entry->second;
}

std::vector<LinkTarget> SourceCells::targetsNamed(const Table& table, std::size_t column, const std::string& name,
                                                  const std::string& file) {
    // What the column already means by the name settles it.
    std::map<ObjectAt, LinkTarget> used;
    for (std::size_t r = 0; r < table.rowCount(); ++r) {
        const TreeNode* node = nodeOf({&table, r}, column);
        if (node != nullptr && node->target && node->text == name &&
            (node->target->at.file == file || node->target->at.file != node->source->path())) {
            used.emplace(node->target->at, *node->target);
        }
    }
    if (used.size() == 1) {
        return {used.begin()->second};
    }
    const std::vector<const TreeNode*>& example = exampleOf(table, column);
    SourceReader* reader = set_->folder().files.contains(file) ? set_->readerOf(file) : nullptr;
    try {
        return reader != nullptr
                   ? reader->targetsNamed(name, file, example.empty() ? nullptr : example.back()->target.get())
                   : std::vector<LinkTarget>();
    } catch (const Error&) { // A broken file is reported when it is read for itself.
        return {};
    }
}

} // namespace hs::db
