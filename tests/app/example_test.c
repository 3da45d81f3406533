// One game that uses each part of the file, played from its first coin to its end.
#include "support/games.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <SDL_stdinc.h>

static const char coin_field[] =
    "title: Coin Field\n"
    "screen: {size: [320, 180], scale: integer}\n"
    "unit: tile\n"
    "start: field\n"
    "include: [enemies.yaml]\n"
    "vars: {coins: 0, bag: []}\n"
    "profile: {best: 0}\n"
    "data: {prices: {sword: 30}}\n"
    "input: {jump: [ctrl, space, pad_a]}\n"
    "images:\n"
    "  ghost: {file: art/ghost.bmp, key: corner}\n"
    "prefabs:\n"
    "  hero:\n"
    "    sprite: art/hero.json\n"
    "    body: {size: [0.6, 0.6, 1.5]}\n"
    "    walker: {speed: 4, jump: 1.2}\n"
    "    shadow: true\n"
    "  coin:\n"
    "    sprite: art/coin.png\n"
    "    on:\n"
    "      touch hero: |\n"
    "        game.coins = game.coins + 1\n"
    "        play(\"sound/coin.ogg\")\n"
    "        self:destroy()\n"
    "  big_coin: {extends: coin, scale: 2}\n"
    "scenes:\n"
    "  field:\n"
    "    map: maps/field.tmx\n"
    "    camera: {follow: hero}\n"
    "    objects:\n"
    "      - {prefab: hero, name: hero, at: [4, 7]}\n"
    "      - {prefab: coin, at: [6, 7, 1]}\n"
    "    ui:\n"
    "      - {text: \"Coins: {game.coins}\", anchor: top-left}\n"
    "    when:\n"
    "      - if: \"game.coins >= 1\"\n"
    "        do: |\n"
    "          say(\"That is all of them.\")\n"
    "          go(\"ending\", {transition = \"rgb_split\", seconds = 0.6})\n"
    "  ending:\n"
    "    unit: pixel\n"
    "    background: \"#102030\"\n"
    "    objects:\n"
    "      - {sprite: ghost, at: [20, 30], origin: top-left, z: 2, blend: add, opacity: 0.5}\n"
    "    on:\n"
    "      start: |\n"
    "        wait(3)\n"
    "        quit()\n";

static void borrow(const char *from, const char *to) {
    qv_path path;
    qv_bytes bytes;
    ck_assert(qv_path_join(&path, QV_SOURCE_DIR "/game/demo", from, nullptr));
    ck_assert_msg(qv_file_read(nullptr, path.text, 1 << 24, &bytes, nullptr), "%s", from);
    put_file(to, bytes.data, bytes.size);
    SDL_free(bytes.data);
}

static void put_field() {
    char map[1024];
    SDL_strlcpy(
        map,
        "<map orientation='isometric' width='10' height='10' tilewidth='32' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='32' tileheight='32'><image "
        "source='../art/ground.png'/></tileset>"
        "<layer width='10' height='10'><data encoding='csv'>1",
        sizeof map);
    for (int cell = 1; cell < 100; cell++) {
        SDL_strlcat(map, ",1", sizeof map);
    }
    SDL_strlcat(map, "</data></layer></map>", sizeof map);
    put_text("maps/field.tmx", map);
}

START_TEST(coin_field_plays_to_its_end) {
    enter_scratch("app_example");
    put_game(coin_field);
    put_field();
    put_text("enemies.yaml", "prefabs: {spook: {sprite: ghost}}\n");
    borrow("art/hero.json", "art/hero.json");
    borrow("art/hero.png", "art/hero.png");
    borrow("art/ground.png", "art/ground.png");
    borrow("art/hero_face.png", "art/coin.png");
    borrow("art/hero_face.png", "art/ghost.bmp");
    borrow("sound/ghost.ogg", "sound/coin.ogg");
    put_text(
        "steps.txt",
        "walk to coin\nwait 1\nexpect game.coins == 1 and ui.talking() and not find('coin')\n"
        "press confirm until scene.name == 'ending'\nwait 2\nexpect not quit\nwait until quit\n");
    qv_app_desc desc = game_here();
    uint64_t hash;
    ck_assert_msg(qv_app_check(&desc) && qv_app_test(&desc, "steps.txt", nullptr, &hash), "%.3000s",
                  reported());
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, coin_field_plays_to_its_end);
}
