#include "script/lua/actor_proxy.h"

#include "script/api/api.h"
#include "script/lua/group_proxy.h"
#include "script/lua/properties.h"
#include "script/lua/vector.h"
#include "script/state/state.h"
#include "world/inner.h"
#include "world/labels.h"

#include <float.h>
#include <lauxlib.h>
#include <math.h>
#include <quarterview/world/movers.h>

// In a table of members, a property is a pointer to its row, a method is a function, and an integer
// is one of these or else the index of a behaviour.
constexpr int ALIVE = -1;
constexpr int STATE = -2;
constexpr int PARENT = -3;
constexpr int PREFAB = -4;
constexpr int ID = -5;
constexpr int SCENE_NAME = -6;

static const char tag[] = "proxy"; // the key, by its address, that marks our metatables

qv_proxy *qv_lua_to_proxy(lua_State *lua, int index) {
    if (lua_type(lua, index) != LUA_TUSERDATA || !lua_getmetatable(lua, index)) {
        return nullptr;
    }
    bool is_ours = lua_rawgetp(lua, -1, tag) != LUA_TNIL;
    lua_pop(lua, 2);
    return is_ours ? lua_touserdata(lua, index) : nullptr;
}

static qv_actor *present(lua_State *lua, const qv_proxy *proxy) {
    if (!proxy->actor) {
        luaL_error(lua, "this object has been destroyed or is in a scene that was left; "
                        "test its `alive` first");
    }
    return proxy->actor;
}

qv_actor *qv_lua_actor(lua_State *lua, int argument) {
    const qv_proxy *proxy = qv_lua_to_proxy(lua, argument);
    if (!proxy) {
        luaL_typeerror(lua, argument,
                       argument == 1 ? "an object (methods take a colon: self:destroy())"
                                     : "an object");
        return nullptr;
    }
    return present(lua, proxy);
}

qv_object *qv_lua_object(lua_State *lua, int argument) {
    qv_object *object = qv_actor_object(qv_lua_actor(lua, argument));
    luaL_argexpected(lua, object, argument, "an object");
    return object;
}

qv_world *qv_lua_world(lua_State *lua) {
    return qv_game_of(lua)->play.acting->world;
}

static void set_kind(lua_State *lua, qv_owner_kind owner) {
    qv_lua_push_registered(lua, (qv_registered)(QV_ACTOR_METATABLES + (int)owner));
    lua_setmetatable(lua, -2);
}

void qv_lua_push_proxy(lua_State *lua, int64_t id) {
    qv_lua_push_registered(lua, QV_PROXIES);
    if (lua_rawgeti(lua, -1, id) == LUA_TNIL) {
        lua_pop(lua, 1);
        *(qv_proxy *)lua_newuserdatauv(lua, sizeof(qv_proxy), 1) = (qv_proxy){.id = id};
        set_kind(lua, QV_OWNER_OBJECT);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, id);
    }
    lua_replace(lua, -2);
}

void qv_forget_proxy(lua_State *lua, int64_t id) {
    qv_lua_push_registered(lua, QV_PROXIES);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, id);
    lua_pop(lua, 1);
}

static void add_first_values(lua_State *lua, const qv_prefab *prefab, const qv_prefab *declarer) {
    for (size_t i = 0; i < declarer->vars.count; i++) {
        const struct qv_name_entry *entry = &declarer->vars.entries[i];
        if (qv_prefab_var(prefab, entry->name) == entry->value) {
            if (lua_isnil(lua, -1)) {
                lua_pop(lua, 1);
                lua_createtable(lua, 0, (int)declarer->vars.count);
            }
            qv_lua_push_node(lua, entry->value);
            lua_setfield(lua, -2, entry->name);
        }
    }
}

void qv_lua_push_actor(lua_State *lua, qv_actor *actor) {
    if (!actor) {
        lua_pushnil(lua);
        return;
    }
    qv_lua_push_proxy(lua, actor->id);
    if (actor->proxy) {
        return;
    }
    set_kind(lua, actor->prefab->owner);
    // These tables are the game's, whichever rule is the first to ask for them.
    qv_guard outer = qv_guard_begin(qv_game_of(lua), false);
    lua_pushnil(lua);
    for (const qv_prefab *declarer = actor->prefab; declarer; declarer = declarer->parent) {
        add_first_values(lua, actor->prefab, declarer);
    }
    qv_guard_end(qv_game_of(lua), outer);
    lua_setiuservalue(lua, -2, 1);
    qv_proxy *proxy = lua_touserdata(lua, -1);
    // A remembered scene can be entered again while its old self is still fading out.
    if (proxy->actor) {
        proxy->actor->proxy = nullptr;
        proxy->actor->id = -actor->id;
    }
    proxy->actor = actor;
    actor->proxy = proxy;
}

void qv_lua_push_object(lua_State *lua, qv_object *object) {
    qv_lua_push_actor(lua, object ? qv_actor_of(qv_game_of(lua)->play.acting, object) : nullptr);
}

static void check_variable(lua_State *lua, const qv_actor *actor) {
    bool is_text = lua_type(lua, 2) == LUA_TSTRING;
    if (is_text && qv_prefab_var(actor->prefab, lua_tostring(lua, 2))) {
        return;
    }
    qv_guess guess = {.word = qv_lua_push_text(lua, 2, nullptr)};
    const char *owner =
        actor->prefab->prefab_name ? actor->prefab->prefab_name : actor->prefab->key;
    qv_lua_push_members(lua, actor->prefab->owner);
    for (const qv_prefab *declarer = actor->prefab; declarer; declarer = declarer->parent) {
        qv_name_table_offer(&declarer->vars, &guess);
    }
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        qv_guess_offer(&guess, lua_tostring(lua, -2));
    }

    luaL_error(lua,
               guess.best ? "%s has no property or variable \"%s\"; did you mean \"%s\"?"
                          : "%s has no property or variable \"%s\"; declare it under `vars`",
               owner ? owner : "this object", guess.word, guess.best);
}

static int get_variable(lua_State *lua, const qv_proxy *proxy) {
    if (lua_getiuservalue(lua, 1, 1) == LUA_TTABLE) {
        lua_pushvalue(lua, 2);
        if (lua_rawget(lua, -2) != LUA_TNIL) {
            return 1;
        }
    }
    check_variable(lua, present(lua, proxy));
    return 0;
}

static int get_special(lua_State *lua, const qv_proxy *proxy, lua_Integer which) {
    if (which == ALIVE) {
        lua_pushboolean(lua, proxy->actor && !proxy->actor->ended &&
                                 !(proxy->actor->stage && proxy->actor->stage->left));
    } else if (which == ID) {
        lua_pushinteger(lua, proxy->id);
    }
    if (which == ALIVE || which == ID) {
        return 1;
    }
    const qv_actor *actor = present(lua, proxy);
    if (which == STATE) {
        qv_task_note_reading(qv_game_of(lua));
        lua_pushstring(lua, actor->state ? actor->prefab->states[actor->state - 1].name : nullptr);
    } else if (which == PARENT) {
        qv_object *parent = qv_object_parent(actor->stage->world, actor->record);
        qv_lua_push_actor(lua, parent ? qv_actor_of(actor->stage, parent) : nullptr);
    } else if (which == PREFAB || which == SCENE_NAME) {
        lua_pushstring(lua, which == PREFAB ? actor->prefab->prefab_name : actor->prefab->key);
    } else {
        qv_lua_push_part(lua, 1, qv_game_of(lua)->catalog.behaviors.items[which]);
    }
    return 1;
}

static bool is_plain_number(const qv_property *property) {
    return property->type == QV_TYPE_NUMBER && !(property->flags & QV_LIST);
}

static int get(lua_State *lua) {
    const qv_proxy *proxy = lua_touserdata(lua, 1);
    lua_pushvalue(lua, 2);
    int type = lua_rawget(lua, lua_upvalueindex(1));
    if (type != LUA_TLIGHTUSERDATA) {
        return type == LUA_TNIL      ? get_variable(lua, proxy)
               : type == LUA_TNUMBER ? get_special(lua, proxy, lua_tointeger(lua, -1))
                                     : 1;
    }
    const qv_property *property = lua_touserdata(lua, -1);
    const qv_actor *actor = present(lua, proxy);
    qv_task_note_reading(qv_game_of(lua));
    if (is_plain_number(property)) {
        qv_lua_push_number(lua, *(const float *)((const char *)actor->record + property->offset));
    } else if (property->type == QV_TYPE_GROUP) {
        qv_lua_push_group(lua, 1, property);
    } else {
        qv_lua_push_value(lua, qv_property_get(property, actor->record), actor->stage->world);
    }
    return 1;
}

static void set_state(lua_State *lua, qv_actor *actor) {
    qv_guess guess = {.word = qv_lua_push_text(lua, 3, nullptr)};
    int state = qv_prefab_state(actor->prefab, guess.word);
    if (!state) {
        for (int i = 0; i < actor->prefab->state_count; i++) {
            qv_guess_offer(&guess, actor->prefab->states[i].name);
        }
        qv_error error;
        qv_fail_unknown(&error, "state", &guess);
        qv_lua_fail(lua, &error);
    }
    qv_actor_set_state(lua, actor, state);
}

static void set_special(lua_State *lua, qv_actor *actor, lua_Integer which) {
    if (which == STATE) {
        set_state(lua, actor);
        return;
    }
    const qv_behavior *behavior =
        qv_actor_object(actor)
            ? qv_catalog_behavior(&qv_game_of(lua)->catalog, lua_tostring(lua, 2))
            : nullptr;
    if (actor->stage && (which == PARENT || behavior == &qv_attach_behavior)) {
        actor->stage->children_linked = false;
    }
    if (which != PARENT && !behavior) {
        luaL_error(lua, "`%s` cannot be set", lua_tostring(lua, 2));
    } else if (behavior && !actor->ended) {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): an object has a stage
        qv_lua_set_part(lua, 3, actor->stage->world, actor->record, behavior);
    } else if (!actor->ended) {
        qv_lua_set_parent(lua, actor, 3);
    }
}

static void set_property(lua_State *lua, const qv_actor *actor, const qv_property *property) {
    // Most of what rules set is a number that any finite value will do for.
    if (is_plain_number(property) && property->low == property->high &&
        lua_type(lua, 3) == LUA_TNUMBER && fabs(lua_tonumber(lua, 3)) <= FLT_MAX) {
        *(float *)((char *)actor->record + property->offset) = (float)lua_tonumber(lua, 3);
        return;
    }
    qv_lua_set_property(lua, 3, property, actor->record);
    qv_object *object = qv_actor_object(actor);
    qv_error error;
    bool relabelled = object && !actor->ended && qv_property_is_label(property);
    if (relabelled) {
        qv_labels_changed(actor->stage->world, object);
    }
    if (relabelled &&
        !qv_object_listen(qv_game_of(lua), actor->stage->world, actor->prefab, object, &error)) {
        qv_lua_fail(lua, &error);
    }
}

static void set_property_of_child(lua_State *lua, const qv_actor *actor,
                                  const qv_property *property) {
    size_t first = offsetof(qv_object, at);
    bool moves = property->offset >= first && property->offset < first + sizeof(qv_vec3);
    if (moves) {
        qv_object_follow_parent(actor->stage->world, actor->record);
    }
    set_property(lua, actor, property);
    if (moves && !actor->ended) {
        qv_object_keep_place(actor->stage->world, actor->record);
    }
}

static void set_variable(lua_State *lua, const qv_actor *actor) {
    bool has_values = lua_getiuservalue(lua, 1, 1) == LUA_TTABLE;
    lua_pushvalue(lua, 2);
    if (!has_values || lua_rawget(lua, -2) == LUA_TNIL) {
        check_variable(lua, actor);
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, 3);
    lua_rawset(lua, -4);
}

static int set(lua_State *lua) {
    qv_actor *actor = present(lua, lua_touserdata(lua, 1));
    if (!qv_lua_may_set(lua, actor)) {
        return 0;
    }
    bool is_child = !actor->ended && actor->prefab->owner == QV_OWNER_OBJECT &&
                    qv_object_inner(actor->record)->attached;
    lua_pushvalue(lua, 2);
    switch (lua_rawget(lua, lua_upvalueindex(1))) {
    case LUA_TLIGHTUSERDATA:
        (is_child ? set_property_of_child : set_property)(lua, actor, lua_touserdata(lua, -1));
        break;
    case LUA_TNIL:
        qv_task_commit(qv_game_of(lua));
        set_variable(lua, actor);
        break;
    default:
        set_special(lua, actor, lua_isinteger(lua, -1) ? lua_tointeger(lua, -1) : ALIVE);
    }
    return 0;
}

void qv_lua_set_members(lua_State *lua, int proxy, int table) {
    proxy = lua_absindex(lua, proxy);
    lua_pushvalue(lua, table);
    qv_lua_thaw(lua, -1);
    // In this order `at` comes before `x`, and every run is alike.
    lua_Integer count = qv_lua_push_keys(lua, -1);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, -4);
        lua_settable(lua, proxy);
    }
    lua_pop(lua, 2);
}

static int show(lua_State *lua) {
    const qv_proxy *proxy = lua_touserdata(lua, 1);
    const qv_object *object = qv_actor_object(proxy->actor);
    const char *name = object && object->name ? object->name
                       : !proxy->actor        ? nullptr
                       : object               ? proxy->actor->prefab->prefab_name
                                              : proxy->actor->prefab->key;
    lua_pushfstring(lua, "%s#%I", name ? name : "object", (lua_Integer)proxy->id);
    return 1;
}

static void add_special(lua_State *lua, const char *name, lua_Integer which) {
    lua_pushinteger(lua, which);
    lua_setfield(lua, -2, name);
}

static void add_members(lua_State *lua, const qv_table *table, const qv_function *methods) {
    for (size_t i = 0; i < table->count; i++) {
        lua_pushlightuserdata(lua, (void *)&table->properties[i]);
        lua_setfield(lua, -2, table->properties[i].name);
    }
    for (; methods->name; methods++) {
        qv_lua_push_function(lua, methods);
        lua_setfield(lua, -2, methods->name);
    }
}

static void fill_members(lua_State *lua, qv_owner_kind owner) {
    const qv_catalog *catalog = &qv_game_of(lua)->catalog;
    add_special(lua, "alive", ALIVE);
    add_special(lua, "state", STATE);
    if (owner == QV_OWNER_SCENE) {
        add_special(lua, "name", SCENE_NAME);
    } else if (owner == QV_OWNER_OBJECT) {
        add_special(lua, "parent", PARENT);
        add_special(lua, "prefab", PREFAB);
        add_special(lua, "id", ID);
        for (size_t i = 0; i < catalog->behaviors.count; i++) {
            add_special(lua, catalog->behaviors.items[i]->table.name, (lua_Integer)i);
        }
        add_members(lua, &qv_object_table, qv_object_methods);
    }
    // Last, so that reading `self.tween` gives the method. Setting it still sets the behaviour.
    add_members(lua, owner == QV_OWNER_SCENE ? &qv_scene_table : &(qv_table){}, qv_actor_methods);
}

void qv_open_proxies(lua_State *lua) {
    static const luaL_Reg methods[] = {
        {"__index", get}, {"__newindex", set}, {"__tostring", show}, {"__metatable", nullptr}, {}};
    for (int owner = QV_OWNER_OBJECT; owner <= QV_OWNER_GAME; owner++) {
        qv_lua_push_registered(lua, (qv_registered)(QV_ACTOR_METATABLES + (int)owner));
        qv_lua_push_members(lua, owner);
        fill_members(lua, (qv_owner_kind)owner);
        luaL_setfuncs(lua, methods, 1);
        lua_pushliteral(lua, "object");
        lua_setfield(lua, -2, "__name");
        lua_pushboolean(lua, true);
        lua_rawsetp(lua, -2, tag);
        lua_pop(lua, 1);
    }
    qv_open_groups(lua);
    // They are known from the start, and given their values as each scene comes to the top.
    lua_pushboolean(lua, false);
    lua_setglobal(lua, "scene");
    lua_pushboolean(lua, false);
    lua_setglobal(lua, "camera");
}
