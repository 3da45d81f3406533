// A table that several variables hold is still one table after a load. It is written once, in its
// document's list of "$tables", and everywhere else as {"$shared": number}.
#pragma once
#include "script/game.h"

// Writes a JSON object: the members that `write` gives, which may be called twice, and that list.
void qv_shared_write(qv_game *game, qv_text_buffer *json,
                     void (*write)(void *subject, qv_text_buffer *json), void *subject);

// The number to write in place of a table, or 0 to write it out. Always 0 outside qv_shared_write.
// A table that is `too_deep` goes in the list too.
lua_Integer qv_shared_number(lua_State *lua, int table, bool too_deep);

bool qv_shared_is_writing(lua_State *lua);

// Makes the tables in a document's list, for qv_shared_push.
void qv_shared_read(lua_State *lua, const qv_node *document);
// Pushes nil if there is no such table.
void qv_shared_push(lua_State *lua, lua_Integer number);

// Ends reading, or writing that an error cut short.
void qv_shared_end(lua_State *lua);
