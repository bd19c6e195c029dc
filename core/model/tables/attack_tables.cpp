// Weapons and monsters' attacks, which are made of the same parts; and the statuses that their hits leave.
#include "core/model/rows/monster_attack_row.h"
#include "core/model/rows/player_rows.h"
#include "core/model/rows/status_row.h"
#include "core/model/tables/declarations.h"
#include "core/model/tables/shared_columns.h"

#include <type_traits>

namespace hs::tables {

using enum CellType;

namespace {

using P = AttackParts;

/// The columns of the parts, for the table of `R`.
template <class R>
class PartColumns {
    using enum Motion;
    static constexpr bool ofMonster = std::is_same_v<R, MonsterAttackRow>;

    static ColumnOption either(const ColumnOption& weapon, const ColumnOption& monster) {
        return ofMonster ? monster : weapon;
    }
    static ColumnOption onlyMonster(const ColumnOption& option) {
        return either([](Column&) {}, option);
    }
    static ColumnOption onlyWeapon(const ColumnOption& option) {
        return either(option, [](Column&) {});
    }
    static ColumnOption inMotions(const std::vector<Motion>& motions) { return when(&P::motion, motions); }
    static ColumnOption unlessMotion(const std::vector<Motion>& motions) { return inMotions(allBut(motions)); }
    static ColumnOption onTimer() { return onlyMonster(andWhen(&MonsterAttackRow::time, {AttackTime::Timer})); }

public:
    static Column motion() {
        return columnIn<R, &P::motion>(
            "Motion", Choice,
            ofMonster
                ? Help::noop("What a shot does, as for a weapon. In a Dash the monster itself rushes ahead. A Split "
                             "leaves other monsters when it dies.")
                : Help::noop(
                      "What a shot does. Arc, Band, Circle and Beam hit at once. Straight and Homing fly, a Lob "
                      "rises and falls through monsters, a Throw flies over them and lands, a Return comes back, a "
                      "Bounce turns at walls, an Orbit circles, a Lying one waits for a touch, and a Zone burns the "
                      "ground."),
            either(presetBy(&WeaponRow::kind, "Straight",
                            {{"Arc", {WeaponKind::Sword}},
                             {"Return", {WeaponKind::Yoyo}},
                             {"Zone", {WeaponKind::Zone}},
                             {"Circle", {WeaponKind::Aura}},
                             {"Orbit", {WeaponKind::Orbit}}}),
                   byDefault("Straight")),
            onlyWeapon(without(Dash)), either(without(Motion::Split), without(Lob)), onlyMonster(isStandard));
    }

    /// When it attacks, and where to.
    static std::vector<Column> aiming() {
        return {
            columnIn<R, &P::cooldownSec>(
                "CooldownSec", Duration,
                ofMonster ? Help::noop("The time from the attack to its next wind-up.")
                          : Help::noop("The time between attacks. An Orbit with a LifetimeSec rests this long."),
                above(0), byDefault(ofMonster ? "2" : "1"), onlyMonster(unlessMotion({Motion::Split})), onTimer()),
            columnIn<R, &P::range>(
                "Range", Number,
                Help::noop(
                    "How far it aims, reaches or flies; or the radius of an Orbit, or of a Circle round its owner."),
                metres, range(0.1, 100), onlyMonster(unlessMotion({Motion::Split})),
                either(byDefault("7"),
                       presetBy(&P::motion, "9", {{"2", {Arc, Circle, Orbit}}, {"3", {Band}}, {"8", {Dash}}}))),
            columnIn<R, &P::aim>(
                "Aim", Choice,
                ofMonster ? Help::noop("At its target (Nearest), anywhere (Random), the way it walks (Facing), right "
                                       "and left in turn (Sides), at itself, or at AimDeg.")
                          : Help::noop(
                                "At a monster in Range (Nearest, Random, or Strongest by HP), the way the player last "
                                "walked (Facing), right and left in turn (Sides), at the player (Self), or at AimDeg."),
                presetBy(&P::motion, "Nearest", {{"Self", {Circle, Lying, ofMonster ? Zone : Circle}}}),
                onlyMonster(without(Aim::Strongest)), unlessMotion({Orbit, Motion::Split})),
            columnIn<R, &P::aimDeg>("AimDeg", Number, Help::noop("0 is right, 90 down and -90 up."), degrees,
                                    range(-360, 360), byDefault("0"), when(&P::aim, {Aim::Angle})),
            columnIn<R, &P::needsTarget>(
                "NeedsTarget", Flag, Help::noop("Whether it waits for a target in range, or fires on its timer."),
                presetBy(&P::motion, "true", {{"false", {Lying}}}), unlessMotion({Orbit, Motion::Split}), onTimer()),
            columnIn<R, &P::windupSec>(
                "WindupSec", Duration,
                ofMonster ? Help::noop("How long its warning shows. The aim is fixed as that begins.")
                          : Help::noop("The delay from the start of an attack to its first shot."),
                range(0, 60), unlessMotion({Orbit, Motion::Split}), byDefault(ofMonster ? "0.8" : "0")),
            columnIn<R, &P::bursts>("BurstCount", Integer, Help::noop("How often one attack repeats its whole layout."),
                                    range(1, 64), byDefault("1"), unlessMotion({Orbit, Dash, Motion::Split})),
            columnIn<R, &P::burstDelaySec>("BurstDelaySec", Duration,
                                           Help::noop("The time between two repeats, or two shots of a Stream."),
                                           range(0, 60), byDefault("0.1"), unlessMotion({Orbit, Dash, Motion::Split})),
        };
    }

    static std::vector<Column> layout() {
        using enum ShotLayout;
        return {
            columnIn<R, &P::layout>(
                "Layout", Choice,
                Help::noop("How several shots lie: a Fan, a Ring all round, a Line, a Scatter, one for each of several "
                           "Targets, or a Stream one after another."),
                presetBy(
                    &P::motion, "Fan",
                    {{"Ring", {Arc}}, {"One", {Circle}}, {"Stream", {Band, Lying}}, {"Targets", {Beam, Throw, Zone}}}),
                unlessMotion({Orbit, Dash, Motion::Split})),
            columnIn<R, &P::count>("ProjectileCount", Integer, Help::noop("How many shots, swings, zones or spirits."),
                                   range(1, 64), byDefault("1"), when(&P::layout, allBut<ShotLayout>({One})),
                                   inMotions({Orbit})),
            columnIn<R, &P::arcDeg>(
                "ArcDeg", Number,
                Help::noop("The width of an Arc or a Scatter, or the angle between two shots of a Fan."), degrees,
                range(0, 360), either(byDefault("12"), presetBy(&P::motion, "12", {{"90", {Arc}}})),
                when(&P::layout, {Fan, Scatter}), andWhen(&P::motion, allBut<Motion>({Circle, Throw, Lying, Zone})),
                when(&P::layout, {Fan}), andWhen(&P::aim, allBut<Aim>({Aim::Self})), inMotions({Arc})),
            columnIn<R, &P::spacing>("Spacing", Number,
                                     Help::noop("The gap between the shots of a Line; or, for shots that are put on a "
                                                "place, the radius of a Scatter or of a Ring round the owner."),
                                     metres, range(0, 100), byDefault("1"), when(&P::layout, {Line}),
                                     when(&P::layout, {Scatter}), andWhen(&P::motion, {Circle, Throw, Lying, Zone}),
                                     when(&P::layout, {Ring}), andWhen(&P::motion, {Circle, Throw, Lying, Zone}),
                                     andWhen(&P::aim, {Aim::Self})),
        };
    }

    static std::vector<Column> flight() {
        return {
            columnIn<R, &P::speed>(
                "Speed", Number, Help::noop("The speed of a shot."), metresPerSec, range(0.1, 200),
                inMotions({Straight, Homing, Lob, Throw, Return, Bounce, Orbit, Dash}),
                either(byDefault("12"), presetBy(&P::motion, "7", {{"10", {Dash}}, {"4", {Homing, Orbit}}}))),
            columnIn<R, &P::radius>(
                "Radius", Number,
                Help::noop("The size of a shot, a Zone or an aimed Circle; or half the width of a Band or a Beam."),
                metres, range(0.01, 20), unlessMotion({Arc, Circle, Dash, Motion::Split}), inMotions({Circle}),
                andWhen(&P::aim, allBut<Aim>({Aim::Self})),
                either(byDefault("0.2"),
                       presetBy(&P::motion, "0.18", {{"1.2", {Circle, Throw, Zone}}, {"0.4", {Band, Lying}}}))),
            columnIn<R, &P::lifetimeSec>(
                "LifetimeSec", Duration,
                Help::noop("How long a shot lasts. Without one it flies its Range, and an Orbit never rests."),
                range(0.05, 600), inMotions({Straight, Homing, Bounce, Orbit, Lying}), emptyMeans(Help::noop("none")),
                presetBy(&P::motion, "", {{"3", {Homing, Bounce}}, {"10", {Lying}}})),
            columnIn<R, &P::turnDegPerSec>("TurnDeg", Number, Help::noop("How far it can turn in a second."), degrees,
                                           range(0, 10'000), byDefault(ofMonster ? "60" : "360"), inMotions({Homing})),
            columnIn<R, &P::height>("Height", Number, Help::noop("How high it rises."), metres, range(0, 100),
                                    byDefault("3"), inMotions({Lob, Throw})),
            columnIn<R, &P::bouncesOff>("BouncesOff", Choice, Help::noop("Walls alone, or the edges of the View too."),
                                        byDefault("View"), inMotions({Bounce})),
            columnIn<R, &P::armSec>(
                "ArmSec", Duration,
                Help::noop(
                    "For so long a touch does not set it off. At the end of its LifetimeSec it goes off anyway."),
                range(0, 600), byDefault("0.5"), inMotions({Lying})),
            columnIn<R, &P::rehitSec>("RehitSec", Duration,
                                      Help::noop("The time between one spirit's hits on one target."), range(0.05, 600),
                                      emptyMeans(Help::noop("its cooldown")), inMotions({Orbit})),
            columnIn<R, &P::passesWalls>("PassesWalls", Flag,
                                         Help::noop("Whether it aims, flies and hits through walls."),
                                         byDefault("false"), onlyMonster(unlessMotion({Motion::Split}))),
        };
    }

    /// For weapons only: monsters have one foe, or two.
    static std::vector<Column> throughMany() {
        return {
            columnIn<R, &P::pierce>("Pierce", Integer, Help::noop("How many monsters a shot passes through."),
                                    range(0, 1000), byDefault("0"), inMotions({Beam, Straight, Homing, Lob})),
            columnIn<R, &P::chain>("Chain", Integer,
                                   Help::noop("How often a hit jumps on to the nearest other monster."), range(0, 100),
                                   byDefault("0"), unlessMotion({Zone})),
            columnIn<R, &P::chainRange>("ChainRange", Number, Help::noop("The longest jump."), metres, range(0.1, 100),
                                        byDefault("3"), unlessMotion({Zone})),
            columnIn<R, &P::chainFalloff>("ChainFalloff", Ratio,
                                          Help::noop("The share of the damage that each jump loses: 0.2 or 20%."),
                                          range(0, 1), byDefault("0.2"), unlessMotion({Zone})),
            columnIn<R, &P::chainFloor>("ChainFloor", Ratio,
                                        Help::noop("No jump deals less than this share of the first hit."), range(0, 1),
                                        byDefault("0"), unlessMotion({Zone})),
        };
    }

    static std::vector<Column> onHit() {
        return {
            columnIn<R, &P::knockback>("Knockback", Number, Help::noop("The impulse of a hit."),
                                       unit(Help::noop("N·s")), range(0, 1e6), byDefault(ofMonster ? "0" : "2"),
                                       onlyMonster(unlessMotion({Motion::Split}))),
            columnIn<R, &P::blastRadius>("BlastRadius", Number,
                                         Help::noop("Where it hits or ends, it also hits all others this near."),
                                         metres, range(0, 100), byDefault("0"), unlessMotion({Zone, Motion::Split})),
            columnIn<R, &P::blastFactor>("BlastFactor", Ratio,
                                         Help::noop("The blast deals the hit's damage times this."), range(0, 1000),
                                         byDefault("1"), whenFilled(&P::blastRadius)),
            columnIn<R, &P::zoneRadius>("ZoneRadius", Number,
                                        Help::noop("Where it first hits or ends, it leaves a zone of this size."),
                                        metres, range(0, 20), byDefault("0"), unlessMotion({Zone, Motion::Split})),
            columnIn<R, &P::zoneFactor>("ZoneFactor", Ratio,
                                        Help::noop("Each hit of that zone deals the damage times this."),
                                        range(0, 1000), byDefault("1"), whenFilled(&P::zoneRadius)),
            columnIn<R, &P::durationSec>("DurationSec", Duration, Help::noop("How long a zone lasts."),
                                         range(0.05, 600), byDefault("3"), inMotions({Zone}),
                                         whenFilled(&P::zoneRadius)),
            columnIn<R, &P::tickSec>("TickSec", Duration, Help::noop("The time between its hits."), range(0.05, 600),
                                     byDefault("0.5"), inMotions({Zone}), whenFilled(&P::zoneRadius)),
            columnIn<R, &P::status>("StatusId", Text, Help::noop("The status that a hit leaves."),
                                    references(TableId::Status), emptyMeans(Help::noop("none")),
                                    onlyMonster(unlessMotion({Motion::Split}))),
            columnIn<R, &P::statusPercent>("StatusChance", Number, Help::noop("The chance that it does."), percent,
                                           byDefault("100"), whenFilled(&P::status)),
            columnIn<R, &P::lifeSteal>(
                "LifeSteal", Ratio, Help::noop("The share of the HP taken that heals the attacker: 0.1 or 10%."),
                range(0, 100), byDefault("0"), onlyMonster(unlessMotion({Motion::Split})), onTimer()),
        };
    }

    static std::vector<Column> look() {
        return {
            columnIn<R, &P::sprite>("Sprite", Text, Help::noop("The picture of a shot."), namesAsset(AssetKind::Sprite),
                                    byDefault(ofMonster ? "spit" : "bolt"),
                                    inMotions({Straight, Homing, Lob, Throw, Return, Bounce, Orbit, Lying})),
            columnIn<R, &P::color>("Color", Color, Help::noop("The colour of its areas and its glow: #RRGGBB."),
                                   emptyMeans(Help::noop("automatic")),
                                   onlyMonster(unlessMotion({Dash, Motion::Split}))),
        };
    }
};

} // namespace

TableSchema weaponTable() {
    using R = WeaponRow;
    using Parts = PartColumns<R>;
    return {
        TableId::Weapon,
        Help::noop("Weapons, which aim and fire by themselves. Each is made of parts that combine freely."),
        concatenated(
            {{columnIn<R, &R::id>("WeaponId", Text, Help::noop("The name by which dolls and cards call it."), isKey),
              column<&R::name>("Name", Text, Help::noop("The name on cards."), emptyMeans(Help::noop("its id"))),
              column<&R::kind>("Kind", Choice, Help::noop("A preset, which fills the parts that the row leaves empty."),
                               byDefault("Projectile")),
              Parts::motion(),
              column<&R::attack>("Attack", Number, Help::noop("Damage of one hit, before the monster's defence."),
                                 alias("AttackDamage Damage"), atLeast(0), byDefault("10"))},
             Parts::aiming(),
             Parts::layout(),
             Parts::flight(),
             Parts::throughMany(),
             Parts::onHit(),
             {column<&R::critChance>("CritChance", Ratio, Help::noop("The chance of a critical hit: 0.1 or 10%."),
                                     range(0, 1), byDefault("0")),
              column<&R::givenMaxLevel>("MaxLevel", Integer, Help::noop("The highest level to which upgrades take it."),
                                        range(1, 100), byDefault("5"),
                                        emptyMeans(Help::noop("its last WeaponLevel, or 5"))),
              column<&R::givenAttackPerLevel>(
                  "AttackPerLevel", Ratio, Help::noop("Each level after the first adds this share of its Attack."),
                  range(0, 100), byDefault("0.25"), emptyMeans(Help::noop("0 with WeaponLevel, or 0.25"))),
              column<&R::levelWeight>("LevelWeight", Number,
                                      Help::noop("With WeaponLevel rows: the weight of its next level in a draw."),
                                      range(0, 1e9), emptyMeans(Help::noop("a common card's"))),
              column<&R::tags>("Tags", List,
                               Help::noop("Tags that modifiers can target, and its elements: melee|fire."))},
             Parts::look(),
             {column<&R::icon>("Icon", Text, Help::noop("Its picture in the HUD."), namesAsset(AssetKind::Sprite),
                               byDefault("icon_wand"))}})};
}

TableSchema monsterAttackTable() {
    using R = MonsterAttackRow;
    using Parts = PartColumns<R>;
    const ColumnOption splits = when(&P::motion, {Motion::Split});
    const ColumnOption attacks = when(&P::motion, allBut<Motion>({Motion::Split}));
    const ColumnOption onTimer = when(&R::time, {AttackTime::Timer});
    const ColumnOption windsUp = andWhen(&P::motion, allBut<Motion>({Motion::Orbit}));
    return {TableId::MonsterAttack,
            Help::noop("What monsters do on a timer and when they die, on top of what their Behavior brings. A monster "
                       "may have any number of rows."),
            concatenated(
                {{column<&R::monster>("MonsterId", Text, Help::noop("The monster that has this attack."), isKey,
                                      references(TableId::Monster)),
                  Parts::motion(),
                  column<&R::time>("When", Choice, Help::noop("On its own Timer, or at the monster's Death."),
                                   presetBy(&P::motion, "Timer", {{"Death", {Motion::Split}}}), attacks),
                  column<&R::damageFactor>("DamageFactor", Ratio,
                                           Help::noop("A hit deals the monster's Attack times this."), range(0, 1000),
                                           byDefault("1"), attacks)},
                 Parts::aiming(),
                 {column<&R::startDistance>(
                      "StartDistance", Number, Help::noop("How near its target must be for it to begin."), metres,
                      range(0, 1000), emptyMeans(Help::noop("its Range")), whenFilled(&P::needsTarget)),
                  column<&R::firstAfterSec>("FirstAfterSec", Duration,
                                            Help::noop("It does not begin until the monster has been there this long."),
                                            range(0, 86'400), byDefault("0"), onTimer),
                  column<&R::keepsMoving>("KeepsMoving", Flag,
                                          Help::noop("Whether the monster walks on during the wind-up."),
                                          byDefault("false"), onTimer, windsUp),
                  column<&R::recoverSec>("RecoverSec", Duration, Help::noop("How long it stands after the attack."),
                                         range(0, 60), byDefault("0"), when(&R::afterwards, {Afterwards::Lives})),
                  column<&R::afterwards>(
                      "Afterwards", Choice,
                      Help::noop("Whether the attack kills the monster, and whether it then drops its loot."),
                      byDefault("Lives"), onTimer, windsUp)},
                 Parts::layout(),
                 Parts::flight(),
                 Parts::onHit(),
                 Parts::look(),
                 {columnIn<R, &R::split, &Split::into>(
                      "SplitInto", Text, Help::noop("The monster that it splits into."), references(TableId::Monster),
                      emptyMeans(Help::noop("small copies")), splits),
                  columnIn<R, &R::split, &Split::count>("SplitCount", Integer, Help::noop("How many it splits into."),
                                                        range(0, 16), byDefault("2"), splits),
                  columnIn<R, &R::split, &Split::scale>(
                      "SplitScale", Ratio, Help::noop("With no SplitInto: their share of its HP, bulk and drops."),
                      range(0.05, 1), byDefault("0.5"), splits)}}),
            false};
}

TableSchema statusTable() {
    using R = StatusRow;
    const ColumnOption namesBearers = mayName({TableId::Monster, TableId::Doll});
    return {
        TableId::Status,
        Help::noop(
            "What a hit can leave on one monster or on the player. A new hit renews its length, and adds a stack."),
        namedColumns<R>(
            "StatusId", "status_slow",
            {column<&R::durationSec>("DurationSec", Duration, Help::noop("How long it lasts."), isStandard,
                                     range(0.05, 3600), byDefault("2")),
             column<&R::slow>("Slow", Ratio,
                              Help::noop("The share of the bearer's speed that each stack takes: 0.3 or 30%."),
                              range(0, 1), byDefault("0")),
             column<&R::freezes>("Freezes", Flag, Help::noop("Whether the bearer can neither move nor attack."),
                                 byDefault("false")),
             column<&R::damagePerSec>("DamagePerSec", Number,
                                      Help::noop("The damage a second of each stack. It grows as the attacker's attack "
                                                 "does, and passes Armor and dodging."),
                                      unit(Help::noop("HP/s")), atLeast(0), byDefault("0")),
             column<&R::tickSec>("TickSec", Duration, Help::noop("The time between two parts of that damage."),
                                 range(0.05, 600), byDefault("0.5"), whenFilled(&R::damagePerSec)),
             column<&R::tags>("Tags", List,
                              Help::noop("The elements of that damage, which modifiers can resist: poison."),
                              whenFilled(&R::damagePerSec)),
             column<&R::vulnerability>("Vulnerability", Ratio,
                                       Help::noop("How much more damage the bearer takes for each stack: 0.25 or 25%."),
                                       range(0, 100), byDefault("0")),
             column<&R::maxStacks>("MaxStacks", Integer, Help::noop("The most stacks on one bearer."), range(1, 1000),
                                   byDefault("1")),
             column<&R::immuneTags>("ImmuneTags", List,
                                    Help::noop("It is never put on what has one of these ids or tags: boss|undead."),
                                    namesBearers),
             column<&R::resistTags>("ResistTags", List, Help::noop("On what has one of these, it is shorter."),
                                    namesBearers),
             column<&R::resistance>("Resistance", Ratio, Help::noop("The share by which it is."), range(0, 1),
                                    byDefault("0.5"), whenFilled(&R::resistTags)),
             column<&R::color>("Color", Color, Help::noop("The tint of its bearer: #RRGGBB."), byDefault("#8fd0ff"))},
            Help::noop("from its parts"))};
}

} // namespace hs::tables
