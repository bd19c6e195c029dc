#include "core/game/cards/shop.h"

#include "core/game/cards/cards.h"
#include "core/game/player/player.h"
#include "core/model/game_data.h"

#include <algorithm>

namespace hs {
namespace {

/// Prices grow with each wave, each campaign shop, or for a shop in the field each PriceStepSec before it appeared.
double grownPrice(double base, const Settings& settings, const RunState& state) {
    const int steps =
        state.wave ? state.wave->row.number - 1
        : state.world.visiting
            ? (findUsable(state, *state.world.visiting)->since - state.stageStartTick) / tickAt(settings.priceStepSec)
            : state.campaign->shopsEntered - 1;
    return roundedHalfUp(base * (1 + settings.priceGrowth * steps));
}

bool isOfUse(const GameData& data, const RunState& state, const ShopOffer& offer) {
    if (offer.sold || itemOf(data, offer) == nullptr) {
        return false;
    }
    return offer.holder == Holder::Relic ? !contains(state.build.relics, offer.card)
                                         : canTake(data, state, *data.cards.find(offer.card), CardSource::Shop);
}

/// A locked offer keeps its place on the counter.
void restock(World& world) {
    RunState& state = world.state;
    const Settings& settings = world.data.settings;
    std::vector<ShopOffer>& offers = state.shop.offers;
    offers.resize(static_cast<std::size_t>(settings.shopOffers));
    std::vector<std::string> keptCards;
    std::vector<std::string> keptRelics;
    for (ShopOffer& offer : offers) {
        if (offer.locked && isOfUse(world.data, state, offer)) {
            (offer.holder == Holder::Relic ? keptRelics : keptCards).push_back(offer.card);
        } else {
            offer = {};
        }
    }
    const std::size_t free = offers.size() - keptCards.size() - keptRelics.size();
    const auto relicsDue =
        static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, settings.shopRelics - std::ssize(keptRelics)));
    const std::vector<std::string> relics = pickRelics(world, std::min(free, relicsDue), state.shop.random, keptRelics);
    const auto isEmpty = [](const ShopOffer& offer) { return offer.card.empty(); };
    const auto stock = [&](Holder holder, const std::vector<std::string>& ids) {
        for (const std::string& id : ids) {
            ShopOffer& offer = *std::ranges::find_if(offers, isEmpty);
            offer = {id, holder};
            const Item& item = *itemOf(world.data, offer);
            const double usual = byRarity(item.rarity, settings.commonPrice, settings.rarePrice, settings.epicPrice);
            offer.price = grownPrice(item.price.value_or(usual), settings, state);
        }
    };
    stock(Holder::Card, pickCards(world, CardSource::Shop, free - relics.size(), state.shop.random, keptCards));
    stock(Holder::Relic, relics);
    std::erase_if(offers, isEmpty);
}

ShopOffer* offerAt(RunState& state, std::size_t index) {
    return state.isShopping() && index < state.shop.offers.size() ? &state.shop.offers[index] : nullptr;
}

} // namespace

const Item* itemOf(const GameData& data, const ShopOffer& offer) {
    return offer.holder == Holder::Relic ? static_cast<const Item*>(data.relics.find(offer.card))
                                         : data.cards.find(offer.card);
}

void openShop(World& world) {
    if (world.state.wave && !world.state.world.visiting) {
        world.state.wave->phase = WavePhase::Shop;
    }
    world.state.shop.rerolls = 0;
    restock(world);
}

bool canBuy(const GameData& data, const RunState& state, const ShopOffer& offer) {
    return offer.price <= state.player.gold && isOfUse(data, state, offer);
}

void buyOffer(World& world, std::size_t index) {
    RunState& state = world.state;
    if (ShopOffer* offer = offerAt(state, index); offer != nullptr && canBuy(world.data, state, *offer)) {
        gainGold(state, -offer->price, Account::Purchases);
        offer->sold = true;
        offer->locked = false;
        (offer->holder == Holder::Relic ? takeRelic : takeCard)(world, offer->card, offer->price);
    }
}

void toggleLock(World& world, std::size_t index) {
    if (ShopOffer* offer = offerAt(world.state, index); offer != nullptr && !offer->sold) {
        offer->locked = !offer->locked;
    }
}

double rerollPrice(const GameData& data, const RunState& state) {
    return grownPrice(data.settings.rerollPrice * (state.shop.rerolls + 1), data.settings, state);
}

bool canReroll(const GameData& data, const RunState& state) {
    const std::vector<ShopOffer>& offers = state.shop.offers;
    return state.isShopping() && rerollPrice(data, state) <= state.player.gold &&
           !std::ranges::all_of(offers, [](const ShopOffer& offer) { return offer.locked; });
}

void rerollShop(World& world) {
    if (RunState& state = world.state; canReroll(world.data, state)) {
        gainGold(state, -rerollPrice(world.data, state), Account::Rerolls);
        ++state.shop.rerolls;
        restock(world);
    }
}

} // namespace hs
