// The menus between two waves: the reward summary and the shop.
#include "core/game/waves/shop.h"
#include "core/game/waves/waves.h"
#include "preview/hud/hud.h"
#include "preview/hud/menu.h"

#include <algorithm>

namespace hs::preview {
namespace {

constexpr double summaryLineHeight = 27;

} // namespace

std::vector<Menu::RewardLine> Menu::rewardLines() const {
    const WaveState& wave = *play_.run()->state().wave;
    const WaveReward& reward = wave.reward;
    const Settings& settings = play_.run()->data()->settings;
    const auto gold = [](std::optional<double> amount) {
        return amount ? tr("+%1 gold").arg(amountText(*amount)) : QString();
    };
    const auto xp = [](std::optional<double> amount) {
        return amount ? tr("+%1 XP").arg(amountText(*amount)) : QString();
    };
    std::vector<RewardLine> lines{
        {tr("Wave reward"), gold(reward.baseGold) + "   " + xp(reward.baseXp)},
        {tr("No damage taken"), gold(reward.noDamageGold)},
        {tr("Ended within %1 s").arg(amountText(wave.fight.durationSec * settings.fastClearShare)),
         gold(reward.fastClearGold)},
        {reward.fullClearXp ? tr("All killed")
                            : tr("Not all killed: %1 left, %2 culled").arg(wave.leftAlive).arg(wave.culled),
         xp(reward.fullClearXp)}};
    if (wave.bossNumber > 0 && !play_.run()->state().bossHasDied) {
        lines.push_back({tr("Boss killed"), {}});
    } else if (wave.bossNumber > 0) {
        lines.push_back({tr("Boss"), gold(reward.bossGold) + "   " + tr("+%1 diamonds").arg(reward.diamonds)});
        lines.push_back({tr("Chests"), reward.chests > 0 ? QString::number(reward.chests) : QString()});
        const CardRow* item = play_.run()->data()->cards.find(reward.item);
        lines.push_back({tr("Special item"), item != nullptr ? cardName(*item) : QString()});
    }
    lines.push_back({tr("Total"), gold(reward.gold()) + "   " + xp(reward.xp())});
    return lines;
}

void Menu::addSummary() {
    kind_ = Kind::Summary;
    title_ = tr("Wave %1 cleared").arg(play_.run()->state().wave->row.number);
    titleColor_ = ink::green;
    panel_ = QRectF(0, 0, 480, 124 + summaryLineHeight * static_cast<double>(rewardLines().size()));
    panel_.moveCenter(area_.center() + QPointF(0, 24));
    addButtons({{tr("Continue"), commandOf(command::Proceed{})}});
}

void Menu::drawSummary(Canvas& canvas) const {
    QRectF box(panel_.left() + 26, panel_.top() + 54, panel_.width() - 52, summaryLineHeight);
    const std::vector<RewardLine> lines = rewardLines();
    for (const RewardLine& line : lines) {
        const bool isEarned = !line.amount.isEmpty();
        if (&line == &lines.back()) {
            canvas.panel({box.left(), box.top(), box.width(), 1}, 0, 0x50FFFFFF);
            box.translate(0, 3);
        }
        canvas.paragraph(box, line.name, 18, isEarned ? ink::text : ink::faint, Qt::AlignLeft | Qt::AlignVCenter);
        canvas.label(box, isEarned ? line.amount : QStringLiteral("–"), 18, isEarned ? ink::gold : ink::faint,
                     Qt::AlignRight);
        box.translate(0, summaryLineHeight);
    }
}

void Menu::addShop() {
    const RunState& state = play_.run()->state();
    const GameData& data = *play_.run()->data();
    const std::vector<ShopOffer>& offers = state.shop.offers;
    kind_ = Kind::Shop;
    title_ = tr("Shop");
    titleColor_ = ink::gold;

    const auto count = static_cast<double>(std::max<std::size_t>(1, offers.size()));
    const double pitch = std::min(190.0, (area_.width() - 16) / count);
    const QRectF first(area_.center().x() - pitch * count / 2 + 6, std::max(98.0, area_.center().y() - 135), pitch - 12,
                       224);
    panel_ = QRectF(area_.left(), first.top() - 68, area_.width(), 0);
    for (std::size_t i = 0; i < offers.size(); ++i) {
        const CardRow* card = data.cards.find(offers[i].card);
        items_.push_back({first.translated(pitch * static_cast<double>(i), 0), cardName(*card),
                          commandOf(command::Buy{i}), Qt::Key_1 + static_cast<int>(i), canBuy(data, state, offers[i]),
                          card, i});
    }
    for (std::size_t i = 0; i < offers.size(); ++i) {
        const QRectF card = items_[i].box;
        items_.push_back({{card.left() + 14, card.bottom() + 6, card.width() - 28, 28},
                          offers[i].locked ? tr("Locked (L)") : tr("Lock (L)"),
                          commandOf(command::ToggleLock{i}),
                          Qt::Key_L,
                          !offers[i].sold,
                          nullptr,
                          i});
    }
    const WavePlan* next = nextWave(data, state);
    const QString onward =
        next == nullptr ? tr("Finish (N)")
                        : (next->bossNumber > 0 ? tr("Boss wave %1 (N)") : tr("Wave %1 (N)")).arg(next->wave.number);
    const QRectF button(area_.center().x() + 6, first.bottom() + 46, 220, 40);
    items_.push_back({button.translated(-232, 0), tr("Reroll for %1 (R)").arg(amountText(rerollPrice(data, state))),
                      commandOf(command::Reroll{}), Qt::Key_R, canReroll(data, state)});
    items_.push_back({button, onward, commandOf(command::Proceed{}), Qt::Key_N});
}

void Menu::drawPrice(Canvas& canvas, const Item& item, const QRectF& box) const {
    const RunState& state = play_.run()->state();
    const ShopOffer& offer = state.shop.offers[*item.offer];
    const QRectF tag(box.center().x() - 50, box.bottom() - 36, 100, 28);
    if (offer.sold) {
        canvas.panel(box, 14, 0xB0141220);
        canvas.label(tag, tr("Sold"), 20, ink::green);
        return;
    }
    canvas.panel(tag, 14, 0x70000000);
    canvas.sprite({tag.left() + 6, tag.top() + 3, 22, 22}, "coin");
    canvas.label(tag.adjusted(28, 0, -8, 0), amountText(offer.price), 19,
                 item.enabled                      ? ink::gold
                 : offer.price > state.player.gold ? ink::red
                                                   : ink::faint);
    if (offer.locked) {
        canvas.sprite({box.right() - 36, box.top() + 32, 28, 28}, "icon_lock");
    }
}

} // namespace hs::preview
