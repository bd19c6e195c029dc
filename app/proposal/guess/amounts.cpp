#include "app/proposal/guess/draft.h"
#include "app/proposal/guess/spelling.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace hs::app::guess {
namespace {

/// The fields that hold numbers of monsters.
struct Counts {
    std::optional<Field> each;
    std::optional<Field> total;
    std::optional<Field> firings{};
    std::optional<Field> weight{};
    /// A flag without which a row fires once.
    std::optional<Field> repeats{};
};

/// Whether counts are totals. A total, at one monster for each interval, is made to fit the time that its row has.
bool looksLikeTotals(const Draft& draft, const Field& count) {
    const Frame& frame = draft.frame;
    const Numbers counts = frame.numbers(count.formula);
    const std::optional<Field>& interval = draft.times.interval;
    if (!interval) {
        return !draft.span.empty() || draft.wave;
    }
    if (frame.numbers(over(count.formula, interval->formula)).median() > 15) {
        return true;
    }
    if (draft.span.empty()) {
        return counts.median() >= 5 || (draft.table == TableId::WaveSpawn) || count.tier < interval->tier;
    }
    const std::vector<double> fills =
        frame.numbers(over(times(count.formula, interval->formula), draft.span)).positive();
    const auto fitting = std::ranges::count_if(fills, [](double fill) { return fill <= 1.1; });
    const bool isBrisk = counts.median() >= 2 && frame.numbers(interval->formula).median() < 1;
    return static_cast<double>(fitting) >= 0.85 * static_cast<double>(fills.size()) &&
           (isBrisk || (counts.median() >= 5 && Numbers{fills}.median() >= 0.25));
}

void placeBareCount(Draft& draft, const Field& count, Counts& counts) {
    const Frame& frame = draft.frame;
    const double usual = frame.numbers(count.formula).median();
    const Answer inAll{"total", EditText::tr("In all")};
    if (counts.each) {
        const bool isBelowOneFiring = frame.numbers(counts.each->formula + " - " + count.formula).most() > 0 &&
                                      usual <= frame.numbers(counts.each->formula).median();
        const std::string meaning = draft.interview.ask(
            "count", EditText::tr("Is the %1 in %2 a number of monsters, or of times?").arg(usual, count.label),
            {inAll, {"times", EditText::tr("How many times they come")}}, isBelowOneFiring ? "times" : "total");
        (meaning == "total" ? counts.total : counts.firings) = count;
    } else if (counts.total || counts.firings || counts.repeats || (!draft.times.interval && draft.span.empty())) {
        counts.each = count;
    } else {
        std::vector<Answer> answers{
            {"each", draft.times.interval ? EditText::tr("Each time") : EditText::tr("All at once")}, inAll};
        std::string likeliest = looksLikeTotals(draft, count) ? "total" : "each";
        if (count.mayBeWeight && !draft.span.empty()) {
            answers.push_back({"weight", EditText::tr("Neither: it is that monster's chance")});
            // An interval and a duration already say how many come.
            likeliest = draft.times.interval ? "weight" : likeliest;
        }
        const std::string meaning = draft.interview.ask(
            "count", EditText::tr("Is the %1 in %2 each time, or in all?").arg(usual, count.label), answers, likeliest);
        (meaning == "total" ? counts.total : meaning == "each" ? counts.each : counts.weight) = count;
    }
}

/// A row of which none come is left out. An empty cell is a script's default, or a short line.
std::string sizeFrom(Frame& frame, const Field& field) {
    const std::string size = frame.numberOr(field.formula, "1");
    if (!frame.numbers(size).areAllPositive()) {
        frame.keep(size + " > 0");
    }
    return size;
}

/// Games write 0 or -1 for no limit. Where few rows have it, they are rows of which none come.
std::string limitFrom(Frame& frame, const Field& field, const std::string& none) {
    const Numbers numbers = frame.numbers(field.formula);
    const bool isNegative = std::ranges::any_of(numbers.all, [](double number) { return number < 0; });
    return isNegative || (field.tier > 0 && numbers.positive().size() * 2 < numbers.all.size())
               ? frame.positiveOr(field.formula, none)
               : sizeFrom(frame, field);
}

std::string firingsFrom(Frame& frame, const Counts& counts) {
    if (!counts.repeats) {
        return counts.firings ? limitFrom(frame, *counts.firings, R"("")") : "";
    }
    // Beside a flag, the repeats are those after the first firing.
    const std::string repeated = counts.firings ? "1 + " + frame.numberOr(counts.firings->formula, "0") : R"("")";
    return call("if", {frame.numberOr(counts.repeats->formula, "0"), repeated, "1"});
}

std::string sumOf(const Field& weight, const Frame& frame) {
    if (weight.columns.empty()) {
        return weight.sum.empty() ? call("total", {frame.numberOr(weight.formula, "1")}) : weight.sum;
    }
    std::vector<std::string> parts;
    for (const std::string& slot : weight.columns) {
        const Numbers numbers = frame.numbers(slot);
        const std::string part = frame.numberOr(slot, "0");
        const bool hasMarks = std::ranges::any_of(numbers.all, [](double number) { return number < 0; });
        parts.push_back(hasMarks ? call("max", {part, "0"}) : part);
    }
    return joined(parts, " + ");
}

/// Weights in rows that each have their own span: the rows that are on at the time divide each firing.
std::string shareAmongRows(Draft& draft, const Field& weight) {
    const std::string own = draft.frame.numberOr(weight.formula, "1");
    const Rule& rule = draft.rule;
    const bool isInWaves = draft.table == TableId::WaveSpawn && draft.waveTier == 1;
    const bool hasOwnStart = draft.times.start && draft.times.start->tier == weight.tier;
    // A sum over the rows that are on is worked out at each firing, so a long table is divided by its starts instead.
    constexpr std::size_t mostRowsSummed = 40;
    const bool isLong = draft.frame.rowCount() > mostRowsSummed;
    if ((isInWaves || (hasOwnStart && isLong)) && draft.stage.before != "group") {
        const std::string part = isInWaves ? draft.wave->in(draft.frame) : rule.start;
        const std::string stage = draft.groupBy.empty() && !draft.frame.series().empty() ? "file" : draft.groupBy;
        draft.spawnGroups = stage.empty() ? part : stage + R"( & " " & )" + operand(part);
    } else if (hasOwnStart && !isLong) {
        const std::string hasEnd = draft.frame.numbers(rule.end).hasGaps() ? "" : rule.end;
        const std::string isOn =
            both("t >= " + rule.start, rule.end.empty() || hasEnd.empty() ? "" : "t < " + rule.end);
        return over(own, call("max", {call("total", {call("if", {isOn, own, "0"})}), own}));
    }
    return over(own, sumOf(weight, draft.frame));
}

/// The part of each firing that is this row's. Empty where the row has its firings to itself.
std::string shareOf(Draft& draft, std::optional<Field> weight, int amountTier) {
    Frame& frame = draft.frame;
    const Field& monster = draft.cast.field;
    if (!monster.mix.empty() && amountTier > 0) {
        draft.isMix = true;
        return {};
    }
    weight = weight ? weight : frame.take(Role::Weight, monster.tier, monster.tier);
    weight = weight ? weight : frame.take(Role::Rate, monster.tier, monster.tier);
    if (weight) {
        const std::string own = frame.numberOr(weight->formula, "1");
        if (!frame.numbers(own).areAllPositive()) {
            frame.keep(own + " > 0");
        }
        return monster.tier == 0 || !weight->sum.empty() ? over(own, sumOf(*weight, frame))
                                                         : shareAmongRows(draft, *weight);
    }
    if (amountTier <= monster.tier) {
        return {};
    }
    if (monster.columns.empty() || draft.cast.absences.empty()) {
        return over("1", !monster.columns.empty() ? "items" : monster.siblings.empty() ? "rows" : monster.siblings);
    }
    return over("1", joined(transformed(monster.columns,
                                        [&](const std::string& slot) { return operand(draft.cast.isPresent(slot)); }),
                            " + "));
}

void askAboutEnd(Draft& draft) {
    if (!draft.nextStart.empty() &&
        draft.interview.askWhether(
            "follow",
            EditText::tr("Does a row of %1 stop when the next one begins?").arg(draft.times.start->cells.table->name()),
            EditText::tr("It stops then"), EditText::tr("It goes on to the end"), draft.isNextLikely)) {
        draft.rule.end = draft.nextStart;
    }
}

void readInterval(Draft& draft, const Counts& counts) {
    Frame& frame = draft.frame;
    Rule& rule = draft.rule;
    if (!draft.times.interval) {
        const bool isDrawn = !rule.share.empty() || draft.isMix;
        if (counts.total && !counts.each && !draft.span.empty()) {
            rule.interval = over(frame.positiveOr(draft.span, "1"), rule.budget);
        } else if (counts.total && !counts.each) {
            rule.interval = "1";
        } else if ((counts.each && !isDrawn) || draft.bringsBosses() ||
                   (draft.span.empty() && rule.minAlive.empty() && !isDrawn)) {
            rule.firings = "1";
        } else {
            const auto every = [](const char* sec) { return Answer{sec, EditText::tr("Every %1 s").arg(sec)}; };
            rule.interval = draft.interview.ask("interval", EditText::tr("How often do monsters come?"),
                                                {every("1"), every("0.25"), every("0.5"), every("2"), every("5")});
        }
        return;
    }
    const Field& interval = *draft.times.interval;
    const Numbers numbers = frame.numbers(interval.formula);
    // A delay that is often 0 counts the seconds that are skipped between firings.
    const bool countsSkips = interval.words.has("delay") && !draft.span.empty() && !counts.total &&
                             numbers.positive().size() * 3 < numbers.all.size() * 2;
    const std::string known = countsSkips
                                  ? frame.numberOr(interval.formula, "0") + " + 1"
                                  : frame.numberOr(interval.formula, formatNumber(std::max(numbers.median(), 0.1)));
    const bool hasZeros = !frame.numbers(known).areAllPositive();
    // An interval of 0 brings one firing, or else a total as fast as it can. Only a wave's rows take a 0.
    const bool firesOnce = hasZeros && !counts.total && rule.firings.empty();
    rule.interval = hasZeros && (!firesOnce || draft.table != TableId::WaveSpawn) ? call("max", {known, "0.1"}) : known;
    // So does one of a frame or two, which over a wave of no fixed length would be more firings than a stage may have.
    if (!hasZeros && counts.total && draft.span.empty() && numbers.least() < 0.1) {
        rule.interval = call("max", {known, "0.1"});
    }
    if (firesOnce && draft.table != TableId::WaveSpawn) {
        rule.firings = call("if", {known + " > 0", R"("")", "1"});
    }
    // A wave starts its entries' timers afresh. One timer for all rows runs on, and so loses no firing.
    const bool hasOwnTimers = draft.table == TableId::WaveSpawn && interval.tier < draft.waveTier && !counts.total &&
                              !counts.each && rule.start.empty() && rule.firings.empty();
    // An interval that shortens over its row.
    if (const auto last = interval.words.has("start") || interval.words.has("first")
                              ? frame.take(Role::IntervalEnd, interval.tier, interval.tier)
                              : std::nullopt;
        last && !draft.span.empty()) {
        const std::string from = rule.start.empty() ? "0" : rule.start;
        rule.interval = call("curve", {"t", from, rule.interval, plus(rule.start, draft.span),
                                       frame.positiveOr(last->formula, rule.interval)});
    } else if (draft.table != TableId::StageQuota && !interval.formula.starts_with("curve") && numbers.median() >= 1 &&
               draft.interview.askWhether(
                   "wait",
                   EditText::tr("Do the first monsters come at once, or only after %1 s?").arg(numbers.median()),
                   EditText::tr("After one interval"), EditText::tr("At once"), hasOwnTimers)) {
        // A row whose interval outlasts it, as a boss's may, is meant to fire all the same.
        const bool outlasts = !draft.span.empty() && frame.numbers(rule.interval + " >= " + draft.span).most() > 0;
        rule.start = plus(rule.start, outlasts ? call("if", {rule.interval + " < " + draft.span, rule.interval, "0"})
                                               : rule.interval);
    }
}

} // namespace

void readAmounts(Draft& draft) {
    Frame& frame = draft.frame;
    Rule& rule = draft.rule;
    const int top = settingsTier - 1;
    Counts counts{frame.take(Role::Each, 0, frame.find(Role::Count, 0, top) ? top : settingsTier),
                  frame.take(Role::Total, 0, top)};
    if (draft.times.interval) {
        const int tier = draft.times.interval->tier;
        const std::optional<Field> flag = frame.find(Role::Repeating, tier, tier);
        if (flag && frame.numbers(flag->formula).most() <= 1 && draft.times.start) {
            counts.repeats = frame.take(Role::Repeating, tier, tier);
        }
        counts.firings = draft.times.start || draft.wave ? frame.take(Role::Firings, 0, tier) : std::nullopt;
    }
    const std::optional<Field> count = frame.take(Role::Count, 0, top);
    const std::optional<Field> lowEnd = counts.each && counts.each->words.has("min") ? counts.each
                                        : count && count->words.has("min")           ? count
                                                                                     : std::nullopt;
    const auto highEnd = lowEnd ? frame.take(Role::CountMax, lowEnd->tier, lowEnd->tier) : std::nullopt;
    if (count && counts.total && count->tier < counts.total->tier) {
        // The wave's total is the sum of its entries'.
        counts.total.reset();
    }
    if (count && highEnd && !counts.each) {
        counts.each = count;
    } else if (count && count->words.has("min")) {
        rule.minAlive = frame.numberOr(count->formula, "0");
    } else if (count) {
        placeBareCount(draft, *count, counts);
    }
    if (const auto minimum = rule.minAlive.empty() ? frame.take(Role::MinAlive, 0, top) : std::nullopt) {
        rule.minAlive = frame.numberOr(minimum->formula, "0");
    }
    // A wave with nothing else to end it ends when its most have come.
    if (draft.table == TableId::WaveSpawn && draft.span.empty() && !counts.total && !counts.firings &&
        !frame.find(Role::KillTarget)) {
        const std::optional<Field> most = frame.find(Role::Cap, 0, draft.waveTier);
        counts.total = most && !most->words.has("alive") && !most->words.has("active") ? most : std::nullopt;
    }

    if (counts.total) {
        frame.take(*counts.total);
    }
    const int amountTier = counts.total            ? counts.total->tier
                           : counts.each           ? counts.each->tier
                           : draft.times.interval  ? draft.times.interval->tier
                           : rule.minAlive.empty() ? draft.cast.field.tier
                                                   : draft.cast.field.tier + 1;
    rule.size = counts.each ? sizeFrom(frame, *counts.each) : "";
    rule.sizeMax = highEnd ? highEnd->formula : "";
    rule.budget = counts.total ? limitFrom(frame, *counts.total, R"("none")") : "";
    rule.firings = firingsFrom(frame, counts);
    if (!rule.minAlive.empty() && draft.table == TableId::StageMonster && draft.times.start && rule.end.empty() &&
        !counts.total) {
        draft.table = TableId::StageQuota;
    } else if (!counts.total && rule.firings.empty() &&
               (draft.times.interval || !(counts.each || draft.bringsBosses()))) {
        askAboutEnd(draft);
    }
    if (!draft.bringsBosses() || draft.times.interval) {
        rule.share = shareOf(draft, counts.weight,
                             draft.times.interval ? std::min(amountTier, draft.times.interval->tier) : amountTier);
    }
    readInterval(draft, counts);
    if (const auto once = rule.budget.empty() && rule.firings.empty() ? frame.take(Role::Once, 0, top) : std::nullopt) {
        rule.budget =
            call("if", {frame.numberOr(once->formula, "0"), rule.size.empty() ? "1" : rule.size, R"("none")"});
    }
    if (counts.total && !rule.share.empty() && !frame.numbers(rule.budget).hasGaps()) {
        rule.budget = call("max", {call("round", {times(rule.budget, rule.share)}), "1"});
    }
    if (!rule.minAlive.empty() && !rule.share.empty() && draft.table != TableId::StageQuota) {
        rule.minAlive = times(rule.minAlive, rule.share);
    }
    if (const auto cap = frame.take(Role::Cap, draft.cast.field.tier, draft.cast.field.tier);
        cap && (draft.table != TableId::WaveSpawn || cap->tier < draft.waveTier)) {
        rule.cap = frame.positiveOr(cap->formula, R"("none")");
    }
}

void readScaling(Draft& draft) {
    Frame& frame = draft.frame;
    Rule& rule = draft.rule;
    const auto asFraction = [&](const Field& field, double fromPercent) {
        const bool isPercent = field.words.has("percent") || frame.numbers(field.formula).median() >= fromPercent;
        return isPercent ? over(field.formula, "100") : field.formula;
    };
    const auto factorOf = [&](Role role) {
        const std::optional<Field> field = frame.take(role, 0, settingsTier - 1);
        return field ? frame.positiveOr(asFraction(*field, 50), "1") : "";
    };
    if (const auto growth = draft.wave ? frame.take(Role::HpPerWave, draft.waveTier + 1) : std::nullopt) {
        const double usual = frame.numbers(growth->formula).median();
        const std::string earlier = "(" + draft.wave->in(frame) + " - 1)";
        if (usual >= 1 && usual < 2 && !growth->words.has("percent")) {
            rule.hpFactor = operand(growth->formula) + " ^ " + earlier;
        } else if (usual < 1 || growth->words.has("percent")) {
            rule.hpFactor = plus("1", times(asFraction(*growth, 2), earlier));
        }
    }
    rule.hpFactor = times(rule.hpFactor, factorOf(Role::HpFactor));
    if (const auto bonus = frame.take(Role::HpBonus, 0, std::max(draft.waveTier, 1))) {
        rule.hpFactor = times(rule.hpFactor, plus("1", frame.numberOr(asFraction(*bonus, 10), "0")));
    }
    if (const auto growth = frame.take(Role::HpPerMinute); growth && draft.table != TableId::WaveSpawn) {
        const double usual = frame.numbers(growth->formula).median();
        rule.hpFactor = times(rule.hpFactor, usual >= 1 && usual < 2 ? operand(growth->formula) + " ^ (t / 60)"
                                                                     : plus("1", asFraction(*growth, 2) + " * t / 60"));
    }
    rule.attackFactor = factorOf(Role::AttackFactor);
    rule.speedFactor = factorOf(Role::SpeedFactor);
    const bool hasHpElsewhere = draft.cast.certainty >= 70;
    if (const auto hp =
            hasHpElsewhere ? frame.take(Role::Hp, draft.cast.field.tier, draft.cast.field.tier) : std::nullopt) {
        rule.hp = frame.positiveOr(hp->formula, R"("")");
    }
}

} // namespace hs::app::guess
