#include "app/proposal/guess/draft.h"
#include "app/proposal/guess/spelling.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <vector>

namespace hs::app::guess {
namespace {

constexpr const char* nothing = R"("")";

/// Whether starts count from the beginning of their wave: each wave then begins at about the same one.
bool startsAfreshInEachWave(const Draft& draft) {
    const Frame& frame = draft.frame;
    const Field& start = *draft.times.start;
    if (start.tier < draft.waveTier && draft.times.duration && draft.times.duration->tier >= draft.waveTier &&
        draft.frame.numbers(start.formula + " - " + draft.times.duration->formula).most() == 0) {
        return true;
    }
    const std::vector<double> stages = frame.numbers(draft.stage.in(frame)).all;
    const std::vector<double> waves = frame.numbers(draft.wave->in(frame)).all;
    const std::vector<double> starts = frame.numbers(frame.numberOr(start.formula, "0")).all;
    std::map<double, double> earliest;
    for (std::size_t r = 0; r < waves.size(); ++r) {
        if (stages[r] == stages.front() && !std::isnan(waves[r]) && !std::isnan(starts[r])) {
            double& first = earliest.try_emplace(waves[r], starts[r]).first->second;
            first = std::min(first, starts[r]);
        }
    }
    const auto firsts = transformed(earliest, [](const auto& entry) { return entry.second; });
    return std::ranges::adjacent_find(firsts, std::greater_equal<>()) != firsts.end() &&
           Numbers{firsts}.risingShare() < 0.9;
}

/// The start of the row that follows, as a formula. Empty if none can give it.
std::string nextStartOf(const Draft& draft) {
    const Frame& frame = draft.frame;
    const Field& start = *draft.times.start;
    const Level* level = start.cells.path.empty() ? nullptr : frame.levelOf(start.cells.table);
    if (level == nullptr || level->home == nullptr || !level->after.empty()) {
        return {};
    }
    const std::string& lead = frame.levelOf(level->home)->before;
    const auto inNext = [&](const std::string& formula) { return lead + "next." + formula.substr(lead.size()); };
    const std::string& seconds = draft.times.startSeconds;
    const std::string next = inNext(start.formula.substr(0, start.formula.size() - seconds.size())) +
                             (seconds.empty() ? "" : inNext(seconds));
    const std::vector<double> steps = frame.numbers(next + " - " + operand(start.formula)).all;
    if (!contains(steps, 0.0) || !seconds.empty()) {
        return Numbers{steps}.most() > 0 && !contains(steps, 0.0) ? next : "";
    }
    // Several rows begin together, so the next is the first that begins later.
    const std::string column = formula::nameText(level->table->name()) + "." + start.cells.path;
    const std::string own = level->read(start.cells.path);
    const std::string later = call("index", {column, call("countif", {column, R"("<=" & )" + own}) + " + 1"});
    const std::string unit = start.formula.substr(own.size());
    return std::ranges::none_of(steps, [](double step) { return step < 0; }) && draft.stage.in(frame) == "1"
               ? unit.empty() ? later : call("default", {later, "1440"}) + unit
               : "";
}

void endAtNextStart(Draft& draft) {
    const Frame& frame = draft.frame;
    const Field& start = *draft.times.start;
    const std::string next = nextStartOf(draft);
    if (next.empty()) {
        return;
    }
    // Rows that each add one kind of monster go on together. Rows that each list their monsters take turns.
    const std::vector<std::string> monsters = frame.keys(draft.cast.field.formula);
    const bool addsOneKind = start.tier == draft.cast.field.tier && distinct(monsters).size() == monsters.size() &&
                             !start.context.has("wave");
    draft.nextStart = call("default", {next, nothing});
    draft.isNextLikely = !addsOneKind;
}

void placeOnClock(Draft& draft) {
    const Frame& frame = draft.frame;
    const Times& times = draft.times;
    Rule& rule = draft.rule;
    const std::string start = times.start ? frame.numberOr(times.start->formula, "0") : "";
    rule.start = plus(start, times.delay ? frame.numberOr(times.delay->formula, "0") : "");
    if (times.end) {
        const std::string end = times.end->formula;
        const std::string from = start.empty() ? "0" : start;
        const std::vector<double> spans = frame.numbers(end + " - " + operand(from)).all;
        const std::vector<double> ends = frame.numbers(end).all;
        bool hasInstants = false;
        for (std::size_t r = 0; r < spans.size(); ++r) {
            hasInstants = hasInstants || (spans[r] == 0 && ends[r] > 0);
        }
        // A row that ends as it begins is meant to fire once.
        const std::string last = hasInstants ? call("max", {end, from + " + 1"}) : end;
        rule.end =
            frame.numbers(end).areAllPositive() ? last : call("if", {frame.numberOr(end, "0") + " > 0", last, nothing});
        draft.span = end + " - " + operand(from);
    } else if (times.duration && (!draft.wave || draft.table != TableId::WaveSpawn ||
                                  (times.duration->tier < draft.waveTier && !times.duration->isSetting()))) {
        draft.span = times.duration->formula;
        rule.end = frame.numbers(draft.span).areAllPositive()
                       ? plus(start, draft.span)
                       : call("if", {frame.numberOr(draft.span, "0") + " > 0", plus(start, draft.span), nothing});
    } else if (times.start && draft.table != TableId::WaveSpawn) {
        endAtNextStart(draft);
    }
}

/// Rows that say how long they last and not when they begin.
void placeEndToEnd(Draft& draft) {
    const Frame& frame = draft.frame;
    const Times& times = draft.times;
    const std::string delay = times.delay ? frame.numberOr(times.delay->formula, "0") : "";
    const Numbers lengths = frame.numbers(times.duration->formula);
    const std::string length = frame.numberOr(times.duration->formula, formatNumber(lengths.median()));
    const bool follows =
        frame.source().rowCount() == 1 ||
        draft.interview.askWhether("follow",
                                   EditText::tr("Do the rows of %1 follow one another, each for its %2?")
                                       .arg(frame.source().name(), times.duration->label),
                                   EditText::tr("One after another"), EditText::tr("All from the start"), true);
    const std::string begin = follows ? call("before", {length}) : "";
    draft.rule.start = plus(begin, delay);
    draft.rule.end = plus(begin, length);
    draft.span = length;
    draft.stageLength = follows ? call("total", {length}) : "";
}

/// Rows with no time at all. If their monsters grow stronger, they are steps of one run.
void placeUntimed(Draft& draft) {
    const Frame& frame = draft.frame;
    const Times& times = draft.times;
    draft.rule.start = times.delay ? frame.numberOr(times.delay->formula, "0") : "";
    if (!times.length || !times.interval || times.interval->tier != 1 || frame.source().rowCount() < 2 ||
        (draft.stage.path == "row" && draft.stage.table == &frame.source())) {
        return;
    }
    const bool isLikely =
        !frame.hasEach() && draft.cast.certainty < 60 && frame.numbers(times.interval->formula).risingShare() <= 0.5;
    if (draft.interview.askWhether("follow",
                                   EditText::tr("Do the rows of %1 follow one another, in equal parts of the stage?")
                                       .arg(frame.source().name()),
                                   EditText::tr("One after another"), EditText::tr("All from the start"), isLikely)) {
        draft.rule.start = "(row - 1) / rows * " + operand(times.length->formula);
        draft.rule.end = "row / rows * " + operand(times.length->formula);
        draft.span = over(times.length->formula, "rows");
    }
}

} // namespace

void readTiming(Draft& draft) {
    const Times& times = draft.times;
    const bool isOwnDuration = times.duration && times.duration->tier == 1;
    const bool isNumbered = draft.wave && draft.wave->path != "row";
    const bool isFlat = draft.waveHome == &draft.frame.source();
    if (draft.wave && (times.start ? startsAfreshInEachWave(draft)
                                   : isNumbered || !isFlat || !isOwnDuration || draft.frame.levels().size() > 1)) {
        draft.table = TableId::WaveSpawn;
        draft.span = times.duration ? times.duration->formula : "";
        placeOnClock(draft);
    } else if (times.start || times.end) {
        placeOnClock(draft);
    } else if (isOwnDuration) {
        placeEndToEnd(draft);
    } else {
        draft.stageLength = times.duration && !times.length ? times.duration->formula : "";
        draft.span = times.length ? times.length->formula : draft.stageLength;
        placeUntimed(draft);
    }
}

} // namespace hs::app::guess
