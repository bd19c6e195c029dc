#include "tests/support/programs/confined.h"

#include <QProcess>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

namespace hs::test {

Outcome runConfined(const QStringList& arguments, const Confinement& confinement) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (confinement.killedInCall) {
        environment.insert("LD_PRELOAD", HORDESMITH_BIN_DIR "/libhordesmith_killer.so");
        environment.insert("HORDESMITH_KILL_IN_CALL", QString::number(*confinement.killedInCall));
    }
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([&] {
        const auto limit = [](auto resource, rlim_t most) {
            const rlimit both{most, most};
            setrlimit(resource, &both);
        };
        if (confinement.megabytes) {
            limit(RLIMIT_DATA, *confinement.megabytes << 20U);
        }
        if (confinement.seconds) {
            limit(RLIMIT_CPU, static_cast<rlim_t>(*confinement.seconds));
        }
        if (confinement.fileBytes) {
            static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
            limit(RLIMIT_FSIZE, *confinement.fileBytes);
        }
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); // Fails for any other user, who does not have it.
    });
    return runToEnd(process, HORDESMITH_BIN_DIR "/hordesmith-cli", arguments);
}

} // namespace hs::test
