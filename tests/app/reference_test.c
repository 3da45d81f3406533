// The pages that are written from the tables.
#include "script/lua/tokens.h"
#include "script/reference/reference.h"
#include "support/suite.h"

#include <SDL_stdinc.h>
#include <lauxlib.h>
#include <string.h>

static qv_bytes read_page(const char *name) {
    qv_path path;
    qv_bytes page;
    ck_assert(qv_path_join(&path, QV_SOURCE_DIR "/docs", name, nullptr));
    ck_assert(qv_file_read_text(nullptr, path.text, 1 << 20, &page, nullptr));
    size_t kept = 0;
    for (size_t i = 0; i <= page.size; i++) { // a checkout on Windows may have CRLF
        page.data[kept] = page.data[i];
        kept += page.data[i] != '\r';
    }
    return page;
}

START_TEST(the_pages_are_current) {
    qv_text_buffer written = {};
    (_i ? qv_write_lua_reference : qv_write_key_reference)(&written);
    qv_bytes page = read_page(_i ? "lua.md" : "reference.md");
    ck_assert_msg(strcmp(page.data, qv_buffer_text(&written)) == 0, "run: qv reference %s",
                  _i ? "lua > docs/lua.md" : "keys > docs/reference.md");
    SDL_free(page.data);
    qv_buffer_free(&written);
}
END_TEST

static void assert_references_exist(const qv_node *node, const qv_node *definitions) {
    if (qv_node_is(node, "$ref")) {
        ck_assert_msg(qv_node_get(definitions, strrchr(node->text, '/') + 1), "%s", node->text);
    }
    QV_EACH(item, node) {
        assert_references_exist(item, definitions);
    }
}

START_TEST(the_schema_is_whole) {
    qv_text_buffer json = {};
    qv_write_schema(&json);
    qv_arena arena = {};
    qv_faults faults = {};
    qv_source source = {"schema", qv_buffer_text(&json), json.bytes.count};
    const qv_node *root = qv_yaml_parse(&arena, &source, QV_YAML_MAX_BYTES, &faults);
    ck_assert_msg(faults.count == 0, "%.2000s", qv_faults_report(&faults));
    const qv_node *definitions = qv_node_get(root, "definitions");
    assert_references_exist(root, definitions);
    ck_assert(qv_node_get(qv_node_get(qv_node_get(definitions, "walker"), "properties"), "speed"));
    qv_arena_free(&arena);
    qv_buffer_free(&json);
}
END_TEST

// `self.repeat` would not compile.
static void assert_writable_in_lua(const qv_node *properties) {
    ck_assert_ptr_nonnull(properties);
    QV_EACH(property, properties) {
        ck_assert_msg(!qv_token_is_keyword(qv_token_first(property->key->text)), "%s",
                      property->key->text);
    }
}

START_TEST(no_property_is_one_of_luas_keywords) {
    qv_text_buffer json = {};
    qv_write_schema(&json);
    qv_arena arena = {};
    qv_source source = {"schema", qv_buffer_text(&json), json.bytes.count};
    const qv_node *definitions = qv_node_get(
        qv_yaml_parse(&arena, &source, QV_YAML_MAX_BYTES, &(qv_faults){}), "definitions");
    const qv_node *of_objects = qv_node_get(qv_node_get(definitions, "object"), "properties");
    assert_writable_in_lua(of_objects);
    QV_EACH(key, of_objects) {
        const qv_node *behavior =
            qv_node_get(qv_node_get(definitions, key->key->text), "properties");
        if (behavior && !qv_node_is(key, "when")) {
            assert_writable_in_lua(behavior);
        }
    }
    qv_arena_free(&arena);
    qv_buffer_free(&json);
}
END_TEST

START_TEST(the_stubs_are_lua) {
    qv_text_buffer stubs = {};
    qv_write_lua_stubs(&stubs);
    lua_State *lua = luaL_newstate();
    ck_assert_msg(luaL_loadstring(lua, qv_buffer_text(&stubs)) == LUA_OK, "%s",
                  lua_tostring(lua, -1));
    ck_assert(
        strstr(qv_buffer_text(&stubs), "---@param seconds? number\nfunction wait(seconds) end"));
    lua_close(lua);
    qv_buffer_free(&stubs);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_pages_are_current, 0, 2);
    tcase_add_test(tests, the_schema_is_whole);
    tcase_add_test(tests, no_property_is_one_of_luas_keywords);
    tcase_add_test(tests, the_stubs_are_lua);
}
