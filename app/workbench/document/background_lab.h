#pragma once

#include "app/workbench/document/play_request.h"
#include "core/model/fwd.h"
#include "core/schema/problem.h"
#include "db/model/project_state.h"

#include <QString>
#include <QThread>

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace hs {
struct Played;
}

namespace hs::ui {

/// A thread with warm workers of low priority, which plays what the latest order asks for. Runs under way go on if the
/// new order needs them first too.
class BackgroundLab {
public:
    struct Order {
        int number = 0;
        db::ProjectState state;
        /// `state`, compiled.
        GameDataPtr data;
        std::vector<PlayRequest> wanted;
        /// These are checked again if their runs are still kept, and not played if not.
        std::vector<StageOrCampaign> checked;
    };

    /// Each is called on the lab's thread, with the order's number.
    struct Listener {
        std::function<void(int, const PlayRequest&, int done, int runs)> progress;
        /// With runs, or with why there are none.
        std::function<void(int, const PlayRequest&, const std::shared_ptr<const Played>&, const QString&)> played;
        /// With none, the earlier problems are outdated.
        std::function<void(int, StageOrCampaign, const std::optional<std::vector<Problem>>&)> checked;
        std::function<void(int)> finished;
    };

    explicit BackgroundLab(Listener listener);
    /// Returns once the workers are gone.
    ~BackgroundLab();
    BackgroundLab(const BackgroundLab&) = delete;
    BackgroundLab& operator=(const BackgroundLab&) = delete;

    /// Returns at once.
    void give(Order order);

private:
    class Agenda;

    /// None if no new order has come, or the lab is closing.
    std::optional<Order> takeOrder(bool waits);
    bool isClosing();

    Listener listener_;
    std::mutex mutex_;
    std::condition_variable wakeUp_;
    std::optional<Order> order_;
    bool isClosing_ = false;
    std::unique_ptr<QThread> thread_;
};

} // namespace hs::ui
