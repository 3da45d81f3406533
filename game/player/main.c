// A packed game's executable: plays the zip beside it.
#include "app/archive.h"

#include <SDL_filesystem.h>
#include <SDL_main.h>
#include <SDL_messagebox.h>
#include <quarterview/app/app.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// The program opens no console, but writes to the one that it was started from.
static void join_console() {
    bool redirected = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN ||
                      GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (!redirected && AttachConsole(ATTACH_PARENT_PROCESS)) {
        (void)freopen("CONOUT$", "w", stdout);
        (void)freopen("CONOUT$", "w", stderr);
    }
}

static bool wants_message_box(int argc, char **argv) {
    while (--argc > 0 && strcmp(argv[argc], "--headless") != 0) {
    }
    return argc <= 0;
}
#else
static void join_console() {}

// With no options it was probably started from the desktop, where nobody sees standard error.
static bool wants_message_box(int argc, char **) {
    return argc <= 1;
}
#endif

static void keep_faults(void *user, const char *text) {
    qv_error *faults = user;
    (void)fputs(text, stderr);
    SDL_utf8strlcpy(faults->message, text, sizeof faults->message);
}

static int play(int argc, char **argv, const char *data, qv_error *faults) {
    qv_archive *archive = qv_archive_open(data, faults);
    if (!archive) {
        (void)fprintf(stderr, "%s\n", faults->message);
        return 1;
    }
    char name[QV_PACK_NAME_SIZE];
    bool named = qv_archive_saves_name(archive, name);
    qv_app_desc desc = {.game = QV_PACK_DATA,
                        .source = qv_archive_source(archive),
                        .saves_name = named ? name : qv_path_name(argv[0]),
                        .report = keep_faults,
                        .user = faults};
    int status = qv_app_main(argc, argv, &desc);
    qv_archive_close(archive);
    return status;
}

int main(int argc, char **argv) {
    join_console();
    qv_error faults = {};
    qv_path data = {QV_PACK_DATA};
    char *folder = SDL_GetBasePath();
    qv_path_join(&data, folder, QV_PACK_DATA, nullptr);
    SDL_free(folder);
    int status = play(argc, argv, data.text, &faults);
    if (status != 0 && faults.message[0] && wants_message_box(argc, argv)) {
        (void)fflush(stderr);
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, qv_path_name(argv[0]), faults.message,
                                 nullptr);
    }
    return status;
}
