#include "core/game/rules/card_text.h"
#include "preview/menus/screens.h"

namespace hs::preview::menus {
namespace {

struct RewardLine {
    QString name;
    /// Empty when it was not earned.
    QString amount;
};

void addRewardPanel(Screen& screen, const QString& title, const std::vector<RewardLine>& lines, bool hasTotal) {
    constexpr double lineHeight = 27;
    QRectF panel(0, 0, 480, 124 + lineHeight * static_cast<double>(lines.size()));
    panel.moveCenter(screen.area.center() + QPointF(0, 24));
    screen.addPanel(panel, title, ink::green);
    screen.backdrop.emplace_back([=](Canvas& canvas) {
        QRectF box(panel.left() + 26, panel.top() + 54, panel.width() - 52, lineHeight);
        for (const RewardLine& line : lines) {
            const bool isEarned = !line.amount.isEmpty();
            if (hasTotal && &line == &lines.back()) {
                canvas.panel({box.left(), box.top(), box.width(), 1}, 0, 0x50FFFFFF);
                box.translate(0, 3);
            }
            canvas.paragraph(box, line.name, 18, isEarned ? ink::text : ink::faint, alignLeft);
            canvas.label(box, isEarned ? line.amount : QStringLiteral("–"), 18, isEarned ? ink::gold : ink::faint,
                         Qt::AlignRight);
            box.translate(0, lineHeight);
        }
    });
    screen.addButtons({{Menus::tr("Continue"), screen.commandOf(command::Proceed{})}}, panel.bottom());
}

} // namespace

void layOutWaveReward(Screen& screen) {
    const RunState& state = screen.state();
    const WaveState& wave = *state.wave;
    const WaveReward& reward = wave.reward;
    const auto gold = [&](std::optional<double> amount) {
        return amount ? Menus::tr("+%1 gold").arg(amountText(*amount * state.player.goldGain)) : QString();
    };
    const auto xp = [&](std::optional<double> amount) {
        return amount ? Menus::tr("+%1 XP").arg(amountText(*amount * state.player.xpGain)) : QString();
    };
    std::vector<RewardLine> lines{
        {Menus::tr("Wave reward"), gold(reward.baseGold) + "   " + xp(reward.baseXp)},
        {Menus::tr("No damage taken"), gold(reward.noDamageGold)},
        {Menus::tr("Ended within %1 s").arg(amountText(wave.fight.durationSec * screen.data().settings.fastClearShare)),
         gold(reward.fastClearGold)},
        {reward.fullClearXp ? Menus::tr("All killed")
                            : Menus::tr("Not all killed: %1 left, %2 culled").arg(wave.leftAlive).arg(wave.culled),
         xp(reward.fullClearXp)}};
    if (wave.bossNumber > 0 && !state.bossHasDied) {
        lines.push_back({Menus::tr("Boss killed"), {}});
    } else if (wave.bossNumber > 0) {
        lines.push_back(
            {Menus::tr("Boss"), gold(reward.bossGold) + "   " + Menus::tr("+%n diamond(s)", nullptr, reward.diamonds)});
        lines.push_back({Menus::tr("Chests"), reward.chests > 0 ? QString::number(reward.chests) : QString()});
        lines.push_back({Menus::tr("Special item"), toQt(cardTitle(screen.data(), reward.item))});
    }
    lines.push_back({Menus::tr("Total"), gold(reward.gold()) + "   " + xp(reward.xp())});
    addRewardPanel(screen, Menus::tr("Wave %1 cleared").arg(wave.row.number), lines, true);
}

void layOutFightReward(Screen& screen) {
    const RunState& state = screen.state();
    const CampaignState& campaign = *state.campaign;
    const CampaignNodeRow& row = campaign.node().row;
    const auto count = [](int number) { return number > 0 ? QStringLiteral("+%1").arg(number) : QString(); };
    std::vector<RewardLine> lines{
        {Menus::tr("Gold"), campaign.goldWon > 0 ? "+" + amountText(campaign.goldWon) : QString()},
        {Menus::tr("Cards to pick"), count(state.drawsOwed + state.chestsOwed)}};
    if (row.diamonds > 0) {
        lines.push_back({Menus::tr("Diamonds"), count(row.diamonds)});
    }
    for (const std::string& id : campaign.relicsWon) {
        if (const std::optional<Face> relic = faceOf(screen.data(), Holder::Relic, id)) {
            lines.push_back({Menus::tr("Relic"), toQt(relic->title)});
            lines.push_back({onOneLine(relic->text), " "});
        }
    }
    addRewardPanel(screen,
                   row.kind == NodeKind::Boss ? Menus::tr("Act %1 cleared").arg(state.act) : Menus::tr("Fight won"),
                   lines, false);
}

} // namespace hs::preview::menus
