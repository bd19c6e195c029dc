#include "app/workbench/link/link_pane.h"

#include "app/exchange/files/encodings.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/import/import_dialog.h"

#include <QDir>

namespace hs::ui {

LinkPane::LinkPane(Document& document, FolderLink& link) : QTableWidget(0, 3), document_(document), link_(link) {
    setAccessibleName(tr("Linked folder"));
    styleAsMessageList(*this);
    onRowPicked(*this, [this](std::size_t row) { document_.reveal(CellRef(cells_[row])); });
    connect(&link, &FolderLink::changed, this, &LinkPane::refresh);
    refresh();
}

void LinkPane::addLine(const QIcon& icon, const QString& place, const QString& text, const CellRef& cell) {
    addMessage(*this, icon, place, text);
    cells_.push_back(cell);
}

void LinkPane::addButtons(const std::vector<Choice>& choices) {
    QWidget* buttons = makePanel(makeRow({}, {2, 1, 2, 1}));
    for (const Choice& choice : choices) {
        buttons->layout()->addWidget(makeButton(choice.first, [this, act = choice.second, buttons] {
            buttons->setEnabled(false);
            listed_ = {};
            act();
        }));
    }
    setCellWidget(rowCount() - 1, 2, buttons);
}

void LinkPane::addChoice(const std::vector<db::Conflict>& conflicts) {
    const bool areMany = conflicts.size() > 1;
    addButtons(
        {{areMany ? tr("All mine") : tr("Keep mine"), [this, conflicts] { link_.choose(conflicts, db::Side::Ours); }},
         {areMany ? tr("All the folder's") : tr("Take the folder's"),
          [this, conflicts] { link_.choose(conflicts, db::Side::Theirs); }}});
}

void LinkPane::addRemedy(app::LinkNotice::Remedy remedy) {
    if (remedy == app::LinkNotice::Remedy::AsTyped) {
        addButtons({{tr("Write as typed"), [this] { link_.writeAsTyped(); }}});
    } else if (remedy == app::LinkNotice::Remedy::Encoding) {
        std::vector<Choice> choices;
        for (const auto& [text, encoding] : encodingChoices()) {
            choices.emplace_back(text, [this, name = encoding] {
                document_.edit([&] { return app::convertUnencodableFiles(document_.state(), name); });
            });
        }
        addButtons(choices);
    }
}

void LinkPane::refresh() {
    constexpr std::size_t mostConflicts = 200;
    const decltype(listed_) now{link_.folder(), link_.conflicts(), link_.notices()};
    if (now == listed_ && rowCount() > 0) {
        return;
    }
    listed_ = now;
    const auto& [folder, conflicts, notices] = now;
    setRowCount(0);
    cells_.clear();
    if (conflicts.size() > 1) {
        addLine(problemIcon(true), toQt(EditText::tr("%n conflict(s)", nullptr, conflicts.size())),
                tr("A table is left as it is on both sides until all of its own are settled."), {});
        addChoice(conflicts);
    }
    for (std::size_t i = 0; i < std::min(conflicts.size(), mostConflicts); ++i) {
        const db::Conflict& c = conflicts[i];
        const db::Table* table = document_.table(c.table);
        const auto shown = [](const std::string& text) { return text.empty() ? tr("(empty)") : toQt(text).left(200); };
        addLine(problemIcon(true), toQt(c.address()),
                (c.what.empty() ? QString() : toQt(FileText::tr(c.what)) + ". ") +
                    tr("Mine: %1.  The folder's: %2.  Before: %3.").arg(shown(c.ours), shown(c.theirs), shown(c.base)),
                {c.table, c.row, table != nullptr ? table->columnNamed(c.column) : std::nullopt});
        addChoice({c});
    }
    for (const app::LinkNotice& notice : notices) {
        addLine(notice.kind == app::LinkNotice::Kind::Remark ? themedIcon("info") : problemIcon(false),
                toQt(notice.place()), withoutOptionHints(notice.message), {notice.table, notice.row});
        addRemedy(notice.remedy);
    }
    if (rowCount() == 0) {
        addLine(folder ? themedIcon("check", &Theme::good) : themedIcon("link", &Theme::dimText),
                folder ? tr("In step") : tr("Not linked"),
                folder
                    ? tr("Edits are written to %1, and its changes come back.").arg(QDir::toNativeSeparators(*folder))
                    : tr("Choose File, Link a folder, to have edits written to your game's files as you make them."),
                {});
    }
    fitMessageList(*this);
}

std::pair<QString, bool> linkStatus(const FolderLink& link) {
    if (!link.conflicts().empty()) {
        return {LinkPane::tr("%1 with the folder")
                    .arg(toQt(EditText::tr("%n conflict(s)", nullptr, link.conflicts().size()))),
                true};
    }
    for (const app::LinkNotice& notice : link.notices()) {
        if (notice.kind != app::LinkNotice::Kind::Remark) {
            return {(notice.kind == app::LinkNotice::Kind::Waiting ? LinkPane::tr("Waiting for %1")
                                                                   : LinkPane::tr("Held back from %1"))
                        .arg(toQt(notice.file).right(40)),
                    true};
        }
    }
    return {link.folder() ? LinkPane::tr("Linked to %1").arg(QDir(*link.folder()).dirName())
                          : LinkPane::tr("Not linked to a game's files"),
            false};
}

} // namespace hs::ui
