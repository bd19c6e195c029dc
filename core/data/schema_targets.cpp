#include "core/data/column_builder.h"
#include "core/data/rows_builds.h"
#include "core/data/schema_tables.h"

namespace hs::schema_detail {

using enum CellType;

TableSchema targetTable() {
    using R = TargetRow;
    constexpr const char* played = "WinRate SurvivedSec CardWorth PickWorth";
    return {
        TableId::Target,
        "Target",
        "What the balance should be. The command check --strict fails on a miss, and tune aims for these.",
        {
            column<&R::id>("TargetId", Text, "Its name.").key(),
            column<&R::stage>("StageId", Integer, "The stage that it is about.")
                .standard()
                .references("Stage")
                .emptyMeans("a campaign"),
            column<&R::metric>(
                "Metric", Choice,
                "A bot's win rate in percent, or its median time in seconds; the forecast's count or difficulty; or "
                "the points of win rate that a card adds, by starting with it (CardWorth) or by taking it in a draw "
                "in place of another (PickWorth).")
                .standard()
                .choices("WinRate SurvivedSec TotalCount Difficulty CardWorth PickWorth")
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
            column<&R::bot>("BotId", Text, "The bot that plays.").when("Metric", played).byDefault("average"),
            column<&R::runs>("Runs", Integer, "How many runs, from seed 1.")
                .range(1, 1e6)
                .when("Metric", played)
                .byDefault("200"),
            column<&R::campaign>("CampaignId", Integer, "The campaign that it is about, in place of a stage.")
                .references("Campaign")
                .when("Metric", played)
                .emptyMeans("none"),
            column<&R::card>("CardId", Text,
                             "The card whose worth is measured. A PickWorth without one holds for every card.")
                .references("Card")
                .when("Metric", "CardWorth PickWorth"),
            column<&R::decks>("Decks", List, "The decks that the bot brings.")
                .references("Deck")
                .when("Metric", played)
                .emptyMeans("a new player's"),
        }};
}

} // namespace hs::schema_detail
