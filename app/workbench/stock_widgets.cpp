#include "app/workbench/stock_widgets.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

#include <algorithm>

namespace hs::ui {

void styleAsMessageList(QTableWidget& list) {
    list.setSelectionBehavior(QAbstractItemView::SelectRows);
    list.setSelectionMode(QAbstractItemView::SingleSelection);
    list.setEditTriggers(QAbstractItemView::NoEditTriggers);
    list.setTabKeyNavigation(false);
    list.setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list.setMinimumHeight(30);
    list.verticalHeader()->hide();
    list.horizontalHeader()->hide();
    list.horizontalHeader()->setMinimumSectionSize(0);
    QObject::connect(list.horizontalHeader(), &QHeaderView::sectionResized, &list, &QTableView::resizeRowsToContents,
                     Qt::QueuedConnection);
    list.horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
}

void fitMessageList(QTableWidget& list) {
    int buttonWidth = 0;
    for (int row = 0; row < list.rowCount(); ++row) {
        buttonWidth = std::max(
            buttonWidth, list.cellWidget(row, 2) != nullptr ? list.cellWidget(row, 2)->sizeHint().width() + 2 : 0);
    }
    list.setColumnWidth(2, buttonWidth);
    list.setWordWrap(false);
    list.resizeColumnToContents(0);
    list.setWordWrap(true);
    list.resizeRowsToContents();
}

QString askSavePath(QWidget* parent, const QString& title, const QString& proposed) {
    QFileDialog dialog(parent, title, proposed, "*." + QFileInfo(proposed).suffix());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(proposed).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

QString askFolder(QWidget* parent, const QString& title, const QString& start) {
    QFileDialog dialog(parent, title, start);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    // Qt's own dialog selects each folder of a path as it is typed, and sometimes leaves a parent selected, which it
    // then gives first. A system's dialog has no such field.
    const auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
    const QString typed = field != nullptr ? field->text() : QString();
    const QFileInfo folder(dialog.directory(), typed);
    return !typed.isEmpty() && folder.isDir() ? QDir::cleanPath(folder.absoluteFilePath())
                                              : dialog.selectedFiles().value(0);
}

} // namespace hs::ui
