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

const TableSchema& settingsSchema() {
    using enum CellType;
    using schema_detail::column;
    using S = Settings;
    static const TableSchema schema{
        TableId::Setting,
        "Setting",
        "The settings.",
        {
            column<&S::aliveCapScope>(
                "AliveCapScope", Choice,
                "Whether MaxAliveCap and MinAlive count a row's monsters, or all of that monster.")
                .choices("Row Monster")
                .byDefault("Row"),
            column<&S::earlyClear>("EarlyClear", Flag,
                                   "Whether a stage is cleared once every spawner is finished and no monster is alive.")
                .byDefault("true"),
            column<&S::spawnMinDistance>("SpawnMinDistance", Number, "The inner edge of the spawn ring.")
                .unit("m")
                .range(0.5, 100)
                .byDefault("5"),
            column<&S::spawnMaxDistance>("SpawnMaxDistance", Number, "Its outer edge. A large shape may reach farther.")
                .unit("m")
                .range(0.5, 100)
                .byDefault("8"),
            column<&S::spawnMarkerSec>("SpawnMarkerSec", Duration,
                                       "How long a marker shows before its monster steps in.")
                .range(0, 60)
                .byDefault("0.8"),
            column<&S::clockWarnSec>("ClockWarnSec", Duration, "The clock turns red with this much time left.")
                .atLeast(0)
                .byDefault("10"),
            column<&S::clockPulse>("ClockPulse", Flag, "Whether the red clock pulses.").byDefault("true"),
            column<&S::clockBar>("ClockBar", Flag, "Whether the clock has a progress bar.").byDefault("true"),
            column<&S::clockEnd>("ClockEnd", Choice, "At the end the clock shows CLEAR! or FAILED, or is hidden.")
                .choices("Text Hidden")
                .byDefault("Text"),
            column<&S::doll>("Doll", Text, "The doll that plays.").references("Doll").emptyMeans("the first"),
            column<&S::cardsOffered>("CardsOffered", Integer, "Cards in one draw.").range(1, 5).byDefault("3"),
            column<&S::commonWeight>("CommonWeight", Number, "The weight of a common card in a draw.")
                .atLeast(0)
                .byDefault("10"),
            column<&S::rareWeight>("RareWeight", Number, "The weight of a rare card.").atLeast(0).byDefault("5"),
            column<&S::epicWeight>("EpicWeight", Number, "The weight of an epic card.").atLeast(0).byDefault("2"),
            column<&S::orbSpeed>("OrbSpeed", Number, "How much faster than the player an attracted orb flies.")
                .unit("m/s")
                .range(0.1, 200)
                .byDefault("8"),
            column<&S::staminaDelaySec>("StaminaDelaySec", Duration, "The rest before stamina comes back.")
                .range(0, 60)
                .byDefault("0.5"),
            column<&S::knockbackBodies>("KnockbackBodies", Integer,
                                        "How many of the hardest-hit monsters fly as Box2D bodies. The rest slide.")
                .range(0, 1024)
                .byDefault("64"),
            column<&S::knockbackDrag>("KnockbackDrag", Number,
                                      "How fast a knocked monster slows. It flies about speed ÷ drag metres.")
                .unit("per s")
                .range(0.5, 100)
                .byDefault("6"),
            column<&S::knockbackBounce>("KnockbackBounce", Ratio, "The share of its speed that it keeps off a wall.")
                .range(0, 1)
                .byDefault("0.6"),
            column<&S::forecastTargets>("ForecastTargets", Number,
                                        "DPS curve: how many monsters one sword swing is taken to hit.")
                .atLeast(0)
                .byDefault("1.5"),
            column<&S::forecastDpsPerLevel>("ForecastDpsPerLevel", Ratio,
                                            "DPS curve: the growth for each level, as a share of the starting DPS.")
                .range(0, 1000)
                .byDefault("0.15"),
            column<&S::difficultyWindowSec>("DifficultyWindowSec", Duration,
                                            "The sliding window of the difficulty chart.")
                .range(1, 3600)
                .byDefault("30"),
        }};
    return schema;
}

} // namespace hs
