#pragma once

#include <cstddef>

/// What the product refuses outright, so that no input can exhaust memory or time. docs/files.md lists them.
namespace hs::limits {

constexpr std::size_t fileBytes = std::size_t{256} * 1024 * 1024;
constexpr std::size_t rows = 2'000'000;
constexpr std::size_t columns = 1'000;
/// Rows times columns, which short rows under a wide header could otherwise make far more than the file's bytes.
constexpr std::size_t cells = 100'000'000;
constexpr std::size_t cellBytes = std::size_t{64} * 1024;
/// Brackets, calls and operators inside one another.
constexpr int formulaDepth = 400;
constexpr std::size_t mapTiles = 16'000'000;
/// What `none` is in a budget, a cap or a size: C#'s int.MaxValue, which designers also write for "no limit".
constexpr int none = 2'147'483'647;
constexpr int monstersAlive = 100'000;
/// Each of these has a Box2D body, and bodies on one spot cost the square of their number.
constexpr int bossesAlive = 100;
constexpr int dashesAtOnce = 256;
/// Past these a draw offers nothing. Each new card works the whole build out again.
constexpr std::size_t cardsHeld = 1000;
constexpr double stageSec = 24 * 60 * 60;
constexpr int waveNumber = 10'000;
constexpr int firings = 1'000'000;
/// Of one rule whose interval varies or is random.
constexpr double firingsPerSec = 10'000;
/// What a spawn row may multiply its monsters' stats by.
constexpr double leastHpFactor = 0.001;
constexpr double statFactor = 1e6;
constexpr double speedFactor = 100;
constexpr int stepsInMove = 500;
constexpr int acts = 100;
/// Metres, of a weapon or the pickup radius.
constexpr double reach = 1000;
/// Metres a second. Box2D moves a body at most 2 m a step.
constexpr double bodySpeed = 100;

} // namespace hs::limits
