#include "app/workbench/maps/map_pane.h"

#include "app/editing/map_edits.h"
#include "app/exchange/files/asset_sources.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/document/titles.h"
#include "app/workbench/maps/map_picture.h"
#include "core/checks/map_book.h"
#include "core/model/game_data.h"
#include "db/edit/references.h"

#include <QCheckBox>
#include <QListWidget>

namespace hs::ui {
namespace {

/// An entry of the list has the index of a layer, or the name of a flag column.
constexpr int layerRole = Qt::UserRole;
constexpr int flagRole = Qt::UserRole + 1;

} // namespace

void askNewInfiniteMap(Document& document) {
    emit document.prompted(
        {MapPane::tr("Name of the infinite map"), "Wilds",
         MapPane::tr("It begins with the built-in biomes, which you can change."),
         [&document](const std::string& name) { return app::addInfiniteMap(document.state(), *document.data(), name); },
         [&document](const std::string& name) { emit document.mapRequested(name); }});
}

MapPane::MapPane(Document& document)
    : document_(document), title_(makeClippedLabel("heading")), facts_(makeParagraph("hint", "mapFacts")),
      picture_(new MapPicture), sources_(new QListWidget), scale_(makeSpinBox(tr("Metres per tile"), 1, 8)),
      seed_(makeSpinBox(tr("Seed"), 0, 999'999, 1)), use_(new QPushButton),
      addStage_(new QPushButton(tr("New stage on it"))), guess_(new QPushButton(tr("Back to the guess"))),
      saveCopy_(makeButton(tr("Save a copy for Tiled…"), [this] { saveCopy(); })) {
    choices_ = makeChoices();
    setLayout(makeColumn({makeHeader(), facts_, {makeRow({{picture_, 1}, choices_}), 1}}, {2, 2, 0, 0}, 4));
    connect(picture_, &MapPicture::tilePicked, this, [this](int x, int y) {
        setCells({{&MapSettingRow::startX, std::to_string(x)}, {&MapSettingRow::startY, std::to_string(y)}});
    });
}

QWidget* MapPane::makeHeader() {
    seed_->setPrefix(tr("Seed "));
    auto* import = makeButton(tr("Import…"), [this] { emit document_.mapImportRequested(); }, themedIcon("import"));
    import->setToolTip(tr("A Tiled map, as TMX or JSON. Dropping it on the window works too."));
    auto* infinite = makeButton(tr("New infinite…"), [this] { askNewInfiniteMap(document_); }, themedIcon("infinite"));
    more_ = makeMenuButton("more", {}, tr("Rename or remove this map"));
    rename_ = more_->menu()->addAction(tr("Rename…"), this, [this] {
        emit document_.prompted(
            {tr("Rename the map to"), toQt(name_), tr("Its stages will follow."),
             [this](const std::string& name) {
                 return db::renameKey(document_.state(), {nameOf(TableId::Biome), name_}, name);
             },
             [this](const std::string& name) { emit document_.mapRequested(std::string(trimmed(name))); }});
    });
    more_->menu()->addAction(themedIcon("delete"), tr("Remove from the project"), this,
                             [this] { document_.edit([&] { return app::removeAsset(document_.state(), name_); }); });
    connect(seed_, &QSpinBox::valueChanged, this, &MapPane::refresh);
    connect(use_, &QPushButton::clicked, this, [this] {
        document_.setCell({nameOf(TableId::Stage), stageRow(document_, *document_.stage()),
                           document_.table(nameOf(TableId::Stage))->columnOf(&StageRow::tilemap)},
                          toQt(name_));
    });
    connect(addStage_, &QPushButton::clicked, this, [this] {
        const StageId stage = app::nextStageId(document_.state());
        if (document_.edit([&] { return app::addStageOnMap(document_.state(), *document_.data(), name_); })) {
            document_.selection().setStage(stage);
        }
    });
    return makePanel(makeRow({{title_, 1}, seed_, use_, addStage_, import, infinite, more_}));
}

QWidget* MapPane::makeChoices() {
    auto* side = new QWidget;
    side->setFixedWidth(210);
    sources_->setObjectName("wallSources");
    sources_->setAccessibleName(tr("What is walls"));
    scale_->setPrefix(tr("A tile is "));
    scale_->setSuffix(tr(" m"));
    scale_->setKeyboardTracking(false);
    auto* shade = new QCheckBox(tr("Shade the walls"));
    shade->setChecked(true);
    QLabel* hint =
        makeHint(tr("Double-click the map to move the start. What cannot be walked to from it is wall too."));
    side->setLayout(
        makeColumn({makeLabel("text", tr("Walls are:")), sources_, scale_, shade, hint, guess_, saveCopy_}, {}, 4));
    // Queued, since the edit fills the list again.
    connect(sources_, &QListWidget::itemChanged, this, &MapPane::takeWallSources, Qt::QueuedConnection);
    connect(scale_, &QSpinBox::valueChanged, this,
            [this](int metres) { setCells({{&MapSettingRow::metresPerTile, std::to_string(metres)}}); });
    connect(shade, &QCheckBox::toggled, picture_, &MapPicture::setShowsWalls);
    connect(guess_, &QPushButton::clicked, this, [this] {
        document_.edit([&] {
            return db::removeRows(*document_.table(nameOf(TableId::MapSetting)),
                                  {db::findTarget(document_.state(), {nameOf(TableId::MapSetting), name_})->id});
        });
    });
    return side;
}

void MapPane::showMap(const std::string& name) {
    name_ = name;
    refresh();
}

void MapPane::setCells(const db::NamedCells& cells) {
    document_.edit([&] { return app::setMapSetting(document_.state(), name_, cells); });
}

void MapPane::saveCopy() {
    const QString folder = askFolder(this, tr("Save the map and its tilesets into"));
    if (!folder.isEmpty()) {
        document_.edit([&] { return app::saveMapCopy(document_.state(), name_, folder, document_.folder()); });
    }
}

void MapPane::takeWallSources() {
    const auto drawing = document_.data()->assets.drawings.find(name_);
    if (drawing == document_.data()->assets.drawings.end()) {
        return;
    }
    std::vector<bool> isWall(drawing->second->layers.size());
    db::NamedCells cells;
    for (int row = 0; row < sources_->count(); ++row) {
        const QListWidgetItem& item = *sources_->item(row);
        const bool isTicked = item.checkState() == Qt::Checked;
        if (item.data(layerRole).isValid()) {
            isWall.at(item.data(layerRole).toUInt()) = isTicked;
        } else {
            const std::string column = item.data(flagRole).toString().toStdString();
            const std::string text = isTicked ? "true" : "false";
            cells.emplace_back(column,
                               text == schemaOf(TableId::MapSetting).findColumn(column)->defaultText ? "" : text);
        }
    }
    cells.emplace_back(&MapSettingRow::wallLayers, app::wallLayersCell(*drawing->second, isWall));
    setCells(cells);
}

void MapPane::listWallSources(const Drawing& drawing) {
    const MapSettingRow choices = settingOfMap(*document_.data(), name_);
    const QSignalBlocker quiet(sources_);
    const int current = sources_->currentRow();
    sources_->clear();
    const auto add = [&](const QString& text, const QString& tip, bool isTicked, int role, const QVariant& value) {
        auto* item = new QListWidgetItem(text, sources_);
        item->setToolTip(tooltip(tip));
        item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
        item->setData(role, value);
    };
    for (std::size_t i = 0; i < drawing.layers.size(); ++i) {
        if (const DrawnLayer& layer = drawing.layers[i]; layer.kind != DrawnLayer::Kind::Image) {
            const QString name = toQt(layer.fullName());
            add(name,
                (layer.kind == DrawnLayer::Kind::Tiles ? tr("Every tile of the layer %1")
                                                       : tr("Every object of the layer %1"))
                    .arg(name),
                isWallLayer(layer, choices), layerRole, static_cast<uint>(i));
        }
    }
    for (const auto& [text, column, isOn] :
         {std::tuple(tr("Tiles marked collides"), &MapSettingRow::wallTiles, choices.wallTiles),
          {tr("Tilesets' shapes"), &MapSettingRow::wallShapes, choices.wallShapes},
          {tr("Objects marked wall"), &MapSettingRow::wallObjects, choices.wallObjects},
          {tr("Places with no tile"), &MapSettingRow::emptyIsWall, choices.emptyIsWall}}) {
        const Column& declared = schemaOf(TableId::MapSetting)[column];
        add(text, toQt(Help::tr(declared.help)), isOn, flagRole, toQt(declared.name));
        sources_->item(sources_->count() - 1)->setForeground(theme().dimText);
    }
    sources_->setCurrentRow(current);
    const QSignalBlocker still(scale_);
    scale_->setValue(choices.metresPerTile);
}

QString MapPane::factsOf(const Map& map) const {
    const GameData& data = *document_.data();
    QStringList stages;
    for (const StageRow& stage : data.stages) {
        if (data.assets.mapName(stage.tilemap) == name_) {
            stages += toQt(toText(stage.id));
        }
    }
    const auto sources = app::sourcesOf(document_.state(), data.assets, document_.folder());
    const auto source = sources.find("maps/" + name_ + "/");
    return (map.isInfinite()
                ? tr("Infinite, from the run's seed and %1. ")
                      .arg(toQt(EditText::tr("%n biome(s)", nullptr, map.biomes.size())))
                : tr("%1 × %2 m, %3. ")
                      .arg(map.walls.width())
                      .arg(map.walls.height())
                      .arg(map.walls.boxes().empty()
                               ? tr("no walls but its edge")
                               : toQt(EditText::tr("%n collider(s)", nullptr, map.walls.boxes().size())))) +
           (stages.isEmpty()
                ? tr("No stage is played on it. ")
                : (stages.size() == 1 ? tr("Stage %1 is played on it. ") : tr("Stages %1 are played on it. "))
                      .arg(stages.join(", "))) +
           (data.assets.builtInMaps.contains(name_) ? tr("It is built in.")
            : source != sources.end() && QFileInfo::exists(source->second.file)
                ? tr("It reloads when Tiled saves %1.").arg(QDir::toNativeSeparators(source->second.file))
                : tr("It is kept in the project."));
}

void MapPane::refresh() {
    const GameDataPtr& data = document_.data();
    const std::shared_ptr<const Map> map = data->assets.findMap(name_);
    const auto drawing = data->assets.drawings.find(name_);
    const bool isDrawn = drawing != data->assets.drawings.end() && !(map && map->isInfinite());
    const StageRow* stage = document_.stage() ? data->stages.find(*document_.stage()) : nullptr;
    title_->setText(toQt(name_));
    facts_->setText(map ? factsOf(*map) : QString());
    picture_->setMap(data, map, Seed{static_cast<std::uint64_t>(seed_->value())},
                     isDrawn ? tr("This map cannot be played as it is. Problems, below, says why.")
                             : tr("Drop a Tiled map on the window, or make an infinite one."));
    more_->setVisible((map || isDrawn) && !data->assets.builtInMaps.contains(name_));
    rename_->setVisible(!isDrawn); // A Tiled map has its file's name.
    choices_->setVisible(isDrawn);
    seed_->setVisible(map && map->isInfinite());
    use_->setVisible(map && stage != nullptr && data->assets.mapName(stage->tilemap) != name_);
    use_->setText(tr("Use in stage %1").arg(stage != nullptr ? toQt(toText(stage->id)) : QString()));
    addStage_->setVisible(map != nullptr);
    guess_->setEnabled(db::findTarget(document_.state(), {nameOf(TableId::MapSetting), name_}) != nullptr);
    saveCopy_->setVisible(!data->assets.builtInMaps.contains(name_));
    if (isDrawn) {
        listWallSources(*drawing->second);
    }
}

} // namespace hs::ui
