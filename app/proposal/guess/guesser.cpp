#include "app/proposal/guess/guesser.h"

#include "app/proposal/guess/draft_views.h"
#include "app/proposal/guess/monster_view.h"
#include "app/proposal/guess/spelling.h"

#include <algorithm>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hs::app::guess {
namespace {

/// Gathers views, each under an id of its own, and each monster's once.
class ViewList {
public:
    void add(std::optional<db::View> view) {
        const auto isSame = [&](db::View other) {
            other.id = view->id;
            return other == *view || (other.table == TableId::Setting && view->table == TableId::Setting);
        };
        if (!view || std::ranges::any_of(views_, isSame)) {
            return;
        }
        const std::string stem = view->id;
        for (int n = 2; std::ranges::count(views_, view->id, &db::View::id) > 0; ++n) {
            view->id = stem + std::to_string(n);
        }
        views_.push_back(std::move(*view));
    }

    void add(const std::vector<db::View>& views) {
        std::ranges::for_each(views, [this](const db::View& view) { add(std::optional(view)); });
    }

    std::vector<db::View> finish() { return std::move(views_); }

private:
    std::vector<db::View> views_;
};

/// Rows that give one name different numbers are different monsters.
void tellVariantsApart(Draft& draft) {
    Field& field = draft.cast.field;
    const std::optional<Field> hp = draft.frame.find(Role::Hp, field.tier, field.tier);
    if (!hp || draft.cast.certainty >= 70 || field.tier != 1) {
        return;
    }
    const auto countOf = [&](const std::string& formula) {
        const auto keys = draft.frame.keys(formula);
        return std::set(keys.begin(), keys.end()).size();
    };
    if (countOf(field.formula) < countOf(field.formula + R"( & " " & )" + hp->formula)) {
        field.formula += R"( & " " & )" + hp->formula;
    }
}

Draft drafted(const Candidate& candidate, Interview& interview) {
    Draft draft{candidate.frame, candidate.cast, interview};
    for (const Field& field : candidate.frame.fields()) {
        if (field.words.has("boss") && !candidate.isOfBosses) {
            draft.frame.take(field);
        }
    }
    tellVariantsApart(draft);
    readTimes(draft);
    readPlace(draft);
    if (!readKeyframes(draft)) {
        readTiming(draft);
        readAmounts(draft);
        readScaling(draft);
    }
    return draft;
}

/// A table of bosses joins the horde's if it says when each comes, in stages that the horde has.
bool joins(const Draft& bosses, const Draft& horde) {
    const auto stagesOf = [](const Draft& draft) {
        const std::vector<double> stages = draft.frame.numbers(draft.stage.in(draft.frame)).positive();
        return std::set(stages.begin(), stages.end());
    };
    const bool isInWaves = horde.table == TableId::WaveSpawn;
    const bool isPlaced = isInWaves ? bosses.table == TableId::WaveSpawn
                                    : bosses.table == TableId::StageMonster && bosses.times.start.has_value();
    const bool isOwnRow = horde.frame.levelOf(&bosses.frame.source()) != nullptr &&
                          (isInWaves || !bosses.times.start || !bosses.times.start->words.has("boss"));
    return isPlaced && !isOwnRow && std::ranges::includes(stagesOf(horde), stagesOf(bosses));
}

} // namespace

std::vector<db::View> viewsFor(const Candidate& candidate, const std::vector<Candidate>& others, Interview& interview) {
    Draft draft = drafted(candidate, interview);
    ViewList views;
    views.add(spawnView(draft, "spawns"));
    views.add(draft.table == TableId::WaveSpawn ? waveView(draft) : stageView(draft));
    views.add(monsterViews(draft.frame, draft.cast, interview));
    std::vector<Leaders> found;
    for (const Field& field : candidate.isOfBosses ? std::vector<Field>() : candidate.frame.fields()) {
        if (auto leaders = candidate.frame.fit(Role::Boss, field) >= 60 ? leadersIn(draft, field) : std::nullopt) {
            found.push_back(std::move(*leaders));
        }
    }
    for (const Leaders& leaders : found) {
        // A boss's prefab, beside the asset that has its numbers, is no second boss.
        const auto isBetter = [&](const Leaders& other) {
            return other.cast.field.words.concepts == leaders.cast.field.words.concepts &&
                   other.cast.certainty > leaders.cast.certainty;
        };
        if (std::ranges::none_of(found, isBetter)) {
            views.add(leaders.view);
            views.add(monsterViews(leaders.frame, leaders.cast, interview));
        }
    }
    for (const Candidate& other : others) {
        if (!other.isOfBosses || candidate.isOfBosses || other.cast.certainty < 55) {
            continue;
        }
        // Its fields are read as the horde's were answered, and raise no questions of their own.
        Interview aside = interview;
        if (const Draft bosses = drafted(other, aside); joins(bosses, draft)) {
            views.add(spawnView(bosses, "bosses"));
            views.add(monsterViews(bosses.frame, bosses.cast, interview));
        }
    }
    return views.finish();
}

} // namespace hs::app::guess
