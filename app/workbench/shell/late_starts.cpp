#include "app/workbench/shell/late_starts.h"

#include "app/lab/typical_build.h"
#include "app/workbench/document/document.h"
#include "app/workbench/document/played_runs.h"

#include <utility>
#include <vector>

namespace hs::ui {

LateStarts::LateStarts(Document& document, preview::PlayController& play, QWidget& game)
    : QObject(&game), document_(document), play_(play) {
    play.setLateStarts([this](const GameDataPtr& data, const RunSetup& setup) { return startOf(data, setup); });
    connect(&document.played(), &PlayedRuns::landed, &play, &preview::PlayController::reviewLateStart);
    connect(&document.played(), &PlayedRuns::progressed, &play, &preview::PlayController::reviewLateStart);
    document.played().playFor(
        game, [this] { return request_ ? std::vector<PlayRequest>{*request_} : std::vector<PlayRequest>(); });
}

preview::LateStart LateStarts::startOf(const GameDataPtr& data, const RunSetup& setup) {
    const bool isLate = lab::startsLate(*data, setup);
    std::optional<PlayRequest> request;
    if (isLate && play_.wantsTypicalBuild()) {
        // Without the profile, these are the runs that the charts rest on.
        RunSetup whole = lab::fromTheBeginning(setup);
        whole.loadout.upgrades.clear();
        whole.loadout.unlocksAll = false;
        request = {whole.played(), whole.act, whole.loadout};
    }
    if (std::exchange(request_, request) != request) {
        document_.played().askAgain();
    }
    const PlayedState runs = request ? document_.played().of(*request) : PlayedState();
    const std::optional<lab::TypicalBuild> typical =
        runs.played ? lab::typicalBuildFor(*data, setup, *runs.played) : std::nullopt;
    const bool isAwaited = request && !runs.played && runs.trouble.isEmpty();
    document_.played().hurry(isAwaited ? request : std::nullopt);
    if (isAwaited) {
        return {{}, true, tr("Waiting for the typical build. %1").arg(runs.note)};
    }
    if (!typical) {
        return {.note = isLate ? (tr("Starts without the typical build.") + ' ' + runs.note).trimmed() : QString()};
    }
    RunSetup built = setup;
    built.headStart = typical->start;
    const QString text = toQt(lab::typicalBuildText(data, built, typical->moment));
    return {typical->start, false, runs.isCurrent ? text : text + ' ' + tr("It is from before the last edit.")};
}

} // namespace hs::ui
