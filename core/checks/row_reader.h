#pragma once

// Turns one table's text into typed rows, with the checks that need no other table.

#include "core/checks/compilation.h"
#include "core/model/rows/settings.h"
#include "core/model/shared_rows.h"
#include "core/model/tables/built_in_schemas.h"
#include "core/schema/problem.h"
#include "core/schema/table_text.h"

#include <functional>
#include <set>
#include <utility>

namespace hs {

struct TableFindings {
    std::vector<Problem> problems;
    /// They stay the same object while an edit changes none of them.
    DeclaredKeys keys = std::make_shared<const std::set<std::string>>();
    std::vector<UnreadCells> unread{};
};

/// Rows of a table's text, from `begin` up to `end`.
struct RowRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// What has been read of one table, block by block, so that an edit has only its own block read again.
class ReadBlocks {
public:
    struct Block {
        /// A vector of the table's row struct.
        std::shared_ptr<const void> rows;
        TableFindings findings;
    };

    /// Calls `read` for the blocks that have changed. Gives the rows of all in order, and sets their findings.
    std::vector<std::shared_ptr<const void>> update(const TableSchema& schema, const TableText& text,
                                                    const std::function<Block(RowRange)>& read,
                                                    TableFindings& findings);

private:
    void gatherKeys(const TableSchema& schema, std::vector<DeclaredKeys> parts);

    /// By a hash of their rows' revisions.
    std::map<std::uint64_t, Block> blocks_;
    /// The keys of each block, and of all.
    std::vector<DeclaredKeys> keyParts_;
    DeclaredKeys keys_ = TableFindings().keys;
    /// Two blocks have a key that must be unique.
    bool hasRepeats_ = false;
};

/// For each row: `begin` gives a struct to fill, and `drop` is called if a cell of it is bad.
TableFindings readRows(const TableSchema& schema, const TableText& text, RowRange range,
                       const std::function<void*(RowId)>& begin, const std::function<void()>& drop);

template <class Row>
TableFindings readRows(const TableSchema& schema, const TableText& text, Rows<Row>& out, ReadBlocks* known = nullptr) {
    const Row defaults = defaultRow<Row>(schema);
    const auto read = [&](RowRange range) {
        auto rows = std::make_shared<std::vector<Row>>();
        rows->reserve(range.end - range.begin);
        const auto begin = [&](RowId id) -> void* {
            rows->emplace_back(defaults).row = id;
            return &rows->back();
        };
        return ReadBlocks::Block{rows, readRows(schema, text, range, begin, [&] { rows->pop_back(); })};
    };
    ReadBlocks none;
    TableFindings findings;
    std::vector<typename Rows<Row>::Block> blocks;
    for (const auto& rows : (known != nullptr ? *known : none).update(schema, text, read, findings)) {
        blocks.push_back(std::static_pointer_cast<const std::vector<Row>>(rows));
    }
    out = Rows<Row>(std::move(blocks));
    return findings;
}

/// Reads the Setting table: each value by the type of the setting that its key names.
TableFindings readSettings(const TableText& text, Settings& out);

} // namespace hs
