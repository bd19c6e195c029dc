#include "core/game/waves/shop.h"

#include "core/game/cards/cards.h"

#include <algorithm>
#include <array>

namespace hs {
namespace {

double priceAfterWave(double base, const Settings& settings, const RunState& state) {
    return roundedHalfUp(base * (1 + settings.priceGrowth * (state.wave->row.number - 1)));
}

bool isOfUse(const GameData& data, const RunState& state, const ShopOffer& offer) {
    const CardRow* card = data.cards.find(offer.card);
    return !offer.sold && card != nullptr && canTake(data, state, *card);
}

/// A locked offer keeps its place on the counter.
void restock(World& world) {
    RunState& state = world.state;
    const Settings& settings = world.data.settings;
    std::vector<ShopOffer>& offers = state.shop.offers;
    offers.resize(static_cast<std::size_t>(settings.shopOffers));
    std::vector<std::string> kept;
    for (ShopOffer& offer : offers) {
        if (offer.locked && isOfUse(world.data, state, offer)) {
            kept.push_back(offer.card);
        } else {
            offer = {};
        }
    }
    auto place = offers.begin();
    for (const CardRow* card :
         pickCards(world, CardSource::Shop, offers.size() - kept.size(), state.shop.random, kept)) {
        place = std::find_if(place, offers.end(), [](const ShopOffer& offer) { return offer.card.empty(); });
        const double byRarity = std::array{settings.commonPrice, settings.rarePrice,
                                           settings.epicPrice}[static_cast<std::size_t>(card->rarity)];
        *place = {card->id, priceAfterWave(card->price.value_or(byRarity), settings, state)};
    }
    std::erase_if(offers, [](const ShopOffer& offer) { return offer.card.empty(); });
}

ShopOffer* offerAt(RunState& state, std::size_t index) {
    return state.isIn(WavePhase::Shop) && index < state.shop.offers.size() ? &state.shop.offers[index] : nullptr;
}

} // namespace

void openShop(World& world) {
    world.state.wave->phase = WavePhase::Shop;
    world.state.shop.rerolls = 0;
    restock(world);
}

bool canBuy(const GameData& data, const RunState& state, const ShopOffer& offer) {
    return offer.price <= state.player.gold && isOfUse(data, state, offer);
}

void buyOffer(World& world, std::size_t index) {
    RunState& state = world.state;
    if (ShopOffer* offer = offerAt(state, index); offer != nullptr && canBuy(world.data, state, *offer)) {
        state.player.gold = onPaper(state.player.gold - offer->price);
        offer->sold = true;
        offer->locked = false;
        takeCard(world, offer->card, offer->price);
    }
}

void toggleLock(World& world, std::size_t index) {
    if (ShopOffer* offer = offerAt(world.state, index); offer != nullptr && !offer->sold) {
        offer->locked = !offer->locked;
    }
}

double rerollPrice(const GameData& data, const RunState& state) {
    return priceAfterWave(data.settings.rerollPrice * (state.shop.rerolls + 1), data.settings, state);
}

bool canReroll(const GameData& data, const RunState& state) {
    const std::vector<ShopOffer>& offers = state.shop.offers;
    return state.isIn(WavePhase::Shop) && rerollPrice(data, state) <= state.player.gold &&
           !std::all_of(offers.begin(), offers.end(), [](const ShopOffer& offer) { return offer.locked; });
}

void rerollShop(World& world) {
    if (RunState& state = world.state; canReroll(world.data, state)) {
        state.player.gold = onPaper(state.player.gold - rerollPrice(world.data, state));
        ++state.shop.rerolls;
        restock(world);
    }
}

} // namespace hs
