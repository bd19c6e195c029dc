#include "app/lab/calibration/bot_match.h"

#include "app/lab/batch_findings.h"
#include "app/lab/calibration/causes.h"
#include "core/model/rows/monster_row.h"
#include "db/base/files.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

namespace hs::lab {
namespace {

std::string headlineOf(const RealRuns& real, const Contender& nearest, Match match) {
    const Gaps& gaps = nearest.gaps;
    const std::string& bot = nearest.trial.bot().id;
    const std::string title = real.trial.title();
    std::vector<std::string> sentences{
        match == Match::No ? LabText::tr("%1: no bot matches.").arg(title)
        : match == Match::Perhaps
            ? LabText::tr("%1: the %2 bot is closest, but so few runs cannot show that it matches.").arg(title, bot)
        : gaps.differs() ? LabText::tr("%1: the %2 bot matches, but not in everything.").arg(title, bot)
                         : LabText::tr("%1: the %2 bot matches.").arg(title, bot),
        LabText::tr("%1: %2.").arg(real.name, verdictOf(real.batch, real.trial.isEndless()))};
    if (match == Match::No) {
        sentences.push_back(LabText::tr("The %1 bot is closest.").arg(bot));
    }
    if (gaps.winRate) {
        sentences.push_back(
            LabText::tr("It wins %1, a gap of %2 points.")
                .arg(percentText(gaps.winRate->bot), signedText((gaps.winRate->bot - gaps.winRate->real) * 100)));
    }
    if (gaps.survival) {
        sentences.push_back(
            LabText::tr("Its survival is up to %1 points off.").arg(rounded(gaps.survival->size * 100, 1)));
    }
    if (const std::string reason = ruledOutText(gaps); !reason.empty()) {
        sentences.push_back(reason);
    }
    return joined(sentences, " ");
}

const char* matchName(Match match) {
    return match == Match::Yes       ? LabText::noop("matches")
           : match == Match::Perhaps ? LabText::noop("may match")
                                     : LabText::noop("no match");
}

void addGapRow(Sheet& sheet, const std::string& name, const Gaps& gaps) {
    sheet.rows.push_back({name, gaps.winRate ? percentText(gaps.winRate->bot) : ""});
    const auto add = [&](const std::optional<Gap>& gap, const auto& textOf) {
        sheet.rows.back().push_back(gap ? textOf(*gap) : "");
        if (gap && gap->isOff()) {
            sheet.markLastCell();
        }
    };
    add(gaps.winRate, [](const Gap& gap) { return signedText((gap.bot - gap.real) * 100); });
    add(gaps.survival, [](const Gap& gap) { return rounded(gap.size * 100, 1); });
    for (const auto* gap : {&gaps.killers, &gaps.level, &gaps.alive, &gaps.hp}) {
        add(*gap, [](const Gap& any) { return rounded(any.size * 100, 0) + "%"; });
    }
    sheet.rows.back().push_back(LabText::tr(matchName(gaps.match())));
    if (gaps.match() == Match::No) {
        sheet.markLastCell();
    }
}

/// Each killer's share of the real deaths and of the bot's, the commonest real one first.
Sheet killersSheet(const RealRuns& real, const Contender& bot) {
    const GameData& data = *bot.trial.data();
    Sheet sheet{LabText::tr("Killers"),
                {{LabText::tr("Monster"), real.name, LabText::tr("The %1 bot").arg(bot.trial.bot().id)}}};
    const std::array deaths{deathsByKiller(data, real.batch), deathsByKiller(data, bot.batch)};
    std::map<std::string, std::array<int, 2>> both;
    for (std::size_t side = 0; side < deaths.size(); ++side) {
        for (const auto& [killer, count] : deaths.at(side)) {
            both[killer].at(side) = count;
        }
    }
    std::vector<std::pair<std::string, std::array<int, 2>>> rows(both.begin(), both.end());
    std::ranges::stable_sort(rows, [](const auto& a, const auto& b) { return a.second > b.second; });
    for (const auto& [killer, counts] : rows) {
        const MonsterRow* monster =
            findIf(data.monsters, [&, &key = killer](const MonsterRow& any) { return foldedName(any.id) == key; });
        sheet.rows.push_back({monster != nullptr ? monsterLabel(&data, monster->id) : killer});
        for (std::size_t side = 0; side < deaths.size(); ++side) {
            sheet.rows.back().push_back(
                percentText(counts.at(side) / std::max(1.0, static_cast<double>(sumOfValues(deaths.at(side))))));
        }
    }
    return sheet;
}

} // namespace

std::vector<Contender> playContenders(Lab& lab, const RealRuns& real, const Plan& plan) {
    const GameData& data = *real.trial.data();
    const BotRow* calibrated = data.bots.find(calibratedBot);
    std::vector<Contender> contenders;
    for (const BotRow& bot : data.bots) {
        if ((bot.moves || bot.attacks) && !bot.headingDeg &&
            (calibrated == nullptr || !contains(calibrated->mix, bot.id))) {
            const Trial trial = real.trial.playedBy(bot.id);
            Batch batch = lab.play(trial, plan, LabText::tr("The %1 bot").arg(bot.id));
            const Gaps gaps = gapsBetween(real.batch, batch, data, trial.isEndless());
            contenders.push_back({trial, std::move(batch), gaps});
        }
    }
    if (contenders.empty()) {
        throw db::Error(
            real.trial.title(),
            LabText::tr(
                "No bot plays as a person does. Add a row to the Bot table that moves, and has no HeadingDeg."));
    }
    std::ranges::stable_sort(contenders, {}, [](const Contender& any) {
        return std::pair(any.gaps.match() == Match::No, any.gaps.overall());
    });
    return contenders;
}

std::string ruledOutText(const Gaps& gaps) {
    std::vector<std::string> names;
    for (const auto& [gap, name] : {std::pair(&gaps.winRate, LabText::noop("its win rate")),
                                    {&gaps.survival, LabText::noop("its survival")},
                                    {&gaps.killers, LabText::noop("what kills it")},
                                    {&gaps.level, LabText::noop("its level")},
                                    {&gaps.alive, LabText::noop("the enemies alive")},
                                    {&gaps.length, LabText::noop("how long a win takes")}}) {
        if (*gap && (*gap)->closeness == Closeness::Far) {
            names.push_back(LabText::tr(name));
        }
    }
    return names.empty() ? "" : LabText::tr("Too far off: %1.").arg(joined(names));
}

Json gapsJson(const Gaps& gaps) {
    const auto part = [](const std::optional<Gap>& gap, double Gap::* member, double factor = 1) {
        return gap ? Json(*gap.*member * factor) : Json();
    };
    return {{"verdict", matchName(gaps.match())},
            {"winRate", gaps.winRate ? Json((gaps.winRate->bot - gaps.winRate->real) * 100) : Json()},
            {"largestSurvival", part(gaps.survival, &Gap::size, 100)},
            {"killers", part(gaps.killers, &Gap::size)},
            {"survival", part(gaps.survival, &Gap::meanDistance)},
            {"alive", part(gaps.alive, &Gap::meanDistance)},
            {"hp", part(gaps.hp, &Gap::meanDistance)},
            {"level", part(gaps.level, &Gap::meanDistance)},
            {"overall", gaps.overall()}};
}

BotMatch verdictOn(const RealRuns& real, std::vector<Contender> contenders, Match match, bool wasFitted) {
    Contender& nearest = contenders.front();
    const std::string& bot = nearest.trial.bot().id;
    BotMatch result{nearest.trial, {}, match, {}, batchFindings(nearest.trial, nearest.batch, &real.batch, real.name)};
    Findings& findings = result.findings;
    findings.advice = real.warnings;
    if (match == Match::Perhaps && nearest.batch.runs() < real.batch.runs()) {
        findings.advice.push_back(LabText::tr("The bot played only %1. Let it play more.")
                                      .arg(LabText::tr("%n run(s)", nullptr, nearest.batch.runs())));
    }
    findings.notes = real.notes;
    findings.notes.push_back(LabText::tr("Drawn beside it is %1.").arg(findings.headline));
    findings.restOn(nearest.trial.standIns());
    findings.headline = headlineOf(real, nearest, match);
    result.json = {{"runs", real.batch.runs()}, {"wins", real.batch.wins()},
                   {"closestBot", bot},         {"verdict", match == Match::No ? "no bot matches" : matchName(match)},
                   {"gaps", Json::array()},     {"causes", Json::array()},
                   {"notes", real.notes},       {"warnings", real.warnings}};
    Sheet gaps{LabText::tr("How far each bot is from the real runs. A marked gap is neither close nor chance"),
               {{LabText::tr("Bot"), LabText::tr("Its win rate"), LabText::tr("Wins, points"),
                 LabText::tr("Survival, points"), LabText::tr("Killers"), LabText::tr("Level"),
                 LabText::tr("Enemies alive"), LabText::tr("HP"), LabText::tr("Verdict")}}};
    for (const Contender& each : contenders) {
        addGapRow(gaps, each.trial.bot().id, each.gaps);
        result.json["gaps"].emplace_back(Json{{"from", each.trial.bot().id}}).update(gapsJson(each.gaps));
    }
    for (const Cause& cause : causesOf(real, nearest.batch, nearest.gaps, wasFitted || !nearest.trial.bot().moves)) {
        findings.advice.push_back(joined({cause.seen, cause.advice}, " "));
        result.json["causes"].push_back({{"about", cause.about}, {"seen", cause.seen}, {"advice", cause.advice}});
    }
    findings.sheets = {std::move(gaps)};
    findings.leadingSheets = 1;
    findings.add(killersSheet(real, nearest));
    result.batch = std::move(nearest.batch);
    return result;
}

BotMatch matchBots(Lab& lab, const RealRuns& real, const Plan& plan) {
    std::vector<Contender> contenders = playContenders(lab, real, plan);
    const Match match = contenders.front().gaps.match();
    return verdictOn(real, std::move(contenders), match, false);
}

} // namespace hs::lab
