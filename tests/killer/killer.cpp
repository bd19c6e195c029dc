// Preloaded into a program, this kills it in the middle of one of its calls that change the disk. Those are the only
// moments that can differ for a file, and counting them makes a kill repeatable, which a timer would not.

#include <dlfcn.h>
#include <sys/types.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace {

bool isLastCall() {
    static std::atomic<long> left = [] {
        const char* number = std::getenv("HORDESMITH_KILL_IN_CALL");
        return number != nullptr ? std::strtol(number, nullptr, 10) : 0;
    }();
    return --left == 0;
}

template <class Result, class... Arguments>
Result pass(const char* name, bool isLast, Arguments... arguments) {
    const Result result = reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
    if (isLast) {
        static_cast<void>(std::raise(SIGKILL));
    }
    return result;
}

/// The last one writes half of its bytes.
template <class... Offset>
ssize_t passWrite(const char* name, int file, const void* bytes, size_t size, Offset... offset) {
    const bool isLast = isLastCall();
    return pass<ssize_t>(name, isLast, file, bytes, isLast ? size / 2 : size, offset...);
}

} // namespace

// Each takes the place of the C library's function of its label.
ssize_t killingWrite(int file, const void* bytes, size_t size) asm("write");
ssize_t killingWriteAt(int file, const void* bytes, size_t size, off64_t offset) asm("pwrite64");
int killingSync(int file) asm("fdatasync");
int killingRemove(const char* path) asm("unlink");
int killingRename(const char* from, const char* to) asm("rename");
int killingLink(int fromFolder, const char* from, int toFolder, const char* to, int flags) asm("linkat");

ssize_t killingWrite(int file, const void* bytes, size_t size) {
    return passWrite("write", file, bytes, size);
}

ssize_t killingWriteAt(int file, const void* bytes, size_t size, off64_t offset) {
    return passWrite("pwrite64", file, bytes, size, offset);
}

int killingSync(int file) {
    return pass<int>("fdatasync", isLastCall(), file);
}

int killingRemove(const char* path) {
    return pass<int>("unlink", isLastCall(), path);
}

int killingRename(const char* from, const char* to) {
    return pass<int>("rename", isLastCall(), from, to);
}

int killingLink(int fromFolder, const char* from, int toFolder, const char* to, int flags) {
    return pass<int>("linkat", isLastCall(), fromFolder, from, toFolder, to, flags);
}
