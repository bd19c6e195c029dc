#pragma once

#include "tests/support/games.h"
#include "tests/support/programs/commands.h"

#include <gmock/gmock.h>

namespace hs::test {

/// Stage 1 lasts 20 s and is quick to play. The average bot wins it about as often as the monsters' attack lets it.
inline Tables skirmish(const std::string& attack = "5", const std::string& monster = "Imp") {
    return arena("1," + monster + ",0,2,4,0,4,36,99",
                 {{"Stage", "StageId,DurationSec\n1,20"},
                  {"Monster", "MonsterId,Hp,Attack,MoveSpeed\n" + monster + ",30," + attack + ",5.5"},
                  {"Doll", "DollId,Hp,CanRoll\nHero,100,false"},
                  {"Weapon", "WeaponId,Kind,Attack,CooldownSec,Range\nBlade,Sword,10,0.8,2"},
                  {"Card", "CardId\nMight"},
                  {"CardEffect", "CardId,Stat,Op,Value\nMight,Attack,Multiply,10"}});
}

/// A project made of those tables, for the command line.
class LabProject : public testing::Test, protected CliScratch {
protected:
    void make(const Tables& tables) const {
        for (const auto& [name, csv] : tables) {
            write(QString::fromStdString("tables/" + name + ".csv"), csv);
        }
        query("import", {path("tables")});
    }

    double winRate(const QStringList& more = {}, int runs = 100) const {
        return query("simulate",
                     QStringList{"--stage", "1", "--runs", QString::number(runs)} + more)["winRate"]["mean"];
    }
};

} // namespace hs::test
