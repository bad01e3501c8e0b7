// A window and a few widgets, through SDL's 2D renderer, which needs no GL. They are immediate:
// each is drawn, and answers the pointer, in the one call. Rectangles are SDL's, from the top left,
// in the screen's real pixels.
#ifndef PT_VIEWER_UI_H
#define PT_VIEWER_UI_H

#include "common/image/font.h"

#include <SDL.h>

typedef struct {
    PtPool *pool;
    SDL_Window *window;
    SDL_Renderer *renderer;
    int width, height;
    float density; // real pixels to each of the window's own units
    float scale;   // of all widgets
    bool has_large_text;
    PtFont *font;
    SDL_Texture *glyphs;

    SDL_Point pointer, pressed_at;
    bool held;              // the left button
    bool pressed, released; // since the last drawing
} Ui;

extern const SDL_Color UI_BACK, UI_PANEL, UI_WELL, UI_TEXT, UI_DIM, UI_ACCENT, UI_ALARM;

// Fails if there is no display. pt_free() closes it.
Ui *ui_open(PtPool *pool);

// Gives the window a size, as far as the screen allows, and shows it.
void ui_show(Ui *ui, int width, int height);

bool ui_is_full_screen(const Ui *ui);
void ui_set_full_screen(Ui *ui, bool is_full);

// Follows the window's size, the screen's density and `has_large_text`.
bool ui_measure(Ui *ui);
void ui_present(Ui *ui);

int ui_scaled(const Ui *ui, float length);
SDL_Rect ui_inset(SDL_Rect rect, int margin);

// The largest rectangle of these proportions, in the middle of `room`.
SDL_Rect ui_fit(SDL_Rect room, int width, int height);

bool ui_hovers(const Ui *ui, SDL_Rect rect);
bool ui_clicked(const Ui *ui, SDL_Rect rect);

void ui_fill(Ui *ui, SDL_Rect rect, SDL_Color color);
void ui_outline(Ui *ui, SDL_Rect rect, SDL_Color color);

// One line, with its top left at (x, y). Returns its width.
int ui_text(Ui *ui, int x, int y, SDL_Color color, const char *text);

// Breaks lines at spaces to fit `width`. Returns the height, and draws nothing if `color` is clear.
int ui_paragraph(Ui *ui, int x, int y, int width, SDL_Color color, const char *text);

bool ui_button(Ui *ui, SDL_Rect rect, const char *label, bool is_lit);

// `*share` runs from 0 to 1. Returns whether it is being dragged.
bool ui_slider(Ui *ui, SDL_Rect rect, float *share);

// Puts RGBA pixels, with rows from the bottom up, in a texture, which is made anew if it must be.
void ui_upload(Ui *ui, SDL_Texture **texture, const PtBitmap *bitmap);

#endif
