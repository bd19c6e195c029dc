#include "app/proposal/guess/draft.h"
#include "app/proposal/guess/spelling.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hs::app::guess {
namespace {

constexpr int belowSettings = settingsTier - 1;

/// Whether the numbers look like moments on a clock: one is 0, or they mostly rise and go far.
bool looksLikeClock(const Numbers& numbers) {
    const bool goesFar = numbers.most() > 180 || (numbers.most() > 90 && numbers.most() >= 4 * numbers.least());
    return contains(numbers.all, 0.0) || (numbers.risingShare() > 0.7 && (goesFar || numbers.hasGaps()));
}

/// `time` and `spawnTime` are used for all three.
void placeBareTime(Draft& draft, const Field& field) {
    Times& times = draft.times;
    const Numbers numbers = draft.frame.numbers(field.formula);
    const bool isOfSpawns = field.words.has("spawn");
    std::vector<Answer> answers;
    if (!times.start) {
        answers.push_back({"start", EditText::tr("When it begins")});
    }
    if (!times.duration && !times.end) {
        answers.push_back({"duration", EditText::tr("How long it lasts")});
    }
    if (!times.interval) {
        answers.push_back({"interval", EditText::tr("The time from one spawn to the next")});
    }
    const bool isShort = numbers.most() <= (isOfSpawns ? 15 : 5) || (isOfSpawns && numbers.risingShare() < 0.3);
    // Rows that each bring a number of monsters, and have no interval, are a script of moments or of steps.
    const std::optional<Field> count = times.interval ? std::nullopt : draft.frame.find(Role::Count, 0, field.tier);
    const bool isScript = count && !field.context.has("wave") && !field.words.has("wave");
    const bool isOnce = draft.bringsBosses() || (field.context.has("event") && !times.start) ||
                        (isScript && !times.start && numbers.risingShare() > 0.7 && (!isShort || !isOfSpawns));
    constexpr std::size_t mostRowsAtOnce = 20;
    const bool isStep = isScript && isShort && !times.start && !times.duration && count->tier < field.tier &&
                        draft.frame.source().rowCount() > mostRowsAtOnce;
    const char* likeliest = isOnce                                  ? "start"
                            : isStep                                ? "duration"
                            : isShort && !times.interval            ? "interval"
                            : looksLikeClock(numbers) || isOfSpawns ? "start"
                            : times.start || numbers.least() >= 5   ? "duration"
                                                                    : "start";
    if (!answers.empty()) {
        const std::string meaning = draft.interview.ask(
            "meaning-" + foldedName(field.label),
            EditText::tr("What is the %1 in %2?").arg(numbers.median(), field.label), answers, likeliest);
        (meaning == "start" ? times.start : meaning == "duration" ? times.duration : times.interval) = field;
    }
}

/// Gives what must follow the field to make it seconds. It is asked only where the numbers raise a doubt.
std::string unitOf(Draft& draft, const Field& field, const std::string& likeliest) {
    const Words& words = field.words;
    if (words.has("sec") || words.has("ms")) {
        return words.has("ms") ? " / 1000" : "";
    }
    const std::string named = words.has("frame") ? "frames" : words.has("minute") ? "minutes" : likeliest;
    if (named.empty()) {
        return {};
    }
    const double usual = draft.frame.numbers(field.formula).median();
    const std::string unit = draft.interview.ask("unit-" + foldedName(field.label),
                                                 (named == "ms"       ? EditText::tr("Is the %1 in %2 in milliseconds?")
                                                  : named == "frames" ? EditText::tr("Is the %1 in %2 in frames?")
                                                                      : EditText::tr("Is the %1 in %2 in minutes?"))
                                                     .arg(usual, field.label),
                                                 {{"seconds", EditText::tr("Seconds")},
                                                  {"ms", EditText::tr("Milliseconds")},
                                                  {"minutes", EditText::tr("Minutes")},
                                                  {"frames", EditText::tr("Frames, at 60 a second")}},
                                                 named);
    return unit == "ms" ? " / 1000" : unit == "minutes" ? " * 60" : unit == "frames" ? " / 60" : "";
}

/// Spans that end at 100, or at 1, inside something that has a duration. Gives what makes them seconds, or nothing.
std::string asPartsOfDuration(Draft& draft) {
    const Times& times = draft.times;
    if (!times.end || !times.duration || times.duration->tier <= times.end->tier) {
        return {};
    }
    const double last = draft.frame.numbers(times.end->formula).most();
    const bool isLikely =
        draft.frame.numbers(times.end->formula + " - " + times.duration->formula).most() > 0 || last == 1;
    return (last == 1 || last == 100) &&
                   draft.interview.askWhether("parts",
                                              EditText::tr("Does the %1 in %2 stand for the whole of %3?")
                                                  .arg(last, times.end->label, times.duration->label),
                                              EditText::tr("Yes, these times are parts of it"),
                                              EditText::tr("No, they are seconds"), isLikely)
               ? (last == 1 ? " * " : " / 100 * ") + times.duration->formula
               : "";
}

void convertUnits(Draft& draft) {
    Times& times = draft.times;
    const auto numbersOf = [&](const Field& field) { return draft.frame.numbers(field.formula); };
    std::string intervalUnit;
    if (times.interval) {
        const Numbers numbers = numbersOf(*times.interval);
        const bool isInMs = numbers.median() >= 100 && numbers.least() >= 16 && !draft.bringsBosses();
        intervalUnit = unitOf(draft, *times.interval, isInMs ? "ms" : "");
        times.interval->formula += intervalUnit;
    }
    std::string startUnit = asPartsOfDuration(draft);
    if (times.start && !startUnit.empty()) {
        times.start->formula += startUnit;
    } else if (!times.startSeconds.empty()) {
        startUnit = " * 60";
        times.start->formula += startUnit + " + " + times.startSeconds;
    } else if (times.start) {
        const Numbers numbers = numbersOf(*times.start);
        const std::vector<double> moments = distinct(numbers.positive());
        // time_min is in minutes, and minTime is the earliest.
        const bool saysMinutes = times.start->words.concepts.back() == "min" && numbers.most() <= 90;
        const bool countsOneByOne = moments.size() >= 5 &&
                                    numbers.most() <= static_cast<double>(moments.size()) * 1.5 && !times.duration &&
                                    !draft.frame.find(Role::Wave);
        startUnit = unitOf(draft, *times.start,
                           numbers.median() >= 5000        ? "ms"
                           : saysMinutes || countsOneByOne ? "minutes"
                                                           : "");
        times.start->formula += startUnit;
    }
    if (times.end) {
        times.end->formula += times.start || !startUnit.empty() ? startUnit : unitOf(draft, *times.end, "");
    }
    for (std::optional<Field>* field : {&times.duration, &times.delay, &times.length}) {
        if (*field) {
            const double usual = numbersOf(**field).median();
            const bool isInMs = usual >= 5000 || (usual >= 500 && intervalUnit == " / 1000" && field != &times.length);
            const std::string unit = unitOf(draft, **field,
                                            isInMs                                               ? "ms"
                                            : field == &times.length && usual < 31 && usual >= 3 ? "minutes"
                                                                                                 : "");
            times.durationUnit = field == &times.duration ? unit : times.durationUnit;
            (*field)->formula += unit;
        }
    }
    if (times.interval && (times.interval->words.has("min") || times.interval->words.has("start") ||
                           times.interval->words.has("first"))) {
        const int tier = times.interval->tier;
        if (const auto most =
                times.interval->words.has("min") ? draft.frame.take(Role::IntervalMax, tier, tier) : std::nullopt) {
            draft.rule.intervalMax = most->formula + intervalUnit;
        }
    }
}

/// People call both an interval and its inverse a rate. Spawning speeds up, so the way that it changes tells which.
void takeRate(Draft& draft, const Field& rate) {
    const Numbers numbers = draft.frame.numbers(rate.formula);
    const bool isLikely = numbers.risingShare() > 0.5 || (numbers.risingShare() == 0.5 && numbers.median() > 5);
    const bool isPerTime =
        rate.words.has("per") ||
        draft.interview.askWhether(
            "rate", EditText::tr("Is the %1 in %2 a number of spawns a second?").arg(numbers.median(), rate.label),
            EditText::tr("Spawns a second"), EditText::tr("Seconds from one spawn to the next"), isLikely);
    draft.times.interval = rate;
    if (isPerTime) {
        if (!numbers.areAllPositive()) {
            draft.frame.keep(draft.frame.numberOr(rate.formula, "0") + " > 0");
        }
        draft.times.interval->formula = over(rate.words.has("minute") ? "60" : "1", rate.formula);
        draft.times.interval->words = {{"sec"}};
    }
}

/// `minSpawnTime` and `maxSpawnTime` bound a span of the stage, or if they are short, an interval.
void takeShortRange(Draft& draft) {
    Frame& frame = draft.frame;
    const std::optional<Field> high = frame.find(Role::IntervalMax, 0, belowSettings);
    if (!high || !high->words.has("time") || frame.numbers(high->formula).most() > 15) {
        return;
    }
    const Field* low = findIf(frame.fields(), [&](const Field& field) {
        return field.tier == high->tier && field.words.has("min") && field.words.has("spawn") &&
               field.words.has("time") && frame.fit(Role::Start, field) > 0;
    });
    draft.times.interval = low != nullptr ? *low : *high;
    frame.take(*draft.times.interval);
}

/// Rows that give only their ends, in order, each begin as the one before ends.
void startAtPreviousEnd(Draft& draft) {
    const Frame& frame = draft.frame;
    const Field& end = *draft.times.end;
    const Level* level = end.cells.path.empty() ? nullptr : frame.levelOf(end.cells.table);
    if (level == nullptr || level->home == nullptr || !level->after.empty() ||
        (end.tier <= draft.cast.field.tier && !end.context.has("wave"))) {
        return;
    }
    const std::string& lead = frame.levelOf(level->home)->before;
    Field start = end;
    start.formula = call("default", {lead + "prev." + end.formula.substr(lead.size()), "0"});
    start.cells.path.clear();
    if (frame.numbers(end.formula + " - " + start.formula).areAllPositive()) {
        draft.times.start = start;
    }
}

} // namespace

void readTimes(Draft& draft) {
    Frame& frame = draft.frame;
    Times& times = draft.times;
    times.length = frame.take(Role::Length);
    if (times.length && !times.length->isSetting() &&
        times.length->context.concepts == std::vector<std::string>{"wave"} && !times.length->words.has("stage")) {
        times.duration = std::exchange(times.length, frame.take(Role::Length, times.length->tier + 1));
    }
    times.interval = frame.take(Role::Interval, 0, belowSettings);
    if (!times.interval) {
        takeShortRange(draft);
    }
    times.start = frame.take(Role::Start, 0, belowSettings);
    if (const auto other = times.start ? frame.find(Role::Start, times.start->tier, times.start->tier) : std::nullopt) {
        // A clock in two fields.
        const bool isMinutesFirst = times.start->words.has("minute");
        const Field minutes = isMinutesFirst ? *times.start : *other;
        const Field seconds = isMinutesFirst ? *other : *times.start;
        if (minutes.words.has("minute") && seconds.words.has("sec") && frame.numbers(seconds.formula).most() < 60) {
            frame.take(*other);
            times.start = minutes;
            times.startSeconds = seconds.formula;
        }
    }
    times.end = frame.take(Role::End, 0, belowSettings);
    if (times.end && times.end->words.has("max") && times.interval && frame.numbers(times.end->formula).most() <= 15) {
        if (times.interval->words.has("min")) {
            draft.rule.intervalMax = times.end->formula;
        }
        times.end.reset();
    }
    // A slot's own duration, beside the row's, can only be the time between its spawns.
    if (const auto inner = frame.find(Role::Duration, 0, 0);
        inner && !times.interval && frame.find(Role::Duration, 1, 1)) {
        times.interval = frame.take(Role::Duration, 0, 0);
    }
    times.duration = times.duration ? times.duration : frame.take(Role::Duration, 0, belowSettings);
    // No row spawns for only a moment. `spawnDuration` is then the time that each spawn takes.
    if (times.duration && !times.interval && times.start && times.duration->words.has("spawn") &&
        frame.numbers(times.duration->formula).median() <= 3 && !frame.find(Role::Time) && !frame.find(Role::Rate) &&
        !frame.find(Role::Delay)) {
        times.interval = std::exchange(times.duration, std::nullopt);
    }
    for (int i = 0; i < 3; ++i) {
        if (const auto field = frame.take(Role::Time, 0, belowSettings)) {
            placeBareTime(draft, *field);
        }
    }
    if (const auto rate = times.interval ? std::nullopt : frame.take(Role::Rate, 0, belowSettings)) {
        takeRate(draft, *rate);
    }
    times.delay = frame.take(Role::Delay, 0, belowSettings);
    if (!times.interval && times.delay && !times.delay->words.has("start") && !times.delay->words.has("first")) {
        times.interval = std::exchange(times.delay, frame.take(Role::Delay, 0, belowSettings));
    }
    times.interval = times.interval ? times.interval : frame.take(Role::Interval);
    if (const auto rate = times.interval ? std::nullopt : frame.take(Role::Rate)) {
        takeRate(draft, *rate);
    }
    const bool isInWaves =
        std::ranges::any_of(frame.levels(), [](const Level& level) { return level.tier > 1 && level.head == "wave"; });
    times.duration = times.duration || (times.start && !isInWaves) ? times.duration : frame.take(Role::Duration);
    convertUnits(draft);
    if (times.end && !times.start) {
        startAtPreviousEnd(draft);
    }
}

} // namespace hs::app::guess
