#include "core/model/rows/view_rows.h"
#include "core/model/tables/column_builder.h"
#include "core/model/tables/declarations.h"

namespace hs::tables {

using enum CellType;

TableSchema viewTable() {
    using R = ViewRow;
    return {
        TableId::View,
        Help::noop("Each view fills one of Hordesmith's tables from one of your game's."),
        {
            column<&R::id>("ViewId", Text, Help::noop("Its name."), isKey),
            column<&R::table>("Table", Text, Help::noop("The built-in table that it fills."), isStandard),
            column<&R::source>("Source", Text,
                               Help::noop("Your table that it reads. A * in the name joins tables of one shape."),
                               isStandard),
            column<&R::groupBy>("GroupBy", Text, Help::noop("A formula. Rows with the same result form a group."),
                                isStandard, emptyMeans(Help::noop("one group, or one for each parent"))),
            column<&R::each>("Each", Text, Help::noop("A formula that gives a list. Each of its items makes a row."),
                             isStandard, emptyMeans(Help::noop("one row for each row"))),
            column<&R::where>("Where", Text, Help::noop("A formula. A row is made only where it holds."), isStandard,
                              emptyMeans(Help::noop("every row"))),
            column<&R::isGuess>("Guess", Flag, Help::noop("Hordesmith proposed it, and nobody has confirmed it yet."),
                                byDefault("false")),
        }};
}

TableSchema viewColumnTable() {
    using R = ViewColumnRow;
    return {
        TableId::ViewColumn,
        Help::noop("What a view puts into each column."),
        {
            column<&R::view>("ViewId", Text, Help::noop("The view."), isKey, references(TableId::View)),
            column<&R::column>("Column", Text, Help::noop("A column of the table that the view fills."), isKey),
            column<&R::formula>("Formula", Text,
                                Help::noop("The name of a column of yours, or a formula, without the =."), isStandard),
        }};
}

TableSchema viewCellTable() {
    using R = ViewCellRow;
    return {TableId::ViewCell,
            Help::noop("Preview-only values that were typed into a view's rows, in columns that it does not fill."),
            {
                column<&R::view>("ViewId", Text, Help::noop("The view."), isKey, references(TableId::View)),
                column<&R::key>("Row", Text, Help::noop("The row's key, with #2 and so on where the view repeats it."),
                                isKey),
                column<&R::column>("Column", Text, Help::noop("A column of the table that the view fills."), isKey),
                column<&R::value>("Value", Text, Help::noop("What was typed."), isStandard),
                column<&R::note>("Note", Text, Help::noop("The cell's note, which any cell of a view may have.")),
            }};
}

} // namespace hs::tables
