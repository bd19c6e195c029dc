#include "core/game/cards/cards.h"
#include "core/game/cards/draws.h"
#include "core/game/cards/shop.h"
#include "core/game/waves/waves.h"
#include "preview/hud/card_face.h"
#include "preview/menus/screens.h"
#include "preview/menus/tiles.h"

#include <algorithm>
#include <iterator>

namespace hs::preview::menus {
namespace {

/// The evolution or the synergy that taking the item brings nearer.
QString hintFor(const GameData& data, const RunState& state, const Item& item, Holder holder) {
    const Build& build = state.build;
    const auto isMissing = [&](const std::vector<std::string>& wanted, const std::vector<std::string>& held) {
        return std::ranges::count(wanted, item.id) > std::ranges::count(held, item.id);
    };
    const CardRow* card = holder == Holder::Card ? data.cards.find(item.id) : nullptr;
    const PassiveRow* newPassive =
        card != nullptr && card->levels && card->levels->first == Holder::Passive && !contains(build.cards, item.id)
            ? data.passives.find(card->levels->second)
            : nullptr;
    const auto completes = [&](const EvolutionRow& recipe) {
        return newPassive != nullptr && contains(recipe.passives, newPassive->id) &&
               std::ranges::any_of(state.weapons,
                                   [&](const HeldWeapon& held) { return held.stats.id == recipe.weapon; });
    };
    for (const EvolutionRow& recipe : data.evolutions) {
        if (holder == Holder::Relic ? isMissing(recipe.relics, build.relics)
                                    : isMissing(recipe.cards, build.cards) || completes(recipe)) {
            return Menus::tr("Towards %1").arg(toQt(weaponTitle(data, recipe.into)));
        }
    }
    for (const SynergyRow& synergy : data.synergies) {
        const QString name = toQt(synergy.title());
        if (const int held = countOfTag(data, build, synergy.tag);
            contains(newPassive != nullptr ? newPassive->tags : item.tags, synergy.tag) && held < synergy.count) {
            return QStringLiteral("%1 %2/%3").arg(name).arg(held + 1).arg(synergy.count);
        }
        if (holder == Holder::Card && isMissing(synergy.hand, build.cards)) {
            return Menus::tr("Towards %1").arg(name);
        }
    }
    return {};
}

Face offeredFace(const Screen& screen, Holder holder, const std::string& id) {
    const RunState& state = screen.state();
    return holder == Holder::Card
               ? faceOfOffer(screen.data(), *screen.data().cards.find(id), state.loadout, state.build, state.tick)
               : *faceOf(screen.data(), holder, id, state.loadout, state.build);
}

/// As it was offered, and not with the level after the one that was bought.
Face soldFace(const Screen& screen, const ShopOffer& offer) {
    const RunState& state = screen.state();
    Build before = state.build;
    const auto bought = std::find(before.cards.rbegin(), before.cards.rend(), offer.card);
    if (offer.holder != Holder::Card || bought == before.cards.rend()) {
        return offeredFace(screen, offer.holder, offer.card);
    }
    before.cards.erase(std::next(bought).base());
    return faceOfOffer(screen.data(), *screen.data().cards.find(offer.card), state.loadout, before, state.tick);
}

void drawPrice(Canvas& canvas, const QRectF& box, const ShopOffer& offer, QRgb color) {
    const QRectF tag(box.center().x() - 50, box.bottom() - 34, 100, 26);
    if (offer.sold) {
        canvas.panel(box, 14, 0xB0141220);
        canvas.label(tag, Menus::tr("Sold"), 20, ink::green);
        return;
    }
    canvas.panel(tag, 13, 0x70000000);
    canvas.sprite({tag.left() + 6, tag.top() + 2, 22, 22}, "coin");
    canvas.label(tag.adjusted(28, 0, -8, 0), amountText(offer.price), 19, color);
}

/// Adds the title, and returns the boxes of that many cards in a row under it.
std::vector<QRectF> layOutCards(Screen& screen, std::size_t count, const QString& title) {
    const double across = static_cast<double>(std::max<std::size_t>(1, count));
    const double pitch = std::min(cardSize.width() + 14, (screen.area.width() - 16) / across);
    const double top = std::max(98.0, screen.area.center().y() - 150);
    screen.addVeil(title, top - 56);
    std::vector<QRectF> boxes(std::max<std::size_t>(1, count));
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        boxes[i] = {screen.area.center().x() + pitch * (static_cast<double>(i) - across / 2) + 7, top, pitch - 14,
                    cardSize.height()};
    }
    return boxes;
}

QRectF liftedIf(bool selected, const QRectF& card) {
    return card.translated(0, selected ? -6 : 0);
}

/// The cards must be the screen's first items, since each is numbered by its index.
MenuItem& addCard(Screen& screen, const QRectF& box, const Face& face, const Command& command, FaceMarks marks) {
    const std::size_t index = screen.items.size();
    marks.key = QString::number(index + 1);
    const auto paint = [box, face, marks](Canvas& canvas, bool selected) mutable {
        marks.selected = selected;
        drawFace(canvas, liftedIf(selected, box), face, marks);
    };
    screen.items.push_back(
        {toQt(face.title), screen.commandOf(command), Qt::Key_1 + static_cast<int>(index), true, box, paint, index});
    return screen.items.back();
}

/// A button under the card with that index.
void addLock(Screen& screen, std::size_t index, bool isLocked, bool enabled) {
    const QRectF card = screen.items[index].box;
    const QRectF box(card.left() + 14, card.bottom() + 6, card.width() - 28, 26);
    const QString label = isLocked ? Menus::tr("Locked (L)") : Menus::tr("Lock (L)");
    screen.items.push_back({label, screen.commandOf(command::ToggleLock{index}), Qt::Key_L, enabled, box, {}, index});
}

} // namespace

void layOutDraw(Screen& screen) {
    const RunState& state = screen.state();
    const GameData& data = screen.data();
    const Settings& settings = data.settings;
    const int owed = state.drawsOwed + state.chestsOwed;
    const QString title = !state.offerIsChest ? Menus::tr("Level %1").arg(state.player.level - state.drawsOwed)
                          : state.isIn(CampaignPhase::Draws) ? Menus::tr("Pick a card")
                                                             : Menus::tr("Treasure");
    const std::vector<QRectF> boxes =
        layOutCards(screen, state.offer.size(), owed > 0 ? Menus::tr("%1 (+%2)").arg(title).arg(owed) : title);
    for (std::size_t i = 0; i < state.offer.size(); ++i) {
        const CardRow& card = *data.cards.find(state.offer[i]);
        const QString hint =
            lacksSlot(data, state.build, card) ? Menus::tr("Needs a swap") : hintFor(data, state, card, Holder::Card);
        addCard(screen, boxes[i], offeredFace(screen, Holder::Card, card.id), command::ChooseCard{i},
                {.locked = state.draw.locked == card.id, .hint = hint});
        screen.identity += toQt(card.id) + '\n';
    }
    for (std::size_t i = 0; settings.drawLock && i < state.offer.size(); ++i) {
        addLock(screen, i, state.draw.locked == state.offer[i], true);
    }
    std::vector<MenuItem> buttons;
    if (state.player.rerolls > 0 || settings.drawBank) {
        buttons.push_back({rerollsLeft(state) > 0 || !settings.drawBank
                               ? Menus::tr("Reroll, %1 left (R)").arg(rerollsLeft(state))
                               : Menus::tr("Reroll for a draw (R)"),
                           screen.commandOf(command::Reroll{}), Qt::Key_R, canRerollDraw(data, state)});
    }
    if (const std::optional<double> gold = goldForDraw(settings)) {
        buttons.push_back({*gold > 0 ? Menus::tr("Take %1 gold (G)").arg(amountText(*gold * state.player.goldGain))
                                     : Menus::tr("Pass (G)"),
                           screen.commandOf(command::PassDraw{}), Qt::Key_G});
    }
    if (settings.drawBank) {
        buttons.push_back({Menus::tr("Later (Q)"), screen.commandOf(command::Proceed{}), Qt::Key_Q});
    }
    screen.addButtons(buttons, boxes.front().bottom() + (settings.drawLock ? 94 : 70), 212);
}

void layOutSwap(Screen& screen) {
    const QRectF frame = screen.centredBox({760, 420}, {16, 12});
    screen.addPanel(
        frame, Menus::tr("Give up a card for %1").arg(toQt(cardTitle(screen.data(), screen.state().draw.swapsFor))),
        ink::gold);
    std::vector<Tile> tiles;
    for (const std::string& id : slottedCards(screen.data(), screen.state().build)) {
        Tile& tile = tiles.emplace_back(heldCardTile(screen, id));
        if (const int number = static_cast<int>(tiles.size()); number <= 9) {
            tile.title.prepend(QString::number(number) + "  ");
            tile.key = Qt::Key_0 + number;
        }
        tile.choose = screen.commandOf(command::SwapOut{id});
    }
    addTiles(screen, tiles, frame.adjusted(14, 52, -14, -106),
             {frame.left() + 14, frame.bottom() - 102, frame.width() - 28, 44});
    screen.addButtons({{Menus::tr("Back (Q)"), screen.commandOf(command::Proceed{}), Qt::Key_Q}}, frame.bottom());
}

void layOutShop(Screen& screen) {
    const RunState& state = screen.state();
    const GameData& data = screen.data();
    const std::vector<ShopOffer>& offers = state.shop.offers;
    screen.identity = "shop";
    const std::vector<QRectF> boxes =
        layOutCards(screen, offers.size(), offers.empty() ? Menus::tr("Sold out") : Menus::tr("Shop"));
    for (std::size_t i = 0; i < offers.size(); ++i) {
        const ShopOffer& offer = offers[i];
        const bool isForSale = canBuy(data, state, offer);
        const QRgb color = isForSale ? ink::gold : offer.price > state.player.gold ? ink::red : ink::faint;
        const QString hint = offer.sold ? QString() : hintFor(data, state, *itemOf(data, offer), offer.holder);
        MenuItem& card = addCard(screen, boxes[i],
                                 offer.sold ? soldFace(screen, offer) : offeredFace(screen, offer.holder, offer.card),
                                 command::Buy{i}, {.locked = offer.locked, .hint = hint, .footer = 28});
        card.enabled = isForSale;
        card.paint = [paintFace = card.paint, box = card.box, offer, color](Canvas& canvas, bool selected) {
            paintFace(canvas, selected);
            drawPrice(canvas, liftedIf(selected, box), offer, color);
        };
    }
    for (std::size_t i = 0; i < offers.size(); ++i) {
        addLock(screen, i, offers[i].locked && !offers[i].sold, !offers[i].sold);
    }
    const WavePlan* next = state.wave ? nextWave(data, state) : nullptr;
    const QString onward =
        !state.wave || state.world.visiting ? Menus::tr("Leave (N)")
        : next == nullptr
            ? Menus::tr("Finish (N)")
            : (next->bossNumber > 0 ? Menus::tr("Boss wave %1 (N)") : Menus::tr("Wave %1 (N)")).arg(next->wave.number);
    screen.addButtons({{Menus::tr("Reroll for %1 (R)").arg(amountText(rerollPrice(data, state))),
                        screen.commandOf(command::Reroll{}), Qt::Key_R, canReroll(data, state)},
                       {onward, screen.commandOf(command::Proceed{}), Qt::Key_N}},
                      boxes.front().bottom() + 94, 232);
}

void layOutRest(Screen& screen) {
    const Player& player = screen.state().player;
    const double healed = std::min(player.maxHp - player.hp, player.maxHp * screen.state().campaign->row.restHeal);
    const std::vector<QRectF> boxes = layOutCards(screen, 2, Menus::tr("Rest"));
    screen.firstSelected = healed > 0 ? 0 : 1;
    const auto add = [&](bool draws, const QString& title, const char* icon, const QString& text) {
        addCard(screen, boxes[draws ? 1 : 0], {title.toStdString(), icon, text.toStdString(), {}, {}, {}},
                command::ChooseRest{draws}, {});
    };
    add(false, Menus::tr("Sleep"), "node_rest", Menus::tr("Heal %1 HP").arg(amountText(healed)));
    add(true, Menus::tr("Train"), "icon_deck", Menus::tr("Pick a card"));
}

} // namespace hs::preview::menus
