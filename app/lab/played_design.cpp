#include "app/lab/played_design.h"

#include "core/base/translation.h"
#include "core/model/game_data.h"

namespace hs::lab {
namespace {

/// The built-in bot `still`, unless the project has given that name to another kind.
const BotRow* stillBotOf(const GameData& data) {
    const auto standsAndFires = [](const BotRow& bot) { return !bot.moves && bot.attacks; };
    const BotRow* named = data.bots.find("still");
    return named != nullptr && standsAndFires(*named) ? named : findIf(data.bots, standsAndFires);
}

} // namespace

bool hasOwnWeapons(const GameData& data) {
    return !data.standInTables.contains(TableId::Weapon) || !data.playerDps.empty();
}

bool canCheckInPlay(const Trial& trial) {
    return trial.setup().stage() != nullptr && hasOwnWeapons(*trial.data());
}

std::vector<Problem> checkInPlay(Lab& lab, const Trial& trial, const std::shared_ptr<const Played>& played) {
    constexpr int stillRuns = 5;
    if (!canCheckInPlay(trial)) {
        return {};
    }
    Batch still;
    // Where a bot that moves mostly loses, one that does not will not mostly win.
    if (const BotRow* bot = stillBotOf(*trial.data());
        bot != nullptr && 2 * played->batch.wins() > played->batch.runs() && !trial.setup().invulnerable) {
        const auto hasLostTwice = [](const Batch& batch) { return batch.runs() - batch.wins() >= 2; };
        still = lab.play(trial.playedBy(bot->id), {stillRuns, 1, hasLostTwice},
                         LabText::tr("%1, standing still").arg(trial.title()));
    }
    return checkPlayedDesign(*trial.data(), trial.forecast(played).value(), *played, still);
}

} // namespace hs::lab
