#include "app/workbench/charts/chart_card.h"

#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/common/theme.h"
#include "app/workbench/document/document.h"
#include "core/model/game_data.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include <algorithm>

namespace hs::ui {

ChartCard::ChartCard(QWidget* parent)
    : QFrame(parent), header_(new QHBoxLayout), title_(makeLabel("heading")), unit_(makeLabel("hint")),
      legend_(new QLabel), plot_(new TimePlot) {
    setProperty("role", "card");
    legend_->setTextFormat(Qt::RichText);
    legend_->setWordWrap(true);
    legend_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    legend_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    legend_->setFocusPolicy(Qt::TabFocus);
    legend_->setToolTip(tr("Click a series to hide or show it"));
    connect(legend_, &QLabel::linkActivated, this, [this](const QString& link) {
        if (link == "all") {
            listSeries();
        } else {
            toggle(data_.series[link.toInt()].name);
        }
    });

    auto* menu = new QMenu(this);
    menu->addAction(tr("Export as PNG…"), this, [this] { askAndExport("png"); });
    menu->addAction(tr("Export as CSV…"), this, [this] { askAndExport("csv"); });
    menu->addAction(tr("Show all"), this, [this] {
        plot_->setSpan(0, 0);
        emit plot_->spanChanged(0, 0);
    });
    auto* more = new QToolButton;
    more->setIcon(themedIcon("more"));
    more->setToolTip(tr("Export and zoom. Ctrl and the wheel zoom, a drag pans, and a click selects the rule."));
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);

    header_->setContentsMargins(10, 3, 3, 0);
    header_->setSpacing(6);
    header_->addWidget(title_);
    header_->addWidget(unit_);
    header_->addWidget(legend_, 1);
    header_->addWidget(more);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header_);
    layout->addWidget(plot_, 1);
}

QList<QToolButton*> ChartCard::addTabs(const QStringList& names) {
    for (const QString& name : names) {
        auto* tab = new QToolButton;
        tab->setText(name);
        tab->setProperty("role", "tab");
        tab->setStyleSheet("padding: 2px 8px");
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        tab->setChecked(tabs_.isEmpty());
        header_->insertWidget(header_->count() - 1, tab);
        connect(tab, &QToolButton::clicked, this, &ChartCard::tabChanged);
        tabs_ += tab;
    }
    return tabs_;
}

int ChartCard::tab() const {
    return static_cast<int>(std::ranges::find_if(tabs_, [](const QToolButton* tab) { return tab->isChecked(); }) -
                            tabs_.begin());
}

void ChartCard::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        writeLegend(header_->indexOf(legend_) < 0);
    }
}

void ChartCard::toggle(const QString& series) {
    if (!hidden_.remove(series)) {
        hidden_.insert(series);
    }
    setData(data_);
}

void ChartCard::listSeries() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setStyleSheet("QMenu { menu-scrollable: 1; }");
    for (const ChartSeries& series : std::as_const(data_.series)) {
        QPixmap swatch(12, 12);
        swatch.fill(hidden_.contains(series.name) ? Qt::transparent : series.color);
        menu->addAction(swatch, QString(series.name).replace("&", "&&"), this,
                        [this, name = series.name] { toggle(name); });
    }
    menu->popup(legend_->mapToGlobal(legend_->rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
}

void ChartCard::putLegendBelow() {
    header_->insertStretch(header_->indexOf(legend_), 1);
    legend_->setAlignment(Qt::AlignCenter);
    legend_->setContentsMargins(10, 0, 10, 4);
    header_->removeWidget(legend_);
    layout()->addWidget(legend_);
    plot_->setWheelNeedsControl(true);
}

void ChartCard::setData(const ChartData& data) {
    data_ = data;
    title_->setText(data.title);
    unit_->setText(data.unit);
    plot_->setAccessibleName(data.title);
    writeLegend(header_->indexOf(legend_) < 0);
    plot_->plot(data, hidden_);
}

void ChartCard::writeLegend(bool isWhole) {
    constexpr qsizetype mostBesideTitle = 8;
    QStringList entries;
    for (const ChartSeries& series : std::as_const(data_.series)) {
        const bool off = hidden_.contains(series.name);
        const QString mark =
            off                                                                                          ? "□"
            : series.style == ChartSeries::Style::Reference                                              ? "╌"
            : series.style == ChartSeries::Style::Band                                                   ? "▒"
            : series.style == ChartSeries::Style::Stacked || series.style == ChartSeries::Style::Grouped ? "■"
                                                                                                         : "━";
        entries +=
            QStringLiteral("<a href='%1' style='text-decoration:none; color:%2'><font color='%3'>%4</font>&nbsp;%5</a>")
                .arg(QString::number(entries.size()), (off ? theme().dimText : theme().text).name(),
                     series.color.name(), mark, series.name.toHtmlEscaped().replace(' ', "&nbsp;"));
    }
    if (!isWhole && entries.size() > mostBesideTitle) {
        const QString rest = tr("%1&nbsp;more…").arg(entries.size() - 2);
        entries = {entries[0], entries[1],
                   QStringLiteral("<a href='all' style='color:%1'>%2</a>").arg(theme().accent.name(), rest)};
    }
    legend_->setText(entries.join("&nbsp;&nbsp; "));
}

void ChartCard::exportTo(const QString& path) {
    QBuffer png;
    const bool asPng = path.endsWith(".png", Qt::CaseInsensitive);
    if (asPng) {
        writeLegend(true);
        layout()->activate();
        grab().save(&png, "PNG");
        setData(data_);
    }
    db::writeFile(path, asPng ? png.data().toStdString() : data_.toCsv());
}

void ChartCard::askAndExport(const QString& suffix) {
    try {
        if (const QString path = askSavePath(this, tr("Export chart"), data_.title + "." + suffix); !path.isEmpty()) {
            exportTo(path);
        }
    } catch (const db::Error& error) {
        emit failed(describe(error));
    }
}

} // namespace hs::ui
