#include "app/workbench/panes/thing_bar.h"

#include "app/analysis/built_ins.h"
#include "app/editing/new_thing.h"
#include "app/editing/thing_parts.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/tables/reference_actions.h"

#include <QToolButton>

#include <string>
#include <utility>

namespace hs::ui {

ThingBar::ThingBar(Document& document, DesignPage& page, QWidget& list)
    : document_(document), page_(page), list_(list), commands_(list, Qt::WidgetShortcut) {
    commands_.add({"newThing", {}, "add", {Qt::Key_Insert, Qt::CTRL | Qt::Key_Return}}, [this] { add(); });
    commands_.add({"newThingArena", tr("New wave arena"), "wave"}, [this] {
        addArena(document_);
        page_.setSubject({});
    });
    commands_.add({"libraryThings", tr("Add from the library…"), "import"},
                  [this] { emit document_.libraryRequested(); });
    commands_.add({"duplicateThing", {}, "duplicate", {Qt::CTRL | Qt::Key_D, Qt::CTRL | Qt::SHIFT | Qt::Key_D}},
                  [this] { duplicate(); });
    commands_.add({"deleteThing", {}, "delete", {Qt::Key_Delete, Qt::CTRL | Qt::Key_Minus}},
                  [this] { deleteRowsAskingFirst(document_, *document_.table(thing_.table), {*thing_.row}); });
    list.setContextMenuPolicy(Qt::ActionsContextMenu);
    commands_["newThing"]->setIconText(tr("New"));
    library_ = makeActionButton(commands_["libraryThings"]);
    setLayout(makeRow({makeActionButton(commands_["newThing"], Qt::ToolButtonTextBesideIcon), spacer, library_,
                       makeActionButton(commands_["duplicateThing"]), makeActionButton(commands_["deleteThing"])},
                      {}, 0));
    setThing({});
}

void ThingBar::setThing(const CellRef& thing) {
    thing_ = thing;
    const db::Table* table = document_.table(thing.table);
    const bool hasThings = table != nullptr && thing.table != TableId::Setting && !db::isViewTable(*table) &&
                           app::holdsThings(document_.state(), *table);
    const db::Row* row = hasThings ? document_.row(thing) : nullptr;
    const QString kind = hasThings ? toQt(thing.table) : QString();
    const QString one = row != nullptr ? kind + ' ' + toQt(table->keyOf(*row)).left(40) : QString();
    const auto offer = [&](const char* id, const QString& text, bool isEnabled) {
        QAction* action = commands_[id];
        action->setText(text.trimmed().replace("&", "&&"));
        action->setToolTip(
            QString("%1 (%2)").arg(text.trimmed(), action->shortcut().toString(QKeySequence::NativeText)));
        action->setEnabled(isEnabled);
    };
    offer("newThing", tr("New %1").arg(kind), hasThings);
    offer("duplicateThing", tr("Duplicate %1").arg(one), row != nullptr);
    offer("deleteThing", tr("Delete %1").arg(one), row != nullptr);
    commands_["newThingArena"]->setVisible(thing.table == TableId::Stage);
    const bool isInLibrary = table != nullptr && table->schema() != nullptr &&
                             app::libraryTables().table(table->schema()->id).rowCount() > 0;
    commands_["libraryThings"]->setVisible(isInLibrary);
    library_->setVisible(isInLibrary);
}

void ThingBar::add() {
    if (thing_.table == TableId::Boss) {
        page_.bosses()->askNewBoss();
    } else {
        make([this] { return app::newThing(document_.state(), *document_.table(thing_.table)); });
    }
}

void ThingBar::duplicate() {
    make([this] { return app::duplicateThings(document_.state(), *document_.table(thing_.table), {*thing_.row}); });
}

void ThingBar::make(const std::function<app::MadeThings()>& work) {
    const std::string table = thing_.table;
    app::MadeThings made;
    if (!document_.edit([&] { return std::move((made = work()).changes); })) {
        return;
    }
    if (const db::Row* row = db::findTarget(document_.state(), {table, made.keys.front()})) {
        if (table == TableId::Stage) {
            document_.selection().setStage(StageId{toQt(made.keys.front()).toInt()});
            page_.setSubject({});
        } else {
            page_.reveal({table, row->id}, false);
        }
    }
    list_.setFocus();
    if (!made.notice.empty()) {
        emit document_.announced(toQt(made.notice));
    }
}

} // namespace hs::ui
