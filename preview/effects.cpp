#include "preview/effects.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"
#include "preview/art.h"

#include <QCoreApplication>

namespace hs::preview {
namespace {

std::string damageText(double damage) {
    return formatNumber(damage < 1 ? std::round(damage * 10) / 10 : std::round(damage));
}

} // namespace

void Effects::add(Effect effect, Tick now) {
    constexpr std::size_t mostEffects = 600;
    effect.born = now;
    effects_.push_back(std::move(effect));
    if (effects_.size() > mostEffects) {
        effects_.pop_front();
    }
}

void Effects::burst(Vec2 position, const QColor& color, int sparks, Tick now) {
    for (int i = 0; i < sparks; ++i) {
        add({Effect::Kind::Spark, position, random_.anyDirection() * random_.between(1.5F, 4),
             random_.between(0.3F, 0.6F), 0.4F, color},
            now);
    }
}

void Effects::announce(const Run& run) {
    constexpr Tick shownTicks = 4 * ticksPerSec;
    constexpr std::size_t mostShown = 3;
    const RunState& state = run.state();
    const GameData& data = *run.data();
    for (const Event& happened : run.events()) {
        if (const auto* evolved = std::get_if<event::Evolved>(&happened)) {
            notices_.push_back({QCoreApplication::translate("Notice", "Evolved: %1")
                                    .arg(QString::fromStdString(weaponTitle(data, evolved->into))),
                                QCoreApplication::translate("Notice", "It replaces %1")
                                    .arg(QString::fromStdString(weaponTitle(data, evolved->from))),
                                data.weapons.find(evolved->into)->icon, state.tick});
        } else if (const auto* gained = std::get_if<event::Gained>(&happened);
                   gained != nullptr && (gained->holder == Holder::Synergy || gained->holder == Holder::Contract)) {
            const Face face = *faceOf(data, gained->holder, gained->id, state.loadout, state.build);
            notices_.push_back({QString::fromStdString(face.title),
                                QString::fromStdString(face.text).replace('\n', "; "), face.icon, state.tick});
        }
    }
    followSpeech(run);
    while (notices_.size() > mostShown || (!notices_.empty() && state.tick - notices_.front().born > shownTicks)) {
        notices_.pop_front();
    }
}

void Effects::observe(const Run& run) {
    const RunState& state = run.state();
    const Tick now = state.tick;
    std::erase_if(effects_, [&](const Effect& effect) { return secondsAt(now - effect.born) > effect.lifeSec; });
    const Vec2 shift = run.terrain().cornerOf(origin_);
    origin_ = state.origin;
    lastCrack_ += shift;
    for (Effect& effect : effects_) {
        effect.position += effect.followsPlayer() ? Vec2{} : shift;
    }

    const Player& player = state.player;
    const auto number = [&](Vec2 at, double damage, const QColor& color) {
        add({Effect::Kind::Number,
             at + Vec2{random_.between(-0.25F, 0.25F), -0.9F},
             {0, -1.3F},
             0.62F,
             0.65F,
             color,
             damageText(damage)},
            now);
    };
    const auto show = Overloaded{
        [&](const event::Hit& hit) {
            number(hit.position, hit.damage,
                   hit.isCritical ? QColor(255, 200, 40)
                   : hit.weapon   ? QColor(255, 244, 214)
                                  : QColor(170, 220, 255));
            burst(hit.position, QColor(255, 236, 170), 2, now);
        },
        [&](const event::Hurt& hurt) { number(player.position, hurt.damage, QColor(255, 96, 96)); },
        [&](const event::Kill& kill) {
            const MonsterRow& kind = state.kinds[kill.kind];
            add({Effect::Kind::Corpse, kill.position, {}, toFloat(kind.radius), 0.22F, tintOf(kind), kind.sprite}, now);
            add({Effect::Kind::Puff,
                 kill.position,
                 {0, -0.5F},
                 toFloat(kind.radius) * 4,
                 0.45F,
                 QColor(kind.color.c_str())},
                now);
            burst(kill.position, QColor(kind.color.c_str()).lighter(130), 7, now);
        },
        [&](const event::Cull& cull) {
            add({Effect::Kind::Puff,
                 cull.position,
                 {0, -0.8F},
                 toFloat(state.kinds[cull.kind].radius) * 4,
                 0.6F,
                 QColor(190, 190, 205)},
                now);
        },
        [&](const event::Blast& blast) {
            add({Effect::Kind::Blast, blast.position, {}, blast.radius, 0.35F, QColor(255, 170, 70)}, now);
            burst(blast.position, QColor(255, 200, 90), 16, now);
        },
        [&](const event::Burst& burst) {
            add({Effect::Kind::Blast, burst.position, {}, burst.radius, 0.25F, QColor(130, 200, 255)}, now);
        },
        [&](const event::Impact& impact) { addImpact(impact, now); },
        [&](const event::Heal& heal) {
            add({Effect::Kind::Plus, heal.position + Vec2{0, -0.6F}, {0, -1.2F}, 0.55F, 0.8F, QColor(110, 255, 170)},
                now);
        },
        [&](const event::Merge& merge) {
            add({Effect::Kind::Spark, merge.position, merge.offset * (2 / 0.3F), 0.8F, 0.3F, QColor(170, 235, 255)},
                now);
        },
        [&](const event::Pickup& pickup) {
            if (pickup.kind == OrbKind::Gold || pickup.kind == OrbKind::Heal) {
                number(player.position, pickup.value,
                       pickup.kind == OrbKind::Gold ? QColor(255, 201, 77) : QColor(125, 224, 138));
            }
        },
        [&](const event::Swing& swing) {
            const WeaponRow& weapon = state.weapons[swing.weapon].stats;
            add({Effect::Kind::Slash,
                 {},
                 swing.heading,
                 toFloat(weapon.range),
                 0.2F,
                 Qt::white,
                 {},
                 toFloat(weapon.arcDeg)},
                now);
        },
        [&](const event::LevelUp&) {
            add({Effect::Kind::LevelRing, {}, {}, 6, 0.5F, QColor(255, 214, 102)}, now);
            burst(player.position, QColor(255, 214, 102), 14, now);
        },
        [](const auto&) {},
    };
    observeBosses(run);
    observeWorld(run);
    announce(run);
    for (const Event& happened : run.events()) {
        std::visit(show, happened);
    }
    if (!state.isFighting() && !state.isOver()) {
        effects_.clear(); // They would hang in the air until the next fight.
        shakeMetres_ = 0;
    }
    for (const Monster& monster : state.monsters) {
        if ((monster.action == Action::Dash || monster.rebounds) && now % 3 == 0) {
            add({Effect::Kind::Puff, monster.position, {}, monster.radius * 2, 0.35F, QColor(230, 225, 205)}, now);
        }
    }
    if ((player.sprinting || now < player.rollUntil) && now % 4 == 0) {
        add({Effect::Kind::Puff, player.position + Vec2{0, 0.25F}, player.velocity * -0.1F, 0.7F, 0.35F,
             QColor(230, 225, 205)},
            now);
    }
}

} // namespace hs::preview
