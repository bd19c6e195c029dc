#pragma once

#include "app/cli/invocation.h"

namespace hs::cli {

struct Subcommand {
    QString name;
    /// Its positional arguments. A last one that ends in ... may be repeated, and one in brackets left out.
    QStringList operands;
    QString summary;
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const Invocation&);

    std::string usage() const {
        return ("hordesmith-cli " + (QStringList(name) + operands).join(' ') + " [OPTIONS]").toStdString();
    }
};

/// In the order of the help.
std::vector<Subcommand> subcommands();

} // namespace hs::cli
