#include "app/workbench/timeline/scale_bar.h"

#include "app/editing/spawn_edits.h"
#include "app/workbench/common/stock_widgets.h"
#include "core/balance/forecast.h"
#include "core/base/limits.h"

#include <QLineEdit>

#include <cmath>

namespace hs::ui {

ScaleBar::ScaleBar(Document& document)
    : document_(document), from_(new QLineEdit), to_(new QLineEdit), percent_(makeSpinBox({}, -99, 10'000, 20)),
      outcome_(makeParagraph("hint")), apply_(makeButton(tr("Apply"), [this] { accept(); })) {
    percent_->setSingleStep(5);
    percent_->setSuffix("%");
    auto* fields = new QHBoxLayout;
    for (const auto& [name, field] : std::initializer_list<std::pair<QString, QWidget*>>{
             {tr("Scale from"), from_}, {tr("to"), to_}, {tr("by"), percent_}}) {
        field->setAccessibleName(name);
        field->setFixedWidth(fontMetrics().horizontalAdvance(field == percent_ ? "00000000%" : "000000:0"));
        fields->addWidget(makeLabel("heading", name));
        fields->addWidget(field);
    }
    setLayout(makeRow({fields, {outcome_, 1}, apply_, makeButton(tr("Cancel"), [this] { dismiss(); })}, {8, 2, 4, 2}));
    connect(from_, &QLineEdit::textEdited, this, &ScaleBar::preview);
    connect(to_, &QLineEdit::textEdited, this, &ScaleBar::preview);
    connect(percent_, &QSpinBox::valueChanged, this, &ScaleBar::preview);
    connect(&document, &Document::changed, this, &ScaleBar::dismiss);
    hide();
}

void ScaleBar::open(TimeRange range) {
    from_->setText(clockText(range.fromSec));
    to_->setText(clockText(std::ceil(range.toSec)));
    show();
    percent_->setFocus();
    percent_->selectAll();
    preview();
}

TimeRange ScaleBar::range() const {
    const auto seconds = [](const QLineEdit* field) {
        const ParsedCell cell = parseCell({.type = CellType::Duration, .min = 0, .max = limits::stageSec},
                                          field->text().toStdString(), DecimalMark::Point);
        if (!cell.error.empty()) {
            throw db::Error("", cell.error);
        }
        return toNumber(cell.value).value_or(0);
    };
    return {seconds(from_), seconds(to_)};
}

db::ChangeSet ScaleBar::changes() const {
    return app::scaleTimeRange(document_.state(), *document_.data(), *document_.stage(), range(), percent_->value());
}

void ScaleBar::preview() {
    const auto inRange = [this](const Forecast& forecast) {
        double count = 0;
        for (const ForecastSpawn& spawn : forecast.spawns) {
            count += spawn.sec >= range().fromSec && spawn.sec < range().toSec ? spawn.count : 0;
        }
        return qRound(std::min(count, 2e9));
    };
    document_.forecasts().endTrial();
    try {
        emit rangeChanged(range());
        const int before = inRange(*document_.forecasts().current());
        const double difficulty = document_.forecasts().current()->difficulty;
        const db::ChangeSet scaled = changes();
        const bool isShown = document_.forecasts().tryOut([&] { return db::ChangeSet(scaled); });
        const int rise = difficulty > 0
                             ? qRound(std::min(document_.forecasts().current()->difficulty / difficulty - 1, 1e6) * 100)
                             : 0;
        outcome_->setText(isShown
                              ? tr("%1 → %n monster(s), score %2%", nullptr, inRange(*document_.forecasts().current()))
                                    .arg(before)
                                    .arg(QString::asprintf("%+d", rise))
                              : tr("%n monster(s) now", nullptr, before));
        apply_->setEnabled(true);
    } catch (const db::Error& error) {
        outcome_->setText(toQt(error.what()));
        apply_->setEnabled(false);
    }
}

void ScaleBar::accept() {
    if (apply_->isEnabled()) {
        document_.edit([this] { return changes(); });
    }
}

void ScaleBar::dismiss() {
    if (!isHidden()) {
        hide();
        emit rangeChanged(std::nullopt);
        document_.forecasts().endTrial();
    }
}

} // namespace hs::ui
