
#include "preview/common/art.h"
#include "preview/render/scene_layers.h"

namespace hs::preview {
namespace {

constexpr double usableMetres = 2;

QColor colorOf(UsableKind kind) {
    switch (kind) {
    case UsableKind::Node: return {255, 214, 102};
    case UsableKind::Shop: return {125, 224, 138};
    case UsableKind::BloodAltar: return {255, 80, 90};
    case UsableKind::Altar: break;
    }
    return {95, 203, 255};
}

void addUsable(const Run& run, const Usable& usable, const Brush& brush) {
    constexpr double growTicks = 15;
    const WorldState& world = run.state().world;
    const Camera& camera = brush.camera;
    const QColor color = colorOf(usable.row.kind);
    const double reach = run.data()->settings.useDistance;
    const bool isLeaving = usable.leavesAt && *usable.leavesAt - camera.tick < 5 * ticksPerSec;
    brush.glow(usable.position, 5, color, 0.22 + 0.06 * std::sin(camera.tick * 0.06));
    brush.ring(usable.position, reach, color, 0.35);
    for (const std::optional<Task>& task : {world.gathering, world.trial}) {
        if (task && task->usable == usable.id) {
            const double done =
                std::clamp((camera.tick - task->since) / std::max(1, task->until - task->since), 0.0, 1.0);
            brush.sector(usable.position, {0, -1}, {reach - 0.16, reach}, {0, done}, color, 0.95);
        }
    }
    const bool isShaken = world.gathering && world.gathering->usable == usable.id;
    brush.shadow(usable.position + Vec2{0, 0.45F}, 2);
    brush.sprite(spriteOf(run.data()->assets, usable.row), usable.position - Vec2{0, 0.3F},
                 usableMetres * (usable.since == run.state().stageStartTick
                                     ? 1
                                     : std::clamp((camera.tick - usable.since) / growTicks, 0.1, 1.0)),
                 {.turnRad = isShaken ? 0.05 * std::sin(camera.tick * 0.7) : 0,
                  .opacity = isLeaving ? 0.6 + 0.3 * std::sin(camera.tick * 0.2) : 1});
}

void addObjective(const Objective& objective, const std::string& sprite, const Brush& brush) {
    constexpr double flashTicks = 8;
    const double hurt = objective.hurtAt && brush.mayFlash
                            ? std::clamp(1 - (brush.camera.tick - *objective.hurtAt) / flashTicks, 0.0, 1.0)
                            : 0;
    const bool hasFallen = objective.hp <= 0;
    const Vec2 at = objective.position;
    brush.glow(at, objective.radius * 9, QColor(90, 220, 255), hasFallen ? 0 : 0.3);
    brush.shadow(at + Vec2{0, objective.radius * 0.6F}, objective.radius * 2.8);
    brush.sprite(sprite, at - Vec2{0, objective.radius * 0.5F}, objective.radius * 3.2,
                 {.turnRad = hasFallen ? 0.35 : 0,
                  .tint = hasFallen ? QColor(110, 110, 120) : QColor(Qt::white),
                  .flash = hasFallen ? 0 : 0.5 * hurt});
    const Vec2 left = at + Vec2{-1, -2.3F} * objective.radius;
    brush.line(left, left + Vec2{objective.radius * 2, 0}, 0.18, QColor(18, 14, 26), 0.85);
    brush.line(left, left + Vec2{toFloat(objective.radius * 2 * objective.hp / objective.maxHp), 0}, 0.11,
               QColor(95, 203, 255), 1);
}

} // namespace

void addLandmarks(const Run& run, const Brush& brush) {
    const RunState& state = run.state();
    for (const Usable& usable : state.world.usables) {
        if (brush.isVisible(usable.position, 2 * usableMetres + run.data()->settings.useDistance)) {
            addUsable(run, usable, brush);
        }
    }
    if (state.world.objective) {
        addObjective(*state.world.objective, state.stage.objectiveSprite, brush);
    }
}

} // namespace hs::preview
