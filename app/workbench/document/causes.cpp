#include "app/workbench/document/causes.h"

#include "app/workbench/document/document.h"
#include "core/base/lists.h"
#include "core/model/game_data.h"
#include "core/model/rows/monster_row.h"

namespace hs::ui {
namespace {

void revealWave(Document& document, const Forecast& forecast, int number) {
    if (const WaveForecast* wave =
            findIf(forecast.waves, [&](const WaveForecast& any) { return any.row.number == number; })) {
        document.reveal({nameOf(TableId::Wave), wave->row.row});
    }
}

/// The wave that the mean run is in after so much fight time.
int waveAfter(const Played& played, double sec) {
    for (const PlayedFight& fight : played.fights) {
        sec -= fight.whole.sec;
        if (sec < 0) {
            return fight.wave;
        }
    }
    return played.fights.empty() ? 0 : played.fights.back().wave;
}

} // namespace

void revealDanger(Document& document, const app::Outlook& stage, const Spot& spot) {
    const DangerCause cause =
        stage.played() != nullptr ? causeAt(stage.forecast(), *stage.played(), spot) : DangerCause();
    if (cause.culprits.empty()) {
        spot.wave > 0 ? revealWave(document, stage.forecast(), spot.wave)
                      : document.forecasts().revealRule(stage.forecast(), spot.toSec, {});
    } else if (const Culprit& worst = cause.culprits.front(); worst.rules.empty()) {
        revealMonster(document, worst.monster);
    } else {
        document.reveal({nameOf(worst.rules.front().table()), worst.rules.front().row});
    }
}

void revealPeriod(Document& document, const app::Outlook& stage, app::Periods::Kind kind, int number) {
    const double endSec = static_cast<double>(number) * secsPerMinute;
    if (kind == app::Periods::Kind::Wave) {
        revealWave(document, stage.forecast(), number);
    } else if (!stage.isOverWaves()) {
        revealDanger(document, stage, {0, endSec - secsPerMinute, endSec});
    } else if (stage.played() != nullptr) {
        revealWave(document, stage.forecast(), waveAfter(*stage.played(), endSec - secsPerMinute / 2.0));
    }
}

void revealMonster(Document& document, const std::string& id) {
    if (const MonsterRow* monster = document.data()->monsters.find(id)) {
        if (const CellRef row{nameOf(TableId::Monster), monster->row}; document.row(row) != nullptr) {
            document.reveal(row);
        }
    }
}

} // namespace hs::ui
