#include "app/analysis/built_ins.h"
#include "app/editing/edit_review.h"
#include "app/editing/library.h"
#include "app/editing/library_edits.h"
#include "core/game/cards/cards.h"
#include "core/model/game_data.h"
#include "core/model/levels.h"
#include "db/base/files.h"
#include "db/derived/derived.h"
#include "tests/support/yard.h"

#include <gmock/gmock.h>

#include <map>
#include <numeric>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hs::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

const std::string oneImp = "1,Imp,0,1,1,0,1,1,1";

class Library : public testing::Test {
protected:
    void use(const Tables& tables) { state = db::withChanges(stateOf(tables), {}); }

    /// The test fails if that brings a problem.
    app::LibraryAddition add(const std::vector<std::string>& names) {
        const db::ProjectState before = state;
        app::LibraryAddition addition = app::addFromLibrary(state, app::libraryIdsOf(names));
        db::applyChanges(state, addition.changes);
        EXPECT_THAT(transformed(app::problemsCaused(before, state), formatProblem), IsEmpty());
        return addition;
    }

    /// At the start of stage 1: the cards that a draw can offer, and the weapons held.
    std::set<std::string> drawable() const {
        const GameDataPtr data = gameOf(state);
        const hs::Run run = passiveRun(data);
        std::set<std::string> ids;
        for (const CardRow& card : data->cards) {
            if (canTake(*data, run.state(), card, CardSource::Draw)) {
                ids.insert(card.id);
            }
        }
        return ids;
    }
    std::vector<std::string> held() const {
        return transformed(passiveRun(gameOf(state)).state().weapons, [](const HeldWeapon& w) { return w.stats.id; });
    }

    db::ProjectState state;
};

TEST_F(Library, HasEnoughOfEachKindAndEachItemHasASentenceAndAPicture) {
    std::map<TableId, int> counts;
    std::set<std::string> ids;
    for (const app::LibraryItem& item : app::libraryItems()) {
        ++counts[item.kind];
        EXPECT_TRUE(ids.insert(item.id).second) << item.id;
        EXPECT_THAT(item.text, testing::EndsWith(".")) << item.id;
        EXPECT_TRUE(app::builtInAssets().sprites.contains(item.icon)) << item.id;
    }
    EXPECT_EQ(counts[TableId::Weapon], 16);
    EXPECT_EQ(counts[TableId::Evolution], 10);
    EXPECT_GE(counts[TableId::Passive], 14);
    EXPECT_GE(counts[TableId::Status], 5);
    EXPECT_GE(counts[TableId::Drop], 6);
}

TEST_F(Library, EachWeaponHurtsAtLevelOneMoreAtLevelEightAndMoreOnceEvolved) {
    use(arena("1,Post,0,1,40,0,40,40,40", {{"Monster", "MonsterId,Hp,MoveSpeed,Mass,Xp\nPost,1000000,3,1000,0"},
                                           {"Doll", "DollId,Weapons\nHero,Stick"},
                                           {"Weapon", "WeaponId,Attack\nStick,0"}}));
    add({"all"});
    set(state, "Evolution[*].FromChest=false");
    const GameDataPtr data = gameOf(state);
    const auto damageWith = [&](const std::vector<std::string>& cards) {
        hs::Run run(data, RunSetup{.kind = stageOne, .seed = Seed{1}, .invulnerable = true, .grants = cards});
        playTo(run, tickAt(6));
        const std::vector<double> lost = lostHp(run);
        return std::accumulate(lost.begin(), lost.end(), 0.0);
    };
    for (const app::LibraryItem& item : app::libraryItems()) {
        if (item.kind != TableId::Weapon) {
            continue;
        }
        SCOPED_TRACE(item.id);
        EXPECT_EQ(data->weapons.find(item.id)->maxLevel, 8);
        std::vector<std::string> cards{item.card};
        const double first = damageWith(cards);
        EXPECT_GT(first, 0);
        cards.insert(cards.end(), 7, levelCardId(Holder::Weapon, item.id));
        const double last = damageWith(cards);
        EXPECT_GT(last, 2 * first);
        for (const EvolutionRow& recipe : data->evolutions) {
            if (recipe.weapon == item.id) {
                cards.push_back(levelCardId(Holder::Passive, recipe.passives.front()));
                EXPECT_GT(damageWith(cards), 1.2 * last);
            }
        }
    }
}

TEST_F(Library, FillsAnEmptyProjectAndChangesNothingTheSecondTime) {
    EXPECT_EQ(add({"all"}).added.size(), app::libraryItems().size());
    const app::LibraryAddition again = add({"all"});
    EXPECT_THAT(again.changes.changes, IsEmpty());
    EXPECT_THAT(again.notes, IsEmpty());
}

TEST_F(Library, AProjectOnStandInsKeepsThem) {
    for (const auto& [name, card] : {std::pair("Lash", "GainLash"), {"Plate", "Passive:Plate"}}) {
        use(arena(oneImp));
        const std::vector<std::string> weapons = held();
        std::set<std::string> cards = drawable();
        ASSERT_THAT(cards, Contains("Whetstone"));
        EXPECT_THAT(add({name}).notes, Contains(HasSubstr("stand-in cards")));
        cards.insert(card);
        EXPECT_EQ(drawable(), cards);
        EXPECT_EQ(held(), weapons);
    }
}

TEST_F(Library, StandInCardsForWeaponsThatTheProjectLacksAreNotCopied) {
    use(arena(oneImp, {{"Weapon", "WeaponId\nGun"}}));
    add({"Rod"});
    EXPECT_THAT(drawable(), IsSupersetOf({"Whetstone", "GainRod"}));
    EXPECT_THAT(state.table(TableId::Card).keys(), Not(Contains("HoneSword")));
    EXPECT_THAT(held(), ElementsAre("Gun"));
}

TEST_F(Library, ItsWeaponsAreDrawnBesideTheDecksOfTheSampleWhoseRowsStay) {
    state = app::sampleProject();
    const std::set<std::string> cards = drawable();
    EXPECT_EQ(add({"all"}).added.size(), app::libraryItems().size());
    EXPECT_THAT(drawable(), IsSupersetOf(cards));
    EXPECT_THAT(drawable(), IsSupersetOf({"GainLash", "GainFireball", "Passive:Plate"}));
    for (const auto& [name, table] : app::sampleProject().tables()) {
        for (const db::Row& row : table.rows()) {
            EXPECT_EQ(state.tables().at(name).row(row.id).cells, row.cells) << name;
        }
    }
    EXPECT_THAT(add({"all"}).changes.changes, IsEmpty());
}

TEST_F(Library, AnItemBringsWhatItNeeds) {
    EXPECT_THAT(add({"falling sun"}).added, ElementsAre("Burning", "Fireball", "IronFist", "Chest", "FallingSun"));
    EXPECT_EQ(state.table(TableId::WeaponLevel).keys(), std::set<std::string>{"Fireball"});
    EXPECT_THAT(add({"Poisoned"}).added, ElementsAre("Poisoned", "Blowpipe"));
    EXPECT_THROW(add({"Lahs"}), db::Error);
}

TEST_F(Library, AClashIsReportedAndWhatCannotWorkWithItStaysOut) {
    use(arena(oneImp, {{"Weapon", "WeaponId,Attack\nLash,99"}, {"Card", "CardId\nGainRod"}}));
    const app::LibraryAddition addition = add({"Lash", "BriarKing", "Rod"});
    EXPECT_THAT(addition.added, ElementsAre("Rod"));
    EXPECT_THAT(addition.notes, IsSupersetOf({HasSubstr("has its own Lash"), HasSubstr("BriarKing was left out")}));
    EXPECT_EQ(gameOf(state)->weapons.find("Lash")->attack, 99);
    EXPECT_THAT(drawable(), IsSupersetOf({"GainRod", "GainRod2"}));
}

TEST_F(Library, WritesDecimalCommasWhereTheTableHasThem) {
    use(arena(oneImp, {{"Weapon", "WeaponId;CooldownSec\nGun;0,5"}}));
    ASSERT_EQ(state.table(TableId::Weapon).decimalMark(), DecimalMark::Comma);
    add({"all"});
    const GameDataPtr data = gameOf(state);
    const GameDataPtr library = gameOf(app::libraryTables());
    for (const WeaponRow& weapon : library->weapons) {
        EXPECT_EQ(data->weapons.find(weapon.id)->cooldownSec, weapon.cooldownSec);
        EXPECT_EQ(data->weapons.find(weapon.id)->lifeSteal, weapon.lifeSteal);
    }
    EXPECT_THAT(add({"Lash"}).notes, IsEmpty());
}

TEST_F(Library, StandsBesideTheRowsOfViewsAndTheDollKeepsItsWeapon) {
    use(arena(oneImp, {{"Guns", "Gun,Hurt\nColt,7\nUzi,2"},
                       {"Perks", "Perk\nLuck"},
                       {"View", "ViewId,Table,Source\nw,Weapon,Guns\nc,Card,Perks"},
                       {"ViewColumn", "ViewId,Column,Formula\nw,WeaponId,Gun\nw,Attack,Hurt\nc,CardId,Perk"}}));
    ASSERT_THAT(held(), ElementsAre("Colt"));
    add({"Rod"});
    EXPECT_THAT(held(), ElementsAre("Colt"));
    EXPECT_THAT(drawable(), ElementsAre("GainRod", "Luck"));
    EXPECT_EQ(state.tables().at("Guns").rowCount(), 2);
}

} // namespace
} // namespace hs::test
