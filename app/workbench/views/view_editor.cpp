#include "app/workbench/views/view_editor.h"

#include "app/editing/view_changes.h"
#include "app/proposal/proposal.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/views/view_form.h"
#include "db/edit/references.h"
#include "db/views/viewed_rows.h"

#include <QComboBox>

#include <algorithm>
#include <memory>

namespace hs::ui {

ViewEditor::ViewEditor(Document& document)
    : document_(document), views_(new SteadyComboBox), rename_(makeToolButton(tr("Rename…"), [this] { askName(); })),
      remove_(makeToolButton(tr("Remove"),
                             [this] { document_.edit([this] { return app::removeView(document_.state(), id_); }); })),
      recipe_(makeToolButton(tr("Save as a recipe…"), [this] { askRecipeName(); })), form_(new ViewForm(document)),
      empty_(makeHint(tr("A view fills one of Hordesmith's tables from one of your game's. Add one for the spawn "
                         "rules first, and then one for the monsters."))) {
    views_->setObjectName("views");
    views_->setAccessibleName(tr("View"));
    views_->setPlaceholderText(tr("No view yet"));
    views_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    views_->setMaxVisibleItems(20);
    recipe_->setToolTip(tr("Games whose tables have the same fields will then get these views proposed."));
    empty_->setAlignment(Qt::AlignCenter);

    QToolButton* more = makeMenuButton("add", tr("Add a view"));
    QMenu* menu = more->menu();
    for (const TableSchema* target : app::viewTargets()) {
        menu = menu == more->menu() && target->id == TableId::StageEvent ? menu->addMenu(tr("Other tables")) : menu;
        menu->setToolTipsVisible(true);
        menu->addAction(toQt(target->name), this,
                        [this, target] {
                            const std::vector<const db::Table*> tables = app::tablesOfGame(document_.state());
                            add(*target, !source().empty() || tables.empty() ? source() : tables.front()->name());
                        })
            ->setToolTip(tooltip(toQt(Help::tr(target->help))));
    }
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    setLayout(makeColumn({views_, makeRow({more, rename_, remove_, spacer, recipe_}, {}, 2), {form_, 1}, {empty_, 1}},
                         {0, 4, 0, 0}, 3));

    connect(views_, &QComboBox::activated, this, [this] { choose(views_->currentData().toString().toStdString()); });
    connect(form_, &ViewForm::refreshWanted, this, &ViewEditor::refresh);
}

void ViewEditor::choose(const std::string& id) {
    id_ = id;
    refresh();
    emit chosen();
}

void ViewEditor::add(const TableSchema& target, const std::string& source) {
    const db::View view = app::newView(document_.state(), target, source);
    if (document_.edit([&] { return app::putView(document_.state(), view); })) {
        choose(view.id);
    }
}

std::string ViewEditor::source() const {
    const std::vector<db::View> views = db::viewsOf(document_.state());
    const db::View* view = findIf(views, [this](const db::View& each) { return each.id == id_; });
    return view != nullptr ? view->source : std::string();
}

void ViewEditor::refresh() {
    const std::shared_ptr<const db::ViewResults> results = document_.state().viewResults;
    const std::vector<std::shared_ptr<const db::ViewResult>> all = results ? results->views : db::ViewResults().views;
    // In place of one that is gone, the view that has most to say: that of the spawns.
    const auto* shown = findIf(all, [this](const auto& result) { return result->view.id == id_; });
    shown = shown != nullptr ? shown : findIf(all, [](const auto& result) { return app::makesSpawns(result->view); });
    shown = shown != nullptr || all.empty() ? shown : &all.front();
    id_ = shown != nullptr ? (*shown)->view.id : std::string();

    // The entries are written over and not cleared, since this also runs while one of them is being picked.
    int entry = 0;
    for (const auto& result : all) {
        const db::View& view = result->view;
        if (entry == views_->count()) {
            views_->addItem({});
        }
        views_->setItemText(entry, toQt(view.id + ":   " + view.source + "  →  " + view.table));
        views_->setItemData(entry, toQt(view.id));
        views_->setItemIcon(entry++, countErrors(result->problems) > 0 ? problemIcon(true)
                                                                       : themedIcon("table", &Theme::dimText));
    }
    views_->model()->removeRows(entry, views_->count() - entry);
    views_->setCurrentIndex(views_->findData(toQt(id_)));
    for (QWidget* part : std::initializer_list<QWidget*>{views_, rename_, remove_, recipe_}) {
        part->setEnabled(shown != nullptr);
    }
    form_->setVisible(shown != nullptr);
    empty_->setVisible(shown == nullptr);
    if (shown != nullptr) {
        form_->showView(**shown);
    }
}

void ViewEditor::askName() {
    emit document_.prompted({tr("Rename the view %1 to").arg(toQt(id_)),
                             toQt(id_),
                             {},
                             [this, old = id_](const std::string& name) {
                                 return db::renameKey(document_.state(), {nameOf(TableId::View), old}, name);
                             },
                             [this](const std::string& name) { choose(name); }});
}

void ViewEditor::askRecipeName() {
    emit document_.prompted({tr("The recipe's name"), QFileInfo(document_.project()->path()).completeBaseName(),
                             recipe_->toolTip(), [this](const std::string& name) {
                                 const QString path = toQt(app::saveRecipe(document_.state(), name));
                                 emit document_.announced(
                                     tr("Saved the recipe as %1.").arg(QDir::toNativeSeparators(path)));
                                 return db::ChangeSet();
                             }});
}

} // namespace hs::ui
