#pragma once

#include "core/schema/problem.h"
#include "db/formula/evaluator.h"
#include "db/views/view.h"

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace hs::db {

/// The code of a problem that is the fault of a reference in the game's files, and not of the view.
constexpr const char* danglingCode = "dangling-reference";

/// The row of the game's that a viewed row is made from.
struct Origin {
    std::string table;
    RowId row{};
    /// In a view with Each, the item's place in the list.
    std::size_t item = 0;
};

struct MadeRow {
    RowId id{};
    Origin origin;
    /// One for each built-in column of the view's table.
    std::vector<std::string> cells;
};

/// What one view gives.
struct ViewResult {
    View view;
    /// Null if the view names no table that it can fill.
    const TableSchema* schema = nullptr;
    std::vector<MadeRow> rows{};
    /// Those of the view's own cells, and of single cells that it makes.
    std::vector<Problem> problems{};
    /// The revisions of the tables that it has read. It holds for as long as these do.
    std::map<std::string, std::uint64_t> revisions{};
};

/// New texts for cells of the game's own tables.
using SourceTexts = std::map<CellAt, std::string>;

/// Works out one view's formulas for the rows of its source.
class ViewReader {
public:
    /// `state` has no viewed rows. It and `view` must outlive the reader, and stay as they are.
    ViewReader(const ProjectState& state, const View& view);
    ViewReader(const ViewReader&) = delete;
    ViewReader& operator=(const ViewReader&) = delete;

    ViewResult read();
    /// What a formula gives for one row that the view makes, if some cells had other texts. The groups stay as they
    /// are. Throws formula::Error.
    FormulaValue valueAt(const Origin& origin, const std::string& formula, const SourceTexts& supposed = {});

private:
    template <class Work>
    void attempt(TableId table, RowId row, ColumnHandle column, RowAt source, const Work& work);
    void addOnce(const Problem& problem);
    void formGroups();
    bool checkDefinition();
    void addRowsOf(RowContext context);
    void addRow(const RowContext& context);
    void reportCellFaults();

    const ProjectState& state_;
    const View& view_;
    SourceTexts supposed_;
    Evaluator evaluator_;
    ViewResult result_;
    std::deque<RowGroup> groups_;
    /// Of the source's rows, in their order.
    std::vector<RowContext> contexts_;
    std::map<RowAt, RowContext> contextsByRow_;
    /// The column of our table that each binding fills, where there is one.
    std::vector<std::optional<std::size_t>> targets_;
    /// For each binding, the errors of single cells.
    std::vector<std::vector<Problem>> cellFaults_;
};

/// The column of the view's table that the binding fills. Nothing if it has no formula, or names none.
std::optional<std::size_t> columnFilledBy(const Binding& binding, const TableSchema& schema);

/// A result as a viewed cell's text, with a decimal point. Throws formula::Error.
std::string viewedText(const FormulaValue& value, const Column& column, const Gaps& gaps = {});

/// An id that stays the same for as long as the parts do.
RowId viewedRowId(const std::string& view, const Origin& origin);

} // namespace hs::db
