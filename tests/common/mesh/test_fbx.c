// FBX's transforms, layers and curves, against values worked out by hand.
#include "tests/common/mesh/sample_surfaces.h"

#include <string.h>

#define P(name, values) "P: \"" name "\", \"\", \"\", \"\"," values "\n"
#define PROPERTIES(list) "Properties70: {\n" list "}\n"
#define ARRAY(name, count, values) name ": *" #count " { a: " values " }\n"
#define TRIANGLE ARRAY("Vertices", 9, "1,0,0,0,1,0,0,0,1") ARRAY("PolygonVertexIndex", 3, "0,1,-3")

// Geometry 1 belongs to model 2.
static const char *write_fbx(PtPool *pool, const char *geometry, const char *model,
                             const char *objects, const char *connections) {
    return test_write("a.fbx",
                      pt_format(pool,
                                "Objects: {\nGeometry: 1, \"Geometry::\", \"Mesh\" {\n%s}\n"
                                "Model: 2, \"Model::a\", \"Mesh\" {\n" PROPERTIES(
                                    "%s") "}\n%s}\n"
                                          "Connections: {\nC: \"OO\",2,0\nC: \"OO\",1,2\n%s}\n",
                                geometry, model, objects, connections));
}

// Where the point (1, 0, 0) goes.
static vec3 placed(PtPool *pool, const char *properties) {
    const PtSurface *surface =
        pt_surface_load(pool, write_fbx(pool, TRIANGLE, properties, "", ""), NULL);
    REQUIRE(surface);
    return pt_corner(surface, 0)->position;
}

#define ACTIVE P("RotationActive", "1")

TEST(mesh_fbx, a_models_transform_has_all_of_its_factors) {
    CHECK_VEC3(placed(pool, P("Lcl Rotation", "90,0,90")), 0, 1, 0);
    CHECK_VEC3(placed(pool, ACTIVE P("RotationOrder", "5") P("Lcl Rotation", "90,0,90")), 0, 0, 1);
    CHECK_VEC3(placed(pool, ACTIVE P("PreRotation", "90,0,0") P("Lcl Rotation", "0,0,90")), 0, 0,
               1);
    CHECK_VEC3(placed(pool, P("PreRotation", "90,0,0") P("Lcl Rotation", "0,0,90")), 0, 1, 0);
    CHECK_VEC3(placed(pool, ACTIVE P("PostRotation", "0,0,90")), 0, -1, 0);
    CHECK_VEC3(placed(pool, P("RotationPivot", "3,0,0") P("RotationOffset", "0,0,5")
                                P("Lcl Rotation", "0,0,90")),
               3, -2, 5);
    CHECK_VEC3(placed(pool, P("ScalingPivot", "3,0,0") P("ScalingOffset", "0,0,5")
                                P("Lcl Scaling", "2,2,2")),
               -1, 0, 5);
    CHECK_VEC3(placed(pool, P("GeometricTranslation", "1,0,0") P("Lcl Scaling", "2,2,2")), 4, 0, 0);
}

TEST(mesh_fbx, far_vertices_and_far_nodes_keep_their_detail) {
    vec3 origin;
    const PtSurface *surface = pt_surface_load_near(
        pool,
        write_fbx(pool,
                  ARRAY("Vertices", 9, "5400000.01,0,0,5400000.04,0,0,5400000.01,0.02,0")
                      ARRAY("PolygonVertexIndex", 3, "0,1,-3"),
                  P("Lcl Translation", "0,0,3000000.07"), "", ""),
        &origin, NULL);
    REQUIRE(surface);
    CHECK_NEAR((double)origin.x + pt_corner(surface, 1)->position.x, 5400000.04, 1e-6);
    CHECK_NEAR((double)origin.z + pt_corner(surface, 1)->position.z, 3000000.07, 1e-6);
}

#define LAYER(name, mapping, reference, arrays)                                                    \
    name ": 0 {\nMappingInformationType: \"" mapping "\"\nReferenceInformationType: \"" reference  \
         "\"\n" arrays "}\n"

TEST(mesh_fbx, layers_give_colours_uvs_and_materials) {
    const PtSurface *surface = pt_surface_load(
        pool,
        write_fbx(
            pool,
            ARRAY("Vertices", 9, "1,0,0,0,1,0,0,0,1")
                ARRAY("PolygonVertexIndex", 6, "0,1,-3,2,1,-1")
                    LAYER("LayerElementColor", "ByVertice", "Direct",
                          ARRAY("Colors", 12, "1,0.5,0,1,0,0,0,1,0,0,1,1"))
                        LAYER("LayerElementUV", "ByPolygonVertex", "IndexToDirect",
                              ARRAY("UV", 4, "0,0,0.25,0.75") ARRAY("UVIndex", 6, "0,0,0,1,0,-1"))
                            LAYER("LayerElementMaterial", "ByPolygon", "IndexToDirect",
                                  ARRAY("Materials", 2, "1,0")),
            "",
            "Material: 3, \"Material::first\", \"\" {\n" PROPERTIES(
                P("DiffuseColor", "0.5,0,0")) "}\nMaterial: 4, \"Material::second\", \"\" {\n}\n",
            "C: \"OO\",3,2\nC: \"OO\",4,2\n"),
        NULL);
    REQUIRE(surface && surface->part_count == 2);
    CHECK(!strcmp(surface->parts[0].material_name, "first") && surface->parts[0].has_colors);
    CHECK_VEC3(surface->parts[0].base_color, 0.5f, 0, 0);
    CHECK_VEC2(pt_corner(surface, 0)->uv, 0.25f, 0.75f);
    CHECK_VEC3(xyz(pt_corner(surface, 3)->color), 1, 0.21404f, 0);
}

// As in Mixamo's files, an empty stack comes first. The bone turns about z, and then a quarter
// more.
static vec3 turned(PtPool *pool, const char *ticks, const char *angles, int flags) {
    const PtPuppet *puppet = pt_puppet_load_skeleton(
        pool,
        write_fbx(
            pool, TRIANGLE, "",
            pt_format(pool,
                      "Model: 3, \"Model::bone\", \"LimbNode\" {\n" PROPERTIES(
                          ACTIVE P("PreRotation", "0,0,90")
                              P("Lcl Translation",
                                "0,0,2")) "}\n"
                                          "Deformer: 4, \"\", \"Skin\" {\n}\nDeformer: 5, \"\", "
                                          "\"Cluster\" {\n" ARRAY("Indexes", 3, "0,1,2")
                                              ARRAY("Weights", 3, "1,1,1") ARRAY(
                                                  "Transform", 16,
                                                  "1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,"
                                                  "1") "}\n"
                                                       "AnimationStack: 6, \"\", "
                                                       "\"\" "
                                                       "{\n}\nAnimationStack: 7, "
                                                       "\"\", \"\" "
                                                       "{\n}\nAnimationLayer: 8, "
                                                       "\"\", \"\" {\n}\n"
                                                       "AnimationCurveNode: 9, "
                                                       "\"\", \"\" "
                                                       "{\n}\nAnimationCurve: 10, "
                                                       "\"\", \"\" {\n" ARRAY("KeyTime", 2, "%s")
                                                           ARRAY("KeyValueFloat", 2, "%s")
                                                               ARRAY("KeyAttrFlags", 1, "%d")
                                                                   ARRAY("KeyAttrRef"
                                                                         "Count",
                                                                         1, "2") "}\n",
                      ticks, angles, flags),
            "C: \"OO\",3,0\nC: \"OO\",4,1\nC: \"OO\",5,4\nC: \"OO\",3,5\nC: \"OO\",8,7\nC: "
            "\"OO\",9,8\n"
            "C: \"OP\",9,3,\"Lcl Rotation\"\nC: \"OP\",10,9,\"d|Z\"\n"),
        NULL);
    REQUIRE(puppet && puppet->pose_count > 1);
    return pt_corner(sample_posed(pool, puppet, puppet->pose_count / 2), 0)->position;
}

TEST(mesh_fbx, a_bone_turns_the_short_way_between_frames_and_spins_between_far_keys) {
    enum { CONSTANT = 2, LINEAR = 4 };
    CHECK_VEC3(turned(pool, "0,1539538600", "170,-170", LINEAR), 0, -1, 2);
    CHECK_VEC3(turned(pool, "46186158000,92372316000", "0,540", LINEAR), 1, 0, 2);
    CHECK_VEC3(turned(pool, "0,46186158000", "0,90", CONSTANT), 0, 1, 2);
}

TEST(mesh_fbx, an_old_version_is_refused_by_name) {
    CHECK_FAILS(pt_surface_load(pool,
                                test_write("a.fbx", "FBXHeaderExtension: {\nFBXVersion: 6100\n}\n"),
                                NULL),
                "FBX 6.1");
}
