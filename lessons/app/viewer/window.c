// The window of ui.h, its density and its font.
#include "common/base/pool.h"
#include "common/maths/glsl.h"
#include "lessons/app/viewer/ui.h"

static const float LARGE_TEXT = 1.75f;

static void close_window(void *object) {
    Ui *ui = object;
    if (ui->renderer) {
        SDL_DestroyRenderer(ui->renderer);
    }
    if (ui->window) {
        SDL_DestroyWindow(ui->window);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value && *value;
}

// With no display, SDL falls back in silence on a driver whose windows nobody can see.
static bool has_display(void) {
    // Left to search, it would take over the console, or have Wayland print a misleading error.
    if (strcmp(SDL_GetPlatform(), "Linux") == 0 && !is_set("DISPLAY") &&
        !is_set("WAYLAND_DISPLAY")) {
        return false;
    }
    const char *driver =
        SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    return driver && strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0;
}

Ui *ui_open(PtPool *pool) {
    Ui *ui = pt_alloc_object(pool, sizeof *ui, close_window);
    if (!ui) {
        return NULL;
    }
    ui->pool = pool;
    SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0"); // a lecturer has a second screen
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    if (!has_display()) {
        pt_fail(pool, "there is no display for a window. Without one, draw into a file: "
                      "pixeltwin render LESSON -o picture.png");
        return NULL;
    }
    ui->window =
        SDL_CreateWindow("Pixeltwin", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 640, 480,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    ui->renderer = ui->window ? SDL_CreateRenderer(ui->window, -1, 0) : NULL;
    if (!ui->renderer) {
        pt_fail(pool, "cannot open a window: %s", SDL_GetError());
        return NULL;
    }
    SDL_SetRenderDrawBlendMode(ui->renderer, SDL_BLENDMODE_BLEND);
    SDL_StopTextInput();
    return ui_measure(ui) ? ui : NULL;
}

void ui_show(Ui *ui, int width, int height) {
    SDL_Rect screen = {0, 0, width, height};
    SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(ui->window), &screen);
    SDL_SetWindowSize(ui->window, min((int)((float)width / ui->density), screen.w),
                      min((int)((float)height / ui->density), screen.h));
    SDL_SetWindowPosition(ui->window, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    SDL_ShowWindow(ui->window);
}

bool ui_is_full_screen(const Ui *ui) {
    return SDL_GetWindowFlags(ui->window) & SDL_WINDOW_FULLSCREEN;
}

void ui_set_full_screen(Ui *ui, bool is_full) {
    SDL_SetWindowFullscreen(ui->window, is_full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void ui_upload(Ui *ui, SDL_Texture **texture, const PtBitmap *bitmap) {
    int width = 0;
    int height = 0;
    if (*texture) {
        SDL_QueryTexture(*texture, NULL, NULL, &width, &height);
    }
    if (width != bitmap->width || height != bitmap->height) {
        SDL_DestroyTexture(*texture);
        *texture = SDL_CreateTexture(ui->renderer, SDL_PIXELFORMAT_RGBA32,
                                     SDL_TEXTUREACCESS_STREAMING, bitmap->width, bitmap->height);
    }
    void *pixels = NULL;
    int pitch = 0;
    if (*texture && SDL_LockTexture(*texture, NULL, &pixels, &pitch) == 0) {
        size_t row_size = (size_t)bitmap->width * 4;
        for (int y = 0; y < bitmap->height; y++) {
            memcpy((char *)pixels + (size_t)y * pitch,
                   bitmap->rgba + (bitmap->height - 1 - y) * row_size, row_size);
        }
        SDL_UnlockTexture(*texture);
    }
}

static bool make_font(Ui *ui) {
    pt_free(ui->font);
    ui->font = pt_font_create(ui->pool, ui_scaled(ui, 15));
    const PtImage *atlas = ui->font ? ui->font->atlas : NULL;
    PtBitmap *white = atlas ? pt_bitmap_create(ui->pool, atlas->width, atlas->height) : NULL;
    if (!white) {
        return false;
    }
    for (int i = 0; i < atlas->width * atlas->height * 4; i++) {
        white->rgba[i] = (uint8_t)(i % 4 == 3 ? pt_to_level(atlas->pixels[i / 4]) : 255);
    }
    ui_upload(ui, &ui->glyphs, white);
    SDL_SetTextureBlendMode(ui->glyphs, SDL_BLENDMODE_BLEND);
    pt_free(white);
    return true;
}

// Some systems count a window in units larger than a pixel. X11 does not, and only tells the DPI.
bool ui_measure(Ui *ui) {
    int units = 0;
    SDL_GetWindowSize(ui->window, &units, NULL);
    SDL_GetRendererOutputSize(ui->renderer, &ui->width, &ui->height);
    ui->density = max((float)ui->width / (float)max(units, 1), 1);
    float dpi = 96;
    SDL_GetDisplayDPI(SDL_GetWindowDisplayIndex(ui->window), NULL, &dpi, NULL);
    float scale = ui->density > 1 ? ui->density : clamp(floorf(dpi / 48 + 0.1f) / 2, 1, 3);
    scale *= ui->has_large_text ? LARGE_TEXT : 1;
    bool has_changed = fabsf(scale - ui->scale) > 0.05f;
    ui->scale = has_changed ? scale : ui->scale;
    return !has_changed || make_font(ui);
}

void ui_present(Ui *ui) {
    SDL_RenderPresent(ui->renderer);
    ui->pressed = ui->released = false;
}
