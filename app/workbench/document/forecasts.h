#pragma once

#include "core/model/fwd.h"
#include "db/model/change_set.h"

#include <functional>
#include <span>

namespace hs {
struct Forecast;
struct Played;
struct StageRow;
struct WaveForecast;
namespace app {
class Outlook;
}
} // namespace hs

namespace hs::ui {

class Document;

/// The forecast of the selected stage. During a trial it shows an edit that is still being typed or dragged.
class Forecasts {
public:
    explicit Forecasts(Document& document) : document_(document) {}

    /// Call after an edit or a change of stage. It ends a trial.
    void update();
    /// Forecasts the project with these changes, and says whether it could. If not, the last forecast stays.
    bool tryOut(const std::function<db::ChangeSet()>& make);
    void endTrial();
    /// Call when runs of the stage have landed. A trial goes on.
    void takePlayed();

    /// Null when the stage cannot be forecast.
    const Forecast* stage() const { return stage_.get(); }
    /// The runs that it was made with, perhaps of earlier tables. Null if there are none.
    const Played* played() const { return played_.get(); }
    /// Whether those are of what is forecast. In a trial they are not.
    bool isPlayedCurrent() const { return isPlayedCurrent_; }
    /// The stage's forecast, or in a Waves stage the selected wave's. Null when there is none.
    const Forecast* current() const;
    /// Those two with the runs. The forecast must not be null, and the result holds until the next one.
    app::Outlook stageOutlook() const;
    app::Outlook currentOutlook() const;
    std::span<const WaveForecast> waves() const;
    /// Null when there is none.
    const WaveForecast* wave(std::optional<int> number) const;
    /// The stage or wave that `current()` forecasts, as a stage. `current()` must not be null.
    const StageRow& fight() const;

    /// Reveals the rule that fired last by that time: of the monster, if one is given.
    void revealRule(const Forecast& forecast, double sec, const std::string& monster) const;

private:
    void forecast();

    Document& document_;
    std::shared_ptr<const Forecast> stage_;
    std::shared_ptr<const Played> played_;
    bool isPlayedCurrent_ = false;
    /// Null outside a trial.
    GameDataPtr trial_;
};

} // namespace hs::ui
