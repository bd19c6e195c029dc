#include "app/workbench/builds/library_dialog.h"

#include "app/editing/library.h"
#include "app/editing/library_edits.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"

#include <QHeaderView>
#include <QTreeWidget>

#include <map>
#include <utility>

namespace hs::ui {

LibraryDialog::LibraryDialog(Document& document, QWidget* parent)
    : QDialog(parent), document_(document), list_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add from the library"));
    list_->setObjectName("libraryItems");
    list_->setAccessibleName(tr("The library"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setIconSize({26, 26});
    list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    fill();

    QLabel* hint =
        makeHint(tr("What you tick comes with all that it needs, and draws offer it at once. Your own rows stay as "
                    "they are, and one undo takes it all back."));
    add_ = makeButton({}, [this] { add(); });
    add_->setObjectName("addFromLibrary");
    setLayout(makeColumn({hint,
                          {list_, 1},
                          makeRow({makeButton(tr("Tick &all"), [this] { tickAll(true); }),
                                   makeButton(tr("Tick &none"), [this] { tickAll(false); }), spacer, add_,
                                   makeButton(tr("Cancel"), [this] { reject(); })})},
                         styleMargins));
    add_->setDefault(true);
    connect(list_, &QTreeWidget::itemChanged, this, &LibraryDialog::showCount);
    showCount();
    resize(900, 600);
}

void LibraryDialog::fill() {
    const std::map<TableId, QString> headings{{TableId::Weapon, tr("Weapons")},
                                              {TableId::Evolution, tr("Evolutions")},
                                              {TableId::Passive, tr("Passives")},
                                              {TableId::Status, tr("Statuses")},
                                              {TableId::Drop, tr("Drops")}};
    std::map<TableId, QTreeWidgetItem*> groups;
    for (const app::LibraryItem& item : app::libraryItems()) {
        QTreeWidgetItem*& group = groups[item.kind];
        if (group == nullptr) {
            group = new QTreeWidgetItem(list_, QStringList(headings.at(item.kind)));
            group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
            QFont bold = list_->font();
            bold.setBold(true);
            group->setFont(0, bold);
        }
        const app::Presence presence = app::presenceOf(document_.state(), item);
        const QString text = presence == app::Presence::Absent ? toQt(item.text)
                             : presence == app::Presence::Same
                                 ? tr("In the project already.")
                                 : tr("The project has its own %1, which stays as it is.").arg(toQt(item.id));
        auto* line = new QTreeWidgetItem(group, {toQt(item.title), text});
        line->setIcon(0, spriteIcon(*document_.data(), item.icon));
        line->setToolTip(1, toQt(item.text));
        line->setData(0, Qt::UserRole, toQt(item.id));
        line->setCheckState(0, Qt::Checked);
        line->setDisabled(presence != app::Presence::Absent);
    }
    list_->expandAll();
}

void LibraryDialog::tickAll(bool ticks) {
    for (QTreeWidgetItemIterator line(list_, QTreeWidgetItemIterator::Enabled | QTreeWidgetItemIterator::NoChildren);
         *line != nullptr; ++line) {
        (*line)->setCheckState(0, ticks ? Qt::Checked : Qt::Unchecked);
    }
}

std::vector<std::string> LibraryDialog::ticked() const {
    using Lines = QTreeWidgetItemIterator;
    std::vector<std::string> ids;
    for (Lines line(list_, Lines::Enabled | Lines::NoChildren | Lines::Checked); *line != nullptr; ++line) {
        ids.push_back((*line)->data(0, Qt::UserRole).toString().toStdString());
    }
    return ids;
}

void LibraryDialog::showCount() {
    const auto count = static_cast<int>(ticked().size());
    add_->setText(tr("Add %n item(s)", nullptr, count));
    add_->setEnabled(count > 0);
}

void LibraryDialog::add() {
    app::LibraryAddition addition;
    const bool changed = document_.edit(
        [&] { return std::move((addition = app::addFromLibrary(document_.state(), ticked())).changes); });
    if (changed || (addition.added.empty() && !addition.notes.empty())) {
        emit document_.announced(toQt(app::describeAddition(addition)));
    }
    accept();
}

} // namespace hs::ui
