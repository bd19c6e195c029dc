#include "core/data/column_builder.h"
#include "core/data/rows_builds.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

TableSchema targetTable() {
    using R = TargetRow;
    return {
        TableId::Target,
        "Target",
        "What the balance should be. A miss is a warning of the command check, and tune aims for these.",
        {
            column<&R::id>("TargetId", Text, "Its name.").key(),
            column<&R::stage>("StageId", Integer, "The stage that it is about.")
                .standard()
                .references("Stage")
                .emptyMeans("a campaign"),
            column<&R::metric>(
                "Metric", Choice,
                "A bot's win rate in percent, or its median time in seconds; the forecast's count or difficulty; or "
                "the points of win rate that starting with a card adds, on the same seeds.")
                .standard()
                .choices("WinRate SurvivedSec TotalCount Difficulty CardWorth")
                .byDefault("WinRate"),
            column<&R::value>("Value", Number, "What it should be.")
                .standard()
                .range(0, 1e12)
                .emptyMeans("not set yet"),
            column<&R::tolerance>(
                "Tolerance", Number,
                "How far off it may be: points of a win rate or a worth, and otherwise percent of the value.")
                .standard()
                .percent()
                .byDefault("10"),
            column<&R::bot>("BotId", Text, "The bot that plays.")
                .when("Metric", "WinRate SurvivedSec CardWorth")
                .byDefault("average"),
            column<&R::runs>("Runs", Integer, "How many runs, from seed 1.")
                .range(1, 1e6)
                .when("Metric", "WinRate SurvivedSec CardWorth")
                .byDefault("200"),
            column<&R::campaign>("CampaignId", Integer, "The campaign that it is about, in place of a stage.")
                .references("Campaign")
                .when("Metric", "WinRate SurvivedSec CardWorth")
                .emptyMeans("none"),
            column<&R::card>("CardId", Text, "The card whose worth is measured.")
                .references("Card")
                .when("Metric", "CardWorth"),
        }};
}

} // namespace hs::schema_detail
