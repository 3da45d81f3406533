#include "script/text/text_module.h"

#include <string.h>

// The words of the pause menu and of notices, in English and Korean.
static const char *const words[][2] = {
    {"Paused", "일시 정지"},
    {"Resume", "계속하기"},
    {"Settings", "설정"},
    {"Quit", "끝내기"},
    {"Back", "뒤로"},
    {"Volume", "전체 음량"},
    {"Music", "음악"},
    {"Effects", "효과음"},
    {"Full screen", "전체 화면"},
    {"Renderer", "렌더러"},
    {"Software", "소프트웨어"},
    {"Hardware", "하드웨어"},
    {"Language", "언어"},
    {"Softer flashing", "번쩍임 줄이기"},
    {"Controls", "조작"},
    {"Press a key or button", "키나 버튼을 누르세요"},
    {"Reset", "처음대로"},
    {"Left", "왼쪽"},
    {"Right", "오른쪽"},
    {"Up", "위"},
    {"Down", "아래"},
    {"Jump", "점프"},
    {"Fire", "발사"},
    {"Use", "사용"},
    {"Confirm", "확인"},
    {"Cancel", "취소"},
    {"Could not save", "저장하지 못했습니다"},
    {"Could not load", "불러오지 못했습니다"},
};

static const char *korean_for(const char *english) {
    for (size_t i = 0; i < QV_COUNT(words); i++) {
        if (strcmp(words[i][0], english) == 0) {
            return words[i][1];
        }
    }
    return nullptr;
}

bool qv_is_own_word(const char *english) {
    return korean_for(english) != nullptr;
}

const char *qv_own_word(const qv_game *game, const char *english) {
    const qv_game_text *text = qv_text_data(game);
    bool korean = qv_language_index(text, "ko") == text->language;
    return korean && korean_for(english) ? korean_for(english) : english;
}
