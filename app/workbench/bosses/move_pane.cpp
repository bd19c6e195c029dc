#include "app/workbench/bosses/move_pane.h"

#include "app/editing/boss_edits.h"
#include "app/present/describe.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/dodge_watch.h"
#include "core/base/text.h"
#include "core/model/game_data.h"
#include "db/edit/edits.h"
#include "db/edit/references.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace hs::ui {

MovePane::MovePane(Document& document, QWidget* parent)
    : QWidget(parent), document_(document), title_(makeLabel("text")), facts_(makeLabel("hint")),
      timeline_(new StepTimeline(document)), add_(new QToolButton) {
    facts_->setObjectName("dodgeFacts");
    facts_->setWordWrap(true);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* kinds = new QMenu(this);
    for (const std::string& kind : enumNames<StepKind>()) {
        kinds->addAction(toQt(kind), this, [this, kind] { addStep(enumNamed<StepKind>(kind).value()); });
    }
    add_->setText(tr("Add step"));
    add_->setToolTip(tr("Adds a step below the selected one, or else before the closing recovery"));
    add_->setIcon(themedIcon("add"));
    add_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add_->setMenu(kinds);
    add_->setPopupMode(QToolButton::InstantPopup);

    auto* head = new QHBoxLayout;
    head->setSpacing(2);
    head->addWidget(title_, 1);
    const auto addButton = [&](const char* name, const QString& text, const QKeySequence& keys,
                               const std::function<void()>& work) {
        QAction* action = addAction(text, keys, this, work);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        head->addWidget(button);
        return action;
    };
    variant_ = addButton("makeVariant", tr("Make a variant"), {}, [this] {
        document_.edit([&] { return app::makeVariant(document_.state(), *focus_.cell(document_).row); });
    });
    head->addWidget(add_);
    stepActions_ = {addButton("stepEarlier", tr("Earlier"), Qt::ALT | Qt::Key_Up, [this] { moveStep(-1); }),
                    addButton("stepLater", tr("Later"), Qt::ALT | Qt::Key_Down, [this] { moveStep(1); }),
                    addButton("deleteStep", tr("Delete the step"), QKeySequence::Delete, [this] {
                        document_.edit([&] {
                            return db::removeRows(document_.state().table(TableId::BossStep), {*selectedStep()});
                        });
                    })};
    stepActions_.back()->setIcon(themedIcon("delete"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 0, 0, 2);
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(timeline_, 1);
    layout->addWidget(facts_);
    connect(&document, &Document::selectionChanged, this, &MovePane::refreshButtons);
}

std::vector<RowId> MovePane::steps() const {
    const db::Table& table = document_.state().table(TableId::BossStep);
    const std::string move = focus_.move(document_);
    const std::span<const RowId> rows = move.empty() ? std::span<const RowId>() : table.rowsOwnedBy(move);
    return {rows.begin(), rows.end()};
}

std::optional<RowId> MovePane::selectedStep() const {
    const std::vector<RowId> rows =
        document_.selection().cell().table == TableId::BossStep ? steps() : std::vector<RowId>();
    return std::count(rows.begin(), rows.end(), document_.selection().cell().row) > 0 ? document_.selection().cell().row
                                                                                      : std::nullopt;
}

void MovePane::addStep(StepKind kind) {
    const db::Table& table = document_.state().table(TableId::BossStep);
    std::vector<RowId> rows = steps();
    while (kind != "Recover" && rows.size() > 1 && table.keyPart(table.row(rows.back()), 1) == "Recover") {
        rows.pop_back();
    }
    const std::optional<RowId> after = selectedStep() || rows.empty() ? selectedStep() : rows.back();
    const RowId added = table.nextRowId();
    if (document_.edit([&] { return app::addStep(document_.state(), focus_.move(document_), kind, after); })) {
        document_.selection().select({nameOf(TableId::BossStep), added});
    }
}

void MovePane::moveStep(int by) {
    const std::vector<RowId> rows = steps();
    const auto at = std::find(rows.begin(), rows.end(), selectedStep());
    if (const auto upper = by < 0 && at != rows.begin() ? at - 1 : at;
        (by > 0 || upper != at) && upper + 1 < rows.end()) {
        document_.edit(
            [&] { return db::moveRows(document_.state().table(TableId::BossStep), {*upper}, *(upper + 1)); });
    }
}

void MovePane::refreshButtons() {
    for (QAction* action : std::as_const(stepActions_)) {
        action->setEnabled(selectedStep().has_value());
    }
}

QString MovePane::dodgeLine() const {
    const DodgeResult* result = document_.analysis().dodge().find(focus_.monster, focus_.phase, focus_.pattern);
    if (result == nullptr) {
        return document_.analysis().dodge().isDone() ? QString() : tr("Dodge check: working…");
    }
    const QString opening =
        tr("opening %1 ms, %2 of them standing still").arg(result->openingMs).arg(result->recoveryMs);
    return result->hardest() == nullptr
               ? tr("Dodge check: it misses a player who stands still · %1").arg(opening)
               : tr("Dodge check: %1 (%2) · %3 · a hit takes %4 HP")
                     .arg(result->hasEscape() ? tr("safe window %1").arg(toQt(app::windowText(*result)))
                                              : tr("no escape found"),
                          toQt(app::escapeText(*result)), opening, toQt(rounded(result->damage)));
}

void MovePane::showMove(const BossFocus& focus) {
    focus_ = focus;
    const std::string move = focus.move(document_);
    std::vector<db::Use> uses =
        move.empty() ? std::vector<db::Use>() : db::findUses(document_.state(), {nameOf(TableId::BossMove), move});
    std::erase_if(uses, [](const db::Use& use) { return use.table == TableId::BossStep && use.column == 0; });
    const BossMoveRow* row = document_.data()->bossMoves.find(move);
    title_->setText(toQt(move) + (uses.size() > 1 ? tr(" (used in %1 places)").arg(uses.size()) : QString()) +
                    (row != nullptr && !row->desc.empty() ? ": " + toQt(row->desc) : QString()));
    title_->setToolTip(tooltip(title_->text()));
    variant_->setEnabled(uses.size() > 1 && !focus.pattern.empty());
    variant_->setToolTip(
        tr("Gives this cell its own copy of the steps, so that an edit changes no other phase or boss"));
    add_->setEnabled(!move.empty());
    facts_->setText(move.empty() ? QString() : dodgeLine());
    timeline_->showMove(focus);
    refreshButtons();
}

} // namespace hs::ui
