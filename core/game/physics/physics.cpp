#include "core/game/physics/physics.h"

#include "core/game/physics/disc_solver.h"
#include "core/game/physics/world_step.h"
#include "core/model/game_data.h"

#include <box2d/box2d.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace hs {
namespace {

constexpr std::uint16_t playerLayer = 2;
constexpr std::uint16_t monsterLayer = 4;

b2Vec2 toBox2d(Vec2 v) {
    return {v.x, v.y};
}
Vec2 fromBox2d(b2Vec2 v) {
    return {v.x, v.y};
}

b2FixtureDef frictionless(const b2Shape& shape, std::uint16_t layer, std::uint16_t touches) {
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.friction = 0;
    fixture.restitutionThreshold = settledSpeed;
    fixture.filter.categoryBits = layer;
    fixture.filter.maskBits = touches;
    return fixture;
}

struct Disc {
    Vec2 position;
    float radius = 0;
    float mass = 1;
    float drag = 0;
    float bounce = 0;
    std::uint16_t layer = 0;
    std::uint16_t touches = 0;
};

b2Body* addDisc(b2World& world, const Disc& disc) {
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = toBox2d(disc.position);
    definition.linearDamping = disc.drag;
    definition.fixedRotation = true; // Turning would bring in libm's sine, which differs by processor.
    b2CircleShape circle;
    circle.m_radius = disc.radius;
    b2FixtureDef fixture = frictionless(circle, disc.layer, disc.touches);
    fixture.density = disc.mass / (b2_pi * disc.radius * disc.radius);
    fixture.restitution = disc.bounce;
    fixture.restitutionThreshold = disc.bounce < 1 ? settledSpeed : 0;
    b2Body* body = world.CreateBody(&definition);
    body->CreateFixture(&fixture);
    return body;
}

} // namespace

/// Gives Box2D the walls of the chunks that bodies come near, so that its work does not grow with the map.
class NearWalls {
public:
    NearWalls(b2World& world, const Terrain& terrain) {
        const b2BodyDef definition;
        body_ = world.CreateBody(&definition);
        if (const WallGrid* grid = terrain.grid()) {
            add({-4, -4, grid->width() + 8, 4}, terrain);
            add({-4, grid->height(), grid->width() + 8, 4}, terrain);
            add({-4, 0, 4, grid->height()}, terrain);
            add({grid->width(), 0, 4, grid->height()}, terrain);
        }
    }

    void cover(Vec2 position, const Terrain& terrain) {
        constexpr float reach = 3; // Metres: a body's radius, and the most that it moves in a step.
        const Vec2 low = position - Vec2{reach, reach};
        const Vec2 high = position + Vec2{reach, reach};
        for (const auto& [from, to] : covered_) {
            if (low.x >= from.x && low.y >= from.y && high.x < to.x && high.y < to.y) {
                return;
            }
        }
        const Cell first = chunkOf(terrain.cellAt(low));
        const Cell last = chunkOf(terrain.cellAt(high));
        covered_.emplace_back(terrain.cornerOf({first.x * chunkCells, first.y * chunkCells}),
                              terrain.cornerOf({(last.x + 1) * chunkCells, (last.y + 1) * chunkCells}));
        for (const Cell chunk : {first, {last.x, first.y}, {first.x, last.y}, last}) {
            if (chunks_.insert(chunk).second) {
                for (const CellRect& box : terrain.boxesIn(chunk)) {
                    add(box, terrain);
                }
            }
        }
    }

private:
    /// A box that spans chunks is added whole and once, so that nothing snags on a seam.
    void add(const CellRect& rect, const Terrain& terrain) {
        if (!corners_.insert({rect.x, rect.y}).second) {
            return;
        }
        const Vec2 half{static_cast<float>(rect.width) / 2, static_cast<float>(rect.height) / 2};
        b2PolygonShape box;
        box.SetAsBox(half.x, half.y, toBox2d(terrain.cornerOf({rect.x, rect.y}) + half), 0);
        const b2FixtureDef fixture = frictionless(box, wallLayer, playerLayer | monsterLayer);
        body_->CreateFixture(&fixture);
    }

    b2Body* body_;
    /// The corners of the few blocks of chunks that bodies have asked for, which spares them four look-ups on every
    /// tick.
    std::vector<std::pair<Vec2, Vec2>> covered_;
    std::set<Cell> chunks_;
    std::set<Cell> corners_;
};

struct Physics::Bodies {
    struct Loan {
        EntityId monster;
        b2Body* body;
        bool rebounds;
        /// Into the state's monsters, as of this tick.
        std::size_t index;
    };

    b2World world{b2Vec2{0, 0}};
    std::optional<NearWalls> walls;
    b2Body* player = nullptr;
    std::vector<Loan> loans;
    /// The balls in flight, by their boss.
    std::map<EntityId, b2Body*> balls;
    std::vector<Monster*> wanting;
    DiscSolver solver;

    void lend(const RunState& state, const Monster& monster, const Settings& settings) {
        // So heavy that nothing but a wall turns a dash.
        constexpr float dashMass = 1e7F;
        loans.push_back({monster.id,
                         addDisc(world, {monster.position, wallRadius(monster.radius),
                                         monster.rebounds ? dashMass : monster.mass, toFloat(settings.knockbackDrag),
                                         monster.rebounds ? 1 : toFloat(settings.knockbackBounce), monsterLayer,
                                         static_cast<std::uint16_t>((monster.passesWalls ? 0 : wallLayer) |
                                                                    (monster.passesMonsters ? 0 : monsterLayer))}),
                         monster.rebounds, static_cast<std::size_t>(&monster - state.monsters.data())});
    }

    void followBalls(const RunState& state) {
        std::erase_if(balls, [&](const auto& entry) {
            const BossFight* fight = state.findBoss(entry.first);
            const bool done = fight == nullptr || !fight->ball || !fight->ball->velocity;
            if (done) {
                world.DestroyBody(entry.second);
            }
            return done;
        });
        for (const BossFight& fight : state.bosses) {
            if (fight.ball && fight.ball->velocity) {
                b2Body*& body = balls[fight.monster];
                body = body != nullptr ? body
                                       : addDisc(world, {.position = fight.ball->position,
                                                         .radius = wallRadius(toFloat(fight.boss.ballRadius)),
                                                         .bounce = 1,
                                                         .layer = monsterLayer,
                                                         .touches = wallLayer});
                if (fromBox2d(body->GetPosition()) != fight.ball->position) {
                    body->SetTransform(toBox2d(fight.ball->position), 0); // It was thrown again at once.
                }
                body->SetLinearVelocity(toBox2d(*fight.ball->velocity));
            }
        }
    }

    void takeBack(RunState& state) {
        const auto isAt = [&](const Loan& loan) {
            return loan.index < state.monsters.size() && state.monsters[loan.index].id == loan.monster;
        };
        for (Loan& loan : loans) {
            if (const Monster* moved = isAt(loan) ? nullptr : state.findMonster(loan.monster)) {
                loan.index = static_cast<std::size_t>(moved - state.monsters.data());
            }
        }
        std::erase_if(loans, [&](const Loan& loan) {
            Monster* monster = isAt(loan) ? &state.monsters[loan.index] : nullptr;
            if (monster != nullptr && monster->rebounds != loan.rebounds) {
                monster->flying = false; // It gets a body of the other sort.
            }
            const bool done = monster == nullptr || !monster->flying;
            if (done) {
                world.DestroyBody(loan.body);
            }
            return done;
        });
    }

    /// A boss or a dashing monster always gets a body, outside the pool.
    void lendToHardestHit(RunState& state, MonsterList candidates, const Settings& settings) {
        wanting.clear();
        std::size_t driven = 0;
        for (const std::uint32_t index : candidates) {
            Monster& monster = state.monsters[index];
            if (monster.drive) {
                ++driven;
                if (!std::exchange(monster.flying, true)) {
                    lend(state, monster, settings);
                }
            } else if (!monster.flying && lengthSquared(monster.knock) > settledSpeed * settledSpeed) {
                wanting.push_back(&monster);
            }
        }
        std::ranges::sort(wanting, [](const Monster* a, const Monster* b) {
            return std::pair(-lengthSquared(a->knock), a->id) < std::pair(-lengthSquared(b->knock), b->id);
        });
        for (Monster* monster : wanting) {
            if (loans.size() - driven < static_cast<std::size_t>(settings.knockbackBodies)) {
                monster->flying = true;
                lend(state, *monster, settings);
            }
        }
    }
};

Physics::Physics() = default;
Physics::~Physics() = default;
Physics::Physics(Physics&&) noexcept = default;
Physics& Physics::operator=(Physics&&) noexcept = default;

void Physics::rebuild(const World& world) {
    const std::unique_ptr<Bodies> old = std::exchange(bodies_, std::make_unique<Bodies>());
    if (old) { // The containers' capacity is kept, so that the ticks after this allocate nothing.
        bodies_->wanting = std::move(old->wanting);
        bodies_->solver = std::move(old->solver);
        bodies_->loans = std::move(old->loans);
        bodies_->loans.clear();
    }
    prepareWorld(bodies_->world);
    if (world.terrain.hasWalls()) {
        bodies_->walls.emplace(bodies_->world, world.terrain);
    }
    const Player& player = world.state.player;
    bodies_->player = addDisc(
        bodies_->world,
        {.position = player.position, .radius = wallRadius(player.radius), .layer = playerLayer, .touches = wallLayer});
    for (const Monster& monster : world.state.monsters) {
        if (monster.flying) {
            bodies_->lend(world.state, monster, world.data.settings);
        }
    }
}

void Physics::step(World& world, MonsterList driven) {
    RunState& state = world.state;
    bodies_->takeBack(state);
    bodies_->lendToHardestHit(state, driven, world.data.settings);

    bodies_->followBalls(state);
    bodies_->player->SetLinearVelocity(toBox2d(state.player.velocity + state.player.knock));
    bodies_->player->ApplyLinearImpulseToCenter(
        toBox2d(std::exchange(state.player.pull, {}) * bodies_->player->GetMass()), true);
    for (const Bodies::Loan& loan : bodies_->loans) {
        const Monster& monster = state.monsters[loan.index];
        loan.body->SetLinearVelocity(toBox2d(monster.drive.value_or(monster.knock)));
        loan.body->SetLinearDamping(monster.drive ? 0 : toFloat(world.data.settings.knockbackDrag));
    }
    for (const b2Body* body = bodies_->world.GetBodyList(); body != nullptr && bodies_->walls; body = body->GetNext()) {
        if (body->GetType() == b2_dynamicBody) {
            bodies_->walls->cover(fromBox2d(body->GetPosition()), world.terrain);
        }
    }
    stepWorld(bodies_->world, world.terrain, bodies_->solver);
    for (const auto& [boss, body] : bodies_->balls) {
        Ball& ball = *state.findBoss(boss)->ball;
        ball.previous = std::exchange(ball.position, fromBox2d(body->GetPosition()));
        ball.velocity = fromBox2d(body->GetLinearVelocity());
    }

    state.player.position = fromBox2d(bodies_->player->GetPosition());
    for (const Bodies::Loan& loan : bodies_->loans) {
        Monster& monster = state.monsters[loan.index];
        const Vec2 position = fromBox2d(loan.body->GetPosition());
        // A heavy body can press a light one into a wall. The light one then stays where it was.
        const bool isOutside = monster.passesWalls || !world.terrain.isSolid(world.terrain.cellAt(position));
        monster.position = isOutside ? position : monster.position;
        if (monster.drive && isOutside) {
            monster.drive = monster.rebounds ? fromBox2d(loan.body->GetLinearVelocity()) : monster.drive;
            continue;
        }
        monster.knock = fromBox2d(loan.body->GetLinearVelocity());
        monster.flying = isOutside && length(monster.knock) >= settledSpeed;
        monster.knock = monster.flying ? monster.knock : Vec2{};
    }
}

} // namespace hs
