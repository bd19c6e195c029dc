#include "app/present/played_text.h"

#include "app/present/figures.h"
#include "core/balance/spikes.h"
#include "core/base/text.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"

#include <optional>
#include <vector>

namespace hs::app {
namespace {

std::string dangerWithBounds(const Interval& danger) {
    return dangerFigure(danger.low) == dangerFigure(danger.high)
               ? dangerFigure(danger.mean)
               : EditText::tr("%1 (%2 to %3)")
                     .arg(dangerFigure(danger.mean), dangerFigure(danger.low), dangerFigure(danger.high));
}

std::string dangerSentence(const PlayedSpan& span) {
    return EditText::tr("Danger %1, where 1 is a loss.").arg(dangerWithBounds(span.danger));
}

} // namespace

std::string dangerText(const PlayedSpan& span) {
    return EditText::tr("danger %1").arg(dangerWithBounds(span.danger));
}

std::string playedHeadline(const Outlook& outlook) {
    const PlayedSpan* span = outlook.whole();
    if (span == nullptr) {
        return "";
    }
    if (outlook.wave() == 0) {
        return playedHeadline(*outlook.played());
    }
    return dangerSentence(*span) + " " +
           (span->survived.trials == 0 ? EditText::tr("Every run is lost before it.")
                                       : EditText::tr("Lost in %1 of the %2 that reach it.")
                                             .arg(span->survived.trials - span->survived.count, span->survived.trials));
}

std::string playedHeadline(const Played& played) {
    const Batch& batch = played.batch;
    if (played.whole.runs == 0) {
        return "";
    }
    // Where the measuring ends runs that nothing else would, no run is won and "Won 0" would mislead.
    return dangerSentence(played.whole) + " " +
           (batch.count(RunResult::Timeout) > 0 || batch.wins() == 0
                ? EditText::tr("Lost %1 of %2.").arg(batch.count(RunResult::Fail), played.whole.runs)
                : EditText::tr("Won %1 of %2.").arg(batch.wins(), played.whole.runs));
}

std::string playedNote(const Played& played) {
    return EditText::tr("Played figures rest on %n run(s) of the %1 bot, and go on after a loss.", nullptr,
                        played.whole.runs)
               .arg(played.bot) +
           (played.abandoned > 0
                ? " " + EditText::tr(
                            "Given up early, lost under a crowd of over 1,000: %1. Totals lack their last minutes.")
                            .arg(played.abandoned)
                : "");
}

std::string spikeText(const Outlook& outlook) {
    const std::optional<Spike> spike = outlook.played() != nullptr && outlook.wave() == 0
                                           ? worstSpike(outlook.forecast(), *outlook.played())
                                           : std::nullopt;
    return spike ? spike->text() : "";
}

std::string buildText(const GameData& data, const HeldBuild& build) {
    const std::vector<std::string> weapons = transformed(build.weapons, [&](const auto& held) {
        const WeaponRow* row = data.weapons.find(held.first);
        return (row != nullptr && !row->name.empty() ? row->name : held.first) + " " + std::to_string(held.second);
    });
    return weapons.empty() ? EditText::tr("Level %1").arg(build.start.level)
                           : EditText::tr("Level %1: %2").arg(build.start.level, joined(weapons));
}

std::string accountName(Account account) {
    switch (account) {
    case Account::Drops: return EditText::tr("Drops");
    case Account::Waves: return EditText::tr("Wave rewards");
    case Account::Bonuses: return EditText::tr("Bonuses");
    case Account::Bosses: return EditText::tr("Bosses");
    case Account::Fights: return EditText::tr("Fight rewards");
    case Account::Usables: return EditText::tr("Things to use");
    case Account::Effects: return EditText::tr("Effects");
    case Account::Draws: return EditText::tr("Passed draws");
    case Account::Purchases: return EditText::tr("Purchases");
    case Account::Rerolls: break;
    }
    return EditText::tr("Rerolls");
}

} // namespace hs::app
