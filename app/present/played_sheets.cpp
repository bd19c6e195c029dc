#include "app/present/played_sheets.h"

#include "app/present/figures.h"
#include "app/present/played_text.h"
#include "core/base/translation.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace hs::app {

lab::Sheet periodsSheet(const Periods& periods) {
    lab::Sheet sheet{periods.kind == Periods::Kind::Wave     ? EditText::tr("By wave")
                     : periods.kind == Periods::Kind::Minute ? EditText::tr("By minute")
                                                             : EditText::tr("By act"),
                     {{periods.heading(), EditText::tr("Danger"), EditText::tr("Length"), EditText::tr("Count"),
                       EditText::tr("Damage taken"), EditText::tr("Level"), EditText::tr("Boss kill time"),
                       EditText::tr("Empty field"), EditText::tr("Runs left")}}};
    for (const Periods::Period& period : periods.all) {
        const PlayedSpan& span = *period.span;
        if (span.danger.mean >= 1) {
            sheet.warnings.emplace(sheet.rows.size(), 1);
        }
        sheet.rows.push_back({std::to_string(period.number), dangerFigure(span.danger.mean), durationFigure(span.sec),
                              meanFigure(span.count), meanFigure(span.damageTaken), meanFigure(span.level),
                              span.bossKillSec ? durationFigure(*span.bossKillSec)
                              : period.hasBoss ? EditText::tr("not killed")
                                               : std::string(),
                              durationFigure(span.emptySec),
                              EditText::tr("%1 of %2").arg(period.runsLeft, periods.whole->runs)});
    }
    return sheet;
}

lab::Sheet timeToKillSheet(const GameData& data, const Periods& periods) {
    lab::Sheet sheet{EditText::tr("Time to kill"),
                     {{periods.heading(), EditText::tr("Monster"), EditText::tr("Hits"), EditText::tr("Seconds"),
                       EditText::tr("Killed"), EditText::tr("Typical build")}}};
    for (const Periods::Period& period : periods.all) {
        std::string build = buildText(data, period.span->typicalBuild);
        for (const auto& [id, time] : period.span->timesToKill) {
            const MonsterRow* row = data.monsters.find(id);
            const bool isEverKilled = periods.whole->timesToKill.at(id).kills > 0;
            if (!isEverKilled) {
                sheet.warnings.emplace(sheet.rows.size(), 4);
            }
            sheet.rows.push_back({std::to_string(period.number), row != nullptr ? row->name : id,
                                  time.kills > 0 ? meanFigure(time.hits) : "",
                                  time.kills > 0 ? meanFigure(time.sec) : "",
                                  time.kills > 0 ? meanFigure(time.kills)
                                  : isEverKilled ? EditText::tr("hit, none killed")
                                                 : EditText::tr("hit, never killed"),
                                  std::exchange(build, "")});
        }
    }
    return sheet;
}

lab::Sheet economySheet(const Periods& periods, Accounts Ledger::* currency) {
    lab::Sheet sheet{currency == &Ledger::gold ? EditText::tr("Economy: gold") : EditText::tr("Economy: experience"),
                     {{periods.heading()}}};
    std::vector<Account> used;
    bool isSpent = false;
    for (std::size_t i = 0; i < accountCount; ++i) {
        const auto amountIn = [&](const Periods::Period& period) {
            return (period.span->ledger.*currency).amounts.at(i);
        };
        const auto isAny = [](double amount) { return amount != 0; };
        if (std::ranges::any_of(periods.all, isAny, amountIn)) {
            used.push_back(static_cast<Account>(i));
            isSpent = isSpent || std::ranges::min(transformed(periods.all, amountIn)) < 0;
        }
    }
    append(sheet.rows.front(), transformed(used, accountName));
    sheet.rows.front().push_back(EditText::tr("Earned"));
    if (isSpent) {
        sheet.rows.front().push_back(EditText::tr("Spent"));
    }
    if (used.empty()) {
        return sheet;
    }
    const auto addRow = [&](const std::string& name, const Accounts& accounts) {
        std::vector<std::string>& row = sheet.rows.emplace_back(std::vector{name});
        append(row, transformed(used, [&](Account account) { return meanFigure(accounts[account]); }));
        row.push_back(meanFigure(earnedOf(accounts)));
        if (isSpent) {
            row.push_back(meanFigure(spentOf(accounts)));
        }
    };
    addRow(EditText::tr("In all"), periods.whole->ledger.*currency);
    for (const Periods::Period& period : periods.all) {
        addRow(std::to_string(period.number), period.span->ledger.*currency);
    }
    return sheet;
}

std::vector<lab::Sheet> detailSheets(const GameData& data, const Periods& periods) {
    lab::Findings all;
    all.add(timeToKillSheet(data, periods));
    all.add(economySheet(periods, &Ledger::gold));
    all.add(economySheet(periods, &Ledger::xp));
    return all.sheets;
}

} // namespace hs::app
