#include "core/game/horde/warnings.h"
#include "core/model/rows/monster_attack_row.h"
#include "core/model/rows/monster_row.h"
#include "preview/common/art.h"
#include "preview/render/scene_layers.h"
#include "preview/render/status_art.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace hs::preview {
namespace {

constexpr double flashTicks = 7;
constexpr double fullTurn = 2 * std::numbers::pi;

class Scene {
public:
    Scene(const Run& run, const Presentation& presentation, const Brush& brush)
        : run_(run), state_(run.state()), presentation_(presentation), camera_(brush.camera), brush_(brush),
          statuses_(state_, brush), player_(camera_.now(state_.player)) {}

    void add() {
        addFloorLook(run_, presentation_.screenEffects(), brush_);
        addParticles(true);
        addWeaponGrounds(state_, brush_);
        addLandmarks(run_, brush_);
        addGroundMarks(run_, brush_);
        addAttackWarnings(run_, brush_);
        addLyingShots(state_, brush_);
        addOrbs(run_, false, brush_);
        std::vector<const Monster*> actors;
        for (const Monster& monster : state_.monsters) {
            if (state_.hasEntered(monster) &&
                (monster.isBoss || brush_.isVisible(monster.position, monster.radius * spritePerRadius))) {
                actors.push_back(&monster);
            }
        }
        // A crowd hides the ground, so its shadows fade out, and then cost nothing.
        constexpr double fadesFrom = 300;
        const double shade = std::min(1.0, 2 - static_cast<double>(actors.size()) / fadesFrom);
        const bool isCrowded = shade <= 0;
        if (isCrowded) {
            brush_.atlas.expectCrowd();
        }
        for (const Monster* monster : shade > 0 ? std::span(actors) : std::span<const Monster*>()) {
            addShadow(camera_.now(*monster), monster->radius, shade);
        }
        addShadow(player_, state_.player.radius);

        std::ranges::stable_sort(actors, {}, [](const Monster* monster) { return monster->position.y; });
        for (const Monster* monster : actors) {
            addMonster(*monster, isCrowded);
        }
        addOrbs(run_, true, brush_);
        addSwings(presentation_.swings(), brush_);
        // The player is drawn over the monsters, and in a crowd over the numbers and sparks too, so as never to be
        // hidden.
        if (!isCrowded) {
            addPlayer();
        }
        addWarningEdges(state_, brush_);
        addTrails();
        addPlayerShots(state_, brush_);
        statuses_.addMarks(actors);
        addParticles(false);
        if (isCrowded) {
            addPlayer();
        }
        addMonsterShots(state_, brush_);
        for (const Monster* monster : actors) {
            addIntent(*monster);
        }
        addDarkness(state_.player, brush_);
        addScreenLook(presentation_.screenEffects(), brush_);
        addBars(brush_);
    }

private:
    void addTrails() {
        for (const Particle& piece : presentation_.particles().trails()) {
            if (const double left = 1 - (camera_.tick - piece.born) / ticksPerSec / piece.lifeSec;
                left > 0 && left <= 1) {
                brush_.line(piece.position - piece.velocity * tickSec, piece.position, piece.size * left, piece.color,
                            0.6 * left);
            }
        }
    }

    void addParticles(bool underActors) {
        for (const Particle& particle : presentation_.particles().all()) {
            if (particle.isUnderActors() == underActors) {
                addParticle(particle);
            }
        }
    }

    /// Stands a picture on its feet, however it is stretched.
    void putActor(const std::string& sprite, Vec2 at, double radius, Quad style, const QColor& outline = {}) {
        const double metres = radius * spritePerRadius;
        const Vec2 middle = Pose{at, style.size}.middle(radius);
        if (outline.isValid()) {
            brush_.put(brush_.atlas.outline(sprite), middle, metres * Atlas::outlineScale,
                       {.size = style.size, .turnRad = style.turnRad, .tint = outline});
        }
        style.hull = &brush_.atlas.hull(sprite);
        brush_.sprite(sprite, middle, metres, style);
    }

    double flashSince(Tick tick) const {
        return brush_.mayFlash ? std::clamp(1 - (camera_.tick - tick) / flashTicks, 0.0, 1.0) : 0;
    }

    void addShadow(Vec2 at, float radius, double opacity = 1) {
        brush_.shadow(at + Vec2{0, radius * 0.7F}, radius * 2.7, opacity);
    }

    void addMonster(const Monster& monster, bool isCrowded) {
        constexpr double growTicks = 8;
        const MonsterRow& kind = state_.kinds[monster.kind];
        const bool isFrozen = monster.ailments.isFrozen;
        const auto serial = static_cast<std::uint32_t>(monster.id);
        const double stride =
            isFrozen ? 0 : camera_.tick * (0.12 + 0.04 * std::min(monster.moveSpeed, 8.0F)) + serial * 1.7;
        const double squash = 0.07 * std::sin(stride * 2);
        const double grown = std::clamp((camera_.tick - monster.entersAt) / growTicks, 0.2, 1.0);
        const bool isAboutToStrike = monster.action == Action::Windup || monster.action == Action::Fuse;
        const double tension =
            isAboutToStrike
                ? std::clamp((camera_.tick - monster.actedAt) / std::max(1, monster.actsAt - monster.actedAt), 0.0, 1.0)
                : 0;
        const Vec2 at = camera_.now(monster) + Vec2{toFloat(0.05 * tension * std::sin(camera_.tick * 1.9)), 0};
        const bool followsHeading = monster.action == Action::Windup || monster.action == Action::Dash ||
                                    monster.action == Action::March || monster.movement == Movement::Roam ||
                                    state_.findBoss(monster.id) != nullptr;
        const bool facesLeft = followsHeading ? monster.heading.x < 0
                               : isFrozen     ? serial % 2 == 0 // It cannot turn to the player.
                                              : player_.x < at.x;
        const double side = facesLeft ? -1 : 1;
        const double blink = monster.action == Action::Fuse && brush_.mayFlash
                                 ? 0.6 * std::max(0.0, std::sin(tension * tension * 30))
                                 : 0;
        if (monster.aura != Aura()) {
            brush_.glow(at, monster.radius * 5, QColor(255, 130, 40), 0.55);
        }
        Pose pose{at,
                  QSizeF(side * (1 + squash + 0.2 * tension),
                         1 - squash + (monster.action == Action::Fuse ? 0.2 : -0.15) * tension) *
                      grown,
                  monster.action == Action::Dash ? side * 0.25 : 0.06 * std::sin(stride)};
        const BossFight* fight = state_.findBoss(monster.id);
        if (fight != nullptr) {
            pose = poseOf(*fight, monster, pose, camera_.tick);
            addBehindBoss(*fight, monster, pose, brush_);
        }
        Quad style{.size = pose.size,
                   .turnRad = pose.turnRad,
                   .tint = tintOf(kind),
                   .flash = std::max(blink, flashSince(monster.hitAt) * (monster.isBoss ? 0.3 : 1))};
        statuses_.tint(monster.ailments, style);
        putActor(kind.sprite, pose.at, monster.radius, style,
                 monster.affix ? QColor(state_.affixes[*monster.affix].row.color.c_str()) : QColor());
        if (fight != nullptr) {
            addBeforeBoss(*fight, monster, pose, brush_);
        }
        if (isFrozen && (!isCrowded || monster.isBoss)) {
            statuses_.addIce(pose.at, monster.radius);
        }
        if (kind.shieldHp > 0 && monster.shieldLeft > 0 && (!isCrowded || monster.isBoss)) {
            statuses_.addShield(pose.at, monster.radius, QColor(150, 210, 255), monster.shieldLeft);
        }
        if (monster.action == Action::Fuse) {
            brush_.sprite("spark", at + Vec2{0, -2.2F * monster.radius}, 0.45 + 0.15 * std::sin(camera_.tick),
                          {.turnRad = camera_.tick * 0.3, .tint = QColor(255, 214, 102)});
        }
        if (monster.hp < monster.maxHp && (monster.affix || monster.movement == Movement::Screen)) {
            const Vec2 left = at + Vec2{-1, -2.5F} * monster.radius;
            brush_.line(left, left + Vec2{monster.radius * 2, 0}, 0.14, QColor(18, 14, 26), 0.85);
            brush_.line(left, left + Vec2{toFloat(monster.radius * 2 * monster.hp / monster.maxHp), 0}, 0.08,
                        QColor(255, 96, 96), 1);
        }
    }

    void addPlayer() {
        const Player& player = state_.player;
        const DollRow& doll = state_.doll;
        const auto progressOf = [&](Tick until, double sec) {
            return camera_.tick < until ? std::max(0.0, 1 - (until - camera_.tick) / tickAt(sec)) : 0;
        };
        const double side = player.facing.x < 0 ? -1 : 1;
        const double stride = player.velocity == Vec2{} ? 0 : std::sin(camera_.tick * (player.sprinting ? 0.45 : 0.3));
        const double breath = player.ailments.isFrozen ? 0 : 0.02 * std::sin(camera_.tick * 0.08);
        const double roll = progressOf(player.rollUntil, doll.rollSec);
        const double height =
            1.1 * std::sin(progressOf(player.jumpUntil, doll.jumpSec) * std::numbers::pi) + 0.07 * std::abs(stride) +
            (state_.tick < player.heldUntil ? 1.6 * std::min(1.0, (player.heldUntil - camera_.tick) / 5) : 0);
        const double hurt = flashSince(player.hurtAt);
        const bool fallen = player.hp <= 0 || (state_.tick >= player.heldUntil && state_.tick < player.stunnedUntil);
        brush_.glow(player_, 7, QColor(255, 226, 170), 0.13);
        Quad style{.size = {side * (1 - breath), 1 + breath},
                   .turnRad = fallen ? -side * std::numbers::pi / 2 : side * roll * fullTurn + 0.09 * stride,
                   .tint = QColor::fromRgbF(1, toFloat(1 - 0.65 * hurt), toFloat(1 - 0.65 * hurt)),
                   .opacity = state_.tick < player.invulnerableUntil ? 0.7 : 1};
        const Vec2 at = player_ - Vec2{0, toFloat(height)};
        const double radius = player.radius * 1.12;
        statuses_.tint(player.ailments, style);
        putActor(doll.sprite, at, radius, style);
        if (player.ailments.isFrozen) {
            statuses_.addIce(at, radius);
        }
        if (const double left = presentation_.screenEffects().revivedUntil - camera_.tick; left > 0) {
            statuses_.addShield(at, radius, QColor(255, 224, 120), std::min(1.0, left / ticksPerSec));
        }
    }

    /// In a campaign or a later act, where attacks are scaled, each shows its value during the wind-up.
    void addIntent(const Monster& monster) {
        if (const std::optional<double> value =
                state_.campaign || state_.act > 1 ? intentOf(state_, monster) : std::nullopt) {
            const std::string digits = rounded(*value, *value < 10 ? 1 : 0);
            const Vec2 at = camera_.now(monster) + Vec2{0.25F, -monster.radius * 2.2F - 0.35F};
            brush_.sprite("node_fight", at - Vec2{0.3F + 0.2F * static_cast<float>(digits.size()), 0}, 0.55);
            brush_.number(digits, at, 0.68, QColor(255, 110, 100), 1);
        }
    }

    void addParticle(const Particle& particle) {
        using enum Particle::Kind;
        const double ageSec = std::max(0.0, (camera_.tick - particle.born) / ticksPerSec);
        const double t = std::min(1.0, ageSec / particle.lifeSec);
        const Vec2 at =
            particle.followsPlayer() ? player_ : particle.position + particle.velocity * toFloat(ageSec * (1 - t / 2));
        switch (particle.kind) {
        case Number:
            brush_.number(particle.text, at, particle.size * (1 + 0.5 * std::max(0.0, 1 - t * 6)), particle.color,
                          3 * (1 - t));
            break;
        case Spark:
            brush_.sprite("spark", at, particle.size * (1 - t), {.turnRad = t * 3, .tint = particle.color});
            break;
        case Puff:
            brush_.sprite("puff", at, particle.size * (0.6 + 0.6 * t),
                          {.tint = particle.color, .opacity = 0.6 * (1 - t)});
            break;
        case LevelRing:
            brush_.sprite("ring", at, particle.size * std::sqrt(t), {.tint = particle.color, .opacity = 1 - t});
            break;
        case Plus: brush_.sprite("plus", at, particle.size, {.tint = particle.color, .opacity = 2 * (1 - t)}); break;
        case Blast:
            // Filling much of the view is a flash, so a large one is fainter.
            brush_.disc(at, particle.size * std::sqrt(t), particle.color,
                        (1 - t) * std::min(0.8, (brush_.mayFlash ? 3.0 : 1.0) / particle.size));
            brush_.ring(at, particle.size * std::sqrt(t), Qt::white, 1 - t);
            break;
        case Wave:
        case Pull: {
            const double front = particle.size * (particle.kind == Wave ? std::sqrt(t) : 1 - t * t);
            brush_.sector(at, {1, 0}, {front * 0.92, front}, {0, 1}, particle.color,
                          0.4 * std::sin(t * std::numbers::pi));
            brush_.ring(at, front, particle.color.lighter(140), std::min(1.0, 3 * (1 - t)));
            break;
        }
        case Pillar:
            brush_.sprite(
                "glow", at - Vec2{0, 3}, 1,
                {.size = {particle.size * (1 - t * t), 12}, .tint = particle.color, .opacity = 1 - t, .glows = true});
            break;
        case Smoke:
            brush_.sprite("puff", at, particle.size * (0.6 + 0.8 * t),
                          {.turnRad = t + particle.born, .tint = particle.color, .opacity = std::min(6 * t, 1 - t)});
            break;
        case Mote: brush_.glow(at, particle.size, particle.color, std::sin(t * std::numbers::pi)); break;
        case Trail: brush_.disc(at, particle.size * (1 - t / 2), particle.color, 0.3 * (1 - t)); break;
        case Crack:
            brush_.sprite("crack", particle.position, particle.size,
                          {.turnRad = angleOf(particle.velocity),
                           .tint = particle.color,
                           .opacity = std::min(0.85, 3 * (1 - t))});
            break;
        case Stone: {
            const double fall = std::min(1.0, t * 1.6);
            brush_.shadow(at + Vec2{0, particle.size / 3}, particle.size * fall, 4 * (1 - t));
            brush_.sprite("stone", at - Vec2{0, toFloat(7 * (1 - fall * fall))}, particle.size,
                          {.turnRad = fall * 4 + particle.born, .opacity = std::min(8 * t, 4 * (1 - t))});
            break;
        }
        case Corpse:
            putActor(particle.text, at, particle.size,
                     {.size = {1 + 0.5 * t, 1 - 0.8 * t},
                      .tint = particle.color,
                      .opacity = 1 - t,
                      .flash = flashSince(particle.born)});
            break;
        }
    }

    const Run& run_;
    const RunState& state_;
    const Presentation& presentation_;
    const Camera& camera_;

    Brush brush_;
    StatusArt statuses_;
    Vec2 player_;
};

} // namespace

void addScene(const Run& run, const Presentation& presentation, const Brush& brush) {
    Scene(run, presentation, brush).add();
}

} // namespace hs::preview
