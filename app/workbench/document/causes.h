// Leads from a place in a played chart or sheet to the row that is behind it.
#pragma once

#include "app/present/outlook.h"
#include "core/balance/danger_spot.h"

#include <string>

namespace hs::ui {

class Document;

/// The rule of the monster that does most harm there. Where none does, the wave or the rule that fired last.
/// `stage` is the whole stage's outlook.
void revealDanger(Document& document, const app::Outlook& stage, const Spot& spot);
/// For a wave its row, and for a minute the wave that it falls in, or else the rule behind its danger.
void revealPeriod(Document& document, const app::Outlook& stage, app::Periods::Kind kind, int number);
void revealMonster(Document& document, const std::string& id);

} // namespace hs::ui
