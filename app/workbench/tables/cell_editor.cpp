#include "app/workbench/tables/cell_editor.h"

#include "app/analysis/built_ins.h"
#include "app/editing/cell_assets.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/tables/grid_typing.h"
#include "core/checks/targets.h"
#include "core/model/game_data.h"
#include "core/model/tables/built_in_schemas.h"
#include "core/schema/row_cells.h"
#include "db/model/own_columns.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QCompleter>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

#include <limits>
#include <utility>

namespace hs::ui {
namespace {

std::vector<std::string> entriesFor(const Document& document, const Column& column) {
    const Assets& assets = document.data()->assets;
    if (column.type == CellType::Flag) {
        return {"true", "false"};
    }
    if (column.asset != AssetKind::None) {
        return column.asset == AssetKind::Map     ? namesOf(assets.maps)
               : column.asset == AssetKind::Sound ? namesOf(assets.sounds)
                                                  : app::picturesFor(assets, column);
    }
    if (column.references.empty()) {
        return column.choices;
    }
    if (!column.handle) { // The designer's own columns name only rows that are there.
        const db::Table* own = db::referredTable(document.state(), column);
        return own != nullptr ? transformed(own->rows(), [&](const db::Row& row) { return own->keyOf(row); })
                              : std::vector<std::string>();
    }
    const TableId id = builtInSchemas().find(column.references)->id;
    const db::Table& table =
        (document.data()->standInTables.contains(id) ? app::standInTables() : document.state()).table(id);
    std::vector<std::string> keys = transformed(table.rows(), [&](const db::Row& row) { return table.keyOf(row); });
    if (id == TableId::Monster) {
        append(keys, document.data()->standInMonsters);
    }
    if (&column == &schemaOf(TableId::Drop).columns.front()) {
        return Targets(*document.data()).monsterNames();
    }
    for (const PoolRow& member : document.data()->pools) {
        if (contains(column.mayName, TableId::MonsterPool) && !contains(keys, member.id)) {
            keys.push_back(member.id);
        }
    }
    return keys;
}

/// The Name cell of each row that the column can name, by its key.
std::map<std::string, std::string> namesByKey(const Document& document, const Column& column) {
    std::map<std::string, std::string> names;
    const db::Table* table = db::referredTable(document.state(), column);
    const std::optional<std::size_t> name = table != nullptr ? table->columnNamed(nameOf(&Named::name)) : std::nullopt;
    for (std::size_t r = 0; name && r < table->rowCount(); ++r) {
        names[table->keyOf(table->rows()[r])] = table->cell(r, *name);
    }
    return names;
}

/// A list entry with its name beside its key.
class NamedEntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        const QString name = index.data(Qt::UserRole).toString();
        option->text += name.isEmpty() || name == option->text ? "" : "  ·  " + name;
        option->decorationSize = {22, 22};
    }
};

bool hasEntries(const Column& column) {
    return column.type == CellType::Flag || column.type == CellType::Choice ||
           ((column.asset != AssetKind::None || !column.references.empty()) && column.type != CellType::List);
}

} // namespace

CellEditor::CellEditor(const Document& document, const Column* column, QWidget* parent)
    : QWidget(parent), document_(document), column_(column != nullptr ? *column : Column()) {
    if (column != nullptr && hasEntries(*column)) {
        list_ = new QComboBox;
        list_->setEditable(true);
        list_->setItemDelegate(new NamedEntryDelegate(list_));
        list_->setInsertPolicy(QComboBox::NoInsert);
        // A list of matches: completing inline would turn a new name into an old one that begins the same.
        list_->completer()->setCompletionMode(QCompleter::PopupCompletion);
        list_->completer()->setFilterMode(Qt::MatchContains);
        list_->completer()->popup()->setItemDelegate(new NamedEntryDelegate(list_));
        // No Qt::Popup: that takes the keyboard, and X11 drops the keys that were typed ahead when it closes.
        list_->completer()->popup()->setWindowFlags(Qt::ToolTip);
        list_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list_->setFocusPolicy(Qt::StrongFocus);
        list_->installEventFilter(this);
        line_ = list_->lineEdit();
        // With the matches showing, Enter comes here past the table's own handling of it.
        connect(line_, &QLineEdit::returnPressed, this, &CellEditor::picked, Qt::QueuedConnection);
        connect(list_, &QComboBox::activated, this, [this] {
            edited_ = hasEntry_ = true;
            commit();
            emit picked();
        });
    } else {
        line_ = new QLineEdit;
        line_->installEventFilter(this);
    }
    QWidget* field = list_ != nullptr ? static_cast<QWidget*>(list_) : line_;
    setLayout(makeRow({field}));
    setFocusProxy(field);
    setAutoFillBackground(true);
    line_->setMaxLength(std::numeric_limits<int>::max());
    line_->setPlaceholderText(column != nullptr ? toQt(describeEmpty(*column)) : QString());
    connect(line_, &QLineEdit::textEdited, this, [this](const QString& text) {
        edited_ = hasEntry_ = true;
        emit typed(text);
    });
    connect(line_, &QLineEdit::editingFinished, this, &CellEditor::commit);
}

// Unedited text comes back exactly as it was set, whatever a line edit would make of line breaks.
QString CellEditor::text() const {
    return edited_ ? line_->text().replace(lineBreakSign, '\n') : stored_;
}

void CellEditor::setText(const QString& text) {
    // A form sets all its fields at every edit. A list's entries and icon may have changed without its text.
    const bool showsTextAlone =
        list_ == nullptr || (!isListWhole_ && list_->count() == 1 && list_->itemIcon(0).isNull());
    if (showsTextAlone && text == stored_ && text == line_->text() && !edited_ && !hasEntry_) {
        return;
    }
    stored_ = text;
    edited_ = hasEntry_ = false;
    if (list_ != nullptr) {
        fillList(list_->hasFocus());
    }
    line_->setText(QString(text).replace('\n', lineBreakSign));
    line_->setCursorPosition(0);
}

/// Until it has the focus, the one entry that shows is enough: a form fills its lists again at every edit.
void CellEditor::fillList(bool whole) {
    isListWhole_ = whole;
    list_->clear();
    std::map<std::string, std::string> names;
    std::vector<std::string> entries{stored_.trimmed().toStdString()};
    if (whole) {
        names = namesByKey(document_, column_);
        entries = entriesFor(document_, column_);
    }
    for (const std::string& entry : entries) {
        list_->addItem(cellIcon(*document_.data(), "", column_, entry), toQt(entry), toQt(names[entry]));
    }
    if (whole) {
        for (QAbstractItemView* view : {list_->view(), list_->completer()->popup()}) {
            view->setMinimumWidth(std::min(400, list_->view()->sizeHintForColumn(0) + 24));
        }
    }
    list_->setCurrentIndex(list_->findText(stored_.trimmed(), Qt::MatchFixedString));
}

std::optional<QString> CellEditor::takeEntry() {
    return std::exchange(hasEntry_, false) ? std::optional(text()) : std::nullopt;
}

void CellEditor::commit() {
    if (edited_) {
        stored_ = text();
        edited_ = false;
        emit committed();
    }
}

bool CellEditor::eventFilter(QObject* watched, QEvent* event) {
    // With nothing typed, Undo belongs to the project and not to this line.
    if (event->type() == QEvent::ShortcutOverride && !edited_) {
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
               key->keyCombination() == (Qt::CTRL | Qt::Key_Y);
    }
    if (event->type() == QEvent::KeyPress && plainKey(*static_cast<QKeyEvent*>(event)) == (Qt::ALT | Qt::Key_Return)) {
        if (list_ == nullptr && column_.type == CellType::Text) {
            line_->insert(lineBreakSign);
        }
        return true;
    }
    if (QWidget* matches = list_ != nullptr ? list_->completer()->popup() : nullptr;
        matches != nullptr && matches->isVisible()) {
        if (event->type() == QEvent::KeyPress) { // The completer passes on those that do not work its list.
            QCoreApplication::sendEvent(matches, event);
            return true;
        }
        if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
            matches->hide();
        }
    }
    if (watched == list_ && !isListWhole_ &&
        (event->type() == QEvent::FocusIn || event->type() == QEvent::MouseButtonPress)) {
        const QString text = line_->text();
        const bool isSelected = line_->hasSelectedText();
        fillList(true);
        line_->setText(text);
        if (isSelected) {
            line_->selectAll();
        }
    }
    // Scrolling past a list must not edit it.
    if (event->type() == QEvent::Wheel && watched == list_) {
        event->ignore();
        return true;
    }
    return QWidget::eventFilter(watched, event);
}

QString columnHelp(const Column& column) {
    QStringList facts;
    const auto add = [&](const QString& form, const std::string& value) {
        if (!value.empty()) {
            facts += form.arg(toQt(value));
        }
    };
    add(CellEditor::tr("Type: %1."), column.handle ? "" : ColumnType(column).text());
    const TableSchema* schema = schemaWith(column);
    add(CellEditor::tr("Read for: %1."), schema != nullptr ? describeReadWhen(*schema, column) : "");
    add(CellEditor::tr("Unit: %1."), Help::tr(column.unit));
    add(CellEditor::tr("Values: %1."), describeRange(column));
    add(CellEditor::tr("If empty: %1."),
        schema != nullptr && column.presetBy ? describePresets(*schema, column) : describeEmpty(column));
    return (toQt(Help::tr(column.help)) + '\n' + facts.join(' ')).trimmed();
}

} // namespace hs::ui
