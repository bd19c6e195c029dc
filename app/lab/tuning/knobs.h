// The cells that the tuner may move.
#pragma once

#include "app/lab/runs/trial.h"

namespace hs::lab {

/// One numeric cell that the tuner may move, with the bounds that it stays within.
struct Knob {
    /// Matches exactly one cell.
    std::string address;
    /// All three are above 0, since a knob is scaled.
    double value = 0;
    double low = 0;
    double high = 0;
    bool isWhole = false;
    /// Which of the given addresses matched it.
    std::size_t group = 0;

    /// The nearest number within its bounds that has two significant digits.
    double rounded(double wanted) const;
    /// The distance between two neighbouring round numbers near `number`.
    double stepAt(double number) const;
};

/// Each of `cells` is an address, with bounds as `=LOW:HIGH` or `*=LOW:HIGH`; with none, a quarter to four times its
/// value. Cells that hold 0, `none`, no number or a formula stay, and so do those that the game does not read unless
/// `movesPreviewOnly`. `notes` says which stayed. Throws db::Error.
std::vector<Knob> knobsOf(const db::ProjectState& state, const std::vector<std::string>& cells, bool movesPreviewOnly,
                          std::vector<std::string>& notes);

/// For a win rate: the HP and attack of the monsters, or where the game does not read those, how many come.
std::vector<std::string> strengthCells(const Trial& trial, bool movesPreviewOnly, std::optional<int> onlyWave);
/// For counts: the sizes, budgets, chances and intervals of the stage's repeating rules.
std::vector<std::string> countCells(const Trial& trial, std::optional<int> onlyWave);

/// CELL=VALUE for each knob whose number is not its own.
std::vector<std::string> assignmentsOf(const std::vector<Knob>& knobs, const std::vector<double>& numbers);

} // namespace hs::lab
