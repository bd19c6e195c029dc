#include "app/editing/effect_names.h"

#include "core/checks/reach.h"
#include "core/game/rules/card_text.h"
#include "core/model/game_data.h"
#include "db/base/files.h"

#include <algorithm>
#include <array>
#include <limits>
#include <variant>

namespace hs::app {
namespace {

struct Clue {
    /// Any of these, in lower case and without spaces.
    const char* words;
    EffectKind effect;
    std::variant<std::monostate, Stat, WeaponKind> subject{};
};

/// The first that fits wins, so the more particular come first.
constexpr std::array clues{
    Clue{"lifesteal vampir drain 흡혈 체력흡수 대미지의 데미지의", EffectKind::Stat, Stat::LifeSteal},
    Clue{"crit 치명 크리", EffectKind::Stat, Stat::CritChance},
    Clue{"projectilespeed bulletspeed 투사체속도 탄속", EffectKind::Stat, Stat::ProjectileSpeed},
    Clue{"attackspeed atkspeed firerate haste 공격속도 공속", EffectKind::Stat, Stat::AttackSpeed},
    Clue{"magnet pickup 자석 획득범위 흡수범위", EffectKind::Stat, Stat::PickupRadius},
    Clue{"maxhp maxhealth hpup healthup 최대체력", EffectKind::Stat, Stat::MaxHp},
    Clue{"regen 재생", EffectKind::Stat, Stat::Regen},
    Clue{"heal potion 회복", EffectKind::Heal},
    Clue{"explo bomb 폭발", EffectKind::Damage},
    Clue{"split multishot projectilecount 투사체수 분열", EffectKind::Stat, Stat::ProjectileCount},
    Clue{"pierc 관통", EffectKind::Stat, Stat::Pierce},
    Clue{"firering orbit saw 실드 톱", EffectKind::GrantWeapon, WeaponKind::Orbit},
    Clue{"thrower flame 장판 화염", EffectKind::GrantWeapon, WeaponKind::Zone},
    Clue{"electric lightning aura garlic 오라 전기", EffectKind::GrantWeapon, WeaponKind::Aura},
    Clue{"boomerang yoyo 부메랑 요요", EffectKind::GrantWeapon, WeaponKind::Yoyo},
    Clue{"missile arrow 미사일", EffectKind::GrantWeapon, WeaponKind::Projectile},
    Clue{"defen armor armour 방어", EffectKind::Stat, Stat::Defence},
    Clue{"knockback 넉백", EffectKind::Stat, Stat::Knockback},
    Clue{"range 사거리 범위", EffectKind::Stat, Stat::Range},
    Clue{"speed 이동 이속", EffectKind::Stat, Stat::MoveSpeed},
    Clue{"attack atk damage power 공격", EffectKind::Stat, Stat::Attack},
    Clue{"gold coin 골드", EffectKind::Stat, Stat::GoldGain},
    Clue{"xp 경험치", EffectKind::Stat, Stat::XpGain},
    Clue{"hp health 체력", EffectKind::Stat, Stat::MaxHp},
};

bool hasAnyOf(const std::string& text, const char* words) {
    const std::vector<std::string> all = splitList(words, " ");
    return std::ranges::any_of(all, [&](const std::string& word) { return text.find(word) != std::string::npos; });
}

/// The last weapon of that kind, since the first ones are the doll's own.
std::string weaponOfKind(const GameData& data, WeaponKind kind) {
    std::string id;
    for (const WeaponRow& weapon : data.weapons) {
        id = weapon.kind == kind ? weapon.id : id;
    }
    return id;
}

db::NamedCells guessOf(const GameData& data, const EffectName& named) {
    std::string texts;
    double least = std::numeric_limits<double>::max();
    bool isChain = false;
    for (const std::string& id : named.cards) {
        const CardRow& card = *data.cards.find(id);
        texts += lowercase(card.desc) + "\n";
        least = std::min(least, card.effectValue);
        isChain = isChain || std::ranges::any_of(card.prerequisites, [&](const std::string& before) {
                      return contains(named.cards, before);
                  });
    }
    std::erase(texts, ' ');
    const auto clueIn = [](const std::string& text) {
        return std::ranges::find_if(clues, [&](const Clue& clue) { return hasAnyOf(text, clue.words); });
    };
    auto clue = clueIn(foldedName(named.name));
    // One game's HEAL is another's life steal, which only the text tells.
    clue = clue == clues.end() || clueIn(texts) == clues.begin() ? clueIn(texts) : clue;
    const Clue found = clue != clues.end() ? *clue : Clue{"", EffectKind::None};
    const auto* stat = std::get_if<Stat>(&found.subject);
    const bool saysPercent = texts.find('%') != std::string::npos;
    const bool isCount =
        (stat != nullptr && (*stat == Stat::ProjectileCount || *stat == Stat::Pierce)) || (!saysPercent && least < 10);
    const ValueReading reading = found.effect == EffectKind::Damage || isCount || (!saysPercent && least < 100)
                                     ? ValueReading::Flat
                                 : least >= 100 ? ValueReading::PercentOfBase
                                                : ValueReading::AddedPercent;
    // "Up by 20%" adds to what came before; "becomes 200%" takes its place.
    db::NamedCells cells{
        {schemaOf(TableId::EffectReading)[&EffectRow::owner].name, named.name},
        {&EffectRow::kind, found.effect},
        {&ReadingRow::reading, reading},
        {&ReadingRow::replaces, isChain && !hasAnyOf(texts, "증가 상승 추가 increase more +") ? "true" : "false"}};
    if (stat != nullptr) {
        cells.emplace_back(&EffectRow::stat, *stat);
    } else if (const auto* weapon = std::get_if<WeaponKind>(&found.subject)) {
        cells.emplace_back(&EffectRow::weapon, weaponOfKind(data, *weapon));
        cells.emplace_back(&ReadingRow::weaponStat, !isCount                      ? Stat::Attack
                                                    : *weapon == WeaponKind::Aura ? Stat::Range
                                                                                  : Stat::ProjectileCount);
    } else if (found.effect == EffectKind::Damage) {
        cells.insert(cells.end(), {{&EffectRow::trigger, Trigger::Kill},
                                   {&EffectRow::radius, "1.5"},
                                   hasAnyOf(texts, "확률 chance") ? db::NamedCell(&ReadingRow::fixedValue, "20")
                                                                  : db::NamedCell(&EffectRow::chancePercent, "25")});
    }
    return cells;
}

ReadingRow readingOf(const db::NamedCells& cells) {
    const TableSchema& schema = schemaOf(TableId::EffectReading);
    auto row = defaultRow<ReadingRow>(schema);
    for (const auto& [name, text] : cells) {
        if (const Column& column = *schema.findColumn(name); !text.empty()) {
            column.store(&row, parseCell(column, text, DecimalMark::Point).value);
        }
    }
    return row;
}

std::string meaningOf(const ReadingRow& reading) {
    if (reading.kind == EffectKind::None) {
        return EditText::tr("nothing");
    }
    const std::string value = reading.reading == ValueReading::PercentOfBase  ? EditText::tr("percent of base")
                              : reading.reading == ValueReading::AddedPercent ? EditText::tr("added percent")
                                                                              : EditText::tr("flat");
    return (reading.kind == EffectKind::Stat
                ? nameOf(reading.stat)
                : nameOf(reading.kind) + (reading.weapon.empty() ? "" : " " + reading.weapon)) +
           ", " + value + ", " + (reading.replaces ? EditText::tr("replaces") : EditText::tr("stacks"));
}

/// What the card comes to, counting its prerequisites that have the same effect name unless it replaces them.
std::string resultOf(const GameData& data, const EffectName& named, const ReadingRow& reading, const CardRow& card) {
    const std::string head = EditText::tr("card %1 (%2):").arg(card.id, card.effectValue) + " ";
    if (reading.kind == EffectKind::GrantWeapon && reading.weaponStat && reading.reading == ValueReading::Flat &&
        (reading.replaces || card.prerequisites.empty())) {
        return head + EditText::tr("%1 with %2 %3")
                          .arg(weaponTitle(data, reading.weapon), nameOf(*reading.weaponStat), card.effectValue);
    }
    std::vector<EffectRow> effects = readEffects(data, reading, card.effectValue);
    for (const std::string& id :
         reading.replaces || card.replaces ? std::set<std::string>() : prerequisitesOf(data, card.prerequisites)) {
        const std::vector<EffectRow> before = contains(named.cards, id)
                                                  ? readEffects(data, reading, data.cards.find(id)->effectValue)
                                                  : std::vector<EffectRow>();
        if (EffectRow& last = effects.back(); before.size() == effects.size() && last.kind == EffectKind::Stat) {
            last.value =
                last.op == ModifierOp::Add ? last.value + before.back().value : last.value * before.back().value;
        }
    }
    return head + joined(transformed(effects, [&](const EffectRow& effect) { return describeEffect(data, effect); }));
}

} // namespace

std::vector<EffectName> effectNamesOf(const GameData& data) {
    std::vector<EffectName> names;
    for (const CardRow& card : data.cards) {
        const auto isSame = [&](const EffectName& any) { return lowercase(any.name) == lowercase(card.effectName); };
        if (EffectName* same = findIf(names, isSame)) {
            same->cards.push_back(card.id);
        } else if (!card.effectName.empty()) {
            names.push_back({card.effectName, {card.id}, data.readingOf(card), {}, false, {}, {}});
        }
    }
    for (EffectName& named : names) {
        named.guess = guessOf(data, named);
        const ReadingRow guessed = readingOf(named.guess);
        const ReadingRow& reading = named.reading != nullptr ? *named.reading : guessed;
        named.isGuessed = guessed.kind != EffectKind::None;
        named.meaning = meaningOf(reading);
        for (const std::string& id : named.cards) {
            named.results.push_back(resultOf(data, named, reading, *data.cards.find(id)));
        }
    }
    return names;
}

db::ChangeSet acceptGuesses(const db::ProjectState& state, const GameData& data, const std::string& name) {
    const db::Table& table = state.table(TableId::EffectReading);
    std::vector<db::NamedCells> rows;
    std::vector<std::string> known;
    for (const EffectName& named : effectNamesOf(data)) {
        const bool hasRow = std::ranges::any_of(
            table.rows(), [&](const db::Row& row) { return lowercase(table.keyOf(row)) == lowercase(named.name); });
        if (!hasRow && (name.empty() ? named.isGuessed : named.name == name)) {
            rows.push_back(named.guess);
        }
        known.push_back(named.name);
    }
    if (!name.empty() && !contains(known, name)) {
        throw db::Error(
            nameOf(TableId::Card),
            EditText::tr("No card has the effect name %1. The names are: %2.").arg(inQuotes(name), joined(known)));
    }
    db::ChangeSet changes = rows.empty() ? db::ChangeSet() : db::insertRows(table, std::nullopt, rows);
    changes.label = EditText::tr("Read %1").arg(
        rows.size() == 1 ? rows.front().front().text : EditText::tr("%n effect name(s)", nullptr, rows.size()));
    return changes;
}

} // namespace hs::app
