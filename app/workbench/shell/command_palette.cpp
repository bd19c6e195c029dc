#include "app/workbench/shell/command_palette.h"

#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"
#include "core/model/game_data.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>

namespace hs::ui {

CommandPalette::CommandPalette(Document& document, QList<QAction*> commands, std::vector<Place> places, QWidget* window)
    : QFrame(window, Qt::Popup), document_(document), commands_(std::move(commands)), places_(std::move(places)),
      query_(new QLineEdit), results_(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setProperty("role", "card");
    query_->setPlaceholderText(tr("Type a command, a page, a stage, a monster or any row"));
    query_->addAction(themedIcon("search"), QLineEdit::LeadingPosition);
    results_->setFocusPolicy(Qt::NoFocus);
    setLayout(makeColumn({query_, results_}, styleMargins));
    resize(520, 360);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 70)));
    connect(query_, &QLineEdit::textChanged, this, &CommandPalette::search);
    connect(query_, &QLineEdit::returnPressed, this, &CommandPalette::runCurrent);
    connect(results_, &QListWidget::itemClicked, this, &CommandPalette::runCurrent);
    query_->setFocus();
    search();
}

void CommandPalette::search() {
    constexpr int mostResults = 60;
    const QStringList words = query_->text().split(' ', Qt::SkipEmptyParts);
    const auto matches = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const auto add = [&](const QIcon& icon, const QString& text, std::function<void()> run) {
        results_->addItem(new QListWidgetItem(icon, text));
        runs_.push_back(std::move(run));
    };
    results_->clear();
    runs_.clear();
    static const QRegularExpression bracketedMnemonic(R"(\(&\w\))"); // As Korean menus write it.
    for (QAction* command : std::as_const(commands_)) {
        if (const QString name = command->text().remove(bracketedMnemonic).remove(u'&');
            command->isEnabled() && !command->isSeparator() && matches(name)) {
            const QString keys = command->shortcut().toString(QKeySequence::NativeText);
            add(command->icon().isNull() ? themedIcon("more") : command->icon(),
                name + (keys.isEmpty() ? "" : "   (" + keys + ")"), [command] { command->trigger(); });
        }
    }
    for (const Place& place : places_) {
        if (!words.isEmpty() && matches(place.name)) {
            add(place.icon, place.name, place.show);
        }
    }
    for (const auto& [name, map] : document_.data()->assets.maps) {
        if (const QString text = tr("Map %1").arg(toQt(name)); !words.isEmpty() && matches(text)) {
            add(themedIcon(map->isInfinite() ? "infinite" : "map"), text,
                [&document = document_, wanted = name] { emit document.mapRequested(wanted); });
        }
    }
    for (const db::Table* table : document_.state().tableOrder()) {
        const std::optional<std::size_t> name = table->findColumn(nameOf(&Named::name));
        for (std::size_t r = 0; r < table->rowCount() && results_->count() < mostResults; ++r) {
            const db::Row& row = table->rows()[r];
            if (const QString text = rowTitle(*table, row) + (name ? "   " + toQt(row.cells[*name]) : QString());
                matches(text)) {
                add(rowIcon(document_, *table, row), text,
                    [&document = document_, cell = CellRef{table->name(), row.id}] { document.reveal(cell); });
            }
        }
    }
    if (runs_.empty()) {
        results_->addItem(tr("Nothing matches. Try fewer words, or a part of a name."));
        results_->item(0)->setFlags(Qt::NoItemFlags);
    } else {
        results_->setCurrentRow(0);
    }
}

void CommandPalette::runCurrent() {
    if (!runs_.empty() && results_->currentRow() >= 0) {
        const std::function<void()> run = runs_[static_cast<std::size_t>(results_->currentRow())];
        close();
        run();
    }
}

void CommandPalette::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        results_->setCurrentRow(std::max(
            0, std::min(results_->count() - 1, results_->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1))));
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace hs::ui
