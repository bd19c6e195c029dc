#include "app/proposal/guess/draft.h"
#include "app/proposal/guess/spelling.h"
#include "core/base/translation.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

namespace hs::app::guess {
namespace {

/// Numbers above this are ids, such as 1001 for the first.
constexpr double highestWave = 500;

/// Shifts the numbers so that the first is 1.
Term fromOne(Term term, const Frame& frame) {
    std::vector<double> numbers = frame.numbers(term.in(frame)).all;
    std::erase_if(numbers, [](double number) { return std::isnan(number); });
    const double first = numbers.empty() ? 1 : std::ranges::min(numbers);
    term.after += first == 1 ? "" : first < 1 ? " + " + formatNumber(1 - first) : " - " + formatNumber(first - 1);
    return term;
}

/// The field as a whole number, if each row's cell is one or has one in it that tells it from the others.
std::optional<Term> asNumber(const Field& field, const Frame& frame) {
    Term term = Term::of(field);
    if (frame.numbers(term.in(frame)).hasGaps()) {
        term.before = "number(" + term.before;
        term.after += ")";
    }
    const std::vector<double> numbers = frame.numbers(term.in(frame)).all;
    const std::vector<std::string> texts = frame.keys(field.formula);
    const bool areWhole = std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
    return areWhole && std::set(numbers.begin(), numbers.end()).size() == std::set(texts.begin(), texts.end()).size()
               ? std::optional(term)
               : std::nullopt;
}

/// Leaves out the rows in which the field is empty, such as a template's.
void keepFilled(Frame& frame, const Field& field) {
    const std::string test = call("count", {field.formula}) + " > 0";
    if (!frame.numbers(test).areAllPositive()) {
        frame.keep(test);
    }
}

/// The word before the number in the names of a series of files: `wave` for wave_01.
bool isSeriesOfWaves(const Frame& frame) {
    const std::string& series = frame.series();
    return !series.empty() && wordsOf(series.substr(0, series.find('*'))).head() == "wave";
}

/// The key of a map of lists, which gives each row its stage or its wave.
std::optional<Field> mapKeyOf(const Frame& frame) {
    const Field* key = findIf(frame.fields(), [&](const Field& field) {
        return field.label == "key" && field.cells.table != nullptr && field.cells.table->layout().fromSources &&
               field.tier > 0 && !field.isSetting() &&
               !frame.catalog().profileOf(*field.cells.table, field.cells.column).isUnique();
    });
    return key != nullptr ? std::optional(*key) : std::nullopt;
}

void findWave(Draft& draft) {
    Frame& frame = draft.frame;
    const auto settle = [&](const Term& term, const db::Table* home, int tier) {
        draft.wave = term;
        draft.waveHome = home;
        draft.waveTier = tier;
    };
    // A WaveId only leads to the wave's row, which may have its number.
    std::optional<Field> field = frame.find(Role::Wave, 2, settingsTier - 1);
    field = field ? field : frame.find(Role::Wave, 1, 1);
    if (const auto key = mapKeyOf(frame); !field && key && !draft.times.start && key->context.has("wave")) {
        field = key;
    }
    // Assets play in the order of the list that refers to them, whatever numbers their names have.
    if (field && !field->cells.path.empty() &&
        !(frame.catalog().isScalarList(*field->cells.table) &&
          frame.catalog().isReference(*field->cells.table, field->cells.column)) &&
        (frame.catalog().profileOf(*field->cells.table, field->cells.column).keys.size() > 1 ||
         !frame.series().empty())) {
        frame.take(*field);
        if (const std::optional<Term> number = asNumber(*field, frame)) {
            const Term term = fromOne(*number, frame);
            if (frame.numbers(term.in(frame)).most() <= highestWave) {
                settle(term, frame.levelOf(field->cells.table)->home, field->tier);
                return;
            }
        }
    }
    if (isSeriesOfWaves(frame)) {
        const Level top = std::ranges::max(frame.levels(), {},
                                           [](const Level& level) { return level.after.empty() ? level.tier : 0; });
        settle(fromOne({.before = "number(file)"}, frame), top.home, top.tier);
        return;
    }
    // The highest list of waves, since the entries inside a wave are often named after it too.
    const int lowest = frame.hasEach() ? 1 : draft.times.duration || draft.times.start ? 2 : 1;
    for (const Level& level : frame.levels()) {
        const bool isTimed = draft.times.duration && draft.times.duration->tier == level.tier && level.tier > 1;
        if (level.home != nullptr && level.tier >= lowest && level.home->rowCount() > 1 &&
            (level.head == "wave" || (isTimed && level.head != "manager")) && (!draft.wave || draft.waveTier == 1)) {
            settle({level.home, "row"}, level.home, level.tier);
        }
    }
}

void takeStageField(Draft& draft, const Field& field) {
    Frame& frame = draft.frame;
    frame.take(field);
    keepFilled(frame, field);
    const bool isOwn = field.tier == 1 && !field.cells.path.empty();
    draft.groupBy = isOwn ? field.formula : "";
    if (const std::optional<Term> number = asNumber(field, frame)) {
        draft.stage = fromOne(*number, frame);
    } else if (isOwn && (!draft.wave || draft.waveHome == &frame.source()) &&
               frame.view("", draft.table).where.empty()) {
        draft.stage = {.before = "group"};
    } else {
        draft.stage = Term::of(field);
        draft.stage.before = "switch(" + draft.stage.before;
        int count = 0;
        for (const std::string& name : distinct(transformed(frame.values(field.formula), &db::FormulaValue::text))) {
            draft.stage.after += ", " + formula::quotedText(name) + ", " + std::to_string(++count);
        }
        draft.stage.after += ")";
    }
}

bool isInSeveralFiles(const db::Table& table) {
    return std::ranges::any_of(table.rows(), [&](const db::Row& row) { return row.file != table.rows().front().file; });
}

/// Without a stage's number, each row of what holds the spawns is a stage: a level's asset, or a scene's spawner.
void findStageLevel(Draft& draft) {
    const Frame& frame = draft.frame;
    const int lowest = std::max(
        {draft.wave ? draft.waveTier : 0, draft.times.start ? draft.times.start->tier : 0, frame.hasEach() ? 0 : 1});
    const Level* found = nullptr;
    for (const Level& level : frame.levels()) {
        if (level.home == nullptr || level.home->rowCount() < 2 || !level.after.empty()) {
            continue;
        }
        const bool isNamedSo = level.head == "stage" || level.head == "level";
        if (isNamedSo && (level.tier > lowest || (level.tier == 1 && !draft.wave && !draft.times.end &&
                                                  (!draft.times.start || draft.cast.field.words.has("boss"))))) {
            draft.stage = fromOne({level.home, "row"}, frame);
            return;
        }
        const bool isRoot = frame.catalog().parentOf(*level.home) == nullptr || level.home->columnNamed("key");
        found = found == nullptr && level.tier > lowest && isRoot ? &level : found;
    }
    if (found != nullptr &&
        draft.interview.askWhether("stages",
                                   EditText::tr("Is each of the %1 in %2 a stage of its own?")
                                       .arg(found->home->rowCount(), found->home->name()),
                                   EditText::tr("Each is a stage"), EditText::tr("They all spawn in one stage"),
                                   draft.wave || isInSeveralFiles(*found->home) || found->home->columnNamed("key"))) {
        draft.stage = fromOne({found->home, "row"}, frame);
    }
}

} // namespace

Term Term::of(const Field& field) {
    return field.cells.path.empty() ? Term{.before = field.formula} : Term{field.cells.table, field.cells.path};
}

std::string Term::in(const Frame& frame) const {
    const Level* level = table != nullptr ? frame.levelOf(table) : nullptr;
    return table == nullptr ? before + after : level != nullptr ? before + level->read(path) + after : "";
}

void readPlace(Draft& draft) {
    Frame& frame = draft.frame;
    if (!frame.series().empty() && frame.numbers("number(file)").hasGaps()) {
        frame.keep("default(number(file), -1) >= 0");
    }
    findWave(draft);
    std::optional<Field> field = frame.find(Role::Stage, 1, settingsTier - 1);
    const std::optional<Field> key = mapKeyOf(frame);
    field = field || !key || (draft.wave && draft.wave->path == "key") ? field : key;
    if (!frame.series().empty() && !isSeriesOfWaves(frame)) {
        draft.stage = fromOne({.before = "number(file)"}, frame);
    } else if (field) {
        takeStageField(draft, *field);
    } else {
        findStageLevel(draft);
    }
}

} // namespace hs::app::guess
