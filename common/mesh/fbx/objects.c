#include "common/mesh/fbx/fbx.h"

#include <string.h>

bool pt_fbx_object_is(const PtFbxObject *object, const char *kind, const char *sort) {
    return object && pt_fbx_is(object->record, kind) &&
           (!sort || pt_fbx_string_is(object->record, 2, sort));
}

const PtFbxLink *pt_fbx_find(const PtFbxLink *link, const char *kind, const char *sort) {
    while (link && !pt_fbx_object_is(link->child, kind, sort)) {
        link = link->next;
    }
    return link;
}

PtFbxObject *pt_fbx_first(const PtFbxObject *parent, const char *kind, const char *sort) {
    const PtFbxLink *link = parent ? pt_fbx_find(parent->children, kind, sort) : NULL;
    return link ? link->child : NULL;
}

// It is "Model::Door" in text. In binary it is "Door", a zero, a one, and "Model".
const char *pt_fbx_name(const PtFbx *fbx, const PtFbxObject *object) {
    PtWord word = pt_fbx_string(object ? object->record : NULL, 1);
    const char *name = pt_format(fbx->scene->pool, "%.*s", word.length, word.start);
    const char *colons = name && fbx->is_text ? strstr(name, "::") : NULL;
    return colons ? colons + 2 : name;
}

static const PtFbxRecord *property_in(const PtFbxRecord *record, const char *name) {
    const PtFbxRecord *list = pt_fbx_child(record, "Properties70");
    const PtFbxRecord *property = list ? list->children : NULL;
    while (property && !pt_fbx_string_is(property, 0, name)) {
        property = property->next;
    }
    return property;
}

const PtFbxRecord *pt_fbx_property(const PtFbxObject *object, const char *name) {
    const PtFbxRecord *own = object ? property_in(object->record, name) : NULL;
    return own || !object ? own : property_in(object->defaults, name);
}

double pt_fbx_scalar(const PtFbxObject *object, const char *name, double otherwise) {
    const PtFbxRecord *property = pt_fbx_property(object, name);
    return property ? pt_fbx_number(property, PT_FBX_PROPERTY_VALUE) : otherwise;
}

PtPoint pt_fbx_vector(const PtFbxObject *object, const char *name, PtPoint otherwise) {
    const PtFbxRecord *property = pt_fbx_property(object, name);
    return property ? (PtPoint){pt_fbx_number(property, PT_FBX_PROPERTY_VALUE),
                                pt_fbx_number(property, PT_FBX_PROPERTY_VALUE + 1),
                                pt_fbx_number(property, PT_FBX_PROPERTY_VALUE + 2)}
                    : otherwise;
}
