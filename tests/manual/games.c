#include "manual/games.h"

#include "manual/stand_ins.h"
#include "script/yaml/node.h"
#include "support/scratch.h"

#include <quarterview/app/app.h>

#include <SDL_stdinc.h>
#include <check.h>
#include <string.h>

typedef struct trial {
    const block *snippet;
    char faults[2000];
    qv_arena memory;
} trial;

static void note_faults(void *user, const char *text) {
    trial *self = user;
    SDL_strlcat(self->faults, text, sizeof self->faults);
}

static qv_app_desc describe(trial *self) {
    return (qv_app_desc){".", .headless = true, .report = note_faults, .user = self};
}

static void require(const trial *self, bool passed) {
    ck_assert_msg(passed, "%s:%d: this block fails:\n%s", self->snippet->page, self->snippet->line,
                  self->faults);
}

static bool checks(trial *self) {
    qv_app_desc desc = describe(self);
    return qv_app_check(&desc);
}

static void play(trial *self, const char *script) {
    qv_app_desc desc = describe(self);
    uint64_t hash;
    put_text("script.txt", script);
    require(self, qv_app_test(&desc, "script.txt", nullptr, &hash));
}

static bool name_of(const block *snippet, qv_path *path) {
    if (!starts_with(snippet->text, "# ")) {
        return false;
    }
    const char *name = snippet->text + 2;
    SDL_snprintf(path->text, sizeof path->text, "%.*s", (int)strcspn(name, "\n"), name);
    return !strchr(path->text, ' ') && *qv_path_extension(path->text);
}

bool put_named_block(const block *snippet) {
    qv_path path;
    bool named = name_of(snippet, &path);
    if (named) {
        put_text(path.text, snippet->text);
    }
    return named;
}

static trial begin(const page *from, const block *snippet) {
    trial self = {snippet};
    enter_scratch("manual_games");
    put_stand_ins(snippet->text);
    for (size_t i = 0; i < from->blocks.count; i++) {
        put_named_block(&from->blocks.items[i]);
    }
    put_text("game.yaml",
             read_text(&self.memory, QV_SOURCE_DIR "/tests/manual/around/fragment.yaml"));
    put_text("fragment.yaml", "{}");
    return self;
}

// Makes the block the value of a key in a scene called `fragment`.
static void put_in_scene(trial *self, const char *key) {
    qv_text_buffer yaml = {};
    qv_buffer_print(&yaml, "scenes:\n  fragment:\n    %s\n", key);
    char *rest = qv_arena_print(&self->memory, "%s", self->snippet->text);
    for (const char *line; (line = take_line(&rest));) {
        qv_buffer_print(&yaml, "        %s\n", line);
    }
    put_text("fragment.yaml", qv_buffer_text(&yaml));
    qv_buffer_free(&yaml);
}

static void play_list(trial *self) {
    put_in_scene(self, "objects:");
    if (!checks(self)) {
        put_in_scene(self, "ui:");
        require(self, checks(self));
    }
    play(self, "scene fragment\nwait 3\n");
}

static void play_keys(trial *self, const qv_node *keys) {
    bool whole = qv_node_get(keys, "format");
    put_text(whole ? "game.yaml" : "fragment.yaml", self->snippet->text);
    require(self, checks(self));
    play(self, "hold right 1\n");
    QV_EACH(scene, qv_node_get(keys, "scenes")) {
        play(self, qv_arena_print(&self->memory, "scene %s\nwait 3\n", scene->key->text));
    }
    QV_EACH(prefab, qv_node_get(keys, "prefabs")) {
        play(self, qv_arena_print(&self->memory, "do spawn('%s')\nwait 4\n", prefab->key->text));
    }
}

static bool is_used(const page *from, const block *snippet, const char *path) {
    for (size_t i = 0; i < from->blocks.count; i++) {
        if (&from->blocks.items[i] != snippet && strstr(from->blocks.items[i].text, path)) {
            return true;
        }
    }
    return false;
}

void play_yaml(const page *from, const block *snippet) {
    qv_path path;
    if (name_of(snippet, &path)) {
        ck_assert_msg(is_used(from, snippet, path.text), "%s:%d: no other block here reads %s",
                      snippet->page, snippet->line, path.text);
        return;
    }
    trial self = begin(from, snippet);
    qv_faults faults = {};
    qv_source source = {"block", snippet->text, strlen(snippet->text)};
    const qv_node *root = qv_yaml_parse(&self.memory, &source, QV_YAML_MAX_BYTES, &faults);
    note_faults(&self, qv_faults_report(&faults));
    qv_faults_free(&faults);
    require(&self, root);
    if (root && root->kind == QV_NODE_LIST) {
        play_list(&self);
    } else {
        play_keys(&self, root);
    }
    qv_arena_free(&self.memory);
}

void play_lua(const page *from, const block *snippet) {
    trial self = begin(from, snippet);
    block rule = *snippet;
    rule.text = qv_arena_print(&self.memory, "%sgame.finished = true\n", snippet->text);
    self.snippet = &rule;
    put_in_scene(&self, "on:\n      start: |");
    require(&self, checks(&self));
    play(&self, "scene fragment\npress confirm until game.finished\n");
    qv_arena_free(&self.memory);
}

void play_test(const page *from, const block *snippet) {
    trial self = begin(from, snippet);
    play(&self, snippet->text);
    qv_arena_free(&self.memory);
}
