#include "app/workbench/shell/launch.h"

#include "app/analysis/analyzer.h"
#include "app/exchange/link/current_state.h"
#include "app/player/start_up.h"
#include "app/present/describe.h"
#include "app/workbench/common/stock_widgets.h"
#include "app/workbench/shell/workbench.h"
#include "preview/preview_widget.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>

#include <iostream>

namespace hs::ui {
namespace {

constexpr const char* usage =
    "Usage: hordesmith [PROJECT | FOLDER | FILE...]    the workbench; a folder or CSV files start an import\n"
    "       hordesmith --play PROJECT [--stage ID | --campaign ID]    the game alone\n";

int wrongUsage(const QString& message) {
    std::cerr << "hordesmith: " << message.toStdString() << '\n' << usage;
    return usageStatus;
}

/// Gives the window's commands the keys that a text field would keep from them: Undo and Redo while the field has none
/// of its own, and Ctrl+E and Ctrl+K, which Qt's fields read as Emacs does on Linux.
class CommandsPassTextFields : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers() == Qt::ControlModifier && (key->key() == Qt::Key_E || key->key() == Qt::Key_K)) {
            return true;
        }
        const auto* line = qobject_cast<QLineEdit*>(watched);
        return line != nullptr && ((key->matches(QKeySequence::Undo) && !line->isUndoAvailable()) ||
                                   (key->matches(QKeySequence::Redo) && !line->isRedoAvailable()));
    }
};

/// The game alone, for a tester: the first playable stage unless one is named. Throws db::Error.
std::unique_ptr<QWidget> makeGameWindow(const QString& projectPath, std::optional<StageId> stage,
                                        std::optional<CampaignId> campaign) {
    const GameDataPtr data = app::Analyzer().analyze(app::loadCurrent(projectPath).state).data;
    const StageRow* first = findIf(data->stages, [&](const StageRow& row) { return data->isPlayable(row.id); });
    const StageId chosen = stage.value_or(first != nullptr ? first->id : StageId{1});
    if (const auto reason = campaign ? app::whyUnplayable(*data, *campaign) : app::whyUnplayable(*data, chosen)) {
        throw db::Error(projectPath.toStdString(), *reason);
    }
    if (!preview::PreviewWidget::isSupported()) {
        throw db::Error("hordesmith", noOpenGlText().toStdString());
    }
    auto window = std::make_unique<QWidget>();
    auto* play = new preview::PlayController;
    rememberViewOptions(*play);
    play->load(data, campaign ? *campaign : std::optional<StageOrCampaign>(chosen));
    auto* profile = new ProfileKeeper(*play, play);
    QObject::connect(profile, &ProfileKeeper::failed, [](const QString& message) {
        std::cerr << "hordesmith: warning: " << message.toStdString() << '\n';
    });
    profile->open(projectPath);
    auto* game = new preview::PreviewWidget(*play, window.get());
    play->setParent(window.get()); // After the widget, so that it is destroyed after it.
    window->setLayout(makeColumn({game}));
    game->setFocus();
    window->setWindowTitle(toQt(campaign ? app::campaignTitle(*data->campaigns.find(*campaign))
                                         : app::stageTitle(*data->stages.find(chosen))) +
                           " — Hordesmith");
    window->setWindowIcon(themedIcon("app"));
    window->resize(QSize(1280, 720).boundedTo(window->screen()->availableSize()));
    return window;
}

} // namespace

void setUpApplication() {
    setUpProgram();
    qApp->installEventFilter(new CommandsPassTextFields(qApp));
    setUpStyle();
    applyTheme(QSettings().value("lightTheme").toBool() ? ThemeKind::Light : ThemeKind::Dark);
}

QString noOpenGlText() {
    return MainWindow::tr("The preview needs OpenGL 3.3, which this machine does not offer. Install a graphics driver, "
                          "or Mesa. Editing, charts and export work without it.");
}

int launch(int argc, char** argv) {
    const QStringList arguments(argv, argv + argc);
    if (arguments.contains("--help") || arguments.contains("-h") || arguments.contains("--version")) {
        std::cout << (arguments.contains("--version") ? "hordesmith " HORDESMITH_VERSION "\n" : usage);
        return 0;
    }
    if (!hasDisplay()) {
        std::cerr << "hordesmith: error: There is no display. Run it on a desktop, or use hordesmith-cli, which needs "
                     "none.\n";
        return refusedStatus;
    }
    preview::PreviewWidget::prepareOpenGl();
    const QApplication application(argc, argv);
    setUpApplication();

    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption("play"), {"stage", "", "ID"}, {"campaign", "", "ID"}});
    if (!parser.parse(QApplication::arguments())) {
        return wrongUsage(parser.errorText());
    }
    const QStringList paths = parser.positionalArguments();
    bool isNumber = true;
    std::optional<StageId> stage;
    std::optional<CampaignId> campaign;
    if (parser.isSet("stage")) {
        stage = StageId{parser.value("stage").toInt(&isNumber)};
    } else if (parser.isSet("campaign")) {
        campaign = CampaignId{parser.value("campaign").toInt(&isNumber)};
    }
    if (!isNumber || (stage && parser.isSet("campaign")) ||
        (parser.isSet("play") ? paths.size() != 1 : stage || campaign)) {
        return wrongUsage(isNumber ? "--play takes one project, and either --stage or --campaign goes with it."
                          : stage  ? "--stage needs a StageId, which is a whole number."
                                   : "--campaign needs a CampaignId, which is a whole number.");
    }
    if (parser.isSet("play")) {
        try {
            const std::unique_ptr<QWidget> window = makeGameWindow(paths.front(), stage, campaign);
            applyStyleSheet();
            window->show();
            return QApplication::exec();
        } catch (const db::Error& error) {
            std::cerr << formatProblem(app::toProblem(error)) << '\n';
            return refusedStatus;
        }
    }
    const Workbench workbench;
    if (MainWindow& window = workbench.window(); !paths.isEmpty()) {
        window.labFlows().receive(paths, [&](const QStringList& rest) { window.flows().start(rest); });
    }
    return QApplication::exec();
}

} // namespace hs::ui
