#include "app/proposal/guess/draft.h"
#include "app/proposal/guess/spelling.h"
#include "core/schema/formula/syntax.h"

#include <algorithm>
#include <vector>

namespace hs::app::guess {
namespace {

/// A list whose rows each have a time, and no monster.
struct Keyframes {
    const db::Table* table = nullptr;
    std::size_t time = 0;
};

std::vector<Keyframes> keyframesIn(Catalog& catalog, const db::Table& owner) {
    std::vector<Keyframes> found;
    for (const db::Table* list : catalog.listsOf(owner)) {
        std::optional<std::size_t> time;
        bool hasMonsters = false;
        for (std::size_t c = 0; c < list->columns().size(); ++c) {
            const Words& words = catalog.wordsOf(*list, c);
            const bool isValue = list->columns()[c].name == "value";
            time = !time && !isValue && !words.has("spawn") && fitOf(Role::Time, words) + fitOf(Role::Start, words) > 0
                       ? c
                       : time;
            hasMonsters = hasMonsters || catalog.leadsToHp(*list, c) ||
                          (!isValue && fitOf(Role::Monster, words) + fitOf(Role::Boss, words) >= 60);
        }
        if (time && !hasMonsters && list->rowCount() > 1) {
            found.push_back({list, *time});
        }
    }
    return found;
}

std::optional<std::size_t> columnFor(Catalog& catalog, const db::Table& table, Role role) {
    for (std::size_t c = 0; c < table.columns().size(); ++c) {
        if (fitOf(role, catalog.wordsOf(table, c)) >= 60 && catalog.profileOf(table, c).isNumeric()) {
            return c;
        }
    }
    return std::nullopt;
}

/// Writes `curve(t, keyframes.time, keyframes.value)`.
class CurveWriter {
public:
    explicit CurveWriter(const Draft& draft)
        : draft_(draft), catalog_(draft.frame.catalog()), all_(keyframesIn(catalog_, draft.frame.source())) {}

    /// For a number in each keyframe. Empty if none has the role.
    std::string ofColumn(Role role) const {
        for (const Keyframes& keyframes : all_) {
            if (const auto column = columnFor(catalog_, *keyframes.table, role)) {
                return curve(keyframes, formula::fieldText(keyframes.table->columns()[*column].name));
            }
        }
        return {};
    }

    /// For a list in each keyframe, with a number for each monster.
    std::string ofItems(Role role) const {
        for (const Keyframes& keyframes : all_) {
            for (const db::Table* list : catalog_.listsOf(*keyframes.table)) {
                if (catalog_.isScalarList(*list) && fitOf(role, catalog_.wordsOf(shortNameOf(*list))) >= 60) {
                    return curve(keyframes, formula::fieldText(shortNameOf(*list)) + ".[{itemNo}]");
                }
            }
        }
        return {};
    }

private:
    std::string curve(const Keyframes& keyframes, const std::string& value) const {
        const std::string list = formula::fieldText(shortNameOf(*keyframes.table)) + ".";
        const std::string times = list + formula::fieldText(keyframes.table->columns()[keyframes.time].name);
        // Times that end at 1 are parts of the stage.
        const bool areParts = draft_.frame.numbers(call("max", {times})).most() <= 1;
        const std::string length = draft_.times.length ? draft_.times.length->formula : "600";
        return call("curve", {areParts ? over("t", length) : "t", times, list + value});
    }

    const Draft& draft_;
    Catalog& catalog_;
    std::vector<Keyframes> all_;
};

} // namespace

const db::Table* rateKeyframesOf(Catalog& catalog, const db::Table& owner) {
    for (const Keyframes& keyframes : keyframesIn(catalog, owner)) {
        if (columnFor(catalog, *keyframes.table, Role::Rate) || columnFor(catalog, *keyframes.table, Role::Interval)) {
            return keyframes.table;
        }
    }
    return nullptr;
}

bool readKeyframes(Draft& draft) {
    if (!draft.frame.hasEach() || rateKeyframesOf(draft.frame.catalog(), draft.frame.source()) == nullptr) {
        return false;
    }
    const CurveWriter curves(draft);
    Rule& rule = draft.rule;
    const std::string rate = curves.ofColumn(Role::Rate);
    rule.interval = rate.empty() ? curves.ofColumn(Role::Interval) : over("1", call("max", {rate, "0.01"}));
    rule.size = curves.ofColumn(Role::Count);
    rule.share = curves.ofItems(Role::Weight);
    if (const auto weight = draft.frame.take(Role::Weight, 0, 0); rule.share.empty()) {
        rule.share = weight ? over(weight->formula, weight->sum) : over("1", "items");
    }
    const std::string bonus = curves.ofItems(Role::HpBonus);
    rule.hpFactor = !bonus.empty() ? plus("1", bonus) : curves.ofItems(Role::HpFactor);
    rule.hpFactor = rule.hpFactor.empty() ? curves.ofColumn(Role::HpFactor) : rule.hpFactor;
    return true;
}

} // namespace hs::app::guess
