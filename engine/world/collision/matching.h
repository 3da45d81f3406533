// Finds the bodies in an area that match a list of names.
//
// Ten thousand bullets that look for one ship would each wade through the bullets around them. So
// once a list has been asked about often, its matches are noted, and if they are few, only they
// are tried.
#pragma once
#include "world/collision/index.h"

constexpr int QV_SHORTLISTS = 8;
constexpr int QV_SHORTLIST_LENGTH = 96;

typedef struct qv_shortlist {
    const qv_value *names; // lists are kept once each, so this stands for the whole list
    size_t asked;
    size_t count; // past the length, there are too many
    uint32_t entries[QV_SHORTLIST_LENGTH];
} qv_shortlist;

// Zero `count` whenever bodies or names may have changed.
typedef struct qv_shortlists {
    qv_shortlist lists[QV_SHORTLISTS];
    size_t count;
} qv_shortlists;

// Like qv_index_search.
size_t qv_search_matching(qv_world *world, const qv_box3 *area, qv_list names);
