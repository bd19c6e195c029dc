// Runs the benchmarks, and then prints each target as a ratio of two of their times.

#include "app/workbench/shell/launch.h"
#include "core/game/run/run.h"
#include "preview/preview_widget.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

#include <cstdio>

namespace {

struct Goal {
    const char* what;
    /// The ratio is the first's time over the second's. With no second, it is the first's milliseconds.
    const char* first;
    const char* second;
    bool isLeast;
    double bound;
    /// A counter to compare in place of the time, where a benchmark has it.
    const char* counter = nullptr;
};

constexpr const char* settled = "settledMs";
constexpr double frameMs = 1000.0 / 60;
constexpr std::array goals{
    Goal{"Baseline / tick, 1,000 monsters", "baseline/1000", "horde/1000", true, 5},
    Goal{"Baseline / tick, 10,000 monsters", "baseline/10000", "horde/10000", true, 10},
    Goal{"Tick with 50,000 / with 10,000", "horde/50000", "horde/10000", false, 6},
    Goal{"Tick with two statuses on each of 10,000 / none", "hordeAfflicted/10000", "horde/10000", false, 2},
    Goal{"Baseline with 25 / tick of sample stage 1", "baseline/25", "sampleStage", true, 4},
    Goal{"Batch on one worker / on two", "batch/1", "batch/2", true, 1.8},
    Goal{"Frame with 1,000 monsters / with none", "frame/1000", "frame/0", false, 2},
    Goal{"Frame with a status on each of 10,000 / none", "frameAfflicted/10000", "frame/10000", false, 1.2},
    Goal{"Import of 100,000 rows / the sqlite3 shell's", "importRows/100000", "shellImport/100000", false, 5},
    Goal{"Import of 1,000,000 rows / of 100,000: time", "importRows/1000000", "importRows/100000", false, 12},
    Goal{"Import of 1,000,000 rows / of 100,000: memory", "importRows/1000000", "importRows/100000", false, 12, "MB"},
    Goal{"Import of 20,000 Unity files / libyaml alone", "importUnity", "libyamlAlone", false, 3},
    Goal{"  its memory in MB", "importUnity", nullptr, false, 1000, "MB"},
    Goal{"Views of 10 that an edit works out again", "editUnderViews", nullptr, false, 1, "views"},
    Goal{"Check of the large game / its import", "checkGame/500", "importGame/500", false, 8},
    Goal{"Opening it, until painted / its import", "openGame/500", "importGame/500", false, 8},
    Goal{"  until it has its warnings", "openGame/500", "importGame/500", false, 8, settled},
    Goal{"Edit of its spawn rule / at a tenth the size", "editGame/rule/500", "editGame/rule/50", false, 2},
    Goal{"  with its warnings", "editGame/rule/500", "editGame/rule/50", false, 2, settled},
    Goal{"Edit of its monster / at a tenth the size", "editGame/monster/500", "editGame/monster/50", false, 2},
    Goal{"  with its warnings", "editGame/monster/500", "editGame/monster/50", false, 2, settled},
    Goal{"Edit of its card's value / at a tenth the size", "editGame/card/500", "editGame/card/50", false, 2},
    Goal{"  with its warnings", "editGame/card/500", "editGame/card/50", false, 2, settled},
    Goal{"Renaming its card / at a tenth the size", "editGame/rename/500", "editGame/rename/50", false, 2},
    Goal{"  with its warnings", "editGame/rename/500", "editGame/rename/50", false, 2, settled},
    Goal{"Edit of a sample's spawn rule: ms until painted", "editSample/0", nullptr, false, frameMs},
    Goal{"Edit of a sample's monster: ms until painted", "editSampleMonster/0", nullptr, false, frameMs},
    Goal{"Edit of sample stage 1: ms until it is played", "editSampleUntilPlayed", nullptr, false, 1000},
    Goal{"Edit among 100,000 spawn rules: ms until painted", "editRules/0", nullptr, false, 3 * frameMs},
    Goal{"Edit among 100,000 plain rows: ms until painted", "editPlain/0", nullptr, false, 3 * frameMs},
};

class GoalReporter : public benchmark::ConsoleReporter {
public:
    GoalReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        ConsoleReporter::ReportRuns(runs);
        for (const Run& run : runs) {
            if (run.run_type == Run::RT_Iteration && run.real_accumulated_time > 0) {
                runs_[run.run_name.function_name + (run.run_name.args.empty() ? "" : "/") + run.run_name.args]
                    .push_back(run);
            }
        }
    }

    void printGoals() const {
        std::puts("");
        for (const Goal& goal : goals) {
            if (runs_.contains(goal.first) && (goal.second == nullptr || runs_.contains(goal.second))) {
                const double value =
                    median(goal.first, goal.counter) / (goal.second != nullptr ? median(goal.second, goal.counter) : 1);
                std::printf("%-50s %7.2f   at %s %5.1f   %s\n", goal.what, value, goal.isLeast ? "least" : "most ",
                            goal.bound, (goal.isLeast ? value >= goal.bound : value <= goal.bound) ? "met" : "MISSED");
            }
        }
    }

private:
    /// Over its repetitions, in milliseconds.
    double median(const char* name, const char* counter) const {
        std::vector<double> values;
        for (const Run& run : runs_.at(name)) {
            values.push_back(counter != nullptr && run.counters.contains(counter)
                                 ? run.counters.at(counter).value
                                 : run.real_accumulated_time * 1000 / static_cast<double>(run.iterations));
        }
        std::sort(values.begin(), values.end());
        return values[values.size() / 2];
    }

    std::map<std::string, std::vector<Run>> runs_;
};

} // namespace

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    // The user's own settings and projects are neither read nor written.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("LIBGL_ALWAYS_SOFTWARE", "1");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    hs::preview::PreviewWidget::prepareOpenGl();
    const QApplication application(argc, argv);
    hs::ui::setUpApplication();
    GoalReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    reporter.printGoals();
    benchmark::Shutdown();
}
