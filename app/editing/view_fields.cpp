#include "app/editing/view_fields.h"

#include "app/editing/view_changes.h"
#include "core/schema/formula/syntax.h"
#include "db/views/view_reader.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace hs::app {
namespace {

using Rows = std::vector<db::RowAt>;

/// Enough rows to meet a column's references, where the first rows leave it empty.
constexpr std::size_t mostRowsLookedAt = 40;

Rows firstRowsOf(const db::ProjectState& state, const db::View& view) {
    Rows rows;
    for (const db::Table* table : db::sourcesOf(state, view.source)) {
        for (std::size_t r = 0; r < table->rowCount() && rows.size() < mostRowsLookedAt; ++r) {
            rows.push_back({table, r});
        }
    }
    return rows;
}

std::vector<const db::Table*> tablesAmong(const Rows& rows) {
    return distinct(transformed(rows, &db::RowAt::table));
}

/// The name cut round its first number: monster, 1 and _Id. Nothing if it has none.
std::optional<std::pair<std::string, std::string>> patternAndNumber(const std::string& name, const QString& mark) {
    static const QRegularExpression digits("[0-9]+");
    QString text = QString::fromStdString(name);
    const QRegularExpressionMatch match = digits.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const std::string number = match.captured().toStdString();
    return std::pair(text.replace(match.capturedStart(), match.capturedLength(), mark).toStdString(), number);
}

/// The numbers of names that differ in nothing else, by their name with `mark` for the number.
std::map<std::string, std::vector<std::string>> seriesAmong(const std::vector<std::string>& names,
                                                            const QString& mark) {
    std::map<std::string, std::vector<std::string>> series;
    for (const std::string& name : names) {
        if (const auto cut = patternAndNumber(name, mark)) {
            series[cut->first].push_back(cut->second);
        }
    }
    std::erase_if(series, [](const auto& entry) { return entry.second.size() < 2; });
    return series;
}

std::vector<std::string> listNamesOf(const db::ProjectState& state, const db::Table& table) {
    std::vector<std::string> names;
    for (const auto& [name, list] : state.tables()) {
        if (list.layout().parentTable == table.name() && name.starts_with(table.name() + ".")) {
            names.push_back(formula::fieldText(name.substr(table.name().size() + 1)));
        }
    }
    return names;
}

/// Follows parents and references from some rows, and lists the columns that it meets.
class FieldWalk {
public:
    explicit FieldWalk(const db::ProjectState& state) : relations_(state) {}

    /// `path` leads to the rows, and is empty for the view's own.
    void visit(const std::string& path, const Rows& rows, int stepsLeft) {
        const std::string prefix = path.empty() ? "" : path + ".";
        const std::size_t group = groups.size();
        groups.push_back({path});
        std::vector<std::pair<std::string, Rows>> onward;
        for (const db::Table* table : tablesAmong(rows)) {
            for (std::size_t c = 0; c < table->columns().size(); ++c) {
                const std::string formula = prefix + formula::fieldText(table->columns()[c].name);
                if (table->isPresent(c) && !contains(groups[group].formulas, formula)) {
                    groups[group].formulas.push_back(formula);
                    onward.emplace_back(formula, stepsLeft > 0 ? targetsOf(rows, *table, c) : Rows());
                }
            }
        }
        for (const auto& [formula, targets] : onward) {
            if (!targets.empty()) {
                visit(formula, targets, stepsLeft - 1);
            }
        }
    }

    Rows targetsOf(const Rows& rows, const db::Table& table, std::size_t column) const {
        Rows targets;
        for (const db::RowAt row : rows) {
            if (row.table != &table) {
                continue;
            }
            const auto parent = table.columns()[column].name == "parent" ? relations_.parentOf(row) : std::nullopt;
            append(targets, parent ? Rows{*parent} : relations_.referentOf(row, column).rows);
        }
        return distinct(targets);
    }

    std::vector<FieldGroup> groups;

private:
    db::Relations relations_;
};

/// What the items of the view's Each refer to.
Rows targetsOfItems(const db::ProjectState& state, const db::View& view, const Rows& rows, const FieldWalk& walk) {
    db::ViewReader reader(state, view);
    Rows targets;
    for (const db::RowAt row : rows) {
        try {
            if (const db::FormulaValue item = reader.valueAt({row.table->name(), row.get().id}, "item");
                item.isVerbatim) {
                const db::CellAt& cell = item.origins.front();
                append(targets, walk.targetsOf({cell.row}, *cell.row.table, cell.column));
            }
        } catch (const formula::Error&) {
            continue; // The row's list is empty, or the view reports why it has none.
        }
    }
    return targets;
}

std::string sampleText(const db::FormulaValue& value) {
    using Kind = db::FormulaValue::Kind;
    constexpr std::size_t mostItems = 4;
    if (value.kind == Kind::List) {
        std::vector<std::string> items = transformed(value.list->items(), sampleText);
        if (items.size() > mostItems) {
            items.resize(mostItems);
            items.emplace_back("…");
        }
        return "(" + joined(items, " ") + ")";
    }
    return value.kind == Kind::Varying                        ? formula::toText(value.asNode())
           : value.kind == Kind::Number && value.text.empty() ? rounded(value.number)
                                                              : value.text;
}

} // namespace

std::vector<FieldGroup> fieldsOf(const db::ProjectState& state, const db::View& view) {
    const Rows rows = firstRowsOf(state, view);
    if (rows.empty()) {
        return {};
    }
    FieldWalk walk(state);
    walk.visit({}, rows, 2);
    if (!view.each.empty()) {
        std::vector<std::string> ofItem{"item"};
        for (const auto& series : seriesAmong(rows.front().table->columnNames(), "{item}")) {
            ofItem.push_back(formula::nameText(series.first));
        }
        std::vector<std::string>& own = walk.groups.front().formulas;
        own.insert(own.begin(), ofItem.begin(), ofItem.end());
        if (const Rows targets = targetsOfItems(state, view, rows, walk); !targets.empty()) {
            walk.visit("item", targets, 1);
        }
    }
    return std::move(walk.groups);
}

std::vector<std::string> listsOf(const db::ProjectState& state, const db::View& view) {
    const Rows rows = firstRowsOf(state, view);
    if (rows.empty()) {
        return {};
    }
    const db::Table& table = *rows.front().table;
    std::vector<std::string> lists = listNamesOf(state, table);
    if (const db::Table* parent = entryOf(state.tables(), table.layout().parentTable)) {
        append(lists,
               transformed(listNamesOf(state, *parent), [](const std::string& name) { return "parent." + name; }));
    }
    for (std::size_t c = 0; c < table.columns().size(); ++c) {
        for (const char* separator : {"&", "|", ";", ",", "/"}) {
            if (std::ranges::any_of(table.rows(), [&](const db::Row& row) {
                    return row.cells[c].find(separator) != std::string::npos;
                })) {
                lists.push_back("split(" + formula::fieldText(table.columns()[c].name) + ", " +
                                formula::quotedText(separator) + ")");
            }
        }
    }
    for (const auto& series : seriesAmong(table.columnNames(), "{item}")) {
        lists.push_back("split(" + formula::quotedText(joined(series.second, " ")) + ", \" \")");
    }
    return distinct(lists);
}

std::vector<FieldGroup> singleValuesOf(const db::ProjectState& state) {
    std::vector<FieldGroup> groups;
    for (const db::Table* table : tablesOfGame(state)) {
        if (table->schema() == nullptr && table->rowCount() == 1) {
            groups.push_back({table->name(), transformed(table->columnNames(), [&](const std::string& column) {
                                  return "first(" + formula::nameText(table->name()) + "." +
                                         formula::fieldText(column) + ")";
                              })});
        }
    }
    return groups;
}

std::vector<std::string> sourceNamesOf(const db::ProjectState& state) {
    const std::vector<std::string> tables = transformed(tablesOfGame(state), &db::Table::name);
    std::vector<std::string> names =
        transformed(seriesAmong(tables, "*"), [](const auto& series) { return series.first; });
    append(names, tables);
    return names;
}

std::vector<std::string> samplesOf(const db::ProjectState& state, const db::View& view,
                                   const std::vector<std::string>& formulas) {
    constexpr std::size_t mostSamples = 3;
    const Rows rows = firstRowsOf(state, view);
    db::ViewReader reader(state, view);
    return transformed(formulas, [&](const std::string& formula) {
        std::vector<std::string> samples;
        for (std::size_t r = 0; r < rows.size() && samples.size() < mostSamples; ++r) {
            try {
                if (std::string text = sampleText(reader.valueAt({rows[r].table->name(), rows[r].get().id}, formula));
                    !text.empty()) {
                    samples.push_back(std::move(text));
                }
            } catch (const formula::Error&) {
                continue; // Such a row has no sample. If the formula is picked, the view reports why.
            }
        }
        return joined(samples);
    });
}

} // namespace hs::app
