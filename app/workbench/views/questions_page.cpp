#include "app/workbench/views/questions_page.h"

#include "app/workbench/common/stock_widgets.h"
#include "db/derived/derived.h"
#include "db/edit/view_edits.h"

#include <QRadioButton>
#include <QScrollBar>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

namespace hs::ui {
namespace {

/// "Spawn rules from Waves · Monsters from Enemies", with a link to each view.
QString readingOf(const std::vector<db::View>& views) {
    const std::map<std::string, QString> words{{nameOf(TableId::Stage), QuestionsPage::tr("Stages from %1")},
                                               {nameOf(TableId::Monster), QuestionsPage::tr("Monsters from %1")},
                                               {nameOf(TableId::Wave), QuestionsPage::tr("Waves from %1")},
                                               {nameOf(TableId::StageMonster), QuestionsPage::tr("Spawns from %1")},
                                               {nameOf(TableId::WaveSpawn), QuestionsPage::tr("Spawns from %1")}};
    QStringList parts;
    std::vector<std::pair<std::string, std::string>> said;
    for (const db::View& view : views) {
        if (view.table != TableId::Setting && !contains(said, std::pair(view.table, view.source))) {
            said.emplace_back(view.table, view.source);
            const QString link = linkTo(toQt(view.id), toQt(view.source));
            parts += words.contains(view.table)
                         ? words.at(view.table).arg(link)
                         : QuestionsPage::tr("%1 from the table %2").arg(toQt(view.table).toHtmlEscaped(), link);
        }
    }
    return parts.join(" · ");
}

} // namespace

QuestionsPage::QuestionsPage(Document& document)
    : document_(document), title_(makeParagraph("subtitle", "questionsTitle")), summary_(makeLinkParagraph("reading")),
      list_(new QScrollArea), footnote_(makeParagraph("hint", "questionsNote")),
      confirm_(makeButton(tr("Confirm"),
                          [this] {
                              if (document_.edit([this] { return app::confirmProposal(document_.state()); })) {
                                  emit confirmed();
                              }
                          })),
      again_(makeButton(tr("Propose views again"), [this] { proposeAgain(); })) {
    confirm_->setProperty("role", "primary");
    list_->setFocusPolicy(Qt::NoFocus);
    setScrolledLayout(*list_, makeColumn({}));
    setLayout(makeColumn({title_, summary_, {list_, 1}, makeRow({{footnote_, 1}, again_, confirm_})}, {2, 8, 4, 6}, 8));
    connect(summary_, &QLabel::linkActivated, this,
            [this](const QString& view) { emit document_.viewRequested(view.toStdString()); });
}

void QuestionsPage::showProposal(const app::Proposal& proposal) {
    const db::ProjectState& state = document_.state();
    const std::vector<db::View> views = db::viewsOf(state);
    const bool isGuess = db::isGuess(state);
    title_->setText(!isGuess                     ? tr("Your views are set")
                    : proposal.questions.empty() ? tr("Does the chart look like your game?")
                                                 : tr("A few things that your files do not say"));
    summary_->setText(readingOf(views));
    listQuestions(isGuess ? proposal.questions : std::vector<app::Question>());
    footnote_->setText(
        !isGuess ? tr("Change them under Edit the views. A new proposal would replace them all; Undo brings them back.")
                 : tr("Every result is marked as a guess until you confirm. Your files are not changed by this."));
    confirm_->setVisible(isGuess);
    again_->setVisible(!isGuess);
}

void QuestionsPage::listQuestions(const std::vector<app::Question>& questions) {
    QStringList texts;
    for (const app::Question& question : questions) {
        texts += toQt(question.id + question.text + joined(transformed(question.answers, &app::Answer::text)));
    }
    if (std::exchange(listed_, texts) != texts) {
        const QString focused = list_->isAncestorOf(focusWidget()) ? focusWidget()->objectName() : QString();
        const int scrolled = list_->verticalScrollBar()->value();
        list_->takeWidget()->deleteLater(); // One of its buttons may be the one whose press led here.
        buttons_.clear();
        QVBoxLayout* cards = makeColumn({}, {0, 0, 4, 0}, 6);
        for (const app::Question& question : questions) {
            QLabel* text = makeParagraph("heading");
            text->setText(toQt(question.text));
            auto* card = new QFrame;
            card->setProperty("role", "card");
            card->setLayout(makeColumn({text}, {12, 8, 12, 8}, 4));
            std::vector<QRadioButton*>& buttons = buttons_.emplace_back();
            for (const app::Answer& each : question.answers) {
                QRadioButton* button = buttons.emplace_back(new QRadioButton(toQt(each.text).replace("&", "&&")));
                button->setObjectName(toQt(question.id + "=" + each.id));
                connect(button, &QRadioButton::clicked, this,
                        [this, asked = question.id, given = each.id] { answer(asked, given); });
                card->layout()->addWidget(button);
            }
            cards->addWidget(card);
        }
        cards->addStretch(1);
        setScrolledLayout(*list_, cards);
        list_->verticalScrollBar()->setValue(scrolled);
        if (auto* same = focused.isEmpty() ? nullptr : list_->findChild<QRadioButton*>(focused)) {
            same->setFocus();
        }
    }
    for (std::size_t q = 0; q < questions.size(); ++q) {
        buttons_[q].at(questions[q].chosen)->setChecked(true);
    }
}

void QuestionsPage::answer(const std::string& question, const std::string& answer) {
    app::Answers answers = app::answersOf(document_.state());
    answers[question] = answer;
    document_.edit([&] { return app::takeProposal(document_.state(), answers); });
}

void QuestionsPage::proposeAgain() {
    document_.edit([this] {
        db::ChangeSet changes = db::setViews(document_.state(), {});
        const db::ProjectState bare = db::withChanges(document_.state(), changes);
        if (app::propose(bare, app::answersOf(bare)).views.empty()) {
            throw db::Error(
                QFileInfo(document_.project()->path()).fileName().toStdString(),
                tr("No table looks like spawns, so there is nothing to propose. Your views stay.").toStdString());
        }
        const db::ChangeSet proposed = app::takeProposal(bare, app::answersOf(bare));
        changes.append(proposed);
        changes.label = proposed.label;
        return changes;
    });
}

} // namespace hs::ui
