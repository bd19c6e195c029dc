#include "core/balance/bot_menus.h"

#include "core/balance/bot_worth.h"
#include "core/game/campaign/campaign_map.h"
#include "core/game/cards/cards.h"
#include "core/game/cards/draws.h"
#include "core/game/cards/shop.h"

#include <algorithm>

namespace hs {
namespace {

std::vector<double> worthsOf(const Run& run, const std::vector<std::string>& cards) {
    return transformed(cards, [&](const std::string& id) { return worthOf(run, *run.data()->cards.find(id)); });
}

bool isWounded(const Player& player) {
    return player.hp < player.maxHp * 0.7;
}

struct Pick {
    std::size_t index = 0;
    bool isJudged = false;
};

/// Picks the best as often as the bot's judgement says, and otherwise any.
struct Picker {
    double judgement;
    Random& random;

    Pick operator()(const std::vector<double>& worths) const {
        auto best = static_cast<std::size_t>(random.unit() * static_cast<double>(worths.size()));
        const bool judges = random.unit() < judgement;
        for (std::size_t i = 0; i < worths.size() && judges; ++i) {
            best = worths[i] > worths[best] ? i : best;
        }
        return {best, judges};
    }
};

/// Chooses in a draw. With full slots the bot swaps only for a better card.
Command draft(const Run& run, Picker pick, bool& tookByChance) {
    const GameData& data = *run.data();
    const RunState& state = run.state();
    const std::vector<std::string> held =
        data.settings.drawSwap ? slottedCards(data, state.build) : std::vector<std::string>();
    const std::vector<double> heldWorths = worthsOf(run, held);
    const auto worst = std::min_element(heldWorths.begin(), heldWorths.end());
    if (!state.draw.swapsFor.empty()) {
        return command::SwapOut{held[static_cast<std::size_t>(worst - heldWorths.begin())]};
    }
    const std::vector<double> worths = worthsOf(run, state.offer);
    std::vector<bool> isLoss;
    isLoss.reserve(worths.size());
    for (std::size_t i = 0; i < worths.size(); ++i) {
        isLoss.push_back(worths[i] < 0 ||
                         (lacksSlot(data, state.build, *data.cards.find(state.offer[i])) && worths[i] <= *worst));
    }
    const auto [best, isJudged] = pick(worths);
    tookByChance = !isJudged && worths.size() > 1 && !contains(isLoss, true);
    if (isLoss[best] && rerollsLeft(state) > 0) {
        return command::Reroll{};
    }
    return isLoss[best] && goldForDraw(data.settings) ? Command(command::PassDraw{}) : command::ChooseCard{best};
}

/// Chooses the next node. A wounded bot prefers a rest and avoids elites, and a rich one prefers a shop.
Command travel(const Run& run, Picker pick) {
    const RunState& state = run.state();
    const std::vector<std::size_t> nodes = openNodes(*state.campaign);
    std::vector<double> worths = transformed(nodes, [&](std::size_t node) {
        const double wounded = isWounded(state.player) ? 1 : -1;
        const NodeKind kind = state.campaign->map[node].row.kind;
        return kind == NodeKind::Rest    ? 2 * wounded
               : kind == NodeKind::Elite ? -wounded
               : kind == NodeKind::Shop  ? state.player.gold / std::max(1.0, run.data()->settings.rarePrice) - 1
                                         : 0;
    });
    return command::ChooseNode{nodes[pick(worths).index]};
}

/// The bot buys while it can, rerolls while it has gold to spare, and locks a rare offer that it cannot afford.
Command shop(const Run& run, Picker pick) {
    constexpr int mostRerolls = 4;
    constexpr double goldPerRerollPrice = 6;
    const GameData& data = *run.data();
    const RunState& state = run.state();
    const std::vector<ShopOffer>& offers = state.shop.offers;
    std::vector<double> worths;
    std::vector<std::size_t> indexes;
    for (std::size_t i = 0; i < offers.size(); ++i) {
        if (canBuy(data, state, offers[i])) {
            worths.push_back(worthOf(run, *itemOf(data, offers[i])));
            indexes.push_back(i);
        }
    }
    if (!worths.empty()) {
        return command::Buy{indexes[pick(worths).index]};
    }
    const bool hasLock = std::ranges::any_of(offers, [](const ShopOffer& offer) { return offer.locked; });
    for (std::size_t i = 0; i < offers.size() && !hasLock; ++i) {
        if (!offers[i].sold && offers[i].price > state.player.gold &&
            itemOf(data, offers[i])->rarity != Rarity::Common) {
            return command::ToggleLock{i};
        }
    }
    if (state.shop.rerolls < mostRerolls && canReroll(data, state) &&
        state.player.gold >= rerollPrice(data, state) * goldPerRerollPrice) {
        return command::Reroll{};
    }
    return command::Proceed{};
}

} // namespace

std::optional<Command> BotMenus::choose(const Run& run, double judgement, Random& random) {
    const Picker pick{judgement, random};
    tookByChance_ = false;
    const RunState& state = run.state();
    if (!state.offer.empty()) {
        return draft(run, pick, tookByChance_);
    }
    if (state.isIn(WavePhase::Summary) || state.isIn(CampaignPhase::Reward)) {
        return command::Proceed{};
    }
    if (state.isShopping()) {
        constexpr double shopsEverySec = 90;
        shopsAgainAt_ = state.tick + tickAt(shopsEverySec);
        return shop(run, pick);
    }
    if (state.isIn(CampaignPhase::Map)) {
        return travel(run, pick);
    }
    if (state.isIn(CampaignPhase::Rest)) {
        return command::ChooseRest{!isWounded(state.player)};
    }
    if (run.data()->settings.drawBank && state.drawsOwed + state.chestsOwed > 0 && !state.setup.rehearsal()) {
        return command::OpenDraw{};
    }
    return std::nullopt;
}

} // namespace hs
