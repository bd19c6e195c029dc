#include "app/workbench/bosses/move_pane.h"

#include "app/editing/boss_edits.h"
#include "app/present/describe.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/dodge_watch.h"
#include "core/model/game_data.h"
#include "db/edit/edits.h"
#include "db/edit/references.h"

namespace hs::ui {

MovePane::MovePane(Document& document)
    : document_(document), title_(makeClippedLabel("text")), facts_(makeParagraph("hint", "dodgeFacts")),
      timeline_(new StepTimeline(document)), add_(makeMenuButton("add", tr("Add step"))) {
    add_->setToolTip(tr("Adds a step below the selected one, or else before the closing recovery"));
    for (const std::string& kind : enumNames<StepKind>()) {
        add_->menu()->addAction(toQt(kind), this, [this, kind] { addStep(enumNamed<StepKind>(kind).value()); });
    }
    const auto editButton = [this](const ActionInfo& info, const std::function<db::ChangeSet()>& make) {
        return makeActionButton(actions_.add(info, [this, make] { document_.edit(make); }));
    };
    QBoxLayout* head = makeRow(
        {{title_, 1},
         editButton({"makeVariant", tr("Make a variant")},
                    [this] { return app::makeVariant(document_.state(), *focus_.cell(document_.state()).row); }),
         add_,
         editButton({"stepEarlier", tr("Earlier"), nullptr, {Qt::ALT | Qt::Key_Up}},
                    [this] { return app::moveStep(document_.state(), *selectedStep(), false); }),
         editButton({"stepLater", tr("Later"), nullptr, {Qt::ALT | Qt::Key_Down}},
                    [this] { return app::moveStep(document_.state(), *selectedStep(), true); }),
         editButton({"deleteStep", tr("Delete the step"), "delete", {QKeySequence::Delete}},
                    [this] { return db::removeRows(document_.state().table(TableId::BossStep), {*selectedStep()}); })},
        {}, 2);
    setLayout(makeColumn({head, {timeline_, 1}, facts_}, {2, 0, 0, 2}, 2));
    connect(&document, &Document::selectionChanged, this, &MovePane::refreshButtons);
}

std::optional<RowId> MovePane::selectedStep() const {
    const CellRef& cell = document_.selection().cell();
    const db::Row* row = cell.table == TableId::BossStep ? document_.row(cell) : nullptr;
    const std::string move = row != nullptr ? focus_.move(document_.state()) : "";
    return !move.empty() && document_.table(cell.table)->ownerOf(*row) == move ? cell.row : std::nullopt;
}

void MovePane::addStep(StepKind kind) {
    const std::string move = focus_.move(document_.state());
    const std::optional<RowId> after =
        selectedStep() ? selectedStep() : app::placeForStep(document_.state(), move, kind);
    const RowId added = document_.state().table(TableId::BossStep).nextRowId();
    if (document_.edit([&] { return app::addStep(document_.state(), move, kind, after); })) {
        document_.selection().select({nameOf(TableId::BossStep), added});
    }
}

void MovePane::refreshButtons() {
    for (const char* id : {"stepEarlier", "stepLater", "deleteStep"}) {
        actions_[id]->setEnabled(selectedStep().has_value());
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

void MovePane::showMove(const app::BossFocus& focus) {
    focus_ = focus;
    const std::string move = focus.move(document_.state());
    std::vector<db::Use> uses =
        move.empty() ? std::vector<db::Use>() : db::findUses(document_.state(), {nameOf(TableId::BossMove), move});
    std::erase_if(uses, [](const db::Use& use) { return use.table == TableId::BossStep && use.column == 0; });
    const BossMoveRow* row = document_.data()->bossMoves.find(move);
    title_->setText(toQt(move) + (uses.size() > 1 ? tr(" (used in %1 places)").arg(uses.size()) : QString()) +
                    (row != nullptr && !row->desc.empty() ? ": " + toQt(row->desc) : QString()));
    title_->setToolTip(tooltip(title_->text()));
    actions_["makeVariant"]->setEnabled(uses.size() > 1 && !focus.pattern.empty());
    actions_["makeVariant"]->setToolTip(
        tr("Gives this cell its own copy of the steps, so that an edit changes no other phase or boss"));
    add_->setEnabled(!move.empty());
    facts_->setText(move.empty() ? QString() : dodgeLine());
    timeline_->showMove(focus);
    refreshButtons();
}

} // namespace hs::ui
