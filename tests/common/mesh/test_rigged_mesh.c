#include "tests/common/mesh/sample_surfaces.h"
#include <pixeltwin/effects/mesh.h>

#define CUBE "glTF2/glTF-Sample-Models/AnimatedMorphCube-glTF/AnimatedMorphCube.gltf"

// The file's cube is 0.02 wide, in a node that scales it by 100. Its accessors give the largest
// offsets as 0.01893 and 0.01989.
TEST(puppet, reads_a_gltfs_morph_targets_as_offsets_in_the_world) {
    const PtPuppet *cube = pt_puppet_load_morphs(pool, test_model(CUBE), NULL);
    REQUIRE(cube && cube->target_count == 2);
    for (int target = 0; target < 2; target++) {
        float longest = 0;
        for (int i = 0; i < cube->surface->vertex_count; i++) {
            longest = max(longest,
                          length(cube->offsets[target * cube->surface->vertex_count + i].position));
        }
        CHECK_NEAR(longest, target ? 1.989 : 1.893, 0.001);
    }
}

TEST(puppet, reads_an_fbxs_blend_shapes) {
    const char *path = test_write(
        "shape.fbx",
        "; FBX 7.4.0 project file\n"
        "FBXHeaderExtension: {\n FBXHeaderVersion: 1003\n FBXVersion: 7400\n}\n"
        "Objects: {\n"
        " Model: 1, \"Model::sheet\", \"Mesh\" {\n  Version: 232\n }\n"
        " Geometry: 2, \"Geometry::sheet\", \"Mesh\" {\n"
        "  Vertices: *12 {\n a: 0,0,0,1,0,0,1,1,0,0,1,0\n }\n"
        "  PolygonVertexIndex: *4 {\n a: 0,1,2,-4\n }\n }\n"
        " Deformer: 3, \"Deformer::damage\", \"BlendShape\" {\n  Version: 100\n }\n"
        " Deformer: 4, \"SubDeformer::corner\", \"BlendShapeChannel\" {\n  Version: 100\n }\n"
        " Geometry: 5, \"Geometry::corner\", \"Shape\" {\n"
        "  Indexes: *1 {\n a: 2\n }\n  Vertices: *3 {\n a: 0,0,0.5\n }\n"
        "  Normals: *3 {\n a: 0,0,0\n }\n }\n"
        "}\n"
        "Connections: {\n C: \"OO\",1,0\n C: \"OO\",2,1\n C: \"OO\",3,2\n C: \"OO\",4,3\n C: "
        "\"OO\",5,4\n}\n");
    const PtPuppet *sheet = pt_puppet_load_morphs(pool, path, NULL);
    REQUIRE(sheet && sheet->target_count == 1 && sheet->surface->vertex_count == 4);
    for (int i = 0; i < 4; i++) {
        bool is_corner = distance(sheet->surface->vertices[i].position, vec3(1, 1, 0)) == 0;
        CHECK_NEAR(distance(sheet->offsets[i].position, vec3(0, 0, is_corner ? 0.5f : 0)), 0, 1e-6);
        CHECK(!is_corner || length(sheet->offsets[i].normal) > 0.3f);
    }
}

// A strip 1 wide and 2 tall. After a second its upper bone has made a quarter turn about z.
TEST(puppet, reads_a_gltfs_skin_and_animation) {
    const PtPuppet *strip =
        pt_puppet_load_skeleton(pool, test_model("glTF2/simple_skin/simple_skin.gltf"), NULL);
    REQUIRE(strip && strip->pose_count == 330 && strip->surface->vertex_count == 10);
    for (int i = 0; i < 10; i++) {
        vec3 rest = strip->surface->vertices[i].position;
        PtBounds bounds = pt_surface_bounds(strip->surface);
        vec3 from_joint = sub(rest, mix(bounds.low, bounds.high, 0.5f));
        vec3 turned = add(sub(rest, from_joint), vec3(-from_joint.y, from_joint.x, 0));
        CHECK_NEAR(distance(sample_posed(pool, strip, 0)->vertices[i].position, rest), 0, 1e-5);
        CHECK_NEAR(distance(sample_posed(pool, strip, 60)->vertices[i].position,
                            mix(rest, turned, (from_joint.y + 1) / 2)),
                   0, 1e-3);
    }
}

TEST(puppet, reads_an_fbxs_skin_with_weights_that_add_up) {
    const PtPuppet *puppet = pt_puppet_load_skeleton(pool, test_model("FBX/huesitos.fbx"), NULL);
    REQUIRE(puppet && puppet->pose_count > 1);
    PtBounds bounds = pt_surface_bounds(puppet->surface);
    const PtSurface *halfway = sample_posed(pool, puppet, puppet->pose_count / 2);
    float farthest = 0;
    for (int i = 0; i < puppet->surface->vertex_count; i++) {
        CHECK_NEAR(dot(puppet->influences[i].weights, vec4(1)), 1, 1e-6);
        farthest = max(farthest, distance(halfway->vertices[i].position,
                                          puppet->surface->vertices[i].position));
    }
    CHECK_NEAR(farthest / distance(bounds.low, bounds.high), 0.5, 0.49);
}

TEST(puppet, keeps_the_four_heaviest_bones) {
    PtInfluence influence = {0};
    const float weights[] = {1, 0.1f, 3, NAN, 0.2f, 2, -1, 1.5f};
    for (int bone = 0; bone < PT_COUNT(weights); bone++) {
        pt_influence_add(&influence, bone, weights[bone]);
    }
    pt_influence_add(&influence, 0, 2.5f);
    pt_influence_normalize(&influence);
    CHECK_NEAR(dot(influence.bones, influence.weights), (0 * 3.5 + 2 * 3 + 5 * 2 + 7 * 1.5) / 10,
               1e-6);
}

TEST(puppet, refuses_a_file_without_what_is_asked_for) {
    CHECK_FAILS(pt_puppet_load_morphs(pool, test_model("FBX/huesitos.fbx"), NULL),
                "has no morph targets");
    CHECK_FAILS(pt_puppet_load_skeleton(pool, test_model(CUBE), NULL), "has no bones");
    CHECK_FAILS(pt_puppet_load_skeleton(pool, test_path("gone.glb"), NULL), "gone.glb");
}
