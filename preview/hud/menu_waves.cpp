// A wave's reward summary.
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"
#include "preview/hud/hud.h"
#include "preview/hud/menu.h"

namespace hs::preview {

void Menu::addSummary() {
    const WaveState& wave = *state().wave;
    const WaveReward& reward = wave.reward;
    const auto gold = [&](std::optional<double> amount) {
        return amount ? tr("+%1 gold").arg(amountText(*amount * state().player.goldGain)) : QString();
    };
    const auto xp = [&](std::optional<double> amount) {
        return amount ? tr("+%1 XP").arg(amountText(*amount * state().player.xpGain)) : QString();
    };
    std::vector<RewardLine> lines{
        {tr("Wave reward"), gold(reward.baseGold) + "   " + xp(reward.baseXp)},
        {tr("No damage taken"), gold(reward.noDamageGold)},
        {tr("Ended within %1 s").arg(amountText(wave.fight.durationSec * data().settings.fastClearShare)),
         gold(reward.fastClearGold)},
        {reward.fullClearXp ? tr("All killed")
                            : tr("Not all killed: %1 left, %2 culled").arg(wave.leftAlive).arg(wave.culled),
         xp(reward.fullClearXp)}};
    if (wave.bossNumber > 0 && !state().bossHasDied) {
        lines.push_back({tr("Boss killed"), {}});
    } else if (wave.bossNumber > 0) {
        lines.push_back({tr("Boss"), gold(reward.bossGold) + "   " + tr("+%1 diamonds").arg(reward.diamonds)});
        lines.push_back({tr("Chests"), reward.chests > 0 ? QString::number(reward.chests) : QString()});
        lines.push_back({tr("Special item"), QString::fromStdString(cardTitle(data(), reward.item))});
    }
    lines.push_back({tr("Total"), gold(reward.gold()) + "   " + xp(reward.xp())});
    addRewardPanel(tr("Wave %1 cleared").arg(wave.row.number), lines, true);
}

} // namespace hs::preview
