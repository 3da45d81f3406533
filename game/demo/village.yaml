# The first area: a map with heights, from rows of characters. Its legend is in scenery.yaml.
scenes:
  # The land alone, which the title shows too. Heights are in half blocks.
  isle:
    extends: outdoors
    music: sound/village.ogg
    map:
      layers:
        - rows:
            - " gggggg             "
            - "gggggwwg            "
            - "ggpggwwggggggggg    "
            - "gfpgggwgggggggggg   "
            - "ggpggfwgggggggggfg  "
            - "ggSgggwwggfppggpggg "
            - "ggSggwwwgggpppppggg "
            - "ggpggwwwgggSSggggfg "
            - "fgpgggwwggccccggggss"
            - "ggpgfgwwgcccccccggss   ggg"
            - "ggSgggwggcccccccfggg   gpgg"
            - " gpgggwggccccccppppp   ppfg"
            - " gppppwwpppccccpggg    ggg"
            - " ggfggwwgggcpcgggfg "
            - "  gggggwwgggpgggggg "
            - "  ggfggwwfggpggggg  "
            - "    ggggwggppggfg   "
            - "     ggwwgggggg     "
            - "           gfg      "
          heights:
            - " 888888             "
            - "88888778            "
            - "8888877866444444    "
            - "88888878644444444   "
            - "888888786444444444  "
            - "4484421124444444444 "
            - "4464411124444444444 "
            - "4444411122244222222 "
            - "44444211222222222266"
            - "44444211222222222244   222"
            - "44442212222222222222   2222"
            - " 2222212222222222222   2222"
            - " 222221122222222222    222"
            - " 222221122222222222 "
            - "  22222112222222222 "
            - "  2222211222222222  "
            - "    2222122222222   "
            - "     2211222222     "
            - "           222      "
        - elevation: 0.75
          rows: ["", "", "", "", "", "", "", "", "", "", "", "                    ===", "      =="]
        - rows:
            - " P  F P             "
            - "F      F            "
            - "        P      P    "
            - "b               O   "
            - "    e               "
            - "C    v           e  "
            - "                  F "
            - "b       v    --     "
            - "                    "
            - "O                   "
            - "     v              "
            - "                    "
            - " b                b "
            - "        v           "
            - "  M                 "
            - "    o           e   "
            - "       v            "
            - "     b       --     "
    objects:
      - {prefab: house, at: [11, 3.5]}
      - {prefab: cottage, at: [14.5, 3.5]}
      - {prefab: stall, at: [15.5, 8]}
      - {prefab: well, name: well, at: [12, 10]}
      - {prefab: barrel, at: [17, 7.2]}
      - {prefab: crate, at: [16, 14]}
      - {prefab: street_lamp, at: [9, 8]}
      - {prefab: street_lamp, at: [14, 13]}
      - {prefab: street_lamp, at: [4, 11]}
      - {prefab: shy_ghost, name: shy_ghost, at: [4, 14]}
      - {prefab: cat, name: cat, at: [13, 5.2]}
      - {prefab: keeper, name: keeper, at: [10.4, 10]}
      - {prefab: trader, name: trader, at: [14, 8.2]}
      - {prefab: gateway, name: upper_gate, at: [2, 1.5], needs: 3, portal: {to: falls, entrance: from_village}}
      - {prefab: gateway, name: meadow_gate, at: [24, 9.4], portal: {to: meadow, entrance: from_village}}

  village:
    extends: isle
    remember: true
    fade_in: 1
    camera: {follow: hero}
    objects:
      - {prefab: hero, name: hero, at: [12, 13]}
      - {name: from_falls, tags: [arrival], at: [2, 3.2]}
      - {name: from_meadow, at: [24, 11]}
      - {prefab: dark_lantern, name: terrace_lantern, at: [4, 8]}
      - {prefab: dark_lantern, name: ledge_lantern, at: [19, 8]}
      - {prefab: chest, name: village_chest, at: [9, 2.6], coins: 4}
      - {prefab: coin, at: [12, 16]}
      - {prefab: coin, at: [16, 12]}
      - {prefab: coin, at: [19, 9]}
      - {prefab: coin, at: [16, 6]}
      - {prefab: coin, at: [4, 12]}
      - {prefab: coin, at: [2, 8]}
      - {prefab: coin, at: [6, 16]}
      - {prefab: coin, at: [1, 9]}
      - {prefab: coin, at: [4, 2]}
      - {prefab: coin, at: [6, 6]}
    on:
      start: "ui.create('banner', tr('Wick Village'), 3)"
    ui:
      - text: "[gold]Arrows[/] walk   [gold]Space[/] jump   [gold]E[/] talk, light   [gold]I[/] bag   [gold]Esc[/] menu"
        if: "game.lit == 0 and not ui.talking()"
        anchor: bottom
