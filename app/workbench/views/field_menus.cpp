#include "app/workbench/views/field_menus.h"

#include "app/editing/view_fields.h"
#include "app/player/qt_text.h"
#include "core/schema/formula/syntax.h"

#include <QCoreApplication>
#include <QMenu>

#include <span>
#include <string>
#include <vector>

namespace hs::ui {
namespace {

struct FieldText {
    Q_DECLARE_TR_FUNCTIONS(Fields)
};

QString inMenu(const QString& text) {
    constexpr qsizetype mostLetters = 60;
    const QString line = text.simplified();
    return QString(line.size() > mostLetters ? line.left(mostLetters) + u'…' : line).replace("&", "&&");
}

void addPick(QMenu& menu, const std::string& formula, const QString& beside, const FormulaField::Pick& pick) {
    menu.addAction(inMenu(toQt(formula)) + '\t' + inMenu(beside), &menu, [pick, formula] { pick(toQt(formula)); });
}

void addWithSamples(QMenu& menu, const db::ProjectState& state, const db::View& view,
                    const std::vector<std::string>& formulas, const FormulaField::Pick& pick) {
    const std::vector<std::string> samples = app::samplesOf(state, view, formulas);
    for (std::size_t i = 0; i < formulas.size(); ++i) {
        addPick(menu, formulas[i], toQt(samples[i]), pick);
    }
}

/// A submenu's samples are worked out when it opens, since a large game has hundreds of them.
void addGroup(QMenu& menu, const db::ProjectState& state, const db::View& view, const app::FieldGroup& group,
              const FormulaField::Pick& pick) {
    QMenu* inner = menu.addMenu(inMenu(toQt(group.title)));
    QObject::connect(inner, &QMenu::aboutToShow, inner, [inner, &state, view, group, pick] {
        if (inner->isEmpty()) {
            addWithSamples(*inner, state, view, group.formulas, pick);
        }
    });
}

void addPlaceWords(QMenu& menu, const db::View& view, const FormulaField::Pick& pick) {
    addPick(menu, "row", FieldText::tr("its number in its group"), pick);
    addPick(menu, "rows", FieldText::tr("how many rows the group has"), pick);
    addPick(menu, "group", FieldText::tr("the group's number"), pick);
    addPick(menu, "file", FieldText::tr("the name of its file"), pick);
    if (!view.each.empty()) {
        addPick(menu, "itemNo", FieldText::tr("the item's number"), pick);
        addPick(menu, "items", FieldText::tr("how many items the list has"), pick);
    }
}

} // namespace

void fillWithFields(QMenu& menu, const db::ProjectState& state, const db::View& view, const Column* column,
                    const FormulaField::Pick& pick) {
    const std::vector<app::FieldGroup> groups = app::fieldsOf(state, view);
    if (groups.empty()) {
        return;
    }
    if (column != nullptr && !column->choices.empty()) {
        for (const std::string& choice : column->choices) {
            addPick(menu, formula::quotedText(choice), {}, pick);
        }
        menu.addSeparator();
    }
    addWithSamples(menu, state, view, groups.front().formulas, pick);
    menu.addSeparator();
    for (const app::FieldGroup& group : std::span(groups).subspan(1)) {
        addGroup(menu, state, view,
                 {FieldText::tr("Columns of %1").arg(toQt(group.title)).toStdString(), group.formulas}, pick);
    }
    if (column != nullptr && column->type == CellType::Duration) {
        const auto summed = [&](const std::string& function) {
            return transformed(groups.front().formulas,
                               [&](const std::string& field) { return function + "(" + field + ")"; });
        };
        addGroup(menu, state, view, {FieldText::tr("The sum of the rows before").toStdString(), summed("before")},
                 pick);
        addGroup(menu, state, view, {FieldText::tr("The sum of the group's rows").toStdString(), summed("total")},
                 pick);
    }
    addPlaceWords(*menu.addMenu(FieldText::tr("The row's place")), view, pick);
    if (const std::vector<app::FieldGroup> singles = app::singleValuesOf(state); !singles.empty()) {
        QMenu* others = menu.addMenu(FieldText::tr("A value from another table"));
        for (const app::FieldGroup& group : singles) {
            addGroup(*others, state, view, group, pick);
        }
    }
}

void fillWithLists(QMenu& menu, const db::ProjectState& state, const db::View& view, const FormulaField::Pick& pick) {
    addWithSamples(menu, state, view, app::listsOf(state, view), pick);
}

void fillWithSources(QMenu& menu, const db::ProjectState& state, const FormulaField::Pick& pick) {
    for (const std::string& name : app::sourceNamesOf(state)) {
        const db::Table* table = entryOf(state.tables(), name);
        addPick(menu, name,
                table != nullptr ? toQt(EditText::tr("%n row(s)", nullptr, table->rowCount()))
                                 : FieldText::tr("all of them, as one"),
                pick);
    }
}

} // namespace hs::ui
