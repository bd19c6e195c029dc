// The menus that offer cards: a draw, its swap, and the shop.
#include "core/base/text.h"
#include "core/game/cards/cards.h"
#include "core/game/cards/draws.h"
#include "core/game/cards/shop.h"
#include "core/game/waves/waves.h"
#include "core/model/game_data.h"
#include "preview/hud/card_face.h"
#include "preview/hud/hud.h"
#include "preview/hud/menu.h"
#include "preview/hud/setup_tiles.h"

#include <algorithm>

namespace hs::preview {
namespace {

/// The evolution or the synergy that taking it brings nearer.
QString hintFor(const GameData& data, const RunState& state, const Item& item, Holder holder) {
    const Build& build = state.build;
    const auto isMissing = [&](const std::vector<std::string>& wanted, const std::vector<std::string>& held) {
        return std::count(wanted.begin(), wanted.end(), item.id) > std::count(held.begin(), held.end(), item.id);
    };
    for (const EvolutionRow& recipe : data.evolutions) {
        if (holder == Holder::Relic ? isMissing(recipe.relics, build.relics) : isMissing(recipe.cards, build.cards)) {
            return Menu::tr("Towards %1").arg(QString::fromStdString(weaponTitle(data, recipe.into)));
        }
    }
    for (const SynergyRow& synergy : data.synergies) {
        const QString name = QString::fromStdString(synergy.title());
        if (const int held = countOfTag(data, build, synergy.tag);
            contains(item.tags, synergy.tag) && held < synergy.count) {
            return QStringLiteral("%1 %2/%3").arg(name).arg(held + 1).arg(synergy.count);
        }
        if (holder == Holder::Card && isMissing(synergy.hand, build.cards)) {
            return Menu::tr("Towards %1").arg(name);
        }
    }
    return {};
}

void drawPrice(Canvas& canvas, const QRectF& box, const ShopOffer& offer, QRgb color) {
    const QRectF tag(box.center().x() - 50, box.bottom() - 34, 100, 26);
    if (offer.sold) {
        canvas.panel(box, 14, 0xB0141220);
        canvas.label(tag, Menu::tr("Sold"), 20, ink::green);
        return;
    }
    canvas.panel(tag, 13, 0x70000000);
    canvas.sprite({tag.left() + 6, tag.top() + 2, 22, 22}, "coin");
    canvas.label(tag.adjusted(28, 0, -8, 0), amountText(offer.price), 19, color);
}

} // namespace

std::vector<QRectF> Menu::layOutCards(std::size_t count, const QString& title) {
    const double across = static_cast<double>(std::max<std::size_t>(1, count));
    const double pitch = std::min(cardSize.width() + 14, (area_.width() - 16) / across);
    const double top = std::max(98.0, area_.center().y() - 150);
    addVeil(title, top - 56);
    std::vector<QRectF> boxes(std::max<std::size_t>(1, count));
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        boxes[i] = {area_.center().x() + pitch * (static_cast<double>(i) - across / 2) + 7, top, pitch - 14,
                    cardSize.height()};
    }
    return boxes;
}

/// One under each of the cards, which are the first items. Nothing: it cannot be locked.
void Menu::addLocks(const std::vector<std::optional<bool>>& locked) {
    for (std::size_t i = 0; i < locked.size(); ++i) {
        const QRectF card = items_[i].box;
        items_.push_back({{card.left() + 14, card.bottom() + 6, card.width() - 28, 26},
                          locked[i].value_or(false) ? tr("Locked (L)") : tr("Lock (L)"),
                          commandOf(command::ToggleLock{i}),
                          Qt::Key_L,
                          locked[i].has_value(),
                          {},
                          i});
    }
}

void Menu::addDraw() {
    const RunState& now = state();
    const Settings& settings = data().settings;
    const int owed = now.drawsOwed + now.chestsOwed;
    const QString title = !now.offerIsChest                ? tr("Level %1").arg(now.player.level - now.drawsOwed)
                          : now.isIn(CampaignPhase::Draws) ? tr("Pick a card")
                                                           : tr("Treasure");
    const std::vector<QRectF> boxes =
        layOutCards(now.offer.size(), owed > 0 ? tr("%1 (+%2)").arg(title).arg(owed) : title);
    std::vector<std::optional<bool>> locked;
    for (std::size_t i = 0; i < now.offer.size(); ++i) {
        const CardRow& card = *data().cards.find(now.offer[i]);
        const Face face = *faceOf(data(), Holder::Card, card.id, now.loadout, now.build);
        const FaceMarks marks{.locked = now.draw.locked == card.id,
                              .key = QString::number(i + 1),
                              .hint = lacksSlot(data(), now.build, card) ? tr("Needs a swap")
                                                                         : hintFor(data(), now, card, Holder::Card)};
        items_.push_back({boxes[i], QString::fromStdString(face.title), commandOf(command::ChooseCard{i}),
                          Qt::Key_1 + static_cast<int>(i), true,
                          [box = boxes[i], face, shown = marks](Canvas& canvas, bool selected) mutable {
                              shown.selected = selected;
                              drawFace(canvas, box.translated(0, selected ? -6 : 0), face, shown);
                          },
                          i});
        locked.emplace_back(marks.locked);
        identity_ += QString::fromStdString(card.id) + '\n';
    }
    if (settings.drawLock) {
        addLocks(locked);
    }
    std::vector<Button> buttons;
    if (now.player.rerolls > 0 || settings.drawBank) {
        buttons.push_back({rerollsLeft(now) > 0 || !settings.drawBank ? tr("Reroll, %1 left (R)").arg(rerollsLeft(now))
                                                                      : tr("Reroll for a draw (R)"),
                           commandOf(command::Reroll{}), Qt::Key_R, canRerollDraw(data(), now)});
    }
    if (const std::optional<double> gold = goldForDraw(settings)) {
        buttons.push_back(
            {*gold > 0 ? tr("Take %1 gold (G)").arg(amountText(*gold * now.player.goldGain)) : tr("Pass (G)"),
             commandOf(command::PassDraw{}), Qt::Key_G});
    }
    if (settings.drawBank) {
        buttons.push_back({tr("Later (Q)"), commandOf(command::Proceed{}), Qt::Key_Q});
    }
    addButtons(buttons, boxes.front().bottom() + (settings.drawLock ? 94 : 70), 212);
}

void Menu::addSwap() {
    const RunState& now = state();
    QRectF frame(0, 0, std::min(area_.width() - 16, 760.0), std::min(area_.height() - 12, 420.0));
    frame.moveCenter(area_.center());
    addPanel(frame, tr("Give up a card for %1").arg(QString::fromStdString(cardTitle(data(), now.draw.swapsFor))),
             ink::gold);
    std::vector<Tile> tiles;
    for (const std::string& id : slottedCards(data(), now.build)) {
        Tile& tile = tiles.emplace_back(tileOf(*faceOf(data(), Holder::Card, id, now.loadout, now.build)));
        tile.badge = QStringLiteral("×%1").arg(std::count(now.build.cards.begin(), now.build.cards.end(), id));
        tile.title.prepend(tiles.size() <= 9 ? QString::number(tiles.size()) + "  " : QString());
        tile.choose = commandOf(command::SwapOut{id});
    }
    addTiles(tiles, frame.adjusted(14, 52, -14, -106),
             {frame.left() + 14, frame.bottom() - 102, frame.width() - 28, 44});
    for (int i = 0; i < std::min(9, static_cast<int>(items_.size())); ++i) {
        items_[static_cast<std::size_t>(i)].key = Qt::Key_1 + i;
    }
    addButtons({{tr("Back (Q)"), commandOf(command::Proceed{}), Qt::Key_Q}}, frame.bottom());
}

void Menu::addShop() {
    const RunState& now = state();
    const std::vector<ShopOffer>& offers = now.shop.offers;
    identity_ = "shop";
    const std::vector<QRectF> boxes = layOutCards(offers.size(), offers.empty() ? tr("Sold out") : tr("Shop"));
    std::vector<std::optional<bool>> locked;
    for (std::size_t i = 0; i < offers.size(); ++i) {
        const ShopOffer& offer = offers[i];
        const Face face = *faceOf(data(), offer.holder, offer.card, now.loadout, now.build);
        const bool isForSale = canBuy(data(), now, offer);
        const QRgb color = isForSale ? ink::gold : offer.price > now.player.gold ? ink::red : ink::faint;
        const FaceMarks marks{.locked = offer.locked,
                              .key = QString::number(i + 1),
                              .hint =
                                  offer.sold ? QString() : hintFor(data(), now, *itemOf(data(), offer), offer.holder),
                              .footer = 28};
        items_.push_back({boxes[i], QString::fromStdString(face.title), commandOf(command::Buy{i}),
                          Qt::Key_1 + static_cast<int>(i), isForSale,
                          [box = boxes[i], face, shown = marks, offer, color](Canvas& canvas, bool selected) mutable {
                              shown.selected = selected;
                              drawFace(canvas, box.translated(0, selected ? -6 : 0), face, shown);
                              drawPrice(canvas, box.translated(0, selected ? -6 : 0), offer, color);
                          },
                          i});
        locked.push_back(offer.sold ? std::nullopt : std::optional(offer.locked));
    }
    addLocks(locked);
    const WavePlan* next = now.wave ? nextWave(data(), now) : nullptr;
    const QString onward =
        !now.wave || now.world.visiting ? tr("Leave (N)")
        : next == nullptr               ? tr("Finish (N)")
                          : (next->bossNumber > 0 ? tr("Boss wave %1 (N)") : tr("Wave %1 (N)")).arg(next->wave.number);
    addButtons({{tr("Reroll for %1 (R)").arg(amountText(rerollPrice(data(), now))), commandOf(command::Reroll{}),
                 Qt::Key_R, canReroll(data(), now)},
                {onward, commandOf(command::Proceed{}), Qt::Key_N}},
               boxes.front().bottom() + 94, 232);
}

} // namespace hs::preview
