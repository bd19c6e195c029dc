#include "core/game/cards/draws.h"

#include "core/base/limits.h"
#include "core/game/cards/cards.h"
#include "core/game/cards/effects.h"
#include "core/game/player/player.h"
#include "core/model/game_data.h"

#include <algorithm>
#include <utility>

namespace hs {
namespace {

bool raisesWeapon(const EffectRow& effect) {
    return effect.kind == EffectKind::LevelWeapon && effect.trigger == Trigger::Held;
}

/// Under ChestOffers Held: the cards that a chest does not offer, since a level of something held can be had.
std::vector<std::string> barredFromChest(const World& world) {
    const RunState& state = world.state;
    std::vector<std::string> barred;
    bool anyIsLeft = false;
    if (state.offerIsChest && world.data.settings.chestOffers == ChestOffers::Held) {
        for (const CardRow& card : world.data.cards) {
            if (card.levels && card.levels->first == Holder::Passive
                    ? contains(state.build.cards, card.id)
                    : std::ranges::any_of(world.data.effects.of(Holder::Card, card.id), raisesWeapon)) {
                anyIsLeft = anyIsLeft || canTake(world.data, state, card, CardSource::Draw);
            } else {
                barred.push_back(card.id);
            }
        }
    }
    return anyIsLeft ? barred : std::vector<std::string>();
}

/// Offers the cards of `kept` that can still be taken, and fills up with others; with `avoided` only as a last resort.
void deal(World& world, std::vector<std::string> kept, const std::vector<std::string>& avoided = {}) {
    RunState& state = world.state;
    const auto size = static_cast<std::size_t>(state.player.cardsOffered);
    std::erase_if(kept, [&](const std::string& id) {
        const CardRow* card = world.data.cards.find(id);
        return card == nullptr || !canTake(world.data, state, *card, CardSource::Draw);
    });
    kept.resize(std::min(kept.size(), size));
    const std::vector<std::string> barred = barredFromChest(world);
    for (const bool avoids : {true, false}) {
        std::vector<std::string> except = kept;
        append(except, barred);
        except.insert(except.end(), avoided.begin(), avoids ? avoided.end() : avoided.begin());
        if (kept.size() < size) {
            append(kept, pickCards(world, CardSource::Draw, size - kept.size(), state.cardRandom, except));
        }
    }
    state.offer = std::move(kept);
}

void finishDraw(World& world, const std::string& card) {
    RunState& state = world.state;
    state.offer.clear();
    state.draw.swapsFor.clear();
    state.draw.locked = state.draw.locked == card ? "" : state.draw.locked;
    takeCard(world, card);
    openDraw(world);
}

bool isChoosing(const RunState& state) {
    return !state.offer.empty() && state.draw.swapsFor.empty();
}

} // namespace

void openDraw(World& world) {
    RunState& state = world.state;
    while (state.offer.empty() && state.chestsOwed > 0 && evolveFromChest(world)) {
        --state.chestsOwed;
    }
    if (state.drawsOwed + state.chestsOwed == 0 || !state.offer.empty()) {
        return;
    }
    state.offerIsChest = state.drawsOwed == 0;
    if (state.build.cards.size() < limits::cardsHeld) {
        deal(world, !state.draw.bankedOffer.empty() ? std::exchange(state.draw.bankedOffer, {})
                                                    : std::vector{std::exchange(state.draw.locked, {})});
    }
    if (state.offer.empty()) {
        gainGold(state, goldForDraw(world.data.settings).value_or(0) * (state.drawsOwed + state.chestsOwed),
                 Account::Draws);
        state.drawsOwed = state.chestsOwed = 0;
        return;
    }
    --(state.offerIsChest ? state.chestsOwed : state.drawsOwed);
}

void chooseCard(World& world, std::size_t index) {
    RunState& state = world.state;
    if (!isChoosing(state) || index >= state.offer.size()) {
        return;
    }
    const std::string card = state.offer[index];
    if (lacksSlot(world.data, state.build, *world.data.cards.find(card))) {
        state.draw.swapsFor = card;
    } else {
        finishDraw(world, card);
    }
}

void swapOut(World& world, const std::string& held) {
    RunState& state = world.state;
    if (state.draw.swapsFor.empty() || !contains(slottedCards(world.data, state.build), held)) {
        return;
    }
    // The cards that it had replaced go too. Otherwise they would come back and take the slot.
    for (std::vector<std::string> gone{held}; !gone.empty();) {
        const std::string card = gone.back();
        gone.pop_back();
        if (std::erase(state.build.cards, card) > 0) {
            append(gone, world.data.effects.replacedBy(card));
        }
    }
    finishDraw(world, std::string(state.draw.swapsFor));
}

int rerollsLeft(const RunState& state) {
    return std::max(0, state.player.rerolls - state.draw.rerollsUsed);
}

bool canRerollDraw(const GameData& data, const RunState& state) {
    return isChoosing(state) &&
           (rerollsLeft(state) > 0 || (data.settings.drawBank && state.drawsOwed + state.chestsOwed > 0));
}

void rerollDraw(World& world) {
    RunState& state = world.state;
    if (!canRerollDraw(world.data, state)) {
        return;
    }
    if (rerollsLeft(state) > 0) {
        ++state.draw.rerollsUsed;
    } else {
        --(state.drawsOwed > 0 ? state.drawsOwed : state.chestsOwed);
    }
    const std::vector<std::string> before = state.offer;
    deal(world, {state.draw.locked}, before);
}

void toggleDrawLock(World& world, std::size_t index) {
    RunState& state = world.state;
    if (world.data.settings.drawLock && isChoosing(state) && index < state.offer.size()) {
        state.draw.locked = state.draw.locked == state.offer[index] ? "" : state.offer[index];
    }
}

std::optional<double> goldForDraw(const Settings& settings) {
    // With swaps every card may cost a better one, so the player can at least pass.
    return settings.drawForGold || settings.drawBank ? std::optional(settings.drawGold)
           : settings.drawSwap                       ? std::optional(0.0)
                                                     : std::nullopt;
}

void passDraw(World& world) {
    if (const std::optional<double> gold = goldForDraw(world.data.settings); gold && isChoosing(world.state)) {
        gainGold(world.state, *gold, Account::Draws);
        world.state.offer.clear();
        openDraw(world);
    }
}

void leaveDraw(World& world) {
    RunState& state = world.state;
    if (!state.draw.swapsFor.empty()) {
        state.draw.swapsFor.clear();
    } else if (world.data.settings.drawBank && !state.offer.empty()) {
        ++(state.offerIsChest ? state.chestsOwed : state.drawsOwed);
        state.draw.bankedOffer = std::exchange(state.offer, {});
    }
}

void syncDraw(World& world) {
    if (!world.state.offer.empty()) {
        world.state.draw.swapsFor.clear();
        deal(world, world.state.offer);
    }
}

} // namespace hs
