// How both vertex stages begin and end.
in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 vertex_color;

out vec3 world_position;
out vec3 world_normal;
out vec2 texcoord;
out vec4 vertex_tint;
out float heat;

void place_vertex(vec3 bent_position, vec3 bent_normal, vec3 shown_move) {
    vec4 world = model * vec4(bent_position, 1.0);
    world_position = world.xyz;
    world_normal = (model * vec4(bent_normal, 0.0)).xyz;
    texcoord = uv;
    vertex_tint = vertex_color;
    heat = length(shown_move) * heat_per_m;
    gl_Position = scene.view_projection * world;
}
