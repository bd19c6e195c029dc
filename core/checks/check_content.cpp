#include "core/checks/checks.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

namespace hs {
namespace {

void checkAffix(Checker& checker, const ProblemPlace& place, const std::string& id) {
    if (!id.empty() && checker.data.affixes.find(id) == nullptr && !checker.declared(TableId::Affix).contains(id)) {
        checker.warn(
            place, "unknown-affix",
            CheckText::tr("%1 is not in the Affix table, so it makes no elites. Add it there, or correct the name.")
                .arg(inQuotes(id)));
    }
}

template <class Row>
void checkAffixes(Checker& checker, TableId table, const Rows<Row>& rows) {
    for (const Row& row : rows) {
        checkAffix(checker, {table, row.row, &Row::affix}, row.affix);
    }
}

/// Whether the monster `from`, or what it splits into at any depth, is `wanted`.
bool splitsLeadTo(const GameData& data, const std::string& from, const std::string& wanted) {
    std::set<std::string> seen{from};
    for (std::vector<std::string> open{from}; !open.empty() && !seen.contains(wanted);) {
        const MonsterRow* next = data.monsters.find(open.back());
        open.pop_back();
        for (const Split& split : next != nullptr ? std::span(next->splits) : std::span<const Split>()) {
            open.insert(open.end(), seen.insert(split.into).second ? 1 : 0, split.into);
        }
    }
    return seen.contains(wanted);
}

void checkSplit(Checker& checker, const ProblemPlace& place, const std::string& monster, const std::string& into) {
    if (splitsLeadTo(checker.data, into, monster)) {
        checker.fail(place, "cycle",
                     CheckText::tr("%1 leads back to %2, which would split for ever. Name a smaller monster, or leave "
                                   "the cell empty.")
                         .arg(inQuotes(into), monster));
    }
}

} // namespace

void checkSplitCycles(Checker& checker) {
    for (const MonsterRow& monster : checker.own.monsters) {
        if (monster.behavior == Behavior::Splitter) {
            checkSplit(checker, {TableId::Monster, monster.row, &MonsterRow::splitInto}, monster.id, monster.splitInto);
        }
    }
    for (const MonsterAttackRow& attack : checker.own.monsterAttacks) {
        if (attack.motion == Motion::Split) {
            checkSplit(checker, {TableId::MonsterAttack, attack.row, &Split::into}, attack.monster, attack.split.into);
        }
    }
}

void checkContent(Checker& checker) {
    const GameData& own = checker.own;
    for (const MonsterRow& monster : own.monsters) {
        checker.checkAsset(AssetKind::Sprite, monster.sprite, {TableId::Monster, monster.row, &MonsterRow::sprite});
    }
    for (const StageRow& stage : own.stages) {
        checker.checkAsset(AssetKind::Sound, stage.music, {TableId::Stage, stage.row, &StageRow::music});
        for (const std::string& affix : stage.affixes) {
            checkAffix(checker, {TableId::Stage, stage.row, &StageRow::affixes}, affix);
        }
    }
    checkAffixes(checker, TableId::StageMonster, own.spawns);
    checkAffixes(checker, TableId::WaveSpawn, own.waveSpawns);
    checkAffixes(checker, TableId::StageEvent, own.events);
    checkAffixes(checker, TableId::Usable, own.usables);
    for (const AffixEffectRow& effect : own.affixEffects) {
        if (!checker.declared(TableId::Affix).contains(effect.affix)) {
            checker.warn(
                {TableId::AffixEffect, effect.row, &AffixEffectRow::affix}, "unknown-affix",
                CheckText::tr(
                    "%1 is not in the Affix table, so this row does nothing. Add it there, or correct the name.")
                    .arg(inQuotes(effect.affix)));
        }
    }
    for (const BotRow& bot : own.bots) {
        for (const std::string& id : bot.mix) {
            if (const BotRow* member = checker.data.bots.find(id);
                member != nullptr ? !member->mix.empty() : !checker.declared(TableId::Bot).contains(id)) {
                checker.warn(
                    {TableId::Bot, bot.row, &BotRow::mix}, "unknown-bot",
                    CheckText::tr(
                        "%1 is no bot, or is a mix itself, so this bot cannot play. Name bots that have no Mix.")
                        .arg(inQuotes(id)));
            }
        }
    }
    for (const SquadMemberRow& member : own.squadMembers) {
        if (!checker.declared(TableId::Squad).contains(member.squad)) {
            checker.warn(
                {TableId::SquadMember, member.row, &SquadMemberRow::squad}, "unknown-squad",
                CheckText::tr(
                    "%1 is not in the Squad table, so this row does nothing. Add it there, or correct the name.")
                    .arg(inQuotes(member.squad)));
        }
    }
    for (const DollRow& doll : own.dolls) {
        checker.checkAsset(AssetKind::Sprite, doll.sprite, {TableId::Doll, doll.row, &DollRow::sprite});
        checker.checkNames(TableId::Weapon, doll.weapons, {TableId::Doll, doll.row, &DollRow::weapons},
                           ifUnknown::leftOut);
        checker.checkNames(TableId::Relic, doll.relics, {TableId::Doll, doll.row, &DollRow::relics},
                           ifUnknown::leftOut);
    }
    for (const WeaponRow& weapon : own.weapons) {
        checker.checkAsset(AssetKind::Sprite, weapon.sprite, {TableId::Weapon, weapon.row, &WeaponRow::sprite});
        checker.checkAsset(AssetKind::Sprite, weapon.icon, {TableId::Weapon, weapon.row, &WeaponRow::icon});
    }

    const Settings& settings = checker.data.settings;
    for (const std::string& sound : {settings.hitSound, settings.hurtSound, settings.pickupSound, settings.levelUpSound,
                                     settings.warningSound, settings.blastSound}) {
        checker.checkAsset(AssetKind::Sound, sound, {TableId::Setting, {}, &SettingRow::value});
    }
    if (!settings.doll.empty() && checker.data.dolls.find(settings.doll) == nullptr) {
        checker.problems.push_back(
            {Severity::Warning, "unknown-doll",
             CheckText::tr("The setting Doll names %1, which is not in the Doll table, so the first "
                           "doll plays. Correct the name.")
                 .arg(inQuotes(settings.doll)),
             nameOf(TableId::Setting)});
    }
}

} // namespace hs
