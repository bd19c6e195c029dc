#include "preview/play/swings.h"

#include "core/game/run/run.h"
#include "preview/common/palette.h"

#include <utility>
#include <variant>

namespace hs::preview {
namespace {

Swing::Look lookOf(const event::Swing& swing, const AttackParts& parts) {
    using enum Swing::Look;
    switch (swing.look) {
    case event::Swing::Look::Arc: return Slash;
    case event::Swing::Look::Band: return Lash;
    case event::Swing::Look::Beam: return parts.lifeSteal > 0 ? Drain : Beam;
    case event::Swing::Look::Chain: return Chain;
    case event::Swing::Look::Blast: return Blast;
    case event::Swing::Look::Circle: break;
    }
    if (parts.motion == Motion::Circle && parts.aim != Aim::Self) {
        return Smite;
    }
    return swing.source.hostile ? Blast : Nova;
}

} // namespace

void Swings::update(const Run& run) {
    constexpr std::size_t mostSwings = 200;
    const RunState& state = run.state();
    const bool isOnStage = state.isFighting() || state.isOver();
    std::erase_if(swings_, [&](const Swing& swing) { return secondsAt(state.tick - swing.born) > swing.lifeSec(); });
    const Vec2 shift = run.terrain().cornerOf(std::exchange(origin_, state.origin));
    for (Swing& swing : swings_) {
        swing.area.from += shift;
        swing.area.to += shift;
    }
    for (const Event& happened : run.events()) {
        const auto* swing = std::get_if<event::Swing>(&happened);
        if (swing == nullptr || (!swing->source.hostile && swing->source.weapon >= state.weapons.size())) {
            continue;
        }
        const AttackParts& parts = partsOf(state, swing->source);
        if (swing->look == event::Swing::Look::Circle && !swing->source.hostile && isSteadyAura(parts)) {
            continue;
        }
        Warning area = swing->area;
        area.from += swing->position;
        area.to += swing->position;
        swings_.push_back({lookOf(*swing, parts), area, colorOf(state, swing->source), state.tick});
    }
    while (swings_.size() > (isOnStage ? mostSwings : 0)) {
        swings_.pop_front();
    }
}

} // namespace hs::preview
