#include "core/model/rows/settings.h"
#include "core/model/tables/declarations.h"
#include "core/model/tables/shared_columns.h"

namespace hs::tables {

using enum CellType;

TableSchema constantTable() {
    using R = ConstantRow;
    return {TableId::Constant,
            Help::noop("Named numbers that any formula can use."),
            {
                column<&R::id>("ConstantId", Text, Help::noop("The name by which formulas call it."), isKey),
                column<&R::value>("Value", Ratio, Help::noop("A number, or a formula over other constants."),
                                  isStandard, byDefault("0")),
            }};
}

TableSchema settingTable() {
    return {TableId::Setting,
            Help::noop("Rules that hold for the whole game. A setting without a row has its default."),
            {
                column<&SettingRow::key>("Key", Text, Help::noop("The setting's name."), isKey,
                                         alias("Name Setting SettingId")),
                column<&SettingRow::value>("Value", Text, Help::noop("Its value."), isStandard,
                                           emptyMeans(Help::noop("its default"))),
            }};
}

namespace {

std::vector<Column> fightSettings() {
    return {
        column<&Settings::aliveCapScope>(
            "AliveCapScope", Choice,
            Help::noop(
                "Whether MaxAliveCap and MinAlive count a row's monsters, all of that monster, or all in the stage."),
            byDefault("Row")),
        column<&Settings::earlyClear>(
            "EarlyClear", Flag,
            Help::noop("Whether a stage or a wave ends once nothing more is due and no monster is alive."),
            byDefault("true")),
        column<&Settings::spawnMinDistance>("SpawnMinDistance", Number, Help::noop("The inner edge of the spawn ring."),
                                            metres, range(0.5, 100), byDefault("5")),
        column<&Settings::spawnMaxDistance>("SpawnMaxDistance", Number,
                                            Help::noop("Its outer edge. A large shape may reach farther."), metres,
                                            range(0.5, 100), byDefault("8")),
        column<&Settings::spawnMarkerSec>("SpawnMarkerSec", Duration,
                                          Help::noop("How long a marker shows before its monster steps in."),
                                          range(0, 60), byDefault("0.8"), neutral("0")),
        column<&Settings::clockWarnSec>("ClockWarnSec", Duration,
                                        Help::noop("The clock turns red with this much time left."), atLeast(0),
                                        byDefault("10")),
        column<&Settings::clockPulse>("ClockPulse", Flag, Help::noop("Whether the red clock pulses."),
                                      byDefault("true")),
        column<&Settings::clockBar>("ClockBar", Flag, Help::noop("Whether the clock has a progress bar."),
                                    byDefault("true")),
        column<&Settings::clockEnd>("ClockEnd", Choice,
                                    Help::noop("At the end the clock shows CLEAR! or FAILED, or is hidden."),
                                    byDefault("Text")),
        column<&Settings::doll>("Doll", Text, Help::noop("The doll that plays."), references(TableId::Doll),
                                emptyMeans(Help::noop("the first"))),
        column<&Settings::levelDraws>("LevelDraws", Flag, Help::noop("Whether a level-up earns a draw."),
                                      byDefault("true")),
        column<&Settings::cardsOffered>("CardsOffered", Integer, Help::noop("Cards in one draw."), range(1, 5),
                                        byDefault("3")),
        column<&Settings::commonWeight>("CommonWeight", Number, Help::noop("The weight of a common card in a draw."),
                                        atLeast(0), byDefault("10")),
        column<&Settings::rareWeight>("RareWeight", Number, Help::noop("The weight of a rare card."), atLeast(0),
                                      byDefault("5")),
        column<&Settings::epicWeight>("EpicWeight", Number, Help::noop("The weight of an epic card."), atLeast(0),
                                      byDefault("2")),
        column<&Settings::orbSpeed>("OrbSpeed", Number,
                                    Help::noop("How much faster than the player an attracted orb flies."), metresPerSec,
                                    range(0.1, 200), byDefault("8")),
        column<&Settings::orbMergeSec>("OrbMergeSec", Duration,
                                       Help::noop("Orbs and coins that have lain this long merge with their like."),
                                       range(0, 3600), byDefault("5")),
        column<&Settings::orbMergeDistance>("OrbMergeDistance", Number,
                                            Help::noop("How near two must be to merge. 0: none do."), metres,
                                            range(0, 100), byDefault("1.5")),
        column<&Settings::staminaDelaySec>("StaminaDelaySec", Duration,
                                           Help::noop("The rest before stamina comes back."), range(0, 60),
                                           byDefault("0.5")),
        column<&Settings::knockbackBodies>(
            "KnockbackBodies", Integer,
            Help::noop("How many of the hardest-hit monsters fly as Box2D bodies. The rest slide."), range(0, 1024),
            byDefault("64")),
        column<&Settings::knockbackDrag>(
            "KnockbackDrag", Number,
            Help::noop("How fast a knocked monster slows. It flies about speed ÷ drag metres."), perSec,
            range(0.5, 100), byDefault("6")),
        column<&Settings::knockbackBounce>("KnockbackBounce", Ratio,
                                           Help::noop("The share of its speed that it keeps off a wall."), range(0, 1),
                                           byDefault("0.6")),
    };
}

std::vector<Column> attackSettings() {
    return {
        column<&Settings::areaReach>(
            "AreaReach", Choice, Help::noop("Whether a range or an area must reach a target's edge, or its centre."),
            byDefault("Edge")),
        column<&Settings::viewWidth>(
            "ViewWidth", Number,
            Help::noop("The most that the player sees across. Shots can bounce off the view's edges."), metres,
            range(4, 200), byDefault("30")),
        column<&Settings::viewHeight>("ViewHeight", Number, Help::noop("The same from top to bottom."), metres,
                                      range(4, 200), byDefault("17")),
        column<&Settings::leastDamage>("LeastDamage", Number, Help::noop("Armor takes no hit below this."), atLeast(0),
                                       byDefault("1")),
        column<&Settings::mostDodge>("MostDodge", Ratio, Help::noop("The highest that the dodge chance can be."),
                                     range(0, 1), byDefault("0.6")),
        column<&Settings::reviveHeal>("ReviveHeal", Ratio,
                                      Help::noop("The share of max HP with which a revival begins."), range(0.01, 1),
                                      byDefault("0.5")),
        column<&Settings::reviveInvulnerableSec>("ReviveInvulnerableSec", Duration,
                                                 Help::noop("How long nothing can hurt the player then."), range(0, 60),
                                                 byDefault("2")),
        column<&Settings::orbLifetimeSec>("OrbLifetimeSec", Duration,
                                          Help::noop("How long the orbs and coins of a monster's Xp and Gold lie."),
                                          range(0.1, 86'400), emptyMeans(Help::noop("for ever"))),
    };
}

std::vector<Column> buildSettings() {
    return {
        column<&Settings::chestOffers>(
            "ChestOffers", Choice,
            Help::noop("What a chest's draw offers: any card, or the next levels of what is held while there are any."),
            byDefault("Any")),
        column<&Settings::minDecks>("MinDecks", Integer,
                                    Help::noop("The fewest decks that a player brings, if there are so many."),
                                    range(0, 12), byDefault("3")),
        column<&Settings::maxDecks>("MaxDecks", Integer, Help::noop("The most."), range(1, 12), byDefault("4")),
        column<&Settings::drawRerolls>("DrawRerolls", Integer,
                                       Help::noop("How often draws can be rerolled in one run."), range(0, 1000),
                                       byDefault("0")),
        column<&Settings::drawLock>("DrawLock", Flag,
                                    Help::noop("Whether one card of a draw can be locked, and so kept for the next."),
                                    byDefault("false")),
        column<&Settings::drawForGold>("DrawForGold", Flag, Help::noop("Whether a draw can be passed for gold."),
                                       byDefault("false")),
        column<&Settings::drawGold>("DrawGold", Number, Help::noop("The gold that it then pays."), atLeast(0),
                                    byDefault("20")),
        column<&Settings::cardSlots>("CardSlots", Integer, Help::noop("How many different cards can be held."),
                                     range(1, 24), emptyMeans(Help::noop("no limit"))),
        column<&Settings::drawSwap>(
            "DrawSwap", Flag,
            Help::noop("Whether, with the slots full, a held card can be swapped out for a drawn one."),
            byDefault("false")),
        column<&Settings::drawBank>(
            "DrawBank", Flag, Help::noop("Whether draws wait in a bank, to be spent later on cards, rerolls or gold."),
            byDefault("false")),
        column<&Settings::critFactor>("CritFactor", Ratio, Help::noop("A critical hit deals so many times its attack."),
                                      range(0, 1000), byDefault("2")),
        column<&Settings::darkSight>(
            "DarkSight", Number,
            Help::noop("Under darkness D the player sees, and weapons aim, (1 − D) times this far."), metres,
            range(1, 1000), byDefault("12")),
        column<&Settings::actGrowth>("ActGrowth", Ratio,
                                     Help::noop("Each act after the first adds this share to monsters' HP and attack."),
                                     range(0, 1000), byDefault("0.6"), neutral("0")),
        column<&Settings::shopRelics>("ShopRelics", Integer, Help::noop("How many of a shop's offers are relics."),
                                      range(0, 5), byDefault("1")),
    };
}

std::vector<Column> waveSettings() {
    return {
        column<&Settings::waveHpGrowth>(
            "WaveHpGrowth", Ratio,
            Help::noop("In wave N monsters have HP × (1 + this × (N − 1)), rounded. Bosses do not."), range(0, 100),
            byDefault("0.15"), neutral("0")),
        column<&Settings::waveAttackGrowth>("WaveAttackGrowth", Ratio, Help::noop("The same for their attack."),
                                            range(0, 100), byDefault("0.1"), neutral("0")),
        column<&Settings::waveSpeedGrowth>("WaveSpeedGrowth", Ratio,
                                           Help::noop("The same for their speed, not rounded."), range(0, 100),
                                           byDefault("0.05"), neutral("0")),
        column<&Settings::waveHeal>("WaveHeal", Ratio,
                                    Help::noop("The share of its max HP that the player regains between waves."),
                                    range(0, 1), byDefault("1"), neutral("0")),
        column<&Settings::bossEveryWaves>(
            "BossEveryWaves", Integer, Help::noop("\"Add wave\" makes a boss wave of each multiple of this. 0: never."),
            range(0, 1000), byDefault("5"), neutral("0")),
        column<&Settings::bossWaveSec>("BossWaveSec", Duration, Help::noop("The default length of a boss wave."),
                                       range(1, 3600), byDefault("90")),
        column<&Settings::bonusWaveSec>("BonusWaveSec", Duration, Help::noop("That of a bonus wave."), range(1, 3600),
                                        byDefault("20")),
        column<&Settings::survivalWaveSec>("SurvivalWaveSec", Duration, Help::noop("That of a survival wave."),
                                           range(1, 3600), byDefault("120")),
        column<&Settings::waveGold>("WaveGold", Number, Help::noop("Wave N pays N times this much gold."),
                                    range(0, 1e9), byDefault("50"), neutral("0")),
        column<&Settings::waveXp>("WaveXp", Number, Help::noop("Wave N pays N times this much experience."),
                                  range(0, 1e9), byDefault("100"), neutral("0")),
        column<&Settings::noDamageBonus>("NoDamageBonus", Ratio,
                                         Help::noop("More gold for a wave in which the player was not hurt."),
                                         range(0, 100), byDefault("0.5")),
        column<&Settings::fastClearBonus>("FastClearBonus", Ratio,
                                          Help::noop("More gold for a wave that ended quickly."), range(0, 100),
                                          byDefault("0.3")),
        column<&Settings::fastClearShare>("FastClearShare", Ratio,
                                          Help::noop("Quickly is within this share of its length."), range(0, 1),
                                          byDefault("0.5")),
        column<&Settings::fullClearBonus>("FullClearBonus", Ratio,
                                          Help::noop("More experience for a wave with no monster culled or left."),
                                          range(0, 100), byDefault("0.2")),
        column<&Settings::bossGold>(
            "BossGold", Number, Help::noop("The B-th boss wave pays B times this much gold, on top and with no bonus."),
            range(0, 1e9), byDefault("500"), neutral("0")),
        column<&Settings::bossDiamonds>("BossDiamonds", Integer, Help::noop("It pays B times this many diamonds."),
                                        range(0, 10000), byDefault("5"), neutral("0")),
        column<&Settings::bossChestsMin>("BossChestsMin", Integer,
                                         Help::noop("The fewest chests that it gives. Each earns a draw."),
                                         range(0, 100), byDefault("1"), neutral("0")),
        column<&Settings::bossChestsMax>("BossChestsMax", Integer, Help::noop("The most chests."), range(0, 100),
                                         byDefault("3"), neutral("0")),
        column<&Settings::bossItemPercent>("BossItemChance", Number,
                                           Help::noop("Its chance of a card whose Source is Boss."), percent,
                                           byDefault("30"), neutral("0")),
        column<&Settings::shopOffers>("ShopOffers", Integer, Help::noop("Cards on sale at once. 0: there is no shop."),
                                      range(0, 5), byDefault("4"), neutral("0")),
        column<&Settings::commonPrice>("CommonPrice", Number,
                                       Help::noop("The price of a common card that has no Price."), range(0, 1e9),
                                       byDefault("35")),
        column<&Settings::rarePrice>("RarePrice", Number, Help::noop("That of a rare card."), range(0, 1e9),
                                     byDefault("70")),
        column<&Settings::epicPrice>("EpicPrice", Number, Help::noop("That of an epic card."), range(0, 1e9),
                                     byDefault("140")),
        column<&Settings::rerollPrice>("RerollPrice", Number,
                                       Help::noop("The n-th reroll in one shop costs n times this."), range(0, 1e9),
                                       byDefault("8")),
        column<&Settings::priceGrowth>("PriceGrowth", Ratio,
                                       Help::noop("After wave N prices are × (1 + this × (N − 1)), rounded."),
                                       range(0, 100), byDefault("0.6")),
        column<&Settings::priceStepSec>(
            "PriceStepSec", Duration,
            Help::noop(
                "For the prices of a shop in the field, each such time played before it appears counts as a wave."),
            range(1, 86400), byDefault("60")),
    };
}

std::vector<Column> balanceSettings() {
    return {
        column<&Settings::forecastTargets>("ForecastTargets", Number,
                                           Help::noop("How many monsters one sword swing is taken to hit, when bots, "
                                                      "the announcer and PlayerDps weigh a weapon."),
                                           atLeast(0), byDefault("1.5")),
        column<&Settings::forecastDpsPerWave>("ForecastDpsPerWave", Ratio,
                                              Help::noop("The intended growth of the player's DPS for each wave, which "
                                                         "the growth chart draws beside the played one."),
                                              range(0, 1000), byDefault("0.2")),
        column<&Settings::forecastHpPerWave>("ForecastHpPerWave", Ratio,
                                             Help::noop("The intended growth of the player's HP for each wave."),
                                             range(0, 1000), byDefault("0.1")),
        column<&Settings::difficultyWindowSec>("DifficultyWindowSec", Duration,
                                               Help::noop("The sliding window of danger, the score and DPS needed."),
                                               range(1, 3600), byDefault("30")),
        column<&Settings::targetTolerance>(
            "TargetTolerance", Ratio,
            Help::noop("A wave this far or farther from its target count or difficulty gets a warning."),
            range(0.01, 100), byDefault("0.25")),
        column<&Settings::spikeFactor>(
            "SpikeFactor", Ratio,
            Help::noop("So does a normal wave with more than this times the danger of the one before."), range(1, 1000),
            byDefault("2.5")),
        column<&Settings::dipFactor>("DipFactor", Ratio, Help::noop("Or with less than this times."), range(0, 1),
                                     byDefault("0.5")),
        column<&Settings::silenceSec>("SilenceSec", Duration,
                                      Help::noop("So does a gap this long between two firings."), range(1, 86400),
                                      byDefault("30")),
        column<&Settings::dodgeReactionSec>(
            "DodgeReactionSec", Duration,
            Help::noop("The dodge check's player answers an attack no sooner than this after its first sign."),
            range(0, 5), byDefault("0.25")),
    };
}

std::vector<Column> soundSettings() {
    return {
        column<&Settings::musicFadeSec>("MusicFadeSec", Duration,
                                        Help::noop("How long one track takes to fade into the next."), range(0, 60),
                                        byDefault("2")),
        column<&Settings::hitSound>(
            "HitSound", Text,
            Help::noop("A weapon hits. Like the others, a built-in sound or an imported WAV; none is silent."),
            namesAsset(AssetKind::Sound), byDefault("hit")),
        column<&Settings::hurtSound>("HurtSound", Text, Help::noop("The player is hurt."), namesAsset(AssetKind::Sound),
                                     byDefault("hurt")),
        column<&Settings::pickupSound>("PickupSound", Text, Help::noop("Something is picked up."),
                                       namesAsset(AssetKind::Sound), byDefault("pickup")),
        column<&Settings::levelUpSound>("LevelUpSound", Text, Help::noop("The player gains a level."),
                                        namesAsset(AssetKind::Sound), byDefault("level_up")),
        column<&Settings::warningSound>("WarningSound", Text, Help::noop("An attack's warning appears."),
                                        namesAsset(AssetKind::Sound), byDefault("warning")),
        column<&Settings::blastSound>("BlastSound", Text, Help::noop("A blast or a bomb goes off."),
                                      namesAsset(AssetKind::Sound), byDefault("slam")),
    };
}

} // namespace

std::vector<Column> settingColumns() {
    return concatenated({fightSettings(), attackSettings(), worldSettings(), buildSettings(), waveSettings(),
                         balanceSettings(), soundSettings()});
}

} // namespace hs::tables
