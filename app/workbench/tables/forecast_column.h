#pragma once

#include "core/balance/forecast.h"
#include "db/model/table.h"

#include <QCoreApplication>
#include <QVariant>

#include <map>
#include <string>

namespace hs::ui {

class Document;

/// The last column of a grid of spawn rules or waves, which shows what the forecast makes of each row.
class ForecastColumn {
    Q_DECLARE_TR_FUNCTIONS(ForecastColumn)

public:
    QVariant cellData(const Document& document, const db::Table& table, const db::Row& row, int role);
    static QVariant headerData(const std::string& table, int role);
    /// Call after each edit, and when played runs land.
    void forget() { forecasts_.clear(); }

private:
    std::map<StageId, Forecast> forecasts_;
};

} // namespace hs::ui
