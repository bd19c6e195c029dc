#include "app/player/playtest_window.h"

#include "app/analysis/analyzer.h"
#include "app/player/language.h"
#include "app/player/start_up.h"
#include "app/playtest/playtest_build.h"
#include "db/store/project_file.h"
#include "preview/common/art.h"
#include "preview/preview_widget.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QUrl>

namespace hs::ui {
namespace {

constexpr const char* overlayStyle = R"(
#prompt, #notice { background: #161424; border: 2px solid #FFC94D; }
#veil { background: rgba(8, 6, 16, 130); }
#notice { padding: 8px; }
QLabel { color: #F7F2E8; }
QLineEdit { background: #2E2B44; color: #F7F2E8; border: none; padding: 8px; selection-background-color: #B8741A; }
)";

QString resultsFolderFor(const QFileInfo& project) {
    const QString beside = project.absolutePath() + "/Results";
    for (const QString& folder : {beside, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) +
                                              "/Hordesmith/" + project.completeBaseName() + "/Results"}) {
        if (QDir().mkpath(folder) && QTemporaryFile(folder + "/probe").open()) {
            return folder;
        }
    }
    throw db::Error(beside.toStdString(),
                    EditText::tr("Runs cannot be saved here. Copy the game's folder to a place where you may write."));
}

} // namespace

PlaytestWindow::PlaytestWindow(const QString& projectPath) {
    const db::ProjectState state = db::ProjectFile(projectPath).load();
    const GameDataPtr data = app::Analyzer().analyze(state).data;
    const QFileInfo project(projectPath);
    lobby_ = std::make_unique<preview::Lobby>(play_, data, app::playtestChoices(state, *data, projectPath),
                                              project.completeBaseName());
    results_ = resultsFolderFor(project);
    const QString user = qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", tr("Tester")));
    lobby_->setTester(QSettings().value("tester", user).toString());
    keeper_ = std::make_unique<RunKeeper>(play_, lab::gameJson(state), results_);
    rememberViewOptions(play_);

    game_ = new preview::PreviewWidget(play_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(game_);
    makePrompt();
    setWindowTitle(project.completeBaseName());
    setWindowIcon(QIcon(":/icons/app.svg"));
    resize(QSize(1280, 720).boundedTo(screen()->availableSize()));
    game_->setFocus();

    const auto complain = [this](const QString& message) { tell(message, true); };
    connect(keeper_.get(), &RunKeeper::failed, this, complain);
    connect(&profile_, &ProfileKeeper::failed, this, complain);
    connect(lobby_.get(), &preview::Lobby::requested, this, &PlaytestWindow::handleRequest);
    new QShortcut(Qt::Key_F11, this, this, [this] { handleRequest(preview::Lobby::Request::FullScreen); });
    profile_.open(projectPath);
}

// The widget refers to the controller, so it goes first.
PlaytestWindow::~PlaytestWindow() {
    delete game_;
}

void PlaytestWindow::makePrompt() {
    constexpr int noticeMs = 2500;
    constexpr int longestAnswer = 2000;
    setStyleSheet(overlayStyle);
    veil_ = new QWidget(this);
    veil_->setObjectName("veil");
    veil_->hide();
    prompt_ = new QWidget(this);
    prompt_->setObjectName("prompt");
    auto* layout = new QVBoxLayout(prompt_);
    layout->addWidget(question_ = new QLabel);
    layout->addWidget(answer_ = new QLineEdit);
    answer_->setMaxLength(longestAnswer);
    notice_ = new QLabel(this);
    notice_->setObjectName("notice");
    notice_->setTextFormat(Qt::PlainText);
    notice_->setWordWrap(true);
    notice_->setAlignment(Qt::AlignCenter);
    prompt_->hide();
    notice_->hide();
    noticeTimer_.setSingleShot(true);
    noticeTimer_.setInterval(noticeMs);
    connect(&noticeTimer_, &QTimer::timeout, notice_, &QWidget::hide);
    connect(answer_, &QLineEdit::returnPressed, this, &PlaytestWindow::closePrompt);
    const auto drop = [this] {
        answer_->clear();
        closePrompt();
    };
    new QShortcut(Qt::Key_Escape, answer_, this, drop, Qt::WidgetShortcut);
}

void PlaytestWindow::handleRequest(preview::Lobby::Request request) {
    using Request = preview::Lobby::Request;
    switch (request) {
    case Request::Note:
        play_.pause();
        ask(tr("Your note on this moment. Enter saves it, and Esc drops it."), {}, [this](const QString& text) {
            keeper_->addNote(text);
            tell(tr("The note is saved with this run."), false);
        });
        break;
    case Request::Name:
        ask(tr("Your name, which goes with your runs."), lobby_->tester(), [this](const QString& name) {
            QSettings().setValue("tester", name);
            lobby_->setTester(name);
        });
        break;
    case Request::Language:
        keeper_->flush(); // Its thread may be wording a title.
        chooseLanguage(languageInUse() == Language::Korean ? Language::English : Language::Korean);
        emit play_.changed();
        break;
    case Request::FullScreen: setWindowState(windowState() ^ Qt::WindowFullScreen); break;
    case Request::Results:
        QDesktopServices::openUrl(QUrl::fromLocalFile(results_));
        tell(QDir::toNativeSeparators(results_), false);
        break;
    case Request::Quit: close(); break;
    }
}

void PlaytestWindow::ask(const QString& question, const QString& text, std::function<void(const QString&)> take) {
    take_ = std::move(take);
    question_->setText(question);
    answer_->setAccessibleName(question);
    answer_->setText(text);
    answer_->selectAll();
    placeOverlays();
    veil_->show();
    prompt_->show();
    answer_->setFocus();
    game_->setEnabled(false); // The run waits, so that the note belongs to this moment.
}

void PlaytestWindow::closePrompt() {
    if (prompt_->isHidden()) {
        return;
    }
    game_->setEnabled(true);
    game_->setFocus();
    veil_->hide();
    prompt_->hide();
    if (const QString text = answer_->text().trimmed(); !text.isEmpty()) {
        take_(text);
    }
}

void PlaytestWindow::tell(const QString& text, bool isTrouble) {
    notice_->setText(text);
    placeOverlays();
    notice_->show();
    isTrouble ? noticeTimer_.stop() : noticeTimer_.start();
}

void PlaytestWindow::placeOverlays() {
    const double scale = std::max(1.0, std::min(width() / 1280.0, height() / 720.0));
    for (QWidget* widget : std::initializer_list<QWidget*>{question_, answer_, notice_}) {
        widget->setFont(preview::gameFont(qRound(20 * scale), false));
    }
    const int across = std::min(qRound(760 * scale), width() - 20);
    veil_->setGeometry(rect());
    prompt_->setGeometry((width() - across) / 2, height() / 5, across, prompt_->sizeHint().height());
    notice_->setGeometry((width() - across) / 2, height() / 7, across, notice_->heightForWidth(across));
}

void PlaytestWindow::closeEvent(QCloseEvent* /*event*/) {
    closePrompt();
    keeper_->flush();
}

} // namespace hs::ui
