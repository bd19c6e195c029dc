#pragma once

// Following, renaming and repairing the cells that name other rows.

#include "app/workbench/document/document.h"
#include "db/edit/references.h"

class QPoint;
class QWidget;

namespace hs::ui {

/// What the cell names, if anything.
std::optional<db::Target> definitionOf(const Document& document, const CellRef& cell);
/// That, or else the cell's own row if others can name it.
std::optional<db::Target> thingAt(const Document& document, const CellRef& cell);

/// "StageMonster 1, Bat#2"
QStringList useTitles(const Document& document, const std::vector<db::Use>& uses);
CellRef cellOf(const Document& document, const db::Use& use);

/// Offers to add the row when it is missing.
void goToDefinition(Document& document, const CellRef& cell);
void showUses(Document& document, const CellRef& cell, QWidget* parent, QPoint globalPosition);
void askAndRename(Document& document, const CellRef& cell);
/// Deletes at once if nothing uses the rows. Otherwise it says what would break, and waits for a yes.
void deleteRowsAskingFirst(Document& document, const db::Table& table, const std::vector<RowId>& rows);

/// The row that would settle the problem, if it is about an unknown monster, stage, wave, boss or move.
std::optional<db::Target> missingRowOf(const Document& document, const Problem& problem);
/// Adds it, and shows it. A monster gets its stand-in's values, so that nothing changes until it is edited.
void addMissingRow(Document& document, const db::Target& target);

} // namespace hs::ui
