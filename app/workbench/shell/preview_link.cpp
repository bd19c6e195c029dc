#include "app/workbench/shell/preview_link.h"

#include "app/editing/view_changes.h"
#include "app/workbench/panes/design_page.h"
#include "app/workbench/shell/late_starts.h"
#include "app/workbench/things/thing_page.h"
#include "preview/play/play_controller.h"
#include "preview/preview_widget.h"

namespace hs::ui {

// The game's widget must exist before the window is shown: adding OpenGL later would make Qt create the window again.
PreviewLink::PreviewLink(const Shell& shell)
    : shell_(shell), game_(preview::PreviewWidget::isSupported() ? new preview::PreviewWidget(shell.play) : nullptr) {
    if (game_ != nullptr) {
        new LateStarts(shell.document, shell.play, *game_);
        connect(game_, &preview::PreviewWidget::spawnRowPicked, this,
                [&shell](TableId table, RowId row) { shell.document.reveal({nameOf(table), row}); });
    }
    connect(&shell.document, &Document::opened, this, [this] {
        shell_.play.load(nullptr, std::nullopt); // Or the new project's stage 1 would pass for a live edit.
        shell_.play.setLoadout({});
        load();
    });
    BossPage* bosses = shell.design.bosses();
    connect(&shell.document, &Document::changed, this, &PreviewLink::load);
    connect(&shell.workspaces, &Workspaces::changed, this, &PreviewLink::load);
    connect(&shell.design, &DesignPage::subjectChanged, this, &PreviewLink::load);
    connect(&shell.design, &DesignPage::rehearsalChanged, this, &PreviewLink::load);
    connect(bosses, &BossPage::rehearsalChanged, this, &PreviewLink::load);
    connect(&shell.play, &preview::PlayController::ticked, this, &PreviewLink::movePlayheads);
    connect(shell.design.waves(), &WaveBar::playRequested, this, [this](int wave) {
        shell_.document.selection().setCampaign(std::nullopt);
        shell_.play.setStartSec(0);
        shell_.play.setStartWave(wave);
        playFromStart();
    });
    connect(bosses, &BossPage::practiceRequested, this, [&shell] {
        shell.play.play();
        shell.workspaces.focusGame();
    });
    connect(bosses, &BossPage::fightRequested, this, [this](StageId stage, int wave, int phase) {
        shell_.document.selection().setStage(stage);
        load();
        shell_.play.setStartSec(0);
        shell_.play.setStartWave(wave);
        shell_.play.setBossPhase(phase);
        playFromStart();
    });
    load();
}

void PreviewLink::playFromStart() {
    shell_.play.restart();
    shell_.play.play();
    shell_.workspaces.focusGame();
}

void PreviewLink::load() {
    const Selection& selection = shell_.document.selection();
    const bool isSeen = game_ != nullptr && showsGame(shell_.workspaces.current());
    const bool rehearses = isSeen && shell_.design.subject().kind == Subject::Kind::Boss;
    // These loops start by themselves, so they must not take the place of the stage in the Play workspace.
    const ThingPage* page =
        isSeen && shell_.workspaces.current() == Workspace::Design ? shell_.design.thingPage() : nullptr;
    const bool bossIsFaulty = rehearses && shell_.design.bosses()->loopIsBlocked();
    const bool isBlocked = bossIsFaulty || (page != nullptr && page->loopIsBlocked());
    if (game_ != nullptr) {
        game_->setEmptyText(bossIsFaulty ? tr("This boss has an error. Fix it in Problems to play.")
                            : isBlocked  ? tr("It has an error. Fix it in Problems to see it here.")
                            : selection.campaign()
                                ? tr("This campaign cannot be played yet. Problems says what it needs.")
                            : selection.hasWaves() && !selection.wave() ? tr("Add a wave to play this stage.")
                            : selection.stage() ? tr("This stage has an error. Fix it in Problems to play.")
                            : app::hasPlainTables(shell_.document.state())
                                ? tr("Say under Views which of your tables holds the spawns, to play.")
                                : tr("Add a stage, or import your Stage.csv, to play."));
    }
    shell_.play.load(game_ != nullptr && !isBlocked ? shell_.document.data() : nullptr,
                     isBlocked ? std::nullopt : selection.played());
    shell_.play.rehearse(rehearses         ? shell_.design.bosses()->rehearsal()
                         : page != nullptr ? page->rehearsal()
                                           : std::nullopt);
    movePlayheads();
}

void PreviewLink::movePlayheads() {
    const RunState* state = shell_.play.run() != nullptr ? &shell_.play.run()->state() : nullptr;
    shell_.design.bosses()->setPlayhead(state);
    const bool isShown = state != nullptr && !state->setup.rehearsal() && state->stage.id == shell_.document.stage() &&
                         state->fightTick() > 0 && (!state->wave || state->wave->row.number == shell_.document.wave());
    shell_.design.charts()->setPlayhead(isShown ? std::optional(secondsAt(state->fightTick())) : std::nullopt);
}

} // namespace hs::ui
