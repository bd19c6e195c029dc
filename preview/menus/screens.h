#pragma once

// The screens. Each layOut function fills an empty Screen; menu.cpp says when each is shown.

#include "preview/menus/screen.h"

namespace hs::preview::menus {

void layOutStart(Screen& screen);
void layOutPause(Screen& screen);
/// The end of a run: how it went, what it paid, and its damage by weapon and by monster.
void layOutResult(Screen& screen);

/// The choice of doll, decks, cards, contracts and upgrades before a run.
void layOutSetup(Screen& screen);
/// Whether the set-up screen has more to offer than leaving stand-in cards out.
bool hasChoices(const GameData& data, const DeckRules& rules);
/// All that the player holds.
void layOutBuild(Screen& screen);

void layOutDraw(Screen& screen);
/// The choice of a held card to give up for a drawn one.
void layOutSwap(Screen& screen);
void layOutShop(Screen& screen);
/// A campaign's choice between healing and a card.
void layOutRest(Screen& screen);

void layOutCampaignMap(Screen& screen);
void layOutWaveReward(Screen& screen);
void layOutFightReward(Screen& screen);

// Only a playtest build has these.
void layOutTitle(Screen& screen);
void layOutStageList(Screen& screen);
void layOutOptions(Screen& screen);
/// Asks whether to leave the run, and how hard it felt.
void layOutLeaving(Screen& screen);

// Parts that several screens share.
MenuItem buildButton(const Screen& screen);
MenuItem setupButton(const Screen& screen);
MenuItem noteButton(const Screen& screen);
MenuItem titleButton(const Screen& screen);
/// The question how hard the run felt.
void addRating(Screen& screen, const QRectF& row);

} // namespace hs::preview::menus
