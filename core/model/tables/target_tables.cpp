#include "core/model/rows/build_rows.h"
#include "core/model/tables/column_builder.h"
#include "core/model/tables/declarations.h"

namespace hs::tables {

using enum CellType;

TableSchema targetTable() {
    using enum Metric;
    using R = TargetRow;
    const std::vector played{WinRate, SurvivedSec, CardWorth, PickWorth, Danger};
    return {
        TableId::Target,
        Help::noop("What the balance should be. The command check --strict fails on a miss, and tune aims for these."),
        {
            column<&R::id>("TargetId", Text, Help::noop("Its name."), isKey),
            column<&R::stage>("StageId", Integer, Help::noop("The stage that it is about."), isStandard,
                              references(TableId::Stage), emptyMeans(Help::noop("a campaign"))),
            column<&R::metric>(
                "Metric", Choice,
                Help::noop("A bot's win rate in percent, its median time in seconds, or its mean danger, where 1 is a "
                           "loss; the forecast's count or "
                           "difficulty; or the points of win rate that a card adds, by starting with it (CardWorth) or "
                           "by taking it in a draw in place of another (PickWorth)."),
                isStandard, byDefault("WinRate")),
            column<&R::value>("Value", Number, Help::noop("What it should be."), isStandard, range(0, 1e12),
                              emptyMeans(Help::noop("not set yet"))),
            column<&R::tolerance>(
                "Tolerance", Number,
                Help::noop(
                    "How far off it may be: points of a win rate or a worth, and otherwise percent of the value."),
                isStandard, percent, byDefault("10")),
            column<&R::bot>("BotId", Text, Help::noop("The bot that plays."), when(&R::metric, played),
                            emptyMeans(Help::noop("calibrated if there is one, or else average"))),
            column<&R::runs>("Runs", Integer, Help::noop("How many runs, from seed 1."), range(1, 1e6),
                             when(&R::metric, played), byDefault("200")),
            column<&R::campaign>(
                "CampaignId", Integer, Help::noop("The campaign that it is about, in place of a stage."),
                references(TableId::Campaign), when(&R::metric, played), emptyMeans(Help::noop("none"))),
            column<&R::card>(
                "CardId", Text,
                Help::noop("The card whose worth is measured. A PickWorth without one holds for every card."),
                references(TableId::Card), when(&R::metric, {CardWorth, PickWorth})),
            column<&R::decks>("Decks", List, Help::noop("The decks that the bot brings."), references(TableId::Deck),
                              when(&R::metric, played), emptyMeans(Help::noop("a new player's"))),
        }};
}

} // namespace hs::tables
