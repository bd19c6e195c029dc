#include "app/lab/runs/bot_traits.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace hs::lab {
namespace {

/// How a trait's range lies along its side of the cube.
struct TraitScale {
    enum class Kind {
        Even,
        Logarithmic,
        /// For a trait of which a little already changes much: the first part of the side is all at 0, and the rest
        /// rises as a square.
        Eased
    };
    static constexpr double flatPart = 0.3;

    Kind kind{};
    double least = 0;
    double most = 1;
    /// Above 0 where more of it is better in any game, and below where it is worse.
    double skill = 0;

    double valueAt(double place) const {
        return kind == Kind::Logarithmic ? least * std::pow(most / least, place)
               : kind == Kind::Eased     ? most * std::pow(std::max(0.0, place - flatPart) / (1 - flatPart), 2)
                                         : std::lerp(least, most, place);
    }

    double placeOf(double value) const {
        value = std::clamp(value, least, most);
        return kind == Kind::Logarithmic ? std::log(value / least) / std::log(most / least)
               : kind == Kind::Eased     ? std::lerp(flatPart, 1.0, std::sqrt(value / most))
                                         : (value - least) / (most - least);
    }
};

/// Calls `visit(index, member, scale)`.
template <class Visit>
void forEachTrait(const Visit& visit) {
    using enum TraitScale::Kind;
    std::size_t i = 0;
    visit(i++, &BotRow::reactionSec, TraitScale{Logarithmic, 0.08, 1.2, -0.8});
    visit(i++, &BotRow::noise, TraitScale{Logarithmic, 0.04, 3});
    visit(i++, &BotRow::cautionDistance, TraitScale{Logarithmic, 0.25, 3});
    visit(i++, &BotRow::greed, TraitScale{Logarithmic, 0.3, 6});
    visit(i++, &BotRow::judgement, TraitScale{Even});
    visit(i++, &BotRow::attention, TraitScale{Even, 0, 1, 0.7});
    visit(i++, &BotRow::aggression, TraitScale{Eased});
    visit(i++, &BotRow::awareness, TraitScale{Even, 0.2, 1, 1});
    visit(i++, &BotRow::foresightSec, TraitScale{Logarithmic, 0.08, 0.7});
    visit(i++, &BotRow::blunders, TraitScale{Eased, 0, 0.8, -0.3});
    visit(i++, &BotRow::fatigue, TraitScale{Eased, 0, 1, -1});
    visit(i, &BotRow::lootDistance, TraitScale{Logarithmic, 4, 60});
}

} // namespace

Traits anyTraits(Random& random) {
    Traits traits{};
    forEachTrait([&](std::size_t i, auto /*member*/, const TraitScale& scale) {
        const bool isLastResort = scale.kind == TraitScale::Kind::Eased && scale.skill < 0;
        traits.at(i) = isLastResort ? scale.placeOf(0) : 0.05 + 0.9 * random.unit();
    });
    return traits;
}

Traits towardSkill() {
    Traits way{};
    forEachTrait([&](std::size_t i, auto /*member*/, const TraitScale& scale) { way.at(i) = scale.skill; });
    return way;
}

BotRow botWith(const Traits& traits) {
    BotRow bot;
    bot.moves = bot.attacks = true;
    forEachTrait([&](std::size_t i, auto member, const TraitScale& scale) {
        bot.*member = std::round(scale.valueAt(traits.at(i)) * 1000) / 1000;
    });
    return bot;
}

Traits traitsOf(const BotRow& bot) {
    Traits traits{};
    forEachTrait([&](std::size_t i, auto member, const TraitScale& scale) {
        traits.at(i) = scale.placeOf(std::optional<double>(bot.*member).value_or(scale.most));
    });
    return traits;
}

db::NamedCells cellsOf(const BotRow& bot) {
    db::NamedCells cells{{&BotRow::moves, bot.moves ? "true" : "false"},
                         {&BotRow::attacks, bot.attacks ? "true" : "false"}};
    forEachTrait([&](std::size_t /*index*/, auto member, const TraitScale& /*scale*/) {
        if (const std::optional<double> value = bot.*member) {
            cells.emplace_back(member, formatNumber(*value));
        }
    });
    return cells;
}

} // namespace hs::lab
