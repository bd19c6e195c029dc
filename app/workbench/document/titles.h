#pragma once

// What the panes call stages, tables and rows.

#include "app/workbench/document/document.h"
#include "core/model/rows/build_rows.h"

#include <QIcon>

namespace hs::ui {

/// The stage's row in the Stage table, also when it has an error.
std::optional<RowId> stageRow(const Document& document, StageId stage);
/// "Stage 1 Forest".
QString stageTitle(const Document& document, StageId stage);
/// "Campaign 1 The Slime Road".
QString campaignTitle(const Document& document, CampaignId campaign);
/// "1 Forest", or "1" when the title has no name in it.
QString numberAndName(const Document& document, StageId stage);
QString numberAndName(const Document& document, CampaignId campaign);

/// A result's heading, with "Guess" before it while it rests on one.
QString markedIfGuess(const Document& document, const QString& heading);

/// Its title, with its id where a game's own cards have only an effect's name, which several share.
QString cardLabel(const GameData& data, const CardRow& card);

/// "Monster", or "Stage (Levels.csv)" when its file has another name.
QString tableTitle(const db::Table& table);
/// "StageMonster 1, Bat".
QString rowTitle(const db::Table& table, const db::Row& row);
QIcon spriteIcon(const GameData& data, const std::string& sprite);
/// The picture of what a cell names: a monster, a weapon, a card, a sprite or a colour. Null if it names none.
QIcon cellIcon(const GameData& data, const std::string& table, const Column& column, const std::string& text);
/// The picture of the last key cell that has one.
QIcon rowIcon(const Document& document, const db::Table& table, const db::Row& row);

} // namespace hs::ui
