// What a fragment shows, before any light falls on it. A forward shader lights this at once, and
// a G-buffer shader stores it.
struct Surface {
    vec3 position;
    vec3 normal;
    vec3 albedo;
    float gloss;
    vec3 emission; // the light that it gives off itself
};
