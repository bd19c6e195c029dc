#include "preview/render/scene.h"

#include "core/base/text.h"
#include "core/game/horde/attacks.h"
#include "core/model/rows/monster_row.h"
#include "preview/art.h"
#include "preview/render/boss_art.h"
#include "preview/render/ground_marks.h"
#include "preview/render/weapon_art.h"
#include "preview/render/world_art.h"

#include <QtMath>

#include <algorithm>
#include <numbers>

namespace hs::preview {
namespace {

constexpr double flashTicks = 7;
constexpr double fullTurn = 2 * std::numbers::pi;

class Scene {
public:
    Scene(const PlayController& play, const Camera& camera, Atlas& atlas, SpriteBatch& batch)
        : play_(play), state_(play.run()->state()), camera_(camera), atlas_(atlas), brush_{camera, atlas, batch},
          player_(camera.now(state_.player)) {}

    void add() {
        addFloorLook(*play_.run(), play_.presentation().effects(), brush_);
        addEffects(true);
        addWeaponGrounds(state_, brush_);
        addLandmarks(*play_.run(), brush_, play_.presentation().options().flashes);
        addGroundMarks(*play_.run(), brush_);
        std::vector<const Monster*> actors;
        for (const Monster& monster : state_.monsters) {
            if (state_.hasEntered(monster) && (monster.behavior == Behavior::Boss ||
                                               brush_.isVisible(monster.position, monster.radius * spritePerRadius))) {
                actors.push_back(&monster);
            }
        }
        // A crowd hides the ground, so its shadows fade out, and then cost nothing.
        constexpr double fadesFrom = 300;
        const double shade = std::min(1.0, 2 - static_cast<double>(actors.size()) / fadesFrom);
        if (shade <= 0) {
            atlas_.expectCrowd();
        }
        for (const Monster* monster : shade > 0 ? std::span(actors) : std::span<const Monster*>()) {
            addShadow(camera_.now(*monster), monster->radius, shade);
        }
        addShadow(player_, state_.player.radius);

        std::ranges::stable_sort(actors,
                                 [](const Monster* a, const Monster* b) { return a->position.y < b->position.y; });
        for (const Monster* monster : actors) {
            addMonster(*monster);
        }
        // Over the monsters, so that they never hide it; and in a crowd also over the numbers and sparks of all their
        // hits.
        const bool isCrowded = shade <= 0;
        if (!isCrowded) {
            addPlayer();
        }
        addWarningEdges(state_, brush_);
        addWeaponFlights(state_, brush_);
        for (const Shot& shot : state_.shots) {
            const Vec2 at = camera_.now(shot);
            brush_.put(atlas_.sprite("glow"), at, shot.radius * 8,
                       {.tint = QColor(255, 70, 150), .opacity = 0.6, .glows = true});
            brush_.put(atlas_.sprite("spit"), at, shot.radius * 4, {.turnRad = angleOf(shot.velocity)});
        }
        addEffects(false);
        if (isCrowded) {
            addPlayer();
        }
        for (const Monster* monster : actors) {
            addIntent(*monster);
        }
        addDarkness(state_.player, brush_);
        addScreenLook(play_.presentation().effects(), brush_);
    }

private:
    void addEffects(bool underActors) {
        for (const Effect& effect : play_.presentation().effects().all()) {
            if (effect.isUnderActors() == underActors) {
                addEffect(effect);
            }
        }
    }

    /// Stands a picture on its feet, however it is stretched.
    void putActor(const std::string& sprite, Vec2 at, double radius, Quad style, const QColor& outline = {}) {
        const double metres = radius * spritePerRadius;
        const Vec2 middle = Stance{at, style.size}.middle(radius);
        if (outline.isValid()) {
            brush_.put(atlas_.outline(sprite), middle, metres * Atlas::outlineScale,
                       {.size = style.size, .turnRad = style.turnRad, .tint = outline});
        }
        style.hull = &atlas_.hull(sprite);
        brush_.put(atlas_.sprite(sprite), middle, metres, style);
    }

    double flashSince(Tick tick) const {
        return play_.presentation().options().flashes ? std::clamp(1 - (camera_.tick - tick) / flashTicks, 0.0, 1.0)
                                                      : 0;
    }

    void addShadow(Vec2 at, float radius, double opacity = 1) {
        brush_.put(atlas_.sprite("shadow"), at + Vec2{0, radius * 0.7F}, radius * 2.7,
                   {.size = {1, 0.45}, .opacity = opacity});
    }

    void addMonster(const Monster& monster) {
        constexpr double growTicks = 8;
        const MonsterRow& kind = state_.kinds[monster.kind];
        const double stride = camera_.tick * (0.12 + 0.04 * std::min(monster.moveSpeed, 8.0F)) +
                              static_cast<std::uint32_t>(monster.id) * 1.7;
        const double squash = 0.07 * std::sin(stride * 2);
        const double grown = std::clamp((camera_.tick - monster.entersAt) / growTicks, 0.2, 1.0);
        const bool isAboutToStrike = monster.action == Action::Windup || monster.action == Action::Fuse;
        const double tension =
            isAboutToStrike
                ? std::clamp((camera_.tick - monster.actedAt) / std::max(1, monster.actsAt - monster.actedAt), 0.0, 1.0)
                : 0;
        const Vec2 at = camera_.now(monster) + Vec2{toFloat(0.05 * tension * std::sin(camera_.tick * 1.9)), 0};
        const bool followsHeading = monster.action == Action::Windup || monster.action == Action::Dash ||
                                    monster.action == Action::March || monster.behavior == Behavior::Wanderer ||
                                    state_.findBoss(monster.id) != nullptr;
        const double side = (followsHeading ? monster.heading.x : player_.x - at.x) < 0 ? -1 : 1;
        const double blink = monster.action == Action::Fuse && play_.presentation().options().flashes
                                 ? 0.6 * std::max(0.0, std::sin(tension * tension * 30))
                                 : 0;
        if (monster.aura != Aura()) {
            brush_.put(atlas_.sprite("glow"), at, monster.radius * 5,
                       {.tint = QColor(255, 130, 40), .opacity = 0.55, .glows = true});
        }
        Stance stance{at,
                      QSizeF(side * (1 + squash + 0.2 * tension),
                             1 - squash + (monster.action == Action::Fuse ? 0.2 : -0.15) * tension) *
                          grown,
                      monster.action == Action::Dash ? side * 0.25 : 0.06 * std::sin(stride)};
        const BossFight* fight = state_.findBoss(monster.id);
        if (fight != nullptr) {
            stance = stanceOf(*fight, monster, stance, camera_.tick);
            addBehindBoss(*fight, monster, stance, brush_);
        }
        putActor(kind.sprite, stance.at, monster.radius,
                 {.size = stance.size,
                  .turnRad = stance.turnRad,
                  .tint = tintOf(kind),
                  .flash = std::max(blink, flashSince(monster.hitAt) * (monster.behavior == Behavior::Boss ? 0.3 : 1))},
                 monster.affix ? QColor(state_.affixes[*monster.affix].row.color.c_str()) : QColor());
        if (fight != nullptr) {
            addBeforeBoss(*fight, monster, stance, brush_);
        }
        if (monster.hp < monster.maxHp && (monster.affix || monster.behavior == Behavior::Tank)) {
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
        const double breath = 0.02 * std::sin(camera_.tick * 0.08);
        const double roll = progressOf(player.rollUntil, doll.rollSec);
        const double height =
            1.1 * std::sin(progressOf(player.jumpUntil, doll.jumpSec) * std::numbers::pi) + 0.07 * std::abs(stride) +
            (state_.tick < player.heldUntil ? 1.6 * std::min(1.0, (player.heldUntil - camera_.tick) / 5) : 0);
        const double hurt = flashSince(player.hurtAt);
        const bool fallen = player.hp <= 0 || (state_.tick >= player.heldUntil && state_.tick < player.stunnedUntil);
        brush_.put(atlas_.sprite("glow"), player_, 7, {.tint = QColor(255, 226, 170), .opacity = 0.13, .glows = true});
        putActor(doll.sprite, player_ - Vec2{0, toFloat(height)}, player.radius * 1.12,
                 {.size = {side * (1 - breath), 1 + breath},
                  .turnRad = fallen ? -side * std::numbers::pi / 2 : side * roll * fullTurn + 0.09 * stride,
                  .tint = QColor::fromRgbF(1, toFloat(1 - 0.65 * hurt), toFloat(1 - 0.65 * hurt)),
                  .opacity = state_.tick < player.invulnerableUntil ? 0.7 : 1});
    }

    void addNumber(const std::string& digits, Vec2 at, double size, const QColor& color, double opacity) {
        for (std::size_t i = 0; i < digits.size(); ++i) {
            const double offset = (static_cast<double>(i) - static_cast<double>(digits.size() - 1) / 2) * size * 0.58;
            brush_.put(atlas_.glyph(digits[i]), at + Vec2{toFloat(offset), 0}, size,
                       {.tint = color, .opacity = opacity});
        }
    }

    /// Where acts scale them, an attack shows its value as it winds up.
    void addIntent(const Monster& monster) {
        if (const std::optional<double> value =
                state_.campaign || state_.act > 1 ? intentOf(state_, monster) : std::nullopt) {
            const std::string digits = rounded(*value, *value < 10 ? 1 : 0);
            const Vec2 at = camera_.now(monster) + Vec2{0.25F, -monster.radius * 2.2F - 0.35F};
            brush_.put(atlas_.sprite("node_fight"), at - Vec2{0.3F + 0.2F * static_cast<float>(digits.size()), 0},
                       0.55);
            addNumber(digits, at, 0.68, QColor(255, 110, 100), 1);
        }
    }

    void addEffect(const Effect& effect) {
        constexpr double slashSpriteDeg = 100;
        const double ageSec = std::max(0.0, (camera_.tick - effect.born) / ticksPerSec);
        const double t = std::min(1.0, ageSec / effect.lifeSec);
        const Vec2 at =
            effect.followsPlayer() ? player_ : effect.position + effect.velocity * toFloat(ageSec * (1 - t / 2));
        switch (effect.kind) {
        case Effect::Kind::Number:
            addNumber(effect.text, at, effect.size * (1 + 0.5 * std::max(0.0, 1 - t * 6)), effect.color, 3 * (1 - t));
            break;
        case Effect::Kind::Spark:
            brush_.put(atlas_.sprite("spark"), at, effect.size * (1 - t), {.turnRad = t * 3, .tint = effect.color});
            break;
        case Effect::Kind::Puff:
            brush_.put(atlas_.sprite("puff"), at, effect.size * (0.6 + 0.6 * t),
                       {.tint = effect.color, .opacity = 0.6 * (1 - t)});
            break;
        case Effect::Kind::LevelRing:
            brush_.put(atlas_.sprite("ring"), at, effect.size * std::sqrt(t), {.tint = effect.color, .opacity = 1 - t});
            break;
        case Effect::Kind::Plus:
            brush_.put(atlas_.sprite("plus"), at, effect.size, {.tint = effect.color, .opacity = 2 * (1 - t)});
            break;
        case Effect::Kind::Blast:
            brush_.disc(at, effect.size * std::sqrt(t), effect.color, 0.8 * (1 - t));
            brush_.ring(at, effect.size * std::sqrt(t), Qt::white, 1 - t);
            break;
        case Effect::Kind::Smoke:
            brush_.put(atlas_.sprite("puff"), at, effect.size * (0.6 + 0.8 * t),
                       {.turnRad = t + effect.born, .tint = effect.color, .opacity = std::min(6 * t, 1 - t)});
            break;
        case Effect::Kind::Mote:
            brush_.put(atlas_.sprite("glow"), at, effect.size,
                       {.tint = effect.color, .opacity = std::sin(t * std::numbers::pi), .glows = true});
            break;
        case Effect::Kind::Trail: brush_.disc(at, effect.size * (1 - t / 2), effect.color, 0.3 * (1 - t)); break;
        case Effect::Kind::Crack:
            brush_.put(
                atlas_.sprite("crack"), effect.position, effect.size,
                {.turnRad = angleOf(effect.velocity), .tint = effect.color, .opacity = std::min(0.85, 3 * (1 - t))});
            break;
        case Effect::Kind::Stone: {
            const double fall = std::min(1.0, t * 1.6);
            brush_.put(atlas_.sprite("shadow"), at + Vec2{0, effect.size / 3}, effect.size * fall,
                       {.size = {1, 0.45}, .opacity = 4 * (1 - t)});
            brush_.put(atlas_.sprite("stone"), at - Vec2{0, toFloat(7 * (1 - fall * fall))}, effect.size,
                       {.turnRad = fall * 4 + effect.born, .opacity = std::min(8 * t, 4 * (1 - t))});
            break;
        }
        case Effect::Kind::Corpse:
            putActor(effect.text, at, effect.size,
                     {.size = {1 + 0.5 * t, 1 - 0.8 * t},
                      .tint = effect.color,
                      .opacity = 1 - t,
                      .flash = flashSince(effect.born)});
            break;
        case Effect::Kind::Slash: {
            const double sweep =
                qDegreesToRadians(std::max(40.0, effect.arcDeg - slashSpriteDeg)) * (std::sqrt(t) - 0.5);
            brush_.put(atlas_.sprite("slash"), at, effect.size * 2.15,
                       {.turnRad = angleOf(effect.velocity) + sweep, .opacity = 2 * (1 - t)});
            break;
        }
        }
    }

    const PlayController& play_;
    const RunState& state_;
    const Camera& camera_;
    Atlas& atlas_;
    Brush brush_;
    Vec2 player_;
};

} // namespace

void addScene(const PlayController& play, const Camera& camera, Atlas& atlas, SpriteBatch& batch) {
    Scene(play, camera, atlas, batch).add();
}

} // namespace hs::preview
