#include "preview/hud/usable_text.h"

#include "core/game/rules/card_text.h"
#include "core/game/usables/usables.h"
#include "preview/hud/hud.h"

#include <QCoreApplication>

namespace hs::preview {
namespace {

struct UsableText {
    Q_DECLARE_TR_FUNCTIONS(Usables)
};

} // namespace

QString rewardText(const GameData& data, const UsableRow& row) {
    QStringList parts;
    const auto addIf = [&](double amount, const QString& words) {
        if (amount > 0) {
            parts += words.arg(amountText(amount));
        }
    };
    addIf(row.gold, UsableText::tr("%1 gold"));
    addIf(row.xp, UsableText::tr("%1 XP"));
    addIf(row.heal, UsableText::tr("%1 HP"));
    addIf(row.draws, row.draws == 1 ? UsableText::tr("%1 draw") : UsableText::tr("%1 draws"));
    addIf(row.relics, row.relics == 1 ? UsableText::tr("%1 relic") : UsableText::tr("%1 relics"));
    for (const std::string& card : row.cards) {
        parts += QString::fromStdString(cardTitle(data, card));
    }
    return parts.isEmpty() ? UsableText::tr("nothing") : parts.join(", ");
}

QString offerText(const Run& run, const Usable& usable) {
    const UsableRow& row = usable.row;
    const QString reward = rewardText(*run.data(), row);
    const QString cost = amountText(hpCostOf(run.state(), row));
    switch (row.kind) {
    case UsableKind::Shop: return UsableText::tr("Buy cards and relics");
    case UsableKind::Node: return UsableText::tr("Stay %1 s for %2").arg(amountText(row.useSec), reward);
    case UsableKind::BloodAltar:
        return canUse(run.state(), usable) ? UsableText::tr("Give %1 HP for %2").arg(cost, reward)
                                           : UsableText::tr("It asks %1 HP, more than you can give").arg(cost);
    case UsableKind::Altar: break;
    }
    return run.state().world.trial ? UsableText::tr("Finish the trial first")
           : row.monster.empty()
               ? UsableText::tr("Take %1").arg(reward)
               : UsableText::tr("Kill %1 in %2 s for %3").arg(row.amount).arg(amountText(row.trialSec), reward);
}

} // namespace hs::preview
