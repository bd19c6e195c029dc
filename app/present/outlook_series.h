// The axes of a stage's charts, and planned and played values along them.
#pragma once

#include "app/present/chart.h"
#include "app/present/outlook.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace hs::app {

/// With its positions, and no series yet.
Chart emptyChart(const Outlook& outlook, const std::string& title, const std::string& unit,
                 Chart::Quantity quantity = {});
Chart emptyChart(const Periods& periods, const std::string& title, const std::string& unit,
                 Chart::Quantity quantity = {});

/// Read from the waves if there are any, and otherwise from the samples.
template <class ReadWave, class ReadSample>
std::vector<double> plannedValues(const Forecast& forecast, ReadWave readWave, ReadSample readSample) {
    return forecast.waves.empty() ? seriesValues(forecast.samples, readSample) : seriesValues(forecast.waves, readWave);
}

/// At each position of the outlook's chart, read from the wave or from the sample. None where no run was.
std::vector<double> playedValues(const Chart& chart, const Outlook& outlook,
                                 const std::function<double(const PlayedFight&)>& readWave,
                                 const std::function<double(const PlayedSample&)>& readSample);
/// At each position of the periods' chart.
std::vector<double> playedValues(const Periods& periods, const std::function<double(const Periods::Period&)>& read);

/// Takes a logarithmic scale, and says so in the unit, if the highest values would flatten the rest.
void fitScale(Chart& chart);

} // namespace hs::app
