// A stand-in for libEGL.so.1, on a machine with a GPU that comes before the software device and
// gives no context. All else goes to the real library, whose path is REAL_EGL in the environment.
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

typedef void (*Function)(void);

static char gpu; // its address is the device

static Function real(const char *name) {
    void *library = dlopen(getenv("REAL_EGL"), RTLD_NOW);
    return (__extension__(Function(*)(const char *)) dlsym(library, "eglGetProcAddress"))(name);
}

static unsigned query_devices(int room, void **devices, int *count) {
    unsigned ok = ((unsigned (*)(int, void **, int *))real("eglQueryDevicesEXT"))(
        room - 1, devices + 1, count);
    devices[0] = &gpu;
    ++*count;
    return ok;
}

static const char *query_string(void *device, int name) {
    return device == &gpu
               ? "EGL_EXT_device_drm"
               : ((const char *(*)(void *, int))real("eglQueryDeviceStringEXT"))(device, name);
}

static void *get_display(unsigned platform, void *device, const int *attributes) {
    Function function = real("eglGetPlatformDisplayEXT");
    return device == &gpu
               ? NULL
               : ((void *(*)(unsigned, void *, const int *))function)(platform, device, attributes);
}

Function eglGetProcAddress(const char *name) {
    return !strcmp(name, "eglQueryDevicesEXT")         ? (Function)query_devices
           : !strcmp(name, "eglQueryDeviceStringEXT")  ? (Function)query_string
           : !strcmp(name, "eglGetPlatformDisplayEXT") ? (Function)get_display
                                                       : real(name);
}
