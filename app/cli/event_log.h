#pragma once

#include <QFileDevice>

#include <memory>
#include <string>

namespace hs::cli {

/// The file of `simulate --events`: JSON Lines. An ordinary file appears, whole, at commit(). Both throw db::Error.
class EventLog {
public:
    explicit EventLog(const QString& path);

    /// Writes what the run's last step or command caused.
    void write(const std::string& lines);
    void commit();

private:
    [[noreturn]] void fail() const;

    std::unique_ptr<QFileDevice> file_;
};

} // namespace hs::cli
