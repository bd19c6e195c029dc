#include "app/workbench/tables/reference_actions.h"

#include "app/editing/row_edits.h"
#include "core/base/text.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "db/formula/calculator.h"

#include <QCoreApplication>
#include <QMenu>

namespace hs::ui {
namespace {

struct ReferenceText {
    Q_DECLARE_TR_FUNCTIONS(References)
};

const db::Row* rowAt(const Document& document, const CellRef& cell) {
    const db::Table* table = document.table(cell.table);
    return table != nullptr && cell.row && table->findRow(*cell.row) ? &table->row(*cell.row) : nullptr;
}

/// What becomes of the uses of a row of this table.
QString consequenceFor(const std::string& table) {
    return table == TableId::Monster ? ReferenceText::tr("A stand-in would spawn in its place.")
           : table == TableId::Stage || table == TableId::Wave ? ReferenceText::tr("Its spawn rules would be skipped.")
           : table == TableId::Constant                        ? ReferenceText::tr("Those formulas would fail.")
                                                               : ReferenceText::tr("Those cells would name nothing.");
}

} // namespace

std::optional<db::Target> definitionOf(const Document& document, const CellRef& cell) {
    const db::Row* row = rowAt(document, cell);
    if (row == nullptr || !cell.column || *cell.column >= row->cells.size()) {
        return std::nullopt;
    }
    const std::vector<db::Target> targets =
        db::targetsOf(document.state(), *document.table(cell.table), *row, *cell.column);
    const auto found = std::ranges::find_if(
        targets, [&](const db::Target& target) { return db::findTarget(document.state(), target) != nullptr; });
    return found != targets.end() && found->key == targets.front().key ? std::optional(*found)
           : targets.empty()                                           ? std::nullopt
                                                                       : std::optional(targets.front());
}

std::optional<db::Target> thingAt(const Document& document, const CellRef& cell) {
    const db::Row* row = rowAt(document, cell);
    const db::Table* table = document.table(cell.table);
    if (std::optional<db::Target> named = definitionOf(document, cell);
        named || row == nullptr || table->schema() == nullptr || !table->schema()->keyIsUnique) {
        return named;
    }
    return db::Target{cell.table, table->keyOf(*row)};
}

QStringList useTitles(const Document& document, const std::vector<db::Use>& uses) {
    std::map<std::string, std::vector<std::string>> addresses;
    QStringList titles;
    for (const db::Use& use : uses) {
        const db::Table& table = *document.table(use.table);
        if (!addresses.contains(use.table)) {
            addresses[use.table] = table.rowAddresses();
        }
        titles +=
            toQt(use.table) + (use.row ? " " + toQt(addresses[use.table][*table.findRow(*use.row)]).replace(",", ", ")
                                       : "." + toQt(table.columns()[use.column].name));
    }
    return titles;
}

CellRef cellOf(const Document& document, const db::Use& use) {
    const db::Table& table = *document.table(use.table);
    return {use.table, use.row || table.rows().empty() ? use.row : table.rowId(0), use.column};
}

void goToDefinition(Document& document, const CellRef& cell) {
    const db::Target target = definitionOf(document, cell).value();
    if (const db::Row* row = db::findTarget(document.state(), target)) {
        document.reveal({target.table, row->id, 0});
    } else {
        emit document.asked(
            ReferenceText::tr("The %1 table has no row for %2.").arg(toQt(target.table), toQt(target.key)),
            ReferenceText::tr("Add the row"), [&document, target] { addMissingRow(document, target); });
    }
}

void showUses(Document& document, const CellRef& cell, QWidget* parent, QPoint globalPosition) {
    const db::Target target = thingAt(document, cell).value();
    const std::vector<db::Use> uses = db::findUses(document.state(), target);
    const QStringList titles = useTitles(document, uses);
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    menu->addAction(
            ReferenceText::tr("%1 is used by %2")
                .arg(toQt(target.key).replace("&", "&&"), toQt(EditText::tr("%n cell(s)", nullptr, uses.size()))))
        ->setEnabled(false);
    for (qsizetype i = 0; i < std::min<qsizetype>(titles.size(), 500); ++i) {
        menu->addAction(
            QString(titles[i]).replace("&", "&&"), &document,
            [&document, use = cellOf(document, uses[static_cast<std::size_t>(i)])] { document.reveal(use); });
    }
    menu->popup(globalPosition);
}

void askAndRename(Document& document, const CellRef& cell) {
    const db::Target target = thingAt(document, cell).value();
    emit document.prompted(
        {ReferenceText::tr("Rename %1 %2 to").arg(toQt(target.table), toQt(target.key)), toQt(target.key),
         ReferenceText::tr("%1 will follow.")
             .arg(toQt(EditText::tr("%n use(s)", nullptr, db::findUses(document.state(), target).size()))),
         [&document, target](const std::string& key) { return db::renameKey(document.state(), target, key); }});
}

void deleteRowsAskingFirst(Document& document, const db::Table& table, const std::vector<RowId>& rows) {
    std::vector<db::Use> uses;
    std::vector<std::string> usedKeys;
    if (table.schema() != nullptr && table.schema()->keyIsUnique) {
        const db::ProjectState after = db::withChanges(document.state(), db::removeRows(table, rows));
        for (const RowId id : rows) {
            const db::Target target{table.name(), table.keyOf(table.row(id))};
            if (const std::vector<db::Use> more = db::findUses(after, target);
                !more.empty() && db::findTarget(after, target) == nullptr) {
                uses.insert(uses.end(), more.begin(), more.end());
                usedKeys.push_back(target.key);
            }
        }
    }
    const auto remove = [&document, name = table.name(), rows] {
        document.edit([&] { return db::removeRows(*document.table(name), rows); });
    };
    if (uses.empty()) {
        remove();
        return;
    }
    constexpr qsizetype mostNamed = 4;
    const QStringList titles = useTitles(document, uses);
    const QString named =
        titles.mid(0, mostNamed).join("; ") +
        (titles.size() > mostNamed ? ReferenceText::tr(" and %1 more").arg(titles.size() - mostNamed) : QString());
    emit document.asked(
        ReferenceText::tr("%1 %2 is used by %3. %4")
            .arg(toQt(table.name()), toQt(joined(usedKeys)).left(80), named, consequenceFor(table.name())),
        ReferenceText::tr("Delete anyway"), remove);
}

std::optional<db::Target> missingRowOf(const Document& document, const Problem& problem) {
    if (problem.code != "unknown-monster" && problem.code != "unknown-stage" && problem.code != "unknown-wave" &&
        problem.code != "unknown-boss" && problem.code != "unknown-move") {
        return std::nullopt;
    }
    return definitionOf(document,
                        {problem.table, problem.row, document.table(problem.table)->findColumn(problem.column)});
}

void addMissingRow(Document& document, const db::Target& target) {
    const db::Table& table = *document.table(target.table);
    const CellRef added{target.table, table.nextRowId(), 0};
    const MonsterRow* standIn = target.table == TableId::Monster ? document.data()->monsters.find(target.key) : nullptr;
    document.edit([&] {
        db::ChangeSet changes =
            standIn != nullptr     ? db::insertRows(table, std::nullopt, {app::cellsOfStandIn(*standIn)})
            : table.keyCount() > 1 ? db::insertRows(table, std::nullopt, {table.keyCells(target.key, table.keyCount())})
                                   : app::addRow(document.state(), *document.data(), table,
                                                 {target.key, document.stage(), document.wave()}, std::nullopt);
        changes.label = ReferenceText::tr("Add %1 %2").arg(toQt(target.table), toQt(target.key)).toStdString();
        return changes;
    });
    document.reveal(added);
}

} // namespace hs::ui
