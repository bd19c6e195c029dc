#include "core/data/column_builder.h"
#include "core/data/rows.h"
#include "core/data/schema_tables.h"

namespace hs {

TableSchema schema_detail::constantTable() {
    using R = ConstantRow;
    return {TableId::Constant,
            "Constant",
            "Named numbers that any formula can use.",
            {
                column<&R::id>("ConstantId", CellType::Text, "The name by which formulas call it.").key(),
                column<&R::value>("Value", CellType::Ratio, "A number, or a formula over other constants.")
                    .standard()
                    .byDefault("0"),
            }};
}

TableSchema schema_detail::settingTable() {
    using enum CellType;
    return {TableId::Setting,
            "Setting",
            "Rules that hold for the whole game. A setting without a row has its default.",
            {
                column<&SettingRow::key>("Key", Text, "The setting's name.").key().alias("Name Setting SettingId"),
                column<&SettingRow::value>("Value", Text, "Its value.").standard().emptyMeans("its default"),
            }};
}

namespace {

using enum CellType;
using schema_detail::column;

std::vector<Column> fightSettings() {
    return {
        column<&Settings::aliveCapScope>(
            "AliveCapScope", Choice, "Whether MaxAliveCap and MinAlive count a row's monsters, or all of that monster.")
            .choices("Row Monster")
            .byDefault("Row"),
        column<&Settings::earlyClear>(
            "EarlyClear", Flag, "Whether a stage or a wave ends once nothing more is due and no monster is alive.")
            .byDefault("true"),
        column<&Settings::spawnMinDistance>("SpawnMinDistance", Number, "The inner edge of the spawn ring.")
            .unit("m")
            .range(0.5, 100)
            .byDefault("5"),
        column<&Settings::spawnMaxDistance>("SpawnMaxDistance", Number,
                                            "Its outer edge. A large shape may reach farther.")
            .unit("m")
            .range(0.5, 100)
            .byDefault("8"),
        column<&Settings::spawnMarkerSec>("SpawnMarkerSec", Duration,
                                          "How long a marker shows before its monster steps in.")
            .range(0, 60)
            .byDefault("0.8"),
        column<&Settings::clockWarnSec>("ClockWarnSec", Duration, "The clock turns red with this much time left.")
            .atLeast(0)
            .byDefault("10"),
        column<&Settings::clockPulse>("ClockPulse", Flag, "Whether the red clock pulses.").byDefault("true"),
        column<&Settings::clockBar>("ClockBar", Flag, "Whether the clock has a progress bar.").byDefault("true"),
        column<&Settings::clockEnd>("ClockEnd", Choice, "At the end the clock shows CLEAR! or FAILED, or is hidden.")
            .choices("Text Hidden")
            .byDefault("Text"),
        column<&Settings::doll>("Doll", Text, "The doll that plays.").references("Doll").emptyMeans("the first"),
        column<&Settings::levelDraws>("LevelDraws", Flag, "Whether a level-up earns a draw.").byDefault("true"),
        column<&Settings::cardsOffered>("CardsOffered", Integer, "Cards in one draw.").range(1, 5).byDefault("3"),
        column<&Settings::commonWeight>("CommonWeight", Number, "The weight of a common card in a draw.")
            .atLeast(0)
            .byDefault("10"),
        column<&Settings::rareWeight>("RareWeight", Number, "The weight of a rare card.").atLeast(0).byDefault("5"),
        column<&Settings::epicWeight>("EpicWeight", Number, "The weight of an epic card.").atLeast(0).byDefault("2"),
        column<&Settings::orbSpeed>("OrbSpeed", Number, "How much faster than the player an attracted orb flies.")
            .unit("m/s")
            .range(0.1, 200)
            .byDefault("8"),
        column<&Settings::orbMergeSec>("OrbMergeSec", Duration,
                                       "Orbs and coins that have lain this long merge with their like.")
            .range(0, 3600)
            .byDefault("5"),
        column<&Settings::orbMergeDistance>("OrbMergeDistance", Number, "How near two must be to merge. 0: none do.")
            .unit("m")
            .range(0, 100)
            .byDefault("1.5"),
        column<&Settings::staminaDelaySec>("StaminaDelaySec", Duration, "The rest before stamina comes back.")
            .range(0, 60)
            .byDefault("0.5"),
        column<&Settings::knockbackBodies>("KnockbackBodies", Integer,
                                           "How many of the hardest-hit monsters fly as Box2D bodies. The rest slide.")
            .range(0, 1024)
            .byDefault("64"),
        column<&Settings::knockbackDrag>("KnockbackDrag", Number,
                                         "How fast a knocked monster slows. It flies about speed ÷ drag metres.")
            .unit("per s")
            .range(0.5, 100)
            .byDefault("6"),
        column<&Settings::knockbackBounce>("KnockbackBounce", Ratio, "The share of its speed that it keeps off a wall.")
            .range(0, 1)
            .byDefault("0.6"),
    };
}

std::vector<Column> buildSettings() {
    return {
        column<&Settings::minDecks>("MinDecks", Integer, "The fewest decks that a player brings, if there are so many.")
            .range(0, 12)
            .byDefault("3"),
        column<&Settings::maxDecks>("MaxDecks", Integer, "The most.").range(1, 12).byDefault("4"),
        column<&Settings::drawRerolls>("DrawRerolls", Integer, "How often draws can be rerolled in one run.")
            .range(0, 1000)
            .byDefault("0"),
        column<&Settings::drawLock>("DrawLock", Flag,
                                    "Whether one card of a draw can be locked, and so kept for the next.")
            .byDefault("false"),
        column<&Settings::drawForGold>("DrawForGold", Flag, "Whether a draw can be passed for gold.")
            .byDefault("false"),
        column<&Settings::drawGold>("DrawGold", Number, "The gold that it then pays.").atLeast(0).byDefault("20"),
        column<&Settings::cardSlots>("CardSlots", Integer, "How many different cards can be held.")
            .range(1, 24)
            .emptyMeans("no limit"),
        column<&Settings::drawSwap>("DrawSwap", Flag,
                                    "Whether, with the slots full, a held card can be swapped out for a drawn one.")
            .byDefault("false"),
        column<&Settings::drawBank>("DrawBank", Flag,
                                    "Whether draws wait in a bank, to be spent later on cards, rerolls or gold.")
            .byDefault("false"),
        column<&Settings::critFactor>("CritFactor", Ratio, "A critical hit deals so many times its attack.")
            .range(0, 1000)
            .byDefault("2"),
        column<&Settings::darkSight>("DarkSight", Number,
                                     "Under darkness D the player sees, and weapons aim, (1 − D) times this far.")
            .unit("m")
            .range(1, 1000)
            .byDefault("12"),
        column<&Settings::actGrowth>("ActGrowth", Ratio,
                                     "Each act after the first adds this share to monsters' HP and attack.")
            .range(0, 1000)
            .byDefault("0.6"),
        column<&Settings::shopRelics>("ShopRelics", Integer, "How many of a shop's offers are relics.")
            .range(0, 5)
            .byDefault("1"),
    };
}

std::vector<Column> waveSettings() {
    return {
        column<&Settings::waveHpGrowth>("WaveHpGrowth", Ratio,
                                        "In wave N monsters have HP × (1 + this × (N − 1)), rounded. Bosses do not.")
            .range(0, 100)
            .byDefault("0.15"),
        column<&Settings::waveAttackGrowth>("WaveAttackGrowth", Ratio, "The same for their attack.")
            .range(0, 100)
            .byDefault("0.1"),
        column<&Settings::waveSpeedGrowth>("WaveSpeedGrowth", Ratio, "The same for their speed, not rounded.")
            .range(0, 100)
            .byDefault("0.05"),
        column<&Settings::waveHeal>("WaveHeal", Ratio, "The share of its max HP that the player regains between waves.")
            .range(0, 1)
            .byDefault("1"),
        column<&Settings::bossEveryWaves>("BossEveryWaves", Integer,
                                          "\"Add wave\" makes a boss wave of each multiple of this. 0: never.")
            .range(0, 1000)
            .byDefault("5"),
        column<&Settings::bossWaveSec>("BossWaveSec", Duration, "The default length of a boss wave.")
            .range(1, 3600)
            .byDefault("90"),
        column<&Settings::bonusWaveSec>("BonusWaveSec", Duration, "That of a bonus wave.")
            .range(1, 3600)
            .byDefault("20"),
        column<&Settings::survivalWaveSec>("SurvivalWaveSec", Duration, "That of a survival wave.")
            .range(1, 3600)
            .byDefault("120"),
        column<&Settings::waveGold>("WaveGold", Number, "Wave N pays N times this much gold.")
            .range(0, 1e9)
            .byDefault("50"),
        column<&Settings::waveXp>("WaveXp", Number, "Wave N pays N times this much experience.")
            .range(0, 1e9)
            .byDefault("100"),
        column<&Settings::noDamageBonus>("NoDamageBonus", Ratio,
                                         "More gold for a wave in which the player was not hurt.")
            .range(0, 100)
            .byDefault("0.5"),
        column<&Settings::fastClearBonus>("FastClearBonus", Ratio, "More gold for a wave that ended quickly.")
            .range(0, 100)
            .byDefault("0.3"),
        column<&Settings::fastClearShare>("FastClearShare", Ratio, "Quickly is within this share of its length.")
            .range(0, 1)
            .byDefault("0.5"),
        column<&Settings::fullClearBonus>("FullClearBonus", Ratio,
                                          "More experience for a wave with no monster culled or left.")
            .range(0, 100)
            .byDefault("0.2"),
        column<&Settings::bossGold>("BossGold", Number,
                                    "The B-th boss wave pays B times this much gold, on top and with no bonus.")
            .range(0, 1e9)
            .byDefault("500"),
        column<&Settings::bossDiamonds>("BossDiamonds", Integer, "It pays B times this many diamonds.")
            .range(0, 10000)
            .byDefault("5"),
        column<&Settings::bossChestsMin>("BossChestsMin", Integer,
                                         "The fewest chests that it gives. Each earns a draw.")
            .range(0, 100)
            .byDefault("1"),
        column<&Settings::bossChestsMax>("BossChestsMax", Integer, "The most chests.").range(0, 100).byDefault("3"),
        column<&Settings::bossItemPercent>("BossItemChance", Number, "Its chance of a card whose Source is Boss.")
            .percent()
            .byDefault("30"),
        column<&Settings::shopOffers>("ShopOffers", Integer, "Cards on sale at once. 0: there is no shop.")
            .range(0, 5)
            .byDefault("4"),
        column<&Settings::commonPrice>("CommonPrice", Number, "The price of a common card that has no Price.")
            .range(0, 1e9)
            .byDefault("35"),
        column<&Settings::rarePrice>("RarePrice", Number, "That of a rare card.").range(0, 1e9).byDefault("70"),
        column<&Settings::epicPrice>("EpicPrice", Number, "That of an epic card.").range(0, 1e9).byDefault("140"),
        column<&Settings::rerollPrice>("RerollPrice", Number, "The n-th reroll in one shop costs n times this.")
            .range(0, 1e9)
            .byDefault("8"),
        column<&Settings::priceGrowth>("PriceGrowth", Ratio, "After wave N prices are × (1 + this × (N − 1)), rounded.")
            .range(0, 100)
            .byDefault("0.6"),
        column<&Settings::priceStepSec>(
            "PriceStepSec", Duration,
            "For the prices of a shop in the field, each such time played before it appears counts as a wave.")
            .range(1, 86400)
            .byDefault("60"),
    };
}

std::vector<Column> balanceSettings() {
    return {
        column<&Settings::forecastTargets>("ForecastTargets", Number,
                                           "DPS curve: how many monsters one sword swing is taken to hit.")
            .atLeast(0)
            .byDefault("1.5"),
        column<&Settings::forecastDpsPerLevel>("ForecastDpsPerLevel", Ratio,
                                               "DPS curve: the growth for each level, as a share of the starting DPS.")
            .range(0, 1000)
            .byDefault("0.15"),
        column<&Settings::forecastDpsPerWave>(
            "ForecastDpsPerWave", Ratio,
            "DPS curve: the growth for each wave, which replaces that for levels in a Waves stage.")
            .range(0, 1000)
            .byDefault("0.2"),
        column<&Settings::forecastHpPerWave>("ForecastHpPerWave", Ratio,
                                             "The growth of the player's HP for each wave, in the growth chart.")
            .range(0, 1000)
            .byDefault("0.1"),
        column<&Settings::difficultyWindowSec>("DifficultyWindowSec", Duration,
                                               "The sliding window of the difficulty chart.")
            .range(1, 3600)
            .byDefault("30"),
        column<&Settings::targetTolerance>(
            "TargetTolerance", Ratio, "A wave this far or farther from its target count or difficulty gets a warning.")
            .range(0.01, 100)
            .byDefault("0.25"),
        column<&Settings::spikeFactor>(
            "SpikeFactor", Ratio, "So does a normal wave with more than this times the difficulty of the one before.")
            .range(1, 1000)
            .byDefault("2.5"),
        column<&Settings::dipFactor>("DipFactor", Ratio, "Or with less than this times.").range(0, 1).byDefault("0.5"),
        column<&Settings::silenceSec>("SilenceSec", Duration, "So does a gap this long between two firings.")
            .range(1, 86400)
            .byDefault("30"),
        column<&Settings::dodgeReactionSec>(
            "DodgeReactionSec", Duration,
            "The dodge check's player answers an attack no sooner than this after its first sign.")
            .range(0, 5)
            .byDefault("0.25"),
    };
}

std::vector<Column> soundSettings() {
    return {
        column<&Settings::musicFadeSec>("MusicFadeSec", Duration, "How long one track takes to fade into the next.")
            .range(0, 60)
            .byDefault("2"),
        column<&Settings::hitSound>(
            "HitSound", Text, "A weapon hits. Like the others, a built-in sound or an imported WAV; none is silent.")
            .names(AssetKind::Sound)
            .byDefault("hit"),
        column<&Settings::hurtSound>("HurtSound", Text, "The player is hurt.")
            .names(AssetKind::Sound)
            .byDefault("hurt"),
        column<&Settings::pickupSound>("PickupSound", Text, "Something is picked up.")
            .names(AssetKind::Sound)
            .byDefault("pickup"),
        column<&Settings::levelUpSound>("LevelUpSound", Text, "The player gains a level.")
            .names(AssetKind::Sound)
            .byDefault("level_up"),
        column<&Settings::warningSound>("WarningSound", Text, "An attack's warning appears.")
            .names(AssetKind::Sound)
            .byDefault("warning"),
        column<&Settings::blastSound>("BlastSound", Text, "An exploder blows up.")
            .names(AssetKind::Sound)
            .byDefault("slam"),
    };
}

} // namespace

const TableSchema& settingsSchema() {
    static const TableSchema schema = [] {
        TableSchema all{TableId::Setting, "Setting", "The settings.", {}};
        for (const std::vector<Column>& group : {fightSettings(), schema_detail::worldSettings(), buildSettings(),
                                                 waveSettings(), balanceSettings(), soundSettings()}) {
            all.columns.insert(all.columns.end(), group.begin(), group.end());
        }
        return all;
    }();
    return schema;
}

} // namespace hs
