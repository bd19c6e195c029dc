#pragma once

#include "app/present/weapon_report.h"

#include <QObject>

#include <map>
#include <string>
#include <thread>
#include <vector>

namespace hs::ui {

/// Measures weapons on another thread. After an edit it measures again only those that the edit changed.
class DpsWatch : public QObject {
    Q_OBJECT

public:
    /// The weapon `first` is measured before the others.
    void follow(const db::ProjectState& state, const GameDataPtr& data, const std::string& first);
    /// For another project.
    void forget();

    /// In the table's order. A weapon that is being measured again has its last result meanwhile.
    std::vector<app::WeaponDps> results() const;
    /// Null until the weapon, as it is now, has been measured.
    const std::vector<LevelDps>* find(const std::string& weapon) const;
    bool isDone() const { return open_.empty(); }

signals:
    /// A result has come in.
    void advanced(const std::string& weapon);

private:
    void accept(const app::DpsCase& measured, const std::vector<LevelDps>& levels);

    std::vector<app::DpsCase> cases_;
    /// Those that the worker has still to measure, in its order.
    std::vector<app::DpsCase> open_;
    /// It keeps some that no longer apply, so that an undo needs no measuring.
    std::map<app::DpsCase, std::vector<LevelDps>> known_;
    /// By weapon.
    std::map<std::string, std::vector<LevelDps>> latest_;
    std::jthread worker_;
};

} // namespace hs::ui
