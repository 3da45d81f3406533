#include "script/reference/reference.h"
#include "commands.h"

#include <stdio.h>
#include <string.h>

static const char help[] =
    "usage: qv reference keys|lua|schema|stubs\n\n"
    "Prints one of these, from the tables that the engine itself uses:\n\n"
    "  keys     every key of the game file, with its type and default, as Markdown\n"
    "  lua      every event and Lua function, as Markdown\n"
    "  schema   a JSON Schema of the game file, for an editor's completion\n"
    "  stubs    definitions for the Lua language server\n\n"
    "\"qv new\" puts the last two in a new game's .editor folder.\n";

static const struct {
    const char *name;
    void (*write)(qv_text_buffer *out);
} parts[] = {{"keys", qv_write_key_reference},
             {"lua", qv_write_lua_reference},
             {"schema", qv_write_schema},
             {"stubs", qv_write_lua_stubs}};

int qv_reference_command(int argc, char **argv) {
    const char *name = nullptr;
    const qv_option options[] = {
        {nullptr, "PART", &name, "name a part: keys, lua, schema or stubs"}, {}};
    int status = qv_begin_command(argc, argv, help, options);
    for (size_t i = 0; status == QV_GO_ON && i < QV_COUNT(parts); i++) {
        if (strcmp(parts[i].name, name) == 0) {
            qv_text_buffer text = {};
            parts[i].write(&text);
            bool printed =
                !text.failed && fputs(qv_buffer_text(&text), stdout) >= 0 && fflush(stdout) == 0;
            qv_buffer_free(&text);
            status = printed ? QV_EXIT_SUCCESS : QV_EXIT_FAULT;
        }
    }
    return status != QV_GO_ON ? status : qv_wrong_usage(argv[0], "there is no part \"%s\"", name);
}
