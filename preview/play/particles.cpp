#include "preview/play/particles.h"

#include "core/base/overloaded.h"
#include "core/game/run/run.h"
#include "core/model/rows/monster_row.h"
#include "preview/common/art.h"
#include "preview/common/boss_pose.h"
#include "preview/common/palette.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

namespace hs::preview {

using Kind = Particle::Kind;

void Particles::update(const Run& run) {
    const RunState& state = run.state();
    now_ = state.tick;
    const Vec2 shift = run.terrain().cornerOf(origin_);
    origin_ = state.origin;
    lastCrack_ += shift;
    for (std::deque<Particle>* list : {&particles_, &trails_}) {
        std::erase_if(*list,
                      [&](const Particle& particle) { return secondsAt(now_ - particle.born) > particle.lifeSec; });
        for (Particle& particle : *list) {
            particle.position += shift;
        }
    }
    addTrails(state);
    for (const BossFight& fight : state.bosses) {
        if (const Monster* body = state.findMonster(fight.monster)) {
            addForPhase(state, fight, *body);
        }
    }
    addForEvents(run);
    if (!state.isFighting() && !state.isOver()) {
        particles_.clear(); // They would hang in the air until the next fight.
        trails_.clear();
    }
    addDust(state);
}

void Particles::add(Particle particle) {
    constexpr std::size_t mostParticles = 600;
    particle.born = now_;
    particles_.push_back(std::move(particle));
    if (particles_.size() > mostParticles) {
        particles_.pop_front();
    }
}

void Particles::addSparks(Vec2 position, const QColor& color, int count) {
    for (int i = 0; i < count; ++i) {
        add({Kind::Spark, position, random_.anyDirection() * random_.between(1.5F, 4), random_.between(0.3F, 0.6F),
             0.4F, color});
    }
}

void Particles::addNumber(Vec2 position, double amount, const QColor& color, float metres) {
    constexpr Tick freshTicks = 10;
    constexpr int mostStacked = 3;
    const double shown = amount < 1 ? std::round(amount * 10) / 10 : std::round(amount);
    if (shown == 0) {
        return;
    }
    position += Vec2{random_.between(-0.25F, 0.25F), -0.9F};
    // A 10 on a 10 would read as 100, so it goes above.
    int stacked = 0;
    for (auto other = particles_.rbegin(); other != particles_.rend() && now_ - other->born < freshTicks; ++other) {
        const Vec2 gap = other->position - position;
        stacked += other->kind == Kind::Number && std::abs(gap.x) < 0.55F && gap.y < 0.3F && gap.y > -1.5F ? 1 : 0;
    }
    position.y -= 0.55F * static_cast<float>(stacked % mostStacked);
    add({Kind::Number, position, {0, -1.3F}, metres, 0.65F, color, formatNumber(shown)});
}

void Particles::addTrails(const RunState& state) {
    constexpr std::size_t mostPieces = 1200;
    for (const std::vector<Projectile>* shots : {&state.shots, &state.projectiles}) {
        for (const Projectile& shot : *shots) {
            const AttackParts& parts = partsOf(state, shot.source);
            if (parts.motion == Motion::Homing || parts.motion == Motion::Bounce) {
                trails_.push_back({Kind::Trail,
                                   shot.position,
                                   (shot.position - shot.previous) * ticksPerSec,
                                   toFloat(parts.radius * 1.2),
                                   0.35F,
                                   colorOf(state, shot.source),
                                   {},
                                   now_});
            }
        }
    }
    while (trails_.size() > mostPieces) {
        trails_.pop_front();
    }
}

void Particles::addForPickup(const Run& run, const DropRow& drop) {
    const Vec2 player = run.state().player.position;
    const QColor color = colorOf(*run.data(), drop);
    pickupColor_ = color;
    addSparks(player, color, 10);
    if (drop.kind == EffectKind::Magnet) {
        for (const float sec : {0.4F, 0.6F, 0.8F}) {
            add({Kind::Pull, {}, {}, 12, sec, color});
        }
    } else if (drop.kind == EffectKind::Damage || drop.kind == EffectKind::Status) {
        add({Kind::Wave, player, {}, toFloat(drop.radius), 0.6F, color});
    } else {
        add({Kind::LevelRing, {}, {}, 3, 0.4F, color});
    }
}

void Particles::addForEvents(const Run& run) {
    const RunState& state = run.state();
    const Vec2 player = state.player.position;
    const QColor gold(255, 214, 102);
    const QColor burstColor = std::exchange(pickupColor_, std::nullopt).value_or(QColor(130, 200, 255));
    // Of a crowd's hits and deaths only those in view show, and only so many of each in a tick.
    int hitsLeft = 24;
    int statusHitsLeft = 3;
    int killsLeft = 30;
    const auto shows = [&](Vec2 position, int& left) {
        const Settings& settings = run.data()->settings;
        return std::abs(position.x - player.x) < settings.viewWidth / 2 + 1 &&
               std::abs(position.y - player.y) < settings.viewHeight / 2 + 1 && left-- > 0;
    };
    const auto addStatusNumber = [&](Vec2 position, double damage, std::uint32_t status) {
        addNumber(position + Vec2{0.35F, 0.3F}, damage, colorOf(state.statuses[status]).lighter(115), 0.44F);
    };
    const auto show = Overloaded{
        [&](const event::Hit& hit) {
            if (hit.damage <= 0 || !shows(hit.position, hit.status ? statusHitsLeft : hitsLeft)) {
                return;
            }
            if (hit.status) {
                addStatusNumber(hit.position, hit.damage, *hit.status);
                return;
            }
            const QColor plain = hit.weapon ? QColor(255, 244, 214) : QColor(170, 220, 255);
            addNumber(hit.position, hit.damage, hit.isCritical ? QColor(255, 200, 40) : plain);
            addSparks(hit.position, QColor(255, 236, 170), 2);
        },
        [&](const event::Hurt& hurt) {
            hurt.status ? addStatusNumber(player, hurt.damage, *hurt.status)
                        : addNumber(player, hurt.damage, QColor(255, 96, 96));
        },
        [&](const event::Revived&) {
            add({Kind::Pillar, {}, {}, 2.2F, 0.9F, gold});
            add({Kind::Wave, player, {}, 5, 0.6F, gold});
            addSparks(player, gold, 24);
        },
        [&](const event::ObjectiveHurt& hurt) { addSparks(hurt.position, QColor(140, 225, 255), 3); },
        [&](const event::Kill& kill) {
            if (!shows(kill.position, killsLeft)) {
                return;
            }
            const MonsterRow& kind = state.kinds[kill.kind];
            const QColor color(kind.color.c_str());
            add({Kind::Corpse, kill.position, {}, toFloat(kind.radius), 0.22F, tintOf(kind), kind.sprite});
            add({Kind::Puff, kill.position, {0, -0.5F}, toFloat(kind.radius) * 4, 0.45F, color});
            addSparks(kill.position, color.lighter(130), 7);
        },
        [&](const event::Cull& cull) {
            const float radius = toFloat(state.kinds[cull.kind].radius);
            add({Kind::Puff, cull.position, {0, -0.8F}, radius * 4, 0.6F, QColor(190, 190, 205)});
        },
        [&](const event::Burst& burst) { add({Kind::Blast, burst.position, {}, burst.radius, 0.25F, burstColor}); },
        [&](const event::Impact& impact) {
            if (impact.radius > 0) {
                const float crackMetres = std::min(3.5F, impact.radius * 1.4F);
                add({Kind::Blast, impact.position, {}, impact.radius, 0.3F, QColor(255, 226, 190)});
                add({Kind::Crack, impact.position, random_.anyDirection(), crackMetres, 1.5F, QColor(14, 8, 12)});
                addSparks(impact.position, QColor(226, 206, 170), 10);
            }
        },
        [&](const event::Heal& heal) {
            add({Kind::Plus, heal.position + Vec2{0, -0.6F}, {0, -1.2F}, 0.55F, 0.8F, QColor(110, 255, 170)});
        },
        [&](const event::Merge& merge) {
            add({Kind::Spark, merge.position, merge.offset * (2 / 0.3F), 0.8F, 0.3F, QColor(170, 235, 255)});
        },
        [&](const event::Pickup& pickup) {
            if (const bool isGold = pickup.kind == OrbKind::Gold; isGold || pickup.kind == OrbKind::Heal) {
                addNumber(player, pickup.value, isGold ? QColor(255, 201, 77) : QColor(125, 224, 138));
            } else if (pickup.kind == OrbKind::Effect && pickup.drop) {
                addForPickup(run, state.drops[*pickup.drop]);
            }
        },
        [&](const event::LevelUp&) {
            add({Kind::LevelRing, {}, {}, 6, 0.5F, gold});
            addSparks(player, gold, 14);
        },
        [&](const event::Used& used) {
            if (used.outcome == event::Used::Outcome::Paid) {
                add({Kind::Blast, used.position, {}, 2, 0.4F, gold});
                addSparks(used.position, gold, 14);
            }
        },
        [](const auto&) {},
    };
    for (const Event& happened : run.events()) {
        std::visit(show, happened);
    }
}

void Particles::addForPhase(const RunState& state, const BossFight& fight, const Monster& body) {
    const PhaseLook& look = fight.look;
    const auto within = [&](Vec2 middle, float across, float down) {
        return middle + Vec2{random_.between(-across, across), random_.between(-down, down)};
    };
    if (look.smoke && now_ % 4 == 0 && !body.airborne) {
        add({Kind::Smoke, within(body.position + Vec2{0, -body.radius}, body.radius, body.radius),
             within({0, -2.4F}, 0.6F, 0.5F), body.radius * 1.9F, 1.5F, QColor(10, 8, 14)});
    }
    if (look.dust && now_ % 3 == 0) {
        add({Kind::Mote, within(state.player.position, 13, 9), within({1.2F, 0.3F}, 0.5F, 0.4F),
             random_.between(0.25F, 0.5F), 3, QColor(226, 206, 170)});
    }
    if (look.fallingStones && now_ % 14 == 0) {
        add({Kind::Stone, within(state.player.position, 12, 8), {}, random_.between(0.35F, 0.75F), 1.5F});
    }
    if (look.walkCracks && !body.airborne && length(body.position - lastCrack_) > body.radius) {
        lastCrack_ = body.position;
        add({Kind::Crack, body.position + Vec2{0, body.radius * 0.6F}, random_.anyDirection(), body.radius * 1.9F, 4,
             QColor(14, 8, 12)});
    }
    if (const std::optional<Vec2> ball = ballPosition(fight, body, now_, 1)) {
        const float radius = toFloat(fight.boss.ballRadius);
        if (look.ballTrail) {
            add({Kind::Trail, *ball, {}, radius * 1.15F, 0.3F, QColor(255, 30, 30)});
        }
        if (look.burningBall && now_ % 4 == 0) {
            add({Kind::Spark, within(*ball, radius, radius), within({0, -3}, 1, 1), 0.45F, 0.6F, QColor(255, 170, 50)});
        }
    }
}

/// Behind whatever dashes, sprints or rolls, and where a monster breaks out of the ground.
void Particles::addDust(const RunState& state) {
    const QColor dust(230, 225, 205);
    for (const Monster& monster : state.monsters) {
        if (monster.entersAt == now_ && state.isFromEvent(monster, EventKind::Rumble)) {
            add({Kind::Puff, monster.position, {0, -1}, monster.radius * 5, 0.6F, QColor(150, 120, 90)});
            addSparks(monster.position, QColor(170, 135, 95), 4);
        }
        if ((monster.action == Action::Dash || monster.rebounds) && now_ % 3 == 0) {
            add({Kind::Puff, monster.position, {}, monster.radius * 2, 0.35F, dust});
        }
    }
    if (const Player& player = state.player; (player.sprinting || now_ < player.rollUntil) && now_ % 4 == 0) {
        add({Kind::Puff, player.position + Vec2{0, 0.25F}, player.velocity * -0.1F, 0.7F, 0.35F, dust});
    }
}

} // namespace hs::preview
