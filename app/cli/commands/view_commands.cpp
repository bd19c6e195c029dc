#include "app/cli/edit_session.h"
#include "app/cli/terminal_text.h"
#include "app/exchange/link/current_state.h"
#include "app/present/describe.h"
#include "app/proposal/proposal.h"
#include "db/edit/view_edits.h"

#include <algorithm>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace hs::cli {
namespace {

Json viewJson(const db::View& view) {
    Json columns = Json::object();
    for (const db::Binding& binding : view.columns) {
        columns[binding.column] = binding.formula;
    }
    return {{"id", view.id},     {"table", view.table}, {"source", view.source}, {"groupBy", view.groupBy},
            {"each", view.each}, {"where", view.where}, {"guess", view.isGuess}, {"columns", columns}};
}

std::string viewText(const db::View& view) {
    Grid lines;
    for (const auto& [name, formula] :
         {std::pair("group by", view.groupBy), {"each", view.each}, {"where", view.where}}) {
        if (!formula.empty()) {
            lines.push_back({std::string("  ") + name, "  " + formula});
        }
    }
    for (const db::Binding& binding : view.columns) {
        lines.push_back({"  " + binding.column, "= " + binding.formula});
    }
    return view.id + ": " + view.table + " from " + view.source + (view.isGuess ? " (a guess)\n" : "\n") +
           formatGrid(lines);
}

Json questionJson(const app::Question& question) {
    const auto answerJson = [](const app::Answer& answer) { return Json{{"id", answer.id}, {"text", answer.text}}; };
    return {{"id", question.id},
            {"text", question.text},
            {"answers", transformed(question.answers, answerJson)},
            {"answer", question.answers[question.chosen].id}};
}

std::string questionText(const app::Question& question) {
    Grid lines;
    for (const app::Answer& answer : question.answers) {
        lines.push_back({(lines.size() == question.chosen ? "  * " : "    ") + question.id + "=" + answer.id,
                         answer.text == answer.id ? "" : answer.text});
    }
    return question.text + "\n" + formatGrid(lines);
}

/// The project's answers with those of --answer. Each must be to a question that the ones before it leave open.
app::Answers withAnswers(const db::ProjectState& state, const Option& given) {
    app::Answers answers = app::answersOf(state);
    for (const QString& text : given.values) {
        const std::string id = text.section('=', 0, 0).trimmed().toStdString();
        const std::string answer = text.section('=', 1).trimmed().toStdString();
        const std::vector<app::Question> questions = app::propose(state, answers).questions;
        const auto question = std::ranges::find(questions, id, &app::Question::id);
        if (question == questions.end()) {
            throw UsageError("The proposal has no question " + inQuotes(id) + "." +
                             (questions.empty()
                                  ? ""
                                  : " Its questions are: " + joined(transformed(questions, &app::Question::id)) + "."));
        }
        const std::vector<std::string> choices = transformed(question->answers, &app::Answer::id);
        if (!contains(choices, answer)) {
            given.refuse(id + "= and one of " + joined(choices), answer);
        }
        answers[id] = answer;
    }
    return answers;
}

struct ViewsCall : Invocation {
    Option answer{this, "--answer ID=ANSWER", "Answer a question of the proposal. May be repeated."};
    Option accept{this, "--accept", "Confirm the proposal, with the likeliest answers for the rest."};
    Option saveRecipe{this, "--save-recipe NAME", "Save the views as a recipe, for other games with these fields."};
    Option force = forceOption(this);
};

/// Says whether the changes were stored.
bool changeViews(const ViewsCall& call) {
    EditSession session(call, call.force);
    const std::string project = call.projectPath().toStdString();
    if (call.answer && !db::viewsOf(session.state()).empty() && !db::isGuess(session.state())) {
        throw db::Error(project, "The views are confirmed, so answers no longer change them. Edit them with `view`, or "
                                 "remove them all to get the proposal again.");
    }
    if (call.answer) {
        session.add(app::takeProposal(session.state(), withAnswers(session.state(), call.answer)));
    }
    if (call.accept) {
        session.add(app::confirmProposal(session.state()));
    }
    if (db::viewsOf(session.state()).empty()) {
        throw db::Error(project, "Nothing in the project looks like spawns, so there is no proposal. Add a view with "
                                 "`view`.");
    }
    return session.store({});
}

ExitStatus runViews(const ViewsCall& call) {
    const bool isDone = !(call.answer || call.accept) || changeViews(call);
    const app::CurrentState current = app::loadCurrent(call.projectPath());
    call.report(current.warnings());
    std::vector<db::View> views = db::viewsOf(current.state);
    const bool isTaken = !views.empty();
    const bool isOpen = !isTaken || db::isGuess(current.state);
    const app::Proposal proposal =
        isOpen ? app::propose(current.state, app::answersOf(current.state)) : app::Proposal();
    views = isTaken ? views : proposal.views;
    for (const std::string& warning : proposal.warnings) {
        call.err() << "warning: " << warning << '\n';
    }

    Json json = {{"guess", isOpen && !views.empty()},
                 {"taken", isTaken},
                 {"recipe", app::orNull(proposal.recipe)},
                 {"views", transformed(views, viewJson)},
                 {"questions", transformed(proposal.questions, questionJson)}};
    std::vector<std::string> parts = transformed(views, viewText);
    append(parts, transformed(proposal.questions, questionText));
    if (views.empty()) {
        parts.emplace_back("The project has no views, and nothing in its own tables looks like spawns.\n");
    } else if (isOpen) {
        parts.push_back((isTaken ? app::guessNotice() : "This is a proposal, which the project does not use yet.") +
                        (proposal.questions.empty() ? "\n" : "\n--answer ID=ANSWER changes an answer. ") +
                        "--accept confirms the views.\n");
    }
    if (call.saveRecipe && isDone) {
        const std::string path = app::saveRecipe(current.state, call.saveRecipe.text());
        json["saved"] = path;
        parts.push_back("Saved the recipe as " + path + ".\n");
    }
    return call.print(json, joined(parts, "\n"), isDone);
}

struct ViewCall : Invocation {
    Option table{this, "--table TABLE", "The built-in table that it fills. Required for a new view."};
    Option source{this, "--source TABLE", "The table of yours that it reads. Required for a new view."};
    Option groupBy{this, "--group-by FORMULA", "Rows with the same result form a group."};
    Option each{this, "--each FORMULA", "A list. Each of its items makes a row."};
    Option where{this, "--where FORMULA", "A row is made only where this holds."};
    Option remove{this, "--remove", "Take the view out."};
    Option force = forceOption(this);
};

void editView(db::View& view, const ViewCall& call) {
    for (const auto& [option, text] : {std::pair(&call.table, &view.table),
                                       {&call.source, &view.source},
                                       {&call.groupBy, &view.groupBy},
                                       {&call.each, &view.each},
                                       {&call.where, &view.where}}) {
        *text = option->isSet() ? option->text() : *text;
    }
    const TableSchema* schema = builtInSchemas().find(view.table);
    const auto ourName = [&](const std::string& name) {
        const Column* column = schema != nullptr ? schema->findColumn(name) : nullptr;
        return column != nullptr ? column->name : name;
    };
    for (const QString& operand : call.operands().mid(1)) {
        if (operand.indexOf('=') < 1) {
            throw UsageError(inQuotes(operand.toStdString()) + " is not COLUMN=FORMULA, such as 'Hp=health * 2'.");
        }
        const std::string column = ourName(operand.section('=', 0, 0).trimmed().toStdString());
        db::Binding* binding =
            findIf(view.columns, [&](const db::Binding& each) { return ourName(each.column) == column; });
        binding = binding != nullptr ? binding : &view.columns.emplace_back(db::Binding{column, ""});
        binding->formula = operand.section('=', 1).trimmed().toStdString();
    }
}

ExitStatus runView(const ViewCall& call) {
    EditSession session(call, call.force);
    std::vector<db::View> views = db::viewsOf(session.state());
    const std::string id = call.operands().front().trimmed().toStdString();
    auto view = std::ranges::find(views, id, &db::View::id);
    if (view == views.end() && (call.remove || !call.table || !call.source)) {
        throw UsageError("There is no view " + inQuotes(id) + "." + suggestion(id, transformed(views, &db::View::id)) +
                         (call.remove ? "" : " To add it, give --table and --source."));
    }
    view = view != views.end() ? view : views.insert(view, db::View{id, "", ""});
    if (call.remove) {
        views.erase(view);
    } else {
        editView(*view, call);
    }
    return session.finish(db::setViews(session.state(), views));
}

} // namespace

std::vector<Command> viewCommands() {
    return {{"views PROJECT", "List the views, or the proposal and its questions. Answer or confirm it.", runViews},
            {"view PROJECT ID [COLUMN=FORMULA]...", "Add, change or remove a view. An empty formula unbinds a column.",
             runView}};
}

} // namespace hs::cli
