#include "app/workbench/import/source_form.h"

#include "app/player/qt_text.h"
#include "app/workbench/common/stock_widgets.h"
#include "core/model/game_data.h"
#include "db/formats/csv/records.h"
#include "db/formats/grid/field_text.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace hs::ui {

SourceForm::SourceForm()
    : table_(new SteadyComboBox), encoding_(new SteadyComboBox), headerLine_(new QSpinBox),
      columns_(new QTableWidget(0, 4)) {
    for (const TableSchema& schema : builtInSchemas()) {
        table_->addItem(toQt(schema.name));
    }
    table_->addItems({tr("A plain table"), tr("Leave it out")});
    table_->setMaxVisibleItems(20);
    for (const auto& [name, region] : {std::pair("UTF-8", QString()),
                                       {"UTF-16LE", {}},
                                       {"UTF-16BE", {}},
                                       {"windows-949", tr("Korean, CP949")},
                                       {"windows-932", tr("Japanese")},
                                       {"GB18030", tr("Simplified Chinese")},
                                       {"Big5", tr("Traditional Chinese")},
                                       {"windows-1252", tr("Western")},
                                       {"windows-1250", tr("Central European")},
                                       {"windows-1251", tr("Cyrillic")}}) {
        encoding_->addItem(name + (region.isEmpty() ? "" : " (" + region + ")"), name);
    }
    headerLine_->setRange(1, 10'000);
    headerLine_->setKeyboardTracking(false);
    columns_->setHorizontalHeaderLabels({tr("Their header"), tr("First values"), tr("Read as"), tr("Unit scale ×")});
    styleAsRowList(*columns_);
    columns_->setSelectionMode(QAbstractItemView::NoSelection);
    columns_->setWordWrap(false);
    columns_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 11);
    columns_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    columns_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);

    auto* line = new QHBoxLayout;
    for (const auto& [name, field] : std::initializer_list<std::pair<QString, QWidget*>>{
             {tr("Table"), table_}, {tr("Encoding"), encoding_}, {tr("Header on line"), headerLine_}}) {
        field->setAccessibleName(name);
        field->setObjectName(name);
        line->addWidget(makeLabel("hint", name));
        line->addWidget(field, field == headerLine_ ? 0 : 1);
    }
    setLayout(makeColumn({line, columns_}));

    connect(table_, &QComboBox::activated, this, &SourceForm::chooseTable);
    connect(encoding_, &QComboBox::activated, this, [this] {
        options_.encoding = encoding_->currentData().toString().toStdString();
        emit corrected(options_);
    });
    connect(headerLine_, &QSpinBox::valueChanged, this, [this](int number) {
        options_.headerLine = static_cast<std::size_t>(number);
        emit corrected(options_);
    });
}

void SourceForm::chooseTable() {
    const auto choice = static_cast<std::size_t>(table_->currentIndex());
    options_ = {.table = choice < builtInSchemas().size()
                             ? builtInSchemas().begin()[static_cast<std::ptrdiff_t>(choice)].get().name
                             : "",
                .plain = choice == builtInSchemas().size(),
                .encoding = options_.encoding,
                .headerLine = options_.headerLine,
                .skip = choice > builtInSchemas().size()};
    emit corrected(options_);
}

void SourceForm::setSource(const app::ImportedFile& file, const app::SourceOptions& options) {
    options_ = options;
    setEnabled(file.hasOptions);
    const db::Table* table = file.read.get();
    table_->setCurrentIndex(options.skip ? table_->count() - 1
                            : file.plain ? table_->count() - 2
                                         : table_->findText(toQt(file.table.empty() ? options.table : file.table)));
    const QString encoding = toQt(file.encoding.empty() ? options.encoding : file.encoding);
    if (!encoding.isEmpty() && encoding_->findData(encoding) < 0) {
        encoding_->addItem(encoding, encoding);
    }
    encoding_->setCurrentIndex(encoding_->findData(encoding));
    // A BOM, like a workbook, leaves no doubt.
    encoding_->setEnabled(!file.isSheet && (table == nullptr || !db::textLayoutOf(*table).bom));
    const QSignalBlocker quiet(headerLine_);
    headerLine_->setValue(
        static_cast<int>(table != nullptr ? 1 + countLineEnds(db::textLayoutOf(*table).preamble) : options.headerLine));

    columns_->setRowCount(0);
    for (std::size_t c = 0; table != nullptr && table->schema() != nullptr && c < table->keyCount(); ++c) {
        if (!table->columns()[c].field) {
            addMissingKeyRow(table->columns()[c]);
        }
    }
    for (const std::size_t c : table != nullptr ? table->columnOrder() : std::vector<std::size_t>()) {
        if (table->columns()[c].field) {
            addHeaderRow(*table, c);
        }
    }
}

void SourceForm::addMissingKeyRow(const db::TableColumn& column) {
    const int row = columns_->rowCount();
    columns_->insertRow(row);
    columns_->setItem(row, 0,
                      new QTableWidgetItem(column.fill.empty() ? problemIcon(true) : themedIcon("check", &Theme::good),
                                           tr("Not in the file")));
    columns_->setItem(row, 2, new QTableWidgetItem(toQt(column.name)));
    auto* value = new QLineEdit(toQt(column.fill));
    value->setObjectName("fill " + toQt(column.name));
    value->setPlaceholderText(tr("A value for every row"));
    connect(value, &QLineEdit::editingFinished, this, [this, value, name = column.name] {
        if (value->isModified()) {
            options_.fills[name] = value->text().trimmed().toStdString();
            emit corrected(options_);
        }
    });
    columns_->setCellWidget(row, 1, value);
}

void SourceForm::addHeaderRow(const db::Table& table, std::size_t column) {
    const db::TableColumn& declared = table.columns()[column];
    std::vector<std::string> values;
    for (std::size_t r = 0; r < std::min<std::size_t>(3, table.rowCount()); ++r) {
        values.push_back(db::toFileUnits(declared, table.rows()[r].cells[column], table.decimalMark()));
    }
    const int row = columns_->rowCount();
    columns_->insertRow(row);
    columns_->setItem(row, 0, new QTableWidgetItem(toQt(declared.header)));
    columns_->setItem(row, 1, new QTableWidgetItem(toQt(joined(values, " · ")).left(100)));
    if (table.schema() == nullptr || foldedName(declared.header).empty()) {
        columns_->setItem(
            row, 2, new QTableWidgetItem(declared.builtIn != nullptr ? toQt(declared.name) : tr("Your own column")));
        return;
    }
    auto* meaning = new SteadyComboBox;
    meaning->setObjectName("map " + toQt(declared.header));
    meaning->addItem(tr("Your own column"), QString());
    for (const Column& ours : table.schema()->columns) {
        meaning->addItem(toQt(ours.name), toQt(ours.name));
    }
    meaning->setCurrentIndex(declared.builtIn != nullptr ? meaning->findData(toQt(declared.name)) : 0);
    connect(meaning, &QComboBox::activated, this, [this, meaning, header = declared.header] {
        const std::string ours = meaning->currentData().toString().toStdString();
        std::erase_if(options_.columnMap, [&](const auto& mapping) {
            return mapping.first == header || (!ours.empty() && mapping.second == ours);
        });
        options_.columnMap.emplace_back(header, ours);
        emit corrected(options_);
    });
    columns_->setCellWidget(row, 2, meaning);
    if (declared.builtIn == nullptr || !declared.builtIn->isNumeric() || declared.builtIn->isKey) {
        return;
    }
    auto* scale = new QLineEdit(declared.scale != 1 ? QString::number(declared.scale, 'g', 10) : QString());
    scale->setObjectName("scale " + toQt(declared.header));
    scale->setPlaceholderText("1");
    scale->setToolTip(tr("Our value is the file's times this: 60 for minutes, 0.001 for milliseconds, 1/60 for frames. "
                         "Export converts back."));
    connect(scale, &QLineEdit::editingFinished, this, [this, scale, name = declared.name] {
        const std::optional<double> factor =
            scale->text().trimmed().isEmpty() ? 1 : app::parseScale(scale->text().toStdString());
        if (scale->isModified()) {
            options_.scales[name] = factor.value_or(1); // The form is filled again, which shows a refused one as 1.
            emit corrected(options_);
        }
    });
    columns_->setCellWidget(row, 3, scale);
}

} // namespace hs::ui
