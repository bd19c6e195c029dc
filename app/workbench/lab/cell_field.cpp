#include "app/workbench/lab/cell_field.h"

#include "core/model/game_data.h"
#include "db/model/namesakes.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QFocusEvent>
#include <QStringListModel>

namespace hs::ui {
namespace {

/// Completes what follows the last semicolon.
class EntryCompleter : public QCompleter {
public:
    using QCompleter::QCompleter;

    QStringList splitPath(const QString& path) const override { return {path.section(';', -1).trimmed()}; }

    QString pathFromIndex(const QModelIndex& index) const override {
        const QString text = static_cast<const QLineEdit*>(widget())->text();
        return (text.contains(';') ? text.section(';', 0, -2) + "; " : QString()) + index.data().toString();
    }
};

} // namespace

CellField::CellField(Document& document, const QString& name, const QString& example)
    : document_(document), addresses_(new QStringListModel(this)) {
    setAccessibleName(name);
    setPlaceholderText(name + ": " + example);
    setToolTip(tr("Type any part of a table, row or column to complete it. * is every row, and ; separates several."));
    setClearButtonEnabled(true);
    auto* completer = new EntryCompleter(addresses_, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    completer->setMaxVisibleItems(14);
    setCompleter(completer);
}

std::vector<std::string> CellField::entries() const {
    return splitList(text().toStdString(), ";");
}

void CellField::focusInEvent(QFocusEvent* event) {
    constexpr std::size_t mostRows = 500;
    QStringList addresses;
    for (const db::Table* table :
         event->reason() != Qt::PopupFocusReason ? document_.state().tableOrder() : std::vector<const db::Table*>()) {
        std::vector<std::string> keys =
            table->rowCount() <= mostRows ? table->rowAddresses() : std::vector<std::string>();
        keys.insert(keys.begin(), "*");
        for (std::size_t c = table->keyCount(); c < table->columns().size() && table->rowCount() > 0; ++c) {
            const Column* column = table->columns()[c].declared();
            for (std::size_t k = 0; column != nullptr && column->isNumeric() && table->isPresent(c) && k < keys.size();
                 ++k) {
                addresses +=
                    QStringLiteral("%1[%2].%3")
                        .arg(toQt(table->name()), toQt(keys[k]), toQt(db::exportedName(*table, table->columns()[c])));
            }
        }
    }
    if (event->reason() != Qt::PopupFocusReason) {
        for (const Column& setting : settingsSchema().columns) {
            addresses += setting.isNumeric() ? QStringList("Setting[" + toQt(setting.name) + "].Value") : QStringList();
        }
        addresses_->setStringList(addresses);
    }
    QLineEdit::focusInEvent(event);
}

} // namespace hs::ui
