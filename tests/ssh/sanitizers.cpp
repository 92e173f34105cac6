// libssh 0.10 loses the agent's list of keys whenever it asks for a new one. Saltlift makes no such buffer itself.
// NOLINTNEXTLINE(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp, readability-identifier-naming)
extern "C" const char *__lsan_default_suppressions()
{
    return "leak:ssh_buffer_new\n";
}

// What ThreadSanitizer needs in order to run a program that uses Qt as the distribution builds it.
#ifdef __SANITIZE_THREAD__

#include <dlfcn.h>
#include <sched.h>

#include <cstdarg>

// Qt and GLib are not instrumented, so their reference counts and locks cannot be seen.
extern "C" const char *__tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so.6\ncalled_from_lib:libglib-2.0.so.0\ncalled_from_lib:libgio-2.0.so.0\n"
           "called_from_lib:libgobject-2.0.so.0\ncalled_from_lib:libQt6DBus.so.6\n"
           "called_from_lib:libQt6Test.so.6\ncalled_from_lib:libsecret-1.so.0\n";
}

// QProcess starts a child in its parent's memory, where the sanitizer's bookkeeping for the child ruins the parent's.
extern "C" int clone(int (*function)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int *pidDescriptor = va_arg(rest, int *);
    va_end(rest);
    static const auto next = reinterpret_cast<decltype(&clone)>(::dlsym(RTLD_NEXT, "clone"));
    return next(function, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, pidDescriptor, nullptr, nullptr);
}

#endif
