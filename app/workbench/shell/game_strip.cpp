#include "app/workbench/shell/game_strip.h"

#include "app/editing/view_changes.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/shell/project_flows.h"

#include <optional>

namespace hs::ui {

GameStrip::GameStrip(const Shell& shell, const FolderLink& link)
    : shell_(shell), link_(link), text_(makeParagraph("text", "strip")),
      views_(makeButton({}, [&shell] { emit shell.document.viewRequested({}); })),
      linkIt_(makeButton(tr("Link the folder"),
                         [&shell] {
                             shell.flows.link(
                                 app::gameFolderOf(shell.document.state(), shell.document.project()->path()).value());
                         })),
      later_(makeToolButton(
          {},
          [this] {
              isPutOff_ = true;
              refresh();
          },
          themedIcon("close"))) {
    setProperty("role", "banner");
    later_->setToolTip(tr("Not now"));
    for (QPushButton* button : {views_, linkIt_}) {
        button->setStyleSheet("padding: 2px 10px");
    }
    setLayout(makeRow({{text_, 1}, views_, linkIt_, later_}, {10, 2, 4, 2}));
    connect(&shell.document, &Document::closing, this, [this] { isPutOff_ = false; });
    connect(&shell.document, &Document::changed, this, &GameStrip::refresh);
    connect(&shell.workspaces, &Workspaces::changed, this, &GameStrip::refresh);
    connect(&link, &FolderLink::changed, this, &GameStrip::refresh);
    hide();
}

void GameStrip::refresh() {
    const Document& document = shell_.document;
    const Workspace workspace = shell_.workspaces.current();
    const bool hasNoStage = !document.stage() && app::hasPlainTables(document.state());
    const bool needsViews = workspace != Workspace::Views && (hasNoStage || document.isGuess());
    const bool needsLink = workspace == Workspace::Design && !isPutOff_ && document.state().viewResults &&
                           !hasNoStage && !link_.folder() &&
                           app::gameFolderOf(document.state(), document.project()->path());
    QStringList sentences;
    if (needsViews) {
        sentences += hasNoStage ? tr("There is nothing to chart yet.") : tr("These results are a guess.");
    }
    if (needsLink) {
        sentences += tr("Your edits are not written to the game's files yet.");
    }
    text_->setText(sentences.join(' '));
    views_->setText(document.isGuess() ? tr("Answer the questions") : tr("Say where the spawns are"));
    views_->setVisible(needsViews);
    linkIt_->setVisible(needsLink);
    later_->setVisible(needsLink && !needsViews);
    setVisible(needsViews || needsLink);
}

} // namespace hs::ui
