#include "db/formula/name_reader.h"

#include "core/base/translation.h"
#include "core/schema/formula/varying.h"
#include "core/schema/row_cells.h"
#include "db/base/names.h"
#include "db/formats/tree/source_text.h"
#include "db/formula/values/functions.h"
#include "db/model/namesakes.h"
#include "db/model/own_columns.h"

#include <QRegularExpression>

#include <charconv>
#include <cmath>
#include <limits>

namespace hs::db {
namespace {

using Kind = FormulaValue::Kind;

std::string dotted(std::span<const std::string> path) {
    return joined({path.begin(), path.end()}, ".");
}

FormulaValue counted(std::size_t count) {
    return FormulaValue::ofNumber(static_cast<double>(count));
}

/// `monster{item}_Id` for the item 2 is `monster2_Id`.
std::string withItem(std::string name, const RowContext& context) {
    for (const auto& [mark, text] : {std::pair<std::string_view, bool>{"{item}", true}, {"{itemno}", false}}) {
        for (std::size_t at = 0; (at = lowercase(name).find(mark, at)) != std::string::npos;) {
            const std::string item =
                text ? context.items->items()[context.itemPlace].asText() : std::to_string(context.itemPlace + 1);
            name.replace(at, mark.size(), item);
            at += item.size();
        }
    }
    return name;
}

/// The number that a part of a name is, or 0.
std::size_t placeIn(const std::string& part) {
    std::size_t place = 0;
    const char* end = part.data() + part.size();
    return std::from_chars(part.data(), end, place).ptr == end ? place : 0;
}

} // namespace

NameReader::NameReader(const ProjectState& state, CellReader cells)
    : state_(state), cells_(std::move(cells)), relations_(state) {
    const Table& constants = state.table(TableId::Constant);
    for (std::size_t r = 0; r < constants.rowCount(); ++r) {
        constantRows_[foldedName(composed(constants.cell(r, 0)))].push_back(r);
    }
}

RowContext NameReader::contextOf(RowAt row) {
    const Table& table = *row.table;
    std::vector<RowContext>& contexts = contexts_[&table];
    const bool hasOwners = table.schema() != nullptr && (!table.schema()->keyIsUnique || table.keyCount() > 1);
    std::map<std::pair<std::optional<RowAt>, std::string>, RowGroup*> groups;
    for (std::size_t r = contexts.size(); r < table.rowCount(); ++r) {
        RowGroup*& group = groups[{relations_.parentOf({&table, r}), hasOwners ? table.ownerOf(table.rows()[r]) : ""}];
        group = group != nullptr ? group : &groups_.emplace_back(RowGroup{{}, groups.size()});
        contexts.push_back({group, group->rows.size()});
        group->rows.push_back({&table, r});
    }
    tablesRead_.insert(&table);
    return contexts[row.row];
}

FormulaValue NameReader::valueOf(const std::vector<std::string>& path, const RowContext& context) {
    const bool namesItem = context.items != nullptr && std::ranges::any_of(path, [](const std::string& part) {
                               return part.find('{') != std::string::npos;
                           });
    const std::vector<std::string> spelled =
        namesItem ? transformed(path, [&](const std::string& part) { return withItem(part, context); })
                  : std::vector<std::string>();
    const Path name = namesItem ? spelled : path;

    std::optional<FormulaValue> value = ofField(name, context.row(), context.gaps);
    // `row` is older than constants, and so is the one word that no constant hides.
    if (!value && name.size() == 1 && lowercase(name.front()) != "row") {
        value = ofConstant(name.front(), context.gaps);
    }
    value = value ? std::move(value) : ofWord(name, context);
    value = value ? std::move(value) : ofTable(name);
    if (!value && name.size() == 1 && isMomentWord(name.front())) {
        return FormulaValue::ofVarying({.kind = formula::Node::Kind::Name, .path = {lowercase(name.front())}});
    }
    return value ? std::move(*value) : unknownName(name, *context.row().table);
}

FormulaValue NameReader::columnOf(const std::vector<std::string>& path, double number) {
    const Table* table = path.empty() ? nullptr : findOwnFirst(state_, dotted(path));
    if (table == nullptr) {
        throw FormulaMistake(
            FileText::tr("The formula needs a table's name here, as in vlookup(CardId, Card, 2, false).") +
            suggestion(dotted(path), transformed(state_.tableOrder(), &Table::name)));
    }
    const std::vector<std::size_t> columns = numberedColumns(*table);
    if (std::isnan(number) || number < 1 || number > static_cast<double>(columns.size())) {
        throw FormulaMistake(FileText::tr("The formula takes column %1 of %2, which has %3. Count from 1.")
                                 .arg(number, table->name(), columns.size()));
    }
    return ofTable(std::vector{table->name(), table->columns()[columns[static_cast<std::size_t>(number) - 1]].name})
        .value();
}

const NamedField& NameReader::fieldOf(const Table& table, Path path) {
    const auto [entry, isNew] = fields_.try_emplace({&table, {path.begin(), path.end()}});
    return isNew ? entry->second = fieldNamed(state_, table, path) : entry->second;
}

std::optional<FormulaValue> NameReader::inRow(Path path, const RowContext& context) {
    std::optional<FormulaValue> value = ofField(path, context.row(), context.gaps);
    return value ? value : ofWord(path, context);
}

std::optional<FormulaValue> NameReader::ofField(Path path, RowAt row, Gaps* gaps) {
    tablesRead_.insert(row.table);
    const NamedField& field = fieldOf(*row.table, path);
    if (field.parts == 0) {
        return std::nullopt;
    }
    const Path rest = path.subspan(field.parts);
    if (field.list != nullptr) {
        const std::vector<RowAt> children = relations_.childrenOf(row, *field.list);
        // `weights.2` is the list's second item, so `keyframes.weights.2` is that of each keyframe.
        if (const std::size_t place = rest.empty() ? 0 : placeIn(rest.front());
            place > 0 && fieldOf(*field.list, rest).parts == 0) {
            return place > children.size()
                       ? FormulaValue()
                       : callFunction(formula::Function::First,
                                      {ofRows(rest.subspan(1), *field.list, {children[place - 1]}).value()});
        }
        return ofRows(rest, *field.list, children);
    }
    const CellAt cell{row, field.column};
    return rest.empty() ? ofCell(cell, gaps) : ofReferent(rest, cell, gaps);
}

std::optional<FormulaValue> NameReader::ofWord(Path path, const RowContext& context) {
    const std::string word = lowercase(path.front());
    const Path rest = path.subspan(1);
    if (!rest.empty() && (word == "prev" || word == "next")) {
        const bool isPrev = word == "prev";
        if (isPrev ? context.place > 0 : context.place + 1 < context.group->rows.size()) {
            RowContext neighbour = context;
            neighbour.place = isPrev ? context.place - 1 : context.place + 1;
            return ofOtherRow(rest, neighbour, context.gaps);
        }
        if (context.gaps != nullptr) {
            (isPrev ? context.gaps->isFirstRow : context.gaps->isLastRow) = true;
        }
        return FormulaValue{.number = std::nan("")};
    }
    if (context.items != nullptr && word == "item") {
        const FormulaValue& item = context.items->items()[context.itemPlace];
        return rest.empty()      ? item
               : item.isVerbatim ? std::optional(ofReferent(rest, item.origins.front(), context.gaps))
                                 : std::nullopt;
    }
    const std::optional<FormulaValue> none;
    return !rest.empty()                       ? none
           : word == "row"                     ? counted(context.place + 1)
           : word == "rows"                    ? counted(context.group->rows.size())
           : word == "group"                   ? counted(context.group->number)
           : word == "true" || word == "false" ? FormulaValue::ofText(word == "true" ? "TRUE" : "FALSE")
           : word == "file"                    ? FormulaValue::ofText(fileStem(fileOf(context.row())))
           : context.items == nullptr          ? none
           : word == "itemno"                  ? counted(context.itemPlace + 1)
           : word == "items"                   ? counted(context.items->items().size())
                                               : none;
}

std::optional<FormulaValue> NameReader::ofConstant(const std::string& name, Gaps* gaps) {
    const Table& constants = state_.table(TableId::Constant);
    tablesRead_.insert(&constants);
    const std::span<const std::size_t> rows = listAt(constantRows_, foldedName(composed(name)));
    if (rows.size() > 1) {
        throw FormulaMistake(FileText::tr("The formula uses %1, which could be several constants. Rename one of them.")
                                 .arg(inQuotes(name)));
    }
    return rows.empty() ? std::nullopt : std::optional(ofCell({{&constants, rows.front()}, 1}, gaps));
}

std::optional<FormulaValue> NameReader::ofTable(Path path) {
    const std::vector<std::string> key(path.begin(), path.end());
    if (const FormulaValue* known = entryOf(columns_, key)) {
        return *known;
    }
    for (std::size_t parts = path.size() - 1; parts > 0; --parts) {
        if (const Table* table = findOwnFirst(state_, dotted(path.first(parts)))) {
            const std::optional<FormulaValue> column = ofRows(path.subspan(parts), *table, allRowsOf(*table));
            return columns_[key] = column.value_or(unknownName(path.subspan(parts), *table));
        }
    }
    return std::nullopt;
}

/// A list of what the path is in each row. Lists inside it are run together, and an empty path is a list's items.
std::optional<FormulaValue> NameReader::ofRows(Path path, const Table& table, const std::vector<RowAt>& rows) {
    tablesRead_.insert(&table);
    const std::optional<std::size_t> scalars = table.columnNamed("value");
    const bool isField = !path.empty() && fieldOf(table, path).parts > 0;
    std::vector<FormulaValue> items;
    for (const RowAt row : rows) {
        std::optional<FormulaValue> value = path.empty() ? std::nullopt : inRow(path, contextOf(row));
        if (!value && !isField && scalars) {
            value = path.empty() ? ofCell({row, *scalars}, nullptr) : ofReferent(path, {row, *scalars}, nullptr);
        } else if (!value && path.empty()) {
            value = counted(items.size() + 1);
        } else if (!value) {
            return unknownName(path, table);
        }
        value->kind == Kind::List ? append(items, value->list->items()) : items.push_back(std::move(*value));
    }
    return FormulaValue::ofList(std::move(items));
}

FormulaValue NameReader::ofCell(const CellAt& cell, Gaps* gaps) {
    const std::string& text = cells_(cell);
    const Column* column = cell.tableColumn().declared();
    const DecimalMark mark = cell.row.table->decimalMark();
    if (relations_.referentOf(cell.row, cell.column).isDangling) {
        throw DanglingReference(
            cell, FileText::tr("%1 refers to %2, which is in none of the game's files. Import the file that "
                               "has it, with its .meta file, or mend the reference in the engine.")
                      .arg(cell.address(), inQuotes(text)));
    }
    const Table& table = *cell.row.table;
    FormulaValue value = FormulaValue::ofText(column == nullptr || !trimmed(text).empty() ? text
                                              : column->presetBy ? table.cellsOf(cell.row.get()).defaultOf(*column)
                                                                 : column->defaultText,
                                              mark);
    if (isNone(column, text)) {
        value = {Kind::Number, std::numeric_limits<double>::infinity(), noneText};
    } else if (const std::optional<double> number = column != nullptr ? numberIn(column, text, mark) : std::nullopt) {
        // An id may have more digits than a number holds.
        value = {Kind::Number, *number, std::abs(*number) > 9e15 ? value.text : ""};
    } else if (column != nullptr && value.kind == Kind::Empty) {
        value.number = cell.tableColumn().builtIn != nullptr ? std::nan("") : 0;
    } else if (column != nullptr && column->mayVary) {
        value = FormulaValue::ofVarying(formula::parse(Varying::parse(text).text()));
    }
    if (gaps != nullptr && !std::isfinite(value.number)) {
        (std::isnan(value.number) ? gaps->empty : gaps->unlimited) = cell;
    }
    value.origins = {cell};
    value.isVerbatim = true;
    value.isDefault = value.kind != Kind::Empty && trimmed(text).empty();
    return value;
}

FormulaValue NameReader::ofOtherRow(Path path, RowContext context, Gaps* gaps) {
    context.gaps = gaps;
    std::optional<FormulaValue> value = inRow(path, context);
    return value ? std::move(*value) : unknownName(path, *context.row().table);
}

/// The path in the row that a cell names: its parent, a row of ours by its key, or an object of the engine's.
FormulaValue NameReader::ofReferent(Path path, const CellAt& reference, Gaps* gaps) {
    if (const std::optional<RowAt> parent =
            reference.tableColumn().name == "parent" ? relations_.parentOf(reference.row) : std::nullopt) {
        return ofOtherRow(path, contextOf(*parent), gaps);
    }
    const FormulaValue name = ofCell(reference, gaps);
    if (const Column* column = reference.tableColumn().declared();
        column != nullptr && referredTable(state_, *column) != nullptr) {
        const Table& table = *referredTable(state_, *column);
        const FormulaValue keys =
            ofTable(std::vector{table.name(), table.columns()[table.keyColumns().front()].name}).value();
        if (const std::span<const std::size_t> places = keys.asList()->placesOf(name); !places.empty()) {
            return ofOtherRow(path, contextOf({&table, places.front()}), gaps);
        }
    }
    // Of several components that have the field, the first that sets it gives the value.
    std::optional<FormulaValue> found;
    const std::vector<RowAt> components = relations_.referentOf(reference.row, reference.column).rows;
    for (const RowAt component : components) {
        if (std::optional<FormulaValue> value = ofField(path, component, gaps);
            value && (!found || (found->kind == Kind::Empty && value->kind != Kind::Empty))) {
            found = std::move(value);
        }
    }
    found = found || components.empty() ? std::move(found) : ofWord(path, contextOf(components.front()));
    if (found || name.kind == Kind::Empty) {
        return found.value_or(FormulaValue{.number = std::nan("")});
    }
    return FormulaValue::lacking(
        FileText::tr("%1 names %2, which has no %3. Correct the formula, or put default() round it for that case.")
            .arg(reference.address(), inQuotes(name.asText()), inQuotes(dotted(path))),
        FormulaValue::Lack::Match);
}

FormulaValue NameReader::unknownName(Path path, const Table& table) const {
    static const QRegularExpression address(R"(^[A-Za-z]{1,2}[1-9]\d{0,6}$)");
    const std::string name = dotted(path);
    std::vector<std::string> names = table.columnNames();
    for (const Row& row : state_.table(TableId::Constant).rows()) {
        names.push_back(row.cells.front());
    }
    const Table* whole = findOwnFirst(state_, name);
    return FormulaValue::lacking(
        whole != nullptr
            ? FileText::tr("The formula uses %1, which is a whole table. Name one of its columns, as in %2.")
                  .arg(inQuotes(name),
                       formula::nameText(whole->name()) + "." + formula::nameText(whole->columns().back().name))
        : address.match(QString::fromStdString(name)).hasMatch()
            ? FileText::tr("The formula uses %1, which looks like a cell's address.").arg(inQuotes(name)) + " " +
                  formula::addressAdvice()
            : FileText::tr(
                  "The formula uses %1, which is neither a column of %2 nor a constant. Correct it, or add the "
                  "constant.")
                      .arg(inQuotes(name), table.name()) +
                  suggestion(name, names),
        FormulaValue::Lack::Name);
}

} // namespace hs::db
