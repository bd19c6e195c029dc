#include "app/proposal/guess/draft_views.h"

#include "app/proposal/guess/shapes.h"
#include "app/proposal/guess/spelling.h"
#include "core/base/translation.h"
#include "core/model/rows/wave_rows.h"
#include "core/model/rows/world_rows.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace hs::app::guess {
namespace {

/// The traits have one name in all tables of spawns.
void setTraits(db::View& view, const Rule& rule) {
    setColumn(view, &SpawnTraits::share, rule.share);
    setColumn(view, &SpawnTraits::hpFactor, rule.hpFactor);
    setColumn(view, &SpawnTraits::attackFactor, rule.attackFactor);
    setColumn(view, &SpawnTraits::speedFactor, rule.speedFactor);
}

void setTimelineColumns(db::View& view, const Rule& rule) {
    setColumn(view, &SpawnRow::startSec, rule.start);
    setColumn(view, &SpawnRow::endSec, rule.end);
    setColumn(view, &SpawnRow::intervalSec, rule.interval);
    setColumn(view, &SpawnRow::intervalMaxSec, rule.intervalMax);
    setColumn(view, &SpawnRow::sizeStart, rule.size);
    setColumn(view, &SpawnRow::sizeUpTo, rule.sizeMax);
    setColumn(view, &SpawnRow::waveCount, rule.firings);
    setColumn(view, &SpawnRow::budget, rule.budget);
    setColumn(view, &SpawnRow::aliveCap, rule.cap);
    setColumn(view, &SpawnRow::minAlive, rule.minAlive);
    setColumn(view, &SpawnRow::hp, rule.hp);
}

void setWaveColumns(db::View& view, const Rule& rule) {
    const bool firesOnce = rule.firings == "1";
    setColumn(view, &WaveSpawnRow::startSec, rule.start);
    setColumn(view, &WaveSpawnRow::endSec, rule.end);
    setColumn(view, &WaveSpawnRow::intervalSec, firesOnce ? "0" : rule.interval);
    setColumn(view, &WaveSpawnRow::intervalMaxSec, rule.intervalMax);
    setColumn(view, &WaveSpawnRow::amount, rule.size);
    setColumn(view, &WaveSpawnRow::amountMax, rule.sizeMax);
    setColumn(view, &WaveSpawnRow::budget,
              firesOnce || rule.firings.empty() ? rule.budget : times(rule.firings, rule.size));
    setColumn(view, &WaveSpawnRow::aliveCap, rule.cap);
    setColumn(view, &WaveSpawnRow::minAlive, rule.minAlive);
}

void setQuotaColumns(db::View& view, const Rule& rule) {
    setColumn(view, &QuotaRow::fromSec, rule.start);
    setColumn(view, &QuotaRow::minAlive, rule.minAlive);
    setColumn(view, &QuotaRow::intervalSec, rule.interval);
    setColumn(view, &QuotaRow::intervalMaxSec, rule.intervalMax);
    setColumn(view, &QuotaRow::amount, rule.size);
    setColumn(view, &QuotaRow::amountMax, rule.sizeMax);
}

/// The rows of a level of the draft's, without those that have no stage.
Frame frameOver(const Draft& draft, const db::Table& home) {
    Frame frame(draft.frame.catalog(), home);
    frame.addSurroundings();
    frame.keepSwitchedOn();
    if (const std::string stage = draft.stage.in(frame);
        !stage.empty() && stage != "group" && !frame.numbers(stage).areAllPositive()) {
        frame.keep(frame.numberOr(stage, "0") + " > 0");
    }
    return frame;
}

/// The frame's rows, grouped as the draft's are if they are the same.
db::View viewOver(const Draft& draft, const Frame& frame, std::string id, TableId table) {
    db::View view = frame.view(std::move(id), table);
    const bool joinsFiles = !frame.series().empty() && frame.catalog().parentOf(frame.source()) == nullptr;
    view.groupBy = joinsFiles ? "file" : &frame.source() == &draft.frame.source() ? draft.groupBy : "";
    return view;
}

/// A table of waves that shares its stage's and its wave's numbers with the spawns, where those have no duration.
void findTableOfWaves(Draft& draft, Term& stage, Term& wave, const db::Table*& home, std::optional<Field>& duration) {
    Catalog& catalog = draft.frame.catalog();
    for (const db::Table* table : catalog.tables()) {
        if (catalog.wordsOf(*table).head() != "wave" || draft.frame.levelOf(table) != nullptr || wave.path == "row" ||
            wave.table == nullptr) {
            continue;
        }
        const Frame frame(catalog, *table);
        const std::optional<Field> number = frame.find(Role::Wave, 1, 1);
        const std::optional<Field> ownStage = frame.find(Role::Stage, 1, 1);
        const std::optional<Field> length =
            frame.find(Role::Duration) ? frame.find(Role::Duration) : frame.find(Role::Time);
        if (number && length && (ownStage || stage.table == nullptr)) {
            wave = {table, number->cells.path, wave.before, wave.after};
            stage = stage.table != nullptr ? Term{table, ownStage->cells.path, stage.before, stage.after} : stage;
            home = table;
            duration = length;
            return;
        }
    }
}

std::string askForLength(Draft& draft, const std::string& id, const std::string& text, std::vector<int> choices,
                         double atLeast) {
    std::erase_if(choices, [&](int sec) { return sec < atLeast; });
    if (choices.empty()) {
        return formatNumber(std::ceil(atLeast / 60 + 1) * 60);
    }
    const auto answerOf = [](int sec) { return Answer{std::to_string(sec), formatClock(sec)}; };
    return draft.interview.ask(id, text, transformed(choices, answerOf),
                               atLeast == 0 ? std::to_string(choices[1]) : "");
}

bool hasShop(Catalog& catalog) {
    return std::ranges::any_of(catalog.tables(),
                               [&](const db::Table* table) { return catalog.wordsOf(table->name()).has("shop"); });
}

/// Whether some row would spawn for ever.
bool isOpenEnded(const Draft& draft) {
    const Rule& rule = draft.rule;
    const auto bounds = [&](const std::string& limit) {
        return limit.empty() ? std::vector<double>(draft.frame.rowCount(), std::nan(""))
                             : draft.frame.numbers(limit).all;
    };
    const std::vector<double> ends = bounds(rule.end);
    const std::vector<double> budgets = bounds(rule.budget);
    const std::vector<double> firings = bounds(rule.firings);
    for (std::size_t r = 0; r < ends.size(); ++r) {
        if (std::isnan(ends[r]) && std::isnan(budgets[r]) && std::isnan(firings[r])) {
            return true;
        }
    }
    return false;
}

/// The duration of waves that have none of their own, from the time between waves or the stage's length. `frame` is
/// over the waves. Empty if neither says it.
std::string impliedWaveLength(Draft& draft, const Frame& frame, bool hasRowForEach) {
    const std::optional<Field> gap = draft.frame.find(Role::WaveGap, draft.waveTier);
    const std::string formula = gap ? Term::of(*gap).in(frame) : "";
    // A few seconds are a pause. Games with more cut each wave off after it, also where its monsters have not all come.
    if (const double usual = formula.empty() ? 0 : frame.numbers(formula).median(); usual >= 10) {
        if (draft.interview.askWhether("wave-gap", EditText::tr("What is the %1 in %2?").arg(usual, gap->label),
                                       EditText::tr("The time from one wave's start to the next's"),
                                       EditText::tr("A pause between waves"), true)) {
            return frame.positiveOr(formula, formatNumber(usual));
        }
    }
    const std::optional<Field>& length = draft.times.length;
    if (!length || !hasRowForEach || !isOpenEnded(draft) || Term::of(*length).in(frame).empty()) {
        return {};
    }
    const std::string unit = length->formula.substr(Term::of(*length).in(draft.frame).size());
    return over(Term::of(*length).in(frame) + unit, "rows");
}

} // namespace

db::View spawnView(const Draft& draft, std::string id) {
    db::View view = viewOver(draft, draft.frame, std::move(id), draft.table);
    setColumn(view, &SpawnRow::stage, draft.stage.in(draft.frame));
    setColumn(view, &WaveSpawnRow::wave, draft.table == TableId::WaveSpawn ? draft.wave->in(draft.frame) : "");
    setColumn(view, &SpawnRow::monster, draft.isMix ? draft.cast.field.mix : draft.cast.id());
    view.groupBy = draft.spawnGroups.empty() ? view.groupBy : draft.spawnGroups;
    view.each = draft.isMix ? "" : view.each;
    (draft.table == TableId::WaveSpawn    ? setWaveColumns
     : draft.table == TableId::StageQuota ? setQuotaColumns
                                          : setTimelineColumns)(view, draft.rule);
    setTraits(view, draft.rule);
    return view;
}

db::View waveView(Draft& draft) {
    Term stage = draft.stage;
    Term wave = *draft.wave;
    const db::Table* home = draft.waveHome;
    std::optional<Field> duration = draft.times.duration;
    if (!duration || duration->tier < draft.waveTier) {
        duration = draft.frame.take(Role::Duration, draft.waveTier);
    }
    if (!duration) {
        findTableOfWaves(draft, stage, wave, home, duration);
    }
    // A stage that only the spawns know makes them the source.
    home = stage.in(frameOver(draft, *home)).empty() ? &draft.frame.source() : home;
    Frame frame = frameOver(draft, *home);
    db::View view = viewOver(draft, frame, "waves", TableId::Wave);
    const std::string key = operand(stage.in(frame)) + R"( & " " & )" + operand(wave.in(frame));
    const auto keys = frame.keys(key);
    if (wave.path != "row" && stage.before != "group" && std::set(keys.begin(), keys.end()).size() < keys.size()) {
        view.groupBy = stage.table == nullptr && stage.before == "1" ? wave.in(frame) : key;
        view.where = both(view.where, "row = 1");
    }
    setColumn(view, &WaveRow::stage, stage.in(frame));
    setColumn(view, &WaveRow::number, wave.in(frame));

    const std::optional<Field> kills = frame.take(Role::KillTarget, 1, 1);
    std::string length = duration ? Term::of(*duration).in(frame) : "";
    const Numbers lengths = frame.numbers(length.empty() ? "0" : length);
    if (!length.empty()) {
        const bool isBounded = kills || !isOpenEnded(draft);
        length = frame.positiveOr(length + draft.times.durationUnit,
                                  isBounded ? R"("none")" : formatNumber(lengths.median()) + draft.times.durationUnit);
    } else if (!kills) {
        length = impliedWaveLength(draft, frame, wave.path == "row");
    }
    if (length.empty() && !kills && isOpenEnded(draft)) {
        length =
            askForLength(draft, "wave-length", EditText::tr("How long does a wave last?"), {20, 30, 45, 60, 120}, 0);
    }
    setColumn(view, &WaveRow::durationSec, length);
    setColumn(view, &WaveRow::killTarget, kills ? frame.positiveOr(kills->formula, R"("")") : "");
    const std::optional<Field> cap = frame.take(Role::Cap);
    const std::string inSpawns = cap ? Term::of(*cap).in(draft.frame) : "";
    if (cap && (inSpawns.empty() || (draft.rule.budget + draft.rule.sizeMax).find(inSpawns) == std::string::npos)) {
        setColumn(view, &WaveRow::maxAlive, frame.positiveOr(cap->formula, R"("none")"));
    }
    // Waves that grow longer are those of an arena, with a shop between them.
    const bool hasBreaks = draft.interview.askWhether(
        "break", EditText::tr("Is the field cleared between waves?"), EditText::tr("Yes, there is a break"),
        EditText::tr("No, the next wave follows at once"), hasShop(frame.catalog()) || lengths.risingShare() > 0.8);
    setColumn(view, &WaveRow::breakAfter, hasBreaks ? "" : "0");
    return view;
}

std::optional<db::View> stageView(Draft& draft) {
    const std::optional<Field>& field = draft.times.length;
    Term stage = draft.stage;
    const std::optional<Field> cap = draft.frame.take(Role::Cap, draft.cast.field.tier + 1);
    const Level* level = field && !field->cells.path.empty() ? draft.frame.levelOf(field->cells.table) : nullptr;
    const bool isOwn = level != nullptr && draft.stageLength.empty();
    const db::Table* home = isOwn && level->after.empty() ? level->home : &draft.frame.source();
    if (isOwn && !level->key.empty() && level->head == "stage" && stage.table != nullptr &&
        !stage.before.starts_with("switch")) {
        home = level->table;
        stage = {home, level->key, stage.before, stage.after};
    }
    home = stage.in(frameOver(draft, *home)).empty() ? &draft.frame.source() : home;
    const Frame frame = frameOver(draft, *home);

    std::string length = draft.stageLength;
    if (isOwn) {
        const std::string unit = field->formula.substr(level->read(field->cells.path).size());
        length = Term::of(*field).in(frame);
        length = length.empty() ? length : frame.positiveOr(length + unit, "0");
    } else if (length.empty() && (draft.table == TableId::StageQuota || isOpenEnded(draft))) {
        const std::string start = draft.rule.start.empty() ? "0" : draft.rule.start;
        length = askForLength(draft, "length", EditText::tr("How long does a stage last?"),
                              {300, 600, 900, 1200, 1800, 3600}, draft.frame.numbers(start).most());
    }
    const std::string most = cap && (cap->isSetting() || cap->tier > std::max(draft.waveTier, 1) ||
                                     (level != nullptr && cap->tier == level->tier))
                                 ? Term::of(*cap).in(frame)
                                 : "";
    if (length.empty() && most.empty()) {
        return std::nullopt;
    }
    db::View view = viewOver(draft, frame, "stages", TableId::Stage);
    setColumn(view, &StageRow::id, stage.in(frame));
    if (const auto name = frame.find(Role::Name, 1, 1); name && frame.levels().front().head == "stage") {
        setColumn(view, &StageRow::name, name->formula);
    }
    setColumn(view, &StageRow::durationSec, length);
    setColumn(view, &StageRow::maxAlive, most.empty() ? most : frame.positiveOr(most, R"("none")"));
    return view;
}

std::optional<Leaders> leadersIn(const Draft& draft, const Field& field) {
    const Level* level = field.cells.path.empty() ? nullptr : draft.frame.levelOf(field.cells.table);
    const bool isInWaves = draft.table == TableId::WaveSpawn;
    const int timedTier = isInWaves ? draft.waveTier : draft.times.start ? draft.times.start->tier : 1;
    if (level == nullptr || level->home == nullptr || field.tier != timedTier) {
        return std::nullopt;
    }
    Frame frame = frameOver(draft, *level->home);
    Field own = field;
    own.formula = Term::of(field).in(frame);
    if (const std::string separator = separatorIn(frame, own); !separator.empty()) {
        frame.setEach(call("split", {own.formula, formula::quotedText(separator)}), {});
        own = {"item", field.label, field.words, field.context, 0};
    }
    const auto isFlag = [&](const Field& other) {
        const Words& words = other.words;
        return words.has("flag") ||
               (words.has("wave") && !words.has("id") && draft.frame.numbers(other.formula).most() == 1);
    };
    // A boss's id may stand in every row, beside a flag that says in which it counts.
    const Field* partner = findIf(draft.frame.fields(), [&](const Field& other) {
        return other.tier == field.tier && !other.cells.path.empty() && fitOf(Role::Boss, other.words) >= 60 &&
               isFlag(other) != isFlag(field);
    });
    if (partner != nullptr && isFlag(field)) {
        return std::nullopt;
    }
    if (partner != nullptr) {
        frame.keep(frame.numberOr(Term::of(*partner).in(frame), "0"));
    } else if (isFlag(field)) {
        // The code chooses the boss, so the first of the game's stands for it.
        const Roster* bosses = findIf(frame.catalog().rosters(), [&](const Roster& roster) {
            return frame.catalog().wordsOf(*roster.table).head() == "boss" && frame.catalog().hasHp(*roster.table);
        });
        if (bosses == nullptr || frame.numbers(own.formula).most() != 1) {
            return std::nullopt;
        }
        frame.keep(frame.numberOr(own.formula, "0"));
        own = {call("first", {formula::nameText(bosses->table->name()) + "." + bosses->key}),
               field.label,
               {{"boss"}},
               {},
               1};
    }
    const Cast cast = castOf(frame, own);
    std::string start = level->home == &draft.frame.source() && !isInWaves ? draft.rule.start : "";
    if (!isInWaves && start.empty() && !draft.times.start) {
        // A stage's own boss ends it.
        if (!draft.times.length || level->home != &draft.frame.source() || !field.words.has("last")) {
            return std::nullopt;
        }
        start = draft.times.length->formula + " - 1";
    }
    if (draft.times.start && !isInWaves) {
        const Field& time = *draft.times.start;
        start = Term::of(time).in(frame) + time.formula.substr(Term::of(time).in(draft.frame).size());
    }
    if (cast.certainty < 55 || draft.stage.in(frame).empty()) {
        return std::nullopt;
    }
    if (!cast.absences.empty()) {
        frame.keep(cast.isPresent(own.formula));
    }
    db::View view = viewOver(draft, frame, "bosses", isInWaves ? TableId::WaveSpawn : TableId::StageMonster);
    setColumn(view, &SpawnRow::stage, draft.stage.in(frame));
    setColumn(view, &WaveSpawnRow::wave, isInWaves ? draft.wave->in(frame) : "");
    setColumn(view, &SpawnRow::monster, cast.id());
    const Rule once{.start = start, .firings = "1"};
    (isInWaves ? setWaveColumns : setTimelineColumns)(view, once);
    if (level->home == &draft.frame.source() && draft.rule.hpFactor.find("item") == std::string::npos) {
        setTraits(view, {.hpFactor = draft.rule.hpFactor});
    }
    return Leaders{std::move(frame), cast, std::move(view)};
}

} // namespace hs::app::guess
