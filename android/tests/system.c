// Stands in for Android's libraries, so that the APK's own x86_64 library loads on desktop Linux.
// glibc and Mesa supply the rest. An ANativeWindow is an X11 window.

#include <X11/Xlib.h>
#include <errno.h>
#include <stdio.h>

static Display *display;
static Window window;
static int width, height;

int *__errno(void) { return &errno; }

int __android_log_write(int priority, const char *tag, const char *text) {
  return fprintf(stderr, "%s: %s\n", tag, text);
}

// A new window is black, and hides the one before.
Window ANativeWindow_fromSurface(void *env, void *surface) {
  display = display ? display : XOpenDisplay(NULL);
  window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, width, height, 0, 0, 0);
  XMapWindow(display, window);
  XSync(display, False);
  return window;
}

void ANativeWindow_release(Window released) {}

void Java_lcd_snake_Handset_resizeWindow(void *env, void *class, int new_width, int new_height) {
  width = new_width;
  height = new_height;
  if (window) {
    XResizeWindow(display, window, width, height);
    XSync(display, False);
  }
}
