#include "core/checks/checks.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>

namespace hs {
namespace {

class ContentChecker : public Checker {
public:
    using Checker::Checker;

    void checkAffix(const ProblemPlace& place, const std::string& id) {
        if (!id.empty() && data_.affixes.find(id) == nullptr && !declared_(TableId::Affix).contains(id)) {
            warn(
                place, "unknown-affix",
                CheckText::tr("%1 is not in the Affix table, so it makes no elites. Add it there, or correct the name.")
                    .arg(inQuotes(id)));
        }
    }

    void checkSplits(const MonsterRow& monster) {
        const MonsterRow* next = &monster;
        for (std::size_t step = 0;
             step < data_.monsters.size() && next != nullptr && next->behavior == Behavior::Splitter; ++step) {
            if (next->splitInto == monster.id) {
                fail({TableId::Monster, monster.row, &MonsterRow::splitInto}, "cycle",
                     CheckText::tr("%1 leads back to %2, which would split for ever. Name a smaller monster, or leave "
                                   "the cell empty.")
                         .arg(inQuotes(monster.splitInto), monster.id));
                return;
            }
            next = data_.monsters.find(next->splitInto);
        }
    }
};

} // namespace

void checkContent(const GameData& own, const GameData& data, const DeclaredKeys& declared,
                  std::vector<Problem>& problems) {
    ContentChecker checker(data, declared, problems);
    for (const MonsterRow& monster : own.monsters) {
        checker.checkAsset(AssetKind::Sprite, monster.sprite, {TableId::Monster, monster.row, &MonsterRow::sprite});
        checker.checkSplits(monster);
    }
    for (const StageRow& stage : own.stages) {
        checker.checkAsset(AssetKind::Sound, stage.music, {TableId::Stage, stage.row, &StageRow::music});
        for (const std::string& affix : stage.affixes) {
            checker.checkAffix({TableId::Stage, stage.row, &StageRow::affixes}, affix);
        }
    }
    for (const SpawnRow& rule : own.spawns) {
        checker.checkAffix({TableId::StageMonster, rule.row, &SpawnRow::affix}, rule.affix);
    }
    for (const WaveSpawnRow& rule : own.waveSpawns) {
        checker.checkAffix({TableId::WaveSpawn, rule.row, &WaveSpawnRow::affix}, rule.affix);
    }
    for (const EventRow& event : own.events) {
        checker.checkAffix({TableId::StageEvent, event.row, &EventRow::affix}, event.affix);
    }
    for (const UsableRow& usable : own.usables) {
        checker.checkAffix({TableId::Usable, usable.row, &UsableRow::affix}, usable.affix);
    }
    for (const AffixEffectRow& effect : own.affixEffects) {
        if (!declared(TableId::Affix).contains(effect.affix)) {
            checker.warn(
                {TableId::AffixEffect, effect.row, &AffixEffectRow::affix}, "unknown-affix",
                CheckText::tr(
                    "%1 is not in the Affix table, so this row does nothing. Add it there, or correct the name.")
                    .arg(inQuotes(effect.affix)));
        }
    }
    for (const SquadMemberRow& member : own.squadMembers) {
        if (!declared(TableId::Squad).contains(member.squad)) {
            checker.warn(
                {TableId::SquadMember, member.row, &SquadMemberRow::squad}, "unknown-squad",
                CheckText::tr(
                    "%1 is not in the Squad table, so this row does nothing. Add it there, or correct the name.")
                    .arg(inQuotes(member.squad)));
        }
    }
    for (const DollRow& doll : own.dolls) {
        checker.checkAsset(AssetKind::Sprite, doll.sprite, {TableId::Doll, doll.row, &DollRow::sprite});
        for (const std::string& weapon : doll.weapons) {
            checker.checkName(TableId::Weapon, weapon, {TableId::Doll, doll.row, &DollRow::weapons},
                              ifUnknown::leftOut);
        }
        for (const std::string& relic : doll.relics) {
            checker.checkName(TableId::Relic, relic, {TableId::Doll, doll.row, &DollRow::relics}, ifUnknown::leftOut);
        }
    }
    for (const WeaponRow& weapon : own.weapons) {
        checker.checkAsset(AssetKind::Sprite, weapon.sprite, {TableId::Weapon, weapon.row, &WeaponRow::sprite});
        checker.checkAsset(AssetKind::Sprite, weapon.icon, {TableId::Weapon, weapon.row, &WeaponRow::icon});
    }

    const Settings& settings = data.settings;
    for (const std::string& sound : {settings.hitSound, settings.hurtSound, settings.pickupSound, settings.levelUpSound,
                                     settings.warningSound, settings.blastSound}) {
        checker.checkAsset(AssetKind::Sound, sound, {TableId::Setting, {}, &SettingRow::value});
    }
    if (const std::string& doll = data.settings.doll; !doll.empty() && data.dolls.find(doll) == nullptr) {
        problems.push_back({Severity::Warning, "unknown-doll",
                            CheckText::tr("The setting Doll names %1, which is not in the Doll table, so the first "
                                          "doll plays. Correct the name.")
                                .arg(inQuotes(doll)),
                            nameOf(TableId::Setting)});
    }
}

} // namespace hs
