#include "common/maths/glsl.h"
#include "lessons/app/viewer/ui.h"

const SDL_Color UI_BACK = {16, 18, 22, 255}, UI_PANEL = {30, 33, 40, 255},
                UI_WELL = {52, 57, 68, 255}, UI_TEXT = {232, 234, 238, 255},
                UI_DIM = {150, 157, 170, 255}, UI_ACCENT = {54, 118, 214, 255},
                UI_ALARM = {255, 128, 112, 255};

int ui_scaled(const Ui *ui, float length) {
    return (int)rintf(length * ui->scale);
}

SDL_Rect ui_inset(SDL_Rect rect, int margin) {
    return (SDL_Rect){rect.x + margin, rect.y + margin, rect.w - 2 * margin, rect.h - 2 * margin};
}

SDL_Rect ui_fit(SDL_Rect room, int width, int height) {
    bool is_wider = (int64_t)width * room.h > (int64_t)height * room.w;
    int w = max(is_wider ? room.w : (int)((int64_t)width * room.h / height), 1);
    int h = max(is_wider ? (int)((int64_t)height * room.w / width) : room.h, 1);
    return (SDL_Rect){room.x + (room.w - w) / 2, room.y + (room.h - h) / 2, w, h};
}

bool ui_hovers(const Ui *ui, SDL_Rect rect) {
    return SDL_PointInRect(&ui->pointer, &rect);
}

bool ui_clicked(const Ui *ui, SDL_Rect rect) {
    return ui->pressed && SDL_PointInRect(&ui->pressed_at, &rect);
}

void ui_fill(Ui *ui, SDL_Rect rect, SDL_Color color) {
    SDL_SetRenderDrawColor(ui->renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(ui->renderer, &rect);
}

void ui_outline(Ui *ui, SDL_Rect rect, SDL_Color color) {
    int thickness = ui_scaled(ui, 2);
    SDL_Rect outer = ui_inset(rect, -thickness);
    ui_fill(ui, (SDL_Rect){outer.x, outer.y, outer.w, thickness}, color);
    ui_fill(ui, (SDL_Rect){outer.x, rect.y + rect.h, outer.w, thickness}, color);
    ui_fill(ui, (SDL_Rect){outer.x, rect.y, thickness, rect.h}, color);
    ui_fill(ui, (SDL_Rect){rect.x + rect.w, rect.y, thickness, rect.h}, color);
}

static int draw_letters(Ui *ui, int x, int y, SDL_Color color, const char *text, int count) {
    SDL_SetTextureColorMod(ui->glyphs, color.r, color.g, color.b);
    int baseline = y + ui->font->height * 4 / 5;
    float pen = (float)x;
    for (int i = 0; i < count; i++) {
        const PtGlyph *glyph = pt_font_glyph(ui->font, text[i]);
        SDL_Rect from = {glyph->x, ui->font->atlas->height - glyph->y - glyph->height, glyph->width,
                         glyph->height};
        SDL_Rect to = {(int)rintf(pen) + glyph->left, baseline - glyph->bottom - glyph->height,
                       glyph->width, glyph->height};
        if (color.a > 0 && glyph->width > 0 && y > -ui->font->height && y < ui->height) {
            SDL_RenderCopy(ui->renderer, ui->glyphs, &from, &to);
        }
        pen += glyph->advance;
    }
    return (int)pen - x;
}

int ui_text(Ui *ui, int x, int y, SDL_Color color, const char *text) {
    return draw_letters(ui, x, y, color, text, (int)strlen(text));
}

// How many letters make the next line: up to the last space that fits, if there is one.
static int line_length(const Ui *ui, const char *text, int width) {
    float used = 0;
    int last_space = 0;
    int count = 0;
    for (; text[count] && text[count] != '\n'; count++) {
        used += pt_font_glyph(ui->font, text[count])->advance;
        last_space = text[count] == ' ' ? count : last_space;
        if (used > (float)width && count > 0) {
            return last_space > 0 ? last_space : count;
        }
    }
    return count;
}

int ui_paragraph(Ui *ui, int x, int y, int width, SDL_Color color, const char *text) {
    int height = 0;
    while (*text) {
        int count = line_length(ui, text, width);
        draw_letters(ui, x, y + height, color, text, count);
        height += ui->font->height * 6 / 5;
        text += count + (text[count] == '\n' || text[count] == ' ');
    }
    return height;
}

bool ui_button(Ui *ui, SDL_Rect rect, const char *label, bool is_lit) {
    ui_fill(ui, rect, is_lit ? UI_ACCENT : UI_WELL);
    if (ui_hovers(ui, rect)) {
        ui_fill(ui, rect, (SDL_Color){255, 255, 255, 24});
    }
    ui_text(ui, rect.x + (rect.w - pt_font_width(ui->font, label)) / 2,
            rect.y + (rect.h - ui->font->height) / 2, UI_TEXT, label);
    return ui_clicked(ui, rect);
}

bool ui_slider(Ui *ui, SDL_Rect rect, float *share) {
    int knob = ui_scaled(ui, 8);
    int travel = max(rect.w - knob, 1);
    bool is_dragged = (ui->held || ui->released) && SDL_PointInRect(&ui->pressed_at, &rect);
    if (is_dragged) {
        int along = ui->pointer.x - rect.x - knob / 2;
        *share = clamp((float)along / (float)travel, 0, 1);
    }
    int filled = (int)(*share * (float)travel);
    SDL_Rect track = {rect.x, rect.y + rect.h / 2 - knob / 4, rect.w, knob / 2};
    ui_fill(ui, track, UI_WELL);
    ui_fill(ui, (SDL_Rect){track.x, track.y, filled, track.h}, UI_ACCENT);
    ui_fill(ui, (SDL_Rect){rect.x + filled, rect.y + rect.h / 6, knob, rect.h * 2 / 3}, UI_TEXT);
    return is_dragged;
}
